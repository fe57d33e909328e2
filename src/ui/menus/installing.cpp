#include "ui/menus/installing.h"

#include "base/translate.h"
#include "level/pack/pack_sharing.h"
#include "ui/desk/dialog.h"
#include "ui/menus/map_screen.h"

namespace rush {
namespace fs = std::filesystem;
namespace {

/// A map that is open may show levels that have just been replaced.
void showMapOf(Desk& desk, const fs::path& folder) {
  if (dynamic_cast<const MapScreen*>(desk.screens.page()) != nullptr) desk.screens.popPage();
  desk.routes.openMap(folder);
}

void installAs(Desk& desk, const fs::path& source, IfUnsure ifUnsure) {
  // Par gives only warnings, which are for the author, so the player does not wait for the autopilot.
  const InstalledPack pack = installPack(source, checkLevel, ifUnsure);
  desk.kit.notify(pack.replaced.empty() ? trf("{} is installed.", pack.name)
                                        : trf("{} is updated. The version before is kept.", pack.name));
  showMapOf(desk, pack.folder);
}

std::function<void(Desk&)> tellingOfFailure(std::function<void(Desk&)> act) {
  return [act = std::move(act)](Desk& ui) {
    try {
      act(ui);
    } catch (const FileError& error) {
      showError(ui, tr("That did not work"), error.what());
    }
  };
}

void offerVersion(Desk& desk, const Pack& installed, const std::vector<fs::path>& versions,
                  std::size_t index) {
  const Pack earlier = readPack(versions[index]);
  const auto restore = [installed, folder = earlier.folder](Desk& target) {
    showMapOf(target, restorePack(folder, installed));
  };
  std::vector<Choice> choices{{tr("Bring it back"), tellingOfFailure(restore), paint::yellow}};
  if (index + 1 < versions.size())
    choices.push_back(
        {tr("Older"), [=](Desk& target) { offerVersion(target, installed, versions, index + 1); }});
  choices.push_back({tr("Cancel")});
  const std::string title =
      earlier.author.empty() ? earlier.name : trf("{} by {}", earlier.name, earlier.author);
  desk.screens.open<MessageDialog>(
      trf("Earlier version {} of {}", index + 1, versions.size()),
      trf("{} was replaced. Levels in it: {}. If you bring it back, the pack that "
          "you have now is kept too, and "
          "so are your medals.",
          title, earlier.levels().size()),
      std::move(choices));
}

} // namespace

void installAndOpen(Desk& desk, const fs::path& source) {
  try {
    installAs(desk, source, IfUnsure::Throw);
  } catch (const UnsureOfUpdate& unsure) {
    const auto choose = [&](IfUnsure choice) {
      return tellingOfFailure([source, choice](Desk& target) { installAs(target, source, choice); });
    };
    desk.screens.open<MessageDialog>(
        tr("Is this an update?"),
        trf("You already have a pack called {}. An update takes its place, and keeps your medals.",
            unsure.name),
        std::vector<Choice>{{tr("Keep both"), choose(IfUnsure::KeepBoth), paint::yellow},
                            {tr("Update"), choose(IfUnsure::Replace)},
                            {tr("Cancel")}});
  }
}

void offerEarlierVersions(Desk& desk, const Pack& installed) {
  if (const std::vector<fs::path> versions = earlierVersionsOf(installed); !versions.empty())
    offerVersion(desk, installed, versions, 0);
}

} // namespace rush
