#pragma once

#include "sim/layout.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rush {

enum class Outfit : std::uint8_t { Worker, Clerk, Foreman, Boss, Scientist, Chef, Captain };

/// Somebody with a name. They block nothing, and take no part in the work.
struct Person {
  std::string id;
  std::string name;
  Outfit look = Outfit::Worker;
  /// One tile to stand on, or a row to stroll up and down. None for somebody who only calls at the door.
  std::vector<TilePos> beat;
  Facing facing = Facing::South;
  std::vector<std::string> lines; ///< said in turn
};

/// It blocks its tile, as a prop does.
struct Sign {
  TilePos at;
  Facing facing = Facing::South;
  std::string text;
};

/// Who waits for an order, and at which outtake.
struct Client {
  std::size_t person = 0;
  TilePos door;
};

struct Remark {
  std::size_t person = 0;
  std::string text;
};

/// The people of a level, and what is written on its signs.
struct CastList {
  std::vector<Person> people;
  std::vector<Sign> signs;
  std::map<TilePos, std::string> workerNames;
  std::map<std::size_t, Client> clients; ///< by the index of the order
  std::vector<Remark> closing;           ///< said once the shift is won

  /// The index of the person with that id, in any letter case.
  std::optional<std::size_t> find(std::string_view id) const;
};

/// Where a client waits: the first outtake that takes one of those items, or else the first of all.
std::optional<TilePos> outtakeFor(const std::vector<ItemCount>& items, const FloorPlan& floor);

} // namespace rush
