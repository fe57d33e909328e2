#pragma once

#include "view/models/mesh.h"

#include <filesystem>
#include <map>
#include <span>

namespace rush::view {

/// Where a part is, seen from its parent.
struct PartPose {
  Vec3 position = Vec3::ZERO;
  Turn turn = Turn::IDENTITY;
  Vec3 scale = Vec3::UNIT_SCALE;

  PartPose toward(const PartPose& other, float share) const;
};

struct Part {
  std::string name;
  int parent = -1; ///< it comes earlier in the list
  PartPose rest;
  Transform restInModel = Transform::IDENTITY;
  Mesh mesh;
  bool moves = false; ///< some clip, or the game, moves it or a part that it hangs from
};

template <class Value>
struct Key {
  float time = 0;
  Value value;
};

struct Clip {
  struct Track {
    std::size_t part = 0;
    std::vector<Key<Vec3>> positions;
    std::vector<Key<Turn>> turns;
    std::vector<Key<Vec3>> scales;
  };
  float seconds = 1;
  std::vector<Track> tracks;

  /// Poses the parts that it keys, at this share of its length.
  void apply(float share, std::span<PartPose> poses) const;
};

struct Model {
  std::vector<Part> parts;
  std::map<std::string, Clip, std::less<>> clips;
  /// All of it at rest, as one mesh for each skin.
  std::vector<Mesh> whole;
  Bounds bounds;
  std::size_t identity = 0;                 ///< no other model has it, not even the same file read again
  std::vector<std::filesystem::path> files; ///< that it was read from

  /// -1 if there is none.
  int findPart(std::string_view name) const;
  /// Where that part rests, or the origin if there is none.
  Vec3 restingPlace(std::string_view part) const;
  /// Null if there is none.
  const Clip* findClip(std::string_view name) const;
  /// Works out the outlines and the bounds, once `parts` and `whole` hold their triangles.
  void finish();
};

} // namespace rush::view
