import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.manifest import load
from punchboard.manifest.ids import item_ids
from punchboard.manifest.rows import Row
from punchboard.model.folding import tuck_box
from punchboard.model.problem import Place
from punchboard.model.size import Size


def texts(part, name):
    return [str(item.fields[name]) for item in part.items]


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((typed, (63, 88)) for typed in ("63x88mm", "63 × 88", "6,3 x 8,8 cm", "63 mm by 88 mm")),
        *((typed, (63.5, 88.9)) for typed in ('2.5" x 3.5"', "2 1/2 x 3 1/2 in", "Poker")),
        ("poker landscape", (88.9, 63.5)),
        ("Mini Euro", (44, 68)),
        ("40 mm", (40, 40)),
    ],
)
def test_sizes_are_read_as_people_type_them(deck, typed, size):
    assert deck(f"size: {typed}").size == Size(*size)


def test_one_length_for_a_hexagon_is_between_its_flat_sides(deck):
    size = deck("{size: 40 mm, shape: hexagon}").size
    assert (size.width, size.height) == pytest.approx((40, 46.188), abs=0.001)


@pytest.mark.parametrize(
    ("keys", "front"),
    [
        ("{}", "card"),
        ("size: 35 mm", "tile"),
        ("size: 34 x 20 mm", "token"),
        ("{size: 60 mm, shape: circle}", "token"),
        ("{size: 60 mm, shape: hexagon}", "tile"),
        ("standee: yes", "tile"),
        ("die: 6", "die"),
    ],
)
def test_the_default_front_suits_the_piece(deck, keys, front):
    (item,) = deck(keys).items
    assert (item.front.template, item.back, item.fields) == (front, None, {})


def test_an_item_takes_from_its_group_and_component_what_it_lacks(deck):
    part = deck("""
        copies: 2
        fields: {level: 0, suit: red}
        assumed: All of it.
        groups:
          - items: [Salt, {name: Silk, Suit: blue, copies: 5, assumed: Its suit.}]
            fields: {level: 1}
          - {items: [Tea], copies: 0}
    """)
    assert [(item.fields, item.copies, item.assumed) for item in part.items] == [
        ({"name": "Salt", "level": 1, "suit": "red"}, 2, "All of it."),
        ({"name": "Silk", "level": 1, "suit": "blue"}, 5, "Its suit."),
        ({"name": "Tea", "level": 0, "suit": "red"}, 0, "All of it."),
    ]
    assert len(part.pieces) == 7


def test_an_empty_cell_takes_the_shared_value(deck):
    keys = "{spreadsheet: a.csv, copies: 3, fields: {cost: 9}}"
    part = deck(keys, {"a.csv": "name,cost,qty\nSalt,,\nSilk,0,1\n"})
    assert [(item.fields["cost"], item.copies) for item in part.items] == [(9, 3), (0, 1)]


def test_every_combination_is_made_once(deck):
    part = deck("every_combination_of: {colour: [red, blue], number: [-1, 1]}")
    assert [item.id for item in part.items] == ["red-minus-1", "red-1", "blue-minus-1", "blue-1"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("1 to 3", "1 2 3"),
        ("3 to 1", "3 2 1"),
        ("[-2 to -1, J, 1 to 2]", "-2 -1 J 1 2"),
        ("08 to 10", "08 09 10"),
        ("-1 to +1", "-1 0 +1"),
        ('"1..2"', "1..2"),
    ],
)
def test_a_range_is_spelt_as_its_ends_are(deck, typed, values):
    assert texts(deck(f"every_combination_of:\n  n: {typed}"), "n") == values.split()


def test_settings_are_worked_out_for_each_item(deck):
    part = deck("""
        front:
          template: number
          show: {title: Card Name}
          color: {by: suit, Hearts: crimson, 2: gold, otherwise: navy}
          icon: coins
        back: {colour: teal}
        items:
          - {card name: A, suit: hearts}
          - {card name: B, suit: +2, front: {icon: star}, back: none}
          - {suit: clubs, front: other.svg}
          - {suit: clubs}
    """)
    assert [(item.front.template, item.front.settings) for item in part.items] == [
        ("number", {"title": "A", "colour": "crimson", "icon": "coins"}),
        ("number", {"title": "B", "colour": "gold", "icon": "star"}),
        ("other.svg", {}),
        ("number", {"title": "", "colour": "navy", "icon": "coins"}),
    ]
    assert (part.items[0].back.template, part.items[1].back) == ("back", None)


def test_a_misspelt_value_is_not_hidden_by_otherwise(write_deck):
    keys = "{items: [{suit: hearts}], front: {colour: {by: suit, harts: red, otherwise: grey}}}"
    (warning,) = load(write_deck(keys)).warnings
    assert '"harts"' in warning.hint


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("size: pokr", 'Did you mean "poker"?'),
        ("size: 2.5 x 3.5", "has no unit"),
        ("size: 4000 mm", "3,000 mm"),
        ("size: 1 mm", "cannot be 1 × 1 mm"),
        ("shape: circle", "needs a size"),
        ("{shape: circle, size: poker}", "diameter"),
        ("{size: 20 mm, safe_zone: 10 mm}", "leaves no room"),
        ("copies: -1", "not a whole number"),
        ("items: [{name: A, copeis: 2}]", 'Did you mean "copies"?'),
        ("items: [{name: A, qty: 2}]", 'Did you mean "copies"?'),
        ("items: [{name: A, Name: B}]", "second field named name"),
        ("items: [{$: 3}]", "cannot be the name of a field"),
        ("items: [{id: a}, {id: A}]", "already used"),
        ("items: [{id: [a]}]", "cannot have parts"),
        ("items: [[a]]", "is a list"),
        ("items: []", "is empty"),
        ("board:", "is empty"),
        ("sheet: Goods", "no spreadsheet"),
        ("groups: [{itmes: [a]}]", 'Did you mean "items"?'),
        ("every_combination_of: {n: 1-5}", "n: 1 to 5"),
        ("every_combination_of: {n: []}", "no values"),
        ("{items: [A], front: {show: {title: nmae}}}", 'Did you mean "name"?'),
        ("{items: [A], front: {colour: {by: name, B: red}}}", "otherwise"),
        ("{items: [A], front: {colour: red, color: blue}}", "set twice"),
        ("front: {show: name}", "pairs settings with fields"),
        ("front: {tempalte: card}", 'Did you mean "template"?'),
        ("front: [card]", "does not name a template"),
        ("front: none", "must have a front"),
        ("die: 8", "six faces"),
        ("{die: 6, size: poker}", "one edge"),
        ("{die: 6, standee: yes}", "both"),
        ("{standee: yes, shape: circle, size: 20 mm}", "folded cannot be a circle"),
        ("tuck_box: {for: cards}", 'no deck "cards"'),
    ],
)
def test_a_wrong_component_is_named_with_its_remedy(write_deck, refused, keys, words):
    refused(write_deck(keys), 4, words)


def test_a_field_may_be_called_count_beside_copies(deck):
    (item,) = deck("items: [{count: 4, copies: 2, cookies: 1}]").items
    assert (item.fields, item.copies) == ({"count": 4, "cookies": 1}, 2)


def test_a_box_holds_all_of_its_decks_wherever_they_stand(write_game, refused):
    manifest = """
        name: Harbour
        components:
          box: {tuck_box: {for: [goods, events], stock: 0.4 mm, sleeves: yes}}
          goods: {size: mini, copies: 30}
          events: {size: poker landscape, copies: 20}
    """
    game = load(write_game(manifest))
    box, expected = game.components["box"], tuck_box(Size(63.5, 88.9), 50, 0.4, sleeves=True)
    assert list(game.components) == ["box", "goods", "events"]
    assert (box.folding, box.size, box.items[0].front.template) == (expected, expected.net, "box")
    refused(write_game(manifest.replace("yes}}", "yes}, size: poker}")), 3, "Leave the size out")


def test_a_die_and_a_standee_are_cut_as_their_nets(deck):
    die = deck("{die: [1, 1, 2, 2, 3, skull], size: 20 mm}")
    assert (die.folding.faces, die.size) == ((1, 1, 2, 2, 3, "skull"), Size(88, 60))
    assert deck("{standee: yes, size: 20 x 30 mm}").size == Size(20, 76)


def test_ids_are_readable_and_survive_an_edit(deck):
    items = "items: [{name: Café Noir, cost: %d}, {id: X1, name: A}, {title: CON}, Salt, Salt]"
    for cost in (1, 2):
        ids = [item.id for item in deck(items % cost).items]
        assert ids == ["cafe-noir", "x1", "con-item", "salt", "salt-2"]


def test_namesakes_are_told_apart_by_the_first_field_that_differs(deck):
    part = deck("items: [{name: Spy, suit: red, text: a}, {name: Spy, suit: blue, text: b}]")
    assert [item.id for item in part.items] == ["spy-red", "spy-blue"]


WORDS = st.sampled_from(["", "a", "A", "a 2", "a-b", "b", "2", "!", "?", "../x", "nul", "長" * 50])
ROWS = st.lists(st.dictionaries(st.sampled_from(["name", "x", "y"]), WORDS), max_size=8)


@given(ROWS, st.randoms())
def test_ids_are_unique_safe_and_the_same_in_any_order(every, random):
    def ids(rows):
        made = item_ids("goods", [Row(fields, Place(None)) for fields in rows], rows, [])
        assert len(set(made)) == len(rows)
        assert all(re.fullmatch(r"\w[\w-]{0,80}", one) and one != "nul" for one in made)
        return {one: dict(fields) for one, fields in zip(made, rows, strict=True)}

    assert ids(every) == ids(random.sample(every, len(every)))


@pytest.mark.parametrize(
    ("items", "warns"),
    [
        ("[Salt: 3, Silk: 2]", True),
        ("[Salt: {cost: 1}]", True),
        ("[wood: 1, stone: 2]", False),
        ("[Cost: 1, Cost: 2]", False),
        ("[{Wood: 1, name: Hut}, {Stone: 1, name: Wall}]", False),
    ],
)
def test_a_name_that_is_typed_as_a_key_is_a_warning(write_deck, items, warns):
    warnings = load(write_deck(f"items: {items}")).warnings
    assert ["{name: Salt, " in one.hint for one in warnings] == [True] * warns


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ("count: 30", 'Did you mean "copies"?'),
        ("bleed: 3 mm", 'under "print:"'),
        ("size: [63, 88]", "63 x 88 mm"),
        ("groups: [Salt]", "{items: [Salt, Silk]"),
    ],
)
def test_a_key_that_people_expect_is_answered_with_the_real_one(write_deck, refused, keys, remedy):
    refused(write_deck(keys), 4, remedy)
