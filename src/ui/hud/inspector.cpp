#include "ui/hud/inspector.h"

#include "base/translate.h"
#include "game/reports/stall.h"
#include "game/reports/throughput.h"
#include "game/reports/words.h"
#include "ui/hud/recipes.h"
#include "ui/hud/tunings.h"
#include "ui/kit/prompts.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

struct Findings {
  Picture picture;
  std::string name;
  std::string note; ///< under the name
  std::string text;
  std::optional<Activity> activity;
  std::vector<ItemCount> items; ///< a count of 0 is not shown
};

std::string rateText(const MachineReadout& readout) {
  return readout.measuring ? tr("Measuring its rate") : trf("{:.0f} a minute", readout.perMinute);
}

/// With where the trouble starts, if that is elsewhere.
std::string stateText(const Factory& factory, TilePos at, const Status& status) {
  const std::optional<Stall> cause = firstCauseAt(factory, at);
  const std::optional<Placement> machine = factory.machineAt(at);
  const bool onDoor = factory.intakeAt(at) != nullptr;
  const bool here = cause && cause->kind.has_value() != onDoor &&
                    (cause->at == at || (machine && cause->at == machine->at));
  const std::string own = capitalised(statusText(here ? cause->status : status, factory.catalog()));
  return cause && !here ? own + '\n' + trf("Held up by {}", stallText(*cause, factory)) : own;
}

std::string outtakeText(const Factory& factory, const OuttakePlan& outtake) {
  const std::vector<Stall> rejections = rejectionsAt(factory, outtake.at);
  const std::string rejected =
      rejections.empty() ? "" : capitalised(statusText(rejections.front().status, factory.catalog())) + '\n';
  return rejected + (outtake.accepts.empty() ? tr("Deliver your orders here.") : tr("This door takes only:"));
}

std::vector<ItemCount> uncounted(const std::vector<ItemId>& items) {
  std::vector<ItemCount> list;
  for (const ItemId item : items)
    if (std::find(list.begin(), list.end(), ItemCount{item}) == list.end()) list.push_back({item});
  return list;
}

/// What one of its machines manages: by itself, or for the first few recipes that the orders call for.
std::string ratesOfRack(const Level& level, MachineKind kind) {
  const Catalog& catalog = *level.catalog;
  if (const std::optional<double> rate = perMinute(kind, catalog))
    return '\n' + trf("Up to {:.3g} a minute", *rate);
  std::vector<const Recipe*> recipes = recipeChain(level);
  if (std::ranges::count(recipes, kind, &Recipe::machine) == 0)
    for (const Recipe& recipe : catalog.recipes()) recipes.push_back(&recipe);
  std::erase_if(recipes, [&](const Recipe* recipe) { return recipe->machine != kind; });
  recipes.resize(std::min<std::size_t>(recipes.size(), 3));
  std::string text;
  for (const Recipe* recipe : recipes)
    text += '\n' + trf("{}: {}", trData(catalog.item(recipe->makes).name),
                       trf("{:.0f} a minute", perMinute(*recipe, catalog)));
  return text;
}

std::string settingsText(const Placement& machine, const Catalog& catalog) {
  std::string text;
  if (machine.tuning != Tuning{})
    text = '\n' + trf("{}: {}", tuningLabel(machine.kind), tuningText(machine.tuning));
  if (machine.item == noItem) return text;
  const std::string item = itemText(machine.item, catalog);
  if (machine.kind == MachineKind::Switch) return text + '\n' + trf("While the orders want: {}", item);
  return text + '\n' + (hasFilter(machine.kind) ? trf("Filter: {}", item) : trf("Product: {}", item));
}

std::optional<Findings> inspect(FloorView& view, const Shift& shift, TilePos at) {
  const Factory& factory = shift.factory();
  const Catalog& catalog = factory.catalog();
  if (const Rack* rack = shift.stock().rackAt(at)) {
    const MachineInfo& info = catalog.machine(rack->machine);
    return Findings{view.icon(rack->machine),
                    trData(info.name),
                    trf("{} on the rack", rack->count),
                    trData(info.summary) + ratesOfRack(shift.level(), rack->machine),
                    std::nullopt,
                    rack->item == noItem ? std::vector<ItemCount>{} : uncounted({rack->item})};
  }
  if (const IntakePlan* intake = factory.intakeAt(at)) {
    const MachineReadout readout = factory.doorReadoutAt(at);
    std::string text = stateText(factory, at, readout.status);
    if (intake->count)
      text += '\n' + trf("{} of {} left", std::max<std::int64_t>(*intake->count - readout.handled, 0),
                         *intake->count);
    return Findings{view.hallIcon("door"),
                    tr("Intake"),
                    trf("Up to {:.3g} a minute",
                        perMinute(*intake, catalog,
                                  factory.machineAt(at).value_or(Placement{MachineKind::FastBelt}).kind)),
                    text,
                    readout.status.activity,
                    uncounted(intake->items)};
  }
  if (const OuttakePlan* outtake = factory.outtakeAt(at))
    return Findings{view.hallIcon("truck"),         tr("Outtake"), rateText(factory.doorReadoutAt(at)),
                    outtakeText(factory, *outtake), std::nullopt,  uncounted(outtake->accepts)};
  if (const std::optional<Placement> machine = factory.machineAt(at)) {
    const MachineReadout readout = factory.readoutAt(at);
    Findings found{view.icon(machine->kind),
                   trData(catalog.machine(machine->kind).name),
                   machine->kind == MachineKind::Pylon ? "" : rateText(readout),
                   stateText(factory, at, readout.status),
                   readout.status.activity,
                   readout.contents};
    found.text += settingsText(*machine, catalog);
    const std::map<TilePos, std::string>& names = shift.level().cast.workerNames;
    if (machine->kind == MachineKind::Worker && names.contains(at)) found.name = trData(names.at(at));
    if (machine->kind == MachineKind::Worker)
      found.text += '\n' + trf("A {} can take over this job.", machineText(machine->job, catalog));
    else if (machine->fixed)
      found.text += std::string("\n") + tr("Bolted down");
    return found;
  }
  if (const ItemId item = factory.depositAt(at); item != noItem)
    return Findings{view.icon(catalog.item(item)), trData(catalog.item(item).name), tr("Deposit"),
                    tr("A miner can work here.")};
  return std::nullopt;
}

Paint paintOf(Activity activity) {
  switch (activity) {
  case Activity::Working: return paint::green;
  case Activity::Idle: return paint::silver;
  case Activity::Starved: return paint::yellow;
  default: return paint::red;
  }
}

} // namespace

bool drawInspector(FloorView& view, const Shift& shift, TilePos at, Vec inward) {
  const std::optional<Findings> found = inspect(view, shift, at);
  if (!found) return false;
  constexpr float width = 222;
  constexpr std::size_t mostItems = 4;
  const float indent = found->activity ? 18 : 0;
  const float textHeight = measureProse(view.kit, found->text, width - 24 - indent, Type::Caption).y;
  Box box = view.canvas.bounds()
                .inset(hudMargin)
                .cutLeft(width)
                .cutBottom(68 + textHeight + (found->items.empty() ? 0 : 34))
                .moved(inward.x, -inward.y);
  // Not a panel: it would take the pointer from the tile that it describes.
  view.canvas.card(box, paint::cream, 14);
  box = box.inset(12, 8);
  Box head = box.cutTop(44, 6);
  view.canvas.picture(head.cutLeft(44, 8), found->picture);
  view.canvas.text(head.cutTop(25), found->name, {Type::Label});
  view.canvas.text(head, found->note, {Type::Caption, paint::slate});

  Box text = box.cutTop(textHeight, 2);
  if (found->activity) view.canvas.disc({text.x + 6, text.y + 9}, 6, paintOf(*found->activity));
  text.cutLeft(indent);
  drawProse(view.kit, text, found->text, {Type::Caption});

  const std::size_t count = std::min(found->items.size(), mostItems);
  const float each = std::min(76.F, box.width / std::max<std::size_t>(count, 1));
  for (std::size_t index = 0; index < count; ++index) {
    const ItemCount& entry = found->items[index];
    const Item& item = shift.level().catalog->item(entry.item);
    Box cell = count == 1 ? box : box.cutLeft(each);
    view.canvas.picture(cell.cutLeft(30, 4).centred(32, 32), view.icon(item));
    view.canvas.text(cell,
                     entry.count > 0 ? std::to_string(entry.count)
                     : count == 1    ? trData(item.name)
                                     : "",
                     {Type::Caption});
  }
  return true;
}

} // namespace rush
