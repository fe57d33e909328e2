#include "ui/editor/value_picker.h"

#include "game/translate.h"
#include "level/author_model.h"
#include "level/files.h"
#include "level/reader.h"
#include "level/text.h"
#include "level/values.h"
#include "ui/editor/wording.h"

#include <fmt/format.h>

namespace rush {
namespace {

std::function<Picture(Ui&)> modelIcon(ValueType type, const std::string& value, const Level& level) {
  std::string model = caseFolded(value);
  const BuiltInNames& builtIn = builtInNames();
  const auto& names = type == ValueType::PropModel ? builtIn.props : builtIn.itemModels;
  try {
    if (std::ranges::find(names, model) == names.end())
      model = fileInside(folderOf(level.source.file), value);
  } catch (const FileError&) {
    return {};
  }
  if (type == ValueType::PropModel) return [model](Ui& ui) { return Picture{ui.renderer.propIcon(model)}; };
  return [model](Ui& ui) { return ui.icon(Item{.model = model}); };
}

/// In the level's folder, and in those just below it.
std::vector<std::string> modelsBeside(const Level& level) {
  std::vector<std::string> models;
  for (const std::filesystem::path& entry : entriesOf(folderOf(level.source.file))) {
    if (hasModelExtension(entry)) models.push_back(entry.filename());
    for (const std::filesystem::path& inner : entriesOf(entry))
      if (hasModelExtension(inner)) models.push_back(entry.filename() / inner.filename());
  }
  return models;
}

std::vector<std::string> valuesFor(ValueType type, const Level& level) {
  std::vector<std::string> values(choicesFor(type).begin(), choicesFor(type).end());
  if (type == ValueType::Item || type == ValueType::Items)
    for (const Item& item : level.catalog->items()) values.push_back(item.id);
  if (type == ValueType::Color)
    for (const Paint color :
         {paint::red, paint::orange, paint::yellow, paint::green, paint::teal, paint::blue, paint::purple,
          paint::bronze, paint::silver, paint::slate, paint::cream, paint::ink})
      values.push_back(fmt::format("#{:06x}", color.rgb));
  if (type == ValueType::PropModel || type == ValueType::ItemModel) {
    values = modelsBeside(level);
    const auto& builtIn = type == ValueType::PropModel ? builtInNames().props : builtInNames().itemModels;
    values.insert(values.end(), builtIn.begin(), builtIn.end());
  }
  return values;
}

} // namespace

Option optionFor(ValueType type, const std::string& value, const Level& level) {
  Option option{value, value};
  const std::string folded = caseFolded(value);
  if (type == ValueType::Item || type == ValueType::Items) {
    if (const ItemId id = level.catalog->findItem(lowerCase(value)); id != noItem) {
      option.label = trData(level.catalog->item(id).name);
      option.icon = [item = level.catalog->item(id)](Ui& ui) { return ui.icon(item); };
    }
  } else if (type == ValueType::PropModel || type == ValueType::ItemModel) {
    option.label = std::filesystem::path(value).filename();
    option.icon = modelIcon(type, value, level);
  } else if (type == ValueType::Color) {
    if (const auto color = parseColor(value)) option.swatch = Paint{*color};
  } else if (const auto kind = findMachineKind(folded)) {
    option.label = elementLabel(folded, *level.catalog);
    option.icon = [kind](Ui& ui) { return ui.icon(*kind); };
  } else {
    option.label = choiceLabel(folded);
  }
  return option;
}

std::vector<Option> optionsFor(ValueType type, const Level& level) {
  std::vector<Option> options;
  for (const std::string& value : valuesFor(type, level)) options.push_back(optionFor(type, value, level));
  return options;
}

void ValuePicker::drawOption(Ui& ui, Box face, const Option& option) const {
  const bool pictured = option.icon || option.swatch;
  ui.canvas.text((pictured ? face.cutBottom(24) : face).inset(4, 0), option.label,
                 {Type::Caption, paint::ink, Align::Centre});
  if (option.icon) ui.canvas.picture(face.centred(54, 54), option.icon(ui));
  if (option.swatch) ui.canvas.card(face.centred(38, 34), *option.swatch, 8, 0);
  const auto turn = std::ranges::find(question_.chosen, option.value);
  if (question_.several && turn != question_.chosen.end())
    ui.canvas.text(face.inset(7, 4).cutTop(18), std::to_string(turn - question_.chosen.begin() + 1),
                   {Type::Caption});
}

void ValuePicker::finish(Ui& ui) {
  const std::string value = fmt::format("{}", fmt::join(question_.chosen, " "));
  question_.answer(value.empty() ? std::nullopt : std::optional(value));
  ui.screens.pop();
}

void ValuePicker::frame(Ui& ui) {
  constexpr Vec cell{104, 94};
  std::vector<std::string>& chosen = question_.chosen;
  const int count = static_cast<int>(question_.options.size());
  const int columns = count > 24 ? 9 : std::clamp(count, 5, 6);
  const float height = cell.y * ((count + columns - 1) / columns);
  Box box = card(ui, {cell.x * columns, height + 56}, question_.title);
  const int buttonCount = 1 + (question_.optional ? 1 : 0) + (question_.several ? 1 : 0);
  const Box buttons = box.cutBottom(42, 14).centred(170.F * buttonCount, 42);

  bool done = false;
  const Box grid = ui.kit.beginScroll(box, height, scroll_);
  for (int index = 0; index < count; ++index) {
    const Option& option = question_.options[index];
    const Box place = Box{grid.x, grid.y + cell.y * (index / columns), grid.width, cell.y - 16}.column(
        index % columns, columns, 12);
    const bool on = std::ranges::find(chosen, option.value) != chosen.end();
    ui.kit.name(place, option.label);
    const Touch touch = ui.kit.touch(place, {.preferred = on});
    if (touch.clicked && !question_.several) chosen.clear();
    if (touch.clicked && std::erase(chosen, option.value) == 0) chosen.push_back(option.value);
    done = done || (touch.clicked && !question_.several);
    if (place.bottom() > box.y - cell.y && place.y < box.bottom() + cell.y)
      drawOption(ui, ui.kit.raised(place, touch, on ? paint::yellow : paint::white), option);
  }
  ui.kit.endScroll();

  int next = 0;
  const auto button = [&](const char* label, const ButtonLook& look) {
    return ui.kit.button(buttons.column(next++, buttonCount, 18), label, look);
  };
  if (question_.several &&
      button(tr("Done"), {.paint = paint::yellow, .rules = {.enabled = !chosen.empty()}}))
    done = true;
  if (question_.optional && button(tr("Leave out"), {})) {
    chosen.clear();
    done = true;
  }
  if (button(tr("Cancel"), {.shortcut = Control::Back}))
    ui.screens.pop();
  else if (done)
    finish(ui);
}

} // namespace rush
