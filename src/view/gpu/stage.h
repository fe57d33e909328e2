#pragma once

#include "view/gpu/eye.h"
#include "view/gpu/pass.h"
#include "view/renderer.h"

namespace rush::view {

class Canvas;
class Drawing;
class Materials;

/// One of Ogre's scene graphs, and the means to draw a part of it.
class Stage {
public:
  explicit Stage(Materials& materials);
  ~Stage();
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Materials& materials() { return materials_; }
  Ogre::SceneNode* createNode();
  /// With all that hangs from it.
  void destroyNode(Ogre::SceneNode* node);

  /// Draws that part of the sheet into that part of the canvas, which may be a whole number of times larger.
  /// The still layer starts from the backdrop; the live layer alone goes over what is there.
  void render(Layers layers, const Eye& eye, const PixelRect& sheet, Canvas& canvas, const PixelRect& area);
  /// Of all that was drawn since the last call.
  FrameCost takeCost();

  Color backdrop = palette::backdrop;
  /// A software renderer pays for every triangle, in sight or not, so these sort theirs out first.
  std::vector<Drawing*> narrowed;

private:
  class ShadowStencil;

  Materials& materials_;
  Ogre::SceneManager* scene_;
  Ogre::Camera* camera_;
  std::unique_ptr<ShadowStencil> shadowStencil_;
  FrameCost cost_;
};

} // namespace rush::view
