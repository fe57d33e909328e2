#include "view/hall/hall.h"

namespace rush::view {

void paintLane(const StillLife& still, TilePos at) {
  Surface{still.drawing, Pass::Paint, spotOf(at)}.rectangle(-0.5F, -0.5F, 0.5F, 0.5F,
                                                            palette::slate.withAlpha(0.3F));
  for (const Facing side : allFacings) {
    if (still.moment.factory.groundAt(step(at, side)) == Ground::Lane) continue;
    const Surface kerb = Surface::level(still.drawing, Pass::Paint, spotOf(at), wayOf(side));
    for (int stripe = 0; stripe < 4; ++stripe) {
      const float from = -0.5F + 0.25F * static_cast<float>(stripe);
      kerb.rectangle(from, 0.41F, from + 0.25F, 0.5F,
                     stripe % 2 == 0 ? palette::yellow : palette::ink.withAlpha(0.8F));
    }
  }
}

} // namespace rush::view
