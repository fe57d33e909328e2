#include "level/xml/encoding.h"

#include "base/text.h"

#include <expat.h>
#include <fmt/format.h>
#include <pugixml.hpp>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <memory>

namespace rush {
namespace {

bool isControl(char c) { return static_cast<unsigned char>(c) < 0x20 && !isSpace(c); }

/// Stands for bytes that are no character. Told to stop there, ICU would drop the text before them too.
constexpr UChar undecodable = 0x15;

void markUndecodable(const void* /*context*/, UConverterToUnicodeArgs* conversion, const char* /*bytes*/,
                     std::int32_t /*size*/, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(conversion, &undecodable, 1, 0, status);
}

} // namespace

Encoding findEncoding(std::string_view bytes) {
  const std::string head(bytes.substr(0, 200));
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t markSize = 0;
  if (const char* marked =
          ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), &markSize, &status))
    return {marked, head.substr(0, markSize)};
  pugi::xml_document start;
  const pugi::xml_encoding found =
      start.load_buffer(head.data(), head.size(), pugi::parse_declaration).encoding;
  if (found == pugi::encoding_utf16_le) return {"UTF-16LE"};
  if (found == pugi::encoding_utf16_be) return {"UTF-16BE"};
  const std::string declared(trimmed(start.child("xml").attribute("encoding").value()));
  // A declaration that reads as single bytes is not in UTF-16, whatever it says.
  return declared.empty() || lowerCase(declared).starts_with("utf") ? Encoding{} : Encoding{declared};
}

DecodedXml decodeXml(std::string_view bytes) {
  const Encoding encoding = findEncoding(bytes);
  UErrorCode status = U_ZERO_ERROR;
  // ICU would take a name with these for a path, or for options.
  const bool plain = encoding.name.find_first_of("/\\.,") == std::string::npos;
  const icu::LocalUConverterPointer stored(plain ? ucnv_open(encoding.name.c_str(), &status) : nullptr);
  if (stored.getAlias() == nullptr)
    return {.fault =
                R"(the declared encoding is unknown; save the file as UTF-8, and declare encoding="UTF-8")"};
  ucnv_setToUCallBack(stored.getAlias(), markUndecodable, nullptr, nullptr, nullptr, &status);
  bytes.remove_prefix(encoding.byteOrderMark.size());
  DecodedXml decoded{encoding};
  icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), stored.getAlias(), status)
      .toUTF8String(decoded.text);
  const auto control = std::ranges::find_if(decoded.text, isControl);
  if (control == decoded.text.end()) return decoded;
  decoded.fault =
      *control == undecodable
          ? fmt::format("this is not {} text; save the file as UTF-8, or declare its encoding, as in "
                        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>",
                        encoding.name)
          : fmt::format("control character {:#04x} cannot be in an XML file; remove it", int{*control});
  decoded.text.erase(control, decoded.text.end());
  return decoded;
}

std::string encodeXml(std::string_view text, const Encoding& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer stored(ucnv_open(encoding.name.c_str(), &status));
  ucnv_setFromUCallBack(stored.getAlias(), UCNV_FROM_U_CALLBACK_ESCAPE, UCNV_ESCAPE_XML_DEC, nullptr, nullptr,
                        &status);
  const auto characters = icu::UnicodeString::fromUTF8(text);
  UErrorCode measuring = U_ZERO_ERROR;
  std::string bytes(characters.extract(nullptr, 0, stored.getAlias(), measuring), 0);
  characters.extract(bytes.data(), static_cast<int>(bytes.size()), stored.getAlias(), status);
  return encoding.byteOrderMark + bytes;
}

bool isXmlText(std::string_view text) { return decodeXml("\xef\xbb\xbf" + std::string(text)).fault.empty(); }

std::string unescapeXml(std::string_view raw, std::optional<std::size_t>* firstBadReference) {
  if (raw.find('&') == std::string_view::npos) return std::string(raw);
  // pugixml lets a bad reference pass, so Expat gets the references, and nothing else.
  std::string result;
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"),
                                                                       XML_ParserFree);
  XML_SetUserData(parser.get(), &result);
  XML_SetCharacterDataHandler(parser.get(), [](void* to, const char* text, int size) {
    static_cast<std::string*>(to)->append(text, size);
  });
  XML_Parse(parser.get(), "<a>", 3, 0);
  std::size_t done = 0;
  for (std::size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&', done)) {
    result += raw.substr(done, at - done);
    done = raw.find(';', at) + 1;
    if (done > at && XML_Parse(parser.get(), &raw[at], static_cast<int>(done - at), 0) == XML_STATUS_OK)
      continue;
    if (firstBadReference != nullptr) *firstBadReference = at;
    return result.append(raw.substr(at));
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
    else if (!isControl(c))
      result += c;
  }
  return result;
}

} // namespace rush
