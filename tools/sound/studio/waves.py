"""Oscillators, envelopes and filters. Time runs along a wave's last axis, and stereo has two rows."""
import zlib
from typing import Sequence, Union

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
Pitch = Union[float, Wave]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(note: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (time, value) points."""
    return np.asarray(np.interp(clock(seconds), [at for at, _ in points], [value for _, value in points]))


def glide(seconds: float, start: float, end: float, within: float) -> Wave:
    """Leaves `start` fast, and settles on `end`."""
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / within))


def phase(seconds: float, pitch: Pitch) -> Wave:
    return np.asarray(2 * np.pi * np.cumsum(np.broadcast_to(pitch, samples(seconds))) / RATE)


def sine(seconds: float, pitch: Pitch) -> Wave:
    return np.sin(phase(seconds, pitch))


def buzz(seconds: float, pitch: Pitch, cutoff: Pitch, hollow: bool = False) -> Wave:
    """A sawtooth, or a square if hollow, under a moving low-pass. Summed harmonics cannot alias."""
    angle = phase(seconds, pitch)
    highest = min(3 * float(np.max(cutoff)), 14000) / float(np.max(pitch))
    wave = np.zeros_like(angle)
    for harmonic in range(1, min(int(highest), 48) + 2, 2 if hollow else 1):
        wave += np.sin(harmonic * angle) / harmonic / np.sqrt(1 + (harmonic * pitch / cutoff) ** 4)
    return wave


def decay(seconds: float, within: float, attack: float = 0.002) -> Wave:
    """A strike that dies away, and ends on exactly nothing."""
    return np.asarray(np.exp(-clock(seconds) / within) * gate(seconds, attack, seconds / 3))


def gate(seconds: float, attack: float, release: float) -> Wave:
    time = clock(seconds)
    return np.asarray(np.clip(time / attack, 0, 1) * np.clip((time[-1] - time) / release, 0, 1) ** 2)


def ring(seconds: float, pitch: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck body. Each mode is a ratio to the pitch, a strength, and the time that it takes to fade."""
    return layer(*[(0, strength * sine(seconds, pitch * ratio) * decay(seconds, within))
                   for ratio, strength, within in modes if pitch * ratio < 16000])


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filters it as if it were a loop, so a loop stays seamless."""
    pitches = np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-6
    response = 1 / np.sqrt((1 + (low / pitches) ** 4) * (1 + (pitches / high) ** 6))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1]))


def dice(*seed: object) -> np.random.Generator:
    """The same seed always gives the same sound."""
    return np.random.default_rng(zlib.crc32(repr(seed).encode()))


def noise(seconds: float, low: float, high: float, take: int = 0) -> Wave:
    """About as strong as a sine, whatever the band."""
    wave = band(dice(seconds, low, high, take).standard_normal(samples(seconds)), low, high)
    return np.asarray(wave * 0.5 / wave.std())


def whoosh(seconds: float, *middles: float) -> Wave:
    """Noise whose band travels through these pitches."""
    along = np.linspace(0, len(middles) - 1, samples(seconds))
    return layer(*[(0, noise(seconds, middle / 1.4, middle * 1.4) * np.clip(1 - abs(along - index), 0, 1))
                   for index, middle in enumerate(middles)])


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Adds up mono waves, each from its own starting time."""
    mix = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mix[samples(start):samples(start) + len(wave)] += wave
    return mix


def echoes(wave: Wave, seconds: float, side: int = 0) -> Wave:
    """What a hall gives back of a mono loop. Its highs fade first."""
    response = (noise(seconds, 250, 2500, side) * decay(seconds, seconds / 6, 0.025)
                + 0.5 * noise(seconds, 2500, 7000, side) * decay(seconds, seconds / 12, 0.025))
    response /= np.sqrt(np.sum(response ** 2)) * 2.5
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(response, len(wave)), len(wave)))


def in_hall(wave: Wave, seconds: float, wet: float) -> Wave:
    padded = np.pad(wave, (0, samples(seconds)))
    return np.asarray(padded + wet * echoes(padded, seconds))
