#include "view/models/import.h"

#include "base/files.h"
#include "base/text.h"
#include "level/limits.h"

#include <assimp/GltfMaterial.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stb/stb_image.h>

namespace rush::view {
namespace {

/// Models with no normals of their own get flat faces.
constexpr unsigned importSteps =
    aiProcess_SortByPType | aiProcess_GenNormals | aiProcess_JoinIdenticalVertices;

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

std::shared_ptr<SharedPicture> decode(const void* bytes, std::size_t size) {
  const auto* data = static_cast<const stbi_uc*>(bytes);
  auto picture = std::make_shared<SharedPicture>();
  if (stbi_info_from_memory(data, static_cast<int>(size), &picture->width, &picture->height, nullptr) == 0 ||
      std::max(picture->width, picture->height) > limits::textureSide)
    return nullptr;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, static_cast<int>(size), &picture->width, &picture->height, nullptr, 4),
      stbi_image_free);
  if (!pixels) return nullptr;
  picture->pixels.resize(static_cast<std::size_t>(picture->width) * picture->height);
  std::memcpy(picture->pixels.data(), pixels.get(), picture->pixels.size() * 4);
  return picture;
}

/// Keeps the colour of what is clear from seeping into the rim of a hole.
void premultiply(Picture& picture) {
  for (std::uint32_t& pixel : picture.pixels) {
    const std::uint32_t alpha = pixel >> 24;
    const auto part = [&](int shift) { return (pixel >> shift & 255) * alpha / 255 << shift; };
    pixel = part(0) | part(8) | part(16) | alpha << 24;
  }
}

template <class Value>
Value propertyOr(Value value, const aiMaterial& material, const char* key, unsigned type, unsigned index) {
  material.Get(key, type, index, value);
  return value;
}

Wrap wrapOf(int mode) {
  if (mode == aiTextureMapMode_Wrap) return Wrap::Repeat;
  return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Clamp;
}

/// The alpha below which its texture has holes.
float cutoffOf(const aiMaterial& material, const aiString& texture) {
  // Nothing is drawn half see-through, so of a blend only what is nearly clear goes.
  constexpr float nearlyClear = 0.15F;
  const aiString mode = propertyOr(aiString(), material, AI_MATKEY_GLTF_ALPHAMODE);
  if (mode == aiString("MASK"))
    return propertyOr(0.5F, material, AI_MATKEY_GLTF_ALPHACUTOFF) /
           std::max(propertyOr(1.0F, material, AI_MATKEY_OPACITY), 0.001F);
  const bool blends =
      mode == aiString("BLEND") || propertyOr(aiString(), material, AI_MATKEY_TEXTURE_OPACITY(0)) == texture;
  return blends ? nearlyClear : 0;
}

/// From Assimp's texture coordinates, which start at the bottom left, to a place in the picture.
aiMatrix3x3 mappingOf(const aiMaterial& material, bool gltf) {
  const aiUVTransform given = propertyOr(aiUVTransform(), material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0));
  const aiVector2D scale = given.mScaling;
  const aiVector2D shift = given.mTranslation;
  const aiMatrix3x3 flip(1, 0, 0, 0, -1, 1, 0, 0, 1);
  if (!gltf) return flip * aiMatrix3x3(scale.x, 0, shift.x, 0, scale.y, shift.y, 0, 0, 1);
  // Assimp restates glTF's offset for a turn about the middle, which is wrong under an uneven scale.
  const float sine = std::sin(-given.mRotation);
  const float cosine = std::cos(given.mRotation);
  const aiVector2D offset(shift.x - scale.x * (1 + sine - cosine) / 2,
                          1 - shift.y + scale.y * (sine + cosine - 3) / 2);
  return aiMatrix3x3(cosine * scale.x, sine * scale.y, offset.x, -sine * scale.x, cosine * scale.y, offset.y,
                     0, 0, 1) *
         flip;
}

/// Many programs write zeros where they have worked out no normals.
void flattenWhereNormalsLack(Mesh& mesh) {
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const std::span corners = std::span(mesh.indices).subspan(first, 3);
    const auto at = [&](std::size_t corner) { return mesh.vertices[corners[corner]].position; };
    for (std::uint32_t& corner : corners) {
      MeshVertex vertex = mesh.vertices[corner];
      if (std::isnormal(vertex.normal.squaredLength())) continue;
      vertex.normal = (at(1) - at(0)).crossProduct(at(2) - at(0)).normalisedCopy();
      corner = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(vertex);
    }
  }
}

} // namespace

Import::Import(const std::filesystem::path& file)
    : source_(file, importSteps), extension_(caseFolded(file.extension().string())) {}

Transform Import::transformOf(const aiNode& node) {
  const aiMatrix4x4& m = node.mTransformation;
  return {m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4};
}

Transform Import::upright() const {
  const Transform root = transformOf(*scene().mRootNode);
  // These two formats name no up axis, and the programs that write them take it to be z.
  if (extension_ == ".stl" || extension_ == ".ply")
    return Transform(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0) * root;
  if (extension_ != ".fbx" || scene().mMetaData == nullptr) return root;

  const auto axisOf = [&](const std::string& name, std::int32_t axis) {
    std::int32_t sign = 1;
    scene().mMetaData->Get(name, axis);
    scene().mMetaData->Get(name + "Sign", sign);
    return Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0) * (sign < 0 ? -1.0F : 1.0F);
  };
  const Vec3 right = axisOf("CoordAxis", 0);
  const Vec3 up = axisOf("UpAxis", 1);
  const Vec3 front = axisOf("FrontAxis", 2);
  // An FBX has no root of its own. Assimp's holds nothing, or in later versions this same turn.
  const Transform turn(right.x, right.y, right.z, 0, up.x, up.y, up.z, 0, front.x, front.y, front.z, 0);
  if (turn.linear().Determinant() != 0) return turn;
  return Transform(Vec3::ZERO, up.getRotationTo(Vec3::UNIT_Y));
}

Mesh Import::mesh(unsigned index) {
  const aiMesh& source = *scene().mMeshes[index];
  Mesh mesh;
  if ((source.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0 || !source.HasNormals()) return mesh;

  const aiMaterial& material = *scene().mMaterials[source.mMaterialIndex];
  const bool linear = isGltf();
  aiColor4D base = propertyOr(aiColor4D(1, 1, 1, 1), material, AI_MATKEY_COLOR_DIFFUSE);
  const auto named = static_cast<unsigned>(propertyOr(0, material, AI_MATKEY_UVWSRC_DIFFUSE(0)));
  const unsigned channel = source.HasTextureCoords(named) ? named : 0;
  mesh.skin = skinOf(material, source.HasTextureCoords(channel));
  const aiMatrix3x3 mapping = mappingOf(material, isGltf());
  // Outside glTF a material's colour is only what to use when there is nothing better.
  if (!linear && (mesh.skin.picture || source.HasVertexColors(0))) base = {1, 1, 1, 1};
  const std::uint32_t coat = static_cast<std::uint32_t>(coatOf(material)) << 24;

  for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
    const aiColor4D own = source.HasVertexColors(0) ? source.mColors[0][vertex] : aiColor4D(1, 1, 1, 1);
    Color color{base.r * own.r, base.g * own.g, base.b * own.b, 0};
    if (linear) color = {shownAs(color.r), shownAs(color.g), shownAs(color.b), 0};
    const aiVector3D& position = source.mVertices[vertex];
    const aiVector3D& normal = source.mNormals[vertex];
    aiVector3D uv;
    if (mesh.skin.picture) {
      const aiVector3D& given = source.mTextureCoords[channel][vertex];
      uv = mapping * aiVector3D(given.x, given.y, 1);
    }
    mesh.vertices.push_back({{position.x, position.y, position.z},
                             {normal.x, normal.y, normal.z},
                             color.packed() | coat,
                             uv.x,
                             uv.y});
  }
  for (unsigned face = 0; face < source.mNumFaces; ++face)
    if (const aiFace& corners = source.mFaces[face]; corners.mNumIndices == 3)
      mesh.indices.insert(mesh.indices.end(), corners.mIndices, corners.mIndices + 3);
  flattenWhereNormalsLack(mesh);
  return mesh;
}

Skin Import::skinOf(const aiMaterial& material, bool mapped) {
  // Only glTF has a way to say that a face has no back.
  Skin skin{.twoSided = !isGltf() || propertyOr(0, material, AI_MATKEY_TWOSIDED) != 0};
  aiString name;
  if (!mapped || material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) return skin;
  const float cutoff = cutoffOf(material, name);
  skin.picture = picture(name.C_Str(), cutoff > 0);
  if (!skin.picture) return skin;
  skin.cutoff = cutoff;
  // A sign or a leaf is one textured face, and has to stay in sight as the camera turns.
  skin.twoSided = true;
  skin.wraps = {wrapOf(propertyOr(0, material, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0))),
                wrapOf(propertyOr(0, material, AI_MATKEY_MAPPINGMODE_V_DIFFUSE(0)))};
  constexpr int nearest = 9728; // as glTF numbers its filters
  const int shrinking = propertyOr(0, material, AI_MATKEY_GLTF_MAPPINGFILTER_MIN(aiTextureType_DIFFUSE, 0));
  skin.blocky =
      propertyOr(shrinking, material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0)) == nearest;
  skin.mipmapped = shrinking != nearest;
  return skin;
}

std::shared_ptr<const SharedPicture> Import::picture(const std::string& reference, bool premultiplied) {
  const aiTexture* packed = scene().GetEmbeddedTexture(reference.c_str());
  const std::filesystem::path file = source_.textureFile(reference);
  const auto [known, isNew] = pictures_.try_emplace({packed ? reference : file.string(), premultiplied});
  if (!isNew) return known->second;
  std::shared_ptr<SharedPicture> decoded;
  // A height of 0 means that it is a whole image file, and that the width is its size.
  if (packed && packed->mHeight == 0) decoded = decode(packed->pcData, packed->mWidth);
  if (!file.empty()) {
    const std::string bytes = readFile(file, limits::modelBytes);
    decoded = decode(bytes.data(), bytes.size());
  }
  if (decoded && premultiplied) premultiply(*decoded);
  return known->second = decoded;
}

} // namespace rush::view
