#include "view/scene/standing.h"

#include "view/scene/shapes.h"

namespace rush::view {
namespace {

/// The dusk where something meets the floor.
void paintFooting(const StillLife& still, TilePos at, float half) {
  if (still.moment.detailed)
    Surface{still.drawing, Pass::Paint, spotOf(at)}.blot(-half, -half, half, half, 0.2F,
                                                         palette::shadow.withAlpha(0.16F));
}

/// What the level has fixed stands on a bolted plate.
void paintBolts(const StillLife& still, TilePos at, float half) {
  const Surface plate{still.drawing, Pass::Gleam, spotOf(at)};
  plate.frame(-half - 0.08F, -half - 0.08F, half + 0.08F, half + 0.08F, 0.2F, Color::hex(0x8187a3));
  for (const Facing side : allFacings)
    for (const float place : {-0.3F, 0.3F})
      Surface{still.drawing, Pass::Gleam,
              spotOf(at) + wayOf(side) * (half + 0.035F) + wayOf(rightOf(side)) * place}
          .ring(0, 0.03F, palette::ink, 6);
}

} // namespace

int shownStock(const Rack& rack) { return std::min(rack.count, isBelt(rack.machine) ? 1 : 3); }

void paintRack(const StillLife& still, const Rack& rack) {
  const Moment& moment = still.moment;
  const Model& pallet = moment.models.get("hall/rack");
  const Transform spot = placed(spotOf(rack.at), litSide(moment.eye));
  paintFooting(still, rack.at, 0.34F);
  still.drawing.add(pallet, spot, {.ink = 0.7F});
  still.drawing.addShadow(pallet, spot);

  // One is on show, and the rest are still in their boxes behind it.
  const int shown = shownStock(rack);
  for (int index = 1; index < shown; ++index)
    still.drawing.add(moment.models.prop("box"),
                      spot * placed(pallet.restingPlace("show") + Vec3(index == 1 ? -0.26F : 0.26F, 0, 0.27F),
                                    0.2F * static_cast<float>(index), 0.55F),
                      {.ink = 0.7F});
  if (shown > 0) {
    const Model& machine = modelOf(moment.models, rack.machine);
    const Transform stock = spot * placed(pallet.restingPlace("show") + Vec3(0, 0, shown > 1 ? -0.1F : 0), 0,
                                          std::min(1.05F, scaleToFit(machine, 0.76F, 1.05F)));
    still.drawing.add(machine, stock, {.tint = tintOf(rack.machine), .ink = 0.9F});
    still.drawing.addShadow(machine, stock);
  }
  if (rack.item != noItem && shown > 0) {
    const Item& item = moment.factory.catalog().item(rack.item);
    still.drawing.add(moment.models.item(item), spot * placed({0.25F, 0.14F, -0.33F}),
                      {.tint = Color::hex(item.color)});
  }
}

const Model& benchModel(ModelLibrary& models, MachineKind job) {
  return models.get("hall/bench-" + std::string(machineId(job)));
}

void paintBenchOrCounter(const StillLife& still, TilePos at) {
  const Moment& moment = still.moment;
  const Ground ground = moment.factory.groundAt(at);
  const std::optional<MachineKind> job = benchJob(ground);
  if (job ? moment.factory.machineAt(at).has_value() : ground != Ground::Counter) return;
  const Model& model = job ? benchModel(moment.models, *job) : moment.models.get("hall/counter");
  const Transform spot = placed(spotOf(at), job ? litSide(moment.eye) : Facing::North);
  paintFooting(still, at, 0.36F);
  still.addBody(model, spot, {.ink = job ? 1 : 0.7F});
  still.drawing.addShadow(model, spot);
}

void paintProp(const StillLife& still, const Prop& prop) {
  const Model& model = still.moment.models.prop(prop.model);
  still.add({&model, spotOf(prop.at), prop.facing, {.ink = 0.8F}});
  still.drawing.addShadow(model, placed(spotOf(prop.at), prop.facing));
}

void paintSign(const StillLife& still, TilePos at, Facing facing) {
  const Model& post = still.moment.models.get("hall/signpost");
  still.drawing.add(post, placed(spotOf(at), facing), {.ink = 0.9F});
  still.drawing.addShadow(post, placed(spotOf(at), facing));
}

void paintConveyor(const StillLife& still, const Conveyor& conveyor) {
  ModelLibrary& models = still.moment.models;
  addConveyor(still.drawing, models, conveyor);
  if (!still.moment.detailed) return;
  if (conveyor.machine.fixed && conveyor.bend() == 0) paintBolts(still, conveyor.at, 0.5F);
  const char* outline = conveyor.bend() < 0   ? "machines/belt-left"
                        : conveyor.bend() > 0 ? "machines/belt-right"
                                              : "machines/belt-bed";
  const Transform spot = placed(spotOf(conveyor.at), conveyor.machine.facing);
  if (isBelt(conveyor.machine.kind))
    still.drawing.addShadow(models.get(outline), spot * Transform::getScale(1.04F, 1.5F, 1));
  else
    still.drawing.addShadow(modelOf(models, MachineKind::Tunnel), spot);
}

void paintMachine(const StillLife& still, const Placement& machine) {
  const Model& model = modelOf(still.moment.models, machine.kind);
  const Transform spot = placed(spotOf(machine.at), shownFacing(machine, still.moment.eye));
  const float half = machine.kind == MachineKind::Silo ? 1.5F : 0.5F;
  still.addBody(model, spot);
  if (!still.moment.detailed) return;
  if (machine.kind != MachineKind::Worker) {
    paintFooting(still, machine.at, half - 0.16F);
    if (machine.fixed) paintBolts(still, machine.at, half - 0.03F);
  }
  for (const Part& part : model.parts)
    if (!part.moves || (!hasLiveShadow(machine.kind) && part.name != "rocket"))
      still.drawing.addShadow(part.mesh, spot * part.restInModel);
}

} // namespace rush::view
