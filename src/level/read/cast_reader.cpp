#include "base/text.h"
#include "level/read/level_parts.h"
#include "level/xml/values.h"

#include <fmt/format.h>

namespace rush {
namespace {

std::string readWords(const Element& element) {
  std::string text = element.prose();
  if (text.empty())
    element.report(fmt::format("this <{}> has no text; write the words inside it", element.name()));
  else if (countCharacters(text) > limits::speechCharacters)
    element.report(fmt::format("this <{}> is too long for a bubble; the limit is {} characters",
                               element.name(), limits::speechCharacters));
  return text;
}

std::vector<TilePos> readBeat(const Element& element, Site& site) {
  if (!element.has("at") && !element.has("path")) return {};
  std::vector<TilePos> beat = site.atOrPath(element).value_or(std::vector<TilePos>());
  if (beat.size() > limits::strollTiles) {
    element.reportValue("path",
                        fmt::format("is too long a stroll; the limit is {} tiles", limits::strollTiles));
    return {};
  }
  const auto blocked = std::ranges::find_if(
      beat, [&](TilePos at) { return site.has(at, Site::Use::Wall) || site.has(at, Site::Use::Solid); });
  if (blocked != beat.end())
    element.report(fmt::format("this person cannot be on tile {}, which is solid or outside; keep them on "
                               "the open floor",
                               tileText(*blocked)),
                   {*blocked});
  return beat;
}

void readPerson(const Element& element, const LevelParts& parts) {
  CastList& cast = parts.level.cast;
  if (cast.people.size() == limits::people)
    element.file().abandon(element.offset(),
                           fmt::format("there are too many people; the limit is {}", limits::people));
  const std::string id = element.text("id", limits::idCharacters).value_or("");
  Person person{caseFolded(id), element.text("name", limits::idCharacters).value_or(capitalized(id)),
                element.choice<Outfit>("look").value_or(Person().look), readBeat(element, parts.site),
                element.choice<Facing>("facing").value_or(Person().facing)};
  element.forEachChild("line", [&](const Element& line) { person.lines.push_back(readWords(line)); });
  if (cast.find(id))
    element.reportValue("id", "is already another person's; give each their own id");
  else if (!id.empty())
    cast.people.push_back(std::move(person));
}

void readSign(const Element& element, const LevelParts& parts) {
  std::vector<Sign>& signs = parts.level.cast.signs;
  if (signs.size() == limits::signs)
    element.file().abandon(element.offset(),
                           fmt::format("there are too many signs; the limit is {}", limits::signs));
  const auto at = parts.site.tile(element, "at");
  const Facing facing = element.choice<Facing>("facing").value_or(Sign().facing);
  std::string text = readWords(element);
  if (!at || !parts.site.claim(element, *at, Site::Use::Solid)) return;
  signs.push_back({*at, facing, std::move(text)});
  parts.level.floor.solids.push_back({*at, Ground::Prop});
}

} // namespace

void readCast(const Element& floor, const LevelParts& parts) {
  floor.forEachChild("sign", [&](const Element& sign) { readSign(sign, parts); });
  floor.forEachChild("person", [&](const Element& person) { readPerson(person, parts); });
}

std::optional<std::size_t> readPersonId(const Element& element, Element::Name attribute, const Level& level) {
  const auto id = element.text(attribute, limits::idCharacters);
  const auto person = id ? level.cast.find(*id) : std::nullopt;
  if (id && !person)
    element.reportValue(
        attribute, fmt::format(R"(is nobody in this level; add a <person id="{}"> to the <floor>)", *id));
  return person;
}

void readClient(const Element& order, Level& level) {
  const auto person = readPersonId(order, "client", level);
  if (!person) return;
  if (const std::optional<TilePos> door = outtakeFor(level.orders.back().lines, level.floor))
    level.cast.clients[level.orders.size() - 1] = {*person, *door};
  else
    order.reportValue("client", "has no door to wait at; add an <outtake>");
}

void readClosing(const Element& closing, Level& level) {
  if (level.isSandbox())
    closing.report(
        "nobody would see this closing scene, as a level with no order never ends; add an <order>");
  closing.forEachChild("say", [&](const Element& say) {
    const auto person = readPersonId(say, "who", level);
    std::string text = readWords(say);
    if (person) level.cast.closing.push_back({*person, std::move(text)});
  });
}

} // namespace rush
