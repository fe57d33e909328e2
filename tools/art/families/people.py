"""The crew, the workers, and their tools."""
from kit import paint as p
from kit.figure import (EYES, HAT, HEAD_FRONT, LIMBS, MOUTH, NECK, Outfit, add_body, add_head, add_moustache,
                        hard_hat, worn)
from kit.gestures import add_crew_moves, add_gestures, pose_arm
from kit.model import Model, Part, makes
from kit.motion import keys, times, wave
from kit.outlines import arc, band, circle, polar, rounded
from kit.paint import Paint
from kit.shapes import ALONG_X, ALONG_Y, BACK, EAST, ORIGIN, SIDES, UP


def add_crew_body(m: Model, outfit: Outfit) -> Part:
    body = add_body(m, outfit)
    body.slab(p.BARK, (0.1, -0.2, 0.38), rounded(0.16, 0.14, 0.03), 0.07, BACK)
    body.beam(p.CHROME, (0.1, -0.21, 0.4), (0.13, -0.22, 0.56), 0.04)
    body.part("carry", (0, 0, 1.42))
    add_gestures(m)
    add_crew_moves(m)
    return body


def add_player(m: Model, skin: Paint, hair: Paint, shirt: Paint = p.TINT, trousers: Paint = p.SLATE) -> Part:
    """Returns the empty hat. One that rises far over `carry` would poke through the load."""
    add_head(add_crew_body(m, Outfit(p.TINT, shirt, trousers)), skin, hair)
    return m.parts["hat"]


@makes("people")
def player(m: Model) -> None:
    hat = add_player(m, p.SKIN, p.BARK, p.BLUE, p.DARK_BLUE)
    with worn(hat):
        hard_hat(hat, p.YELLOW, p.TINT)
    hat.lathe([p.SLATE, p.SLATE, p.GLOW_WHITE], (0, 0.18, 1.28), [(0.07, 0), (0.075, 0.08), (0.055, 0.08)],
              8, (ALONG_Y[0] + 22, 0, 0))


@makes("people")
def player_bobble(m: Model) -> None:
    hat = add_player(m, p.DARK_SKIN, p.COAL)
    with worn(hat):
        hat.lathe([p.CREAM, p.CREAM, p.TINT], ORIGIN,
                  [(0.33, -0.03), (0.335, 0.07), (0.305, 0.08), (0.26, 0.19), (0.12, 0.27)], 12)
        hat.ball(p.CREAM, (0, -0.06, 0.34), 0.125)


@makes("people")
def player_cowboy(m: Model) -> None:
    hat = add_player(m, p.SKIN, p.DARK_ORANGE)
    with worn(hat):
        def ring(radius: float, height: float, curl: float = 0) -> list[tuple[float, float, float]]:
            return [(x, y * 0.9, height + curl * (x / radius) ** 2) for x, y in circle(radius, 12)]
        hat.loft([p.TINT, p.TINT, p.TINT, p.CREAM, p.TINT],
                 [ring(0.33, -0.01), ring(0.47, 0, 0.12), ring(0.47, 0.03, 0.12), ring(0.29, 0.07),
                  ring(0.27, 0.14), ring(0.21, 0.28, 0.04), ring(0.06, 0.26)])


@makes("people")
def player_horns(m: Model) -> None:
    hat = add_player(m, p.BROWN_SKIN, p.GOLD)
    with worn(hat):
        hat.lathe([p.STEEL, p.STEEL, p.TINT], ORIGIN,
                  [(0.33, -0.02), (0.33, 0.05), (0.3, 0.06), (0.25, 0.18), (0.1, 0.27)], 12)
        for turn in ((0, 0, 0), (0, 0, 180)):
            with hat.placed(turn=turn):
                hat.loft(p.CREAM, [[(x + u * polar(1, tilt)[0], v, z - u * polar(1, tilt)[1])
                                    for u, v in circle(radius, 6)]
                                   for x, z, radius, tilt in ((0.22, 0.11, 0.095, 85), (0.4, 0.16, 0.085, 55),
                                                              (0.48, 0.29, 0.055, 10), (0.45, 0.45, 0, 0))])


@makes("people")
def mate(m: Model) -> None:
    head = add_crew_body(m, Outfit(p.TINT, p.IRON, p.SLATE, hands=p.STEEL, boots=p.COAL)).part("head", NECK)
    head.cushion(p.CHROME, (0, -0.015, 0.95), (0.62, 0.46, 0.48), 0.1)
    head.slab(p.INK, (0, HEAD_FRONT - 0.025, 0.93), rounded(0.48, 0.33, 0.08, 2), 0.05)
    eyes = head.part("eyes", EYES)
    for side in SIDES:
        eyes.decal(p.GLOW_CYAN, (side * 0.115, HEAD_FRONT, 0.97), rounded(0.09, 0.14, 0.04, 2))
        head.lathe(p.TINT, (0, 0, 0.95), [(0.13, side * 0.3), (0.1, side * 0.38)][::side], 8, ALONG_X)
    # It stands off the screen, since clips tilt it as they would on a round chin.
    head.part("mouth", MOUTH).decal(p.GLOW_CYAN, (0, HEAD_FRONT + 0.02, 0.86), arc(0.055, 180, 360, 4),
                                    (-12, 0, 0))
    hat = head.part("hat", HAT)
    hat.slab(p.TINT, (0, -0.015, 1.2), rounded(0.42, 0.3, 0.08), 0.05, UP)
    hat.pipe(p.SLATE, [(0, -0.04, 1.2), (0, -0.08, 1.36)], 0.022, 4)
    hat.ball(p.GLOW_YELLOW, (0, -0.085, 1.39), 0.065, 6)


@makes("people")
def worker(m: Model) -> None:
    add_moustache(add_head(add_body(m, Outfit(p.LIME, p.RED, p.SLATE)), p.BROWN_SKIN, p.COAL), p.COAL)
    with worn(m.parts["hat"]):
        hard_hat(m.parts["hat"], p.WHITE, p.WHITE)
    add_gestures(m)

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


@makes("people")
def tool_mend(m: Model) -> None:
    m.block(p.RED, (0, 0, -0.3), (0.05, 0.08, 0.36))
    m.slab(p.CHROME, (0, 0, -0.4), band(0.06, 0.14, -55, 235, 6), 0.06, EAST)
