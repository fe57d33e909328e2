#pragma once

#include "ui/kit/canvas.h"

namespace rush {

enum class Symbol : std::uint8_t {
  None,
  Play,
  Pause,
  FastForward,
  Check,
  Cross,
  Plus,
  Minus,
  Left,
  Right,
  Up,
  Down,
  Arrow,
  Clockwise,
  Anticlockwise,
  Lock,
  Star,
  Gear,
  Bulb,
  Pencil,
  Bolt,
  Clock,
  Helmet,
  Menu,
  Warning,
  Question,
  Circle,
  Square,
  Triangle,
  LeftClick,
  RightClick,
  Eraser,
  Copy,
  Scissors,
  Clipboard,
  Grid,
  Book,
  Chart,
  Eye,
  Folder,
  Disk,
  Bin,
  Export,
  Expand,
  Target,
};

/// Fills the largest square in the box.
void drawSymbol(Canvas& canvas, Symbol symbol, Box box, Paint paint = paint::ink);

} // namespace rush
