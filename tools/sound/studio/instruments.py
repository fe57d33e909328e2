"""Each instrument plays a MIDI note for so many seconds, and may ring on after that."""
from typing import Callable

import numpy as np

from .waves import (Wave, buzz, clock, curve, decay, gate, glide, hertz, layer, noise, phase, ring, sine)

Instrument = Callable[[int, float], Wave]


def vibrato(note: int, seconds: float, depth: float) -> Wave:
    """A pitch that scoops up to the note, and wavers once it has been held for a moment."""
    waver = depth * sine(seconds, 5.5) * curve(seconds, (0.12, 0), (0.4, 1))
    return np.asarray(hertz(note) * (glide(seconds, 0.98, 1, 0.02) + waver))


def marimba(note: int, seconds: float) -> Wave:
    bar = ring(max(seconds, 0.4) + 0.3, hertz(note), [(1, 1, 0.24), (4, 0.35, 0.06), (9.9, 0.1, 0.015)])
    return layer((0, bar), (0, 0.12 * noise(0.02, 500, 2500) * decay(0.02, 0.004)))


def bell(note: int, seconds: float) -> Wave:
    return ring(seconds + 0.7, hertz(note), [(1, 1, 0.35), (2, 0.25, 0.2), (3, 0.12, 0.1), (5.4, 0.08, 0.04)])


def banjo(note: int, seconds: float) -> Wave:
    # A string plucked near its bridge: every seventh harmonic is missing, and the high ones die first.
    modes = [(n * (1 + 0.0002 * n * n), abs(np.sin(n * np.pi / 7)) / n, 0.3 / n ** 0.7) for n in range(1, 14)]
    return ring(seconds + 0.25, hertz(note), modes)


def electric_piano(note: int, seconds: float) -> Wave:
    seconds += 0.15
    angle = phase(seconds, hertz(note))
    tine = 0.08 * np.sin(7 * angle) * decay(seconds, 0.03)
    body = np.sin(angle + glide(seconds, 1.8, 0.4, 0.2) * np.sin(angle))
    return np.asarray((body + tine) * decay(seconds, 0.8) * gate(seconds, 0.003, 0.15))


def organ(note: int, seconds: float) -> Wave:
    seconds += 0.04
    angle = phase(seconds, hertz(note) * (1 + 0.003 * sine(seconds, 6.5)))
    bars = sum(strength * np.sin(n * angle) for n,
               strength in [(1, 1), (2, 0.7), (3, 0.5), (4, 0.2), (6, 0.1)])
    return np.asarray(bars * gate(seconds, 0.006, 0.05))


def whistle(note: int, seconds: float) -> Wave:
    seconds += 0.06
    angle = phase(seconds, vibrato(note, seconds, 0.008))
    breath = 0.04 * noise(seconds, 1500, 4500) * glide(seconds, 2.5, 0.6, 0.04)
    tone = np.sin(angle) + 0.22 * np.sin(2 * angle) + 0.1 * np.sin(3 * angle)
    return np.asarray((tone + breath) * glide(seconds, 1, 0.7, 0.3) * gate(seconds, 0.02, 0.09))


def brass(note: int, seconds: float) -> Wave:
    seconds += 0.07
    pitch = vibrato(note, seconds, 0.005)
    cutoff = curve(seconds, (0, 600), (0.05, 3000), (0.3, 1900))
    section = buzz(seconds, pitch, cutoff) + 0.45 * buzz(seconds, pitch * 1.004, cutoff)
    return np.asarray(section * glide(seconds, 1, 0.7, 0.2) * gate(seconds, 0.015, 0.09))


def chip(note: int, seconds: float) -> Wave:
    seconds += 0.05
    tone = buzz(seconds, vibrato(note, seconds, 0.007), glide(seconds, 4500, 2000, 0.12), hollow=True)
    return np.asarray(tone * glide(seconds, 1, 0.55, 0.15) * gate(seconds, 0.004, 0.07))


def blip(note: int, seconds: float) -> Wave:
    seconds += 0.12
    return buzz(seconds, hertz(note), glide(seconds, 4000, 500, 0.05)) * decay(seconds, 0.1)


def strings(note: int, seconds: float) -> Wave:
    seconds += 0.35
    section = layer(*[(late, buzz(seconds, hertz(note) * detune, 1500) * gate(seconds, 0.25, 0.45))
                      for late, detune in [(0, 1), (0.011, 1.004), (0.023, 0.9965)]])
    return section


def upright_bass(note: int, seconds: float) -> Wave:
    seconds += 0.05
    modes = [(1, 1, 0.5), (2, 0.6, 0.25), (3, 0.35, 0.14), (4, 0.2, 0.08), (5, 0.1, 0.05), (7, 0.05, 0.03)]
    return ring(seconds, hertz(note), modes) * gate(seconds, 0.005, 0.07)


def synth_bass(note: int, seconds: float) -> Wave:
    seconds += 0.03
    tone = buzz(seconds, hertz(note), glide(seconds, 1500, 330, 0.07)) + 0.4 * sine(seconds, hertz(note))
    return np.asarray(tone * glide(seconds, 1, 0.6, 0.2) * gate(seconds, 0.004, 0.05))


def thump(start: float, end: float, seconds: float) -> Wave:
    return sine(seconds, glide(seconds, start, end, seconds / 8)) * decay(seconds, seconds / 4)


def hiss(seconds: float, low: float, high: float, take: int = 0) -> Wave:
    return noise(seconds, low, high, take) * decay(seconds, seconds / 5)


def wood(pitch: float) -> Wave:
    return ring(0.12, pitch, [(1, 1, 0.022), (1.58, 0.4, 0.012), (2.9, 0.25, 0.006)])


def metal(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 1), (1.51, 0.5, 0.7), (2.32, 0.6, 0.55), (3.17, 0.35, 0.35), (4.63, 0.2, 0.2)]
    return ring(seconds, pitch, [(ratio, strength, share * seconds / 5) for ratio, strength, share in modes])


def crash(seconds: float) -> Wave:
    return np.asarray(hiss(seconds, 3500, 11000) * (1 + 0.3 * np.sin(2300 * clock(seconds))))


DRUMS: dict[str, Wave] = {
    'kick': layer((0, thump(170, 52, 0.26)), (0, 0.12 * hiss(0.02, 1000, 4000))),
    'snare': layer((0, 0.4 * thump(280, 185, 0.12)), (0, 0.55 * hiss(0.2, 1200, 7500))),
    'brush': 0.35 * noise(0.16, 1500, 7000) * decay(0.16, 0.04, 0.008),
    'clap': layer(*[(0.011 * hand, 0.4 * hiss(0.05 + 0.06 * hand, 900, 4000, hand)) for hand in range(3)]),
    'hat': 0.17 * hiss(0.07, 7000, 13000),
    'open': 0.14 * hiss(0.35, 6500, 13000),
    'shaker': 0.13 * noise(0.08, 4500, 10000) * decay(0.08, 0.02, 0.014),
    'tick': 0.32 * wood(1250),
    'tock': 0.36 * wood(830),
    'conga': 0.45 * thump(330, 262, 0.2),
    'tom': 0.6 * thump(190, 118, 0.3),
    'anvil': 0.14 * metal(1319, 0.5),
    'crash': 0.24 * crash(2),
}
