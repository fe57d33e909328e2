#include "window/open_game.h"

#include "plan/autopilot.h"
#include "ui/menus/title_screen.h"
#include "ui/shift/briefing.h"

#include <SDL.h>
#include <fmt/core.h>

namespace rush {

OpenGame::~OpenGame() {
  ui().screens.clear();
  frames();
}

void OpenGame::restart() {
  if (loop) {
    ui().screens.clear();
    frames();
    loop.reset();
  }
  setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
  setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
  loop = std::make_unique<Loop>(WindowOptions{.width = 1024, .height = 600, .vsync = false});
  ui().settings.view.quality = Quality::Low;
  ui().screens.open<TitleScreen>();
  // With no window manager, keys go to the window under the pointer.
  xdotool("mousemove 1 1 mousemove 512 598");
}

void OpenGame::frames(int count) {
  while (count-- > 0) {
    loop->update(1.F / 60);
    const std::pair now{ui().screens.changes(), ui().scenery.world.shift.get()};
    const bool changed = std::exchange(seen_, now) != now;
    if (!changed && --untilDrawn_ > 0) continue;
    loop->draw();
    untilDrawn_ = changed ? 1 : 40;
  }
}

bool OpenGame::until(const std::function<bool()>& holds) {
  for (int frame = 0; frame < 120 * 60 && !holds(); ++frame) frames();
  return holds();
}

void OpenGame::xdotool(const std::string& arguments) {
  // Asking the server something last means that it has dealt with all before.
  ASSERT_EQ(std::system(("xdotool " + arguments + " getmouselocation >/dev/null").c_str()), 0) << arguments;
  SDL_GetGlobalMouseState(nullptr, nullptr);
  frames(4);
}

void OpenGame::pointAt(TilePos at, float height) {
  until([this] { return ui().view.camera.settled(); });
  const Pixel pixel = ui().view.camera.pixelOf(at, height);
  xdotool(fmt::format("mousemove {:.0f} {:.0f}", pixel.x, pixel.y));
}

void OpenGame::send(SDL_Event event) { SDL_PushEvent(&event); }

void OpenGame::drop(const std::filesystem::path& file) {
  SDL_Event event{.type = SDL_DROPFILE};
  event.drop.file = SDL_strdup(file.c_str());
  SDL_PushEvent(&event);
  frames(3);
}

void OpenGame::tap(SDL_Scancode key) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
    send({.key = {.type = type, .keysym = {.scancode = key}}});
  frames(3);
}

Shift& OpenGame::shiftOnTop() {
  if (!reach<ShiftScreen>()) throw std::runtime_error("no shift is on top");
  return *kept_.emplace_back(onTop<ShiftScreen>()->shift());
}

Shift& OpenGame::play(std::size_t index) {
  ui().openLevel({std::make_shared<Course>(readPack(campaignFolder())), index});
  frames(2);
  // A shift that was left half played is passed over.
  if (onTop<MessageDialog>())
    for (const SDL_Scancode key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) tap(key);
  EXPECT_TRUE(reach<Briefing>());
  tap(SDL_SCANCODE_RETURN);
  return shiftOnTop();
}

void OpenGame::winBefore(const Course& course, std::size_t index) {
  const std::unique_ptr<Shift> watched = watchAutopilot(course.level(index).level);
  while (!watched->over()) watched->tick();
  // The same actions count once they come from the player.
  Shift played(watched->sharedLevel());
  for (const Replay replay = replayOf(*watched).value();
       const TimedAction& timed : replay.recording.actions) {
    while (played.elapsed() < timed.tick) played.tick();
    played.perform(timed.action);
  }
  while (!played.over()) played.tick();
  ui().progress().record(course.progressId(index), played);
  ASSERT_TRUE(ui().progress().bestRun(course.progressId(index), played.level()));
}

Vec OpenGame::wayTo(const Shift& shift, TilePos at) {
  const CharacterPose pose = shift.poseOf();
  const auto along = [&](Pixel onScreen) {
    const FloorPoint way = ui().view.camera.floorDirection(onScreen);
    return way.x * (static_cast<float>(at.x) - pose.x) + way.y * (static_cast<float>(at.y) - pose.y);
  };
  return {along({1, 0}), along({0, 1})};
}

} // namespace rush
