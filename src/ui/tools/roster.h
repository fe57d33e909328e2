#pragma once

#include "game/shift.h"
#include "ui/input/seating.h"

#include <map>

namespace rush {

/// Which person at the screen plays which character of a shift.
class Roster {
public:
  /// A shift that has not begun also gets the robot mates of the last one.
  Roster(Seating& seating, std::shared_ptr<Shift> shift);

  const Seating& seating() const { return *seating_; }
  const std::shared_ptr<Shift>& shift() const { return shift_; }
  /// Null for a robot, and for a character of a saved crew that nobody has taken yet.
  const Seat* seatOf(PlayerId player) const;

  /// Gives each seat that has none a character. Seats may also change in another game, opened over this one.
  void placeEverybody();
  bool canJoin(Source source) const;
  /// They get a character that nobody plays, or else a new one, or else a robot's.
  bool join(Source source);
  bool canAddRobot() const { return shift_->query(Action::joinRobot()).allowed; }
  void addRobot();
  /// Anybody but the last person, and the robots that the level needs.
  bool canDismiss(PlayerId player) const;
  void dismiss(PlayerId player);

private:
  std::optional<PlayerId> findPlace() const;
  void place(const Seat& seat);
  void countRobots();

  Seating* seating_;
  std::shared_ptr<Shift> shift_;
  std::map<PlayerId, int> seatNumbers_;
};

} // namespace rush
