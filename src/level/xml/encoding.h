#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rush {

/// How an XML file's characters are stored.
struct Encoding {
  std::string name = "UTF-8";
  std::string byteOrderMark; ///< the bytes that the file starts with, if it has one
};

struct DecodedXml {
  Encoding encoding;
  std::string text;  ///< UTF-8, up to the fault if there is one
  std::string fault; ///< why the rest cannot be read
};

/// Goes by the byte-order mark, or else the declaration.
Encoding findEncoding(std::string_view bytes);
DecodedXml decodeXml(std::string_view bytes);

/// A character that the encoding lacks becomes a character reference.
std::string encodeXml(std::string_view text, const Encoding& encoding);

/// Whether it is UTF-8 that an XML file can hold, which the name of a file need not be.
bool isXmlText(std::string_view text);

/// Replaces `&amp;`, `&#233;` and the like, up to a bad reference, whose offset is noted.
std::string unescapeXml(std::string_view raw, std::optional<std::size_t>* firstBadReference = nullptr);

/// Fit for an attribute between `quote` marks, or for an element's text if that is 0.
std::string escapeXml(std::string_view text, char quote = '"');

} // namespace rush
