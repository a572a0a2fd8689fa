"""What each player still needs. A part vanishes from the row once it is earned."""

from collections.abc import Iterator
from functools import lru_cache

from kidgames.games.cootie.pieces import PARTS, Part
from kidgames.games.cootie.rules import Bug
from kidgames_firmware.games.cootie.screens.pieces import art
from kidgames_firmware.screen.sprite import Sprite

HEIGHTS = {2: 22, 3: 13, 4: 11}
# The middle of each part's place. Two players have two lines each.
ROOMY = {
    Part.BODY: (5, 5),
    Part.HEAD: (19, 5),
    Part.ANTENNAE: (33, 5),
    Part.EYES: (49, 5),
    Part.MOUTH: (5, 17),
}
# With more players, the legs are tiny until the body and head have made room for them.
CROWDED = {Part.BODY: 3, Part.HEAD: 12, Part.ANTENNAE: 21, Part.EYES: 31, Part.MOUTH: 41}
NARROW = {Part.ANTENNAE: 4, Part.EYES: 14, Part.MOUTH: 24}
SINGLE = {Part.ANTENNAE: "antenna", Part.EYES: "eye"}


@lru_cache(16)
def needed(bug: Bug, players: int) -> Sprite:
    whole = Sprite(0, HEIGHTS[players])
    crowded = bool(bug.needs(Part.BODY) or bug.needs(Part.HEAD))
    for part in PARTS:
        if wanted := bug.needs(part):
            paired = part in SINGLE and bug.has(part) + wanted > 1
            for sprite, x, y in list(places(part, players, crowded, paired))[:wanted]:
                whole = whole.under(sprite, x, y)
    return whole


def places(
    part: Part, players: int, crowded: bool, paired: bool
) -> Iterator[tuple[Sprite, int, int]]:
    """Where each one of `part` goes. The classic bug's antennae and eyes are `paired`."""
    if part is Part.LEG:
        yield from (_leg(*divmod(leg, 3), players, crowded) for leg in range(6))
        return
    if players == 2:
        size, (x, y) = "middle", ROOMY[part]
    else:
        size, x, y = "small", (CROWDED if crowded else NARROW)[part], HEIGHTS[players] // 2
    sprite = art(f"parts/{SINGLE[part] if paired else part}-{size}")
    for left in (x - sprite.width, x + 1) if paired else (x - sprite.width // 2,):
        yield sprite, left, y - sprite.height // 2


def _leg(group: int, at: int, players: int, crowded: bool) -> tuple[Sprite, int, int]:
    if players == 2:
        return art("parts/leg-middle"), 15 + 25 * group + 7 * at, 12
    if crowded:
        return art("parts/leg-small"), 48 + 5 * at, 1 + (6 if players == 3 else 5) * group
    return (
        art("parts/leg-taller" if players == 3 else "parts/leg-tall"),
        30 + 18 * group + 5 * at,
        2,
    )
