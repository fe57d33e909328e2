"""What rides the belts. Each item differs from the others in outline, not only in colour."""
from kit import paint as p
from kit.model import Model, makes
from kit.outlines import arc, bolt, circle, cog, rect, rounded, shifted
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
        m.block(p.BARK, (side * 0.175, 0, 0.05), (0.07, 0.28, 0.035))
    m.block(p.BARK, (0, 0, 0.05), (0.38, 0.06, 0.03), turn=(0, 0, 32))


@makes("items")
def charcoal(m: Model) -> None:
    for x, y, z in ((0.02, -0.068, 0.06), (-0.02, 0.068, 0.06), (0, 0, 0.165)):
        m.slab(p.COAL, (x, y, z), circle(0.07, 5), 0.32, EAST)
        for side in SIDES:
            m.decal(p.GLOW_ORANGE, (x + side * 0.16, y, z), circle(0.044, 5), flank(side))


def framed_crate(shapes: Shapes, at: Vec, size: Vec, turn: Vec = FRONT) -> None:
    width, depth, height = size
    rim = height * 0.15
    with shapes.placed(at, turn):
        shapes.block(p.PINE, ORIGIN, size)
        for facing, across, out in ((FRONT, width, depth), (BACK, width, depth), (EAST, depth, width),
                                    (WEST, depth, width)):
            with shapes.placed((0, 0, height / 2), facing):
                shapes.decal(p.BARK, (0, out / 2, 0), rect(across - 2 * rim, height - 2 * rim))
                shapes.decal(p.PINE, (0, out / 2, 0), rect(rim * 1.3, height - 2 * rim, across / 2 - rim * 1.65),
                             layer=2)
        shapes.stripes(p.WOOD, (0, 0, height), (width - rim, depth - 2 * rim), 3, UP)


@makes("items")
def crate(m: Model) -> None:
    framed_crate(m, ORIGIN, (0.34, 0.27, 0.29))


@makes("items")
def parcel(m: Model) -> None:
    m.block(p.TINT, ORIGIN, (0.32, 0.26, 0.24), 0.025)
    m.block(p.CREAM, ORIGIN, (0.07, 0.272, 0.246))
