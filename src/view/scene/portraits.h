#pragma once

#include "view/gpu/drawing.h"
#include "view/models/model_library.h"

namespace rush::view {

class Materials;

// Pictures for the interface, drawn off screen. An icon fills a square, on a clear ground.

Picture drawModelIcon(Materials& materials, const Model& model, Color tint);
Picture drawBeltIcon(Materials& materials, ModelLibrary& models, MachineKind kind);
Picture drawWallIcon(Materials& materials);
/// Of a yard, a canal or a road.
Picture drawLandIcon(Materials& materials, Ground ground);
Picture drawThumbnail(Materials& materials, ModelLibrary& models, const std::shared_ptr<const Level>& level);

} // namespace rush::view
