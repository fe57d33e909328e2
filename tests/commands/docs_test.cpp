#include "level/samples.h"

#include "base/files.h"
#include "level/check/check.h"
#include "level/document/edit.h"
#include "level/limits.h"
#include "level/pack/pack.h"
#include "level/starter.h"
#include "plan/verify.h"

namespace rush {
namespace {

using testing::HasSubstr;

std::string page(const std::string& name) { return readFile(SOURCE_DIR "/docs/" + name, limits::fileBytes); }

/// Each stretch between the two marks.
std::vector<std::string> between(const std::string& text, std::string_view opening,
                                 std::string_view closing) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(text.substr(at, text.find(closing, at) - at));
  }
  return found;
}

/// As a reader would paste it: into `<floor>` if it belongs there, and else in place of its like.
std::string withFragment(const std::string& level, const std::string& fragment) {
  const Document pasted("<level>" + fragment + "</level>", "fragment.xml");
  Document document(level, "level.xml");
  DocumentEdit edit(document);
  for (const Tag* old : document.root().children)
    if (pasted.root().child(old->name) != nullptr) edit.remove(*old);
  const bool onFloor = pasted.root().children.at(0)->rule == nullptr;
  const std::size_t end = (onFloor ? *document.root().child("floor") : document.root()).inside.value().end;
  edit.splice({end, end}, fragment);
  edit.commit();
  return document.bytes();
}

void expectSoundPack(const std::string& xml) {
  const ScratchFolder folder;
  folder.write("pack.xml", xml);
  for (const std::string& file : between(xml, "file=\"", "\"")) folder.write(file, levelWith(""));
  EXPECT_EQ(textOf(readPack(folder / "").allProblems()), "");
}

/// A page's examples build on one another, starting from what `rushorder new` writes.
void expectSoundExamples(const std::string& name) {
  const ScratchFolder folder;
  std::string level = starterLevel("level.xml");
  const std::vector<std::string> examples = between(page(name), "```xml\n", "```");
  ASSERT_FALSE(examples.empty());
  for (const std::string& example : examples) {
    SCOPED_TRACE(example);
    if (example.find("<pack ") != std::string::npos) {
      expectSoundPack(example);
      continue;
    }
    level = example.starts_with("<?xml") ? example : withFragment(level, example);
    for (const std::string& model : between(example, "model=\"", "\""))
      if (model.ends_with(".obj")) folder.write(model, triangleObj);
    const auto read = std::make_shared<const Level>(goodLevel(level, folder / "level.xml"));
    if (example.find("<solution>") == std::string::npos) continue;
    EXPECT_EQ(textOf(checkLevel(*read)), "");
    EXPECT_EQ(verifySolution(read).reason, "");
  }
}

void expectNamed(const std::string& text, const ElementRule& rule) {
  EXPECT_THAT(text, HasSubstr(fmt::format("`{}`", rule.name)));
  for (const AttributeRule& attribute : rule.attributes) {
    EXPECT_THAT(text, HasSubstr(fmt::format("`{}", attribute.name)));
    for (const std::string_view choice : choicesFor(attribute.type))
      EXPECT_THAT(text, HasSubstr(fmt::format("`{}`", choice)));
  }
  for (const ElementRule& child : rule.children) expectNamed(text, child);
}

TEST(Docs, TheReferencesExamplesAreRight) { expectSoundExamples("level-format.md"); }
TEST(Docs, TheCrewsExampleIsRight) { expectSoundExamples("crew.md"); }
TEST(Docs, TheTutorialsExamplesAreRight) { expectSoundExamples("tutorial.md"); }

TEST(Docs, TheReferenceNamesAllOfTheFormat) {
  const std::string text = page("level-format.md");
  for (const ElementRule* grammar : {&levelGrammar(), &builtInCatalogGrammar(), &packGrammar()})
    expectNamed(text, *grammar);
  for (const std::string& prop : builtInNames().props) EXPECT_THAT(text, HasSubstr("`" + prop + "`"));
}

} // namespace
} // namespace rush
