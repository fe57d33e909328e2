#include "level/encoding.h"

#include "level/text.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace rush {
namespace {

using namespace std::string_view_literals;

constexpr bool allowedInXml(UChar32 c) {
  return c == '\t' || c == '\n' || c == '\r' || (c >= 0x20 && c < 0xd800) || (c >= 0xe000 && c < 0xfffe) ||
         (c >= 0x10000 && c <= 0x10ffff);
}

std::string declaredEncoding(std::string_view bytes) {
  bytes = trimmed(bytes.substr(0, 200));
  if (!bytes.starts_with("<?xml")) return "";
  const std::string_view declaration = bytes.substr(0, bytes.find("?>"));
  const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (quote == std::string_view::npos) return "";
  const std::string_view rest = declaration.substr(quote + 1);
  const std::string_view name = trimmed(rest.substr(0, rest.find(declaration[quote])));
  // ICU would take anything else as a path, or as options.
  constexpr auto allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  return lowerCase(name).find_first_not_of(allowed) == std::string::npos ? std::string(name) : "?";
}

/// Converts as far as it can.
std::string convert(std::string_view bytes, UConverter* from, UConverter* to, UErrorCode& status) {
  std::string result;
  std::array<UChar, 4096> pivot{};
  std::array<char, 16384> chunk{};
  UChar* pivotSource = pivot.data();
  UChar* pivotTarget = pivot.data();
  const char* source = bytes.data();
  do {
    status = U_ZERO_ERROR;
    char* target = chunk.data();
    ucnv_convertEx(to, from, &target, chunk.data() + chunk.size(), &source, bytes.data() + bytes.size(),
                   pivot.data(), &pivotSource, &pivotTarget, pivot.data() + pivot.size(), 0, 1, &status);
    result.append(chunk.data(), target);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  return result;
}

void stopAtControlCharacter(DecodedXml& decoded) {
  const auto control = std::ranges::find_if(
      decoded.text, [](char c) { return static_cast<unsigned char>(c) < 0x20 && !isSpace(c); });
  if (control == decoded.text.end()) return;
  decoded.fault = fmt::format("control character {:#04x} cannot be in an XML file; remove it",
                              static_cast<int>(*control));
  decoded.text.erase(control, decoded.text.end());
}

std::optional<UChar32> referredCharacter(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char>, 5> named{
      {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
  for (const auto& [known, character] : named)
    if (name == known) return character;
  if (!name.starts_with('#')) return std::nullopt;
  const bool hex = name.starts_with("#x");
  UChar32 code = 0;
  const auto [end, error] = std::from_chars(name.begin() + (hex ? 2 : 1), name.end(), code, hex ? 16 : 10);
  if (error != std::errc() || end != name.end() || !allowedInXml(code)) return std::nullopt;
  return code;
}

} // namespace

Encoding findEncoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t markSize = 0;
  const auto size = static_cast<std::int32_t>(bytes.size());
  const char* marked =
      size > 0 ? ucnv_detectUnicodeSignature(bytes.data(), size, &markSize, &status) : nullptr;
  if (marked != nullptr) return {marked, std::string(bytes.substr(0, markSize))};
  if (bytes.starts_with("<\0"sv)) return {"UTF-16LE"};
  if (bytes.starts_with("\0<"sv)) return {"UTF-16BE"};
  // A declaration that reads as single bytes is not in UTF-16, whatever it says.
  const std::string declared = declaredEncoding(bytes);
  if (declared.empty() || lowerCase(declared).starts_with("utf")) return {};
  return {declared};
}

DecodedXml decodeXml(std::string_view bytes) {
  DecodedXml decoded{findEncoding(bytes)};
  bytes.remove_prefix(decoded.encoding.byteOrderMark.size());
  if (bytes.empty()) return decoded;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer utf8(ucnv_open("UTF-8", &status));
  const icu::LocalUConverterPointer stored(ucnv_open(decoded.encoding.name.c_str(), &status));
  if (U_FAILURE(status) != 0) {
    decoded.fault =
        "the declared encoding is unknown; save the file as UTF-8, and declare encoding=\"UTF-8\"";
    decoded.encoding = {};
    return decoded;
  }
  ucnv_setToUCallBack(stored.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  decoded.text = convert(bytes, stored.getAlias(), utf8.getAlias(), status);
  if (U_FAILURE(status) != 0)
    decoded.fault = fmt::format("this is not {} text; save the file as UTF-8, or declare its encoding, as in "
                                "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>",
                                decoded.encoding.name);
  stopAtControlCharacter(decoded);
  return decoded;
}

std::string encodeXml(std::string_view text, const Encoding& encoding) {
  if (text.empty()) return encoding.byteOrderMark;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer utf8(ucnv_open("UTF-8", &status));
  const icu::LocalUConverterPointer stored(ucnv_open(encoding.name.c_str(), &status));
  ucnv_setFromUCallBack(stored.getAlias(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr, nullptr,
                        &status);
  return encoding.byteOrderMark + convert(text, utf8.getAlias(), stored.getAlias(), status);
}

std::string unescapeXml(std::string_view raw, std::optional<std::size_t>* firstBadReference) {
  constexpr std::size_t longestReference = 16;
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&', at + 1)) {
    const std::size_t length = raw.substr(at + 1, longestReference).find(';');
    const auto character =
        length == std::string_view::npos ? std::nullopt : referredCharacter(raw.substr(at + 1, length));
    if (character) {
      icu::UnicodeString(*character).toUTF8String(result.append(raw.substr(done, at - done)));
      done = at + length + 2;
    } else if (firstBadReference != nullptr && !*firstBadReference) {
      *firstBadReference = at;
    }
  }
  return result.append(raw.substr(done));
}

std::string escapeXml(std::string_view text, char quote) {
  std::string result;
  for (const char c : text) {
    if (c == '&')
      result += "&amp;";
    else if (c == '<')
      result += "&lt;";
    else if (c == '>')
      result += "&gt;";
    else if (c == quote && quote != 0)
      result += c == '"' ? "&quot;" : "&apos;";
    else if (allowedInXml(static_cast<unsigned char>(c)))
      result += c;
  }
  return result;
}

} // namespace rush
