#pragma once

#include "view/renderer.h"

#include <map>

namespace rush::view {

/// Draws ImGui's lists over the window, and keeps the pictures that they show.
class InterfaceLayer {
public:
  InterfaceLayer();
  ~InterfaceLayer();
  InterfaceLayer(const InterfaceLayer&) = delete;
  InterfaceLayer& operator=(const InterfaceLayer&) = delete;

  void uploadFonts();
  FrameCost draw(ImDrawData& lists);

  /// Null if there is none of that name.
  Texture find(const std::string& name) const;
  /// Makes or replaces a picture from 0xAABBGGRR pixels.
  Texture store(const std::string& name, int width, int height, const std::uint32_t* pixels, bool smooth);

private:
  std::map<std::string, unsigned> textures_;
};

} // namespace rush::view
