#include "view/gpu/materials.h"

#include "base/translate.h"

#include <OgreGpuProgramManager.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>
#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include <fstream>

namespace rush::view {
namespace {

enum class Blend : std::uint8_t { Opaque, Alpha, DepthOnly };

struct Recipe {
  const char* vertex;
  const char* fragment;
  Blend blend = Blend::Opaque;
  Ogre::CompareFunction depthTest = Ogre::CMPF_LESS_EQUAL;
  float lift = 0; ///< towards the eye, in tiles
  bool culled = false;
};

Recipe recipeOf(Pass pass) {
  constexpr auto nearer = Ogre::CMPF_LESS_EQUAL;
  switch (pass) {
  case Pass::Toon:
  case Pass::Hero: return {"toon.vert", "toon.frag", Blend::Opaque, nearer, 0, true};
  case Pass::Solid: return {"flat.vert", "flat.frag"};
  case Pass::Map: return {"flat.vert", "map.frag"};
  case Pass::Paint:
  case Pass::FlatShadow:
  case Pass::Gleam: return {"flat.vert", "flat.frag", Blend::Alpha, nearer, 0.012F};
  case Pass::Shadow: return {"shadow.vert", "flat.frag", Blend::Alpha, nearer, 0.012F, true};
  case Pass::Hidden: return {"toon.vert", "toon.frag", Blend::Alpha, Ogre::CMPF_GREATER, 0.08F, true};
  case Pass::HiddenMark: return {"flat.vert", "flat.frag", Blend::Alpha, Ogre::CMPF_GREATER, 0.012F};
  case Pass::GhostDepth: return {"toon.vert", "toon.frag", Blend::DepthOnly, nearer, 0.02F, true};
  case Pass::Ghost: return {"toon.vert", "toon.frag", Blend::Alpha, nearer, 0.02F, true};
  case Pass::Ink: return {"ink.vert", "ink.frag", Blend::Alpha};
  case Pass::Disc: return {"flat.vert", "disc.frag", Blend::Alpha};
  case Pass::Over: break;
  }
  return {"flat.vert", "flat.frag", Blend::Alpha, Ogre::CMPF_ALWAYS_PASS};
}

std::string readShader(const std::filesystem::path& file) {
  std::ifstream in(file);
  if (!in) throw std::runtime_error(trf("The shader {} is missing.", file.string()));
  return {std::istreambuf_iterator<char>(in), {}};
}

Ogre::GpuProgramPtr compiled(const std::filesystem::path& file) {
  auto& programs = Ogre::HighLevelGpuProgramManager::getSingleton();
  if (auto known = programs.getByName(file.string(), Ogre::RGN_DEFAULT)) return known;
  const auto type = file.extension() == ".vert" ? Ogre::GPT_VERTEX_PROGRAM : Ogre::GPT_FRAGMENT_PROGRAM;
  auto program = programs.createProgram(file.string(), Ogre::RGN_DEFAULT, "glsl", type);
  const std::string source = readShader(file);
  program->setSource(source);
  bool sound = source.find("void main") != std::string::npos;
  try {
    program->load();
  } catch (const Ogre::Exception&) {
    sound = false;
  }
  if (!sound || program->hasCompileError())
    throw std::runtime_error(trf("The shader {} does not compile.", file.string()));
  return program;
}

Ogre::MaterialPtr made(const Recipe& recipe, const std::filesystem::path& folder,
                       const Ogre::GpuSharedParametersPtr& shared) {
  auto material = Ogre::MaterialManager::getSingleton().create(uniqueName(), Ogre::RGN_DEFAULT);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, compiled(folder / recipe.vertex));
  pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, compiled(folder / recipe.fragment));
  pass.setLightingEnabled(false);
  pass.setTransparentSortingEnabled(false);
  pass.setCullingMode(recipe.culled ? Ogre::CULL_CLOCKWISE : Ogre::CULL_NONE);
  pass.setDepthFunction(recipe.depthTest);
  pass.setDepthWriteEnabled(recipe.blend != Blend::Alpha);
  pass.setColourWriteEnabled(recipe.blend != Blend::DepthOnly);
  if (recipe.blend == Blend::Alpha)
    pass.setSeparateSceneBlending(Ogre::SBF_SOURCE_ALPHA, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA, Ogre::SBF_ONE,
                                  Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
  Ogre::GpuProgramParameters& uniforms = *pass.getVertexProgramParameters();
  uniforms.setIgnoreMissingParams(true);
  uniforms.setNamedAutoConstant("projection", Ogre::GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
  uniforms.setNamedConstant("lift", recipe.lift);
  uniforms.addSharedParameters(shared);
  material->load();
  return material;
}

Ogre::TextureAddressingMode addressingOf(Wrap wrap) {
  if (wrap == Wrap::Repeat) return Ogre::TAM_WRAP;
  return wrap == Wrap::Mirror ? Ogre::TAM_MIRROR : Ogre::TAM_CLAMP;
}

} // namespace

std::string uniqueName() {
  static std::uint64_t count = 0;
  return "rush" + std::to_string(++count);
}

Materials::Materials(const std::filesystem::path& shaderFolder)
    : shared_(Ogre::GpuProgramManager::getSingleton().createSharedParameters(uniqueName())) {
  for (const char* name : {"eyeRight", "eyeUp", "eyeToward", "light", "inkSizes"})
    shared_->addConstantDefinition(name, Ogre::GCT_FLOAT4);
  for (int index = 0; index < passCount; ++index) {
    const auto pass = static_cast<Pass>(index);
    Recipe recipe = recipeOf(pass);
    materials_[index] = made(recipe, shaderFolder, shared_);
    if (const bool takesMeshes = recipe.culled; !takesMeshes) continue;
    recipe.fragment = pass == Pass::Shadow ? "textured_shadow.frag" : "textured.frag";
    textured_[index] = made(recipe, shaderFolder, shared_);
  }
}

Ogre::TexturePtr makeTexture(const Picture& picture, bool mipmapped) {
  auto& textures = Ogre::TextureManager::getSingleton();
  Ogre::TexturePtr texture =
      textures.createManual(uniqueName(), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D, picture.width, picture.height,
                            mipmapped ? Ogre::MIP_UNLIMITED : 0, Ogre::PF_BYTE_RGBA);
  paintTexture(*texture, 0, 0, picture);
  textures.remove(texture);
  return texture;
}

void paintTexture(Ogre::Texture& texture, int left, int top, const Picture& piece) {
  texture.getBuffer()->blitFromMemory(Ogre::PixelBox(piece.width, piece.height, 1, Ogre::PF_BYTE_RGBA,
                                                     const_cast<std::uint32_t*>(piece.pixels.data())),
                                      Ogre::Box(left, top, left + piece.width, top + piece.height));
}

Ogre::MaterialPtr Materials::textured(Pass pass, const Skin& skin) {
  if (!skin.picture->texture) skin.picture->texture = makeTexture(*skin.picture, true);
  Ogre::MaterialPtr material = textured_[static_cast<std::size_t>(pass)]->clone(uniqueName());
  Ogre::Pass& settings = *material->getTechnique(0)->getPass(0);
  settings.getFragmentProgramParameters()->setNamedConstant("cutoff", skin.cutoff);
  Ogre::TextureUnitState& unit = *settings.createTextureUnitState();
  unit.setTexture(skin.picture->texture);
  const Ogre::FilterOptions filter = skin.blocky ? Ogre::FO_POINT : Ogre::FO_LINEAR;
  unit.setTextureFiltering(filter, filter, skin.mipmapped ? Ogre::FO_POINT : Ogre::FO_NONE);
  unit.setTextureAddressingMode(addressingOf(skin.wraps[0]), addressingOf(skin.wraps[1]), Ogre::TAM_WRAP);
  material->load();
  Ogre::MaterialManager::getSingleton().remove(material);
  return material;
}

void Materials::showOnMap(const Ogre::TexturePtr& map) {
  Ogre::Pass& pass = *of(Pass::Map)->getTechnique(0)->getPass(0);
  if (pass.getNumTextureUnitStates() == 0) {
    Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
    unit.setTextureFiltering(Ogre::TFO_NONE);
    unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
  }
  if (pass.getTextureUnitState(0)->_getTexturePtr() != map) pass.getTextureUnitState(0)->setTexture(map);
}

void Materials::lookThrough(const Eye& eye, int samples) {
  const auto factor = static_cast<float>(samples);
  shared_->setNamedConstant("eyeRight", Ogre::Vector4(eye.right));
  shared_->setNamedConstant("eyeUp", Ogre::Vector4(eye.up));
  shared_->setNamedConstant("eyeToward", Ogre::Vector4(eye.toward));
  shared_->setNamedConstant("light", Ogre::Vector4(eye.light));
  shared_->setNamedConstant(
      "inkSizes", Ogre::Vector4(eye.inkWidth * factor / 2, 1 / (eye.scale * factor), eye.inkLift(), 0));
}

} // namespace rush::view
