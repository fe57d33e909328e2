#include "base/data_folder.h"
#include "base/text.h"
#include "level/limits.h"
#include "level/pack/pack_files.h"
#include "level/pack/pack_identity.h"
#include "level/pack/pack_sharing.h"
#include "level/pack/unpacked_pack.h"

#include <fmt/format.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

fs::path replacedPacksFolder() { return userDataFolder() / "replaced-packs"; }

/// Medals are kept under the name of a pack's folder, and outlast the folder. So whose that name is does too.
fs::path ownersFolder() { return userDataFolder() / "progress/packs"; }

std::optional<PackIdentity> recordedOwnerOf(const fs::path& home) {
  try {
    return PackIdentity::fromText(readFile(ownersFolder() / home.filename(), 8 * limits::mebibyte));
  } catch (const FileError&) {
    return std::nullopt;
  }
}

bool isTaken(const fs::path& home) { return fs::exists(fs::symlink_status(home)); }

Kinship kinshipWith(const fs::path& home, const PackIdentity& identity) {
  const Pack heading = readPackHeading(home);
  if (const auto owner = heading.problems.empty() ? std::nullopt : recordedOwnerOf(home))
    return kinshipOf(*owner, identity);
  // Reading every level of every pack would be slow.
  const Kinship kinship = kinshipOf(PackIdentity::of(heading), identity);
  return kinship == Kinship::Namesakes ? kinshipOf(PackIdentity::of(readPack(home)), identity) : kinship;
}

bool holdsExactly(const fs::path& home, const FileTree& files) {
  try {
    return filesOfFolder(home) == files;
  } catch (const FileError&) {
    return false;
  }
}

fs::path freeHomeFor(const Pack& pack) {
  const std::string stem = fileNameFor(pack.name);
  for (int number = 1;; ++number) {
    fs::path home = userPacksFolder() / (number == 1 ? stem : fmt::format("{}-{}", stem, number));
    if (home.filename() != campaignFolder().filename() && !isTaken(home) && !recordedOwnerOf(home))
      return home;
  }
}

/// The folder of the pack that this is a version of, also if the player has removed that. Or else a new one.
fs::path homeFor(const Pack& pack, const FileTree& files, IfUnsure ifUnsure) {
  const PackIdentity identity = PackIdentity::of(pack);
  std::vector<fs::path> homes = findUserPacks();
  for (const fs::path& owner : entriesOf(ownersFolder()))
    if (const fs::path home = userPacksFolder() / owner.filename();
        !isLitter(owner.filename()) && !isTaken(home))
      homes.push_back(home);
  // Of equals, a copy that was installed goes before one that the player put there.
  std::stable_partition(homes.begin(), homes.end(),
                        [&](const fs::path& home) { return home.filename() == fileNameFor(pack.name); });

  fs::path nearest;
  Kinship kinship = Kinship::Strangers;
  for (const fs::path& home : homes) {
    const Kinship found = kinshipWith(home, identity);
    if (found != Kinship::Strangers && holdsExactly(home, files)) return home;
    if (found <= kinship) continue;
    kinship = found;
    nearest = home;
  }
  if (kinship == Kinship::Same) return nearest;
  if (kinship == Kinship::Strangers || ifUnsure == IfUnsure::KeepBoth) return freeHomeFor(pack);
  if (ifUnsure == IfUnsure::Throw && isTaken(nearest)) throw UnsureOfUpdate(pack.name);
  return ifUnsure == IfUnsure::Replace || kinship == Kinship::ShareLevels ? nearest : freeHomeFor(pack);
}

struct PackFindings {
  std::vector<Problem> problems;
  std::set<std::string> brokenLevels; ///< by file, or by name if that is missing
};

PackFindings findingsOn(const Pack& pack, LevelReview review) {
  PackFindings findings{pack.problems};
  for (const PackLevel* listed : pack.levels()) {
    const std::vector<Problem> problems = listed->level ? review(*listed->level) : listed->problems;
    if (hasErrors(problems))
      findings.brokenLevels.insert(
          listed->file.empty() ? listed->name
                               : listed->file.lexically_relative(fs::canonical(pack.folder)).string());
    findings.problems.insert(findings.problems.end(), problems.begin(), problems.end());
  }
  return findings;
}

[[noreturn]] void refuseAsBroken(std::string_view cause, std::vector<Problem> problems) {
  std::erase_if(problems, [](const Problem& problem) { return !problem.isError(); });
  throw FileError(fmt::format("{}\n{}", cause, trimmed(textOf(problems))));
}

/// Returns where what was at `home` is kept, if anything was.
fs::path moveIntoPlace(const Pack& pack, const fs::path& home) {
  writeFileSafely(ownersFolder() / home.filename(), PackIdentity::of(pack).text());
  fs::path kept;
  std::error_code ignored;
  if (isTaken(home)) {
    fs::create_directories(replacedPacksFolder());
    kept = replacedPacksFolder() / home.filename();
    // No installed pack's folder has a dot, so the number cannot be taken for part of one.
    for (int number = 2; isTaken(kept); ++number)
      kept.replace_filename(fmt::format("{}.{}", home.filename().string(), number));
    fs::rename(home, kept);
    fs::last_write_time(kept, fs::file_time_type::clock::now(), ignored);
  }
  try {
    fs::rename(pack.folder, home);
  } catch (const fs::filesystem_error&) {
    if (!kept.empty()) fs::rename(kept, home, ignored);
    throw;
  }
  return kept;
}

FileError cannotMove(const fs::filesystem_error& error) {
  return FileError{fmt::format("cannot change {}: {}", error.path1().string(), error.code().message())};
}

} // namespace

InstalledPack installPack(const fs::path& source, LevelReview review, IfUnsure ifUnsure) try {
  const UnpackedPack unpacked(source, userPacksFolder());
  const Pack& pack = unpacked.pack();
  const PackFindings findings = findingsOn(pack, review);
  const std::vector<Problem> problems = unpacked.renamed(findings.problems);
  if (!pack.problems.empty()) refuseAsBroken(fmt::format("its {} is wrong", packListName), problems);
  if (std::ranges::none_of(pack.levels(), [](const PackLevel* listed) { return listed->level != nullptr; }))
    refuseAsBroken("none of its levels can be played", problems);

  const fs::path home = homeFor(pack, unpacked.files(), ifUnsure);
  if (isTaken(home) && !findings.brokenLevels.empty() &&
      !std::ranges::includes(findingsOn(readPack(home), checkLevel).brokenLevels, findings.brokenLevels))
    refuseAsBroken("this version is broken, so the installed one stays", problems);
  const fs::path replaced = holdsExactly(home, unpacked.files()) ? fs::path() : moveIntoPlace(pack, home);
  return {readPack(home), problems, replaced};
} catch (const fs::filesystem_error& error) {
  throw cannotMove(error);
}

std::vector<fs::path> earlierVersionsOf(const Pack& installed) {
  if (installed.folder.parent_path() != userPacksFolder()) return {};
  std::vector<fs::path> versions = entriesOf(replacedPacksFolder());
  std::erase_if(versions, [&](const fs::path& folder) {
    const std::string name = folder.filename();
    const auto numbered = [&](char mark) {
      return name.starts_with(installed.id + mark) &&
             name.find_first_not_of("0123456789", installed.id.size() + 1) == std::string::npos;
    };
    if (name == installed.id || numbered('.')) return false;
    // The first release numbered with a hyphen, as a namesake's own folder is.
    return !numbered('-') || isTaken(userPacksFolder() / name) ||
           fileNameFor(readPackHeading(folder).name) != installed.id;
  });
  std::ranges::stable_sort(versions, std::greater{}, [](const fs::path& folder) {
    std::error_code unreadable;
    return fs::last_write_time(folder, unreadable);
  });
  return versions;
}

fs::path restorePack(const fs::path& earlier, const Pack& installed) try {
  const Pack pack = readPack(earlier);
  const bool stranger = kinshipOf(PackIdentity::of(pack), PackIdentity::of(installed)) == Kinship::Strangers;
  fs::path home = stranger ? homeFor(pack, filesOfFolder(earlier), IfUnsure::KeepBoth) : installed.folder;
  moveIntoPlace(pack, home);
  return home;
} catch (const fs::filesystem_error& error) {
  throw cannotMove(error);
}

bool looksLikePack(const fs::path& path) {
  std::error_code unreadable;
  return isArchive(path) || isPackList(path) || fs::is_directory(path, unreadable);
}

} // namespace rush
