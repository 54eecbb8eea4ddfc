"""What the Game view is told by the server."""

import io
import zipfile

import pytest
from PIL import Image, ImageChops

import punchboard
from punchboard.pdf.raster import page_pictures

HEAD = """
name: Harbour
players: 2-4
components:
  goods:
    items:
      - {name: Salt, cost: 1, copies: 8, text: "Flying. Pay 2 🪵."}
      - {name: Silk, cost: 3, copies: 6, text: "Gain :wood:."}
      - {name: Wool, cost: 10, copies: 4, text: Butterflying}
  map:
    board: {square: 30 mm, map: "A B B", legend: {A: {kind: port}, B: {kind: sea}}}
"""


def states(entry):
    return [answer["state"] for answer in entry["answers"]]


def test_each_step_has_the_proofs_answer_at_each_count(client, write_game):
    steps = """
setup:
  - {deal: 1, from: goods, to: market, players: 2}
  - {deal: 5, from: goods, to: each player}
  - {check: {count: hand, at_most: players}}
  - {shuffle: goods}
"""
    told = client(write_game(HEAD + steps)).get("/game-view/steps")
    assert told["counts"] == [2, 3, 4]
    assert [states(entry) for entry in told["setup"]] == [
        ["holds", "skipped", "skipped"],
        ["holds", "holds", "fails"],
        ["fails", "fails", "unreached"],
        ["holds", "holds", "unreached"],
    ]
    two, three, four = told["setup"][1]["answers"]
    assert (two["note"], three["note"]) == ("7 left in goods", "3 left in goods")
    assert "needs 20, but there are 18" in four["problems"][0]["message"]
    assert told["setup"][2]["answers"][0]["note"] == "It is 5"


def test_each_check_says_what_was_found(client, write_game):
    checks = """
checks:
  - {sum: cost, of: goods, is: 66}
  - {different: name, of: goods, at_least: players}
  - {odds: {from: goods, draw: 1, where: {cost: 3}}, at_least: 50%}
"""
    total, kinds, odds = client(write_game(HEAD + checks)).get("/game-view/steps")["checks"]
    assert (states(total), total["answers"][0]["note"]) == (["holds"] * 3, "It is 66")
    assert states(kinds) == ["holds", "holds", "fails"]
    assert (states(odds), odds["answers"][0]["note"]) == (["fails"] * 3, "The chance is 33.33%")


def test_a_step_that_cannot_be_read_hides_no_other(client, write_game):
    steps = """
setup:
  - {deal: 2, from: goods, to: each player, into: hold}
  - players: 2-4   # always
    shuffle: godos
  - {show: hold}
"""
    studio = client(write_game(HEAD + steps))
    first, faulty, last = studio.get("/game-view/steps")["setup"]
    assert [states(one)[0] for one in (first, faulty, last)] == ["holds", "fails", "unreached"]
    assert faulty["typed"] == "players: 2-4   # always\nshuffle: godos"
    assert faulty["problems"][0]["path"] == ["setup", 1, "shuffle"]
    assert dict(first["zones"]).keys() == {"goods", "map"}
    assert dict(last["zones"])["hold"] == ["goods"]
    table = studio.get("/game-view/dealt/3/0")
    counts = {area["title"]: [zone["count"] for zone in area["zones"]] for area in table["areas"]}
    assert table["stoppedAt"] == 1
    assert counts == {"On the table": [12], "Player 1": [2], "Player 2": [2], "Player 3": [2]}


def test_the_menus_hold_the_games_own_fields_and_count_a_choice(client, write_game):
    studio = client(write_game(HEAD))
    goods, board = studio.get("/game-view/steps")["components"]
    assert goods["fields"][1] == {
        "name": "cost",
        "numeric": True,
        "full": True,
        "values": ["1", "3", "10"],
    }
    assert board["spaces"] == [
        {"name": "kind", "numeric": False, "full": True, "values": ["port", "sea"]}
    ]
    cheap = {"where": {"cost": "at most 3"}, "components": ["goods"]}
    assert studio.post("/game-view/matching", cheap) == {"matches": 14, "total": 18}
    seas = {"where": {"kind": "not port"}, "components": ["map"], "spaces": True}
    assert studio.post("/game-view/matching", seas) == {"matches": 2, "total": 3}


def test_the_steps_are_the_base_games_while_an_edition_is_shown(client, write_game):
    more = "setup: [{shuffle: goods}]\neditions: {big: {players: 6, setup: [{show: goods}]}}\n"
    studio = client(write_game(HEAD + more))
    studio.post("/choose", {"edition": "big"})
    told = studio.get("/game-view/steps")
    assert (told["counts"], told["setup"][0]["data"]) == ([2, 3, 4], {"shuffle": "goods"})


def test_symbols_and_keywords_are_drawn_in_their_colours(client, write_game):
    words = """
symbols:
  Wood: {icon: square, colour: "#0000ff", emoji: 🪵}
  odd: no-such-picture
keywords:
  Flying: {means: It flies., colour: "#cc0000"}
"""
    studio = client(write_game(HEAD + words))
    told = studio.get("/game-view/samples")
    symbols, keywords = dict(told["symbols"]), dict(told["keywords"])

    def colours(sample):
        png = studio.get(f"/game-view/samples/{sample['key']}/600.png")
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        return {colour for _, colour in picture.getcolors(1 << 20)}

    assert (0, 0, 255) in colours(symbols["Wood"])
    assert (204, 0, 0) in colours(keywords["Flying"])
    assert (symbols["Wood"]["uses"], keywords["Flying"]["uses"]) == (2, 1)
    assert symbols["odd"]["key"] is None
    assert symbols["odd"]["problems"][0]["path"][:2] == ["symbols", "odd"]


PLAIN = """
name: Harbour
languages: [en, de]
rulebook: rules.md
components: {goods: {size: 20 mm, copies: 3}}
"""


def test_the_pages_are_the_kits(client, write_game, tmp_path):
    rules = 'Take {{ count("goods") }}.\n\n<div style="page-break-after: always"></div>\n\nThe **very last** words.'
    folder = write_game(PLAIN, {"rules.md": rules})
    studio = client(folder)
    told = studio.get("/game-view/rulebook/pages")
    with zipfile.ZipFile(
        punchboard.make_kit(punchboard.load(folder), tmp_path / "out").path
    ) as kit:
        pdf = kit.read("harbour/rulebook.pdf")
    printed = list(page_pictures(pdf, 400 * 72 / told["sizes"][0][1]))
    assert len(printed) == len(told["sizes"]) == 2
    for number, page in enumerate(printed):
        png = studio.get(f"/game-view/rulebook/{told['key']}/{number}/400.png")
        assert ImageChops.difference(Image.open(io.BytesIO(png)), page).getbbox() is None
    caret = {"lines": ["", "The **very last** words."], "share": 0}
    place = studio.post(f"/game-view/rulebook/{told['key']}/find", caret)
    assert place["page"] == 1 and place["down"] < 0.2


def test_a_faulty_line_is_named_and_the_rest_is_still_typeset(client, write_game):
    folder = write_game(PLAIN, {"rules.md": 'Fine.\n\n{{ count("godos") }}\n'})
    told = client(folder).get("/game-view/rulebook/pages")
    assert len(told["sizes"]) == 1
    assert [(one["file"], one["line"]) for one in told["problems"]] == [("rules.md", 3)]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, (None, "rules.md")),
        ({"rules.md": "Rules"}, ("rules.md", "rules.de.md")),
        ({"rules.md": "Rules", "rules.de.md": "Regeln"}, ("rules.de.md", None)),
    ],
)
def test_the_rulebook_is_that_of_the_pages_language(client, write_game, files, expected):
    studio = client(write_game(PLAIN, files))
    studio.post("/choose", {"language": "de"})
    told = studio.get("/game-view/rulebook")
    assert (told["file"], told["offered"]) == expected
