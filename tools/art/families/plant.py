"""The heavy machines: those that dig, store, assemble and power."""
from kit import paint as p
from kit.details import GLANCE, HEAD_SHAKE, face, face_clips, gauge, hazard, plinth, vent
from kit.model import Model, makes
from kit.motion import keys, spin, times, wave
from kit.outlines import band, bolt, chevron, circle, cog, polar, rect, rounded
from kit.shapes import BACK, EAST, FRONT, ORIGIN, SIDES, UP, WEST, flank, level


@makes("machines")
def storage(m: Model) -> None:
    sections = ((0.78, 0), (0.8, 0.08), (0.86, 0.46), (0.94, 0.47), (0.94, 0.56), (0.9, 0.59), (0.76, 0.59),
                (0.72, 0.42))
    m.loft([p.SLATE, p.BLUE, p.GREEN, p.GREEN, p.GREEN, p.GREEN, p.DARK_BLUE, p.INK],
           [level(rounded(size, size, 0.1, 2), height) for size, height in sections])
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn), m.placed((0, 0.415, 0.27), (-4.5, 0, 0)):
            m.decal(p.CREAM, (0, 0, 0), rounded(0.26, 0.16, 0.03))
            m.stripes(p.INK, (0, 0.004, 0), (0.19, 0.09), 4)
            for x in (-0.25, 0.25):
                m.box(p.DARK_BLUE, (x, 0, 0), (0.07, 0.05, 0.38))
    m.part("show", (0, 0, 0.46))


@makes("machines")
def miner(m: Model) -> None:
    # The legs stand east and west, so that the drill shows from all four of the camera's corners.
    for side in SIDES:
        m.box(p.COAL, (side * 0.39, 0, 0.1), (0.2, 0.78, 0.2), 0.07)
        m.stripes(p.STEEL, (side * 0.49, 0, 0.1), (0.66, 0.07), 4, flank(side))
        m.block(p.DARK_GREEN, (side * 0.41, 0, 0.19), (0.13, 0.26, 0.85), 0.03, taper=0.8)
    m.block(p.YELLOW, (0, 0.38, 0), (0.58, 0.24, 0.24), 0.03)
    m.decal(p.INK, (0, 0.38, 0.24), chevron(0.26), UP)
    body = m.part("body", (0, 0, 0.8))
    body.cushion(p.GREEN, (0, 0, 1.04), (0.72, 0.56, 0.48), 0.13)
    body.lathe(p.YELLOW, (0, 0, 1.27), [(0.31, 0), (0.31, 0.03), (0.25, 0.04), (0.21, 0.14), (0.1, 0.2)])
    body.slab([p.SLATE, p.GLOW_WHITE], (0, 0.23, 1.37), circle(0.075), 0.1)
    vent(body, (0, -0.28, 1.04), 0.38, 0.22, BACK, p.DARK_GREEN)
    face(body, (0, 0.28, 1.04), 0.54, 0.3)
    cogs = body.part("cogs", (0, 0, 1.02))
    for side in SIDES:
        cogs.slab(p.YELLOW, (side * 0.46, 0, 1.02), cog(0.12, 0.17, 6), 0.07, flank(side))
        cogs.decal(p.DARK_GREEN, (side * 0.495, 0, 1.02), circle(0.055, 6), flank(side))
    drill = body.part("drill")
    drill.pipe(p.SLATE, [(0, 0, 0.55), (0, 0, 0.85)], 0.1, caps=False)
    # Each ring is a star, turned a little from the one below, which makes the flutes.
    stars = [[polar(0.07 * ring * (1 if corner % 2 else 0.76),
                    corner * 45 + ring * 28) for corner in range(8)]
             for ring in range(5)]
    drill.loft([p.CHROME, p.IRON] * 2, [level(star, 0.04 + ring * 0.135) for ring, star in enumerate(stars)],
               smooth=False)
    m.part("show", (0, 0, 1.48))
    m.part("tool", (0, 0, 0.05))

    idle, work, blocked = face_clips(m)
    idle.turn("body", z=times(GLANCE, 9))
    dig = keys((0, 0), (0.2, -0.07), (0.75, -0.12), (1, 0))
    work.move("body", x=wave(0.012, 9), z=dig)
    work.turn("drill", z=spin(-1080))
    work.turn("cogs", x=spin(-360))
    blocked.turn("body", z=times(HEAD_SHAKE, 10))


@makes("machines")
def node(m: Model) -> None:
    plinth(m, 0.9)
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            m.slab(p.DARK_GREEN, (0, 0.36, 0.28), rounded(0.42, 0.32, 0.08), 0.2)
            m.decal(p.INK, (0, 0.46, 0.29), rounded(0.3, 0.2, 0.05))
    body = m.part("body", (0, 0, 0.1))
    body.block(p.GREEN, (0, 0, 0.1), (0.72, 0.72, 0.76), 0.11, taper=0.94)
    body.lathe([p.SLATE, p.CREAM, p.GLOW_GREEN], (0, 0, 0.86), [(0.22, 0), (0.29, 0.07), (0.22, 0.075)], 12)
    gauge(body, (0, -0.34, 0.62), 0.11, BACK)
    face(body, (0, 0.345, 0.62), 0.5, 0.26)
    halo = body.part("halo", (0, 0, 1))
    for start in (0, 120, 240):
        halo.slab(p.LIME, (0, 0, 1.02), band(0.33, 0.4, start, start + 80, 3), 0.06, UP)
    m.part("show", (0, 0, 0.96))

    idle, work, blocked = face_clips(m)
    idle.turn("halo", z=spin(120))
    work.turn("halo", z=spin(360))
    work.move("halo", z=wave(0.05, about=0.05))
    work.squash("body", keys((0, 1), (0.55, 1.07), (0.7, 0.9), (0.85, 1.02), (1, 1)))
    blocked.move("halo", z=-0.12)


@makes("machines")
def assembler(m: Model) -> None:
    plinth(m, 0.94)
    body = m.part("body", (0, 0, 0.1))
    body.block(p.CREAM, (0, 0, 0.1), (0.84, 0.82, 0.6), 0.1)
    body.block(p.ROSE, (0, 0, 0.1), (0.88, 0.86, 0.15), 0.04)
    body.box(p.ROSE, (0, 0, 0.71), (0.9, 0.88, 0.14), 0.05)
    vent(body, (0, -0.41, 0.44), 0.42, 0.26, BACK, p.SLATE)
    face(body, (0, 0.41, 0.44), 0.56, 0.3, p.GLOW_CYAN)
    table = body.part("table")
    table.slab([p.GOLD, p.SLATE], (0, 0, 0.81), cog(0.24, 0.3, 8), 0.06, UP)
    cogs = body.part("cogs", (0, 0, 0.44))
    m.part("show", (0, 0, 0.85))
    idle, work, blocked = face_clips(m)
    for side, name in zip(SIDES, ("hammer", "torch")):
        cogs.slab(p.IRON, (side * 0.44, 0, 0.44), cog(0.12, 0.17, 6), 0.06, flank(side))
        joints = ((0.31, 0.8), (0.36, 1.16), (0.18, 1.32))
        shoulder, elbow, wrist = ((side * out, -side * out, z) for out, z in joints)
        arm = body.part(name, shoulder)
        arm.pipe(p.STEEL, [shoulder, elbow, wrist], 0.045, caps=False)
        arm.ball(p.SLATE, shoulder, 0.1, 6)
        arm.ball(p.ROSE, elbow, 0.085, 6)
        with arm.placed(wrist, (0, side * 25, -45)):
            if side < 0:
                arm.box(p.YELLOW, ORIGIN, (0.16, 0.16, 0.26), 0.03)
            else:
                arm.lathe([p.GLOW_CYAN, p.YELLOW], ORIGIN,
                          [(0, -0.2), (0.045, -0.1), (0.09, -0.02), (0.07, 0.08)], 6)
        for clip, lean in ((idle, wave(3, 2)), (work, wave(13, 3, side * 0.25, about=5)),
                           (blocked, wave(2, about=-14))):
            clip.turn(name, x=times(lean, -side), y=times(lean, -side))
    work.turn("table", z=spin(180))
    work.turn("cogs", x=spin(360))
    work.squash("body", wave(0.02, 6, about=1))


@makes("machines")
def generator(m: Model) -> None:
    plinth(m, 0.92)
    body = m.part("body", (0, 0, 0.1))
    body.block(p.COPPER, (0, 0, 0.1), (0.7, 0.78, 0.72), 0.12)
    body.slab(p.COAL, (0, 0.39, 0.24), rounded(0.46, 0.2, 0.05), 0.06)
    body.stripes(p.GLOW_ORANGE, (0, 0.42, 0.24), (0.4, 0.12), 4)
    for at, turn in (((0, -0.39, 0.44), BACK), ((-0.35, 0, 0.44), WEST)):
        with body.placed(at, turn):
            body.slab(p.COAL, ORIGIN, circle(0.23, 10), 0.04)
            body.decal(p.GLOW_YELLOW, (0, 0.02, 0), bolt(0.38))
    body.lathe([p.STEEL, p.SLATE, p.SLATE, p.SLATE, p.INK], (-0.12, -0.2, 0.8),
               [(0.09, 0), (0.09, 0.3), (0.14, 0.34), (0.14, 0.5), (0.1, 0.5)], 8)
    body.part("steam", (-0.12, -0.2, 1.32))
    face(body, (0, 0.39, 0.54), 0.48, 0.27, p.GLOW_YELLOW)
    flywheel = body.part("flywheel", (0.41, 0, 0.5))
    flywheel.slab(p.YELLOW, flywheel.pivot, circle(0.35, 12), 0.1, EAST)
    for start in range(0, 360, 72):
        flywheel.decal(p.INK, (0.46, 0, 0.5), band(0.1, 0.27, start, start + 52, 2), EAST)
    idle, work, blocked = face_clips(m, 0.6)
    for side, name in zip(SIDES, ("piston-west", "piston-east")):
        at = (side * 0.13, 0.12, 0.8)
        body.lathe(p.SLATE, at, [(0.115, 0), (0.115, 0.1)], 8)
        body.part(name, at).lathe([p.CHROME, p.YELLOW], at,
                                  [(0.05, -0.05), (0.05, 0.17), (0.1, 0.17), (0.1, 0.26)], 8)
        work.move(name, z=wave(side * 0.07, 2, about=0.04))
    work.turn("flywheel", x=spin(-360))
    work.squash("body", wave(0.025, 2, about=1))


@makes("machines")
def pylon(m: Model) -> None:
    m.block(p.SLATE, ORIGIN, (0.56, 0.56, 0.1), 0.04)
    m.block(p.YELLOW, (0, 0, 0.1), (0.38, 0.38, 0.34), 0.04)
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            m.decal(p.INK, (0, 0.19, 0.25), bolt(0.26))
    m.block(p.IRON, (0, 0, 0.44), (0.2, 0.2, 0.56), 0.02, taper=0.5)
    for height, radius in ((0.92, 0.22), (1.05, 0.18), (1.18, 0.14)):
        m.lathe([p.COPPER], (0, 0, height), [(0.04, -0.04), (radius, 0), (radius, 0.04), (0.04, 0.09)], 8)
    m.ball(p.GLOW_CYAN, (0, 0, 1.37), 0.12)
    m.part("tool", (0, 0, 1.37))


def add_rocket(m: Model) -> None:
    rocket = m.part("rocket", (0, 0, 0.3))
    rocket.lathe([p.GLOW_ORANGE, p.SLATE], (0, 0, 0.3), [(0.28, 0), (0.31, 0.01), (0.18, 0.3)], 8)
    rocket.lathe([p.RED, p.WHITE, p.WHITE, p.RED, p.WHITE, p.WHITE, p.RED], ORIGIN,
                 [(0.34, 0.56), (0.44, 0.8), (0.55, 1.3), (0.57, 1.62), (0.57, 1.8), (0.54, 2.3),
                  (0.43, 2.75),
                  (0.25, 3.15), (0.07, 3.38), (0, 3.42)], 12)
    for angle in (0, 90, 180, 270):
        with rocket.placed(turn=(0, 0, angle)):
            fin = [(0.35, 0.7), (0.7, 0.55), (0.86, 0.22), (0.98, 0.3), (0.92, 0.95), (0.5, 1.45)]
            rocket.slab(p.RED, ORIGIN, fin, 0.1, EAST)
            rocket.slab([p.STEEL], (0, 0.51, 2.2), circle(0.19), 0.1, (6, 0, 0))
            rocket.decal(p.BLUE, (0, 0.56, 2.205), circle(0.135), (6, 0, 0))


@makes("machines")
def silo(m: Model) -> None:
    m.block(p.IRON, ORIGIN, (2.92, 2.92, 0.18), 0.07)
    m.lathe([p.SLATE, p.YELLOW, p.SLATE, p.INK], (0, 0, 0.18),
            [(1.16, 0), (1.1, 0.08), (0.92, 0.08), (0.86, 0.01)], 12)
    for angle in range(0, 360, 30):
        with m.placed(turn=(0, 0, angle)):
            m.decal(p.INK, (0, 0.975, 0.26), rect(0.2, 0.17, 0.05), UP)
    add_rocket(m)
    for x, paint in ((1.14, p.TEAL), (-1.14, p.CREAM)):
        m.lathe([paint, p.BLUE, paint], (x, x, 0.18),
                [(0.26, 0), (0.26, 0.3), (0.26, 0.42), (0.22, 0.6), (0.08, 0.7)], 8)
    m.block(p.CREAM, (1.12, -1.12, 0.18), (0.5, 0.5, 0.34), 0.06)
    m.decal(p.GLOW_CYAN, (1.12, -1.12, 0.52), rounded(0.3, 0.3, 0.05), UP)
    m.part("show", (1.12, -1.12, 0.54))
    with m.placed((-1.1, 1.1, 0.18)):
        m.block(p.ORANGE, ORIGIN, (0.4, 0.4, 2.5))
        m.block(p.SLATE, (0, 0, 2.5), (0.54, 0.54, 0.1))
        for turn in (FRONT, EAST, BACK, WEST):
            with m.placed(turn=turn):
                for storey in range(6):
                    lean = 0.13 if storey % 2 else -0.13
                    m.decal(p.INK, (0, 0.2, 0.25 + storey * 0.4),
                            [(-0.13, -0.15), (0.13, -0.15), (lean, 0.17)])
    beacon = m.part("beacon", (-1.1, 1.1, 2.78))
    beacon.lathe(p.GLOW_RED, beacon.pivot, [(0.11, 0), (0.1, 0.14), (0.04, 0.2)], 6)
    gantry = m.part("gantry", (-1.1, 1.1, 0))
    for height, reach in ((1.55, 0.62), (2.45, 0.66)):
        with gantry.placed((-1.1, 1.1, height), (0, 0, -135)):
            gantry.box(p.YELLOW, (0, reach / 2 + 0.2, 0), (0.2, reach + 0.2, 0.16))
            hazard(gantry, (0, 0.6, 0.08), 0.6, 0.2, (90, 0, 90))
            gantry.box(p.SLATE, (0, reach + 0.32, 0), (0.42, 0.1, 0.24))
    m.part("tool", (-0.4, 0.4, 1.6))

    m.clip("idle", 2).squash("beacon", wave(0.1, about=1))
    work = m.clip("work", 2)
    work.move("gantry", z=wave(0.09))
    work.squash("beacon", wave(0.3, 4, about=1))
    m.clip("launch", 1.5).turn("gantry", z=keys((0, 0), (0.8, 62), (1, 56)))
