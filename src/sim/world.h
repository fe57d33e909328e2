#pragma once

#include "sim/belts/link_network.h"
#include "sim/power.h"

namespace rush::sim {

/// The parts of a factory. Only Factory's own files see them together.
struct World final : Surroundings {
  explicit World(std::shared_ptr<const Catalog> catalog) : catalog(std::move(catalog)) {}

  Station* beltAt(TilePos at) const override;
  Station* stationAt(TilePos at) const override;
  std::optional<Placement> machineAt(TilePos at) const override;
  ItemId depositAt(TilePos at) const override { return grid[at].deposit; }
  bool isClosed(TilePos at) const override { return grid[at].closed || grid[at].ground == Ground::ShutGate; }
  Obstacle obstacleTo(const Placement& machine) const;

  /// Returns whether that changed anything.
  bool setBroken(TilePos at, bool broken);
  void setPowerCut(bool cut);

  /// Takes over the tiles. Every chunk counts as changed.
  void setGrid(TileGrid tiles);
  /// Notes that the tile looks different as of the current revision.
  void markChanged(TilePos at);
  std::uint32_t chunkRevision(int chunkX, int chunkY) const;

  std::shared_ptr<const Catalog> catalog;
  Context context{*catalog};
  TileGrid grid;
  MachineStore machines{grid};
  LinkNetwork links{grid, machines, context};
  PowerGrid power{machines, context};
  bool powered = false;
  std::uint32_t revision = 1;

private:
  int chunksAcross_ = 0;
  std::vector<std::uint32_t> chunkRevisions_;
};

/// Writes, reads or hashes everything in it. Reading needs a world that is new.
void describeWorld(World& world, StateArchive& state);

} // namespace rush::sim
