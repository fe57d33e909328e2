#pragma once

#include "level/level.h"
#include "sim/factory.h"

namespace rush::view {

/// Tells when the picture of a hall that is no rectangle has to be made anew. Its outline and its doors
/// decide how things look far away from them.
class Outline {
public:
  explicit Outline(const Level& level);

  bool shaped() const { return !outside_.empty(); }
  /// It changes with the outline and with the doors in it.
  std::uint64_t look(const Factory& factory);

private:
  std::vector<SolidTile> outside_; ///< only those that may touch the hall
  std::uint64_t landLook_ = 0;
  std::uint64_t look_ = 0;
  std::optional<std::uint32_t> revision_;
};

} // namespace rush::view
