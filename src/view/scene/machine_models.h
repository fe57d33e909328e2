#pragma once

#include "sim/factory.h"
#include "view/gpu/drawing.h"
#include "view/models/model_library.h"

namespace rush::view {

/// One tile of belt, or one end of a tunnel.
struct Conveyor {
  TilePos at;
  Placement machine;
  ConveyorShape shape;

  /// -1 if it curves round from its left, 1 from its right, and 0 if it runs straight.
  int bend() const;
  /// A point on its middle line, from 0 where items enter to 1 where they leave, and the way there.
  std::pair<Vec3, Vec3> course(float share) const;
};

constexpr bool isBeltOrTunnel(MachineKind kind) { return isBelt(kind) || kind == MachineKind::Tunnel; }

/// `pose` moves it about the middle of its tile.
void addConveyor(Drawing& drawing, ModelLibrary& models, const Conveyor& conveyor, Finish finish = {},
                 const Transform& pose = Transform::IDENTITY);

/// The chevrons on a belt that has run this many tiles. In ink they are smooth at any quality.
void addChevrons(Drawing& drawing, Pass pass, const Conveyor& belt, double travelled, Color color);

/// What stands for this kind when it is racked or carried; for belts, their reel.
const Model& modelOf(ModelLibrary& models, MachineKind kind);
Color tintOf(MachineKind kind);
/// The scale that makes a model about this large.
float scaleToFit(const Model& model, float width, float height);
/// The way a machine is turned. Those with no facing of their own look at the player.
Facing shownFacing(const Placement& machine, const Eye& eye);
/// Down and to the left on screen, which is the side that the light falls on.
Facing litSide(const Eye& eye);

} // namespace rush::view
