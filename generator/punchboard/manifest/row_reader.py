"""Where a component's items come from: a list, combinations, a spreadsheet, or groups of those."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod

from punchboard.manifest.items import Inherited, with_design
from punchboard.manifest.links import link_problems
from punchboard.manifest.origins import NodeOrigins
from punchboard.manifest.reading import Spreadsheet
from punchboard.manifest.rows import (
    COPIES_HEADINGS,
    GameBudget,
    Row,
    looks_like_copies,
    parse_copies,
)
from punchboard.manifest.schema import GroupSchema
from punchboard.manifest.validation import salvage
from punchboard.model.problem import GameError, Place, Problem, raise_past_limit
from punchboard.model.value import field_name
from punchboard.source.nodes import Node, by_field_name
from punchboard.source.text import quoted

_ROW_KEYS = ("items", "every_combination_of", "spreadsheet", "groups")
_NOT_NAMES = ("name", "title", "front", "back")
_RANGE = re.compile(r"(?i)([-+−]?[0-9]{1,15})\s*(?:to|\.\.)\s*([-+−]?[0-9]{1,15})")


@dataclass
class RowReader:
    """Reads the rows of one game's components, and counts them against its limits."""

    spreadsheets: Mapping[str, Spreadsheet]
    problems: list[Problem]
    themed: bool = False
    budget: GameBudget = field(default_factory=GameBudget)

    def rows(
        self, node: Node, keys: GroupSchema, outer: Inherited
    ) -> Iterator[tuple[Row, Inherited]]:
        """Each row of a component or group, with what it inherits."""
        fields, front, back = node.get("fields"), node.get("front"), node.get("back")
        settings = sum(
            len(side.pairs) + len(side.at("show").pairs) for side in (front, back) if side
        )
        named = by_field_name(fields, self.problems) if fields else {}
        shared = Inherited(
            fields={**outer.fields, **{name: entry.value() for name, entry in named.items()}},
            field_nodes={**outer.field_nodes, **named},
            copies=outer.copies if keys.copies is None else keys.copies,
            fronts=with_design(outer.fronts, front),
            backs=with_design(outer.backs, back),
            assumed=keys.assumed.strip() or outer.assumed,
            weight=outer.weight + settings + (fields.weight() if fields else 0),
        )
        if keys.sheet and not node.get("spreadsheet"):
            hint = 'Add "spreadsheet:" and the name of its file.'
            place = node.at("sheet").heading
            self.problems.append(Problem("A sheet is named, but no spreadsheet.", hint, place))
        if "where" in node.pairs and not (node.get("spreadsheet") and node.get("where")):
            hint = "Write it beside a spreadsheet, as where: {type: unit}."
            message = '"where" chooses rows of a spreadsheet.'
            self.problems.append(Problem(message, hint, node.at("where").heading))
        self.problems += link_problems(node)
        for row in self._own_rows(node, keys):
            self.budget.take(shared.copies_of(row), len(row.fields) + shared.weight, row.place)
            yield row, shared
        for group in node.at("groups").entries if keys.groups else ():
            raise_past_limit(self.problems)
            yield from self.rows(group, salvage(group, GroupSchema, self.problems), shared)

    def _own_rows(self, node: Node, keys: GroupSchema) -> Iterator[Row]:
        given = [key for key in _ROW_KEYS if key in node.pairs]
        if not given:
            yield Row({}, node.heading)
        for key in given:
            if not node.pairs[key].content:
                hint = "Fill it in, with its lines indented below it, or remove it."
                self.problems.append(Problem(f'"{key}" is empty.', hint, node.at(key).heading))
        if keys.items:
            self.problems += _names_as_keys(keys.items)
            yield from map(self._item, keys.items)
        if keys.every_combination_of:
            yield from self._combinations(node.at("every_combination_of"))
        if keys.spreadsheet:
            rows = self._spreadsheet(node.at("spreadsheet"), node.get("sheet"))
            yield from self._chosen(rows, node) if keys.where and rows else rows

    def _chosen(self, rows: list[Row], node: Node) -> list[Row]:
        from punchboard.model.where import doubt, parse_where, unknown_field

        typed, known = node.at("where"), [row.fields for row in rows]
        where = parse_where(typed.plain(), known)
        found = doubt(where, known, node.at("spreadsheet").text)
        if not found and (unknown := unknown_field(where, known)):
            found = f"There is no column {quoted(unknown[0])}.", unknown[1]
        if found:
            self.problems.append(Problem(*found, typed.heading))
            return []
        return [row for row in rows if where.matches(row.fields)]

    def _item(self, node: Node) -> Row:
        if isinstance(node.content, str):
            return Row({"name": node.value()}, node.place, origins=NodeOrigins({"name": node}))
        if not isinstance(node.content, dict):
            hint = "Write a name, or fields such as {name: Salt, cost: 1}."
            what = "is empty" if node.content is None else "is a list"
            self.problems.append(Problem(f"This item {what}.", hint, node.place))
        named = by_field_name(node, self.problems)
        for name, entry in named.items() if "copies" not in named else ():
            self._report_misnamed_copies(name, entry)
        return self._row(named, node.place)

    def _row(self, named: dict[str, Node], place: Place) -> Row:
        field_nodes: dict[str, Node] = {}
        row = Row({}, place, origins=NodeOrigins(field_nodes))
        for name, node in named.items():
            if name not in ("id", "copies", "front", "back", "assumed"):
                row.fields[name], field_nodes[name] = node.value(), node
            elif node.content is None:
                continue
            elif name in ("front", "back"):
                setattr(row, name, node)
            elif not isinstance(node.content, str):
                hint = "Write one word, number or line of text."
                self.problems.append(Problem(f'"{name}" cannot have parts.', hint, node.place))
            elif name != "copies":
                setattr(row, name, node.text.strip())
            else:
                try:
                    row.copies = parse_copies(node.text)
                except GameError as error:
                    self.problems.append(replace(error.problems[0], place=node.place))
        return row

    def _report_misnamed_copies(self, name: str, node: Node) -> None:
        """A number of copies under another name would quietly print one."""
        if node.text.isdigit() and (name in COPIES_HEADINGS or looks_like_copies(name)):
            message = f'"{name}" is read as a field, not as how many to print.'
            hint = f'Did you mean "copies"? If it is a field, add "copies: 1" beside {name}.'
            self.problems.append(Problem(message, hint, node.heading))

    def _combinations(self, node: Node) -> Iterator[Row]:
        named = by_field_name(node, self.problems)
        choices: list[list[Node]] = []
        for name, values in named.items():
            choices.append(self._choices(name, values))
            self.budget.check(prod(max(1, len(each)) for each in choices[-20:]), node.heading)
        count = prod(map(len, choices))
        self.budget.check(count, node.heading)
        for each in filter(None, choices):
            beyond_one = sum(choice.weight() - 1 for choice in each)
            self.budget.take_values(beyond_one * count // len(each), node.heading)
        for chosen in product(*choices):
            yield self._row(dict(zip(named, chosen, strict=True)), node.heading)

    def _choices(self, name: str, node: Node) -> list[Node]:
        choices: list[Node] = []
        for entry in node.entries:
            if not entry.style and (ends := _RANGE.fullmatch(entry.text)):
                first, last = (int(end.replace("−", "-")) for end in ends.groups())
                self.budget.check(len(choices) + abs(last - first) + 1, entry.place)
                choices += [
                    Node(text, entry.place, span=entry.span)
                    for text in _range_texts(first, last, ends)
                ]
            else:
                choices.append(entry)
        if not choices:
            hint = "List them, as [red, blue], or give a range, as 1 to 5."
            self.problems.append(Problem(f"{name} has no values to combine.", hint, node.heading))
        elif not node.style and re.search(r",|^[0-9]+ ?[-–] ?[0-9]+$", node.text):
            meant = f"[{node.text}]" if "," in node.text else re.sub(" ?[-–] ?", " to ", node.text)
            hint = f"Write {name}: {meant}, or put it in quotes if it is one value."
            message = f"{quoted(node.text)} is read as one value."
            self.problems.append(Problem(message, hint, node.place))
        return choices

    def _spreadsheet(self, file: Node, sheet: Node | None) -> list[Row]:
        from punchboard.manifest.tables.choosing import choose_sheet
        from punchboard.manifest.tables.item_rows import read_rows

        opened = self.spreadsheets[file.text]
        self.problems.extend(replace(p, place=p.place or file.place) for p in opened.problems)
        if not opened.sheets:
            return []
        try:
            chosen = choose_sheet(opened.sheets, sheet, file.place)
            return read_rows(chosen, self.problems, themed=self.themed)
        except GameError as error:
            self.problems.extend(error.problems)
            return []


def _names_as_keys(items: Sequence[Node]) -> list[Problem]:
    """`- Salt: 3` and `- Salt: {cost: 1}` would quietly print a card with no name."""
    for item in items:
        key, value = next(iter(item.pairs.items()), ("name", item))
        if field_name(key) in _NOT_NAMES or not (value.pairs or key[:1].isupper()):
            return []
        if any(field_name(other) in ("name", "title") for other in item.pairs):
            return []
    firsts = [next(iter(item.pairs.items())) for item in items]
    key, value = firsts[0]
    if len({key for key, _ in firsts}) < len(firsts) or not (firsts[1:] or value.pairs):
        return []
    more = f"copies: {value.text}" if value.text.isdigit() else "…"
    message = f"{quoted(key)} is read as a field, not as the item's name."
    hint = f"If it is a name, write each item like {{name: {key}, {more}}}."
    return [Problem(message, hint, value.heading, "warning")]


def _range_texts(first: int, last: int, ends: re.Match[str]) -> Iterator[str]:
    """A range's numbers, spelt as its ends are: `01 to 12` keeps its zeros, `-2 to +2` its plus."""
    width = max(len(end) if re.fullmatch("0[0-9]+", end) else 0 for end in ends.groups())
    step = 1 if first <= last else -1
    for number in range(first, last + step, step):
        text = ("+" if number > 0 and "+" in ends[0] else "") + str(number).zfill(width)
        yield text.replace("-", "−") if "−" in ends[0] else text
