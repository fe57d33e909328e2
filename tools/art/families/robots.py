"""The robots that work on belts."""
import math

from kit import paint as p
from kit.details import GLANCE, HEAD_SHAKE, face, face_clips, gauge, hazard, plinth, vent
from kit.model import Model, makes
from kit.motion import Curve, keys, spin, times, wave
from kit.outlines import band, circle, cog, rect, rounded, saw
from kit.shapes import ALONG_X, BACK, EAST, FRONT, ORIGIN, SIDES, UP, WEST, flank


@makes("machines")
def slicer(m: Model) -> None:
    plinth(m)
    body = m.part("body", (0, 0, 0.1))
    body.block(p.RED, (0, -0.03, 0.1), (0.72, 0.66, 0.56), 0.09, taper=0.84)
    body.block(p.CREAM, (0, -0.03, 0.19), (0.72, 0.665, 0.08), 0, taper=0.97)
    body.pipe(p.SLATE, [(0, -0.03, 0.6), (0, -0.03, 0.8)], 0.14, 8)
    body.slab(p.STEEL, (0, -0.35, 0.44), saw(0.19, 8), 0.04, BACK)
    body.decal(p.DARK_RED, (0, -0.37, 0.44), circle(0.06, 6), BACK)
    head = body.part("head", (0, -0.03, 0.72))
    head.cushion(p.RED, (0, -0.02, 0.98), (0.76, 0.58, 0.54), 0.14)
    mohawk = [(-0.3, -0.1), (0.2, -0.1), (0.2, 0), (0.1, 0.2), (0.05, 0.07), (-0.1, 0.22), (-0.12, 0.06),
              (-0.31, 0.16), (-0.27, 0.02), (-0.42, 0)]
    head.slab(p.CHROME, (0, 0, 1.23), mohawk, 0.07, EAST)
    vent(head, (0, -0.31, 0.98), 0.34, 0.24, BACK, p.DARK_RED)
    for side in SIDES:
        head.lathe([p.SLATE, p.YELLOW], (side * 0.37, -0.02, 0.97), [(0.14, 0), (0.14, 0.05), (0.09, 0.09)],
                   8,
                   (0, side * 90, 0))
    face(head, (0, 0.27, 0.98), 0.58, 0.35)
    arm = body.part("arm", (0, 0.2, 0.48))
    arm.pipe(p.SLATE, [(-0.17, 0.27, 0.48), (0.17, 0.27, 0.48)], 0.11, 8)
    hub = (0, 0.96, 0.8)
    for side in SIDES:
        arm.beam(p.DARK_RED, (side * 0.075, 0.27, 0.48), (side * 0.075, *hub[1:]), 0.06, 0.12)
    arm.pipe(p.YELLOW, [(-0.13, *hub[1:]), (0.13, *hub[1:])], 0.085, 8)
    arm.slab(p.RED, hub, band(0.22, 0.33, 70, 190, 4), 0.11, EAST)
    blade = arm.part("blade", hub)
    blade.slab(p.CHROME, hub, saw(0.31, 10), 0.025, EAST)
    for side in SIDES:
        for start in (0, 180):
            blade.decal(p.IRON, (side * 0.013, *hub[1:]), band(0.14, 0.19, start, start + 90, 2), flank(side))
    m.part("tool", (0, 1, 0.36))

    idle, work, blocked = face_clips(m)
    idle.turn("head", z=times(GLANCE, 38), y=times(GLANCE, 5))
    idle.squash("body", wave(0.012, 3, about=1))
    idle.turn("arm", x=wave(2, 3, 0.2))
    cut = keys((0, 0), (0.1, -0.15), (0.28, 0.7), (0.78, 1), (1, 0))
    work.turn("arm", x=times(cut, -19))
    work.turn("blade", x=spin(-1080))
    work.turn("head", x=times(cut, -11), y=wave(2, 8))
    work.squash("body", wave(0.018, 8, about=1))
    blocked.turn("head", x=-6, z=times(HEAD_SHAKE, 18))
    blocked.turn("arm", x=wave(3, 2, about=9))


@makes("machines")
def press(m: Model) -> None:
    plinth(m)
    body = m.part("body", (0, 0, 0.1))
    body.block(p.TEAL, (0, -0.03, 0.1), (0.68, 0.72, 0.52), 0.09, taper=0.9)
    frame = [(-0.33, 0.5), (0.12, 0.5), (0.12, 0.84), (0.26, 0.98), (0.7, 0.98), (0.7, 1.3), (-0.08, 1.3),
             (-0.26, 1.22), (-0.33, 1.04)]
    body.slab(p.DARK_TEAL, ORIGIN, frame, 0.36, EAST)
    body.pipe(p.YELLOW, [(0, -0.14, 1.26), (0, -0.06, 1.44), (0, 0.4, 1.46), (0, 0.62, 1.34)], 0.045)
    gauge(body, (0, -0.33, 0.86), 0.13, BACK)
    vent(body, (0, -0.373, 0.33), 0.36, 0.22, (5, 0, 180), p.DARK_TEAL)
    body.block(p.YELLOW, (0, 0.31, 0.2), (0.44, 0.06, 0.16))
    hazard(body, (0, 0.34, 0.28), 0.44, 0.16)
    wheels = body.part("wheels", (0, -0.08, 0.9))
    for side in SIDES:
        wheels.slab([p.GOLD, p.YELLOW], (side * 0.23, -0.08, 0.9), cog(0.19, 0.255, 6), 0.09, flank(side))
    wheels.pipe(p.SLATE, [(-0.31, -0.08, 0.9), (0.31, -0.08, 0.9)], 0.07)
    head = body.part("head", (0, 0.62, 1.14))
    head.cushion(p.TEAL, (0, 0.9, 1.17), (0.76, 0.62, 0.48), 0.13)
    head.lathe([p.SLATE, p.MINT], (0, 0.92, 1.4), [(0.17, 0), (0.17, 0.05), (0.12, 0.09)], 8)
    for side in SIDES:
        head.decal(p.MINT, (side * 0.38, 0.9, 1.17), rounded(0.28, 0.12, 0.04), flank(side))
    face(head, (0, 1.21, 1.17), 0.6, 0.32)
    ram = body.part("ram", (0, 1, 0.66))
    ram.pipe(p.CHROME, [(0, 1, 0.76), (0, 1, 1.36)], 0.09, 8)
    ram.block(p.YELLOW, (0, 1, 0.66), (0.46, 0.46, 0.17), 0.04)
    for turn in (FRONT, BACK, EAST, WEST):
        with ram.placed((0, 1, 0.725), turn):
            hazard(ram, (0, 0.23, 0), 0.38, 0.13)
    m.part("tool", (0, 1, 0.28))

    idle, work, blocked = face_clips(m)
    idle.turn("head", z=times(GLANCE, 12), y=times(GLANCE, 6))
    idle.move("ram", z=wave(0.015, 3))
    work.move("ram", z=keys((0, 0), (0.42, 0.11), (0.5, 0.11), (0.58, -0.33), (0.76, -0.33), (1, 0)))
    work.turn("head", x=keys((0, 0), (0.45, 9), (0.58, -7), (0.68, 2), (0.8, -2), (1, 0)))
    work.scale("body", z=keys((0, 1), (0.48, 1.07), (0.58, 0.9), (0.7, 0.94), (0.85, 1.02), (1, 1)))
    work.turn("wheels", x=spin(-360))
    blocked.turn("head", x=-5, z=times(HEAD_SHAKE, 10))


@makes("machines")
def refiner(m: Model) -> None:
    m.lathe(p.SLATE, ORIGIN, [(0.45, 0), (0.45, 0.07), (0.4, 0.11)], 12)
    body = m.part("body", (0, 0, 0.1))
    body.lathe([p.PURPLE, p.PURPLE, p.PURPLE, p.GOLD, p.GOLD], ORIGIN,
               [(0.33, 0.1), (0.44, 0.24), (0.45, 0.48), (0.38, 0.63), (0.39, 0.7)], 12)
    for turn in (BACK, EAST, WEST):
        with body.placed((0, 0, 0.38), turn):
            body.slab(p.DARK_PURPLE, (0, 0.42, 0), rounded(0.36, 0.26, 0.07), 0.1)
            body.stripes(p.GLOW_ORANGE, (0, 0.47, 0), (0.3, 0.16), 3)
    head = body.part("head", (0, 0, 0.7))
    head.lathe(p.PURPLE, ORIGIN, [(0.35, 0.69), (0.36, 0.94), (0.3, 1.1), (0.17, 1.19), (0, 1.21)], 12)
    head.slab(p.GOLD, (0, 0.26, 0.91), rounded(0.6, 0.38, 0.13, 2), 0.22)
    gauge(head, (0, -0.345, 0.87), 0.11, BACK)
    face(head, (0, 0.37, 0.91), 0.5, 0.28, p.GLOW_YELLOW)
    chimney = head.part("chimney", (0, -0.08, 1.15))
    chimney.lathe([p.SLATE, p.GOLD, p.GOLD, p.GOLD, p.GLOW_ORANGE], (0, -0.08, 1.15),
                  [(0.1, 0), (0.1, 0.2), (0.16, 0.25), (0.16, 0.32), (0.11, 0.32)], 8)
    chimney.part("tool", (0, -0.08, 1.5))
    torch = body.part("torch", (0, 0.36, 0.46))
    torch.pipe(p.STEEL, [(0, 0.36, 0.46), (0, 0.58, 0.48), (0, 0.76, 0.84), (0, 0.94, 0.88), (0, 1, 0.76)],
               0.06)
    torch.lathe([p.GLOW_ORANGE, p.PURPLE, p.PURPLE], (0, 1, 0.6),
                [(0.21, 0), (0.22, 0.05), (0.18, 0.13), (0.07, 0.2)])
    flame = torch.part("flame", (0, 1, 0.72))
    flame.lathe([p.GLOW_ORANGE, p.GLOW_YELLOW], (0, 1, 0.61), [(0.07, 0), (0.09, 0.03), (0.03, 0.11)], 6)

    idle, work, blocked = face_clips(m)
    idle.turn("head", z=times(GLANCE, 45))
    idle.squash("body", wave(0.015, 2, about=1))
    heat = keys((0, 0), (0.15, 1), (0.85, 1), (1, 0))

    def flicker(size: float) -> Curve:
        return lambda t: 1 + heat(t) * size * (1 + 0.15 * math.sin(t * math.tau * 7))
    work.scale("flame", flicker(1.4), flicker(1.4), flicker(3))
    work.turn("torch", z=wave(3, 2))
    work.squash("body", wave(0.045, 2, about=1))
    work.squash("chimney", wave(0.22, 2, -0.2, about=1))
    work.move("head", z=wave(0.025, 2, -0.1, about=0.02))
    blocked.turn("head", z=times(HEAD_SHAKE, 20))
    blocked.turn("chimney", y=wave(4, about=20))


@makes("machines")
def combiner(m: Model) -> None:
    plinth(m)
    body = m.part("body", (0, 0, 0.1))
    body.block(p.BLUE, (0, 0, 0.1), (0.66, 0.6, 0.62), 0.11, taper=0.92)
    body.slab(p.CREAM, (0, 0.29, 0.38), circle(0.15, 10), 0.04)
    for size in ((0.19, 0.06), (0.06, 0.19)):
        body.decal(p.DARK_BLUE, (0, 0.31, 0.38), rect(*size))
    body.slab(p.YELLOW, (0, -0.33, 0.44), rounded(0.52, 0.4, 0.07), 0.14, BACK)
    body.decal(p.INK, (0, -0.4, 0.44), rounded(0.4, 0.29, 0.05), BACK)
    body.box(p.STEEL, (0, -0.44, 0.29), (0.42, 0.16, 0.03), turn=(16, 0, 0))
    head = body.part("head", (0, 0, 0.72))
    head.cushion(p.BLUE, (0, 0, 0.95), (0.7, 0.52, 0.46), 0.13)
    head.lathe([p.GOLD, p.YELLOW, p.YELLOW, p.YELLOW, p.DARK_ORANGE], (0, 0, 1.16),
               [(0.08, 0), (0.08, 0.06), (0.25, 0.2), (0.25, 0.25), (0.2, 0.25), (0.06, 0.14)])
    for x, lamp in ((-0.12, p.GLOW_GREEN), (0, p.GLOW_YELLOW), (0.12, p.GLOW_RED)):
        head.decal(lamp, (x, -0.26, 0.96), circle(0.045, 6), BACK)
    face(head, (0, 0.26, 0.95), 0.54, 0.31, p.GLOW_CYAN)
    idle, work, blocked = face_clips(m)
    clap = keys((0, 0), (0.2, -0.08), (0.36, -0.12), (0.52, 1), (0.6, 0.86), (0.68, 1), (0.78, 1), (1, 0))
    for side, name in zip(SIDES, ("arm-west", "arm-east")):
        arm = body.part(name, (side * 0.34, 0.1, 0.6))
        arm.ball(p.DARK_BLUE, arm.pivot, 0.12, 6)
        arm.pipe(p.STEEL, [arm.pivot, (side * 0.66, 0.1, 0.62)], 0.05)
        with arm.placed((side * 0.78, 0.1, 0.64), (0, 0, -side * 25)):
            arm.box(p.YELLOW, ORIGIN, (0.27, 0.14, 0.26), 0.055)
            arm.block(p.YELLOW, (-side * 0.07, 0, 0.09), (0.09, 0.1, 0.11), turn=(0, -side * 15, 0))
        idle.turn(name, y=wave(side * 4, 3, side * 0.1))
        work.turn(name, z=times(clap, side * 118),
                  y=keys((0, 0), (0.18, side * 22), (0.4, -side * 16), (0.6, 0)))
        blocked.turn(name, y=wave(side * 6, 2, about=-side * 38))
    idle.turn("head", z=times(GLANCE, 60))
    idle.squash("body", wave(0.012, 3, about=1))
    work.squash("body", keys((0, 1), (0.2, 0.95), (0.42, 1.07), (0.54, 0.9), (0.7, 1.04), (0.85, 1)))
    work.move("head", z=keys((0.5, 0), (0.62, 0.09), (0.78, 0)))
    blocked.turn("head", x=-6, z=times(HEAD_SHAKE, 22))


SHOULDER_HEIGHT, BONE, CLAW_DROP = 0.62, 0.62, 0.46


def arm_angles(reach: float, height: float) -> tuple[float, float]:
    """The slopes of the upper arm and the forearm that put the wrist there."""
    rise = height - SHOULDER_HEIGHT
    slope, bend = math.atan2(rise, reach), math.acos(math.hypot(reach, rise) / (2 * BONE))
    return math.degrees(slope + bend), math.degrees(slope - bend)


@makes("machines")
def arm(m: Model) -> None:
    m.lathe([p.SLATE, p.SLATE, p.IRON], ORIGIN, [(0.42, 0), (0.42, 0.08), (0.36, 0.13)], 12)
    m.slab(p.CREAM, (0, 0.41, 0.075), [(-0.17, -0.09), (0.17, -0.09), (0, 0.09)], 0.14, UP)
    turret = m.part("turret")
    turret.block(p.YELLOW, (0, 0, 0.13), (0.54, 0.5, 0.43), 0.09)
    vent(turret, (0, -0.25, 0.3), 0.26, 0.2, BACK, p.DARK_ORANGE)
    face(turret, (0, 0.25, 0.33), 0.42, 0.25)
    rest = arm_angles(0.72, 0.95)
    joints = [(0.0, 0.0, SHOULDER_HEIGHT)]
    for slope in map(math.radians, rest):
        joints.append((0, joints[-1][1] + BONE * math.cos(slope), joints[-1][2] + BONE * math.sin(slope)))
    upper = turret.part("upper-arm", joints[0])
    upper.beam(p.YELLOW, joints[0], joints[1], 0.18, 0.19, 0.04)
    fore = upper.part("forearm", joints[1])
    fore.beam(p.YELLOW, joints[1], joints[2], 0.14, 0.14, 0.035)
    wrist = fore.part("wrist", joints[2])
    for part, radius in ((upper, 0.16), (fore, 0.13), (wrist, 0.1)):
        part.lathe([p.ORANGE, p.SLATE, p.SLATE, p.SLATE, p.ORANGE], part.pivot,
                   [(radius * 0.5, -radius - 0.01), (radius * 0.55, -radius), (radius, -radius * 0.8),
                    (radius, radius * 0.8), (radius * 0.55, radius)], 8, ALONG_X)
    _, y, z = joints[2]
    wrist.block(p.IRON, (0, y, z - 0.15), (0.36, 0.15, 0.08), 0.02)
    wrist.part("grip", (0, y, z - CLAW_DROP))
    grab = m.clip("grab", 0.2)
    for side, name in zip(SIDES, ("finger-west", "finger-east")):
        finger = wrist.part(name, (side * 0.14, y, z - 0.12))
        hook = [(-0.03, 0.03), (0.1, -0.13), (0.1, -0.28), (0.18, -0.12), (0.05, 0.04)]
        finger.slab(p.CHROME, finger.pivot, hook, 0.13, BACK if side > 0 else FRONT)
        grab.turn(name, y=keys((0, 0), (1, side * 20)))

    def slopes(t: float) -> tuple[float, float]:
        lift = math.sin(math.pi * t)
        upper_slope, fore_slope = arm_angles(1 - 0.38 * lift, 0.22 + CLAW_DROP + 0.4 * lift ** 0.7)
        return upper_slope - rest[0], fore_slope - rest[1]
    swing = m.clip("swing", 0.5)
    swing.turn("turret", z=keys((0, 180), (1, 0)))
    swing.turn("upper-arm", x=lambda t: slopes(t)[0])
    swing.turn("forearm", x=lambda t: slopes(t)[1] - slopes(t)[0])
    swing.turn("wrist", x=lambda t: -slopes(t)[1])
    face_clips(m)
