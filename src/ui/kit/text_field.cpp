#include "ui/kit/kit.h"

#include <SDL_clipboard.h>
#include <SDL_keyboard.h>

namespace rush {
namespace {

constexpr float sideMargin = 10;
constexpr float topMargin = 7;

Type typeOf(bool wraps) { return wraps ? Type::Caption : Type::Body; }
float pitchOf(bool wraps) { return lineHeight(typeOf(wraps)) + 2; }

bool continuesLetter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

std::size_t letterBefore(const std::string& text, std::size_t at) {
  while (at > 0 && continuesLetter(text[--at])) {
  }
  return at;
}

std::size_t letterAfter(const std::string& text, std::size_t at) {
  while (at < text.size() && continuesLetter(text[++at])) {
  }
  return at;
}

std::string clipboardText(bool wraps) {
  char* pasted = SDL_GetClipboardText();
  std::string text = pasted;
  SDL_free(pasted);
  std::erase_if(text, [](char c) { return c != '\n' && c != '\t' && static_cast<unsigned char>(c) < ' '; });
  return wraps ? text : text.substr(0, text.find('\n'));
}

/// A text in lines, with places measured from its top left corner.
class Lines {
public:
  Lines(Canvas& canvas, const std::string& text, float width, bool wraps)
      : canvas_(canvas), text_(text), wraps_(wraps) {
    for (std::size_t word = 0; wraps && word <= text.size();) {
      const std::size_t end = std::min(text.find_first_of(" \n", word), text.size());
      if (word > starts_.back() && widthOf(starts_.back(), end) > width) starts_.push_back(word);
      if (end < text.size() && text[end] == '\n') starts_.push_back(end + 1);
      word = end + 1;
    }
  }

  std::size_t count() const { return starts_.size(); }
  std::size_t begin(std::size_t line) const { return starts_[line]; }
  std::size_t end(std::size_t line) const {
    return line + 1 < count() ? starts_[line + 1] - 1 : text_.size();
  }
  std::size_t lineOf(std::size_t at) const {
    return std::upper_bound(starts_.begin(), starts_.end(), at) - starts_.begin() - 1;
  }
  float widthOf(std::size_t from, std::size_t to) const {
    return canvas_.textWidth(std::string_view(text_).substr(from, to - from), typeOf(wraps_));
  }
  /// Of the middle of a caret there.
  Vec placeOf(std::size_t at) const {
    return {widthOf(begin(lineOf(at)), at), (static_cast<float>(lineOf(at)) + 0.5F) * pitchOf(wraps_)};
  }
  std::size_t nearest(Vec place) const {
    const auto line =
        static_cast<std::size_t>(std::clamp(place.y / pitchOf(wraps_), 0.F, static_cast<float>(count() - 1)));
    std::size_t at = begin(line);
    for (float x = 0; at < end(line); at = letterAfter(text_, at)) {
      const float letter = widthOf(at, letterAfter(text_, at));
      if (x + letter / 2 > place.x) break;
      x += letter;
    }
    return at;
  }

private:
  Canvas& canvas_;
  const std::string& text_;
  bool wraps_;
  std::vector<std::size_t> starts_{0};
};

/// Where a key sends the caret, if it is one that does.
std::optional<std::size_t> caretAfter(int key, const std::string& text, const Lines& lines,
                                      std::size_t caret) {
  switch (key) {
  case SDL_SCANCODE_LEFT: return letterBefore(text, caret);
  case SDL_SCANCODE_RIGHT: return letterAfter(text, caret);
  case SDL_SCANCODE_UP: return lines.nearest(lines.placeOf(caret) - Vec{0, pitchOf(true)});
  case SDL_SCANCODE_DOWN: return lines.nearest(lines.placeOf(caret) + Vec{0, pitchOf(true)});
  case SDL_SCANCODE_HOME: return lines.begin(lines.lineOf(caret));
  case SDL_SCANCODE_END: return lines.end(lines.lineOf(caret));
  default: return std::nullopt;
  }
}

void type(const Input& input, std::string& text, std::size_t& caret, std::size_t& anchor, bool wraps) {
  const auto replaceSelection = [&](const std::string& added) {
    const std::size_t from = std::min(caret, anchor);
    text.replace(from, std::max(caret, anchor) - from, added);
    caret = anchor = from + added.size();
  };
  if (!input.typed.empty()) replaceSelection(input.typed);
  if (input.shortcut == SDLK_a) {
    anchor = 0;
    caret = text.size();
  }
  if ((input.shortcut == SDLK_c || input.shortcut == SDLK_x) && caret != anchor)
    SDL_SetClipboardText(text.substr(0, std::max(caret, anchor)).substr(std::min(caret, anchor)).c_str());
  if (input.shortcut == SDLK_v) replaceSelection(clipboardText(wraps));
  if (wraps && input.key == SDL_SCANCODE_RETURN) replaceSelection("\n");
  if (caret == anchor && input.key == SDL_SCANCODE_DELETE) anchor = letterAfter(text, caret);
  if (caret == anchor && input.key == SDL_SCANCODE_BACKSPACE)
    anchor = input.ctrl ? 0 : letterBefore(text, caret);
  if (input.key == SDL_SCANCODE_DELETE || input.key == SDL_SCANCODE_BACKSPACE || input.shortcut == SDLK_x)
    replaceSelection("");
}

} // namespace

bool Kit::textField(Box box, std::string& text, std::string_view placeholder, const TouchRules& rules) {
  return textBox(box, text, placeholder, rules, false);
}

bool Kit::textArea(Box& room, std::string& text, std::string_view placeholder, const TouchRules& rules) {
  const std::size_t lines = Lines(canvas, text, room.width - 2 * sideMargin, true).count();
  const float height = static_cast<float>(std::max<std::size_t>(lines, 2)) * pitchOf(true) + 2 * topMargin;
  return textBox(room.cutTop(height), text, placeholder, rules, true);
}

bool Kit::textBox(Box box, std::string& text, std::string_view placeholder, const TouchRules& rules,
                  bool wraps) {
  const int id = nextId_;
  const Touch state = touch(box, rules);
  const Box inside = box.inset(sideMargin, wraps ? topMargin : (box.height - pitchOf(wraps)) / 2);
  std::size_t& caret = memory_->caret;
  std::size_t& anchor = memory_->anchor;
  const bool wasEditing = memory_->editing == id;
  bool finished = false;
  if (wasEditing) {
    caret = std::min(caret, text.size());
    anchor = std::min(anchor, text.size());
    type(input_, text, caret, anchor, wraps);
    finished = (input_[Button::Left].pressed && !state.hovered) || input_.pad != noPadInput ||
               (input_.key == SDL_SCANCODE_RETURN && !wraps) || input_.key == SDL_SCANCODE_KP_ENTER ||
               input_.key == SDL_SCANCODE_TAB;
    if (input_.key == SDL_SCANCODE_ESCAPE) text = memory_->textBeforeEditing;
    if (finished || input_.key == SDL_SCANCODE_ESCAPE) memory_->editing = -1;
  } else if (state.clicked) {
    // A short value is mostly replaced whole, so it starts selected.
    memory_->editing = id;
    memory_->textBeforeEditing = text;
    anchor = 0;
    caret = text.size();
  }
  const bool editing = memory_->editing == id;
  editorSeen_ |= editing;

  canvas.fill(box, paint::white, 9);
  canvas.outline(box, paint::ink.mixed(paint::blue, editing ? 1 : state.glow), 9, 3);
  if (!editing && (text.empty() || !wraps)) {
    canvas.text({inside.x, inside.y, inside.width, pitchOf(wraps)}, text.empty() ? placeholder : text,
                {typeOf(wraps), text.empty() ? paint::slate : paint::ink});
    return finished;
  }

  const Lines lines(canvas, text, inside.width, wraps);
  Vec origin = inside.corner();
  if (editing) {
    if (const auto moved = wasEditing ? caretAfter(input_.key, text, lines, caret) : std::nullopt) {
      caret = *moved;
      if (!input_.shift) anchor = caret;
    }
    origin.x -= std::max(0.F, lines.placeOf(caret).x - inside.width);
    if (wasEditing ? state.down : wraps) caret = lines.nearest(input_.pointer - origin);
    if (wasEditing ? input_[Button::Left].pressed : wraps) anchor = caret;
  }
  canvas.pushClip(box.inset(5, 2));
  for (std::size_t line = 0; line < lines.count(); ++line) {
    const std::size_t begin = lines.begin(line);
    const std::size_t end = lines.end(line);
    const Box row{origin.x, origin.y + static_cast<float>(line) * pitchOf(wraps), lines.widthOf(begin, end),
                  pitchOf(wraps)};
    const std::size_t from = std::clamp(std::min(caret, anchor), begin, end);
    const std::size_t to = std::clamp(std::max(caret, anchor), begin, end);
    if (editing && from < to)
      canvas.fill({row.x + lines.widthOf(begin, from), row.y, lines.widthOf(from, to), row.height},
                  paint::blue.faded(0.3F), 3);
    canvas.text(row, std::string_view(text).substr(begin, end - begin), {typeOf(wraps)});
  }
  if (editing)
    canvas.fill(Box::around(origin + lines.placeOf(caret) + Vec{1, 0}, 2, pitchOf(wraps) - 3), paint::blue);
  canvas.popClip();
  return finished;
}

} // namespace rush
