#include "ui/hud/tunings.h"

#include "base/translate.h"

#include <set>

namespace rush {

std::vector<Tuning> tuningsOf(MachineKind kind, Tuning current) {
  std::vector<Tuning> tunings;
  if (kind == MachineKind::Splitter) tunings.emplace_back();
  if (isJunction(kind)) tunings.insert(tunings.end(), {{Way::Left}, {Way::Ahead}, {Way::Right}});
  if (kind == MachineKind::Storage)
    for (const std::uint16_t limit :
         std::set<std::uint16_t>{0, 1, 2, 5, 10, 20, 50, 100, 500, 1000, current.limit})
      tunings.push_back({.limit = limit});
  return tunings;
}

const char* tuningLabel(MachineKind kind) {
  return kind == MachineKind::Splitter ? tr("Priority")
         : kind == MachineKind::Switch ? tr("Way")
                                       : tr("Limit");
}

std::string tuningText(Tuning tuning) {
  if (tuning.limit > 0) return std::to_string(tuning.limit);
  return std::array{tr("None"), tr("Straight on"), tr("To the left"),
                    tr("To the right")}[static_cast<std::size_t>(tuning.way)];
}

const char* noItemLabel(MachineKind kind) {
  return kind == MachineKind::Switch ? tr("By hand") : hasFilter(kind) ? tr("No filter") : tr("No product");
}

} // namespace rush
