#pragma once

#include "ui/kit/box.h"
#include "ui/kit/fonts.h"
#include "ui/kit/palette.h"

#include <span>
#include <string_view>

struct ImDrawList;
struct ImVec2;

namespace rush {

enum class Align : std::uint8_t { Left, Centre, Right };

struct Lettering {
  Type type = Type::Body;
  Paint paint = paint::ink;
  Align align = Align::Left;
  bool outlined = false; ///< with an ink edge, to read against the factory
};

/// Part of a texture.
struct Picture {
  void* texture = nullptr;
  Box part{0, 0, 1, 1};
};

/// Draws in design units: a 720-line window is 720 units tall, and no canvas is smaller than 1024 by 576.
class Canvas {
public:
  static constexpr Vec smallest{1024, 576};
  /// Pixels to a design unit, for a window's size and the player's interface scale.
  static float scaleFor(Vec pixels, float preference);

  /// Call between frames. True if the font atlas has to go to the graphics card again.
  bool prepare(Vec pixels, float preference);
  /// Call once ImGui's frame has begun.
  void begin();

  Box bounds() const { return {0, 0, size_.x, size_.y}; }
  float scale() const { return scale_; }
  /// Swaps green for blue and red for a dark orange in all that is drawn.
  void setColourBlind(bool on) { colourBlind_ = on; }

  void fill(Box box, Paint paint, float radius = 0);
  void outline(Box box, Paint paint, float radius, float thickness);
  /// A rounded box with an ink border, and a thicker edge below it.
  void card(Box box, Paint paint = paint::cream, float radius = 16, float depth = 4);
  /// A card with a tail that ends at `tip`, below it.
  void bubble(Box box, Vec tip, Paint paint = paint::cream);
  void bar(Box box, float share, Paint paint = paint::green);
  void disc(Vec middle, float radius, Paint paint);
  void ring(Vec middle, float radius, Paint paint, float thickness);
  /// With round ends.
  void stroke(std::span<const Vec> points, Paint paint, float thickness);
  /// Convex, and clockwise.
  void polygon(std::span<const Vec> points, Paint paint);
  void picture(Box box, const Picture& picture, float radius = 0, Paint tint = paint::white);
  /// A whole texture, stretched to these corners: clockwise from its top left one.
  void picture(const std::array<Vec, 4>& corners, void* texture);

  /// One line, centred from top to bottom. Text that is too wide shrinks a little, and is then cut short.
  void text(Box box, std::string_view text, const Lettering& lettering = {});
  float textWidth(std::string_view text, Type type);

  /// While it lives, all drawing is zoomed about a point and faded.
  class Effect {
  public:
    Effect(Canvas& canvas, Vec about, float zoom, float alpha = 1);
    ~Effect();
    Effect(const Effect&) = delete;
    Effect& operator=(const Effect&) = delete;

  private:
    Canvas& canvas_;
    Vec about_;
    float zoom_;
    float alpha_;
    int firstVertex_;
  };

  void pushClip(Box box);
  void popClip();

private:
  ImVec2 pixel(Vec at) const;
  std::uint32_t packed(Paint paint) const;

  Fonts fonts_;
  ImDrawList* list_ = nullptr;
  Vec size_ = smallest;
  float scale_ = 1;
  bool colourBlind_ = false;
};

} // namespace rush
