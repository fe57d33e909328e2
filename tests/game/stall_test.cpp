#include "game/play.h"
#include "game/reports/stall.h"
#include "plan/verify.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace rush {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A floor that has run for a minute, with an order for that item.
class Stalled {
public:
  Stalled(std::string_view floor, std::string_view machines, std::string_view item, bool power = false)
      : shift_(sharedLevel(fmt::format(R"(<level format="1" name="Stalled">
          <floor width="14" height="10" power="{}"><start at="13,9"/>{}</floor><machines>{}</machines>
          <order time="90"><deliver item="{}" count="500"/></order></level>)",
                                       power, floor, machines, item))) {
    shift_.simulate(60 * ticksPerSecond, false);
  }

  std::string causeAt(TilePos at) const {
    const std::optional<Stall> cause = firstCauseAt(shift_.factory(), at);
    return cause ? stallText(*cause, shift_.factory()) : "";
  }
  Reason reasonAt(TilePos at) const { return shift_.factory().readoutAt(at).status.reason; }
  std::vector<std::string> named() const {
    std::vector<std::string> texts;
    for (const Stall& stall : findStalls(shift_.factory()))
      texts.push_back(stallText(stall, shift_.factory()));
    return texts;
  }

private:
  Shift shift_;
};

std::string doorsFor(std::string_view items) {
  return fmt::format(R"(<intake at="0,3" item="{}" every="1"/><outtake at="7,3"/>)", items);
}

const std::string steelLoader =
    R"(<belt path="0,3 3,3"/><arm at="4,3" facing="east"/><assembler at="5,3" makes="steel"/>)";
const std::string steelLine = steelLoader + R"(<arm at="6,3" facing="east"/>)";
const std::string sawLine = R"(<belt path="0,3 7,3"/><slicer at="4,2" facing="south"/>)";

TEST(Stall, RawOreAtAnArmIsNoDeadEnd) {
  const Stalled floor(doorsFor("iron-ore"), steelLine, "steel");
  const std::string cause = "the arm at 4,3: its target has no use for iron ore";
  EXPECT_EQ(floor.reasonAt({3, 3}), Reason::OutputBlocked);
  for (int x = 0; x < 7; ++x) EXPECT_EQ(floor.causeAt({x, 3}), cause) << x;
  EXPECT_THAT(floor.named(), ElementsAre(cause));
}

TEST(Stall, AFullAssemblerIsNotBlamedOnItsArm) {
  const Stalled floor(doorsFor("iron coal"), steelLoader, "steel");
  const std::string cause = "the assembler at 5,3: it is full, and no arm takes the steel out";
  EXPECT_EQ(floor.reasonAt({4, 3}), Reason::TargetFull);
  EXPECT_EQ(floor.causeAt({1, 3}), cause);
  EXPECT_THAT(floor.named(), ElementsAre(cause));
}

TEST(Stall, AnIngredientThatNobodyBringsIsNamed) {
  const Stalled floor(doorsFor("iron"), steelLine, "steel");
  EXPECT_EQ(floor.causeAt({1, 3}), "the assembler at 5,3: nothing brings it coal");
  EXPECT_THAT(floor.named(), ElementsAre(floor.causeAt({1, 3})));
}

TEST(Stall, AMixedBeltIsCloggedByWhatThereIsEnoughOf) {
  EXPECT_THAT(Stalled(doorsFor("iron iron iron iron iron iron coal"), steelLine, "steel").named(),
              ElementsAre("the arm at 4,3: iron is in the way of coal"));
}

TEST(Stall, NoPowerIsFollowedToThePylonTheGeneratorOrItsFuel) {
  const auto first = [](std::string_view fuel, const std::string& machines) {
    return Stalled(doorsFor("log") + fmt::format(R"(<intake at="0,0" {}/>)", fuel), sawLine + machines,
                   "plank", true)
        .named()
        .at(0);
  };
  const std::string plant = R"(<belt path="0,0 1,0"/><arm at="2,0" facing="east"/><generator at="3,0"/>)";
  const std::string pylon = R"(<pylon at="5,1"/>)";
  EXPECT_EQ(first(R"(item="coal")", plant), "the slicer at 4,2: no power, as no pylon is in range");
  EXPECT_EQ(first(R"(item="coal")", pylon), "the slicer at 4,2: no power, as its pylons reach no generator");
  EXPECT_EQ(first(R"(item="coal" count="1")", plant + pylon), "the intake at 0,0: the supply is used up");
  EXPECT_EQ(first(R"(item="stone")", plant + pylon), "the arm at 2,0: its target has no use for stone");
}

TEST(Stall, RejectsAreNamedWithWhatMadeThem) {
  EXPECT_THAT(Stalled(doorsFor("log"), sawLine, "log").named(),
              ElementsAre("the slicer at 4,2: it turns the log into a plank",
                          "the outtake at 7,3: it rejected a plank, which the order does not list"));
  EXPECT_THAT(
      Stalled(R"(<intake at="0,3" item="log"/><outtake at="7,3" accepts="log"/>)", sawLine, "plank").named(),
      ElementsAre("the outtake at 7,3: it rejected a plank, which this door does not take"));
}

TEST(Stall, VerifyNamesTheRejectsThatLostAShift) {
  const auto level =
      sawLevel(R"(<order time="90" max-rejects="1"><deliver item="panel" count="5"/></order>)");
  EXPECT_THAT(verifySolution(level).reason, HasSubstr("allows 1; the outtake at 11,3: it rejected a plank"));
}

TEST(Stall, AFilterThatStopsALineIsNamed) {
  EXPECT_EQ(
      Stalled(doorsFor("log"), R"(<belt path="0,3 5,3"/><arm at="6,3" facing="east" filter="plank"/>)", "log")
          .causeAt({1, 3}),
      "the arm at 6,3: its filter does not let a log through");
  EXPECT_EQ(Stalled(doorsFor("log"),
                    R"(<belt path="0,3 5,3"/><splitter at="6,3" facing="east" filter="plank"/>)", "log")
                .causeAt({1, 3}),
            "the splitter at 6,3: its filter leaves a log no way out");
}

TEST(Stall, AGapIsFoundFromBothSidesAndThroughATunnel) {
  const Stalled floor(doorsFor("log"), R"(<belt at="0,3" facing="east"/><tunnel at="1,3" to="3,3"/>
    <belt path="5,3 7,3"/><slicer at="6,2" facing="south"/>)",
                      "plank");
  EXPECT_EQ(floor.causeAt({0, 3}), "the tunnel at 3,3: it leads nowhere");
  EXPECT_EQ(floor.causeAt({6, 2}), "the belt at 5,3: nothing leads onto it");
}

TEST(Stall, ALineThatOnlyQueuesHasNone) {
  for (const Stalled& floor :
       {Stalled(doorsFor("log"), sawLine, "plank"), Stalled(doorsFor("iron coal"), steelLine, "steel")}) {
    EXPECT_THAT(floor.named(), ElementsAre());
    for (int x = 0; x < 8; ++x) EXPECT_EQ(floor.causeAt({x, 3}), "");
  }
}

TEST(Stall, EveryCauseOnARandomFloorIsSomethingThatStandsThere) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    Shift shift(busyLevel());
    std::mt19937 random(seed);
    for (int action = 0; action < 300; ++action) {
      shift.perform(randomAction(shift, random));
      runTicks(shift, 10);
    }
    const Factory& factory = shift.factory();
    std::vector<Stall> causes = findStalls(factory);
    factory.bounds().forEach([&](TilePos at) {
      if (const std::optional<Stall> cause = firstCauseAt(factory, at)) causes.push_back(*cause);
    });
    for (const Stall& cause : causes)
      EXPECT_TRUE(cause.kind ? factory.machineAt(cause.at).value().kind == cause.kind
                             : factory.intakeAt(cause.at) || factory.outtakeAt(cause.at));
  }
}

} // namespace
} // namespace rush
