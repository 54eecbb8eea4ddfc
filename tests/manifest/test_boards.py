import pytest

from punchboard.manifest import load
from punchboard.model.size import Size
from punchboard.model.value import column_letters

GRID = """
board:
  square: 40 mm
  border: 10 mm
  map: |
    C . x
    . . .
  legend:
    C: {Kind: city}
    .: road
    x: none
"""
NETWORK = """
size: 100 mm
board:
  circle: 14 mm
  spaces:
    - {id: a, at: [10, 20], star: yes}
    - {id: b-1, at: [3 cm, 20]}
    - {id: c, at: [50, 20]}
  lines:
    - a - b-1 - c
    - c - b-1
"""


@pytest.mark.parametrize("keys", [GRID, GRID.replace("C . x", "C.x").replace(". . .", "...")])
def test_a_map_gives_spaces_joined_to_their_neighbours(deck, keys):
    part = deck(keys)
    assert (part.size, part.items[0].front.template) == (Size(140, 100), "grid-board")
    assert [(space.id, space.x, space.y, space.fields) for space in part.board.spaces[:2]] == [
        ("a1", 30, 30, {"kind": "city"}),
        ("b1", 70, 30, {"name": "road"}),
    ]
    assert "c1" not in part.board.by_id
    assert sorted(part.board.neighbours["b2"]) == ["a2", "b1", "c2"]


def test_a_map_is_centred_in_a_stated_size(deck):
    corner = deck(GRID + "size: 200 mm").board.by_id["a1"]
    assert (corner.x, corner.y) == (60, 80)


def test_columns_past_z_get_two_letters():
    assert [column_letters(n) for n in (1, 26, 27, 52, 703)] == ["a", "z", "aa", "az", "aaa"]


def test_a_line_joins_each_space_to_the_next_once(deck):
    part = deck(NETWORK)
    assert part.items[0].front.template == "network-board"
    assert part.board.links == (("a", "b-1"), ("b-1", "c"))
    assert [(space.x, space.fields) for space in part.board.spaces[:2]] == [
        (10, {"star": "yes"}),
        (30, {}),
    ]


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        (GRID.replace(". . .", ". ? ."), 9, '"?" is not in the legend'),
        (GRID.replace(". . .", ". ."), 9, "2 squares, but others have 3"),
        (GRID.replace("|", ">"), 7, "map: |"),
        (GRID.replace(" |", ""), 8, "map: |"),
        (GRID.replace("road", "[a]"), 12, "cannot stand for a list"),
        (GRID.replace("C . x", "x x x").replace(". . .", "x x x"), 7, "no spaces"),
        (GRID.replace("square", "sqaure"), 5, 'Did you mean "square"?'),
        (GRID.replace("40 mm", "0 mm"), 5, "cannot be zero"),
        (GRID.replace("C . x", ". " * 10_001), 7, "limit of 10,000 spaces"),
        (GRID + "size: 100 mm", 4, "The map takes 140 × 100 mm"),
        (NETWORK.replace("size: 100 mm\n", ""), 4, "needs a size"),
        (NETWORK.replace("c - b-1", "c - b-2"), 13, 'Did you mean "b-1"?'),
        (NETWORK.replace("c - b-1", "c - c"), 13, "different spaces"),
        (NETWORK.replace("[50, 20]", "[150, 20]"), 10, "off the board"),
        (NETWORK.replace("[50, 20]", "[50]"), 10, "exactly 2"),
        (NETWORK.replace("  lines", "    - {id: a, at: [1, 1]}\n  lines"), 11, "already a space"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_wrong_board_is_named_with_its_remedy(write_deck, refused, keys, line, words):
    refused(write_deck(keys), line, words)


def test_hexagons_need_no_legend(write_game):
    folder = write_game("name: A\ncomponents: {land: {board: {hexagon: 30 mm, map: [F ., . C]}}}")
    board = load(folder).components["land"].board
    assert [space.fields for space in board.spaces] == [{"name": "F"}, {}, {}, {"name": "C"}]
    assert len(board.links) == 5
