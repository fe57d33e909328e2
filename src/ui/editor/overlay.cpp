#include "ui/editor/overlay.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

struct Standing {
  std::string text;
  Symbol symbol = Symbol::Bulb;
  Paint paint = paint::cream;
};

Standing standingOf(const Workbench& bench) {
  const Level& level = *bench.picture();
  if (level.isSandbox()) {
    if (level.floor.intakes.empty() && level.floor.deposits.empty() && level.machines.empty())
      return {tr("Start with an intake, where items come in, and an outtake, where they leave.")};
    if (level.racks.empty() && level.machines.empty())
      return {tr("Add racks, with the belts and robots that the player may use.")};
    return {tr("With no order, this is a sandbox. Add one under Orders.")};
  }
  const std::optional<Verification>& verification = bench.verification();
  if (verification && verification->won)
    return {level.rushHour
                ? trf("Proven: the autopilot earns {}", verification->result.earnings)
                : trf("Proven: the autopilot wins in {}", clockText(verification->result.time, true)),
            Symbol::Check, paint::green.mixed(paint::cream, 0.65F)};
  if (level.solution.empty()) return {tr("Not proven yet. Press Solve, or win a playtest.")};
  if (!verification) return {tr("The autopilot is playing the solution."), Symbol::Clock};
  return {trf("The solution does not win: {}", verification->reason), Symbol::Warning,
          paint::yellow.mixed(paint::cream, 0.65F)};
}

} // namespace

void drawBadge(Kit& kit, Vec middle, std::size_t number, Paint paint) {
  const std::string text = std::to_string(number);
  const Box badge = Box::around(middle, std::max(22.F, kit.canvas.textWidth(text, Type::Caption) + 10), 20);
  kit.canvas.card(badge, paint, 10, 1);
  kit.canvas.text(badge, text, {Type::Caption, paint::ink, Align::Centre});
}

void markSolution(FloorView& view, const Level& level) {
  constexpr float smallestNumberedTile = 22;
  const Camera& camera = view.camera;
  if (camera.showsMap()) return;
  const TileRect visible = camera.visibleTiles();
  const bool numbered = camera.pixelsPerTile() >= smallestNumberedTile * view.canvas.scale();
  std::size_t number = 0;
  for (const SolutionStep& step : level.solution) {
    ++number;
    for (const Placement& machine : step.machines)
      if (visible.contains(machine.at)) view.marks.ghosts.push_back({machine, GhostMark::Look::Sketch});
    const bool places = !step.machines.empty();
    const TilePos at = places ? step.machines.front().at : step.at;
    if (numbered && !step.waits() && visible.contains(at))
      drawBadge(view.kit, view.spotOf(at) + Vec{places ? 6 : -12.F, places ? 12 : -4.F}, number,
                places ? paint::teal : paint::orange);
  }
}

void drawStanding(Kit& kit, Box room, const Workbench& bench) {
  const Standing standing = standingOf(bench);
  const Vec size = measureProse(kit, standing.text, room.width - 60, Type::Caption);
  Box card = room.cutBottom(size.y + 18).centred(size.x + 53, size.y + 18);
  kit.panel(card, standing.paint, 12);
  card = card.inset(12, 9);
  drawSymbol(kit.canvas, standing.symbol, card.cutLeft(20, 8));
  drawProse(kit, card, standing.text, {Type::Caption});
}

} // namespace rush
