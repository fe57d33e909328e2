#include "level/samples.h"
#include "ui/settings/settings_file.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace rush {
namespace {

Settings unusual() {
  Settings settings{.view = {Quality::Low, true, true},
                    .fullScreen = true,
                    .interfaceScale = 1.125F,
                    .musicVolume = 0.35F,
                    .relaxed = true};
  settings.bindings.bind(Control::Lift, BindingSlot::Pad, padAxis(2, true));
  settings.bindings.bind(Control::WalkUp, BindingSlot::OtherKey, 0);
  return settings;
}

TEST(Settings, ReadBackAsWritten) { EXPECT_EQ(settingsFromXml(settingsToXml(unusual())), unusual()); }

TEST(Settings, WhatIsMissingKeepsItsDefault) { EXPECT_EQ(settingsFromXml("<settings/>"), Settings{}); }

TEST(Settings, ANewerControlLeavesAStoredKeyAlone) {
  // As the first release wrote it, with Rotate on V and Lift on the left stick's button.
  const Settings read = settingsFromXml(R"(<settings format="1"><rotate key="25" other-key="0" pad="2"/>
    <lift key="20" other-key="0" pad="7"/><pipette key="23" other-key="0" pad="1"/></settings>)")
                            .value();
  EXPECT_EQ(read.bindings[Control::Rotate].key, 25);
  EXPECT_EQ(read.bindings[Control::Lift].pad, 7);
  EXPECT_EQ(read.bindings[Control::Throw].key, 0);
  EXPECT_EQ(read.bindings[Control::Dash].pad, noPadInput);
  EXPECT_EQ(read.bindings[Control::Call], infoOf(Control::Call).usual);
  EXPECT_EQ(settingsFromXml(settingsToXml(read)), read);
}

TEST(Settings, WrongValuesAreRefused) {
  for (const char* xml : {"", "<settings", "<level/>", "<settings format='2'/>", "<settings volume='12abc'/>",
                          "<settings quality='4'/>", "<settings interface-scale='0'/>",
                          "<settings><lift pad='99'/></settings>"})
    EXPECT_FALSE(settingsFromXml(xml)) << xml;
}

class StoredSettings : public testing::Test {
protected:
  ScratchFolder folder;
  std::filesystem::path file = folder / "settings.xml";
};

TEST_F(StoredSettings, LastToTheNextStart) {
  SettingsFile(file).keep(unusual());
  SettingsFile next(file);
  EXPECT_EQ(next.settings(), unusual());
  EXPECT_FALSE(next.takeNotice());
}

TEST_F(StoredSettings, ADamagedFileIsSetAside) {
  std::ofstream(file) << "<settings volu";
  SettingsFile stored(file);
  EXPECT_EQ(stored.settings(), Settings{});
  EXPECT_TRUE(stored.takeNotice());
  stored.keep(unusual());
  std::set<std::uintmax_t> sizes;
  for (const auto& entry : std::filesystem::directory_iterator(file.parent_path()))
    sizes.insert(entry.file_size());
  EXPECT_EQ(sizes, (std::set<std::uintmax_t>{14, settingsToXml(unusual()).size()}));
}

TEST_F(StoredSettings, AFolderThatCannotBeWrittenGetsOneNotice) {
  // A file in the folder's place stops root too.
  std::ofstream(folder / "home") << "";
  SettingsFile stored(folder / "home" / "settings.xml");
  EXPECT_TRUE(stored.takeNotice());
  stored.keep(unusual());
  EXPECT_FALSE(stored.takeNotice());
  EXPECT_EQ(stored.settings(), unusual());
}

} // namespace
} // namespace rush
