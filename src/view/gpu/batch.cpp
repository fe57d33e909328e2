#include "view/gpu/batch.h"

#include <OgreHardwareBufferManager.h>
#include <OgreRenderQueue.h>

namespace rush::view {
namespace {

Ogre::HardwareIndexBufferSharedPtr indexBufferOf(const std::vector<std::uint32_t>& indices) {
  auto buffer = Ogre::HardwareBufferManager::getSingleton().createIndexBuffer(
      Ogre::HardwareIndexBuffer::IT_32BIT, indices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
  buffer->writeData(0, buffer->getSizeInBytes(), indices.data(), true);
  return buffer;
}

MeshBuffers& buffersOf(const Mesh& mesh) {
  if (!mesh.buffers) {
    auto vertices = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
        sizeof(MeshVertex), mesh.vertices.size(), Ogre::HardwareBuffer::HBU_STATIC_WRITE_ONLY);
    vertices->writeData(0, vertices->getSizeInBytes(), mesh.vertices.data(), true);
    mesh.buffers = std::make_shared<MeshBuffers>(MeshBuffers{vertices, indexBufferOf(mesh.indices)});
  }
  return *mesh.buffers;
}

} // namespace

Batch::Batch(Pass pass, Layers layer, const Ogre::MaterialPtr& material) {
  mRenderOp.vertexData = &vertexData_;
  mRenderOp.indexData = &indexData_;
  mRenderOp.useGlobalInstancingVertexBufferIsAvailable = false;
  mMaterial = material;
  setRenderQueueGroup(Ogre::RENDER_QUEUE_MAIN + static_cast<int>(pass));
  setVisibilityFlags(layer);
  setCastShadows(false);
}

bool Batch::upload(unsigned short binding, const void* data, std::size_t count, std::size_t size,
                   bool perInstance) {
  Ogre::VertexBufferBinding& bindings = *vertexData_.vertexBufferBinding;
  const bool grows =
      !bindings.isBufferBound(binding) || bindings.getBuffer(binding)->getNumVertices() < count;
  if (grows) {
    const auto buffer = Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
        size, count + count / 2, Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY_DISCARDABLE);
    buffer->setIsInstanceData(perInstance);
    bindings.setBinding(binding, buffer);
  }
  bindings.getBuffer(binding)->writeData(0, count * size, data, true);
  return grows;
}

InstanceBatch::InstanceBatch(Pass pass, Layers layer, const Mesh& mesh, Materials& materials)
    : Batch(pass, layer, materials.of(pass)), meshBounds_(mesh.bounds) {
  MeshBuffers& buffers = buffersOf(mesh);
  if (mesh.skin.picture) {
    Ogre::MaterialPtr& textured = buffers.textured[static_cast<std::size_t>(pass)];
    if (!textured) textured = materials.textured(pass, mesh.skin);
    mMaterial = textured;
  }
  Ogre::VertexDeclaration& layout = *vertexData_.vertexDeclaration;
  layout.addElement(0, offsetof(MeshVertex, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(MeshVertex, normal), Ogre::VET_FLOAT3, Ogre::VES_NORMAL);
  layout.addElement(0, offsetof(MeshVertex, color), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
  layout.addElement(0, offsetof(MeshVertex, u), Ogre::VET_FLOAT2, Ogre::VES_TEXTURE_COORDINATES);
  constexpr unsigned short rows = sizeof(Instance) / sizeof(Color);
  for (unsigned short row = 0; row < rows; ++row)
    layout.addElement(1, row * sizeof(Color), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES, row + 1);
  vertexData_.vertexBufferBinding->setBinding(0, buffers.vertices);
  vertexData_.vertexCount = mesh.vertices.size();
  indexData_.indexBuffer = buffers.indices;
  indexData_.indexCount = mesh.indices.size();
}

void InstanceBatch::commit(const Eye& eye, const PixelRect& sheet) {
  static std::vector<Instance> chosen;
  chosen.clear();
  Transform transform = Transform::IDENTITY;
  for (const Instance& instance : instances) {
    std::ranges::copy(instance.rows, transform[0]);
    if (eye.cover(meshBounds_, transform).touches(sheet)) chosen.push_back(instance);
  }
  show(chosen);
}

void InstanceBatch::show(const std::vector<Instance>& chosen) {
  setVisible(!chosen.empty());
  if (chosen.empty()) return;
  upload(1, chosen.data(), chosen.size(), sizeof(Instance), true);
  mRenderOp.numberOfInstances = chosen.size();
}

QuadBatch::QuadBatch(Pass pass, Layers layer, const Materials& materials)
    : Batch(pass, layer, materials.of(pass)) {
  Ogre::VertexDeclaration& layout = *vertexData_.vertexDeclaration;
  layout.addElement(0, offsetof(Corner, position), Ogre::VET_FLOAT3, Ogre::VES_POSITION);
  layout.addElement(0, offsetof(Corner, color), Ogre::VET_UBYTE4_NORM, Ogre::VES_DIFFUSE);
  layout.addElement(0, offsetof(Corner, extra), Ogre::VET_FLOAT4, Ogre::VES_TEXTURE_COORDINATES);
}

void QuadBatch::commit(const Eye& eye, const PixelRect& sheet) {
  static std::vector<Corner> chosen;
  chosen.clear();
  const PixelRect wide = sheet.grown(static_cast<int>(2 * eye.inkWidth) + 2);
  const Vec3 right = eye.right * eye.scale;
  const Vec3 down = eye.up * -eye.scale;
  for (auto quad = corners.begin(); quad != corners.end(); quad += 4) {
    // A bit for each edge of the rectangle that all four corners lie beyond.
    int beyond = 0xf;
    for (auto corner = quad; corner != quad + 4 && beyond != 0; ++corner) {
      const auto x = static_cast<int>(corner->position.dotProduct(right));
      const auto y = static_cast<int>(corner->position.dotProduct(down));
      beyond &= (x < wide.left ? 1 : 0) | (x > wide.right ? 2 : 0) | (y < wide.top ? 4 : 0) |
                (y > wide.bottom ? 8 : 0);
    }
    if (beyond == 0) chosen.insert(chosen.end(), quad, quad + 4);
  }
  show(chosen);
}

void QuadBatch::show(const std::vector<Corner>& chosen) {
  setVisible(!chosen.empty());
  if (chosen.empty()) return;
  if (upload(0, chosen.data(), chosen.size(), sizeof(Corner), false)) {
    std::vector<std::uint32_t> indices;
    const std::size_t room = vertexData_.vertexBufferBinding->getBuffer(0)->getNumVertices();
    for (std::uint32_t first = 0; first < room; first += 4)
      indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    indexData_.indexBuffer = indexBufferOf(indices);
  }
  vertexData_.vertexCount = chosen.size();
  indexData_.indexCount = chosen.size() / 4 * 6;
}

} // namespace rush::view
