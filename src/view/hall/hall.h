#pragma once

#include "view/hall/outer_wall.h"

namespace rush::view {

// Each paints the part of the building that belongs to one chunk.

void paintFloor(const StillLife& still);
void paintWalls(const StillLife& still);
/// Windows and their light, pipes, pillars and what hangs between them.
void paintFittings(const StillLife& still, const OuterWall& wall);
void paintDoors(const StillLife& still);
/// All that lies outside: paving, roads, parked trucks and the countryside.
void paintYard(const StillLife& still);
void paintCountryside(const StillLife& still);

/// The land fades into the backdrop at this distance from the hall.
inline constexpr float yardReach = 15;
/// How far it has faded at this distance, from 0 to 1.
float duskAt(float distance);
/// Adds something that stands on the ground, that far from the hall.
void addOutside(const StillLife& still, const Model& model, const Transform& spot, float distance,
                Color tint = palette::white);
/// Where this door's truck parks, if it has one.
std::optional<Transform> truckBay(const Factory& factory, TilePos door);

/// A near door has a loading dock this long, so that its truck hides none of the floor.
inline constexpr float dockLength = 1.25F;

} // namespace rush::view
