#include "view/map_color.h"

namespace rush::view {

Color landColorOf(Ground ground) {
  return Color::hex(ground == Ground::Yard ? 0x4f8a62 : ground == Ground::Canal ? 0x3f7fb5 : 0x6e6a78);
}

Color mapColorOf(const Factory& factory, TilePos at, const MapColors& colors) {
  switch (factory.groundAt(at)) {
  case Ground::Wall: return palette::ink;
  case Ground::Rack: return palette::yellow;
  case Ground::Counter:
  case Ground::SlicerBench:
  case Ground::PressBench:
  case Ground::RefinerBench:
  case Ground::Prop: return colors.prop;
  case Ground::Intake: return palette::blue;
  case Ground::Outtake: return colors.outtake;
  case Ground::Yard:
  case Ground::Canal:
  case Ground::Road: return landColorOf(factory.groundAt(at));
  case Ground::ShutGate: return palette::red;
  case Ground::Lane: return colors.floor.toward(palette::yellow, 0.5F);
  case Ground::Gate:
  case Ground::Floor: break;
  }
  if (const auto machine = factory.machineAt(at))
    return Color::hex(factory.catalog().machine(machine->kind).color);
  const ItemId ore = factory.depositAt(at);
  return ore == noItem ? colors.floor
                       : colors.floor.toward(Color::hex(factory.catalog().item(ore).color), 0.7F);
}

} // namespace rush::view
