#pragma once

#include "ui/settings/settings.h"

namespace rush {

std::string settingsToXml(const Settings& settings);
/// What is missing keeps its default. Nothing if the text is not a settings file, or holds a wrong value.
std::optional<Settings> settingsFromXml(std::string_view xml);

/// Keeps the settings in one file. No fault of that file stops the game: each gives a notice for the player.
class SettingsFile {
public:
  explicit SettingsFile(std::filesystem::path file);

  /// As they were last read or written.
  const Settings& settings() const { return settings_; }
  /// Does nothing if they have not changed.
  void keep(const Settings& settings);
  std::optional<std::string> takeNotice();

private:
  void write();

  std::filesystem::path file_;
  Settings settings_;
  bool writable_ = true; ///< not over a damaged file that could not be set aside
  bool failing_ = false;
  std::optional<std::string> notice_;
};

} // namespace rush
