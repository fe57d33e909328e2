#include "view/models/model_library.h"

#include "base/files.h"
#include "base/translate.h"

#include <fstream>

namespace rush::view {
namespace fs = std::filesystem;
namespace {

/// Reading every model would slow the start, but a binary glTF file begins by saying how long it is.
void checkWhole(const fs::path& file) {
  std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error(trf("The game's model {} is missing.", file.string()));
  std::array<unsigned char, 12> header{};
  in.read(reinterpret_cast<char*>(header.data()), header.size());
  std::uintmax_t length = 0;
  for (std::size_t byte = 11; byte >= 8; --byte) length = length << 8 | header[byte];
  if (!in || std::memcmp(header.data(), "glTF", 4) != 0 || length != fs::file_size(file))
    throw std::runtime_error(trf("The game's model {} is damaged.", file.string()));
}

} // namespace

ModelLibrary::ModelLibrary(const fs::path& folder) : folder_(fs::absolute(folder)) {
  const fs::path index = folder_ / "index.txt";
  std::ifstream in(index);
  for (std::string name; in >> name; names_.push_back(name)) checkWhole(folder_ / (name + ".glb"));
  if (names_.empty())
    throw std::runtime_error(trf("The game's list of models, {}, is missing or empty.", index.string()));
  std::sort(names_.begin(), names_.end());
}

const Model& ModelLibrary::get(std::string_view name) {
  const auto known = builtIn_.find(name);
  if (known != builtIn_.end()) return known->second;
  const fs::path file = folder_ / (std::string(name) + ".glb");
  try {
    return builtIn_.emplace(name, readJointedModel(file)).first->second;
  } catch (const FileError& error) {
    throw std::runtime_error(trf("The game's model {} {}.", file.string(), error.what()));
  }
}

const Model& ModelLibrary::item(const Item& item) {
  if (item.model.starts_with('/')) return authorModel(item.model, Fit::Item);
  const std::string name = "items/" + item.model;
  return has(name) ? get(name) : get("items/parcel");
}

const Model& ModelLibrary::prop(const std::string& model) {
  if (model.starts_with('/')) return authorModel(model, Fit::Prop);
  const std::string name = "props/" + model;
  return has(name) ? get(name) : get("props/crates");
}

std::vector<std::string> ModelLibrary::namesStarting(std::string_view start) const {
  std::vector<std::string> found;
  std::copy_if(names_.begin(), names_.end(), std::back_inserter(found),
               [&](const std::string& name) { return name.starts_with(start); });
  return found;
}

bool ModelLibrary::forgetChanged() {
  return std::erase_if(authors_, [](const auto& entry) {
           return !entry.second.model ||
                  !std::ranges::equal(entry.second.model->files, entry.second.stamps, {}, stampOf);
         }) > 0;
}

const Model& ModelLibrary::authorModel(const fs::path& file, Fit fit) {
  const auto [entry, isNew] = authors_.try_emplace({file, fit});
  Reading& reading = entry->second;
  try {
    if (isNew) {
      reading.model = std::make_unique<Model>(readAuthorModel(file, fit));
      std::ranges::transform(reading.model->files, std::back_inserter(reading.stamps), stampOf);
    }
  } catch (const FileError&) {
    reading.model = nullptr;
  }
  return reading.model ? *reading.model : get(fit == Fit::Item ? "items/parcel" : "props/crates");
}

} // namespace rush::view
