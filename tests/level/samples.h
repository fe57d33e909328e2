#pragma once

#include "level/read/reader.h"
#include "level/xml/values.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

namespace rush {

/// A 12 by 8 level, with `floor` on its third line and `rest` on its fifth.
inline std::string levelWith(std::string_view floor, std::string_view rest = "") {
  return fmt::format(
      "<level format=\"1\" name=\"Test\">\n<floor width=\"12\" height=\"8\">\n{}\n</floor>\n{}\n</level>\n",
      floor, rest);
}

inline Level goodLevel(std::string xml, const std::filesystem::path& file = "level.xml") {
  LevelReading reading = readLevelText(std::move(xml), file);
  if (!reading.level) throw std::runtime_error(textOf(reading.problems));
  return std::move(*reading.level);
}

/// A level that uses every element and attribute.
std::string everything();
/// The same level, as authors really type it.
std::vector<std::string> typedVariants();
std::vector<std::filesystem::path> shippedLevels();
/// Everywhere, and at least once.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A new folder that goes, with all that is in it, at the end of the test.
class ScratchFolder {
public:
  ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "rushorder-XXXXXX";
    path_ = std::filesystem::canonical(mkdtemp(pattern.data()));
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
  }

private:
  std::filesystem::path path_;
};

inline constexpr std::string_view triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

} // namespace rush
