#include "level/pack_fixture.h"

#include <zip.h>

namespace rush {
namespace {
namespace fs = std::filesystem;

using testing::HasSubstr;

TEST(Campaign, IsAPackWithNothingBroken) {
  const Pack campaign = readPack(campaignFolder());
  EXPECT_EQ(textOf(campaign.allProblems()), "");
  EXPECT_EQ(campaign.id, "campaign");
  EXPECT_FALSE(campaign.chapters.empty());
}

TEST_F(Packs, ListABrokenLevelAsBrokenAndKeepTheRest) {
  const auto outside = folder.write("outside.xml", levelWith(""));
  fs::create_symlink(outside, folder / "mine/link.xml");
  folder.write("mine/bad.xml", levelWith("<wal/>"));
  folder.write("mine/pack.xml",
               listOf({"bad.xml", "gone.xml", "../outside.xml", outside, "link.xml", "b.xml", "b.xml"}));
  const Pack pack = readPack(folder / "mine/");
  EXPECT_EQ(pack.id, "mine");
  const std::vector<std::string> causes{
      "bad.xml:3:1", "pack.xml:3:1", "outside the", "outside the", "outside the", "", "same id"};
  for (std::size_t index = 0; index < causes.size(); ++index) {
    const PackLevel& listed = pack.chapters.at(0).levels.at(index);
    EXPECT_EQ(listed.level != nullptr, causes[index].empty()) << index;
    EXPECT_THAT(textOf(listed.problems), HasSubstr(causes[index]));
  }
  EXPECT_FALSE(exportPack(folder / "mine", zip).empty());
  EXPECT_FALSE(fs::exists(zip));
}

TEST_F(Packs, TravelAsAZip) {
  folder.write("mine/.git/config", "private");
  ASSERT_EQ(textOf(exportPack(folder / "mine", zip)), "");
  EXPECT_EQ(readZip(zip).files.size(), 4);
  const Pack pack = installPack(zip);
  EXPECT_EQ(textOf(pack.allProblems()), "");
  EXPECT_EQ(pack.folder, userPacksFolder() / "my-pack");
  EXPECT_EQ(pack.chapters.at(0).levels.at(1).level->props.at(0).model, pack.folder / "sub/art/a.obj");
  EXPECT_THAT(findUserPacks(), testing::ElementsAre(pack.folder));
}

TEST_F(Packs, OneLevelTravelsWithItsModels) {
  ASSERT_EQ(textOf(exportPack(folder / "mine/sub/a.xml", zip)), "");
  const Pack pack = installPack(zip);
  EXPECT_EQ(pack.name + textOf(pack.allProblems()), "Test");
}

TEST_F(Packs, LooseLevelsTravelInTheOrderGiven) {
  ASSERT_EQ(textOf(exportLevels({folder / "mine/sub/a.xml", folder / "mine/b.xml"}, "A & B", zip)), "");
  const Pack pack = installPack(zip);
  EXPECT_EQ(pack.name, "A & B");
  ASSERT_EQ(textOf(pack.allProblems()), "");
  EXPECT_EQ(pack.chapters.at(0).levels.at(0).level->props.size(), 1);
  EXPECT_EQ(pack.chapters.at(0).levels.at(1).level->id, "b");
  EXPECT_THAT(textOf(exportLevels({folder / "mine/b.xml", folder.write("b.xml", levelWith(""))}, "", zip)),
              HasSubstr("has the same id"));
}

TEST_F(Packs, InstallingAgainKeepsTheOldCopyAside) {
  installPack(folder / "mine");
  folder.write("home/rushorder/packs/my-pack/notes.txt", "mine");
  installPack(folder / "mine");
  EXPECT_EQ(findUserPacks().size(), 1);
  EXPECT_TRUE(fs::exists(folder / "home/rushorder/replaced-packs/my-pack/notes.txt"));
}

TEST_F(Packs, MayBeZippedWithTheirFolder) {
  writeZip(zip, {{"x/pack.xml", listOf({"b.xml"})}, {"x/b.xml", levelWith("")}, {"__MACOSX/x/pack.xml", ""}});
  EXPECT_EQ(textOf(installPack(zip).allProblems()), "");
}

TEST_F(Packs, MayBeZippedOnWindows) {
  writeZip(zip, {{"x", ""},
                 {"x\\Pack.XML", listOf({"sub/b.xml"})},
                 {"x\\sub\\", ""},
                 {"x\\sub\\B.xml", levelWith("")},
                 {"x\\old\\pack.xml", "<pack/>"}});
  fs::rename(zip, folder / "download");
  EXPECT_TRUE(looksLikePack(folder / "download"));
  const InstalledPack pack = installPack(folder / "download");
  EXPECT_EQ(textOf(pack.allProblems()), "");
  EXPECT_EQ(packFolderAt(pack.folder), pack.folder);
  EXPECT_EQ(installPack(pack.folder / "Pack.XML").folder, pack.folder);
}

TEST_F(Packs, AFolderStandsForThePackInItOnlyIfItHoldsNothingElse) {
  fs::create_directories(folder / "unzipped/__MACOSX");
  fs::rename(folder / "mine", folder / "unzipped/mine");
  EXPECT_EQ(installPack(folder / "unzipped").id, "my-pack");
  folder.write("unzipped/other.xml", levelWith(""));
  EXPECT_THROW(installPack(folder / "unzipped"), FileError);
}

TEST_F(Packs, LevelsZippedByHandBecomeAPack) {
  writeZip(zip, {{"x/a & b.xml", levelWith(R"(<prop at="1,1" model="art/a.obj"/>)")},
                 {"x/art/a.obj", std::string(triangleObj)},
                 {"__MACOSX/x/._a.xml", "<level"}});
  const InstalledPack one = installPack(zip);
  EXPECT_EQ(one.name + textOf(one.allProblems()), "Test");
  writeZip(zip, {{"Toys/10.xml", levelWith("")}, {"Toys/9.xml", levelWith("")}});
  const InstalledPack two = installPack(zip);
  EXPECT_EQ(two.name, "Toys");
  EXPECT_EQ(two.levels().at(0)->level->id + two.levels().at(1)->level->id, "910");
  EXPECT_EQ(installPack(folder / "mine/sub/a.xml").levels().at(0)->level->props.size(), 1);
}

TEST_F(Packs, NamesInAnOldCodePageAreRefusedOnlyIfThatLosesAFile) {
  const std::string inCp866 = "\xa4\xae\xac";
  writeZip(zip, {{"pack.xml", listOf({"b.xml", "дом.xml"})},
                 {"b.xml", levelWith("")},
                 {inCp866 + ".xml", levelWith("")}});
  expectRefusal("old Windows code page");
  writeZip(zip, {{"b.xml", levelWith(R"(<prop at="1,1" model="дом.obj"/>)")},
                 {inCp866 + ".obj", std::string(triangleObj)}});
  expectRefusal("old Windows code page");
  writeZip(zip,
           {{"pack.xml", listOf({"café.xml"})}, {"caf\x82.xml", levelWith("")}, {inCp866 + ".txt", "notes"}});
  EXPECT_EQ(textOf(installPack(zip).allProblems()), "");
}

TEST_F(Packs, ExportStopsAtWhatCheckFailsAndAtFilesThatItWouldLeaveOut) {
  folder.write("mine/b.xml", levelWith("", R"(<order time="9"><deliver item="chip" count="1"/></order>)"));
  for (const char* source : {"mine", "mine/b.xml"})
    EXPECT_THAT(textOf(exportPack(folder / source, zip)), HasSubstr("nothing here can make chip"));
  folder.write("mine/.art/a.obj", triangleObj);
  folder.write("mine/b.xml", levelWith(R"(<prop at="1,1" model=".art/a.obj"/>)"));
  for (const char* source : {"mine", "mine/b.xml"})
    EXPECT_THAT(textOf(exportPack(folder / source, zip)), HasSubstr("hidden files"));
  EXPECT_FALSE(fs::exists(zip));
}

TEST_F(Packs, ExportTakesNothingThroughALink) {
  fs::create_symlink(folder.write("private.txt", "private"), folder / "mine/notes.txt");
  EXPECT_THAT(textOf(exportPack(folder / "mine", zip)), HasSubstr("notes.txt: is a link that leads outside"));
}

TEST_F(Packs, AZipCannotWriteOutsideThePack) {
  for (const std::string& name :
       std::vector<std::string>{"../escaped", "a/../../escaped", "..\\escaped", folder / "escaped"}) {
    writeZip(zip, {{"pack.xml", listOf({"b.xml"})}, {name, "x"}});
    expectRefusal("leads outside the pack");
  }
  writeZip(zip, {{"a-link", ".."}, {"pack.xml", listOf({"b.xml"})}});
  zip_t* archive = zip_open(zip.c_str(), 0, nullptr);
  zip_file_set_external_attributes(archive, 0, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
  zip_close(archive);
  expectRefusal("is a link");
}

TEST_F(Packs, ABadZipInstallsNothing) {
  expectRefusal("no such file");
  folder.write("shared.zip", "");
  expectRefusal("the file is empty");
  folder.write("shared.zip", "this is no zip");
  expectRefusal("cannot open the zip");
  writeZip(zip, {{"notes.xml", "<notes/>"}});
  expectRefusal("no pack.xml");
  writeZip(zip, {{"inner.zip", "PK"}});
  expectRefusal("holds another");
  writeZip(zip, {{"a/pack.xml", listOf({"b.xml"})}, {"b/pack.xml", listOf({"b.xml"})}});
  expectRefusal("several packs");
  writeZip(zip, {{"b.xml", levelWith("<wal/>")}});
  expectRefusal("shared.zip/b.xml:3:1");
  writeZip(zip, {{"pack.xml", "<pack/>"}});
  expectRefusal("missing the attribute");

  writeZip(zip, {{"pack.xml", listOf({"b.xml"})}});
  const std::string whole = readFile(zip, limits::fileBytes);
  std::string damaged = whole;
  damaged[50] ^= 1;
  folder.write("shared.zip", damaged);
  expectRefusal("damaged");
  folder.write("shared.zip", whole.substr(0, whole.size() / 2));
  expectRefusal("its end is missing");
  constexpr std::size_t methodInDirectory = 10;
  damaged = whole;
  damaged[whole.rfind("PK\1\2") + methodInDirectory] = ZIP_CM_DEFLATE64;
  folder.write("shared.zip", damaged);
  expectRefusal("uses Deflate64 compression");
  constexpr std::size_t flagsInDirectory = 8;
  damaged = whole;
  damaged[whole.rfind("PK\1\2") + flagsInDirectory] |= 1;
  folder.write("shared.zip", damaged);
  expectRefusal("encrypted");
  constexpr std::size_t topByteOfSize = 27;
  damaged = whole;
  damaged[whole.rfind("PK\1\2") + topByteOfSize] = 0x7f;
  folder.write("shared.zip", damaged);
  expectRefusal("unpacks too large");
}

TEST(Files, ASafeWriteKeepsThePreviousVersionAndNoLitter) {
  const ScratchFolder folder;
  writeFileSafely(folder / "new/file", "one", folder / "new/previous");
  writeFileSafely(folder / "new/file", "two", folder / "new/previous");
  EXPECT_EQ(readFile(folder / "new/file", 9) + readFile(folder / "new/previous", 9), "twoone");
  EXPECT_EQ(entriesOf(folder / "new").size(), 2);
  EXPECT_THROW(writeFileSafely(folder / "new/file/below", "x"), FileError);
}

} // namespace
} // namespace rush
