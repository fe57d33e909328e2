#include "view/models/model_library.h"

#include "view/model_check.h"
#include "view/models/import.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

/// The latest change to the file, or to one of the same name that may hold its materials or vertices.
fs::file_time_type writtenAt(fs::path file) {
  std::error_code missing;
  fs::file_time_type latest = fs::last_write_time(file, missing);
  for (const char* extension : {".mtl", ".bin", ".png", ".jpg"})
    latest = std::max(latest, fs::last_write_time(file.replace_extension(extension), missing));
  return latest;
}

} // namespace

ModelLibrary::ModelLibrary(fs::path folder) : folder_(fs::absolute(std::move(folder))) {
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_, missing))
    if (entry.path().extension() == ".glb")
      names_.push_back(entry.path().lexically_relative(folder_).replace_extension().string());
  std::sort(names_.begin(), names_.end());
}

const Model& ModelLibrary::get(std::string_view name) {
  const auto known = builtIn_.find(name);
  if (known != builtIn_.end()) return known->second;
  return builtIn_[std::string(name)] = readJointedModel(folder_ / (std::string(name) + ".glb"));
}

const Model& ModelLibrary::item(const Item& item) {
  if (item.model.starts_with('/')) return authorModel(item.model, Fit::Item);
  return get("items/" + (item.model.empty() ? "parcel" : item.model));
}

const Model& ModelLibrary::prop(const std::string& model) {
  return model.starts_with('/') ? authorModel(model, Fit::Prop) : get("props/" + model);
}

std::vector<std::string> ModelLibrary::namesStarting(std::string_view start) const {
  std::vector<std::string> found;
  std::copy_if(names_.begin(), names_.end(), std::back_inserter(found),
               [&](const std::string& name) { return name.starts_with(start); });
  return found;
}

bool ModelLibrary::admit(const Level& level) {
  const std::size_t before = authors_.size();
  for (const fs::path& file : authorModelFiles(level)) {
    levelFolders_[file] = fs::absolute(level.source.file).parent_path();
    for (const Fit fit : {Fit::Item, Fit::Prop})
      if (const auto known = authors_.find({file, fit});
          known != authors_.end() && (!known->second.model || known->second.written != writtenAt(file)))
        authors_.erase(known);
  }
  return authors_.size() != before;
}

const Model& ModelLibrary::authorModel(const fs::path& file, Fit fit) {
  const auto [entry, isNew] = authors_.try_emplace({file, fit});
  AuthorModel& known = entry->second;
  if (isNew) try {
      known.written = writtenAt(file);
      const fs::path& levelFolder = levelFolders_.try_emplace(file, file.parent_path()).first->second;
      known.model = std::make_unique<Model>(readAuthorModel(file, levelFolder, fit));
    } catch (const ModelError&) {
      // modelProblems() tells the author why.
    }
  return known.model ? *known.model : get(fit == Fit::Item ? "items/parcel" : "props/crates");
}

} // namespace rush
