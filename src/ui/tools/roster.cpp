#include "ui/tools/roster.h"

#include <algorithm>

namespace rush {

Roster::Roster(Seating& seating, std::shared_ptr<Shift> shift)
    : seating_(&seating), shift_(std::move(shift)) {
  placeEverybody();
  const int wanted = shift_->factory().ticks() == 0 ? seating.robots : 0;
  for (countRobots(); seating.robots < wanted && canAddRobot();) addRobot();
}

const Seat* Roster::seatOf(PlayerId player) const {
  const auto number = seatNumbers_.find(player);
  for (const Seat& seat : seating().seats())
    if (number != seatNumbers_.end() && seat.number == number->second) return &seat;
  return nullptr;
}

std::optional<PlayerId> Roster::findPlace() const {
  std::optional<PlayerId> robot;
  for (const Player& player : shift_->players()) {
    if (player.isRobot())
      robot = player.id;
    else if (seatOf(player.id) == nullptr)
      return player.id;
  }
  return shift_->nextToJoin() && !shift_->over() ? shift_->nextToJoin() : robot;
}

void Roster::place(const Seat& seat) {
  const std::optional<PlayerId> id = findPlace();
  if (!id) return;
  if (id == shift_->nextToJoin() && (!shift_->hasPlayer(*id) || shift_->player(*id).isRobot()))
    shift_->perform(Action::join());
  else if (shift_->player(*id).isRobot())
    shift_->perform(Action::setRobot(false).by(*id));
  if (shift_->hasPlayer(*id)) seatNumbers_[*id] = seat.number;
}

void Roster::placeEverybody() {
  for (const Seat& seat : seating().seats())
    if (std::ranges::none_of(shift_->players(),
                             [&](const Player& player) { return seatOf(player.id) == &seat; }))
      place(seat);
}

void Roster::countRobots() {
  seating_->robots = static_cast<int>(std::ranges::count(shift_->players(), Role::Robot, &Player::role));
}

bool Roster::canJoin(Source source) const {
  return !shift_->over() && seating().canSeat(source) && findPlace();
}

bool Roster::join(Source source) {
  if (!canJoin(source)) return false;
  seating_->seat(source);
  placeEverybody();
  countRobots();
  return true;
}

void Roster::addRobot() {
  shift_->perform(Action::joinRobot());
  countRobots();
}

bool Roster::canDismiss(PlayerId player) const {
  if (seatOf(player) != nullptr) return seating().seats().size() > 1;
  return shift_->player(player).role != Role::StandIn && shift_->query(Action::leave().by(player)).allowed;
}

void Roster::dismiss(PlayerId player) {
  if (!canDismiss(player)) return;
  if (const Seat* seat = seatOf(player)) seating_->unseat(seat->number);
  seatNumbers_.erase(player);
  shift_->perform(Action::leave().by(player));
  countRobots();
}

} // namespace rush
