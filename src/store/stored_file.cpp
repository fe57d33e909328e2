#include "store/stored_file.h"

#include "base/files.h"
#include "base/translate.h"
#include "level/limits.h"
#include "level/xml/values.h"

#include <fmt/format.h>
#include <zstd.h>

#include <fstream>
#include <memory>

namespace rush {
namespace fs = std::filesystem;
namespace {

using Cause = StorageError::Cause;

constexpr std::array kindNames{"save", "replay", "progress", "blueprint"};
constexpr std::array<int, kindNames.size()> newestFormats{2, 2, 2, 2};
constexpr std::size_t longestFirstLine = 40;
/// Room for the largest level file, and the largest factory that can grow from it.
constexpr std::size_t largestPayload = 768 * limits::mebibyte;
constexpr const char* previousEnding = ".previous";
constexpr int packingLevel = 1;

int newestFormatOf(StoredKind kind) { return newestFormats[static_cast<std::size_t>(kind)]; }

std::string firstWords(StoredKind kind) { return fmt::format("Rush Order {} ", storedKindId(kind)); }

std::string messageFor(Cause cause, const std::string& detail) {
  return cause == Cause::Damaged ? trf("the file is damaged: {}", detail) : detail;
}

const char* wrongKindText(StoredKind wanted) {
  switch (wanted) {
  case StoredKind::Save: return tr("this is not a Rush Order save");
  case StoredKind::Replay: return tr("this is not a Rush Order replay");
  case StoredKind::Progress: return tr("this is not a Rush Order progress file");
  case StoredKind::Blueprint: return tr("this is not a Rush Order blueprint");
  }
  return "";
}

/// Those bytes, followed by a frame.
std::string packed(std::string bytes, std::string_view payload) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, packingLevel);
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
  const std::size_t start = bytes.size();
  bytes.resize(start + ZSTD_compressBound(payload.size()));
  const std::size_t size =
      ZSTD_compress2(packer.get(), &bytes[start], bytes.size() - start, payload.data(), payload.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  bytes.resize(start + size);
  return bytes;
}

/// Throws unless the first line is a good one.
int formatOf(const fs::path& file, StoredKind kind, std::string_view bytes) {
  const std::string words = firstWords(kind);
  if (!bytes.starts_with(words) && !words.starts_with(bytes))
    throw StorageError(file, Cause::WrongKind, wrongKindText(kind));
  const std::size_t lineEnd = bytes.substr(0, longestFirstLine).find('\n');
  if (lineEnd == std::string_view::npos) throw StorageError(file, Cause::Damaged, tr("it is cut off"));
  const std::int64_t format = parseInteger(bytes.substr(words.size(), lineEnd - words.size())).value_or(0);
  if (format < 1) throw StorageError(file, Cause::Damaged, tr("its first line has no format number"));
  if (format > newestFormatOf(kind))
    throw StorageError(file, Cause::Newer,
                       trf("it was made by a newer Rush Order, in format {}; this one reads up to format {}",
                           format, newestFormatOf(kind)));
  return static_cast<int>(format);
}

/// Takes the first of the frames. Memory grows with what really unpacks, not with the size that it claims.
std::string unpackFrame(const fs::path& file, std::string_view& frame, std::size_t room) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker(ZSTD_createDCtx(), ZSTD_freeDCtx);
  const unsigned long long claimed = ZSTD_getFrameContentSize(frame.data(), frame.size());
  const auto tooLarge = [&] {
    return StorageError(file, Cause::Damaged, tr("it unpacks to more than any factory needs"));
  };
  if (claimed > room && claimed < ZSTD_CONTENTSIZE_ERROR) throw tooLarge();
  std::string payload;
  std::string chunk(ZSTD_DStreamOutSize(), '\0');
  ZSTD_inBuffer input{frame.data(), frame.size(), 0};
  for (std::size_t wanted = 1; wanted != 0;) {
    ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
    wanted = ZSTD_decompressStream(unpacker.get(), &output, &input);
    if (ZSTD_isError(wanted) != 0)
      throw StorageError(file, Cause::Damaged, tr("its contents do not match their checksum"));
    if (wanted != 0 && input.pos == input.size && output.pos < output.size)
      throw StorageError(file, Cause::Damaged, tr("it is cut off"));
    if (payload.size() + output.pos > room) throw tooLarge();
    payload.append(chunk.data(), output.pos);
  }
  frame.remove_prefix(input.pos);
  return payload;
}

/// Whether a kill or a power cut can have left this of the last frame to be appended: its start, or zeros.
bool isTornEnd(std::string_view rest) {
  constexpr std::string_view magic = "\x28\xb5\x2f\xfd";
  const std::string_view start = rest.substr(0, std::min(rest.find('\0'), magic.size()));
  return magic.starts_with(start) && rest.find(magic, 1) == std::string_view::npos;
}

std::string unpacked(const fs::path& file, std::string_view frames, bool appendable) {
  std::string payload = unpackFrame(file, frames, largestPayload);
  if (!appendable && !frames.empty())
    throw StorageError(file, Cause::Damaged, tr("it goes on after its end"));
  while (!frames.empty()) {
    try {
      payload += unpackFrame(file, frames, largestPayload - payload.size());
    } catch (const StorageError&) {
      if (isTornEnd(frames)) break;
      throw;
    }
  }
  return payload;
}

std::string bytesOf(const fs::path& file) {
  try {
    return readFile(file, limits::fileBytes);
  } catch (const FileError& error) {
    throw StorageError(file, Cause::Unreadable, error.what());
  }
}

/// Returns whether the file is a good one, worth keeping as the one before.
bool makeWay(const fs::path& file, StoredKind kind, IfUnusable ifUnusable) {
  std::error_code missing;
  if (!fs::is_regular_file(file, missing) || fs::is_empty(file, missing)) return false;
  try {
    readStored(file, kind);
    return true;
  } catch (const StorageError& error) {
    if (ifUnusable == IfUnusable::Refuse)
      throw StorageError(file, error.cause(),
                         trf("{}, so it is not overwritten; choose another name", error.detail()));
    setAside(file);
    return false;
  }
}

void writeInFormat(const fs::path& file, StoredKind kind, int format, std::string_view payload,
                   IfUnusable ifUnusable) {
  const std::string bytes = packed(fmt::format("{}{}\n", firstWords(kind), format), payload);
  if (payload.size() > largestPayload || bytes.size() > limits::fileBytes)
    throw StorageError(file, Cause::Unwritable,
                       tr("it is not written, since it would be too large to read back"));
  try {
    writeFileSafely(file, bytes, makeWay(file, kind, ifUnusable) ? previousOf(file) : fs::path());
  } catch (const FileError& error) {
    throw StorageError(file, Cause::Unwritable, error.what());
  }
}

} // namespace

const char* storedKindId(StoredKind kind) { return kindNames[static_cast<std::size_t>(kind)]; }

StorageError::StorageError(const fs::path& file, Cause cause, const std::string& detail)
    : std::runtime_error(fmt::format("{}: error: {}", file.string(), messageFor(cause, detail))),
      cause_(cause), detail_(detail) {}

std::string StorageError::reason() const { return messageFor(cause_, detail_); }

std::optional<StoredKind> storedKindOf(const fs::path& file) {
  // Looking into a pipe would eat the start of the level that it carries.
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return std::nullopt;
  std::string start(longestFirstLine, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(start.data(), static_cast<std::streamsize>(start.size()));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  for (std::size_t index = 0; index < kindNames.size() && !start.empty(); ++index) {
    const std::string words = firstWords(static_cast<StoredKind>(index));
    if (start.starts_with(words) || words.starts_with(start)) return static_cast<StoredKind>(index);
  }
  return std::nullopt;
}

bool namedAsStored(const fs::path& file) {
  const fs::path extension = (file.extension() == previousEnding ? file.stem() : file).extension();
  return extension == ".save" || extension == ".replay" || extension == ".blueprint";
}

StoredContents readStored(const fs::path& file, StoredKind kind) {
  const std::string bytes = bytesOf(file);
  const int format = formatOf(file, kind, bytes);
  return {format, unpacked(file, std::string_view(bytes).substr(bytes.find('\n') + 1),
                           kind == StoredKind::Save && format >= 2)};
}

void writeStored(const fs::path& file, StoredKind kind, std::string_view payload, IfUnusable ifUnusable) {
  writeInFormat(file, kind, newestFormatOf(kind), payload, ifUnusable);
}

void appendStored(const fs::path& file, std::string_view addition) {
  try {
    appendToFile(file, packed("", addition));
  } catch (const FileError& error) {
    throw StorageError(file, Cause::Unwritable, error.what());
  }
}

void copyStored(const fs::path& from, const fs::path& to, StoredKind kind) {
  const StoredContents contents = readStored(from, kind);
  writeInFormat(to, kind, contents.format, contents.payload, IfUnusable::Refuse);
}

fs::path previousOf(const fs::path& file) { return fs::path(file) += previousEnding; }

fs::path setAside(const fs::path& file) {
  std::error_code error;
  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside, error); ++number)
    aside = fmt::format("{}.set-aside-{}", file.string(), number);
  fs::rename(file, aside, error);
  if (error) throw StorageError(file, Cause::Unwritable, error.message());
  return aside;
}

} // namespace rush
