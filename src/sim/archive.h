#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rush {

/// Stored state that is cut off or makes no sense.
class DamagedState : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Writes values to bytes or reads them back, so that one description of some state does both.
/// Reading throws DamagedState.
class Archive {
public:
  /// Later than any number that a file can have.
  static constexpr int newestFormat = std::numeric_limits<int>::max();

  /// One that writes, always in the newest format.
  Archive() = default;
  /// One that reads. The bytes must outlive it.
  explicit Archive(std::string_view bytes, int format = newestFormat)
      : unread_(bytes), format_(format), reading_(true) {}

  bool reading() const { return reading_; }
  /// Describe what format 2 added under `format() >= 2`, and older files still open.
  int format() const { return format_; }
  /// Nothing is left to read.
  bool finished() const { return unread_.empty(); }
  std::string takeBytes() { return std::move(written_); }

  /// A whole number, bool or enum, which must lie between the bounds when it is read.
  template <class T>
  void number(T& value, std::type_identity_t<T> least, std::type_identity_t<T> most) {
    if (reading_)
      value = static_cast<T>(read(static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)));
    else
      write(static_cast<std::int64_t>(value));
  }
  void flag(bool& value) { number(value, false, true); }
  /// Bounded so that sums of counts cannot overflow.
  void count(std::int64_t& value) { number(value, 0, std::int64_t{1} << 46); }
  void text(std::string& value);

  /// `describe` must store at least one value for each element.
  template <class T, class Describe>
  void list(std::vector<T>& values, Describe describe) {
    std::size_t size = values.size();
    number(size, 0, unread_.size());
    if (reading_) values.clear();
    for (std::size_t index = 0; index < size; ++index)
      describe(reading_ ? values.emplace_back() : values[index]);
  }

  template <class T, class Describe>
  void optional(std::optional<T>& value, Describe describe) {
    bool present = value.has_value();
    flag(present);
    if (reading_) value = present ? std::optional<T>{T{}} : std::nullopt;
    if (value) describe(*value);
  }

  void require(bool holds, const char* fault) const {
    if (reading_ && !holds) throw DamagedState(fault);
  }

private:
  void write(std::int64_t value) {
    auto zigzag = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
    for (; zigzag >= 0x80; zigzag >>= 7) written_.push_back(static_cast<char>(zigzag | 0x80));
    written_.push_back(static_cast<char>(zigzag));
  }
  std::int64_t read(std::int64_t least, std::int64_t most);

  std::string written_;
  std::string_view unread_;
  int format_ = newestFormat;
  bool reading_ = false;
};

} // namespace rush
