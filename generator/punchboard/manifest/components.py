"""`components:`: each deck, board, set of tokens or folded part."""

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from punchboard.manifest.items import Inherited, Rows, with_items
from punchboard.manifest.reading import Source
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.row_reader import RowReader
from punchboard.manifest.rows import GameBudget
from punchboard.manifest.schema import ComponentSchema
from punchboard.manifest.translation import Translation
from punchboard.manifest.validation import salvage
from punchboard.model import limits
from punchboard.model.component import Component
from punchboard.model.problem import Problem, has_errors, raise_past_limit
from punchboard.model.size import PIECE_SIZES, Size, is_one_length, parse_size
from punchboard.model.value import slug
from punchboard.source.nodes import Node
from punchboard.source.suffixes import SPREADSHEET_SUFFIXES, YAML_SUFFIXES
from punchboard.source.text import quoted

_KINDS = ("board", "tuck_box", "standee", "die")
_VALUES_A_SPACE = 20


def read_components(
    node: Node, source: Source, into: Translation, deck: DeckContext | None, problems: list[Problem]
) -> tuple[dict[str, Component], set[str]]:
    """Every component as well as it could be read, and the names of those with errors.

    `deck` is None in a game with no theme.
    """
    _check_names(node, problems)
    reader = RowReader(source.spreadsheets, problems, themed=deck is not None)
    read: dict[str, Component] = {}
    faulty = set()
    base = source.base.at("components") if source.base else node
    files, base_files = (_spreadsheets_used(one) for one in (node, base))
    # A box is measured from its decks, so it comes after them.
    for name, entry in sorted(node.pairs.items(), key=lambda pair: "tuck_box" in pair[1].pairs):
        before = len(problems)
        file = entry.at("spreadsheet").text
        shares = bool(file) and (base_files if name in base.pairs else files)[file] > 1
        own = deck and deck._replace(one_of_several=shares)
        notes: tuple[str, ...] = ()
        if "pictures" in entry.pairs:
            from punchboard.manifest.pictures.expanding import with_pictures

            entry, notes = with_pictures(name, entry, source, problems)
        part = _component(
            name, entry, read, reader, partial(_with_items, source, into, own), problems
        )
        read[name] = replace(part, notes=notes) if notes else part
        if deck and source.path.suffix.lower() in YAML_SUFFIXES:
            from punchboard.manifest.themed_fronts import left_off_warnings

            problems += left_off_warnings(read[name])
        if has_errors(problems[before:]):
            faulty.add(name)
            raise_past_limit(problems)
    return {name: read[name] for name in node.pairs}, faulty


def _spreadsheets_used(components: Node) -> Counter[str]:
    return Counter(entry.at("spreadsheet").text for entry in components.pairs.values())


def _check_names(node: Node, problems: list[Problem]) -> None:
    """A name becomes part of pieces' ids and of files' names."""
    seen: dict[str, str] = {}
    for name, entry in node.pairs.items():
        if not slug(name) or len(name) > 60 or re.search(r"[/\\#\n]", name):
            hint = "Use up to 60 letters, digits, spaces and hyphens, such as action-cards."
            problems.append(
                Problem(f"{quoted(name)} cannot name a component.", hint, entry.heading)
            )
        elif (other := seen.setdefault(slug(name), name)) != name:
            message = f'The names "{other}" and "{name}" are too alike to tell apart.'
            problems.append(Problem(message, "Rename one of them.", entry.heading))


def _component(
    name: str,
    node: Node,
    others: Mapping[str, Component],
    reader: RowReader,
    fill: Callable[[Component, Rows, GameBudget, list[Problem]], Component],
    problems: list[Problem],
) -> Component:
    if not node.pairs and ":" not in node.text:
        if node.content:
            message = f"{quoted(name)} is read as a component's name, but no keys follow it."
            hint = "Write each component as its name and its keys, such as coins: {copies: 30}."
            if isinstance(node.content, list):
                hint = 'If these are its items, add the line "items:" above them, and indent them.'
            elif node.text.lower().endswith(SPREADSHEET_SUFFIXES):
                hint = f"Write it as {name}: {{spreadsheet: {node.text}}}."
            problems.append(Problem(message, hint, node.heading))
        node = replace(node, content={})
    keys = salvage(node, ComponentSchema, problems)
    blank = Component(name, PIECE_SIZES["poker"], keys.shape, (), node.heading)
    part = _with_form(blank, node, keys, others, problems)
    if part.board:
        reader.budget.take_values(_VALUES_A_SPACE * len(part.board.spaces), node.heading)
    size = part.size
    if min(size.width, size.height) < limits.SMALLEST_SIDE_MM or (
        max(size.width, size.height) > limits.SIDE_MM
    ):
        hint = f"Keep each side from {limits.SMALLEST_SIDE_MM} to {limits.SIDE_MM:,} mm."
        problems.append(Problem(f"A piece cannot be {size}.", hint, node.at("size").heading))
    elif keys.safe_zone and 2 * keys.safe_zone >= min(size.width, size.height):
        message = f"A safe zone of {keys.safe_zone:g} mm leaves no room on a piece of {size}."
        problems.append(Problem(message, "Make it narrower.", node.at("safe_zone").place))
    problems.extend(_corner_problems(part, keys.corner_radius, node))
    part = replace(
        part,
        safe_zone=keys.safe_zone,
        assumed=keys.assumed.strip(),
        corner_radius=keys.corner_radius,
        art_bleed=keys.art_bleed,
    )
    before = len(problems)
    rows = list(reader.rows(node, keys, Inherited()))
    # With items missing, every field that a design names would be reported as unknown too.
    if not rows and has_errors(problems[before:]):
        return part
    return fill(part, rows, reader.budget, problems)


def _with_items(
    source: Source,
    into: Translation,
    deck: DeckContext | None,
    part: Component,
    rows: Rows,
    budget: GameBudget,
    problems: list[Problem],
) -> Component:
    overlays = [laid for laid in source.field_overlays if laid.component == part.name]
    if not into.languages and not source.edition:
        return with_items(part, rows, overlays, budget, deck, problems)
    from punchboard.manifest.edition_items import ItemMaker

    return ItemMaker(source, into, deck, part).component(rows, overlays, budget, problems)


def _corner_problems(part: Component, radius: float, node: Node) -> list[Problem]:
    most, place = min(part.size.width, part.size.height) / 2, node.at("corner_radius").place
    if radius and (part.folding or part.shape != "rectangle"):
        kind = part.folding.kind if part.folding else part.shape
        message = f"A {kind} cannot have rounded corners."
        return [Problem(message, "Leave out corner_radius.", place)]
    if radius > most:
        message = f"A corner radius of {radius:g} mm is too large for a piece of {part.size}."
        return [Problem(message, f"Use at most {most:g} mm.", place)]
    return []


def _with_form(
    part: Component,
    node: Node,
    keys: ComponentSchema,
    others: Mapping[str, Component],
    problems: list[Problem],
) -> Component:
    """The component with its size, and its board or folding if it has one."""
    size = _stated_size(node, keys, problems)
    kinds = [kind for kind in _KINDS if getattr(keys, kind) not in (None, False)]
    for kind in _KINDS:
        if kind in node.pairs and not node.get(kind):
            hint = "Fill it in, with its lines indented below it, or remove it."
            problems.append(Problem(f'"{kind}" is empty.', hint, node.at(kind).heading))
    if len(kinds) > 1:
        message = f"One component cannot be both a {kinds[0]} and a {kinds[1]}."
        problems.append(Problem(message, "Make it two.", node.at(kinds[1]).heading))
    elif node.get("size") and not size:
        return part
    elif kinds == ["board"]:
        from punchboard.manifest.boards import read_board

        if found := read_board(node.at("board"), size, problems):
            return replace(part, board=found[0], size=found[1])
    elif kinds:
        from punchboard.manifest.folded import read_folding

        if folding := read_folding(node, keys, size, others, problems):
            return replace(part, folding=folding, size=folding.net)
    elif size:
        return replace(part, size=size)
    elif keys.shape != "rectangle":
        hint = "Add how wide it is, such as size: 25 mm."
        problems.append(Problem(f"A {keys.shape} needs a size.", hint, node.at("shape").heading))
    return part


def _stated_size(node: Node, keys: ComponentSchema, problems: list[Problem]) -> Size | None:
    if keys.size is None:
        return None
    size = parse_size(keys.size)
    if keys.shape == "hexagon" and is_one_length(keys.size):
        return Size(size.width, round(size.width * 2 / math.sqrt(3), 6))
    if keys.shape == "circle" and size.width != size.height:
        hint = f"Give its diameter alone, such as size: {size.width:g} mm."
        problems.append(Problem(f"A circle cannot be {size}.", hint, node.at("size").place))
    return size
