#pragma once

#include "level/xml/grammar.h"
#include "ui/desk/dialog.h"

namespace rush {

/// One thing that an attribute can be set to.
struct Option {
  std::string value;
  std::string label;
  std::function<Picture(FloorView&)> icon; ///< may be empty; icons are drawn on first use, which takes time
  std::optional<Paint> swatch;
};

/// How a value looks, whether or not it is a right one.
Option optionFor(ValueType type, const std::string& value, const Level& level);
/// All that the editor offers for a type. None for one that is typed.
std::vector<Option> optionsFor(ValueType type, const Level& level);

/// A grid of options to choose from: one, or a list of them in the order clicked.
class ValuePicker : public Dialog {
public:
  /// Whether the answer may be a list, and then whether an option can be in it twice.
  enum class Many : std::uint8_t { No, Set, Sequence };

  struct Question {
    std::string title;
    std::vector<Option> options;
    std::vector<std::string> chosen;
    Many many = Many::No;
    std::optional<std::string> absence; ///< what it means to leave the attribute out, if that is allowed
    std::filesystem::path modelFolder;  ///< if there is one, a model from anywhere can be copied to it
    /// Gets nothing if the attribute is to be left out.
    std::function<void(const std::optional<std::string>&)> answer;
  };

  explicit ValuePicker(Question question)
      : question_(std::move(question)), listing_(question_.chosen.size() > 1) {}
  void widgets(Desk& desk) override;

private:
  void drawOption(FloorView& view, Box face, const Option& option) const;
  void drawButtons(Desk& desk, Box row);
  void choose(Desk& desk, const std::string& value);
  void browse(Desk& desk) const;
  void finish(Desk& desk);

  Question question_;
  bool listing_;
  float scroll_ = 0;
};

/// Copies a model beside the level, and returns what the level is to call it. Throws FileError.
std::string adoptModel(const std::filesystem::path& file, const std::filesystem::path& levelFolder);

} // namespace rush
