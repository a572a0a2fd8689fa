"""What lies on the table around the box: tiles, parts, cards, and each player's place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from kidgames.core import chance
from kidgames.core.match import Match
from kidgames.core.problem import Problem
from kidgames.core.tags import CardTag, PartTag, TileTag, Uid, name_of
from kidgames.core.views import Player, Teaching, Tidy
from kidgames.games.buggo.rules import DECKS, Buggo
from kidgames.games.buggo.shows import uses_tagged_cards
from kidgames.games.buggo.views import Owing
from kidgames.games.cootie.rules import Cootie
from kidgames.games.cootie.views import Building, Tumbling
from kidgames.table.effects import Effect
from kidgames.table.lobby import in_lobby
from kidgames.table.state import Table
from kidgames.table.teach import Lesson, TakingTags
from kidgames_firmware import art
from kidgames_firmware.sim.bench import Bench
from kidgames_firmware.sim.browser import layout, mat
from kidgames_firmware.sim.browser.gestures import Gestures
from kidgames_firmware.sim.browser.mat import Mat
from kidgames_firmware.sim.browser.pictures import LOOSE, name_for

Json: TypeAlias = dict[str, Any]

# A tile that was turned out of turn goes back this soon.
PEEK_MS = 1600

_bug_svg = lru_cache(maxsize=16)(art.bug_svg)


class Spread:
    """The table at one moment. A tile's key is where it was dealt, which tells nothing of it."""

    def __init__(self, bench: Bench, table: Table, laid: Mat | None) -> None:
        self._pieces, self.table, self.mat = bench.pieces, table, laid
        self._view = table.scene.beat.view
        tiles = [uid for uid, tag in bench.pieces.items() if isinstance(tag, TileTag)]
        self.stage = _stage(table, tiles)
        self._tiles: Sequence[Uid | None] = tiles
        if self.stage == "lobby":
            self._tiles = layout.shuffled(tiles, "lobby")
        elif self.stage == "buggo" and laid:
            uids = {label: uid for uid, label in laid.match.labels.items() if uid in bench.pieces}
            self._tiles = [uids.get(label) for label in laid.layouts[0].spots]

    @property
    def group_is_done(self) -> bool:
        """Whether every piece of the lesson's group has been taught."""
        lesson = self.table.dialog
        if not isinstance(lesson, Lesson):
            return False
        group = [uid for uid, tag in self._pieces.items() if lesson.group.holds(tag)]
        return all(lesson.group.holds(self.table.tags.get(uid)) for uid in group)

    def uid_of(self, key: str) -> Uid:
        tiles = {f"tile-{n}": uid for n, uid in enumerate(self._tiles)}
        loose = {name_for(tag): tag for tag in LOOSE}
        if uid := tiles.get(key):
            return uid
        if key in loose:
            return self._next_like(loose[key])
        if key == "deck" and self.stage == "buggo" and self.mat:
            return self._top_card(self.mat.match)
        raise Problem(f'There is no "{key}" on the table. Reload the page.')

    def tiles(self, gestures: Gestures, now: int) -> list[Json]:
        if self.stage == "buggo" and self.mat:
            return self._in_play(self.mat, gestures, now)
        return [
            {"key": f"tile-{n}", "spot": n, **self._face(uid), **self._learnt([uid])}
            for n, uid in enumerate(self._tiles)
            if uid and self.stage in ("lobby", "teaching")
        ]

    def loose(self) -> dict[str, Json]:
        return {
            name_for(tag): {
                "name": name_of(tag),
                "wanted": isinstance(tag, PartTag) and self._asks_for(tag),
                **self._learnt(self._all_like(tag)),
            }
            for tag in LOOSE
        }

    def cards(self) -> Json | None:
        if self.stage != "buggo" or not self.mat:
            return None
        card = self.mat.match.state.card or getattr(self._view, "card", None)
        drawn = card and {"picture": name_for(CardTag(card)), "name": name_of(CardTag(card))}
        return {"deck": uses_tagged_cards(self.mat.match), "drawn": drawn}

    def seats(self) -> list[Json]:
        match = self.table.match
        if not match or self.stage in ("lobby", "teaching"):
            return []
        # The bug must not grow before the die has landed.
        match = match.back() if isinstance(self._view, Tumbling) else match
        while isinstance(self._view, Tidy) and match.last:
            match = match.back()
        return [self._seat(match, player) for player in match.players]

    def _seat(self, match: Match[Any], player: Player) -> Json:
        game, seat = match.state, player.seat
        place = {
            "shape": player.shape,
            "name": "The box" if player.is_box else player.called,
            "turn": seat in self.table.scene.beat.seats if self.table.show else seat == game.turn,
            "won": seat in game.winners,
            "left": player.has_left,
        }
        if isinstance(game, Cootie):
            bug = game.bugs[seat - 1]
            score = f"{sum(bug.parts)} of {sum(bug.goal)}"
            return place | {"bug": _bug_svg(bug, player.shape), "score": score}
        if isinstance(game, Buggo):
            tiles, _ = game.score(seat)
            return place | {"score": f"{tiles} tile{'s' * (tiles != 1)}"}
        return place | {"score": ", ".join(f"{k} {v}" for k, v in game.holdings(seat).items())}

    def _in_play(self, laid: Mat, gestures: Gestures, now: int) -> list[Json]:
        tidy = isinstance(self._view, Tidy)
        lying, tiles = laid.layouts[0 if tidy else -1], []
        for label, place in lying.places.items():
            number = laid.layouts[0].spots[label]
            if place == layout.LOST or not (uid := self._tiles[number]):
                continue
            lingers = not tidy and now < laid.lingering.get(label, 0)
            lifted_at = gestures.lifted_at.get(uid, laid.dealt_at)
            peeked = uid in gestures.in_hand or laid.dealt_at < lifted_at > now - PEEK_MS
            piled = place > 0 and not lingers
            owed = isinstance(self._view, Owing) and self._view.turn == place
            where = {"seat": place, "wanted": owed} if piled else {"spot": lying.spots[label]}
            seen = place != layout.FACE_DOWN or lingers or peeked
            tiles.append({"key": f"tile-{number}", **where, **(self._face(uid) if seen else {})})
        return tiles

    def _face(self, uid: Uid) -> Json:
        return {"picture": name_for(self._pieces[uid]), "name": name_of(self._pieces[uid])}

    def _learnt(self, uids: Sequence[Uid]) -> Json:
        if self.stage != "teaching":
            return {}
        marks: Json = {"taught": all(uid in self.table.tags for uid in uids)}
        if isinstance(self._view, Teaching) and self._view.picture == self._pieces[uids[0]]:
            marks["wanted"] = not marks["taught"] and self._next_like(self._view.picture) in uids
        return marks

    def _asks_for(self, tag: PartTag) -> bool:
        view = self._view
        return isinstance(view, Building) and view.asks and view.newest is tag.part

    def _all_like(self, tag: object) -> list[Uid]:
        return [uid for uid, piece in self._pieces.items() if piece == tag]

    def _next_like(self, tag: object) -> Uid:
        """From a stack of equal pieces, the first that has not been taught."""
        return min(self._all_like(tag), key=self.table.tags.__contains__)

    def _top_card(self, match: Match[Buggo]) -> Uid:
        card = CardTag(chance.dealt(match.seed, DECKS[match.setup.rules], match.state.draws))
        return max(self._all_like(card), key=self.table.tags.__contains__)


class Watcher:
    """Keeps the spread of the last table shown, which stays put while the power is off."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.spread: Spread | None = None

    def watch(self, table: Table, _effects: Sequence[Effect]) -> None:
        match, laid = table.match, None
        if match and isinstance(match.state, Buggo):
            laid = mat.follow(self.spread.mat if self.spread else None, match, self._bench.clock())
        self.spread = Spread(self._bench, table, laid)


def _stage(table: Table, tiles: Sequence[Uid]) -> str:
    if isinstance(table.dialog, TakingTags):
        return "teaching"
    if table.match and not in_lobby(table):
        return table.match.setup.game
    return "lobby" if any(uid in table.tags for uid in tiles) else "teaching"
