#include "ui/editor/scrubber.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "ui/editor/tools.h"
#include "ui/hud/omen_signs.h"

namespace rush {
namespace {

constexpr std::int64_t machineTicksToAFrame = 2'000'000;

/// A sandbox goes on a little past its last event.
Tick lengthShownOf(const Level& level) {
  if (level.rushHour) return level.rushHour->length;
  std::int64_t length = level.orders.empty() ? 2 * 60 * ticksPerSecond : 0;
  for (const Order& order : level.orders) length += order.time;
  for (const When& when : level.script.events)
    length = std::max<std::int64_t>(length, when.delay + 10 * ticksPerSecond);
  return static_cast<Tick>(std::min<std::int64_t>(length, longestTime));
}

} // namespace

std::shared_ptr<const Shift> Scrubber::preview(const std::shared_ptr<const Level>& level) {
  if (time_ == 0 || !level) return preview_ = nullptr;
  if (!preview_ || preview_->sharedLevel() != level || preview_->elapsed() > time_) {
    preview_ = std::make_shared<Shift>(level);
    preview_->perform(Action::pause());
  }
  const auto load = std::ssize(level->machines) + std::ssize(level->script.events) + 100;
  const auto ticks =
      static_cast<Tick>(std::min<std::int64_t>(time_ - preview_->elapsed(), machineTicksToAFrame / load + 1));
  if (ticks > 0) preview_->simulate(ticks, true);
  return preview_;
}

void Scrubber::draw(FloorView& view, Box box, const Shift& start) {
  Kit& kit = view.kit;
  const Tick length = lengthShownOf(start.level());
  kit.panel(box);
  kit.name(box, tr("Timeline"));
  const Touch touch = kit.touch(box, byPointer);
  box = box.inset(14, 6);
  const Box heading = box.cutTop(20, 6);
  const Box track = box.cutTop(24, 4).inset(12, 0);
  if (touch.down || touch.clicked) {
    const float share = std::clamp((kit.input().pointer.x - track.x) / track.width, 0.F, 1.F);
    time_ =
        static_cast<Tick>(std::lround(share * static_cast<float>(length) / ticksPerSecond)) * ticksPerSecond;
  }
  time_ = std::min(time_, length);
  if (touch.down || (preview_ && preview_->elapsed() != time_)) kit.wake();
  view.canvas.text(heading,
                   time_ == 0 ? tr("Drag along here to see the floor at any moment") : clockText(time_),
                   {Type::Caption});
  view.canvas.text(heading, clockText(length), {Type::Caption, paint::slate, Align::Right});
  const Box rail = box.cutTop(10).inset(12, 0);
  const float share = static_cast<float>(time_) / static_cast<float>(length);
  view.canvas.bar(rail, share, paint::teal);
  drawOmenTrack(view, track, omensOf(start, length, 200), 0, length, start.factory());
  const Vec knob{rail.x + rail.width * share, rail.middle().y};
  view.canvas.disc(knob, 9, paint::ink);
  view.canvas.disc(knob, 6.5F, touch.lit ? paint::yellow : paint::white);
}

} // namespace rush
