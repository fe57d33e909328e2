#include "ui/hud/awards.h"

#include "base/translate.h"
#include "ui/kit/symbols.h"

namespace rush {
namespace {

void drawCoin(Canvas& canvas, Vec middle, float radius, Paint paint) {
  canvas.disc(middle, radius, paint::ink);
  canvas.disc(middle, radius - std::clamp(radius / 7, 2.F, 4.F), paint);
}

} // namespace

Paint paintOf(Medal medal) {
  return std::array{paint::sand, paint::bronze, paint::silver,
                    paint::yellow}[static_cast<std::size_t>(medal)];
}

const char* nameOf(Medal medal) {
  return std::array{tr("No medal"), tr("Bronze"), tr("Silver"), tr("Gold")}[static_cast<std::size_t>(medal)];
}

void drawMedal(Canvas& canvas, Vec middle, float radius, Medal medal) {
  if (medal == Medal::None) return canvas.disc(middle, radius, paint::sand);
  drawCoin(canvas, middle, radius, paintOf(medal));
  if (radius > 24)
    canvas.ring(middle, radius * 0.72F, paintOf(medal).mixed(paint::white, 0.55F), radius / 12);
  // Gold has a star, silver two stripes and bronze one, so that colour is never the only sign.
  const Paint relief = paintOf(medal).mixed(paint::ink, 0.6F);
  if (medal == Medal::Gold)
    return drawSymbol(canvas, Symbol::Star, Box::around(middle, radius * 1.15F, radius * 1.15F), relief);
  const Box stripe = Box::around(middle, radius * 0.9F, radius * 0.9F);
  if (medal == Medal::Bronze) return drawSymbol(canvas, Symbol::Up, stripe, relief);
  for (const float shift : {-0.2F, 0.2F})
    drawSymbol(canvas, Symbol::Up, stripe.moved(0, shift * radius), relief);
}

void drawSafetyBadge(Canvas& canvas, Vec middle, float radius, bool earned) {
  if (earned)
    drawCoin(canvas, middle, radius, paint::green);
  else
    canvas.disc(middle, radius, paint::sand);
  drawSymbol(canvas, Symbol::Helmet, Box::around(middle, radius * 1.15F, radius * 1.15F),
             earned ? paint::white : paint::slate.faded(0.5F));
}

} // namespace rush
