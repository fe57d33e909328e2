#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace rush {

/// The same throws on every system, which the standard promises of its engines but not of its distributions.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  int below(std::size_t limit) { return static_cast<int>((engine_() >> 32) * limit >> 32); }
  /// Both ends can come up.
  int between(int least, int most) { return least + below(most - least + 1); }
  bool oneIn(int cases) { return below(cases) == 0; }

  template <class List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }
  template <class T>
  void shuffle(std::vector<T>& list) {
    for (std::size_t left = list.size(); left > 1; --left) std::swap(list[left - 1], list[below(left)]);
  }

private:
  std::mt19937_64 engine_;
};

} // namespace rush
