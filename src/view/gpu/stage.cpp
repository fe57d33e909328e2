#include "view/gpu/stage.h"

#include "view/gpu/canvas.h"
#include "view/gpu/drawing.h"
#include "view/gpu/materials.h"

#include <OgreCamera.h>
#include <OgreRenderQueueListener.h>
#include <OgreRenderSystem.h>
#include <OgreRoot.h>
#include <OgreViewport.h>

#include <utility>

namespace rush::view {

/// Counts shadows in the stencil buffer, and lets only the first through.
class Stage::ShadowStencil : public Ogre::RenderQueueListener {
public:
  void renderQueueStarted(Ogre::uint8 queue, const Ogre::String& /*invocation*/, bool& /*skip*/) override {
    if (!holdsShadows(queue)) return;
    system().setStencilCheckEnabled(true);
    system().setStencilBufferParams(Ogre::CMPF_EQUAL, 0, 0xff, 0xff, Ogre::SOP_KEEP, Ogre::SOP_KEEP,
                                    Ogre::SOP_INCREMENT);
  }
  void renderQueueEnded(Ogre::uint8 queue, const Ogre::String& /*invocation*/, bool& /*repeat*/) override {
    if (holdsShadows(queue)) system().setStencilCheckEnabled(false);
  }

private:
  static Ogre::RenderSystem& system() { return *Ogre::Root::getSingleton().getRenderSystem(); }
  static bool holdsShadows(Ogre::uint8 queue) {
    const auto pass = static_cast<Pass>(queue - Ogre::RENDER_QUEUE_MAIN);
    return pass == Pass::Shadow || pass == Pass::FlatShadow;
  }
};

Stage::Stage(Materials& materials)
    : materials_(materials), scene_(Ogre::Root::getSingleton().createSceneManager()),
      camera_(scene_->createCamera("eye")), shadowStencil_(std::make_unique<ShadowStencil>()) {
  scene_->addRenderQueueListener(shadowStencil_.get());
  createNode()->attachObject(camera_);
}

Stage::~Stage() { Ogre::Root::getSingleton().destroySceneManager(scene_); }

Ogre::SceneNode* Stage::createNode() { return scene_->getRootSceneNode()->createChildSceneNode(); }

void Stage::destroyNode(Ogre::SceneNode* node) {
  node->removeAndDestroyAllChildren();
  scene_->destroySceneNode(node);
}

void Stage::render(Layers layers, const Eye& eye, const PixelRect& sheet, Canvas& canvas,
                   const PixelRect& area) {
  const float x = static_cast<float>(sheet.left + sheet.right) / 2 / eye.scale;
  const float y = static_cast<float>(sheet.top + sheet.bottom) / 2 / eye.scale;
  camera_->setCustomViewMatrix(true, {eye.right.x, eye.right.y, eye.right.z, -x, eye.up.x, eye.up.y, eye.up.z,
                                      y, eye.toward.x, eye.toward.y, eye.toward.z,
                                      -eye.toward.dotProduct(eye.depthMiddle)});
  camera_->setCustomProjectionMatrix(
      true, Transform::getScale(2 * eye.scale / static_cast<float>(sheet.width()),
                                2 * eye.scale / static_cast<float>(sheet.height()), -1 / eye.depthReach));
  materials_.lookThrough(eye, area.width() / sheet.width());
  if (layers != LiveLayer)
    for (Drawing* drawing : narrowed) drawing->narrowTo(eye, sheet);

  Ogre::Viewport& viewport = canvas.viewport(area);
  viewport.setCamera(camera_);
  viewport.setVisibilityMask(layers);
  viewport.setBackgroundColour(Ogre::ColourValue(backdrop.r, backdrop.g, backdrop.b, backdrop.a));
  viewport.setClearEveryFrame(layers != LiveLayer, Ogre::FBT_COLOUR | Ogre::FBT_DEPTH | Ogre::FBT_STENCIL);
  viewport.update();
  cost_.drawCalls += viewport._getNumRenderedBatches();
  cost_.triangles += viewport._getNumRenderedFaces();
  // The canvas may outlive this stage.
  viewport.setCamera(nullptr);
}

FrameCost Stage::takeCost() { return std::exchange(cost_, {}); }

} // namespace rush::view
