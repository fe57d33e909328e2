#include "level/mistakes.h"

#include "level/xml/grammar.h"

#include <pugixml.hpp>

namespace rush {
namespace {

constexpr auto schemaFile = SOURCE_DIR "/levels/level.xsd";

bool schemaAccepts(const std::filesystem::path& file) {
  const std::string command =
      fmt::format("xmllint --nonet --noout --schema '{}' '{}' 2>/dev/null", schemaFile, file.string());
  return std::system(command.c_str()) == 0;
}

TEST(Schema, AcceptsWhatTheReaderDoes) {
  const ScratchFolder folder;
  for (const std::string& variant : typedVariants()) {
    // The reader forgives a false claim of UTF-16, which is not XML any more.
    if (variant.find("encoding=\"utf-16\"") != std::string::npos) continue;
    EXPECT_TRUE(schemaAccepts(folder.write("level.xml", variant))) << variant;
  }
  for (const auto& file : shippedLevels()) EXPECT_TRUE(schemaAccepts(file)) << file;
}

TEST(Schema, RejectsEachMistakeThatASchemaCanSee) {
  const ScratchFolder folder;
  for (const Mistake& mistake : mistakes())
    EXPECT_EQ(schemaAccepts(folder.write("level.xml", mistake.xml)),
              mistake.seen == Mistake::Seen::ByReaderOnly)
        << mistake.xml;
}

/// Walks the schema beside the reader's grammar.
class SchemaWalk {
public:
  SchemaWalk() { schema_.load_file(schemaFile); }

  void compareFromRoot() { compare(named("xs:element", "level"), levelGrammar()); }

private:
  using Nodes = std::map<std::string, pugi::xml_node>;

  pugi::xml_node named(const char* kind, const char* name) const {
    return schema_.document_element().find_child_by_attribute(kind, "name", name);
  }

  void gather(pugi::xml_node node, Nodes& elements, Nodes& attributes) const {
    for (const char* link : {"type", "base"})
      if (const auto type = named("xs:complexType", node.attribute(link).value()))
        gather(type, elements, attributes);
    if (const auto group = named(node.name(), node.attribute("ref").value()))
      gather(group, elements, attributes);
    for (const pugi::xml_node child : node.children()) {
      const std::string_view kind = child.name();
      if (kind == "xs:element" || kind == "xs:attribute")
        (kind == "xs:element" ? elements : attributes)[child.attribute("name").value()] = child;
      else
        gather(child, elements, attributes);
    }
  }

  void compare(pugi::xml_node element, const ElementRule& rule) const {
    SCOPED_TRACE(rule.name);
    EXPECT_TRUE(element.child("xs:annotation").child("xs:documentation").text());
    Nodes elements;
    Nodes attributes;
    gather(element, elements, attributes);
    EXPECT_EQ(attributes.size(), rule.attributes.size());
    for (const AttributeRule& wanted : rule.attributes) {
      SCOPED_TRACE(wanted.name);
      const pugi::xml_node attribute = attributes[std::string(wanted.name)];
      EXPECT_TRUE(attribute.child("xs:annotation"));
      EXPECT_EQ(!attribute.attribute("use").empty(), wanted.required);
      std::vector<std::string_view> choices;
      for (const auto& choice :
           named("xs:simpleType", attribute.attribute("type").value()).select_nodes(".//xs:enumeration"))
        choices.emplace_back(choice.node().attribute("value").value());
      EXPECT_THAT(choices, testing::UnorderedElementsAreArray(choicesFor(wanted.type)));
    }
    EXPECT_EQ(elements.size(), rule.children.size());
    for (const ElementRule& child : rule.children) compare(elements[std::string(child.name)], child);
  }

  pugi::xml_document schema_;
};

TEST(Schema, DocumentsExactlyTheReadersElementsAttributesAndChoices) { SchemaWalk().compareFromRoot(); }

} // namespace
} // namespace rush
