#include "level/document/edit.h"

#include "base/text.h"
#include "level/document/rewording.h"

#include <fmt/format.h>

namespace rush {
namespace {

constexpr std::string_view blanks = " \t";

/// Where the blanks before `offset` begin.
std::size_t backOverBlanks(std::string_view text, std::size_t offset, std::string_view skipped = blanks) {
  return offset == 0 ? 0 : text.find_last_not_of(skipped, offset - 1) + 1;
}

bool endsLine(char c) { return c == '\n' || c == '\r'; }

/// Past any comment that follows a tag on its line, since that comment is about the tag.
std::size_t endWithRemark(std::string_view text, const Tag& tag) {
  const std::size_t next = text.find_first_not_of(blanks, tag.whole.end);
  if (next == std::string_view::npos || !text.substr(next).starts_with("<!--")) return tag.whole.end;
  return text.find("-->", next + 4) + 3;
}

std::size_t endOfAttributes(const Tag& tag) {
  return tag.attributes.empty() ? tag.whole.begin + 1 + tag.name.size() : tag.attributes.back().value.end + 1;
}

/// Machines keep the order in which they came; the rest go in the order of the grammar.
std::ptrdiff_t rankOf(const Tag& parent, std::string_view name) {
  const bool sorted = parent.rule != nullptr && parent.rule->child("belt") == nullptr;
  const ElementRule* rule = sorted ? parent.rule->child(name) : nullptr;
  return rule == nullptr ? 0 : rule - parent.rule->children.data();
}

} // namespace

const std::string* NewTag::value(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
  return found == attributes.end() ? nullptr : &found->second;
}

NewTag& NewTag::set(const std::string& attribute, const std::optional<std::string>& value) {
  const auto found = std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
  if (found == attributes.end() && value)
    attributes.emplace_back(attribute, *value);
  else if (value)
    found->second = *value;
  else if (found != attributes.end())
    attributes.erase(found);
  return *this;
}

DocumentEdit::DocumentEdit(Document& document)
    : document_(document), newline_(document.text().find("\r\n") == std::string::npos ? "\n" : "\r\n") {
  const Tag& root = document.root();
  if (!root.children.empty() && !indentOf(*root.children[0]).empty())
    indentStep_ = indentOf(*root.children[0]);
}

NewTag copyOf(const Document& document, const Tag& tag) {
  NewTag copy{tag.name};
  for (const Tag::Attribute& attribute : tag.attributes)
    copy.set(attribute.name, document.value(tag, attribute.name));
  return copy;
}

std::string DocumentEdit::indentOf(const Tag& tag) const {
  const std::size_t begin = backOverBlanks(document_.text(), tag.whole.begin);
  if (begin > 0 && endsLine(document_.text()[begin - 1]))
    return std::string(document_.text({begin, tag.whole.begin}));
  return tag.parent == nullptr ? "" : indentOf(*tag.parent) + indentStep_;
}

std::string DocumentEdit::indentInside(const Tag& tag) const {
  return tag.children.empty() ? indentOf(tag) + indentStep_ : indentOf(*tag.children.back());
}

std::string DocumentEdit::writtenText(std::string_view text, const std::string& indent) const {
  if (text.find('\n') == std::string_view::npos) return escapeXml(text, 0);
  std::string lines;
  for (std::size_t begin = 0, end = 0; end < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    lines += newline_;
    if (end > begin)
      lines.append(indent).append(indentStep_).append(escapeXml(text.substr(begin, end - begin), 0));
  }
  return lines + newline_ + indent;
}

std::string DocumentEdit::written(const NewTag& tag, const std::string& indent) const {
  std::string xml = "<" + tag.name;
  for (const auto& [name, value] : tag.attributes) xml += fmt::format(" {}=\"{}\"", name, escapeXml(value));
  if (tag.children.empty() && tag.text.empty()) return xml + "/>";
  xml += ">" + writtenText(tag.text, indent);
  const std::string inner = indent + indentStep_;
  for (const NewTag& child : tag.children) xml.append(newline_).append(inner).append(written(child, inner));
  return fmt::format("{}{}</{}>", xml, tag.children.empty() ? "" : newline_ + indent, tag.name);
}

void DocumentEdit::set(const Tag& tag, std::string_view attribute, const std::optional<std::string>& value) {
  if (document_.value(tag, attribute) == value) return;
  const std::string& text = document_.text();
  const Tag::Attribute* old = tag.attribute(attribute);
  if (old == nullptr) {
    const char quote = tag.attributes.empty() ? '"' : text[tag.attributes.back().value.end];
    splice({endOfAttributes(tag), endOfAttributes(tag)},
           fmt::format(" {0}={1}{2}{1}", attribute, quote, escapeXml(*value, quote)));
  } else if (value) {
    splice(old->value, escapeXml(*value, text[old->value.end]));
  } else {
    splice({backOverBlanks(text, old->begin, spaceCharacters), old->value.end + 1}, "");
  }
}

void DocumentEdit::open(const Tag& selfClosing, const std::string& contents) {
  splice({endOfAttributes(selfClosing), selfClosing.whole.end},
         fmt::format(">{}</{}>", contents, selfClosing.name));
}

void DocumentEdit::setText(const Tag& tag, std::string_view text) {
  if (reword(*this, tag, text)) return;
  std::string contents = writtenText(text, indentOf(tag));
  if (!tag.inside) return open(tag, contents);
  splice({tag.inside->end, tag.inside->end}, std::move(contents));
}

void DocumentEdit::remove(const Tag& tag) {
  const std::string_view whole = document_.text(tag.whole);
  std::string comments;
  for (std::size_t at = whole.find("<!"); at != std::string_view::npos; at = whole.find("<!", at)) {
    const bool comment = whole.substr(at).starts_with("<!--");
    const std::size_t end = whole.find(comment ? "-->" : "]]>", at + 4);
    if (comment && end != std::string_view::npos)
      comments.append(comments.empty() ? "" : newline_ + indentOf(tag))
          .append(whole.substr(at, end + 3 - at));
    at = end;
  }
  if (comments.empty()) return removeText(tag.whole);
  splice(tag.whole, std::move(comments));
}

void DocumentEdit::removeText(TextSpan span) {
  const std::string& text = document_.text();
  const std::size_t lineBegin = backOverBlanks(text, span.begin);
  const std::size_t lineEnd = text.find_first_not_of(blanks, span.end);
  if (endsLine(text[lineBegin - 1]) && endsLine(text[lineEnd]))
    span.begin = lineBegin - (text.compare(lineBegin - 2, 2, "\r\n") == 0 ? 2 : 1);
  splice(span, "");
}

std::string DocumentEdit::lineBreakAt(std::size_t offset, const Tag& parent) const {
  const std::size_t begin = backOverBlanks(document_.text(), offset);
  return newline_ + (endsLine(document_.text()[begin - 1]) ? std::string(document_.text({begin, offset}))
                                                           : indentInside(parent));
}

void DocumentEdit::add(const Tag& parent, NewTag tag) { additions_[&parent].push_back(std::move(tag)); }

void DocumentEdit::addToSection(const std::string& section, NewTag tag) {
  if (const Tag* parent = document_.root().child(section)) return add(*parent, std::move(tag));
  newSections_.emplace(section, NewTag{section}).first->second.children.push_back(std::move(tag));
}

void DocumentEdit::addAfter(const Tag& sibling, const NewTag& tag) {
  const std::size_t end = endWithRemark(document_.text(), sibling);
  splice({end, end}, newline_ + indentOf(sibling) + written(tag, indentOf(sibling)));
}

void DocumentEdit::swap(const Tag& one, const Tag& other) {
  const TextSpan first{one.whole.begin, endWithRemark(document_.text(), one)};
  const TextSpan second{other.whole.begin, endWithRemark(document_.text(), other)};
  splice(first, std::string(document_.text(second)));
  splice(second, std::string(document_.text(first)));
}

void DocumentEdit::insertChildren(const Tag& parent, const std::vector<NewTag>& tags) {
  const std::string indent = indentInside(parent);
  std::string foremost;
  for (const NewTag& tag : tags) {
    const auto before = std::find_if(parent.children.rbegin(), parent.children.rend(), [&](const Tag* child) {
      return rankOf(parent, child->name) <= rankOf(parent, tag.name);
    });
    if (before != parent.children.rend())
      addAfter(**before, tag);
    else
      foremost.append(newline_).append(indent).append(written(tag, indent));
  }
  if (foremost.empty()) return;
  const std::string closingLine = newline_ + indentOf(parent);
  if (!parent.inside) return open(parent, foremost + closingLine);
  if (!parent.children.empty()) return splice({parent.inside->begin, parent.inside->begin}, foremost);
  splice({backOverBlanks(document_.text(), parent.inside->end, spaceCharacters), parent.inside->end},
         foremost + closingLine);
}

void DocumentEdit::commit() {
  for (auto& [name, section] : newSections_) add(document_.root(), std::move(section));
  for (const auto& [parent, tags] : additions_) insertChildren(*parent, tags);
  document_.apply(std::move(splices_));
}

} // namespace rush
