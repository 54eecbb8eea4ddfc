import json
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

import punchboard
from punchboard.checks import check_game, urns
from punchboard.checks.odds import OddsQuestion, odds
from punchboard.engine import setup
from punchboard.manifest import load
from punchboard.model.problem import GameError

BAZAAR = """\
name: Bazaar
players: 2-3
components:
  cards:
    items:
      - {name: Copper, kind: start, coins: 1, age: 0, copies: 21}
      - {name: Hut, kind: start, age: 0, copies: 9}
      - {name: Silver, kind: market, coins: 2, age: 1, copies: 6}
      - {name: Gold, kind: market, coins: 3, age: 2, copies: 4}
      - {name: Debt, kind: market, coins: -0.5, age: 3, copies: 2}
  omens: {items: [{name: Comet, coins: X}, {name: Eclipse, coins: 1}]}
setup:
  - {shuffle: cards}
  - {deal: 7, from: cards, where: {name: Copper}, to: each player, into: deck}
  - {deal: 3, from: cards, where: {name: Hut}, to: each player, into: deck}
  - {shuffle: deck}
  - {take: 6, from: cards, where: {kind: market}, to: market}
  - {stack: market, by: age}
"""
FIRST_HAND = ("--players", 2, "--from", "deck", "--draw", 5)
# The top two are Silver if two or more of the six that were taken are.
TWO_SILVER = Fraction(sum(sum(six) >= 2 for six in combinations([1] * 6 + [0] * 6, 6)), 924)


@pytest.fixture
def bazaar(write_game):
    return lambda *steps: write_game(BAZAAR + "".join(f"  - {step}\n" for step in steps))


def test_a_starting_decks_first_hand_has_exact_odds_and_a_distribution(run, bazaar):
    said = run("odds", bazaar(), *FIRST_HAND, "--sum", "coins", "--at-least", 4, "--json").json
    assert (said["probability"], said["exact"], said["pieces"]) == (0.5, True, 10)
    chances = [(one["value"], one["probability"]) for one in said["conditions"][0]["distribution"]]
    assert chances == [(2, 21 / 252), (3, 105 / 252), (4, 105 / 252), (5, 21 / 252)]


def test_python_gets_a_fraction_that_says_it_is_exact(bazaar):
    one_hut = [{"where": {"name": "Hut"}, "at_least": 1}]
    chance = punchboard.odds(bazaar(), "deck", 5, players=3, sum="coins", at_least=4, also=one_hut)
    assert isinstance(chance, Fraction)
    assert (chance, chance.samples, repr(chance)) == (Fraction(5, 12), None, "Fraction(5, 12)")


def test_the_chart_marks_what_is_hoped_for(run, bazaar):
    shown = run("odds", bazaar(), *FIRST_HAND, "--sum", "coins", "--at-least", 4).stdout
    assert "among the top 5 of the first player's deck is 50% (1/2)." in shown
    rows = [line.split() for line in shown.splitlines()]
    assert ["3", "░" * 36, "41.67%", "91.67%"] in rows
    assert ["5", "█" * 7, "8.33%", "8.33%"] in rows


def test_several_conditions_must_hold_at_once(run, bazaar):
    cards = [("start", 1)] * 21 + [("start", 0)] * 9 + [("silver", 2)] * 6 + [("gold", 3)] * 4
    hands = list(combinations([*cards, ("debt", -0.5), ("debt", -0.5)], 3))
    lucky = sum(
        "start" in (kinds := [kind for kind, _ in hand])
        and kinds.count("gold") <= 1
        and 2.5 <= sum(coins for _, coins in hand) <= 5
        for hand in hands
    )
    asked = ("--from", "cards", "--draw", 3, "--where", "kind=start", "--json")
    more = ("--also", "at most 1 kind=market and name=Gold", "--also", "2.5 to 5 coins")
    assert run("odds", bazaar(), *asked, *more).json["probability"] == lucky / len(hands)
    hope = "also: [{where: {name: Gold}, at_most: 1}, {sum: coins, at_least: 2.5, at_most: 5}]"
    for wrong in (0, 1):
        check = f"{{odds: {{from: cards, draw: 3, where: {{kind: start}}, {hope}}}, "
        folder = bazaar()
        with (folder / "game.yaml").open("a") as manifest:
            manifest.write(f"checks: [{check}at_least: {lucky + wrong}/{len(hands)}}}]")
        assert len(check_game(load(folder))) == wrong


def test_what_cannot_be_exact_is_sampled_and_says_so(run, bazaar, monkeypatch):
    monkeypatch.setattr("punchboard.checks.sampling._MOST_SAMPLES", 1500)
    asked = ("--players", 2, "--from", "market", "--draw", 2, "--where", "name=Silver")
    said = run("odds", bazaar(), *asked, "--at-least", 2, "--json").json
    low, high = said["interval"]
    assert (said["exact"], said["samples"]) == (False, 1500)
    assert low < TWO_SILVER < high < low + 0.03
    assert "sampled from 1,500 deals" in run("odds", bazaar(), *asked).stdout
    elsewhere = bazaar("{shuffle: omens}")
    manifest = elsewhere / "game.yaml"
    manifest.write_text(manifest.read_text().replace("setup:\n", "setup:\n  - {shuffle: omens}\n"))
    assert run("odds", elsewhere, *asked, "--at-least", 2, "--json").json == said


def test_a_sum_with_too_many_outcomes_is_sampled(bazaar, monkeypatch):
    game = load(bazaar())
    truth = odds(game, "cards", 5, summed="coins", at_least=6)
    monkeypatch.setattr(urns._Budget.__init__, "__defaults__", (10,))
    monkeypatch.setattr("punchboard.checks.sampling._MOST_SAMPLES", 1000)
    guess = odds(game, "cards", 5, summed="coins", at_least=6)
    assert (truth.samples, guess.samples) == (None, 1000)
    assert guess.interval[0] < truth < guess.interval[1]


@pytest.mark.parametrize(
    ("bound", "said"),
    [
        ("at_least: 85%", None),
        ("at_most: 85%", "but must be at most 85%"),
        ("at_least: 95.9%", "too close to tell"),
        ("at_least: 96.1%", "too close to tell"),
        ("at_least: 100%", "but must be at least 100%"),
    ],
)
def test_a_sampled_check_never_passes_on_noise(bazaar, monkeypatch, bound, said):
    monkeypatch.setattr("punchboard.checks.sampling._MOST_SAMPLES", 1000)
    draw = "{from: market, draw: 2, where: {name: Silver}, at_least: 2}"
    problems = check_game(load(bazaar(f"{{check: {{odds: {draw}, {bound}}}, players: 2}}")))
    assert [said in problem.message for problem in problems] == ([True] if said else [])


def test_a_check_sees_the_zone_as_it_is_at_its_step(bazaar):
    check = "{check: {odds: {from: deck, draw: 5, sum: coins, at_least: 4}, at_least: 50%}}"
    assert check_game(load(bazaar(check))) == ()
    hut = "{deal: 1, from: cards, where: {name: Debt}, to: first player, into: deck}"
    folder = bazaar(check)
    manifest = folder / "game.yaml"
    manifest.write_text(
        manifest.read_text().replace("{shuffle: deck}", f"{hut}\n  - {{shuffle: deck}}")
    )
    (problem,) = check_game(load(folder))
    assert "first player's deck is 27.27%, but must be at least 50%" in problem.message


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("--from", "deck", "--draw", 5, "--sum", "coins"), 1, "give a number of players"),
        ((*FIRST_HAND, "--sum", "cions"), 1, 'Did you mean "coins"?'),
        ((*FIRST_HAND, "--sum", "name"), 1, "name cannot be added up"),
        (("--from", "omens", "--draw", 1, "--sum", "coins"), 1, 'it holds "X"'),
        (("--players", 2, "--from", "dekc", "--sum", "coins"), 1, 'Did you mean "deck"?'),
        (("--players", 4, "--from", "deck", "--sum", "coins"), 1, "not for 4 players"),
        ((*FIRST_HAND[:-1], 11, "--sum", "coins"), 1, "Draw 10 at most"),
        (FIRST_HAND, 2, "Say what is hoped for"),
        (("--from", "cards", "--sum", "coins"), 2, "Say how many"),
        ((*FIRST_HAND, "--where", "name=Hut", "--at-least", 0.5), 2, "not a number of pieces"),
        ((*FIRST_HAND, "--sum", "coins", "--at-least", "nan"), 2, "not a number"),
        ((*FIRST_HAND, "--also", "some huts"), 2, "at most 1"),
    ],
)
def test_a_wrong_question_about_a_zone_gets_no_number(run, bazaar, words, status, said):
    result = run("odds", bazaar(), *words)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr


class EveryShuffle:
    """Stands in for the table's generator, and goes through every order that it could give."""

    def __init__(self):
        self.choices, self.sizes = [], []

    def sample(self, pieces, count):
        orders = list(permutations(pieces, count))
        if len(self.sizes) == len(self.choices):
            self.choices.append(0)
        self.sizes.append(len(orders))
        self.weight /= len(orders)
        return list(orders[self.choices[len(self.sizes) - 1]])

    def __iter__(self):
        while True:
            self.sizes, self.weight = [], Fraction(1)
            yield
            while self.choices and self.choices[-1] + 1 == self.sizes[len(self.choices) - 1]:
                self.choices.pop()
            if not self.choices:
                return
            self.choices[-1] += 1


def random_game(chance):
    zones, steps, random_steps = ["a", "b"], [], 0
    for _ in range(chance.randint(2, 6)):
        verb = chance.choice(["shuffle", "stack", "take", "deal", "deal", "deal"])
        source = chance.choice(zones + zones[-1:] + ["a"])
        if verb != "deal" and (random_steps := random_steps + 1) > 3:
            continue
        if verb in ("shuffle", "stack"):
            steps.append({verb: source} | ({"by": "red"} if verb == "stack" else {}))
            continue
        to = chance.choice([name for name in ("a", "b", "c", "hand") if name != source])
        if source == "hand":
            continue
        step = {verb: chance.choice([1, 1, 2, 2, "all", {"count": "b"}]), "from": source}
        step |= {"to": "each player" if to == "hand" else to}
        steps.append(step | chance.choice([{}, {}, {"where": {"red": chance.randint(0, 1)}}]))
        zones += [to] * (to not in zones)
    components = {
        "a": {"items": [{"red": n % 2, "value": 2**n} for n in range(4)]},
        "b": {"items": [{"red": n % 2, "value": 2**n} for n in range(4, 6)]},
    }
    return {"name": "A", "players": 2, "components": components, "setup": steps}


def every_order(game, monkeypatch):
    """For each zone, the chance of each order of its values. None if there are too many."""
    orders, shuffles = defaultdict(Counter), EveryShuffle()
    with monkeypatch.context() as patch:
        patch.setattr(setup, "Random", lambda seed: shuffles)
        for count, _ in enumerate(shuffles):
            if count > 600:
                return None
            for zone in setup.set_up(game, 2).zones:
                values = tuple(piece.fields["value"] for piece in zone)
                orders[zone.name][values] += shuffles.weight * (zone.owner != 1)
    return orders


@pytest.mark.parametrize("seed", range(4))
def test_exact_odds_agree_with_going_through_every_shuffle(write_game, monkeypatch, seed):
    monkeypatch.setattr(OddsQuestion, "answer", lambda q: next(q.answers()))
    monkeypatch.setattr("punchboard.checks.sampling._MOST_PIECES_SHUFFLED", 1)
    monkeypatch.setattr("punchboard.checks.sampling._FEWEST_SAMPLES", 1)
    chance, compared = Random(seed), 0
    for _ in range(40):
        manifest = random_game(chance)
        try:
            game = load(write_game(json.dumps(manifest)))
            orders = every_order(game, monkeypatch) or {}
        except GameError:
            continue
        for zone, chances in orders.items():
            for size in (None, *range(1, min(map(len, chances)) + 1)):
                answer = odds(game, zone, size, summed="value", players=2).answer
                if answer.samples:
                    continue
                truth = Counter()
                for order, weight in (+chances).items():
                    blind = "drawn from" in answer.source
                    hands = list(combinations(order, size)) if blind else [order[:size]]
                    for hand in hands:
                        truth[sum(hand)] += weight / len(hands)
                whole = sum(answer.weights.values())
                found = {total: Fraction(w, whole) for (total,), w in answer.weights.items()}
                assert found == truth, (manifest["setup"], zone, size)
                compared += len(truth) > 1
    assert compared > 30
