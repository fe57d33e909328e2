#include "ui/menus/map_screen.h"

#include "base/translate.h"
#include "game/reports/words.h"
#include "level/pack/pack_sharing.h"
#include "play/playthrough.h"
#include "ui/editor/problem_dialog.h"
#include "ui/hud/awards.h"
#include "ui/kit/prose.h"
#include "ui/menus/installing.h"
#include "ui/shift/watch_screen.h"

namespace rush {
namespace {

constexpr int columns = 4;

/// The dusk that stands round each hall.
Paint paintOf(Theme theme) {
  return {std::array{0x35565cU, 0x5c4460U, 0x553a52U, 0x30537aU, 0x2f3066U}[static_cast<std::size_t>(theme)]};
}

/// As many whole sentences from the start as fit the box, and at least one.
std::string_view sentencesFor(Kit& kit, Box box, std::string_view text) {
  text = text.substr(0, 600);
  while (measureProse(kit, text, box.width, Type::Caption).y > box.height) {
    const std::size_t end = text.substr(0, text.size() - 1).find_last_of(".!?");
    if (end == std::string_view::npos) break;
    text = text.substr(0, end + 1);
  }
  return text;
}

void watchBestRun(Desk& desk, const std::optional<Replay>& best) {
  if (best)
    watch(desk, *best);
  else
    desk.kit.notify(tr("There is no replay of this version of the level."));
}

/// The levels stand along one belt, which runs as far as the player has come.
void drawBelt(Kit& kit, Box box, bool running) {
  kit.canvas.card(box, running ? paint::orange : paint::slate, 4, 2);
  drawSymbol(kit.canvas, Symbol::Right, box.centred(13, 13).moved(running ? 2 * kit.sway(1) : 0, 0),
             paint::ink.faded(running ? 1 : 0.4F));
}

} // namespace

MapScreen::MapScreen(const std::filesystem::path& folder, const Progress& progress, const Seating& seating,
                     bool& relaxed)
    : progress_(progress), seating_(seating), relaxed_(relaxed), folders_(allPackFolders()) {
  const auto found = std::find(folders_.begin(), folders_.end(), folder);
  openPack(found == folders_.end() ? 0 : found - folders_.begin());
}

void MapScreen::openPack(std::size_t index) {
  pack_ = index;
  course_ = std::make_shared<Course>(readPack(folders_[index]));
  hasEarlierVersions_ = !earlierVersionsOf(course_->pack()).empty();
  upNext_.reset();
  pictured_.clear();
  changesSeen_.reset();
}

void MapScreen::followProgress() {
  const std::size_t next = course_->upNext(progress_);
  if (upNext_ == next) return;
  upNext_ = selected_ = next;
  chapter_ = static_cast<int>(course_->chapterOf(next));
  refocus();
}

std::string MapScreen::tabName(std::size_t chapter) const {
  const std::size_t first = course_->firstOf(chapter);
  const std::size_t count = course_->pack().chapters[chapter].levels.size();
  if (!course_->unlocked(first, progress_)) return course_->chapterName(chapter);
  int finished = 0;
  for (std::size_t index = first; index < first + count; ++index)
    finished += course_->recordOf(index, progress_, crew_).finished;
  return fmt::format("{}  {}/{}", course_->chapterName(chapter), finished, count);
}

void MapScreen::widgets(Desk& desk) {
  followProgress();
  if (std::exchange(changesSeen_, desk.screens.changes()) != desk.screens.changes()) {
    crew_ = std::min<std::size_t>(seating_.seats().size() + seating_.robots, mostPlayers);
    halfPlayed_.clear();
    for (std::size_t index = 0; index < course_->size(); ++index)
      if (halfPlayed({course_, index})) halfPlayed_.insert(index);
  }
  const Box all = desk.canvas.bounds();
  Box box = all.centred(std::min(all.width - 56, 1180.F), std::min(all.height - 44, 700.F));
  const std::vector<Chapter>& chapters = course_->pack().chapters;
  const Box header = box.cutTop(42, 24);
  if (!chapters.empty()) {
    desk.canvas.fill(all, paintOf(chapters[chapter_].theme));
    // Only the chapters near the open one get a tab, however many a pack has.
    const int shown = std::min<int>(chapters.size(), 6);
    const int first = std::clamp<int>(chapter_ - shown / 2, 0, chapters.size() - shown);
    std::vector<std::string> names;
    for (int chapter = first; chapter < first + shown; ++chapter) names.push_back(tabName(chapter));
    int tab = chapter_ - first;
    if (chapters.size() > 1 && desk.kit.tabs(box.cutTop(36, 22), tab, names)) {
      chapter_ = first + tab;
      selected_ = course_->firstOf(chapter_);
      scroll_ = 0;
      if (desk.kit.pressed(Control::NextTab) || desk.kit.pressed(Control::PreviousTab)) refocus();
    }
    const Box details = box.cutBottom(84, 22).moved(0, -4);
    desk.canvas.fill(box.inset(-12, -6), paint::ink.faded(0.4F), 24);
    drawLevels(desk, box.inset(10, 12));
    drawDetails(desk, details);
  }
  drawHeader(desk, header);
}

void MapScreen::drawHeader(Desk& desk, Box box) {
  const Pack& pack = course_->pack();
  if (desk.kit.button(box.cutLeft(150, 22), tr("Back"),
                      {.paint = paint::cream, .symbol = Symbol::Left, .shortcut = Control::Back}))
    desk.screens.pop();
  const Box relaxed = box.cutRight(200, 18).inset(0, -1);
  desk.kit.toggle(relaxed, tr("Relaxed"), relaxed_);
  if (relaxed.contains(desk.kit.input().pointer))
    desk.kit.tip(relaxed,
                 tr("A relaxed shift has no deadline. It opens the next level, but earns no medal."));
  const bool nextPack =
      folders_.size() > 1 &&
      desk.kit.button(box.cutRight(170, 18), trf("Pack {} of {}", pack_ + 1, folders_.size()),
                      {.paint = paint::cream, .symbol = Symbol::Right, .type = Type::Body});
  if (!pack.problems.empty() &&
      desk.kit.button(box.cutRight(46, 18), {},
                      {.paint = paint::red, .symbol = Symbol::Warning, .tip = tr("This pack has problems")}))
    desk.screens.open<ProblemDialog>(tr("This pack has problems"), pack.problems);
  if (hasEarlierVersions_ &&
      desk.kit.button(
          box.cutRight(46, 18), {},
          {.paint = paint::cream, .symbol = Symbol::Anticlockwise, .tip = tr("Earlier versions")}))
    offerEarlierVersions(desk, pack);

  if (desk.kit.button(box.cutRight(74, 18), std::to_string(crew_),
                      {.paint = paint::cream,
                       .symbol = Symbol::Helmet,
                       .tip = tr("Medals and bests are kept for each size of crew.")}))
    crew_ = crew_ % mostPlayers + 1;
  const Course::Tally tally = course_->tally(progress_, crew_);
  if (tally.badgesOffered > 0) {
    Box cell = box.cutRight(62);
    drawSafetyBadge(desk.canvas, cell.cutLeft(28, 5).middle(), 14, true);
    desk.canvas.text(cell, std::to_string(tally.badges), {Type::Label, paint::cream});
  }
  for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
    Box cell = box.cutRight(62);
    drawMedal(desk.canvas, cell.cutLeft(28, 5).middle(), 14, medal);
    desk.canvas.text(cell, std::to_string(tally.medals[static_cast<std::size_t>(medal)]),
                     {Type::Label, paint::cream});
  }
  Box title = box.cutLeft(box.width - 12);
  // Packs of one name differ in their authors.
  if (!pack.author.empty()) {
    title = title.inset(0, -6);
    desk.canvas.text(title.cutBottom(18), pack.author, {Type::Caption, paint::cream});
  }
  desk.canvas.text(title, trData(pack.name), {Type::Heading, paint::cream});
  if (nextPack) openPack((pack_ + 1) % folders_.size());
}

void MapScreen::drawLevels(Desk& desk, Box area) {
  constexpr float gap = 24;
  const int count = static_cast<int>(course_->pack().chapters[chapter_].levels.size());
  const int rows = (count + columns - 1) / columns;
  const float height = std::min((area.height - gap - 4) / 2, area.width / columns * 0.72F);
  const float total = rows * (height + gap) - gap + 4;
  const Box page =
      desk.kit.beginScroll(area.centred(area.width, std::min(area.height, total)), total, scroll_);
  pictureTaken_ = false;
  for (int place = 0; place < count; ++place) {
    const int line = place / columns;
    const Box row{page.x, page.y + (height + gap) * line, page.width, height};
    const Box box = row.column(place % columns, columns, 36);
    const std::size_t index = course_->firstOf(chapter_) + place;
    if (place % columns + 1 < columns && place + 1 < count)
      drawBelt(desk.kit, {box.right(), box.middle().y - 11, 36, 20}, course_->unlocked(index + 1, progress_));
    drawLevel(desk, box, index);
  }
  desk.kit.endScroll();
}

void MapScreen::drawLevel(Desk& desk, Box box, std::size_t index) {
  const PackLevel& entry = course_->level(index);
  const Touch touch = desk.kit.touch(box, {.preferred = index == selected_});
  if (touch.lit) selected_ = index;
  const bool inSight = box.bottom() > 0 && box.y < desk.canvas.bounds().height;
  if (!inSight) return;
  const bool open = course_->unlocked(index, progress_);
  if (touch.clicked && !entry.level)
    desk.screens.open<ProblemDialog>(tr("This level is broken"), entry.problems);
  if (touch.clicked && entry.level && open) desk.routes.openLevel({course_, index});
  if (touch.clicked && !open) desk.kit.notify(tr("Finish the level before it first."));

  Box face =
      desk.kit.raised(box, touch,
                      !open              ? paint::slate
                      : index == upNext_ ? paint::yellow
                                         : paint::cream,
                      14)
          .inset(6);
  Box label = face.cutBottom(32, 2);
  desk.canvas.fill(face, paint::backdrop, 10);
  if (entry.level && (pictured_.contains(index) || !std::exchange(pictureTaken_, true))) {
    if (pictured_.insert(index).second) desk.kit.wake();
    const float fit = face.width / face.height * 9 / 16;
    const Box part = Box{0, 0, 1, 1}.centred(std::min(fit, 1.F), std::min(1 / fit, 1.F));
    desk.canvas.picture(face, {desk.view.thumbnail(entry.level).texture, part}, 10,
                        paint::white.faded(open ? 1 : 0.22F));
  }
  if (!open) drawSymbol(desk.canvas, Symbol::Lock, face.centred(40, 40), paint::cream);
  if (!entry.level) drawSymbol(desk.canvas, Symbol::Warning, face.centred(52, 52), paint::red);

  const Paint ink = open ? paint::ink : paint::cream;
  const LevelRecord record = course_->recordOf(index, progress_, crew_);
  const std::string number = std::to_string(index + 1);
  desk.canvas.text(label.cutLeft(desk.canvas.textWidth(number, Type::Body) + 14), number,
                   {Type::Body, ink.faded(0.6F), Align::Centre});
  desk.canvas.text(label, trData(entry.name), {Type::Body, ink});
  const Vec corner{face.right() - 22, face.y + 22};
  if (record.medal != Medal::None) {
    drawMedal(desk.canvas, corner, 18, record.medal);
  } else if (record.finished) {
    desk.canvas.disc(corner, 16, paint::teal);
    drawSymbol(desk.canvas, Symbol::Check, Box::around(corner, 18, 18));
  }
  if (halfPlayed_.contains(index)) {
    const Box tag =
        face.inset(8).cutBottom(22).cutLeft(desk.canvas.textWidth(tr("Half played"), Type::Caption) + 20);
    desk.canvas.card(tag, paint::yellow, 11, 2);
    desk.canvas.text(tag, tr("Half played"), {Type::Caption, paint::ink, Align::Centre});
  }
  if (open && entry.level && hasWorkers(*entry.level))
    drawSafetyBadge(desk.canvas, {face.x + 20, corner.y}, 15, record.safetyBadge);
}

void MapScreen::drawDetails(Desk& desk, Box box) {
  const PackLevel& entry = course_->level(selected_);
  const LevelRecord record = course_->recordOf(selected_, progress_, crew_);
  desk.kit.panel(box);
  box = box.inset(20, 8);
  if ((record.bestTime || record.mostEarned) && record.fewestMachines && record.shortestWalk) {
    if (desk.kit.button(box.cutRight(140, 12).inset(0, 14).moved(0, -2), tr("Best run"),
                        {.symbol = Symbol::Play, .type = Type::Body}))
      watchBestRun(desk, progress_.bestRun(course_->progressId(selected_), *entry.level,
                                           std::max(crew_, entry.level->leastCrew)));
    const auto figure = [&](std::string_view name, const std::string& value) {
      Box cell = box.cutRight(100, 4).inset(0, 8);
      desk.canvas.text(cell.cutTop(22), name, {Type::Caption, paint::slate});
      desk.canvas.text(cell, value, {Type::Label});
    };
    figure(tr("Tiles walked"), std::to_string(*record.shortestWalk / unitsPerTile));
    figure(tr("Machines"), std::to_string(*record.fewestMachines));
    // A larger crew's times are known only once its par has been worked out.
    if (entry.level->medals && crew_ <= entry.level->leastCrew)
      figure(tr("Gold time"), clockText(entry.level->medals->gold));
    if (entry.level->rushHour) figure(tr("Gold takes"), std::to_string(entry.level->rushHour->gold));
    if (record.mostEarned)
      figure(tr("Most earned"), std::to_string(*record.mostEarned));
    else
      figure(tr("Best time"), clockText(static_cast<Tick>(*record.bestTime), true));
  }
  box.cutRight(16);
  const bool rush = entry.level && entry.level->rushHour;
  desk.canvas.text(
      box.cutTop(28),
      rush ? trf("{}: a rush hour of {}", trData(entry.name), clockText(entry.level->rushHour->length))
           : trData(entry.name),
      {Type::Label});
  const bool open = course_->unlocked(selected_, progress_);
  const std::string text = !entry.level ? tr("This level is broken")
                           : open       ? trData(entry.level->briefing)
                                        : tr("Finish the level before it first.");
  desk.canvas.pushClip(box);
  drawProse(desk.kit, box, sentencesFor(desk.kit, box, text), {Type::Caption, paint::slate});
  desk.canvas.popClip();
}

} // namespace rush
