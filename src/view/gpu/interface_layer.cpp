#include "view/gpu/interface_layer.h"

#include "view/gpu/rebinding.h"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace rush::view {
namespace {

Texture asTexture(GLuint name) {
  return reinterpret_cast<Texture>(static_cast<std::uintptr_t>(name)); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

InterfaceLayer::InterfaceLayer() {
  ImGui_ImplOpenGL3_Init("#version 330");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

InterfaceLayer::~InterfaceLayer() {
  for (const auto& [name, texture] : textures_) glDeleteTextures(1, &texture);
  ImGui_ImplOpenGL3_Shutdown();
}

void InterfaceLayer::uploadFonts() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

FrameCost InterfaceLayer::draw(ImDrawData& lists) {
  const Rebinding bound(0, 0);
  ImGui_ImplOpenGL3_RenderDrawData(&lists);
  FrameCost cost{0, static_cast<std::size_t>(lists.TotalIdxCount) / 3};
  for (int list = 0; list < lists.CmdListsCount; ++list)
    cost.drawCalls += lists.CmdLists[list]->CmdBuffer.Size;
  return cost;
}

Texture InterfaceLayer::find(const std::string& name) const {
  const auto found = textures_.find(name);
  return found == textures_.end() ? nullptr : asTexture(found->second);
}

Texture InterfaceLayer::store(const std::string& name, int width, int height, const std::uint32_t* pixels,
                              bool smooth) {
  GLuint& texture = textures_[name];
  if (texture == 0) glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  if (smooth) glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smooth ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return asTexture(texture);
}

} // namespace rush::view
