"""A model is a tree of named parts, and its clips."""
from functools import cached_property
from typing import Callable, Optional

from kit.mesh import Face, visible_faces
from kit.motion import Clip
from kit.shapes import ORIGIN, Shapes, Vec

FLOOR_PIECES = ("hatch", "rack", "reel", "deposit", "deposit-oil", "deposit-uranium", "truck", "bench-slicer",
                "bench-press", "bench-refiner", "counter", "gate", "barrier", "signpost", "driven-forklift")


class Part(Shapes):
    """A node. With no shapes it is an empty, which marks a place."""

    def __init__(self, model: "Model", name: str, pivot: Vec, parent: Optional["Part"]) -> None:
        super().__init__()
        self.model = model
        self.name = name
        self.pivot = pivot
        self.parent = parent
        model.parts[name] = self

    def part(self, name: str, pivot: Vec = ORIGIN) -> "Part":
        """Adds a child. Its pivot, like its shapes, is in the model's coordinates."""
        return Part(self.model, name, pivot, self)

    @cached_property
    def faces(self) -> list[Face]:
        return visible_faces(self.solids, self.model.is_fitting)


class Model(Part):
    """The root part, which never moves."""

    def __init__(self, path: str) -> None:
        self.folder, self.title = path.split("/")
        self.is_fitting = self.folder == "hall" and self.title not in FLOOR_PIECES
        self.parts: dict[str, Part] = {}
        self.clips: dict[str, Clip] = {}
        super().__init__(self, "base", ORIGIN, None)

    def clip(self, name: str, seconds: float) -> Clip:
        self.clips[name] = Clip(seconds)
        return self.clips[name]

    def triangles(self) -> int:
        return sum(len(face.points) - 2 for part in self.parts.values() for face in part.faces)


Recipe = Callable[[Model], None]
RECIPES: dict[str, Recipe] = {}


def makes(folder: str) -> Callable[[Recipe], Recipe]:
    """Registers a function as the recipe of the model that it is named after."""
    def register(recipe: Recipe) -> Recipe:
        RECIPES[f"{folder}/{recipe.__name__.replace('_', '-')}"] = recipe
        return recipe
    return register
