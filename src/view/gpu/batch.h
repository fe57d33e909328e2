#pragma once

#include "view/gpu/materials.h"

#include <OgreSimpleRenderable.h>

namespace rush::view {

/// What a mesh keeps on the graphics card.
struct MeshBuffers {
  Ogre::HardwareVertexBufferSharedPtr vertices;
  Ogre::HardwareIndexBufferSharedPtr indices;
  std::array<Ogre::MaterialPtr, passCount> textured; ///< each made when it is first needed
};

/// One draw call, whose contents are replaced all at once.
class Batch : public Ogre::SimpleRenderable {
public:
  Batch(Pass pass, Layers layer, const Ogre::MaterialPtr& material);
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  Ogre::Real getBoundingRadius() const override { return 0; }

protected:
  /// Fills the buffer at that binding, and returns whether it had to be made larger.
  bool upload(unsigned short binding, const void* data, std::size_t count, std::size_t size,
              bool perInstance);

  Ogre::VertexData vertexData_;
  Ogre::IndexData indexData_;
};

/// Many copies of one mesh.
class InstanceBatch : public Batch {
public:
  struct Instance {
    std::array<float, 12> rows; ///< of its transform
    Color tint;                 ///< the alpha is that of the whole
    Color wash;                 ///< laid over every colour
  };

  InstanceBatch(Pass pass, Layers layer, const Mesh& mesh, Materials& materials);
  void commit() { show(instances); }
  /// Only those that touch that part of the sheet.
  void commit(const Eye& eye, const PixelRect& sheet);

  std::vector<Instance> instances;

private:
  void show(const std::vector<Instance>& chosen);

  Bounds meshBounds_;
};

/// Four-cornered shapes.
class QuadBatch : public Batch {
public:
  struct Corner {
    Vec3 position;
    std::uint32_t color = 0;
    std::array<float, 4> extra{}; ///< see the pass's shader
  };

  QuadBatch(Pass pass, Layers layer, const Materials& materials);
  void commit() { show(corners); }
  /// Only those that touch that part of the sheet.
  void commit(const Eye& eye, const PixelRect& sheet);

  std::vector<Corner> corners;

private:
  void show(const std::vector<Corner>& chosen);
};

} // namespace rush::view
