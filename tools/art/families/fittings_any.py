"""Fittings for every theme, and the pieces that the themes' own fittings share."""
from families.items import glints
from kit import paint as p
from kit.details import hazard, vent
from kit.model import Model, makes
from kit.motion import spin
from kit.outlines import band, bolt, chevron, circle, polar, rect, rounded, shifted
from kit.paint import Paint
from kit.shapes import ALONG_X, ALONG_Y, ORIGIN, SIDES, UP, Shapes

BOARD_DEPTH = 0.05


def board(shapes: Shapes, frame: Paint, ground: Paint, height: float, size: tuple[float, float]) -> None:
    """A framed panel. Draw on it at y = BOARD_DEPTH, from layer 2 up."""
    shapes.slab(frame, (0, BOARD_DEPTH / 2, height), rounded(*size, 0.04), BOARD_DEPTH)
    shapes.decal(ground, (0, BOARD_DEPTH, height), rect(size[0] - 0.11, size[1] - 0.11))


def shelf(shapes: Shapes, paint: Paint, top: float, width: float = 0.86) -> None:
    shapes.box(paint, (0, 0.11, top - 0.025), (width, 0.22, 0.05))
    for side in SIDES:
        shapes.slab(p.SLATE, (side * width * 0.36, 0, top - 0.05), [(0, 0), (0, -0.15), (0.16, 0)], 0.04,
                    (0, 0, -90))


def panes(shapes: Shapes, frame: Paint, size: tuple[float, float], columns: int, rows: int,
          glass: Paint = p.GLOW_SKY) -> None:
    """A window at the usual height, with a sill."""
    width, height = size
    shapes.slab(frame, (0, 0.03, 1.52), rect(width, height), 0.06)
    shapes.box(frame, (0, 0.07, 1.5 - height / 2), (width + 0.12, 0.14, 0.07))
    pitch_x, pitch_z = (width - 0.08) / columns, (height - 0.08) / rows
    for column in range(columns):
        for row in range(rows):
            at = ((column - (columns - 1) / 2) * pitch_x, 0.06, 1.52 + (row - (rows - 1) / 2) * pitch_z)
            shapes.decal(glass, at, rect(pitch_x - 0.055, pitch_z - 0.055))
            if (column + row * 2) % 3 == 0:
                glints(shapes, at, min(pitch_x, pitch_z) * 0.6)


def run_pipe(shapes: Shapes, paint: Paint, out: float, height: float, radius: float) -> None:
    shapes.lathe(paint, (0, out, height), [(radius, -0.5), (radius, 0.5)], 6, ALONG_X)


def flash(m: Model, name: str, seconds: float, phase: float = 0) -> None:
    """Blinks a flat light, by sinking it into what it lies on."""
    idle = m.clips.get("idle") or m.clip("idle", seconds)
    idle.move(name, y=lambda t: -0.03 if (t + phase) % 1 > 0.5 else 0)


@makes("hall")
def any_clock(m: Model) -> None:
    m.lathe([p.RED, p.RED, p.RED, p.CREAM], (0, 0, 1.6), [(0.33, 0), (0.33, 0.08), (0.28, 0.1), (0.27, 0.07)],
            14, ALONG_Y)
    for hour in range(12):
        with m.placed((0, 0.07, 1.6), (0, hour * 30, 0)):
            m.decal(p.SLATE, (0, 0, 0.215), rect(0.02, 0.03) if hour % 3 else rect(0.035, 0.06))
    m.decal(p.INK, (0, 0.07, 1.6), shifted(rect(0.05, 0.17), 0, 0.06), (0, 60, 0), layer=2)
    m.part("hand", (0, 0.07, 1.6)).decal(p.INK, (0, 0.07, 1.6), shifted(rect(0.032, 0.26), 0, 0.09), layer=3)
    m.decal(p.RED, (0, 0.07, 1.6), circle(0.035, 6), layer=4)
    m.clip("idle", 30).turn("hand", y=spin(-360))


@makes("hall")
def any_noticeboard(m: Model) -> None:
    board(m, p.BARK, p.CARD, 1.48, (0.94, 0.72))
    for x, z, tilt, paint in ((0.25, 1.52, 6, p.WHITE), (-0.01, 1.58, -7, p.YELLOW), (-0.26, 1.46, 4, p.SKY),
                              (0.02, 1.32, 10, p.PINK)):
        with m.placed((x, BOARD_DEPTH, z), (0, tilt, 0)):
            m.decal(paint, ORIGIN, rect(0.2, 0.23), layer=2)
            vent(m, (0, 0.008, -0.02), 0.13, 0.13, paint=p.IRON)
            m.decal(p.RED, (0, 0, 0.1), circle(0.024, 5), layer=3)


@makes("hall")
def any_extinguisher(m: Model) -> None:
    m.lathe([p.RED, p.CREAM, p.RED, p.RED, p.SLATE], (0, 0.12, 0.95),
            [(0.115, 0), (0.115, 0.14), (0.115, 0.27), (0.115, 0.38), (0.04, 0.47), (0.04, 0.54)], 8)
    m.box(p.COAL, (0.04, 0.12, 1.51), (0.2, 0.05, 0.04), turn=(0, -15, 0))
    m.pipe(p.COAL, [(0, 0.12, 1.45), (-0.16, 0.12, 1.42), (-0.18, 0.12, 1.12)], 0.028, 4)
    m.slab(p.RED, (0, 0.01, 1.8), rounded(0.28, 0.28, 0.04), 0.02)
    m.decal(p.CREAM, (0, 0.02, 1.8), chevron(0.2), (0, 180, 0))


@makes("hall")
def any_fan(m: Model) -> None:
    m.slab(p.STEEL, (0, 0.03, 1.58), rounded(0.8, 0.8, 0.08), 0.06)
    m.lathe([p.IRON, p.CHROME, p.SLATE, p.INK], (0, 0.06, 1.58),
            [(0.37, 0), (0.36, 0.08), (0.32, 0.08), (0.32, 0.01)], 12, ALONG_Y)
    blades = m.part("blades", (0, 0.1, 1.58))
    for angle in range(0, 360, 90):
        blades.decal(p.CHROME, blades.pivot, [(0, 0), polar(0.27, -8), polar(0.3, 20), polar(0.27, 48)],
                     (0, angle, 0))
    blades.lathe(p.ORANGE, blades.pivot, [(0.08, 0), (0.05, 0.06)], 6, ALONG_Y)
    m.clip("idle", 1.5).turn("blades", y=spin(360))


@makes("hall")
def any_warning(m: Model) -> None:
    corners = [polar(0.4, corner + nick) for corner in (90, 210, 330) for nick in (-6, 6)]
    m.slab(p.INK, (0, 0.015, 1.45), corners, 0.03)
    m.decal(p.YELLOW, (0, 0.03, 1.45), [(u * 0.8, v * 0.8) for u, v in corners])
    m.decal(p.INK, (0, 0.03, 1.53), [(-0.02, -0.1), (0.02, -0.1), (0.04, 0.12), (-0.04, 0.12)], layer=2)
    m.decal(p.INK, (0, 0.03, 1.365), circle(0.038, 6), layer=2)


@makes("hall")
def any_first_aid(m: Model) -> None:
    m.box(p.WHITE, (0, 0.07, 1.42), (0.52, 0.14, 0.46), 0.04)
    m.box(p.SLATE, (0, 0.07, 1.67), (0.2, 0.04, 0.05))
    for size in ((0.28, 0.1), (0.1, 0.28)):
        m.decal(p.DARK_GREEN, (0, 0.14, 1.42), rect(*size))


@makes("hall")
def any_fuse_box(m: Model) -> None:
    m.box(p.STEEL, (0, 0.08, 1.4), (0.54, 0.16, 0.64), 0.04)
    for x in (-0.12, 0.12):
        m.pipe(p.SLATE, [(x, 0.04, 0), (x, 0.04, 1.1)], 0.035, caps=False)
    m.decal(p.YELLOW, (0, 0.16, 1.42), rounded(0.28, 0.3, 0.04))
    m.decal(p.INK, (0, 0.16, 1.42), bolt(0.24), layer=2)
    m.decal(p.YELLOW, (0, 0.16, 1.17), rect(0.44, 0.08))
    hazard(m, (0, 0.164, 1.17), 0.44, 0.08, count=4)
    m.beam(p.RED, (-0.3, 0.08, 1.36), (-0.32, 0.2, 1.56), 0.06)
    m.part("light").decal(p.GLOW_GREEN, (0.14, 0.16, 1.63), circle(0.036, 6))
    flash(m, "light", 1.6)


@makes("hall")
def any_wall_lamp(m: Model) -> None:
    m.slab(p.SLATE, (0, 0.025, 1.7), rounded(0.36, 0.52, 0.15, 2), 0.05)
    m.ball(p.GLOW_YELLOW, (0, 0.05, 1.7), 0.14, scale=(1, 1, 1.55))
    for z in (1.62, 1.78):
        m.slab(p.SLATE, (0, 0.05, z), band(0.11, 0.145, 0, 180, 4), 0.025, UP)


@makes("hall")
def any_poster(m: Model) -> None:
    board(m, p.CREAM, p.TEAL, 1.5, (0.68, 0.86))
    for layer, paint, x, z, outline in (
            (2, p.YELLOW, 0, 1.6, circle(0.25, 12)), (3, p.RED, 0, 1.58, rounded(0.36, 0.28, 0.07)),
            (3, p.RED, 0, 1.76, rect(0.04, 0.12)), (4, p.INK, 0, 1.58, rounded(0.28, 0.17, 0.05)),
            (5, p.WHITE, 0.06, 1.58, rect(0.05, 0.09)), (5, p.WHITE, -0.06, 1.58, rect(0.05, 0.09)),
            (2, p.CREAM, 0, 1.28, rect(0.44, 0.05)), (2, p.CREAM, 0, 1.19, rect(0.3, 0.04))):
        m.decal(paint, (x, BOARD_DEPTH, z), outline, layer=layer)
