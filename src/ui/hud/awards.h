#pragma once

#include "game/result.h"
#include "ui/kit/canvas.h"

namespace rush {

Paint paintOf(Medal medal);
const char* nameOf(Medal medal);

/// None is an empty socket.
void drawMedal(Canvas& canvas, Vec middle, float radius, Medal medal);
void drawSafetyBadge(Canvas& canvas, Vec middle, float radius, bool earned);

} // namespace rush
