"""Small things that several families share."""
from kit import paint as p
from kit.model import Part
from kit.motion import Clip, blink, keys, times
from kit.outlines import arc, band, circle, rect, rounded, shifted
from kit.paint import Paint
from kit.shapes import ALONG_Y, FRONT, ORIGIN, SIDES, Shapes, Vec

FROWN_TRAVEL = 0.05
GLANCE = keys((0.1, 0), (0.18, 1), (0.36, 1), (0.46, -1), (0.64, -1), (0.72, 0))
HEAD_SHAKE = keys((0.1, 0), (0.17, 1), (0.27, -1), (0.37, 1), (0.47, -1), (0.55, 0))


def face(head: Part, at: Vec, width: float, height: float, glow: Paint = p.GLOW_WHITE) -> None:
    """A screen with the parts `eyes` and `frown`. The frown waits inside the head until it is needed."""
    x, y, z = at
    screen = rounded(width, height, height * 0.3, 2)
    head.slab(p.INK, (x, y - 0.01, z), screen, 0.06)
    head.decal(glow, (x, y + 0.02, z - height * 0.2), arc(height * 0.16, 180, 360, 4))
    eyes = head.part("eyes", (x, y, z + height * 0.08))
    frown = head.part("frown", at)
    with frown.placed((x, y + 0.03 - FROWN_TRAVEL, z)):
        frown.decal(p.INK, ORIGIN, screen)
        frown.decal(p.GLOW_RED, (0, 0, -height * 0.42), band(height * 0.13, height * 0.24, 20, 160, 3),
                    layer=2)
        for side in SIDES:
            eye = rounded(height * 0.36, height * 0.56, height * 0.16, 2)
            eyes.decal(glow, (x + side * width * 0.25, y + 0.02, z + height * 0.08), eye)
            scowl = [(u, v + (v > 0) * u * side * 0.7) for u, v in rect(height * 0.44, height * 0.3)]
            frown.decal(p.GLOW_RED, ORIGIN, shifted(scowl, side * width * 0.24, height * 0.1), layer=2)


def face_clips(model: Part, work_seconds: float = 1) -> tuple[Clip, Clip, Clip]:
    """Starts `idle`, `work` and `blocked` with what the face does in each."""
    idle = model.model.clip("idle", 5)
    idle.scale("eyes", z=blink(0.06, 0.41, 0.84, 0.9, length=0.02))
    idle.move("eyes", x=times(GLANCE, -0.03))
    work = model.model.clip("work", work_seconds)
    work.scale("eyes", x=1.05, z=0.68)
    blocked = model.model.clip("blocked", 2)
    blocked.move("frown", y=FROWN_TRAVEL)
    return idle, work, blocked


def gauge(shapes: Shapes, at: Vec, radius: float, turn: Vec = FRONT, rim: Paint = p.GOLD) -> None:
    with shapes.placed(at, turn):
        shapes.lathe([rim], ORIGIN, [(radius, 0), (radius, 0.04)], 8, ALONG_Y)
        shapes.decal(p.CREAM, (0, 0.04, 0), circle(radius * 0.76))
        needle = [(-radius * 0.16, -radius * 0.15), (radius * 0.16, -radius * 0.15), (0, radius * 0.7)]
        shapes.decal(p.RED, (0, 0.04, 0), needle, (0, -40, 0), layer=2)


def vent(shapes: Shapes, at: Vec, width: float, height: float, turn: Vec = FRONT, paint: Paint = p.INK,
         slots: int = 3) -> None:
    with shapes.placed(at, turn):
        shapes.stripes(paint, ORIGIN, (height, width), slots, (0, 90, 0))


def hazard(shapes: Shapes, at: Vec, width: float, height: float, turn: Vec = FRONT, count: int = 3) -> None:
    """Dark diagonal bars, for a yellow surface."""
    shapes.stripes(p.INK, at, (width, height), count, turn, lean=min(height / 3, width / count / 4))


def plinth(shapes: Shapes, size: float = 0.86) -> None:
    shapes.block(p.SLATE, ORIGIN, (size, size, 0.11), 0.05)


def wheel(shapes: Shapes, at: Vec, radius: float, width: float, hub: Paint = p.STEEL, sides: int = 8) -> None:
    """Its axle runs east to west, and its hub faces away from the model's middle."""
    turn = (0, 0, -90 if at[0] > 0 else 90)
    shapes.slab(p.COAL, at, circle(radius, sides), width, turn)
    with shapes.placed(at, turn):
        shapes.decal(hub, (0, width / 2, 0), circle(radius * 0.5, 6))
