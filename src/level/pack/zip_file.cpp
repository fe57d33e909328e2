#include "level/pack/zip_file.h"

#include "base/files.h"
#include "base/text.h"
#include "level/limits.h"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <memory>

namespace rush {
namespace fs = std::filesystem;
namespace {

// Unix's file modes, which zips use on any system.
constexpr zip_uint32_t kindBits = 0170000;
constexpr zip_uint32_t linkKind = 0120000;
constexpr zip_uint32_t plainFileMode = 0100644;

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

bool startsAsZip(const fs::path& file) {
  std::error_code unreadable;
  std::string start(4, '\0');
  // Reading from a pipe would take bytes that the next reader needs.
  if (fs::is_regular_file(file, unreadable)) std::ifstream(file, std::ios::binary).read(start.data(), 4);
  return start == "PK\3\4";
}

Zip openZip(const fs::path& file, int flags) {
  int code = 0;
  Zip zip(zip_open(file.c_str(), flags, &code), zip_discard);
  if (zip) return zip;
  if (std::error_code unreadable; code == ZIP_ER_NOZIP && fs::file_size(file, unreadable) == 0)
    throw FileError("cannot open the zip: the file is empty; download or copy it again");
  if (code == ZIP_ER_NOZIP)
    throw FileError(startsAsZip(file)
                        ? "cannot open the zip: its end is missing; download or copy it again"
                        : "cannot open the zip: this is another kind of file; if it is a 7z, RAR or tar "
                          "archive, unpack it and use the folder");
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string message = fmt::format("cannot open the zip: {}", zip_error_strerror(&error));
  zip_error_fini(&error);
  throw FileError(message);
}

bool isLink(zip_t* zip, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
  return system == ZIP_OPSYS_UNIX && (attributes >> 16 & kindBits) == linkKind;
}

std::string compressionName(zip_uint16_t method) {
  constexpr zip_uint16_t zstandard = 93;
  switch (method) {
  case ZIP_CM_DEFLATE64: return "Deflate64";
  case ZIP_CM_LZMA: return "LZMA";
  case ZIP_CM_XZ: return "XZ";
  case ZIP_CM_PPMD: return "PPMd";
  case zstandard: return "Zstandard";
  default: return fmt::format("method {}", method);
  }
}

std::string readEntry(zip_t* zip, const zip_stat_t& entry) {
  if (entry.encryption_method != ZIP_EM_NONE)
    throw FileError("the zip is encrypted; unpack it with its password, and use the folder");
  if (zip_compression_method_supported(entry.comp_method, 0) == 0)
    throw FileError(fmt::format("the zip's entry {} uses {} compression, which is not supported; unpack the "
                                "zip and use the folder, or zip it again with Deflate",
                                inQuotes(entry.name), compressionName(entry.comp_method)));
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0),
                                                               zip_fclose);
  // Asking for one byte more shows a size that lies, and reaches the end, where the checksum is tested.
  std::string bytes(entry.size + 1, '\0');
  if (!file || zip_fread(file.get(), bytes.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
      zip_fread(file.get(), &bytes.back(), 1) != 0)
    throw FileError(fmt::format("the zip's entry {} is damaged", inQuotes(entry.name)));
  bytes.pop_back();
  return bytes;
}

} // namespace

bool isLitter(const fs::path& path) {
  return std::ranges::any_of(path, [](const std::string& part) {
    return part.starts_with('.') || part.ends_with('~') || part == "__MACOSX";
  });
}

bool namedAsZip(const fs::path& path) { return lowerCase(path.extension().string()) == ".zip"; }

bool isArchive(const fs::path& file) {
  constexpr std::array endings{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2"};
  return std::ranges::count(endings, lowerCase(file.extension().string())) != 0 || startsAsZip(file);
}

ZipContents readZip(const fs::path& zipFile) {
  const Zip zip = openZip(zipFile, ZIP_RDONLY);
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0));
  ZipContents contents;
  std::size_t filesLeft = limits::packFiles;
  std::size_t bytesLeft = limits::packBytes;
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    if (zip_stat_index(zip.get(), index, 0, &entry) != 0) throw FileError("the zip is damaged");
    if (std::string_view(entry.name) == "/") continue;
    const auto path = pathWithin(entry.name);
    if (!path)
      throw FileError(fmt::format("the zip's entry {} leads outside the pack", inQuotes(entry.name)));
    if (!path->has_filename() || isLitter(*path)) continue;
    if (isLink(zip.get(), index))
      throw FileError(
          fmt::format("the zip's entry {} is a link, which a pack cannot hold", inQuotes(entry.name)));
    if (filesLeft-- == 0)
      throw FileError(fmt::format("the zip holds too many files; the limit is {}", limits::packFiles));
    if (entry.size > std::min(bytesLeft, limits::fileBytes))
      throw FileError(fmt::format("the zip unpacks too large; the limit is {} MiB a file, and {} MiB in all",
                                  limits::fileBytes / limits::mebibyte,
                                  limits::packBytes / limits::mebibyte));
    bytesLeft -= entry.size;
    contents.files[*path] = readEntry(zip.get(), entry);
    if (std::string_view(zip_get_name(zip.get(), index, ZIP_FL_ENC_RAW)) != entry.name)
      contents.guessedNames.push_back(*path);
  }
  // Some archivers list a folder as an empty file.
  std::erase_if(contents.files, [&](const auto& file) {
    const auto inside = contents.files.lower_bound(file.first + "/");
    return file.second.empty() && inside != contents.files.end() &&
           inside->first.starts_with(file.first + "/");
  });
  return contents;
}

void writeZip(const fs::path& zipFile, const FileTree& files) {
  Zip zip = openZip(zipFile, ZIP_CREATE | ZIP_TRUNCATE);
  const auto failure = [&] {
    return FileError(fmt::format("cannot write the zip: {}", zip_strerror(zip.get())));
  };
  for (const auto& [name, bytes] : files) {
    zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
      zip_source_free(source);
      throw failure();
    }
    zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, plainFileMode << 16);
  }
  if (zip_close(zip.get()) != 0) throw failure();
  std::ignore = zip.release();
}

} // namespace rush
