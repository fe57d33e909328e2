#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct aiScene;
namespace Assimp {
class Importer;
}

namespace rush {

/// Of one of the formats that the manual names.
bool hasModelExtension(const std::filesystem::path& file);

/// An author's model file, read by Assimp with no way out of the model's own folder.
class AuthorModel {
public:
  /// The scene comes validated and triangulated; `moreSteps` are further aiProcess flags. Throws
  /// FileError for a model that is broken or too large, or refers to a file that it may not read.
  explicit AuthorModel(const std::filesystem::path& file, unsigned moreSteps = 0);
  ~AuthorModel();

  const aiScene& scene() const;
  /// The file of a material's texture that is not embedded in the scene.
  std::filesystem::path textureFile(const std::string& reference) const;
  /// The model and everything that it refers to.
  const std::vector<std::filesystem::path>& files() const { return files_; }

private:
  void checkScene();

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> files_;
  std::string refusal_; ///< why a file that Assimp asked for was withheld
  std::unique_ptr<Assimp::Importer> importer_;
};

/// Copies a sound model and the files that it refers to into a level's folder, unless it is there already.
/// Returns its path from that folder. Throws FileError.
std::string copyModel(const std::filesystem::path& file, const std::filesystem::path& levelFolder);

} // namespace rush
