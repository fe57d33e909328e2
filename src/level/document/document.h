#pragma once

#include "level/problem.h"
#include "level/xml/encoding.h"
#include "level/xml/grammar.h"

#include <functional>
#include <stdexcept>
#include <utility>

namespace rush {

/// A stretch of a document's text.
struct TextSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Puts text in place of a stretch.
struct Splice {
  TextSpan span;
  std::string text;
};

/// An element, by where it is in the text. An edit makes all tags anew.
struct Tag {
  struct Attribute {
    std::string name;
    std::size_t begin = 0;
    TextSpan value; ///< inside the quotes
  };
  struct TextRun {
    TextSpan span;
    bool cdata = false;
  };

  std::string name;
  const ElementRule* rule = nullptr; ///< null where the format has no such element
  std::size_t index = 0;             ///< among all the document's tags, in the order of the text
  const Tag* parent = nullptr;
  std::vector<const Tag*> children;
  std::vector<Attribute> attributes;
  std::vector<TextRun> textRuns;
  TextSpan whole;
  std::optional<TextSpan> inside; ///< none if it ends with `/>`
  TextPlace place;

  /// Each is null if there is none.
  const Tag* child(std::string_view wanted) const;
  const Attribute* attribute(std::string_view wanted) const;
};

/// The file is not well-formed XML with a `<level>`, so only a text editor can mend it.
struct MalformedDocument : std::runtime_error {
  explicit MalformedDocument(Problem cause) : std::runtime_error(cause.text()), problem(std::move(cause)) {}
  Problem problem;
};

/// A level file as its author typed it, right or wrong. Edits change only the text that they are about.
class Document {
public:
  /// Throws MalformedDocument.
  Document(std::string bytes, std::filesystem::path file);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  const std::filesystem::path& file() const { return file_; }
  /// In the file's own encoding.
  std::string bytes() const;
  const std::string& text() const { return text_; }
  std::string_view text(TextSpan span) const {
    return std::string_view(text_).substr(span.begin, span.end - span.begin);
  }
  /// Grows with each change, undo and redo.
  std::uint64_t revision() const { return revision_; }

  const Tag& root() const { return tags_.front(); }
  const std::vector<Tag>& tags() const { return tags_; }
  /// Unescaped and trimmed.
  std::optional<std::string> value(const Tag& tag, std::string_view attribute) const;
  std::string prose(const Tag& tag) const;

  /// One step to undo. An edit that would leave no readable XML changes nothing, and is noted as refused.
  void apply(std::vector<Splice> splices);
  /// Why an edit was refused, once.
  std::optional<std::string> takeRefusal() { return std::exchange(refusal_, std::nullopt); }
  /// Takes another version of the file, as one step to undo. Throws MalformedDocument.
  void load(std::string bytes);
  /// Makes all that `edits` does one step to undo. If a part is refused, all is.
  void inOneStep(const std::function<void()>& edits);
  bool canUndo() const { return !undos_.empty(); }
  bool canRedo() const { return !redos_.empty(); }
  void undo() { replay(undos_, redos_); }
  void redo() { replay(redos_, undos_); }

private:
  using History = std::vector<std::vector<Splice>>;

  void adopt(std::string bytes);
  /// Adds the splices that put it back to `history`. False if it is refused.
  bool change(const std::vector<Splice>& splices, History& history);
  bool refuse(std::string cause);
  void replay(History& from, History& to);

  std::filesystem::path file_;
  std::string loadedBytes_;
  std::string loadedText_;
  Encoding encoding_;
  std::string text_;
  std::vector<Tag> tags_;
  History undos_;
  History redos_;
  std::optional<std::string> refusal_;
  std::uint64_t revision_ = 0;
};

} // namespace rush
