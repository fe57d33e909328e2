"""Faces and solids: their normals, and which faces can never be seen."""
import math
from collections import defaultdict
from typing import Optional

from mathutils import Vector  # type: ignore[import]

from kit.outlines import Outline
from kit.paint import Paint

CREASE = math.cos(math.radians(62))
EPSILON = 1e-4


def key(point: Vector) -> tuple[int, ...]:
    return tuple(round(value / EPSILON) for value in point)


class Face:
    def __init__(self, paint: Paint, points: list[Vector], uvs: Optional[Outline] = None) -> None:
        self.paint = paint
        self.uvs = uvs
        self.points = [point for i, point in enumerate(points) if (point - points[i - 1]).length > EPSILON]
        span = sum((point.cross(points[i - 1]) for i, point in enumerate(points)), Vector()) / -2
        self.area = span.length
        self.normal = span.normalized()
        self.normals = [self.normal] * len(self.points)


class Solid:
    def __init__(self, faces: list[Face], smooth: bool = False, sealed: bool = False) -> None:
        self.faces = [face for face in faces if len(face.points) >= 3 and face.area > 1e-7]
        self.sealed = sealed
        if smooth:
            self._smooth()

    def _smooth(self) -> None:
        """Big faces outweigh small ones, so a side stays flat and its one bevel shades like a curve."""
        touching = defaultdict(list)
        for face in self.faces:
            for point in face.points:
                touching[key(point)].append(face)
        for face in self.faces:
            face.normals = [sum((other.normal * other.area ** 2 for other in touching[key(point)]
                                 if other.normal.dot(face.normal) > CREASE), Vector()).normalized()
                            for point in face.points]

    def buries(self, face: Face) -> bool:
        """Exact for a convex solid; a concave one only ever keeps too much."""
        return self.sealed and all(
            (point + face.normal * 10 * EPSILON - wall.points[0]).dot(wall.normal) < EPSILON
            for point in face.points for wall in self.faces)


def lies_against(face: Face, axis: int) -> bool:
    return face.normal[axis] < -0.99 and all(abs(point[axis]) < EPSILON for point in face.points)


def visible_faces(solids: list[Solid], on_wall: bool) -> list[Face]:
    return [face for solid in solids for face in solid.faces
            if not lies_against(face, 2) and not (on_wall and lies_against(face, 1))
            and not any(other.buries(face) for other in solids if other is not solid)]
