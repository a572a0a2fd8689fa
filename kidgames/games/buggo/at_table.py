"""Buggo at the table: draw with ROLL or a tagged card, tap tiles, hold ROLL to stop short."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, TypeAlias

from kidgames.core import chance
from kidgames.core.game import Equipment, Game, Hold, Repair
from kidgames.core.match import Match
from kidgames.core.messages import Message, message
from kidgames.core.moves import Move, Refused, Setup
from kidgames.core.scene import AnyTune, Beat, Cue, Tune, cue, turn_cue, win_cue
from kidgames.core.tags import Tag, Tags, Uid
from kidgames.core.views import Icon, MoveBack, View
from kidgames.games.buggo import repairs, rules, views
from kidgames.games.buggo.lessons import LESSONS
from kidgames.games.buggo.pieces import CARD_TAGS, TILE_TAGS, CardTag, Face, Species, TileTag
from kidgames.games.buggo.rules import Buggo, BuggoReason, Ending, How, uses_tagged_cards
from kidgames.games.buggo.tiles import SPIDERS_TO_END, Pile, read_set
from kidgames.games.buggo.views import CARD_MS, ENDING_MS

BuggoMatch: TypeAlias = Match[Buggo]

_HINT_MS = 1800
_MOST_BUGS = 5


class BuggoTune(AnyTune):
    CARD = "card"
    # One note a bug, rising.
    COUNT_1 = "count-1"
    COUNT_2 = "count-2"
    COUNT_3 = "count-3"
    COUNT_4 = "count-4"
    COUNT_5 = "count-5"
    KEEP = "keep"
    TURN_BACK = "turn-back"
    SPIDER = "spider"
    CAUGHT = "caught"


_ENDING_TUNES = {
    How.EXACT: BuggoTune.KEEP,
    How.STOPPED: BuggoTune.KEEP,
    How.CAUGHT: BuggoTune.CAUGHT,
    How.SPIDER: BuggoTune.SPIDER,
}


class BuggoGame(Game[Buggo]):
    name = "buggo"
    house_rules = tuple(rules.DECKS)
    short_rules = "little-ones"
    needs_reader = True
    tag_kinds = (TILE_TAGS, CARD_TAGS)
    lessons = LESSONS
    refusals = tuple(BuggoReason)
    tunes = tuple(BuggoTune)
    book = tuple(
        Beat(views.BugBook(species), cue(Tune.BOOK, f"book-{species.slug}")) for species in Species
    )
    setup_lines: ClassVar = {"tiles": read_set, "cards": rules.check_cards}
    move_forms: ClassVar = {
        "draw": "draw 3 (1 to 5, or spider)",
        "flip": "flip a (a label from the tiles line)",
        "stop": "stop",
        "return": "return a (a label from the tiles line)",
        "enter": "enter 2 (1 to 5, or spider)",
        "lost": "lost 2 (1 to 5, or spider)",
        "count": "count 1: a b ?2 (a seat and a colon, then labels, or ? and a face)",
        "abandon": "abandon",
        "place": "place a 1 (a label, then a seat or table)",
        "add": "add 2 1 (1 to 5 or spider, then a seat or table)",
        "empty": "empty 1 (a seat)",
    }

    def start(self, setup: Setup) -> Buggo:
        return rules.start(setup)

    def press(self, match: BuggoMatch) -> Move | Hold | Refused:
        game = match.state
        if game.waiting_for != "draw":
            return _stopping(match, game.turn) if game.found and game.turn else ("stop",)
        if uses_tagged_cards(match.setup):
            return Refused(BuggoReason.WRONG_DECK)
        return "draw", top_card(match).value

    def tap(self, match: BuggoMatch, uid: Uid, tag: Tag | None) -> Move | Refused:
        if label := match.labels.get(uid):
            return "return" if match.state.owes else "flip", label
        if not isinstance(tag, CardTag):
            return super().tap(match, uid, tag)
        if not uses_tagged_cards(match.setup):
            return Refused(BuggoReason.WRONG_DECK)
        return "draw", tag.face.value

    def prompt(self, match: BuggoMatch, tags: Tags) -> Beat:
        game = match.state
        holdings = tuple(views.Holding(each, *game.score(each.seat)) for each in match.players)
        if game.turn is None:
            sound = win_cue([match.player(seat) for seat in game.winners])
            return Beat(views.TilesWon(holdings, game.winners), sound, seats=game.winners)
        player = match.player(game.turn)
        waiting = Beat(View(), seats=(game.turn,), expects_tap=True)
        if game.owes:
            turned = _pictured(match, tags, game.ending.tiles if game.ending else ())
            return replace(
                waiting,
                view=views.Owing(holdings, game.turn, turned),
                cue=cue("give-back"),
                wanted=views.TAP_OWN_TILE,
                reminder=turn_cue(player, "give-back"),
            )
        if game.card:
            turned = _pictured(match, tags, game.tiles.face_up)
            ask = "turn-or-hold" if turned else "turn-a-tile"
            return replace(
                waiting,
                view=views.Searching(holdings, game.turn, game.card, turned),
                cue=cue(f"more-{game.card.bugs - game.found}" if turned else ask),
                die=game.card.bugs or None,
                wanted=views.TAP_TILE,
                reminder=turn_cue(player, ask),
            )
        tagged = uses_tagged_cards(match.setup)
        last = _ended(match, tags, game.ending) if game.ending else None
        ask = "tap-a-card" if tagged else "press"
        first_round = game.draws < match.setup.players
        return replace(
            waiting,
            view=views.Drawing(holdings, game.turn, tagged, last),
            cue=turn_cue(player, ask) if first_round else turn_cue(player),
            wanted=Icon.TAP_CARD if tagged else Icon.PRESS,
            reminder=turn_cue(player, ask),
            lamp=not tagged,
            expects_tap=tagged,
        )

    def show(self, before: BuggoMatch, after: BuggoMatch, tags: Tags) -> tuple[Beat, ...]:
        was, game = before.state, after.state
        seat = was.turn or 0
        if game.card and not was.card:
            drawn = views.CardDrawn(after.player(seat), game.card)
            sound = cue(BuggoTune.CARD, f"find-{game.card}")
            return (Beat(drawn, sound, CARD_MS, (seat,), game.card.bugs or None),)
        ending = game.ending
        if ending and ending is not was.ending:
            sound = cue(_ENDING_TUNES.get(ending.how, BuggoTune.TURN_BACK), f"ending-{ending.how}")
            if ending.how in (How.EXACT, How.TOO_MANY):
                sound = _counting(was, ending.tiles) + sound
            return (Beat(_ended(after, tags, ending, was.card), sound, ENDING_MS, (seat,)),)
        if game.found > was.found:
            return (Beat(View(), _counting(was, game.tiles.face_up)),)
        return ()

    def book_page(self, tag: Tag) -> int | None:
        if isinstance(tag, TileTag) and tag.species:
            return list(Species).index(tag.species)
        return None

    def missing(self, tags: Tags, cards: str) -> tuple[Message, ...]:
        tiles = Counter(_taught_tiles(tags).values())
        deck = {tag.face for tag in tags.values() if isinstance(tag, CardTag)}
        missing = []
        if tiles.total() == tiles[Face.SPIDER]:
            missing.append(message("missing-bug-tiles"))
        if tiles[Face.SPIDER] < SPIDERS_TO_END:
            missing.append(message("missing-spiders", count=SPIDERS_TO_END - tiles[Face.SPIDER]))
        if cards == "tagged" and not deck - {Face.SPIDER}:
            missing.append(message("missing-number-cards"))
        if cards == "tagged" and Face.SPIDER not in deck:
            missing.append(message("missing-spider-card"))
        return tuple(missing)

    def taught(self, tags: Tags) -> Message | None:
        tiles = message("tiles", count=len(_taught_tiles(tags)))
        cards = sum(isinstance(tag, CardTag) for tag in tags.values())
        if cards:
            return message("tiles-and-cards", tiles=tiles, cards=message("cards", count=cards))
        return tiles

    def equipment(self, tags: Tags, cards: str) -> Equipment:
        tiles = sorted((face, uid) for uid, face in _taught_tiles(tags).items())
        words = tuple(f"t{n}:{face}" for n, (face, _) in enumerate(tiles, 1))
        labels = {uid: f"t{n}" for n, (_, uid) in enumerate(tiles, 1)}
        return Equipment({"tiles": words, "cards": (cards,)}, labels)

    def relabelled(self, match: BuggoMatch, tags: Tags) -> Mapping[Uid, str]:
        """A new sticker takes the place of a forgotten one with the same face."""
        tiles = _taught_tiles(tags)
        faces = match.state.tiles.faces
        labels = dict(match.labels)
        for new in sorted(tiles.keys() - labels.keys()):
            gone = (uid for uid in labels if uid not in tiles and faces[labels[uid]] is tiles[new])
            if old := next(gone, None):
                labels[new] = labels.pop(old)
        return labels

    def moved_back(self, match: BuggoMatch, earlier: BuggoMatch) -> tuple[MoveBack, ...]:
        return repairs.moved_back(match, earlier)

    def repairs(self, match: BuggoMatch) -> tuple[Repair, ...]:
        return repairs.on_offer(match)

    def cannot_end(self, match: BuggoMatch) -> Message | None:
        spiders = match.state.tiles.in_play(Face.SPIDER)
        return message("too-few-spiders", count=spiders) if spiders < SPIDERS_TO_END else None


def top_card(match: BuggoMatch) -> Face:
    return chance.dealt(match.seed, rules.DECKS[match.setup.rules], match.state.draws)


def _taught_tiles(tags: Tags) -> dict[Uid, Face]:
    return {uid: tag.face for uid, tag in tags.items() if isinstance(tag, TileTag)}


def _stopping(match: BuggoMatch, seat: int) -> Hold:
    turned = tuple(TileTag(tile.face) for tile in match.state.tiles.face_up)
    view = views.Stopping(match.player(seat), turned, held=True)
    hint = Beat(replace(view, held=False), cue("hold-to-keep"), _HINT_MS, (seat,), lamp=True)
    return Hold(("stop",), Beat(view, seats=(seat,), lamp=True), hint)


def _counting(was: Buggo, turned: Pile) -> Cue:
    """The newest tile's bugs, counted on from those already found."""
    numbers = range(was.found + 1, was.found + turned[-1].face.bugs + 1)
    notes = (BuggoTune(f"count-{number}") for number in numbers if number <= _MOST_BUGS)
    return cue(*notes, *(f"number-{number}" for number in numbers))


def _ended(
    match: BuggoMatch, tags: Tags, ending: Ending, card: Face | None = None
) -> views.TurnEnded:
    tiles = _pictured(match, tags, ending.tiles)
    return views.TurnEnded(match.player(ending.seat), ending.how, tiles, card)


def _pictured(match: BuggoMatch, tags: Tags, tiles: Pile) -> tuple[TileTag, ...]:
    """Each with its species, where that has been taught."""
    species = {
        label: tag.species
        for uid, label in match.labels.items()
        if isinstance(tag := tags.get(uid), TileTag)
    }
    return tuple(TileTag(tile.face, species.get(tile.label or "")) for tile in tiles)
