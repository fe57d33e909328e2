#include "ui/sandbox/sandbox_hud.h"

#include "base/translate.h"
#include "ui/floor/camera_controls.h"
#include "ui/hud/omen_signs.h"
#include "ui/hud/ticket_cards.h"
#include "ui/kit/prompts.h"

#include <numeric>

namespace rush {
namespace {

constexpr float columnWidth = 262;
constexpr float buttonHeight = 34;

void drawCounts(FloorView& view, Box box, const Factory& factory) {
  view.kit.panel(box);
  box = box.inset(12, 8);
  const Ledger& ledger = factory.ledger();
  const Box totals = box.cutRight(92, 6);
  view.canvas.text(box.cutTop(20), tr("ITEMS IN TRANSIT"), {Type::Caption, paint::slate});
  view.canvas.picture(box.cutLeft(box.height, 6), view.icon(MachineKind::Belt));
  view.canvas.text(box, std::to_string(factory.itemsInTransit()), {Type::Heading});

  const auto total = [&](Box row, Picture picture, std::int64_t count, const char* tip) {
    if (row.contains(view.kit.input().pointer)) view.kit.tip(row, tip);
    view.canvas.fill(row, paint::sand.mixed(paint::cream, 0.3F), 8);
    view.canvas.picture(row.cutLeft(row.height, 2), picture);
    view.canvas.text(row.inset(3, 0).moved(-3, 0), std::to_string(count),
                     {Type::Caption, paint::ink, Align::Right});
  };
  total(Box{totals}.cutTop(28), view.icon(MachineKind::Storage), ledger.stored, tr("In storage"));
  total(Box{totals}.cutBottom(28), view.hallIcon("truck"), ledger.deliveredInAll,
        tr("Delivered or launched"));
}

std::optional<int> drawSpeeds(Kit& kit, Box row, int now) {
  std::optional<int> chosen;
  for (std::size_t index = 0; index < SandboxHud::speeds.size(); ++index) {
    const int speed = SandboxHud::speeds[index];
    const Box cell = row.column(static_cast<int>(index), SandboxHud::speeds.size(), 11);
    const Touch touch = kit.touch(cell, {.focusable = false});
    kit.canvas.text(kit.raised(cell, touch, speed == now ? paint::orange : paint::cream),
                    fmt::format("{}×", speed), {Type::Body, paint::ink, Align::Centre});
    if (touch.lit) kit.tip(cell, tr("Speed {fast-forward}"));
    if (touch.clicked) chosen = speed;
  }
  return chosen;
}

void drawViewButtons(FloorView& view, Box row) {
  Camera& camera = view.camera;
  const bool away = !camera.following() || camera.pixelsPerTile() < 30 * view.canvas.scale();
  if (view.kit.button(Box{row}.cutLeft(row.height), {},
                      {.paint = paint::cream,
                       .symbol = away ? Symbol::Target : Symbol::Expand,
                       .rules = {.focusable = false},
                       .tip = away ? tr("Back to your character") : tr("Show the whole floor")}))
    away ? camera.reset() : camera.frameWhole();
  drawCameraButtons(view, row);
}

void drawStallKey(Kit& kit, Box box) {
  kit.canvas.card(box, paint::cream, 12);
  Box starved = box.inset(12, 0).column(0, 2, 4);
  Box blocked = box.inset(12, 0).column(1, 2, 4);
  drawSymbol(kit.canvas, Symbol::Circle, starved.cutLeft(20, 7), paint::yellow.mixed(paint::orange, 0.3F));
  kit.canvas.text(starved, tr("Starved"), {Type::Caption});
  drawSymbol(kit.canvas, Symbol::Square, blocked.cutLeft(20, 7), paint::red);
  kit.canvas.text(blocked, tr("Blocked"), {Type::Caption});
}

void drawSaveFailure(Kit& kit, Box box, const std::string& failure) {
  kit.panel(box, paint::red, 12);
  if (box.contains(kit.input().pointer)) kit.tip(box, failure);
  box = box.inset(12, 6);
  drawSymbol(kit.canvas, Symbol::Warning, box.cutLeft(18, 6));
  kit.canvas.text(box, tr("Not being saved"));
}

} // namespace

void SandboxHud::drawLabels(FloorView& view, const Shift& shift) {
  labels_.draw(view, shift);
  Box room = view.canvas.bounds().inset(hudMargin);
  drawTickets(view, room.cutLeft(252, 50).inset(0, 130), shift);
  room.cutRight(252, 50);
  drawTimeline(view, room, shift);
}

SandboxHud::Wish SandboxHud::draw(FloorView& view, const Shift& shift, const State& state) {

  const Box map = Minimap::box(view.kit);
  minimap_.draw(view, shift, map);
  drawViewButtons(view, {map.x, map.bottom() + 16, map.width, buttonHeight});

  Wish wish;
  const auto button = [&](Box box, Symbol symbol, Control control, bool on = false) {
    if (toolButton(view.kit, box, symbol, control, on)) wish.control = control;
  };
  Box column{hudMargin, hudMargin, columnWidth, 0};
  drawCounts(view, column.cutTop(76, 16), shift.factory());
  Box row = column.cutTop(buttonHeight, 14);
  button(row.cutLeft(buttonHeight + 0.5F, 11), Symbol::Pause, Control::Halt, state.halted);
  wish.speed = drawSpeeds(view.kit, row, state.halted ? 0 : shift.speed());
  row = column.cutTop(buttonHeight, 16);
  button(row.column(0, 6, 11), Symbol::Menu, Control::Pause);
  button(row.column(1, 6, 11), Symbol::Chart, Control::Production);
  button(row.column(2, 6, 11), Symbol::Book, Control::Recipes);
  button(row.column(3, 6, 11), Symbol::Eye, Control::Stalls, state.showsStalls);
  button(row.column(4, 6, 11), Symbol::Grid, Control::Blueprints);
  button(row.column(5, 6, 11), Symbol::Gear, Control::FloorSettings);
  if (!state.saveFailure.empty()) drawSaveFailure(view.kit, column.cutTop(32, 14), state.saveFailure);
  if (state.showsStalls) drawStallKey(view.kit, column.cutTop(30));
  return wish;
}

} // namespace rush
