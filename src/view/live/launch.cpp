#include "view/live/launch.h"

#include "view/live/particles.h"
#include "view/scene/shapes.h"

namespace rush::view {
namespace {

constexpr float ignition = 0.9F;
constexpr float liftOff = 1.9F;
constexpr float outOfSight = 6.2F;

float launchAge(const Moment& moment, const MachineReadout& readout) {
  return readout.handled > 0 ? moment.secondsSince(readout.lastHandled) : launchSeconds;
}

void showFlame(Drawing& drawing, const Vec3& nozzle, float age) {
  const float thrust = smoothRamp(age, ignition, liftOff + 0.6F);
  const float flicker = 1 + 0.12F * std::sin(age * 61) + 0.08F * std::sin(age * 37);
  const Vec3 front = drawing.eye().toward * 0.5F;
  drawing.glow(nozzle - above(0.5F * thrust), 2.3F * thrust * flicker, Color::hex(0xffb84a).withAlpha(0.6F));
  struct Layer {
    float size;
    Color color;
  };
  for (const Layer& layer : {Layer{1, palette::red}, Layer{0.8F, palette::orange},
                             Layer{0.58F, palette::yellow}, Layer{0.32F, palette::white}}) {
    const Surface flame = Surface::upright(drawing, Pass::Gleam, nozzle + front, thrust * layer.size);
    const float length = std::min(2.7F * flicker, (nozzle.y + 0.3F) / thrust);
    constexpr std::array<std::array<float, 2>, 6> profile{
        {{0.3F, -0.04F}, {0.46F, 0.1F}, {0.5F, 0.26F}, {0.38F, 0.5F}, {0.17F, 0.78F}, {0, 1}}};
    for (std::size_t index = 1; index < profile.size(); ++index) {
      const auto& upper = profile[index - 1];
      const auto& lower = profile[index];
      drawing.quad(Pass::Gleam,
                   {flame.at(-upper[0], -upper[1] * length), flame.at(upper[0], -upper[1] * length),
                    flame.at(lower[0], -lower[1] * length), flame.at(-lower[0], -lower[1] * length)},
                   layer.color);
    }
  }
}

void showSmoke(Drawing& drawing, const Vec3& pad, float age, int seed) {
  constexpr Spray billow{Spray::Shape::Puff, 7, 2.6F, 0.5F, 8.5F, 0.22F, 0, sprays::dustColor, false, 0.7F};
  constexpr Spray trail{Spray::Shape::Puff, 2, 2.4F, 0.42F, 1.5F, -0.25F, 0, sprays::dustColor};
  constexpr Spray embers{Spray::Shape::Spark, 8, 0.8F, 0.07F, 11, 3, 7, sprays::sparkColor, false, 0.4F};
  constexpr Color fireLit = Color::hex(0xffc46b);
  for (int wave = 0; wave < 13; ++wave) {
    const float waveAge = age - ignition - 0.17F * static_cast<float>(wave);
    billow.colored(fireLit.toward(sprays::dustColor, ramp(waveAge, 0.05F, 0.55F)))
        .draw(drawing, pad + above(0.3F), waveAge, seed + wave);
    embers.draw(drawing, pad + above(0.3F), waveAge, seed - wave);
  }
  for (int puff = 0; puff < 48; ++puff) {
    const float born = liftOff + 1.2F + 0.055F * static_cast<float>(puff);
    trail.colored(fireLit.toward(sprays::dustColor, ramp(age - born, 0, 0.4F)))
        .draw(drawing, pad + above(std::max(0.4F, rocketHeight(born) - 2.3F)), age - born, seed + 50 + puff);
  }
  if (const float blast = ramp(age, liftOff, liftOff + 0.9F); blast > 0 && blast < 1)
    Surface{drawing, Pass::Gleam, pad + above(0.3F)}.ring(1 + 6 * blast, 1.5F + 5.6F * blast,
                                                          palette::white.withAlpha(0.8F * (1 - blast)), 40);
}

void showFireworks(Drawing& drawing, const Vec3& pad, float age, int seed) {
  constexpr std::array colors{palette::red, palette::teal, palette::yellow, palette::purple, palette::green};
  constexpr Spray streaks{Spray::Shape::Spark, 34, 1.1F, 0.075F, 9, 0, 1.6F};
  constexpr float climb = 0.45F;
  for (int burst = 0; burst < 11; ++burst) {
    const Vec3 aside =
        drawing.eye().right * (burst % 2 == 0 ? 1.0F : -1.0F) * (2.4F + 4.6F * scatter(seed, burst));
    const Vec3 at = pad + aside + above(4.5F + 4.5F * scatter(seed, burst, 1));
    const float burstAge = age - 4.1F - 0.23F * static_cast<float>(burst);
    const Color color = colors[burst % colors.size()];
    if (burstAge > -climb && burstAge < 0) {
      const auto along = [&](float time) {
        return at + (pad + aside * 0.6F - at) * (time * time / (climb * climb));
      };
      drawing.line(along(std::max(burstAge - 0.07F, -climb)), along(burstAge), 2, palette::cream);
    }
    if (burstAge > 0) drawing.glow(at, 2.2F * ramp(burstAge, 0.4F, 0), color.withAlpha(0.7F));
    streaks.colored(color).draw(drawing, at, burstAge, seed - burst);
    sprays::firework.colored(color.toward(palette::white, 0.3F)).draw(drawing, at, burstAge, seed + burst);
  }
}

} // namespace

float rocketHeight(float age) { return age < liftOff ? 0 : 0.62F * std::pow(age - liftOff, 2.6F); }
float launchRumble(float age) {
  return ramp(age, ignition, liftOff) * ramp(age, liftOff + 2.4F, liftOff + 0.4F);
}

void poseSilo(const Moment& moment, const MachineReadout& readout, Puppet& silo) {
  const float age = launchAge(moment, readout);
  if (age < launchSeconds) silo.layer("launch", ramp(age, 0, 1.5F) * ramp(age, launchSeconds, outOfSight));
  PartPose* rocket = silo.part("rocket");
  if (rocket == nullptr) return;
  if (age < outOfSight) {
    rocket->position += Vec3(0.025F * launchRumble(age) * std::sin(age * 70), rocketHeight(age), 0);
    rocket->turn = turnTo(rocketHeight(age) * 0.2F) * rocket->turn;
  } else {
    const bool building = readout.status.activity == Activity::Working;
    // It rises out of the pit as it is built.
    rocket->position.y -= 2.6F * (1 - readout.progress);
    if (!building) rocket->scale *= 0;
  }
}

void showSilo(const Live& live, const Placement& machine, const MachineReadout& readout, const Puppet& silo) {
  const Moment& moment = live.moment;
  const float age = launchAge(moment, readout);
  const Vec3 pad = spotOf(machine.at);
  const int seed = seedOf(machine.at);
  if (age >= launchSeconds) {
    if (readout.status.activity == Activity::Working) {
      sprays::sparks.stream(live.drawing,
                            pad + wayOf(2 * pi * fraction(moment.factoryTime / 3)) * 0.6F + above(0.4F),
                            moment.factoryTime, 0.07F, seed);
    } else if (const int rocket = silo.model().findPart("rocket"); rocket >= 0) {
      const Part& part = silo.model().parts[rocket];
      live.drawing.add(part.mesh, silo.placeOf("") * part.restInModel,
                       {.wash = palette::blue.toward(palette::white, 0.5F).withAlpha(0.55F),
                        .inkColor = palette::blue,
                        .opacity = 0.5F});
    }
    return;
  }
  if (age < liftOff)
    sprays::steam.stream(live.drawing, pad + above(2) + moment.eye.right * 0.6F, age, 0.1F, seed);
  if (age > ignition && age < outOfSight) showFlame(live.drawing, silo.placeOf("rocket").getTrans(), age);
  showSmoke(live.drawing, pad, age, seed);
  if (!moment.calm) showFireworks(live.drawing, pad, age, seed);
}

} // namespace rush::view
