"""The shapes that models are built from. Angles are in degrees."""
import math
import random
from contextlib import contextmanager
from typing import Iterator, Optional, Sequence

from mathutils import Euler, Matrix, Vector  # type: ignore[import]

from kit.mesh import Face, Solid
from kit.outlines import Outline, Point, arc, circle, rect, rounded
from kit.paint import Paint

Vec = Sequence[float]

ORIGIN = (0, 0, 0)
SIDES = (-1, 1)
# Turns that make a decal or a slab face each way.
FRONT, BACK, EAST, WEST, UP = (0, 0, 0), (0, 0, 180), (0, 0, -90), (0, 0, 90), (90, 0, 180)
# Turns that lay a lathe's axis along y or x.
ALONG_Y, ALONG_X = (-90, 0, 0), (90, 0, 90)
# A decal floats this far off its surface, for each layer.
DECAL_LIFT = 0.004


def flank(side: int) -> Vec:
    return EAST if side > 0 else WEST


def rotation(turn: Vec) -> Euler:
    return Euler([math.radians(angle) for angle in turn])


def level(outline: Outline, height: float) -> list[Vec]:
    return [(x, y, height) for x, y in outline]


def upright(outline: Outline, depth: float) -> list[Vec]:
    return [(-u, depth, v) for u, v in outline]


def mirrored(top: list[list[Vec]]) -> list[list[Vec]]:
    """Adds the lower half to the rings of an upper half."""
    bottom: list[list[Vec]] = [[(x, y, -z) for x, y, z in ring] for ring in top[::-1]]
    return bottom + top


class Shapes:
    """Collects solids, in the model's coordinates."""

    def __init__(self) -> None:
        self.solids: list[Solid] = []
        self._frame = Matrix.Identity(4)

    @contextmanager
    def placed(self, at: Vec = ORIGIN, turn: Vec = FRONT, scale: Vec = (1, 1, 1)) -> Iterator[None]:
        outer = self._frame
        self._frame = outer @ Matrix.LocRotScale(Vector(at), rotation(turn), Vector(scale))
        yield
        self._frame = outer

    def _face(self, paint: Paint, points: Sequence[Vec], uvs: Optional[Outline] = None) -> Face:
        return Face(paint, [self._frame @ Vector(point) for point in points], uvs)

    def polygon(self, paint: Paint, points: Sequence[Vec], uvs: Optional[Outline] = None) -> None:
        self.solids.append(Solid([self._face(paint, points, uvs)]))

    def loft(self, paint: Paint | Sequence[Paint], rings: Sequence[Sequence[Vec]], smooth: bool = True,
             caps: bool = True, closed: bool = True) -> None:
        """Skins rings. Several paints colour the bands in turn, and the one after them the last cap."""
        paints = [paint] if isinstance(paint, Paint) else list(paint)
        paints += paints[-1:] * len(rings)
        count = len(rings[0])
        faces = [self._face(colour, [low[i], low[(i + 1) % count], high[(i + 1) % count], high[i]])
                 for colour, low, high in zip(paints, rings, rings[1:])
                 for i in range(count if closed else count - 1)]
        if caps:
            faces += [self._face(paints[0], rings[0][::-1]), self._face(paints[len(rings) - 1], rings[-1])]
        self.solids.append(Solid(faces, smooth, sealed=caps))

    def box(self, paint: Paint, at: Vec, size: Vec, bevel: float = 0, turn: Vec = FRONT) -> None:
        """A box about its centre, with every edge bevelled."""
        with self.placed(at, turn):
            self.loft(paint, mirrored(self._box_top(size, size[2] / 2, bevel)))

    def cushion(self, paint: Paint, at: Vec, size: Vec, radius: float) -> None:
        """A box about its centre, rounder and dearer than a bevelled one."""
        top = [level(rounded(size[0] - 2 * (radius - out), size[1] - 2 * (radius - out), out, 2),
                     size[2] / 2 - radius + up) for out, up in arc(radius, 0, 90, 2)]
        with self.placed(at):
            self.loft(paint, mirrored(top))

    def block(self, paint: Paint, at: Vec, size: Vec, bevel: float = 0, turn: Vec = FRONT,
              taper: float = 1) -> None:
        """A box that stands on `at`, with a square foot."""
        with self.placed(at, turn):
            top = self._box_top((size[0] * taper, size[1] * taper), size[2], bevel)
            self.loft(paint, [level(rounded(size[0], size[1], bevel), 0)] + top)

    @staticmethod
    def _box_top(size: Vec, height: float, bevel: float) -> list[list[Vec]]:
        return [level(rounded(size[0], size[1], bevel), height - bevel),
                level(rounded(size[0] - 2 * bevel, size[1] - 2 * bevel, 0), height)]

    def lathe(self, paint: Paint | Sequence[Paint], at: Vec, profile: Sequence[Point], sides: int = 10,
              turn: Vec = FRONT, caps: bool = True) -> None:
        """Spins (radius, height) points about the z axis."""
        with self.placed(at, turn):
            self.loft(paint, [level(circle(radius, sides), height) for radius, height in profile], caps=caps)

    def ball(self, paint: Paint, at: Vec, radius: float, sides: int = 8, scale: Vec = (1, 1, 1),
             turn: Vec = FRONT) -> None:
        bands = max(3, sides // 2)
        angles = [math.pi * band / bands for band in range(bands + 1)]
        with self.placed(at, turn, scale):
            self.lathe(paint, ORIGIN, [(radius * math.sin(a), -radius * math.cos(a)) for a in angles], sides)

    def pipe(self, paint: Paint | Sequence[Paint], path: Sequence[Vec], radius: float, sides: int = 6,
             caps: bool = True) -> None:
        points = [Vector(point) for point in path]
        legs = [(end - start).normalized() for start, end in zip(points, points[1:])]
        aim = legs[0].to_track_quat("Z", "Y")
        rings = []
        for point, before, after in zip(points, legs[:1] + legs, legs + legs[-1:]):
            mitre = before + after
            spokes = [aim @ Vector(spoke) for spoke in level(circle(radius, sides), 0)]
            rings.append([point + spoke - before * spoke.dot(mitre) / before.dot(mitre) for spoke in spokes])
            aim = before.rotation_difference(after) @ aim
        self.loft(paint, rings, caps=caps)

    def beam(self, paint: Paint, start: Vec, end: Vec, width: float, depth: float = 0,
             bevel: float = 0) -> None:
        span = Vector(end) - Vector(start)
        turn = [math.degrees(angle) for angle in span.to_track_quat("Z", "Y").to_euler()]
        section = rounded(width, depth or width, bevel)
        with self.placed(start, turn):
            self.loft(paint, [level(section, 0), level(section, span.length)])

    def slab(self, paint: Paint | Sequence[Paint], at: Vec, outline: Outline, depth: float,
             turn: Vec = FRONT) -> None:
        """An outline given thickness, half on each side of `at`."""
        with self.placed(at, turn):
            self.loft(paint, [upright(outline, -depth / 2), upright(outline, depth / 2)])

    def decal(self, paint: Paint, at: Vec, outline: Outline, turn: Vec = FRONT, layer: int = 1) -> None:
        with self.placed(at, turn):
            self.polygon(paint, upright(outline, DECAL_LIFT * layer))

    def stripes(self, paint: Paint, at: Vec, size: Point, count: int, turn: Vec = FRONT,
                lean: float = 0) -> None:
        """Upright bars, evenly spaced across `size`."""
        pitch = size[0] / count
        with self.placed(at, turn):
            for index in range(count):
                self.decal(paint, (pitch * (index - (count - 1) / 2), 0, 0), rect(pitch / 2, size[1], lean))

    def rock(self, paint: Paint | Sequence[Paint], at: Vec, size: Vec, seed: int, sides: int = 6) -> None:
        """A faceted lump that stands on `at`."""
        chance = random.Random(seed)
        corners = [(x * chance.uniform(0.85, 1), y * chance.uniform(0.85, 1)) for x, y in circle(0.5, sides)]
        rings = []
        for spread, height in ((0.8, 0), (1, 0.48), (0.55, 0.9)):
            tilt_x, tilt_y = (chance.uniform(-0.3, 0.3) * (height > 0) for _ in range(2))
            rings.append([(x * spread, y * spread, height + (x * tilt_x + y * tilt_y) * spread)
                          for x, y in corners])
        with self.placed(at, scale=size), self.placed(turn=(0, 0, chance.uniform(0, 360))):
            self.loft(paint, rings, smooth=False)
