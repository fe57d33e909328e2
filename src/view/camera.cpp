#include "view/camera.h"

#include "view/measures.h"

#include <cmath>
#include <numbers>

namespace rush {
namespace {

using view::plinthDepth;
using view::wallHeight;
using view::wallThickness;

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
constexpr float halfDiagonal = std::numbers::sqrt2_v<float> / 2;

// Pixels a tile in a window 720 high.
constexpr float closestScale = 190;
constexpr float largestFraming = 80;
constexpr float smallestFraming = 37;
constexpr float followingScale = 46;
constexpr float wideScale = 24;
constexpr float spotlightScale = 68;
constexpr float mapScale = 13;

/// In tiles along two sides. The wide view shows such a floor whole, also beside a card.
constexpr int widestOverview = 64;

/// Zooming is costly to draw, so it goes in steps.
constexpr float stepBack = 0.75F;

struct Axes {
  FloorPoint right;
  FloorPoint ahead;

  explicit Axes(float heading)
      : right{std::cos(heading), std::sin(heading)}, ahead{std::sin(heading), -std::cos(heading)} {}
  float across(FloorPoint point) const { return point.x * right.x + point.y * right.y; }
  float along(FloorPoint point) const { return point.x * ahead.x + point.y * ahead.y; }
  FloorPoint point(float across, float along) const {
    return {right.x * across + ahead.x * along, right.y * across + ahead.y * along};
  }
};

float headingAfter(float turns) { return (turns - 0.5F) * quarterTurn; }

/// Half the hall's size on screen, in tiles.
Pixel halfExtent(int width, int height) {
  const float across = (static_cast<float>(width + height) + 4 * wallThickness) * halfDiagonal;
  return {across / 2 + 0.3F,
          (across * Camera::tiltSine + (wallHeight + plinthDepth) * Camera::tiltCosine) / 2 + 0.2F};
}

/// Moves part of the way, and all of it once the rest is too small to see.
float eased(float from, float to, float share, float unseen) {
  return std::abs(to - from) < unseen ? to : from + (to - from) * share;
}

} // namespace

void Camera::reset() {
  zoom_ = Zoom::Automatic;
  following_ = true;
}

void Camera::frameWhole() {
  zoom_ = Zoom::Whole;
  following_ = true;
}

void Camera::frameWide() {
  zoom_ = Zoom::Wide;
  following_ = true;
}

void Camera::nextFraming() {
  const float before = scaleOf(zoom_);
  zoom_ = scaleOf(Zoom::Wide) < 0.9F * before    ? Zoom::Wide
          : scaleOf(Zoom::Whole) < 0.9F * before ? Zoom::Whole
                                                 : Zoom::Automatic;
  following_ = true;
}

bool Camera::floorIsLarge() const { return wholeScale() < smallestFraming * viewport_.y / 720; }

float Camera::scaleOf(Zoom zoom) const {
  const float unit = viewport_.y / 720;
  const float whole = std::min(wholeScale(), largestFraming * unit);
  switch (zoom) {
  case Zoom::Automatic: return floorIsLarge() ? followingScale * unit : whole;
  case Zoom::Wide:
    return floorWidth_ + floorHeight_ <= widestOverview ? whole : std::max(whole, wideScale * unit);
  case Zoom::Whole: return whole;
  case Zoom::Chosen: break;
  }
  return chosen_.scale;
}

void Camera::follow() { following_ = true; }

void Camera::zoomBy(float factor) {
  const float unit = viewport_.y / 720;
  const float furthest = std::min(wholeScale(), largestFraming * unit) * 0.7F;
  chosen_.scale = std::clamp(scaleOf(zoom_) * factor, furthest, closestScale * unit);
  zoom_ = Zoom::Chosen;
}

void Camera::zoomBy(float factor, Pixel about) {
  const FloorPoint anchor = floorAt(about);
  zoomBy(factor);
  if (following_) return;
  const float ratio = now_.scale / chosen_.scale;
  chosen_.middle = keptOnFloor(
      {anchor.x + (now_.middle.x - anchor.x) * ratio, anchor.y + (now_.middle.y - anchor.y) * ratio});
}

void Camera::turn(int quartersClockwise) { chosen_.turns += static_cast<float>(quartersClockwise); }

void Camera::pan(Pixel by) {
  const FloorPoint shift = Axes(heading()).point(-by.x / now_.scale, by.y / (now_.scale * tiltSine));
  moveTo({now_.middle.x + shift.x, now_.middle.y + shift.y});
  now_.middle = chosen_.middle;
}

void Camera::moveTo(FloorPoint middle) {
  following_ = false;
  chosen_.middle = keptOnFloor(middle);
}

void Camera::setInsets(Insets insets) { insets_ = insets; }
void Camera::settle() { now_ = wanted(); }
bool Camera::settled() const { return now_ == wanted(); }
bool Camera::reframing() const { return now_.scale != wanted().scale || now_.turns != chosen_.turns; }
void Camera::setViewport(Pixel size) { viewport_ = size; }
void Camera::setSubjects(const std::vector<FloorPoint>& subjects) {
  const Axes axes(headingAfter(chosen_.turns));
  Pixel least{1e9F, 1e9F};
  Pixel most{-1e9F, -1e9F};
  for (const FloorPoint subject : subjects) {
    least = {std::min(least.x, axes.across(subject)), std::min(least.y, axes.along(subject))};
    most = {std::max(most.x, axes.across(subject)), std::max(most.y, axes.along(subject))};
  }
  subject_ = axes.point((least.x + most.x) / 2, (least.y + most.y) / 2);
  // The cards of a crew stand at the sides, and a character needs room above and about them.
  const float fitting = std::min(0.66F * clearSize().x / (most.x - least.x + 2),
                                 0.9F * clearSize().y / ((most.y - least.y) * tiltSine + 3));
  const auto scaleAfter = [&](int steps) {
    return scaleOf(zoom_) * std::pow(stepBack, static_cast<float>(steps));
  };
  if (subjects.size() < 2) stepsBack_ = 0;
  while (subjects.size() > 1 && scaleAfter(stepsBack_) > std::max(fitting, wholeScale())) ++stepsBack_;
  while (stepsBack_ > 0 && scaleAfter(stepsBack_ - 1) <= std::max(0.8F * fitting, wholeScale())) --stepsBack_;
}

void Camera::setFloor(int width, int height) {
  floorWidth_ = width;
  floorHeight_ = height;
}

void Camera::advance(float seconds, bool abruptly) {
  const Pose goal = wanted();
  const float brisk = abruptly ? 1 : 1 - std::exp(-13 * seconds);
  // Sharing one rate keeps the point that is zoomed about nearly still.
  const float glide = reframing() ? brisk : 1 - std::exp(-7 * seconds);
  now_.scale = goal.scale / eased(goal.scale / now_.scale, 1, brisk, 0.002F);
  now_.turns = eased(now_.turns, goal.turns, brisk, 0.002F);
  now_.middle = {eased(now_.middle.x, goal.middle.x, glide, 0.3F / now_.scale),
                 eased(now_.middle.y, goal.middle.y, glide, 0.3F / now_.scale)};
}

FloorPoint Camera::floorAt(Pixel pixel, float height) const {
  const Pixel zero = origin();
  return Axes(heading()).point((pixel.x - zero.x) / now_.scale,
                               ((zero.y - pixel.y) / now_.scale - height * tiltCosine) / tiltSine);
}

TilePos Camera::tileAt(Pixel pixel) const { return floorAt(pixel).tile(); }

Pixel Camera::pixelOf(FloorPoint point, float height) const {
  const Axes axes(heading());
  const Pixel zero = origin();
  return {zero.x + axes.across(point) * now_.scale,
          zero.y - (axes.along(point) * tiltSine + height * tiltCosine) * now_.scale};
}

FloorPoint Camera::floorDirection(Pixel screenDirection) const {
  const FloorPoint way = Axes(headingAfter(chosen_.turns)).point(screenDirection.x, -screenDirection.y);
  const auto tidy = [](float part) { return std::abs(part) < 1e-4F ? 0 : part; };
  return {tidy(way.x), tidy(way.y)};
}

TileRect Camera::visibleTiles() const {
  const float below = viewport_.y + wallHeight * tiltCosine * now_.scale;
  TileRect seen = TileRect::around(tileAt({0, 0}), 1);
  for (const Pixel corner : {Pixel{viewport_.x, 0}, Pixel{0, below}, Pixel{viewport_.x, below}}) {
    const TilePos at = tileAt(corner);
    seen = {{std::min(seen.first.x, at.x - 1), std::min(seen.first.y, at.y - 1)},
            {std::max(seen.last.x, at.x + 1), std::max(seen.last.y, at.y + 1)}};
  }
  return seen.clippedTo({{0, 0}, {floorWidth_ - 1, floorHeight_ - 1}});
}

int Camera::quarter() const { return static_cast<int>(std::lround(now_.turns)) & 3; }
float Camera::heading() const { return headingAfter(now_.turns); }
bool Camera::showsMap() const { return now_.scale < mapScale * std::min(viewport_.y / 720, 1.5F); }

Pixel Camera::origin() const {
  const Axes axes(heading());
  const Pixel centre{(viewport_.x + insets_.left - insets_.right) / 2 + shake_.x,
                     (viewport_.y + insets_.top - insets_.bottom) / 2 + shake_.y};
  return {std::round(centre.x - axes.across(now_.middle) * now_.scale),
          std::round(centre.y + axes.along(now_.middle) * tiltSine * now_.scale)};
}

Pixel Camera::clearSize() const {
  return {std::max(viewport_.x - insets_.left - insets_.right, 16.0F),
          std::max(viewport_.y - insets_.top - insets_.bottom, 16.0F)};
}

float Camera::wholeScale() const {
  const Pixel half = halfExtent(floorWidth_, floorHeight_);
  return std::min(clearSize().x / half.x, clearSize().y / half.y) / 2;
}

FloorPoint Camera::keptOnFloor(FloorPoint point) const {
  return {std::clamp(point.x, -2.0F, static_cast<float>(floorWidth_ + 1)),
          std::clamp(point.y, -2.0F, static_cast<float>(floorHeight_ + 1))};
}

Camera::Pose Camera::wanted() const {
  Pose pose = chosen_;
  const float unit = viewport_.y / 720;
  pose.scale = scaleOf(zoom_);
  if (following_ && stepsBack_ > 0)
    pose.scale = std::max(pose.scale * std::pow(stepBack, static_cast<float>(stepsBack_)), wholeScale());
  if (spotlight_) pose = {*spotlight_, spotlightScale * unit, pose.turns};
  if (spotlight_ || !following_) return pose;

  // It strays from the hall's middle only as far as there is more hall to show.
  const Axes axes(headingAfter(pose.turns));
  const FloorPoint centre{static_cast<float>(floorWidth_ - 1) / 2, static_cast<float>(floorHeight_ - 1) / 2};
  const Pixel half = halfExtent(floorWidth_, floorHeight_);
  const auto toward = [](float subject, float middle, float hidden) {
    const float reach = hidden < 0.01F ? 0 : hidden + std::min(hidden, 2.0F);
    return std::clamp(subject, middle - reach, middle + reach);
  };
  constexpr float alongPerHeight = tiltCosine / tiltSine;
  pose.middle =
      axes.point(toward(axes.across(subject_), axes.across(centre), half.x - clearSize().x / 2 / pose.scale),
                 toward(axes.along(subject_) + 0.6F * alongPerHeight,
                        axes.along(centre) + (wallHeight - plinthDepth) / 2 * alongPerHeight,
                        (half.y - clearSize().y / 2 / pose.scale) / tiltSine));
  return pose;
}

} // namespace rush
