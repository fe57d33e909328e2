#pragma once

#include "level/level.h"
#include "view/models/model_reader.h"

namespace rush {

/// Reads each model once. A built-in model that cannot be read throws ModelError.
class ModelLibrary {
public:
  explicit ModelLibrary(std::filesystem::path folder);

  /// By its path under the models folder, with no extension: "machines/slicer".
  const Model& get(std::string_view name);
  const Model& item(const Item& item);
  /// A built-in prop's name, or the absolute path of an author's file.
  const Model& prop(const std::string& model);
  /// The names, for get(), that start like this, in alphabetical order.
  std::vector<std::string> namesStarting(std::string_view start) const;

  /// Reads the level's own models, again if their files have changed since. Returns whether any had, in
  /// which case nothing may be drawn with the old ones.
  bool admit(const Level& level);

private:
  struct AuthorModel {
    std::filesystem::file_time_type written;
    std::unique_ptr<Model> model; ///< null if it cannot be used
  };
  const Model& authorModel(const std::filesystem::path& file, Fit fit);

  std::filesystem::path folder_;
  std::vector<std::string> names_;
  std::map<std::string, Model, std::less<>> builtIn_;
  std::map<std::filesystem::path, std::filesystem::path> levelFolders_;
  std::map<std::pair<std::filesystem::path, Fit>, AuthorModel> authors_;
};

} // namespace rush
