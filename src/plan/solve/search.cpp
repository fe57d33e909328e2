#include "plan/solve/search.h"

#include "base/translate.h"
#include "game/reports/words.h"

#include <bit>

namespace rush::solve {
namespace {

constexpr int stepsBetweenProofs = 40;
constexpr int triesAtPolishing = 12;

std::string shortfallOf(const Act& act, const Catalog& catalog) {
  if (!act.design.holes.empty()) {
    const ItemId item = act.design.holes[0].need.item;
    return act.design.holes[0].need.kind == Need::Kind::Fuel
               ? tr("no design found a way to fuel a generator")
               : trf("no design found room for a line of {}", itemText(item, catalog));
  }
  std::string lacking;
  for (const MachineKind kind : allKinds)
    if (act.fitting.lacking[kind] > 0)
      lacking += fmt::format("{}{} × {}", lacking.empty() ? "" : ", ", act.fitting.lacking[kind],
                             machineText(kind, catalog));
  if (!lacking.empty()) return trf("the best design needs more than the racks hold: {}", lacking);
  return trf("the best design does not work at {}", tileText(act.fitting.troubles[0]));
}

} // namespace

Search::Search(Scenes& scenes, const PlanOptions& options, Stop& stop, const Prover::Listener& onBetter)
    : level_(scenes.level()), options_(options), stop_(stop), dice_(options.seed),
      drafter_(scenes, options, dice_, stop),
      prover_(level_, drafter_, dice_, stop, [this, onBetter](const Plan& plan) {
        if (onBetter) onBetter(described(plan));
      }) {}

Plan Search::described(Plan plan) const {
  plan.candidates = candidates_;
  if (!plan.won && nearest_ && !nearest_->isSound())
    plan.reason = shortfallOf(nearest_->acts[nearest_->sound], *level_.catalog);
  if (!plan.won && plan.reason.empty())
    plan.reason = tr("the search ended before any design had been played");
  return plan;
}

bool Search::over() {
  return stop_.now() || (options_.first && prover_.best().won) ||
         (options_.candidates && candidates_ >= *options_.candidates);
}

Draft Search::vary(const Draft& draft) {
  ++candidates_;
  return drafter_.varied(draft);
}

bool Search::removeFaults(Draft& draft, int patience) {
  const auto noteNearest = [&] {
    if (!stop_.now() && (!nearest_ || draft.score < nearest_->score)) nearest_ = draft;
  };
  noteNearest();
  for (int idle = 0; !draft.isSound() && idle < patience && !over(); ++idle) {
    Draft other = vary(draft);
    if (other.score > draft.score + (dice_.oneIn(8) ? 1 : 0)) continue;
    if (other.score < draft.score) idle -= std::min(idle, patience / 4);
    draft = std::move(other);
    noteNearest();
  }
  return draft.isSound();
}

Draft Search::wander(const Draft& start, int steps, int boldness) {
  Draft best = start;
  Draft current = start;
  for (; steps > 0 && !over(); --steps) {
    Draft other = vary(current);
    if (!other.isSound() ||
        other.score > current.score + start.acts.back().time * dice_.below(boldness) / 1000)
      continue;
    current = std::move(other);
    if (current.score < best.score) best = current;
  }
  drafter_.refine(best);
  return best;
}

bool Search::prove(const Draft& draft) {
  const std::optional<std::int64_t> score = prover_.prove(draft);
  if (score && draft.isSound() && (!champion_ || *score < championScore_)) {
    champion_ = draft;
    championScore_ = *score;
  }
  return score.has_value();
}

void Search::climb(Draft draft, int patience) {
  for (int idle = 0; idle < patience && !over(); ++idle) {
    Draft other = wander(draft, stepsBetweenProofs, dice_.between(2, 20));
    if (other.score >= draft.score || !prove(other)) continue;
    // A small gain is not worth staying for, far behind the champion.
    if (draft.score - other.score > (other.score - champion_->score) / 16) idle = -1;
    draft = std::move(other);
  }
}

void Search::startAfresh() {
  ++candidates_;
  Draft draft = drafter_.fresh(++starts_ == 1);
  const int parts =
      static_cast<int>(draft.acts[std::min(draft.sound, draft.acts.size() - 1)].design.parts.size());
  // Most drafts come right soon or never, so only a few get much patience.
  if (!removeFaults(draft, (12 + parts / 4) << std::countr_zero(static_cast<unsigned>(starts_)) % 6)) {
    if (draft.sound > 0 && !prover_.best().won) prove(draft);
    return;
  }
  bool proven = prove(draft);
  // The acts before the one that failed have been shown to work.
  for (std::size_t tries = 2 * (draft.acts.size() - 1);
       !proven && tries > 0 && prover_.failedAct() > 0 && !over(); --tries) {
    ++candidates_;
    Draft other = drafter_.redone(draft, prover_.failedAct());
    if (removeFaults(other, 12 + parts / 2)) proven = prove(draft = std::move(other));
  }
  // It may only have been too slow.
  for (int tries = 0; !proven && tries < 3 && !over(); ++tries) {
    Draft other = wander(draft, stepsBetweenProofs / 2, 10);
    if (other.score >= draft.score && tries > 0) break;
    proven = prove(draft = std::move(other));
  }
  if (proven) climb(std::move(draft), 3);
}

Plan Search::run() {
  const bool anythingStands = !level_.machines.empty() || !options_.begun.empty();
  if (anythingStands) prover_.prove(options_.begun);
  for (int round = 0; !over(); ++round) {
    if (champion_ && round % 2 == 1)
      climb(*champion_, 6);
    else
      startAfresh();
    if (!over() && prover_.best().won) prover_.polish(triesAtPolishing, options_.begun.empty());
  }
  return described(prover_.best());
}

} // namespace rush::solve
