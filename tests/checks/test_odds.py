from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.checks.odds import odds
from punchboard.manifest import load

DECK = "name: A\ncomponents: {cards: {items: [{cost: 1, copies: %d}, {cost: 2, copies: %d}]}}"


@given(
    st.integers(1, 5), st.integers(1, 5), st.integers(0, 10), st.integers(0, 4), st.integers(0, 6)
)
def test_odds_agree_with_counting_every_hand(write_game, hits, misses, draw, fewest, most):
    draw = min(draw, hits + misses)
    hands = [sum(hand) for hand in combinations([1] * hits + [0] * misses, draw)]
    expected = Fraction(sum(fewest <= held <= most for held in hands), len(hands))
    game = load(write_game(DECK % (hits, misses)))
    assert odds(game, "cards", draw, {"cost": 1}, fewest, most) == expected


def test_a_huge_deck_gets_an_exact_answer(write_game):
    game = load(write_game(DECK % (5000, 5000)))
    assert odds(game, "cards", 4001, {"Cost": "1"}, at_least=2001) == Fraction(1, 2)


def test_the_command_gives_the_chance_in_words_and_as_json(run, harbour):
    call = ("odds", harbour(), "--from", "goods", "--draw", 2, "--where", "name=silk")
    assert "19.47% (37/190)" in run(*call).stdout
    assert run(*call, "--at-least", 2, "--json").json["probability"] == 1 / 190
    assert run(*call, "--at-most", 0, "--json").json["probability"] == 153 / 190
    assert run(*call, "--where", "name=wool", "--json").json["matching"] == 8


@pytest.mark.parametrize(
    ("deck", "draw", "where", "status", "said"),
    [
        ("good", 2, "cost=1", 1, 'Did you mean "goods"?'),
        ("goods", 2, "cots=1", 1, 'Did you mean "cost"?'),
        ("goods", 21, "cost=1", 1, "Draw 20 at most"),
        ("goods", 2, "cost", 2, "FIELD=VALUE"),
        ("goods", 2, "cost>=2", 2, "FIELD=VALUE"),
    ],
)
def test_a_wrong_question_gets_no_number(run, harbour, deck, draw, where, status, said):
    result = run("odds", harbour(), "--from", deck, "--draw", draw, "--where", where)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr
