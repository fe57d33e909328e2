#include "view/live/markings.h"

#include "view/crew_look.h"
#include "view/measures.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

/// More ghosts than this in view are drawn as tiles alone.
constexpr std::size_t mostGhostModels = 400;

struct Corners {
  float west, north, east, south;

  explicit Corners(const TileRect& area)
      : west(spotOf(area.first).x - 0.5F), north(spotOf(area.first).z - 0.5F),
        east(spotOf(area.last).x + 0.5F), south(spotOf(area.last).z + 0.5F) {}
};

/// A mark on a belt lies on top of it.
float markHeight(const Moment& moment, const TileRect& area) {
  const auto machine = area.first == area.last ? moment.factory.machineAt(area.first) : std::nullopt;
  return machine && isBelt(machine->kind) ? 0.285F : 0.01F;
}

void drawCross(const Live& live, const Vec3& at, Color color) {
  const Surface sign = Surface::upright(live.drawing, Pass::Over, at);
  sign.ring(0, 0.235F, palette::ink, 18);
  sign.ring(0, 0.2F, color, 18);
  sign.bar(-0.1F, -0.1F, 0.1F, 0.1F, 0.07F, palette::white);
  sign.bar(-0.1F, 0.1F, 0.1F, -0.1F, 0.07F, palette::white);
}

void drawFramed(const Live& live, const TileRect& area, Color color, float fill, float hidden = 0.5F) {
  const Corners edge(area);
  const float width = std::max(0.075F, 2 / live.moment.eye.scale);
  for (const Pass pass : {Pass::Gleam, Pass::HiddenMark}) {
    const float strength = pass == Pass::Gleam ? 1 : hidden;
    const Surface floor{live.drawing, pass, above(markHeight(live.moment, area))};
    if (pass == Pass::Gleam || hidden > 0.5F)
      floor.rectangle(edge.west, edge.north, edge.east, edge.south, color.withAlpha(fill * strength));
    floor.frame(edge.west, edge.north, edge.east, edge.south, width, color.withAlpha(color.a * strength));
  }
}

void drawBrackets(const Live& live, const TileMark& mark) {
  const TileRect& area = mark.area;
  const Corners edge(area);
  // A player's own stand clear of the frame of a tile that is allowed or refused.
  const float out = (mark.owner ? 0.13F : 0.02F) + 0.04F * live.moment.pulse(1.1F);
  for (const Pass pass : {Pass::Gleam, Pass::HiddenMark})
    for (const float east : {-1.0F, 1.0F})
      for (const float south : {-1.0F, 1.0F}) {
        const Vec3 at((east < 0 ? edge.west : edge.east) + east * out, markHeight(live.moment, area),
                      (south < 0 ? edge.north : edge.south) + south * out);
        const Surface corner{live.drawing, pass, at, {-east, 0, 0}, {0, 0, -south}};
        const auto bracket = [&](float border, Color color) {
          const Color shade = color.withAlpha(pass == Pass::Gleam ? 1 : 0.4F);
          corner.rectangle(-border, -border, 0.27F + border, 0.07F + border, shade);
          corner.rectangle(-border, 0.07F + border, 0.07F + border, 0.27F + border, shade);
        };
        bracket(0.028F, palette::ink);
        bracket(0, mark.owner ? crewColor(*mark.owner) : palette::white);
      }
}

void drawTileMark(const Live& live, const TileMark& mark) {
  const Signals& signals = live.moment.signals;
  const float pulse = live.moment.pulse(1.2F);
  const Vec3 middle = (spotOf(mark.area.first) + spotOf(mark.area.last)) / 2;
  switch (mark.look) {
  case TileMark::Look::Target: return drawBrackets(live, mark);
  case TileMark::Look::Allowed: return drawFramed(live, mark.area, signals.allowed, 0.35F);
  case TileMark::Look::Refused:
    drawFramed(live, mark.area, signals.bad, 0.35F);
    return drawCross(live, middle + above(0.3F), signals.bad);
  case TileMark::Look::Sweep:
    return drawFramed(live, mark.area, Color::hex(0xff6a1f), 0.3F + 0.15F * pulse, 0.6F);
  case TileMark::Look::Selection: return drawFramed(live, mark.area, palette::teal, 0.2F, 0.7F);
  case TileMark::Look::Error: return drawFramed(live, mark.area, signals.bad, 0.25F + 0.3F * pulse, 0.9F);
  case TileMark::Look::Range: return drawFramed(live, mark.area, palette::yellow.withAlpha(0.85F), 0.14F);
  case TileMark::Look::Hint: {
    drawFramed(live, mark.area, Color::hex(0xffb81f), 0.2F + 0.25F * pulse);
    const bool taken = live.moment.factory.groundAt(mark.area.first) == Ground::Rack ||
                       live.moment.factory.machineAt(mark.area.first);
    Surface pointer =
        Surface::upright(live.drawing, Pass::Over, middle + above((taken ? 1.55F : 0.6F) + 0.16F * pulse));
    pointer.along = -pointer.along;
    return pointer.arrow(0.42F, palette::yellow);
  }
  }
}

/// The sides by which things go into a machine and come out of it, as if it faced north.
struct Ports {
  Sides in = 0;
  Sides out = 0;
};

Ports portsOf(MachineKind kind) {
  constexpr Sides ahead = sideBit(Facing::North);
  constexpr Sides behind = sideBit(Facing::South);
  constexpr Sides flanks = sideBit(Facing::East) | sideBit(Facing::West);
  switch (kind) {
  case MachineKind::Combiner: return {flanks, behind};
  case MachineKind::Switch:
  case MachineKind::Splitter: return {behind, ahead | flanks};
  case MachineKind::Arm:
  case MachineKind::Tunnel: return {behind, ahead};
  case MachineKind::Node: return {0, ahead | behind | flanks};
  case MachineKind::Storage: return {ahead | behind | flanks, 0};
  case MachineKind::Belt:
  case MachineKind::FastBelt:
  case MachineKind::Slicer:
  case MachineKind::Press:
  case MachineKind::Refiner:
  case MachineKind::Miner:
  case MachineKind::Assembler:
  case MachineKind::Silo:
  case MachineKind::Generator:
  case MachineKind::Pylon:
  case MachineKind::Worker: break;
  }
  return {0, hasFacing(kind) ? ahead : Sides{}};
}

void drawPorts(const Live& live, const Placement& machine) {
  const Ports ports = portsOf(machine.kind);
  const float slide = 0.07F * live.moment.pulse(1.5F);
  for (const Facing port : allFacings) {
    const bool in = (ports.in & sideBit(port)) != 0;
    if (!in && (ports.out & sideBit(port)) == 0) continue;
    const Vec3 way = wayOf(turned(machine.facing, static_cast<int>(port)));
    const Vec3 at =
        spotOf(in ? machine.at : machine.exit(), beltHeight) + way * (in ? 0.9F - slide : 0.82F + slide);
    Surface::level(live.drawing, Pass::Over, at, in ? -way : way)
        .arrow(0.42F, in ? palette::white : palette::yellow);
  }
}

using GhostMap = std::map<TilePos, const Placement*>;

/// How a ghost belt would join the other ghosts and the real belts.
ConveyorShape shapeAmong(const Factory& factory, const GhostMap& ghosts, const Placement& belt) {
  ConveyorShape shape;
  for (const Facing side : allFacings) {
    const TilePos next = step(belt.at, side);
    const auto ghost = ghosts.find(next);
    const std::optional<Placement> other = ghost != ghosts.end() ? *ghost->second : factory.machineAt(next);
    if (!other || !isBeltOrTunnel(other->kind)) continue;
    if (side == belt.facing)
      shape.outputs |= sideBit(side);
    else if (other->facing == opposite(side) && other->exit() == next)
      shape.inputs |= sideBit(side);
  }
  return shape;
}

void drawGhostModel(const Live& live, const Placement& machine, const GhostMap& ghosts,
                    const Finish& finish) {
  const Moment& moment = live.moment;
  if (!isBeltOrTunnel(machine.kind)) {
    const Model& model = modelOf(moment.models, machine.kind);
    const Transform spot = placed(spotOf(machine.at), shownFacing(machine, moment.eye));
    live.drawing.add(model, spot, finish);
    return live.addItem(machine.item, spot * placed(model.restingPlace("show")), finish);
  }
  const Conveyor conveyor{machine.at, machine, shapeAmong(moment.factory, ghosts, machine)};
  addConveyor(live.drawing, moment.models, conveyor, finish, Transform::getTrans(above(0.01F)));
  if (isBelt(machine.kind))
    addChevrons(live.drawing, Pass::Over, conveyor, 0.25, palette::white.withAlpha(finish.opacity * 1.3F));
  else if (machine.span > 0)
    addConveyor(live.drawing, moment.models, {machine.exit(), machine}, finish);
}

void drawGhost(const Live& live, const GhostMark& ghost, const GhostMap& ghosts, bool modelled) {
  const Placement& machine = ghost.machine;
  const bool sketched = ghost.look == GhostMark::Look::Sketch;
  const bool refused = ghost.look == GhostMark::Look::Refused;
  const Color color = refused ? live.moment.signals.bad : live.moment.signals.allowed;
  const TileRect footprint = TileRect::around(machine.at, machine.kind == MachineKind::Silo ? 1 : 0);
  if (!sketched || !modelled) drawFramed(live, footprint, color, 0.35F);
  // A ground of its own keeps a pale ghost readable on ore and on a white floor.
  if (const Corners edge(footprint); sketched && modelled)
    Surface{live.drawing, Pass::Paint, above(0.008F)}.rectangle(
        edge.west + 0.04F, edge.north + 0.04F, edge.east - 0.04F, edge.south - 0.04F,
        color.toward(palette::ink, 0.3F).withAlpha(0.45F));
  if (machine.kind == MachineKind::Tunnel && machine.span > 0) {
    if (!sketched) drawFramed(live, {machine.exit(), machine.exit()}, color, 0.35F);
    for (int tile = 1; tile < machine.span; ++tile)
      Surface::level(live.drawing, Pass::Over, spotOf(step(machine.at, machine.facing, tile)),
                     wayOf(machine.facing))
          .chevron(0.2F, 0.12F, color.withAlpha(sketched ? 0.35F : 0.8F));
  }
  if (!modelled) return;
  drawGhostModel(live, machine, ghosts,
                 sketched ? Finish{.wash = color.toward(palette::white, 0.45F).withAlpha(0.65F),
                                   .inkColor = color.toward(palette::ink, 0.5F),
                                   .opacity = 0.68F}
                          : Finish{.wash = color.toward(palette::white, 0.25F).withAlpha(0.6F),
                                   .inkColor = color.toward(palette::ink, 0.35F),
                                   .shinesThrough = true,
                                   .opacity = 0.72F});
  if (refused) drawCross(live, spotOf(machine.at, isBelt(machine.kind) ? 0.35F : 0.7F), color);
  const bool midRun = isBelt(machine.kind) && ghosts.contains(step(machine.at, machine.facing));
  if (ghost.look == GhostMark::Look::Allowed && !midRun && (ghosts.size() < 4 || isBelt(machine.kind)))
    drawPorts(live, machine);
}

void drawGrid(const Live& live, const TileRect& area) {
  const Corners edge(area);
  const Surface floor{live.drawing, Pass::Paint, Vec3::ZERO};
  const float half = 0.6F / live.moment.eye.scale;
  const Color color = palette::ink.withAlpha(0.16F);
  if (live.moment.shaped)
    return area.forEach([&](TilePos at) {
      if (!live.moment.factory.isIndoors(at)) return;
      for (const Facing side : {Facing::North, Facing::West})
        Surface::level(live.drawing, Pass::Paint, spotOf(at), wayOf(side))
            .rectangle(-0.5F, 0.5F - half, 0.5F, 0.5F + half, color);
    });
  for (int x = area.first.x + 1; x <= area.last.x; ++x)
    floor.bar(static_cast<float>(x) - 0.5F, edge.north, static_cast<float>(x) - 0.5F, edge.south, 2 * half,
              color);
  for (int y = area.first.y + 1; y <= area.last.y; ++y)
    floor.bar(edge.west, static_cast<float>(y) - 0.5F, edge.east, static_cast<float>(y) - 0.5F, 2 * half,
              color);
}

} // namespace

void Markings::draw(const Live& live, const Marks& marks, const TileRect& visible) {
  const Moment& moment = live.moment;
  if (marks.grid && moment.close) drawGrid(live, visible);
  for (const TileMark& mark : marks.tiles) drawTileMark(live, mark);
  for (const Player& player : moment.shift.players())
    if (const auto goal = player.character.destination(); goal && !player.isRobot() && !moment.shift.pilot())
      Surface{live.drawing, Pass::Gleam, spotOf(*goal, markHeight(moment, {*goal, *goal}))}.ring(
          0.16F + 0.05F * moment.pulse(2), 0.24F + 0.05F * moment.pulse(2),
          moment.signals.allowed.withAlpha(0.8F));

  if (sketchRevision_ != moment.shift.sketch().revision()) sketch_ = moment.shift.sketch().ghosts();
  sketchRevision_ = moment.shift.sketch().revision();
  std::vector<GhostMark> shown;
  GhostMap ghosts;
  const auto show = [&](const Placement& machine, GhostMark::Look look) {
    if (moment.shows(spotOf(machine.at), 3.0F + static_cast<float>(machine.span)) &&
        ghosts.emplace(machine.at, &machine).second)
      shown.push_back({machine, look});
  };
  for (const GhostMark& ghost : marks.ghosts) show(ghost.machine, ghost.look);
  const GhostMap highlighted = ghosts;
  for (const Placement& ghost : sketch_)
    if (const auto built = moment.factory.machineAt(ghost.at); !built || built->kind != ghost.kind)
      show(ghost, GhostMark::Look::Sketch);
  for (const GhostMark& ghost : shown)
    drawGhost(live, ghost, ghost.look == GhostMark::Look::Sketch ? ghosts : highlighted,
              shown.size() <= mostGhostModels);
}

} // namespace rush::view
