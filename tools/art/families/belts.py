"""Belts, and the machines that items ride through."""
from kit import paint as p
from kit.model import Model, makes
from kit.motion import keys, times, wave
from kit.outlines import arrow, chevron, circle, polar, rect
from kit.shapes import BACK, EAST, FRONT, ORIGIN, SIDES, UP, WEST, Shapes, Vec, level, upright

SURFACE, HALF_WIDTH = 0.22, 0.38
# A rail's section, from the floor outside to the tread inside: (distance from the belt's middle, height).
RAIL = [(0.5, 0), (0.485, 0.275), (0.395, 0.275), (HALF_WIDTH, 0.2)]
CURVE_STEPS = 6


def bed(shapes: Shapes, length: float = 1) -> None:
    """The deck spans the tile, so that a belt can join from the side."""
    shapes.block(p.COAL, ORIGIN, (0.96, length, SURFACE - 0.012))
    uvs = [(0, 0), (1, 0), (1, length), (0, length)]
    shapes.polygon(p.TREAD, level(rect(2 * HALF_WIDTH, length), SURFACE), uvs)


@makes("machines")
def belt_bed(m: Model) -> None:
    bed(m)


@makes("machines")
def belt_rail(m: Model) -> None:
    # The ends stand just proud of the bed's, which would otherwise flicker through them.
    m.slab(p.TINT, ORIGIN, [*RAIL, (HALF_WIDTH, 0)], 1.004, EAST)
    for x in (-0.25, 0.25):
        m.decal(p.SLATE, (x, 0.493, 0.135), circle(0.055, 6), (3, 0, 0))


def curve(m: Model, side: int) -> None:
    """Bends round the tile's north corner on `side`."""
    def point(offset: float, height: float, progress: float) -> tuple[float, float, float]:
        east, north = polar(0.5 + offset, 90 * progress - 90)
        return side * (0.5 - east), 0.5 + north, height

    def sweep(section: list[tuple[float, float]], steps: int) -> None:
        rings = [[point(*corner, step / steps) for corner in section] for step in range(steps + 1)]
        m.loft(p.TINT, rings[::side], caps=False, closed=False)

    sweep(RAIL, CURVE_STEPS)
    inner = [(-HALF_WIDTH + 0.01, 0.2), (-0.395, 0.275), (-0.5, 0.275)]
    sweep(inner, 2)
    for step in range(CURVE_STEPS):
        uvs = [(u, (step + along) / CURVE_STEPS) for u, along in ((0, 0), (1, 0), (1, 1), (0, 1))]
        m.polygon(p.TREAD, [point(side * (1 - 2 * u) * HALF_WIDTH, SURFACE, v) for u, v in uvs], uvs)
    ends = [(p.TINT, [*RAIL[:3], (HALF_WIDTH, 0)]),
            (p.COAL, [(0.39, 0), (0.39, SURFACE), (-0.39, SURFACE), (-0.39, 0)]),
            (p.TINT, [(-0.39, 0), *inner[1:], (-0.5, 0)])]
    for progress, order in ((0, -side), (1, side)):
        for paint, section in ends:
            m.polygon(paint, [point(*corner, progress) for corner in section][::order])


@makes("machines")
def belt_left(m: Model) -> None:
    curve(m, -1)


@makes("machines")
def belt_right(m: Model) -> None:
    curve(m, 1)


@makes("machines")
def splitter(m: Model) -> None:
    bed(m)
    for x, y in rect(0.85, 0.85):
        m.block(p.ORANGE, (x, y, 0), (0.17, 0.17, 0.3 if y > 0 else 0.7), 0.035)
    m.box(p.ORANGE, (0, -0.38, 0.76), (1, 0.26, 0.2), 0.06)
    m.lathe([p.SLATE, p.SLATE, p.CREAM], (0, -0.34, 0.85), [(0.15, 0), (0.19, 0.05), (0.16, 0.06)])
    for turn in (FRONT, EAST, WEST):
        with m.placed(turn=turn):
            m.decal(p.YELLOW, (0, 0.35, SURFACE + 0.008), chevron(0.34), UP)
    idle, work = m.clip("idle", 3), m.clip("work", 0.9)
    for side, name in zip(SIDES, ("flag-west", "flag-east")):
        flag = m.part(name, (side * 0.36, -0.38, 0.84))
        flag.block(p.STEEL, flag.pivot, (0.05, 0.05, 0.16))
        flag.slab(p.YELLOW, (side * 0.36, -0.38, 0.98), [(-0.12, 0), (0.12, 0), (0, 0.2)], 0.07)
        idle.turn(name, y=wave(side * 4, about=side * 12))
        work.turn(name, y=wave(32, about=side * 28))
    m.part("show", (0, -0.34, 0.91))


@makes("machines")
def switch(m: Model) -> None:
    bed(m)
    for x, y in rect(0.85, 0.85):
        m.block(p.TEAL, (x, y, 0), (0.17, 0.17, 0.3 if y > 0 else 0.7), 0.035)
    m.box(p.TEAL, (0, -0.38, 0.74), (1, 0.24, 0.16), 0.05)
    dial = (0, -0.1, 0.8)
    m.lathe([p.TEAL, p.TEAL, p.INK], dial, [(0.28, -0.06), (0.33, 0.03), (0.29, 0.05)], 12)
    m.part("arrow", dial).slab(p.GLOW_YELLOW, (0, -0.1, 0.875), arrow(0.62), 0.05, UP)
    m.part("deck-arrow").decal(p.CREAM, (0, 0, SURFACE + 0.008), arrow(0.7), UP)
    lever = m.part("lever", (0, -0.47, 0.78))
    lever.slab(p.SLATE, lever.pivot, circle(0.09, 6), 0.08)
    lever.pipe(p.CHROME, [lever.pivot, (0, -0.47, 1.2)], 0.03, 5)
    lever.ball(p.RED, (0, -0.47, 1.24), 0.09)
    m.part("show", (0.425, 0.425, 0.3))
    flip, way = m.clip("flip", 0.3), keys((0, -1), (1, 1))
    flip.turn("lever", y=times(way, 42))
    for name in ("arrow", "deck-arrow"):
        flip.turn(name, z=times(way, -90))


def tunnel(m: Model, mouth: int) -> None:
    """The hood opens to the north when `mouth` is 1, and slopes into the floor at its other end."""
    with m.placed((0, mouth * 0.25, 0)):
        bed(m, 0.5)
    with m.placed(turn=FRONT if mouth > 0 else BACK):
        def arch(y: float, width: float, height: float) -> list[Vec]:
            corners = ((1, 0), (1, 0.66), (0.88, 0.9), (0.6, 1))
            half = [(u * width / 2, v * height) for u, v in corners]
            return upright(half + [(-u, v) for u, v in half[::-1]], y)
        m.loft([p.ORANGE, p.ORANGE, p.SLATE, p.SLATE, p.SLATE, p.SLATE, p.INK],
               [arch(-0.49, 0.97, 0.1), arch(-0.25, 0.97, 0.5), arch(0.06, 0.97, 0.7), arch(0.06, 1, 0.76),
                arch(0.24, 1, 0.76), arch(0.24, 0.8, 0.64), arch(0.1, 0.8, 0.64)], smooth=False)
        m.stripes(p.YELLOW, (0, 0.15, 0.76), (0.6, 0.15), 3, UP, lean=0.04)
        for side in SIDES:
            m.block(p.ORANGE, (side * 0.44, 0.37, 0), (0.12, 0.262, 0.275))
        for at, slope in (((0, -0.095, 0.6), 33), ((0, -0.37, 0.3), 59)):
            with m.placed(at, (slope, 0, 0)), m.placed(turn=FRONT if mouth > 0 else BACK):
                m.decal(p.CREAM, ORIGIN, chevron(0.38), UP)


@makes("machines")
def tunnel_in(m: Model) -> None:
    tunnel(m, -1)


@makes("machines")
def tunnel_out(m: Model) -> None:
    tunnel(m, 1)
