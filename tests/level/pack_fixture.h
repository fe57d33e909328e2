#pragma once

#include "level/samples.h"

#include "level/limits.h"
#include "level/pack/pack_sharing.h"
#include "level/pack/zip_file.h"

namespace rush {

inline std::string listOf(const std::vector<std::string>& files,
                          std::string_view attributes = R"(name="My ../Pack" author="Ada")") {
  std::string levels;
  for (const std::string& file : files) levels += fmt::format("<level file=\"{}\"/>\n", file);
  return fmt::format("<pack format=\"1\" {}><chapter name=\"One\">\n{}</chapter></pack>", attributes, levels);
}

class Packs : public testing::Test {
protected:
  Packs() {
    setenv("XDG_DATA_HOME", (folder / "home").c_str(), 1);
    folder.write("mine/pack.xml", listOf({"b.xml", "sub/a.xml"}));
    folder.write("mine/b.xml", levelWith(""));
    folder.write("mine/sub/a.xml", levelWith(R"(<prop at="1,1" model="art/a.obj"/>)"));
    folder.write("mine/sub/art/a.obj", triangleObj);
  }
  ~Packs() override { unsetenv("XDG_DATA_HOME"); }

  void expectRefusal(const std::string& cause) const {
    EXPECT_THAT([&] { installPack(zip); }, testing::ThrowsMessage<FileError>(testing::HasSubstr(cause)));
    EXPECT_THAT(entriesOf(userPacksFolder()), testing::IsEmpty());
  }

  ScratchFolder folder;
  std::filesystem::path zip = folder / "shared.zip";
};

} // namespace rush
