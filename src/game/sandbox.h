#pragma once

#include "game/shift.h"

namespace rush {

/// An empty floor of 20 by 20.
std::unique_ptr<Shift> newSandbox(Theme theme = Theme::Sawmill);

/// The level with a whole factory, from ore to rocket.
std::filesystem::path exampleFactoryFile();

/// The items that a sandbox offers deposits of.
std::vector<ItemId> oresOf(const Catalog& catalog);

/// Fills the slot with the machine on that tile, with its facing and setting. False if there is none to take.
bool pipette(Shift& shift, PlayerId player, TilePos at);

} // namespace rush
