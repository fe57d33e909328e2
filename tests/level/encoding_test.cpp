#include "level/samples.h"

#include "level/document/edit.h"
#include "level/xml/encoding.h"

namespace rush {
namespace {

TEST(Encodings, AreReadAndWrittenBackAsTheyWere) {
  const std::string name(300, 'x');
  for (const Encoding& encoding : std::vector<Encoding>{{"UTF-16BE"},
                                                        {"UTF-32LE", {"\xff\xfe\0\0", 4}},
                                                        {"KOI8-R"},
                                                        {"Shift_JIS"},
                                                        {"windows-1251"},
                                                        {"latin1"}}) {
    SCOPED_TRACE(encoding.name);
    const auto stored = [&](const std::string& title) {
      return encodeXml("<?xml version='1.0' encoding = '" + encoding.name + "' ?><level format='1' name='" +
                           title + "'><floor width='5' height='5'/></level>",
                       encoding);
    };
    EXPECT_EQ(goodLevel(stored("Цех" + name)).name, "Цех" + name);
    Document document(stored("Цех"), "level.xml");
    DocumentEdit edit(document);
    edit.set(document.root(), "name", "Цех 😀");
    edit.commit();
    EXPECT_EQ(document.bytes(), stored("Цех 😀"));
    EXPECT_EQ(goodLevel(document.bytes()).name, "Цех 😀");
  }
}

TEST(Encodings, AFaultHasItsLineAndColumn) {
  EXPECT_THAT(textOf(readLevelText("<level>\né \xe9 </level>").problems),
              testing::HasSubstr(":2:3: error: this is not UTF-8"));
  const std::string grows =
      "<?xml version='1.0' encoding='Shift_JIS'?>\n" + std::string(99, '\xb1') + "\x81\x20";
  EXPECT_THAT(textOf(readLevelText(grows).problems),
              testing::HasSubstr(":2:100: error: this is not Shift_JIS"));
}

TEST(References, AreReplacedUpToTheFirstBadOne) {
  EXPECT_EQ(unescapeXml("]]>&lt;&amp;amp;&#233;&#x1F600;&#13;&quot;&apos;&gt;;"), "]]><&amp;é😀\r\"'>;");
  for (const std::string bad : {"&", "& b;", "&;", "&amp", "&nbsp;", "&#;", "&#0;", "&#1;", "&#xD800;",
                                "&#xFFFF;", "&#x110000;", "&#4294967361;", "&#X41;", "&a&amp;"}) {
    std::optional<std::size_t> offset;
    EXPECT_EQ(unescapeXml("&lt; " + bad, &offset), "< " + bad);
    EXPECT_EQ(offset, 5) << bad;
  }
}

} // namespace
} // namespace rush
