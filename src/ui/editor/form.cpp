#include "ui/editor/form.h"

#include "game/translate.h"
#include "level/text.h"
#include "level/values.h"
#include "ui/editor/value_picker.h"
#include "ui/editor/wording.h"
#include "ui/kit/prose.h"

#include <utility>

namespace rush {
namespace {

constexpr float rowHeight = 30;
constexpr float rowGap = 11;
/// The keys that would move a focus pan the floor here.
constexpr TouchRules byPointer{.focusable = false};
/// Stands for the break between paragraphs in a field of one line.
constexpr std::string_view pilcrow = "¶";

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

void Form::begin(Ui& ui, Box view, const Level& level) {
  ui_ = &ui;
  level_ = &level;
  fields_ = 0;
  rest_ = ui.kit.beginScroll(view, height_, scroll_);
  top_ = rest_.y;
}

void Form::end() {
  height_ = rest_.y - top_;
  ui_->kit.endScroll();
}

void Form::applyChanges(bool evenUnfinished) {
  if (evenUnfinished && typing_) {
    typing_->set(enteredValue(typing_->text));
    typing_.reset();
  }
  for (const auto& change : std::exchange(changes_, {})) change();
}

void Form::drawDeeds(Box& row, const std::vector<Deed>& deeds) {
  for (auto deed = deeds.rbegin(); deed != deeds.rend(); ++deed)
    if (ui_->kit.button(row.cutRight(24, 9).centred(24, 22), {},
                        {.symbol = deed->symbol, .rules = byPointer, .tip = deed->tip}))
      changes_.push_back(deed->act);
}

void Form::heading(std::string_view text, const std::vector<Deed>& deeds) {
  if (rest_.y > top_) ui_->canvas.fill(rest_.cutTop(10).centred(rest_.width, 2), paint::sand);
  Box row = rest_.cutTop(rowHeight, 6);
  drawDeeds(row, deeds);
  ui_->canvas.text(row, text, {Type::Label});
}

void Form::note(std::string_view text) {
  if (!text.empty()) rest_.cutTop(drawProse(ui_->kit, rest_, text, {Type::Caption, paint::slate}), rowGap);
}

void Form::button(std::string_view label, std::function<void()> act, ButtonLook look) {
  look.type = Type::Body;
  look.rules.focusable = false;
  if (ui_->kit.button(rest_.cutTop(rowHeight, rowGap + 3), label, look)) changes_.push_back(std::move(act));
}

bool Form::entry(std::string_view label, Picture icon, bool chosen, const std::vector<Deed>& deeds) {
  Box row = rest_.cutTop(rowHeight, 4);
  drawDeeds(row, deeds);
  const Touch touch = ui_->kit.touch(row, byPointer);
  ui_->canvas.fill(row, chosen ? paint::yellow : paint::sand.mixed(paint::white, 0.3F + 0.7F * touch.glow),
                   8);
  row = row.inset(4, 0);
  ui_->canvas.picture(row.cutLeft(rowHeight, 4), icon);
  ui_->canvas.text(row, label, {Type::Caption});
  return touch.clicked;
}

void Form::field(Box box, const Value& value, std::string_view placeholder, const Setter& set) {
  const int id = fields_++;
  const bool mine = typing_ && typing_->field == id;
  std::string text = mine ? typing_->text : value.value_or("");
  const bool entered = ui_->kit.textField(box, text, placeholder, byPointer);
  if (mine) typing_.reset();
  if (text == value.value_or("")) return;
  if (entered)
    changes_.emplace_back([set, text] { set(enteredValue(text)); });
  else
    typing_ = {id, text, set};
}

void Form::stepper(Box box, const AttributeRule& rule, const Value& value, const std::string& absence,
                   const Setter& set) {
  for (const int way : {-1, 1}) {
    const Box place = (way < 0 ? box.cutLeft(24, 7) : box.cutRight(24, 7)).centred(24, 22).moved(0, -2);
    if (ui_->kit.button(place, {}, {.symbol = way < 0 ? Symbol::Minus : Symbol::Plus, .rules = byPointer}))
      changes_.emplace_back([set, next = stepped(rule, value, way)] { set(next); });
  }
  field(box, value, absence, set);
}

void Form::chooser(Box box, const AttributeRule& rule, const Value& value, const std::string& absence,
                   const Setter& set) {
  const bool several = rule.type == ValueType::Items;
  std::vector<std::string> chosen;
  if (value && several)
    for (const std::string_view word : splitWords(*value)) chosen.push_back(lowerCase(word));
  else if (value)
    chosen = {*value};
  Option shown = chosen.empty() ? Option{.label = absence} : optionFor(rule.type, chosen.front(), *level_);
  if (chosen.size() > 1) shown.label += fmt::format(" +{}", chosen.size() - 1);
  const ButtonLook look{
      .picture = shown.icon ? shown.icon(*ui_) : Picture{}, .type = Type::Body, .rules = byPointer};
  if (!ui_->kit.button(box.inset(2).moved(0, -2), shown.label, look)) return;
  ui_->screens.open<ValuePicker>(ValuePicker::Question{attributeLabel(rule.name),
                                                       optionsFor(rule.type, *level_), std::move(chosen),
                                                       several, !rule.required, set});
}

void Form::attribute(std::string_view element, const AttributeRule& rule, const Value& value,
                     const Setter& set) {
  Box box = rest_.cutTop(rowHeight, rowGap);
  ui_->canvas.text(box.cutLeft(box.width * 0.34F, 6), attributeLabel(rule.name), {Type::Caption});
  const std::string absence = absenceLabel(element, rule.name);
  switch (rule.type) {
  case ValueType::Text:
  case ValueType::Tile:
  case ValueType::Path: return field(box, value, absence, set);
  case ValueType::Number:
  case ValueType::Time: return stepper(box, rule, value, absence, set);
  case ValueType::Flag: {
    const bool on = caseFolded(value.value_or("")) == "true";
    const ButtonLook look{.paint = on ? paint::green : paint::white,
                          .symbol = on ? Symbol::Check : Symbol::None,
                          .type = Type::Body,
                          .rules = byPointer};
    if (ui_->kit.button(box.inset(2).moved(0, -2), choiceLabel(on ? "true" : "false"), look))
      changes_.emplace_back([set, on] { set(on ? std::nullopt : Value("true")); });
    return;
  }
  case ValueType::Color: {
    const Paint color{parseColor(value.value_or("")).value_or(paint::white.rgb)};
    if (ui_->kit.button(box.cutRight(24, 7).centred(24, 22).moved(0, -2), {},
                        {.paint = color, .rules = byPointer}))
      ui_->screens.open<ValuePicker>(ValuePicker::Question{
          attributeLabel(rule.name), optionsFor(rule.type, *level_), {}, false, true, set});
    return field(box, value, absence, set);
  }
  default: return chooser(box, rule, value, absence, set);
  }
}

void Form::attributes(const Tag& tag, Names skipped) {
  if (tag.rule == nullptr) return;
  for (const AttributeRule& rule : tag.rule->attributes) {
    if (std::ranges::find(skipped, rule.name) != skipped.end()) continue;
    // A belt or wall has one of these two, and the other would only be a way to break it.
    if ((rule.name == "at" && tag.attribute("path") != nullptr && tag.attribute("at") == nullptr) ||
        (rule.name == "path" && tag.attribute("at") != nullptr && tag.attribute("path") == nullptr))
      continue;
    attribute(tag.name, rule, document_.value(tag, rule.name),
              setting(tag, [&rule](DocumentEdit& edit, const Tag& target, const Value& value) {
                edit.set(target, rule.name, value);
              }));
  }
  for (const Tag::Attribute& unknown : tag.attributes)
    if (tag.parent != nullptr && tag.rule->attribute(unknown.name) == nullptr)
      button(trf("Remove \"{}\"", unknown.name),
             editing(tag, [name = unknown.name](DocumentEdit& edit, const Tag& target) {
               edit.set(target, name, std::nullopt);
             }));
}

void Form::prose(const std::string& text, std::string_view placeholder, const Setter& set) {
  const int id = fields_;
  field(rest_.cutTop(rowHeight, 6), replacedAll(text, "\n\n", fmt::format(" {} ", pilcrow)), placeholder,
        [set](const Value& value) {
          set(value ? Value(reflowed(replacedAll(*value, pilcrow, "\n\n"))) : std::nullopt);
        });
  // The field shows only a few words of it.
  note(typing_ && typing_->field == id ? typing_->text : text);
  rest_.cutTop(4);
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
