#include "ui/kit/kit.h"

#include "ui/kit/prose.h"

#include <limits>
#include <numbers>

namespace rush {
namespace {

float gapBetween(float firstFrom, float firstTo, float secondFrom, float secondTo) {
  return std::max({0.F, secondFrom - firstTo, firstFrom - secondTo});
}

/// Low for a box that lies close by and straight that way.
float effortToReach(Box from, Box to, Vec way) {
  const Vec offset = to.middle() - from.middle();
  const bool upright = way.x == 0;
  const float along = offset.x * way.x + offset.y * way.y;
  const float aside = upright ? gapBetween(from.x, from.right(), to.x, to.right())
                              : gapBetween(from.y, from.bottom(), to.y, to.bottom());
  const float clear = upright ? std::min(from.height, to.height) : std::min(from.width, to.width);
  // Left and right stay in their row, if that has anything more.
  const float detour = upright ? aside * 0.3F : aside * 4 + (aside > 0 ? 1e3F : 0);
  const float effort = along + std::abs(upright ? offset.x : offset.y) * 0.05F + detour;
  if (along >= clear / 2 && (upright || aside < along)) return effort;
  // With nothing further that way, up and down wrap round to the far end.
  return upright && along <= -clear / 2 ? 1e5F + effort : std::numeric_limits<float>::infinity();
}

} // namespace

void Kit::beginFrame(const Manner& manner) {
  manner_ = manner;
  time_ += manner.seconds;
  cue_ = Cue::None;
}

void Kit::beginScreen(WidgetMemory& memory, const Input& input) {
  memory_ = &memory;
  input_ = input;
  if (memory.editing >= 0) input_.controls = {};
  pointerCovered_ = std::any_of(memory.covered.begin(), memory.covered.end(),
                                [&](Box box) { return box.contains(input.pointer); });
  memory.covered.clear();
  nextId_ = 0;
  editorSeen_ = false;
  targets_.clear();
}

void Kit::endScreen() {
  if (!input_[Button::Left].held) memory_->grabbed = -1;
  if (!editorSeen_) memory_->editing = -1;
  moveFocus();
  drawTip();
  memory_ = nullptr;
}

void Kit::moveFocus() {
  memory_->focusMoved = false;
  if (targets_.empty()) return;
  const auto find = [&](auto test) { return std::find_if(targets_.begin(), targets_.end(), test); };
  auto from = find([&](const Target& target) { return target.id == memory_->focus; });
  if (from == targets_.end()) {
    from = find([](const Target& target) { return target.rules.preferred; });
    memory_->focus = from == targets_.end() ? targets_.front().id : from->id;
    memory_->focusMoved = true;
    return;
  }
  const auto axis = [&](Control less, Control more) {
    return static_cast<float>(input_[more].repeated) - static_cast<float>(input_[less].repeated);
  };
  Vec way{0, axis(Control::MenuUp, Control::MenuDown)};
  if (way.y == 0 && !from->rules.sideways) way.x = axis(Control::MenuLeft, Control::MenuRight);
  if (way == Vec{}) return;
  float least = std::numeric_limits<float>::infinity();
  for (const Target& target : targets_) {
    const float effort = effortToReach(from->box, target.box, way);
    if (effort >= least) continue;
    least = effort;
    memory_->focus = target.id;
    memory_->focusMoved = true;
    cue_ = Cue::Moved;
  }
}

Touch Kit::touch(Box box, const TouchRules& rules) {
  const int id = nextId_++;
  memory_->glows.resize(std::max<std::size_t>(memory_->glows.size(), nextId_));
  if (!scroll_) memory_->covered.push_back(box);
  Touch touch;
  touch.hovered = box.contains(input_.pointer) && (!scroll_ || scroll_->view.contains(input_.pointer)) &&
                  (memory_->grabbed < 0 || memory_->grabbed == id);
  if (rules.enabled) {
    const Input::Switch& left = input_[Button::Left];
    if (touch.hovered && left.pressed) memory_->grabbed = id;
    if (rules.focusable) targets_.push_back({id, box, rules});
    if (rules.focusable && touch.hovered && memory_->focus != id &&
        (left.pressed || input_.pointerMotion != Vec{})) {
      memory_->focus = id;
      cue_ = Cue::Moved;
    }
    touch.focused = rules.focusable && memory_->focus == id;
    touch.lit = manner_.device == Device::Pointer ? touch.hovered : touch.focused;
    touch.down = memory_->grabbed == id && left.held;
    touch.clicked = (memory_->grabbed == id && touch.hovered && left.released) ||
                    (touch.focused && pressed(Control::Accept));
    if (touch.clicked) cue_ = Cue::Pressed;
  }
  float& glow = memory_->glows[id];
  glow +=
      ((touch.lit ? 1.F : 0.F) - glow) * (manner_.reducedMotion ? 1 : std::min(1.F, manner_.seconds * 22));
  touch.glow = glow;
  return touch;
}

void Kit::panel(Box box, Paint paint, float radius) {
  memory_->covered.push_back(box);
  canvas.card(box, paint, radius);
}

void Kit::tip(Box beside, std::string text) { tip_ = {beside, std::move(text)}; }

void Kit::drawTip() {
  if (!tip_) return;
  const auto& [beside, text] = *tip_;
  const Vec size = measureProse(*this, text, 320, Type::Caption) + Vec{21, 12};
  const bool above = beside.y > size.y + 24;
  const Box box =
      Box::around({beside.middle().x, above ? beside.y - 14 - size.y / 2 : beside.bottom() + 16 + size.y / 2},
                  size.x, size.y)
          .keptInside(canvas.bounds().inset(8));
  canvas.fill(box, paint::ink, 9);
  drawProse(*this, box.inset(10, 6), text, {Type::Caption, paint::cream});
  tip_.reset();
}

Box Kit::beginScroll(Box view, float contentHeight, float& offset) {
  const float range = contentHeight > view.height + 0.5F ? contentHeight - view.height : 0;
  if (view.contains(input_.pointer)) offset -= input_.wheel * 60;
  const Box track = range > 0 ? view.cutRight(10, 14) : Box{};
  const float thumb = std::max(30.F, track.height * view.height / std::max(contentHeight, 1.F));
  if (touch(track.inset(range > 0 ? -6 : 0, 0), {.focusable = false}).down)
    offset = range * (input_.pointer.y - track.y - thumb / 2) / (track.height - thumb);
  offset = std::clamp(offset, 0.F, range);
  if (range > 0) {
    canvas.fill(track, paint::sand, 5);
    canvas.fill({track.x, track.y + (track.height - thumb) * offset / range, track.width, thumb},
                paint::slate, 5);
  }
  // The margin leaves room for the borders of what lies at the edges.
  canvas.pushClip(view.inset(-10, -8));
  scroll_ = {view, range, &offset, targets_.size()};
  return {view.x, view.y - offset, view.width, contentHeight};
}

void Kit::endScroll() {
  canvas.popClip();
  float& offset = *scroll_->offset;
  const Box view = scroll_->view;
  if (scroll_->firstTarget == targets_.size())
    offset += 500 * manner_.seconds * (input_[Control::MenuDown].strength - input_[Control::MenuUp].strength);
  for (std::size_t index = scroll_->firstTarget; index < targets_.size(); ++index) {
    const Box box = targets_[index].box.inset(0, -12);
    if (memory_->focusMoved && targets_[index].id == memory_->focus) offset += box.y - box.keptInside(view).y;
  }
  offset = std::clamp(offset, 0.F, scroll_->range);
  scroll_.reset();
}

void Kit::notify(std::string text) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() >= 3) notices_.erase(notices_.begin());
  notices_.push_back({std::move(text)});
}

void Kit::endFrame() {
  float y = 22;
  for (Notice& notice : notices_) {
    if (notice.age == 0) cue_ = Cue::Noticed;
    notice.age += seconds();
    const Vec size = measureProse(*this, notice.text, 440) + Vec{37, 20};
    const Box box{(canvas.bounds().width - size.x) / 2, y, size.x, size.y};
    const Canvas::Effect popIn(canvas, box.middle(), entrance(notice.age));
    canvas.card(box, paint::yellow.mixed(paint::cream, 0.6F), 14);
    drawProse(*this, box.inset(18, 10), notice.text, {.align = Align::Centre});
    y += size.y + 16;
    wake();
  }
  // Longer texts stay longer.
  std::erase_if(notices_, [](const Notice& notice) { return notice.age > 3 + notice.text.size() / 25.F; });
}
std::chrono::nanoseconds Kit::frameTime() const {
  return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<float>(seconds()));
}

float Kit::entrance(float age) const {
  constexpr float duration = 0.22F;
  if (manner_.reducedMotion || age >= duration) return 1;
  const float left = std::max(age, 0.F) / duration - 1;
  return 1 + 2.7F * left * left * left + 1.7F * left * left;
}

float Kit::sway(float perSecond, float turnsAhead) const {
  return manner_.reducedMotion
             ? 0
             : static_cast<float>(std::sin((time_ * perSecond + turnsAhead) * 2 * std::numbers::pi));
}

} // namespace rush
