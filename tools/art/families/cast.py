"""The looks of the cast and the clients. None wears a vest or a crew's hat, so none passes for a player."""
from kit import paint as p
from kit.figure import HEAD_FRONT, Outfit, add_body, add_head, add_moustache, on_chest, worn
from kit.gestures import add_gestures
from kit.model import Model, Part, makes
from kit.outlines import band, circle, polar, rect, shifted
from kit.paint import Paint
from kit.shapes import ALONG_Y, ORIGIN, SIDES, UP

COLLAR = [(0, -0.067), (0.1, 0.067), (-0.1, 0.067)]
TIE = [(0, -0.067), (0.04, -0.02), (0.02, 0.067), (-0.02, 0.067), (-0.04, -0.02)]


def add_person(m: Model, skin: Paint, hair: Paint, coat: Paint, trousers: Paint) -> tuple[Part, Part, Part]:
    """Returns the body, the head and the empty hat."""
    body = add_body(m, Outfit(coat, coat, trousers, stripe=None, hands=skin, boots=p.COAL))
    add_gestures(m)
    return body, add_head(body, skin, hair), m.parts["hat"]


def add_fringe(head: Part, hair: Paint) -> None:
    """Covers the crown of a bare head."""
    with head.placed((0, -0.025, 1.06), (12, 0, 0), (1, 0.88, 1)):
        head.lathe(hair, ORIGIN, [(0.335, -0.02), (0.345, 0.06), (0.28, 0.15), (0.12, 0.2)], 12)


def add_lens(head: Part, paint: Paint, side: int) -> None:
    head.decal(paint, (side * 0.115, HEAD_FRONT, 0.95), band(0.082, 0.112, 0, 359, 8), layer=3)


def add_buttons(body: Part, paint: Paint) -> None:
    for x, z in rect(0.15, 0.075):
        on_chest(body, paint, shifted(circle(0.026, 5), x, z))


@makes("people")
def cast_clerk(m: Model) -> None:
    body, head, hat = add_person(m, p.SKIN, p.CLAY, p.PURPLE, p.DARK_PURPLE)
    on_chest(body, p.CREAM, COLLAR)
    body.lathe(p.DARK_PURPLE, ORIGIN, [(0.31, 0.18), (0.22, 0.4)])
    add_fringe(head, p.CLAY)
    for side in SIDES:
        add_lens(head, p.DARK_TEAL, side)
    hat.ball(p.CLAY, (0, -0.13, 1.33), 0.15)
    hat.pipe(p.YELLOW, [(-0.25, -0.13, 1.3), (0.25, -0.13, 1.44)], 0.022, 4)


@makes("people")
def cast_foreman(m: Model) -> None:
    body, head, hat = add_person(m, p.SKIN, p.BARK, p.DARK_GREEN, p.BARK)
    on_chest(body, p.SAND, COLLAR)
    add_moustache(head, p.BARK)
    head.box(p.BARK, (0, 0.15, 0.74), (0.46, 0.24, 0.14), 0.06)
    with worn(hat):
        hat.lathe(p.DARK_ROCK, ORIGIN, [(0.3, -0.01), (0.36, 0.07), (0.3, 0.14), (0.05, 0.17)], 12)
        hat.slab(p.SLATE, (0, 0.06, 0), band(0.15, 0.36, 25, 155, 4), 0.035, UP)
        hat.ball(p.SLATE, (0, 0, 0.18), 0.045, 6)


@makes("people")
def cast_boss(m: Model) -> None:
    body, head, hat = add_person(m, p.SKIN, p.ROCK, p.COAL, p.SLATE)
    on_chest(body, p.WHITE, COLLAR)
    on_chest(body, p.RED, TIE, layer=2)
    add_moustache(head, p.WHITE)
    add_lens(head, p.GOLD, 1)
    with worn(hat):
        hat.lathe([p.COAL, p.COAL, p.RED, p.COAL], ORIGIN,
                  [(0.35, 0), (0.38, 0.04), (0.24, 0.08), (0.24, 0.17), (0.28, 0.45)], 12)


@makes("people")
def cast_scientist(m: Model) -> None:
    body, head, hat = add_person(m, p.DARK_SKIN, p.CHROME, p.WHITE, p.DARK_TEAL)
    on_chest(body, p.TEAL, COLLAR)
    add_fringe(head, p.CHROME)
    for angle in (-10, 28, 68, 112, 152, 190):
        x, z = polar(1, angle)
        head.lathe(p.CHROME, (x * 0.22, -0.1, 1.03 + z * 0.11), [(0.14, 0), (0, 0.3)], 5, (0, 90 - angle, 0))
    for side in SIDES:
        hat.lathe([p.DARK_TEAL, p.DARK_TEAL, p.GLOW_CYAN], (side * 0.11, 0.19, 1.14),
                  [(0.1, 0), (0.1, 0.1), (0.07, 0.1)], 6, (ALONG_Y[0] + 35, 0, 0))


@makes("people")
def cast_chef(m: Model) -> None:
    body, head, hat = add_person(m, p.BROWN_SKIN, p.COAL, p.CREAM, p.DARK_RED)
    add_buttons(body, p.COAL)
    body.lathe(p.RED, ORIGIN, [(0.25, 0.67), (0.2, 0.75)], 8)
    with worn(hat):
        hat.lathe(p.WHITE, ORIGIN, [(0.32, -0.01), (0.27, 0.22)], 12)
        for angle in range(0, 360, 90):
            hat.ball(p.WHITE, (*polar(0.16, angle + 45), 0.3), 0.21, 7, (1, 1, 0.85))


@makes("people")
def cast_captain(m: Model) -> None:
    body, head, hat = add_person(m, p.DARK_SKIN, p.INK, p.DARK_BLUE, p.CREAM)
    add_buttons(body, p.YELLOW)
    for side in SIDES:
        body.block(p.YELLOW, (side * 0.26, 0, 0.69), (0.16, 0.15, 0.04))
        head.ball(p.INK, (side * 0.29, -0.13, 0.83), 0.13, 6)
    with worn(hat):
        hat.lathe([p.DARK_BLUE, p.WHITE], ORIGIN, [(0.31, -0.01), (0.31, 0.09), (0.38, 0.16), (0.3, 0.21)],
                  12)
        hat.slab(p.INK, (0, 0.06, 0), band(0.15, 0.36, 30, 150, 4), 0.035, UP)
        hat.slab(p.YELLOW, (0, 0.34, 0.11), circle(0.07, 6), 0.06)
