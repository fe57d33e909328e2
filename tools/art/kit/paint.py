"""The palette. A paint becomes a material of the same name."""
from typing import NamedTuple


class Paint(NamedTuple):
    name: str
    srgb: str

    def linear(self) -> tuple[float, ...]:
        channels = [byte / 255 for byte in bytes.fromhex(self.srgb)]
        return tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)


TINT = Paint("tint", "ffffff")
TREAD = Paint("tread", "4a4860")

INK = Paint("ink", "2b2740")
COAL = Paint("coal", "3f3c54")
SLATE = Paint("slate", "5b5f7a")
IRON = Paint("iron", "868ea8")
STEEL = Paint("steel", "b9c3d6")
CHROME = Paint("chrome", "e2e9f4")
BLUE_STEEL = Paint("blue-steel", "7298d6")
WHITE = Paint("white", "ffffff")
CREAM = Paint("cream", "fffaee")

RED = Paint("red", "f0524f")
DARK_RED = Paint("dark-red", "b8343f")
ORANGE = Paint("orange", "ff9a2e")
DARK_ORANGE = Paint("dark-orange", "d96e1e")
YELLOW = Paint("yellow", "ffd23f")
GOLD = Paint("gold", "e8a92a")
GREEN = Paint("green", "58c95e")
DARK_GREEN = Paint("dark-green", "2f9150")
LIME = Paint("lime", "a5e05a")
TEAL = Paint("teal", "2fc4b2")
DARK_TEAL = Paint("dark-teal", "1d8b88")
MINT = Paint("mint", "a3f0dc")
BLUE = Paint("blue", "3d8bfd")
DARK_BLUE = Paint("dark-blue", "2a5bc4")
SKY = Paint("sky", "a8dcff")
PURPLE = Paint("purple", "9b6bdf")
DARK_PURPLE = Paint("dark-purple", "6a45ad")
PINK = Paint("pink", "ff8fa8")
ROSE = Paint("rose", "ec5f9c")

BARK = Paint("bark", "96593a")
WOOD = Paint("wood", "c4834a")
PINE = Paint("pine", "f0c283")
CARD = Paint("card", "dba566")
SAND = Paint("sand", "f5dc96")
CLAY = Paint("clay", "e06e4a")
COPPER = Paint("copper", "f5924f")
ROCK = Paint("rock", "c2bcbd")
DARK_ROCK = Paint("dark-rock", "8d8797")
SKIN = Paint("skin", "ffd2ab")
BROWN_SKIN = Paint("brown-skin", "cc8d60")
DARK_SKIN = Paint("dark-skin", "a5683f")

GLOW_WHITE = Paint("glow-white", "f4ffff")
GLOW_SKY = Paint("glow-sky", "c4ecff")
GLOW_NIGHT = Paint("glow-night", "3b4ba8")
GLOW_CYAN = Paint("glow-cyan", "6ff5ee")
GLOW_GREEN = Paint("glow-green", "8dff6a")
GLOW_YELLOW = Paint("glow-yellow", "ffe86b")
GLOW_AMBER = Paint("glow-amber", "ffc052")
GLOW_ORANGE = Paint("glow-orange", "ff9330")
GLOW_RED = Paint("glow-red", "ff5a4d")
