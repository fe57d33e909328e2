#include "view/live/townsfolk.h"

#include "level/xml/grammar.h"

#include <utility>

namespace rush::view {
namespace {

constexpr double cheerSeconds = 2.2;
/// Anybody who has further to go than this comes and goes in a puff.
constexpr float longestSidestep = 2.5F;
constexpr float sidestepPace = 3.5F;

const Model& outfitModel(ModelLibrary& models, Outfit outfit) {
  const std::string name(lookNames[static_cast<std::size_t>(outfit)]);
  return models.get((outfit == Outfit::Worker ? "people/" : "people/cast-") + name);
}

Vec3 feetOf(const Stance& stance) { return {stance.x, 0, stance.y}; }

/// From them to the nearest character.
Vec3 wayToCrew(const Moment& moment, const Vec3& from) {
  Vec3 nearest(1e6F, 0, 0);
  for (const Player& player : moment.shift.players()) {
    const CharacterPose pose = moment.shift.poseOf(player.id);
    if (const Vec3 way = Vec3(pose.x, 0, pose.y) - from; way.length() < nearest.length()) nearest = way;
  }
  return nearest;
}

} // namespace

void Townsfolk::react(const Moment& moment, const Event& event) {
  const CastList& cast = moment.shift.level().cast;
  std::optional<std::size_t> client;
  if (event.kind == Event::Kind::OrderFilled && cast.clients.contains(event.order))
    client = cast.clients.at(event.order).person;
  if (event.kind == Event::Kind::TicketPaid) client = cast.find(event.speaker);
  if (client && figures_.contains(*client)) figures_.at(*client).cheersUntil = moment.realTime + cheerSeconds;
}

void Townsfolk::drawFigure(const Live& live, Figure& figure, const Appearance& appearance, bool talks) {
  using Mood = Appearance::Mood;
  const Moment& moment = live.moment;
  Vec3 goal = feetOf(appearance.stance);
  const Vec3 toCrew = wayToCrew(moment, goal);
  // They make way for a character, who would walk right through them.
  constexpr float elbowRoom = 0.65F;
  if (const float apart = toCrew.length(); apart < elbowRoom)
    goal -= (apart > 0.01F ? toCrew / apart : moment.eye.right) * std::min(elbowRoom - apart, 0.45F);
  const Vec3 left = goal - figure.at;
  const float stride = sidestepPace * moment.seconds * static_cast<float>(moment.shift.speed());
  figure.at = left.length() <= stride ? goal : figure.at + left.normalisedCopy() * stride;
  if (!moment.shows(figure.at + above(0.7F), 1.5F)) return;

  const bool hurries = left.length() > 0.5F;
  const bool walks = hurries || (appearance.stance.strolling && !moment.still && !talks);
  float heading = hurries ? headingOf(left) : headingOf(appearance.stance.facing);
  if (!walks && (talks || toCrew.length() < 1.8F)) heading = headingOf(toCrew);
  if (!walks && (appearance.mood == Mood::Cheering || appearance.mood == Mood::Fretting))
    heading = moment.eye.heading + pi;
  figure.heading += std::remainder(heading - figure.heading, 2 * pi) * (1 - std::exp(-10 * moment.seconds));
  const double time = moment.realTime + 9 * scatter(static_cast<int>(appearance.person));
  const bool moved = !moment.calm && (appearance.mood == Mood::Cheering || appearance.mood == Mood::Fretting);
  if (walks)
    figure.puppet.loop("walk", time * 0.65);
  else
    figure.puppet.loop(talks                               ? "talk"
                       : !moved                            ? "idle"
                       : appearance.mood == Mood::Cheering ? "cheer"
                                                           : "fret",
                       time);
  figure.puppet.pose(figure.at, turnTo(figure.heading), moment.seconds);
  figure.puppet.draw(live.drawing, Puppet::Parts::All);
  figure.puppet.drawShadow(live.drawing, Puppet::Parts::All);
}

void Townsfolk::draw(const Live& live, std::span<const std::size_t> talking, Effects& effects) {
  const Moment& moment = live.moment;
  std::vector<Appearance> appearances = moment.shift.appearances(moment.tickFraction);
  const bool puffs = std::exchange(begun_, true) && !moment.calm;
  const auto puff = [&](const Vec3& at) {
    if (puffs) effects.add(sprays::vanishing, at + above(0.5F), moment.realTime);
  };
  for (auto entry = figures_.begin(); entry != figures_.end();) {
    const auto& [person, figure] = *entry;
    const auto now = std::ranges::find(appearances, person, &Appearance::person);
    if (moment.realTime < figure.cheersUntil) {
      *(now == appearances.end() ? &appearances.emplace_back()
                                 : &*now) = {person, {figure.at.x, figure.at.z}, Appearance::Mood::Cheering};
    } else if (now == appearances.end() || feetOf(now->stance).distance(figure.at) > longestSidestep) {
      puff(figure.at);
      entry = figures_.erase(entry);
      continue;
    }
    ++entry;
  }
  for (const Appearance& appearance : appearances) {
    const Model& model = outfitModel(moment.models, moment.shift.level().cast.people[appearance.person].look);
    const auto [entry, isNew] = figures_.try_emplace(appearance.person, live.stage, model);
    if (isNew) {
      entry->second.at = feetOf(appearance.stance);
      entry->second.heading = headingOf(appearance.stance.facing);
      puff(entry->second.at);
    }
    drawFigure(live, entry->second, appearance, std::ranges::count(talking, appearance.person) > 0);
  }
}

} // namespace rush::view
