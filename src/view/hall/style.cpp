#include "view/hall/style.h"

namespace rush::view {
namespace {

constexpr Color hex(std::uint32_t rgb, float alpha = 1) { return Color::hex(rgb).withAlpha(alpha); }

constexpr HallStyle sawmill{
    .name = "sawmill",
    .backdrop = hex(0x24404d),
    .yard = hex(0x4f8a62),
    .yardPatch = hex(0x8ab85e),
    .paving = hex(0x8a7a70),
    .fence = hex(0xc4834a),
    .plinth = hex(0x5d4a4c),
    .floor = hex(0xf0e3cb),
    .floorTiling = {2, 1.0F / 3, 0.5F, 0.014F, hex(0xb08a5a, 0.2F), hex(0xd9b27c, 0.17F)},
    .floorLine = hex(0xffb83f, 0.85F),
    .litter = hex(0xdca860, 0.6F),
    .upperWall = hex(0xf0c58c),
    .upperTiling = {2.5F, 0.275F, 0.4F, 0.022F, hex(0x9a6238, 0.4F), hex(0xc9853f, 0.3F)},
    .lowerWall = hex(0x4f9486),
    .lowerTiling = {0.25F, 2, 0, 0.022F, hex(0x24504f, 0.45F), hex(0x2f6f68, 0.3F)},
    .stripe = hex(0xfff3d6),
    .pillar = hex(0xa86b42),
    .cap = hex(0xfff6e2),
    .innerTop = hex(0xb97a4a),
    .daylight = hex(0xfffbe0, 0.62F),
    .yardProps = {"log-pile", "plank-stack", "log-pile", "pallets"},
    .scenery = {"pine", "pine", "pine", "pine", "oak", "bush", "stump", "bush"},
    .crowding = 0.68F,
    .grassy = true,
};

constexpr HallStyle quarry{
    .name = "quarry",
    .backdrop = hex(0x4d3550),
    .yard = hex(0xa06c5c),
    .yardPatch = hex(0xe8b27a),
    .paving = hex(0x8c7674),
    .fence = hex(0xb98a5a),
    .plinth = hex(0x554555),
    .floor = hex(0xece4d6),
    .floorTiling = {1, 1, 0, 0.03F, hex(0x9d8a70, 0.22F), hex(0xbfa888, 0.2F)},
    .floorLine = hex(0xff9a2e, 0.8F),
    .litter = hex(0x9d9185, 0.55F),
    .upperWall = hex(0xe6d2b0),
    .upperTiling = {0.8F, 0.41F, 0.45F, 0.035F, hex(0x8f7458, 0.42F), hex(0xb9905e, 0.4F)},
    .lowerWall = hex(0x8b8794),
    .lowerTiling = {0.6F, 0.28F, 0.4F, 0.035F, hex(0x44405a, 0.45F), hex(0x5e5a72, 0.45F)},
    .stripe = hex(0xff9a2e),
    .pillar = hex(0x8a5c42),
    .cap = hex(0xfaf0dc),
    .innerTop = hex(0x9c8f94),
    .daylight = hex(0xfff8dc, 0.62F),
    .yardProps = {"boulder", "mine-cart", "boulder", "sacks"},
    .scenery = {"crag", "crag", "crag", "cactus", "cactus", "cut-blocks", "stones", "stones"},
    .crowding = 0.45F,
};

constexpr HallStyle foundry{
    .name = "foundry",
    .backdrop = hex(0x2a2340),
    .yard = hex(0x5f4658),
    .yardPatch = hex(0xb5573e),
    .paving = hex(0x625c72),
    .fence = hex(0x868ea8),
    .plinth = hex(0x41394f),
    .floor = hex(0xe8e1dc),
    .floorTiling = {2, 2, 0, 0.03F, hex(0x6a6478, 0.22F), hex(0xa9a2ae, 0.2F)},
    .floorLine = hex(0xffc92e, 0.9F),
    .litter = hex(0x6a6478, 0.35F),
    .upperWall = hex(0xcf7058),
    .upperTiling = {0.44F, 0.183F, 0.5F, 0.024F, hex(0xf3c9a8, 0.42F), hex(0x8e3b3c, 0.45F)},
    .lowerWall = hex(0x5a6079),
    .lowerTiling = {1, 0.42F, 0.5F, 0.03F, hex(0x2b2740, 0.5F), hex(0x3c4059, 0.4F)},
    .stripe = hex(0xffd23f),
    .pillar = hex(0x4c526b),
    .cap = hex(0xe9e2dc),
    .innerTop = hex(0x6f7594),
    .daylight = hex(0xffe2b0, 0.62F),
    .yardProps = {"ingots", "drums", "mine-cart", "pallets"},
    .scenery = {"chimney", "chimney", "gasholder", "workshop", "workshop", "slag", "slag", "stones"},
    .crowding = 0.38F,
};

constexpr HallStyle cleanroom{
    .name = "cleanroom",
    .backdrop = hex(0x24466b),
    .yard = hex(0x4b9c98),
    .yardPatch = hex(0x8fdcb0),
    .paving = hex(0x7f9fb5),
    .fence = hex(0xffffff),
    .plinth = hex(0x3a5573),
    .floor = hex(0xe3eef1),
    .floorTiling = {0.5F, 0.5F, 0, 0.016F, hex(0x6fa5b8, 0.2F), hex(0xb5d8e0, 0.16F)},
    .floorLine = hex(0x2fc4b2, 0.75F),
    .litter = hex(0, 0),
    .upperWall = hex(0xeaf7fa),
    .upperTiling = {1, 0.62F, 0, 0.022F, hex(0x6fa5b8, 0.42F), hex(0xbfe2ea, 0.4F)},
    .lowerWall = hex(0x5cbcc9),
    .lowerTiling = {0.25F, 0.21F, 0, 0.018F, hex(0xeaf7fa, 0.45F), hex(0x2f94b0, 0.4F)},
    .stripe = hex(0x9b6bdf),
    .pillar = hex(0xb7cfdd),
    .cap = hex(0xffffff),
    .innerTop = hex(0x7fa6c4),
    .daylight = hex(0xffffff, 0.7F),
    .yardProps = {"gas-bottles", "plant", "fuel-tank", "plant"},
    .scenery = {"office", "blossom", "blossom", "blossom", "solar-panel", "solar-panel", "hedge", "bush"},
    .crowding = 0.42F,
    .grassy = true,
};

constexpr HallStyle launch{
    .name = "launch",
    .backdrop = hex(0x1c1d42),
    .yard = hex(0x474f8c),
    .yardPatch = hex(0x8b8fd0),
    .paving = hex(0x5d6288),
    .fence = hex(0xff7a45),
    .plinth = hex(0x35365c),
    .floor = hex(0xe7e7f1),
    .floorTiling = {3, 3, 0, 0.04F, hex(0x666c96, 0.22F), hex(0xb0b4cf, 0.2F)},
    .floorLine = hex(0xf0524f, 0.75F),
    .litter = hex(0x7c80a0, 0.22F),
    .upperWall = hex(0x8f9fdc),
    .upperTiling = {0.166F, 3, 0, 0.06F, hex(0x4a559c, 0.3F), hex(0x6f7fc6, 0.15F)},
    .lowerWall = hex(0x434b86),
    .lowerTiling = {1, 0.85F, 0, 0.03F, hex(0x23244a, 0.5F), hex(0x30366a, 0.4F)},
    .stripe = hex(0xff7a45),
    .pillar = hex(0xeef1f6),
    .cap = hex(0xf6f7ff),
    .innerTop = hex(0x6873b4),
    .daylight = hex(0xf4f9ff, 0.66F),
    .yardProps = {"fuel-tank", "dish", "crates", "gas-bottles"},
    .scenery = {"radio-mast", "palm", "palm", "palm", "radome", "bunker", "stones", "bush"},
    .crowding = 0.36F,
    .grassy = true,
};

} // namespace

const HallStyle& styleOf(Theme theme) {
  constexpr std::array styles{&sawmill, &quarry, &foundry, &cleanroom, &launch};
  return *styles[static_cast<std::size_t>(theme)];
}

} // namespace rush::view
