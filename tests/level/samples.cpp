#include "level/samples.h"

#include "base/files.h"
#include "level/limits.h"
#include "level/xml/encoding.h"

namespace rush {

std::string everything() { return readFile(SOURCE_DIR "/tests/level/everything.xml", limits::fileBytes); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, testing::HasSubstr(std::string(from)));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::vector<std::string> typedVariants() {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\"", "'"},
      {"<level ", R"(<level xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" )"
                  R"(xsi:noNamespaceSchemaLocation="level.xsd" )"},
      {"<level ", "<?xml-model href=\"level.xsd\"?><!DOCTYPE level><level "},
      {"Fish &amp; chips.", "<![CDATA[Fish]]> <!-- and --> <![CDATA[& chips.]]>"},
      {".............#", "<![CDATA[......]]><!-- - -->.......#"},
      {"at=\"1,3\"", "at=\" 1, 3 \""},
      {"0,3 3,3 3,4", "\n 0 , 3\t3,3\u00a0 3 ,4 "},
      {"\"south\"", "\" South\""},
      {"\"true\"", "\"TRUE\""},
      {"item=\"log", "item=\"Log"},
      {"\"plant\"", "\"Plant\""},
      {"item=\"éclair\"", "item=\"ÉCLAIR\""},
      {"item=\"éclair\"", "item=\"&#233;clair\""},
      {"id=\"éclair\"", "id=\"E&#x301;clair\""},
      {"\"1.5\"", "\"1,5\""},
      {"\"1:30\"", "\" 1 : 30,0 \""},
      {"#ff9a2e", "FF9A2E"},
      {"encoding=\"UTF-8\"", "encoding=\"utf-16\""}};
  std::vector<std::string> variants;
  variants.reserve(changes.size());
  for (const auto& [from, to] : changes) variants.push_back(replaced(everything(), from, to));
  for (const Encoding& encoding : std::vector<Encoding>{{"UTF-8", "\xef\xbb\xbf"},
                                                        {"UTF-16LE", "\xff\xfe"},
                                                        {"UTF-16BE", "\xfe\xff"},
                                                        {"UTF-16LE"},
                                                        {"ISO-8859-1"},
                                                        {"windows-1252"}}) {
    variants.push_back(encodeXml(replaced(everything(), "UTF-8", encoding.name), encoding));
  }
  return variants;
}

std::vector<std::filesystem::path> shippedLevels() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/levels"))
    if (entry.path().extension() == ".xml" && entry.path().filename() != "pack.xml")
      files.push_back(entry.path());
  return files;
}

} // namespace rush
