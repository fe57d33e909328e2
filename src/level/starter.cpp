#include "level/starter.h"

#include "base/data_folder.h"
#include "base/files.h"
#include "base/text.h"
#include "level/limits.h"
#include "level/xml/encoding.h"

#include <algorithm>

namespace rush {
namespace {

std::string titleFor(const std::filesystem::path& file) {
  // A file's name may be any bytes; the title keeps what is text.
  std::string title = decodeXml(" " + file.stem().string()).text;
  std::ranges::replace_if(
      title, [](char c) { return c == '-' || c == '_'; }, ' ');
  title = singleSpaced(title);
  return title.empty() ? "My level" : capitalized(title);
}

} // namespace

std::string starterLevel(const std::filesystem::path& file) {
  std::string xml = readFile(dataFolder() / "levels/starter.xml", limits::fileBytes);
  constexpr std::string_view placeholder = "My level";
  if (const std::size_t at = xml.find(placeholder); at != std::string::npos)
    xml.replace(at, placeholder.size(), escapeXml(titleFor(file)));
  return xml;
}

std::string emptyLevel(const std::filesystem::path& file) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<level format=\"1\" name=\"" +
         escapeXml(titleFor(file)) + "\">\n  <floor width=\"12\" height=\"8\"/>\n</level>\n";
}

} // namespace rush
