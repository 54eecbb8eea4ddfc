"""What the Look view's choices do to a game's files, without a browser."""

import random
from urllib.parse import urlencode

import pytest

from punchboard import load
from punchboard.render.renderer import FaceRenderer

GAME = """\
name: Vale
theme: fantasy
components:
  units:
    spreadsheet: units.csv  # from Excel
    back: back
"""
UNITS = """\
Name,Type,Wood,Attack,VP,Effect,Flavour,Notes
Wolf,Beast,2,3,1,Bites twice when it is alone.,Never far away.,too strong?
Keep,Wall,4,,2,Blocks any one attack.,Old stones.,
Bear,Beast,3,5,,Sleeps through the first round.,,check
"""


@pytest.fixture
def vale(write_game):
    return write_game(GAME, {"units.csv": UNITS}) / "game.yaml"


def change(studio, what, **asked):
    answer = studio.post(f"/look/{what}", {"deck": "units", **asked})
    assert studio.code == 200, answer
    saved = studio.save(*answer["edits"])
    assert studio.code == 200, saved
    return answer


def layers(studio, **face):
    return studio.get(
        "/look/layers?" + urlencode({"deck": "units", "item": "wolf", "side": "front"} | face)
    )


def act(studio, side="front", item="wolf", deck="units", **asked):
    face = {"side": side, "item": item, "deck": deck}
    return change(studio, "layer", base=layers(studio, **face)["base"], **face, **asked)


def roles(studio):
    return {one["field"]: one["role"] for one in studio.get("/look/deck?deck=units")["columns"]}


def faces(path, side="front", deck="units"):
    game = load(path)
    part, renderer = game.components[deck], FaceRenderer(game, game.printing)
    drawn = [renderer.render(part, item, side) for item in part.items]
    assert all(one.face for one in drawn), drawn
    return [one.face for one in drawn]


def test_a_column_goes_where_it_is_put_and_no_other_moves(client, vale):
    studio, chance = client(vale), random.Random(3)
    wanted = roles(studio)
    moves = [("vp", "left off"), ("name", "subtitle"), ("type", "stat"), ("effect", "title")]
    many = ["cost", "stat", "tag", "labelled", "left off", "text"]
    moves += [(chance.choice(list(wanted)), chance.choice(many)) for _ in range(3)]
    for field, role in moves:
        change(studio, "role", field=field, role=role)
        wanted[field] = role
        read = load(vale).components["units"].columns
        assert roles(studio) == wanted
        assert {
            c.field: c.role for c in read if c.role not in ("motif", "colour")
        }.items() <= wanted.items()
    assert "spreadsheet: units.csv  # from Excel\n" in vale.read_text()


def test_the_column_that_loses_the_title_is_still_printed(client, vale):
    change(client(vale), "role", field="type", role="title")
    wolf = faces(vale)[0]
    assert "Beast" in [text.text for text in wolf.texts if text.box.y < 14]
    assert "Name:" in wolf.svg
    assert "Wolf" in wolf.svg


@pytest.mark.parametrize("side", ["front", "back"])
def test_the_first_change_copies_the_layout_changes_nothing_else_and_undoes_whole(
    client, vale, side
):
    studio, before = client(vale), [face.svg for face in faces(vale, side)]
    columns = roles(studio)
    answer = act(studio, side, action="set", held=[{"path": ["layers", 0]}], keys={"opacity": 1})
    copy = vale.with_name(answer["file"])
    assert "opacity: 1" in copy.read_text(encoding="utf-8")
    assert getattr(load(vale).components["units"].items[1], side).template == copy.name
    assert [face.svg for face in faces(vale, side)] == before
    assert roles(studio) == columns
    studio.post("/history/undo", {"page": "one", "game": studio.status()["opened"]["key"]})
    assert (vale.read_text(), copy.exists()) == (GAME, False)


def test_a_copy_never_takes_the_name_of_a_file_that_is_there(client, vale):
    vale.with_name("units.layout.yaml").write_text("mine")
    assert act(client(vale), action="add", content="Hi")["file"] == "units-2.layout.yaml"
    assert vale.with_name("units.layout.yaml").read_text() == "mine"


def test_a_piece_that_names_its_own_template_is_changed_alone(client, write_game):
    items = "[Wolf, {name: Turn, text: Draw., front: aid}]"
    game = write_game(f"name: V\ntheme: modern\ncomponents:\n  units:\n    items: {items}\n")
    act(client(game), item="turn", action="add", content="Hi")
    assert [any(text.text == "Hi" for text in face.texts) for face in faces(game)] == [False, True]


def test_words_added_to_the_back_of_a_box_print_on_that_panel_alone(client, write_game):
    parts = "{units: {items: [Wolf]}, box: {tuck_box: {for: [units]}}}"
    game = write_game(f"name: V\ntheme: modern\ncomponents: {parts}\n")
    studio, face = client(game), {"deck": "box", "item": "box", "side": "back"}
    act(studio, **face, action="add", content="Hi")
    (words,) = (text.box for text in faces(game, deck="box")[0].texts if text.text == "Hi")
    centre = words.x + words.width / 2, words.y + words.height / 2
    assert centre == pytest.approx(layers(studio, **face)["panel"]["centre"], abs=1)
    assert centre[0] < 63.5


def test_an_action_on_a_layout_that_was_changed_elsewhere_is_refused(client, vale):
    studio = client(vale)
    copy = vale.with_name(act(studio, action="add", content="Hi")["file"])
    asked = {"deck": "units", "item": "wolf", "side": "front", "base": layers(studio)["base"]}
    copy.write_text("layers: [{text: Theirs}, {text: Too}]")
    answer = studio.post(
        "/look/layer", asked | {"action": "remove", "held": [{"path": ["layers", 0]}]}
    )
    assert answer["reason"] == "changed elsewhere"


def test_colours_follow_a_column_or_are_one(client, vale):
    studio = client(vale)

    def colours():
        return [item.front.settings["colour"] for item in load(vale).components["units"].items]

    change(studio, "colour", how="value", value="Wall", colour="#123456")
    assert colours()[0] == colours()[2] != colours()[1] == "#123456"
    change(studio, "colour", how="by", by="name")
    assert len({*colours()}) == 3
    change(studio, "colour", how="one", colour="teal")
    assert colours() == ["teal"] * 3
    change(studio, "colour", how="automatic")
    assert vale.read_text() == GAME
    refused = studio.post("/look/colour", {"deck": "units", "how": "one", "colour": "reed"})
    assert "not a colour" in refused["problems"][0]["message"]


def test_every_kind_of_piece_keeps_its_picture_when_its_layout_is_copied(client, write_game):
    game = write_game("""
        name: Extras
        theme: storybook
        components:
          tricks: {every_combination_of: {suit: [hearts], rank: [A, 7]}}
          coins: {size: 20 mm, shape: circle, copies: 3}
          tiles: {size: 40 mm, shape: hexagon, items: [{name: Wood, points: 2}]}
          land: {board: {hexagon: 30 mm, map: "a b"}}
          glory: {size: 120 x 60 mm, front: {template: track, from: 0, to: 9}}
          pawns: {standee: yes, items: [Fox]}
          die: {die: 6}
          marks: {items: [{name: Ox, text: Pulls., front: {icon: shield}}, {name: Wolf, text: Bites.}]}
    """)
    studio, decks = client(game), load(game).components
    before = {name: [face.svg for face in faces(game, deck=name)] for name in decks}
    for name, deck in decks.items():
        asked = {"action": "set", "held": [{"path": ["layers", 0]}], "keys": {"rotate": 0}}
        act(studio, deck=name, item=deck.items[0].id, **asked)
        assert [face.svg for face in faces(game, deck=name)] == before[name], name
