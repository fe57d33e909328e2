#include "ui/editor/solve_dialog.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "level/document/floor_edits.h"
#include "ui/editor/pages.h"
#include "ui/kit/prose.h"

namespace rush {
namespace {

constexpr std::chrono::seconds timeToSolve(10);

std::string newsOf(const Level& level, const Plan& plan, bool searching) {
  if (plan.won && level.rushHour)
    return trf("The autopilot earns {}, with {} machines.", plan.result.earnings, plan.result.machines);
  if (plan.won)
    return trf("The autopilot wins in {}, with {} machines.", clockText(plan.result.time, true),
               plan.result.machines);
  if (searching) return tr("Looking for a design that wins…");
  return plan.impossible ? trf("This level cannot be won: {}", plan.reason)
                         : trf("No solution was found, though there may be one: {}", plan.reason);
}

} // namespace

SolveDialog::SolveDialog(Workbench& bench, std::vector<SolutionStep> begun, std::function<void()> onUse)
    : bench_(bench), level_(bench.level()), onUse_(std::move(onUse)),
      search_([this, begun = std::move(begun)](const std::atomic<bool>& stop) {
        return solveLevel(*level_, {.time = timeToSolve, .begun = begun}, stop, [this](const Plan& better) {
          const std::scoped_lock lock(mutex_);
          best_ = better;
        });
      }) {}

Plan SolveDialog::best() const {
  if (const Plan* result = search_.result()) return *result;
  const std::scoped_lock lock(mutex_);
  return best_;
}

void SolveDialog::widgets(Desk& desk) {
  constexpr float width = 520;
  if (bench_.level() != level_) {
    desk.kit.notify(tr("The level has changed, so the search has stopped."));
    return desk.screens.pop();
  }
  const bool searching = search_.result() == nullptr;
  const Plan plan = best();
  const std::string news = newsOf(*level_, plan, searching);
  const float newsHeight = std::max(measureProse(desk.kit, news, width).y, 44.F);
  Box box = card(desk.kit, {width, newsHeight + 108},
                 searching  ? tr("Solving")
                 : plan.won ? tr("Solved")
                            : tr("Not solved"),
                 !searching && plan.won ? paint::green : paint::yellow);
  if (searching) desk.kit.wake();
  const std::chrono::duration<float> spent = std::chrono::steady_clock::now() - start_;
  desk.canvas.bar(box.cutTop(16, 18), searching ? std::min(spent / timeToSolve, 1.F) : 1,
                  plan.won ? paint::green : paint::yellow);
  const Box buttons = box.cutBottom(46);
  drawProse(desk.kit, box, news);

  const bool attempt = !searching && !plan.won && !plan.steps.empty();
  // Until then only Cancel could have the focus.
  if (plan.won && !std::exchange(offered_, true)) refocus();
  if (desk.kit.button(buttons.column(0, 2, 18), attempt ? tr("Use the best attempt") : tr("Use as solution"),
                      {.paint = paint::yellow, .rules = {.enabled = plan.won || attempt, .preferred = true}}))
    use(desk, plan);
  else if (desk.kit.button(buttons.column(1, 2, 18), tr("Cancel"), {.shortcut = Control::Back}))
    desk.screens.pop();
}

void SolveDialog::use(Desk& desk, const Plan& plan) {
  Document& document = bench_.document();
  document.inOneStep([&] {
    setSolution(document, plan.steps, *level_->catalog);
    if (!plan.won || level_->medals || level_->orders.empty()) return;
    DocumentEdit edit(document);
    setMedalsFromPar(edit, *level_, plan.result.time);
    edit.commit();
  });
  desk.screens.pop();
  onUse_();
}

void solveInEditor(Desk& desk, Workbench& bench, const std::function<void()>& onUse) {
  const auto solve = [&bench, onUse](bool finishing) {
    return [&bench, onUse, finishing](Desk& target) {
      if (const std::shared_ptr<const Level>& level = bench.level())
        target.screens.open<SolveDialog>(bench, finishing ? level->solution : std::vector<SolutionStep>(),
                                         onUse);
    };
  };
  if (bench.level()->solution.empty()) return solve(false)(desk);
  desk.screens.open<MessageDialog>(tr("Solve"),
                                   tr("This level has steps already. The planner can keep them and add what "
                                      "is missing, or design its own."),
                                   std::vector<Choice>{{tr("Finish mine"), solve(true), paint::yellow},
                                                       {tr("Design its own"), solve(false)},
                                                       {tr("Cancel")}});
}

} // namespace rush
