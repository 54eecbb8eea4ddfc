"""What each action on the canvas does to a layout, without a browser."""

import random
from types import SimpleNamespace

import pytest

from punchboard import load
from punchboard.model.game import THEMES
from punchboard.model.problem import GameError
from punchboard.render.layouts.inspection import Inspector
from punchboard.render.renderer import FaceRenderer
from punchboard.render.themes.theme import built_in_layout
from punchboard.source.edits import edit_yaml_all
from punchboard.source.yaml_reader import parse_yaml
from punchboard.studio.look import conditions, layer_edits, moving
from punchboard.studio.look.conditions import Clause
from punchboard.studio.look.moving import Drag, Held

GAME = """
name: Vale
theme: {theme}
components:
  units:
    size: {size}
    front: {{template: own.layout.yaml, costs: [wood], stats: [attack]}}
    items:
      - {{name: Wolf, type: Beast, icon: wolf, wood: 2, attack: 3, points: 1, text: Bites., flavour: Grr.}}
      - {{name: Keep, type: 'A "{{{{" b', wood: 0, text: Blocks any one attack on a card beside it. It cannot move.}}
"""
PLAIN = """\
# Mine
layers:
  - {shape: rectangle, box: [4, 14, 20, 10], fill: red}  # the plate
  - {shape: circle, box: {right: 4, bottom: 4, width: 9, height: 9}}
  - box: [4, 40, 50, 40]
    column: [{text: "{{ name }}"}, {text: "{{ text }}"}, {text: Below}]
  - {shape: seal, box: [40, 4, 9, 9], padding: 1, layers: [{text: "{{ points }}"}]}
"""


@pytest.fixture
def canvas(write_game):
    def open_canvas(layout=None, theme="modern", size="poker"):
        text = layout or built_in_layout(theme, "card").read_text(encoding="utf-8")
        game = load(write_game(GAME.format(theme=theme, size=size), {"own.layout.yaml": text}))
        deck, path = game.components["units"], game.folder / "own.layout.yaml"
        inspector = Inspector(game, game.printing)

        def opened(data):
            file = parse_yaml(data, path, [])

            def seen(item=0):
                return inspector.inspect(deck, deck.items[item], "front", file)

            def drawn(wanted, item=0):
                every = seen(item).drawn
                found = (o for o in every if wanted in (o.path, o.placed.layer.keys.get("name")))
                return next(found, None)

            def printed():
                path.write_bytes(data)
                renderer = FaceRenderer(game, game.printing)
                return [renderer.render(deck, item, "front") for item in deck.items]

            def after(changes):
                return opened(edit_yaml_all(data, changes, path))

            def drag(at, *mm):
                changes, (now,) = moving.dragged(file, seen(), [Held(at, Drag(*mm))])
                return after(changes), now

            parts = {"seen": seen, "drawn": drawn, "after": after, "drag": drag, "printed": printed}
            return SimpleNamespace(file=file, text=data.decode(), **parts)

        return opened(text.encode())

    return open_canvas


@pytest.mark.parametrize("theme", THEMES)
def test_a_layer_of_a_theme_ends_where_it_is_dropped(canvas, theme):
    before, chance = canvas(theme=theme, size="44 x 67 mm"), random.Random(theme)
    seen = before.seen()
    firsts = {one.path: one for one in reversed(seen.drawn)}.values()
    for one in chance.sample([one for one in firsts if min(one.box[2:]) > 2], 4):
        right, down = chance.uniform(-2, 2), chance.uniform(-2, 2)
        wider = chance.choice([0, 1.5])
        held = Held(one.path, Drag(right, down, wider, wider))
        changes, (path,) = moving.dragged(before.file, seen, [held])
        wanted = one.box.moved(right, down).grown(wider / 2)
        assert before.after(changes).drawn(path).box == pytest.approx(wanted, abs=0.06), one.path


def test_a_drag_rewrites_only_the_numbers_of_a_plain_box(canvas):
    moved, _ = canvas(PLAIN).drag(("layers", 0), 1.5, -2)
    resized, _ = moved.drag(("layers", 1), -1, 0, 2, 0)
    wanted = PLAIN.replace("[4, 14, 20, 10]", "[5.5, 12, 20, 10]").replace("width: 9", "width: 11")
    assert resized.text == wanted


def test_a_layer_in_a_column_moves_alike_on_every_card_and_its_neighbours_stay(canvas):
    before, first, last = canvas(PLAIN), ("layers", 2, "column", 0), ("layers", 2, "column", 2)
    after, _ = before.drag(last, 3, 1)
    assert "{text: Below, offset: [3, 1]}" in after.text
    for item in (0, 1):
        assert after.drawn(last, item).box == pytest.approx(
            before.drawn(last, item).box.moved(3, 1)
        )
        assert after.drawn(first, item).box == before.drawn(first, item).box
    assert after.drag(last, -3, -1)[0].text == PLAIN


def test_a_text_that_is_made_narrower_wraps_and_keeps_its_size(canvas):
    before, text = canvas(PLAIN), ("layers", 2, "column", 1)
    after, _ = before.drag(text, -10, 0, -20, 0)
    assert after.drawn(text, 1).box.height > before.drawn(text, 1).box.height
    assert after.drawn(text, 1).text_size == before.drawn(text, 1).text_size


@pytest.mark.parametrize("theme", THEMES)
def test_a_title_dragged_to_the_foot_lies_on_top_and_in_one_place_on_every_card(canvas, theme):
    before = canvas(theme=theme)
    title = before.drawn("title")
    after, path = before.drag(title.path, 0, 68)
    for item in (0, 1):
        last = after.seen(item).drawn[-1]
        assert last.path == path
        assert last.box == pytest.approx(title.box.moved(0, 68), abs=0.02)
    assert [one.problems for one in after.printed()] == [(), ()]


def test_a_layer_that_is_dragged_far_no_longer_shifts_with_the_text_above_it(canvas):
    before, last = canvas(PLAIN), ("layers", 2, "column", 2)
    assert before.drawn(last, 0).box != before.drawn(last, 1).box
    after, path = before.drag(last, 0, 25)
    wanted = pytest.approx(before.drawn(last).box.moved(0, 25), abs=0.02)
    assert [after.drawn(path, item).box for item in (0, 1)] == [wanted, wanted]


def test_a_lifted_layer_stays_off_the_cards_that_did_not_show_it(canvas):
    layout = """
    layers:
      - {shape: circle}
      - when: attack or points
        layers: [{name: mark, shape: star, when: wood == 2 or wood == 0}, {shape: line}]
    """
    before = canvas(layout)
    after = before.after(
        moving.dragged(before.file, before.seen(), [Held(before.drawn("mark").path)], lift=True)[0]
    )
    assert after.drawn("mark").path == ("layers", 2)
    assert after.drawn("mark", 1) is None


NOTED = """\
layers:
  - box: [4, 4, 50, 40]
    column:
      - {name: a, text: One}  # first
      - name: b
        # second
        text: 'Two'
  - {name: c, shape: star, box: [40, 30, 9, 9]}  # third
"""


def test_several_layers_are_dragged_together_and_keep_their_comments(canvas):
    before = canvas(NOTED)
    for down in (1, 45):
        held = [Held(before.drawn(name).path, Drag(2, down)) for name in "cab"]
        changes, paths = moving.dragged(before.file, before.seen(), held)
        after = before.after(changes)
        assert paths == [after.drawn(name).path for name in "cab"]
        for name in "abc":
            wanted = before.drawn(name).box.moved(2, down)
            assert after.drawn(name).box == pytest.approx(wanted, abs=0.02)
        assert [after.text.count(note) for note in ("# first", "# second", "# third")] == [1, 1, 1]
    assert "column" not in after.text


def test_several_layers_are_copied_with_their_comments_or_deleted(canvas):
    before = canvas(NOTED)
    paths = [before.drawn(name).path for name in "abc"]
    changes, copies = layer_edits.copied(before.file, paths)
    after = before.after(changes)
    assert copies == [after.drawn(f"{name} copy").path for name in "abc"]
    assert "      - name: b copy\n        # second\n        text: 'Two'\n" in after.text
    assert after.after(layer_edits.removed(after.file, copies)).text == NOTED
    left = before.after(layer_edits.removed(before.file, paths[:2]))
    assert left.text == "layers:\n" + NOTED.splitlines(keepends=True)[-1]


def test_a_badge_whose_number_is_deleted_does_not_appear_on_more_cards(canvas):
    before, seal = canvas(PLAIN), ("layers", 3)
    after = before.after(layer_edits.removed(before.file, [(*seal, "layers", 0)]))
    assert after.drawn(seal)
    assert after.drawn(seal, 1) is None
    assert all(one.face for one in after.printed())


def test_the_last_layer_and_a_value_that_makes_no_sense_are_refused(canvas):
    file = canvas("layers: [{layers: [{shape: star}]}]").file
    with pytest.raises(GameError, match="at least one layer"):
        layer_edits.removed(file, [("layers", 0, "layers", 0)])
    for key, value, words in (("fill", "reed", "not a colour"), ("offset", "5%", "not an offset")):
        with pytest.raises(GameError, match=words):
            layer_edits.with_keys(file, ("layers", 0, "layers", 0), {key: value})


def test_each_problem_stands_at_its_layer_which_keeps_its_box(canvas):
    layout = """
    layers:
      - {shape: rectangle, box: [1, 1, 9, 9], fill: reed}
      - {text: "{{ nmae }}", box: [5, 20, 30, 9]}
      - layers:
          - {text: "{{ flavour }} is far too long", box: [5, 30, 3, 3]}
          - {icon: no-such-thing, box: [5, 40, 9, 9]}
          - {picture: gone.png, box: [5, 50, 9, 9]}
      - {text: Fine, box: [5, 60, 30, 9]}
    """
    seen = canvas(layout).seen()
    said = {path[1::2]: each[0].message for path, each in seen.problems.items()}
    wanted = {(0,): "reed", (1,): "nmae", (2, 0): "fit", (2, 1): "no-such", (2, 2): "gone.png"}
    assert said.keys() == wanted.keys()
    assert all(wanted[path] in said[path] for path in wanted), said
    assert {*seen.problems} <= {one.path for one in seen.drawn}


@pytest.mark.parametrize(
    ("clauses", "joiner", "shown"),
    [
        ([Clause("wood", "is filled in")], "and", [True, True]),
        ([Clause("attack", "is empty")], "and", [False, True]),
        ([Clause("attack", "is less than", "5")], "and", [True, False]),
        ([Clause("type", "is", 'A "{{" b')], "and", [False, True]),
        ([Clause("wood", "is", "2"), Clause("text", "contains", "blocks")], "or", [True, True]),
        (
            [Clause("", "", "wood or attack"), Clause("name", "is not", "x and y")],
            "and",
            [True, False],
        ),
    ],
)
def test_a_condition_from_menus_holds_on_the_right_cards_and_reads_back(
    canvas, clauses, joiner, shown
):
    before, plate = canvas(PLAIN), ("layers", 0)
    names = {name: conditions.reference(name, {"text"}) for name in before.seen().face.this.fields}
    typed = conditions.written(clauses, joiner, names)
    after = before.after(layer_edits.with_keys(before.file, plate, {"when": typed}))
    assert [bool(after.drawn(plate, item)) for item in (0, 1)] == shown
    assert not after.seen(1).problems
    read, word = conditions.read(typed, names)
    assert ([one for one in read if one.field], word) == ([c for c in clauses if c.field], joiner)
    assert conditions.written(read, word, names) == typed
