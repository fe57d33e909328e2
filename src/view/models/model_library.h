#pragma once

#include "base/file_watch.h"
#include "level/level.h"
#include "view/models/model_reader.h"

namespace rush::view {

/// Reads each model once. A built-in model that cannot be read throws, naming its file; an
/// author's, which the level's reader has already reported, becomes a plain crate.
class ModelLibrary {
public:
  /// Throws if a model that the folder's index lists is missing or cut short.
  explicit ModelLibrary(const std::filesystem::path& folder);

  bool has(std::string_view name) const { return std::binary_search(names_.begin(), names_.end(), name); }

  /// By its path under the models folder, with no extension: "machines/slicer".
  const Model& get(std::string_view name);
  /// A parcel if it names no model, or one that is gone, as the catalog in a save may.
  const Model& item(const Item& item);
  /// A built-in prop's name, or the absolute path of an author's file. Crates if it is gone.
  const Model& prop(const std::string& model);
  /// The names, for get(), that start like this, in alphabetical order.
  std::vector<std::string> namesStarting(std::string_view start) const;

  /// Forgets authors' models whose files have changed. Nothing may be drawn with those any more.
  bool forgetChanged();

private:
  struct Reading {
    std::unique_ptr<Model> model;  ///< null if it cannot be used
    std::vector<FileStamp> stamps; ///< of its files
  };
  const Model& authorModel(const std::filesystem::path& file, Fit fit);

  std::filesystem::path folder_;
  std::vector<std::string> names_;
  std::map<std::string, Model, std::less<>> builtIn_;
  std::map<std::pair<std::filesystem::path, Fit>, Reading> authors_;
};

} // namespace rush::view
