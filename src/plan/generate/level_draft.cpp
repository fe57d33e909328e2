#include "plan/generate/level_draft.h"

#include "base/text.h"
#include "level/document/floor_edits.h"
#include "level/xml/values.h"

#include <fmt/format.h>

namespace rush::generate {
namespace {

constexpr std::size_t proseColumns = 100;

std::string wrapped(std::string_view prose) {
  std::string lines;
  std::size_t lineStart = 0;
  for (const std::string_view word : splitWords(prose)) {
    const bool full = lines.size() - lineStart + word.size() >= proseColumns;
    if (!lines.empty()) lines += full ? '\n' : ' ';
    if (full) lineStart = lines.size();
    lines += word;
  }
  return lines;
}

std::string idsOf(const std::vector<ItemId>& items, const Catalog& catalog) {
  std::string ids;
  for (const ItemId item : items) ids.append(ids.empty() ? "" : " ").append(catalog.item(item).id);
  return ids;
}

std::string facingText(Facing facing) {
  return std::string(choicesFor(ValueType::Facing)[static_cast<std::size_t>(facing)]);
}

/// Gathers the children of `<floor>`.
class FloorWriter {
public:
  explicit FloorWriter(const LevelDraft& draft) : draft_(draft), catalog_(*draft.catalog) {}

  NewTag write() {
    const HallMap& hall = draft_.hall;
    floor_.set("width", std::to_string(hall.width())).set("height", std::to_string(hall.height()));
    floor_.set("theme", std::string(choicesFor(ValueType::Theme)[static_cast<std::size_t>(draft_.theme)]));
    if (draft_.power) floor_.set("power", "true");
    floor_.children.push_back({.name = "map", .text = fmt::format("{}", fmt::join(hall.rows, "\n"))});
    add("start", draft_.start);
    addDoors();
    for (const Deposit& deposit : draft_.deposits)
      add("deposit", deposit.area.first)
          .set("to", tileText(deposit.area.last))
          .set("item", catalog_.item(deposit.item).id);
    for (const Placement& worker : draft_.workers)
      add("worker", worker.at)
          .set("facing", facingText(worker.facing))
          .set("job", std::string(machineId(worker.job)))
          .set("name", std::string(draft_.workerName));
    for (const Rack& rack : draft_.racks) {
      NewTag& tag = add("rack", rack.at);
      tag.set("machine", std::string(machineId(rack.machine))).set("count", std::to_string(rack.count));
      if (rack.stack > 1) tag.set("stack", std::to_string(rack.stack));
    }
    if (!draft_.lane.empty())
      floor_.children.push_back({"forklift", {{"path", pathText(cornersOf(draft_.lane))}}});
    floor_.children.insert(floor_.children.end(), draft_.people.begin(), draft_.people.end());
    for (const Prop& prop : draft_.props) {
      NewTag& tag = add("prop", prop.at).set("model", prop.model);
      if (prop.facing != Prop().facing) tag.set("facing", facingText(prop.facing));
    }
    return std::move(floor_);
  }

private:
  NewTag& add(const char* name, TilePos at) {
    return floor_.children.emplace_back(NewTag{name, {{"at", tileText(at)}}});
  }

  void addDoors() {
    const auto markIfClosed = [&](NewTag& door, TilePos at) {
      if (std::ranges::count(draft_.closed, at) > 0) door.set("open", "false");
    };
    for (const IntakePlan& intake : draft_.intakes) {
      NewTag& tag = add("intake", intake.at);
      tag.set("item", idsOf(intake.items, catalog_)).set("every", timeText(intake.every));
      if (intake.count) tag.set("count", std::to_string(*intake.count));
      markIfClosed(tag, intake.at);
    }
    for (const OuttakePlan& outtake : draft_.outtakes) {
      NewTag& tag = add("outtake", outtake.at);
      if (!outtake.accepts.empty()) tag.set("accepts", idsOf(outtake.accepts, catalog_));
      markIfClosed(tag, outtake.at);
    }
  }

  const LevelDraft& draft_;
  const Catalog& catalog_;
  NewTag floor_{"floor"};
};

NewTag orderTag(const Order& order, const LevelDraft& draft) {
  NewTag tag{"order", {{"time", timeText(order.time)}}};
  if (order.maxRejects) tag.set("max-rejects", std::to_string(*order.maxRejects));
  if (!draft.client.empty()) tag.set("client", draft.client);
  for (const auto& [item, count] : order.lines)
    tag.children.push_back(
        {"deliver", {{"item", draft.catalog->item(item).id}, {"count", std::to_string(count)}}});
  return tag;
}

} // namespace

std::string levelText(const LevelDraft& draft) {
  Document document(fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- {} -->\n"
                                "<level format=\"1\" id=\"{}\" name=\"{}\">\n</level>\n",
                                draft.remark, escapeXml(draft.id), escapeXml(draft.name)),
                    "level.xml");
  DocumentEdit edit(document);
  const auto add = [&](NewTag tag) { edit.add(document.root(), std::move(tag)); };
  std::vector<std::string> paragraphs(draft.briefing.size());
  std::ranges::transform(draft.briefing, paragraphs.begin(), wrapped);
  add({.name = "briefing", .text = fmt::format("{}", fmt::join(paragraphs, "\n\n"))});
  if (draft.novelty != nullptr) add(draft.novelty->catalogTag());
  add(FloorWriter(draft).write());
  for (const Order& order : draft.orders) add(orderTag(order, draft));
  if (const auto& medals = draft.medals)
    add({"medals", {{"silver", timeText(medals->silver)}, {"gold", timeText(medals->gold)}}});
  if (!draft.events.empty()) add({"events", {}, draft.events});
  if (!draft.thanks.empty()) add({"closing", {}, {{"say", {{"who", draft.client}}, {}, draft.thanks}}});
  edit.commit();
  setSolution(document, draft.solution, *draft.catalog);
  DocumentEdit waiting(document);
  for (const auto& [step, event] : draft.waits)
    waiting.addAfter(*document.root().child("solution")->children[step - 1], {"wait", {{"event", event}}});
  waiting.commit();

  std::string text = document.bytes();
  for (const char* section :
       {"\n  <catalog", "\n  <floor", "\n    <prop", "\n  <order", "\n  <events", "\n  <solution"})
    if (const std::size_t at = text.find(section); at != std::string::npos) text.insert(at, "\n");
  return text;
}

} // namespace rush::generate
