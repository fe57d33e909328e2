#include "view/hall/hall.h"

namespace rush::view {
namespace {

/// The painted bay, whose chevrons point the way that goods go.
void paintPad(const StillLife& still, TilePos at, Facing side, Color color) {
  const bool intake = still.moment.factory.groundAt(at) == Ground::Intake;
  const Vec3 way = wayOf(intake ? opposite(side) : side);
  const Surface pad = Surface::level(still.drawing, Pass::Paint, spotOf(at), way);
  pad.rectangle(-0.56F, -0.5F, 0.56F, 0.5F, color.withAlpha(0.3F));
  pad.frame(-0.58F, intake ? -0.5F : -0.58F, 0.58F, intake ? 0.58F : 0.5F, 0.07F, color);
  for (const float offset : {-0.17F, 0.17F})
    Surface::level(still.drawing, Pass::Paint, spotOf(at) + way * offset, way).chevron(0.27F, 0.14F, color);
}

/// A full door would hide the floor, so a low wall has two gateposts and a dock.
void paintGate(const StillLife& still, const OuterWall& wall, float place, Color color) {
  Drawing& drawing = still.drawing;
  const HallStyle& style = still.moment.style;
  const TilePos door = wall.tile(static_cast<int>(place));
  // Across a narrow gap it ends at the wall opposite.
  const float length = wall.factory.isIndoors(step(door, wall.side, 2)) ? 1 - 2 * wallThickness : dockLength;
  const float end = wallThickness + length;
  addBlock(drawing, wall.box(place - 0.5F, place + 0.5F, 0, end, -plinthDepth, 0.004F),
           palette::slate * 1.25F, style.plinth * 1.15F, sideBit(opposite(wall.side)));
  const Surface deck = wall.ground(drawing, Pass::Paint, 0.004F);
  const bool intake = still.moment.factory.groundAt(door) == Ground::Intake;
  for (const float out : {0.45F, 0.8F, 1.15F})
    if (out < end)
      Surface::level(drawing, Pass::Paint, wall.at(place, out, 0.004F), intake ? -wall.outward : wall.outward)
          .chevron(0.24F, 0.13F, color);
  for (const float side : {-1.0F, 1.0F}) {
    for (int stripe = 0; stripe < 8; ++stripe) {
      const float from = wallThickness + length * static_cast<float>(stripe) / 8;
      deck.rectangle(place + side * 0.39F, from, place + side * 0.5F, from + length / 8,
                     stripe % 2 == 0 ? palette::yellow : palette::ink);
    }
    const float post = place + side * 0.52F;
    addBlock(drawing, wall.box(post - 0.09F, post + 0.09F, -0.02F, wallThickness + 0.03F, 0, 0.5F), color,
             color);
    addBlock(drawing, wall.box(post - 0.06F, post + 0.06F, 0.09F, 0.21F, 0.5F, 0.6F), palette::cream,
             palette::yellow);
  }
}

} // namespace

void paintDoors(const StillLife& still) {
  const Moment& moment = still.moment;
  still.area.forEach([&](TilePos at) {
    const Ground ground = moment.factory.groundAt(at);
    if (ground != Ground::Intake && ground != Ground::Outtake) return;
    const Color color = doorColor(moment, at);
    const std::optional<Facing> side = doorSide(moment.factory, at);
    if (!side)
      return still.add({&moment.models.get("hall/hatch"), spotOf(at), Facing::North, {.tint = color}});
    paintPad(still, at, *side, color);
    const OuterWall wall(moment, *side, at);
    const float place = spotOf(at).dotProduct(wall.along);
    if (wall.tall)
      still.add({&moment.models.get("hall/door"), wall.at(place), opposite(*side), {.tint = color}, at});
    else
      paintGate(still, wall, place, color);
  });
}

} // namespace rush::view
