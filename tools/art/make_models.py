"""Runs inside Blender: builds the chosen models, holds each to its limits and writes it."""
import fnmatch
import importlib
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from kit import checks, export  # noqa: E402
from kit.model import RECIPES, Model  # noqa: E402

OUTPUT = HERE.parents[1] / "media" / "models"


def matches(path: str, pattern: str) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for name in (path, *path.split("/")))


def main(patterns: list[str]) -> list[str]:
    """Returns what went wrong. A model that breaks a limit is not written."""
    for family in sorted(HERE.glob("families/*.py")):
        importlib.import_module(f"families.{family.stem}")
    problems = [f"{pattern}: no such model" for pattern in patterns
                if not any(matches(path, pattern) for path in RECIPES)]
    for path, recipe in sorted(RECIPES.items()):
        if not any(matches(path, pattern) for pattern in patterns):
            continue
        model = Model(path)
        recipe(model)
        faults = checks.model_faults(model)
        if not faults:
            file = OUTPUT / f"{path}.glb"
            export.write(model, file)
            faults = checks.file_faults(model, file)
            print(f"{path}: {model.triangles()} triangles")
        problems += [f"{path}: {fault}" for fault in faults]
    # The game checks its files against this when it starts.
    (OUTPUT / "index.txt").write_text("".join(f"{path}\n" for path in sorted(RECIPES)))
    return problems


if __name__ == "__main__":
    sys.exit("\n".join(main(sys.argv[sys.argv.index("--") + 1:] or ["*"])) or None)
