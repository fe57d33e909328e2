"""Clips, and the curves that drive them. A curve maps a clip's progress, 0 to 1, to a value."""
import math
from typing import Callable

Curve = Callable[[float], float]
Value = Curve | float

FRAME_RATE = 60


def keys(*points: tuple[float, float]) -> Curve:
    """Eases through (progress, value) points, and holds the first and last."""
    def curve(t: float) -> float:
        for (start, low), (end, high) in zip(points, points[1:]):
            if t < end:
                part = max(0, (t - start) / (end - start))
                return low + (high - low) * part * part * (3 - 2 * part)
        return points[-1][1]
    return curve


def wave(size: float, cycles: int = 1, phase: float = 0, about: float = 0) -> Curve:
    return lambda t: about + size * math.sin(math.tau * (t * cycles + phase))


def spin(degrees: float) -> Curve:
    return lambda t: degrees * t


def times(curve: Curve, factor: float, plus: float = 0) -> Curve:
    return lambda t: curve(t) * factor + plus


def blink(*moments: float, length: float = 0.025) -> Curve:
    return keys(*(point for at in moments for point in ((at - length, 1), (at, 0.08), (at + length, 1))))


class Clip:
    """Moves and turns are relative to the rest pose."""

    def __init__(self, seconds: float) -> None:
        self.frames = round(seconds * FRAME_RATE)
        self.channels: dict[tuple[str, str], list[tuple[float, ...]]] = {}

    def _sample(self, part: str, channel: str, *axes: Value) -> None:
        self.channels[part, channel] = [
            tuple(axis(frame / self.frames) if callable(axis) else axis for axis in axes)
            for frame in range(self.frames + 1)]

    def move(self, part: str, x: Value = 0, y: Value = 0, z: Value = 0) -> None:
        self._sample(part, "translation", x, y, z)

    def turn(self, part: str, x: Value = 0, y: Value = 0, z: Value = 0) -> None:
        self._sample(part, "rotation", x, y, z)

    def scale(self, part: str, x: Value = 1, y: Value = 1, z: Value = 1) -> None:
        self._sample(part, "scale", x, y, z)

    def squash(self, part: str, height: Curve) -> None:
        """Changes a part's height and keeps its volume."""
        def girth(t: float) -> float:
            return 1 / math.sqrt(height(t))
        self.scale(part, girth, girth, height)
