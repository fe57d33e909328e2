#include "app/headless.h"

#include "game/open.h"
#include "game/save.h"
#include "game/verify.h"
#include "game/words.h"
#include "level/check.h"
#include "level/pack.h"
#include "level/reader.h"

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

/// Puts a pack's levels in place of its folder or its list. A pack with problems sets the status.
std::vector<std::string> withPacksOpened(const std::vector<std::string>& paths, int& status) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const auto folder = packFolderAt(path);
    if (!folder) {
      files.push_back(path);
      continue;
    }
    const Pack pack = readPack(*folder);
    fmt::print(stderr, "{}", textOf(pack.allProblems()));
    if (!pack.allProblems().empty()) status = 1;
    for (const Chapter& chapter : pack.chapters)
      for (const PackLevel& listed : chapter.levels)
        if (listed.level) files.push_back(std::filesystem::proximate(listed.file));
  }
  return files;
}

bool checkFile(const std::string& file) {
  try {
    if (storedKindOf(file)) return openShift(file) != nullptr;
  } catch (const StorageError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return false;
  }
  const LevelReading reading = readLevelFile(file);
  const std::vector<Problem> problems = reading.level ? checkLevel(*reading.level) : reading.problems;
  fmt::print(stderr, "{}", textOf(problems));
  return !hasErrors(problems);
}

Verification verifyFile(const std::string& file) {
  return storedKindOf(file) ? verifyReplay(readReplay(file)) : verifySolution(openLevel(file));
}

void printVerification(const std::string& file, const Verification& verification, bool json) {
  const Result& result = verification.result;
  if (json && verification.won)
    printJson({{"file", file},
               {"outcome", "won"},
               {"seconds", secondsOf(result.time)},
               {"build_seconds", secondsOf(result.busy)},
               {"medal", medalId(result.medal)},
               {"machines", result.machines},
               {"walked", rounded(result.tilesWalked())}});
  else if (json)
    printJson({{"file", file}, {"outcome", "lost"}, {"reason", verification.reason}});
  else if (verification.won)
    fmt::print("{}: won in {} (medal: {}), busy for {}, {} machines, {:.1f} tiles walked\n", file,
               clockText(result.time, true), medalId(result.medal), clockText(result.busy, true),
               result.machines, result.tilesWalked());
}

Json countsOf(const std::vector<ItemCount>& counts, const Catalog& catalog) {
  Json object = Json::object();
  for (const ItemCount& entry : counts)
    if (entry.count > 0) object[catalog.item(entry.item).id] = entry.count;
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
  // Appended directly, since an ordered object looks for each new key among all the others.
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
  int status = 0;
  for (const std::string& file : withPacksOpened(files, status))
    if (checkFile(file))
      fmt::print("{}: ok\n", file);
    else
      status = 1;
  return status;
}

int runVerify(const VerifyOptions& options) {
  int status = 0;
  for (const std::string& file : withPacksOpened(options.files, status)) {
    Verification verification;
    try {
      verification = verifyFile(file);
      if (!verification.won) fmt::print(stderr, "{}: lost: {}\n", file, verification.reason);
    } catch (const std::runtime_error& error) {
      verification.reason = error.what();
      fmt::print(stderr, "{}\n", error.what());
    }
    printVerification(file, verification, options.json);
    if (!verification.won) status = 1;
  }
  return status;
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
