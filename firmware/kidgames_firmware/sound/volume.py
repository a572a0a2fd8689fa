"""One cap governs the piezo and the voice. Loudness is a share of full amplitude, 0 to 1."""

import math

from kidgames.core.scene import LOUDEST

# Until the family's own choice is known.
FIRST_LEVEL = 1


def share(cap: int, level: int) -> float:
    return min(max(level, 0), LOUDEST) / LOUDEST * cap / 100


def duty(cap: int, level: int) -> float:
    """The piezo's duty for this level, in whole percent because lgpio drops the fraction."""
    wanted = share(cap, level)
    # Rounding down must not silence a low level that the cap has room for.
    return min(max(_percent(wanted), 1), _percent(cap / 100)) / 100 if wanted else 0


def _percent(loudness: float) -> int:
    # A pulse wave's fundamental grows with sin(pi * duty), and is loudest at a half.
    return int(math.asin(loudness) / math.pi * 100)
