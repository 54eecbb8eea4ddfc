"""A component's rows as they are typed, with the address at which each cell is changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from punchboard.files import find_inside
from punchboard.manifest.roles import words
from punchboard.manifest.rows import COPIES_HEADINGS
from punchboard.manifest.tables.choosing import choose_sheet
from punchboard.manifest.tables.headings import column_name, find_headings
from punchboard.manifest.tables.item_rows import read_rows
from punchboard.model.component import Component
from punchboard.model.problem import GameError, Place
from punchboard.model.value import as_text, field_name
from punchboard.model.where import parse_where
from punchboard.source.edits import TableChange, YamlChange, yaml_text
from punchboard.source.edits.changes import KeyPath
from punchboard.source.edits.table_edits import table_width
from punchboard.source.nodes import Node
from punchboard.source.spreadsheets.delimited import parse_delimited
from punchboard.source.spreadsheets.grid import Worksheet
from punchboard.source.spreadsheets.opening import is_delimited, open_sheets
from punchboard.source.suffixes import DELIMITED_SUFFIXES
from punchboard.source.yaml_reader import parse_yaml
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.session import Studio

_PICKERS = {"icon": words.ICON, "colour": words.COLOUR, "picture": words.PICTURE}


@dataclass(frozen=True)
class Manifest:
    name: str
    base: str
    root: Node

    @classmethod
    def of(cls, studio: Studio) -> "Manifest":
        name = studio.manifest
        data = studio.read(name)
        root = parse_yaml(data or b"", studio.folder / name, [])
        return cls(name, studio.saver.revision(data), root)

    @property
    def decks(self) -> Mapping[str, Node]:
        return parts.pairs if (parts := self.root.get("components")) else {}

    def edit(self, changes: Iterable[YamlChange]) -> Json:
        return edit_json(self.name, self.base, changes)

    def groups(self, deck: str) -> Iterator[tuple[KeyPath, Node]]:
        """The component itself, and each group within it."""
        return _groups(("components", deck), self.root.at("components", deck))


def edit_json(file: str, base: str, changes: Iterable[YamlChange | TableChange]) -> Json:
    sent = [{"kind": type(change).__name__} | asdict(change) for change in changes]
    return {"file": file, "base": base, "changes": sent}


def open_sheet(studio: Studio, group: Node) -> tuple[Worksheet, str]:
    """The group's spreadsheet, and its revision if it is one that can be changed."""
    file = group.at("spreadsheet")
    path = find_inside(studio.folder, file.text, file.place)
    if path.suffix.lower() in DELIMITED_SUFFIXES:
        data = studio.saver.read(path) or b""
        if is_delimited(data, path) and (sheet := parse_delimited(data, path, [])).rows:
            return sheet, "" if group.get("link") else studio.saver.revision(data)
    return choose_sheet(open_sheets(path, []), group.get("sheet"), file.place), ""


def file_name(studio: Studio, path: Path) -> str:
    return path.relative_to(studio.saver.folder).as_posix()


def item_lines(sheet: Worksheet, where: Node | None = None) -> tuple[int, list[int]]:
    """The row of headings, and the rows that are items."""
    top = 1 if sheet.lines else find_headings(sheet, [])
    if max(sheet.rows) == top:
        return top, []
    rows = read_rows(sheet, [])
    chosen = parse_where(where.plain() if where and where.pairs else {}, (r.fields for r in rows))
    lines = [n for n in sheet.rows if n > top] if sheet.lines else [r.place.line or 0 for r in rows]
    return top, [n for n, row in zip(lines, rows, strict=False) if chosen.matches(row.fields)]


def tables_of(
    studio: Studio, manifest: Manifest, deck: str, part: Component | None
) -> Iterator[Json]:
    numbers: dict[Place, list[int]] = {}
    for number, item in enumerate(part.items if part else ()):
        numbers.setdefault(item.place, []).append(number)

    def drawn(place: Place) -> Json:
        found = numbers.get(place)
        return _drawn(part, found.pop(0)) if part and found else {}

    for path, group in manifest.groups(deck):
        tables = []
        given = {"spreadsheet", "every_combination_of", "groups", "pictures"} & group.pairs.keys()
        if "items" in group.pairs or not given:
            entries = group.pairs["items"].entries if "items" in group.pairs else []
            table = _list(entries) | {"file": manifest.name, "base": manifest.base}
            tables.append(_with_rows(table, (drawn(entry.place) for entry in entries)))
        if combined := group.get("every_combination_of"):
            tables.append(_generated("combinations", part, numbers.get(combined.heading, [])))
        if group.get("spreadsheet"):
            try:
                table, places = _spreadsheet(studio, group)
                tables.append(_with_rows(table, map(drawn, places)))
            except GameError:  # its problem is listed already
                tables.append(_generated("unread", None, []))
        if group.get("pictures"):
            tables.append(_generated("pictures", part, range(len(part.items) if part else 0)))
        fields = group.pairs["fields"].pairs if "fields" in group.pairs else {}
        shared = {field_name(key): _shown(node) for key, node in fields.items()}
        shared |= {"copies": copies.text} if (copies := group.get("copies")) else {}
        yield from (table | {"path": path, "shared": shared} for table in tables)


def _groups(path: KeyPath, node: Node) -> Iterator[tuple[KeyPath, Node]]:
    yield path, node
    for index, group in enumerate(inner.entries if (inner := node.get("groups")) else ()):
        yield from _groups((*path, "groups", index), group)


def _drawn(part: Component, number: int) -> Json:
    return {"item": number, "slots": describe.slots_by_number(part, number)}


def _with_rows(table: Json, more: Iterable[Json]) -> Json:
    return table | {"rows": [row | also for row, also in zip(table["rows"], more, strict=True)]}


def _column(heading: str) -> Json:
    name = column_name(heading) if heading else ""
    picker = next((kind for kind, names in _PICKERS.items() if name in names), "")
    field = "copies" if name in COPIES_HEADINGS else name
    return {"heading": heading, "field": field, "picker": picker}


def _list(entries: Sequence[Node]) -> Json:
    """`keys` are as each row spells them, and `data` is the row itself."""
    pairs = [{"name": entry} if entry.text else entry.pairs for entry in entries]
    names = {key: field_name(key) for row in pairs for key in row}
    headings: dict[str, str] = {}
    for key, name in names.items():
        headings.setdefault(name, key)
    rows = []
    for entry, row in zip(entries, pairs, strict=True):
        own = {names[key]: key for key in row}
        keys = [own.get(name, heading) for name, heading in headings.items()]
        cells = [_shown(row[key]) if key in row else "" for key in keys]
        rows.append({"cells": cells, "keys": keys, "data": entry.plain()})
    return {"kind": "list", "columns": list(map(_column, headings.values())), "rows": rows}


def _shown(node: Node) -> str:
    if isinstance(node.content, list | dict):
        return yaml_text.inline(node.plain())
    return node.text.rstrip("\n")


def _spreadsheet(studio: Studio, group: Node) -> tuple[Json, list[Place]]:
    sheet, base = open_sheet(studio, group)
    where = group.get("where")
    top, lines = item_lines(sheet, where)
    columns = range(table_width(sheet, top))
    wanted = {field_name(key): one.text for key, one in (where.pairs if where else {}).items()}
    table = {
        "kind": "csv" if base else "linked" if group.get("link") else "workbook",
        "file": file_name(studio, sheet.file),
        "base": base,
        "headingLine": top,
        "where": wanted,
        "columns": [_column(sheet.text(top, column)) for column in columns],
        "rows": [
            {"line": n, "cells": [sheet.text(n, column) for column in columns]} for n in lines
        ],
    }
    return table, [sheet.place(line) for line in lines]


def _generated(kind: str, part: Component | None, numbers: Sequence[int]) -> Json:
    if part is None:
        return {"kind": kind, "columns": [], "rows": []}
    names = list(dict.fromkeys(name for number in numbers for name in part.items[number].fields))
    rows = [
        {"cells": [*(as_text(item.fields.get(name)) for name in names), str(item.copies)]}
        | _drawn(part, number)
        for number, item in ((number, part.items[number]) for number in numbers)
    ]
    return {"kind": kind, "columns": list(map(_column, [*names, "copies"])), "rows": rows}
