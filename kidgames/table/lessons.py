"""What the box can be taught, group by group. The names of lessons are stored."""

from dataclasses import dataclass, replace

from kidgames import kit
from kidgames.core.tags import CardTag, Tag, Tags, TileTag, name_of
from kidgames.pieces import Face, Species


@dataclass(frozen=True)
class Group:
    """Pieces that share a picture."""

    picture: Tag | Species
    # The kit's tiles are tapped in their printed order, which gives each its species.
    in_order: tuple[Tag, ...] = ()

    @property
    def title(self) -> str:
        if isinstance(self.picture, Species):
            return self.picture.value.removeprefix("metallic ")
        return name_of(self.picture)

    def holds(self, tag: Tag | None) -> bool:
        if isinstance(tag, TileTag):
            return self.picture in (tag.species, TileTag(tag.face))
        return tag == self.picture

    def count(self, tags: Tags) -> int:
        return sum(map(self.holds, tags.values()))

    def next_picture(self, tags: Tags) -> Tag | Species:
        return (*self.in_order[self.count(tags) :], self.picture)[0]

    def meaning(self, tags: Tags, was: Tag | None) -> Tag | None:
        """What the next tapped tag becomes. A species fits only a tile that shows bugs."""
        picture = self.next_picture(tags)
        if not isinstance(picture, Species):
            return picture
        return replace(was, species=picture) if isinstance(was, TileTag) and was.face.bugs else None


def _kit_group(face: Face) -> Group:
    return Group(TileTag(face), tuple(tile for tile in kit.TILES if tile.face is face))


LESSONS = {
    "kit tiles": tuple(map(_kit_group, dict.fromkeys(tile.face for tile in kit.TILES))),
    "other tiles": tuple(Group(TileTag(face)) for face in Face),
    "cards": tuple(Group(CardTag(face)) for face in Face),
    "Cootie parts": tuple(map(Group, kit.PARTS)),
    "command cards": tuple(map(Group, kit.COMMANDS)),
    "species": tuple(map(Group, Species)),
}
