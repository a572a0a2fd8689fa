"""Buggo at the table: draw with ROLL or a tagged card, tap tiles, hold ROLL to stop short."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar, TypeAlias

from kidgames.core import chance
from kidgames.core.game import Game, Hold, Layout, Repair
from kidgames.core.match import Match
from kidgames.core.moves import Move, Reason, Refused, Setup
from kidgames.core.scene import Beat
from kidgames.core.tags import CardTag, Tag, Tags, TileTag, Uid
from kidgames.core.views import MoveBack
from kidgames.games.buggo import mending, rules, shows
from kidgames.games.buggo.rules import Buggo
from kidgames.games.buggo.tiles import SPIDERS_TO_END, read_set
from kidgames.pieces import Face

BuggoMatch: TypeAlias = Match[Buggo]


class BuggoGame(Game[Buggo]):
    name = "buggo"
    house_rules = tuple(rules.DECKS)
    short_rules = "little-ones"
    needs_reader = True
    pieces = (TileTag, CardTag)
    setup_lines: ClassVar = {"tiles": read_set, "cards": rules.check_cards}
    move_forms: ClassVar = {
        "draw": "draw 3 (1 to 5, or spider)",
        "flip": "flip a (a label from the tiles line)",
        "stop": "stop",
        "return": "return a (a label from the tiles line)",
        "enter": "enter 2 (1 to 5, or spider)",
        "lost": "lost 2 (1 to 5, or spider)",
        "place": "place a 1 (a label, then a seat or table)",
        "add": "add 2 1 (1 to 5 or spider, then a seat or table)",
        "empty": "empty 1 (a seat)",
    }

    def start(self, setup: Setup) -> Buggo:
        return rules.start(setup)

    def prompt(self, match: BuggoMatch, tags: Tags) -> Beat:
        return shows.prompt(match, tags)

    def press(self, match: BuggoMatch) -> Move | Hold | Refused:
        game = match.state
        if game.waiting_for != "draw":
            return shows.stopping(match, game.turn) if game.found and game.turn else ("stop",)
        if shows.uses_tagged_cards(match):
            return Refused(Reason.WRONG_DECK)
        return "draw", chance.dealt(match.seed, rules.DECKS[match.setup.rules], game.draws).value

    def tap(self, match: BuggoMatch, uid: Uid, tag: Tag | None) -> Move | Refused:
        if label := match.labels.get(uid):
            return "return" if match.state.owes else "flip", label
        if not isinstance(tag, CardTag):
            return super().tap(match, uid, tag)
        if not shows.uses_tagged_cards(match):
            return Refused(Reason.WRONG_DECK)
        return "draw", tag.face.value

    def told(self, before: BuggoMatch, after: BuggoMatch, tags: Tags) -> tuple[Beat, ...]:
        return shows.told(before, after, tags)

    def missing(self, tags: Tags, cards: str) -> tuple[str, ...]:
        tiles = Counter(_tiles(tags).values())
        deck = {tag.face for tag in tags.values() if isinstance(tag, CardTag)}
        short = SPIDERS_TO_END - tiles[Face.SPIDER]
        wanted = {
            "bug tiles": tiles.total() == tiles[Face.SPIDER],
            f"{short} spider tile{'s' * (short > 1)}": short > 0,
            "number cards": cards == "tagged" and not deck - {Face.SPIDER},
            "a spider card": cards == "tagged" and Face.SPIDER not in deck,
        }
        return tuple(what for what, lacking in wanted.items() if lacking)

    def taught(self, tags: Tags) -> str:
        cards = sum(isinstance(tag, CardTag) for tag in tags.values())
        counts = {"tile": len(_tiles(tags)), "card": cards}
        return ", ".join(f"{n} {piece}{'s' * (n > 1)}" for piece, n in counts.items() if n)

    def lay_out(self, tags: Tags, cards: str) -> Layout:
        tiles = sorted((face, uid) for uid, face in _tiles(tags).items())
        words = tuple(f"t{n}:{face}" for n, (face, _) in enumerate(tiles, 1))
        labels = {uid: f"t{n}" for n, (_, uid) in enumerate(tiles, 1)}
        return Layout({"tiles": words, "cards": (cards,)}, labels)

    def relabelled(self, match: BuggoMatch, tags: Tags) -> Mapping[Uid, str]:
        """A new sticker takes the place of a forgotten one with the same face."""
        tiles, faces, labels = _tiles(tags), match.state.tiles.faces, dict(match.labels)
        for new in sorted(tiles.keys() - labels.keys()):
            gone = (uid for uid in labels if uid not in tiles and faces[labels[uid]] is tiles[new])
            if old := next(gone, None):
                labels[new] = labels.pop(old)
        return labels

    def moved_back(self, match: BuggoMatch, earlier: BuggoMatch) -> tuple[MoveBack, ...]:
        return mending.moved_back(match, earlier)

    def repairs(self, match: BuggoMatch) -> tuple[Repair, ...]:
        return mending.repairs(match)

    def cannot_end(self, match: BuggoMatch) -> str | None:
        spiders = match.state.tiles.in_play(Face.SPIDER)
        return f"Spiders left: {spiders}" if spiders < SPIDERS_TO_END else None


def _tiles(tags: Tags) -> dict[Uid, Face]:
    return {uid: tag.face for uid, tag in tags.items() if isinstance(tag, TileTag)}
