#pragma once

#include "level/document/document.h"

#include <map>

namespace rush {

/// An element that is not in a document yet.
struct NewTag {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<NewTag> children;
  std::string text;

  /// Null if it has none.
  const std::string* value(std::string_view attribute) const;
  /// Nothing removes the attribute.
  NewTag& set(const std::string& attribute, const std::optional<std::string>& value);
};

/// With its attributes, but not its contents.
NewTag copyOf(const Document& document, const Tag& tag);

/// Gathers changes to a document, in its own style of indenting, and makes them as one step to undo.
/// Change each tag once, and nothing inside one that goes.
class DocumentEdit {
public:
  explicit DocumentEdit(Document& document);

  const Document& document() const { return document_; }

  /// Nothing removes the attribute.
  void set(const Tag& tag, std::string_view attribute, const std::optional<std::string>& value);
  /// For prose. Comments stay among the words.
  void setText(const Tag& tag, std::string_view text);
  /// Comments inside it stay.
  void remove(const Tag& tag);
  /// In a list of machines it comes last; elsewhere it joins its like.
  void add(const Tag& parent, NewTag tag);
  /// Into a child of the root, which is made if need be.
  void addToSection(const std::string& section, NewTag tag);
  void addAfter(const Tag& sibling, const NewTag& tag);
  void swap(const Tag& one, const Tag& other);
  void splice(TextSpan span, std::string text) { splices_.push_back({span, std::move(text)}); }
  /// With its line, if nothing else is on that.
  void removeText(TextSpan span);
  /// Starts a new line, indented like the text at `offset` inside `parent`.
  std::string lineBreakAt(std::size_t offset, const Tag& parent) const;

  void commit();

private:
  std::string indentOf(const Tag& tag) const;
  std::string indentInside(const Tag& tag) const;
  std::string writtenText(std::string_view text, const std::string& indent) const;
  std::string written(const NewTag& tag, const std::string& indent) const;
  void open(const Tag& selfClosing, const std::string& contents);
  void insertChildren(const Tag& parent, const std::vector<NewTag>& tags);

  Document& document_;
  std::string newline_;
  std::string indentStep_ = "  ";
  std::vector<Splice> splices_;
  std::map<const Tag*, std::vector<NewTag>> additions_;
  std::map<std::string, NewTag> newSections_;
};

} // namespace rush
