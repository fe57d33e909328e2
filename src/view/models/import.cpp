#include "view/models/import.h"

#include "level/files.h"
#include "level/limits.h"
#include "level/text.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stb/stb_image.h>

namespace rush::view {
namespace {

constexpr int largestTextureSide = 8192;

/// Models with no normals of their own get flat faces.
constexpr unsigned importSteps =
    aiProcess_SortByPType | aiProcess_GenNormals | aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs;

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
      std::max(picture->width, picture->height) > largestTextureSide)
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

Import::Import(const std::filesystem::path& file)
    : source_(file, importSteps), extension_(caseFolded(file.extension().string())) {}

Transform Import::transformOf(const aiNode& node) {
  const aiMatrix4x4& m = node.mTransformation;
  return {m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4};
}

Mesh Import::mesh(unsigned index) {
  const aiMesh& source = *scene().mMeshes[index];
  Mesh mesh;
  if ((source.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0 || !source.HasNormals()) return mesh;

  const aiMaterial& material = *scene().mMaterials[source.mMaterialIndex];
  const bool linear = extension_ == ".glb" || extension_ == ".gltf";
  aiColor4D base(1, 1, 1, 1);
  material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
  if (aiString name;
      source.HasTextureCoords(0) && material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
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
    mesh.vertices.push_back({{position.x, position.y, position.z},
                             {normal.x, normal.y, normal.z},
                             color.packed() | coat,
                             uv.x,
                             uv.y});
  }
  for (unsigned face = 0; face < source.mNumFaces; ++face)
    if (const aiFace& corners = source.mFaces[face]; corners.mNumIndices == 3)
      mesh.indices.insert(mesh.indices.end(), corners.mIndices, corners.mIndices + 3);
  return mesh;
}

std::shared_ptr<const Picture> Import::texture(const std::string& name) {
  const auto [known, isNew] = textures_.try_emplace(name);
  if (!isNew) return known->second;
  if (const aiTexture* packed = scene().GetEmbeddedTexture(name.c_str())) {
    // A height of 0 means that it is a whole image file, and that the width is its size.
    if (packed->mHeight == 0) known->second = decode(packed->pcData, packed->mWidth);
  } else {
    const std::string bytes = readFile(source_.textureFile(name), limits::modelBytes);
    known->second = decode(bytes.data(), bytes.size());
  }
  return known->second;
}

} // namespace rush::view
