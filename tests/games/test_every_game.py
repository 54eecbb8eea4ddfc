import re

import pytest

from punchboard import simulate
from punchboard.checks import check_game
from punchboard.engine import check_rules
from punchboard.manifest import load

every_game = pytest.mark.parametrize("name", ["trevi", "vacation-fever", "trove"])


@every_game
def test_its_checks_and_setup_hold(name):
    assert check_game(load(name)) == ()


@every_game
def test_its_rules_conform_at_every_player_count(name):
    assert check_rules(load(name), games=2) == ()


@every_game
def test_its_own_bot_finishes_games_at_every_player_count(name):
    assert {result.finished for result in simulate(load(name), games=3).results} == {3}


@every_game
def test_its_own_bot_beats_random(name):
    result = simulate(load(name), players=2, games=15, bots=["random", "default"]).results[0]
    assert result.seats[1].win_rate.low > 0.5


@every_game
def test_the_search_bot_plays_it_from_its_view_alone(name):
    result = simulate(load(name), players=2, games=1, bots="search", move_limit=12).results[0]
    assert result.move_limit == 1


@every_game
def test_its_rulebook_marks_our_rulings_and_pictures_real_pieces(name):
    game = load(name)
    text = game.rulebook.read_text(encoding="utf-8")
    assert "## Rulings in this edition" in text
    items = {f"{piece.component}/{piece.item.id}" for piece in game.pieces}
    pictured = set(re.findall(r"\(piece:([^)]+)\)", text))
    assert pictured
    assert pictured <= items | set(game.components)


@pytest.mark.parametrize(
    ("name", "edit", "said"),
    [
        (
            "vacation-fever",
            ("cost: 1, copies: 30", "cost: 1, copies: 27"),
            "needs 60, but there are 57",
        ),
        ("vacation-fever", ("players: 2-4", "players: 2-5"), "With 5 players"),
        ("trevi", ("tokens: 8}", "tokens: 9}"), "can be 41, but must be at most 40"),
        ("trevi", ("take: 5", "take: 6"), "can be 45"),
        ("trevi", ("3, 4, 5]", "3, 4, 7]"), "with number 7 is 8"),
        ("trove", (", different: island", ""), "Deal them with different: island"),
        ("trove", ("players: 2-8", "players: 2-9"), "needs 9 that differ in island"),
        ("trove", ("stack: researchers, by: level", "shuffle: researchers"), "lowest level"),
        ("trove", ("- atlas - star6", "- star6"), "cannot be reached from archive: atlas"),
    ],
)
def test_check_says_how_a_broken_game_is_broken(edited, name, edit, said):
    problems = check_game(load(edited(name, edit)))
    assert any(said in str(problem) and problem.place.line for problem in problems)


def test_check_finds_a_city_that_is_walled_off(edited):
    walls = ("o A o o o o o o o\n        o o", ". A . o o o o o o\n        o .")
    folder = edited("vacation-fever", walls, ("legend:\n", "legend:\n        .: none\n"))
    assert any("Gull Rock (b1)" in problem.message for problem in check_game(load(folder)))


def test_simulate_finds_lucky_numbers_that_cannot_be_reached(edited):
    game = load(edited("trevi", ("lucky: -", "lucky: -9")))
    assert check_game(game) == ()
    simulation = simulate(game, players=4, games=6, move_limit=400)
    assert simulation.results[0].finished <= 1
    assert "replay one with seed" in simulation.findings[0].message
