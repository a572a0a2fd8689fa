"""Buggo's tiles and cards, and the places on the table."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from kidgames.core.tags import Tag
from kidgames.core.views import GamePicture
from kidgames.games.buggo import views
from kidgames.games.buggo.pieces import CardTag, Face, Species, TileTag
from kidgames.games.buggo.piles import SPIDER_MARK
from kidgames_firmware.screen.artwork import art_from
from kidgames_firmware.screen.figures import disc, outline, slab
from kidgames_firmware.screen.prompts import tapping
from kidgames_firmware.screen.sprite import NOTHING, Sprite, row, stack, threes
from kidgames_firmware.screen.text import BOLD, SMALL, line

art = art_from(Path(__file__).parent.with_name("sprites"))

_SMALL_PLACES = {
    views.DECK: "pieces/deck",
    views.FACE_DOWN: "pieces/face-down-13",
    views.FACE_UP: "pieces/face-up-13",
    views.PILE: "pieces/pile",
    SPIDER_MARK: "spider/tiny",
}
# Where each of a tile's tiny bugs sits, so that they never line up like a die's pips.
_HUDDLES = {
    2: ((2, 9), (14, 7)),
    3: ((8, 2), (2, 14), (14, 14)),
    4: ((2, 2), (14, 2), (2, 14), (14, 14)),
}
_FIVE = ((1, 1), (17, 1), (9, 9), (1, 17), (17, 17))
TILE_SIZE = 27


def tiny_bug(species: Species | None) -> Sprite:
    return art(f"species/{species.slug if species else 'plain'}-tiny")


def small_bug(species: Species | None) -> Sprite:
    return art(f"species/{species.slug if species else 'plain'}-small")


def large_bug(species: Species) -> Sprite:
    return art(f"species/{species.slug}-large")


@lru_cache(64)
def tile(tag: TileTag) -> Sprite:
    """Face up it is dark, with its bugs on it. Face down it is lit, with a leaf."""
    whole = outline(TILE_SIZE, TILE_SIZE, 3)
    if tag.face is Face.SPIDER:
        return whole.around(art("spider/small"))
    if tag.face is Face.ONE:
        return whole.around(small_bug(tag.species))
    bug = art("pieces/bug-9") if tag.face is Face.FIVE else tiny_bug(tag.species)
    for x, y in _HUDDLES.get(tag.face.bugs, _FIVE):
        whole = whole.under(bug, x, y)
    return whole


def small_tile(tag: TileTag) -> Sprite:
    """15 across: which bug, but not how many."""
    face = art("spider/tiny") if tag.face is Face.SPIDER else tiny_bug(tag.species)
    return outline(15, 15, 2).around(face)


def fanned(tiles: Sequence[Sprite], step: int) -> Sprite:
    """The last on top, and the edges of up to two more behind it."""
    whole = NOTHING
    shown = tiles[-3:]
    for at, each in enumerate(shown):
        offset = step * (len(shown) - 1 - at)
        whole = whole.under(each, offset, offset)
    return whole


def turning_one_over(pose: int) -> Sprite:
    """Turn a tile over, and then tap it. 60 by 48."""
    over = row((art("pieces/face-down-13"), art("signs/turn-over"), art("pieces/face-up-13")), 3)
    return stack((over, tapping(small_tile(TileTag(Face.ONE)), pose, small=True)), 5)


def giving_one_back(pose: int) -> Sprite:
    """One tile is lifted off a pile, and goes to the reader."""
    pile = stack((line("-1", BOLD), art("pieces/pile-large")), 0)
    one = tapping(small_tile(TileTag(Face.ONE)), pose, small=True)
    return row((pile, art("signs/arrow"), one), 1)


@lru_cache(32)
def card(face: Face, height: int) -> Sprite:
    """15, 31 or 47 high. A card is upright, where a tile is square."""
    if height == 15:
        return outline(13, 15, 2).around(line(face, BOLD) if face.bugs else art("spider/tiny"))
    large = height > 31
    blank = outline(35, 47, 5, 2) if large else outline(23, 31, 3)
    if not face.bugs:
        return blank.around(art("spider/middle" if large else "spider/small"))
    spot = disc(7) if large else slab(3, 3)
    spots = [row([spot] * 2)] * 2 if face is Face.FOUR else threes([spot] * face.bugs, 2)
    return blank.around(stack((line(face, BOLD), *spots), 3 if large else 2), -1)


def picture(thing: Tag | GamePicture, pose: int) -> Sprite:
    match thing:
        case TileTag():
            return tile(thing)
        case CardTag():
            return card(thing.face, 31)
        case views.TAP_TILE:
            return turning_one_over(pose)
        case views.TAP_OWN_TILE:
            return giving_one_back(pose)
        case views.FACE_DOWN:
            return stack((art("signs/turn-over"), art("pieces/face-down-21")))
    if thing.name in list(Species):
        return large_bug(Species(str(thing.name)))
    return art(f"pieces/{thing.name}-large")


def token(thing: Tag | GamePicture) -> Sprite:
    match thing:
        case TileTag():
            count = line(thing.face, SMALL) if thing.face.bugs > 1 else NOTHING
            return row((small_tile(thing), count), 1)
        case CardTag():
            return card(thing.face, 15)
        case GamePicture() if thing in _SMALL_PLACES:
            return art(_SMALL_PLACES[thing])
    return small_bug(Species(str(thing.name)))
