"""The rules of tiny Buggo, of playing together, and of the helping hand."""

from collections import Counter

import pytest

from kidgames import record
from kidgames.games.buggo.rules import DECKS, BuggoReason
from kidgames.games.cootie.rules import MISSES_FOR_LUCK
from tests.games.records import needs, played, refusal, scores, then

TWELVE = "tiles a:1 b:1 c:1 d:1 e:1 f:1 g:2 h:2 i:2 s1:spider s2:spider s3:spider"
WHOLE_BUG = "12345666"
SURPRISE = "draw 1;flip s1;"


def buggo(rules, moves="", players=2, helped=""):
    helping = f"helped {helped}" if helped else ""
    return played(f"game buggo;players {players};rules {rules};{helping};{TWELVE};{moves}")


def cootie(rules, faces, players=2, helped=""):
    helping = f"helped {helped}" if helped else ""
    rolls = ";".join(f"roll {face}" for face in faces.replace(" ", ""))
    return played(f"game cootie;players {players};rules {rules};{helping};{rolls}")


def parts(match):
    return [sum(bug.parts) for bug in match.state.bugs]


def test_tiny_has_a_small_deck_and_ends_at_the_second_spider():
    assert Counter(DECKS["tiny"]) == {"1": 4, "2": 4, "3": 4, "spider": 6}
    match = buggo("tiny", "draw spider;flip s1;draw 1;flip a;draw 2;flip s2;return s1")
    match = then(match, "draw spider", "flip s1")
    assert not match.over
    assert then(match, "draw spider", "flip s3").state.winners == (2,)


def test_twelve_tiles_are_too_few_for_the_printed_game():
    with pytest.raises(record.RecordError, match="at least 4 spiders"):
        buggo("standard")


def test_a_team_shares_one_pile_and_the_spider_costs_a_strand_and_no_tile():
    match = buggo("together", "draw 1;flip a;draw 2;flip g;draw 3;flip b;flip s1", players=3)
    assert scores(match) == [(2, 0)] * 3
    assert match.as_json()["web"] == {"strands": 1, "of": 6}
    assert (match.state.turn, match.state.waiting_for) == (1, "draw")
    assert then(match, "draw 1", "flip h", "draw spider", "flip b").state.strands == 1


def test_a_team_wins_with_the_third_spider_and_loses_with_the_sixth_strand():
    close = buggo("together", SURPRISE * 5 + "draw spider;flip s2;draw spider;flip s3")
    assert then(close, "draw spider", "flip s1").state.winners == (1, 2)
    lost = then(close, "draw 1", "flip s1")
    assert (lost.over, lost.state.winners) == (True, ())
    assert then(close, "finish").state.winners == ()
    assert then(close, "leave 1", "draw spider", "flip s1").state.winners == (2,)
    assert then(close, "count 1: s1 s2 s3").state.winners == (1, 2)


def test_once_a_team_has_every_bug_each_card_is_a_spider_hunt():
    ones = "".join(f"draw 1;flip {label};" for label in "abcdef")
    match = buggo("together", ones + "draw 2;flip g;draw 2;flip h", players=1)
    assert then(match, "draw 2").as_json()["card"] == 2
    for last_bug in (["draw 2", "flip i"], ["lost 2"]):
        assert then(match, *last_bug, "draw 3").as_json()["card"] == "spider"


@pytest.mark.parametrize("spoiler", ["g", "s1"])
def test_a_helped_child_gets_one_second_try_a_turn(spoiler):
    match = buggo("tiny", f"draw 2;flip a;flip {spoiler}", helped="1")
    state = match.as_json()
    assert (state["turn"], state["found"], state["second_try"]) == (1, 1, True)
    assert refusal(match, f"flip {spoiler}") is BuggoReason.JUST_TRIED
    assert scores(then(match, "flip b")) == [(2, 0), (0, 0)]
    assert scores(then(match, "stop")) == [(1, 0), (0, 0)]
    spoilt = then(match, "flip h")
    assert (spoilt.state.turn, scores(spoilt)) == (2, [(0, 0), (0, 0)])
    rival = then(spoilt, "draw 1", "flip h")
    assert then(rival, "draw 1", "flip h").state.forgiven.label == "h"


def test_there_is_no_second_try_for_a_spider_card_or_with_a_clear_lead():
    assert buggo("tiny", "draw spider;flip a", helped="1").state.turn == 2
    one_ahead = buggo("tiny", "draw 1;flip a;skip;draw 1;flip g", helped="1")
    assert one_ahead.state.turn == 1
    assert then(one_ahead, "flip b", "skip", "draw 1", "flip g").state.turn == 2


def test_a_part_goes_to_whoever_is_furthest_behind_and_can_take_it():
    # Star has a body and head. Heart and Moon have nothing, and Heart rolls next.
    match = cootie("together", "121", players=3)
    assert (parts(match), match.state.turn) == ([2, 1, 0], 2)
    # Heart cannot use eyes. Moon is further behind than Star, but has no head for them.
    match = then(match, "roll 4")
    assert (parts(match), match.state.turn) == ([3, 1, 0], 3)
    match = then(match, "roll 1", "roll 2", "roll 3", "roll 4", "roll 5", "roll 5")
    assert parts(match) == [4, 1, 5]
    assert then(match, "wear teeth").as_json()["players"][0]["styles"] == ["teeth"]


def test_of_two_who_can_take_a_part_the_one_with_fewer_gets_it():
    match = then(cootie("together", "123", players=3), "skip", "roll 1", "roll 2", "roll 4", "skip")
    match = then(match, "roll 1", "roll 2", "skip")
    assert (parts(match), match.state.turn) == ([3, 3, 2], 1)
    assert parts(then(match, "roll 3")) == [3, 3, 3]


def test_a_whole_bug_rolls_for_its_friends_and_all_win_at_once():
    match = cootie("together", WHOLE_BUG)
    assert (match.state.bugs[0].complete, match.over) == (True, False)
    assert then(match, "leave 2").state.winners == (1,)
    match = then(match, *(f"roll {face}" for face in WHOLE_BUG))
    assert match.state.winners == (1, 2)


def test_a_helped_childs_long_run_of_misses_earns_the_next_part_and_no_extra_roll():
    nearly = cootie("standard", "61" + "66" * (MISSES_FOR_LUCK - 1), helped="1")
    assert (parts(nearly), nearly.as_json()["players"][0]["misses"]) == ([0, 0], 5)
    lucky = then(nearly, "roll 6")
    assert (needs(lucky)["body"], lucky.state.turn) == (0, 2)
    assert parts(then(lucky, "roll 6", "roll 6")) == [1, 0]
    # A part that was rolled starts the count afresh.
    assert parts(then(nearly, "roll 1", "roll 6")) == [1, 0]


@pytest.mark.parametrize(
    ("lines", "remedy"),
    [
        ("game buggo;players 1;rules tiny", "2, 3, 4"),
        ("game cootie;players 1;rules together", "2, 3, 4"),
        ("game cootie;helped 3;players 2", "seats: 1 2"),
        ("game cootie;players 2;helped 2;box", "seats: 1."),
        ("game cootie;players 2;helped", "one or more"),
        ("game cootie;players 2;roll 1;helped 1", "before the first move"),
    ],
)
def test_a_setup_that_cannot_be_is_explained(lines, remedy):
    with pytest.raises(record.RecordError, match=remedy):
        played(lines)
