#pragma once

#include "level/models/author_model.h"
#include "view/models/mesh.h"

#include <map>

struct aiMaterial;
struct aiNode;

namespace rush::view {

/// Turns what Assimp has read into meshes. Throws FileError.
class Import {
public:
  explicit Import(const std::filesystem::path& file);

  const aiScene& scene() const { return source_.scene(); }
  std::vector<std::filesystem::path> files() const { return source_.watchedFiles(); }
  /// The root node's transform, turned so that y is up.
  Transform upright() const;
  /// One of the scene's meshes, with its material's colour and skin.
  Mesh mesh(unsigned index);
  static Transform transformOf(const aiNode& node);

private:
  bool isGltf() const { return extension_ == ".glb" || extension_ == ".gltf"; }
  Skin skinOf(const aiMaterial& material, bool mapped);
  /// Null if it is missing or broken.
  std::shared_ptr<const SharedPicture> picture(const std::string& reference, bool premultiplied);

  AuthorModel source_;
  std::string extension_;
  std::map<std::pair<std::string, bool>, std::shared_ptr<const SharedPicture>> pictures_;
};

} // namespace rush::view
