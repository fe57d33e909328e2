#include "game/walking/character.h"

#include "game/describe.h"
#include "game/walking/footing.h"
#include "game/walking/route.h"
#include "physics/body.h"

#include <numbers>
#include <utility>

namespace rush {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float turnEasing = 0.3F;

float headingOf(Point direction) {
  return std::atan2(static_cast<float>(direction.x), static_cast<float>(-direction.y));
}

std::int64_t dot(Point a, Point b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

/// In pieces short enough for the body's sweep, whatever speeds a catalog gives.
Point slid(Point from, Point move, const TileTest& solid, bool exact) {
  while (move != Point{}) {
    const Point piece = limited(move, unitsPerTile / 6);
    from = exact ? freeBody(from + piece, solid) : slideBody(from, piece, solid);
    move = move - piece;
  }
  return from;
}

} // namespace

Character::Character(TilePos start)
    : position_(middleOf(start)), previous_(position_), wantedHeading_(headingOf(toward(facing_, 1))),
      heading_(wantedHeading_), previousHeading_(heading_) {}

void Character::steer(Point direction) { steering_ = limited(direction, Action::fullSteer + 1); }

void Character::follow(std::vector<Point> corners, const Rates& rates) {
  const double ticks = routeLength(position_, corners) / rates.walkSpeed;
  patience_ = static_cast<Tick>(std::min<double>(4 * ticks + 2 * ticksPerSecond, longestTime));
  route_ = std::move(corners);
  std::reverse(route_.begin(), route_.end());
}

std::optional<TilePos> Character::destination() const {
  return hasRoute() ? std::optional(tileOf(route_.front())) : std::nullopt;
}

void Character::lookAt(TilePos target) {
  if (steering_ == Point{} && target != tile()) face(middleOf(target) - middleOf(tile()));
}

void Character::face(Point direction) {
  way_ = direction;
  wantedHeading_ = headingOf(direction);
  // One key walks a diagonal of the grid, between two facings. Staying with the present one, or else
  // turning least, keeps the target from flickering.
  const Facing before = facing_;
  const auto slack = static_cast<std::int64_t>(lengthOf(direction) / 16);
  for (const Facing other : {rightOf(before), leftOf(before), opposite(before)})
    if (dot(direction, toward(other, 1)) > dot(direction, toward(facing_, 1)) + slack) facing_ = other;
}

Point Character::strideAlongRoute(Point carry, int speed) {
  while (route_.size() > 1 && lengthOf(route_.back() - position_) <= speed) route_.pop_back();
  const Point ahead = route_.back() - position_;
  if (lengthOf(ahead - carry) <= speed || ahead == Point{}) {
    route_.pop_back();
    return limited(ahead - carry, speed);
  }
  // Aims upstream, like a ferry, so that its own steps and the belt's add up to a straight line.
  const double along = static_cast<double>(dot(carry, ahead)) / lengthOf(ahead);
  const double spare = 1.0 * speed * speed - static_cast<double>(dot(carry, carry)) + along * along;
  const double progress = along + std::sqrt(std::max(spare, 0.0));
  return limited(scaled(ahead, std::min(progress / lengthOf(ahead), 1.0)) - carry, speed);
}

Point Character::tick(const Factory& factory, bool keepToGrid, std::optional<Point> known, bool exact) {
  const bool bursting = dashAge_ < dashBurst;
  const int halves = bursting ? 5 : dashAge_ < dashStumble ? 1 : 2;
  const int speed = std::max(factory.catalog().rates().walkSpeed * halves / 2, 1);
  dashAge_ = std::min(dashAge_ + 1, dashCycle);
  const Point carry = beltMoveAt(factory, tile()) + std::exchange(push_, {});
  Point wanted = scaled(steering_, static_cast<double>(speed) / Action::fullSteer);
  if (bursting) {
    const Point way = steering_ == Point{} ? way_ : steering_;
    wanted = scaled(way, speed / lengthOf(way));
  }
  if (hasRoute()) {
    wanted = strideAlongRoute(carry, speed);
    patience_ = std::max(patience_ - 1, 0);
    if (bursting && !hasRoute()) cutDashShort();
  }
  if (wanted != Point{}) face(wanted);
  if (keepToGrid && wanted != Point{} && steering_ != Point{}) {
    wanted = toward(facing_, static_cast<int>(lengthOf(wanted)));
    face(wanted);
  }

  previous_ = position_;
  const Point unhindered = position_ + wanted + carry;
  // A replay that has gone astray must still keep to the floor.
  const bool usable = known && factory.bounds().contains(tileOf(unhindered + *known));
  position_ = usable ? unhindered + *known : slid(position_, wanted + carry, solidTiles(factory), exact);
  stride_ = limited(position_ - previous_ - carry, static_cast<int>(std::ceil(lengthOf(wanted))));
  walked_ += std::lround(lengthOf(stride_));

  previousNudge_ = nudge_;
  nudge_ = {nudge_.x * 2 / 3, nudge_.y * 2 / 3};
  previousHeading_ = std::remainder(heading_, fullTurn);
  heading_ = previousHeading_ + turnEasing * std::remainder(wantedHeading_ - heading_, fullTurn);
  return position_ - unhindered;
}

void Character::hopTo(TilePos at) {
  const Point hop = middleOf(at) - position_;
  position_ = position_ + hop;
  previous_ = previous_ + hop;
  nudge_ = nudge_ - hop;
  previousNudge_ = previousNudge_ - hop;
  dropRoute();
}

void Character::makeRoom(const Factory& factory) {
  const TileTest solid = solidTiles(factory);
  const Point before = position_;
  if (solid(tile())) {
    const TilePos onFloor{std::min(tile().x, factory.width() - 1), std::min(tile().y, factory.height() - 1)};
    position_ = middleOf(nearestFreeTile(factory, tile()).value_or(onFloor));
  }
  position_ = freeBody(position_, solid);
  if (!routeIsClear(position_, std::vector(route_.rbegin(), route_.rend()), solid)) dropRoute();
  const Point push = position_ - before;
  previous_ = previous_ + push;
  if (lengthOf(push) > unitsPerTile / 2.0) return;
  nudge_ = nudge_ - push;
  previousNudge_ = previousNudge_ - push;
}

CharacterPose Character::pose(const Factory& factory, float tickFraction) const {
  const Point from = previous_ + previousNudge_;
  const Point to = position_ + nudge_;
  return {.x = std::lerp(inTiles(from.x), inTiles(to.x), tickFraction),
          .y = std::lerp(inTiles(from.y), inTiles(to.y), tickFraction),
          .heading = std::lerp(previousHeading_, heading_, tickFraction),
          .velocityX = inTiles(stride_.x) * ticksPerSecond,
          .velocityY = inTiles(stride_.y) * ticksPerSecond,
          .doing = walking() ? Doing::Walking : Doing::Standing,
          .riding = beltMoveAt(factory, tile()) != Point{}};
}

void Character::describe(Archive& archive, const Factory& factory) {
  describePoint(archive, position_);
  describeFacing(archive, facing_);
  describePoint(archive, steering_);
  archive.list(route_, [&](Point& corner) { describePoint(archive, corner); });
  describeTick(archive, patience_);
  archive.count(walked_);
  if (archive.format() >= 2) {
    describePoint(archive, way_);
    archive.number(dashAge_, 0, dashCycle);
  } else {
    way_ = toward(facing_, 1);
  }
  if (!archive.reading()) return;
  archive.require(way_ != Point{}, "the character faces nowhere");
  archive.require(factory.bounds().contains(tile()), "the character is off the floor");
  archive.require(lengthOf(steering_) < 1.01 * Action::fullSteer, "the character walks too fast");
  previous_ = position_;
  previousHeading_ = heading_ = wantedHeading_ = headingOf(toward(facing_, 1));
}

} // namespace rush
