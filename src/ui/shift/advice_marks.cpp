#include "ui/shift/advice_marks.h"

#include "base/translate.h"

namespace rush {

void AdviceMarks::show(const Advice& advice, const Factory& factory) {
  lifts_.clear();
  for (const TilePos at : advice.lifts)
    if (const std::optional<Placement> machine = factory.machineAt(at)) lifts_.push_back(*machine);
  sweeps_ = advice.sweeps;
}

void AdviceMarks::draw(FloorView& view, const Factory& factory) {
  std::erase_if(lifts_, [&](const Placement& machine) { return factory.machineAt(machine.at) != machine; });
  std::erase_if(sweeps_, [&](TilePos at) { return factory.flowAt(at) == Flow::Running; });
  const auto point = [&](TilePos at, std::string_view deed) {
    view.mark(at, TileMark::Look::Hint);
    view.canvas.text(Box::around(view.spotOf(at) + Vec{0, 16}, 160, 18), deed,
                     {Type::Caption, paint::cream, Align::Centre, true});
  };
  for (const Placement& machine : lifts_) point(machine.at, tr("Lift"));
  for (const TilePos at : sweeps_) point(at, tr("Sweep"));
}

} // namespace rush
