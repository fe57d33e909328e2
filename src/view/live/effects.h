#pragma once

#include "view/live/live.h"
#include "view/live/particles.h"

namespace rush::view {

/// The short-lived things that follow an event.
class Effects {
public:
  void add(const Spray& spray, const Vec3& at, double realTime);
  void react(const Moment& moment, const Event& event);
  void draw(const Live& live);

private:
  struct Burst {
    Spray spray;
    Vec3 at;
    double born = 0;
    int seed = 0;
  };
  /// A delivered item on its way into the truck.
  struct Toss {
    ItemId item = noItem;
    Vec3 from;
    Vec3 to;
    double born = 0;
  };

  std::vector<Burst> bursts_;
  std::vector<Toss> tosses_;
  int thrown_ = 0;
};

} // namespace rush::view
