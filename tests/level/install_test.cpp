#include "level/pack_fixture.h"

namespace rush {
namespace {
namespace fs = std::filesystem;

class Updates : public Packs {
protected:
  /// Each call makes a version that differs from all before.
  InstalledPack install(std::string_view attributes, const std::string& file = "b.xml",
                        IfUnsure ifUnsure = IfUnsure::Guess) {
    writeZip(zip, {{"pack.xml", listOf({file}, attributes)},
                   {file, levelWith(fmt::format("<!-- {} -->", ++version))}});
    return installPack(zip, checkLevel, ifUnsure);
  }
  static std::string firstLevelOf(const fs::path& pack) {
    return readPack(pack).levels().at(0)->level->source.levelXml;
  }

  int version = 0;
};

TEST_F(Updates, OnlyTheSameAuthorAndNameReplace) {
  const std::vector<std::string> packs{R"(name="Part 1" author="Ada")", R"(name="Part 1" author="Cy")",
                                       R"(name="Part-1!" author="Ada")", R"(name="Part 1 2" author="Ada")",
                                       R"(name="Campaign" author="Ada")"};
  std::vector<std::string> ids;
  ids.reserve(packs.size());
  for (const std::string& pack : packs) ids.push_back(install(pack).id);
  EXPECT_THAT(ids, testing::ElementsAre("part-1", "part-1-2", "part-1-3", "part-1-2-2", "campaign-2"));
  for (std::size_t index = 0; index < packs.size(); ++index)
    EXPECT_EQ(install(packs[index], "other.xml").id, ids[index]);
  EXPECT_EQ(findUserPacks().size(), packs.size());
  for (const fs::path& pack : findUserPacks()) EXPECT_EQ(earlierVersionsOf(readPack(pack)).size(), 1) << pack;
}

TEST_F(Updates, AnIdCarriesAPackThroughANewName) {
  install(R"(name="Toys" author="Ada")");
  EXPECT_EQ(install(R"(name="Toys" author="Ada" id="t")").id, "toys");
  EXPECT_EQ(install(R"(name="Toy Town" author="Ada" id="t")").id, "toys");
  EXPECT_EQ(install(R"(name="Toy Town" author="Ada" id="u")").id, "toy-town");
  EXPECT_EQ(install(R"(name="Toy Town" author="Cy" id="t")").id, "toy-town-2");
}

TEST_F(Updates, WithNoAuthorTheLevelsOrThePlayerDecide) {
  const std::string toys = R"(name="Toys")";
  install(toys);
  EXPECT_EQ(installPack(zip, checkLevel, IfUnsure::Throw).replaced, "") << "the very same pack is no update";
  EXPECT_EQ(install(toys).id, "toys");
  EXPECT_EQ(install(toys, "other.xml").id, "toys-2");
  EXPECT_EQ(install(toys, "other.xml").id, "toys-2");
  EXPECT_THROW(install(toys, "b.xml", IfUnsure::Throw), UnsureOfUpdate);
  EXPECT_EQ(install(toys, "b.xml", IfUnsure::KeepBoth).id, "toys-3");
  EXPECT_EQ(install(toys, "third.xml", IfUnsure::Replace).id, "toys");
}

TEST_F(Updates, TheMedalsOfARemovedPackWaitForIt) {
  fs::remove_all(install(R"(name="Toys" author="Ada")").folder);
  EXPECT_EQ(install(R"(name="Toys" author="Cy")").id, "toys-2");
  EXPECT_EQ(install(R"(name="Toys" author="Ada")").id, "toys");
}

TEST_F(Updates, ABrokenOneLeavesTheWorkingPack) {
  const InstalledPack pack = installPack(folder / "mine");
  for (const std::string& broken :
       {levelWith("<wal/>"), levelWith("", R"(<order time="9"><deliver item="chip" count="1"/></order>)")}) {
    folder.write("mine/b.xml", broken);
    EXPECT_THAT([&] { installPack(folder / "mine"); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("the installed one stays")));
  }
  fs::remove(folder / "mine/b.xml");
  EXPECT_THROW(installPack(folder / "mine"), FileError);
  EXPECT_EQ(firstLevelOf(pack.folder), levelWith(""));
  EXPECT_THAT(entriesOf(userPacksFolder()), testing::ElementsAre(pack.folder));
}

TEST_F(Updates, OneThatBreaksNothingMoreIsTaken) {
  folder.write("mine/b.xml", levelWith("<wal/>"));
  EXPECT_TRUE(hasErrors(installPack(folder / "mine").findings));
  folder.write("mine/sub/a.xml", levelWith(""));
  EXPECT_NE(installPack(folder / "mine").replaced, "");
}

TEST_F(Updates, NamesakesEachHaveTheirOwnEarlierVersions) {
  const InstalledPack adas = install(R"(name="Toys" author="Ada")");
  const InstalledPack cys = install(R"(name="Toys" author="Cy")");
  const fs::path first = install(R"(name="Toys" author="Ada")").replaced;
  const fs::path second = install(R"(name="Toys" author="Ada")").replaced;
  const fs::path other = install(R"(name="Toys" author="Cy")").replaced;
  EXPECT_THAT(earlierVersionsOf(adas), testing::ElementsAre(second, first));
  EXPECT_THAT(earlierVersionsOf(cys), testing::ElementsAre(other));
}

TEST_F(Updates, CanBeUndoneAndRedone) {
  const std::string toys = R"(name="Toys" author="Ada")";
  const std::string first = firstLevelOf(install(toys).folder);
  const InstalledPack pack = install(toys);
  const std::string second = firstLevelOf(pack.folder);
  for (const std::string& wanted : {first, second}) {
    ASSERT_EQ(earlierVersionsOf(pack).size(), 1);
    EXPECT_EQ(restorePack(earlierVersionsOf(pack).front(), pack), pack.folder);
    EXPECT_EQ(firstLevelOf(pack.folder), wanted);
  }
}

} // namespace
} // namespace rush
