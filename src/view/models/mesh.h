#pragma once

#include "view/color.h"
#include "view/space.h"

#include <array>
#include <memory>
#include <vector>

namespace rush::view {

struct MeshBuffers;

/// How a vertex takes its colour. It travels in the colour's alpha.
enum class Coat : std::uint8_t { Plain = 0, Tinted = 128, Glowing = 255 };

struct MeshVertex {
  Vec3 position;
  Vec3 normal;
  std::uint32_t color = 0; ///< 0xCCBBGGRR, where CC is the Coat
  float u = 0;
  float v = 0;
};

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels; ///< 0xAABBGGRR, top row first
};

/// A texture's picture, which several meshes may share.
struct SharedPicture : Picture {
  /// Made when it is first drawn.
  mutable std::shared_ptr<Ogre::Texture> texture;
};

/// What a texture shows beyond its edge.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// How an author's triangles are covered. Built-in models have the default.
struct Skin {
  std::shared_ptr<const SharedPicture> picture;
  std::array<Wrap, 2> wraps{}; ///< along u and v
  bool blocky = false;         ///< its texels are sharp squares
  bool mipmapped = true;
  /// Where the picture's alpha is below this there is a hole. Above 0, its colours are premultiplied.
  float cutoff = 0;
  bool twoSided = false;

  bool operator==(const Skin&) const = default;
  bool hasHoleAt(float u, float v) const;
};

struct Bounds {
  Vec3 least{1e30F};
  Vec3 most{-1e30F};

  void add(const Vec3& point) {
    least.makeFloor(point);
    most.makeCeil(point);
  }
  Vec3 middle() const { return (least + most) / 2; }
  Vec3 size() const { return most - least; }
};

/// An edge that is part of the outline when one of its faces is seen and the other is not.
struct InkEdge {
  Vec3 from; ///< going from here, `face` lies on the left
  Vec3 to;
  Vec3 face;        ///< a normal
  Vec3 otherFace;   ///< zero along the rim of an open surface
  float weight = 1; ///< small details get thinner lines
};

/// Rigid triangles with one skin.
struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;
  Skin skin;

  // Filled in by finish().
  Bounds bounds;
  std::vector<InkEdge> edges;
  std::vector<Vec3> extremes; ///< the corners that stick out furthest, each way

  /// Made when it is first drawn.
  mutable std::shared_ptr<MeshBuffers> buffers;

  bool empty() const { return indices.empty(); }
  void append(const Mesh& other, const Transform& transform);
  /// Call once. It also gives a two-sided mesh its back faces.
  void finish();
};

} // namespace rush::view
