"""An example of every screen, for the contact sheet and the reference frames."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kidgames.core import views
from kidgames.core.moves import Reason
from kidgames.core.scene import Beat, Scene
from kidgames.core.tags import CardTag, CommandTag, PartTag, Tag, TileTag, name_of
from kidgames.core.views import Choice, Fault, Icon, MoveBack, Player, View, Where
from kidgames.pieces import Command, Face, Part, Species, Style

# By now every movement that ends has ended.
SETTLED_MS = 4000
NAMES = ("", "Zoë", "Мирон", "Ελένη")


class Sample(NamedTuple):
    caption: str
    scene: Scene
    age: int = SETTLED_MS


def sample(caption: str, view: View, age: int = SETTLED_MS) -> Sample:
    return Sample(caption, Scene(Beat(view, lamp=True)), age)


def seated(players: int) -> tuple[Player, ...]:
    return tuple(Player(seat, name) for seat, name in enumerate(NAMES[:players], 1))


def with_extras(view: View) -> Iterator[Sample]:
    scene = Scene(Beat(view))
    yield Sample("Back in a game", replace(scene, resumed=True))
    faults = frozenset({Fault.READER, Fault.SAVING})
    yield Sample("Two faults; a press heard", replace(scene, faults=faults, heard=True))


def lobby(games: tuple[str, ...]) -> Iterator[Sample]:
    for game in games:
        yield sample(f"Which game: {game}", views.PickGame(games, game))
    for players in range(1, 5):
        yield sample(f"How many: {players}", views.PickPlayers(games[0], players))
    for at, game in enumerate(games):
        yield sample(f"How long: {game}", views.PickLength(game, short=at % 2 == 1))
        yield sample(f"Tidy up: {game}", views.Tidy(game))
    for species in Species:
        yield sample(f"Bug book: {species}", views.BugBook(species))


def refusals() -> Iterator[Sample]:
    wanted: dict[Reason, views.Picture] = {
        Reason.WRONG_PART: PartTag(Part.EYES),
        Reason.DRAW_FIRST: Icon.TAP_CARD,
        Reason.NOT_YOURS: Icon.TAP_OWN_TILE,
        Reason.GIVE_BACK_FIRST: Icon.TAP_OWN_TILE,
        Reason.LAST_PLAYER: Icon.FINISH,
        Reason.NO_SUCH_PLAYER: Icon.BACK,
    }
    for at, reason in enumerate(Reason):
        picture = wanted.get(reason, Icon.TAP_TILE if "tile" in reason else Icon.PRESS)
        caption = f"Refused: {reason.name.lower().replace('_', ' ')}"
        yield sample(caption, views.Refusal(reason, picture, Player(at % 4 + 1)))
    for fault in Fault:
        yield sample(f"Fault: {fault}", views.Trouble(fault))


def grown_ups() -> Iterator[Sample]:
    rules = Choice("House rules", "Cootie quick", views.Emblem("cootie"), 1, 7, "about 4 min")
    yield sample("Menu entry", rules)
    yield sample("Confirm", views.Confirm("Skip this turn?", Icon.SKIP))
    change = views.Confirm("Change this tag?", TileTag(Face.TWO), "now 2-bug tile")
    yield sample("Confirm, with a note", change)
    lines = ("bug tiles", "4 spider tiles", "Hold MENU and", "pick teach tags.")
    yield sample("Notice", views.Notice("Buggo needs", views.Emblem("buggo"), lines))
    lesson = views.Teaching("3-bug tile", TileTag(Face.THREE), 7, 2, 6, "MENU takes it back")
    yield sample("Teaching", lesson)
    address = "192.168.100.100:8080"
    yield sample("Pairing", views.Pairing(f"HTTP://{address}/P/ABC234", address, "ABC234"))
    yield from _undos()


def pictures() -> Iterator[Sample]:
    for at, icon in enumerate(Icon):
        label = icon.name.capitalize().replace("_", " ")
        yield sample(f"Icon: {icon}", Choice("Menu", label, icon, at, len(Icon)))
    tags: tuple[Tag, ...] = (
        *(TileTag(face) for face in Face),
        TileTag(Face.FOUR, Species.STINK_BUG),
        *(CardTag(face) for face in Face),
        *(PartTag(part) for part in Part),
        *(PartTag(style.part, style) for style in Style),
        *(CommandTag(command) for command in Command),
    )
    for at, tag in enumerate(tags):
        label = name_of(tag).capitalize()
        yield sample(
            f"Tag {at + 1}: {name_of(tag)}", Choice("This tag is", label, tag, at, len(tags))
        )


def _undos() -> Iterator[Sample]:
    star = Player(1)
    tiles = tuple(TileTag(face) for face in Face)
    undos = {
        "nothing": (),
        "a part": (MoveBack((PartTag(Part.LEG),), Where.BOARD),),
        "a tile": (MoveBack(tiles[1:2], Where.FACE_DOWN),),
        "a debt": (MoveBack(tiles[2:3], Where.PILE, star),),
        "a repair": (
            MoveBack(tiles, Where.PILE, star),
            MoveBack(tiles[:2], Where.FACE_UP),
            MoveBack((CardTag(Face.FOUR),), Where.DECK),
        ),
    }
    for what, moves in undos.items():
        yield sample(f"Undone: {what}", views.Undone(star, moves, more=bool(moves)))
