#include "level/document/map_edits.h"

#include "base/text.h"
#include "level/map_signs.h"

#include <span>

namespace rush {
namespace {

std::size_t endOfCell(const std::string& text, std::size_t cell) {
  for (++cell; !startsCharacter(text[cell]);) ++cell;
  return cell;
}

/// Neighbours in the text make one stretch.
std::vector<TextSpan> stretchesOf(const std::string& text, std::span<const std::size_t> cells) {
  std::vector<TextSpan> stretches;
  for (const std::size_t cell : cells) {
    if (stretches.empty() || stretches.back().end != cell) stretches.push_back({cell});
    stretches.back().end = endOfCell(text, cell);
  }
  return stretches;
}

/// What the map gets where it grows past that cell: more of the land outside, or else floor.
char sequelOf(char cell) { return isOutside(groundOfSign(cell).value_or(Ground::Floor)) ? cell : '.'; }

std::string rowBeyond(const std::string& text, std::span<const std::size_t> row, TileRect area) {
  std::string cells;
  for (int x = area.first.x; x <= area.last.x; ++x)
    cells += sequelOf(text[row[std::clamp(x, 0, static_cast<int>(row.size()) - 1)]]);
  return cells;
}

void resizeRow(DocumentEdit& edit, std::span<const std::size_t> row, TileRect area) {
  const std::string& text = edit.document().text();
  const int length = static_cast<int>(row.size());
  for (const auto gone :
       {row.first(std::clamp(area.first.x, 0, length)), row.subspan(std::clamp(area.last.x + 1, 0, length))})
    for (const TextSpan stretch : stretchesOf(text, gone)) edit.splice(stretch, "");
  const auto pad = [&](std::size_t at, int count, std::size_t beside) {
    edit.splice({at, at}, std::string(std::max(count, 0), sequelOf(text[beside])));
  };
  pad(row.front(), -area.first.x, row.front());
  pad(endOfCell(text, row.back()), area.last.x + 1 - std::max(length, area.first.x), row.back());
}

/// Past any remark on the last row.
std::size_t endOfRows(const std::string& text, const Tag& map, std::size_t lastCell) {
  for (const Tag::TextRun& run : map.textRuns)
    if (const std::size_t end = text.find_first_of("\r\n", std::max(run.span.begin, lastCell));
        end < run.span.end)
      return end;
  return endOfCell(text, lastCell);
}

} // namespace

MapRows rowsOfMap(const Document& document, const Tag& map) {
  MapRows rows(1);
  for (const Tag::TextRun& run : map.textRuns)
    for (std::size_t offset = run.span.begin; offset < run.span.end; ++offset) {
      const char c = document.text()[offset];
      if ((c == '\n' || c == '\r') && !rows.back().empty()) rows.emplace_back();
      if (!isSpace(c) && startsCharacter(c)) rows.back().push_back(offset);
    }
  if (rows.back().empty()) rows.pop_back();
  return rows;
}

void resizeMap(DocumentEdit& edit, const Tag& map, TileRect area) {
  const std::string& text = edit.document().text();
  const MapRows rows = rowsOfMap(edit.document(), map);
  if (rows.empty()) return;
  const int height = static_cast<int>(rows.size());
  const std::string lineBreak = edit.lineBreakAt(rows.back().front(), map);
  const std::size_t top = rows.front().front();
  for (int y = area.first.y; y < 0; ++y)
    edit.splice({top, top}, rowBeyond(text, rows.front(), area) + lineBreak);
  for (int y = 0; y < height; ++y) {
    if (y >= area.first.y && y <= area.last.y)
      resizeRow(edit, rows[y], area);
    else
      for (const TextSpan stretch : stretchesOf(text, rows[y])) edit.removeText(stretch);
  }
  const std::size_t bottom = endOfRows(text, map, rows.back().back());
  for (int y = std::max(height, area.first.y); y <= area.last.y; ++y)
    edit.splice({bottom, bottom}, lineBreak + rowBeyond(text, rows.back(), area));
}

} // namespace rush
