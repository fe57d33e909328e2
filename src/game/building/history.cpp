#include "game/building/history.h"

#include "game/describe.h"

namespace rush {
namespace {

/// The oldest changes are forgotten when there are twice this many.
constexpr std::size_t changesKept = 10000;

std::size_t bytesOf(const Change& change) { return change.before.bytes() + change.after.bytes(); }

} // namespace

void History::forget(std::size_t first, std::size_t end) {
  for (std::size_t index = first; index < end; ++index) bytes_ -= bytesOf(changes_[index]);
  changes_.erase(changes_.begin() + first, changes_.begin() + end);
}

void History::add(Change change) {
  forget(done_, changes_.size());
  if (changes_.size() == 2 * changesKept) forget(0, changesKept);
  bytes_ += bytesOf(change);
  std::size_t oldest = 0;
  for (std::size_t left = bytes_; left > mostBytes && oldest < changes_.size(); ++oldest)
    left -= bytesOf(changes_[oldest]);
  forget(0, oldest);
  changes_.push_back(std::move(change));
  done_ = changes_.size();
}

const Change* History::next(Way way) const {
  if (way == Way::Back) return done_ > 0 ? &changes_[done_ - 1] : nullptr;
  return done_ < changes_.size() ? &changes_[done_] : nullptr;
}

bool History::skip(Way way) {
  if (way == Way::Back) --done_;
  const bool joinedPrevious = changes_[done_].joinsPrevious;
  forget(done_, done_ + 1);
  const bool joinedNext = done_ < changes_.size() && changes_[done_].joinsPrevious;
  if (joinedNext) changes_[done_].joinsPrevious = joinedPrevious;
  return way == Way::Back ? joinedPrevious && done_ > 0 : joinedNext;
}

void History::describe(Archive& archive, const Catalog& catalog, bool singleMachines) {
  archive.list(changes_, [&](Change& change) {
    for (Patch* side : {&change.before, &change.after})
      if (singleMachines)
        describeMachines(archive, side->machines, catalog.items().size());
      else
        side->describe(archive, catalog);
    archive.flag(change.joinsPrevious);
    const std::size_t most = std::max(change.before.machines.size(), change.after.machines.size());
    archive.require(most == 1 || !singleMachines, "a change is not of one machine");
    if (archive.reading()) bytes_ += bytesOf(change);
  });
  archive.number(done_, 0, changes_.size());
}

} // namespace rush
