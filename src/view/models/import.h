#pragma once

#include "view/models/mesh.h"

#include <filesystem>
#include <stdexcept>

struct aiMesh;
struct aiNode;
struct aiScene;

namespace Assimp {
class Importer;
}

namespace rush {

/// Its text names the file.
struct ModelError : std::runtime_error {
  ModelError(const std::filesystem::path& file, const std::string& cause);
};

/// One model file as Assimp reads it, with what it refers to. Nothing outside `folder` is opened.
class Import {
public:
  static constexpr std::uintmax_t largestFile = 32 << 20;
  static constexpr int largestTextureSide = 4096;

  Import(std::filesystem::path file, const std::filesystem::path& folder);
  ~Import();
  Import(const Import&) = delete;
  Import& operator=(const Import&) = delete;

  const aiScene& scene() const { return *scene_; }
  /// In lower case, with its dot.
  const std::string& extension() const { return extension_; }
  /// One of the scene's meshes, with its material's colour and texture.
  Mesh mesh(unsigned index);
  static Transform transformOf(const aiNode& node);

private:
  class Confinement;
  std::shared_ptr<const Picture> texture(const std::string& name);

  std::filesystem::path file_;
  std::string extension_;
  std::unique_ptr<Assimp::Importer> importer_;
  Confinement* confinement_; ///< the importer owns it
  const aiScene* scene_ = nullptr;
  std::map<std::string, std::shared_ptr<const Picture>> textures_;
};

} // namespace rush
