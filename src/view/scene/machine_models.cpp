#include "view/scene/machine_models.h"

#include "view/measures.h"
#include "view/scene/shapes.h"

namespace rush::view {

int Conveyor::bend() const {
  if (!isBelt(machine.kind) || (shape.outputs & ~sideBit(machine.facing)) != 0) return 0;
  if (shape.inputs == sideBit(leftOf(machine.facing))) return -1;
  return shape.inputs == sideBit(rightOf(machine.facing)) ? 1 : 0;
}

std::pair<Vec3, Vec3> Conveyor::course(float share) const {
  const Vec3 ahead = wayOf(machine.facing);
  const Vec3 middle = spotOf(at, beltHeight);
  if (bend() == 0) return {middle + ahead * (share - 0.5F), ahead};
  const Vec3 entry = wayOf(turned(machine.facing, bend()));
  const float sine = std::sin(share * pi / 2);
  const float cosine = std::cos(share * pi / 2);
  return {middle + (entry * (1 - sine) + ahead * (1 - cosine)) / 2, ahead * sine - entry * cosine};
}

void addConveyor(Drawing& drawing, ModelLibrary& models, const Conveyor& conveyor, Finish finish,
                 const Transform& pose) {
  const Placement& machine = conveyor.machine;
  const Transform spot = Transform::getTrans(spotOf(conveyor.at)) * pose;
  const auto add = [&](std::string_view name, Facing facing) {
    drawing.add(models.get(name), spot * placed(Vec3::ZERO, facing), finish);
  };
  finish.tint = tintOf(machine.kind);
  if (machine.kind == MachineKind::Tunnel)
    return add(conveyor.at == machine.at ? "machines/tunnel-in" : "machines/tunnel-out", machine.facing);
  finish.ink *= 0.8F;
  if (conveyor.bend() != 0)
    return add(conveyor.bend() < 0 ? "machines/belt-left" : "machines/belt-right", machine.facing);

  // A belt's tail is closed only where belts join from the side and none from behind.
  Sides open = conveyor.shape.inputs | conveyor.shape.outputs | sideBit(machine.facing);
  if (conveyor.shape.inputs == 0) open |= sideBit(opposite(machine.facing));
  for (const Facing side : allFacings)
    if ((open & sideBit(side)) == 0) add("machines/belt-rail", side);
  finish.ink = 0;
  add("machines/belt-bed", machine.facing);
}

void addChevrons(Drawing& drawing, Pass pass, const Conveyor& belt, double travelled, Color color) {
  constexpr int perTile = 2;
  const Facing facing = belt.machine.facing;
  const bool fed = belt.bend() != 0 || (belt.shape.inputs & sideBit(opposite(facing))) != 0;
  const bool feeds = (belt.shape.outputs & sideBit(facing)) != 0;
  for (int index = 0; index < perTile; ++index) {
    const float share = fraction(travelled + 1.0 * index / perTile);
    const float shown = (fed ? 1 : ramp(share, 0.06F, 0.2F)) * (feeds ? 1 : ramp(share, 0.94F, 0.8F));
    const auto [middle, way] = belt.course(share);
    if (pass != Pass::Ink) {
      Surface::level(drawing, pass, middle, way).chevron(0.22F, 0.09F, color.withAlpha(color.a * shown));
    } else if (shown > 0) {
      const Eye& eye = drawing.eye();
      const Surface tread = Surface::level(drawing, pass, middle - eye.toward * (eye.inkLift() * 0.3F), way);
      const float weight = shown * 0.05F * eye.scale / eye.inkWidth;
      drawing.line(tread.at(-0.2F, -0.08F), tread.at(0, 0.08F), weight, color);
      drawing.line(tread.at(0, 0.08F), tread.at(0.2F, -0.08F), weight, color);
    }
  }
}

const Model& modelOf(ModelLibrary& models, MachineKind kind) {
  if (isBelt(kind)) return models.get("hall/reel");
  if (kind == MachineKind::Tunnel) return models.get("machines/tunnel-in");
  if (kind == MachineKind::Worker) return models.get("people/worker");
  return models.get("machines/" + std::string(machineId(kind)));
}

Color tintOf(MachineKind kind) { return kind == MachineKind::FastBelt ? palette::blue : palette::orange; }

float scaleToFit(const Model& model, float width, float height) {
  const Vec3 size = model.bounds.size();
  // Arms that reach over the next tile do not count.
  return std::min(width / (size.x < 2.5F ? std::min(size.x, 1.0F) : size.x), height / size.y);
}

Facing litSide(const Eye& eye) {
  return turned(Facing::South, static_cast<int>(std::lround(eye.heading / (pi / 2) + 0.5F)));
}

Facing shownFacing(const Placement& machine, const Eye& eye) {
  if (hasFacing(machine.kind)) return machine.facing;
  // A silo's tower has to stand behind its rocket.
  return machine.kind == MachineKind::Silo ? opposite(litSide(eye)) : litSide(eye);
}

} // namespace rush::view
