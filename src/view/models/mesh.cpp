#include "view/models/mesh.h"

#include <map>
#include <numeric>
#include <unordered_map>

namespace rush::view {
namespace {

/// For each vertex, the first one that lies at the same place.
std::vector<std::uint32_t> weld(const std::vector<MeshVertex>& vertices) {
  std::map<std::array<long, 3>, std::uint32_t> firstAt;
  std::vector<std::uint32_t> welded;
  welded.reserve(vertices.size());
  for (const MeshVertex& vertex : vertices) {
    const Vec3 fine = vertex.position * 4000;
    const std::array place{std::lround(fine.x), std::lround(fine.y), std::lround(fine.z)};
    welded.push_back(firstAt.try_emplace(place, welded.size()).first->second);
  }
  return welded;
}

/// Groups welded vertices into the separate lumps that a model is made of.
class Lumps {
public:
  explicit Lumps(std::size_t vertices) : parents_(vertices) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }
  std::uint32_t of(std::uint32_t vertex) {
    while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
    return vertex;
  }
  void join(std::uint32_t a, std::uint32_t b) { parents_[of(a)] = of(b); }

private:
  std::vector<std::uint32_t> parents_;
};

struct Lump {
  Bounds bounds;
  Vec3 firstNormal = Vec3::ZERO;
  bool flat = true;

  void addFace(const Vec3& normal) {
    if (firstNormal == Vec3::ZERO) firstNormal = normal;
    flat = flat && normal.dotProduct(firstNormal) > 0.99F;
  }
  /// Labels and specks get no line, which would only blot them out.
  float inkWeight() const {
    const Vec3 size = bounds.size();
    std::array sides{size.x, size.y, size.z};
    std::sort(sides.begin(), sides.end());
    return flat || sides[1] < 0.05F ? 0 : std::clamp(sides[1] / 0.24F, 0.5F, 1.0F);
  }
};

struct Face {
  std::array<std::uint32_t, 3> corners;
  Vec3 normal;
  std::size_t firstIndex;
};

std::uint64_t edgeKey(std::uint32_t from, std::uint32_t to) {
  return static_cast<std::uint64_t>(from) << 32 | to;
}

std::vector<Vec3> extremesOf(const std::vector<MeshVertex>& vertices) {
  constexpr int ways = 48;
  constexpr float goldenAngle = 2.39996F;
  std::vector<Vec3> extremes;
  for (int index = 0; index < ways && !vertices.empty(); ++index) {
    const float up = (2 * static_cast<float>(index) + 1) / ways - 1;
    const Vec3 way = wayOf(static_cast<float>(index) * goldenAngle) * std::sqrt(1 - up * up) + above(up);
    const Vec3 furthest = std::ranges::max(vertices, {}, [&](const MeshVertex& vertex) {
                            return vertex.position.dotProduct(way);
                          }).position;
    if (std::ranges::find(extremes, furthest) == extremes.end()) extremes.push_back(furthest);
  }
  return extremes;
}

/// Whether the faces shut in solids, so that their backs are never seen.
bool isSolid(const std::vector<Face>& faces, const std::vector<MeshVertex>& vertices, Lumps& lumps) {
  std::vector<std::uint64_t> forth;
  std::vector<std::uint64_t> back;
  std::unordered_map<std::uint32_t, float> volumes; // below 0 if the lump is inside out
  for (const auto& [corners, normal, firstIndex] : faces) {
    const std::uint32_t lump = lumps.of(corners[0]);
    const auto at = [&](std::uint32_t vertex) { return vertices[vertex].position - vertices[lump].position; };
    volumes[lump] += at(corners[0]).dotProduct(at(corners[1]).crossProduct(at(corners[2])));
    for (std::size_t side = 0; side < 3; ++side) {
      forth.push_back(edgeKey(corners[side], corners[(side + 1) % 3]));
      back.push_back(edgeKey(corners[(side + 1) % 3], corners[side]));
    }
  }
  std::ranges::sort(forth);
  std::ranges::sort(back);
  return forth == back && std::ranges::all_of(volumes, [](const auto& lump) { return lump.second > 0; });
}

/// Whether the texture cuts away some of that side of a face, which leaves no edge to outline.
bool isCutAway(const Mesh& mesh, const Face& face, std::size_t side) {
  if (mesh.skin.cutoff <= 0) return false;
  const auto place = [&](std::size_t corner) {
    const MeshVertex& vertex = mesh.vertices[mesh.indices[face.firstIndex + (side + corner) % 3]];
    return Vec3(vertex.u, vertex.v, 0);
  };
  constexpr int samples = 16;
  for (int sample = 0; sample < samples; ++sample) {
    const Vec3 onEdge = place(0) + (place(1) - place(0)) * ((static_cast<float>(sample) + 0.5F) / samples);
    const Vec3 inside = onEdge + (place(2) - onEdge) * 0.01F;
    if (mesh.skin.hasHoleAt(inside.x, inside.y)) return true;
  }
  return false;
}

void addBackFaces(Mesh& mesh) {
  const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::uint32_t index = 0; index < count; ++index) {
    MeshVertex back = mesh.vertices[index];
    back.normal = -back.normal;
    mesh.vertices.push_back(back);
  }
  // They are drawn first, so that a back that the author has modelled covers them.
  std::vector<std::uint32_t> backs(mesh.indices.rbegin(), mesh.indices.rend());
  for (std::uint32_t& index : backs) index += count;
  mesh.indices.insert(mesh.indices.begin(), backs.begin(), backs.end());
  for (InkEdge& edge : mesh.edges)
    if (edge.otherFace == Vec3::ZERO) edge.otherFace = -edge.face;
}

int texelAt(float place, Wrap wrap, int side) {
  if (wrap == Wrap::Repeat) place -= std::floor(place);
  if (wrap == Wrap::Mirror) place = std::abs(std::remainder(place, 2.0F));
  return place > 0 ? std::min(static_cast<int>(std::min(place, 1.0F) * static_cast<float>(side)), side - 1)
                   : 0;
}

} // namespace

bool Skin::hasHoleAt(float u, float v) const {
  if (!picture) return false;
  const auto row = static_cast<std::size_t>(texelAt(v, wraps[1], picture->height));
  const std::uint32_t texel = picture->pixels[row * picture->width + texelAt(u, wraps[0], picture->width)];
  return static_cast<float>(texel >> 24) < cutoff * 255;
}

void Mesh::append(const Mesh& other, const Transform& transform) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  const float volume = transform.linear().Determinant();
  if (volume == 0) return;
  Ogre::Matrix3 normals;
  transform.linear().Inverse(normals, 0);
  normals = normals.Transpose();
  for (MeshVertex vertex : other.vertices) {
    vertex.position = transform * vertex.position;
    vertex.normal = (normals * vertex.normal).normalisedCopy();
    vertices.push_back(vertex);
  }
  for (const std::uint32_t index : other.indices) indices.push_back(first + index);
  // A mirror turns the faces inside out.
  if (volume < 0)
    std::reverse(indices.end() - static_cast<std::ptrdiff_t>(other.indices.size()), indices.end());
}

void Mesh::finish() {
  bounds = {};
  edges.clear();
  extremes = extremesOf(vertices);
  for (const MeshVertex& vertex : vertices) bounds.add(vertex.position);
  const auto at = [this](std::uint32_t vertex) { return vertices[vertex].position; };

  const std::vector<std::uint32_t> welded = weld(vertices);
  Lumps lumps(vertices.size());
  std::vector<Face> faces;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const std::array corners{welded[indices[first]], welded[indices[first + 1]], welded[indices[first + 2]]};
    Vec3 normal = (at(corners[1]) - at(corners[0])).crossProduct(at(corners[2]) - at(corners[0]));
    if (normal.normalise() < 1e-8F) continue;
    faces.push_back({corners, normal, first});
    lumps.join(corners[0], corners[1]);
    lumps.join(corners[0], corners[2]);
  }

  std::unordered_map<std::uint32_t, Lump> shapes;
  for (const Face& face : faces) {
    Lump& lump = shapes[lumps.of(face.corners[0])];
    lump.addFace(face.normal);
    for (const std::uint32_t corner : face.corners) lump.bounds.add(at(corner));
  }

  std::unordered_map<std::uint64_t, std::size_t> unpaired;
  for (const Face& face : faces) {
    const float weight = shapes[lumps.of(face.corners[0])].inkWeight();
    for (std::size_t side = 0; side < 3 && weight > 0; ++side) {
      if (isCutAway(*this, face, side)) continue;
      const std::uint32_t from = face.corners[side];
      const std::uint32_t to = face.corners[(side + 1) % 3];
      if (const auto twin = unpaired.find(edgeKey(to, from)); twin != unpaired.end()) {
        edges[twin->second].otherFace = face.normal;
        unpaired.erase(twin);
      } else {
        unpaired[edgeKey(from, to)] = edges.size();
        edges.push_back({at(from), at(to), face.normal, Vec3::ZERO, weight});
      }
    }
  }
  // Only a ridge can be an outline; a flat seam or a valley cannot.
  std::erase_if(edges, [](const InkEdge& edge) {
    const Vec3 along = (edge.to - edge.from).normalisedCopy();
    return edge.otherFace != Vec3::ZERO && edge.face.dotProduct(edge.otherFace) > -0.99F &&
           edge.face.crossProduct(edge.otherFace).dotProduct(along) < 0.01F;
  });
  if (skin.twoSided && (skin.cutoff > 0 || !isSolid(faces, vertices, lumps))) addBackFaces(*this);
}

} // namespace rush::view
