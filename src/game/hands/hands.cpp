#include "game/hands/hands.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "game/walking/footing.h"

#include <utility>

namespace rush {
namespace {

/// The `work` clip of a bench, and its sound.
constexpr Tick strokeTicks = 36;

Ruling byHandAt(const ShiftState& state, TilePos at) {
  Ruling ruling = about(at);
  ruling.armsLength = state.catalog().rates().reach;
  return ruling;
}

Parcels::Lying::const_iterator parcelFor(const ShiftState& state, const Action& action) {
  return state.parcels.find(action.at, [&](const Slot& load) {
    if (action.number != 0) return !load.empty() && load.kind == action.kind;
    return action.item == noItem || load.cargo == action.item;
  });
}

bool isBareFloor(const Factory& factory, TilePos at) {
  return !isSolid(factory.groundAt(at)) && !factory.machineAt(at);
}

bool mateWorksAt(const ShiftState& state, const Player& player, TilePos at) {
  return std::ranges::any_of(state.players, [&](const Player& mate) {
    return mate.id != player.id && mate.errand && mate.errand->action.at == at &&
           mate.errand->action.verb == Action::Verb::Work && mate.errand->built;
  });
}

void announceHandling(ShiftState& state, Player& player, Event::Kind kind, TilePos at, const Slot& load) {
  state.gesture(player, kind == Event::Kind::PickedUp ? Doing::Taking : Doing::Placing,
                state.catalog().rates().autopilotPause);
  player.character.lookAt(at);
  state.emit(player, eventAbout(kind, at, load));
}

} // namespace

std::optional<MachineKind> benchAt(const Factory& factory, TilePos at) {
  return factory.machineAt(at) ? std::nullopt : benchJob(factory.groundAt(at));
}

bool canLieOn(const ShiftState& state, const Slot& load, TilePos at) {
  if (benchAt(state.factory, at)) return load.holdsItem() && state.parcels.lyingAt(at) == nullptr;
  return state.factory.groundAt(at) == Ground::Counter || isBareFloor(state.factory, at);
}

TilePos leaveNear(ShiftState& state, const Slot& load, TilePos at) {
  if (!canLieOn(state, load, at)) {
    const auto bare = [&](TilePos tile) { return isBareFloor(state.factory, tile); };
    const TilePos free = nearestFreeTile(state.factory, at).value_or(at);
    at = nearestOnFoot(state.factory, free, bare).value_or(free);
  }
  state.parcels.lying.emplace(at, Parcel{load});
  return at;
}

Slot letGo(Player& player) {
  player.slot.tunnelEntrance.reset();
  return std::exchange(player.slot, Slot{.facing = player.slot.facing});
}

void takeHold(Player& player, const Slot& load) {
  const Facing facing = player.slot.facing;
  player.slot = load;
  if (load.holdsItem()) player.slot.facing = facing;
}

void setDownItem(ShiftState& state, Player& player) {
  if (!player.slot.holdsItem()) return;
  const Slot load = letGo(player);
  state.emit(player, eventAbout(Event::Kind::PutDown, leaveNear(state, load, player.tile()), load));
}

void moveParcelsAside(ShiftState& state) {
  std::vector<std::pair<TilePos, Slot>> covered;
  std::erase_if(state.parcels.lying, [&](const auto& entry) {
    const auto& [at, parcel] = entry;
    if (benchAt(state.factory, at) || canLieOn(state, parcel.load, at)) return false;
    covered.emplace_back(at, parcel.load);
    return true;
  });
  for (const auto& [at, load] : covered) leaveNear(state, load, at);
}

Ruling judgePickingUp(const ShiftState& state, const Player& player, const Action& action) {
  const Factory& factory = state.factory;
  Ruling ruling = byHandAt(state, action.at);
  if (player.slot.holdsItem()) ruling.refuse(tr("your hands are full"));
  ruling.refuse(whySlotIsTied(state, player));
  if (parcelFor(state, action) != state.parcels.lying.end()) return ruling;
  const bool fromFactory = action.number == 0 && factory.givesItems(action.at);
  if (!fromFactory && factory.groundAt(action.at) != Ground::Counter)
    ruling.refuse(tr("there is nothing here to pick up"));
  ruling.waits = !fromFactory || factory.itemOnOffer(action.at, action.item) == noItem ||
                 factory.ticks() < player.nextItemAt;
  return ruling;
}

void pickUp(ShiftState& state, Player& player, const Action& action) {
  Slot load;
  if (const auto parcel = parcelFor(state, action); parcel != state.parcels.lying.end()) {
    load = parcel->second.load;
    state.parcels.lying.erase(parcel);
  } else {
    load.cargo = state.factory.takeItem(action.at, action.item);
    player.nextItemAt = state.factory.ticks() + std::min(2 * state.catalog().rates().armSwing, longestTime);
  }
  state.stock.putBack(player.slot);
  takeHold(player, load);
  announceHandling(state, player, Event::Kind::PickedUp, action.at, load);
}

Ruling judgePuttingDown(const ShiftState& state, const Player& player, TilePos at) {
  const Slot& slot = player.slot;
  Ruling ruling = byHandAt(state, at);
  if (slot.bare()) return unless(ruling, tr("your hands are empty"));
  if (slot.holdsItem() && state.factory.hasUseFor(at, slot.cargo)) {
    ruling.waits = !state.factory.hasRoomFor(at, slot.cargo);
    return ruling;
  }
  if (canLieOn(state, slot, at)) return ruling;
  const std::optional<Placement> machine = state.factory.machineAt(at);
  if (!machine || !slot.holdsItem()) return unless(ruling, tr("there is no room for that here"));
  return unless(ruling, trf("the {} does not take {}", machineText(machine->kind, state.catalog()),
                            itemText(slot.cargo, state.catalog())));
}

void putDown(ShiftState& state, Player& player, TilePos at) {
  const Slot load = letGo(player);
  if (!load.holdsItem() || !state.factory.putItem(at, load.cargo)) at = leaveNear(state, load, at);
  announceHandling(state, player, Event::Kind::PutDown, at, load);
}

Ruling judgeWorking(const ShiftState& state, const Player& player, TilePos at) {
  Ruling ruling = about(at);
  ruling.armsLength = 1;
  const std::optional<MachineKind> job = benchAt(state.factory, at);
  if (!job) return unless(ruling, tr("there is no bench here"));
  const Parcel* waiting = state.parcels.lyingAt(at);
  const bool brings = player.slot.holdsItem();
  if (!brings && waiting == nullptr) return unless(ruling, tr("bring an item to work on"));
  const ItemId item = brings ? player.slot.cargo : waiting->load.cargo;
  if (state.catalog().findRecipe(*job, item) == nullptr)
    return unless(ruling, trf("this bench can do nothing with {}", itemText(item, state.catalog())));
  ruling.waits = mateWorksAt(state, player, at);
  if (ruling.waits) return brings ? ruling : unless(ruling, tr("somebody is working there"));
  return brings && waiting != nullptr ? unless(ruling, tr("clear the bench first")) : ruling;
}

bool workAtBench(ShiftState& state, Player& player, TilePos at) {
  if (player.slot.holdsItem()) putDown(state, player, at);
  player.errand->built = true;
  state.gesture(player, Doing::Working, 2);
  player.character.lookAt(at);

  const MachineKind job = *benchAt(state.factory, at);
  const auto onBench = std::prev(state.parcels.lying.upper_bound(at));
  Parcel& parcel = onBench->second;
  const Recipe& recipe = *state.catalog().findRecipe(job, parcel.load.cargo);
  if (parcel.worked % strokeTicks == 0)
    state.emit(player,
               {.kind = Event::Kind::Worked, .at = at, .machine = {job, at}, .item = parcel.load.cargo});
  if (++parcel.worked < std::int64_t{recipe.time} * state.catalog().rates().workerSlowdown) return true;
  parcel = {{.cargo = state.factory.workByHand(recipe)}};
  if (player.slot.bare()) pickUp(state, player, Action::pickUp(at));
  return false;
}

std::optional<Action> handActionAt(const ShiftState& state, const Player& player, TilePos at) {
  const Factory& factory = state.factory;
  const Slot& slot = player.slot;
  const Parcel* lying = state.parcels.lyingAt(at);
  if (const std::optional<MachineKind> job = benchAt(factory, at)) {
    if (!slot.empty() && slot.kind == job) return std::nullopt;
    const bool done = lying != nullptr && state.catalog().findRecipe(*job, lying->load.cargo) == nullptr;
    return done && !slot.holdsItem() ? Action::pickUp(at) : Action::work(at);
  }
  if (slot.holdsItem()) return Action::putDown(at);
  if (!slot.empty())
    return factory.groundAt(at) == Ground::Counter ? std::optional(Action::putDown(at)) : std::nullopt;
  return lying != nullptr || factory.itemOnOffer(at) != noItem ? std::optional(Action::pickUp(at))
                                                               : std::nullopt;
}

} // namespace rush
