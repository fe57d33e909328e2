#pragma once

#include "view/scene/machine_models.h"
#include "view/scene/still_life.h"

namespace rush::view {

/// A square of tiles: the drawing of what stays put there, and lists of what moves.
struct Chunk {
  explicit Chunk(Stage& stage) : drawing(stage, StillLayer), yard(stage, StillLayer) {}

  Drawing drawing;
  Drawing yard; ///< building never changes it
  TileRect area;
  std::vector<Fixture> fixtures;
  std::vector<Conveyor> conveyors;
  std::vector<Placement> machines; ///< but for belts and tunnels
  std::vector<TilePos> doors;

  // What it was drawn from.
  std::uint32_t revision = 0;
  std::vector<std::uint64_t> tileLooks;
  std::vector<TilePos> racks;
  int stock = 0;
  bool trucksParked = true;
  bool stale = true;
};

/// Keeps the chunks near the view up to date, and no others.
class Chunks {
public:
  static constexpr float landingSeconds = 0.48F;
  static constexpr float flightSeconds = 0.12F;

  Chunks(Stage& stage, const Level& level) : stage_(stage) { adopt(level); }

  /// The next update compares every tile with what was drawn there.
  void adopt(const Level& level);
  /// Returns the parts of the sheet whose still picture has changed. It does not count a change of the
  /// eye, of the floor's size or of the colours, after which the caller has to call redrawAll().
  std::vector<PixelRect> update(const Moment& moment, const TileRect& nearby);
  void redrawAll();
  void clear();
  const std::vector<const Chunk*>& inView() const { return inView_; }

  /// Leaves the machine there to the live layer for a moment, so that it can fly in from there and bounce.
  void land(TilePos at, const Vec3& from, double realTime);
  /// How a landing machine is squashed, if it is landing.
  std::optional<Transform> landingPose(TilePos at, double realTime) const;

private:
  struct Landing {
    Vec3 from;
    double since = 0;
  };

  void refresh(const Moment& moment, TilePos key, Chunk& chunk, std::vector<PixelRect>& changed);
  void markStale(TilePos at);
  std::uint64_t lookOf(const Moment& moment, TilePos at) const;
  static void paintOutside(const Moment& moment, Chunk& chunk);
  void paint(const Moment& moment, Chunk& chunk) const;

  Stage& stage_;
  std::map<TilePos, const Prop*> props_;
  std::map<TilePos, Facing> signs_;
  std::map<TilePos, Chunk> chunks_;
  std::vector<const Chunk*> inView_;
  std::map<TilePos, Landing> landings_;
};

} // namespace rush::view
