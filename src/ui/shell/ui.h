#pragma once

#include "ui/desk/desk.h"
#include "ui/input/input_reader.h"
#include "ui/settings/settings.h"

namespace rush {

/// Owns the whole interface, and hands each screen the parts that it needs.
///
/// A frame is: feed() with each event, prepare(), ImGui's NewFrame(), frame(), and drawing `scenery.world`.
class Ui final : public Routes {
public:
  explicit Ui(Renderer& renderer, Settings initial = {})
      : settings(std::move(initial)), scenery(kit, renderer), view(kit, renderer, scenery.world.marks),
        renderer_(renderer) {}

  Settings settings; ///< changes take effect on the next frame
  Kit kit;
  Scenery scenery;
  FloorView view;
  ScreenStack screens;
  Desk desk{view, scenery, screens, *this};
  /// What is to be heard after this frame.
  Mix sound;

  void feed(const SDL_Event& event) { reader_.feed(event); }
  void prepare();
  void frame(float realSeconds);
  /// Starts a frame with no screens, for one that is drawn by hand.
  void beginFrame(float realSeconds);
  /// Read from disk on first use. Its notices are shown.
  Progress& progress();
  Seating& seating() { return reader_.seating; }

  std::string openFile(const std::filesystem::path& file) override { return openFile(file, std::nullopt); }
  void openGame(std::shared_ptr<Shift> shift) override { openGame(std::move(shift), {}, std::nullopt); }
  void openLevel(const CoursePlace& place) override;
  void openAfter(const CoursePlace& place, std::shared_ptr<Shift> won) override;
  void playtest(std::shared_ptr<const Level> level, OnWin onWin) override;
  void openMap(const std::filesystem::path& folder) override;
  void openSettings() override;

private:
  std::string openFile(const std::filesystem::path& file, const std::optional<CoursePlace>& place);
  void openGame(std::shared_ptr<Shift> shift, const std::filesystem::path& openedFrom,
                const std::optional<CoursePlace>& place);
  /// As openFile(), but a save or a blueprint is also imported.
  void openDropped(const std::filesystem::path& file);

  Renderer& renderer_;
  InputReader reader_;
  std::shared_ptr<Progress> progress_;
  std::optional<ViewSettings> appliedView_;
};

} // namespace rush
