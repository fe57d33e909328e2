#pragma once

#include "base/hash.h"
#include "sim/archive.h"
#include "sim/catalog.h"
#include "sim/layout.h"

namespace rush::sim {

void describeTuning(Archive& archive, Tuning& tuning);

/// The factory's own kinds of value in an archive. One description serves the save, the load and the
/// checksum.
class StateArchive {
public:
  enum class Purpose : std::uint8_t { Save, Checksum };

  StateArchive(Archive& archive, const Catalog& catalog, Purpose purpose);

  bool reading() const { return archive.reading(); }
  /// Whether to store what is only shown, such as measured rates. A checksum leaves that out.
  bool keepsLooks() const { return itemHashes_.empty(); }
  /// Whether to describe something that came with that format. A checksum has it only once it is in use, so
  /// that those of older factories stay as they were.
  bool holdsAddition(int format, bool inUse) const {
    return keepsLooks() ? archive.format() >= format : inUse;
  }

  void tile(TilePos& at) {
    for (int* axis : {&at.x, &at.y}) archive.number(*axis, 0, largestFloorSide - 1);
  }
  void item(ItemId& id);
  void itemOrNone(ItemId& id);
  void itemCounts(std::vector<ItemCount>& counts);
  /// Stored as the wait that is left, so that all moments in the past are alike.
  void deadline(Tick& tick);
  /// All but its tile.
  void settings(Placement& machine);

  Archive& archive;
  const Catalog& catalog;
  Tick ticksRun = 0;

private:
  /// A checksum knows an item by its id, so that a larger catalog does not change it.
  std::vector<std::int64_t> itemHashes_;
};

} // namespace rush::sim
