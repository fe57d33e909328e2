#include "level/models/model_finder.h"

#include "base/file_watch.h"
#include "base/files.h"
#include "base/text.h"
#include "level/models/author_model.h"

#include <fmt/format.h>

#include <mutex>

namespace rush {
namespace fs = std::filesystem;
namespace {

struct SoundModel {
  std::vector<fs::path> files;
  std::vector<FileStamp> stamps;
  std::vector<std::string> warnings;
};

/// The editor reads its level after every edit, so a model that was sound is not read again until one of its
/// files changes. Throws FileError.
SoundModel soundModel(const fs::path& file) {
  static std::mutex mutex;
  static std::map<fs::path, SoundModel> models;
  const std::lock_guard lock(mutex);
  SoundModel& known = models[file];
  if (known.files.empty() || !std::ranges::equal(known.files, known.stamps, {}, stampOf)) {
    const FileStamp before = stampOf(file);
    const AuthorModel model(file);
    known = {model.watchedFiles(), {before}, model.warnings()};
    std::transform(known.files.begin() + 1, known.files.end(), std::back_inserter(known.stamps), stampOf);
  }
  return known;
}

} // namespace

ModelFinder::ModelFinder(const fs::path& levelFile, OnFault onFault)
    : folder_(folderOf(levelFile)), onFault_(onFault) {}

std::optional<std::string> ModelFinder::find(const Element& element,
                                             std::span<const std::string_view> builtIn) {
  const auto name = element.text("model", limits::nameCharacters);
  if (!name) return std::nullopt;
  std::string folded = caseFolded(*name);
  if (std::ranges::find(builtIn, folded) != builtIn.end()) return folded;
  if (name->find_first_of("./\\") == std::string::npos) {
    const std::string advice =
        fmt::format("name a model file beside the level, or {}", listOfChoices(builtIn));
    element.reportValue("model", "is not a built-in model; " + suggestion(folded, builtIn, advice));
    return std::nullopt;
  }

  const std::string reference = *element.verbatim("model");
  if (!findings_.contains(reference)) {
    if (findings_.size() == limits::modelFiles)
      element.file().abandon(
          element.offset(),
          fmt::format("there are too many model files; a level may use {}", limits::modelFiles));
    findings_[reference] = inspect(reference);
    for (const std::string& warning : findings_[reference].warnings)
      if (onFault_ == OnFault::Report && warnings_.size() < limits::problems)
        warnings_.push_back(element.warningAbout("model", warning));
  }
  const Finding& finding = findings_[reference];
  if (finding.fault.empty()) return finding.path;
  if (onFault_ == OnFault::Report) element.reportValue("model", finding.fault);
  return std::nullopt;
}

ModelFinder::Finding ModelFinder::inspect(const std::string& reference) {
  try {
    const fs::path file = fileInside(folder_, reference);
    files_.push_back(file);
    const SoundModel model = soundModel(file);
    files_.insert(files_.end(), model.files.begin() + 1, model.files.end());
    return {file, "", model.warnings};
  } catch (const FileError& error) {
    return {"", error.what()};
  }
}

} // namespace rush
