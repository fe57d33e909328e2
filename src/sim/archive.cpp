#include "sim/archive.h"

namespace rush {

std::int64_t Archive::read(std::int64_t least, std::int64_t most) {
  std::uint64_t zigzag = 0;
  for (int shift = 0;; shift += 7) {
    require(!unread_.empty(), "it ends too soon");
    require(shift < 64, "a number is too long");
    const auto byte = static_cast<std::uint8_t>(unread_.front());
    unread_.remove_prefix(1);
    zigzag |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
    if (byte < 0x80) break;
  }
  const auto value = static_cast<std::int64_t>(zigzag >> 1) ^ -static_cast<std::int64_t>(zigzag & 1);
  require(value >= least && value <= most, "a number is out of range");
  return value;
}

void Archive::text(std::string& value) {
  std::size_t size = value.size();
  number(size, 0, unread_.size());
  if (!reading_) {
    written_ += value;
    return;
  }
  require(size <= unread_.size(), "it ends too soon");
  value = unread_.substr(0, size);
  unread_.remove_prefix(size);
}

} // namespace rush
