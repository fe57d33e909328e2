#pragma once

#include "level/pack/pack.h"
#include "level/pack/zip_file.h"

namespace rush {

/// A zip, a pack's folder or a level, laid out as a pack in a folder that lasts as long as this does. Levels
/// that were zipped with no list get one.
class UnpackedPack {
public:
  /// Makes that folder below `parent`. Throws FileError.
  UnpackedPack(const std::filesystem::path& source, const std::filesystem::path& parent);

  const Pack& pack() const { return pack_; }
  const FileTree& files() const { return files_; }
  /// What to call one of its files in a message, such as `toys.zip/first-cut.xml`.
  std::filesystem::path nameOf(const std::filesystem::path& file) const;
  std::vector<Problem> renamed(std::vector<Problem> problems) const;

private:
  /// A member, so that the folder also goes when the constructor throws.
  struct Scratch {
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();
    std::filesystem::path folder;
  };

  void gather(const std::filesystem::path& source);
  void refuseMisreadNames() const;

  std::filesystem::path origin_; ///< what stands for the pack's folder in messages
  FileTree files_;
  std::vector<std::string> guessedNames_;
  Scratch scratch_;
  Pack pack_;
};

} // namespace rush
