#pragma once

#include "ui/floor/camera_controls.h"
#include "ui/hud/crew_cards.h"
#include "ui/hud/inspector.h"
#include "ui/tools/item_strip.h"
#include "ui/tools/roster.h"

namespace rush {

/// Lets people in from the floor: a gamepad that knocks, and the right half of the keyboard if its place key
/// is held.
class Doorman {
public:
  /// True if the frame's input was about joining.
  bool admit(Kit& kit, Roster& roster);

private:
  bool pressedHere_ = false; ///< and not to close a menu
};

/// Marks a player's target and character with their colour. Their marks are those from `firstMark` on.
void markAsTheirs(FloorView& view, const Actor& actor, std::optional<TilePos> target, std::size_t firstMark);

/// The people who play a shift, each with `Controls` of their own that hear only their own devices.
template <class Controls>
class Crew {
public:
  Crew(Seating& seating, std::shared_ptr<Shift> shift) : roster_(seating, std::move(shift)) {
    followRoster();
  }

  Roster& roster() { return roster_; }
  bool several() const { return stations_.size() > 1; }
  /// The first who is there, if that one is not.
  Controls& controlsOf(PlayerId id = 0) {
    return (stations_.contains(id) ? stations_.at(id) : stations_.begin()->second).controls;
  }
  /// Of whoever has that device.
  Controls& controlsWith(Source source) {
    for (auto& [id, station] : stations_)
      if (roster_.seatOf(id) == roster_.seating().seatOf(source)) return station.controls;
    return controlsOf();
  }

  /// `alsoAct` is the screen's part of each player's turn. It is left out for one who is in a menu of their
  /// own.
  void act(FloorView& view, Clicks clicks, const std::function<void(Controls&)>& alsoAct) {
    if (doorman_.admit(view.kit, roster_)) return followRoster();
    inTurn(view.kit, [&](Station& station) {
      const Input& input = view.kit.input();
      if (station.strip)
        station.strip->act(input);
      else if (station.controls.act(
                   view, input[Button::Right].released || input[Button::Middle].released ? clicks : Clicks{}))
        alsoAct(station.controls);
    });
  }

  /// In place of act(), under a dialog.
  void letGo() {
    followRoster();
    for (auto& [id, station] : stations_) station.controls.letGo();
  }

  /// The cards of several players, and what stands between them, begin `above` the margin.
  void draw(FloorView& view, float above, Vec inspectorAlone) {
    bool inspected = false;
    inTurn(view.kit, [&](Station& station) {
      const Actor& actor = station.controls.actor();
      const std::size_t firstMark = view.marks.tiles.size();
      const std::optional<TilePos> at = station.controls.target();
      station.controls.draw(view);
      if (several()) markAsTheirs(view, actor, at, firstMark);
      if (at && !inspected && (!several() || view.kit.input().walk() == Vec{}))
        inspected = drawInspector(view, actor.shift(), *at, several() ? Vec{232, above} : inspectorAlone);
    });
  }

  /// Returns what someone who plays alone has to be asked in a dialog. `clicked` is told of each prompt that
  /// is.
  std::optional<ItemQuestion> widgets(FloorView& view, float above,
                                      const std::function<void(Controls&, Control)>& clicked = {}) {
    std::optional<ItemQuestion> question;
    std::size_t index = 0;
    inTurn(view.kit, [&](Station& station) {
      Controls& controls = station.controls;
      const PlayerId id = controls.actor().id();
      const Box box = crewCardBox(view.canvas, index++, above);
      if (station.strip && station.strip->done()) station.strip.reset();
      if (station.strip) return station.strip->widgets(view, box, id);
      controls.widgets(view);
      const std::vector<Prompt> prompts = controls.prompts(view);
      if (const auto control = several() ? drawCrewCard(view.kit, box, id, controls.held(view), prompts)
                                         : drawPrompts(view.kit, prompts)) {
        controls.command(view, *control);
        if (clicked) clicked(controls, *control);
      }
      question = controls.takeQuestion();
      if (!question || !several()) return;
      controls.letGo();
      station.strip.emplace(*std::exchange(question, std::nullopt));
    });
    return question;
  }

private:
  struct Station {
    Controls controls;
    std::optional<ItemStrip> strip;
  };

  void followRoster() {
    roster_.placeEverybody();
    std::erase_if(stations_, [&](const auto& entry) { return roster_.seatOf(entry.first) == nullptr; });
    for (const Player& player : roster_.shift()->players())
      if (roster_.seatOf(player.id) != nullptr && !stations_.contains(player.id))
        stations_.emplace(player.id, Station{Controls(Actor(roster_.shift(), player.id))});
  }

  void inTurn(Kit& kit, const std::function<void(Station&)>& step) {
    followRoster();
    for (auto& [id, station] : stations_) {
      const Kit::Turn turn(kit, roster_.seatOf(id)->input);
      step(station);
    }
  }

  Roster roster_;
  Doorman doorman_;
  std::map<PlayerId, Station> stations_;
};

} // namespace rush
