#include "ui/editor/form.h"

#include "base/files.h"
#include "base/text.h"
#include "base/translate.h"
#include "level/xml/values.h"
#include "ui/editor/tools.h"
#include "ui/editor/value_picker.h"
#include "ui/editor/wording.h"
#include "ui/kit/prose.h"

#include <utility>

namespace rush {
namespace {

constexpr float rowHeight = 30;
constexpr float rowGap = 11;
constexpr std::size_t entriesToALeaf = 40;

std::string replacedAll(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

Form::Value enteredValue(const std::string& text) {
  return trimmed(text).empty() ? std::nullopt : Form::Value(trimmed(text));
}

/// One click up or down from a number or a time. Going below the least leaves an optional one out.
Form::Value stepped(const AttributeRule& rule, const Form::Value& value, int way) {
  const bool time = rule.type == ValueType::Time;
  const auto now = time ? parseTime(value.value_or("")) : parseInteger(value.value_or(""));
  if (!now) return std::string(rule.example);
  std::int64_t stride = 1;
  if (time)
    stride = *now + way > 20 * ticksPerSecond  ? 5 * ticksPerSecond
             : *now + way > 3 * ticksPerSecond ? ticksPerSecond
                                               : ticksPerSecond / 4;
  std::int64_t least = rule.name == "max-rejects" ? 0 : 1;
  if (rule.name == "width" || rule.name == "height") least = smallestFloorSide;
  const std::int64_t next = *now + way * stride;
  if (next < least) return rule.required ? value : std::nullopt;
  return time ? timeText(next) : std::to_string(next);
}

} // namespace

void Form::begin(Desk& desk, Box view, const Level& level) {
  desk_ = &desk;
  level_ = &level;
  fields_ = 0;
  lists_ = 0;
  rest_ = desk.kit.beginScroll(view, height_, scroll_);
  top_ = rest_.y;
}

void Form::end() {
  height_ = rest_.y - top_;
  desk_->kit.endScroll();
}

void Form::reset() {
  scroll_ = 0;
  leaves_.clear();
}

void Form::applyChanges(bool evenUnfinished) {
  if (evenUnfinished && typing_) {
    const Typing typing = *std::exchange(typing_, std::nullopt);
    typing.set(enteredValue(typing.text));
  }
  for (const auto& change : std::exchange(changes_, {})) change();
}

void Form::drawDeeds(Box& row, const std::vector<Deed>& deeds) {
  constexpr float pitch = 33;
  Box places = row.cutRight(pitch * static_cast<float>(deeds.size()));
  for (const Deed& deed : deeds)
    if (desk_->kit.button(places.cutLeft(pitch).cutRight(24).centred(24, 22), {},
                          {.symbol = deed.symbol, .rules = byPointer, .tip = deed.tip}))
      changes_.push_back(deed.act);
}

void Form::heading(std::string_view text, const std::vector<Deed>& deeds, Picture icon) {
  if (rest_.y > top_) desk_->canvas.fill(rest_.cutTop(10).centred(rest_.width, 2), paint::sand);
  Box row = rest_.cutTop(rowHeight, 6);
  drawDeeds(row, deeds);
  if (icon.texture != nullptr) desk_->canvas.picture(row.cutLeft(rowHeight, 8).inset(-3), icon);
  desk_->canvas.text(row, text, {Type::Label});
}

void Form::note(std::string_view text) {
  if (!text.empty()) rest_.cutTop(drawProse(desk_->kit, rest_, text, {Type::Caption, paint::slate}), rowGap);
}

void Form::button(std::string_view label, std::function<void()> act, ButtonLook look) {
  look.type = Type::Body;
  look.rules.focusable = false;
  if (desk_->kit.button(rest_.cutTop(rowHeight, rowGap + 3), label, look)) changes_.push_back(std::move(act));
}

bool Form::entry(std::string_view label, Picture icon, bool chosen, const std::vector<Deed>& deeds) {
  Box row = rest_.cutTop(rowHeight, 4);
  drawDeeds(row, deeds);
  desk_->kit.name(row, label);
  const Touch touch = desk_->kit.touch(row, byPointer);
  desk_->canvas.fill(row, chosen ? paint::yellow : paint::sand.mixed(paint::white, 0.3F + 0.7F * touch.glow),
                     8);
  row = row.inset(4, 0);
  desk_->canvas.picture(row.cutLeft(rowHeight, 4), icon);
  desk_->canvas.text(row, label, {Type::Caption});
  return touch.clicked;
}

std::pair<std::size_t, std::size_t> Form::leaf(std::size_t count) {
  const std::size_t list = lists_++;
  leaves_.resize(std::max(leaves_.size(), lists_));
  if (count <= entriesToALeaf) return {0, count};
  const std::size_t last = (count - 1) / entriesToALeaf;
  const std::size_t now = std::min(leaves_[list], last);
  Box row = rest_.cutTop(rowHeight, rowGap);
  drawDeeds(row,
            {{Symbol::Left, tr("Earlier ones"), [=, this] { leaves_.at(list) = now == 0 ? last : now - 1; }},
             {Symbol::Right, tr("Later ones"), [=, this] { leaves_.at(list) = now == last ? 0 : now + 1; }}});
  const std::size_t first = now * entriesToALeaf;
  const std::size_t end = std::min(first + entriesToALeaf, count);
  desk_->canvas.text(row, trf("{} to {} of {}", first + 1, end, count), {Type::Caption, paint::slate});
  return {first, end};
}

void Form::text(const Value& value, const Setter& set, const std::function<bool(std::string&)>& edit) {
  const int id = fields_++;
  const bool mine = typing_ && typing_->field == id;
  std::string text = mine ? typing_->text : value.value_or("");
  const bool entered = edit(text);
  if (mine) typing_.reset();
  if (text == value.value_or("")) return;
  if (entered)
    changes_.emplace_back([set, text] { set(enteredValue(text)); });
  else
    typing_ = {id, text, set};
}

void Form::field(Box box, const Value& value, std::string_view placeholder, const Setter& set) {
  text(value, set,
       [&](std::string& typed) { return desk_->kit.textField(box, typed, placeholder, byPointer); });
}

void Form::prose(const std::string& paragraphs, std::string_view placeholder, const Setter& set) {
  const Setter setParagraphs = [set](const Value& lines) {
    set(lines ? Value(reflowed(replacedAll(*lines, "\n", "\n\n"))) : std::nullopt);
  };
  desk_->kit.name(Box(rest_).cutTop(rowHeight), placeholder);
  text(replacedAll(paragraphs, "\n\n", "\n"), setParagraphs,
       [&](std::string& typed) { return desk_->kit.textArea(rest_, typed, placeholder, byPointer); });
  rest_.cutTop(rowGap);
}

void Form::compass(Box box, const Value& value, const Setter& set) {
  for (const Facing facing : allFacings) {
    const std::string name = nameOf(facing);
    const Box place = box.column(static_cast<int>(facing), 4, 9).inset(1, 2).moved(0, -2);
    desk_->kit.name(place, choiceLabel(name));
    const Touch touch = desk_->kit.touch(place, byPointer);
    if (touch.lit) desk_->kit.tip(place, choiceLabel(name));
    if (touch.clicked) changes_.emplace_back([set, name] { set(name); });
    const bool on = caseFolded(value.value_or("")) == name;
    const Vec middle = desk_->kit.raised(place, touch, on ? paint::yellow : paint::white, 9).middle();
    // The arrow points as that way looks on the screen.
    Vec way = desk_->view.spotOf(step({}, facing)) - desk_->view.spotOf(TilePos{});
    way = way * (9 / way.length());
    const Vec aside{-way.y * 0.6F, way.x * 0.6F};
    desk_->canvas.stroke(std::array{middle - way, middle + way}, paint::ink, 2.6F);
    desk_->canvas.stroke(std::array{middle + way * 0.3F + aside, middle + way, middle + way * 0.3F - aside},
                         paint::ink, 2.6F);
  }
}

void Form::stepper(Box box, const AttributeRule& rule, const Value& value, const std::string& absence,
                   const Setter& set) {
  for (const int way : {-1, 1}) {
    const Box place = (way < 0 ? box.cutLeft(24, 7) : box.cutRight(24, 7)).centred(24, 22).moved(0, -2);
    if (desk_->kit.button(place, {}, {.symbol = way < 0 ? Symbol::Minus : Symbol::Plus, .rules = byPointer}))
      changes_.emplace_back([set, next = stepped(rule, value, way)] { set(next); });
  }
  field(box, value, absence, set);
}

void Form::chooser(Box box, std::string_view element, const AttributeRule& rule, const Value& value,
                   const Setter& set) {
  const bool several = rule.type == ValueType::Items;
  std::vector<std::string> chosen;
  if (value && several)
    for (const std::string_view word : splitWords(*value)) chosen.push_back(lowerCase(word));
  else if (value)
    chosen = {*value};
  Option shown = chosen.empty() ? Option{.label = absenceLabel(element, rule.name)}
                                : optionFor(rule.type, chosen.front(), *level_);
  if (chosen.size() > 1) shown.label += fmt::format(" +{}", chosen.size() - 1);
  const ButtonLook look{.picture = shown.icon ? shown.icon(desk_->view) : Picture{},
                        .type = box.width < 150 ? Type::Caption : Type::Body,
                        .rules = byPointer};
  if (!desk_->kit.button(box.inset(2).moved(0, -2), shown.label, look)) return;
  std::vector<Option> options = optionsFor(rule.type, *level_);
  if (const auto maker = findMachineKind(element); maker && assembles(*maker))
    std::erase_if(options, [&](const Option& option) {
      return level_->catalog->findRecipe(*maker, level_->catalog->findItem(option.value)) == nullptr;
    });
  using Many = ValuePicker::Many;
  const Many many = !several ? Many::No : rule.name == "accepts" ? Many::Set : Many::Sequence;
  const bool model = rule.type == ValueType::PropModel || rule.type == ValueType::ItemModel;
  desk_->screens.open<ValuePicker>(
      ValuePicker::Question{attributeLabel(rule.name), std::move(options), std::move(chosen), many,
                            rule.required ? std::nullopt : std::optional(absenceLabel(element, rule.name)),
                            model ? folderOf(document_.file()) : "", set});
}

void Form::attribute(std::string_view element, const AttributeRule& rule, const Value& value,
                     const Setter& set) {
  Box box = rest_.cutTop(rowHeight, rowGap);
  desk_->canvas.text(box.cutLeft(box.width * 0.34F, 6), attributeLabel(rule.name), {Type::Caption});
  desk_->kit.name(box, attributeLabel(rule.name));
  const std::string absence = absenceLabel(element, rule.name);
  switch (rule.type) {
  case ValueType::Text:
  case ValueType::Decimal:
  case ValueType::Tile:
  case ValueType::Path: return field(box, value, absence, set);
  case ValueType::Number:
  case ValueType::Time: return stepper(box, rule, value, absence, set);
  case ValueType::Flag: {
    const bool usual = rule.name == "open" && element != "gate";
    const bool on = value ? caseFolded(*value) == "true" : usual;
    const ButtonLook look{.paint = on ? paint::green : paint::white,
                          .symbol = on ? Symbol::Check : Symbol::None,
                          .type = Type::Body,
                          .rules = byPointer};
    if (desk_->kit.button(box.inset(2).moved(0, -2), choiceLabel(on ? "true" : "false"), look))
      changes_.emplace_back(
          [set, on, usual] { set(on != usual ? std::nullopt : Value(on ? "false" : "true")); });
    return;
  }
  case ValueType::Color: {
    const Paint color{parseColor(value.value_or("")).value_or(paint::white.rgb)};
    if (desk_->kit.button(box.cutRight(24, 7).centred(24, 22).moved(0, -2), {},
                          {.paint = color, .rules = byPointer}))
      desk_->screens.open<ValuePicker>(ValuePicker::Question{attributeLabel(rule.name),
                                                             optionsFor(rule.type, *level_),
                                                             {},
                                                             ValuePicker::Many::No,
                                                             absence,
                                                             {},
                                                             set});
    return field(box, value, absence, set);
  }
  case ValueType::Facing: return compass(box, value, set);
  default: return chooser(box, element, rule, value, set);
  }
}

void Form::attributes(const Tag& tag, Names skipped) {
  if (tag.rule == nullptr) return;
  const NewTag copy = copyOf(document_, tag);
  for (const AttributeRule& rule : tag.rule->attributes)
    if (std::ranges::find(skipped, rule.name) == skipped.end() &&
        (tag.attribute(rule.name) != nullptr || suits(copy, rule.name)))
      attribute(tag.name, rule, document_.value(tag, rule.name), setting(tag, rule.name));
  for (const Tag::Attribute& unknown : tag.attributes)
    if (tag.parent != nullptr && tag.rule->attribute(unknown.name) == nullptr)
      button(trf("Remove \"{}\"", unknown.name),
             editing(tag, [name = unknown.name](DocumentEdit& edit, const Tag& target) {
               edit.set(target, name, std::nullopt);
             }));
}

void Form::itemLine(const Tag& tag, bool counted, bool removable) {
  if (tag.rule == nullptr) return;
  Box row = rest_.cutTop(rowHeight, rowGap);
  if (removable) drawDeeds(row, {removal(tag)});
  if (counted || tag.attribute("count") != nullptr) {
    const Box box = row.cutRight(removable ? 112 : 124, 9);
    desk_->kit.name(box, attributeLabel("count"));
    stepper(box, *tag.rule->attribute("count"), document_.value(tag, "count"),
            absenceLabel(tag.name, "count"), setting(tag, "count"));
  }
  chooser(row, tag.name, *tag.rule->attribute("item"), document_.value(tag, "item"), setting(tag, "item"));
  attributes(tag, {"item", "count"});
}

Form::Setter Form::setting(const Tag& tag, std::string_view attribute) const {
  return setting(tag, [name = std::string(attribute)](DocumentEdit& edit, const Tag& target,
                                                      const Value& value) { edit.set(target, name, value); });
}

Form::Setter Form::setting(const Tag& tag,
                           std::function<void(DocumentEdit&, const Tag&, const Value&)> change) const {
  return [&document = document_, index = tag.index, name = tag.name,
          change = std::move(change)](const Value& value) {
    // The file may have been reloaded since.
    if (index >= document.tags().size() || document.tags()[index].name != name) return;
    DocumentEdit edit(document);
    change(edit, document.tags()[index], value);
    edit.commit();
  };
}

std::function<void()> Form::editing(const Tag& tag,
                                    const std::function<void(DocumentEdit&, const Tag&)>& change) const {
  return [set = setting(tag, [change](DocumentEdit& edit, const Tag& target, const Value&) {
            change(edit, target);
          })] { set({}); };
}

Form::Deed Form::removal(const Tag& tag) const {
  return {Symbol::Cross, tr("Remove"),
          editing(tag, [](DocumentEdit& edit, const Tag& target) { edit.remove(target); })};
}

} // namespace rush
