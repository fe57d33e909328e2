"""Belts, and the machines that items ride through."""
from kit import paint as p
from kit.model import Model, makes
from kit.outlines import circle, polar, rect
from kit.shapes import EAST, ORIGIN, Shapes, level

SURFACE, HALF_WIDTH = 0.22, 0.38
# A rail's section, from the floor outside to the tread inside: (distance from the belt's middle, height).
RAIL = [(0.5, 0), (0.485, 0.275), (0.395, 0.275), (HALF_WIDTH, 0.2)]
CURVE_STEPS = 6


def bed(shapes: Shapes) -> None:
    """The deck spans the tile, so that a belt can join from the side."""
    shapes.block(p.COAL, ORIGIN, (0.96, 1, SURFACE - 0.012))
    shapes.polygon(p.TREAD, level(rect(2 * HALF_WIDTH, 1), SURFACE), [(0, 0), (1, 0), (1, 1), (0, 1)])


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
