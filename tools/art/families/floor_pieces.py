"""Doors, racks and the other working parts of a hall."""
from families.items import crystal
from kit import paint as p
from kit.details import hazard, vent, wheel
from kit.model import Model, makes
from kit.motion import keys
from kit.outlines import band, chevron, circle, rect, rounded
from kit.shapes import ALONG_X, BACK, EAST, FRONT, ORIGIN, SIDES, UP, WEST, Shapes, flank


@makes("hall")
def door(m: Model) -> None:
    m.decal(p.INK, (0, 0.02, 0.7), rect(0.84, 1.4))
    for side in SIDES:
        m.block(p.TINT, (side * 0.445, 0.08, 0), (0.11, 0.16, 1.42))
        m.block(p.YELLOW, (side * 0.445, 0.09, 0), (0.126, 0.18, 0.42))
        with m.placed((side * 0.445, 0.18, 0.21), (0, 90, 0)):
            hazard(m, ORIGIN, 0.4, 0.12)
    m.box(p.TINT, (0, 0.13, 1.54), (1, 0.26, 0.32), 0.06)
    m.decal(p.CREAM, (0, 0.26, 1.54), rounded(0.5, 0.14, 0.04))
    m.stripes(p.SLATE, (0, 0.264, 1.54), (0.4, 0.06), 3)
    m.lathe([p.SLATE, p.GLOW_YELLOW], (0, 0.13, 1.7), [(0.1, 0), (0.09, 0.04), (0.08, 0.14), (0.04, 0.19)], 6)
    # It stops short of the floor, for the belt.
    shutter = m.part("shutter", (0, 0.07, 1.4))
    for slat in range(6):
        shutter.slab(p.CHROME if slat else p.YELLOW, (0, 0.05, 0.3 + slat * 0.184),
                     [(0, 0), (0.06, 0.025), (0.03, 0.184)], 0.78, EAST)
    m.clip("open", 0.5).scale("shutter", z=keys((0, 1), (1, 0.3)))


@makes("hall")
def hatch(m: Model) -> None:
    m.decal(p.INK, (0, 0, 0.006), rect(0.92, 0.92), UP)
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            m.block(p.TINT, (0, 0.48, 0), (0.9, 0.14, 0.06))
            m.block(p.TINT, (0.47, 0.47, 0), (0.17, 0.17, 0.42), 0.035)
            m.block(p.GLOW_YELLOW, (0.47, 0.47, 0.42), (0.09, 0.09, 0.06), taper=0.7)
            m.decal(p.SLATE, (0, 0.27, 0.01), chevron(0.24), (90, 0, 0))


def pallet(shapes: Shapes, size: float = 0.86) -> None:
    """It is 0.14 high."""
    for step in (-1, 0, 1):
        shapes.block(p.WOOD, (step * size * 0.42, 0, 0), (size * 0.14, size * 0.98, 0.09))
    for slat in (-1.5, -0.5, 0.5, 1.5):
        shapes.block(p.PINE, (0, slat * size * 0.262, 0.09), (size, size * 0.21, 0.05))


@makes("hall")
def rack(m: Model) -> None:
    pallet(m, 0.82)
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            corner = [(0.5, 0.5), (0.2, 0.5), (0.2, 0.44), (0.44, 0.44), (0.44, 0.2), (0.5, 0.2)]
            m.decal(p.YELLOW, (0, 0, 0.004), corner, UP)
    m.part("show", (0, 0, 0.14))


@makes("hall")
def reel(m: Model) -> None:
    axle = (0, 0, 0.36)
    m.lathe(p.COAL, axle, [(0.29, -0.2), (0.29, 0.2)], 12, ALONG_X, caps=False)
    m.slab(p.COAL, ORIGIN, [(0, 0.01), (0.44, 0.01), (0.44, 0.05), (0, 0.09)], 0.38, EAST)
    for angle in range(0, 360, 60):
        with m.placed(axle, (angle, 0, 0)):
            m.decal(p.STEEL, (0, 0.281, 0), chevron(0.2))
    for side in SIDES:
        m.lathe(p.TINT, axle, [(0.37, 0.19), (0.37, 0.24), (0.33, 0.27)], 12, (90, 0, side * 90))
        m.lathe(p.CREAM, axle, [(0.1, 0.27), (0.08, 0.32)], 6, (90, 0, side * 90))
        for start in (0, 120, 240):
            m.decal(p.COAL, (side * 0.27, 0, 0.36), band(0.16, 0.26, start, start + 75, 2), flank(side))


@makes("hall")
def deposit(m: Model) -> None:
    lumps = ((-0.22, 0.2, 0.42), (0.24, -0.2, 0.38), (0.26, 0.28, 0.24), (-0.28, -0.26, 0.26),
             (0, -0.02, 0.16))
    for seed, (x, y, size) in enumerate(lumps):
        m.rock(p.TINT, (x, y, 0), (size, size, size * 0.32), seed, 5)


@makes("hall")
def deposit_oil(m: Model) -> None:
    for x, y, radius in ((-0.1, 0.08, 0.34), (0.27, -0.26, 0.18)):
        m.lathe(p.TINT, (x, y, 0), [(radius, 0), (radius * 0.85, 0.03)], 10)
        m.decal(p.SKY, (x, y, 0.03), band(radius * 0.5, radius * 0.65, 20, 100, 3), UP)
    m.ball(p.TINT, (-0.14, 0.04, 0.03), 0.1)


@makes("hall")
def deposit_uranium(m: Model) -> None:
    for seed, (x, y, size) in enumerate(((-0.18, 0.16, 0.46), (0.24, -0.22, 0.34))):
        m.rock(p.SLATE, (x, y, 0), (size, size, size * 0.2), seed, 5)
        for turn in ((0, 8, 0), (40, 0, 70), (-42, 0, 40)):
            crystal(m, p.GLOW_GREEN if turn[0] == 0 else p.TINT, (x, y, 0), size * 0.62, turn)


@makes("hall")
def truck(m: Model) -> None:
    ground = -0.55
    m.block(p.COAL, (0, 1.45, -0.32), (0.9, 2.8, 0.22))
    m.box(p.CREAM, (0, 1, 0.6), (1.3, 2, 1.44), 0.07)
    m.decal(p.INK, (0, 0, 0.6), rect(1.08, 1.2), BACK)
    m.stripes(p.STEEL, (0, 1, 1.32), (1.7, 1), 5, (90, 0, 90))
    m.box(p.RED, (0, 2.5, 0.02), (1.24, 0.94, 0.66), 0.1)
    m.block(p.RED, (0, 2.42, 0.25), (1.22, 0.78, 0.68), 0.1, taper=0.88)
    m.decal(p.SKY, (0, 2.788, 0.58), rounded(0.88, 0.38, 0.07), (4.6, 0, 0))
    m.box(p.STEEL, (0, 2.98, -0.25), (1.3, 0.14, 0.16), 0.04)
    vent(m, (0, 2.97, 0.04), 0.46, 0.28)
    m.lathe(p.GLOW_ORANGE, (0, 2.42, 0.93), [(0.1, 0), (0.07, 0.12)], 6)
    m.pipe(p.CHROME, [(0.56, 2.05, 0), (0.56, 2.05, 1.2), (0.62, 2.05, 1.36)], 0.05)
    for side in SIDES:
        m.decal(p.GLOW_YELLOW, (side * 0.4, 2.97, 0.06), circle(0.1))
        m.decal(p.GLOW_RED, (side * 0.45, 0, -0.04), rect(0.16, 0.06), BACK, layer=2)
        with m.placed((side * 0.65, 0, 0), flank(side)):
            m.decal(p.SKY, (-side * 2.42, -0.077, 0.58), rounded(0.44, 0.36, 0.07), (7.2, 0, 0))
            m.decal(p.ORANGE, (-side, 0, 0.12), rect(1.86, 0.16))
        for y in (0.6, 1, 1.4):
            with m.placed((side * 0.65, y, 0.7), flank(side)):
                m.decal(p.RED, ORIGIN, chevron(0.6), (0, -side * 90, 0))
        for y in (0.45, 1.1, 2.45):
            wheel(m, (side * 0.56, y, ground + 0.28), 0.29, 0.24, sides=10)
