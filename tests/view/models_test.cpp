#include "base/data_folder.h"
#include "level/samples.h"
#include "view/hall/style.h"
#include "view/scene/machine_models.h"

namespace rush::view {
namespace {

namespace fs = std::filesystem;

ModelLibrary& models() {
  static ModelLibrary library(dataFolder() / "media/models");
  return library;
}

TEST(Models, TheIndexListsEveryFileAndEachHasAnOutline) {
  std::vector<std::string> files;
  const fs::path folder = dataFolder() / "media/models";
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    if (entry.path().extension() == ".glb")
      files.push_back(entry.path().lexically_relative(folder).replace_extension());
  EXPECT_THAT(models().namesStarting(""), testing::UnorderedElementsAreArray(files));
  for (const std::string& name : files) EXPECT_FALSE(models().get(name).whole.at(0).edges.empty()) << name;
}

TEST(Models, EveryItemAndPropOfTheCatalogHasItsOwn) {
  const Level level = goodLevel(levelWith(""));
  std::set<const Model*> seen{&models().get("items/parcel")};
  for (const Item& item : level.catalog->items())
    EXPECT_TRUE(seen.insert(&models().item(item)).second) << item.id;
  for (const std::string& prop : builtInNames().props) EXPECT_TRUE(models().has("props/" + prop)) << prop;
}

TEST(Models, EveryMachineHasOneWithTheClipsThatTheGamePlays) {
  for (int index = 0; index < static_cast<int>(machineKindCount); ++index) {
    const auto kind = static_cast<MachineKind>(index);
    const Model& model = modelOf(models(), kind);
    if (model.findPart("frown") < 0) continue;
    for (const char* clip : {"idle", "work", "blocked"})
      EXPECT_NE(model.findClip(clip), nullptr) << machineId(kind) << " " << clip;
  }
  for (const char* clip : {"idle", "walk", "carry-idle", "carry-walk", "place", "cheer"})
    EXPECT_NE(models().get("people/player").findClip(clip), nullptr) << clip;
}

TEST(Models, TheArmsGripSwingsFromTheTileBehindToTheTileAhead) {
  const Model& arm = models().get("machines/arm");
  for (const float share : {0.0F, 1.0F}) {
    std::vector<PartPose> poses;
    for (const Part& part : arm.parts) poses.push_back(part.rest);
    arm.findClip("swing")->apply(share, poses);
    Vec3 grip = Vec3::ZERO;
    for (int part = arm.findPart("grip"); part >= 0; part = arm.parts[part].parent)
      grip = Transform(poses[part].position, poses[part].turn, poses[part].scale) * grip;
    EXPECT_NEAR(grip.x, 0, 0.05);
    EXPECT_NEAR(grip.z, 1 - 2 * share, 0.05);
  }
}

TEST(Models, EveryThemeHasItsFittingsAndScenery) {
  for (const Theme theme : {Theme::Sawmill, Theme::Quarry, Theme::Foundry, Theme::Cleanroom, Theme::Launch}) {
    const HallStyle& style = styleOf(theme);
    for (const char* fitting : {"-run", "-window-wide"})
      EXPECT_TRUE(models().has(fmt::format("hall/{}{}", style.name, fitting))) << style.name;
    for (const std::string_view name : style.scenery)
      EXPECT_TRUE(models().has(fmt::format("scenery/{}", name))) << name;
    for (const std::string_view name : style.yardProps)
      EXPECT_TRUE(models().has(fmt::format("props/{}", name))) << name;
  }
}

TEST(Models, OneThatAStoredCatalogNamesAndIsGoneBecomesAParcelOrCrates) {
  LevelSource source = goodLevel(levelWith(R"(<prop at="1,1" model="barrel"/>)")).source;
  source.levelXml = replaced(source.levelXml, "barrel", "retired");
  source.catalogXml =
      replaced(replaced(source.catalogXml, "barrel", "retired"), R"(model="log")", R"(model="retired")");
  const Level level = readEmbeddedLevel(source).level.value();
  const auto& items = level.catalog->items();
  const auto item = std::ranges::find(items, "retired", &Item::model);
  ASSERT_NE(item, items.end());
  EXPECT_EQ(&models().item(*item), &models().get("items/parcel"));
  ASSERT_EQ(level.props.at(0).model, "retired");
  EXPECT_EQ(&models().prop("retired"), &models().get("props/crates"));
  EXPECT_EQ(&models().prop("../machines/arm"), &models().get("props/crates"));
}

TEST(Models, BuiltInOnesGetNoBackFaces) {
  for (const Mesh& mesh : models().get("machines/slicer").whole) EXPECT_EQ(mesh.skin, Skin());
}

TEST(Models, AnAuthorsIsFittedToItsTileAndABrokenOneBecomesACrate) {
  const ScratchFolder folder;
  const Model& fitted = models().prop(folder.write("huge.obj", "v 50 7 0\nv 950 7 0\nv 50 90 30\nf 1 2 3\n"));
  EXPECT_NEAR(fitted.bounds.size().x, 0.92, 0.001);
  EXPECT_NEAR(fitted.bounds.middle().x, 0, 0.001);
  EXPECT_NEAR(fitted.bounds.least.y, 0, 0.001);
  EXPECT_EQ(&models().prop(folder.write("broken.glb", "glTF")), &models().prop("crates"));
}

} // namespace
} // namespace rush::view
