#include "plan/generate/wording.h"

#include "base/files.h"
#include "base/text.h"
#include "level/xml/values.h"
#include "plan/generate/plots.h"

#include <fmt/format.h>

namespace rush::generate {
namespace {

using Phrases = std::vector<std::string_view>;

struct Customer {
  std::string_view name;
  std::string_view look;
  Phrases reasons; ///< each names the {goods}
  std::string_view thanks;
};

const std::vector<Customer> customers{
    {"Mayor Plumb",
     "boss",
     {"Mayor Plumb has promised the town {goods}, and the election is tomorrow.",
      "Mayor Plumb is to unveil {goods} at noon. So far there is only the curtain."},
     "I shall take full credit. Thank you."},
    {"Captain Brine",
     "captain",
     {"Captain Brine sails on the tide, with {goods} or with a grudge.",
      "Captain Brine's last cargo of {goods} is at the bottom of the harbour. We are not to ask."},
     "All aboard, and most of it dry. Cast off!"},
    {"Doctor Fizz",
     "scientist",
     {"Doctor Fizz needs {goods} for an experiment, and advises us to shut the windows.",
      "Doctor Fizz wants more {goods}. The first lot is in orbit, which was not the plan."},
     "Splendid. You may hear a small bang later."},
    {"Chef Basil",
     "chef",
     {"Chef Basil has ordered {goods}. We hope that it is not for the soup.",
      "Chef Basil opens tonight, and has only now thought of {goods}."},
     "Perfect. It wants nothing but a little salt."},
    {"Miss Tally",
     "clerk",
     {"Miss Tally has counted our stock of {goods} twice, and got nought both times.",
      "Miss Tally ordered {goods} in March. The form has just turned up, under the cat."},
     "All present and correct. How unusual."},
    {"Lady Fenn",
     "boss",
     {"Lady Fenn's neighbour has {goods}, so Lady Fenn must have more.",
      "Lady Fenn is building a folly, and has decided on {goods}."},
     "Lovely. What are they for, again?"},
    {"Farmer Oats",
     "worker",
     {"Farmer Oats wants {goods} before the rain, and his knee says that it is close.",
      "The goat has eaten Farmer Oats's {goods}. The goat is fine."},
     "Grand. I shall keep this lot on a high shelf."},
    {"Professor Quill",
     "scientist",
     {"Professor Quill has proved that nobody can make {goods} this fast, and has come to watch.",
      "Professor Quill's museum opens a wing of {goods} today. It is a very empty wing."},
     "Remarkable. I shall have to rewrite chapter nine."}};

struct Lore {
  Phrases titles;
  Phrases remarks;
};

/// In the order of Shape.
const std::array<Lore, shapeNames.size()> shapeLore{{
    {{"Pillar to Post", "Mind the Pillars"},
     {"The pillars hold the roof up, so they stay.", "The architect was paid by the pillar."}},
    {{"Round the Bend", "Cutting Corners"},
     {"The {place} has a bend in it, where the builders met a tree.",
      "We sold a corner of the {place} to pay for the rest."}},
    {{"Room Service", "The Party Wall"},
     {"The {place} was once shared by brothers who did not get on.",
      "The walls went up to keep the noise in. They keep everything else in too."}},
    {{"Over the Water", "A Bridge Too Narrow"},
     {"A canal runs through the {place}. It was here first.",
      "There is one bridge, and nobody here can swim."}},
    {{"Down to a T", "Three Ways"},
     {"The {place} has three wings, and cannot fly.", "The extension seemed a good idea at the time."}},
    {{"The Dogleg", "Zig and Zag"},
     {"The {place} was built from both ends, and they very nearly met.",
      "The plans for the {place} had a fold in them."}},
    {{"Across the Road", "Look Both Ways"},
     {"The council has put a road through the {place}.", "The bypass does not quite pass us by."}},
    {{"Lucky Horseshoe", "The Long Way Back"},
     {"The {place} is shaped like a horseshoe, for luck.",
      "You can wave to the other wing, but it is a walk."}},
    {{"Ring Road", "Round the Houses"},
     {"The middle of the {place} belongs to some ducks.",
      "Go either way round the {place}. Both are longer."}},
    {{"At the Crossroads", "Cross Purposes"},
     {"Everything in this {place} meets in the middle, usually at once.",
      "The {place} has four wings and one busy middle."}},
}};

/// In the order of Pinch.
const std::array<Lore, pinchNames.size()> pinchLore{{
    {{"Elbow Room", "A Tight Squeeze", "Breathe In"},
     {"The agent called the floor cosy.", "There is room for all of it, if nobody breathes out."}},
    {{"Tighten Your Belt", "The End of the Reel", "Short Cuts"},
     {"The reel is nearly bare, so take no scenic routes.",
      "Accounts has counted the belts, and taken most."}},
    {{"Waste Not", "The Last Load", "Short Measure"},
     {"The supplier sends one load and goes fishing, so waste none.",
      "There is just enough material, and no more coming."}},
    {{"By Hand", "The Personal Touch", "One Robot Short"},
     {"We are a robot short, so bring the line to the worker who does its job.",
      "One job is still done by hand, by somebody who will not be moved."}},
    {{"Side by Side", "Many Hands", "The Big One"},
     {"One lane will be slow going: put robots side by side.",
      "It is a big order, and material pours in faster than one robot can think."}},
    {{"Mixed Blessings", "All Sorts", "Lucky Dip"},
     {"Two materials come in at one door, because it saved a stamp.",
      "The driver has tipped two loads into one heap."}},
    {{"Musical Robots", "Hand-Me-Downs", "Double Duty"},
     {"There are not robots enough for every order, so move them as you go.",
      "The robots will have to change jobs between orders."}},
    {{"No Seconds", "The Fine Print", "Just So"},
     {"Every item will be inspected, so keep strays from the door.", "Rejects will be taken personally."}},
    {{"Plugged In", "Coal Comfort", "Current Affairs"},
     {"The mains bill went unpaid, so make your own power.", "Nothing runs until you light a generator."}},
}};

/// In the order of Happening.
constexpr std::array<std::string_view, happeningNames.size()> forewarnings{
    "One lorry is stuck behind a tractor.",       "Be quick: one supplier slows down after lunch.",
    "Some of the machines are still in the van.", "One robot has been making a funny noise.",
    "Somebody always wants a few on the side.",   "Mind the forklift: the driver does not.",
    "The last order leaves by another door.",     "Expect the lights to go out."};

constexpr std::array<std::string_view, 6> foremanLines{
    "Measure twice, carry once.",           "In my day we did all this with a spoon.",
    "I am supervising. It is tiring work.", "A short belt is a happy belt.",
    "If it jams, I was never here.",        "Start the slowest line first."};

constexpr std::array<std::string_view, 6> workerNames{"Bram", "Ines", "Otto", "Mabel", "Ravi", "Noor"};

constexpr std::array<std::string_view, 6> goodsTitles{"{goods} by Teatime",    "{goods} for {client}",
                                                      "{goods} in a Hurry",    "A Matter of {goods}",
                                                      "{goods}, and Be Quick", "Wanted: {goods}"};

std::string inTitleCase(std::string_view text) {
  std::string title;
  for (const std::string_view word : splitWords(text))
    title.append(title.empty() ? "" : " ").append(capitalized(std::string(word)));
  return title;
}

/// "planks, glass and crates"
std::string allGoodsText(const LevelDraft& draft) {
  std::vector<std::string> goods;
  for (const Order& order : draft.orders)
    for (const ItemCount& line : order.lines) goods.push_back(goodsText(line.item, *draft.catalog));
  if (goods.size() == 1) return goods[0];
  return fmt::format("{} and {}", fmt::join(goods.begin(), goods.end() - 1, ", "), goods.back());
}

} // namespace

std::string goodsText(ItemId item, const Catalog& catalog) {
  const Item& goods = catalog.item(item);
  return lowerCase(goods.name) + (goods.uncountable || goods.ore ? "" : "s");
}

void addForeman(LevelDraft& draft, Dice& dice) {
  NewTag foreman{"person", {{"id", std::string(foremanId)}, {"look", "foreman"}}};
  if (const std::vector<TilePos> tiles = Plots(draft).freeTiles(); !tiles.empty()) {
    draft.foreman =
        bestOfAFew(tiles, 6, dice, [&](TilePos at) { return -std::abs(stepsApart(at, draft.start) - 3); });
    foreman.set("at", tileText(*draft.foreman));
  }
  foreman.children.push_back({.name = "line", .text = std::string(dice.pick(foremanLines))});
  draft.people.push_back(std::move(foreman));
}

void tellStory(LevelDraft& draft, const Commission& commission, const std::vector<Happening>& happenings,
               Dice& dice) {
  const Customer& customer = dice.pick(customers);
  const Lore& shape = shapeLore[static_cast<std::size_t>(draft.hall.shape)];
  const auto filled = [&](std::string_view phrase, const std::string& goods) {
    return fmt::format(fmt::runtime(phrase), fmt::arg("goods", goods), fmt::arg("client", customer.name),
                       fmt::arg("place", commission.trade->place));
  };

  Phrases story{dice.pick(customer.reasons)};
  // A level with much to warn of can do without its history.
  if (commission.pinches.size() + happenings.size() < 4) story.push_back(dice.pick(shape.remarks));
  Phrases warnings;
  for (const Pinch pinch : commission.pinches)
    warnings.push_back(dice.pick(pinchLore[static_cast<std::size_t>(pinch)].remarks));
  for (const Happening happening : happenings)
    warnings.push_back(forewarnings[static_cast<std::size_t>(happening)]);
  for (const Phrases* sentences : {&story, &warnings})
    draft.briefing.push_back(filled(fmt::format("{}", fmt::join(*sentences, " ")), allGoodsText(draft)));

  const Lore& pinch = pinchLore[static_cast<std::size_t>(dice.pick(commission.pinches))];
  const std::string_view title = dice.oneIn(2)   ? dice.pick(goodsTitles)
                                 : dice.oneIn(3) ? dice.pick(shape.titles)
                                                 : dice.pick(pinch.titles);
  draft.name = filled(title, inTitleCase(goodsText(draft.orders.back().lines.back().item, *draft.catalog)));

  draft.client = fileNameFor(splitWords(customer.name).back());
  draft.thanks = customer.thanks;
  draft.workerName = dice.pick(workerNames);
  draft.people.push_back(
      {"person",
       {{"id", draft.client}, {"name", std::string(customer.name)}, {"look", std::string(customer.look)}}});
}

} // namespace rush::generate
