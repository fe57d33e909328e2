#include "app/pictures.h"

#include "app/window.h"
#include "base/data_folder.h"
#include "base/translate.h"
#include "plan/crew/crew_par.h"
#include "store/open.h"
#include "ui/shell/still_hud.h"

#include <SDL_events.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace rush {
namespace {

WindowOptions pictureSized(int width, int height) {
  return {.width = width, .height = height, .vsync = false, .resizable = false};
}

/// A game in a window, with nobody at the controls.
class Shot {
public:
  explicit Shot(const ShotOptions& options)
      : options_(options), shift_(open(options)),
        window_(dataFolder() / "media", pictureSized(options.width, options.height)) {
    run(options.ticks);
    if (!options.bare) hud_.emplace(renderer());
    renderer().setSettings({.quality = options.quality});
    // Keeping the camera also keeps the trucks from starting out on the road.
    renderer().beginScene(*shift_, true);
    renderer().camera().turn(options.turns);
    if (options.zoom != 1) renderer().camera().zoomBy(options.zoom);
    renderer().camera().settle();
  }

  Renderer& renderer() { return window_.renderer(); }

  /// Runs that many ticks, and draws the frame after them.
  void draw(Tick ticks) {
    for (SDL_Event event; window_.pollEvent(event);)
      if (event.type == SDL_QUIT)
        throw std::runtime_error(tr("The window was closed before the last frame."));
    run(ticks);
    const Frame frame{.shift = shift_, .seconds = static_cast<float>(ticks) / ticksPerSecond};
    renderer().advance(frame);
    if (hud_) hud_->prepare();
    window_.beginInterface();
    if (hud_) hud_->draw(*shift_, frame.seconds);
    window_.draw(frame);
  }

private:
  static std::shared_ptr<Shift> open(const ShotOptions& options) {
    std::shared_ptr<Shift> shift = openShift(options.file);
    if (options.autopilot) return watchAutopilot(shift->sharedLevel(), options.crew);
    muster(*shift, options.crew);
    return shift;
  }

  void run(Tick ticks) {
    if (!shift_->pilot()) return shift_->simulate(ticks, options_.solution);
    for (; ticks > 0; --ticks) shift_->tick();
  }

  ShotOptions options_;
  std::shared_ptr<Shift> shift_;
  Window window_;
  std::optional<StillHud> hud_;
};

} // namespace

int runScreenshot(const ScreenshotOptions& options) {
  useTranslations();
  Shot shot(options);
  // The fonts gain letters beyond ASCII only after a frame has asked for them.
  if (!options.bare) shot.draw(0);
  for (int frame = 0; frame < options.frames; ++frame) {
    shot.draw(frame == 0 ? 0 : options.interval);
    std::filesystem::path file = options.output;
    if (options.frames > 1) file.replace_filename(fmt::format("{}-{:04}.png", file.stem().string(), frame));
    shot.renderer().savePicture(file);
    shot.renderer().present();
  }
  return 0;
}

int runProfile(const ProfileOptions& options) {
  using Clock = std::chrono::steady_clock;
  Shot shot(options);
  // The first frames read models and compile shaders.
  constexpr int warmUp = 10;
  std::vector<double> times;
  for (int frame = -warmUp; frame < options.frames; ++frame) {
    const Clock::time_point start = Clock::now();
    shot.draw(1);
    shot.renderer().present();
    shot.renderer().finish();
    if (frame >= 0) times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  const auto percentile = [&](std::size_t percent) {
    return std::round(times[times.size() * percent / 100] * 100) / 100;
  };
  const FrameCost cost = shot.renderer().lastFrameCost();
  if (options.json)
    fmt::print("{}\n", nlohmann::ordered_json{{"median_ms", percentile(50)},
                                              {"p99_ms", percentile(99)},
                                              {"draw_calls", cost.drawCalls},
                                              {"triangles", cost.triangles}}
                           .dump());
  else
    fmt::print(
        "{} frames: median {} ms, 99th percentile {} ms; the last had {} draw calls and {} triangles\n",
        times.size(), percentile(50), percentile(99), cost.drawCalls, cost.triangles);
  return 0;
}

int runModels(const std::filesystem::path& output) {
  const std::filesystem::path media = dataFolder() / "media";
  const std::vector<std::string> names = builtInModels(media);
  constexpr int columns = 16;
  constexpr Vec cell{112, 120};
  const int rows = (static_cast<int>(names.size()) + columns - 1) / columns;
  Window window(media, pictureSized(columns * static_cast<int>(cell.x), rows * static_cast<int>(cell.y)));
  Canvas sheet;
  // At this size a design unit is a pixel.
  sheet.prepare({1280, 720}, 1);
  window.renderer().uploadFonts();
  window.beginInterface();
  sheet.begin();
  sheet.fill({0, 0, columns * cell.x, static_cast<float>(rows) * cell.y}, paint::cream);
  for (int index = 0; index < static_cast<int>(names.size()); ++index) {
    const auto [row, column] = std::div(index, columns);
    Box box =
        Box{static_cast<float>(column) * cell.x, static_cast<float>(row) * cell.y, cell.x, cell.y}.inset(4);
    sheet.text(box.cutBottom(20), std::filesystem::path(names[index]).filename().string(),
               {Type::Caption, paint::ink, Align::Centre});
    sheet.picture(box.centred(88, 88), {window.renderer().modelIcon(names[index])});
  }
  window.draw({});
  window.renderer().savePicture(output);
  return 0;
}

} // namespace rush
