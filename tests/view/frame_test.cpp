#include "app/window.h"
#include "base/data_folder.h"
#include "game/sandbox.h"
#include "level/samples.h"
#include "view/gpu/rebinding.h"
#include "view/picking.h"
#include "view/sample_models.h"

#include <cstring>
#include <random>

namespace rush {
namespace {

constexpr int width = 480;
constexpr int height = 320;

/// So many pixels may differ where two edges tie.
constexpr int roundingErrors = 30;

using Pixels = std::vector<std::array<std::uint8_t, 4>>;

/// How many differ by more than the rounding along an edge could make them.
int differences(const Pixels& first, const Pixels& second) {
  int count = 0;
  for (std::size_t index = 0; index < first.size(); ++index) {
    int apart = 0;
    for (std::size_t part = 0; part < 3; ++part) apart += std::abs(first[index][part] - second[index][part]);
    count += apart > 40 ? 1 : 0;
  }
  return count;
}

/// How many have nearly none of the colours that are false, and much of the others.
int countOf(const Pixels& pixels, bool red, bool green, bool blue) {
  const auto fits = [](int part, bool wanted) { return wanted ? part > 70 : part < 25; };
  return static_cast<int>(std::ranges::count_if(pixels, [&](const auto& pixel) {
    return fits(pixel[0], red) && fits(pixel[1], green) && fits(pixel[2], blue);
  }));
}

/// Rows of belts and robots over the whole floor.
std::string lines(int rows) {
  std::string doors;
  std::string machines;
  for (int y = 0; y < 2 * rows; y += 2) {
    doors += fmt::format(R"(<intake at="0,{0}" item="log"/><outtake at="15,{0}"/>)", y);
    machines += fmt::format(R"(<belt path="0,{0} 15,{0}"/><slicer at="4,{1}" facing="north"/>)", y, y + 1);
  }
  return fmt::format(
      R"(<level format="1" name="Lines"><floor width="16" height="{}"><start at="7,7"/>{}</floor>
                        <machines>{}</machines></level>)",
      2 * rows, doors, machines);
}

class Frames : public testing::Test {
protected:
  static void SetUpTestSuite() {
    window.emplace(dataFolder() / "media", WindowOptions{width, height, false});
  }
  static void TearDownTestSuite() { window.reset(); }
  static Renderer& renderer() { return window->renderer(); }
  static Camera& camera() { return renderer().camera(); }

  void open(const std::string& xml, Quality quality = Quality::Medium,
            const std::filesystem::path& file = "level.xml") {
    settings = {.quality = quality};
    renderer().setSettings(settings);
    shift = std::make_unique<Shift>(std::make_shared<Level>(goodLevel(xml, file)));
    renderer().beginScene(*shift);
  }

  Pixels draw(float seconds = 0, const Marks& marks = {}) {
    const Frame frame{.shift = shift, .seconds = seconds, .marks = marks};
    renderer().advance(frame);
    camera().settle();
    renderer().draw(frame, nullptr);
    Pixels pixels(std::size_t{width} * height);
    const view::Rebinding bound(0, 0);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
  }

  /// A change of colours makes it forget all that it has kept.
  Pixels drawAfresh() {
    renderer().setSettings({.quality = settings.quality, .colorBlind = true});
    draw();
    renderer().setSettings(settings);
    return draw();
  }

  /// A close look at a prop.
  Pixels drawProp(const std::filesystem::path& model, std::string_view facing = "south") {
    const std::string xml = levelWith(
        fmt::format(R"(<prop at="3,3" model="{}" facing="{}"/>)", model.filename().string(), facing));
    open(xml, Quality::Medium, model.parent_path() / "level.xml");
    camera().zoomBy(3);
    camera().moveTo(FloorPoint::of({3, 3}));
    return draw();
  }

  static inline std::optional<Window> window;
  std::shared_ptr<Shift> shift;
  ViewSettings settings;
};

TEST_F(Frames, AnAuthorsDoubleSidedFaceIsSeenFromBehind) {
  const ScratchFolder folder;
  const auto card = writeCard(
      folder, "card", {.material = R"("doubleSided": true,)", .paint = R"("baseColorFactor": [0, 0, 1, 1])"});
  for (const char* facing : {"north", "south"})
    EXPECT_GT(countOf(drawProp(card, facing), false, false, true), 500) << facing;
}

TEST_F(Frames, AnAuthorsMaskCutsHolesInTheModelAndItsShadow) {
  const ScratchFolder folder;
  const Pixels masked = drawProp(writeCard(folder, "masked", {.material = R"("alphaMode": "MASK",)"}));
  EXPECT_GT(countOf(masked, true, false, false), 200);
  EXPECT_EQ(countOf(masked, false, false, true), 0);
  EXPECT_GT(countOf(drawProp(writeCard(folder, "opaque", {})), false, false, true), 100);

  const auto gone = writeCard(folder, "gone", {.material = R"("alphaMode": "MASK", "alphaCutoff": 2,)"});
  EXPECT_LE(differences(drawProp(gone, "south"), drawProp(gone, "east")), roundingErrors);
}

TEST_F(Frames, AnAuthorsNearestSamplerKeepsTexelsApart) {
  const ScratchFolder folder;
  EXPECT_GT(countOf(drawProp(writeCard(folder, "smooth", {})), true, false, true), 100);
  EXPECT_EQ(
      countOf(drawProp(writeCard(folder, "sharp", {.sampler = R"("magFilter": 9728)"})), true, false, true),
      0);
}

TEST_F(Frames, RedrawingOnlyWhatChangedGivesTheWholePicture) {
  constexpr std::array kinds{MachineKind::Belt, MachineKind::Belt,  MachineKind::Press,
                             MachineKind::Silo, MachineKind::Pylon, MachineKind::Arm};
  std::mt19937 random(4);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (const Quality quality : {Quality::Low, Quality::Medium}) {
    open(R"(<level format="1" name="Test"><floor width="20" height="20"/></level>)", quality);
    for (int round = 0; round < 8; ++round) {
      // Where a wall meets the border between two chunks.
      const TilePos middle = std::array{TilePos{16, 1}, TilePos{18, 15}}[round / 4];
      camera().moveTo(FloorPoint::of({middle.x - below(3), middle.y + below(3)}));
      draw();
      for (int edit = 0; edit < 12; ++edit) {
        const TilePos at{std::min(middle.x - 2 + below(5), 19), std::max(middle.y - 2 + below(5), 0)};
        const std::array edits{FloorEdit::wall({at, at}), FloorEdit::eraseAll({at, at}),
                               FloorEdit::deposit({at, at}, oresOf(*shift->level().catalog)[0]),
                               FloorEdit::outtake({at})};
        if (below(2) == 0) {
          shift->perform(Action::rebuild(edits[below(edits.size())]));
        } else {
          shift->perform(Action::choose(kinds[below(kinds.size())]));
          shift->perform(Action::turnHeld(below(4)));
          shift->perform(Action::place(at));
        }
        draw(0.1F);
      }
      const Pixels kept = draw(0.1F);
      EXPECT_LE(differences(kept, drawAfresh()), roundingErrors) << "round " << round;
    }
  }
}

TEST_F(Frames, AShapedHallIsRedrawnWhenItsOutlineOrItsDoorsChange) {
  const auto hallWith = [](std::string_view notch) {
    std::string rows;
    for (int y = 0; y < 8; ++y) rows += fmt::format("......{}\n", y < 4 ? "......" : notch);
    return levelWith("<start at='1,1'/><map>" + rows + "</map>");
  };
  open(hallWith("------"));
  const Pixels before = draw();
  shift->perform(Action::rebuild(FloorEdit::outtake({{5, 6}})));
  const Pixels withDoor = draw();
  EXPECT_GT(differences(before, withDoor), roundingErrors);
  EXPECT_LE(differences(withDoor, drawAfresh()), roundingErrors);
  shift = std::make_unique<Shift>(std::make_shared<Level>(goodLevel(hallWith("..~~~-"))));
  renderer().beginScene(*shift, true);
  const Pixels withCanal = draw();
  EXPECT_LE(differences(withCanal, drawAfresh()), roundingErrors);
}

TEST_F(Frames, AnEditedLevelIsRedrawnWhereItDiffers) {
  std::string floor = R"(<start at="1,1"/><prop at="3,3" model="vending" facing="south"/>
                         <rack at="6,6" machine="press" count="2"/><intake at="0,5" item="log"/>)";
  open(levelWith(floor));
  camera().zoomBy(1.1F);
  renderer().beginScene(*shift, true);
  for (const auto& [from, to] : {std::pair{"south", "north"},
                                 {"vending", "lamp"},
                                 {"3,3", "9,2"},
                                 {"press", "slicer"},
                                 {"0,5", "5,7"},
                                 {"intake", "deposit"}}) {
    const Pixels before = draw();
    floor.replace(floor.find(from), std::strlen(from), to);
    shift = std::make_unique<Shift>(std::make_shared<Level>(goodLevel(levelWith(floor))));
    renderer().beginScene(*shift, true);
    const Pixels kept = draw();
    EXPECT_GT(differences(before, kept), 50) << to;
    EXPECT_LE(differences(kept, drawAfresh()), roundingErrors) << to;
  }
}

TEST_F(Frames, TrucksThatHaveDrivenUpAreInThePicture) {
  open(levelWith(R"(<outtake at="11,3"/><outtake at="4,0"/>)",
                 R"(<order time="30"><deliver item="log" count="3"/></order>)"));
  const Pixels before = draw();
  for (int frame = 0; frame < 30; ++frame) draw(0.1F);
  const Pixels parked = draw();
  EXPECT_GT(differences(before, parked), 2000);
  EXPECT_LE(differences(parked, drawAfresh()), roundingErrors);
}

TEST_F(Frames, CostFollowsWhatIsInViewAndNotTheFactory) {
  for (const Quality quality : {Quality::Medium, Quality::High}) {
    std::vector<FrameCost> costs;
    for (const int rows : {30, 300}) {
      open(lines(rows), quality);
      shift->simulate(30 * ticksPerSecond, false);
      draw();
      draw();
      costs.push_back(renderer().lastFrameCost());
    }
    EXPECT_GT(costs[0].triangles, 5000);
    EXPECT_LE(costs[1].triangles, costs[0].triangles * 21 / 20);
    EXPECT_LE(costs[1].drawCalls, costs[0].drawCalls * 21 / 20);
  }
}

TEST_F(Frames, ZoomedRightOutItDrawsAMapWithTheBeltsOnIt) {
  open(lines(100));
  camera().zoomBy(0.001F);
  const Pixels map = draw();
  EXPECT_TRUE(camera().showsMap());
  EXPECT_LT(renderer().lastFrameCost().triangles, 200);
  shift->perform(Action::rebuild(FloorEdit::clearAll()));
  EXPECT_GT(differences(map, draw()), 500);
}

TEST_F(Frames, TheCharacterAndTheHighlightShowThroughWhatStandsInFront) {
  open(levelWith(R"(<start at="4,4"/><wall path="5,3 5,6"/><wall path="3,5 4,5"/>
                    <prop at="6,6" model="vending"/>)"));
  camera().zoomBy(3);
  const Pixels empty = draw(0, {.hideCharacter = true});
  const auto changesAt = [&](const Pixels& picture, Pixel at) {
    const auto index = static_cast<std::size_t>(height - at.y) * width + static_cast<std::size_t>(at.x);
    return differences({picture[index]}, {empty[index]}) == 1;
  };
  EXPECT_TRUE(changesAt(draw(), camera().pixelOf(TilePos{4, 4}, 0.2F)));
  const Marks marks{.ghosts = {{{.kind = MachineKind::Press, .at = {4, 4}}}}, .hideCharacter = true};
  EXPECT_TRUE(changesAt(draw(0, marks), camera().pixelOf(TilePos{4, 4}, 0.2F)));
}

TEST_F(Frames, ThePointerPicksAMachineByItsBodyAndADoorByItsFrame) {
  open(levelWith(R"(<intake at="0,3" item="log"/>)",
                 R"(<machines><press at="5,5" facing="north"/></machines>)"));
  EXPECT_EQ(tileUnder(camera(), *shift, camera().pixelOf(TilePos{5, 5}, 1), Pick::Machines), (TilePos{5, 5}));
  EXPECT_EQ(tileUnder(camera(), *shift, camera().pixelOf(FloorPoint{-0.5F, 3}, 1.2F), Pick::Machines),
            (TilePos{0, 3}));
  EXPECT_EQ(tileUnder(camera(), *shift, camera().pixelOf(TilePos{8, 2}), Pick::Machines), (TilePos{8, 2}));
}

TEST_F(Frames, AnEmptyRackLeavesThePointerToWhatIsBehindIt) {
  open(levelWith(R"(<start at="6,6"/><rack at="5,5" machine="press" count="1"/>)",
                 R"(<order time="60"><deliver item="log" count="1"/></order>)"));
  const Pixel overRack = camera().pixelOf(TilePos{5, 5}, 0.9F);
  EXPECT_EQ(tileUnder(camera(), *shift, overRack, Pick::Machines), (TilePos{5, 5}));
  ASSERT_TRUE(shift->perform(Action::take({5, 5})).allowed);
  EXPECT_EQ(tileUnder(camera(), *shift, overRack, Pick::Machines), (TilePos{4, 4}));
}

} // namespace
} // namespace rush
