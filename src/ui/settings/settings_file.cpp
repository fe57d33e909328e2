#include "ui/settings/settings_file.h"

#include "base/files.h"
#include "base/translate.h"
#include "store/stored_file.h"

#include <SDL_scancode.h>
#include <pugixml.hpp>

#include <charconv>
#include <sstream>
#include <utility>

namespace rush {
namespace {

/// Writes whole numbers to an element's attributes or reads them back, so that one description does both.
struct Attributes {
  pugi::xml_node element;
  bool reading;
  bool sound = true;

  void number(const char* name, int& value, int least, int most) {
    if (!reading) {
      element.append_attribute(name) = value;
    } else if (const pugi::xml_attribute found = element.attribute(name)) {
      const std::string_view text = found.value();
      const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
      sound &= error == std::errc{} && end == text.end() && value >= least && value <= most;
    }
  }
  template <class T>
  void choice(const char* name, T& value, T last) {
    int index = static_cast<int>(value);
    number(name, index, 0, static_cast<int>(last));
    if (sound) value = static_cast<T>(index);
  }
  void thousandths(const char* name, float& value, float least, float most) {
    const auto whole = [](float share) { return static_cast<int>(std::lround(share * 1000)); };
    int count = whole(value);
    number(name, count, whole(least), whole(most));
    value = static_cast<float>(count) / 1000;
  }
};

/// False if something that it read was wrong.
bool describe(pugi::xml_node root, Settings& settings, bool reading) {
  Attributes all{root, reading};
  int format = 1;
  all.number("format", format, 1, 1);
  all.choice("full-screen", settings.fullScreen, true);
  all.choice("quality", settings.view.quality, Quality::High);
  all.choice("reduced-motion", settings.view.reducedMotion, true);
  all.choice("colour-blind", settings.view.colorBlind, true);
  all.thousandths("interface-scale", settings.interfaceScale, Settings::smallestScale,
                  Settings::largestScale);
  all.thousandths("volume", settings.masterVolume, 0, 1);
  all.thousandths("music", settings.musicVolume, 0, 1);
  all.thousandths("effects", settings.effectsVolume, 0, 1);
  all.choice("relaxed", settings.relaxed, true);
  all.choice("grid-walking", settings.gridWalking, true);
  all.choice("race-ghost", settings.raceGhost, true);

  for (const ControlInfo& info : allControls()) {
    Binding& binding = settings.bindings[info.control];
    if (!info.name || (!reading && binding == info.usual)) continue;
    const std::string id(info.id);
    all.element = reading ? root.child(id.c_str()) : root.append_child(id.c_str());
    all.number("key", binding.key, 0, SDL_NUM_SCANCODES - 1);
    all.number("other-key", binding.otherKey, 0, SDL_NUM_SCANCODES - 1);
    all.number("pad", binding.pad, noPadInput, padInputCount - 1);
  }
  // A control that is newer than the file must not take a key that the player gave to another.
  for (const ControlInfo& info : allControls())
    if (reading && all.sound && info.control >= Control::Dash && !root.child(std::string(info.id).c_str()))
      settings.bindings.yield(info.control);
  return all.sound;
}

} // namespace

std::string settingsToXml(const Settings& settings) {
  pugi::xml_document document;
  Settings copy = settings;
  describe(document.append_child("settings"), copy, false);
  std::ostringstream text;
  document.save(text, "  ", pugi::format_indent_attributes);
  return text.str();
}

std::optional<Settings> settingsFromXml(std::string_view xml) {
  pugi::xml_document document;
  Settings settings;
  if (!document.load_buffer(xml.data(), xml.size()) || !document.child("settings")) return std::nullopt;
  return describe(document.child("settings"), settings, true) ? std::optional{settings} : std::nullopt;
}

SettingsFile::SettingsFile(std::filesystem::path file) : file_(std::move(file)) {
  std::error_code unknown;
  // Writing at once finds a read-only home folder before the player has anything to lose.
  if (!std::filesystem::exists(file_, unknown)) {
    write();
    return;
  }
  std::optional<Settings> read;
  try {
    read = settingsFromXml(readFile(file_, std::size_t{1} << 20));
  } catch (const FileError&) {
    read.reset();
  }
  if (read) {
    settings_ = *read;
    return;
  }
  try {
    notice_ = trf("Your settings could not be read, so the usual ones apply. The old file is now {}.",
                  setAside(file_).string());
  } catch (const StorageError&) {
    writable_ = false;
    notice_ =
        trf("Your settings in {} could not be read. Changes to them last until you quit.", file_.string());
  }
}

void SettingsFile::keep(const Settings& settings) {
  if (settings == settings_) return;
  settings_ = settings;
  write();
}

void SettingsFile::write() {
  if (!writable_) return;
  try {
    writeFileSafely(file_, settingsToXml(settings_));
    failing_ = false;
  } catch (const FileError&) {
    if (!std::exchange(failing_, true))
      notice_ = trf("Nothing can be saved in {}. You can play, but settings last only until you quit.",
                    file_.parent_path().string());
  }
}

std::optional<std::string> SettingsFile::takeNotice() { return std::exchange(notice_, std::nullopt); }

} // namespace rush
