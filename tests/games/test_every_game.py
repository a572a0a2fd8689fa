"""What must hold for any game, over any moves, legal or not."""

import copy
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidgames import kit, record
from kidgames.core.match import Match
from kidgames.core.moves import Refused, Setup
from kidgames.core.scene import Scene
from kidgames.games import GAMES
from kidgames.pieces import Face, Part, Style
from kidgames_firmware import screen

TAGS = {f"04:00:00:{n:02X}": tag for n, tag in enumerate((*kit.TILES[10::2], *kit.TILES[-4::2]))}
NOUNS = [*"123456", "spider", "table", *Part, *Style, *(f"t{n}" for n in range(1, 17))]


def new_match(name, players, rules):
    game = GAMES[name]
    layout = game.lay_out(TAGS, "box")
    setup = Setup(name, players, rules, extras=layout.extras)
    return Match(setup, game.start(setup), seed="seed", labels=layout.labels)


def some_move(random, game):
    """Mostly play, sometimes a repair, often nonsense."""
    verbs = list(game.move_forms)
    verb = random.choice([*verbs[:4] * 8, *verbs, "skip", *["leave"] * (random.random() < 0.1)])
    words = len(
        game.move_forms.get(verb, "skip" if verb == "skip" else "leave 1").split(" (")[0].split()
    )
    return (verb, *(str(random.choice(NOUNS[: random.choice([7, 99])])) for _ in range(words - 1)))


class Attempts(list):
    def __repr__(self):
        return record.write(self[-1][0])


@st.composite
def games(draw, name):
    """Every attempt in one game: the match before it, the move, and what came of it."""
    game, random = GAMES[name], draw(st.randoms(use_true_random=True))
    match = new_match(name, draw(st.integers(2, 4)), draw(st.sampled_from(game.house_rules)))
    attempts = Attempts()
    for _ in range(400):
        move = some_move(random, game)
        attempts.append((match, move, after := match.play(move)))
        match = match if isinstance(after, Refused) else after
    return attempts


def accepted(attempts):
    return [(before, after) for before, _, after in attempts if isinstance(after, Match)]


every_game = pytest.mark.parametrize("name", GAMES)
some = settings(max_examples=25)


@every_game
@some
@given(st.data())
def test_a_refused_move_changes_nothing(name, data):
    for match, move, after in data.draw(games(name))[::10]:
        was, length = copy.deepcopy(match.state), match.length
        if isinstance(after, Refused):
            assert match.play(move) == after
            assert (match.state, match.length) == (was, length)


@every_game
@some
@given(st.data())
def test_replay_equals_play(name, data):
    for _, match in accepted(data.draw(games(name)))[::-15]:
        replayed = record.read(record.write(match))
        assert (replayed.state, replayed.moves()) == (match.state, match.moves())


@every_game
@some
@given(st.data())
def test_undo_restores_exactly(name, data):
    moves = accepted(data.draw(games(name)))
    match = moves[-1][1]
    for before, _ in reversed(moves):
        match = match.back()
        assert (match.state, match.moves()) == (before.state, before.moves())
    assert match.length == 0


@every_game
@settings(max_examples=10)
@given(st.data())
def test_every_move_is_shown_within_two_seconds_and_can_be_drawn(name, data):
    game = GAMES[name]
    for before, after in accepted(data.draw(games(name))):
        show = game.told(before, after, TAGS)
        assert sum(beat.ms for beat in show) <= 1900
        for beat in [*(beat for beat in show if beat.ms), game.prompt(after, TAGS)]:
            assert all(any(screen.draw(Scene(beat), age).pages) for age in (0, 400))


@some
@given(games("cootie"))
def test_a_part_comes_only_from_its_own_roll_and_never_goes(attempts):
    for before, after in accepted(attempts):
        for seat, (was, bug) in enumerate(zip(before.state.bugs, after.state.bugs, strict=True), 1):
            for part in Part:
                rolled = (seat, after.last.move) == (before.state.turn, ("roll", str(part.face)))
                assert 0 <= bug.has(part) - was.has(part) <= 2 * rolled
                assert bug.needs(part) >= 0


@some
@given(games("buggo"))
def test_no_tile_is_ever_made_or_in_two_places(attempts):
    for _, after in accepted(attempts):
        tiles = after.state.tiles
        away = [*tiles.face_up, *tiles.held, *tiles.lost]
        labels = [tile.label for tile in away if tile.label]
        assert len(labels) == len(set(labels))
        assert Counter(tile.face for tile in away) <= Counter(tag.face for tag in TAGS.values())


@some
@given(st.randoms(use_true_random=True))
def test_the_box_agrees_with_real_tiles_even_when_stickers_fail(random):
    """The tiles are moved by hand here, and any tap may have to be entered by picture."""
    match = new_match("buggo", 2, "standard")
    faces = match.state.tiles.faces
    down, up, piles = sorted(faces), [], {1: [], 2: []}

    def tapped(verb, tile):
        return ("enter", faces[tile].value) if random.random() < 0.3 else (verb, tile)

    while not match.over:
        seat, card = match.state.turn, random.choice(list(Face))
        moves = [("draw", card.value)]
        while not up or (faces[up[-1]].bugs and sum(faces[t].bugs for t in up) < card.bugs):
            up.append(down.pop(random.randrange(len(down))))
            moves.append(tapped("flip", up[-1]))
        bitten = card.bugs and not faces[up[-1]].bugs
        kept = not bitten and sum(faces[tile].bugs for tile in up) == card.bugs
        (piles[seat] if kept else down).extend(up)
        up.clear()
        if bitten and piles[seat]:
            down.append(piles[seat].pop(random.randrange(len(piles[seat]))))
            moves.append(tapped("return", down[-1]))
        for move in moves:
            match = match.play(move)
            assert not isinstance(match, Refused), move
        for seat, pile in piles.items():
            assert sorted(t.face for t in match.state.tiles.pile(seat)) == sorted(
                map(faces.get, pile)
            )
        assert sum(map(match.state.tiles.face_down, Face)) == len(down)
