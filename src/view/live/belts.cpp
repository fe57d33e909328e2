#include "view/live/belts.h"

#include "view/camera.h"
#include "view/measures.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr Color chevronColor = Color::hex(0x8386a6);
constexpr Color gold = Color::hex(0xffe27a);
constexpr Color paleInk = Color::hex(0xd5d3e8);
constexpr float darkest = 0.36F;
/// With more items than this in view, they lose their outlines.
constexpr std::size_t crowd = 450;

void drawJamBorder(const Live& live, const Conveyor& belt) {
  const Color color = live.moment.signals.bad.toward(palette::white, 0.15F * live.moment.pulse(1.2F));
  const int pieces = belt.bend() == 0 ? 1 : 6;
  const auto rail = [&](int piece, float offset, float height) {
    const auto [middle, way] = belt.course(static_cast<float>(piece) / static_cast<float>(pieces));
    return middle + way.crossProduct(Vec3::UNIT_Y) * offset + above(height - beltHeight);
  };
  for (const int quarter : {-1, 1}) {
    const Sides joined = belt.shape.inputs | belt.shape.outputs;
    if (belt.bend() == 0 && (joined & sideBit(turned(belt.machine.facing, quarter))) != 0) continue;
    const auto side = static_cast<float>(quarter);
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec3 from = rail(piece, side * 0.49F, 0.28F);
      const Vec3 to = rail(piece + 1, side * 0.49F, 0.28F);
      live.drawing.quad(Pass::Paint,
                        {from, to, rail(piece + 1, side * 0.385F, 0.28F), rail(piece, side * 0.385F, 0.28F)},
                        color);
      live.drawing.quad(Pass::Paint,
                        {from, to, rail(piece + 1, side * 0.5F, 0.17F), rail(piece, side * 0.5F, 0.17F)},
                        color * 0.82F);
    }
    // White marks, so that colour is not the only sign.
    for (const float share : {0.25F, 0.75F}) {
      const auto [middle, way] = belt.course(share);
      Surface::level(live.drawing, Pass::Paint, middle + above(0.28F - beltHeight), way)
          .rectangle(side * 0.385F, -0.07F, side * 0.49F, 0.07F, palette::white);
    }
  }
}

/// One sign stands over the edge where two belts meet head on.
void drawWrongWay(const Live& live, const Conveyor& belt) {
  const Signals& signals = live.moment.signals;
  const Vec3 way = wayOf(belt.machine.facing);
  Surface::level(live.drawing, Pass::Gleam, spotOf(belt.at, beltHeight), way)
      .chevron(0.3F, 0.2F, signals.bad);
  const Vec3 at = spotOf(belt.at, 0.62F + 0.08F * live.moment.pulse(1.4F)) + way * 0.5F;
  const Surface sign = Surface::upright(live.drawing, Pass::Over, at);
  sign.triangle(0.29F, -0.035F, 0.47F, palette::ink);
  sign.triangle(0.225F, 0, 0.39F, signals.waiting);
  sign.rectangle(-0.026F, 0.125F, 0.026F, 0.27F, palette::ink);
  sign.rectangle(-0.026F, 0.04F, 0.026F, 0.092F, palette::ink);
}

void showJob(const Job& job, Transform& pose, Finish& finish) {
  const float progress = job.progress;
  if (job.kind == MachineKind::Press)
    pose = pose * squashed(0.62F * ramp(progress, 0.52F, 0.58F) - 0.3F * ramp(progress, 0.76F, 1));
  if (job.kind == MachineKind::Slicer && progress > 0.28F && progress < 0.78F)
    pose = pose * placed({0.014F * std::sin(progress * 170), 0, 0}, 0.06F * std::sin(progress * 113));
  if (job.kind == MachineKind::Refiner)
    finish.wash = palette::orange.toward(gold, ramp(progress, 0.4F, 0.85F))
                      .withAlpha(0.85F * ramp(progress, 0.15F, 0.6F));
}

/// A gleam runs down a line of moving items every few seconds.
void showGlint(const Live& live, const Vec3& at, Finish& finish) {
  finish.inkColor = palette::ink.toward(Color::hex(0x8a5a12), 0.35F);
  if (live.moment.calm) return;
  const float wave = fraction(live.moment.factoryTime * 0.45 + (at.x + at.z * 1.3) * 0.21);
  const float glint = ramp(std::abs(wave - 0.5F), 0.07F, 0);
  if (glint == 0) return;
  finish.wash = gold.withAlpha(0.3F * glint);
  const Eye& eye = live.moment.eye;
  Surface::upright(live.drawing, Pass::Gleam, at + eye.up * 0.2F - eye.right * 0.08F + eye.toward * 0.4F)
      .star(0.13F * glint, gold);
}

} // namespace

void Belts::draw(const Live& live, const Jobs& jobs, const TileRect& visible) {
  const Moment& moment = live.moment;
  stoppedAt_.nextFrame();
  for (const Chunk* chunk : live.chunks.inView())
    for (const Conveyor& conveyor : chunk->conveyors) {
      if (!moment.shows(spotOf(conveyor.at), 1)) continue;
      if (const auto landing = live.chunks.landingPose(conveyor.machine.at, moment.realTime))
        addConveyor(live.drawing, moment.models, conveyor, {}, *landing);
      if (conveyor.shape.wrongWay) drawWrongWay(live, conveyor);
      if (moment.close && isBelt(conveyor.machine.kind)) drawBelt(live, conveyor);
    }
  drawItems(live, jobs, visible);
}

void Belts::drawBelt(const Live& live, const Conveyor& belt) {
  const Moment& moment = live.moment;
  const Flow flow = moment.factory.flowAt(belt.at);
  double travelled =
      0.25 + moment.factoryTime * ticksPerSecond * moment.factory.beltSpeedAt(belt.at) / unitsPerTile;
  if (flow != Flow::Running) travelled = stoppedAt_.get(belt.at, travelled);
  addChevrons(live.drawing, Pass::Ink, belt, travelled, chevronColor);
  if (flow == Flow::Jammed) drawJamBorder(live, belt);
}

void Belts::drawItems(const Live& live, const Jobs& jobs, const TileRect& visible) {
  const Moment& moment = live.moment;
  items_.clear();
  for (const Chunk* chunk : live.chunks.inView())
    if (!chunk->conveyors.empty() || !chunk->machines.empty() || !chunk->doors.empty())
      moment.factory.findItems(chunk->area.clippedTo(visible), moment.tickFraction, items_);
  std::erase_if(items_, [&](const ItemSighting& item) {
    return !moment.shows({item.x, beltHeight, item.y}, 0.5F);
  });

  for (const ItemSighting& item : items_) {
    Vec3 at(item.x, beltHeight, item.y);
    if (!moment.close) {
      Surface::upright(live.drawing, Pass::Solid, at + above(0.2F))
          .rectangle(-0.14F, -0.11F, 0.14F, 0.11F, live.colorOf(item.item));
      continue;
    }
    const TilePos tile = FloorPoint{item.x, item.y}.tile();
    // It steps down from the belt onto a bare outtake.
    if (moment.factory.groundAt(tile) == Ground::Outtake && !moment.factory.machineAt(tile))
      at.y *= smoothRamp((at - spotOf(tile)).dotProduct(wayOf(item.heading)), -0.1F, -0.45F);
    Transform pose = placed(at, item.heading);
    Finish finish{.ink = items_.size() > crowd ? 0.0F : 1.0F};
    if (item.workedOn) {
      if (const auto job = jobs.find(tile); job != jobs.end()) showJob(job->second, pose, finish);
    } else if (item.moving) {
      showGlint(live, at, finish);
    } else if (moment.factory.readoutAt(tile).status.activity == Activity::Blocked) {
      const Color alarm = moment.signals.bad.toward(palette::orange, 0.35F);
      finish.wash = alarm.withAlpha(0.12F + 0.3F * moment.pulse(1.2F));
    }
    // Dark ink would lose a dark item on the dark belt.
    if (live.colorOf(item.item).lightness() < darkest) finish.inkColor = paleInk;
    live.addItem(item.item, pose, finish);
  }
}

} // namespace rush::view
