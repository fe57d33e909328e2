#pragma once

#include <filesystem>
#include <map>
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
  /// FileError for a model that is broken or too large, or needs a file that it cannot read, other than a
  /// texture.
  explicit AuthorModel(const std::filesystem::path& file, unsigned moreSteps = 0);
  ~AuthorModel();

  const aiScene& scene() const;
  /// The file of a material's texture that is not embedded in the scene. Empty if it is missing.
  std::filesystem::path textureFile(const std::string& reference) const;
  /// The model and everything that it refers to.
  const std::vector<std::filesystem::path>& files() const { return files_; }
  /// Those files, and then the places where a missing texture may yet be put.
  std::vector<std::filesystem::path> watchedFiles() const;
  /// One for each missing texture.
  const std::vector<std::string>& warnings() const { return warnings_; }

private:
  void checkScene();
  void checkTexture(const std::string& reference);

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> files_;
  std::map<std::string, std::filesystem::path> textures_; ///< by reference
  std::vector<std::string> warnings_;
  std::string refusal_; ///< why a file that Assimp asked for was withheld
  std::unique_ptr<Assimp::Importer> importer_;
};

/// Copies a sound model and the files that it refers to into a level's folder, unless it is there already.
/// Returns its path from that folder. Throws FileError.
std::string copyModel(const std::filesystem::path& file, const std::filesystem::path& levelFolder);

} // namespace rush
