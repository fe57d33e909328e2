#pragma once

#include "level/author_model.h"
#include "view/models/mesh.h"

#include <map>

struct aiNode;

namespace rush::view {

/// Turns what Assimp has read into meshes. Throws FileError.
class Import {
public:
  explicit Import(const std::filesystem::path& file);

  const aiScene& scene() const { return source_.scene(); }
  const std::vector<std::filesystem::path>& files() const { return source_.files(); }
  /// In lower case, with its dot.
  const std::string& extension() const { return extension_; }
  /// One of the scene's meshes, with its material's colour and texture.
  Mesh mesh(unsigned index);
  static Transform transformOf(const aiNode& node);

private:
  std::shared_ptr<const Picture> texture(const std::string& name);

  AuthorModel source_;
  std::string extension_;
  std::map<std::string, std::shared_ptr<const Picture>> textures_;
};

} // namespace rush::view
