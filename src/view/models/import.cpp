#include "view/models/import.h"

#include "game/translate.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stb/stb_image.h>

#include <fstream>

namespace rush {
namespace fs = std::filesystem;

/// Lets Assimp open plain files of a fair size inside one folder, and remembers the first refusal.
class Import::Confinement : public Assimp::DefaultIOSystem {
public:
  explicit Confinement(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(fs::absolute(folder, ignored), ignored);
  }

  bool Exists(const char* name) const override { return admits(name); }
  Assimp::IOStream* Open(const char* name, const char* mode) override {
    return mode[0] == 'r' && admits(name) ? DefaultIOSystem::Open(name, mode) : nullptr;
  }

  bool admits(const fs::path& name) const {
    std::error_code error;
    const fs::path real = fs::canonical(name, error);
    if (error || !fs::is_regular_file(real, error)) return false;
    if (*real.lexically_relative(folder_).begin() == "..")
      return refuse(trf("{} lies outside the level's folder", name.string()));
    if (fs::file_size(real, error) > largestFile)
      return refuse(trf("{} is larger than {} MiB", name.filename().string(), largestFile >> 20));
    return true;
  }
  const std::string& refusal() const { return refusal_; }

private:
  bool refuse(const std::string& why) const {
    if (refusal_.empty()) refusal_ = why;
    return false;
  }

  fs::path folder_;
  mutable std::string refusal_;
};

namespace {

float shownAs(float linear) {
  return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

Coat coatOf(const aiMaterial& material) {
  aiString name;
  material.Get(AI_MATKEY_NAME, name);
  const std::string_view text = name.C_Str();
  if (text == "tint") return Coat::Tinted;
  return text.starts_with("glow") ? Coat::Glowing : Coat::Plain;
}

std::shared_ptr<const Picture> decode(const void* bytes, std::size_t size) {
  const auto* data = static_cast<const stbi_uc*>(bytes);
  auto picture = std::make_shared<Picture>();
  if (stbi_info_from_memory(data, static_cast<int>(size), &picture->width, &picture->height, nullptr) == 0 ||
      std::max(picture->width, picture->height) > Import::largestTextureSide)
    return nullptr;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, static_cast<int>(size), &picture->width, &picture->height, nullptr, 4),
      stbi_image_free);
  if (!pixels) return nullptr;
  picture->pixels.resize(static_cast<std::size_t>(picture->width) * picture->height);
  std::memcpy(picture->pixels.data(), pixels.get(), picture->pixels.size() * 4);
  return picture;
}

} // namespace

ModelError::ModelError(const fs::path& file, const std::string& cause)
    : std::runtime_error(trf("The model {} cannot be used: {}.", file.string(), cause)) {}

Import::Import(fs::path file, const fs::path& folder)
    : file_(std::move(file)), extension_(file_.extension().string()),
      importer_(std::make_unique<Assimp::Importer>()), confinement_(new Confinement(folder)) {
  importer_->SetIOHandler(confinement_);
  for (char& letter : extension_) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  constexpr std::array formats{".glb", ".gltf", ".obj", ".fbx", ".dae", ".stl", ".ply"};
  if (std::find(formats.begin(), formats.end(), extension_) == formats.end())
    throw ModelError(file_, tr("it is not a glTF, OBJ, FBX, Collada, STL or PLY file"));

  const bool present = confinement_->admits(file_);
  if (present) {
    importer_->SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 40);
    scene_ = importer_->ReadFile(file_.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                     aiProcess_SortByPType | aiProcess_GenSmoothNormals |
                                                     aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs);
  }
  if (!confinement_->refusal().empty()) throw ModelError(file_, confinement_->refusal());
  if (!present) throw ModelError(file_, tr("there is no such file"));
  if (scene_ == nullptr || scene_->mRootNode == nullptr) {
    std::string cause = importer_->GetErrorString();
    cause.erase(cause.find_last_not_of(". \n") + 1);
    throw ModelError(file_, trf("it is damaged ({})", cause));
  }
}

Import::~Import() = default;

Transform Import::transformOf(const aiNode& node) {
  const aiMatrix4x4& m = node.mTransformation;
  return {m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4};
}

Mesh Import::mesh(unsigned index) {
  const aiMesh& source = *scene_->mMeshes[index];
  Mesh mesh;
  if ((source.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0 || !source.HasNormals()) return mesh;

  const aiMaterial& material = *scene_->mMaterials[source.mMaterialIndex];
  const bool linear = extension_ == ".glb" || extension_ == ".gltf";
  aiColor4D base(1, 1, 1, 1);
  material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
  if (aiString name; source.HasTextureCoords(0) && material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
    mesh.texture = texture(name.C_Str());
  // Outside glTF a material's colour is only what to use when there is nothing better.
  if (!linear && (mesh.texture || source.HasVertexColors(0))) base = {1, 1, 1, 1};
  const std::uint32_t coat = static_cast<std::uint32_t>(coatOf(material)) << 24;

  for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
    const aiColor4D own = source.HasVertexColors(0) ? source.mColors[0][vertex] : aiColor4D(1, 1, 1, 1);
    Color color{base.r * own.r, base.g * own.g, base.b * own.b, 0};
    if (linear) color = {shownAs(color.r), shownAs(color.g), shownAs(color.b), 0};
    const aiVector3D& position = source.mVertices[vertex];
    const aiVector3D& normal = source.mNormals[vertex];
    const aiVector3D uv = mesh.texture ? source.mTextureCoords[0][vertex] : aiVector3D();
    if (!std::isfinite(position.SquareLength() + color.r + color.g + color.b))
      throw ModelError(file_, tr("it holds a number that is out of range"));
    mesh.vertices.push_back(
        {{position.x, position.y, position.z}, {normal.x, normal.y, normal.z}, color.packed() | coat, uv.x, uv.y});
  }
  for (unsigned face = 0; face < source.mNumFaces; ++face)
    if (const aiFace& corners = source.mFaces[face]; corners.mNumIndices == 3)
      mesh.indices.insert(mesh.indices.end(), corners.mIndices, corners.mIndices + 3);
  return mesh;
}

std::shared_ptr<const Picture> Import::texture(const std::string& name) {
  std::shared_ptr<const Picture>& picture = textures_[name];
  if (picture) return picture;
  if (const aiTexture* packed = scene_->GetEmbeddedTexture(name.c_str())) {
    // A height of 0 means that it is a whole image file, and that the width is its size.
    if (packed->mHeight == 0) picture = decode(packed->pcData, packed->mWidth);
  } else {
    std::string portable = name;
    std::replace(portable.begin(), portable.end(), '\\', '/');
    const fs::path path = file_.parent_path() / portable;
    if (!confinement_->admits(path))
      throw ModelError(file_, confinement_->refusal().empty() ? trf("its texture {} is missing", name)
                                                              : confinement_->refusal());
    std::ifstream in(path, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(in), {});
    picture = decode(bytes.data(), bytes.size());
  }
  if (!picture)
    throw ModelError(file_, trf("its texture {} is not a PNG, JPEG, BMP or TGA of at most {} pixels a side", name,
                                largestTextureSide));
  return picture;
}

} // namespace rush
