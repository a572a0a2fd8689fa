"""The printed kit and the simulator's set, in the order the box teaches them."""

from kidgames.core.tags import CommandTag, PartTag, TileTag
from kidgames.pieces import Command, Face, Part, Species, Style

_MIX = {Face.ONE: 14, Face.TWO: 10, Face.THREE: 7}
_SPECIES = tuple(Species)

# The species take turns within each group, so the box knows a tile's species by its place.
TILES = (
    *(TileTag(face, _SPECIES[n % 7]) for face, count in _MIX.items() for n in range(count)),
    *[TileTag(Face.SPIDER)] * 5,
)

PARTS = (
    PartTag(Part.BODY),
    PartTag(Part.HEAD),
    PartTag(Part.ANTENNAE),
    PartTag(Part.ANTENNAE, Style.HAT),
    PartTag(Part.ANTENNAE, Style.BOW),
    PartTag(Part.EYES),
    PartTag(Part.MOUTH, Style.TONGUE),
    PartTag(Part.MOUTH, Style.TEETH),
    PartTag(Part.MOUTH, Style.LIPS),
    PartTag(Part.LEG),
)

COMMANDS = tuple(CommandTag(command) for command in Command)
