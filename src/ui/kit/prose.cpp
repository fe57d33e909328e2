#include "ui/kit/prose.h"

#include "ui/kit/key_caps.h"

namespace rush {
namespace {

struct Piece {
  std::string_view text;
  std::optional<Cap> cap;
  float x = 0;
  float width = 0;
};

struct Line {
  std::vector<Piece> pieces;
  float width = 0;
  float height = 0;
};

class Typesetter {
public:
  Typesetter(Kit& kit, float width, Type type) : kit_(kit), room_(width + 0.5F), type_(type) {}

  std::vector<Line> set(std::string_view text) {
    constexpr std::size_t mostBytes = 20'000;
    text = text.substr(0, mostBytes);
    newLine();
    while (!text.empty()) text.remove_prefix(setNext(text));
    return std::move(lines_);
  }

private:
  void newLine() {
    lines_.push_back({.height = lineHeight(type_) * 1.08F});
    space_ = 0;
  }

  /// Returns how many bytes it used.
  std::size_t setNext(std::string_view text) {
    if (text[0] == '\n') {
      newLine();
      return 1;
    }
    if (text[0] == ' ' || text[0] == '\t' || text[0] == '\r') {
      space_ = kit_.canvas.textWidth(" ", type_);
      return 1;
    }
    if (const std::size_t close = text[0] == '{' ? text.find('}') : text.npos; close != text.npos)
      if (addCaps(capsNamed(kit_, text.substr(1, close - 1)))) return close + 1;
    std::string_view word = text.substr(0, text.find_first_of(" \t\r\n{", 1));
    // A word too long for any line, such as a path, is broken.
    while (word.size() > 4 && kit_.canvas.textWidth(word, type_) > room_) {
      std::size_t cut = word.size() * 7 / 8;
      while (cut > 1 && (static_cast<unsigned char>(text[cut]) & 0xc0) == 0x80) --cut;
      word = word.substr(0, cut);
    }
    const float width = kit_.canvas.textWidth(word, type_);
    makeRoom(width);
    add({word, std::nullopt, 0, width});
    return word.size();
  }

  bool addCaps(const std::vector<Cap>& caps) {
    const float height = lineHeight(type_) + 4;
    float total = 0;
    for (const Cap& cap : caps) total += capWidth(kit_.canvas, cap, height) + 2;
    if (!caps.empty()) makeRoom(total);
    for (const Cap& cap : caps) {
      add({{}, cap, 0, capWidth(kit_.canvas, cap, height) + 2});
      lines_.back().height = height + 5;
    }
    return !caps.empty();
  }

  void makeRoom(float width) {
    if (!lines_.back().pieces.empty() && lines_.back().width + space_ + width > room_) newLine();
  }

  void add(Piece piece) {
    Line& line = lines_.back();
    piece.x = line.pieces.empty() ? 0 : line.width + space_;
    line.width = piece.x + piece.width;
    line.pieces.push_back(std::move(piece));
    space_ = 0;
  }

  Kit& kit_;
  float room_;
  Type type_;
  float space_ = 0;
  std::vector<Line> lines_;
};

} // namespace

Vec measureProse(Kit& kit, std::string_view text, float width, Type type) {
  Vec size;
  if (text.empty()) return size;
  for (const Line& line : Typesetter(kit, width, type).set(text))
    size = {std::max(size.x, line.width), size.y + line.height};
  return size;
}

float drawProse(Kit& kit, Box box, std::string_view text, const Lettering& lettering) {
  if (text.empty()) return 0;
  float y = box.y;
  for (const Line& line : Typesetter(kit, box.width, lettering.type).set(text)) {
    const float x = box.x + (box.width - line.width) * static_cast<float>(lettering.align) / 2;
    for (const Piece& piece : line.pieces) {
      const Box place{x + piece.x, y, piece.width, line.height};
      if (piece.cap)
        drawCap(kit.canvas, place.inset(1, 2.5F).moved(0, -1), *piece.cap);
      else
        kit.canvas.text(place, piece.text, lettering);
    }
    y += line.height;
  }
  return y - box.y;
}

} // namespace rush
