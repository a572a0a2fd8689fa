"""The faces of a die."""

from kidgames_firmware.art.drawing import Drawing, box, oval, patch, solid
from kidgames_firmware.art.palette import INK, WHITE

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def die(face: int) -> Drawing:
    """Within -50 to 50."""
    pips = tuple(patch(oval(24 * x, 24 * y, 9.5), INK) for x, y in _PIPS[face])
    return solid(box(-46, -46, 92, 92, 20), WHITE, 6), pips
