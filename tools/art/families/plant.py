"""The heavy machines: those that dig, store, assemble and power."""
from kit import paint as p
from kit.model import Model, makes
from kit.outlines import rounded
from kit.shapes import BACK, EAST, FRONT, WEST, level


@makes("machines")
def storage(m: Model) -> None:
    sections = ((0.78, 0), (0.8, 0.08), (0.86, 0.46), (0.94, 0.47), (0.94, 0.56), (0.9, 0.59), (0.76, 0.59),
                (0.72, 0.42))
    m.loft([p.SLATE, p.BLUE, p.GREEN, p.GREEN, p.GREEN, p.GREEN, p.DARK_BLUE, p.INK],
           [level(rounded(size, size, 0.1, 2), height) for size, height in sections])
    for turn in (FRONT, EAST, BACK, WEST):
        with m.placed(turn=turn), m.placed((0, 0.415, 0.27), (-4.5, 0, 0)):
            m.decal(p.CREAM, (0, 0, 0), rounded(0.26, 0.16, 0.03))
            m.stripes(p.INK, (0, 0.004, 0), (0.19, 0.09), 4)
            for x in (-0.25, 0.25):
                m.box(p.DARK_BLUE, (x, 0, 0), (0.07, 0.05, 0.38))
    m.part("show", (0, 0, 0.46))
