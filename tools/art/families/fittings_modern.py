"""The fittings of the clean room and the launch site."""
from families.fittings_any import BOARD_DEPTH, board, flash, panes, run_pipe, shelf
from kit import paint as p
from kit.details import hazard, vent
from kit.model import Model, makes
from kit.motion import spin, wave
from kit.outlines import arc, band, circle, polar, rect, rounded, shifted
from kit.paint import Paint
from kit.shapes import ALONG_X, ORIGIN, SIDES, Shapes, Vec


def trace(shapes: Shapes, paint: Paint, at: Vec, width: float, heights: tuple[float, ...]) -> None:
    """A line graph on a screen."""
    line = [(width * (step / (len(heights) - 1) - 0.5), height) for step, height in enumerate(heights)]
    shapes.decal(paint, at, [*line, *shifted(line, 0, 0.04)[::-1]], layer=2)


def flask(shapes: Shapes, paint: Paint, at: Vec, height: float) -> None:
    profile = [(0.36, 0), (0.38, 0.1), (0.2, 0.5), (0.12, 0.7), (0.13, 1)]
    shapes.lathe([paint, paint, p.SKY], at, [(radius * height, z * height) for radius, z in profile], 6)


@makes("hall")
def cleanroom_window_wide(m: Model) -> None:
    m.slab(p.WHITE, (0, 0.035, 1.52), rounded(1.7, 0.84, 0.26, 3), 0.07)
    m.decal(p.TEAL, (0, 0.07, 1.52), rounded(1.56, 0.7, 0.2, 3))
    m.decal(p.GLOW_SKY, (0, 0.07, 1.52), rounded(1.48, 0.62, 0.17, 3), layer=2)
    for x, width in ((0.35, 0.16), (0.14, 0.06), (-0.4, 0.1)):
        m.decal(p.GLOW_WHITE, (x, 0.07, 1.52), rect(width, 0.62, 0.14), layer=3)


@makes("hall")
def cleanroom_run(m: Model) -> None:
    m.slab(p.CHROME, (0, 0.1, 2.37), rounded(0.2, 0.26, 0.04), 1, (0, 0, -90))
    m.box(p.STEEL, (0.46, 0.11, 2.37), (0.07, 0.22, 0.3))
    vent(m, (0, 0.2, 2.37), 0.4, 0.15, paint=p.IRON, slots=2)
    m.box(p.GLOW_CYAN, (0, 0.03, 2.14), (1, 0.06, 0.05))


@makes("hall")
def cleanroom_monitor(m: Model) -> None:
    board(m, p.WHITE, p.INK, 1.52, (0.92, 0.68))
    trace(m, p.GLOW_GREEN, (0, BOARD_DEPTH, 1.6), 0.72, (0, 0.02, 0.13, -0.04, 0.08, 0, 0.1))
    idle = m.clip("idle", 3)
    for index in range(3):
        bar = m.part(f"bar-{index}", (0.24 - index * 0.24, BOARD_DEPTH, 1.28))
        bar.decal(p.GLOW_CYAN, bar.pivot, shifted(rect(0.16, 0.16), 0, 0.08), layer=2)
        idle.scale(bar.name, z=wave(0.5, 1 + index, index * 0.2, about=0.9))


@makes("hall")
def cleanroom_suit(m: Model) -> None:
    m.box(p.TEAL, (0, 0.02, 1.9), (0.7, 0.04, 0.1))
    m.box(p.WHITE, (0, 0.08, 1.38), (0.36, 0.14, 0.46), 0.05)
    m.ball(p.WHITE, (0, 0.1, 1.74), 0.17, scale=(1, 0.7, 1))
    m.slab(p.BLUE, (0, 0.2, 1.75), rounded(0.2, 0.13, 0.04), 0.04)
    m.decal(p.TEAL, (0, 0.15, 1.38), rect(0.04, 0.36))
    for side in SIDES:
        m.beam(p.WHITE, (side * 0.19, 0.08, 1.56), (side * 0.29, 0.08, 1.22), 0.1)
        m.box(p.BLUE, (side * 0.3, 0.08, 1.17), (0.11, 0.11, 0.12))
        m.box(p.WHITE, (side * 0.1, 0.08, 1.02), (0.14, 0.12, 0.34))
        m.box(p.BLUE, (side * 0.1, 0.1, 0.82), (0.15, 0.18, 0.1))


@makes("hall")
def cleanroom_flasks(m: Model) -> None:
    shelf(m, p.WHITE, 1.28)
    for x, paint, height in ((0.28, p.PINK, 0.3), (0, p.GLOW_GREEN, 0.38), (-0.27, p.PURPLE, 0.26)):
        flask(m, paint, (x, 0.12, 1.28), height)
    m.part("steam", (0, 0.12, 1.7))


@makes("hall")
def cleanroom_filter(m: Model) -> None:
    m.box(p.WHITE, (0, 0.09, 1.6), (0.9, 0.18, 0.6), 0.05)
    vent(m, (0, 0.18, 1.56), 0.7, 0.36, paint=p.SLATE, slots=4)
    m.part("light").decal(p.GLOW_CYAN, (-0.28, 0.18, 1.8), rect(0.14, 0.045))
    flash(m, "light", 1.4)
    for index, (x, paint) in enumerate(((-0.2, p.PINK), (0.15, p.TEAL))):
        ribbon = m.part(f"ribbon-{index}", (x, 0.19, 1.5))
        ribbon.box(paint, (x, 0.19, 1.35), (0.05, 0.01, 0.3))
        m.clips["idle"].turn(ribbon.name, x=wave(12, 3, index * 0.3, about=40), y=wave(10, 2, index * 0.4))


@makes("hall")
def cleanroom_circuit_wide(m: Model) -> None:
    board(m, p.WHITE, p.DARK_TEAL, 1.5, (1.5, 0.8))
    m.slab(p.COAL, (0, BOARD_DEPTH + 0.02, 1.5), rounded(0.4, 0.44, 0.04), 0.04)
    m.decal(p.GLOW_CYAN, (0, BOARD_DEPTH + 0.04, 1.5), rect(0.16, 0.16))
    for side in SIDES:
        lights = m.part(f"lights-{side + 1}")
        for row in (-1, 0, 1):
            heights = (row * 0.12, row * 0.12, row * 0.23, row * 0.23)[::-side]
            trace(m, p.YELLOW, (side * 0.38, BOARD_DEPTH, 1.48), 0.36, heights)
            lights.decal(p.GLOW_WHITE, (side * 0.59, BOARD_DEPTH, 1.5 + row * 0.23), circle(0.05, 6), layer=3)
        flash(m, lights.name, 2, side * 0.25)


@makes("hall")
def launch_window_wide(m: Model) -> None:
    panes(m, p.CHROME, (1.6, 0.84), 1, 1, p.GLOW_NIGHT)
    m.decal(p.GLOW_YELLOW, (-0.42, 0.06, 1.63), circle(0.15, 12), layer=3)
    m.decal(p.GLOW_NIGHT, (-0.35, 0.06, 1.67), circle(0.13, 12), layer=4)
    for x, z in ((0.6, 1.75), (0.45, 1.35), (-0.62, 1.3), (0.15, 1.7), (-0.1, 1.4)):
        star = [polar(0.018 if point % 2 else 0.055, point * 45) for point in range(8)]
        m.decal(p.GLOW_WHITE, (x, 0.06, z), star, layer=3)


@makes("hall")
def launch_run(m: Model) -> None:
    run_pipe(m, p.WHITE, 0.11, 2.4, 0.09)
    run_pipe(m, p.ORANGE, 0.08, 2.2, 0.06)
    m.lathe(p.RED, (0.2, 0.11, 2.4), [(0.097, -0.1), (0.097, 0.1)], 6, ALONG_X, caps=False)
    m.box(p.SLATE, (-0.3, 0.11, 2.31), (0.06, 0.22, 0.4))


@makes("hall")
def launch_radar(m: Model) -> None:
    m.slab(p.SLATE, (0, 0.04, 1.52), rounded(0.84, 0.84, 0.12), 0.08)
    for layer, (paint,
                radius) in enumerate(((p.GREEN, 0.36), (p.INK, 0.335), (p.DARK_GREEN, 0.2), (p.INK, 0.18))):
        m.decal(paint, (0, 0.08, 1.52), circle(radius, 14), layer=layer + 1)
    sweep = m.part("sweep", (0, 0.08, 1.52))
    sweep.decal(p.GLOW_GREEN, sweep.pivot, [(0, 0), *arc(0.33, 0, 36, 2)], layer=5)
    for x, z in ((0.18, 1.68), (-0.1, 1.28)):
        m.decal(p.GLOW_RED, (x, 0.08, z), circle(0.035, 5), layer=6)
    m.clip("idle", 3).turn("sweep", y=spin(-360))


@makes("hall")
def launch_orbit_wide(m: Model) -> None:
    board(m, p.STEEL, p.INK, 1.52, (1.7, 0.92))
    centre = (0.3, BOARD_DEPTH, 1.52)
    m.decal(p.IRON, centre, band(0.31, 0.33, 0, 359, 16), layer=2)
    m.decal(p.BLUE, centre, circle(0.2, 12), layer=2)
    for right, up, radius in ((-0.06, 0.06, 0.09), (0.08, -0.07, 0.065)):
        m.decal(p.GREEN, centre, shifted(circle(radius, 5), right, up), layer=3)
    m.part("satellite", centre).decal(p.GLOW_YELLOW, centre, shifted(circle(0.05, 6), 0.32, 0), layer=3)
    vent(m, (-0.44, BOARD_DEPTH + 0.004, 1.7), 0.46, 0.3, paint=p.GLOW_CYAN)
    trace(m, p.GLOW_ORANGE, (-0.44, BOARD_DEPTH, 1.2), 0.46, (0, 0.02, 0.1, 0.26))
    m.clip("idle", 6).turn("satellite", y=spin(360))


@makes("hall")
def launch_beacon(m: Model) -> None:
    m.slab(p.YELLOW, (0, 0.02, 1.42), rect(0.6, 0.3), 0.04)
    hazard(m, (0, 0.04, 1.42), 0.6, 0.3)
    m.box(p.SLATE, (0, 0.15, 1.62), (0.3, 0.3, 0.08))
    m.lathe(p.GLOW_RED, (0, 0.16, 1.66), [(0.11, 0), (0.11, 0.17), (0.06, 0.25)], 8)
    shade = m.part("shade", (0, 0.16, 1.74))
    shade.slab(p.DARK_RED, shade.pivot, band(0.1, 0.125, 0, 180, 4), 0.17, (90, 0, 0))
    m.clip("idle", 1.2).turn("shade", z=spin(360))


@makes("hall")
def launch_banner(m: Model) -> None:
    m.pipe(p.GOLD, [(-0.4, 0.05, 2.02), (0.4, 0.05, 2.02)], 0.035)
    cloth = m.part("cloth", (0, 0.05, 2.02))
    cloth.slab(p.DARK_BLUE, (0, 0.05, 2), [(-0.33, 0), (-0.33, -0.85), (0, -1.05), (0.33, -0.85), (0.33, 0)],
               0.02)
    with cloth.placed((0, 0.06, 1.55)):
        cloth.decal(p.GLOW_ORANGE, ORIGIN, [(-0.07, -0.18), (0, -0.42), (0.07, -0.18)])
        cloth.decal(p.RED, ORIGIN, [(-0.2, -0.24), (0, -0.14), (0.2, -0.24), (0, 0.14)], layer=2)
        hull = [(0.08, -0.18), (0.12, 0.02), (0.09, 0.2), (0, 0.35), (-0.09, 0.2), (-0.12, 0.02),
                (-0.08, -0.18)]
        cloth.decal(p.WHITE, ORIGIN, hull, layer=3)
        cloth.decal(p.BLUE, (0, 0, 0.11), circle(0.055), layer=4)
    m.clip("idle", 4).turn("cloth", x=wave(2.5, about=2.5))


@makes("hall")
def launch_coolant(m: Model) -> None:
    for side in SIDES:
        m.lathe([p.WHITE, p.WHITE, p.BLUE, p.WHITE, p.WHITE, p.STEEL], (side * 0.19, 0.13, 1),
                [(0.07, 0), (0.15, 0.1), (0.15, 0.4), (0.15, 0.54), (0.15, 0.68), (0.04, 0.8), (0.04, 1.15)],
                7)
    m.box(p.SLATE, (0, 0.14, 1.24), (0.72, 0.3, 0.06))
    m.part("steam", (0, 0.2, 1))
