#include "game/reports/stall.h"

#include "base/translate.h"
#include "game/reports/stall_routes.h"
#include "game/reports/stall_trail.h"
#include "game/reports/words.h"

namespace rush {
namespace {

constexpr std::size_t mostStalls = 3;
// However large the floor, a frame has to stay short, and so has the wait for a result.
constexpr int tilesForOneCause = 4'000;
constexpr int tilesForAllCauses = 400'000;

bool isOrdered(const Factory& factory, ItemId item) {
  if (std::ranges::count(factory.tickets(), item, &Ticket::item) > 0) return true;
  return !factory.orders().empty() &&
         std::ranges::count(factory.orders()[factory.orderProgress().index].lines, item, &ItemCount::item) >
             0;
}

bool takes(const OuttakePlan& door, ItemId item) {
  return door.accepts.empty() || std::ranges::count(door.accepts, item) > 0;
}

std::vector<ItemId> itemsShort(const Factory& factory) {
  std::vector<ItemId> items;
  if (factory.orders().empty()) {
    for (const Ticket& ticket : factory.tickets()) items.push_back(ticket.item);
    return items;
  }
  const OrderProgress& progress = factory.orderProgress();
  const std::vector<ItemCount>& lines = factory.orders()[progress.index].lines;
  for (std::size_t line = 0; line < lines.size(); ++line)
    if (progress.delivered[line] < lines[line].count) items.push_back(lines[line].item);
  return items;
}

/// Of a line of belts, only the end has anything to tell, and a closed door only if something waits for it.
bool isMereQueue(const Factory& factory, const Stall& stall) {
  if (stall.status.reason == Reason::Closed) return true;
  if (!stall.kind || !isConveyor(*stall.kind)) return false;
  return stall.status.activity != Activity::Blocked ||
         (!isJunction(*stall.kind) && !tilesAfter(factory, stall.at).empty());
}

bool hasTooManyRejects(const Factory& factory) {
  if (factory.orders().empty()) return false;
  const std::optional<std::int64_t> most = factory.orders()[factory.orderProgress().index].maxRejects;
  return most && factory.orderProgress().rejects > *most;
}

/// Why each exit that would take the item does not get it. Nothing if any does.
std::vector<Stall> causesOfShortage(const Factory& factory, StallTrail& trail, ItemId item,
                                    std::span<const Stall> exits) {
  std::vector<Stall> causes;
  for (const Stall& exit : exits) {
    const OuttakePlan* door = factory.outtakeAt(exit.at);
    if (door ? !takes(*door, item) : factory.machineAt(exit.at).value_or(Placement{}).item != item) continue;
    const std::optional<Stall> cause =
        trail.causeOf(door && !factory.isClosed(exit.at)
                          ? Stall{std::nullopt, exit.at, {Activity::Starved, Reason::WaitingForItem, item}}
                          : exit);
    if (!cause) return {};
    causes.push_back(*cause);
  }
  return causes;
}

} // namespace

std::optional<Stall> firstCauseAt(const Factory& factory, TilePos at) {
  const std::optional<Stall> stall = stallAt(factory, at);
  return stall ? StallTrail(factory, tilesForOneCause).causeOf(*stall) : std::nullopt;
}

std::vector<Stall> rejectionsAt(const Factory& factory, TilePos at) {
  std::vector<ItemCount> rejects = factory.rejectsAt(at);
  std::ranges::stable_sort(rejects, std::greater{}, &ItemCount::count);
  std::vector<Stall> stalls;
  stalls.reserve(rejects.size());
  for (const ItemCount& pile : rejects)
    stalls.push_back({std::nullopt,
                      at,
                      {Activity::Working,
                       isOrdered(factory, pile.item) ? Reason::WrongDoor : Reason::NotOrdered, pile.item}});
  return stalls;
}

std::vector<Stall> findStalls(const Factory& factory) {
  std::vector<Stall> exits;
  std::vector<Stall> others;
  std::vector<Stall> rejections;
  factory.bounds().forEach([&](TilePos at) {
    const std::optional<Stall> stall = stallAt(factory, at);
    if (!stall || stall->at != at) return;
    if (stall->kind == MachineKind::Silo || factory.outtakeAt(at)) exits.push_back(*stall);
    if (!isMereQueue(factory, *stall)) others.push_back(*stall);
    for (const Stall& rejection : rejectionsAt(factory, at)) rejections.push_back(rejection);
    if (stall->kind != MachineKind::Silo || factory.readoutAt(at).handled == 0) return;
    const ItemId launched = factory.machineAt(at).value_or(Placement{}).item;
    if (factory.orderProgress().rejects > 0 && launched != noItem && !isOrdered(factory, launched))
      rejections.push_back({stall->kind, at, {Activity::Working, Reason::NotOrdered, launched}});
  });

  // What keeps the order short comes before any other fault, unless all that is known is that nothing comes.
  std::vector<std::pair<int, Stall>> ranked;
  constexpr int elsewhere = mereAbsence;
  StallTrail trail(factory, tilesForAllCauses);
  for (const ItemId item : itemsShort(factory))
    for (const Stall& cause : causesOfShortage(factory, trail, item, exits)) {
      const int doubt = doubtOf(cause.status);
      ranked.emplace_back(doubt < mereAbsence ? doubt : elsewhere + doubt, cause);
    }
  const int rejectsDoubt = hasTooManyRejects(factory) ? -1 : elsewhere;
  // One kind is always named. More would crowd out the faults behind them.
  for (const Stall& rejection : rejections)
    ranked.emplace_back(&rejection == rejections.data() ? rejectsDoubt : elsewhere + mereAbsence - 1,
                        rejection);
  for (const Stall& stall : others)
    if (const std::optional<Stall> cause = trail.causeOf(stall))
      ranked.emplace_back(elsewhere + doubtOf(cause->status), *cause);
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Stall>::first);

  std::vector<Stall> stalls;
  for (const auto& [doubt, stall] : ranked) {
    const bool onlyAnEffect =
        doubt >= elsewhere + mereAbsence && !stalls.empty() && doubtOf(stalls.front().status) < 2;
    if (stalls.size() == mostStalls || onlyAnEffect) break;
    const auto repeats = [&stall = stall](const Stall& named) {
      return named.at == stall.at && named.kind == stall.kind &&
             (stall.kind || named.status.item == stall.status.item);
    };
    if (std::ranges::none_of(stalls, repeats)) stalls.push_back(stall);
  }
  return stalls;
}

std::string stalledText(const Stall& stall, const Factory& factory) {
  if (stall.kind) return machineText(*stall.kind, factory.catalog());
  if (isGate(factory.groundAt(stall.at))) return tr("gate");
  return factory.outtakeAt(stall.at) ? tr("outtake") : tr("intake");
}

std::string stallText(const Stall& stall, const Factory& factory) {
  return trf("the {} at {}: {}", stalledText(stall, factory), tileText(stall.at),
             statusText(stall.status, factory.catalog()));
}

} // namespace rush
