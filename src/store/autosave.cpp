#include "store/autosave.h"

#include <utility>

namespace rush {
namespace {

using namespace std::chrono_literals;
using Occasion = AutosaveFile::Occasion;

constexpr auto afterChange = 1s;
constexpr auto whileRunning = 3s;
constexpr auto betweenVersions = 10min;
// Past any of these, a new snapshot replaces the journals.
constexpr auto longestCatchUp = 3s;
constexpr std::size_t mostJournals = 600;

} // namespace

// A sandbox that is carried on is due a version at its first change.
Autosaver::Autosaver(AutosaveFile file)
    : file_(std::make_shared<AutosaveFile>(std::move(file))),
      sinceVersion_(file_->exists() ? betweenVersions : 0min) {}

bool Autosaver::worthSaving(const Shift& shift) const {
  // Merely looking at a level must not replace the game that Continue would open.
  return shift.pilot() == nullptr &&
         (shift.changes() > 0 || !shift.factory().ledger().kinds.empty() || file_->exists());
}

void Autosaver::takeSnapshot(Shift& shift) {
  *moment_ = {std::make_shared<Snapshot>(shift)};
  snapshotTick_ = journalTick_ = shift.factory().ticks();
  toCatchUp_ = {};
}

void Autosaver::readJournal(Shift& shift) {
  std::optional<Journal> journal = shift.takeJournal();
  if (!journal) {
    changesSeen_ = shift.changes();
    ended_ = false;
    unsaved_ = true;
    return takeSnapshot(shift);
  }
  if (journal->actions.empty() && journal->end == journalTick_) return;
  unsaved_ = true;
  journalTick_ = journal->end;
  const bool changed = std::exchange(changesSeen_, shift.changes()) != shift.changes();
  if (changed && shift.rules().rebuildable && sinceVersion_ >= betweenVersions) {
    versions_->push_back({*moment_, Occasion::Routine});
    sinceVersion_ = {};
  }
  for (const std::size_t index : journal->destructive) {
    SavedMoment before = *moment_;
    const auto erasing = journal->actions.begin() + static_cast<std::ptrdiff_t>(index);
    before.journals.push_back({{journal->actions.begin(), erasing}, erasing->tick});
    versions_->push_back({std::move(before), Occasion::BeforeErasing});
  }
  moment_->journals.push_back(std::move(*journal));
}

void Autosaver::write(const Shift& shift) {
  sinceSaved_ = {};
  if (!unsaved_ || ended_ || !worthSaving(shift)) return;
  unsaved_ = false;
  ended_ = shift.over();
  // What was built in a lost shift is worth another go, but is no longer half played.
  if (shift.phase() == Phase::Lost) versions_->push_back({*moment_, Occasion::Routine});
  writing_ =
      std::async(std::launch::async, [file = file_, moment = moment_, versions = versions_, over = ended_] {
        // Before the file itself, so that a kill in between leaves what they hold in it.
        for (; !versions->empty(); versions->erase(versions->begin()))
          file->keepVersion(versions->front().moment, versions->front().occasion);
        over ? file->discard() : file->store(*moment);
      });
}

void Autosaver::wait() {
  if (!writing_.valid()) return;
  try {
    writing_.get();
    failure_.clear();
  } catch (const std::exception& error) {
    failure_ = error.what();
    unsaved_ = !ended_;
  }
}

void Autosaver::update(Shift& shift, Duration realTime, Duration ticking) {
  sinceSaved_ += realTime;
  sinceVersion_ += realTime;
  toCatchUp_ += ticking;
  if (writing_.valid() && writing_.wait_for(0s) != std::future_status::ready) return;
  wait();
  const bool due = sinceSaved_ >= (shift.changes() != changesSeen_ || unsaved_ ? afterChange : whileRunning);
  // The first snapshot is taken as the game opens, where nobody feels it.
  if (due || !moment_->snapshot) readJournal(shift);
  if (!due) return;
  if (toCatchUp_ >= longestCatchUp || journalTick_ - snapshotTick_ >= longestJournal / 2 ||
      moment_->journals.size() >= mostJournals)
    takeSnapshot(shift);
  write(shift);
}

void Autosaver::finish(Shift& shift) {
  wait();
  readJournal(shift);
  // A save with no journal opens at once.
  if (!moment_->journals.empty()) {
    unsaved_ = true;
    takeSnapshot(shift);
  }
  write(shift);
  wait();
}

} // namespace rush
