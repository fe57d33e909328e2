#include "level/document/document.h"

#include "base/text.h"
#include "level/xml/xml_file.h"

#include <cstring>

namespace rush {
namespace {

/// Adds to a parsed tree what the parser does not keep: where each element ends.
class Indexer {
public:
  explicit Indexer(XmlFile& file) : file_(file), text_(file.text()) {}

  std::vector<Tag> index(pugi::xml_node root) {
    if (root.name() != levelGrammar().name) file_.checkGrammar(root, levelGrammar());
    // Tags point at each other, so the list must never move.
    tags_.reserve(std::ranges::count(text_, '<'));
    add(root, nullptr, 0);
    return std::move(tags_);
  }

private:
  TextSpan spanOf(const char* parsed) const {
    return {file_.offsetOf(parsed), file_.offsetOf(parsed) + std::strlen(parsed)};
  }

  /// The next closing tag that is not in a comment or the like.
  std::size_t findClosingTag(std::size_t from) const {
    for (from = text_.find('<', from); text_[from + 1] != '/'; from = text_.find('<', from)) {
      if (text_.substr(from).starts_with("<!--"))
        from = text_.find("-->", from + 4);
      else
        from = text_.find(text_[from + 1] == '?' ? "?>" : "]]>", from + 2);
    }
    return from;
  }

  const Tag& add(pugi::xml_node node, const Tag* parent, int depth) {
    constexpr int deepest = 32;
    if (depth > deepest) file_.abandon(file_.offsetOf(node), "elements are nested too deeply; close some");
    Tag& tag = tags_.emplace_back();
    tag.name = node.name();
    tag.index = tags_.size() - 1;
    tag.parent = parent;
    if (parent == nullptr || parent->rule != nullptr)
      tag.rule = parent == nullptr ? &levelGrammar() : parent->rule->child(tag.name);
    tag.whole.begin = file_.offsetOf(node);
    tag.place = file_.placeOf(tag.whole.begin);
    std::size_t at = spanOf(node.name()).end;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      tag.attributes.push_back(
          {attribute.name(), file_.offsetOf(attribute.name()), spanOf(attribute.value())});
      at = tag.attributes.back().value.end;
    }
    at = tag.whole.end = text_.find('>', at) + 1;
    if (text_[at - 2] == '/') return tag;

    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        tag.children.push_back(&add(child, &tag, depth + 1));
        at = tag.children.back()->whole.end;
      } else if (tag.rule != nullptr && tag.rule->holdsText) {
        tag.textRuns.push_back({spanOf(child.value()), child.type() == pugi::node_cdata});
      }
    }
    tag.inside = {tag.whole.end, findClosingTag(at)};
    tag.whole.end = text_.find('>', tag.inside->end) + 1;
    return tag;
  }

  XmlFile& file_;
  std::string_view text_;
  std::vector<Tag> tags_;
};

std::vector<Tag> indexTags(XmlFile& file, std::string_view bytes) {
  try {
    const pugi::xml_node root = file.parse(bytes);
    return Indexer(file).index(root);
  } catch (const ReadingAbandoned&) {
    throw MalformedDocument(file.takeProblems().front());
  }
}

} // namespace

const Tag* Tag::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &Tag::name);
  return found == children.end() ? nullptr : *found;
}

const Tag::Attribute* Tag::attribute(std::string_view wanted) const {
  const auto found = std::ranges::find(attributes, wanted, &Attribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

Document::Document(std::string bytes, std::filesystem::path file) : file_(std::move(file)) {
  adopt(std::move(bytes));
}

void Document::adopt(std::string bytes) {
  XmlFile parsed(file_);
  tags_ = indexTags(parsed, bytes);
  encoding_ = parsed.encoding();
  text_ = loadedText_ = parsed.text();
  loadedBytes_ = std::move(bytes);
  ++revision_;
}

void Document::load(std::string bytes) {
  std::string before = text_;
  adopt(std::move(bytes));
  if (before == text_) return;
  undos_.push_back({{{0, text_.size()}, std::move(before)}});
  redos_.clear();
}

void Document::inOneStep(const std::function<void()>& edits) {
  std::string before = text_;
  const std::size_t steps = undos_.size();
  const std::optional<std::string> earlier = takeRefusal();
  edits();
  if (refusal_) {
    while (undos_.size() > steps && change(undos_.back(), redos_)) undos_.pop_back();
    return redos_.clear();
  }
  refusal_ = earlier;
  if (undos_.size() <= steps + 1) return;
  undos_.resize(steps);
  undos_.push_back({{{0, text_.size()}, std::move(before)}});
}

std::string Document::bytes() const {
  if (text_ == loadedText_) return loadedBytes_;
  // An undo may go back to a version that declares another encoding.
  return encodeXml(text_, encoding_.name.starts_with("UTF-16") || !encoding_.byteOrderMark.empty()
                              ? encoding_
                              : findEncoding(text_));
}

std::optional<std::string> Document::value(const Tag& tag, std::string_view attribute) const {
  const Tag::Attribute* found = tag.attribute(attribute);
  if (found == nullptr) return std::nullopt;
  return std::string(trimmed(unescapeXml(text(found->value))));
}

std::string Document::prose(const Tag& tag) const {
  std::string whole;
  for (const Tag::TextRun& run : tag.textRuns)
    whole += run.cdata ? std::string(text(run.span)) : unescapeXml(text(run.span));
  return reflowed(whole);
}

void Document::apply(std::vector<Splice> splices) {
  std::erase_if(splices, [&](const Splice& splice) { return text(splice.span) == splice.text; });
  if (splices.empty()) return;
  std::ranges::stable_sort(
      splices, {}, [](const Splice& splice) { return std::pair(splice.span.begin, splice.span.end); });
  if (change(splices, undos_)) redos_.clear();
}

bool Document::refuse(std::string cause) {
  refusal_ = std::move(cause);
  return false;
}

bool Document::change(const std::vector<Splice>& splices, History& history) {
  std::string changed;
  std::vector<Splice> inverse;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    if (splice.span.begin < done) return refuse("it changes the same text twice");
    changed += text({done, splice.span.begin});
    inverse.push_back(
        {{changed.size(), changed.size() + splice.text.size()}, std::string(text(splice.span))});
    changed += splice.text;
    done = splice.span.end;
  }
  changed += text({done, text_.size()});
  try {
    XmlFile parsed(file_);
    // The mark says that this is UTF-8 by now, whatever it declares.
    tags_ = indexTags(parsed, "\xef\xbb\xbf" + changed);
  } catch (const MalformedDocument& error) {
    return refuse(isXmlText(changed) ? error.problem.message
                                     : "a level cannot hold a name that is not UTF-8; rename the file");
  }
  text_ = std::move(changed);
  history.push_back(std::move(inverse));
  ++revision_;
  return true;
}

void Document::replay(History& from, History& to) {
  if (!from.empty() && change(from.back(), to)) from.pop_back();
}

} // namespace rush
