#pragma once

#include "sim/world.h"

namespace rush::sim {

/// Any number of changes to the tiles, after which finish() rebuilds the caches near them, once.
class Edit {
public:
  explicit Edit(World& world);

  bool place(Placement machine);
  void remove(TilePos at);
  void adjust(const Placement& changed);
  void clearItems(TilePos at);
  /// Foremost first. Nothing counts as scrapped.
  void replaceItems(TilePos at, std::span<const TileItem> items);
  void setGround(TilePos at, Ground ground);
  void setDoor(std::unique_ptr<Machine> door, Ground ground);
  void setClosed(TilePos at, bool closed);
  void setDeposit(TilePos at, ItemId item);
  void setPowered(bool powerMatters);
  void setRules(Rules rules);
  void resize(int width, int height);

  void finish();

private:
  /// Before the tile changes: loosens every link and machine whose connections can depend on it.
  void disturb(TilePos at);
  void reconnectLater(Machine* machine);
  void scrap(Machine& machine);
  void removeDoor(TilePos at);

  World& world_;
  std::vector<Machine*> toConnect_;
};

} // namespace rush::sim
