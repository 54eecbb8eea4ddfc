import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import punchboard
from punchboard.files import bundled
from punchboard.model.geometry import Box
from punchboard.render import renderer
from punchboard.render.finish import fit_to_piece
from punchboard.render.layouts.keys import KEYS
from punchboard.render.layouts.patterns import PATTERNS
from punchboard.render.layouts.reading import TOP_KEYS
from punchboard.render.layouts.shapes import SHAPES
from tests.paper import bounds, coloured, drawn, inked, part, pictures

RED, BLUE, GREEN = "#ff0000", "#0000ff", "#008000"
LONG = "Each player in turn draws two cards and then discards one of them. " * 3


@pytest.fixture
def game(write_game):
    """game(layers, items) is a deck that a layout of those lines draws."""

    def write(layers, items="[{name: Salt}]", size="poker", top="", files=None):
        lines = "".join(f"  - {line}\n" for line in layers)
        manifest = f"name: A\ncomponents:\n  a:\n    size: {size}\n    front: a.layout.yaml\n    items: {items}"
        return write_game(manifest, {"a.layout.yaml": f"{top}layers:\n{lines}", **(files or {})})

    return write


def where(pixels, colour):
    return tuple(bounds(coloured(pixels, colour)))


def near(*box):
    return pytest.approx(box, abs=0.2)


def texts(folder):
    faces = drawn(folder)
    assert not faces.problems
    return [face.texts for face in faces.drawn.values()]


def test_the_manuals_layout_draws_each_card_from_its_fields(write_game, manual):
    manifest, layout = manual("layouts", "yaml")
    folder = write_game(manifest, {"units.layout.yaml": layout})
    wolf, tower = pictures(folder)
    assert where(wolf, "#dc143c") == near(6, 73.9, 9, 9) and not coloured(tower, "#dc143c").any()
    coins = [bounds(coloured(card, "#daa520")).width for card in (wolf, tower)]
    assert coins == pytest.approx([11.3, 23.3], abs=0.6)
    assert [text.text for text in texts(folder)[1]] == ["Tower", "Blocks any one attack."]


def test_a_box_counts_from_the_cut_and_whole_takes_in_the_bleed(game):
    folder = game(
        [
            "{shape: rectangle, box: whole, fill: blue}",
            "{shape: rectangle, box: [4, 14, 20, 1 cm], fill: red}",
        ]
    )
    (face,) = pictures(folder, bleed=3)
    assert where(face, BLUE) == near(0, 0, 69.5, 94.9) and where(face, RED) == near(7, 17, 20, 10)


@pytest.mark.parametrize(
    ("size", "width", "height"), [("poker", 63.5, 88.9), ("tarot landscape", 120.65, 69.85)]
)
def test_anchored_boxes_keep_to_their_edges_on_any_size(game, size, width, height):
    layers = [
        "{shape: rectangle, box: {right: 4, bottom: 5, width: 9, height: 8}, fill: red}",
        "{shape: rectangle, box: {left: 4, right: 6, top: 2, height: 10%}, fill: blue}",
        "{shape: rectangle, box: {width: 10, height: 30}, square: yes, fill: green}",
    ]
    (face,) = pictures(game(layers, size=size))
    assert where(face, RED) == near(width - 13, height - 13, 9, 8)
    assert where(face, BLUE) == near(4, 2, width - 10, height / 10)
    assert where(face, GREEN) == near(width / 2 - 5, height / 2 - 5, 10, 10)


def test_a_layout_designed_for_one_size_scales_to_another_but_keeps_text_readable(game):
    layers = [
        "{shape: rectangle, box: [10, 10, 20, 20], fill: red}",
        "{text: Salt, box: [10, 40, 40, 20], size: 9pt}",
    ]
    folder = game(layers, size="31.75 x 50 mm", top="designed_for: poker\n")
    assert where(pictures(folder)[0], RED) == near(5, 5, 10, 10)
    assert texts(folder)[0][0].size * 72 / 25.4 == pytest.approx(7.5)


def test_a_row_closes_up_round_what_is_not_drawn(game):
    row = "{box: [0, 10, 60, 10], gap: 2, row: [{shape: rectangle, width: 10, fill: red, when: wood}, {shape: rectangle, fill: blue}]}"
    with_wood, without, zero = pictures(
        game([row], "[{name: A, wood: 1}, {name: B}, {name: C, wood: 0}]")
    )
    assert where(with_wood, BLUE) == near(12, 10, 48, 10)
    assert where(without, BLUE) == where(zero, BLUE) == near(0, 10, 60, 10)


def test_a_picture_gives_way_to_text_and_then_the_texts_shrink_together(game):
    column = (
        '{box: [5, 5, 53, 40], column: [{shape: rectangle, fill: red, grow: 1, min_height: 10}, {text: "{{ text }}"},'
        ' {text: "{{ flavour }}", size: 9}]}'
    )
    folder = game(
        [column],
        f"[{{text: Draw.}}, {{text: {LONG[:70]}}}, {{text: {LONG}, flavour: {LONG[:70]}}}]",
    )
    heights = [where(face, RED)[3] for face in pictures(folder)]
    assert heights[0] == pytest.approx(40 - 10 * 1.2 * 25.4 / 72, abs=0.2)
    assert heights[0] > heights[1] > heights[2] >= 9.9
    (short,), _, (text, flavour) = texts(folder)
    assert text.size < short.size and flavour.size / text.size == pytest.approx(0.9, abs=0.02)


def test_a_badge_with_nothing_in_it_is_not_drawn(game):
    badge = '{shape: circle, box: [5, 5, 10, 10], fill: red, layers: [{text: "{{ cost }}"}]}'
    faces = pictures(game([badge], "[{name: A, cost: 0}, {name: B}]"))
    assert [bool(coloured(face, RED).any()) for face in faces] == [True, False]


def test_repeats_lie_side_by_side_and_shrink_to_stay_in_their_box(game):
    squares = '{shape: rectangle, repeat: "{{ n }}", box: [5, 5, 40, 8], fill: red}'
    three, ten, none = pictures(game([squares], "[{n: 3}, {n: 10}, {name: none}]"))
    assert where(three, RED) == near(5, 5, 24, 8) and where(ten, RED) == near(5, 7, 40, 4)
    assert not inked(none).any()


def test_for_each_draws_a_layer_for_each_entry_of_a_field(game):
    column = '{box: safe, column: [{for_each: "{{ steps }}", as: step, text: "{{ index }}: {{ step }}"}]}'
    (listed,) = texts(game([column], "[{steps: [Draw, Play & pass]}]"))
    assert [text.text for text in listed] == ["1: Draw", "2: Play & pass"]


def test_text_keeps_one_size_across_its_deck_only_if_asked(game):
    items = f"[{{text: Draw.}}, {{text: {LONG}}}]"
    layer = '{text: "{{ text }}", box: [5, 5, 50, 24], same_size: %s}'
    own, long = (face[0].size for face in texts(game([layer % "no"], items)))
    assert own > long
    assert [face[0].size for face in texts(game([layer % "yes"], items))] == pytest.approx(
        [long, long]
    )


def test_a_card_knows_its_number(game):
    faces = texts(game(['{text: "{{ this.number }}/{{ this.total }}", box: safe}'], "[A, B, C]"))
    assert [face[0].text for face in faces] == ["1/3", "2/3", "3/3"]


def test_gradients_turns_flips_clips_and_opacity_are_printed(game):
    layers = [
        "{shape: rectangle, box: [0, 0, 60, 10], fill: [red, blue], gradient: across}",
        "{shape: rectangle, box: [10, 25, 20, 4], fill: green, rotate: 90}",
        "{path: M0 0H100V100Z, box: [40, 20, 20, 20], fill: black, flip: across}",
        "{shape: circle, box: [0, 50, 20, 20], clip: yes, outline: none, layers: [{shape: rectangle, fill: black, opacity: 50%}]}",
    ]
    (face,) = pictures(game(layers))

    def at(x, y):
        return part(face, Box(x, y, 0.2, 0.2))[0, 0].tolist()

    assert (
        at(0.3, 5)[0] > 245
        and at(59.5, 5)[2] > 245
        and at(30, 5) == pytest.approx([127, 0, 127], abs=4)
    )
    assert where(face, GREEN) == near(18, 17, 4, 20)
    assert at(42, 30) == [0, 0, 0] and at(58, 30) == [255, 255, 255]
    assert at(10, 60) == pytest.approx([127] * 3, abs=2) and at(1, 51) == [255, 255, 255]


def test_every_shape_and_pattern_draws_something_of_its_own_inside_its_box(game):
    layers = [
        '{shape: "{{ shape }}", box: [5, 5, 20, 20], fill: black}',
        '{pattern: "{{ pattern }}", box: [5, 5, 20, 20]}',
    ]
    items = [{"shape": name} for name in SHAPES if name != "piece"] + [
        {"pattern": name} for name in PATTERNS
    ]
    faces = pictures(game(layers, json.dumps(items), size="30 x 31 mm"), per_mm=4)
    assert len({face.tobytes() for face in faces}) == len(items)
    assert all(Box(4.4, 4.4, 21.2, 21.2).holds(bounds(inked(face), 4)) for face in faces)


def test_a_layout_draws_nothing_that_must_be_rewritten_for_the_converter(game, monkeypatch):
    layers = [
        *(f"{{pattern: {name}, colour: '#00000080', rotate: 5}}" for name in PATTERNS),
        "{shape: star, fill: [red, transparent], gradient: radial, outline: red, dashes: 1, clip: yes,"
        " shadow: black, flip: both, opacity: 0.5, layers: [{path: M0 0H50V50Z, fill: [red, blue]}]}",
    ]
    folder = game(layers)
    (as_it_is,) = drawn(folder).drawn.values()
    monkeypatch.setattr(renderer, "fit_to_piece", lambda *given, is_layout: fit_to_piece(*given))
    checked = drawn(folder)
    assert not checked.problems and [face.svg for face in checked.drawn.values()] == [as_it_is.svg]


def test_cards_that_differ_only_a_little_never_share_a_layer(game):
    layers = [
        '{box: [5, 5, 50, 70], column: [{for_each: "{{ n }}", text: "{{ each }}"},'
        ' {text: "{{ this.id }}"}, {text: "{% include \'a.txt\' %}"}, {text: Yes, when: n}]}'
    ]
    typed = ["2", "+2", "2.0", "[2]", "[+2]", "no", "{a: 2}", "{a: +2}"]
    items = ", ".join(f"{{id: c{at}, n: {value}, other: x{at}}}" for at, value in enumerate(typed))
    folder = game(layers, f"[{items}]", files={"a.txt": "{{ other }}"})
    said = [[text.text for text in card] for card in texts(folder)]
    printed = ["2", "+2", "2.0", "2", "+2", "no", "a: 2", "a: +2"]
    assert said == [
        [value, f"c{at}", f"x{at}", *["Yes"] * (value != "no")] for at, value in enumerate(printed)
    ]


def test_any_layout_has_a_low_ink_form_that_a_layer_can_overrule(game):
    layers = [
        "{shape: rectangle, box: whole, fill: navy}",
        "{shape: rectangle, box: [5, 5, 50, 12], fill: red, layers: [{text: Salt, colour: white, size: 20}]}",
        "{shape: rectangle, box: [5, 30, 10, 10], fill: green, low_ink: keep}",
        "{shape: rectangle, box: [5, 50, 10, 10], fill: green, low_ink: {fill: blue}}",
        "{shape: rectangle, box: [5, 70, 10, 10], fill: green, low_ink: hide}",
    ]
    folder = game(layers)
    (face,) = pictures(folder, ink="low")
    assert where(face, GREEN) == near(5, 30, 10, 10) and where(face, BLUE) == near(5, 50, 10, 10)
    assert tuple(bounds(inked(face))) == near(4.9, 4.9, 50.25, 55.1)
    assert 0.02 < inked(part(face, Box(6, 6, 48, 10))).mean() < 0.3


def test_a_fields_text_stays_text(game):
    typed = '<b a="1"> & {{ 7 * 7 }}'
    (face,) = texts(
        game(['{text: "Say {{ name }}", box: safe, markup: no}'], json.dumps([{"name": typed}]))
    )
    assert face[0].text == f"Say {typed}"


@pytest.mark.parametrize(
    ("layer", "said", "remedy"),
    [
        ("{txet: Salt}", '"txet" is not a key', 'Did you mean "text"?'),
        ("{text: Salt, wieght: bold}", '"wieght" is not a key', 'Did you mean "weight"?'),
        ("{shape: circel}", '"circel" is not a shape', 'Did you mean "circle"?'),
        ("{shape: circle, colour: red}", '"colour" is not a key', 'A shape has a "fill"'),
        ("{shape: circle, fill: rde}", '"rde" is not a colour', "teal"),
        ("{shape: circle, box: [1, 2, 3]}", "is not a box", "[left, top, width, height]"),
        (
            "{shape: circle, box: {left: 1, right: 1, width: 2}}",
            "cannot have all of",
            "Leave one out",
        ),
        ("{shape: circle, box: {lfet: 1}}", "not a side", 'Did you mean "left"?'),
        ("{shape: circle, width: 3}", "no use outside a row", "Give it a box"),
        ("{row: [{text: a, box: whole}]}", "no use in a row", "Give it a width"),
        ("{text: a, icon: b}", "both text and icon", "two layers"),
        ("{box: whole}", "does not say what to draw", "text, icon"),
        ("{path: M0 0 L1}", "path cannot be read", "100 × 100"),
        ('{text: "{{ nmae }}"}', 'There is no field "nmae"', 'Did you mean "name"?'),
        ("{text: a, when: nmae}", 'There is no field "nmae"', 'Did you mean "name"?'),
        ('{text: "{{ Victory Points }}"}', "cannot be read", "victory_points"),
        ('{icon: coin, repeat: "{{ name }}"}', '"Salt" is not a number', "digits"),
        ('{text: "{{ name.__class__.__mro__ }}"}', "may not use", "fields"),
        ("{text: \"{{ 'a' * 10 ** 9 }}\"}", "asks for more than", "runs away"),
        (
            "{repeat: 9999, row: [{repeat: 9999, shape: circle}]}",
            "more than 200,000 layers",
            "runs away",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line_with_a_remedy(game, layer, said, remedy):
    (problem,) = drawn(game(["{shape: circle}", layer])).problems
    assert (problem.severity, problem.place.file.name, problem.place.line) == (
        "error",
        "a.layout.yaml",
        3,
    )
    assert said in problem.message and remedy in problem.hint


def test_all_of_a_layouts_mistakes_come_at_once_and_nothing_is_written(game, run, tmp_path):
    folder = game(["{shape: circel}", "{text: a, size: big}"], top="knid: card\n")
    result = run("build", folder, "--out", tmp_path / "out", "--json")
    assert [one["line"] for one in result.json["problems"]] == [1, 3, 4]
    assert result.exit_code == 1 and not (tmp_path / "out").exists()


def test_text_that_cannot_fit_is_an_error_that_names_the_card(game):
    (problem,) = drawn(
        game(
            ['{box: [5, 5, 30, 6], column: [{text: "{{ text }}"}]}'],
            f"[{{name: Salt, text: {LONG}}}]",
        )
    ).problems
    assert (
        problem.severity == "error"
        and "does not fit" in problem.message
        and '"Salt"' in problem.message
    )


def test_a_layout_from_a_later_version_or_outside_the_game_is_refused(game, write_game):
    assert "format 2" in punchboard.check(game(["{text: a}"], top="format: 2\n"))[0].message
    outside = write_game("name: A\ncomponents: {a: {front: ../game/a.layout.yaml}}", folder="other")
    assert "outside the game's folder" in punchboard.check(outside)[0].message


def test_the_schema_is_current_takes_every_theme_and_refuses_a_misspelt_key(run):
    schema = json.loads(run("schema", "--layout").stdout)
    assert schema == json.loads(
        (Path(__file__).parents[2] / "docs/layout.schema.json").read_bytes()
    )
    validator = jsonschema.Draft202012Validator(schema)
    paths = list(bundled("templates").glob("themes/*/*.layout.yaml"))
    assert paths
    for path in paths:
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert not validator.is_valid({"layers": [{"text": "a", "wieght": "bold"}]})
    assert not validator.is_valid({"layers": [{"shape": "circel"}]})


def test_every_key_shape_and_pattern_is_in_the_manual(manual):
    page = manual("layouts")
    assert not [
        word
        for word in (*KEYS, *TOP_KEYS, *SHAPES, *PATTERNS)
        if not re.search(rf"`{word}[`:]", page)
    ]


def test_what_is_squeezed_to_nothing_is_reported(game):
    row = "{box: [5, 5, 20, 10], row: [{shape: circle, width: 20}, {grow: 1, layers: [{icon: coin}, {text: '2'}]}]}"
    said = {problem.severity: problem.message for problem in drawn(game([row])).problems}
    assert 'no room left for the icon "coin"' in said["warning"] and "does not fit" in said["error"]
