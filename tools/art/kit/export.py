"""Turns a model into Blender objects and writes them as binary glTF."""
import contextlib
import io
from pathlib import Path
from typing import Any, Sequence

import bpy  # type: ignore[import]
from mathutils import Vector  # type: ignore[import]

from kit.model import Model, Part
from kit.motion import FRAME_RATE, Clip
from kit.paint import Paint
from kit.shapes import ORIGIN, rotation

PROPERTIES = {"translation": "location", "rotation": "rotation_quaternion", "scale": "scale"}
KEY_TOLERANCE = 0.002


def material(paint: Paint) -> Any:
    if paint.name not in bpy.data.materials:
        made = bpy.data.materials.new(paint.name)
        made.diffuse_color = (*paint.linear(), 1)
        made.roughness = 1
        made.use_backface_culling = True
    return bpy.data.materials[paint.name]


def mesh(part: Part) -> Any:
    made = bpy.data.meshes.new(part.name)
    points = [point - Vector(part.pivot) for face in part.faces for point in face.points]
    numbers: dict[tuple[float, ...], int] = {}
    corners = iter([numbers.setdefault(point.to_tuple(4), len(numbers)) for point in points])
    made.from_pydata(list(numbers), [], [[next(corners) for _ in face.points] for face in part.faces])
    paints = sorted({face.paint for face in part.faces})
    for paint in paints:
        made.materials.append(material(paint))
    for polygon, face in zip(made.polygons, part.faces):
        polygon.material_index = paints.index(face.paint)
        polygon.use_smooth = True
    if any(face.uvs for face in part.faces):
        uvs = [uv for face in part.faces for uv in face.uvs or [(0, 0)] * len(face.points)]
        for corner, (u, v) in zip(made.uv_layers.new().data, uvs):
            corner.uv = (u, 1 - v)  # The exporter flips v.
    made.use_auto_smooth = True
    made.normals_split_custom_set([normal for face in part.faces for normal in face.normals])
    return made


def add_object(part: Part) -> None:
    made = bpy.data.objects.new(part.name, mesh(part) if part.faces else None)
    made.rotation_mode = "QUATERNION"
    made.location = Vector(part.pivot) - Vector(part.parent.pivot if part.parent else ORIGIN)
    made.parent = bpy.data.objects[part.parent.name] if part.parent else None
    bpy.context.scene.collection.objects.link(made)


def needed_frames(values: Sequence[Vector]) -> list[int]:
    """Drops the keys that a straight line between their neighbours gives anyway."""
    kept = [0]
    for end in range(2, len(values)):
        start = kept[-1]
        if any((values[start].lerp(values[end], (frame - start) / (end - start)) - values[frame]).length
               > KEY_TOLERANCE for frame in range(start + 1, end)):
            kept.append(end - 1)
    return kept + [len(values) - 1]


def channel_values(target: Any, channel: str, samples: Sequence[Sequence[float]]) -> list[Vector]:
    if channel != "rotation":
        rest = target.location if channel == "translation" else Vector()
        return [rest + Vector(sample) for sample in samples]
    values = [Vector(rotation(sample).to_quaternion()) for sample in samples]
    for before, value in zip(values, values[1:]):
        if before.dot(value) < 0:
            value.negate()
    return values


def add_clip(name: str, clip: Clip) -> None:
    """Tracks of one name export as one animation. They are muted, which leaves the rest pose alone."""
    actions: dict[str, Any] = {}
    for (part, channel), samples in clip.channels.items():
        if part not in actions:
            actions[part] = bpy.data.actions.new(f"{name} {part}")
        values = channel_values(bpy.data.objects[part], channel, samples)
        frames = needed_frames(values)
        for axis in range(len(values[0])):
            curve = actions[part].fcurves.new(PROPERTIES[channel], index=axis)
            for frame in frames:
                curve.keyframe_points.insert(frame, values[frame][axis]).interpolation = "LINEAR"
    for part, action in actions.items():
        track = bpy.data.objects[part].animation_data_create().nla_tracks.new()
        track.name = name
        track.mute = True
        track.strips.new(name, 0, action)


def write(model: Model, file: Path) -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.meshes, *bpy.data.actions, *bpy.data.materials])
    bpy.context.scene.render.fps = FRAME_RATE
    for part in model.parts.values():
        add_object(part)
    for name, clip in model.clips.items():
        add_clip(name, clip)
    file.parent.mkdir(parents=True, exist_ok=True)
    with contextlib.redirect_stdout(io.StringIO()):
        bpy.ops.export_scene.gltf(filepath=str(file), export_format="GLB", export_force_sampling=False,
                                  export_frame_range=False, export_skins=False, export_morph=False)
