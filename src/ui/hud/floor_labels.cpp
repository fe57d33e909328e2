#include "ui/hud/floor_labels.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/floor/speech.h"
#include "ui/hud/omen_signs.h"
#include "ui/hud/ticket_cards.h"

namespace rush {
namespace {

constexpr std::size_t mostLabels = 60;

Box tagBox(Kit& kit, Vec middle, std::string_view text) {
  return Box::around(middle, kit.canvas.textWidth(text, Type::Caption) + 14, 19);
}

void drawTag(Kit& kit, Vec middle, std::string_view text, Paint paint) {
  const Box box = tagBox(kit, middle, text);
  kit.canvas.fill(box.inset(-2), paint::ink, 11);
  kit.canvas.fill(box, paint, 9);
  kit.canvas.text(box, text, {Type::Caption, paint::ink, Align::Centre});
}

/// Someone with empty hands is looking for a rack, and is told the names where there is room for them.
void drawRackTags(FloorView& view, const Shift& shift) {
  const Camera& camera = view.camera;
  const bool looking = std::ranges::any_of(
      shift.players(), [](const Player& player) { return !player.isRobot() && player.slot.bare(); });
  const auto coversAnother = [&](const Rack& rack, Box tag) {
    bool covers = false;
    TileRect::around(rack.at, 3).forEach([&](TilePos at) {
      const Box body = Box::around(view.spotOf(at, 0.35F), 0.8F * view.tileSize(), 1.1F * view.tileSize());
      covers |= at != rack.at && shift.stock().rackAt(at) != nullptr && body.overlaps(tag);
    });
    return covers;
  };
  std::vector<Box> taken;
  for (const Rack& rack : shift.stock().racks()) {
    if (rack.count == 0 || !camera.visibleTiles().contains(rack.at) || taken.size() >= mostLabels) continue;
    const Vec spot = view.spotOf(rack.at) + Vec{0, 0.3F * view.tileSize()};
    const std::string count = fmt::format("×{}", rack.count);
    const std::string named = trData(shift.level().catalog->machine(rack.machine).name) + ' ' + count;
    const Box wanted = tagBox(view.kit, spot, named);
    const bool crowded =
        std::any_of(taken.begin(), taken.end(), [&](Box other) { return other.overlaps(wanted); });
    const std::string& text = looking && !crowded && !coversAnother(rack, wanted) ? named : count;
    drawTag(view.kit, spot, text, paint::cream);
    taken.push_back(tagBox(view.kit, spot, text));
  }
}

} // namespace

void FloorLabels::survey(const Shift& shift, TileRect area) {
  const Factory& factory = shift.factory();
  std::vector<Bubble> found;
  counters_.clear();
  itemTags_.clear();
  surveyDoors(shift, area, found);
  surveyDeposits(shift, area);
  for (const Placement& machine : factory.machinesIn(area)) {
    if (machine.item != noItem && machine.kind != MachineKind::Silo && itemTags_.size() < mostLabels)
      itemTags_.emplace_back(machine.at, machine.item);
    if (machine.kind != MachineKind::Storage || counters_.size() >= mostLabels) continue;
    counters_.push_back({machine.at, 0, machine.tuning.limit});
    for (const ItemCount& stored : factory.storedAt(machine.at)) counters_.back().count += stored.count;
  }
  for (Bubble& bubble : found) {
    const auto old = std::find_if(bubbles_.begin(), bubbles_.end(),
                                  [&](const Bubble& each) { return each.at == bubble.at; });
    // What is there on the first look does not pop in.
    bubble.age = old != bubbles_.end() ? old->age : surveyAge_ ? 0 : 1;
  }
  bubbles_ = std::move(found);
}

void FloorLabels::surveyDeposits(const Shift& shift, TileRect area) {
  const bool prospecting = std::ranges::any_of(shift.players(), [](const Player& player) {
    return !player.slot.empty() && player.slot.kind == MachineKind::Miner;
  });
  if (!prospecting && shift.phase() != Phase::Plan) return;
  const Factory& factory = shift.factory();
  area.forEach([&](TilePos at) {
    const ItemId item = factory.depositAt(at);
    if (item == noItem || factory.machineAt(at) || itemTags_.size() >= mostLabels) return;
    // One for each patch, at its north-west corner.
    if (factory.depositAt(step(at, Facing::North)) != item &&
        factory.depositAt(step(at, Facing::West)) != item)
      itemTags_.emplace_back(at, item);
  });
}

void FloorLabels::surveyDoors(const Shift& shift, TileRect area, std::vector<Bubble>& found) const {
  const Factory& factory = shift.factory();
  if (shift.rules().unlimitedStock || shift.over()) return;
  for (const IntakePlan& first : shift.level().floor.intakes)
    if (const IntakePlan& intake = *factory.intakeAt(first.at);
        area.contains(intake.at) && !factory.machineAt(intake.at) && found.size() < mostLabels)
      found.push_back({.at = intake.at,
                       .paint = paint::blue.mixed(paint::cream, 0.65F),
                       .item = intake.items[static_cast<std::size_t>(seconds_) % intake.items.size()]});

  if (factory.orders().empty()) return;
  const OrderProgress& progress = factory.orderProgress();
  const std::vector<ItemCount>& lines = factory.orders()[progress.index].lines;
  for (const OuttakePlan& outtake : shift.level().floor.outtakes)
    for (std::size_t index = 0;
         index < lines.size() && area.contains(outtake.at) && found.size() < mostLabels; ++index) {
      const bool accepted = outtake.accepts.empty() ||
                            std::count(outtake.accepts.begin(), outtake.accepts.end(), lines[index].item) > 0;
      if (!accepted || factory.isClosed(outtake.at) || progress.delivered[index] > 0) continue;
      found.push_back(
          {.at = outtake.at, .paint = paint::green.mixed(paint::cream, 0.6F), .item = lines[index].item});
      break;
    }
}

void FloorLabels::hear(const Shift& shift) {
  for (const Event& event : events_.read(shift.events())) {
    if (shift.factory().ticks() - event.tick > ticksPerSecond) continue;
    switch (event.kind) {
    case Event::Kind::Delivered: pops_.push_back({event.at, "+1", paint::green, event.item}); break;
    case Event::Kind::Rejected:
      pops_.push_back(shift.rules().earnings ? Pop{event.at, tr("No ticket"), paint::sand, event.item}
                                             : Pop{event.at, tr("Not ordered"), paint::red, event.item});
      break;
    case Event::Kind::TicketPaid:
      pops_.push_back({event.at, rewardText(event), paint::yellow, event.item});
      break;
    case Event::Kind::TicketMissed:
      pops_.push_back({event.at, tr("Too late!"), paint::red, event.item});
      break;
    case Event::Kind::Stocked:
      pops_.push_back({event.at, fmt::format("+{}", event.amount), paint::yellow});
      break;
    case Event::Kind::WorkerRelieved:
      pops_.push_back({event.machine.at, tr("Home safe!"), paint::yellow});
      break;
    case Event::Kind::Refused:
      std::erase_if(pops_, [](const Pop& pop) { return pop.spoken; });
      pops_.push_back({event.at, capitalised(event.text), paint::alarm, noItem, true});
      break;
    default: break;
    }
  }
  if (pops_.size() > mostLabels) pops_.erase(pops_.begin(), pops_.end() - mostLabels);
}

void FloorLabels::draw(FloorView& view, const Shift& shift) {
  drawOmensOnFloor(view, shift);
  drawTicketDoors(view, shift);
  drawOnTiles(view, shift);
  if (!shift.over()) recipe_.draw(view, shift.level());
  voices_.draw(view, shift);
}

void FloorLabels::drawOnTiles(FloorView& view, const Shift& shift) {
  const Camera& camera = view.camera;
  const Catalog& catalog = *shift.level().catalog;
  hear(shift);
  seconds_ += view.kit.seconds();
  for (Pop& pop : pops_) pop.age += view.kit.seconds();
  std::erase_if(pops_, [](const Pop& pop) { return pop.age > (pop.spoken ? 1.8F : 1.1F); });
  constexpr float smallestTile = 22;
  if (camera.showsMap() || camera.pixelsPerTile() < smallestTile * view.canvas.scale()) return;

  if (!surveyAge_ || (*surveyAge_ += view.kit.seconds()) > 0.12F) {
    survey(shift, camera.visibleTiles());
    surveyAge_ = 0;
  }
  if (!shift.over()) drawRackTags(view, shift);
  for (const auto& [at, item] : itemTags_) {
    const Vec spot = view.spotOf(at) + Vec{0, 4};
    view.canvas.disc(spot, 13, paint::ink);
    view.canvas.disc(spot, 11, paint::cream);
    view.canvas.picture(Box::around(spot, 24, 24), view.icon(catalog.item(item)));
  }
  for (const Counter& counter : counters_)
    if (!pins_.marks(counter.at))
      drawTag(view.kit, view.spotOf(counter.at, 1.1F),
              counter.limit > 0 ? fmt::format("{}/{}", counter.count, counter.limit)
                                : std::to_string(counter.count),
              paint::green.mixed(paint::cream, 0.4F));
  const Hint* hint = shift.hint();
  for (Bubble& bubble : bubbles_) {
    bubble.age += view.kit.seconds();
    if ((!hint || hint->at != bubble.at) && !pins_.marks(bubble.at)) drawBubble(view, bubble, shift);
  }
  pins_.draw(view, shift);
  for (const Pop& pop : pops_) drawPop(view, pop, catalog);
}

void FloorLabels::drawBubble(FloorView& view, const Bubble& bubble, const Shift& shift) const {
  const Catalog& catalog = *shift.level().catalog;
  const Vec tip = view.spotOf(bubble.at, 0.9F) + Vec{0, 2 * view.kit.sway(0.7F)};
  const Box box = Box::around(tip - Vec{0, 27}, 36, 36);
  const bool hides = std::ranges::any_of(shift.players(), [&](const Player& player) {
    return box.overlaps(characterBox(view, shift.poseOf(player.id)));
  });
  const Canvas::Effect popIn(view.canvas, tip, view.kit.entrance(bubble.age), hides ? 0.25F : 1);
  view.canvas.bubble(box, tip, bubble.paint);
  view.canvas.picture(box, view.icon(catalog.item(bubble.item)));
}

void FloorLabels::drawPop(FloorView& view, const Pop& pop, const Catalog& catalog) const {
  const Vec spot = view.spotOf(pop.at, 1.1F);
  if (pop.spoken) {
    const Canvas::Effect popIn(view.canvas, spot, view.kit.entrance(pop.age));
    return drawSpeech(view.kit, spot, pop.text, pop.paint, Type::Caption);
  }
  const float rise = view.kit.manner().reducedMotion ? 0 : 52 * pop.age;
  const float iconWidth = pop.item == noItem ? 0 : 34;
  Box box = Box::around(spot - Vec{0, rise}, iconWidth + view.canvas.textWidth(pop.text, Type::Label), 34);
  const Canvas::Effect fade(view.canvas, box.middle(), view.kit.entrance(pop.age), (1.1F - pop.age) * 4);
  if (pop.item != noItem) view.canvas.picture(box.cutLeft(iconWidth), view.icon(catalog.item(pop.item)));
  view.canvas.text(box, pop.text, {.type = Type::Label, .paint = pop.paint, .outlined = true});
}

} // namespace rush
