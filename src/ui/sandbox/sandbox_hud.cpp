#include "ui/sandbox/sandbox_hud.h"

#include "base/translate.h"
#include "ui/shift/camera_controls.h"
#include "ui/shift/prompts.h"

#include <numeric>

namespace rush {
namespace {

constexpr float columnWidth = 262;
constexpr float buttonHeight = 34;

void drawCounts(Ui& ui, Box box, const Factory& factory) {
  ui.kit.panel(box);
  box = box.inset(12, 8);
  const Ledger& ledger = factory.ledger();
  const Box totals = box.cutRight(92, 6);
  ui.canvas.text(box.cutTop(20), tr("ITEMS IN TRANSIT"), {Type::Caption, paint::slate});
  ui.canvas.picture(box.cutLeft(box.height, 6), ui.icon(MachineKind::Belt));
  ui.canvas.text(box, std::to_string(factory.itemsInTransit()), {Type::Heading});

  const auto total = [&](Box row, Picture picture, std::int64_t count, const char* tip) {
    if (row.contains(ui.kit.input().pointer)) ui.kit.tip(row, tip);
    ui.canvas.fill(row, paint::sand.mixed(paint::cream, 0.3F), 8);
    ui.canvas.picture(row.cutLeft(row.height, 2), picture);
    ui.canvas.text(row.inset(3, 0).moved(-3, 0), std::to_string(count),
                   {Type::Caption, paint::ink, Align::Right});
  };
  total(Box{totals}.cutTop(28), ui.icon(MachineKind::Storage), ledger.stored, tr("In storage"));
  total(Box{totals}.cutBottom(28), {ui.renderer.hallIcon("truck")},
        std::reduce(ledger.delivered.begin(), ledger.delivered.end()), tr("Delivered or launched"));
}

std::optional<int> drawSpeeds(Ui& ui, Box row, int now) {
  std::optional<int> chosen;
  for (std::size_t index = 0; index < SandboxHud::speeds.size(); ++index) {
    const int speed = SandboxHud::speeds[index];
    const Box cell = row.column(static_cast<int>(index), SandboxHud::speeds.size(), 11);
    const Touch touch = ui.kit.touch(cell, {.focusable = false});
    ui.canvas.text(ui.kit.raised(cell, touch, speed == now ? paint::orange : paint::cream),
                   fmt::format("{}×", speed), {Type::Body, paint::ink, Align::Centre});
    if (touch.lit) ui.kit.tip(cell, tr("Speed {fast-forward}"));
    if (touch.clicked) chosen = speed;
  }
  return chosen;
}

void drawViewButtons(Ui& ui, Box row) {
  Camera& camera = ui.renderer.camera();
  const bool away = !camera.following() || camera.pixelsPerTile() < 30 * ui.canvas.scale();
  if (ui.kit.button(Box{row}.cutLeft(row.height), {},
                    {.paint = paint::cream,
                     .symbol = away ? Symbol::Target : Symbol::Expand,
                     .rules = {.focusable = false},
                     .tip = away ? tr("Back to your character") : tr("Show the whole floor")}))
    away ? camera.reset() : camera.frameWhole();
  drawCameraButtons(ui, row);
}

void drawStallKey(Ui& ui, Box box) {
  ui.canvas.card(box, paint::cream, 12);
  Box starved = box.inset(12, 0).column(0, 2, 4);
  Box blocked = box.inset(12, 0).column(1, 2, 4);
  drawSymbol(ui.canvas, Symbol::Circle, starved.cutLeft(20, 7), paint::yellow.mixed(paint::orange, 0.3F));
  ui.canvas.text(starved, tr("Starved"), {Type::Caption});
  drawSymbol(ui.canvas, Symbol::Square, blocked.cutLeft(20, 7), paint::red);
  ui.canvas.text(blocked, tr("Blocked"), {Type::Caption});
}

void drawSaveFailure(Ui& ui, Box box, const std::string& failure) {
  ui.kit.panel(box, paint::red, 12);
  if (box.contains(ui.kit.input().pointer)) ui.kit.tip(box, failure);
  box = box.inset(12, 6);
  drawSymbol(ui.canvas, Symbol::Warning, box.cutLeft(18, 6));
  ui.canvas.text(box, tr("Not being saved"));
}

} // namespace

SandboxHud::Wish SandboxHud::draw(Ui& ui, const Shift& shift, const State& state) {
  labels_.draw(ui, shift);
  minimap_.draw(ui, shift);
  const Box map = Minimap::box(ui);
  drawViewButtons(ui, {map.x, map.bottom() + 16, map.width, buttonHeight});

  Wish wish;
  const auto button = [&](Box box, Symbol symbol, Control control, bool on = false) {
    if (toolButton(ui, box, symbol, control, on)) wish.control = control;
  };
  Box column{hudMargin, hudMargin, columnWidth, 0};
  drawCounts(ui, column.cutTop(76, 16), shift.factory());
  Box row = column.cutTop(buttonHeight, 14);
  button(row.cutLeft(buttonHeight + 0.5F, 11), Symbol::Pause, Control::Halt, state.halted);
  wish.speed = drawSpeeds(ui, row, state.halted ? 0 : shift.speed());
  row = column.cutTop(buttonHeight, 16);
  button(row.column(0, 6, 11), Symbol::Menu, Control::Pause);
  button(row.column(1, 6, 11), Symbol::Chart, Control::Production);
  button(row.column(2, 6, 11), Symbol::Book, Control::Recipes);
  button(row.column(3, 6, 11), Symbol::Eye, Control::Stalls, state.showsStalls);
  button(row.column(4, 6, 11), Symbol::Grid, Control::Blueprints);
  button(row.column(5, 6, 11), Symbol::Gear, Control::FloorSettings);
  if (!state.saveFailure.empty()) drawSaveFailure(ui, column.cutTop(32, 14), state.saveFailure);
  if (state.showsStalls) drawStallKey(ui, column.cutTop(30));
  return wish;
}

} // namespace rush
