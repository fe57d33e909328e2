#include "game/reports/words.h"

#include "base/translate.h"

#include <fmt/format.h>

namespace rush {
namespace {

bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool isSmall(char letter) { return letter >= 'a' && letter <= 'z'; }

/// "Iron Ore" becomes "iron ore", and "CPU" stays.
std::string withinSentence(const std::string& name) {
  std::string text = trData(name);
  // Dutch capitalises this pair as one letter.
  if (text.starts_with("IJ") && isSmall(text[2])) text[1] = 'j';
  for (std::size_t at = 0; at + 1 < text.size(); ++at)
    if ((at == 0 || text[at - 1] == ' ') && isCapital(text[at]) && isSmall(text[at + 1]))
      text[at] += 'a' - 'A';
  return text;
}

/// "a plank", "an engine", or plain "coal".
std::string oneItemText(ItemId item, const Catalog& catalog) {
  if (item == noItem) return tr("an item");
  std::string name = itemText(item, catalog);
  if (catalog.item(item).uncountable) return name;
  return name.find_first_of("aeiou") == 0 ? trf("an {}", name) : trf("a {}", name);
}

const char* activityText(Activity activity) {
  switch (activity) {
  case Activity::Working: return tr("working");
  case Activity::Idle: return tr("idle");
  case Activity::Starved: return tr("waiting for items");
  case Activity::Blocked: return tr("blocked");
  case Activity::Unpowered: return tr("no power");
  case Activity::NeedsSetup: return tr("not set up");
  }
  return "";
}

} // namespace

std::string itemText(ItemId item, const Catalog& catalog) {
  return item == noItem ? tr("nothing") : withinSentence(catalog.item(item).name);
}

std::string machineText(MachineKind kind, const Catalog& catalog) {
  return withinSentence(catalog.machine(kind).name);
}

std::string statusText(const Status& status, const Catalog& catalog) {
  const std::string item = itemText(status.item, catalog);
  const std::string one = oneItemText(status.item, catalog);
  switch (status.reason) {
  case Reason::None: break;
  case Reason::Making: return trf("making {}", one);
  case Reason::Carrying: return trf("carrying {}", one);
  case Reason::Burning: return trf("burning {}", one);
  case Reason::WaitingForItem: return trf("waiting for {}", one);
  case Reason::WaitingOnLeft: return trf("waiting for {} on the left", one);
  case Reason::WaitingOnRight: return trf("waiting for {} on the right", one);
  case Reason::NoRecipe:
    if (status.other == noItem) return trf("no recipe for {}", item);
    return trf("no recipe for {} + {}", item, itemText(status.other, catalog));
  case Reason::OutputBlocked: return tr("output blocked");
  case Reason::NoBeltAhead: return tr("no belt in front of it");
  case Reason::NoBeltBehind: return tr("no belt behind it");
  case Reason::NoBeltOnLeft: return tr("no belt on its left");
  case Reason::NoBeltOnRight: return tr("no belt on its right");
  case Reason::NoBeltBeside: return tr("no belt beside it");
  case Reason::NoBeltOnIntake: return tr("no belt lies on it");
  case Reason::NothingToTakeFrom: return tr("nothing behind it to take from");
  case Reason::NothingToGiveTo: return tr("nothing in front of it to give to");
  case Reason::NotWanted: return trf("its target has no use for {}", one);
  case Reason::TargetFull: return trf("waiting until its target has room for {}", one);
  case Reason::NoProductSet: return tr("no product chosen");
  case Reason::NoDeposit: return tr("no deposit under it");
  case Reason::NoFuel: return tr("no fuel");
  case Reason::NoPower: return tr("no power");
  case Reason::LowPower: return trf("short of power, slowly making {}", one);
  case Reason::SupplyUsedUp: return tr("the supply is used up");
  case Reason::DeadEnd: return tr("it leads nowhere");
  case Reason::Full: return tr("full, up to its limit");
  case Reason::NoPylon: return tr("no power, as no pylon is in range");
  case Reason::NoGenerator: return tr("no power, as its pylons reach no generator");
  case Reason::NoArmUnloads: return trf("it is full, and no arm takes the {} out", item);
  case Reason::NoWayOut: return trf("its filter leaves {} no way out", one);
  case Reason::SwitchedAway: return trf("it sends {} another way", one);
  case Reason::FilteredOut: return trf("its filter does not let {} through", one);
  case Reason::Clogged: return trf("{} is in the way of {}", one, oneItemText(status.other, catalog));
  case Reason::UsesUp: return trf("it turns the {} into {}", item, oneItemText(status.other, catalog));
  case Reason::NotFed: return tr("nothing leads onto it");
  case Reason::NotSupplied:
    return status.item == noItem ? tr("nothing brings it what it needs") : trf("nothing brings it {}", one);
  case Reason::NotOrdered: return trf("it rejected {}, which the order does not list", one);
  case Reason::Broken: return tr("broken down, until someone mends it");
  case Reason::PowerCut: return tr("stopped by a power cut");
  case Reason::Closed: return tr("it is closed");
  case Reason::WrongDoor: return trf("it rejected {}, which this door does not take", one);
  }
  return activityText(status.activity);
}

std::string obstacleText(Obstacle obstacle, const Catalog& catalog) {
  switch (obstacle) {
  case Obstacle::None: break;
  case Obstacle::OffFloor: return tr("that is off the floor");
  case Obstacle::Solid: return tr("something solid is in the way");
  case Obstacle::Door: return tr("only belts can go in a doorway");
  case Obstacle::Lane: return tr("a forklift drives here, so only a tunnel can cross");
  case Obstacle::Occupied: return tr("another machine is in the way");
  case Obstacle::Fixed: return tr("that is bolted down");
  case Obstacle::Worker: return tr("this worker does a different job");
  case Obstacle::NoDeposit: return tr("a miner has to stand on a deposit");
  case Obstacle::BadTunnel:
    return trf("the exit has to be in line with the entrance, with at most {} tiles between",
               catalog.rates().tunnelGap);
  }
  return "";
}

std::string capitalised(std::string phrase) {
  if (!phrase.empty() && isSmall(phrase[0])) phrase[0] -= 'a' - 'A';
  return phrase;
}

std::string clockText(Tick time, bool tenths) {
  const Tick seconds = time / ticksPerSecond;
  const std::string whole = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return tenths ? fmt::format("{}.{}", whole, time % ticksPerSecond * 10 / ticksPerSecond) : whole;
}

} // namespace rush
