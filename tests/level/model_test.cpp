#include "level/samples.h"

#include "level/limits.h"
#include "level/live_level.h"
#include "level/models/author_model.h"
#include "level/pack/pack_sharing.h"
#include "level/pack/zip_file.h"

#include <sys/stat.h>

namespace rush {
namespace {

using testing::HasSubstr;

class AuthorModels : public testing::Test {
protected:
  LevelReading readWith(const std::string& model) const {
    return readLevelFile(
        folder.write("mine/level.xml", levelWith(R"(<prop at="1,1" model=")" + model + "\"/>")));
  }
  std::string problemWith(const std::string& model) const { return textOf(readWith(model).problems); }
  std::string warningOf(const std::string& model) const {
    return textOf(readWith(model).level.value().warnings);
  }
  /// Writes mine/a.obj.
  void writeTextured(const std::string& texture) const {
    folder.write("mine/a.obj", "mtllib a.mtl\nusemtl m\n" + std::string(triangleObj));
    folder.write("mine/a.mtl", "newmtl m\nmap_Kd " + texture + "\n");
  }

  ScratchFolder folder;
};

TEST_F(AuthorModels, AreFoundBesideTheLevelHoweverTheirPathIsTyped) {
  const auto file = folder.write("mine/Modèles/Statue.obj", triangleObj);
  for (const char* typed : {"Modèles/Statue.obj", " ./MODÈLES\\statue.OBJ "})
    EXPECT_EQ(readWith(typed).level.value().props.at(0).model, file);
  EXPECT_THAT(problemWith("Modèles/Statu.obj"), HasSubstr("did you mean \"Statue.obj\"?"));
}

TEST_F(AuthorModels, ListTheFilesThatTheyReferTo) {
  const auto model = folder.write("mine/a.obj", "mtllib a.mtl\nusemtl m\n" + std::string(triangleObj));
  const auto materials = folder.write("mine/a.mtl", "newmtl m\nmap_Kd skin.png\n");
  folder.write("mine/skin.png", "no picture");
  EXPECT_THAT(problemWith("a.obj"), HasSubstr("texture \"skin.png\", which is broken"));
  const auto texture = folder.write("mine/skin.png", "P6 1 1 255 rgb");
  EXPECT_THAT(readWith("a.obj").modelFiles, testing::ElementsAre(model, materials, texture));
}

TEST_F(AuthorModels, CannotLeaveTheLevelsFolder) {
  const auto outside = folder.write("outside.obj", triangleObj);
  folder.write("outside.mtl", "newmtl m\n");
  folder.write("mine/library.obj", "mtllib ../outside.mtl\n" + std::string(triangleObj));
  std::filesystem::create_symlink(outside, folder / "mine/link.obj");
  std::filesystem::create_symlink(folder / "", folder / "mine/up");
  for (const std::string model :
       {"../outside.obj", "..\\outside.obj", outside.c_str(), "link.obj", "up/outside.obj", "library.obj"})
    EXPECT_THAT(problemWith(model), HasSubstr("outside the folder")) << model;
}

TEST_F(AuthorModels, GoWithoutATextureThatLiesOutsideTheirFolder) {
  const auto outside = folder.write("outside.png", "P6 1 1 255 rgb");
  std::filesystem::create_directory(folder / "mine");
  std::filesystem::create_symlink(outside, folder / "mine/link.png");
  for (const std::string texture :
       {outside.c_str(), "../outside.png", "%2e%2e%2foutside.png", "link.png", "C:\\Art\\link.png"}) {
    writeTextured(texture);
    const AuthorModel model(folder / "mine/a.obj");
    EXPECT_THAT(model.warnings(), testing::ElementsAre(HasSubstr("outside the folder"))) << texture;
    EXPECT_THAT(model.files(), testing::ElementsAre(folder / "mine/a.obj", folder / "mine/a.mtl"));
  }
}

TEST_F(AuthorModels, FindATextureByTheEndOfItsPathFromAnotherComputer) {
  for (const char* name :
       {"wood.png", "bark/wood.png", "Textures/leaf.png", "old oak.png", "é.png", "100%25.png"})
    folder.write(std::string("mine/") + name, "P6 1 1 255 rgb");
  const std::map<std::string, std::string> found{{"C:\\Art\\WOOD.PNG", "wood.png"},
                                                 {"/home/ada/art/bark/wood.png", "bark/wood.png"},
                                                 {"..\\..\\maps\\wood.png", "wood.png"},
                                                 {"maps/leaf.png", "Textures/leaf.png"},
                                                 {"file:///C:/My%20Art/old%20oak.png", "old oak.png"},
                                                 {"%C3%A9.png", "é.png"},
                                                 {"100%25.png", "100%25.png"}};
  for (const auto& [reference, file] : found) {
    writeTextured(reference);
    const AuthorModel model(folder / "mine/a.obj");
    EXPECT_EQ(model.files().back(), folder / ("mine/" + file));
    EXPECT_THAT(model.warnings(), testing::IsEmpty());
  }
}

TEST_F(AuthorModels, WarnOfAMissingTextureUntilItArrives) {
  writeTextured("skin.png");
  EXPECT_THAT(
      warningOf("a.obj"),
      HasSubstr("warning: model=\"a.obj\" is drawn without its texture \"skin.png\", which does not exist"));
  LiveLevel live(folder / "mine/level.xml");
  folder.write("mine/skin.png", "P6 1 1 255 rgb");
  const auto reloaded = live.poll();
  ASSERT_NE(reloaded, nullptr);
  EXPECT_THAT(reloaded->warnings, testing::IsEmpty());
}

TEST_F(AuthorModels, AreSharedWithTheTexturesThatWereFound) {
  writeTextured("C:\\Art\\old%20oak.png\nnewmtl lost\nmap_Kd lost.png");
  folder.write("mine/textures/old oak.png", "P6 1 1 255 rgb");
  EXPECT_THAT(warningOf("a.obj"), HasSubstr("lost.png"));
  EXPECT_FALSE(hasErrors(exportLevels({folder / "mine/level.xml"}, "Oak", folder / "oak.zip")));
  EXPECT_THAT(readZip(folder / "oak.zip").files, testing::Contains(testing::Key("textures/old oak.png")));
}

TEST_F(AuthorModels, AreErrorsWhenBrokenOrTooLarge) {
  folder.write("mine/noise.glb", "this is not a model at all");
  folder.write("mine/empty.obj", "# nothing but a comment is in this file\n");
  std::filesystem::resize_file(folder.write("mine/huge.stl", ""), limits::modelBytes + 1);
  ASSERT_EQ(mkfifo((folder / "mine/pipe.obj").c_str(), 0600), 0);
  EXPECT_THAT(problemWith("noise.glb"), HasSubstr("model=\"noise.glb\" is a broken model"));
  EXPECT_THAT(problemWith("empty.obj"), HasSubstr("model=\"empty.obj\" is a broken model"));
  EXPECT_THAT(problemWith("huge.stl"), HasSubstr("model=\"huge.stl\" is too large"));
  EXPECT_THAT(problemWith("pipe.obj"), HasSubstr("not a plain file"));
}

TEST_F(AuthorModels, AreCopiedBesideALevelWithAllThatTheyReferTo) {
  const auto model = folder.write("art/a.obj", "mtllib a.mtl\nusemtl m\n" + std::string(triangleObj));
  folder.write("art/a.mtl", "newmtl m\nmap_Kd skins/a.png\n");
  folder.write("art/skins/a.png", "P6 1 1 255 rgb");
  folder.write("mine/b.obj", "another file of this name");
  EXPECT_EQ(readWith(copyModel(model, folder / "mine")).level.value().modelFiles.size(), 3);
  EXPECT_EQ(copyModel(folder / "mine/a/a.obj", folder / "mine"), "a/a.obj");
  EXPECT_EQ(copyModel(folder.write("art/b.obj", triangleObj), folder / "mine"), "b-2.obj");
}

TEST_F(AuthorModels, BecomeCratesInASaveWhenTheyAreGone) {
  const auto model = folder.write("mine/a.obj", triangleObj);
  const LevelSource source = readWith("a.obj").level.value().source;
  std::filesystem::remove(model);
  EXPECT_EQ(readEmbeddedLevel(source).level.value().props.at(0).model, "crates");
}

} // namespace
} // namespace rush
