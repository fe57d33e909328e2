"""The player and the workers, who share one skeleton."""
import math
from typing import NamedTuple

from kit import paint as p
from kit.model import Model, Part, makes
from kit.motion import Clip, Curve, Value, blink, keys, times, wave
from kit.outlines import arc, circle, rect, rounded
from kit.paint import Paint
from kit.shapes import ALONG_Y, BACK, EAST, FRONT, ORIGIN, SIDES, level

LIMBS = tuple(zip(SIDES, ("left", "right")))
HEAD_FRONT = 0.235


class Outfit(NamedTuple):
    skin: Paint
    hair: Paint
    hat: Paint
    vest: Paint
    shirt: Paint
    trousers: Paint


def add_head(body: Part, outfit: Outfit) -> Part:
    head = body.part("head", (0, 0, 0.72))
    head.cushion(outfit.skin, (0, 0.005, 0.93), (0.58, 0.46, 0.46), 0.15)
    head.cushion(outfit.hair, (0, -0.065, 0.96), (0.6, 0.4, 0.4), 0.15)
    head.ball(outfit.skin, (0, HEAD_FRONT + 0.005, 0.885), 0.04, 6, (1.2, 1, 0.9))
    eyes = head.part("eyes", (0, HEAD_FRONT, 0.95))
    for side in SIDES:
        head.ball(outfit.skin, (side * 0.3, 0.05, 0.9), 0.062, 6, (0.8, 0.8, 1.1))
        head.decal(p.PINK, (side * 0.195, HEAD_FRONT - 0.019, 0.865), circle(0.04, 6), (0, 0, -side * 22))
        eyes.decal(p.INK, (side * 0.11, HEAD_FRONT, 0.955), rounded(0.092, 0.14, 0.042, 2))
        eyes.decal(p.GLOW_WHITE, (side * 0.11 + 0.014, HEAD_FRONT, 0.985), circle(0.021, 5), layer=2)
    head.decal(p.DARK_RED, (0, HEAD_FRONT - 0.004, 0.838), arc(0.066, 180, 360, 4), (-22, 0, 0))
    hat = head.part("hat", (0, 0, 1.08))
    # Worn pushed back, or the brim would hide the face from a camera that looks down.
    with hat.placed((0, -0.035, 1.085), (18, 0, 0), (1.04, 1.04, 1)):
        hat.lathe(outfit.hat, ORIGIN,
                  [(0.335, -0.01), (0.335, 0.025), (0.3, 0.04), (0.285, 0.13), (0.21, 0.22), (0.1, 0.26)],
                  12)
        hat.slab(outfit.hat, (0, 0, -0.015), arc(0.305, 15, 165, 6), 0.11, (0, 0, 90))
        hat.block(outfit.hat, (0, 0.29, -0.01), (0.34, 0.17, 0.036), 0.017)
    return head


def add_body(m: Model, outfit: Outfit) -> Part:
    root = m.part("root")
    body = root.part("body", (0, 0, 0.34))
    sections = ((0.34, 0.26, 0.26), (0.44, 0.34, 0.32), (0.46, 0.36, 0.39), (0.47, 0.37, 0.48),
                (0.46, 0.36, 0.55), (0.42, 0.32, 0.68), (0.28, 0.22, 0.74))
    body.loft([outfit.trousers, outfit.trousers, outfit.vest, p.WHITE, outfit.vest],
              [level(rounded(x, y, 0.09), z) for x, y, z in sections])
    for side, name in LIMBS:
        for turn in (FRONT, BACK):
            with body.placed((0, 0, 0.615), turn):
                body.decal(p.WHITE, (side * 0.09, 0.171, 0), rect(0.055, 0.135), (9, 0, 0))
        leg = root.part(f"leg-{name}", (side * 0.115, 0, 0.33))
        leg.pipe(outfit.trousers, [(side * 0.115, 0, 0.08), (side * 0.115, 0, 0.36)], 0.095)
        leg.box(p.BARK, (side * 0.12, 0.035, 0.066), (0.19, 0.28, 0.13), 0.04)
        arm = body.part(f"arm-{name}", (side * 0.27, 0, 0.66))
        arm.lathe(outfit.shirt, (side * 0.27, 0, 0.42), [(0.065, 0), (0.08, 0.22), (0.04, 0.29)], 6)
        hand = arm.part(f"hand-{name}", (side * 0.27, 0, 0.38))
        hand.ball(p.CREAM, hand.pivot, 0.092)
    return body


def pose_arm(clip: Clip, limb: tuple[int, str], forward: Value, out: Value, stretch: Value = 1) -> None:
    """Arms stretch to get past the big head; the hand keeps its shape."""
    def curve(value: Value) -> Curve:
        return value if callable(value) else keys((0, value))
    side, name = limb
    length, spread = curve(stretch), curve(out)
    # The roll that spreads a hanging arm would cross a raised one, so it reverses on the way up.
    clip.turn(f"arm-{name}", x=forward,
              y=lambda t: -side * spread(t) * math.cos(math.radians(curve(forward)(t))))
    clip.scale(f"arm-{name}", z=length)
    clip.scale(f"hand-{name}", z=lambda t: 1 / length(t))
    clip.move(f"arm-{name}", x=lambda t: side * 0.02 * (length(t) - 1), z=lambda t: 0.06 * (length(t) - 1))


def breathe(clip: Clip) -> None:
    clip.squash("body", wave(0.022, 2, about=1))
    clip.scale("eyes", z=blink(0.3, 0.82, length=0.03))


def stride(clip: Clip, bounce: float, lean: float) -> None:
    clip.move("root", z=lambda t: bounce * abs(math.sin(math.tau * t)))
    clip.squash("root", wave(0.055, 2, -0.25, about=1))
    clip.turn("body", x=-lean, y=wave(3), z=wave(lean))
    clip.turn("head", x=wave(3, 2, 0.1, about=lean), z=wave(-lean * 0.8))
    clip.move("hat", z=wave(0.014, 2, -0.45, about=0.014))
    for side, name in LIMBS:
        clip.turn(f"leg-{name}", x=wave(side * 52))
        clip.move(f"leg-{name}", y=wave(side * 0.04), z=wave(side * 0.025, 1, 0.25, about=0.025))


def add_walk(m: Model) -> None:
    walk = m.clip("walk", 0.5)
    stride(walk, 0.07, 9)
    for limb in LIMBS:
        pose_arm(walk, limb, wave(-limb[0] * 58), 20)


@makes("people")
def player(m: Model) -> None:
    outfit = Outfit(p.SKIN, p.BARK, p.YELLOW, p.ORANGE, p.BLUE, p.DARK_BLUE)
    body = add_body(m, outfit)
    add_head(body, outfit)
    m.parts["hat"].lathe([p.SLATE, p.SLATE, p.GLOW_WHITE], (0, 0.18, 1.28),
                         [(0.07, 0), (0.075, 0.08), (0.055, 0.08)],
                         8, (ALONG_Y[0] + 22, 0, 0))
    body.slab(p.BARK, (0.1, -0.2, 0.38), rounded(0.16, 0.14, 0.03), 0.07, BACK)
    body.beam(p.CHROME, (0.1, -0.21, 0.4), (0.13, -0.22, 0.56), 0.04)
    body.part("carry", (0, 0, 1.42))

    idle = m.clip("idle", 4)
    breathe(idle)
    idle.turn("head", x=5, z=keys((0.25, 0), (0.33, 28), (0.5, 28), (0.6, -24), (0.78, -24), (0.86, 0)),
              y=wave(3))
    idle.turn("leg-right", x=keys((0.6, 0), (0.64, 14), (0.68, 0), (0.72, 14), (0.76, 0)))
    add_walk(m)
    hold, haul = m.clip("carry-idle", 3), m.clip("carry-walk", 0.5)
    breathe(hold)
    hold.turn("body", y=wave(2))
    stride(haul, 0.05, 3)

    place = m.clip("place", 0.35)
    place.squash("root", keys((0, 1), (0.15, 1.1), (0.5, 0.82), (0.8, 1.05), (1, 1)))
    place.turn("body", x=keys((0, 0), (0.15, 8), (0.5, -26), (1, 0)))
    place.move("hat", z=keys((0.3, 0), (0.55, 0.07), (0.9, 0)))

    cheer = m.clip("cheer", 0.9)
    jump = keys((0.2, 0), (0.48, 1), (0.76, 0))
    cheer.move("root", z=times(jump, 0.45))
    cheer.squash("root", keys((0, 1), (0.17, 0.76), (0.32, 1.18), (0.5, 1), (0.68, 1.1), (0.8, 0.8), (1, 1)))
    cheer.turn("head", x=times(jump, 16))
    cheer.move("hat", z=keys((0.35, 0), (0.62, 0.26), (0.82, 0)))
    cheer.turn("hat", z=keys((0.35, 0), (0.82, 360)))
    cheer.scale("eyes", z=times(jump, -0.65, 1))
    for limb in LIMBS:
        pose_arm(idle, limb, wave(4, 2), 14)
        for clip in (hold, haul):
            pose_arm(clip, limb, 186, 11, 2.2)
        pose_arm(place, limb, keys((0.1, 186), (0.5, 85), (1, 0)), 10, keys((0.1, 2.2), (0.5, 1.7), (1, 1)))
        pose_arm(cheer, limb, keys((0, 130), (0.17, 70), (0.36, 180), (0.7, 180), (1, 130)), 36,
                 times(jump, 0.7, 1.2))
        cheer.turn(f"leg-{limb[1]}", y=times(jump, -limb[0] * 28))


@makes("people")
def worker(m: Model) -> None:
    outfit = Outfit(p.BROWN_SKIN, p.COAL, p.WHITE, p.LIME, p.RED, p.SLATE)
    head = add_head(add_body(m, outfit), outfit)
    for side in SIDES:
        head.ball(p.COAL, (side * 0.06, HEAD_FRONT + 0.005, 0.835), 0.04, 6, (1.9, 0.7, 0.8),
                  (0, side * 16, 0))
    add_walk(m)

    work = m.clip("work", 0.8)
    blow = keys((0, 0), (0.45, -0.4), (0.6, 1), (0.72, 0.8), (1, 0))
    work.turn("body", x=times(blow, -14, -14))
    work.move("root", y=0.2)
    work.squash("root", times(blow, -0.08, 1))
    work.turn("head", x=times(blow, 6, 6))
    pose_arm(work, LIMBS[0], 85, 0, 1.6)
    pose_arm(work, LIMBS[1], times(blow, -50, 135), 0, 1.6)

    flinch = m.clip("flinch", 0.8)
    fright = keys((0, 0), (0.14, 1), (0.6, 0.8), (1, 0))
    flinch.move("root", y=times(fright, -0.36, 0.2), z=keys((0, 0), (0.16, 0.22), (0.34, 0)))
    flinch.squash("root", keys((0, 1), (0.12, 1.18), (0.36, 0.84), (0.55, 1)))
    flinch.turn("body", x=times(fright, 28, -14))
    flinch.scale("eyes", x=times(fright, 0.15, 1), z=times(fright, 0.5, 1))
    flinch.move("hat", z=keys((0, 0), (0.25, 0.3), (0.5, 0)))
    flinch.turn("hat", y=keys((0, 0), (0.25, 25), (0.5, -8), (0.7, 0)))
    for limb in LIMBS:
        pose_arm(flinch, limb, times(fright, 70, 90), wave(14, 5, about=30), 1.5)

    goodbye = m.clip("wave", 1)
    goodbye.turn("body", y=wave(4, 2, about=-4))
    goodbye.turn("head", x=8, y=wave(5, 2, -0.15, about=-5))
    goodbye.squash("root", wave(0.03, 2, about=1))
    pose_arm(goodbye, LIMBS[0], 0, 16)
    pose_arm(goodbye, LIMBS[1], 175, wave(22, 2, 0.25, about=40), 1.9)


# What a worker holds, with its grip at the origin. A hanging arm points it at the floor.

@makes("people")
def tool_slicer(m: Model) -> None:
    teeth = [(0.1 - 0.06 * (step % 2), -0.6 + step * 0.06) for step in range(9)]
    m.slab(p.CHROME, ORIGIN, [(-0.12, -0.1), (-0.04, -0.6), *teeth], 0.03, EAST)
    m.box(p.RED, (0, 0, -0.08), (0.07, 0.28, 0.13), 0.02)


@makes("people")
def tool_press(m: Model) -> None:
    m.pipe(p.WOOD, [(0, 0, 0.06), (0, 0, -0.36)], 0.035, 5)
    m.box(p.TEAL, (0, 0, -0.42), (0.22, 0.38, 0.22), 0.04)


@makes("people")
def tool_refiner(m: Model) -> None:
    m.lathe([p.PURPLE, p.PURPLE, p.GOLD], (0, 0, -0.3), [(0.05, 0), (0.1, 0.08), (0.1, 0.26)], 6)
    m.lathe([p.GLOW_ORANGE, p.GLOW_YELLOW], (0, 0, -0.62), [(0, 0), (0.11, 0.22), (0.03, 0.32)], 6)
