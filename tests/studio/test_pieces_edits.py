"""The edits that the server plans for the Pieces view, saved and then read back as a game."""

import pytest

import punchboard

GAME = """
name: Quay
theme: modern
languages: [en, de]
components:
  goods:
    front: {stats: [weight], colour: {by: weight, 1: red, otherwise: blue}}
    spreadsheet: all.csv
    where: {weight: 1 to 2}
  heavy: {spreadsheet: all.csv, where: {weight: 9}}
  other: {items: [Rum, {name: Tea, weight: 4, number: weight}]}
  suits: {every_combination_of: {suit: [red, blue], rank: 01 to 02, copies: 2}}
  box: {tuck_box: {for: [goods, other]}}
checks:
  - {sum: weight, of: goods, is: 3}
  - {count: other, where: {weight: 4}, is: 1}
setup:
  - {stack: goods, by: weight}
  - {shuffle: other}
  - {deal: 1, from: goods, to: market}
  - {check: {sum: weight, of: market, at_least: 1}}
players: 2
"""
TABLE = "Name,Text,Text (de),Weight\nSalt,Pay.,Zahle.,1\nSilk,Draw.,Ziehe.,2\nOre,Wait.,Warte.,9\n"


@pytest.fixture
def planned(write_game, client):
    folder = write_game(GAME, {"all.csv": TABLE})
    page = client(folder)

    def plan(what, **asked):
        page.save(*page.post(f"/pieces/{what}", asked)["edits"])
        assert page.code == 200
        return punchboard.load(folder), (folder / "game.yaml").read_text("utf-8")

    return plan


def test_a_renamed_column_is_renamed_wherever_it_is_meant_and_nowhere_else(planned):
    _, manifest = planned("rename-column", deck="goods", old="Weight", new="mass")
    lines = (
        line if "other" in line.replace("otherwise", "") else line.replace("weight", "mass")
        for line in GAME.splitlines(True)
    )
    assert manifest == "".join(lines).lstrip()


def test_a_card_goes_on_showing_a_column_that_it_found_by_name(planned):
    game, _ = planned("rename-column", deck="goods", old="Text", new="Saying")
    assert game.components["heavy"].items[0].front.settings["body"] == "Wait."
    german = punchboard.load(game.source, language="de")
    assert german.components["goods"].items[0].front.settings["body"] == "Zahle."
    game, _ = planned("rename-column", deck="other", old="name", new="ware")
    assert [item.front.settings["title"] for item in game.components["other"].items] == [
        "Rum",
        "Tea",
    ]


def test_a_column_that_is_deleted_is_taken_off_the_faces_but_not_out_of_the_checks(planned):
    _, manifest = planned("forget-column", deck="goods", old="Weight")
    front = "{stats: [weight], colour: {by: weight, 1: red, otherwise: blue}}"
    assert manifest == GAME.replace(front, "{}").lstrip()


def test_the_column_of_copies_keeps_its_meaning(write_game, client):
    page = client(write_game("name: A\ncomponents: {a: {items: [{name: B, copies: 9}]}}"))
    answer = page.post("/pieces/rename-column", {"deck": "a", "old": "copies", "new": "many"})
    assert "known by its name" in answer["problems"][0]["message"]


def test_a_component_is_renamed_or_deleted_with_what_names_it(planned):
    _, manifest = planned("rename-deck", deck="goods", old="goods", new="wares")
    assert manifest == GAME.replace("goods", "wares").lstrip()
    game, manifest = planned("remove-deck", deck="wares")
    assert "wares" not in manifest and "{for: [other]}" in manifest
    assert len(game.checks) == 1 and "stack" not in manifest and "shuffle" in manifest


def test_combinations_become_a_csv_of_the_same_pieces(planned, tmp_path):
    def pieces(game):
        return [(piece.id, str(piece.fields["rank"])) for piece in game.components["suits"].pieces]

    before = pieces(punchboard.load(tmp_path / "game"))
    game, manifest = planned("csv-copy", deck="suits", path=["components", "suits"])
    assert pieces(game) == before and "suits: {spreadsheet: suits.csv}" in manifest


def test_a_linked_table_is_read_only_until_it_is_copied(write_game, client):
    manifest = 'name: A\ncomponents:\n  a: {spreadsheet: a.csv, link: "https://example.test/a.csv"}'
    page = client(write_game(manifest, {"a.csv": TABLE}))
    assert page.get("/pieces")["tables"][0]["kind"] == "linked"
    page.save(*page.post("/pieces/csv-copy", {"deck": "a", "path": ["components", "a"]})["edits"])
    (table,) = page.get("/pieces")["tables"]
    assert (table["kind"], table["file"], len(table["rows"])) == ("csv", "a-2.csv", 3)
