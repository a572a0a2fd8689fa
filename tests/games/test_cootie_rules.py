import pytest

from kidgames.core.moves import Reason
from kidgames.games.cootie.rules import CootieReason
from kidgames.record import RecordError
from tests.games.records import cootie, needs, played, refusal, then

WHOLE_BUG = "12345666666"
EVERYTHING = {"body": 1, "head": 1, "antennae": 1, "eyes": 1, "mouth": 1, "legs": 6}


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(RecordError, match=r"line 2.*2, 3, 4"):
        played(f"game cootie;players {players}")


def test_a_bug_has_eleven_parts():
    assert needs(cootie()) == EVERYTHING


@pytest.mark.parametrize(
    ("before", "face", "part"),
    [
        ("", "1", "body"),
        ("1", "2", "head"),
        ("12", "3", "antennae"),
        ("12", "4", "eyes"),
        ("12", "5", "mouth"),
        ("12", "6", "legs"),
    ],
)
def test_each_face_earns_one_of_its_part_and_another_roll(before, face, part):
    was, match = needs(cootie(before)), cootie(before + face)
    assert needs(match) == {**was, part: was[part] - 1}
    assert match.state.turn == 1


@pytest.mark.parametrize(
    ("before", "faces", "why"),
    [("", "23456", "body-first"), ("1", "3456", "head-first"), ("12345", "12345", "have-it")],
)
def test_any_other_roll_passes_the_turn_and_costs_nothing(before, faces, why):
    for face in faces:
        match = cootie(before + face)
        assert (match.state.turn, match.state.last.miss) == (2, why)
        assert needs(match) == needs(cootie(before))


def test_a_seventh_leg_is_not_earned():
    match = cootie("12666666 6")
    assert (needs(match)["legs"], match.state.turn) == (0, 2)


def test_the_turn_goes_round_the_seats():
    assert [cootie("6" * n, players=4).state.turn for n in range(5)] == [1, 2, 3, 4, 1]


def test_everyone_rolls_off_in_seat_order_and_the_highest_starts():
    assert [cootie(players=3, roll_off=f).state.turn for f in ("", "1", "15")] == [1, 2, 3]
    assert cootie(players=3, roll_off="15").state.waiting_for == "roll-off"
    match = cootie(players=3, roll_off="152")
    assert (match.state.turn, match.state.waiting_for) == (2, "roll")


def test_the_roll_off_earns_no_part():
    assert needs(cootie(roll_off="12"), seat=1) == EVERYTHING


def test_only_those_tied_for_highest_roll_again_until_one_is_left():
    turns = [
        cootie(players=4, roll_off="2555" + more).state.turn for more in ("", "3", "31", "313")
    ]
    assert turns == [2, 3, 4, 2]
    match = cootie(players=4, roll_off="2555 313 12")
    assert (match.state.turn, match.state.waiting_for) == (4, "roll")


def test_a_tie_below_the_highest_does_not_matter():
    assert cootie(players=3, roll_off="223").state.waiting_for == "roll"


def test_the_first_complete_bug_wins_at_once_even_in_one_turn():
    assert cootie(WHOLE_BUG[:-1]).state.winners == ()
    match = cootie(WHOLE_BUG)
    assert (match.state.winners, match.state.turn, match.state.waiting_for) == ((1,), None, None)
    assert refusal(match, "roll 1") is Reason.GAME_OVER


@pytest.mark.parametrize("style", ["antennae", "hat", "bow"])
def test_style_never_matters(style):
    match = then(cootie("123"), f"wear {style}")
    assert (needs(match), match.state.moves) == (needs(cootie("123")), 5)


def test_only_the_newest_part_can_be_worn():
    assert refusal(cootie("123"), "wear teeth") is CootieReason.WRONG_PART
    assert refusal(cootie("1233"), "wear hat") is Reason.NOT_NOW


def test_quick_starts_with_body_and_head_and_a_six_gives_two_legs():
    assert needs(cootie("6", rules="quick"), seat=2) == {**EVERYTHING, "body": 0, "head": 0}
    assert needs(cootie("6", rules="quick"))["legs"] == 4
    assert cootie("345666", rules="quick").state.winners == (1,)


def test_classic_needs_antennae_and_eyes_twice():
    assert sum(needs(cootie(rules="classic")).values()) == 13
    assert cootie(WHOLE_BUG, rules="classic").state.winners == ()
    assert cootie(WHOLE_BUG + "34", rules="classic").state.winners == (1,)


def test_finishing_early_has_no_winner():
    state = then(cootie("12"), "finish").state
    assert (state.turn, state.winners) == (None, ())


def test_the_roll_off_goes_on_without_a_player_who_is_skipped_or_leaves():
    assert then(cootie(players=3, roll_off="3"), "skip", "roll 4").state.turn == 3
    match = then(cootie(players=3, roll_off="62"), "leave 1", "roll 1")
    assert (match.state.turn, match.state.waiting_for) == (2, "roll")


def test_the_last_player_plays_on_alone_and_cannot_leave():
    match = then(cootie(), "leave 1", "roll 6")
    assert match.state.turn == 2
    assert refusal(match, "leave 2") is Reason.LAST_PLAYER
