#pragma once

#include "ui/kit/symbols.h"

namespace rush {

struct SymbolGlyph {
  Symbol symbol;
  char16_t glyph;
  bool material = false; ///< from Material Icons, where Font Awesome 4 has only thin lines
};

inline constexpr auto symbolGlyphs = std::to_array<SymbolGlyph>({
    {Symbol::Play, 0xf04b},           {Symbol::Pause, 0xf04c},
    {Symbol::FastForward, 0xf04e},    {Symbol::Check, 0xf00c},
    {Symbol::Cross, 0xf00d},          {Symbol::Plus, 0xf067},
    {Symbol::Minus, 0xf068},          {Symbol::Left, 0xf053},
    {Symbol::Right, 0xf054},          {Symbol::Up, 0xf077},
    {Symbol::Down, 0xf078},           {Symbol::Arrow, 0xf061},
    {Symbol::Clockwise, 0xf01e},      {Symbol::Anticlockwise, 0xf0e2},
    {Symbol::Lock, 0xf023},           {Symbol::Star, 0xf005},
    {Symbol::Gear, 0xf013},           {Symbol::Bulb, 0xe0f0, true},
    {Symbol::Pencil, 0xf040},         {Symbol::Bolt, 0xf0e7},
    {Symbol::Clock, 0xf017},          {Symbol::Menu, 0xf0c9},
    {Symbol::Warning, 0xf12a},        {Symbol::Question, 0xf128},
    {Symbol::Eraser, 0xf12d},         {Symbol::Copy, 0xe173, true},
    {Symbol::Scissors, 0xe14e, true}, {Symbol::Clipboard, 0xe85d, true},
    {Symbol::Grid, 0xf009},           {Symbol::Book, 0xea19, true},
    {Symbol::Chart, 0xf20c, true},    {Symbol::Eye, 0xe8f4, true},
    {Symbol::Folder, 0xf07b},         {Symbol::Disk, 0xe161, true},
    {Symbol::Bin, 0xe872, true},      {Symbol::Export, 0xf093},
    {Symbol::Expand, 0xf1ce, true},   {Symbol::Target, 0xf192},
});

/// The sizes of the atlas's last fonts, which hold those glyphs. In design units.
inline constexpr std::array symbolSides{16.F, 24.F, 36.F, 64.F};

} // namespace rush
