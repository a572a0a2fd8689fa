"""Buggo's tiles and cards, and the places on the table."""

from functools import lru_cache
from pathlib import Path

from kidgames.core.tags import Tag
from kidgames.core.views import GamePicture
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import CardTag, Face, Species, TileTag
from kidgames_firmware.screen.artwork import art_from
from kidgames_firmware.screen.figures import disc, outline, pips, slab
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.sprite import Sprite, row, stack, threes
from kidgames_firmware.screen.text import BOLD, line

art = art_from(Path(__file__).parent.with_name("sprites"))

_SMALL_PLACES = {
    views.DECK: "pieces/deck",
    views.FACE_DOWN: "pieces/face-down-13",
    views.FACE_UP: "pieces/face-up-13",
    views.PILE: "pieces/pile",
}
_SPIDERS = {13: "spider/tiny", 21: "spider/small", 31: "spider/middle"}


def small_bug(species: Species | None) -> Sprite:
    return art(f"species/{species.slug if species else 'plain'}-small")


def large_bug(species: Species) -> Sprite:
    return art(f"species/{species.slug}-large")


@lru_cache(64)
def tile(tag: TileTag, size: int) -> Sprite:
    """Face up, 13, 21 or 31 across. Only the largest has room for its bugs; the rest show pips."""
    count = tag.face.bugs
    if not count:
        picture = art(_SPIDERS[size])
    elif size < 31:
        picture = pips(count, slab(3, 3), 3) if size < 21 else pips(count, disc(5), 5)
    elif tag.species:
        picture = stack((small_bug(tag.species), row(threes([slab(3, 3)] * count, 1), 4)), 3)
    else:
        picture = pips(count, art("pieces/bug-9"), 9) if count > 1 else small_bug(None)
    return slab(size, size, 2 + size // 20).around(picture.inverted())


@lru_cache(32)
def card(face: Face, height: int) -> Sprite:
    """15, 31 or 47 high. A card is dark and upright, where a tile is lit and square."""
    if height == 15:
        return outline(13, 15, 2).around(line(face, BOLD) if face.bugs else art("spider/tiny"))
    large = height > 31
    blank = outline(35, 47, 5, 2) if large else outline(23, 31, 3)
    if not face.bugs:
        return blank.around(art("spider/middle" if large else "spider/small"))
    spots = pips(face.bugs, disc(7), 8) if large else pips(face.bugs, slab(3, 3), 5)
    return blank.around(stack((line(face, BOLD), spots), 2 if large else 0), -1)


def picture(thing: Tag | GamePicture, pose: int) -> Sprite:
    match thing:
        case TileTag():
            return tile(thing, 31)
        case CardTag():
            return card(thing.face, 31)
        case views.TAP_TILE:
            return tapping(art("pieces/tile-large"), pose)
        case views.TAP_OWN_TILE:
            return tapping(row((art("pieces/pile"), art("pieces/face-up-13"))), pose, 6)
        case views.FACE_DOWN:
            return art("pieces/face-down-31")
    if thing.name in list(Species):
        return large_bug(Species(str(thing.name)))
    return art(f"pieces/{thing.name}-large")


def token(thing: Tag | GamePicture) -> Sprite:
    match thing:
        case TileTag():
            return tile(thing, 13)
        case CardTag():
            return card(thing.face, 15)
        case GamePicture() if thing in _SMALL_PLACES:
            return art(_SMALL_PLACES[thing])
    return small_bug(Species(str(thing.name)))
