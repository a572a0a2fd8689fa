from collections import Counter

import pytest

from kidgames.core.moves import Reason
from kidgames.games.buggo.pieces import KIT_TILES, Species
from kidgames.games.buggo.rules import DECKS, BuggoReason
from kidgames.record import RecordError
from tests.games.records import TILES, buggo, played, refusal, scores, then

STAR_HAS_A = "draw 1;flip a;draw 1;flip f;"


def catching(*spiders):
    return "".join(f"draw spider;flip {spider};" for spider in spiders)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(RecordError, match="line 2"):
        played(f"game buggo;players {players};{TILES}")


def test_seat_one_starts_and_a_turn_begins_with_one_card():
    assert (buggo().state.turn, buggo().state.waiting_for) == (1, "draw")
    assert refusal(buggo(), "flip a") is BuggoReason.DRAW_FIRST
    assert refusal(buggo("draw 3"), "draw 2") is Reason.NOT_NOW
    assert refusal(buggo(), "draw 6") is Reason.NOT_A_MOVE


def test_the_bugs_add_up():
    state = buggo("draw 5;flip a;flip c").as_json()
    assert (state["card"], state["found"], state["waiting_for"], state["turn"]) == (5, 3, "flip", 1)


def test_the_exact_total_keeps_every_tile_turned():
    match = buggo("draw 3;flip a;flip c")
    assert (scores(match), match.state.turn) == ([(2, 0), (0, 0)], 2)


def test_too_many_turns_them_all_back():
    match = buggo("draw 2;flip a;flip c")
    assert (scores(match), match.state.turn) == ([(0, 0), (0, 0)], 2)
    assert scores(then(match, "draw 3", "flip a", "flip c")) == [(0, 0), (2, 0)]


def test_stopping_short_keeps_them():
    match = buggo("draw 5;flip a;flip c;stop")
    assert (scores(match), match.state.turn) == ([(2, 0), (0, 0)], 2)


@pytest.mark.parametrize("card", ["3", "spider"])
def test_one_tile_must_be_turned_before_stopping(card):
    assert refusal(buggo(f"draw {card}"), "stop") is BuggoReason.TURN_ONE_FIRST


def test_a_tile_face_up_or_in_any_pile_cannot_be_turned():
    assert refusal(buggo("draw 5;flip a"), "flip a") is BuggoReason.ALREADY_TURNED
    assert refusal(buggo("draw 1;flip a;draw 1"), "flip a") is BuggoReason.IN_A_PILE
    assert refusal(buggo(STAR_HAS_A + "draw 1"), "flip a") is BuggoReason.IN_A_PILE


def test_the_spider_turns_everything_back_and_takes_one_of_your_own():
    match = buggo(STAR_HAS_A + "draw 5;flip c;flip s1")
    assert (match.state.turn, match.state.waiting_for) == (1, "return")
    assert refusal(match, "return c") is BuggoReason.NOT_YOURS
    assert refusal(match, "draw 1") is BuggoReason.GIVE_BACK_FIRST
    match = then(match, "return a")
    assert (scores(match), match.state.turn) == ([(0, 0), (0, 0)], 2)
    assert scores(then(match, "draw 3", "flip a", "flip c"))[1] == (2, 0)
    assert scores(then(match, "draw spider", "flip s1"))[1] == (1, 1)


def test_with_an_empty_pile_nothing_is_owed():
    state = buggo("draw 5;flip c;flip s1").state
    assert (state.turn, state.waiting_for) == (2, "draw")


@pytest.mark.parametrize(("given", "kept"), [("a", (1, 1)), ("s1", (1, 0))])
def test_the_player_picks_the_tile_to_give_back_and_it_may_be_a_spider(given, kept):
    match = buggo(STAR_HAS_A + catching("s1", "f") + f"draw 2;flip s2;return {given}")
    assert scores(match)[0] == kept


def test_a_spider_card_keeps_a_spider():
    match = buggo(catching("s1"))
    assert (scores(match), match.state.turn) == ([(1, 1), (0, 0)], 2)


def test_a_spider_card_allows_one_try_at_no_cost():
    match = buggo(STAR_HAS_A + catching("c"))
    assert (scores(match), match.state.turn) == ([(1, 0), (0, 0)], 2)


def test_it_ends_the_moment_the_players_hold_four_spiders_between_them():
    assert not buggo(catching("s1", "s2", "s3"), players=3).over
    match = buggo(catching("s1", "s2", "s3", "s4"), players=3)
    assert (match.state.winners, match.state.turn) == ((1,), None)
    assert refusal(match, "draw 1") is Reason.GAME_OVER


def test_a_spider_given_back_no_longer_counts():
    match = buggo(catching("s1", "s2", "s3") + "draw 1;flip s4;return s2;" + catching("s4"))
    assert not match.over
    assert then(match, "draw spider", "flip s2").over


def test_most_tiles_wins_however_few_their_bugs_or_spiders():
    match = buggo("draw 4;flip a;flip b;flip c;" + catching("s1") + "skip;draw 5;flip f;finish")
    assert (scores(match), match.state.winners) == ([(3, 0), (2, 1)], (1,))


def test_spiders_break_a_tie():
    assert buggo("draw 1;flip a;" + catching("s1") + "finish").state.winners == (2,)


def test_still_tied_they_share_the_win():
    assert buggo(catching("s1", "s2", "s3", "s4")).state.winners == (1, 2)


def test_finishing_early_does_not_count_tiles_that_are_only_turned():
    assert buggo("draw 1;flip a;draw 5;flip c;flip d;finish").state.winners == (1,)


@pytest.mark.parametrize(
    ("tiles", "why"),
    [("a:1 s:spider", "at least 4 spiders"), ("a:6", "1 to 5"), ("a:1 a:2", "two")],
)
def test_any_set_will_do_with_one_to_five_bugs_and_four_spiders(tiles, why):
    with pytest.raises(RecordError, match=f"line 3.*{why}"):
        played(f"game buggo;players 2;tiles {tiles}")


def test_the_kit_and_the_decks():
    assert Counter(tile.face for tile in KIT_TILES) == {"1": 14, "2": 10, "3": 7, "spider": 5}
    assert {tile.species for tile in KIT_TILES} == {*Species, None}
    assert len(Species) == 7
    assert Counter(DECKS["standard"]) == {**dict.fromkeys("12345", 9), "spider": 10}
    assert Counter(DECKS["little-ones"]) == {**dict.fromkeys("12345", 7), "spider": 20}


def test_a_leaver_cannot_win_but_their_spiders_still_end_the_game():
    match = buggo(catching("s1", "f", "s2", "f", "s3") + "leave 1;" + catching("s4"))
    assert (scores(match), match.state.winners) == ([(3, 3), (1, 1)], (2,))


def test_a_tile_entered_by_picture_never_has_a_real_one_refused():
    for real in "ab":
        assert scores(buggo(f"draw 1;enter 1;draw 1;flip {real}")) == [(1, 0), (1, 0)]


def test_either_twin_may_be_the_one_given_back_by_picture():
    gave_back = "draw 2;flip a;flip b;skip;draw 1;flip s1;enter 1;"
    for real in "ab":
        assert scores(buggo(gave_back + f"draw 1;flip {real}")) == [(1, 0), (1, 0)]
        assert scores(buggo(gave_back + f"skip;draw 1;flip s1;return {real}"))[0] == (0, 0)


def test_tapping_a_pile_in_does_not_count_an_entered_tile_twice():
    assert scores(buggo("draw spider;enter spider;place s1 1"))[0] == (1, 1)
    assert scores(buggo("draw spider;enter spider;place s1 1;place s2 1"))[0] == (2, 2)


def test_no_more_tiles_can_be_entered_than_there_are():
    assert refusal(buggo("draw 3;flip e;draw 3"), "enter 3") is BuggoReason.NONE_LEFT


def test_a_lost_tile_that_turns_up_is_back_in_the_game():
    assert scores(buggo("lost 5;draw 5;flip f"))[0] == (1, 0)


def test_mending_a_pile_can_end_the_game_or_a_debt():
    assert buggo(catching("s1", "s2", "s3") + "place s4 1").state.winners == (1,)
    state = buggo(STAR_HAS_A + "draw 1;flip s1;place a table").state
    assert (state.turn, state.waiting_for) == (2, "draw")
