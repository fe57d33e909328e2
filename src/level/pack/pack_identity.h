#pragma once

#include "level/pack/pack.h"

#include <set>

namespace rush {

/// What tells a new version of a pack from another pack. Letter case does not count.
struct PackIdentity {
  std::string id;
  std::string name;
  std::string author;
  std::set<std::string> levels; ///< each one's id and name

  static PackIdentity of(const Pack& pack);
  /// One part a line.
  std::string text() const;
  static PackIdentity fromText(const std::string& text);
};

/// The middle two are for packs of one name, when one of them names no author.
enum class Kinship : std::uint8_t { Strangers, Namesakes, ShareLevels, Same };

Kinship kinshipOf(const PackIdentity& a, const PackIdentity& b);

} // namespace rush
