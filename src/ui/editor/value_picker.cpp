#include "ui/editor/value_picker.h"

#include "base/files.h"
#include "base/text.h"
#include "base/translate.h"
#include "level/models/author_model.h"
#include "level/read/reader.h"
#include "level/xml/encoding.h"
#include "level/xml/values.h"
#include "store/stored_file.h"
#include "ui/editor/wording.h"
#include "ui/saves/file_dialog.h"

#include <fmt/format.h>

namespace rush {
namespace {

std::function<Picture(FloorView&)> modelIcon(ValueType type, const std::string& value, const Level& level) {
  std::string model = caseFolded(value);
  const BuiltInNames& builtIn = builtInNames();
  const auto& names = type == ValueType::PropModel ? builtIn.props : builtIn.itemModels;
  try {
    if (std::ranges::find(names, model) == names.end())
      model = fileInside(folderOf(level.source.file), value);
  } catch (const FileError&) {
    return {};
  }
  if (type == ValueType::PropModel) return [model](FloorView& view) { return view.propIcon(model); };
  return [model](FloorView& view) { return view.icon(Item{.model = model}); };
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
  if (type == ValueType::Item || type == ValueType::Items) {
    for (const Item& item : level.catalog->items()) values.push_back(item.id);
    std::stable_partition(values.begin(), values.end(), [](const std::string& id) {
      return std::ranges::count(builtInNames().items, id) == 0;
    });
  }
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

std::string adoptModel(const std::filesystem::path& file, const std::filesystem::path& levelFolder) {
  if (!isXmlText(file.filename().string()))
    throw FileError("has a name that is not UTF-8 text, which a level cannot hold; rename it");
  return copyModel(file, levelFolder);
}

Option optionFor(ValueType type, const std::string& value, const Level& level) {
  Option option{value, value};
  const std::string folded = caseFolded(value);
  if (type == ValueType::Item || type == ValueType::Items) {
    if (const ItemId id = level.catalog->findItem(lowerCase(value)); id != noItem) {
      option.label = trData(level.catalog->item(id).name);
      option.icon = [item = level.catalog->item(id)](FloorView& view) { return view.icon(item); };
    }
  } else if (type == ValueType::PropModel || type == ValueType::ItemModel) {
    option.label = std::filesystem::path(value).filename();
    option.icon = modelIcon(type, value, level);
  } else if (type == ValueType::Color) {
    if (const auto color = parseColor(value)) option.swatch = Paint{*color};
  } else if (const auto kind = findMachineKind(folded)) {
    option.label = elementLabel(folded, *level.catalog);
    option.icon = [kind](FloorView& view) { return view.icon(*kind); };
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

void ValuePicker::drawOption(FloorView& view, Box face, const Option& option) const {
  const bool pictured = option.icon || option.swatch;
  view.canvas.text((pictured ? face.cutBottom(24) : face).inset(4, 0), option.label,
                   {Type::Caption, paint::ink, Align::Centre});
  if (option.icon) view.canvas.picture(face.centred(54, 54), option.icon(view));
  if (option.swatch) view.canvas.card(face.centred(38, 34), *option.swatch, 8, 0);
  std::vector<std::size_t> turns;
  for (std::size_t turn = 0; listing_ && turn < question_.chosen.size(); ++turn)
    if (question_.chosen[turn] == option.value) turns.push_back(turn + 1);
  view.canvas.text(face.inset(7, 4).cutTop(18), fmt::format("{}", fmt::join(turns, ",")), {Type::Caption});
}

void ValuePicker::finish(Desk& desk) {
  const std::string value = fmt::format("{}", fmt::join(question_.chosen, " "));
  question_.answer(value.empty() ? std::nullopt : std::optional(value));
  desk.screens.pop();
}

void ValuePicker::browse(Desk& desk) const {
  desk.screens.pop();
  desk.screens.open<FileDialog>(
      FileDialog::Search{tr("Choose a model"), hasModelExtension},
      [folder = question_.modelFolder, answer = question_.answer](Desk&, const std::filesystem::path& file) {
        try {
          answer(adoptModel(file, folder));
        } catch (const FileError& error) {
          throw StorageError(file, StorageError::Cause::Unreadable, error.what());
        }
      });
}

void ValuePicker::choose(Desk& desk, const std::string& value) {
  std::vector<std::string>& chosen = question_.chosen;
  if (!listing_) chosen.clear();
  if (question_.many == Many::Sequence || std::erase(chosen, value) == 0) chosen.push_back(value);
  if (!listing_) finish(desk);
}

void ValuePicker::drawButtons(Desk& desk, Box row) {
  std::vector<std::string>& chosen = question_.chosen;
  std::vector<Choice> choices;
  if (listing_) {
    choices.push_back({tr("Done"), [this](Desk& target) { finish(target); }, paint::yellow});
    choices.push_back({tr("Clear"), [&chosen](Desk&) { chosen.clear(); }});
  } else if (question_.many != Many::No) {
    choices.push_back({tr("Several"), [this](Desk&) { listing_ = true; }});
  }
  if (!question_.modelFolder.empty())
    choices.push_back({tr("My own"), [this](Desk& target) { browse(target); }});
  if (question_.absence && !listing_)
    choices.push_back({*question_.absence, [&](Desk& target) {
                         chosen.clear();
                         finish(target);
                       }});
  choices.push_back({tr("Cancel"), [](Desk& target) { target.screens.pop(); }});

  const int count = static_cast<int>(choices.size());
  row = row.centred(std::min(row.width, 180.F * static_cast<float>(count)), row.height);
  for (int index = 0; index < count; ++index) {
    const bool nothingToFinish = listing_ && index == 0 && chosen.empty() && !question_.absence;
    if (desk.kit.button(row.column(index, count, 18), choices[index].label,
                        {.paint = choices[index].paint,
                         .rules = {.enabled = !nothingToFinish},
                         .shortcut = index == count - 1 ? std::optional(Control::Back) : std::nullopt}))
      return choices[index].act(desk);
  }
}

void ValuePicker::widgets(Desk& desk) {
  constexpr Vec place{104, 94};
  const int count = static_cast<int>(question_.options.size());
  const int across = count > 24 ? 9 : std::clamp(count, 5, 6);
  const int rows = (count + across - 1) / across;
  const float height = place.y * static_cast<float>(rows);
  Box box = card(desk.kit, {place.x * static_cast<float>(across), height + 56}, question_.title);
  const Box buttons = box.cutBottom(42, 14);

  const Option* clicked = nullptr;
  Box grid = desk.kit.beginScroll(box, height, scroll_);
  Box row;
  for (int index = 0; index < count; ++index) {
    const Option& option = question_.options[index];
    if (index % across == 0) row = grid.cutTop(place.y - 16, 16);
    const Box face = row.column(index % across, across, 12);
    const bool on = std::ranges::count(question_.chosen, option.value) > 0;
    desk.kit.name(face, option.label);
    const Touch touch = desk.kit.touch(face, {.preferred = on});
    if (touch.clicked) clicked = &option;
    if (face.bottom() > box.y - place.y && face.y < box.bottom() + place.y)
      drawOption(desk.view, desk.kit.raised(face, touch, on ? paint::yellow : paint::white), option);
  }
  desk.kit.endScroll();
  drawButtons(desk, buttons);
  if (clicked != nullptr) choose(desk, clicked->value);
}

} // namespace rush
