"""Flat outlines, anticlockwise as seen from the front, for decals and slabs."""
import math
from typing import Sequence

Point = tuple[float, float]
Outline = Sequence[Point]


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def shifted(outline: Outline, right: float, up: float) -> Outline:
    return [(u + right, v + up) for u, v in outline]


def rect(width: float, height: float, lean: float = 0) -> Outline:
    u, v = width / 2, height / 2
    return [(-u - lean, -v), (u - lean, -v), (u + lean, v), (-u + lean, v)]


def rounded(width: float, height: float, radius: float, steps: int = 1) -> Outline:
    corners = rect(width - 2 * radius, height - 2 * radius)
    return [point for index, corner in enumerate(corners) for point in shifted(
        [polar(radius, 180 + 90 * (index + step / steps)) for step in range(steps + 1)], *corner)]


def circle(radius: float, sides: int = 8) -> Outline:
    """Has a flat side at the bottom."""
    return [polar(radius, 360 * (side + 0.5) / sides - 90) for side in range(sides)]


def arc(radius: float, start: float, end: float, steps: int) -> Outline:
    return [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def band(inner: float, outer: float, start: float, end: float, steps: int) -> Outline:
    return [*arc(outer, start, end, steps), *arc(inner, end, start, steps)]


def toothed(teeth: int, tooth: Outline) -> Outline:
    """Repeats a tooth, given as (radius, fraction of its pitch), round a circle."""
    return [polar(radius, 360 * (index + part) / teeth) for index in range(teeth) for radius, part in tooth]


def cog(inner: float, outer: float, teeth: int) -> Outline:
    return toothed(teeth, [(inner, 0), (outer, 0.14), (outer, 0.5), (inner, 0.64)])


def saw(radius: float, teeth: int) -> Outline:
    return toothed(teeth, [(radius * 0.76, 0), (radius, 0.1)])


def bolt(height: float) -> Outline:
    points = [(-0.16, -0.5), (0.32, 0.1), (0.05, 0.1), (0.16, 0.5), (-0.32, -0.1), (-0.05, -0.1)]
    return [(u * height, v * height) for u, v in points]


def arrow(length: float) -> Outline:
    """Points up."""
    half = [(0.14, -0.5), (0.14, 0.02), (0.38, 0.02)]
    return [(u * length, v * length) for u, v in (*half, (0, 0.5), *((-u, v) for u, v in half[::-1]))]


def chevron(width: float) -> Outline:
    """Points up."""
    points = [(-0.5, -0.35), (0, 0), (0.5, -0.35), (0.5, 0), (0, 0.35), (-0.5, 0)]
    return [(u * width, v * width) for u, v in points]
