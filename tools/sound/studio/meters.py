"""Measures sound, and brings it to a level."""
import numpy as np

from .waves import RATE, Wave, gain, samples

CEILING = gain(-2.5)  # leaves room for what the encoder adds


def powers(wave: Wave, seconds: float) -> Wave:
    """The mean power in overlapping windows, weighted for the ear much as a broadcast meter does."""
    rows = np.atleast_2d(wave)
    size = 4096 * (1 + (rows.shape[1] + samples(seconds)) // 4096)
    pitches = np.fft.rfftfreq(size, 1 / RATE)
    ear = pitches ** 2 / (pitches ** 2 + 38 ** 2) * np.sqrt(1 + 1.5
                                                            * pitches ** 2 / (pitches ** 2 + 1700 ** 2))
    energy = np.cumsum(np.mean(np.fft.irfft(np.fft.rfft(rows, size) * ear, size) ** 2, axis=0))
    window = samples(seconds)
    return np.asarray((energy[window:] - energy[:-window])[:rows.shape[1]:256] / window)


def loudness(wave: Wave) -> float:
    """In decibels below full scale, over the whole, leaving out the rests."""
    blocks = powers(wave, 0.4)
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()))


def punch(wave: Wave) -> float:
    """The loudness of the loudest tenth of a second, which is how loud a short sound seems."""
    return float(10 * np.log10(powers(wave, 0.1).max()))


def limited(wave: Wave) -> Wave:
    """Ducks smoothly round each peak that would pass the ceiling."""
    block = 128
    peaks = np.abs(np.atleast_2d(wave)).max(axis=0)
    peaks = np.pad(peaks, (0, -len(peaks) % block)).reshape(-1, block).max(axis=1)
    room = CEILING / np.maximum(peaks, CEILING)
    held = np.min([np.roll(room, shift) for shift in range(-4, 5)], axis=0)
    eased = np.mean([np.roll(held, shift) for shift in range(-3, 4)], axis=0)
    return np.asarray(wave * np.interp(np.arange(wave.shape[-1]) / block - 0.5, np.arange(len(eased)), eased))


def seam(wave: Wave) -> float:
    """The jump from a loop's end to its start, over the largest step in the 10 ms on either side."""
    rows = np.atleast_2d(wave)
    near = samples(0.01)
    steps = np.abs(np.diff(np.concatenate([rows[:, -near:], rows[:, :near]], axis=1))).max(axis=0)
    return float(steps[near - 1] / np.delete(steps, near - 1).max())
