"""Buggo's tiles and cards, and their tags. The values are stored, so they never change."""

from enum import StrEnum

from kidgames.core.messages import Message, message
from kidgames.core.tags import Tag, TagKind


class Face(StrEnum):
    """What a tile or a card shows."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SPIDER = "spider"

    @property
    def bugs(self) -> int:
        return 0 if self is Face.SPIDER else int(self)


class Species(StrEnum):
    """Which bug a tile shows. It never changes play."""

    STINK_BUG = "stink bug"
    WOODBORING_BEETLE = "metallic woodboring beetle"
    TREEHOPPER = "treehopper"
    BURYING_BEETLE = "burying beetle"
    LEAFHOPPER = "leafhopper"
    SPITTLEBUG = "spittlebug"
    LONGHORNED_BEETLE = "longhorned beetle"

    @property
    def slug(self) -> str:
        """The name of its pictures, phrases and messages."""
        return self.name.lower().replace("_", "-")


class TileTag(Tag):
    def __init__(self, face: Face, species: Species | None = None) -> None:
        super().__init__("tile", face.value, species.value if species else "")

    @property
    def face(self) -> Face:
        return Face(self.value)

    @property
    def species(self) -> Species | None:
        return Species(self.detail) if self.detail else None

    @property
    def detail_name(self) -> Message | None:
        return message(f"species-{self.species.slug}") if self.species else None


class CardTag(Tag):
    def __init__(self, face: Face) -> None:
        super().__init__("card", face.value)

    @property
    def face(self) -> Face:
        return Face(self.value)


# "two" for 2, and "woodboring beetle" for its full name.
_SPELLED_OUT = tuple((word.name, word.value) for word in (*Face, *Species))

TILE_TAGS = TagKind(
    "tile",
    tuple(
        TileTag(face, species)
        for face in Face
        for species in (None, *Species)
        if face.bugs or not species
    ),
    detail="species",
    other_spellings=_SPELLED_OUT,
    has_roll_call=True,
)
CARD_TAGS = TagKind("card", tuple(map(CardTag, Face)), other_spellings=_SPELLED_OUT)

_KIT_MIX = {Face.ONE: 14, Face.TWO: 10, Face.THREE: 7}
_SPECIES = tuple(Species)
# The printed kit, in the order that the box teaches it. The species take turns within each
# face, so the box knows a tile's species by its place.
KIT_TILES = (
    *(TileTag(face, _SPECIES[n % 7]) for face, count in _KIT_MIX.items() for n in range(count)),
    *[TileTag(Face.SPIDER)] * 5,
)
