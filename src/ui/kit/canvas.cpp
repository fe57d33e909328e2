#include "ui/kit/canvas.h"

#include "view/color_blind.h"

#include <imgui.h>

#include <string>

namespace rush {
namespace {

constexpr float border = 3;

float widthOf(const ImFont& font, float size, std::string_view text, float room = FLT_MAX,
              const char** rest = nullptr) {
  return font.CalcTextSizeA(size, room, 0, text.data(), text.data() + text.size(), rest).x;
}

} // namespace

float Canvas::scaleFor(Vec pixels, float preference) {
  const float usual = std::min(pixels.x / 1120, pixels.y / 720);
  const float scale = std::min({usual * preference, pixels.x / smallest.x, pixels.y / smallest.y});
  // Steps keep a live resize from rebuilding the fonts on every frame.
  return std::max(std::floor(scale * 32) / 32, 0.125F);
}

bool Canvas::prepare(Vec pixels, float preference) {
  scale_ = scaleFor(pixels, preference);
  size_ = pixels * (1 / scale_);
  return fonts_.prepare(scale_);
}

void Canvas::begin() { list_ = ImGui::GetBackgroundDrawList(); }

ImVec2 Canvas::pixel(Vec at) const { return {at.x * scale_, at.y * scale_}; }

std::uint32_t Canvas::packed(Paint paint) const {
  if (colourBlind_ && paint.rgb == paint::green.rgb) paint.rgb = view::color_blind::good;
  if (colourBlind_ && paint.rgb == paint::red.rgb) paint.rgb = view::color_blind::bad;
  return IM_COL32(paint.rgb >> 16 & 0xff, paint.rgb >> 8 & 0xff, paint.rgb & 0xff,
                  static_cast<int>(std::clamp(paint.alpha, 0.F, 1.F) * 255));
}

void Canvas::fill(Box box, Paint paint, float radius) {
  if (box.width <= 0 || box.height <= 0) return;
  list_->AddRectFilled(pixel(box.corner()), pixel({box.right(), box.bottom()}), packed(paint),
                       radius * scale_);
}

void Canvas::outline(Box box, Paint paint, float radius, float thickness) {
  list_->AddRect(pixel(box.corner()), pixel({box.right(), box.bottom()}), packed(paint), radius * scale_, 0,
                 thickness * scale_);
}

void Canvas::card(Box box, Paint paint, float radius, float depth) {
  Box edge = box.inset(-border);
  edge.height += depth;
  fill(edge, paint::ink, radius + border);
  fill(box, paint, radius);
}

void Canvas::bubble(Box box, Vec tip, Paint paint) {
  const float leeway = std::max(box.width / 2 - 22, 0.F);
  const float root = box.middle().x + std::clamp(tip.x - box.middle().x, -leeway, leeway);
  const float top = box.bottom() - 1;
  const bool hasTail = tip.y > top + 4;
  if (hasTail) polygon(std::array{Vec{root - 12, top}, Vec{root + 12, top}, tip + Vec{0, 4}}, paint::ink);
  card(box, paint, 12, 1);
  if (hasTail) polygon(std::array{Vec{root - 7, top}, Vec{root + 7, top}, tip - Vec{0, 2}}, paint);
}

void Canvas::bar(Box box, float share, Paint paint) {
  fill(box, paint::sand, box.height / 2);
  if (share <= 0) return;
  box.width = box.height + (box.width - box.height) * std::min(share, 1.F);
  fill(box, paint, box.height / 2);
}

void Canvas::disc(Vec middle, float radius, Paint paint) {
  list_->AddCircleFilled(pixel(middle), radius * scale_, packed(paint));
}

void Canvas::ring(Vec middle, float radius, Paint paint, float thickness) {
  list_->AddCircle(pixel(middle), radius * scale_, packed(paint), 0, thickness * scale_);
}

void Canvas::stroke(std::span<const Vec> points, Paint paint, float thickness) {
  if (points.size() < 2) return;
  for (const Vec point : points) list_->PathLineTo(pixel(point));
  list_->PathStroke(packed(paint), 0, thickness * scale_);
  disc(points.front(), thickness / 2, paint);
  disc(points.back(), thickness / 2, paint);
}

void Canvas::polygon(std::span<const Vec> points, Paint paint) {
  for (const Vec point : points) list_->PathLineTo(pixel(point));
  list_->PathFillConvex(packed(paint));
}

void Canvas::picture(Box box, const Picture& picture, float radius, Paint tint) {
  if (!picture.texture) return;
  list_->AddImageRounded(picture.texture, pixel(box.corner()), pixel({box.right(), box.bottom()}),
                         {picture.part.x, picture.part.y}, {picture.part.right(), picture.part.bottom()},
                         packed(tint), radius * scale_);
}

void Canvas::picture(const std::array<Vec, 4>& corners, void* texture) {
  list_->AddImageQuad(texture, pixel(corners[0]), pixel(corners[1]), pixel(corners[2]), pixel(corners[3]));
}

float Canvas::textWidth(std::string_view text, Type type) {
  if (text.empty()) return 0;
  fonts_.need(text);
  const ImFont& font = fonts_.font(type);
  return widthOf(font, font.FontSize, text) / scale_;
}

void Canvas::text(Box box, std::string_view text, const Lettering& lettering) {
  text = text.substr(0, text.find('\n'));
  if (text.empty()) return;
  const ImFont& font = fonts_.font(lettering.type);
  const float natural = textWidth(text, lettering.type);
  const float shrink = natural > box.width + 0.5F ? std::max(box.width / natural, 0.75F) : 1;
  const float size = font.FontSize * shrink;
  std::string shortened;
  if (natural * shrink > box.width + 1) {
    const char* rest = nullptr;
    widthOf(font, size, text, box.width * scale_ - widthOf(font, size, "..."), &rest);
    shortened = std::string(text.data(), rest) + "...";
    text = shortened;
  }
  const float spare = box.width * scale_ - widthOf(font, size, text);
  const ImVec2 at{box.x * scale_ + spare * static_cast<float>(lettering.align) / 2,
                  std::round(box.middle().y * scale_ - size * 0.52F)};
  const auto draw = [&](Vec offset, Paint paint) {
    list_->AddText(&font, size, {at.x + std::round(offset.x), at.y + std::round(offset.y)}, packed(paint),
                   text.data(), text.data() + text.size());
  };
  if (lettering.outlined) {
    const float edge = std::max(size / 14, 1.5F);
    for (const Vec way :
         {Vec{-1, 0}, {1, 0}, {0, -1}, {0, 1.6F}, {-.7F, -.7F}, {.7F, -.7F}, {-.8F, 1.2F}, {.8F, 1.2F}})
      draw(way * edge, paint::ink.faded(lettering.paint.alpha));
  }
  draw({}, lettering.paint);
}

void Canvas::pushClip(Box box) {
  list_->PushClipRect(pixel(box.corner()), pixel({box.right(), box.bottom()}), true);
}

void Canvas::popClip() { list_->PopClipRect(); }

Canvas::Effect::Effect(Canvas& canvas, Vec about, float zoom, float alpha)
    : canvas_(canvas), about_(about * canvas.scale_), zoom_(zoom), alpha_(std::clamp(alpha, 0.F, 1.F)),
      firstVertex_(canvas.list_->VtxBuffer.Size) {}

Canvas::Effect::~Effect() {
  if (zoom_ == 1 && alpha_ == 1) return;
  ImVector<ImDrawVert>& vertices = canvas_.list_->VtxBuffer;
  for (int index = firstVertex_; index < vertices.Size; ++index) {
    ImDrawVert& vertex = vertices[index];
    vertex.pos = {about_.x + (vertex.pos.x - about_.x) * zoom_, about_.y + (vertex.pos.y - about_.y) * zoom_};
    const auto alpha = static_cast<ImU32>(static_cast<float>(vertex.col >> IM_COL32_A_SHIFT) * alpha_);
    vertex.col = (vertex.col & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
  }
}

} // namespace rush
