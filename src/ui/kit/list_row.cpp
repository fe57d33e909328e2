#include "ui/kit/list_row.h"

#include "ui/kit/prose.h"

namespace rush {

ListRow listRow(Kit& kit, Box box, bool chosen, const TouchRules& rules) {
  Canvas& canvas = kit.canvas;
  const Touch touch = kit.touch(box, rules);
  const ListRow row{touch, box.bottom() > 0 && box.y < canvas.bounds().height,
                    touch.clicked || (touch.focused && kit.manner().device != Device::Pointer)};
  if (!row.inSight) return row;
  const Paint ground = chosen ? paint::yellow.mixed(paint::cream, 0.3F) : paint::well;
  canvas.fill(box, ground.mixed(paint::white, 0.6F * row.touch.glow), 10);
  if (row.touch.glow > 0.05F) canvas.outline(box, paint::blue.faded(row.touch.glow), 10, 3);
  return row;
}

void drawEmptyList(Kit& kit, Box box, std::string_view text) {
  const float width = std::min(box.width, 440.F);
  drawProse(kit, box.centred(width, measureProse(kit, text, width).y), text,
            {Type::Body, paint::slate, Align::Centre});
}

} // namespace rush
