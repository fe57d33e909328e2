#include "level/pack/pack_identity.h"

#include "base/text.h"

#include <sstream>

namespace rush {

PackIdentity PackIdentity::of(const Pack& pack) {
  PackIdentity identity{caseFolded(pack.declaredId), caseFolded(pack.name), caseFolded(pack.author)};
  for (const PackLevel* listed : pack.levels()) {
    const std::string id = listed->level ? listed->level->id : listed->file.stem().string();
    identity.levels.insert(singleSpaced(id + " / " + caseFolded(listed->name)));
  }
  return identity;
}

std::string PackIdentity::text() const {
  std::string lines = id + '\n' + name + '\n' + author + '\n';
  for (const std::string& level : levels) lines += level + '\n';
  return lines;
}

PackIdentity PackIdentity::fromText(const std::string& text) {
  PackIdentity identity;
  std::istringstream lines(text);
  for (std::string* part : {&identity.id, &identity.name, &identity.author}) std::getline(lines, *part);
  for (std::string level; std::getline(lines, level);) identity.levels.insert(level);
  return identity;
}

Kinship kinshipOf(const PackIdentity& a, const PackIdentity& b) {
  const bool bothSigned = !a.author.empty() && !b.author.empty();
  // An id gets copied along with the list that it is in, so it never outweighs the author.
  if (bothSigned && a.author != b.author) return Kinship::Strangers;
  if (!a.id.empty() && !b.id.empty()) return a.id == b.id ? Kinship::Same : Kinship::Strangers;
  if (a.name != b.name) return Kinship::Strangers;
  if (bothSigned) return Kinship::Same;
  const bool share =
      std::ranges::any_of(a.levels, [&](const std::string& level) { return b.levels.contains(level); });
  return share ? Kinship::ShareLevels : Kinship::Namesakes;
}

} // namespace rush
