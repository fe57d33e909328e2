"""What bars, guides or crosses the way: gates, barriers, signs and the driven forklift."""
from kit import paint as p
from kit.details import hazard, wheel
from kit.figure import hard_hat
from kit.model import Model, Part, makes
from kit.motion import keys, spin, times, wave
from kit.outlines import arc, circle, rect, rounded
from kit.shapes import BACK, FRONT, ORIGIN, SIDES, UP, Shapes, Vec, flank

# A wheel's rim is one tile round.
WHEEL_RADIUS = 0.16


def no_entry(shapes: Shapes, at: Vec, radius: float, depth: float) -> None:
    shapes.slab(p.WHITE, at, circle(radius, 10), depth)
    for turn in (FRONT, BACK):
        with shapes.placed(at, turn):
            shapes.decal(p.RED, (0, depth / 2, 0), circle(radius * 0.84, 10))
            shapes.decal(p.WHITE, (0, depth / 2, 0), rect(radius * 1.15, radius * 0.38), layer=2)


def add_shutting(m: Model, part: str, opened: float) -> None:
    """The part rests shut, and folds down to a share of its height."""
    m.clip("open", 0.5).scale(part, z=keys((0, 1), (0.2, 1.08), (1, opened)))
    m.clip("close", 0.5).scale(part, z=keys((0, opened), (0.6, 1.12), (0.8, 0.95), (1, 1)))


@makes("hall")
def gate(m: Model) -> None:
    """It sinks into its track, and so needs no posts or room beside it."""
    m.block(p.COAL, ORIGIN, (1, 0.36, 0.02))
    leaf = m.part("leaf")
    for x in (-0.4, -0.2, 0, 0.2, 0.4):
        leaf.pipe(p.STEEL, [(x, 0, 0.2), (x, 0, 0.86)], 0.038, caps=False)
    leaf.block(p.SLATE, ORIGIN, (1, 0.14, 0.2))
    leaf.block(p.YELLOW, (0, 0, 0.84), (1, 0.2, 0.16))
    hazard(leaf, (0, 0, 1), 1, 0.2, UP, 4)
    for turn in (FRONT, BACK):
        with leaf.placed(turn=turn):
            hazard(leaf, (0, 0.1, 0.92), 1, 0.16, count=4)
    no_entry(leaf, (0, 0, 0.5), 0.22, 0.11)
    add_shutting(m, "leaf", 0.035)


@makes("hall")
def barrier(m: Model) -> None:
    """It straddles a belt."""
    leaf = m.part("leaf")
    for side in SIDES:
        leaf.block(p.SLATE, (side * 0.45, 0, 0), (0.1, 0.14, 0.9))
        leaf.lathe(p.GLOW_RED, (side * 0.45, 0, 0.9), [(0.065, 0), (0.05, 0.11)], 6)
    for height in (0.36, 0.72):
        leaf.box(p.WHITE, (0, 0, height), (0.8, 0.07, 0.2))
        for turn in (FRONT, BACK):
            with leaf.placed(turn=turn):
                leaf.stripes(p.RED, (0, 0.035, height), (0.8, 0.2), 3, lean=0.05)
    no_entry(leaf, (0, 0, 0.66), 0.28, 0.12)
    add_shutting(m, "leaf", 0.01)


@makes("hall")
def signpost(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.34, 0.34, 0.09), 0.04)
    m.block(p.BARK, (0, 0, 0.09), (0.1, 0.1, 1.1), 0.02)
    board = m.part("board", (0, 0, 0.85))
    board.slab(p.WOOD, board.pivot, rounded(0.8, 0.52, 0.06), 0.14)
    for turn in (FRONT, BACK):
        with board.placed(board.pivot, turn):
            board.decal(p.CREAM, (0, 0.07, 0), rounded(0.68, 0.4, 0.04))
            for height, width in ((0.11, 0.5), (0, 0.5), (-0.11, 0.3)):
                board.decal(p.SLATE, ((0.5 - width) / 2, 0.07, height), rect(width, 0.05), layer=2)
    m.part("show", (0, 0, 1.2))
    m.clip("read", 0.5).turn("board", y=keys((0, 0), (0.2, 9), (0.5, -6), (0.75, 3), (1, 0)))


def add_driver(body: Part) -> None:
    body.block(p.LIME, (0, -0.14, 0.46), (0.32, 0.24, 0.26), 0.06)
    for side in SIDES:
        body.pipe(p.RED, [(side * 0.18, -0.14, 0.66), (side * 0.11, 0.05, 0.62)], 0.05, 5, caps=False)
        body.ball(p.CREAM, (side * 0.1, 0.06, 0.62), 0.062, 6)
    driver = body.part("driver", (0, -0.12, 0.7))
    with driver.placed((0, -0.12, 0.86), scale=(0.72, 0.72, 0.72)):
        driver.cushion(p.SKIN, ORIGIN, (0.58, 0.46, 0.46), 0.15)
        for side in SIDES:
            driver.decal(p.INK, (side * 0.1, 0.23, 0.01), rounded(0.092, 0.14, 0.03))
        driver.decal(p.DARK_RED, (0, 0.226, -0.092), arc(0.066, 180, 360, 4), (-22, 0, 0))
        with driver.placed((0, -0.04, 0.155), (18, 0, 0), (1.04, 1.04, 1)):
            hard_hat(driver, p.WHITE, p.WHITE)


@makes("hall")
def driven_forklift(m: Model) -> None:
    body = m.part("body", (0, -0.15, WHEEL_RADIUS))
    body.box(p.YELLOW, (0, -0.17, 0.3), (0.6, 0.66, 0.36), 0.07)
    body.block(p.DARK_ORANGE, (0, -0.4, 0.46), (0.52, 0.18, 0.18), 0.04)
    hazard(body, (0, -0.5, 0.3), 0.44, 0.18, BACK)
    body.slab(p.COAL, (0, 0.07, 0.58), circle(0.11, 6), 0.03, (50, 0, 180))
    body.pipe(p.COAL, [(-0.22, -0.43, 0.62), (-0.22, -0.43, 1.16), (0.22, -0.43, 1.16), (0.22, -0.43, 0.62)],
              0.035, 4, caps=False)
    for side in SIDES:
        body.block(p.SLATE, (side * 0.25, 0.19, 0.06), (0.07, 0.07, 0.8))
        body.block(p.STEEL, (side * 0.17, 0.39, 0.08), (0.09, 0.36, 0.04))
        body.decal(p.GLOW_YELLOW, (side * 0.25, 0.225, 0.76), circle(0.05, 6))
    body.box(p.SLATE, (0, 0.22, 0.23), (0.56, 0.04, 0.28))
    body.part("show", (0, 0.41, 0.12))
    add_driver(body)
    beacon = body.part("beacon", (0, -0.43, 1.18))
    beacon.lathe(p.GLOW_ORANGE, beacon.pivot, [(0.09, 0), (0.075, 0.15)], 6)
    beacon.box(p.GLOW_YELLOW, (0, -0.43, 1.26), (0.24, 0.07, 0.08))

    idle, drive, honk = m.clip("idle", 1), m.clip("drive", 0.5), m.clip("honk", 0.5)
    for name, y in (("wheels-front", 0.02), ("wheels-back", -0.33)):
        axle = m.part(name, (0, y, WHEEL_RADIUS))
        for side in SIDES:
            wheel(axle, (side * 0.32, y, WHEEL_RADIUS), WHEEL_RADIUS, 0.14, p.YELLOW)
            axle.decal(p.INK, (side * 0.39, y, WHEEL_RADIUS), rect(0.15, 0.04), flank(side), layer=2)
        drive.turn(name, x=spin(-360))
    for clip in (idle, drive, honk):
        clip.turn("beacon", z=spin(360 if clip is idle else 180))
    idle.move("body", z=wave(0.005, 6))
    idle.turn("driver", z=wave(16))
    drive.move("body", z=wave(0.012, 2))
    drive.turn("driver", y=wave(4))
    toot = keys((0, 0), (0.15, 1), (0.35, 0), (0.55, 1), (1, 0))
    honk.squash("body", times(toot, 0.14, 1))
    honk.turn("driver", x=times(toot, 14))
