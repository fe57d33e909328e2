#include "base/translate.h"
#include "ui/editor/pages.h"

namespace rush {
namespace {

void drawWords(const PageParts& parts, const Tag& tag, std::string_view placeholder) {
  parts.form.prose(parts.bench.document().prose(tag), placeholder,
                   parts.form.setting(tag, [](DocumentEdit& edit, const Tag& own, const Form::Value& typed) {
                     if (typed)
                       edit.setText(own, *typed);
                     else if (own.name == "line")
                       edit.remove(own);
                   }));
}

void addingButton(Form& form, std::string_view label, const std::string& section, const Tag& root,
                  const NewTag& tag) {
  form.button(
      label,
      form.editing(root, [section, tag](DocumentEdit& edit, const Tag&) { edit.addToSection(section, tag); }),
      {.symbol = Symbol::Plus});
}

} // namespace

void drawSpokenText(const PageParts& parts, const Tag& tag) {
  if (tag.name == "sign") drawWords(parts, tag, tr("What it says"));
  if (tag.name != "person") return;
  for (auto [index, end] = parts.form.leaf(tag.children.size()); index < end; ++index)
    drawWords(parts, *tag.children[index], tr("What they say"));
  parts.form.button(tr("Add a line"),
                    parts.form.editing(tag,
                                       [](DocumentEdit& edit, const Tag& person) {
                                         edit.add(person, {.name = "line", .text = tr("Hello!")});
                                       }),
                    {.symbol = Symbol::Plus});
}

void drawCastPage(const PageParts& parts) {
  Form& form = parts.form;
  const Tag& root = parts.bench.document().root();
  const CastList& cast = parts.bench.picture()->cast;
  const Tag* floor = root.child("floor");
  if (floor == nullptr) return;
  form.note(tr("Put people on the floor with their tool. Someone with no tile can be an order's client."));
  for (const Tag* person : floor->children) {
    if (person->name != "person") continue;
    const bool chosen = parts.floor.selection().only() == person;
    if (form.entry(parts.bench.document().value(*person, "id").value_or(""),
                   iconFor(parts.desk.view, copyOf(parts.bench.document(), *person), *parts.bench.picture()),
                   chosen, {form.removal(*person)}))
      parts.floor.select(chosen ? nullptr : person);
    if (!chosen) continue;
    form.attributes(*person);
    drawSpokenText(parts, *person);
  }
  addingButton(form, tr("Add a person"), "floor", root, {"person", {{"id", unusedPersonId(cast)}}});

  const Tag* closing = root.child("closing");
  form.heading(tr("Closing scene"),
               closing != nullptr ? std::vector{form.removal(*closing)} : std::vector<Form::Deed>());
  for (auto [index, end] = form.leaf(closing != nullptr ? closing->children.size() : 0); index < end;
       ++index) {
    const Tag& say = *closing->children[index];
    form.heading(trf("Line {}", index + 1), {form.removal(closing->children.size() > 1 ? say : *closing)});
    form.attributes(say);
    drawWords(parts, say, tr("What they say"));
  }
  if (!cast.people.empty())
    addingButton(form, tr("Add a closing line"), "closing", root,
                 {.name = "say", .attributes = {{"who", cast.people.front().id}}, .text = tr("Well done!")});
}

} // namespace rush
