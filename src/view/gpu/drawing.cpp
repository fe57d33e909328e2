#include "view/gpu/drawing.h"

#include "view/gpu/batch.h"
#include "view/gpu/graphics.h"
#include "view/gpu/patches.h"
#include "view/gpu/stage.h"

#include <OgreSceneNode.h>

namespace rush::view {
namespace {

constexpr float hiddenOpacity = 0.5F;

template <class Points>
Bounds boundsOf(const Points& points) {
  Bounds bounds;
  for (const Vec3& point : points) bounds.add(point);
  return bounds;
}

} // namespace

Drawing::Drawing(Stage& stage, Layers layer)
    : stage_(stage), layer_(layer), narrowed_(layer == StillLayer && drawsInSoftware()),
      node_(stage.createNode()) {
  if (narrowed_) stage_.narrowed.push_back(this);
}

Drawing::~Drawing() {
  std::erase(stage_.narrowed, this);
  node_->detachAllObjects();
  stage_.destroyNode(node_);
}

void Drawing::begin(const Eye& eye, bool outlined, Patches* patches) {
  eye_ = eye;
  outlined_ = outlined;
  patches_ = patches;
  bounds_ = {};
  triangles_ = 0;
  // What is still has to stand a closer look without being traced again.
  shortestStroke_ = layer_ == LiveLayer ? 0.7F * eye.inkWidth / eye.scale : 0.006F;
  for (const auto& [key, batch] : instances_) batch->instances.clear();
  for (const auto& batch : quads_)
    if (batch) batch->corners.clear();
}

void Drawing::end() {
  if (bounds_.least.x > bounds_.most.x) bounds_.add(Vec3::ZERO);
  const Vec3 margin(0.2F);
  const Ogre::AxisAlignedBox box(bounds_.least - margin, bounds_.most + margin);
  for (const auto& [key, batch] : instances_) {
    batch->setBoundingBox(box);
    if (!narrowed_) batch->commit();
  }
  for (const auto& batch : quads_) {
    if (!batch) continue;
    triangles_ += batch->corners.size() / 2;
    batch->setBoundingBox(box);
    if (!narrowed_) batch->commit();
  }
  node_->needUpdate();
}

void Drawing::narrowTo(const Eye& eye, const PixelRect& sheet) {
  if (!eye.cover(bounds_).grown(2).touches(sheet)) return node_->setVisible(false);
  for (const auto& [key, batch] : instances_) batch->commit(eye, sheet);
  for (const auto& batch : quads_)
    if (batch) batch->commit(eye, sheet);
}

void Drawing::add(const Mesh& mesh, const Transform& transform, const Finish& finish) {
  // Clips hide a part by shrinking it to nothing.
  if (mesh.empty() || transform.linear().Determinant() < 1e-7F) return;
  include(mesh.bounds, transform);
  if (finish.shinesThrough)
    addInstance(Pass::Hidden, mesh, transform, finish.tint.withAlpha(hiddenOpacity * finish.opacity),
                finish.wash);
  if (finish.opacity < 1) {
    addInstance(Pass::GhostDepth, mesh, transform, finish.tint, finish.wash);
    addInstance(Pass::Ghost, mesh, transform, finish.tint.withAlpha(finish.opacity), finish.wash);
  } else {
    addInstance(finish.shinesThrough ? Pass::Hero : Pass::Toon, mesh, transform, finish.tint, finish.wash);
  }
  if (outlined_ && finish.ink > 0) outline(mesh, transform, finish);
}

void Drawing::add(const Model& model, const Transform& transform, const Finish& finish) {
  for (const Mesh& mesh : model.whole) add(mesh, transform, finish);
}

void Drawing::addShadow(const Mesh& mesh, const Transform& transform, float ground) {
  if (mesh.empty()) return;
  const Transform flattened = eye_.shadowOnto(ground) * transform;
  include(mesh.bounds, flattened);
  if (layer_ == LiveLayer) return addHullShadow(mesh, flattened);
  addInstance(Pass::Shadow, mesh, flattened, palette::shadow, palette::clear);
}

// One polygon round the part, in place of all its triangles.
void Drawing::addHullShadow(const Mesh& mesh, const Transform& flattened) {
  constexpr std::size_t sides = 12;
  static const auto ways = [] {
    std::array<Vec3, sides> all;
    for (std::size_t side = 0; side < sides; ++side)
      all[side] = wayOf((static_cast<float>(side) + 0.4F) * 2 * pi / sides);
    return all;
  }();
  std::array<Vec3, sides> rim;
  std::array<float, sides> furthest{};
  furthest.fill(-1e30F);
  for (const Vec3& extreme : mesh.extremes) {
    const Vec3 point = flattened * extreme;
    for (std::size_t side = 0; side < sides; ++side)
      if (const float reach = point.dotProduct(ways[side]); reach > furthest[side]) {
        furthest[side] = reach;
        rim[side] = point;
      }
  }
  const auto corners = static_cast<std::size_t>(std::unique(rim.begin(), rim.end()) - rim.begin());
  std::vector<QuadBatch::Corner>& out = quads(Pass::FlatShadow).corners;
  for (std::size_t next = 1; next + 1 < corners; next += 2)
    for (const std::size_t corner : {std::size_t{0}, next, next + 1, std::min(next + 2, corners - 1)})
      out.push_back({rim[corner], palette::shadow.packed()});
}

void Drawing::addShadow(const Model& model, const Transform& transform, float ground) {
  for (const Mesh& mesh : model.whole) addShadow(mesh, transform, ground);
}

void Drawing::quad(Pass pass, const Quad& corners, Color first, Color last) {
  include(boundsOf(corners));
  std::vector<QuadBatch::Corner>& out = quads(pass).corners;
  const std::array colors{first.packed(), last.packed()};
  for (std::size_t corner = 0; corner < 4; ++corner) out.push_back({corners[corner], colors[corner / 2]});
}

void Drawing::mapQuad(const Quad& corners) {
  include(boundsOf(corners));
  quads(Pass::Map).corners = {
      {corners[0], 0, {0, 0}}, {corners[1], 0, {1, 0}}, {corners[2], 0, {1, 1}}, {corners[3], 0, {0, 1}}};
}

void Drawing::line(const Vec3& from, const Vec3& to, float weight, Color color) {
  include(boundsOf(std::array{from, to}));
  stroke(from, to, weight, color.packed());
}

void Drawing::ball(const Vec3& middle, float radius, Color color) { disc(middle, radius, color, 0); }
void Drawing::glow(const Vec3& middle, float radius, Color color) { disc(middle, radius, color, 1); }

void Drawing::disc(const Vec3& middle, float radius, Color color, float softness) {
  if (radius * eye_.scale < 0.3F) return;
  include({middle - Vec3(radius * 0.72F), middle + Vec3(radius * 0.72F)});
  std::vector<QuadBatch::Corner>& out = quads(Pass::Disc).corners;
  const Vec3 front = middle + eye_.toward * radius;
  for (const auto& [x, y] : {std::pair{-1.0F, -1.0F}, {1, -1}, {1, 1}, {-1, 1}})
    out.push_back({front + (eye_.right * x + eye_.up * y) * radius,
                   color.packed(),
                   {x, y, radius * eye_.scale, softness}});
}

void Drawing::addInstance(Pass pass, const Mesh& mesh, const Transform& transform, Color tint, Color wash) {
  std::unique_ptr<InstanceBatch>& batch = instances_[{pass, &mesh}];
  if (!batch) {
    batch = std::make_unique<InstanceBatch>(pass, layer_, mesh, stage_.materials());
    node_->attachObject(batch.get());
  }
  InstanceBatch::Instance& instance = batch->instances.emplace_back();
  std::copy_n(transform[0], instance.rows.size(), instance.rows.begin());
  instance.tint = tint;
  instance.wash = wash;
  triangles_ += mesh.indices.size() / 3;
}

// The silhouette is traced here rather than by drawing a swollen copy of the mesh: it takes a quarter of
// the triangles and a tenth of the pixels, and the line has soft edges.
void Drawing::outline(const Mesh& mesh, const Transform& transform, const Finish& finish) {
  Ogre::Matrix3 inverse;
  transform.linear().Inverse(inverse, 0);
  const Vec3 toward = inverse * eye_.toward;
  const std::uint32_t color = finish.inkColor.packed();
  for (const InkEdge& edge : mesh.edges) {
    const bool seen = edge.face.dotProduct(toward) > 0;
    if (seen == (edge.otherFace.dotProduct(toward) > 0)) continue;
    stroke(transform * (seen ? edge.from : edge.to), transform * (seen ? edge.to : edge.from),
           edge.weight * finish.ink, color);
  }
}

void Drawing::stroke(const Vec3& from, const Vec3& to, float weight, std::uint32_t color) {
  const Vec3 along = to - from;
  const float x = along.dotProduct(eye_.right);
  const float y = along.dotProduct(eye_.up);
  const float length = std::sqrt(x * x + y * y);
  if (length < shortestStroke_) return;
  const float outX = y / length;
  const float outY = -x / length;
  std::vector<QuadBatch::Corner>& out = quads(Pass::Ink).corners;
  out.push_back({from, color, {outX, outY, -1, -weight}});
  out.push_back({from, color, {outX, outY, 1, -weight}});
  out.push_back({to, color, {outX, outY, 1, weight}});
  out.push_back({to, color, {outX, outY, -1, weight}});
}

void Drawing::include(const Bounds& box, const Transform& transform) {
  if (patches_) patches_->add(eye_.cover(box, transform));
  const Vec3 middle = transform * box.middle();
  const Vec3 half = box.size() / 2;
  const Vec3 reach(Vec3(transform[0]).absDotProduct(half), Vec3(transform[1]).absDotProduct(half),
                   Vec3(transform[2]).absDotProduct(half));
  bounds_.add(middle - reach);
  bounds_.add(middle + reach);
}

QuadBatch& Drawing::quads(Pass pass) {
  std::unique_ptr<QuadBatch>& batch = quads_[static_cast<std::size_t>(pass)];
  if (!batch) {
    batch = std::make_unique<QuadBatch>(pass, layer_, stage_.materials());
    node_->attachObject(batch.get());
  }
  return *batch;
}

} // namespace rush::view
