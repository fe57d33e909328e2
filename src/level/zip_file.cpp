#include "level/zip_file.h"

#include "level/files.h"
#include "level/limits.h"
#include "level/text.h"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <memory>
#include <sys/stat.h>

namespace rush {
namespace fs = std::filesystem;
namespace {

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

Zip openZip(const fs::path& file, int flags) {
  int code = 0;
  Zip zip(zip_open(file.c_str(), flags, &code), zip_discard);
  if (zip) return zip;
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
  return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

std::string readEntry(zip_t* zip, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0),
                                                               zip_fclose);
  // Asking for one byte more shows a size that lies, and reaches the end, where the checksum is tested.
  std::string bytes(entry.size + 1, '\0');
  if (!file || zip_fread(file.get(), bytes.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
      zip_fread(file.get(), &bytes.back(), 1) != 0)
    throw FileError(fmt::format("the zip's entry {} is damaged or encrypted", inQuotes(entry.name)));
  bytes.pop_back();
  return bytes;
}

} // namespace

FileTree readZip(const fs::path& zipFile) {
  const Zip zip = openZip(zipFile, ZIP_RDONLY);
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0));
  if (count > limits::packFiles)
    throw FileError(fmt::format("the zip holds too many files; the limit is {}", limits::packFiles));
  FileTree files;
  std::size_t bytesLeft = limits::packBytes;
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    if (zip_stat_index(zip.get(), index, 0, &entry) != 0) throw FileError("the zip is damaged");
    const auto path = pathWithin(entry.name);
    if (!path || isLink(zip.get(), index))
      throw FileError(fmt::format("the zip's entry {} {}", inQuotes(entry.name),
                                  path ? "is a link, which a pack cannot hold" : "leads outside the pack"));
    if (entry.size > std::min(bytesLeft, limits::fileBytes))
      throw FileError(fmt::format("the zip unpacks too large; the limit is {} MiB a file, and {} MiB in all",
                                  limits::fileBytes / limits::mebibyte,
                                  limits::packBytes / limits::mebibyte));
    bytesLeft -= entry.size;
    if (path->has_filename() && *path != ".") files[*path] = readEntry(zip.get(), entry);
  }
  return files;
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
    zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16);
  }
  if (zip_close(zip.get()) != 0) throw failure();
  std::ignore = zip.release();
}

} // namespace rush
