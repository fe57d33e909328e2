#pragma once

#include "view/gpu/eye.h"
#include "view/gpu/pass.h"

#include <OgreSharedPtr.h>

#include <filesystem>

namespace rush::view {

/// The shaders and blending of each pass.
class Materials {
public:
  /// Throws if a shader is missing or does not compile, naming its file.
  explicit Materials(const std::filesystem::path& shaderFolder);

  const Ogre::MaterialPtr& of(Pass pass) const { return materials_[static_cast<std::size_t>(pass)]; }
  /// For a pass that takes meshes, and a skin that has a picture. It lasts for as long as the result is kept.
  Ogre::MaterialPtr textured(Pass pass, const Skin& skin);
  void showOnMap(const Ogre::TexturePtr& map);
  /// `samples` is how many of the target's pixels make one of the sheet's, each way.
  void lookThrough(const Eye& eye, int samples);

private:
  std::array<Ogre::MaterialPtr, passCount> materials_;
  std::array<Ogre::MaterialPtr, passCount> textured_;
  Ogre::GpuSharedParametersPtr shared_;
};

/// Ogre keeps no hold on it, so it goes with its last user.
Ogre::TexturePtr makeTexture(const Picture& picture, bool mipmapped);
void paintTexture(Ogre::Texture& texture, int left, int top, const Picture& piece);

/// A new name for something of Ogre's.
std::string uniqueName();

} // namespace rush::view
