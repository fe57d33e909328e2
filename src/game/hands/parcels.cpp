#include "game/hands/parcels.h"

#include "game/describe.h"

namespace rush {

const Parcel* Parcels::lyingAt(TilePos at) const {
  const auto found = find(at, [](const Slot&) { return true; });
  return found == lying.end() ? nullptr : &found->second;
}

void Parcels::describe(Archive& archive, const Stock& stock, const Catalog& catalog) {
  const auto describeLoad = [&](Slot& load) {
    stock.describeSlot(archive, load, catalog);
    archive.require(!load.bare(), "a parcel is empty");
  };
  std::vector<std::pair<TilePos, Parcel>> listed(lying.begin(), lying.end());
  archive.list(listed, [&](std::pair<TilePos, Parcel>& entry) {
    describeTile(archive, entry.first);
    describeLoad(entry.second.load);
    describeTick(archive, entry.second.worked);
  });
  if (archive.reading()) lying = Lying(listed.begin(), listed.end());
  archive.list(flying, [&](Flight& flight) {
    describeLoad(flight.load);
    archive.number(flight.thrower, 0, mostPlayers - 1);
    describePoint(archive, flight.from);
    describeTile(archive, flight.to);
    describeTile(archive, flight.fallback);
    archive.number(flight.start, 0, lastTick);
    archive.number(flight.end, flight.start + 1, flight.start + ticksPerSecond);
  });
}

} // namespace rush
