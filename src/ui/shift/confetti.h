#pragma once

#include "ui/ui.h"

namespace rush {

/// One shower over the whole canvas, which began `age` seconds ago. None with reduced motion.
void drawConfetti(Ui& ui, float age);

} // namespace rush
