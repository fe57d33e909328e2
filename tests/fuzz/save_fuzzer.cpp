#include "base/files.h"
#include "plan/autopilot.h"
#include "store/open.h"
#include "store/save.h"

#include <fstream>

// Random bytes never get past a save's checksum. So an input is a whole file only if it starts like one,
// and is otherwise the state inside a save of one of two levels.

namespace rush {
namespace {

const std::shared_ptr<const Level>& levelFor(char choice) {
  static const std::array levels{openLevel(SOURCE_DIR "/levels/starter.xml"),
                                 openLevel(SOURCE_DIR "/tests/fuzz/busy_floor.xml")};
  return levels[choice & 1];
}

std::filesystem::path scratchFile;

void writeSeeds(const std::filesystem::path& corpus) {
  for (const char choice : {'0', '1'}) {
    Shift shift(levelFor(choice));
    shift.setPilot(std::make_shared<Autopilot>());
    for (int second = 0; second < 40; ++second) {
      Archive archive;
      shift.save(archive);
      writeFileSafely(corpus / ("seed-" + std::to_string(second) + choice), choice + archive.takeBytes());
      for (int tick = 0; tick < ticksPerSecond; ++tick) shift.tick();
    }
    writeSave(shift, corpus / "seed-file");
  }
}

std::unique_ptr<Shift> load(const std::string& bytes) {
  try {
    if (bytes.starts_with("Rush")) {
      std::ofstream(scratchFile, std::ios::binary) << bytes;
      return readSave(scratchFile);
    }
    Archive archive(std::string_view(bytes).substr(1));
    return std::make_unique<Shift>(levelFor(bytes[0]), archive);
  } catch (const StorageError&) {
    return nullptr;
  } catch (const DamagedState&) {
    return nullptr;
  }
}

} // namespace
} // namespace rush

/// The first argument is the corpus folder, or an input to run again.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const std::filesystem::path first = *count > 1 ? (*arguments)[1] : "save";
  rush::scratchFile = first.string() + ".scratch";
  if (std::filesystem::is_directory(first)) rush::writeSeeds(first);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto shift = size == 0 ? nullptr : rush::load({data, data + size});
  if (!shift) return 0;
  for (int tick = 0; tick < 2 * rush::ticksPerSecond; ++tick) shift->tick();
  std::vector<rush::ItemSighting> items;
  shift->factory().findItems({{0, 0}, {20, 20}}, 0.5F, items);
  const rush::Snapshot savedAgain(*shift);
  return 0;
}
