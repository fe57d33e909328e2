"""Props that suit any hall."""
from families.floor_pieces import pallet
from families.items import framed_crate
from kit import paint as p
from kit.details import hazard, vent, wheel
from kit.model import Model, makes
from kit.motion import wave
from kit.outlines import circle, cog, rect, rounded
from kit.paint import Paint
from kit.shapes import BACK, FRONT, ORIGIN, SIDES, UP, Shapes, Vec, flank


def carton(shapes: Shapes, at: Vec, size: Vec, angle: float = 0) -> None:
    with shapes.placed(at, (0, 0, angle)):
        shapes.block(p.CARD, ORIGIN, size, 0.025)
        shapes.block(p.SAND, (0, 0, size[2] * 0.6), (size[0] * 0.2, size[1] + 0.008, size[2] * 0.4 + 0.004))
        for side in SIDES:
            with shapes.placed((side * size[0] / 2, 0, size[2] * 0.45), flank(side)):
                shapes.decal(p.WHITE, ORIGIN, rect(size[1] * 0.45, size[2] * 0.36))
                shapes.stripes(p.INK, (0, 0.004, 0), (size[1] * 0.34, size[2] * 0.2), 3)


def drum(shapes: Shapes, paint: Paint, at: Vec, radius: float, height: float, sides: int = 10) -> None:
    profile = [(0.94, 0), (1, 0.36), (1, 0.62), (0.95, 1), (0.84, 1), (0.82, 0.95)]
    shapes.lathe([paint, p.CREAM, paint, p.STEEL, paint], at, [(r * radius, z * height) for r, z in profile],
                 sides)
    shapes.decal(p.SLATE, (at[0] + radius * 0.4, at[1], at[2] + height * 0.95), circle(radius * 0.18, 6), UP)


def table(shapes: Shapes, top: Paint, legs: Paint, height: float = 0.56) -> None:
    for x, y in rect(0.78, 0.48):
        shapes.block(legs, (x, y, 0), (0.09, 0.09, height - 0.08))
    shapes.box(top, (0, 0, height - 0.045), (0.96, 0.66, 0.09), 0.025)


def screen(shapes: Shapes, at: Vec, width: float, height: float, turn: Vec = FRONT,
           glow: Paint = p.GLOW_GREEN) -> None:
    with shapes.placed(at, turn):
        shapes.decal(p.INK, ORIGIN, rounded(width, height, 0.03))
        vent(shapes, (0, 0.004, 0), width * 0.66, height * 0.7, paint=glow)


@makes("props")
def cone(m: Model) -> None:
    m.box(p.DARK_ORANGE, (0, 0, 0.027), (0.38, 0.38, 0.05), 0.02)
    m.lathe([p.ORANGE, p.WHITE, p.ORANGE], ORIGIN,
            [(0.15, 0.05), (0.11, 0.2), (0.08, 0.32), (0.04, 0.47), (0.02, 0.49)])


@makes("props")
def box(m: Model) -> None:
    # Just clear of the floor, so that it keeps its underside for when it is knocked over.
    carton(m, (0, 0, 0.002), (0.46, 0.46, 0.42))


@makes("props")
def barrel(m: Model) -> None:
    drum(m, p.BLUE, (0, 0, 0.002), 0.25, 0.64, 12)


@makes("props")
def plant(m: Model) -> None:
    m.lathe([p.CLAY, p.CLAY, p.CLAY, p.CLAY, p.BARK], ORIGIN,
            [(0.17, 0), (0.22, 0.28), (0.26, 0.29), (0.26, 0.38), (0.2, 0.38)])
    leaves = m.part("leaves", (0, 0, 0.36))
    for index in range(9):
        tilt, length = (48, 0.56) if index < 5 else (24, 0.72) if index < 8 else (4, 0.82)
        angle = index * 72 if index < 5 else index * 120
        with leaves.placed((0, 0, 0.36), (tilt, 0, angle), (1, 0.4, 1)):
            leaves.lathe(p.DARK_GREEN if index < 5 else p.GREEN, ORIGIN,
                         [(0.02, 0), (0.15, length * 0.5), (0.14, length * 0.76), (0, length)], 6)
    m.clip("idle", 4).turn("leaves", x=wave(2), y=wave(2, 2))


@makes("props")
def crates(m: Model) -> None:
    framed_crate(m, (-0.22, -0.18, 0), (0.5, 0.56, 0.48))
    carton(m, (0.26, -0.14, 0), (0.4, 0.46, 0.4), -6)
    carton(m, (0.04, 0.29, 0), (0.4, 0.32, 0.28), 8)
    carton(m, (-0.14, -0.18, 0.48), (0.4, 0.4, 0.36), 20)


@makes("props")
def pallets(m: Model) -> None:
    for storey, angle in enumerate((0, 7, -4)):
        with m.placed((0, 0, storey * 0.14), (0, 0, angle)):
            pallet(m, 0.84)
    carton(m, (0.1, -0.08, 0.42), (0.36, 0.36, 0.28), 25)


@makes("props")
def drums(m: Model) -> None:
    for paint, x, y, height in ((p.RED, -0.24, -0.22, 0.72), (p.TEAL, 0.24, -0.2, 0.64),
                                (p.YELLOW, 0, 0.23, 0.56)):
        drum(m, paint, (x, y, 0), 0.24, height)


@makes("props")
def workbench(m: Model) -> None:
    table(m, p.PINE, p.BARK)
    m.block(p.WOOD, (0, 0, 0.14), (0.8, 0.5, 0.04))
    m.block(p.RED, (0.1, 0.05, 0.18), (0.4, 0.26, 0.18), 0.03)
    m.block(p.BLUE, (-0.3, 0.18, 0.56), (0.18, 0.24, 0.08))
    for y in (0.1, 0.25):
        m.block(p.BLUE, (-0.3, y, 0.64), (0.2, 0.08, 0.11), 0.02)
    m.pipe(p.CHROME, [(-0.3, 0.25, 0.66), (-0.3, 0.42, 0.66)], 0.025)
    m.box(p.CHROME, (-0.3, 0.42, 0.64), (0.03, 0.03, 0.2))
    with m.placed((0.16, 0.1, 0.56), (0, 0, 30)):
        m.block(p.RED, ORIGIN, (0.34, 0.05, 0.04))
        m.block(p.SLATE, (0.16, 0, 0), (0.09, 0.18, 0.08))
    m.slab(p.GOLD, (0.05, -0.16, 0.58), cog(0.08, 0.12, 6), 0.04, UP)
    m.lathe([p.TEAL, p.BARK], (0.35, -0.19, 0.56), [(0.055, 0), (0.06, 0.13)], 8)


@makes("props")
def lockers(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.94, 0.5, 1.28), 0.03)
    for x, paint in ((-0.3, p.BLUE), (0, p.TEAL), (0.3, p.BLUE)):
        for turn in (FRONT, BACK):
            with m.placed(turn=turn):
                m.box(paint, (x, 0.25, 0.66), (0.27, 0.04, 1.12))
                vent(m, (x, 0.27, 1.05), 0.16, 0.18)
                m.decal(p.CREAM, (x - 0.07, 0.27, 0.66), rect(0.045, 0.14))
    m.lathe(p.YELLOW, (0.2, 0, 1.28), [(0.19, 0), (0.15, 0.03), (0.12, 0.13), (0, 0.18)], 8)


@makes("props")
def cooler(m: Model) -> None:
    m.block(p.CREAM, ORIGIN, (0.44, 0.42, 0.7), 0.05)
    m.decal(p.SLATE, (0, 0.21, 0.46), rounded(0.28, 0.26, 0.03))
    m.box(p.STEEL, (0, 0.25, 0.33), (0.28, 0.1, 0.03))
    for x, paint in ((-0.07, p.BLUE), (0.07, p.RED)):
        m.box(paint, (x, 0.24, 0.53), (0.06, 0.06, 0.08))
    vent(m, (0, -0.21, 0.35), 0.24, 0.36, BACK, p.IRON, 4)
    m.lathe([p.BLUE, p.BLUE, p.BLUE, p.SKY], (0, 0, 0.7),
            [(0.07, 0), (0.07, 0.04), (0.2, 0.12), (0.2, 0.3), (0.2, 0.42), (0.14, 0.48)])
    m.lathe(p.WHITE, (0.27, 0.05, 0.34), [(0.035, 0), (0.055, 0.3)], 6)


@makes("props")
def vending(m: Model) -> None:
    m.block(p.RED, ORIGIN, (0.82, 0.62, 1.42), 0.06)
    m.decal(p.GLOW_SKY, (0.1, 0.31, 0.8), rounded(0.48, 0.72, 0.04))
    m.decal(p.GLOW_YELLOW, (0, 0.31, 1.27), rounded(0.66, 0.12, 0.03))
    m.decal(p.INK, (0.1, 0.31, 0.24), rounded(0.48, 0.18, 0.04))
    screen(m, (-0.25, 0.31, 1), 0.15, 0.26)
    m.decal(p.CHROME, (-0.25, 0.31, 0.7), circle(0.06))
    snacks = (p.ORANGE, p.PURPLE, p.GREEN, p.BLUE, p.ROSE)
    for row in range(3):
        m.decal(p.SLATE, (0.1, 0.31, 0.49 + row * 0.22), rect(0.48, 0.025), layer=2)
        for column in range(3):
            m.decal(snacks[(row * 3 + column) % 5], (column * 0.145 - 0.045, 0.31, 0.58 + row * 0.22),
                    rounded(0.1, 0.15, 0.02), layer=2)
    for side in SIDES:
        with m.placed((side * 0.41, 0, 0.78), flank(side)):
            m.decal(p.CREAM, ORIGIN, circle(0.22, 12))
            m.decal(p.BARK, ORIGIN, [(-0.06, -0.15), (0.06, -0.15), (0.06, 0.02), (0.02, 0.16), (-0.02, 0.16),
                                     (-0.06, 0.02)], layer=2)
    vent(m, (0, -0.31, 0.4), 0.5, 0.4, BACK, p.DARK_RED, 4)


@makes("props")
def forklift(m: Model) -> None:
    m.box(p.YELLOW, (0, -0.16, 0.3), (0.56, 0.64, 0.36), 0.07)
    m.box(p.DARK_ORANGE, (0, -0.38, 0.52), (0.5, 0.2, 0.16), 0.04)
    hazard(m, (0, -0.48, 0.3), 0.4, 0.16, BACK)
    m.block(p.COAL, (0, -0.16, 0.48), (0.26, 0.22, 0.06))
    m.block(p.COAL, (0, -0.26, 0.5), (0.26, 0.06, 0.24))
    m.slab(p.COAL, (0, 0.04, 0.6), circle(0.09, 6), 0.03, (50, 0, 180))
    m.box(p.YELLOW, (0, -0.13, 1.02), (0.56, 0.52, 0.05))
    m.stripes(p.INK, (0, -0.13, 1.045), (0.42, 0.36), 3, UP)
    m.lathe(p.GLOW_ORANGE, (0.2, -0.32, 1.04), [(0.055, 0), (0.04, 0.1)], 6)
    for side in SIDES:
        for y in (-0.34, 0.02):
            wheel(m, (side * 0.29, y, 0.14), 0.15, 0.12, p.YELLOW)
        m.beam(p.COAL, (side * 0.24, -0.35, 0.5), (side * 0.24, -0.34, 1), 0.045)
        m.block(p.SLATE, (side * 0.17, 0.17, 0.05), (0.07, 0.07, 1.12))
        m.block(p.STEEL, (side * 0.15, 0.35, 0.08), (0.08, 0.3, 0.035))
    m.box(p.SLATE, (0, 0.21, 0.22), (0.46, 0.04, 0.26))


@makes("props")
def toolchest(m: Model) -> None:
    for x, y in rect(0.56, 0.34):
        wheel(m, (x, y, 0.065), 0.07, 0.06, sides=6)
    m.box(p.RED, (0, 0, 0.43), (0.76, 0.5, 0.62), 0.04)
    m.block(p.COAL, (0, 0, 0.74), (0.7, 0.44, 0.02))
    for turn in (FRONT, BACK):
        with m.placed(turn=turn):
            vent(m, (0, 0.25, 0.43), 0.62, 0.56, paint=p.DARK_RED, slots=4)
            vent(m, (0, 0.254, 0.44), 0.3, 0.56, paint=p.CHROME, slots=4)
    m.pipe(p.CHROME, [(0.38, -0.16, 0.64), (0.47, -0.16, 0.66), (0.47, 0.16, 0.66), (0.38, 0.16, 0.64)],
           0.025, 4)
    m.block(p.BLUE, (-0.1, 0, 0.76), (0.38, 0.22, 0.15), 0.04, (0, 0, 12))
    m.block(p.CHROME, (-0.1, 0, 0.91), (0.16, 0.04, 0.04), turn=(0, 0, 12))


@makes("props")
def desk(m: Model) -> None:
    table(m, p.WOOD, p.SLATE)
    m.block(p.STEEL, (-0.26, 0, 0.06), (0.3, 0.52, 0.42))
    vent(m, (-0.26, 0.26, 0.27), 0.14, 0.3, paint=p.SLATE)
    m.block(p.STEEL, (0.08, -0.12, 0.56), (0.18, 0.18, 0.06))
    m.box(p.CREAM, (0.08, -0.12, 0.79), (0.44, 0.34, 0.36), 0.05)
    screen(m, (0.08, 0.05, 0.79), 0.33, 0.25)
    vent(m, (0.08, -0.29, 0.79), 0.24, 0.18, BACK, p.IRON)
    m.block(p.CREAM, (0.08, 0.2, 0.56), (0.38, 0.14, 0.03))
    m.stripes(p.IRON, (0.08, 0.2, 0.59), (0.34, 0.08), 5, UP)
    m.block(p.WHITE, (-0.31, -0.1, 0.56), (0.2, 0.26, 0.07), turn=(0, 0, 12))
    m.lathe([p.RED, p.BARK], (-0.3, 0.19, 0.56), [(0.05, 0), (0.06, 0.12)], 8)
    m.part("steam", (-0.3, 0.19, 0.72))


@makes("props")
def lamp(m: Model) -> None:
    for angle in (0, 120, 240):
        with m.placed(turn=(0, 0, angle)):
            m.beam(p.YELLOW, (0, 0.34, 0), (0, 0, 0.5), 0.06)
    m.pipe(p.SLATE, [(0, 0, 0.3), (0, 0, 1.1)], 0.04)
    m.box(p.SLATE, (0, 0, 1.08), (0.5, 0.05, 0.05))
    for side in SIDES:
        with m.placed((side * 0.2, 0, 1.25), (0, 0, -side * 25)):
            m.box(p.YELLOW, ORIGIN, (0.34, 0.18, 0.3), 0.05)
            m.decal(p.GLOW_WHITE, (0, 0.09, 0), rounded(0.24, 0.2, 0.03))
            vent(m, (0, -0.09, 0), 0.18, 0.16, BACK, p.DARK_ORANGE)
