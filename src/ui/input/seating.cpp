#include "ui/input/seating.h"

#include <algorithm>

namespace rush {

const Seat* Seating::seatOf(Source source) const {
  const auto own = std::ranges::find(seats_, source, &Seat::source);
  if (own != seats_.end()) return &*own;
  return isPad(source) ? nullptr : &seats_.front();
}

bool Seating::canSeat(Source source) const {
  const Seat& first = seats_.front();
  if (source == noSource || (seatOf(source) != nullptr && seatOf(source) != &first)) return false;
  return std::ranges::any_of(std::array{first.source, leftKeysSource, pointerSource}, [&](Source kept) {
    return kept != noSource && kept != source && seatOf(kept) == &first;
  });
}

void Seating::seat(Source source) {
  if (seats_.front().source == source) seats_.front().source = noSource;
  seats_.push_back({++lastNumber_, source});
  // What they hold down as they join is not a press.
  for (Input::Switch& control : seats_.back().input.controls) control.held = true;
}

void Seating::unseat(int number) {
  if (seats_.size() > 1) std::erase_if(seats_, [&](const Seat& seat) { return seat.number == number; });
  if (!isPad(seats_.front().source)) seats_.front().source = noSource;
}

void Seating::plugIn(Source pad) {
  const auto waiting = std::ranges::find(seats_, true, &Seat::unplugged);
  if (waiting == seats_.end() || seatOf(pad) != nullptr) return;
  waiting->source = pad;
  waiting->unplugged = false;
}

bool Seating::unplug(Source pad) {
  const auto own = std::ranges::find(seats_, pad, &Seat::source);
  if (own == seats_.end()) return false;
  own->source = noSource;
  own->unplugged = true;
  return true;
}

void Seating::padPressed(Source pad, bool joinButton, bool useButton) {
  plugIn(pad);
  if (seatOf(pad) != nullptr) return;
  Seat& first = seats_.front();
  if (seats_.size() == 1 && first.source == noSource && !(joinButton && firstOnKeys_))
    first.source = pad;
  else if (joinButton || useButton)
    knocking = pad;
}

void Seating::keyPressed(bool walks) {
  firstOnKeys_ = true;
  if (seats_.size() > 1) return;
  if (walks) seats_.front().source = noSource;
  seats_.front().unplugged = false;
}

} // namespace rush
