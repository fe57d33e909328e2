#include "level/model_finder.h"

#include "level/author_model.h"
#include "level/file_watch.h"
#include "level/files.h"
#include "level/text.h"

#include <fmt/format.h>

#include <mutex>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// The model and all that it refers to. The editor reads its level after every edit, so a model that was
/// sound is not read again until one of them changes. Throws FileError.
std::vector<fs::path> filesOfModel(const fs::path& file) {
  struct Known {
    std::vector<fs::path> files;
    std::vector<FileStamp> stamps;
  };
  static std::mutex mutex;
  static std::map<fs::path, Known> models;
  const std::lock_guard lock(mutex);
  Known& known = models[file];
  if (known.files.empty() || !std::ranges::equal(known.files, known.stamps, {}, stampOf)) {
    const FileStamp before = stampOf(file);
    known = {AuthorModel(file).files(), {before}};
    std::transform(known.files.begin() + 1, known.files.end(), std::back_inserter(known.stamps), stampOf);
  }
  return known.files;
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
    const std::vector<fs::path> parts = filesOfModel(file);
    files_.insert(files_.end(), parts.begin() + 1, parts.end());
    return {file};
  } catch (const FileError& error) {
    return {"", error.what()};
  }
}

} // namespace rush
