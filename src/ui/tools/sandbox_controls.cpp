#include "ui/tools/sandbox_controls.h"

#include "base/translate.h"
#include "ui/hud/recipes.h"

#include <SDL_keycode.h>

namespace rush {

using Kind = SandboxTool::Kind;

bool SandboxControls::act(FloorView& view, Clicks clicks) {
  const Input& input = view.kit.input();
  if (input.ctrl)
    actWithCtrl(view);
  else if (const std::optional<SandboxTool> tool = toolbar_.keyed(input, actor_.slot()))
    swapTool(view.kit, *tool);
  const std::optional<SandboxTool> tool = brush();
  if (tool && !(input.ctrl && input.walk() != Vec{})) {
    if (brushes_.act(view, *tool)) toolbar_.take(actor_, {Kind::Paste});
    if (clicks.right) putBack();
  }
  if (input.ctrl) return true;
  const bool dashes = input[Control::Dash].pressed && input.walk() != Vec{};
  if (tool && dashes && actor_.may(Action::dash())) actor_.perform(Action::dash());
  if (!tool) machines_.act(view, clicks.right);
  for (const ControlInfo& info : allControls())
    if (tool && input[info.control].pressed) commandBrush(info.control, input);
  if (const std::optional<TilePos> at = target();
      at && (clicks.middle || (input[Control::Pipette].pressed && !dashes))) {
    letGo();
    toolbar_.sample(actor_, *at);
  }
  return true;
}

void SandboxControls::actWithCtrl(FloorView& view) {
  const Input& input = view.kit.input();
  machines_.letGo();
  switch (input.shortcut) {
  case SDLK_c: return takeTool(view.kit, {Kind::Copy});
  case SDLK_x: return takeTool(view.kit, {Kind::Cut});
  case SDLK_v: return takeTool(view.kit, {Kind::Paste});
  case SDLK_z: return actor_.rewind(Control::Undo, input);
  case SDLK_y: return actor_.rewind(Control::Redo, input);
  default: break;
  }
}

void SandboxControls::letGo() {
  machines_.letGo();
  brushes_.letGo();
}

bool SandboxControls::putBack() {
  machines_.letGo();
  return brushes_.letGo() || toolbar_.drop(actor_);
}

void SandboxControls::hold(Blueprint blueprint) {
  brushes_.setClipboard(std::move(blueprint));
  toolbar_.take(actor_, {Kind::Paste});
}

void SandboxControls::swapTool(Kit& kit, const SandboxTool& tool) {
  if (tool == inHand())
    toolbar_.drop(actor_);
  else
    takeTool(kit, tool);
}

void SandboxControls::takeTool(Kit& kit, const SandboxTool& tool) {
  letGo();
  if (tool.kind == Kind::Paste && clipboard().empty())
    kit.notify(tr("Copy an area first, or choose a blueprint with {blueprints}."));
  toolbar_.take(actor_, tool);
}

void SandboxControls::commandBrush(Control control, const Input& input) {
  const SandboxTool tool = brush().value_or(SandboxTool{});
  const std::shared_ptr<const Catalog>& catalog = actor_.shift().level().catalog;
  switch (control) {
  case Control::Rotate:
    for (int turns = input.shift ? 3 : 1; turns > 0 && tool.kind == Kind::Paste; --turns)
      brushes_.setClipboard(rotated(clipboard()));
    break;
  case Control::Configure:
    if (tool.kind == Kind::Intake || tool.kind == Kind::Deposit)
      question_ = {catalog, MachineKind::Node, settingsOf(MachineKind::Node, *catalog), tool.item,
                   [this, tool](ItemId item) {
                     toolbar_.take(actor_, {tool.kind, item});
                   }};
    // A paste has nothing to set, and a gamepad has no button left for mirroring.
    [[fallthrough]];
  case Control::Mirror:
    if (tool.kind == Kind::Paste) brushes_.setClipboard(mirrored(clipboard()));
    break;
  case Control::Lift: toolbar_.drop(actor_); break;
  case Control::Undo:
  case Control::Redo: actor_.rewind(control, input); break;
  default: break;
  }
}

void SandboxControls::draw(FloorView& view) {
  view.marks.grid |= inHand().has_value();
  if (const std::optional<SandboxTool> tool = brush())
    brushes_.preview(view, *tool);
  else
    machines_.draw(view);
}

void SandboxControls::widgets(FloorView& view) {
  if (!brush()) machines_.widgets(view);
}

std::vector<Prompt> SandboxControls::prompts(const FloorView& view) const {
  const std::optional<SandboxTool> tool = brush();
  std::vector<Prompt> prompts = tool ? brushes_.prompts(*tool) : machines_.prompts(view);
  // The toolbar shows the tool of only one player.
  if (actor_.accompanied() && !inHand())
    prompts.insert(prompts.begin(), {Control::NextTool, tr("Next tool")});
  return prompts;
}

void SandboxControls::command(FloorView& view, Control control) {
  if (brush())
    commandBrush(control, view.kit.input());
  else
    machines_.command(view, control, std::nullopt);
}

Held SandboxControls::held(FloorView& view) const {
  const std::optional<SandboxTool> tool = brush();
  if (!tool) return heldBy(view, actor_.shift(), actor_.id());
  const ToolFace face = faceOf(view, *tool, actor_.shift().factory().catalog());
  return {face.name, face.picture, face.symbol};
}

void SandboxControls::drawToolbar(FloorView& view) {
  if (const auto tool = toolbar_.draw(view, actor_.shift().factory().catalog(), actor_.slot()))
    swapTool(view.kit, *tool);
}

} // namespace rush
