#include "ui/tools/toolbar.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "game/sandbox.h"
#include "ui/kit/key_caps.h"
#include "ui/kit/prompts.h"

namespace rush {
namespace {

using Kind = SandboxTool::Kind;

constexpr float buttonSide = 50;
constexpr float gap = 11;

/// So that a node or a silo works as soon as it is put down.
ItemId firstSetting(MachineKind kind, const Catalog& catalog) {
  if (kind == MachineKind::Node) return oresOf(catalog).empty() ? 0 : oresOf(catalog).front();
  for (const Recipe& recipe : catalog.recipes())
    if (kind == MachineKind::Silo && recipe.machine == kind) return recipe.makes;
  return noItem;
}

} // namespace

SandboxToolbar::SandboxToolbar(const Catalog& catalog) {
  using enum MachineKind;
  const auto machines = [&](Control key, std::initializer_list<MachineKind> kinds) {
    groups_.push_back({key});
    for (const MachineKind kind : kinds)
      groups_.back().tools.push_back({Kind::Machine, firstSetting(kind, catalog), kind});
  };
  machines(Control::Belts, {Belt, FastBelt});
  machines(Control::Junctions, {Splitter, Tunnel, Switch});
  machines(Control::Robots, {Slicer, Press, Refiner});
  machines(Control::Builders, {Combiner, Assembler, Silo});
  machines(Control::Handling, {Arm, Storage});
  machines(Control::Sources, {Miner, Node});
  machines(Control::Power, {Generator, Pylon});
  Group deposits{Control::Deposits};
  for (const ItemId ore : oresOf(catalog)) deposits.tools.push_back({Kind::Deposit, ore});
  if (!deposits.tools.empty()) groups_.push_back(deposits);
  groups_.push_back(
      {Control::Building, {{Kind::Wall}, {Kind::Intake, firstSetting(Node, catalog)}, {Kind::Outtake}}});
  groups_.push_back({Control::Eraser, {{Kind::Eraser}}});
  groups_.push_back({Control::Clipboard, {{Kind::Copy}, {Kind::Cut}, {Kind::Paste}}});
}

std::optional<SandboxTool> SandboxToolbar::inHand(const Slot& slot) const {

  return slot.empty() ? brush_ : SandboxTool{Kind::Machine, slot.item, slot.kind};
}

std::optional<SandboxToolbar::Place> SandboxToolbar::placeOf(const std::optional<SandboxTool>& tool) const {
  for (std::size_t group = 0; tool && group < groups_.size(); ++group)
    for (std::size_t index = 0; index < groups_[group].tools.size(); ++index) {
      const SandboxTool& each = groups_[group].tools[index];
      if (each.kind == tool->kind && each.machine == tool->machine &&
          (each.kind != Kind::Deposit || each.item == tool->item))
        return Place{group, index};
    }
  return std::nullopt;
}

bool SandboxToolbar::drop(Actor& actor) {
  const bool held = inHand(actor.slot()).has_value();
  brush_.reset();
  if (!actor.slot().bare()) actor.perform(Action::putBack());
  return held;
}

void SandboxToolbar::take(Actor& actor, const SandboxTool& tool) {
  drop(actor);
  if (tool.kind == Kind::Machine)
    actor.perform(Action::choose(tool.machine, tool.item));
  else
    brush_ = tool;
  const std::optional<Place> place = placeOf(tool);
  if (!place) return;
  Group& group = groups_[place->group];
  // The key for copying always starts a new copy.
  if (group.key != Control::Clipboard) group.last = place->tool;
  if (tool.kind == Kind::Intake) group.tools[place->tool] = tool;
}

void SandboxToolbar::sample(Actor& actor, TilePos at) {
  const Factory& factory = actor.shift().factory();
  drop(actor);
  if (!factory.bounds().contains(at) || actor.takeOneLike(at)) return;
  if (const IntakePlan* intake = factory.intakeAt(at))
    take(actor, {Kind::Intake, intake->items.front()});
  else if (factory.groundAt(at) == Ground::Outtake || factory.groundAt(at) == Ground::Wall)
    take(actor, {factory.groundAt(at) == Ground::Wall ? Kind::Wall : Kind::Outtake});
  else if (factory.depositAt(at) != noItem)
    take(actor, {Kind::Deposit, factory.depositAt(at)});
}

std::optional<SandboxTool> SandboxToolbar::keyed(const Input& input, const Slot& slot) const {
  const std::optional<Place> place = placeOf(inHand(slot));
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    if (!input[group.key].pressed) continue;
    if (!place || place->group != index) return group.tools[group.last];
    return group.tools[(place->tool + (input.shift ? group.tools.size() - 1 : 1)) % group.tools.size()];
  }
  const int way = input[Control::NextTool].repeated - input[Control::PreviousTool].repeated;
  if (way == 0) return std::nullopt;
  std::vector<SandboxTool> all;
  int now = way > 0 ? -1 : 0;
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    if (place && place->group == index) now = static_cast<int>(all.size() + place->tool);
    all.insert(all.end(), groups_[index].tools.begin(), groups_[index].tools.end());
  }
  const int count = static_cast<int>(all.size());
  return all[(now + way + count) % count];
}

Box SandboxToolbar::box(const Kit& kit) const {
  constexpr float promptsWidth = 220;
  const Box row = kit.canvas.bounds().inset(hudMargin).cutBottom(buttonSide + 28);
  return row.centred((buttonSide + gap) * groups_.size() + 15, row.height)
      .keptInside(Box{row}.cutLeft(row.width - promptsWidth));
}

std::optional<SandboxTool> SandboxToolbar::draw(FloorView& view, const Catalog& catalog,
                                                const Slot& slot) const {
  const std::optional<SandboxTool> held = inHand(slot);
  const std::optional<Place> place = placeOf(held);
  std::optional<SandboxTool> asked = place ? drawChoices(view, catalog, *place) : std::nullopt;
  view.kit.panel(box(view.kit));
  Box row = box(view.kit).inset(13, 14).moved(0, -3);
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    const bool chosen = place && place->group == index;
    const SandboxTool& tool = chosen && held ? *held : group.tools[group.last];
    const ToolFace face = faceOf(view, tool, catalog);
    const Box cell = row.cutLeft(buttonSide, gap);
    const std::string tip = group.tools.size() > 1 ? tr(infoOf(group.key).name) : face.summary;
    if (view.kit.button(cell, {},
                        {.paint = chosen ? paint::yellow : paint::white,
                         .symbol = face.symbol,
                         .picture = face.picture,
                         .rules = {.focusable = false},
                         .tip = chosen ? "" : tip}))
      asked = tool;
    if (view.kit.manner().device != Device::Gamepad)
      drawCap(view.kit, {cell.x - 6, cell.bottom() - 12, 0, 21}, group.key);
  }
  return asked;
}

std::optional<SandboxTool> SandboxToolbar::drawChoices(FloorView& view, const Catalog& catalog,
                                                       Place chosen) const {
  constexpr float height = 36;
  const std::vector<SandboxTool>& tools = groups_[chosen.group].tools;
  if (tools.size() < 2) return std::nullopt;
  const auto widthOf = [&](const ToolFace& face) {
    return view.canvas.textWidth(face.name, Type::Caption) + 66;
  };
  float width = -gap;
  for (const SandboxTool& tool : tools) width += widthOf(faceOf(view, tool, catalog)) + gap;
  const Box bar = box(view.kit);
  const float squeeze = std::min(1.F, bar.width / width);
  const float middle = bar.x + 13 + (buttonSide + gap) * chosen.group + buttonSide / 2;
  Box row = Box::around({middle, bar.middle().y}, width * squeeze, height).keptInside(bar);
  row.y = bar.y - height - 14;

  std::optional<SandboxTool> asked;
  for (std::size_t index = 0; index < tools.size(); ++index) {
    const ToolFace face = faceOf(view, tools[index], catalog);
    if (view.kit.button(row.cutLeft(widthOf(face) * squeeze, gap * squeeze), face.name,
                        {.paint = index == chosen.tool ? paint::yellow : paint::cream,
                         .symbol = face.symbol,
                         .picture = face.picture,
                         .type = Type::Caption,
                         .rules = {.focusable = false},
                         .tip = face.summary}) &&
        index != chosen.tool)
      asked = tools[index];
  }
  return asked;
}

ToolFace faceOf(FloorView& view, const SandboxTool& tool, const Catalog& catalog) {

  switch (tool.kind) {
  case Kind::Machine: break;
  case Kind::Deposit:
    return {trData(catalog.item(tool.item).name), tr("Drag out a deposit for miners to stand on."),
            view.icon(catalog.item(tool.item))};
  case Kind::Wall:
    return {tr("Wall"), tr("Blocks walking and building. Tunnels pass under it."), view.hallIcon("wall")};
  case Kind::Intake:
    return {trf("Intake: {}", itemText(tool.item, catalog)), tr("Puts an item on the belt that lies on it."),
            view.hallIcon("door")};
  case Kind::Outtake:
    return {tr("Outtake"), tr("Ships whatever a belt or an arm brings to it."), view.hallIcon("truck")};
  case Kind::Eraser:
    return {tr("Eraser"),
            tr("Takes the top layer: machines, then walls and doors, then deposits."),
            {},
            Symbol::Eraser};
  case Kind::Copy: return {tr("Copy"), tr("Drag over an area to copy all that is in it."), {}, Symbol::Copy};
  case Kind::Cut:
    return {tr("Cut"), tr("Drag over an area to move all that is in it."), {}, Symbol::Scissors};
  case Kind::Paste: return {tr("Paste"), tr("Builds the area that you copied last."), {}, Symbol::Clipboard};
  }
  const MachineInfo& info = catalog.machine(tool.machine);
  return {trData(info.name), trData(info.summary), view.icon(tool.machine)};
}

} // namespace rush
