#pragma once

#include "view/hall/outer_wall.h"

namespace rush::view {

// Each paints the part of the building that belongs to one chunk.

void paintFloor(const StillLife& still);
void paintWalls(const StillLife& still);
/// Windows and their light, pipes, pillars and what hangs between them.
void paintFittings(const StillLife& still, const OuterWall& wall);
/// One tile of a forklift's route.
void paintLane(const StillLife& still, TilePos at);
void paintDoors(const StillLife& still);
/// All that lies outside: paving, roads, parked trucks and the countryside.
void paintYard(const StillLife& still);
void paintCountryside(const StillLife& still);
/// The yards, canals and roads within the floor's rectangle.
void paintGrounds(const StillLife& still);
/// Carries on a canal or a road that leadsOut() there.
void paintWayOut(const StillLife& still, const OuterWall& edge, int index);

/// Whether a canal or a road on this tile goes on past that edge of the floor's rectangle.
bool leadsOut(const Factory& factory, TilePos at, Facing side);
/// The door that a truck on this tile reaches by driving straight on, which may be on the tile itself.
std::optional<TilePos> doorAhead(const Factory& factory, TilePos from, Facing way);
inline constexpr int longestDriveway = 16;
/// Whether a door's road, or a way out, leaves the edge at one of those tiles.
bool hasRoadIn(const OuterWall& edge, int from, int to);

inline constexpr float pavedWidth = 2.1F;
inline constexpr Tiling pavingSlabs{
    1, pavedWidth / 3, 0.5F, 0.03F, palette::ink.withAlpha(0.16F), palette::ink.withAlpha(0.1F)};
/// Paints the land from that far out, until it has faded.
void paintStrip(const StillLife& still, const OuterWall& edge, float from, float to, float out, Color color);
/// A stain on the ground, and tufts or grit.
void paintLitter(const StillLife& still, const Vec3& at, float distance, int seed);
/// One of the theme's trees, rocks or sheds, if any is low enough.
void plantScenery(const StillLife& still, const Vec3& at, float distance, float headroom, int seed);

/// The land fades into the backdrop at this distance from the hall.
inline constexpr float yardReach = 15;
/// How far it has faded at this distance, from 0 to 1.
float duskAt(float distance);
/// Adds something that stands on the ground, that far from the hall.
void addOutside(const StillLife& still, const Model& model, const Transform& spot, float distance,
                Color tint = palette::white);
/// A truck needs dry land to stand and drive off on, with no floor right beside it.
bool hasRoomForTruck(const Factory& factory, TilePos door, Facing side);
/// Where this door's truck parks, if it has one.
std::optional<Transform> truckBay(const Factory& factory, TilePos door);

/// A near door has a loading dock this long, so that its truck hides none of the floor.
inline constexpr float dockLength = 1.25F;

} // namespace rush::view
