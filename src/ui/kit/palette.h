#pragma once

#include <cstdint>

namespace rush {

struct Paint {
  std::uint32_t rgb = 0; ///< 0xRRGGBB
  float alpha = 1;

  bool operator==(const Paint&) const = default;
  constexpr Paint faded(float factor) const { return {rgb, alpha * factor}; }
  constexpr Paint mixed(Paint other, float share) const {
    std::uint32_t blend = 0;
    for (const int shift : {0, 8, 16}) {
      const auto from = static_cast<float>(rgb >> shift & 0xff);
      const auto to = static_cast<float>(other.rgb >> shift & 0xff);
      blend |= static_cast<std::uint32_t>(from + (to - from) * share) << shift;
    }
    return {blend, alpha};
  }
};

namespace paint {
inline constexpr Paint ink{0x2b2740};
inline constexpr Paint slate{0x646b8c}; ///< for captions on cream
inline constexpr Paint backdrop{0x404566};
inline constexpr Paint cream{0xfffaee};
inline constexpr Paint sand{0xeae3d3}; ///< for tracks and sockets in a card
inline constexpr Paint white{0xffffff};
inline constexpr Paint orange{0xff9a2e};
inline constexpr Paint red{0xf0524f};
inline constexpr Paint yellow{0xffd23f};
inline constexpr Paint teal{0x2fc4b2};
inline constexpr Paint purple{0x9b6bdf};
inline constexpr Paint blue{0x3d8bfd};
inline constexpr Paint green{0x58c95e};
inline constexpr Paint silver{0xcfd8e6};
inline constexpr Paint bronze{0xdb9560};
inline constexpr Paint well = sand.mixed(cream, 0.4F);  ///< behind a row in a card
inline constexpr Paint alarm = red.mixed(cream, 0.65F); ///< behind a refusal
} // namespace paint

} // namespace rush
