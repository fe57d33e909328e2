#include "level/models/model_reference.h"

#include "base/files.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace rush {
namespace fs = std::filesystem;
namespace {

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* const here = &text[at];
    const bool escaped = *here == '%' && at + 2 < text.size() &&
                         std::from_chars(here + 1, here + 3, byte, 16).ptr == here + 3 && byte != 0;
    decoded += escaped ? static_cast<char>(byte) : *here;
    if (escaped) at += 2;
  }
  return decoded;
}

} // namespace

std::vector<fs::path> placesOfReference(const std::string& reference) {
  constexpr std::size_t mostFolders = 4;
  std::vector<fs::path> places;
  const auto add = [&](const std::string& text) {
    const auto place = pathWithin(text);
    if (place && std::ranges::find(places, *place) == places.end()) places.push_back(*place);
  };
  const std::array spellings{reference, percentDecoded(reference)};
  for (const std::string& path : spellings) add(path);
  for (const std::string& path : spellings) {
    std::vector<std::size_t> slashes;
    for (std::size_t at = 0; at < path.size(); ++at)
      if (path[at] == '/' || path[at] == '\\') slashes.push_back(at);
    for (const std::size_t slash : std::span(slashes).last(std::min(slashes.size(), mostFolders + 1)))
      add(path.substr(slash + 1));
    add("textures/" + path.substr(slashes.empty() ? 0 : slashes.back() + 1));
  }
  return places;
}

fs::path referredFile(const fs::path& folder, const std::string& reference) {
  for (const fs::path& place : placesOfReference(reference)) {
    try {
      return fileInside(folder, place);
    } catch (const FileError&) {
      continue;
    }
  }
  if (!pathWithin(reference) || reference.find(':') != std::string::npos)
    throw FileError("is outside the folder, and no file of that name is in it; put it beside the model");
  // What is wrong with the path as it is meant says the most.
  return fileInside(folder, percentDecoded(reference));
}

} // namespace rush
