#pragma once

#include "sim/geometry.h"

#include <cmath>
#include <optional>
#include <vector>

namespace rush {

/// In tiles; the middle of tile 3,4 is 3,4.
struct FloorPoint {
  float x = 0;
  float y = 0;

  static FloorPoint of(TilePos at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }
  TilePos tile() const { return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))}; }
};

/// In pixels from the window's top left corner.
struct Pixel {
  float x = 0;
  float y = 0;
};

/// Pixels at the window's edges that the interface covers.
struct Insets {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
};

/// The isometric camera. Every change eases in, unless settle() follows it.
class Camera {
public:
  /// The sine and cosine of how far it looks down.
  static constexpr float tiltSine = 0.5735764F;
  static constexpr float tiltCosine = 0.8191520F;

  // What the player asks for.

  /// Frames a small floor whole, and follows the character on a large one. This is how a scene starts.
  void reset();
  /// Shows all of the floor, however large.
  void frameWhole();
  /// Shows all of it if machines can still be told apart like that, and else as much as they can.
  void frameWide();
  /// From close to wide to whole, and round again, past those that would look the same.
  void nextFraming();
  /// Goes back to following the character after a pan, keeping the zoom. It does nothing if it already does.
  void follow();
  /// A factor over 1 goes closer.
  void zoomBy(float factor);
  /// Keeps the point under that pixel in place, unless it is following the character.
  void zoomBy(float factor, Pixel about);
  void turn(int quartersClockwise);
  /// Drags the floor by that many pixels, at once. This and moveTo() stop it following.
  void pan(Pixel by);
  void moveTo(FloorPoint middle);
  void setInsets(Insets insets);
  /// Ends all easing.
  void settle();

  // Where things are.

  FloorPoint floorAt(Pixel pixel, float height = 0) const;
  /// It may lie off the floor.
  TilePos tileAt(Pixel pixel) const;
  Pixel pixelOf(FloorPoint point, float height = 0) const;
  Pixel pixelOf(TilePos at, float height = 0) const { return pixelOf(FloorPoint::of(at), height); }
  /// The way across the floor that looks like this way across the screen (y down). It keeps the length, and
  /// the screen's diagonals run exactly along the grid.
  FloorPoint floorDirection(Pixel screenDirection) const;
  /// The floor's tiles whose contents may be in sight.
  TileRect visibleTiles() const;
  FloorPoint middle() const { return now_.middle; }
  /// The length on screen of one tile that lies straight across it.
  float pixelsPerTile() const { return now_.scale; }
  /// From 0 to 3. At 0 it looks north-west.
  int quarter() const;
  /// Radians clockwise from north that it looks along.
  float heading() const;
  /// Zoomed this far out the floor is drawn as a map, and marks on single machines would be too small.
  bool showsMap() const;
  /// Too large to be played whole.
  bool floorIsLarge() const;
  bool following() const { return following_; }
  bool settled() const;
  Pixel viewport() const { return viewport_; }

  // The renderer calls these.

  void setViewport(Pixel size);
  void setFloor(int width, int height);
  /// While it follows them, it keeps them all in view.
  void setSubjects(const std::vector<FloorPoint>& subjects);
  /// While there is one, it looks closely there, whatever the player asked for.
  void setSpotlight(std::optional<FloorPoint> point) { spotlight_ = point; }
  void setShake(Pixel offset) { shake_ = offset; }
  /// Whether it is still zooming or turning.
  bool reframing() const;
  /// Abruptly, it turns and zooms at once.
  void advance(float seconds, bool abruptly = false);
  /// Where the middle of tile 0,0 is. It is a whole pixel, so that a moving picture does not shimmer.
  Pixel origin() const;

private:
  struct Pose {
    FloorPoint middle;
    float scale = 60;
    float turns = 0;

    bool operator==(const Pose& other) const {
      return middle.x == other.middle.x && middle.y == other.middle.y && scale == other.scale &&
             turns == other.turns;
    }
  };
  enum class Zoom : std::uint8_t { Automatic, Wide, Whole, Chosen };

  Pose wanted() const;
  float wholeScale() const;
  float scaleOf(Zoom zoom) const;
  FloorPoint keptOnFloor(FloorPoint point) const;
  Pixel clearSize() const;

  Pixel viewport_{1280, 720};
  Insets insets_;
  int floorWidth_ = 1;
  int floorHeight_ = 1;
  FloorPoint subject_;
  int stepsBack_ = 0; ///< from the zoom that the player asked for, to fit the subjects in
  std::optional<FloorPoint> spotlight_;
  Pixel shake_;
  Zoom zoom_ = Zoom::Automatic;
  bool following_ = true;
  Pose chosen_;
  Pose now_;
};

} // namespace rush
