"""The count as a move: what it does to piles, debts, the turn and the end."""

import pytest

from kidgames import record
from kidgames.core.moves import Reason
from kidgames.games.buggo.rules import BuggoReason
from tests.games.records import buggo, refusal, scores, then

STAR_OWES = "count 1: a b;draw 3;flip s1"
HEART_HAS_THREE_SPIDERS = "count 2: s1 s2 s3"


def test_a_pile_becomes_what_was_counted_and_the_rest_lies_face_down():
    match = buggo("count 1: a b c;count 1: a ?3 s1;draw 2;flip c")
    assert scores(match) == [(4, 1), (0, 0)]


def test_a_counted_tile_leaves_the_pile_it_was_thought_to_be_in():
    assert scores(buggo("count 1: a b;count 2: b")) == [(1, 0), (1, 0)]


def test_a_pile_may_be_empty():
    assert scores(buggo("count 1: a 2: b;count 1: 2: b c")) == [(0, 0), (2, 0)]


@pytest.mark.parametrize(
    ("counted", "turn", "waiting_for"),
    [
        ("1: a", 2, "draw"),
        ("1: ?1", 2, "draw"),
        ("1: a b", 1, "return"),
        ("1: a b c", 1, "return"),
        ("2: c", 1, "return"),
        ("1: a 2: b", 1, "return"),
        ("2: a b", 2, "draw"),
    ],
)
def test_a_debt_is_settled_only_when_the_pile_shows_it_paid(counted, turn, waiting_for):
    game = buggo(f"{STAR_OWES};count {counted}").state
    assert (game.turn, game.waiting_for) == (turn, waiting_for)


def test_a_like_tile_given_back_by_its_picture_does_not_make_the_others_count_twice():
    match = buggo("count 1: a b;draw 3;flip s1;enter 1;count 2: a")
    assert scores(match) == [(0, 0), (1, 0)]


def test_the_tile_given_back_by_its_picture_is_no_longer_in_doubt_once_it_is_turned():
    match = buggo("count 1: a b;draw 3;flip s1;enter 1;draw 1;flip a;count 2: a")
    assert scores(match) == [(1, 0), (1, 0)]


def test_turned_tiles_that_were_kept_end_the_turn_and_others_do_not():
    assert buggo("draw 3;flip a;count 1: a c").state.turn == 2
    game = buggo("draw 3;flip a;count 1: c").state
    assert (game.turn, game.found) == (1, 1)


@pytest.mark.parametrize("pile", ["s4 a b c", "a b c s4"])
def test_the_end_is_judged_once_whatever_the_order(pile):
    assert buggo(f"{HEART_HAS_THREE_SPIDERS};count 1: {pile}").state.winners == (1,)


def test_a_spider_counted_by_picture_in_its_true_pile_does_not_end_the_game():
    assert not buggo(f"{HEART_HAS_THREE_SPIDERS};count 1: ?spider 2: s1 s2").over


def test_a_lost_tile_can_be_counted_but_not_one_more_than_the_set_has():
    assert buggo("lost 3;count 1: e").state.tiles.lost == ()
    assert refusal(buggo("count 1: e"), "count 2: ?3") is BuggoReason.NONE_LEFT


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", Reason.NOT_A_MOVE),
        ("a b", Reason.NOT_A_MOVE),
        ("1: a a", Reason.NOT_A_MOVE),
        ("1: a 2: a", Reason.NOT_A_MOVE),
        ("1: a 1: b", Reason.NOT_A_MOVE),
        ("3: a", Reason.NO_SUCH_PLAYER),
        ("1: z", Reason.NOT_IN_GAME),
        ("1: ?6", Reason.NOT_IN_GAME),
    ],
)
def test_a_count_that_cannot_be_is_refused(words, reason):
    assert refusal(buggo(), f"count {words}") is reason


def test_a_count_is_written_and_read_back():
    match = buggo("count 1: a ?2 2: ?spider")
    assert record.read(record.write(match)).state == match.state


def test_an_abandoned_game_has_no_winner_and_a_finished_one_is_scored():
    match = buggo("draw 1;flip a")
    assert (then(match, "abandon").over, then(match, "abandon").state.winners) == (True, ())
    assert then(match, "finish").state.winners == (1,)
