"""The effects, each with the loudness that it is brought to."""
from typing import Callable

import numpy as np

from .instruments import (DRUMS, Instrument, bell, brass, chip, crash, hiss, marimba, metal, strings, thump,
                          wood)
from .waves import (Wave, band, buzz, curve, decay, dice, gate, glide, in_hall, layer, noise, sine, whoosh)

FAINT, SOFT, PLAIN, LOUD, HUGE = -28, -23, -19, -15, -12


def phrase(instrument: Instrument, gap: float, *notes: int, last: float = 0) -> Wave:
    lengths = [gap * 0.8] * (len(notes) - 1) + [last or gap]
    return layer(*[(index * gap, instrument(note, lengths[index])) for index, note in enumerate(notes)])


def chord(instrument: Instrument, seconds: float, *notes: int) -> Wave:
    return layer(*[(0, instrument(note, seconds) / len(notes) ** 0.5) for note in notes])


def pop(start: float, end: float, seconds: float = 0.1) -> Wave:
    return sine(seconds, glide(seconds, start, end, seconds / 4)) * decay(seconds, seconds / 3.5)


def servo(seconds: float, *pitches: float) -> Wave:
    pitch = curve(seconds, *[(seconds * index / (len(pitches) - 1), at) for index, at in enumerate(pitches)])
    return np.asarray(buzz(seconds, pitch, 1500) * (1 + 0.3 * sine(seconds, pitch / 7))
                      * gate(seconds, seconds / 5, seconds / 2.5))


def scatter(seconds: float, count: int, grain: Callable[[float], Wave]) -> Wave:
    """Grains at random times, fainter as they go. Each is given a number from 0 to 1 to differ by."""
    luck = dice(seconds, count)
    return layer(*[(at * seconds, (1 - 0.8 * at) * grain(luck.random()))
                   for at in np.sort(luck.random(count))])


def ratchet(clicks: int, gap: float, pitch: float, rise: float = 1.06) -> Wave:
    return layer(*[(index * gap, wood(pitch * rise ** index)) for index in range(clicks)])


def steam(seconds: float) -> Wave:
    return noise(seconds, 2500, 7000) * decay(seconds, seconds / 3.5, 0.03)


def step(take: int) -> Wave:
    heel = thump((210, 180, 225, 195)[take], 105, 0.07)
    return layer((0, heel), (0, 0.3 * hiss(0.04, 500, 2200, take)),
                 (0.03, 0.14 * hiss(0.05, 1200, 4000, take)))


def lay(take: int) -> Wave:
    return layer((0, thump(260, 140, 0.09)), (0, 0.5 * wood(620 * 1.06 ** take)),
                 (0.04, 0.3 * metal(1400 * 1.06 ** take, 0.1)))


def delivered(take: int) -> Wave:
    note = (72, 74, 76, 79, 81, 84, 86, 88)[take]
    return layer((0, 0.7 * pop(250, 700, 0.06)), (0.015, marimba(note, 0.1)),
                 (0.015, 0.3 * bell(note + 12, 0)))


def saw() -> Wave:
    pitch = curve(0.55, (0, 520), (0.08, 760), (0.2, 610), (0.4, 590), (0.55, 800))
    bite = noise(0.55, 1500, 5000) * (1 + 0.7 * sine(0.55, pitch / 9)) * curve(0.55, (0, 0), (0.12, 1),
                                                                               (0.5, 0.3))
    return np.asarray((0.6 * buzz(0.55, pitch, 2600) + 0.55 * bite) * gate(0.55, 0.05, 0.2))


def furnace() -> Wave:
    flame = whoosh(0.8, 160, 520, 380, 200) * gate(0.8, 0.12, 0.45)
    return layer((0, flame), (0.15, 0.5 * scatter(0.5, 6, lambda size: pop(220, 450 + 400 * size, 0.07))))


def drill() -> Wave:
    hammer = layer(*[(0.055 * blow, thump(240, 110, 0.07)) for blow in range(7)])
    return layer((0, hammer), (0.03, 0.5 * scatter(0.5, 16,
                                                   lambda size: hiss(0.04, 700, 1500 + 2500 * size))))


def belts() -> Wave:
    """A loop: every pitch in it fits a whole number of times."""
    rollers = noise(4, 250, 1100) * (1 + 0.45 * sine(4, 4.5) * sine(4, 0.75))
    rattle = noise(4, 1400, 3200) * np.maximum(sine(4, 9), 0) ** 6
    return np.asarray(0.55 * rollers + 0.3 * rattle + 0.3 * sine(4, 98) + 0.14 * sine(4, 196.25))


def win() -> Wave:
    call = phrase(brass, 0.11, 67, 72, 76, 79, last=0.22)
    sparkle = phrase(bell, 0.06, 84, 88, 91, 96)
    return in_hall(layer((0, call), (0.66, chord(brass, 0.16, 68, 72, 80)),
                         (0.88, chord(brass, 0.16, 70, 74, 82)),
                         (1.1, 1.3 * chord(brass, 0.9, 48, 64, 67, 72, 84)), (1.1, 0.4 * sparkle),
                         (0.66, DRUMS['tom']), (0.88, DRUMS['tom']), (1.1, DRUMS['kick']),
                         (1.1, 0.4 * crash(1.6))), 1, 0.5)


def lose() -> Wave:
    droop = curve(1.1, (0, 196), (0.5, 194), (1.1, 165)) * (1 + 0.02 * sine(1.1, 6))
    last = buzz(1.1, droop, 800 + 400 * sine(1.1, 6)) * gate(1.1, 0.03, 0.5)
    return in_hall(layer((0, phrase(brass, 0.33, 58, 57, 56)), (0.99, 1.2 * last)), 0.7, 0.4)


def launch() -> Wave:
    """Clamps, ignition, a roar that peaks at lift-off and thins with height, and a swell over it."""
    rumble = noise(9, 30, 150) * curve(9, (0.2, 0), (0.6, 0.6), (2, 1.3), (5, 0.9), (9, 0))
    roar = whoosh(9, 150, 500, 900, 650, 420, 260, 170) * curve(9, (0.3, 0), (1.6, 0.5), (2.2, 1.1), (9, 0))
    crackle = noise(9, 900, 5000) * np.abs(noise(9, 8, 60)) ** 3 * curve(9, (1, 0), (2.3, 0.5), (7, 0))
    engine = np.tanh(0.9 * (rumble + roar + crackle)) * gate(9, 0.01, 2)
    swell = layer((0, chord(strings, 1.1, 58, 65, 70, 74)), (1.2, chord(strings, 1.1, 60, 67, 72, 76)),
                  (2.4, chord(strings, 2.4, 62, 69, 74, 78, 81)))
    return layer((0, band(engine, 25, 6000)), (0, 0.3 * metal(180, 0.8)), (0.05, 0.2 * steam(1.2)),
                 (0.3, 0.8 * thump(120, 42, 1)), (2, 0.8 * thump(100, 34, 1.8)), (2.4, 0.13 * swell))


def actions() -> dict[str, tuple[int, Wave]]:
    return {
        **{f'step-{take + 1}': (FAINT, step(take)) for take in range(4)},
        **{f'lay-{take + 1}': (SOFT, lay(take)) for take in range(3)},
        'take': (PLAIN, layer((0, 0.4 * metal(700, 0.12)), (0.02, pop(300, 620)),
                              (0.09, pop(450, 930, 0.14)))),
        'put-back': (SOFT, layer((0, pop(800, 480)), (0.08, pop(560, 300)), (0.14, 0.6 * wood(380)))),
        'place': (LOUD, in_hall(layer((0, thump(210, 62, 0.3)), (0, 0.4 * hiss(0.12, 250, 1800)),
                                      (0.01, 0.25 * metal(310, 0.3)), (0.13, 0.3 * thump(240, 120, 0.1))),
                                0.4, 0.3)),
        'lift': (PLAIN, layer((0, 0.5 * wood(420)),
                              (0.02, 0.4 * whoosh(0.2, 400, 1800) * gate(0.2, 0.08, 0.1)),
                              (0.05, pop(180, 560, 0.2)))),
        'rotate': (SOFT, ratchet(3, 0.035, 900, 1.15)),
        'configure': (SOFT, phrase(chip, 0.055, 79, 86, 83)),
        'sweep': (PLAIN, layer(*[(0.17 * stroke, whoosh(0.22, 1200, 3200 - 700 * stroke)
                                  * gate(0.22, 0.07, 0.14))
                                 for stroke in range(2)])),
        'undo': (SOFT, phrase(marimba, 0.06, 79, 74, 67)),
        'redo': (SOFT, phrase(marimba, 0.06, 67, 74, 79)),
        'sketch': (FAINT, noise(0.16, 2200, 6000) * np.abs(sine(0.16, 9.4)) * gate(0.16, 0.01, 0.05)),
        'edit': (PLAIN, layer((0, thump(190, 85, 0.16)),
                              (0, 0.4 * scatter(0.1, 5, lambda x: wood(400 + 500 * x))))),
        'refuse': (SOFT, layer(*[(0.11 * index, buzz(0.1, pitch, 800, hollow=True) * gate(0.1, 0.005, 0.04))
                                 for index, pitch in enumerate((185, 147))])),
        'bump': (SOFT, layer((0, wood(240)), (0, 0.7 * thump(220, 130, 0.12)), (0.09, 0.35 * wood(300)))),
    }


def machines() -> dict[str, tuple[int, Wave]]:
    return {
        'slicer': (SOFT, saw()),
        'press': (PLAIN, layer((0, thump(170, 58, 0.28)), (0, 0.35 * metal(233, 0.35)),
                               (0, 0.4 * hiss(0.05, 500, 3000)), (0.16, 0.16 * steam(0.35)))),
        'refiner': (SOFT, furnace()),
        'combiner': (SOFT, layer((0, DRUMS['clap']), (0.02, 0.5 * wood(520)), (0.07, 0.22 * bell(91, 0)))),
        'arm': (FAINT, layer((0, 1.2 * wood(1500)), (0.02, 0.5 * servo(0.42, 210, 390, 400, 250)))),
        'miner': (SOFT, drill()),
        'node': (FAINT, layer((0, pop(200, 520, 0.12)), (0.07, 0.4 * pop(500, 1040)))),
        'assembler': (SOFT, layer((0, ratchet(5, 0.04, 1100)), (0.24, 0.45 * servo(0.22, 500, 900, 880)),
                                  (0.48, 0.6 * metal(880, 0.2)))),
        'silo': (SOFT, layer((0, 0.5 * servo(0.8, 70, 110, 105, 75)), (0.7, 0.6 * metal(196, 0.7)),
                             (0.9, 0.3 * scatter(0.45, 14, lambda x: hiss(0.03, 2500, 5000 + 3000 * x))))),
        'generator': (FAINT, layer(*[(0.15 * beat, (1, 0.55)[beat % 2] * layer(
            (0, thump(140, 72, 0.16)), (0, 0.4 * hiss(0.14, 200, 900, beat)))) for beat in range(6)])),
        'pylon': (SOFT, buzz(0.4, glide(0.4, 55, 110, 0.06), glide(0.4, 4000, 500, 0.12))
                  * (1 + 0.5 * noise(0.4, 20, 90)) * decay(0.4, 0.15, 0.01)),
        'storage': (FAINT, layer((0, wood(330)), (0.07, 0.45 * wood(410)), (0.11, 0.2 * wood(380)))),
        'splitter': (FAINT, layer((0, metal(1050, 0.06)), (0.05, 0.8 * wood(700)))),
        'tunnel': (FAINT, whoosh(0.3, 220, 650, 260) * gate(0.3, 0.12, 0.17)),
        'worker': (SOFT, layer(*[(0.22 * blow, layer((0, wood(450)), (0, 0.3 * metal(1250 + 90 * blow, 0.2))))
                                 for blow in range(3)])),
        'intake': (FAINT, layer((0, 0.4 * ratchet(5, 0.028, 480, 1.03)), (0.15, thump(200, 110, 0.12)))),
    }


def signals() -> dict[str, tuple[int, Wave]]:
    whistle = layer(*[(0, sine(0.6, pitch * glide(0.6, 0.9, 1, 0.04))) for pitch in (523, 659, 784)],
                    (0, 0.5 * noise(0.6, 1500, 4500))) * gate(0.6, 0.04, 0.2)
    tune = curve(0.55, (0, 1100), (0.12, 1570), (0.2, 1570), (0.26, 1180), (0.36, 1320), (0.55, 2090))
    return {
        **{f'delivered-{take + 1}': (PLAIN, delivered(take)) for take in range(8)},
        'rejected': (PLAIN, layer((0, chord(chip, 0.2, 46, 52)), (0.16, 0.5 * metal(270, 0.35)),
                                  (0.27, 0.25 * metal(330, 0.25)))),
        'start': (PLAIN, in_hall(whistle, 0.8, 0.6)),
        'order-filled': (LOUD, in_hall(layer((0, hiss(0.08, 1500, 6000)),
                                             (0.03, 0.5 * ratchet(3, 0.03, 1300)),
                                             (0.12, phrase(bell, 0.08, 79, 84, 88, 91))), 0.5, 0.4)),
        'relieved': (PLAIN, in_hall(sine(0.55, tune) * curve(0.55, (0, 1), (0.19, 1), (0.23, 0.1), (0.3, 1))
                                    * gate(0.55, 0.03, 0.12), 0.6, 0.5)),
        'hurry': (LOUD, layer(*[(0.3 * rise + 0.1 * again,
                                 chord(brass, 0.06, 62 + rise, 68 + rise, 74 + rise))
                                for rise in range(3) for again in range(2)])),
        'countdown': (PLAIN, layer((0, wood(1050)), (0, 0.5 * pop(880, 880, 0.14)))),
        'last-seconds': (LOUD, layer((0, wood(1400)), (0, 0.6 * chip(88, 0.12)))),
        'win': (LOUD, win()),
        'lose': (LOUD, lose()),
        'launch': (HUGE, launch()),
        'hover': (FAINT, pop(900, 1250, 0.04)),
        'click': (SOFT, layer((0, 0.6 * wood(900)), (0, pop(420, 760, 0.07)),
                              (0.05, 0.6 * pop(700, 1050, 0.08)))),
        'notice': (SOFT, phrase(bell, 0.09, 81, 88)),
    }
