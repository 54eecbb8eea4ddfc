import pytest

import punchboard
from punchboard.checks import check_game
from punchboard.model.setup import Check


@pytest.mark.parametrize("when", ["2", "box"])
def test_a_question_is_asked_charted_and_kept_as_a_check(visit, quay, edit, until, when):
    page = visit(quay, "odds")
    page.get_by_label("When").select_option(when)
    until(page.get_by_label("From").input_value, "hand" if when == "2" else "goods")
    page.get_by_label("Draw").fill("3")
    page.get_by_label("Of what").select_option("cost")
    page.get_by_label("How many").fill("5")
    page.get_by_role("button", name="And also").click()
    second = page.get_by_role("group", name="Condition").nth(1)
    second.get_by_label("Bound").select_option("at_most")
    second.get_by_label("Field").select_option("name")
    second.get_by_label("Value").fill("Café")
    # Of 120 hands, those with Silk, one Café and one Salt.
    page.locator(".answer:not([aria-busy])", has_text="with name Café").wait_for()
    assert page.locator(".verdict strong").inner_text() == "15%"
    sums = page.get_by_role("table", name="Sum of cost").locator("tbody tr")
    assert [row.split()[:2] for row in sums.all_inner_texts()] == [
        ["3", "16.67%"],
        ["4", "50%"],
        ["5", "30%"],
        ["6", "3.33%"],
    ]
    assert page.get_by_role("table", name="Sum of cost").locator(".met").count() == 2

    page.get_by_role("button", name="Keep as a check").click()
    page.get_by_text("Kept. It is under").wait_for()
    game = punchboard.load(quay)
    kept = game.setup[-1].claim if isinstance(game.setup[-1], Check) else game.checks[-1]
    assert (kept.draw.deck, float(kept.at_least)) == ("hand" if when == "2" else "goods", 0.15)
    assert check_game(game) == ()
    edit(quay / "game.yaml", "copies: 6", "copies: 9")
    page.locator("#problems").get_by_text("but must be at least 15%").wait_for()
    until(page.locator(".verdict strong").inner_text, "9.44%")


def test_a_draw_that_is_too_large_is_explained(client, quay):
    asked = {"players": 2, "zone": "hand", "draw": 4, "hopes": [{"sum": "cost"}]}
    (problem,) = client(quay).job("/odds", asked)["problems"]
    assert problem["hint"] == "Draw 3 at most."
