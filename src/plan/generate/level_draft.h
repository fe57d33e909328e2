#pragma once

#include "plan/generate/hall_map.h"
#include "plan/generate/trades.h"

namespace rush::generate {

/// A level in the making.
struct LevelDraft {
  std::string remark; ///< for the comment at the top of the file
  std::string id = "draft";
  std::string name = "Draft";
  std::vector<std::string> briefing; ///< its paragraphs
  Theme theme = Theme::Sawmill;
  const Novelty* novelty = nullptr;
  std::shared_ptr<const Catalog> catalog;
  HallMap hall;
  bool power = false;
  TilePos start;
  std::vector<IntakePlan> intakes;
  std::vector<OuttakePlan> outtakes;
  std::vector<Deposit> deposits;
  std::vector<Placement> workers;
  std::string_view workerName = "Bram";
  std::vector<Rack> racks;
  std::vector<Prop> props;
  std::vector<Order> orders;
  std::optional<Medals> medals;
  std::vector<SolutionStep> solution;
  std::map<std::size_t, std::string> waits; ///< the event that a step waits for; not the first step
  std::vector<TilePos> closed;              ///< doors that start so
  std::vector<TilePos> lane;                ///< a forklift's
  std::vector<NewTag> events;
  std::vector<NewTag> people;
  std::optional<TilePos> foreman; ///< where that one of the people stands
  std::string client;             ///< a person's id
  std::string thanks;             ///< the client's last word
};

/// The level's file, laid out as an author would.
std::string levelText(const LevelDraft& draft);

} // namespace rush::generate
