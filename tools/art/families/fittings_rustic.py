"""The fittings of the sawmill, the quarry and the foundry."""
from families.fittings_any import BOARD_DEPTH, board, flash, panes, run_pipe, shelf
from families.items import crystal, timber
from kit import paint as p
from kit.details import gauge, hazard
from kit.model import Model, makes
from kit.motion import spin, wave
from kit.outlines import arc, band, circle, cog, polar, rect, rounded, saw
from kit.shapes import ALONG_X, ALONG_Y, EAST, ORIGIN, SIDES


@makes("hall")
def sawmill_window_wide(m: Model) -> None:
    panes(m, p.CREAM, (1.2, 0.86), 3, 2)
    for side in SIDES:
        m.box(p.DARK_GREEN, (side * 0.77, 0.025, 1.52), (0.3, 0.05, 0.86))
        m.stripes(p.GREEN, (side * 0.77, 0.05, 1.52), (0.74, 0.2), 5, (0, 90, 0))
    m.block(p.WOOD, (0, 0.13, 0.92), (0.9, 0.2, 0.16))
    for seed, (x, paint) in enumerate(((-0.29, p.GREEN), (0, p.RED), (0.29, p.GREEN))):
        m.rock(paint, (x, 0.15, 1.07), (0.32, 0.2, 0.16), seed, 5)


@makes("hall")
def sawmill_run(m: Model) -> None:
    m.box(p.WOOD, (0, 0.08, 2.38), (1, 0.16, 0.2))
    m.slab(p.BARK, (0, 0, 2.1), [(0, 0), (0.1, 0.04), (0.2, 0.2), (0.2, 0.4), (0, 0.4)], 0.12, EAST)
    for x, paint in ((-0.39, p.RED), (-0.18, p.YELLOW), (0.18, p.TEAL), (0.39, p.CREAM)):
        m.decal(paint, (x, 0.165, 2.32), [(-0.09, 0), (0, -0.21), (0.09, 0)])


@makes("hall")
def sawmill_blade(m: Model) -> None:
    m.slab([p.IRON, p.CHROME], (0, 0.02, 1.52), saw(0.44, 14), 0.04)
    m.decal(p.RED, (0, 0.04, 1.52), circle(0.19, 12))
    m.lathe(p.SLATE, (0, 0.04, 1.52), [(0.07, 0), (0.06, 0.06)], 6, ALONG_Y)


@makes("hall")
def sawmill_tools_wide(m: Model) -> None:
    board(m, p.BARK, p.PINE, 1.48, (1.6, 0.84))
    with m.placed((0, BOARD_DEPTH + 0.02, 1.48)):
        m.slab(p.STEEL, (0.5, 0, 0), [(-0.04, -0.32), (0.05, -0.32), (0.11, 0.14), (-0.1, 0.14)], 0.02)
        m.slab(p.RED, (0.5, 0, 0.21), rounded(0.22, 0.17, 0.05), 0.05)
        m.decal(p.INK, (0.5, 0.025, 0.22), rect(0.11, 0.05))
        for x in (0.14, -0.2):
            m.box(p.BARK, (x, 0, -0.02), (0.055, 0.04, 0.56))
        m.box(p.SLATE, (0.14, 0.01, 0.21), (0.25, 0.08, 0.11))
        m.slab(p.RED, (-0.2, 0.01, 0.18), [(-0.07, -0.05), (0.18, -0.12), (0.18, 0.12), (-0.07, 0.05)], 0.06)
        m.slab(p.BLUE, (-0.48, 0, -0.3), [(0, 0), (0.2, 0), (0.2, 0.5), (0.13, 0.5), (0.13, 0.07), (0, 0.07)],
               0.03)


@makes("hall")
def sawmill_shelf(m: Model) -> None:
    shelf(m, p.WOOD, 1.28)
    for x, height, paint in ((0.28, 0.24, p.RED), (0.05, 0.18, p.TEAL)):
        m.lathe([p.STEEL, paint, p.CHROME], (x, 0.11, 1.28),
                [(0.1, 0), (0.1, 0.03), (0.1, height - 0.03), (0.1, height)], 8)
    m.lathe(p.CLAY, (-0.25, 0.11, 1.28), [(0.07, 0), (0.1, 0.14)], 6)
    m.ball(p.GREEN, (-0.25, 0.12, 1.52), 0.14, 6)


@makes("hall")
def sawmill_log_rack_wide(m: Model) -> None:
    for side in SIDES:
        m.box(p.SLATE, (side * 0.5, 0.02, 1.48), (0.07, 0.04, 1))
        for z in (1.06, 1.38, 1.7):
            m.box(p.SLATE, (side * 0.5, 0.13, z), (0.06, 0.26, 0.05))
    timber(m, (0.04, 0.14, 1.19), 0.11, 1.6)
    timber(m, (-0.06, 0.14, 1.5), 0.1, 1.4)
    m.block(p.PINE, (0, 0.13, 1.725), (1.7, 0.2, 0.06))
    m.block(p.WOOD, (0.1, 0.12, 1.785), (1.3, 0.18, 0.06))


@makes("hall")
def sawmill_cuckoo(m: Model) -> None:
    m.slab(p.WOOD, (0, 0.08, 1.6), [(-0.21, -0.22), (0.21, -0.22), (0.21, 0.16), (0, 0.34), (-0.21, 0.16)],
           0.16)
    m.slab(p.RED, (0, 0.11, 1.68), [(-0.31, 0), (0, 0.26), (0.31, 0), (0.31, 0.08), (0, 0.35), (-0.31, 0.08)],
           0.22)
    gauge(m, (0, 0.15, 1.55), 0.15, rim=p.BARK)
    m.decal(p.INK, (0, 0.16, 1.79), circle(0.06))
    m.ball(p.YELLOW, (0, 0.18, 1.79), 0.05, 6)
    pendulum = m.part("pendulum", (0, 0.06, 1.42))
    pendulum.box(p.BARK, (0, 0.06, 1.24), (0.03, 0.02, 0.36))
    pendulum.slab(p.YELLOW, (0, 0.06, 1.04), circle(0.085), 0.04)
    m.clip("idle", 1.4).turn("pendulum", y=wave(20))


@makes("hall")
def quarry_window_wide(m: Model) -> None:
    panes(m, p.BARK, (1.5, 0.7), 4, 1)
    for stripe in range(7):
        m.slab(p.ORANGE if stripe % 2 == 0 else p.CREAM, ((stripe - 3) * 0.24, 0, 1.86),
               [(0, 0.06), (0.24, -0.04), (0.24, 0.04), (0, 0.2)], 0.24, EAST)


@makes("hall")
def quarry_run(m: Model) -> None:
    m.slab(p.YELLOW, (0, 0, 2.24), [(0, 0), (0.15, 0), (0.15, 0.04), (0.08, 0.05), (0.08, 0.21), (0.15, 0.22),
                                    (0.15, 0.26), (0, 0.26)], 1, EAST)
    hazard(m, (0, 0.08, 2.37), 1, 0.16)
    m.pipe(p.COAL, [(-0.5, 0.1, 2.24), (-0.2, 0.1, 2.15), (0.2, 0.1, 2.15), (0.5, 0.1, 2.24)], 0.022, 4,
           False)


@makes("hall")
def quarry_picks(m: Model) -> None:
    with m.placed((0, 0.04, 1.46), (0, 38, 0)):
        m.box(p.PINE, ORIGIN, (0.06, 0.04, 0.92))
        m.slab(p.STEEL, (0, 0, 0.38),
               [(-0.25, -0.09), (0, -0.03), (0.25, -0.09), (0.11, 0.05), (-0.11, 0.05)], 0.07)
    with m.placed((0, 0.08, 1.46), (0, -38, 0)):
        m.box(p.WOOD, ORIGIN, (0.06, 0.04, 0.8))
        m.box(p.SLATE, (0, 0, -0.42), (0.18, 0.06, 0.06))
        m.slab(p.RED, (0, 0, 0.24), [(-0.12, 0), (0.12, 0), (0.12, 0.18), (0, 0.31), (-0.12, 0.18)], 0.06)


@makes("hall")
def quarry_lantern(m: Model) -> None:
    m.box(p.BARK, (0, 0.025, 1.75), (0.14, 0.05, 0.5))
    m.box(p.COAL, (0, 0.16, 1.92), (0.04, 0.28, 0.04))
    lantern = m.part("lantern", (0, 0.24, 1.92))
    lantern.lathe([p.RED, p.RED, p.GLOW_YELLOW, p.GLOW_YELLOW, p.RED, p.RED, p.COAL], (0, 0.24, 1.36),
                  [(0.13, 0), (0.13, 0.05), (0.09, 0.07), (0.13, 0.18), (0.1, 0.32), (0.14, 0.33),
                   (0.02, 0.43),
                   (0.02, 0.56)], 8)
    m.clip("idle", 2.4).turn("lantern", y=wave(9))


@makes("hall")
def quarry_samples(m: Model) -> None:
    shelf(m, p.BARK, 1.3)
    m.rock(p.ROCK, (0.27, 0.11, 1.3), (0.24, 0.2, 0.2), 1)
    m.rock(p.COPPER, (-0.29, 0.11, 1.3), (0.2, 0.18, 0.16), 2)
    for tilt, length, paint in ((0, 0.4, p.PURPLE), (28, 0.28, p.PINK), (-30, 0.25, p.PURPLE)):
        crystal(m, paint, (-0.01, 0.11, 1.3), length, (0, tilt, 0))


@makes("hall")
def quarry_strata_wide(m: Model) -> None:
    board(m, p.CREAM, p.SKY, 1.5, (1.5, 0.84))
    strata = ((p.GREEN, (0.5, 0.66, 0.48, 0.58, 0.62)), (p.SAND, (0.45, 0.58, 0.42, 0.52, 0.55)),
              (p.CLAY, (0.34, 0.38, 0.3, 0.4, 0.36)), (p.SLATE, (0.14, 0.22, 0.18, 0.12, 0.2)))
    for layer, (paint, heights) in enumerate(strata):
        ridge = [(0.695 - step * 0.3475, height) for step, height in enumerate(heights)]
        m.decal(paint, (0, BOARD_DEPTH, 1.135), [(-0.695, 0), (0.695, 0), *ridge], layer=layer + 2)
    for x, z in ((0.3, 1.25), (-0.1, 1.22), (-0.42, 1.38)):
        m.decal(p.YELLOW, (x, BOARD_DEPTH, z), circle(0.05, 5), layer=6)


@makes("hall")
def quarry_helmets(m: Model) -> None:
    m.box(p.WOOD, (0, 0.02, 1.6), (0.94, 0.04, 0.14))
    for x, paint in ((-0.31, p.YELLOW), (0, p.WHITE), (0.31, p.ORANGE)):
        m.lathe(paint, (x, 0.15, 1.58), [(0.16, 0), (0.115, 0.02), (0.1, 0.11), (0, 0.16)], 8, (-15, 0, 0))
    m.slab(p.LIME, (0.15, 0.02, 1.2), [(-0.17, -0.2), (0.17, -0.2), (0.14, 0.2), (0, 0.1), (-0.14, 0.2)],
           0.04)
    m.decal(p.WHITE, (0.15, 0.04, 1.12), rect(0.32, 0.06))


@makes("hall")
def quarry_hoist(m: Model) -> None:
    m.slab(p.SLATE, (0, 0.04, 1.84), rounded(0.2, 0.4, 0.04), 0.08)
    pulley = m.part("pulley", (0, 0.13, 1.84))
    pulley.slab(p.RED, pulley.pivot, circle(0.21, 10), 0.08)
    for start in (0, 120, 240):
        pulley.decal(p.INK, (0, 0.17, 1.84), band(0.06, 0.15, start, start + 70, 2))
    m.box(p.SAND, (-0.2, 0.13, 0.95), (0.03, 0.03, 1.8))
    m.box(p.SAND, (0.2, 0.13, 1.55), (0.03, 0.03, 0.6))
    bucket = m.part("bucket", (0.2, 0.14, 1.1))
    bucket.lathe(p.STEEL, bucket.pivot, [(0.1, 0), (0.14, 0.22)], 8)
    bucket.rock(p.DARK_ROCK, (0.2, 0.14, 1.3), (0.22, 0.22, 0.12), 1, 5)
    idle = m.clip("idle", 5)
    idle.turn("pulley", y=wave(-35))
    idle.move("bucket", z=wave(0.12, about=0.08))


@makes("hall")
def foundry_window_wide(m: Model) -> None:
    for side in SIDES:
        with m.placed((side * 0.44, 0, 1.66)):
            m.slab(p.COAL, (0, 0.03, 0), [(-0.37, -0.58), (0.37, -0.58), *arc(0.37, 0, 180, 6)], 0.06)
            m.box(p.ROCK, (0, 0.06, -0.61), (0.84, 0.12, 0.07))
            for right, start in ((1, 0), (-1, 90)):
                m.decal(p.GLOW_YELLOW, (-right * 0.025, 0.06, 0.02),
                        [(0, 0), *arc(0.28, start, start + 90, 3)])
                for z, paint in ((-0.14, p.GLOW_AMBER), (-0.41, p.GLOW_ORANGE)):
                    m.decal(paint, (right * 0.165, 0.06, z), rect(0.28, 0.22))


@makes("hall")
def foundry_run(m: Model) -> None:
    run_pipe(m, p.COPPER, 0.13, 2.38, 0.11)
    run_pipe(m, p.IRON, 0.07, 2.18, 0.05)
    m.lathe(p.GOLD, (0, 0.13, 2.38), [(0.145, -0.04), (0.145, 0.04)], 6, ALONG_X)


@makes("hall")
def foundry_furnace_wide(m: Model) -> None:
    hood = [(-0.7, 0.9), (0.7, 0.9), (0.7, 1.6), (0.3, 1.9), (0.3, 2.1), (-0.3, 2.1), (-0.3, 1.9),
            (-0.7, 1.6)]
    m.slab(p.SLATE, (0, 0.08, 0), hood, 0.16)
    m.box(p.IRON, (0, 0.12, 0.9), (1.5, 0.24, 0.09))
    m.decal(p.DARK_RED, (0, 0.16, 1.2), [(-0.48, -0.22), (0.48, -0.22), *arc(0.48, 0, 180, 6)])
    for angle in range(0, 181, 30):
        x, z = polar(0.58, angle)
        m.decal(p.STEEL, (x, 0.16, 1.2 + z), circle(0.03, 5))
    idle = m.clip("idle", 1.2)
    for index, (x, size) in enumerate(((0, 1), (-0.25, 0.7), (0.25, 0.75))):
        flame = m.part(f"flame-{index}", (x, 0.16, 0.98))
        tongue = [(-0.13, 0), (0.13, 0), (0.2, 0.2), (0.02, 0.6), (-0.19, 0.22)]
        for layer, paint, scale in ((2, p.GLOW_ORANGE, size), (3, p.GLOW_YELLOW, size * 0.55)):
            flame.decal(paint, flame.pivot, [(u * scale, v * scale) for u, v in tongue], layer=layer)
        idle.scale(flame.name, z=wave(0.16, 2 + index, index * 0.3, about=0.95))
    m.stripes(p.INK, (0, 0.18, 1.08), (0.96, 0.22), 8)


@makes("hall")
def foundry_valve(m: Model) -> None:
    m.pipe(p.COPPER, [(0.1, 0.08, 0), (0.1, 0.08, 2.2)], 0.075, caps=False)
    m.pipe(p.COPPER, [(0.1, 0.08, 1.6), (-0.24, 0.08, 1.6), (-0.24, 0.08, 1.78)], 0.05)
    m.lathe([p.GOLD, p.INK], (-0.24, 0.08, 1.76), [(0.05, 0), (0.09, 0.1)], 6)
    m.box(p.GOLD, (0.1, 0.09, 1.25), (0.2, 0.18, 0.24))
    m.part("steam", (-0.24, 0.08, 1.88))
    handle = m.part("handle", (0.1, 0.21, 1.25))
    handle.slab(p.RED, handle.pivot, circle(0.21, 10), 0.05)
    for start in range(0, 360, 90):
        handle.decal(p.INK, (0.1, 0.235, 1.25), band(0.06, 0.15, start, start + 60, 2))
    m.clip("idle", 4).turn("handle", y=wave(14))


@makes("hall")
def foundry_gauges(m: Model) -> None:
    board(m, p.COAL, p.SLATE, 1.48, (0.9, 0.72))
    gauge(m, (0.19, BOARD_DEPTH, 1.56), 0.19)
    gauge(m, (-0.2, BOARD_DEPTH, 1.6), 0.14, (0, 80, 0), p.COPPER)
    for index, paint in enumerate((p.GLOW_RED, p.GLOW_YELLOW, p.GLOW_GREEN)):
        m.part(f"light-{index}").decal(paint, (index * 0.2 - 0.2, BOARD_DEPTH, 1.27), circle(0.055), layer=2)
        flash(m, f"light-{index}", 2.4, index / 3)


@makes("hall")
def foundry_cogs(m: Model) -> None:
    idle = m.clip("idle", 6)
    for name, paint, at, radius, teeth, turns in (("large", p.GOLD, (0.14, 0.04, 1.62), 0.34, 8, 2.25),
                                                  ("small", p.STEEL, (-0.24, 0.04, 1.29), 0.26, 6, -3)):
        wheel = m.part(name, at)
        wheel.slab(paint, at, cog(radius - 0.1, radius, teeth), 0.08)
        wheel.decal(p.INK, (at[0], 0.08, at[2]), circle(radius * 0.25))
        idle.turn(name, y=spin(turns * 180))


@makes("hall")
def foundry_ladles(m: Model) -> None:
    board(m, p.COAL, p.IRON, 1.5, (0.92, 0.86))
    m.box(p.COAL, (0.22, 0.08, 1.58), (0.05, 0.04, 0.52))
    m.lathe([p.SLATE, p.SLATE, p.GLOW_ORANGE], (0.22, 0.18, 1.18), [(0.07, 0), (0.14, 0.08), (0.14, 0.17)], 8)
    m.box(p.PINE, (-0.16, 0.08, 1.46), (0.06, 0.04, 0.58))
    m.box(p.CHROME, (-0.16, 0.11, 1.72), (0.32, 0.13, 0.17), 0.03)
