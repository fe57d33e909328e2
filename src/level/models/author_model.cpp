#include "level/models/author_model.h"

#include "base/files.h"
#include "base/text.h"
#include "level/limits.h"
#include "level/models/model_reference.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <stb/stb_image.h>

#include <cmath>

namespace rush {
namespace fs = std::filesystem;
namespace {

/// Adds to a model's files, as long as they stay within the limit together.
void admit(const fs::path& file, std::vector<fs::path>& files) {
  if (std::ranges::find(files, file) != files.end()) return;
  files.push_back(file);
  std::uintmax_t total = 0;
  std::error_code gone;
  for (const fs::path& each : files)
    total += std::min<std::uintmax_t>(fs::file_size(each, gone), limits::fileBytes);
  if (total > limits::modelBytes)
    throw FileError(fmt::format("is too large; a model and its textures may take {} MiB",
                                limits::modelBytes / limits::mebibyte));
}

std::string faultOfReference(const std::string& reference, const FileError& error) {
  return fmt::format("refers to {}, which {}", inQuotes(reference), error.what());
}

/// Assimp sees the folder as its working folder, and nothing beyond it.
class ConfinedFiles : public Assimp::DefaultIOSystem {
public:
  ConfinedFiles(fs::path folder, std::vector<fs::path>& files, std::string& refusal)
      : folder_(std::move(folder)), files_(files), refusal_(refusal) {}

  bool Exists(const char* reference) const override { return !resolve(reference).empty(); }

  Assimp::IOStream* Open(const char* reference, const char* /*mode*/) override {
    const fs::path file = resolve(reference);
    return file.empty() ? nullptr : DefaultIOSystem::Open(file.c_str(), "rb");
  }

private:
  fs::path resolve(const std::string& reference) const {
    try {
      fs::path file = referredFile(folder_, reference);
      admit(file, files_);
      return file;
    } catch (const FileError& error) {
      if (refusal_.empty()) refusal_ = faultOfReference(reference, error);
      return {};
    }
  }

  fs::path folder_;
  std::vector<fs::path>& files_;
  std::string& refusal_;
};

/// A mesh counts each time that a node shows it.
std::size_t countTriangles(const aiScene& scene) {
  std::size_t triangles = 0;
  std::vector<const aiNode*> open{scene.mRootNode};
  while (!open.empty()) {
    const aiNode* node = open.back();
    open.pop_back();
    open.insert(open.end(), node->mChildren, node->mChildren + node->mNumChildren);
    for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
      const aiMesh& mesh = *scene.mMeshes[index];
      if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) triangles += mesh.mNumFaces;
    }
  }
  return triangles;
}

void checkPicture(std::string_view name, std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &width, &height, nullptr) == 0 ||
      std::max(width, height) > limits::textureSide)
    throw FileError(fmt::format(
        "has the texture {}, which is broken or too large; use a PNG or JPEG of at most {} pixels a side",
        inQuotes(name), limits::textureSide));
}

bool allFinite(const aiMesh* mesh) {
  return std::ranges::all_of(std::span(mesh->mVertices, mesh->mNumVertices),
                             [](const aiVector3D& vertex) { return std::isfinite(vertex.SquareLength()); });
}

} // namespace

bool hasModelExtension(const fs::path& file) {
  constexpr std::array<std::string_view, 7> extensions{".gltf", ".glb", ".obj", ".fbx",
                                                       ".dae",  ".stl", ".ply"};
  return std::ranges::find(extensions, lowerCase(file.extension().string())) != extensions.end();
}

AuthorModel::AuthorModel(const fs::path& file, unsigned moreSteps)
    : folder_(folderOf(file)), importer_(std::make_unique<Assimp::Importer>()) {
  const std::string name = file.filename();
  if (!importer_->IsExtensionSupported(file.extension().c_str()))
    throw FileError("is not a model file; use glTF, OBJ, FBX, Collada, STL or PLY");
  admit(fileInside(folder_, name), files_);
  importer_->SetIOHandler(new ConfinedFiles(folder_, files_, refusal_));
  const bool read =
      importer_->ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate) != nullptr;
  if (!refusal_.empty()) throw FileError(refusal_);
  if (read) checkScene();
  if (!read || importer_->ApplyPostProcessing(moreSteps) == nullptr)
    throw FileError(
        fmt::format("is a broken model ({}); export it again", inQuotes(importer_->GetErrorString())));
}

AuthorModel::~AuthorModel() = default;

const aiScene& AuthorModel::scene() const { return *importer_->GetScene(); }

fs::path AuthorModel::textureFile(const std::string& reference) const {
  const auto found = textures_.find(reference);
  return found == textures_.end() ? fs::path() : found->second;
}

std::vector<fs::path> AuthorModel::watchedFiles() const {
  constexpr std::size_t mostAwaited = 64; // each is looked at on every frame
  std::vector<fs::path> watched = files_;
  std::error_code absent;
  for (const auto& [reference, file] : textures_) {
    if (!file.empty() || watched.size() >= files_.size() + mostAwaited) continue;
    for (const fs::path& place : placesOfReference(reference))
      if (const fs::path awaited = folder_ / place; !fs::exists(fs::symlink_status(awaited, absent)))
        watched.push_back(awaited);
  }
  return watched;
}

void AuthorModel::checkScene() {
  const std::size_t triangles = countTriangles(scene());
  if (triangles == 0) throw FileError("is a broken model, with no triangles; export it again");
  if (triangles > limits::modelTriangles)
    throw FileError(
        fmt::format("is too large, with {} triangles; the limit is {}", triangles, limits::modelTriangles));
  if (!std::ranges::all_of(std::span(scene().mMeshes, scene().mNumMeshes), allFinite))
    throw FileError("is a broken model, with points that are not numbers; export it again");
  for (const aiMaterial* material : std::span(scene().mMaterials, scene().mNumMaterials))
    for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR})
      if (aiString texture;
          material->GetTexture(type, 0, &texture) == aiReturn_SUCCESS && texture.length != 0)
        checkTexture(texture.C_Str());
}

void AuthorModel::checkTexture(const std::string& reference) {
  if (const aiTexture* embedded = scene().GetEmbeddedTexture(reference.c_str())) {
    if (const bool compressed = embedded->mHeight == 0; compressed)
      checkPicture(reference, {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
    return;
  }
  const auto [entry, isNew] = textures_.try_emplace(reference);
  if (!isNew) return;
  try {
    entry->second = referredFile(folder_, reference);
  } catch (const FileError& error) {
    warnings_.push_back(
        fmt::format("is drawn without its texture {}, which {}", inQuotes(reference), error.what()));
    return;
  }
  admit(entry->second, files_);
  checkPicture(reference, readFile(entry->second, limits::modelBytes));
}

std::string copyModel(const fs::path& file, const fs::path& levelFolder) {
  const AuthorModel model(file);
  std::error_code missing;
  const fs::path source = model.files().front();
  if (const auto inside = pathWithin(source.lexically_relative(fs::weakly_canonical(levelFolder, missing))))
    return *inside;
  // A model of several files gets a folder, where their names cannot clash with another's.
  const bool single = model.files().size() == 1;
  const fs::path target = unusedPath(levelFolder, source.stem(), single ? source.extension().string() : "");
  for (const fs::path& part : model.files())
    writeFileSafely(single ? target : target / part.lexically_relative(source.parent_path()),
                    readFile(part, limits::modelBytes));
  return single ? target.filename() : target.filename() / source.filename();
}

} // namespace rush
