#include "game/hands/instant_hands.h"

#include "game/hands/hands.h"

namespace rush {

bool InstantHands::carry(const SolutionStep& step) {
  for (; state_.solutionItems < step.count; ++state_.solutionItems)
    if (factory_.ticks() >= end_ || !carryOne(step)) return false;
  state_.solutionItems = 0;
  return true;
}

bool InstantHands::carryOne(const SolutionStep& step) {
  Parcels& parcels = state_.parcels;
  const auto lying = parcels.find(step.at, [&](const Slot& load) {
    return load.holdsItem() && (step.item == noItem || load.cargo == step.item);
  });
  const ItemId raw =
      lying != parcels.lying.end() ? lying->second.load.cargo : factory_.itemOnOffer(step.at, step.item);
  if (raw == noItem) return false;
  std::vector<const Recipe*> recipes;
  ItemId product = raw;
  for (const TilePos bench : step.via) {
    const std::optional<MachineKind> job = benchAt(factory_, bench);
    const Recipe* recipe = job ? factory_.catalog().findRecipe(*job, product) : nullptr;
    if (recipe == nullptr) return false;
    product = recipes.emplace_back(recipe)->makes;
  }
  if (factory_.hasUseFor(step.to, product) && !factory_.hasRoomFor(step.to, product)) return false;

  if (lying != parcels.lying.end())
    parcels.lying.erase(lying);
  else
    factory_.takeItem(step.at, raw);
  for (const Recipe* recipe : recipes) factory_.workByHand(*recipe);
  if (!factory_.putItem(step.to, product)) leaveNear(state_, {.cargo = product}, step.to);
  return true;
}

} // namespace rush
