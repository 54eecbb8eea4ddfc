import pytest

from punchboard.checks import check_game
from punchboard.manifest import load


@pytest.mark.parametrize(
    ("claim", "true", "false", "said"),
    [
        ("{count: goods, is: %s}", 20, 21, "count of goods is 20, but must be 21"),
        ("{count: goods, at_most: %s}", 20, 19, "is 20, but must be at most 19"),
        ("{count: goods, where: {cost: +1}, at_least: %s}", 12, 13, "with cost +1 is 12"),
        ("{count: goods, where: {Name: [salt, SILK]}, is: %s}", 14, 12, "salt or SILK is 14"),
        ("{count: goods, for_each: colour, at_least: %s}", 2, 3, "with colour red is 2"),
        ("{count: goods, for_each: [colour, cost], at_most: %s}", 12, 11, "white and cost 1"),
        ("{sum: cost, of: goods, is: %s}", 32, 30, "sum of cost in goods is 32"),
        ("{different: colour, of: goods, is: %s}", 2, 3, "values of colour in goods is 2"),
        ("{spaces: map, where: {kind: port}, is: %s}", 3, 4, "map with kind port is 3"),
        ("{spaces: map, for_each: kind, at_least: %s}", 1, 2, "kind sea is 1"),
        ("{count: coins, at_most: {count: %s}}", "goods", "map", "at most 1, the count of map"),
        ("{count: goods, where: {name: %s}, at_least: players}", "Wool", "Silk", "With 4 players"),
        (
            "{odds: {from: goods, draw: 2, where: {name: Silk}}, at_least: %s}",
            "37/190",
            "19.5%",
            "is 19.47%, but must be at least 19.5%",
        ),
        ("{odds: {from: goods, draw: 1, where: {cost: 1}}, at_most: %s}", 0.6, 0.5, "at most 50%"),
        ("{ordered: goods, by: %s}", "cost", "name", "from its lowest name"),
        (
            "{reachable: map, where: {kind: port}, avoiding: {kind: %s}}",
            "wall",
            "[wall, sea]",
            "cannot be reached from a1: d1",
        ),
    ],
)
def test_a_check_passes_when_true_and_names_its_line_when_false(problems, claim, true, false, said):
    assert problems(checks=[claim % true]) == ()
    (problem,) = problems(checks=[claim % false])
    assert said in problem.message
    assert (problem.place.line, problem.severity) == (19, "error")
    assert problem.hint


def test_for_each_notices_a_value_of_which_none_match(problems):
    (problem,) = problems(
        checks=["{count: goods, where: {cost: 1}, for_each: colour, at_least: 1}"]
    )
    assert "colour red is 0" in problem.message


def test_a_space_that_is_crossed_cannot_be_turned_on(write_game):
    manifest = """
        name: Bend
        components:
          map:
            board:
              square: 20 mm
              map: [%s]
              legend: {P: {kind: port}, S: {kind: sea}}
        checks:
          - {reachable: map, across: {kind: sea}}
    """
    assert check_game(load(write_game(manifest % "P S S P"))) == ()
    assert "b2" in check_game(load(write_game(manifest % "P S, S P")))[0].message


def test_decimals_add_up_as_they_were_typed(write_game):
    manifest = """
        name: Scales
        components: {weights: {items: [{kg: 0.1}, {kg: 0.2}]}}
        checks: [{sum: kg, of: weights, is: 0.3}]
    """
    assert check_game(load(write_game(manifest))) == ()


def test_a_check_that_fails_for_every_card_is_not_told_a_thousand_times(write_game):
    manifest = """
        name: Many
        components: {cards: {every_combination_of: {n: 1 to 1000}}}
        checks: [{count: cards, for_each: n, is: 2}]
    """
    found = check_game(load(write_game(manifest)))
    assert len(found) == 11
    assert "990 more" in found[-1].message


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("{count: good, is: 1}", 'Did you mean "goods"?'),
        ("{count: goods, where: {color: red}, is: 0}", 'Did you mean "colour"?'),
        ("{count: goods, for_each: colur, is: 1}", 'Did you mean "colour"?'),
        ("{count: goods, atleast: 1}", 'Did you mean "at_least"?'),
        ("{count: goods}", "does not say what the number should be"),
        ("{count: goods, is: many}", "is not an amount"),
        ("{count: goods, is: {count: coin}}", 'Did you mean "coins"?'),
        ("{count: goods, where: {cost: {over: 1}}, is: 1}", "cannot be matched"),
        ("{count: goods, sum: cost, is: 1}", "both count and sum"),
        ("{count: goods, by: cost, is: 1}", "does not go with count"),
        ("{is: 1}", "nothing to do"),
        ("{sum: cost, is: 1}", '"of" is missing'),
        ("{sum: name, of: goods, is: 1}", "cannot be added up"),
        ("{spaces: goods, is: 1}", 'no board "goods"'),
        ("{reachable: map, where: {kind: city}}", "no space with kind city"),
        ("{odds: {from: goods, draw: 2, where: {cost: 1}}, at_least: 80}", "is not a chance"),
        ("{odds: {from: goods, draw: 2, where: {cost: 1}}}", "what the chance should be"),
        ("{odds: {from: goods, draw: 21, where: {cost: 1}}, at_least: 1%}", "Draw 20 at most"),
        ("count goods", "keys with values"),
    ],
)
def test_a_slip_in_a_check_is_never_taken_for_a_pass(problems, claim, said):
    (problem,) = problems(checks=[claim])
    assert said in str(problem)
    assert problem.place.line == 19


def test_a_misspelt_wall_does_not_pass_in_silence(problems):
    (problem,) = problems(checks=["{reachable: map, avoiding: {kind: wal}}"])
    assert problem.severity == "warning"
    assert "no space with kind wal" in problem.message
