#include "sim/belts/link_network.h"

#include "sim/machines/sink.h"

#include <utility>

namespace rush::sim {
namespace {

/// About one tile in 1024 ends a link for no other reason, which bounds the cost of an edit.
bool isScatteredCut(TilePos at) {
  return static_cast<std::uint32_t>(rankOf(at) + 1) * 2654435761U >> 22 == 0;
}

bool takesFeedersSpeed(const Tile& tile) { return tile.carries() && !tile.hasBelt(); }

} // namespace

Link& LinkNetwork::endingAt(TilePos at) const {
  Link& link = this->at(at);
  return link.endsAtMiddle && link.last == at ? *link.outputs[0].link() : link;
}

void LinkNetwork::recordTurns(TilePos at) {
  Tile& tile = grid_.edit(at);
  if (const Link& link = this->at(at); link.first == at) tile.takeTurn = link.takeTurn;
  if (const Link& link = endingAt(at); link.last == at) tile.giveTurn = link.giveTurn;
}

void LinkNetwork::loosen(TilePos at) {
  const Tile& tile = grid_[at];
  if (!tile.carries()) return;
  if (tile.occupant != noIndex) return dissolve(this->at(at));
  if (tile.place != noIndex) return;
  grid_.edit(at).place = static_cast<std::uint32_t>(looseTiles_.size());
  looseTiles_.push_back({at});
}

/// Takes apart the whole run of which the link is a piece: a run is cut only where robots work.
void LinkNetwork::dissolve(Link& member) {
  Link* link = &member;
  while (link->startsAtMiddle) link = link->feeders[0];
  const auto firstLoose = looseTiles_.size();
  std::vector<Link*> pieces{link};
  while (pieces.back()->endsAtMiddle) pieces.push_back(pieces.back()->outputs[0].link());
  recordTurns(link->first);
  recordTurns(pieces.back()->last);
  for (TilePos at = link->first;; at = tileAfter(grid_, at)) {
    const auto firstItem = static_cast<std::uint32_t>(looseItems_.size());
    forEachItem(at, [&](const TileItem& item, const Link&, int) { looseItems_.push_back(item); });
    looseTiles_.push_back({at, firstItem, static_cast<std::uint32_t>(looseItems_.size()) - firstItem});
    if (at == pieces.back()->last) break;
  }
  for (auto index = firstLoose; index < looseTiles_.size(); ++index) {
    Tile& tile = grid_.edit(looseTiles_[index].at);
    tile.occupant = noIndex;
    tile.place = static_cast<std::uint32_t>(index);
  }
  for (Link* piece : pieces) {
    switchboard.remove(*piece);
    for (const Link::Output& output : piece->outputs)
      if (Sink* sink = output.sink()) std::ranges::replace(sink->feeders(), piece, nullptr);
    piece->dropPorts(disconnected);
    context_.scheduler.cancel(*piece);
    freeLinks_.push_back(piece->index);
  }
}

void LinkNetwork::setItems(TilePos at, std::span<const TileItem> items) {
  LooseTile& loose = looseTiles_[grid_[at].place];
  context_.ledger.scrapped += loose.itemCount;
  loose.firstItem = static_cast<std::uint32_t>(looseItems_.size());
  loose.itemCount = static_cast<std::uint32_t>(items.size());
  looseItems_.insert(looseItems_.end(), items.begin(), items.end());
}

void LinkNetwork::deriveSpeeds() {
  const auto forEachFollower = [&](TilePos at, auto visit) {
    if (grid_[at].hasTunnelEntrance()) visit(tileAfter(grid_, at));
    for (const Facing side : allFacings)
      if (givesToward(grid_, at, side) && takesFeedersSpeed(grid_[step(at, side)])) visit(step(at, side));
  };
  std::vector<std::pair<TilePos, bool>> wasFast;
  // NOLINTNEXTLINE(modernize-loop-convert): it grows
  for (std::size_t index = 0; index < looseTiles_.size(); ++index) {
    const TilePos at = looseTiles_[index].at;
    if (!takesFeedersSpeed(grid_[at])) continue;
    wasFast.emplace_back(at, bool{grid_[at].fast});
    grid_.edit(at).fast = false;
    forEachFollower(at, [&](TilePos next) { loosen(next); });
  }
  std::vector<TilePos> quickened;
  const auto quicken = [&](TilePos at) {
    if (grid_[at].fast) return;
    grid_.edit(at).fast = true;
    quickened.push_back(at);
  };
  for (const auto& entry : wasFast) {
    const bool fedFast = std::ranges::any_of(allFacings, [&](Facing side) {
      const TilePos feeder = step(entry.first, side);
      return grid_[feeder].fast && givesToward(grid_, feeder, opposite(side));
    });
    if (fedFast) quicken(entry.first);
  }
  while (!quickened.empty()) {
    const TilePos at = quickened.back();
    quickened.pop_back();
    forEachFollower(at, quicken);
  }
  for (const auto& [at, fast] : wasFast)
    if (grid_[at].fast != fast) retimed.push_back(at);
}

bool LinkNetwork::isTapped(TilePos at, Tap tap) const {
  if (!grid_[at].hasBelt()) return false;
  if (tap == Tap::Give && grid_[at].ground == Ground::Intake) return true;
  return std::ranges::any_of(allFacings, [&](Facing side) {
    const Machine* machine = machines_.at(step(at, side));
    return machine && machine->tapToward(opposite(side)) == tap;
  });
}

std::vector<TilePos> LinkNetwork::findRun(TilePos through) {
  std::vector<TilePos> run = stretchThrough(grid_, through, [&](TilePos at, TilePos next) {
    if (grid_[at].hasTunnelEntrance()) return true;
    return grid_[at].fast == grid_[next].fast && !isTapped(next, Tap::Give) && !isScatteredCut(at) &&
           (!isTapped(at, Tap::Take) || isTapped(at, Tap::Work));
  });
  for (const TilePos at : run) loosen(at);
  return run;
}

Link& LinkNetwork::newLink(TilePos first) {
  if (freeLinks_.empty()) {
    freeLinks_.push_back(static_cast<std::uint32_t>(links_.size()));
    links_.push_back(std::make_unique<Link>());
  }
  // A used link stays where it is, as the scheduler may still point at it.
  Link& link = *links_[freeLinks_.back()];
  std::destroy_at(&link);
  std::construct_at(&link);
  link.index = freeLinks_.back();
  freeLinks_.pop_back();
  link.first = first;
  link.takeTurn = grid_[first].takeTurn;
  return link;
}

void LinkNetwork::linkRun(const std::vector<TilePos>& run, std::vector<Link*>& made) {
  const Rates& rates = context_.catalog.rates();
  const Tick time = context_.scheduler.lastTickRun();
  Link* link = &newLink(run.front());
  int length = 0;
  std::vector<TileItem> items; // last first, with offsets from the start of the link

  const auto endLink = [&](TilePos at) {
    const Tile& tile = grid_[at];
    link->last = at;
    link->giveTurn = tile.giveTurn;
    link->rank = rankOf(at);
    link->facing = tile.facing;
    if (tile.hasJunction()) setChoices(*link);
    link->queue.measure(length, tile.fast ? rates.fastBeltSpeed : rates.beltSpeed);
    // Items of two former links may stand too close; the rear one steps back within its cell.
    for (int most = length; !items.empty(); items.pop_back()) {
      most = std::min(most, items.back().offset);
      link->queue.insert(link->queue.size(), items.back().item, items.back().cameFrom, most, time);
      most -= cellLength;
    }
    made.push_back(link);
  };
  const auto extend = [&](const LooseTile& loose, int from, int to) {
    for (auto index = loose.firstItem + loose.itemCount; index-- > loose.firstItem;) {
      const TileItem& item = looseItems_[index];
      if (item.offset > from && item.offset <= to)
        items.push_back({item.item, length + item.offset - from, item.cameFrom});
    }
    length += to - from;
  };

  for (const TilePos at : run) {
    Tile& tile = grid_.edit(at);
    const LooseTile loose = looseTiles_[tile.place];
    looseTiles_[tile.place].itemCount = 0;
    tile.occupant = link->index;
    tile.place = static_cast<std::uint32_t>(length);
    if (!isTapped(at, Tap::Work)) {
      extend(loose, 0, lengthOf(tile));
      continue;
    }
    extend(loose, 0, tileMiddle);
    endLink(at);
    Link& rest = newLink(at);
    link->endsAtMiddle = rest.startsAtMiddle = true;
    link->outputs[0].station = &rest;
    rest.feeders[0] = link;
    link->outputCount = rest.feederCount = 1;
    link = &rest;
    length = 0;
    extend(loose, tileMiddle, unitsPerTile);
  }
  endLink(run.back());
}

void LinkNetwork::setChoices(Link& link) {
  const Tile& tile = grid_[link.last];
  link.chooses = tile.filter != noItem || tile.way != Way::None;
  if (tile.kind == MachineKind::Splitter) {
    link.filter = tile.filter;
    link.prioritySlot = static_cast<std::int8_t>(slotOf(tile.way));
  } else if (tile.filter != noItem) {
    switchboard.add(link, tile.filter, tile.way, context_.orders);
  } else {
    link.openSlots = openSlotsOf(tile.way, true);
  }
}

/// Also mends the pointers of older neighbours, whose junctions are otherwise as they were.
void LinkNetwork::wire(Link& link) {
  for (int slot = 0; slot < outputSlots && !link.endsAtMiddle; ++slot) {
    const Facing side = outputSide(link.facing, slot);
    if (!givesToward(grid_, link.last, side)) continue;
    ++link.outputCount;
    const TilePos to = step(link.last, side);
    if (grid_[to].carries()) {
      link.outputs[slot].station = &at(to);
      at(to).feeders[static_cast<std::size_t>(opposite(side))] = &link;
    } else {
      Machine* door = machines_.doorAt(to);
      link.outputs[slot].station = door ? door : machines_.at(to);
      link.outputs[slot].sink()->feeders()[static_cast<std::size_t>(side)] = &link;
    }
  }
  if (link.startsAtMiddle) return;
  for (const Facing side : allFacings) {
    if (!givesToward(grid_, step(link.first, side), opposite(side))) continue;
    ++link.feederCount;
    Link& feeder = endingAt(step(link.first, side));
    link.feeders[static_cast<std::size_t>(side)] = &feeder;
    for (int slot = 0; slot < outputSlots; ++slot)
      if (outputSide(feeder.facing, slot) == opposite(side)) feeder.outputs[slot].station = &link;
  }
}

void LinkNetwork::relink() {
  deriveSpeeds();
  std::vector<Link*> made;
  // NOLINTNEXTLINE(modernize-loop-convert): it grows
  for (std::size_t index = 0; index < looseTiles_.size(); ++index) {
    const TilePos at = looseTiles_[index].at;
    if (grid_[at].carries() && grid_[at].occupant == noIndex) linkRun(findRun(at), made);
  }
  for (const LooseTile& loose : looseTiles_) {
    context_.ledger.scrapped += loose.itemCount;
    if (!grid_[loose.at].hasBelt() || grid_[loose.at].carries()) continue;
    Tile& onOuttake = grid_.edit(loose.at);
    onOuttake.place = noIndex;
    onOuttake.giveTurn = onOuttake.takeTurn = 0;
  }
  // After a load they are as long as the floor is large, and assigning {} would keep that memory.
  looseTiles_ = std::vector<LooseTile>();
  looseItems_ = std::vector<TileItem>();

  for (Link* link : made) wire(*link);
  for (Link* link : made) {
    link->contested =
        link->outputCount > 1 || std::ranges::any_of(link->outputs, [](const Link::Output& output) {
          return output.link() ? output.link()->feederCount > 1 : output.station && output.sink()->canFill();
        });
    context_.scheduler.wake(*link);
    for (Link* feeder : link->feeders)
      if (feeder) context_.scheduler.wake(*feeder);
  }
}

} // namespace rush::sim
