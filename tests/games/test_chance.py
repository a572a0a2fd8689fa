from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from kidgames.core.chance import dealt, die
from kidgames.games.buggo.rules import DECKS
from kidgames.games.cootie.odds import odds, rolls_for_one_bug

# Chi-squared that a fair source passes 999 times in 1,000, by the number of outcomes.
LIMIT = {6: 20.5, 24: 49.7, 36: 66.6}


def is_fair(results, outcomes):
    counts, expected = Counter(results), len(results) / outcomes
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == outcomes and spread < LIMIT[outcomes]


def test_the_die_is_fair_within_a_match_across_matches_and_from_roll_to_roll():
    rolls = [die("one match", roll) for roll in range(30_000)]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert is_fair(rolls, 6)
    assert is_fair([die(f"match {n}", 0) for n in range(30_000)], 6)
    assert is_fair(list(pairwise(rolls))[::2], 36)


def test_a_slightly_loaded_die_would_be_caught():
    assert not is_fair([die("one match", n) if n % 50 else 6 for n in range(30_000)], 6)


def test_every_order_of_a_deck_is_as_likely():
    orders = [tuple(dealt(f"match {n}", "abcd", draw) for draw in range(4)) for n in range(4800)]
    assert is_fair(orders, 24)


def test_a_deck_that_has_run_out_is_shuffled_whole():
    deck = DECKS["standard"]
    first, second = ([dealt("seed", deck, n + start) for n in range(55)] for start in (0, 55))
    assert Counter(first) == Counter(second) == Counter(deck)
    assert first != second


def test_the_rolls_for_one_bug():
    assert rolls_for_one_bug("standard") == Fraction(8007313, 165888)
    assert rolls_for_one_bug("classic") == Fraction(584684533, 11943936)
    assert round(odds(1, "classic").expected_rolls, 5) == 48.95242
    assert round(odds(1, "quick").expected_rolls, 3) == 19.948


@pytest.mark.parametrize(
    ("rules", "digits", "rolls", "starter_wins"),
    [
        ("standard", 3, [76.327, 100.926, 123.546], [0.509749, 0.344001, 0.260354]),
        ("classic", 3, [77.756, 103.080, 126.398], [0.510085, 0.344435, 0.260817]),
        ("quick", 2, [28.93, 36.65, 43.62], None),
    ],
)
def test_the_odds_of_whole_games(rules, digits, rolls, starter_wins):
    tables = [odds(players, rules) for players in (2, 3, 4)]
    assert [round(table.expected_rolls, digits) for table in tables] == rolls
    assert [sum(table.win_chance) for table in tables] == pytest.approx([1, 1, 1])
    assert starter_wins in (None, [round(table.win_chance[0], 6) for table in tables])
