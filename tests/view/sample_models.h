#pragma once

#include "level/samples.h"

namespace rush {

/// Members of a glTF file's JSON objects.
struct CardParts {
  std::string material; ///< ends in a comma
  std::string paint = R"("baseColorTexture": {"index": 0})";
  std::string sampler;
};

/// An upright square that faces +z, with its picture's top left at its own. The picture has two texels: red,
/// and a clear blue. The second set of texture coordinates is half of the first.
inline std::filesystem::path writeCard(const ScratchFolder& folder, const std::string& name,
                                       const CardParts& parts) {
  constexpr std::array<float, 28> numbers{0, 0, 0, 1, 0, 0, 0, 1,  0,  1,  1, 0, 0,  1,
                                          1, 1, 0, 0, 1, 0, 0, .5, .5, .5, 0, 0, .5, 0};
  folder.write("card data.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
  constexpr std::array<std::uint8_t, 26> targa{0, 0, 2, 0,  0, 0, 0, 0,   0,   0,   0, 0, 2,
                                               0, 1, 0, 32, 8, 0, 0, 255, 255, 255, 0, 0, 0};
  folder.write("two texels.tga", {reinterpret_cast<const char*>(targa.data()), targa.size()});
  std::string json = R"({"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_texture_transform"],
    "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2},
                                "mode": 5, "material": 0}]}],
    "buffers": [{"byteLength": 112, "uri": "card%20data.bin"}],
    "bufferViews": [{"buffer": 0, "byteLength": 112}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
                  {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "count": 4, "type": "VEC2"}],
    "materials": [{MATERIAL "pbrMetallicRoughness": {PAINT}}], "samplers": [{SAMPLER}],
    "textures": [{"source": 0, "sampler": 0}], "images": [{"uri": "two%20texels.tga"}]})";
  json = replaced(replaced(json, "MATERIAL", parts.material), "PAINT", parts.paint);
  return folder.write(name + ".gltf", replaced(json, "SAMPLER", parts.sampler));
}

} // namespace rush
