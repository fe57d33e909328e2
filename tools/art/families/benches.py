"""Benches for hand work, each in the colour of the robot that replaces it, and the counter."""
from kit import paint as p
from kit.model import Model, makes
from kit.motion import Clip, keys, spin, times, wave
from kit.outlines import circle, rect, rounded, saw
from kit.paint import Paint
from kit.shapes import BACK, EAST, FRONT, ORIGIN, SIDES, WEST

TOP = 0.46


def bench(m: Model, paint: Paint) -> Clip:
    """Its tool stands at the back, and leaves the middle for the item."""
    for x, y in rect(0.7, 0.66):
        m.block(p.BARK, (x, y, 0), (0.11, 0.11, TOP - 0.1))
    m.block(paint, (0, 0, TOP - 0.22), (0.84, 0.8, 0.14))
    m.block(p.PINE, (0, 0, TOP - 0.08), (0.92, 0.88, 0.08), 0.025)
    m.part("show", (0, 0.1, TOP))
    m.part("tool", (0, 0.1, TOP + 0.14))
    return m.clip("work", 0.6)


@makes("hall")
def bench_slicer(m: Model) -> None:
    work = bench(m, p.RED)
    m.block(p.DARK_RED, (0, -0.33, TOP), (0.24, 0.16, 0.26), 0.03)
    arm = m.part("arm", (0, -0.33, TOP + 0.22))
    hub = (0, 0.03, TOP + 0.5)
    for side in SIDES:
        arm.beam(p.RED, (side * 0.06, -0.35, TOP + 0.2), (side * 0.06, 0.07, TOP + 0.53), 0.05, 0.1)
    arm.pipe(p.COAL, [(-0.26, *hub[1:]), (0.26, *hub[1:])], 0.04)
    arm.part("blade", hub).slab(p.CHROME, hub, saw(0.26, 10), 0.03, EAST)
    work.turn("arm", x=wave(13, 1, 0.25, about=-13))
    work.turn("blade", x=spin(-720))


@makes("hall")
def bench_press(m: Model) -> None:
    work = bench(m, p.TEAL)
    for side in SIDES:
        m.block(p.DARK_TEAL, (side * 0.36, 0.1, TOP), (0.11, 0.16, 0.5))
    m.box(p.TEAL, (0, 0.1, TOP + 0.53), (0.88, 0.2, 0.13), 0.035)
    ram = m.part("ram", (0, 0.1, TOP + 0.4))
    ram.block(p.YELLOW, (0, 0.1, TOP + 0.36), (0.44, 0.32, 0.08), 0.02)
    ram.pipe(p.CHROME, [(0, 0.1, TOP + 0.42), (0, 0.1, TOP + 0.86)], 0.045)
    handle = ram.part("handle", (0, 0.1, TOP + 0.84))
    handle.beam(p.SLATE, (-0.24, 0.1, TOP + 0.84), (0.24, 0.1, TOP + 0.84), 0.05)
    for side in SIDES:
        handle.ball(p.RED, (side * 0.25, 0.1, TOP + 0.84), 0.07, 6)
    down = keys((0, 0), (0.58, 1), (0.72, 1), (1, 0))
    work.move("ram", z=times(down, -0.19))
    work.turn("handle", z=times(down, -200))


@makes("hall")
def bench_refiner(m: Model) -> None:
    work = bench(m, p.PURPLE)
    m.lathe([p.SLATE, p.SLATE, p.GLOW_ORANGE], (0, 0.1, TOP), [(0.28, 0), (0.28, 0.02), (0.22, 0.02)], 8)
    m.lathe([p.PURPLE, p.PURPLE, p.GOLD, p.GOLD, p.INK], (-0.2, -0.24, TOP),
            [(0.19, 0), (0.19, 0.26), (0.09, 0.42), (0.12, 0.5), (0.07, 0.5)], 8)
    flame = m.part("flame", (-0.2, -0.24, TOP + 0.5))
    flame.lathe([p.GLOW_ORANGE, p.GLOW_YELLOW], flame.pivot, [(0.04, 0), (0.1, 0.09), (0, 0.27)], 6)
    bellows = m.part("bellows", (0.22, -0.28, TOP))
    bellows.lathe([p.CLAY] * 4 + [p.WOOD], bellows.pivot,
                  [(0.16, 0), (0.1, 0.06), (0.16, 0.12), (0.1, 0.18), (0.17, 0.24), (0.17, 0.28)], 6)
    m.pipe(p.GOLD, [(0.14, -0.28, TOP + 0.05), (-0.06, -0.26, TOP + 0.05)], 0.04, 4)
    work.scale("bellows", z=wave(0.28, 1, 0.25, about=0.72))
    flare = wave(-0.35, 1, 0.25, about=1.35)
    work.scale("flame", flare, flare, flare)


@makes("hall")
def counter(m: Model) -> None:
    """Its top fills the tile, so that a row of them is one surface."""
    m.block(p.COAL, ORIGIN, (0.86, 0.86, 0.06))
    m.block(p.STEEL, (0, 0, 0.06), (0.94, 0.94, TOP - 0.14))
    m.block(p.CREAM, (0, 0, TOP - 0.08), (1, 1, 0.08))
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn):
            m.decal(p.BLUE_STEEL, (0, 0.47, 0.21), rect(0.76, 0.22))
            m.decal(p.CREAM, (0, 0.47, 0.23), circle(0.04, 4), layer=2)
    m.decal(p.SKY, (0, 0, TOP), rounded(0.72, 0.72, 0.1), (90, 0, 0))
    m.part("show", (0, 0, TOP))
