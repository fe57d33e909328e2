"""The land round a hall. There are hundreds of these in view, so each is only a few shapes."""
from kit import paint as p
from kit.model import Model, makes
from kit.outlines import circle, rect, rounded
from kit.paint import Paint
from kit.shapes import ALONG_Y, BACK, EAST, FRONT, ORIGIN, SIDES, WEST, Shapes, Vec, level

ROUND = (FRONT, EAST, BACK, WEST)


def foliage(shapes: Shapes, paint: Paint, at: Vec, radius: float) -> None:
    shapes.ball(paint, at, radius, 8, (1, 1, 0.9))


@makes("scenery")
def fence(m: Model) -> None:
    m.block(p.TINT, ORIGIN, (0.11, 0.11, 0.56))
    for height in (0.18, 0.42):
        m.loft(p.TINT, [[(x, y, height + z) for y, z in rect(0.04, 0.09)] for x in (-0.5, 0.5)], caps=False)


@makes("scenery")
def street_lamp(m: Model) -> None:
    m.lathe(p.SLATE, ORIGIN, [(0.13, 0), (0.05, 0.25), (0.04, 1.3)], 6)
    m.lathe([p.GLOW_YELLOW, p.SLATE], (0, 0, 1.3), [(0.08, 0), (0.15, 0.26), (0.2, 0.27), (0, 0.42)], 6)


@makes("scenery")
def pine(m: Model) -> None:
    m.lathe(p.BARK, ORIGIN, [(0.15, 0), (0.11, 0.5)], 5, caps=False)
    for foot, radius in ((0.4, 0.82), (1.05, 0.64), (1.65, 0.44)):
        paint = p.DARK_TEAL if foot < 1 else p.DARK_GREEN
        m.lathe(paint, (0, 0, foot), [(radius, 0), (0, 1.15)], 7, (0, 0, foot * 70), caps=False)


@makes("scenery")
def oak(m: Model) -> None:
    m.lathe(p.BARK, ORIGIN, [(0.19, 0), (0.11, 0.9)], 5, caps=False)
    foliage(m, p.GREEN, (0, 0, 1.5), 0.72)
    foliage(m, p.DARK_GREEN, (0.5, 0.2, 1.1), 0.44)
    foliage(m, p.LIME, (-0.42, -0.3, 1.2), 0.42)


@makes("scenery")
def bush(m: Model) -> None:
    foliage(m, p.DARK_GREEN, (0, 0, 0.24), 0.38)
    foliage(m, p.GREEN, (0.34, 0.14, 0.15), 0.26)


@makes("scenery")
def stump(m: Model) -> None:
    m.lathe([p.BARK, p.BARK, p.PINE], ORIGIN, [(0.33, 0), (0.23, 0.1), (0.22, 0.28)], 7)
    m.lathe(p.CREAM, (0.45, 0.2, 0), [(0.04, 0), (0.04, 0.12)], 4, caps=False)
    m.lathe(p.RED, (0.45, 0.2, 0.11), [(0.14, 0), (0.1, 0.08), (0, 0.11)], 6, caps=False)


@makes("scenery")
def stones(m: Model) -> None:
    m.rock(p.ROCK, ORIGIN, (0.8, 0.66, 0.46), 4)
    m.rock(p.DARK_ROCK, (0.48, 0.26, 0), (0.38, 0.36, 0.24), 9, 5)


@makes("scenery")
def crag(m: Model) -> None:
    m.rock([p.CLAY, p.COPPER, p.SAND], ORIGIN, (2.1, 1.8, 1.2), 21, 7)
    m.rock([p.COPPER, p.CARD, p.SAND], (0.1, 0.05, 0.85), (1.2, 1.1, 1.35), 8)
    m.rock([p.CLAY, p.COPPER, p.SAND], (0.95, -0.6, 0), (0.8, 0.8, 0.7), 2, 5)


@makes("scenery")
def cactus(m: Model) -> None:
    m.lathe(p.DARK_GREEN, ORIGIN, [(0.15, 0), (0.17, 1.15), (0.07, 1.3)], 6)
    for side, height in zip(SIDES, (0.45, 0.65)):
        elbow = side * 0.38
        m.pipe(p.DARK_GREEN, [(0, 0, height), (elbow, 0, height), (elbow, 0, height + 0.42)], 0.1, 5)


@makes("scenery")
def cut_blocks(m: Model) -> None:
    for at, angle in (((-0.32, 0, 0), 4), ((0.36, 0.06, 0), -7), ((0, 0, 0.42), 14)):
        m.block(p.SAND if at[2] else p.ROCK, at, (0.6, 0.8, 0.42), turn=(0, 0, angle))


@makes("scenery")
def chimney(m: Model) -> None:
    m.block(p.DARK_RED, ORIGIN, (1, 1, 0.5))
    m.lathe([p.CLAY, p.CREAM, p.CLAY, p.SLATE, p.SLATE, p.GLOW_ORANGE], (0, 0, 0.5),
            [(0.42, 0), (0.33, 1.6), (0.31, 1.85), (0.29, 2.2), (0.37, 2.25), (0.26, 2.45)], 8)


@makes("scenery")
def workshop(m: Model) -> None:
    m.block(p.CLAY, ORIGIN, (1.8, 1.4, 0.9))
    for tooth in (-0.6, 0, 0.6):
        m.slab(p.SLATE, (tooth, 0, 0.9), [(-0.3, 0), (0.3, 0), (0.3, 0.42)], 1.46)
    for turn, reach in zip(ROUND, (0.7, 0.9, 0.7, 0.9)):
        with m.placed(turn=turn):
            m.stripes(p.GLOW_AMBER, (0, reach, 0.52), (1.3, 0.34), 3)


@makes("scenery")
def slag(m: Model) -> None:
    m.rock([p.COAL, p.SLATE, p.GLOW_ORANGE], ORIGIN, (1.2, 1.1, 0.6), 6, 7)
    m.rock(p.COAL, (0.66, 0.3, 0), (0.46, 0.42, 0.26), 1, 5)


@makes("scenery")
def gasholder(m: Model) -> None:
    m.lathe([p.IRON, p.ORANGE, p.IRON, p.STEEL], ORIGIN,
            [(0.85, 0), (0.85, 0.8), (0.85, 1), (0.85, 1.25), (0.2, 1.5)], 10)
    m.pipe(p.COPPER, [(0, 0, 1.4), (0, 0, 1.66), (1.02, 0, 1.66), (1.02, 0, 0)], 0.07, 4, caps=False)


@makes("scenery")
def blossom(m: Model) -> None:
    m.lathe(p.BARK, ORIGIN, [(0.12, 0), (0.07, 0.9)], 5, caps=False)
    foliage(m, p.PINK, (0, 0, 1.3), 0.6)
    foliage(m, p.ROSE, (0.42, 0.2, 1), 0.34)


@makes("scenery")
def hedge(m: Model) -> None:
    m.block(p.WHITE, ORIGIN, (1.5, 0.7, 0.14))
    m.block(p.TEAL, (0, 0, 0.14), (1.36, 0.56, 0.42), 0.13)


@makes("scenery")
def solar_panel(m: Model) -> None:
    m.block(p.STEEL, ORIGIN, (0.9, 0.14, 0.45))
    with m.placed((0, 0, 0.5), (68, 0, 0)):
        m.slab(p.CHROME, ORIGIN, rect(1.6, 1.1), 0.05)
        for x in (-0.51, 0, 0.51):
            for z in (-0.26, 0.26):
                m.decal(p.DARK_BLUE, (x, 0.025, z), rect(0.46, 0.47))


@makes("scenery")
def office(m: Model) -> None:
    storeys = [level(rounded(1.5, 1.5, 0.2), z) for z in (0, 0.35, 0.65, 0.95, 1.25, 1.55, 1.85, 2.1)]
    m.loft([p.WHITE, p.GLOW_CYAN] * 3 + [p.WHITE, p.STEEL], storeys)
    m.block(p.CHROME, (0.2, 0.2, 2.1), (0.5, 0.5, 0.24))


@makes("scenery")
def palm(m: Model) -> None:
    m.pipe(p.WOOD, [ORIGIN, (0.2, 0, 0.9), (0.26, 0, 1.8)], 0.1, 5, caps=False)
    for angle in range(0, 360, 60):
        with m.placed((0.26, 0, 1.8), (0, 0, angle)):
            m.loft(p.TEAL if angle % 120 else p.DARK_TEAL,
                   [[(-width, y, z), (0, y, z + width * 0.5), (width, y, z)]
                    for y, z, width in ((0, 0, 0.03), (0.5, 0.16, 0.22), (1, -0.25, 0))], caps=False)


@makes("scenery")
def radio_mast(m: Model) -> None:
    m.block(p.IRON, ORIGIN, (0.9, 0.9, 0.14))
    m.lathe([p.RED, p.WHITE] * 2 + [p.RED], ORIGIN,
            [(0.4 - 0.068 * step, 0.55 * step) for step in range(6)], 4)
    m.ball(p.GLOW_RED, (0, 0, 2.85), 0.13, 6)
    m.lathe(p.CHROME, (0, 0.16, 1.9), [(0.05, 0), (0.26, 0.14)], 8, ALONG_Y)


@makes("scenery")
def radome(m: Model) -> None:
    m.lathe([p.IRON, p.ORANGE], ORIGIN, [(0.7, 0), (0.62, 0.4), (0.62, 0.55)], 10)
    m.ball(p.CHROME, (0, 0, 1.05), 0.82, 10)


@makes("scenery")
def bunker(m: Model) -> None:
    m.block(p.IRON, ORIGIN, (1.5, 1.2, 0.5), taper=0.9)
    m.block(p.STEEL, (0, 0, 0.5), (1.5, 1.2, 0.1))
    m.decal(p.ORANGE, (0, 0, 0.6), circle(0.34), (90, 0, 0))
    for turn, reach in zip(ROUND, (0.585, 0.73, 0.585, 0.73)):
        with m.placed(turn=turn):
            m.decal(p.GLOW_CYAN, (0, reach, 0.24), rect(0.8, 0.1))
