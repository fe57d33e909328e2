#pragma once

#include "level/document/edit.h"
#include "ui/desk/desk.h"

#include <functional>

namespace rush {

/// Lays out the rows of a panel from the top down. The grammar decides how each attribute is edited.
/// Changes wait for applyChanges(), since an edit makes all of a document's tags anew.
class Form {
public:
  using Value = std::optional<std::string>;
  using Setter = std::function<void(const Value&)>;
  using Names = std::initializer_list<std::string_view>;

  /// A small button at the end of a heading.
  struct Deed {
    Symbol symbol;
    std::string tip;
    std::function<void()> act;
  };

  explicit Form(Document& document) : document_(document) {}

  void begin(Desk& desk, Box view, const Level& level);
  void end();
  /// For another page.
  void reset();
  /// Also takes what is still being typed, if asked to.
  void applyChanges(bool evenUnfinished = false);

  void heading(std::string_view text, const std::vector<Deed>& deeds = {}, Picture icon = {});
  void note(std::string_view text);
  void button(std::string_view label, std::function<void()> act, ButtonLook look = {});
  /// A row that can be chosen. True on a click.
  bool entry(std::string_view label, Picture icon, bool chosen, const std::vector<Deed>& deeds);

  void attribute(std::string_view element, const AttributeRule& rule, const Value& value, const Setter& set);
  /// Each attribute that suits the tag or that it has, but for those skipped.
  void attributes(const Tag& tag, Names skipped = {});
  /// A `<deliver>` or a `<needs>`, in one row.
  void itemLine(const Tag& tag, bool counted, bool removable);
  /// Which of a list's entries to draw, from the first to before the last. A long list gets buttons to leaf
  /// through it.
  std::pair<std::size_t, std::size_t> leaf(std::size_t count);
  /// The text inside an element, which `set` gets with a blank line between paragraphs.
  void prose(const std::string& text, std::string_view placeholder, const Setter& set);

  // Each makes an edit of a tag into something to do later.

  Setter setting(const Tag& tag, std::function<void(DocumentEdit&, const Tag&, const Value&)> change) const;
  std::function<void()> editing(const Tag& tag,
                                const std::function<void(DocumentEdit&, const Tag&)>& change) const;
  Setter setting(const Tag& tag, std::string_view attribute) const;
  Deed removal(const Tag& tag) const;

private:
  struct Typing {
    int field = 0;
    std::string text;
    Setter set;
  };

  void drawDeeds(Box& row, const std::vector<Deed>& deeds);
  /// `edit` draws the widget, and says whether the author has finished with it.
  void text(const Value& value, const Setter& set, const std::function<bool(std::string&)>& edit);
  void field(Box box, const Value& value, std::string_view placeholder, const Setter& set);
  void stepper(Box box, const AttributeRule& rule, const Value& value, const std::string& absence,
               const Setter& set);
  void chooser(Box box, std::string_view element, const AttributeRule& rule, const Value& value,
               const Setter& set);
  void compass(Box box, const Value& value, const Setter& set);

  Document& document_;
  Desk* desk_ = nullptr;
  const Level* level_ = nullptr;
  Box rest_;
  float top_ = 0;
  float height_ = 0;
  float scroll_ = 0;
  int fields_ = 0;
  std::size_t lists_ = 0;
  std::vector<std::size_t> leaves_; ///< which leaf each list is at
  std::optional<Typing> typing_;
  std::vector<std::function<void()>> changes_;
};

} // namespace rush
