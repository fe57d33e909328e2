"""Holds models, and the files written from them, to docs/art.md."""
import json
import math
import struct
from pathlib import Path

from kit.model import Model
from kit.shapes import ORIGIN

BUDGETS = {"items": 110, "machines": 1100, "people": 1400, "props": 450, "hall": 450, "scenery": 180}
BELT_BUDGET, FITTING_BUDGET, VEHICLE_BUDGET = 70, 250, 1100
SLACK = 0.011


def budget(model: Model) -> int:
    if model.title.startswith("belt-"):
        return BELT_BUDGET
    if model.title in ("truck", "driven-forklift"):
        return VEHICLE_BUDGET
    return FITTING_BUDGET if model.is_fitting else BUDGETS[model.folder]


def reach(model: Model) -> tuple[float, float, float]:
    """How far the model may extend from its origin, along each axis."""
    if model.folder == "items":
        return 0.23, 0.14, 0.34
    if model.is_fitting:
        return 1 if model.title.endswith("-wide") else 0.5, 0.5, 2.6
    return (0.5, 0.5, 2.6) if model.folder == "props" else (math.inf, math.inf, math.inf)


def model_faults(model: Model) -> list[str]:
    faults = []
    if model.triangles() > budget(model):
        faults.append(f"{model.triangles()} triangles, over its budget of {budget(model)}")
    points = [point for part in model.parts.values() for face in part.faces for point in face.points]
    for axis, limit in enumerate(reach(model)):
        extent = max(abs(point[axis]) for point in points)
        if extent > limit + SLACK:
            faults.append(f"reaches {extent:.3f} along {'xyz'[axis]}, past its limit of {limit}")
    return faults


def file_faults(model: Model, file: Path) -> list[str]:
    """The exporter can silently split a clip, drop a channel or leave a node posed."""
    data = file.read_bytes()
    document = json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])
    nodes = document["nodes"]
    faults = []
    written = sorted((clip["name"], sorted((nodes[channel["target"]["node"]]["name"],
                                            channel["target"]["path"]) for channel in clip["channels"]))
                     for clip in document.get("animations", []))
    if written != sorted((name, sorted(clip.channels)) for name, clip in model.clips.items()):
        faults.append("the file's animations differ from the clips")
    for node in nodes:
        part = model.parts[node["name"]]
        x, y, z = (own - above for own, above in zip(part.pivot, (part.parent or part).pivot))
        moved = math.dist(node.get("translation", ORIGIN), (x, z, -y)) > 1e-4
        if moved or "rotation" in node or "scale" in node:
            faults.append(f"the node {part.name} is not in its rest pose")
    return faults
