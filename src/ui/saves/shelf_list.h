#pragma once

#include "store/shelf.h"
#include "ui/desk/desk.h"

namespace rush {

/// The files on some shelves, newest first, each with buttons to export and delete it.
class ShelfList {
public:
  explicit ShelfList(std::vector<Shelf> shelves) : shelves_(std::move(shelves)) {}

  /// Returns the file that the player chose to open.
  std::optional<std::filesystem::path> draw(Desk& desk, Box box, std::string_view whenEmpty);

private:
  void read();

  std::vector<Shelf> shelves_;
  std::vector<std::pair<Shelf::Entry, const Shelf*>> rows_;
  float untilRead_ = 0;
  float scroll_ = 0;
};

/// Copies a save, replay or blueprint onto its shelf, and says so. Throws StorageError.
Imported importAndTell(Desk& desk, const std::filesystem::path& file);

} // namespace rush
