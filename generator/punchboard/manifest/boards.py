"""`board:`: a map of squares or hexagons, or a network of circles and lines."""

import re
from dataclasses import replace
from itertools import pairwise

from punchboard.manifest.maps import MapRow, hexagon_rows, square_rows, too_many_spaces
from punchboard.manifest.schema import (
    GridSchema,
    HexagonsSchema,
    NetworkSchema,
)
from punchboard.manifest.validation import (
    validate,
)
from punchboard.model.board import Board, Space
from punchboard.model.problem import Place, Problem, did_you_mean, raise_past_limit
from punchboard.model.size import Size
from punchboard.model.value import Fields, column_letters
from punchboard.source.nodes import Node, read_fields
from punchboard.source.text import quoted

# The neighbours that come later in reading order, as (half spaces across, rows down).
_LATER_NEIGHBOURS = {"grid": ((2, 0), (0, 1)), "hexagon": ((2, 0), (-1, 1), (1, 1))}


def read_board(node: Node, size: Size | None, problems: list[Problem]) -> tuple[Board, Size] | None:
    """The board and its size. `size` is the one that its component states."""
    if node.pairs.keys() & {"circle", "spaces", "lines"} and "map" not in node.pairs:
        network = validate(node, NetworkSchema, problems)
        return _network(node, network, size, problems) if network else None
    if {"square", "hexagon"} <= node.pairs.keys():
        message = "A map cannot be of both squares and hexagons."
        problems.append(Problem(message, "Remove one of the two.", node.at("hexagon").heading))
    elif any(key.casefold().startswith("hex") for key in node.pairs):
        if keys := validate(node, HexagonsSchema, problems):
            return _map(node, Board("hexagon", keys.hexagon, (), ()), keys.border, size, problems)
    elif grid := validate(node, GridSchema, problems):
        return _map(node, Board("grid", grid.square, (), ()), grid.border, size, problems)
    return None


def _map(
    node: Node, empty: Board, border: float, size: Size | None, problems: list[Problem]
) -> tuple[Board, Size] | None:
    typed = node.at("legend").pairs if "legend" in node.pairs else {}
    legend = {symbol: _meaning(entry, problems) for symbol, entry in typed.items()}
    read_rows = hexagon_rows if empty.kind == "hexagon" else square_rows
    rows = read_rows(node.at("map"), legend.keys(), problems)
    if not rows:
        return None
    if "legend" not in node.pairs:
        legend = {s: {} if s == "." else {"name": s} for row in rows for s in row.symbols}
    across = max(row.shift / 2 + len(row.symbols) for row in rows) * empty.space_size
    down = (len(rows) + _overhang(empty)) * empty.row_spacing
    needed = Size(round(across + 2 * border, 6), round(down + 2 * border, 6))
    size = size or needed
    if needed.width > size.width + 0.01 or needed.height > size.height + 0.01:
        shapes = "hexagons" if empty.kind == "hexagon" else "squares"
        hint = f"Leave the size out, or make the {shapes} or the border smaller."
        problems.append(
            Problem(f"The map takes {needed}, but the size is {size}.", hint, node.heading)
        )
    corner = (size.width - across) / 2, (size.height - down) / 2
    spaces = _spaces(rows, legend, empty, corner)
    unknown: dict[str, Place] = {}
    for row in rows:
        unknown |= {s: row.place for s in row.symbols if s not in legend and s not in unknown}
    for symbol, place in list(unknown.items())[:20]:
        hint = did_you_mean(symbol, legend, "Add it there, in quotes if it is a sign such as #.")
        problems.append(Problem(f"The symbol {quoted(symbol)} is not in the legend.", hint, place))
    if not spaces and not unknown:
        hint = "Give at least one of its symbols some fields in the legend."
        problems.append(Problem("The map has no spaces.", hint, node.at("map").heading))
    links = tuple(
        (space.id, spaces[x + right, y + lower].id)
        for (x, y), space in spaces.items()
        for right, lower in _LATER_NEIGHBOURS[empty.kind]
        if (x + right, y + lower) in spaces
    )
    return replace(empty, spaces=tuple(spaces.values()), links=links), size


def _overhang(board: Board) -> float:
    """How much taller a space is than its row, in rows. The points of hexagons interlock."""
    return board.space_height / board.row_spacing - 1


def _spaces(
    rows: list[MapRow], legend: dict[str, Fields | None], empty: Board, corner: tuple[float, float]
) -> dict[tuple[int, int], Space]:
    """By half spaces across and rows down ("doubled coordinates")."""
    spaces = {}
    for y, row in enumerate(rows):
        down = corner[1] + (y + 0.5 + _overhang(empty) / 2) * empty.row_spacing
        for number, symbol in enumerate(row.symbols):
            if (fields := legend.get(symbol)) is not None:
                x = row.shift + 2 * number
                name = f"{column_letters(x // 2 + 1)}{y + 1}"
                across = corner[0] + (x / 2 + 0.5) * empty.space_size
                spaces[x, y] = Space(name, across, down, fields, row.place)
    return spaces


def _meaning(entry: Node, problems: list[Problem]) -> Fields | None:
    if entry.text.casefold() == "none":
        return None
    if isinstance(entry.content, list):
        hint = "Write its fields, as {kind: city}, or none for no space at all."
        problems.append(Problem("A symbol cannot stand for a list.", hint, entry.place))
    return {"name": entry.value()} if entry.text else read_fields(entry, problems)


def _network(
    node: Node, keys: NetworkSchema, size: Size | None, problems: list[Problem]
) -> tuple[Board, Size] | None:
    if too_many_spaces(len(keys.spaces), node.at("spaces"), problems):
        return None
    spaces: dict[str, Space] = {}
    for entry, given in zip(node.at("spaces").entries, keys.spaces, strict=True):
        fields = {k: v for k, v in read_fields(entry, problems).items() if k not in ("id", "at")}
        x, y = given.at
        if given.id in spaces:
            first = spaces[given.id].place.line
            message = f"There is already a space {quoted(given.id)}, on line {first}."
            problems.append(Problem(message, "Give each its own id.", entry.at("id").place))
        if size and (x > size.width or y > size.height):
            message = f"The space {quoted(given.id)} lies off the board, which is {size}."
            hint = "Give its centre in mm from the top left corner, or make the board larger."
            problems.append(Problem(message, hint, entry.at("at").place))
        spaces.setdefault(given.id, Space(given.id, x, y, fields, entry.place))
    links: dict[frozenset[str], tuple[str, str]] = {}
    for entry in node.at("lines").entries if keys.lines else ():
        for line in filter(str.strip, entry.text.split("\n")):
            for pair in pairwise(_stops(line, entry.place, spaces, problems)):
                links.setdefault(frozenset(pair), pair)
    if size is None:
        hint = 'Add one beside "board:", such as size: 280 x 280 mm.'
        problems.append(Problem("A board of circles needs a size.", hint, node.heading))
        return None
    return Board("network", keys.circle, tuple(spaces.values()), tuple(links.values())), size


def _stops(line: str, place: Place, spaces: dict[str, Space], problems: list[Problem]) -> list[str]:
    """The ids in `a - b - c`. The spaces round the dashes matter only if an id has a dash."""
    stops = re.split(r" [-–—] ", " ".join(line.split()))
    if not all(stop in spaces for stop in stops):
        tight = [stop.strip() for stop in re.split(r"[-–—]", line)]
        if len(stops) == 1 or all(stop in spaces for stop in tight):
            stops = tight
    faults = [
        (f"There is no space {quoted(stop)}.", did_you_mean(stop, spaces))
        for stop in [stop for stop in stops if stop not in spaces][:5]
    ]
    if not faults and (len(stops) < 2 or any(one == other for one, other in pairwise(stops))):
        faults = [(f"{quoted(line)} does not join different spaces.", "Write it as a - b - c.")]
    problems.extend(Problem(message, hint, place) for message, hint in faults)
    raise_past_limit(problems)
    return [] if faults else stops
