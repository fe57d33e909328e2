#include "app/headless.h"

#include "game/reports/words.h"
#include "level/pack/pack_sharing.h"
#include "level/pack/unpacked_pack.h"
#include "level/read/reader.h"
#include "plan/crew/crew_par.h"
#include "plan/review.h"
#include "plan/verify.h"
#include "store/open.h"
#include "store/replay_file.h"
#include "store/save.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numeric>

namespace rush {
namespace {

using Json = nlohmann::ordered_json;

void printJson(const Json& report) {
  // A file's name need not be UTF-8.
  fmt::print("{}\n", report.dump(-1, ' ', false, Json::error_handler_t::replace));
}

double rounded(double value) { return std::round(value * 100) / 100; }

Json secondsOf(Tick ticks) {
  if (ticks % ticksPerSecond == 0) return ticks / ticksPerSecond;
  return std::round(1000.0 * ticks / ticksPerSecond) / 1000;
}

const char* medalId(Medal medal) {
  constexpr std::array ids{"none", "bronze", "silver", "gold"};
  return ids[static_cast<std::size_t>(medal)];
}

/// A file that was named on the command line, or a level of a pack that was.
struct Subject {
  std::string name;
  std::shared_ptr<const Level> level; ///< of a pack, which has read it already
};

/// Visits the sound levels, under the names that `nameOf` gives their files. False if it has problems.
template <class NameOf, class Visit>
bool visitPack(const Pack& pack, NameOf nameOf, Visit visit) {
  std::vector<Problem> problems = pack.allProblems();
  for (Problem& problem : problems) problem.file = nameOf(problem.file);
  fmt::print(stderr, "{}", textOf(problems));
  bool sound = problems.empty();
  for (const PackLevel* listed : pack.levels())
    if (listed->level) sound = visit(Subject{nameOf(listed->file), listed->level}) && sound;
  return sound;
}

template <class Visit>
bool visitPath(const std::string& path, Visit visit) {
  if (const auto folder = packFolderAt(path))
    return visitPack(
        readPack(*folder), [](const std::filesystem::path& file) { return std::filesystem::proximate(file); },
        visit);
  if (!looksLikePack(path)) return visit(Subject{path});
  const UnpackedPack unpacked(path, std::filesystem::temp_directory_path());
  return visitPack(
      unpacked.pack(), [&](const std::filesystem::path& file) { return unpacked.nameOf(file); }, visit);
}

/// `visit` says whether a subject passed, and `refuse` is told of a pack that cannot be opened. Returns the
/// exit status.
template <class Visit, class Refuse>
int visitAll(const std::vector<std::string>& paths, Visit visit, Refuse refuse) {
  int status = 0;
  for (const std::string& path : paths) {
    try {
      if (!visitPath(path, visit)) status = 1;
    } catch (const FileError& error) {
      fmt::print(stderr, "{}: error: {}\n", path, error.what());
      refuse(path, error.what());
      status = 1;
    }
  }
  return status;
}

std::vector<Problem> problemsOf(const Subject& subject) {
  if (subject.level) {
    std::vector<Problem> problems = reviewLevel(*subject.level);
    for (Problem& problem : problems) problem.file = subject.name;
    return problems;
  }
  const LevelReading reading = readLevelFile(subject.name);
  return reading.level ? reviewLevel(*reading.level) : reading.problems;
}

bool passesCheck(const Subject& subject) {
  try {
    if (!subject.level && storedKindOf(subject.name)) return openShift(subject.name) != nullptr;
  } catch (const StorageError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return false;
  }
  const std::vector<Problem> problems = problemsOf(subject);
  fmt::print(stderr, "{}", textOf(problems));
  return !hasErrors(problems);
}

Verification verificationOf(const Subject& subject, std::size_t crew) {
  if (!subject.level && crew != 0 && storedKindOf(subject.name))
    throw std::runtime_error(
        fmt::format("{}: error: --crew is for levels; a replay has its own crew", subject.name));
  if (!subject.level && storedKindOf(subject.name)) return verifyReplay(readReplay(subject.name));
  const std::shared_ptr<const Level> level = subject.level ? subject.level : openLevel(subject.name);
  if (isWonByStandingStill(*level))
    fmt::print(stderr, "{}: warning: it is won by standing still; order more, or allow less time\n",
               subject.name);
  return verifyWithCrew(level, crew == 0 ? level->leastCrew : crew);
}

void printVerification(const std::string& file, const Verification& verification, bool json) {
  const Result& result = verification.result;
  const bool tickets = result.ticketsFilled + result.ticketsMissed > 0;
  Json won{{"file", file},
           {"outcome", "won"},
           {"seconds", secondsOf(result.time)},
           {"build_seconds", secondsOf(result.busy)},
           {"medal", medalId(result.medal)},
           {"machines", result.machines},
           {"walked", rounded(result.tilesWalked())}};
  if (tickets) won["earnings"] = result.earnings;
  if (json && verification.won)
    printJson(won);
  else if (json)
    printJson({{"file", file}, {"outcome", "lost"}, {"reason", verification.reason}});
  else if (verification.won)
    fmt::print("{}: won in {} (medal: {}), busy for {}, {} machines, {:.1f} tiles walked{}\n", file,
               clockText(result.time, true), medalId(result.medal), clockText(result.busy, true),
               result.machines, result.tilesWalked(),
               result.earnings > 0 ? fmt::format(", earned {}", result.earnings) : "");
}

/// Appends directly, since an ordered object looks for each new key among all the others.
Json countsOf(const std::vector<ItemCount>& counts, const Catalog& catalog) {
  Json::object_t object;
  for (const ItemCount& entry : counts)
    if (entry.count > 0) object.emplace_back(catalog.item(entry.item).id, entry.count);
  return object;
}

Json reportOn(const Factory& factory) {
  const Ledger& ledger = factory.ledger();
  const Census census = factory.census();
  const auto total = [](const std::vector<std::int64_t>& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
  };
  std::vector<ItemCount> delivered;
  for (const std::int64_t count : ledger.delivered)
    delivered.push_back({static_cast<ItemId>(delivered.size()), count});
  Json::object_t storages;
  for (const Census::Store& store : census.storages)
    storages.emplace_back(tileText(store.at), countsOf(store.contents, factory.catalog()));
  return {{"seconds", secondsOf(factory.ticks())},
          {"created", total(ledger.created)},
          {"consumed", total(ledger.consumed)},
          {"delivered", countsOf(delivered, factory.catalog())},
          {"rejected", ledger.rejected},
          {"scrapped", ledger.scrapped},
          {"on_belts", census.onBelts},
          {"in_machines", census.inMachines},
          {"in_hands", ledger.inHands},
          {"storages", std::move(storages)},
          {"checksum", fmt::format("{:016x}", factory.checksum())}};
}

/// One line for each value, such as "storages 9,5 plank: 4".
void printLines(const std::string& label, const Json& value) {
  if (!value.is_object())
    return fmt::print("{}: {}\n", label, value.is_string() ? value.get<std::string>() : value.dump());
  if (value.empty()) fmt::print("{}: none\n", label);
  for (const auto& entry : value.items())
    printLines(label.empty() ? entry.key() : label + " " + entry.key(), entry.value());
}

std::unique_ptr<Shift> openToSimulate(const std::string& file) {
  try {
    return storedKindOf(file) ? readSave(file) : openShift(file);
  } catch (const StorageError& error) {
    const std::optional<std::filesystem::path> before = saveBefore(file);
    if (!before) throw;
    throw std::runtime_error(fmt::format("{}; the save before it is {}", error.what(), before->string()));
  }
}

} // namespace

int runCheck(const std::vector<std::string>& files) {
  const auto check = [](const Subject& subject) {
    const bool passed = passesCheck(subject);
    if (passed) fmt::print("{}: ok\n", subject.name);
    return passed;
  };
  return visitAll(files, check, [](const std::string& /*path*/, const char* /*cause*/) {});
}

int runVerify(const VerifyOptions& options) {
  const auto verify = [&](const Subject& subject) {
    Verification verification;
    try {
      verification = verificationOf(subject, options.crew);
      if (!verification.won) fmt::print(stderr, "{}: lost: {}\n", subject.name, verification.reason);
    } catch (const std::runtime_error& error) {
      verification.reason = error.what();
      fmt::print(stderr, "{}\n", error.what());
    }
    printVerification(subject.name, verification, options.json);
    return verification.won;
  };
  return visitAll(options.files, verify, [&](const std::string& path, const char* cause) {
    printVerification(path, {.reason = cause}, options.json);
  });
}

int runSimulate(const SimulateOptions& options) {
  const std::unique_ptr<Shift> shift = openToSimulate(options.file);
  shift->simulate(options.ticks, options.solution);
  if (!options.save.empty()) writeSave(*shift, options.save);
  if (options.json)
    printJson(reportOn(shift->factory()));
  else
    printLines("", reportOn(shift->factory()));
  return 0;
}

} // namespace rush
