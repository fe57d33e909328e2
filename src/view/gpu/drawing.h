#pragma once

#include "view/gpu/eye.h"
#include "view/gpu/pass.h"
#include "view/models/model.h"

namespace rush::view {

class InstanceBatch;
class Patches;
class QuadBatch;
class Stage;

/// How one copy of a model is coloured.
struct Finish {
  Color tint = palette::white; ///< for its `tint` material
  Color wash = palette::clear; ///< laid over all of it
  float ink = 1;               ///< the weight of its outline
  Color inkColor = palette::ink;
  bool shinesThrough = false; ///< whatever hides it looks faded
  float opacity = 1;          ///< below 1 it is a ghost
};

using Quad = std::array<Vec3, 4>;

/// A scene node with its instance buffers. What is added between begin() and end() replaces what it showed.
class Drawing {
public:
  Drawing(Stage& stage, Layers layer);
  ~Drawing();
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;

  /// Outlines are traced for this eye. What is added is marked in `patches`, if there are any.
  void begin(const Eye& eye, bool outlined = true, Patches* patches = nullptr);
  void end();
  /// Hands the graphics card only what touches that part of the sheet.
  void narrowTo(const Eye& eye, const PixelRect& sheet);
  const Eye& eye() const { return eye_; }
  std::size_t triangles() const { return triangles_; }

  void add(const Mesh& mesh, const Transform& transform, const Finish& finish = {});
  /// At rest.
  void add(const Model& model, const Transform& transform, const Finish& finish = {});
  void addShadow(const Mesh& mesh, const Transform& transform, float ground = 0);
  void addShadow(const Model& model, const Transform& transform, float ground = 0);

  void quad(Pass pass, const Quad& corners, Color color) { quad(pass, corners, color, color); }
  /// The first two corners have one colour and the last two the other.
  void quad(Pass pass, const Quad& corners, Color first, Color last);
  void mapQuad(const Quad& corners);
  /// An ink line. It lies a little to the right of the way it runs, which is outside a shape traced
  /// anticlockwise.
  void line(const Vec3& from, const Vec3& to, float weight = 1, Color color = palette::ink);
  /// Faces the eye, and is shaded like a ball.
  void ball(const Vec3& middle, float radius, Color color);
  /// Faces the eye, and fades towards its rim.
  void glow(const Vec3& middle, float radius, Color color);

private:
  void addInstance(Pass pass, const Mesh& mesh, const Transform& transform, Color tint, Color wash);
  void addHullShadow(const Mesh& mesh, const Transform& flattened);
  void outline(const Mesh& mesh, const Transform& transform, const Finish& finish);
  void stroke(const Vec3& from, const Vec3& to, float weight, std::uint32_t color);
  void disc(const Vec3& middle, float radius, Color color, float softness);
  void include(const Bounds& box, const Transform& transform = Transform::IDENTITY);
  QuadBatch& quads(Pass pass);

  Stage& stage_;
  Layers layer_;
  bool narrowed_; ///< the stage calls narrowTo() before it draws
  Ogre::SceneNode* node_;
  Eye eye_;
  bool outlined_ = true;
  float shortestStroke_ = 0;
  Patches* patches_ = nullptr;
  Bounds bounds_;
  std::size_t triangles_ = 0;
  std::map<std::pair<Pass, const Mesh*>, std::unique_ptr<InstanceBatch>> instances_;
  std::array<std::unique_ptr<QuadBatch>, passCount> quads_;
};

} // namespace rush::view
