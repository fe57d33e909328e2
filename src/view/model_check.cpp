#include "view/model_check.h"

#include "view/models/import.h"
#include "view/models/model_reader.h"

#include <set>

namespace rush {

std::vector<std::filesystem::path> authorModelFiles(const Level& level) {
  std::set<std::filesystem::path> files;
  for (const Item& item : level.catalog->items()) files.insert(item.model);
  for (const Prop& prop : level.props) files.insert(prop.model);
  std::erase_if(files, [](const std::filesystem::path& file) { return !file.is_absolute(); });
  return {files.begin(), files.end()};
}

std::vector<std::string> modelProblems(const Level& level) {
  std::vector<std::string> problems;
  for (const std::filesystem::path& file : authorModelFiles(level)) try {
      readAuthorModel(file, std::filesystem::absolute(level.source.file).parent_path(), Fit::Prop);
    } catch (const ModelError& error) {
      problems.emplace_back(error.what());
    }
  return problems;
}

} // namespace rush
