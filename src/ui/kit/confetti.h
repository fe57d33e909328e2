#pragma once

#include "ui/kit/kit.h"

namespace rush {

/// One shower over the whole canvas, which began `age` seconds ago. None with reduced motion.
void drawConfetti(Kit& kit, float age);

} // namespace rush
