"""The skeleton that all people share, with its body and head."""
from contextlib import AbstractContextManager
from typing import NamedTuple, Optional

from kit import paint as p
from kit.model import Model, Part
from kit.outlines import Outline, arc, circle, rect, rounded, shifted
from kit.paint import Paint
from kit.shapes import BACK, FRONT, ORIGIN, SIDES, Shapes, Vec, level

LIMBS = tuple(zip(SIDES, ("left", "right")))
HEAD_FRONT = 0.235
NECK, EYES, MOUTH, HAT = (0, 0, 0.72), (0, HEAD_FRONT, 0.95), (0, HEAD_FRONT - 0.004, 0.838), (0, 0, 1.08)


class Outfit(NamedTuple):
    vest: Paint
    shirt: Paint
    trousers: Paint
    stripe: Optional[Paint] = p.WHITE
    hands: Paint = p.CREAM
    boots: Paint = p.BARK


def add_head(body: Part, skin: Paint, hair: Paint) -> Part:
    """Its part `hat` is left empty, and must cover the crown."""
    head = body.part("head", NECK)
    head.cushion(skin, (0, 0.005, 0.93), (0.58, 0.46, 0.46), 0.15)
    head.cushion(hair, (0, -0.065, 0.96), (0.6, 0.4, 0.4), 0.15)
    head.ball(skin, (0, HEAD_FRONT + 0.005, 0.885), 0.04, 6, (1.2, 1, 0.9))
    eyes = head.part("eyes", EYES)
    for side in SIDES:
        head.ball(skin, (side * 0.3, 0.05, 0.9), 0.062, 6, (0.8, 0.8, 1.1))
        head.decal(p.PINK, (side * 0.195, HEAD_FRONT - 0.019, 0.865), circle(0.04, 6), (0, 0, -side * 22))
        eyes.decal(p.INK, (side * 0.11, HEAD_FRONT, 0.955), rounded(0.092, 0.14, 0.042, 2))
        eyes.decal(p.GLOW_WHITE, (side * 0.11 + 0.014, HEAD_FRONT, 0.985), circle(0.021, 5), layer=2)
    head.part("mouth", MOUTH).decal(p.DARK_RED, MOUTH, arc(0.066, 180, 360, 4), (-22, 0, 0))
    head.part("hat", HAT)
    return head


def add_moustache(head: Part, paint: Paint) -> None:
    for side in SIDES:
        head.ball(paint, (side * 0.06, HEAD_FRONT + 0.005, 0.835), 0.04, 6, (1.9, 0.7, 0.8),
                  (0, side * 16, 0))


def worn(hat: Part) -> AbstractContextManager[None]:
    """Pushed back, or a brim would hide the face from a camera that looks down."""
    return hat.placed((0, -0.035, 1.085), (18, 0, 0), (1.04, 1.04, 1))


def hard_hat(hat: Shapes, shell: Paint, ridge: Paint) -> None:
    hat.lathe(shell, ORIGIN,
              [(0.335, -0.01), (0.335, 0.025), (0.3, 0.04), (0.285, 0.13), (0.21, 0.22), (0.1, 0.26)], 12)
    hat.slab(ridge, (0, 0, -0.015), arc(0.305, 15, 165, 6), 0.11, (0, 0, 90))
    hat.block(shell, (0, 0.29, -0.01), (0.34, 0.17, 0.036), 0.017)


def on_chest(body: Part, paint: Paint, outline: Outline, turn: Vec = FRONT, layer: int = 1) -> None:
    """There is room for an outline 0.135 high."""
    with body.placed((0, 0, 0.615), turn):
        body.decal(paint, (0, 0.171, 0), outline, (9, 0, 0), layer)


def add_body(m: Model, outfit: Outfit) -> Part:
    root = m.part("root")
    body = root.part("body", (0, 0, 0.34))
    sections = ((0.34, 0.26, 0.26), (0.44, 0.34, 0.32), (0.46, 0.36, 0.39), (0.47, 0.37, 0.48),
                (0.46, 0.36, 0.55), (0.42, 0.32, 0.68), (0.28, 0.22, 0.74))
    body.loft([outfit.trousers, outfit.trousers, outfit.vest, outfit.stripe or outfit.vest, outfit.vest],
              [level(rounded(x, y, 0.09), z) for x, y, z in sections])
    for side, name in LIMBS:
        if outfit.stripe:
            for turn in (FRONT, BACK):
                on_chest(body, outfit.stripe, shifted(rect(0.055, 0.135), side * 0.09, 0), turn)
        leg = root.part(f"leg-{name}", (side * 0.115, 0, 0.33))
        leg.pipe(outfit.trousers, [(side * 0.115, 0, 0.08), (side * 0.115, 0, 0.36)], 0.095)
        leg.box(outfit.boots, (side * 0.12, 0.035, 0.066), (0.19, 0.28, 0.13), 0.04)
        arm = body.part(f"arm-{name}", (side * 0.27, 0, 0.66))
        arm.lathe(outfit.shirt, (side * 0.27, 0, 0.42), [(0.065, 0), (0.08, 0.22), (0.04, 0.29)], 6)
        hand = arm.part(f"hand-{name}", (side * 0.27, 0, 0.38))
        hand.ball(outfit.hands, hand.pivot, 0.092)
    return body
