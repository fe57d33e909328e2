#pragma once

#include "view/scene/moment.h"

namespace rush::view {

/// A fitting or prop that has moving parts, or steams.
struct Fixture {
  const Model* model = nullptr;
  Vec3 at;
  Facing facing = Facing::North;
  Finish finish;
  std::optional<TilePos> door; ///< the tile that it opens for
};

/// Paints what stays put in one chunk, and notes what has to be brought to life.
struct StillLife {
  const Moment& moment;
  Drawing& drawing;
  TileRect area;
  std::vector<Fixture>& fixtures;

  /// Adds the parts that no clip moves; from afar, all of it.
  void addBody(const Model& model, const Transform& transform, const Finish& finish = {}) const {
    if (!moment.close || model.parts.empty()) return drawing.add(model, transform, finish);
    for (const Part& part : model.parts)
      if (!part.moves) drawing.add(part.mesh, transform * part.restInModel, finish);
  }

  void add(const Fixture& fixture) const {
    addBody(*fixture.model, placed(fixture.at, fixture.facing), fixture.finish);
    if (moment.close && (!fixture.model->clips.empty() || fixture.model->findPart("steam") >= 0))
      fixtures.push_back(fixture);
  }
};

} // namespace rush::view
