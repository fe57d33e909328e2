"""What rides the belts. Each item differs from the others in outline, not only in colour."""
from kit import paint as p
from kit.model import Model, makes
from kit.outlines import arc, band, circle, cog, rect, rounded, shifted
from kit.paint import Paint
from kit.shapes import ALONG_X, BACK, EAST, FRONT, ORIGIN, SIDES, UP, WEST, Shapes, Vec, flank, level


def timber(shapes: Shapes, at: Vec, radius: float, length: float, sides: int = 8) -> None:
    """A log that lies east to west."""
    shapes.slab(p.BARK, at, circle(radius, sides), length, EAST)
    for side in SIDES:
        end = (at[0] + side * length / 2, at[1], at[2])
        shapes.decal(p.PINE, end, circle(radius * 0.8, sides), flank(side))
        shapes.decal(p.WOOD, end, circle(radius * 0.36, 5), flank(side), layer=2)


def ingot(shapes: Shapes, paint: Paint, at: Vec, size: Vec, turn: Vec = FRONT, bevel: float = 0.015) -> None:
    shapes.block(paint, at, size, bevel, turn, taper=0.76)


@makes("items")
def log(m: Model) -> None:
    timber(m, (0, 0, 0.115), 0.124, 0.45)
    m.pipe([p.BARK, p.PINE], [(0.04, 0, 0.18), (0.1, 0.02, 0.3)], 0.045, 5)
    m.decal(p.WOOD, (-0.08, 0, 0.23), rect(0.2, 0.03), UP)


@makes("items")
def plank(m: Model) -> None:
    m.block(p.PINE, ORIGIN, (0.46, 0.17, 0.075), 0.012)
    m.decal(p.WOOD, (-0.06, 0.03, 0.075), rect(0.26, 0.018), UP)
    m.decal(p.WOOD, (0.08, -0.03, 0.075), rect(0.22, 0.018), UP)


@makes("items")
def panel(m: Model) -> None:
    m.block(p.PINE, ORIGIN, (0.44, 0.28, 0.05))
    m.stripes(p.CARD, (0, 0, 0.05), (0.28, 0.44), 2, (90, 0, 90))
    for side in SIDES:
        m.block(p.WOOD, (side * 0.175, 0, 0.05), (0.07, 0.28, 0.035))
    m.block(p.WOOD, (0, 0, 0.05), (0.38, 0.06, 0.03), turn=(0, 0, 32))


@makes("items")
def charcoal(m: Model) -> None:
    for x, y, z in ((0.02, -0.068, 0.06), (-0.02, 0.068, 0.06), (0, 0, 0.165)):
        m.slab(p.COAL, (x, y, z), circle(0.07, 5), 0.34, EAST)
        for side in SIDES:
            m.decal(p.GLOW_ORANGE, (x + side * 0.17, y, z), circle(0.048, 5), flank(side))
    m.slab(p.SAND, ORIGIN, [(-0.13, 0), (0.13, 0), (0.14, 0.09), (0.05, 0.24), (-0.05, 0.24), (-0.14, 0.09)],
           0.09, EAST)


def framed_crate(shapes: Shapes, at: Vec, size: Vec, turn: Vec = FRONT) -> None:
    width, depth, height = size
    rim = height * 0.15
    with shapes.placed(at, turn):
        shapes.block(p.PINE, ORIGIN, size)
        for facing, across, out in ((FRONT, width, depth), (BACK, width, depth), (EAST, depth, width),
                                    (WEST, depth, width)):
            with shapes.placed((0, 0, height / 2), facing):
                shapes.decal(p.WOOD, (0, out / 2, 0), rect(across - 2 * rim, height - 2 * rim))
                shapes.decal(p.PINE, (0, out / 2, 0),
                             rect(rim * 1.3, height - 2 * rim, across / 2 - rim * 1.65),
                             layer=2)
        shapes.stripes(p.WOOD, (0, 0, height), (width - rim, depth - 2 * rim), 3, UP)


@makes("items")
def crate(m: Model) -> None:
    framed_crate(m, ORIGIN, (0.34, 0.27, 0.29))


@makes("items")
def parcel(m: Model) -> None:
    m.block(p.TINT, ORIGIN, (0.32, 0.26, 0.24), 0.025)
    m.block(p.CREAM, ORIGIN, (0.07, 0.272, 0.246))


@makes("items")
def stone(m: Model) -> None:
    corners = [(-0.19, -0.1), (0.1, -0.135), (0.2, -0.04), (0.17, 0.12), (-0.06, 0.135), (-0.2, 0.06)]
    rings = [[(x * spread, y * spread, height * (1 + x * 1.3)) for x, y in corners]
             for spread, height in ((0.9, 0), (1, 0.17), (0.66, 0.25))]
    m.loft(p.ROCK, rings, smooth=False)


@makes("items")
def gravel(m: Model) -> None:
    pebbles = ((-0.14, 0.04, 0, p.ROCK), (-0.03, -0.06, 0, p.DARK_ROCK), (0.03, 0.06, 0, p.ROCK),
               (0.15, -0.04, 0, p.CHROME), (-0.02, 0, 0.08, p.CHROME))
    for seed, (x, y, z, paint) in enumerate(pebbles):
        m.rock(paint, (x, y, z), (0.19, 0.17, 0.11), seed, 4)


@makes("items")
def sand(m: Model) -> None:
    with m.placed(scale=(1.5, 1, 1)):
        m.lathe(p.SAND, ORIGIN, [(0.14, 0), (0.135, 0.03), (0.075, 0.14), (0.03, 0.235), (0, 0.25)])


def glints(shapes: Shapes, at: Vec, height: float, turn: Vec = FRONT) -> None:
    for right, width in ((-0.16, 0.2), (0.16, 0.08)):
        streak = shifted(rect(height * width, height, height * 0.25), right * height, 0)
        shapes.decal(p.GLOW_WHITE, at, streak, turn, layer=2)


@makes("items")
def glass(m: Model) -> None:
    m.slab(p.SKY, ORIGIN, [(-0.21, 0), (0.21, 0), (0.21, 0.27), (-0.21, 0.27)], 0.05)
    m.decal(p.GLOW_WHITE, (0, 0, 0.27), rect(0.42, 0.05), UP)
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            glints(m, (0, 0.025, 0.135), 0.23)


@makes("items")
def brick(m: Model) -> None:
    for x, z in ((-0.113, 0), (0.113, 0), (0, 0.115)):
        m.block(p.CLAY, (x, 0, z), (0.205, 0.19, 0.105))
    m.block(p.CREAM, ORIGIN, (0.4, 0.17, 0.1))
    m.block(p.CREAM, (0, 0, 0.1), (0.2, 0.185, 0.016))
    m.stripes(p.BARK, (0, 0, 0.22), (0.17, 0.07), 2, UP)


@makes("items")
def window(m: Model) -> None:
    m.slab(p.CREAM, (0, 0, 0.16), [(-0.18, -0.16), (0.18, -0.16), *arc(0.18, 0, 180, 6)], 0.07)
    m.block(p.WOOD, ORIGIN, (0.44, 0.15, 0.04))
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            for side, start in ((1, 0), (-1, 90)):
                m.decal(p.BLUE, (-side * 0.014, 0.035, 0.18), [(0, 0), *arc(0.125, start, start + 90, 3)])
                m.decal(p.BLUE, (side * 0.077, 0.035, 0.105), rect(0.125, 0.095))


@makes("items")
def iron_ore(m: Model) -> None:
    m.rock(p.CLAY, ORIGIN, (0.36, 0.28, 0.2), 3)
    for at, size, turn in (((0.04, 0, 0.22), 0.13, (35, 30, 0)), ((-0.13, 0.04, 0.13), 0.11, (20, 40, 30)),
                           ((0.14, -0.05, 0.1), 0.1, (40, 15, 60))):
        m.box(p.STEEL, at, (size, size, size), turn=turn)


@makes("items")
def iron(m: Model) -> None:
    ingot(m, p.STEEL, ORIGIN, (0.42, 0.22, 0.14))
    m.decal(p.IRON, (0, 0, 0.14), rounded(0.18, 0.06, 0.02), UP)


@makes("items")
def plate(m: Model) -> None:
    m.loft(p.CHROME, [level(rounded(0.44, 0.28, 0.04), height) for height in (0, 0.04)])
    for x, y in rect(0.32, 0.16):
        m.decal(p.SLATE, (x, y, 0.04), circle(0.028, 6), UP)


@makes("items")
def gear(m: Model) -> None:
    m.slab(p.CHROME, (0, 0, 0.168), cog(0.115, 0.175, 6), 0.08)
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            m.decal(p.INK, (0, 0.04, 0.168), circle(0.06))


@makes("items")
def coal(m: Model) -> None:
    for seed, x, y, size in ((5, -0.08, 0, 0.28), (8, 0.13, 0.03, 0.2)):
        m.rock([p.COAL, p.SLATE, p.STEEL], (x, y, 0), (size, size, size * 0.95), seed)


@makes("items")
def steel(m: Model) -> None:
    half = [(0.115, 0), (0.115, 0.045), (0.028, 0.055), (0.028, 0.165), (0.115, 0.175), (0.115, 0.22)]
    m.slab(p.BLUE_STEEL, ORIGIN, half + [(-u, v) for u, v in half[::-1]], 0.45, EAST)
    m.stripes(p.CHROME, (0, 0, 0.22), (0.42, 0.06), 3, UP)


def crystal(shapes: Shapes, paint: Paint, at: Vec, length: float, turn: Vec = FRONT) -> None:
    shapes.lathe(paint, at, [(length * 0.13, 0), (length * 0.22, length * 0.7), (0, length)], 5, turn)


@makes("items")
def copper_ore(m: Model) -> None:
    m.rock(p.COPPER, (-0.02, 0, 0), (0.42, 0.28, 0.17), 2)
    for at, radius in (((-0.11, 0, 0.16), 0.085), ((0.1, 0.04, 0.14), 0.075), ((0.03, -0.08, 0.12), 0.06)):
        m.ball(p.MINT, at, radius, 6)


@makes("items")
def copper(m: Model) -> None:
    for side in SIDES:
        ingot(m, p.COPPER, (side * 0.1, 0, 0), (0.15, 0.28, 0.09))
    ingot(m, p.COPPER, (0, 0, 0.09), (0.38, 0.15, 0.09))


@makes("items")
def wire(m: Model) -> None:
    m.lathe([p.CREAM, p.CREAM, p.COPPER, p.CREAM], ORIGIN,
            [(0.15, 0), (0.15, 0.035), (0.105, 0.04), (0.105, 0.28), (0.135, 0.285), (0.135, 0.31)], 8)
    m.decal(p.INK, (0, 0, 0.31), circle(0.045, 6), UP)
    m.pipe(p.COPPER, [(0.06, 0.06, 0.1), (0.22, 0.03, 0.16)], 0.022, 4)


@makes("items")
def motor(m: Model) -> None:
    m.block(p.SLATE, (-0.04, 0, 0), (0.24, 0.26, 0.05))
    m.lathe([p.CHROME, p.BLUE, p.COPPER, p.CHROME], (0, 0, 0.145),
            [(0.125, -0.2), (0.125, -0.16), (0.125, 0.02), (0.125, 0.08), (0.07, 0.11)], 8, ALONG_X)
    m.pipe(p.CHROME, [(0.1, 0, 0.145), (0.23, 0, 0.145)], 0.035, 5)
    m.block(p.YELLOW, (-0.08, 0, 0.25), (0.12, 0.1, 0.06))


@makes("items")
def oil(m: Model) -> None:
    m.lathe([p.DARK_PURPLE, p.DARK_PURPLE, p.PURPLE], ORIGIN,
            [(0.08, 0), (0.145, 0.06), (0.14, 0.15), (0.06, 0.26), (0, 0.34)], 10)
    for angle in (45, 135, 225, 315):
        with m.placed(turn=(0, 0, angle - 9)):
            m.decal(p.GLOW_WHITE, (0.01, 0.112, 0.18), rounded(0.04, 0.06, 0.015), (35, 0, 0))


@makes("items")
def plastic(m: Model) -> None:
    m.block(p.PINK, ORIGIN, (0.4, 0.22, 0.14), 0.015)
    for side in SIDES:
        m.lathe(p.PINK, (side * 0.1, 0, 0.14), [(0.066, 0), (0.066, 0.065)], 8)


@makes("items")
def silicon(m: Model) -> None:
    rings = ((0, -0.23), (0.135, -0.08), (0.135, 0.08), (0, 0.23))
    with m.placed((0, 0, 0.118), ALONG_X):
        m.loft([p.CHROME, p.PURPLE, p.CHROME], [level(circle(r, 6), z) for r, z in rings], smooth=False)


@makes("items")
def wafer(m: Model) -> None:
    with m.placed(scale=(1.15, 1, 1)):
        m.lathe([p.CHROME, p.CHROME, p.PURPLE], ORIGIN, [(0.145, 0), (0.145, 0.035), (0.125, 0.035)], 12)
    for x, y in rect(0.09, 0.09):
        m.decal(p.GLOW_CYAN, (x, y, 0.035), rect(0.065, 0.065), UP)


@makes("items")
def chip(m: Model) -> None:
    m.box(p.DARK_GREEN, (0, 0, 0.1), (0.26, 0.27, 0.08))
    m.decal(p.GLOW_GREEN, (0, 0, 0.14), rect(0.11, 0.11), UP)
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            for y in (-0.1, 0, 0.1):
                m.slab(p.YELLOW, (0, y, 0), [(0.12, 0.05), (0.22, 0), (0.19, 0.12), (0.12, 0.12)], 0.05)


@makes("items")
def uranium(m: Model) -> None:
    m.rock(p.SLATE, ORIGIN, (0.32, 0.26, 0.11), 4)
    crystal(m, p.GLOW_GREEN, (0, 0, 0.03), 0.31)
    crystal(m, p.LIME, (0.05, 0.01, 0.03), 0.24, (-10, 42, 0))
    crystal(m, p.GREEN, (-0.05, -0.01, 0.03), 0.22, (10, -46, 0))


@makes("items")
def rod(m: Model) -> None:
    m.lathe(p.GLOW_GREEN, (0, 0, 0.1), [(0.06, -0.16), (0.06, 0.16)], 8, ALONG_X, caps=False)
    for side in SIDES:
        m.slab(p.STEEL, (side * 0.19, 0, 0.1), circle(0.115, 6), 0.08, EAST)
        m.decal(p.YELLOW, (side * 0.23, 0, 0.1), circle(0.06, 6), flank(side))


@makes("items")
def hull(m: Model) -> None:
    with m.placed(scale=(1, 1, 1.15)):
        for y, depth, paint in ((-0.09, 0.1, p.WHITE), (0, 0.08, p.RED), (0.09, 0.1, p.WHITE)):
            m.slab(paint, (0, y, 0), band(0.16, 0.22, 0, 180, 4), depth - 0.002)


@makes("items")
def engine(m: Model) -> None:
    m.lathe([p.GLOW_ORANGE, p.STEEL, p.STEEL, p.RED, p.RED, p.CHROME], (0, 0, 0.14),
            [(0.11, -0.2), (0.15, -0.22), (0.115, -0.06), (0.05, 0.05), (0.095, 0.08), (0.095, 0.2)], 8,
            ALONG_X)
    m.pipe(p.YELLOW, [(0.15, 0, 0.2), (0.1, 0, 0.3), (-0.06, 0, 0.23)], 0.028, 4, caps=False)


@makes("items")
def guidance(m: Model) -> None:
    m.block(p.TEAL, ORIGIN, (0.3, 0.22, 0.11), 0.02)
    m.stripes(p.GLOW_YELLOW, (0, 0.11, 0.05), (0.22, 0.04), 3)
    with m.placed((0, 0, 0.13), (0, 12, 0)):
        m.lathe([p.STEEL, p.WHITE], ORIGIN, [(0.03, -0.04), (0.145, 0.1), (0, 0.05)], 8)
        m.lathe(p.RED, ORIGIN, [(0.012, 0.05), (0.035, 0.17), (0, 0.21)], 4)


@makes("items")
def fuel(m: Model) -> None:
    m.block(p.RED, ORIGIN, (0.28, 0.16, 0.23), 0.03)
    m.pipe(p.DARK_RED, [(-0.11, 0, 0.21), (-0.09, 0, 0.31), (0.03, 0, 0.31), (0.04, 0, 0.21)], 0.026, 4,
           False)
    m.pipe(p.YELLOW, [(0.09, 0, 0.2), (0.2, 0, 0.31)], 0.036, 5)
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            m.decal(p.YELLOW, (0, 0.08, 0.09), [(0, 0.1), *arc(0.055, 160, 380, 4)])


@makes("items")
def rocket(m: Model) -> None:
    m.lathe([p.WHITE, p.WHITE, p.RED], ORIGIN,
            [(0.05, 0.03), (0.085, 0.11), (0.075, 0.22), (0.045, 0.29), (0, 0.34)], 8)
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            m.slab(p.RED, ORIGIN, [(0.05, 0.04), (0.145, 0), (0.07, 0.16)], 0.03, EAST)
            m.decal(p.BLUE, (0, 0.074, 0.18), circle(0.028, 6), (5, 0, 0))
