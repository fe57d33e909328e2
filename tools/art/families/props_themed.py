"""Props that belong to one chapter's trade."""
from families.fittings_any import flash
from families.fittings_modern import flask
from families.items import crystal, ingot, timber
from families.props_common import screen, table
from kit import paint as p
from kit.details import gauge, vent, wheel
from kit.model import Model, makes
from kit.motion import wave
from kit.outlines import arc, circle, polar, rect, rounded
from kit.shapes import ALONG_X, BACK, EAST, FRONT, ORIGIN, SIDES, UP, flank, level


@makes("props")
def log_pile(m: Model) -> None:
    for row, count in enumerate((3, 2, 1)):
        for index in range(count):
            shift = 0.03 * ((index + row) % 3 - 1)
            timber(m, (shift, (index - (count - 1) / 2) * 0.3, 0.148 + row * 0.255), 0.16, 0.88)
    for x, y in rect(0.56, 0.94):
        m.block(p.WOOD, (x, y, 0), (0.07, 0.06, 0.42))


@makes("props")
def plank_stack(m: Model) -> None:
    for side in SIDES:
        m.block(p.BARK, (side * 0.28, 0, 0), (0.1, 0.76, 0.08))
        m.block(p.BLUE, (side * 0.24, 0, 0.08), (0.05, 0.71, 0.395))
    for row in range(4):
        for column in (-1, 0, 1):
            m.block(p.CARD if (row + column) % 2 else p.PINE,
                    (0.03 * ((row * 2 + column) % 3 - 1), column * 0.235, 0.08 + row * 0.1),
                    (0.88, 0.22, 0.088))
    m.block(p.PINE, (0, 0.02, 0.476), (0.84, 0.2, 0.08), turn=(0, 0, 22))


@makes("props")
def sawhorse(m: Model) -> None:
    for x in (-0.26, 0.26):
        for side in SIDES:
            m.beam(p.PINE, (x + side * 0.03, side * 0.27, 0), (x + side * 0.03, -side * 0.17, 0.62), 0.07)
    m.box(p.WOOD, (0, 0, 0.36), (0.66, 0.07, 0.07))
    timber(m, (0, 0, 0.58), 0.14, 0.92)
    with m.placed((0.08, 0, 0.74), (18, 0, 0)):
        m.slab(p.CHROME, ORIGIN, [(-0.32, -0.06), (0.22, -0.1), (0.22, 0.1), (-0.32, 0.03)], 0.02, EAST)
        m.slab(p.RED, (0, 0.29, 0.01), rounded(0.16, 0.22, 0.05), 0.05, EAST)
    m.lathe(p.SAND, (0.06, 0.22, 0), [(0.2, 0), (0.08, 0.08), (0, 0.1)], 7)


@makes("props")
def boulder(m: Model) -> None:
    m.rock(p.ROCK, (-0.06, -0.06, 0), (0.88, 0.86, 0.8), 11, 7)
    m.rock(p.DARK_ROCK, (0.28, 0.26, 0), (0.42, 0.42, 0.34), 3)
    m.rock(p.ROCK, (-0.3, 0.36, 0), (0.24, 0.24, 0.16), 5)
    for turn, length in (((0, 30, 20), 0.4), ((-35, 10, 0), 0.3), ((25, 50, 0), 0.28)):
        crystal(m, p.PURPLE, (0.14, 0.02, 0.52), length, turn)


@makes("props")
def mine_cart(m: Model) -> None:
    for y in (-0.34, 0, 0.34):
        m.block(p.BARK, (0, y, 0), (0.8, 0.14, 0.04))
    for side in SIDES:
        m.block(p.STEEL, (side * 0.28, 0, 0.04), (0.05, 0.98, 0.04))
        for y in (-0.2, 0.2):
            wheel(m, (side * 0.29, y, 0.19), 0.12, 0.07, p.GOLD)
    sections = ((0.46, 0.62, 0.2), (0.6, 0.8, 0.56), (0.68, 0.88, 0.56), (0.68, 0.88, 0.64),
                (0.56, 0.76, 0.64))
    m.loft([p.CLAY, p.SLATE, p.SLATE, p.SLATE, p.INK],
           [level(rounded(x, y, 0.05), z) for x, y, z in sections])
    for seed, (x, y, paint) in enumerate(((0.04, 0.16, p.ROCK), (-0.06, -0.16, p.DARK_ROCK),
                                          (0.12, -0.08, p.GOLD))):
        m.rock(paint, (x, y, 0.6), (0.42 - seed * 0.06, 0.42 - seed * 0.06, 0.28), seed)


@makes("props")
def sacks(m: Model) -> None:
    for x, y, size, paint in ((-0.22, -0.18, 1.1, p.CARD), (0.24, -0.12, 0.95, p.SAND),
                              (-0.02, 0.26, 0.8, p.PINE)):
        with m.placed((x, y, 0), scale=(size, size, size)):
            m.lathe([paint, paint, p.CLAY, paint, paint, p.BARK, paint], ORIGIN,
                    [(0.2, 0), (0.26, 0.1), (0.26, 0.2), (0.245, 0.3), (0.19, 0.45), (0.07, 0.54),
                     (0.07, 0.58),
                     (0.14, 0.68)], 8)


@makes("props")
def anvil(m: Model) -> None:
    m.lathe([p.BARK, p.BARK, p.PINE], ORIGIN, [(0.36, 0), (0.31, 0.08), (0.3, 0.3)])
    sections = ((0.42, 0.3, 0.3), (0.4, 0.28, 0.36), (0.2, 0.14, 0.44), (0.24, 0.16, 0.5), (0.52, 0.27, 0.58),
                (0.54, 0.27, 0.7))
    m.loft([p.SLATE] * 5 + [p.STEEL], [level(rect(x, y), z) for x, y, z in sections], smooth=False)
    m.lathe(p.SLATE, (0.26, 0, 0.62), [(0.09, 0), (0.06, 0.13), (0, 0.24)], 6, (0, 80, 0))
    m.block(p.GLOW_ORANGE, (-0.04, 0, 0.7), (0.28, 0.09, 0.05), turn=(0, 0, 20))
    m.beam(p.PINE, (-0.25, 0.34, 0.1), (-0.16, 0.22, 0.55), 0.045)
    m.block(p.IRON, (-0.26, 0.35, 0), (0.24, 0.13, 0.13), 0.02, (0, 0, 35))


@makes("props")
def crucible(m: Model) -> None:
    m.block(p.COAL, ORIGIN, (0.94, 0.7, 0.08), 0.03)
    for side in SIDES:
        m.slab(p.YELLOW, (side * 0.41, 0, 0.08), [(-0.28, 0), (0.28, 0), (0.08, 0.6), (-0.08, 0.6)], 0.07,
               EAST)
    m.pipe(p.STEEL, [(-0.49, 0, 0.58), (0.49, 0, 0.58)], 0.05)
    pot = m.part("pot", (0, 0, 0.58))
    pot.lathe([p.SLATE, p.SLATE, p.IRON, p.IRON, p.IRON, p.DARK_RED, p.GLOW_ORANGE], ORIGIN,
              [(0.18, 0.16), (0.31, 0.32), (0.34, 0.72), (0.38, 0.74), (0.38, 0.83), (0.3, 0.83),
               (0.29, 0.78)], 12)
    for x, y, radius in ((0.06, 0.05, 0.12), (-0.13, -0.08, 0.06)):
        pot.decal(p.GLOW_YELLOW, (x, y, 0.78), circle(radius), UP)
    m.part("steam", (0, 0, 0.86))
    m.clip("idle", 4).turn("pot", x=wave(5))


@makes("props")
def ingots(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.88, 0.88, 0.08), 0.03)
    for row, (count, paint) in enumerate(((3, p.STEEL), (3, p.COPPER), (2, p.STEEL), (1, p.YELLOW))):
        with m.placed(turn=(0, 0, 90 * row)):
            for index in range(count):
                ingot(m, paint, (0, (index - (count - 1) / 2) * 0.26, 0.08 + row * 0.14),
                      (0.8 - row * 0.08, 0.25, 0.14))


@makes("props")
def server(m: Model) -> None:
    m.block(p.COAL, ORIGIN, (0.7, 0.66, 1.36), 0.05)
    m.decal(p.SLATE, (0, 0, 1.36), circle(0.22, 10), UP)
    for side in SIDES:
        vent(m, (side * 0.35, 0, 0.75), 0.4, 0.9, flank(side), p.SLATE, 6)
    lights = [m.part("lights-a"), m.part("lights-b")]
    for row in range(5):
        z = 0.22 + row * 0.235
        m.box(p.STEEL, (0, 0, z), (0.56, 0.7, 0.18))
        for turn in (FRONT, BACK):
            with m.placed(turn=turn):
                m.decal(p.INK, (0, 0.35, z), rect(0.48, 0.1))
                m.decal(p.GLOW_CYAN, (0.1, 0.35, z), rect(0.2, 0.04), layer=2)
        for index, paint in enumerate((p.GLOW_GREEN, p.GLOW_ORANGE)):
            lights[(row + index) % 2].decal(paint, (-0.09 - index * 0.09, 0.35, z), rect(0.055, 0.055),
                                            layer=2)
    for index, part in enumerate(lights):
        flash(m, part.name, 0.9, index * 0.35)


@makes("props")
def microscope(m: Model) -> None:
    table(m, p.WHITE, p.TEAL, 0.5)
    m.block(p.SLATE, (0.1, 0, 0.5), (0.34, 0.42, 0.07), 0.025)
    m.pipe(p.CREAM, [(0.1, -0.12, 0.55), (0.1, -0.22, 0.76), (0.1, -0.16, 0.96), (0.1, 0.02, 1)], 0.065)
    m.block(p.COAL, (0.1, 0.03, 0.66), (0.26, 0.28, 0.03))
    m.decal(p.GLOW_CYAN, (0.1, 0.07, 0.69), circle(0.07), UP)
    m.lathe([p.CHROME, p.BLUE, p.BLUE, p.BLUE, p.COAL], (0.1, 0.08, 0.76),
            [(0.03, 0), (0.045, 0.08), (0.085, 0.1), (0.085, 0.32), (0.05, 0.35), (0.055, 0.48)], 8,
            (16, 0, 0))
    m.pipe(p.BLUE, [(-0.02, -0.21, 0.78), (0.22, -0.21, 0.78)], 0.06)
    flask(m, p.PINK, (-0.3, 0.1, 0.5), 0.3)


@makes("props")
def gas_bottles(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.8, 0.76, 0.06))
    for x, y, height, paint in ((-0.19, -0.16, 1, p.GREEN), (0.19, -0.16, 0.92, p.BLUE),
                                (0, 0.17, 0.72, p.ORANGE)):
        m.lathe([paint, p.WHITE, paint, paint, p.GOLD], (x, y, 0.06),
                [(0.18, 0), (0.18, height - 0.3), (0.18, height - 0.18), (0.14, height - 0.06),
                 (0.04, height),
                 (0.04, height + 0.1)], 8)
        m.slab(p.RED, (x, y, height + 0.17), circle(0.09, 6), 0.035, UP)
    gauge(m, (0, 0.335, 0.36), 0.09)


@makes("props")
def fuel_tank(m: Model) -> None:
    for x, y in rect(0.54, 0.54):
        m.beam(p.SLATE, (x * 1.15, y * 1.15, 0), (x, y, 0.56), 0.08)
    m.lathe([p.WHITE] * 3 + [p.ORANGE] + [p.WHITE] * 3 + [p.SLATE], (0, 0, 0.68),
            [*arc(0.46, -75, 75, 7), (0.12, 0.53)], 12)
    m.slab(p.RED, (0, 0, 1.24), circle(0.15), 0.04, UP)
    gauge(m, (0, 0.43, 0.68), 0.12)
    m.pipe(p.STEEL, [(0.08, 0, 1.16), (0.34, 0, 1.1), (0.46, 0, 0.86), (0.46, 0, 0)], 0.04, caps=False)
    m.slab(p.RED, (0, -0.44, 0.68), [polar(0.16, angle) for angle in (0, 90, 180, 270)], 0.04)


@makes("props")
def dish(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.64, 0.64, 0.1), 0.04)
    m.lathe([p.CREAM, p.RED, p.CREAM], ORIGIN, [(0.24, 0.1), (0.19, 0.28), (0.16, 0.4), (0.1, 0.62)], 8)
    head = m.part("head", (0, 0, 0.68))
    head.lathe(p.SLATE, head.pivot, [(0.11, -0.14), (0.11, 0.14)], 8, ALONG_X)
    with head.placed((0, 0, 0.72), (-35, 0, 0)):
        head.lathe([p.STEEL, p.STEEL, p.RED, p.WHITE], ORIGIN,
                   [(0.1, 0), (0.33, 0.1), (0.45, 0.25), (0.4, 0.25), (0.28, 0.14), (0, 0.08)], 12)
        head.pipe(p.SLATE, [(0, 0, 0.08), (0, 0, 0.44)], 0.025, 4)
        head.ball(p.GLOW_RED, (0, 0, 0.47), 0.065, 6)
    m.clip("idle", 10).turn("head", z=wave(70))


@makes("props")
def console(m: Model) -> None:
    m.slab(p.CHROME, ORIGIN, [(-0.3, 0), (0.2, 0), (0.2, 0.36), (0.36, 0.44), (0.36, 0.52), (-0.04, 0.66),
                              (-0.1, 1.08), (-0.3, 1.08)], 0.84, EAST)
    for side in SIDES:
        m.slab(p.BLUE, (side * 0.44, 0, 0),
               [(-0.33, 0), (0.24, 0), (0.39, 0.55), (0, 0.7), (-0.07, 1.11), (-0.33, 1.11)], 0.06, EAST)
        screen(m, (side * 0.2, -0.07, 0.87), 0.34, 0.3, (8, 0, 0), p.GLOW_CYAN if side > 0 else p.GLOW_GREEN)
    vent(m, (0, -0.3, 0.6), 0.56, 0.6, BACK, p.IRON, 5)
    with m.placed((0, 0.16, 0.59), (-19.3, 0, 0)):
        m.decal(p.YELLOW, (-0.24, 0, 0), rect(0.26, 0.26), UP)
        m.lathe(p.RED, (-0.24, 0, 0), [(0.1, 0), (0.1, 0.04), (0.06, 0.07)], 8)
        for y, paint in ((-0.08, p.GLOW_GREEN), (0.08, p.GLOW_ORANGE)):
            m.stripes(paint, (0.16, y, 0.004), (0.44, 0.08), 3, UP)
            m.decal(p.SLATE, (0.16, y, 0), rect(0.44, 0.13), UP)
