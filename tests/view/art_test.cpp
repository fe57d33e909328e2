// Holds the committed models' clips and nodes to docs/art.md.
#include "base/data_folder.h"
#include "view/models/model_library.h"

#include <gtest/gtest.h>

namespace rush::view {
namespace {

ModelLibrary& art() {
  static ModelLibrary library(dataFolder() / "media/models");
  return library;
}

Transform posedPart(const Model& model, std::string_view clip, float share, std::string_view name) {
  std::vector<PartPose> poses;
  for (const Part& part : model.parts) poses.push_back(part.rest);
  model.findClip(clip)->apply(share, poses);
  Transform place = Transform::IDENTITY;
  for (int part = model.findPart(name); part >= 0; part = model.parts[part].parent)
    place = Transform(poses[part].position, poses[part].turn, poses[part].scale) * place;
  return place;
}

TEST(Art, EverybodyGesturesAndTheCrewAlsoCarries) {
  for (const std::string& name : art().namesStarting("people/")) {
    if (name.starts_with("people/tool-")) continue;
    SCOPED_TRACE(name);
    const Model& model = art().get(name);
    for (const char* clip : {"idle", "walk", "wave", "point", "talk", "fret", "cheer", "bench", "mend"})
      EXPECT_NE(model.findClip(clip), nullptr) << clip;
    EXPECT_GE(model.findPart("hand-right"), 0);
    if (!name.starts_with("people/player") && name != "people/mate") continue;
    for (const char* clip : {"carry-idle", "carry-walk", "place", "throw", "catch", "dash", "kick"})
      EXPECT_NE(model.findClip(clip), nullptr) << clip;
    EXPECT_GE(model.findPart("carry"), 0);
  }
}

TEST(Art, TheSwitchsArrowFlipsFromWestThroughNorthToEast) {
  for (const auto& [share, way] :
       {std::pair{0.0F, Vec3(-1, 0, 0)}, {0.5F, Vec3(0, 0, -1)}, {1.0F, Vec3(1, 0, 0)}}) {
    const Transform arrow = posedPart(art().get("machines/switch"), "flip", share, "arrow");
    EXPECT_LT((arrow * Vec3(0, 0, -1) - arrow.getTrans()).distance(way), 0.05) << share;
  }
}

TEST(Art, GatesAndBarriersOpenFlatAndCloseUpright) {
  for (const char* name : {"hall/gate", "hall/barrier"}) {
    EXPECT_LT((posedPart(art().get(name), "open", 1, "leaf") * Vec3::UNIT_Y).y, 0.05) << name;
    EXPECT_NEAR((posedPart(art().get(name), "close", 1, "leaf") * Vec3::UNIT_Y).y, 1, 0.01) << name;
  }
}

} // namespace
} // namespace rush::view
