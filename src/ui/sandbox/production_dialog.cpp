#include "ui/sandbox/production_dialog.h"

#include "base/translate.h"
#include "game/reports/recipe_tree.h"
#include "game/shift.h"
#include "ui/kit/list_row.h"

namespace rush {
namespace {

using Span = ProductionHistory::Span;
using Flows = ProductionHistory::Rates;

constexpr Paint madePaint = paint::green;
constexpr Paint usedPaint = paint::red;
constexpr Lettering caption{Type::Caption, paint::slate};
constexpr Lettering figure{Type::Caption, paint::slate, Align::Right};

/// In five characters at most.
std::string rateText(float rate) {
  if (rate >= 1e6F) return fmt::format("{:.3g}M", rate / 1e6F);
  if (rate >= 1e4F) return fmt::format("{:.0f}k", rate / 1e3F);
  return rate < 100 ? fmt::format("{:g}", std::round(rate * 10) / 10) : fmt::format("{:.0f}", rate);
}

/// A slow item, such as a rocket, would otherwise dive to nothing whenever one comes a second late.
std::vector<Flows> softened(const std::vector<Flows>& points) {
  const auto count = std::ssize(points);
  std::vector<Flows> soft(points.size());
  for (std::ptrdiff_t index = 0; index < count; ++index)
    for (const std::ptrdiff_t near : {-2, -1, -1, 0, 0, 1, 1, 2}) {
      const Flows point = points[std::clamp<std::ptrdiff_t>(index + near, 0, count - 1)];
      soft[index] = {soft[index].made + point.made / 8, soft[index].used + point.used / 8};
    }
  return soft;
}

/// The top of a graph's scale: a round number with a little room above the highest point.
float ceilingOf(const std::vector<Flows>& points) {
  float most = 0.8F;
  for (const Flows point : points) most = std::max({most, point.made, point.used});
  const float unit = std::pow(10.F, std::floor(std::log10(most * 1.1F)));
  for (const float multiple : {1.2F, 2.F, 4.F, 6.F, 8.F})
    if (multiple * unit >= most * 1.1F) return multiple * unit;
  return 10 * unit;
}

/// Made is a filled area and used is a line, so that colour is not the only sign. The present is at the
/// right.
void drawGraph(Canvas& canvas, Box box, const std::vector<Flows>& points, float ceiling, float thickness) {
  const float step = box.width / (ProductionHistory::pointsPerSpan - 1);
  std::vector<Vec> made;
  std::vector<Vec> used;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float x = box.right() - step * static_cast<float>(points.size() - 1 - index);
    made.push_back({x, box.bottom() - box.height * points[index].made / ceiling});
    used.push_back({x, box.bottom() - box.height * points[index].used / ceiling});
  }
  for (std::size_t index = 1; index < made.size(); ++index) {
    const float top = (made[index - 1].y + made[index].y) / 2;
    canvas.fill({made[index - 1].x, top, step, box.bottom() - top}, madePaint.faded(0.25F));
  }
  canvas.stroke(made, madePaint, thickness * 1.4F);
  canvas.stroke(used, usedPaint, thickness * 0.8F);
}

void drawFigure(Kit& kit, Box box, Paint paint, const char* name, float rate, std::int64_t total) {
  kit.canvas.fill(box, paint::well, 12);
  box = box.inset(12, 7);
  Box top = box.cutTop(26);
  kit.canvas.disc(top.cutLeft(14, 7).middle(), 7, paint);
  kit.canvas.text(top, trf("{} a minute", rateText(rate)), {Type::Label});
  kit.canvas.text(box, fmt::format("{}: {}", name, total), caption);
}

} // namespace

ProductionDialog::ProductionDialog(std::shared_ptr<const Shift> shift)
    : shift_(std::move(shift)), order_(itemsFromRawToFinished(shift_->factory().catalog())) {}

void ProductionDialog::widgets(Desk& desk) {
  Box box = card(desk.kit, {1060, 500}, tr("Production"), paint::green);
  Box top = box.cutTop(36, 22);
  const Box close = top.cutRight(130, 40);
  const std::array<std::string, 4> spans{tr("1 minute"), tr("10 minutes"), tr("1 hour"), tr("10 hours")};
  desk.kit.tabs(top, span_, spans);
  if (desk.kit.button(close, tr("Close"), {.type = Type::Body, .shortcut = Control::Back}) ||
      desk.kit.pressed(Control::Production))
    desk.screens.pop();

  const std::vector<ItemId> active = shift_->production().activeItems(static_cast<Span>(span_));
  std::vector<ItemId> items;
  std::copy_if(order_.rbegin(), order_.rend(), std::back_inserter(items),
               [&](ItemId item) { return std::binary_search(active.begin(), active.end(), item); });
  if (items.empty()) return drawEmptyList(desk.kit, box, tr("Nothing has been made or used in this time."));
  if (std::count(items.begin(), items.end(), chosen_) == 0) chosen_ = items.front();
  drawList(desk.view, box.cutLeft(450, 26), items);
  drawDetail(desk.view, box);
}

void ProductionDialog::drawList(FloorView& view, Box box, const std::vector<ItemId>& items) {
  constexpr float pitch = 45;
  constexpr float column = 58;
  const ProductionHistory& history = shift_->production();
  const auto span = static_cast<Span>(span_);
  Box heads = box.cutTop(16, 12);
  Box list = view.kit.beginScroll(box, pitch * items.size(), scroll_);
  heads.width = list.width - 10;
  for (const ItemId item : items) {
    Box place = list.cutTop(pitch - 5, 5);
    const ListRow row = listRow(view.kit, place, item == chosen_, {.preferred = item == chosen_});
    if (row.picked) chosen_ = item;
    if (place.bottom() < box.y - 10 || place.y > box.bottom() + 10) continue;
    const Item& info = shift_->factory().catalog().item(item);
    const Flows average = history.average(item, span);
    place.cutRight(10);
    view.canvas.picture(place.cutLeft(place.height, 6).moved(3, 0), view.icon(info));
    view.canvas.text(place.cutRight(column), rateText(average.used), {.align = Align::Right});
    view.canvas.text(place.cutRight(column, 8), rateText(average.made), {.align = Align::Right});
    const std::vector<Flows> points = softened(history.graph(item, span));
    drawGraph(view.canvas, place.cutRight(104, 8).inset(0, 6), points, ceilingOf(points), 1.6F);
    view.canvas.text(place, trData(info.name));
  }
  view.kit.endScroll();
  view.canvas.text(heads.cutRight(column), tr("USED"), figure);
  view.canvas.text(heads.cutRight(column), tr("MADE"), figure);
  view.canvas.text(heads, tr("ITEMS A MINUTE"), caption);
}

void ProductionDialog::drawDetail(FloorView& view, Box box) const {
  const ProductionHistory& history = shift_->production();
  const auto span = static_cast<Span>(span_);
  const Ledger& ledger = shift_->factory().ledger();
  const Item& item = shift_->factory().catalog().item(chosen_);
  Box head = box.cutTop(52, 8);
  view.canvas.picture(head.cutLeft(head.height, 10), view.icon(item));
  view.canvas.text(head, trData(item.name), {Type::Heading});
  const Box figures = box.cutTop(60, 24);
  const Flows average = history.average(chosen_, span);
  drawFigure(view.kit, figures.column(0, 2, 12), madePaint, tr("Made in all"), average.made,
             ledger.created[chosen_]);
  drawFigure(view.kit, figures.column(1, 2, 12), usedPaint, tr("Used or delivered in all"), average.used,
             ledger.consumed[chosen_] + ledger.delivered[chosen_]);

  const Box scale = box.cutLeft(46, 8);
  const Box times = box.cutBottom(18, 6);
  const std::array starts{tr("A minute ago"), tr("Ten minutes ago"), tr("An hour ago"), tr("Ten hours ago")};
  view.canvas.text(times, starts[span_], caption);
  view.canvas.text(times, tr("Now"), figure);
  const std::vector<Flows> points = softened(history.graph(chosen_, span));
  const float ceiling = ceilingOf(points);
  view.canvas.fill(box, paint::white);
  for (const float share : {0.F, 0.25F, 0.5F, 0.75F, 1.F}) {
    const float y = box.bottom() - box.height * share;
    view.canvas.fill({box.x, y - 1, box.width, 2}, share == 0 ? paint::slate : paint::sand);
    view.canvas.text({scale.x, y - 9, scale.width, 18}, rateText(ceiling * share), figure);
  }
  drawGraph(view.canvas, box, points, ceiling, 3);
}

} // namespace rush
