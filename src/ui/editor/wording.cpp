#include "ui/editor/wording.h"

#include "base/translate.h"

#include <algorithm>
#include <span>

namespace rush {
namespace {

using Wording = std::pair<std::string_view, const char*>;

constexpr auto elements = std::to_array<Wording>({
    {"yard", trNoop("Yard")},
    {"canal", trNoop("Canal")},
    {"road", trNoop("Road")},
    {"person", trNoop("Person")},
    {"sign", trNoop("Sign")},
    {"flip", trNoop("Flip")},
    {"bench", trNoop("Bench")},
    {"counter", trNoop("Counter")},
    {"next-start", trNoop("Another start")},
    {"carry", trNoop("Carry")},
    {"pass", trNoop("Pass")},
    {"select", trNoop("Select")},
    {"erase", trNoop("Erase")},
    {"wall", trNoop("Wall")},
    {"map", trNoop("Wall map")},
    {"intake", trNoop("Intake")},
    {"outtake", trNoop("Outtake")},
    {"rack", trNoop("Rack")},
    {"start", trNoop("Start")},
    {"deposit", trNoop("Deposit")},
    {"prop", trNoop("Prop")},
    {"lift", trNoop("Lift")},
    {"sweep", trNoop("Sweep")},
    {"wait", trNoop("Wait")},
    {"floor", trNoop("Floor")},
    {"medals", trNoop("Medals")},
    {"deliver", trNoop("Deliver")},
    {"needs", trNoop("Needs")},
    {"item", trNoop("Item")},
    {"recipe", trNoop("Recipe")},
    {"hint", trNoop("Hint")},
    {"gate", trNoop("Gate")},
    {"forklift", trNoop("Forklift")},
    {"walk", trNoop("Walk")},
    {"mend", trNoop("Mend")},
    {"supply", trNoop("Change a supply")},
    {"open", trNoop("Open a door")},
    {"close", trNoop("Close a door")},
    {"stock", trNoop("Stock a rack")},
    {"break", trNoop("Break a robot")},
    {"power-cut", trNoop("Power cut")},
    {"say", trNoop("Say something")},
    {"ticket", trNoop("Ticket")},
});

constexpr auto summaries = std::to_array<Wording>({
    {"select",
     trNoop("Click a thing to change it, and again for what lies under it. Drag it to move it. Drag "
            "over empty floor to select all in a box.")},
    {"erase", trNoop("Click or drag over an area. A right click erases with any tool.")},
    {"wall", trNoop("Click for one wall, or drag a run of them.")},
    {"map", trNoop("These walls are drawn as text in the file. Erase them one by one.")},
    {"yard", trNoop("Drag over tiles to leave them outside the hall. Erase them to get the floor back.")},
    {"canal", trNoop("Drag over tiles to leave them outside the hall. Erase them to get the floor back.")},
    {"road", trNoop("Drag over tiles to leave them outside the hall. Erase them to get the floor back.")},
    {"person", trNoop("Click where they stand, or drag the way that they stroll. They block nothing.")},
    {"sign", trNoop("Shows its text to whoever comes near.")},
    {"flip", trNoop("The autopilot throws the switch on this tile.")},
    {"intake", trNoop("Items arrive here, onto the belt that lies on it.")},
    {"outtake", trNoop("Items that reach this tile are delivered.")},
    {"rack", trNoop("Holds what the player has to build with.")},
    {"start", trNoop("Where the player starts.")},
    {"next-start", trNoop("Where the next player of a crew starts. Without one, they start beside a mate.")},
    {"bench", trNoop("A player does this robot's job here by hand, until the robot takes its place.")},
    {"counter", trNoop("Players leave things on it, and reach and throw over it. Drag for a run.")},
    {"carry", trNoop("The autopilot takes items from this tile to another by hand.")},
    {"pass", trNoop("The autopilot fetches a machine, and leaves it for a mate.")},
    {"deposit", trNoop("Drag over the tiles that a miner can work on.")},
    {"prop", trNoop("Scenery. To use a model of your own, drop its file on the window.")},
    {"lift", trNoop("The autopilot picks up the machine on this tile.")},
    {"sweep", trNoop("The autopilot clears the belts through this tile.")},
    {"wait", trNoop("The autopilot waits until this order begins.")},
    {"gate", trNoop("Events open and shut it. Drag for a wide one.")},
    {"forklift", trNoop("Drag its route. Only a tunnel can cross it.")},
    {"walk", trNoop("The autopilot walks to this tile.")},
    {"mend", trNoop("The autopilot mends the robot on this tile.")},
});

constexpr auto attributes = std::to_array<Wording>({
    {"priority", trNoop("Priority")},
    {"way", trNoop("Way")},
    {"follows", trNoop("Follows")},
    {"limit", trNoop("Limit")},
    {"holds", trNoop("Holds")},
    {"look", trNoop("Look")},
    {"crew", trNoop("Least crew")},
    {"via", trNoop("Benches")},
    {"throw", trNoop("Thrown")},
    {"at", trNoop("Tile")},
    {"to", trNoop("To")},
    {"path", trNoop("Path")},
    {"facing", trNoop("Facing")},
    {"item", trNoop("Item")},
    {"every", trNoop("Every")},
    {"count", trNoop("Count")},
    {"accepts", trNoop("Accepts")},
    {"machine", trNoop("Machine")},
    {"stack", trNoop("To a crate")},
    {"job", trNoop("Job")},
    {"model", trNoop("Model")},
    {"filter", trNoop("Filter")},
    {"makes", trNoop("Makes")},
    {"fixed", trNoop("Fixed")},
    {"name", trNoop("Name")},
    {"author", trNoop("Author")},
    {"id", trNoop("Id")},
    {"width", trNoop("Width")},
    {"height", trNoop("Height")},
    {"theme", trNoop("Hall")},
    {"power", trNoop("Needs power")},
    {"time", trNoop("Time")},
    {"max-rejects", trNoop("Rejects")},
    {"silver", trNoop("Silver")},
    {"gold", trNoop("Gold")},
    {"color", trNoop("Colour")},
    {"fuel", trNoop("Burns for")},
    {"ore", trNoop("Is an ore")},
    {"uncountable", trNoop("Uncountable")},
    {"until", trNoop("Until")},
    {"order", trNoop("Order")},
    {"open", trNoop("Starts open")},
    {"speed", trNoop("Speed")},
    {"wait", trNoop("Stops for")},
    {"seed", trNoop("Seed")},
    {"bronze", trNoop("Bronze")},
    {"delivered", trNoop("Delivered")},
    {"enters", trNoop("Tile")},
    {"after", trNoop("Delay")},
    {"who", trNoop("Who")},
    {"most", trNoop("Up to")},
    {"pay", trNoop("Pays")},
    {"adds", trNoop("Adds time")},
    {"door", trNoop("Door")},
    {"client", trNoop("Client")},
    {"event", trNoop("Event")},
});

constexpr auto absences = std::to_array<Wording>({
    {"switch way", trNoop("Straight on")},
    {"switch follows", trNoop("By hand")},
    {"storage limit", trNoop("No limit")},
    {"person id", trNoop("Automatic")},
    {"person name", trNoop("Its id")},
    {"person look", trNoop("Worker")},
    {"intake every", trNoop("2")},
    {"intake count", trNoop("No limit")},
    {"outtake accepts", trNoop("Everything")},
    {"level crew", trNoop("1")},
    {"carry count", trNoop("1")},
    {"carry item", trNoop("Any")},
    {"rack stack", trNoop("1")},
    {"rack item", trNoop("For nodes")},
    {"order max-rejects", trNoop("No limit")},
    {"floor theme", trNoop("Sawmill")},
    {"prop facing", trNoop("South")},
    {"item model", trNoop("A parcel")},
    {"item color", trNoop("Automatic")},
    {"item name", trNoop("Its id")},
    {"recipe count", trNoop("1")},
    {"needs count", trNoop("1")},
    {"hint machine", trNoop("Any")},
    {"hint at", trNoop("The player")},
    {"hint order", trNoop("1")},
    {"level id", trNoop("The file's name")},
    {"forklift speed", trNoop("2")},
    {"forklift wait", trNoop("2")},
    {"when every", trNoop("Once")},
    {"when until", trNoop("The end")},
    {"when count", trNoop("1")},
    {"supply item", trNoop("As it is")},
    {"supply every", trNoop("As it is")},
    {"supply count", trNoop("No limit")},
    {"ticket door", trNoop("Any")},
});

constexpr auto choices = std::to_array<Wording>({
    {"ahead", trNoop("Straight on")},
    {"left", trNoop("To the left")},
    {"right", trNoop("To the right")},
    {"clerk", trNoop("Clerk")},
    {"foreman", trNoop("Foreman")},
    {"boss", trNoop("Boss")},
    {"scientist", trNoop("Scientist")},
    {"chef", trNoop("Chef")},
    {"captain", trNoop("Captain")},
    {"north", trNoop("North")},
    {"east", trNoop("East")},
    {"south", trNoop("South")},
    {"west", trNoop("West")},
    {"sawmill", trNoop("Sawmill")},
    {"quarry", trNoop("Quarry")},
    {"foundry", trNoop("Foundry")},
    {"cleanroom", trNoop("Clean room")},
    {"launch", trNoop("Launch site")},
    {"walk", trNoop("Walk")},
    {"take", trNoop("Take")},
    {"place", trNoop("Place")},
    {"rotate", trNoop("Rotate")},
    {"configure", trNoop("Configure")},
    {"lift", trNoop("Lift")},
    {"sweep", trNoop("Sweep")},
    {"fast-forward", trNoop("Fast-forward")},
    {"deliver", trNoop("Deliver")},
    {"true", trNoop("Yes")},
    {"false", trNoop("No")},
});

std::string lookUp(std::span<const Wording> table, std::string_view name, std::string_view otherwise) {
  const auto found = std::ranges::find(table, name, &Wording::first);
  return std::string(found == table.end() ? otherwise : tr(found->second));
}

} // namespace

std::string elementLabel(std::string_view element, const Catalog& catalog) {
  const auto kind = findMachineKind(element);
  return kind ? trData(catalog.machine(*kind).name) : lookUp(elements, element, element);
}

std::string elementSummary(std::string_view element, const Catalog& catalog) {
  const auto kind = findMachineKind(element);
  return kind ? trData(catalog.machine(*kind).summary) : lookUp(summaries, element, "");
}

std::string attributeLabel(std::string_view attribute) { return lookUp(attributes, attribute, attribute); }

std::string absenceLabel(std::string_view element, std::string_view attribute) {
  return lookUp(absences, fmt::format("{} {}", element, attribute), tr("None"));
}

std::string choiceLabel(std::string_view value) { return lookUp(choices, value, value); }

} // namespace rush
