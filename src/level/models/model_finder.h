#pragma once

#include "level/xml/element.h"

#include <map>

namespace rush {

/// Turns a level's `model` attributes into built-in names and the paths of sound files.
class ModelFinder {
public:
  /// What becomes of a model file that cannot be used.
  enum class OnFault : std::uint8_t { Report, Ignore };

  ModelFinder(const std::filesystem::path& levelFile, OnFault onFault);

  std::optional<std::string> find(const Element& element, std::span<const std::string_view> builtIn);
  /// Every file that the models are made of, broken ones too, and where missing textures are awaited.
  std::vector<std::filesystem::path> takeFiles() { return std::move(files_); }
  std::vector<Problem> takeWarnings() { return std::move(warnings_); }

private:
  struct Finding {
    std::string path;
    std::string fault;
    std::vector<std::string> warnings;
  };

  Finding inspect(const std::string& reference);

  std::filesystem::path folder_;
  OnFault onFault_;
  std::map<std::string, Finding> findings_;
  std::vector<std::filesystem::path> files_;
  std::vector<Problem> warnings_;
};

} // namespace rush
