"""The clips of the people's skeleton."""
import math

from kit.figure import LIMBS
from kit.model import Model
from kit.motion import Clip, Curve, Value, blink, keys, times, wave

LEFT, RIGHT = LIMBS
# The arms' pose under a load: forward, out and stretch.
HOLD_FORWARD, HOLD_OUT, HOLD_STRETCH = 186, 11, 2.2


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


def add_idle(m: Model) -> None:
    idle = m.clip("idle", 4)
    breathe(idle)
    idle.turn("head", x=5, z=keys((0.25, 0), (0.33, 28), (0.5, 28), (0.6, -24), (0.78, -24), (0.86, 0)),
              y=wave(3))
    idle.turn("leg-right", x=keys((0.6, 0), (0.64, 14), (0.68, 0), (0.72, 14), (0.76, 0)))
    for limb in LIMBS:
        pose_arm(idle, limb, wave(4, 2), 14)


def add_walk(m: Model) -> None:
    walk = m.clip("walk", 0.5)
    stride(walk, 0.07, 9)
    for limb in LIMBS:
        pose_arm(walk, limb, wave(-limb[0] * 58), 20)


def add_cheer(m: Model) -> None:
    cheer = m.clip("cheer", 0.9)
    jump = keys((0.2, 0), (0.48, 1), (0.76, 0))
    cheer.move("root", z=times(jump, 0.45))
    cheer.squash("root", keys((0, 1), (0.17, 0.76), (0.32, 1.18), (0.5, 1), (0.68, 1.1), (0.8, 0.8), (1, 1)))
    cheer.turn("head", x=times(jump, 16))
    cheer.move("hat", z=keys((0.35, 0), (0.62, 0.26), (0.82, 0)))
    cheer.turn("hat", z=keys((0.35, 0), (0.82, 360)))
    cheer.scale("eyes", z=times(jump, -0.65, 1))
    for limb in LIMBS:
        pose_arm(cheer, limb, keys((0, 130), (0.17, 70), (0.36, 180), (0.7, 180), (1, 130)), 36,
                 times(jump, 0.7, 1.2))
        cheer.turn(f"leg-{limb[1]}", y=times(jump, -limb[0] * 28))


def add_wave(m: Model) -> None:
    hello = m.clip("wave", 1)
    hello.turn("body", y=wave(4, 2, about=-4))
    hello.turn("head", x=8, y=wave(5, 2, -0.15, about=-5))
    hello.squash("root", wave(0.03, 2, about=1))
    pose_arm(hello, LEFT, 0, 16)
    pose_arm(hello, RIGHT, 175, wave(22, 2, 0.25, about=40), 1.9)


def add_point(m: Model) -> None:
    point = m.clip("point", 0.9)
    aim = keys((0, 0), (0.18, 1), (0.85, 1), (1, 0))
    jab = keys((0, 0), (0.2, 1), (0.35, 0.6), (0.5, 1), (0.85, 1), (1, 0))
    point.turn("body", x=times(jab, -10), z=times(aim, 24))
    point.turn("head", x=times(aim, 12), z=times(aim, -24))
    point.turn("leg-right", x=times(aim, 22))
    pose_arm(point, LEFT, times(aim, -30), times(aim, 20, 14))
    pose_arm(point, RIGHT, times(aim, 105), 0, times(jab, 1.4, 1))
    # The arm undoes the body's twist, to point straight ahead.
    point.turn("arm-right", x=times(aim, 105), z=times(aim, -24))


def add_talk(m: Model) -> None:
    talk = m.clip("talk", 1.6)
    talk.scale("mouth", x=wave(-0.15, 6, about=0.95), z=wave(0.5, 6, about=0.85))
    talk.scale("eyes", z=blink(0.7, length=0.05))
    talk.turn("head", x=wave(5, 3, about=8), y=wave(6))
    talk.turn("body", z=wave(7))
    talk.squash("root", wave(0.02, 3, about=1))
    for limb in LIMBS:
        pose_arm(talk, limb, wave(limb[0] * 26, 2, about=52), 42, 1.25)


def add_fret(m: Model) -> None:
    """Hands to the cheeks, from foot to foot."""
    fret = m.clip("fret", 1.2)
    fret.turn("root", y=wave(5, 2))
    fret.squash("root", wave(0.025, 4, -0.25, about=0.97))
    fret.turn("head", x=6, z=keys((0, 0), (0.12, 26), (0.38, 26), (0.58, -26), (0.86, -26), (1, 0)))
    fret.scale("eyes", x=1.08, z=1.25)
    fret.turn("mouth", x=44, y=180)
    fret.move("mouth", y=-0.012, z=-0.055)
    fret.move("hat", z=wave(0.015, 4, about=0.015))
    for limb in LIMBS:
        pose_arm(fret, limb, wave(5, 4, about=128), 0, 1.15)
        fret.move(f"leg-{limb[1]}", z=wave(-limb[0] * 0.04, 2, about=0.04))


def add_bench(m: Model) -> None:
    bench = m.clip("bench", 0.6)
    bench.turn("body", x=wave(6, about=-14), z=wave(9))
    bench.turn("head", x=wave(-3, about=4), z=wave(-7))
    bench.squash("root", wave(0.03, about=1))
    bench.scale("eyes", z=0.7)
    bench.turn("leg-right", x=-18)
    pose_arm(bench, LEFT, 96, 0, 1.5)
    pose_arm(bench, RIGHT, wave(14, about=108), 0, wave(0.35, about=1.6))


def add_mend(m: Model) -> None:
    mend = m.clip("mend", 0.5)
    blow = keys((0, 0), (0.45, -0.3), (0.62, 1), (0.75, 0.85), (1, 0))
    mend.squash("root", times(blow, -0.08, 0.92))
    mend.turn("body", x=times(blow, -12, -10), y=-6)
    mend.turn("head", x=times(blow, 6, 4), y=-8)
    mend.scale("eyes", z=times(blow, -0.5, 0.8))
    mend.move("hat", z=keys((0.6, 0), (0.75, 0.06), (0.95, 0)))
    pose_arm(mend, LEFT, 80, 0, 1.5)
    pose_arm(mend, RIGHT, times(blow, -62, 150), 24, 1.6)
    for side, name in LIMBS:
        mend.turn(f"leg-{name}", x=-side * 20, y=-side * 10)


def add_gestures(m: Model) -> None:
    """What everybody can do."""
    for add in (add_idle, add_walk, add_cheer, add_wave, add_point, add_talk, add_fret, add_bench, add_mend):
        add(m)


def add_carrying(m: Model) -> None:
    hold, haul = m.clip("carry-idle", 3), m.clip("carry-walk", 0.5)
    breathe(hold)
    hold.turn("body", y=wave(2))
    stride(haul, 0.05, 3)

    place = m.clip("place", 0.35)
    place.squash("root", keys((0, 1), (0.15, 1.1), (0.5, 0.82), (0.8, 1.05), (1, 1)))
    place.turn("body", x=keys((0, 0), (0.15, 8), (0.5, -26), (1, 0)))
    place.move("hat", z=keys((0.3, 0), (0.55, 0.07), (0.9, 0)))
    for limb in LIMBS:
        for clip in (hold, haul):
            pose_arm(clip, limb, HOLD_FORWARD, HOLD_OUT, HOLD_STRETCH)
        pose_arm(place, limb, keys((0.1, HOLD_FORWARD), (0.5, 85), (1, 0)), 10,
                 keys((0.1, HOLD_STRETCH), (0.5, 1.7), (1, 1)))


def add_throw(m: Model) -> None:
    throw = m.clip("throw", 0.4)
    throw.turn("body", x=keys((0, 0), (0.2, 20), (0.5, -30), (1, 0)))
    throw.turn("head", x=keys((0.2, 0), (0.5, 26), (1, 0)))
    throw.squash("root", keys((0, 1), (0.2, 0.88), (0.42, 1.12), (0.75, 0.94), (1, 1)))
    throw.move("root", z=keys((0.2, 0), (0.45, 0.1), (0.72, 0)))
    throw.turn("leg-right", x=keys((0.2, 0), (0.5, -50), (1, 0)))
    for limb in LIMBS:
        pose_arm(throw, limb, keys((0, HOLD_FORWARD), (0.2, 200), (0.55, 115), (1, 0)), HOLD_OUT,
                 keys((0.45, HOLD_STRETCH), (1, 1)))


def add_catch(m: Model) -> None:
    catch = m.clip("catch", 0.35)
    catch.squash("root", keys((0, 1.1), (0.35, 0.78), (0.72, 1.05), (1, 1)))
    catch.turn("body", x=keys((0, -6), (0.35, 14), (1, 0)))
    catch.turn("head", x=keys((0, 22), (0.7, 0)))
    catch.scale("eyes", z=keys((0, 1.3), (0.35, 0.15), (0.8, 1)))
    for limb in LIMBS:
        pose_arm(catch, limb, keys((0, 150), (0.35, HOLD_FORWARD)), keys((0, 30), (0.35, HOLD_OUT)),
                 HOLD_STRETCH)
        catch.turn(f"leg-{limb[1]}", y=keys((0, 0), (0.35, -limb[0] * 18), (1, 0)))


def add_dash(m: Model) -> None:
    dash = m.clip("dash", 0.4)
    burst = keys((0, 0), (0.12, 1), (0.6, 1), (0.82, -0.3), (1, 0))
    dash.turn("root", x=times(burst, -26))
    dash.move("root", z=keys((0, 0), (0.15, 0.14), (0.55, 0.12), (0.76, 0)))
    dash.squash("root", keys((0, 0.88), (0.15, 1.1), (0.6, 1.06), (0.82, 0.86), (1, 1)))
    dash.turn("head", x=times(burst, 22))
    dash.scale("eyes", z=keys((0, 1), (0.12, 0.55), (0.6, 0.55), (0.8, 1)))
    dash.move("hat", y=times(burst, -0.05), z=keys((0, 0), (0.2, 0.06), (0.6, 0.06), (0.85, 0)))
    dash.turn("leg-left", x=times(burst, 70))
    dash.turn("leg-right", x=times(burst, -50))
    for limb in LIMBS:
        pose_arm(dash, limb, times(burst, -60), 26, times(burst, 0.5, 1))


def add_kick(m: Model) -> None:
    kick = m.clip("kick", 0.4)
    swing = keys((0, 0), (0.2, -0.6), (0.42, 1), (0.6, 0.9), (1, 0))
    kick.turn("leg-right", x=times(swing, 85))
    kick.move("leg-right", y=times(swing, 0.14))
    kick.scale("leg-right", z=keys((0.2, 1), (0.42, 1.4), (1, 1)))
    kick.turn("body", x=times(swing, 16), z=times(swing, -14))
    kick.turn("head", x=times(swing, -14))
    kick.move("root", z=keys((0.2, 0), (0.45, 0.07), (0.8, 0)))
    for limb in LIMBS:
        pose_arm(kick, limb, times(swing, -limb[0] * 50), keys((0, 14), (0.4, 48), (1, 14)), 1.15)


def add_crew_moves(m: Model) -> None:
    """What only those who play can do."""
    for add in (add_carrying, add_throw, add_catch, add_dash, add_kick):
        add(m)
