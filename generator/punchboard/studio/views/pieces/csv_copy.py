"""The edits that put a CSV, which can be changed, in place of rows that cannot."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.manifest.items import Inherited
from punchboard.manifest.row_reader import RowReader
from punchboard.manifest.schema import GroupSchema
from punchboard.model.problem import GameError, Problem, stop_on_errors
from punchboard.model.value import as_text, slug
from punchboard.source.edits import Remove, RenameKey, SetValue, YamlChange
from punchboard.source.edits.changes import KeyPath
from punchboard.source.edits.table_edits import table_width
from punchboard.source.nodes import Node
from punchboard.studio.describe import Json
from punchboard.studio.saving.uploads import free_name
from punchboard.studio.session import Studio
from punchboard.studio.views.pieces.tables import Manifest, item_lines, open_sheet

_COMBINATIONS = "every_combination_of"


def edits(studio: Studio, manifest: Manifest, path: KeyPath) -> list[Json]:
    """`path` leads to a component or group. Every deck that reads the same sheet follows it."""
    group = manifest.root.at(*path)
    changes: list[YamlChange] = []
    if group.get("spreadsheet"):
        sheet, _ = open_sheet(studio, group)
        top, lines = item_lines(sheet)
        columns = range(table_width(sheet, top))
        rows = [[sheet.text(line, column) for column in columns] for line in (top, *lines)]
        stem = slug(str(path[1])) if group.get("sheet") else Path(sheet.file).stem
        name = free_name(studio.folder, f"{stem}.csv")
        for deck in manifest.decks:
            for at, other in manifest.groups(deck):
                if _source(other) == _source(group):
                    changes.append(SetValue((*at, "spreadsheet"), name))
                    changes += (
                        Remove((*at, key)) for key in ("sheet", "link") if key in other.pairs
                    )
    else:
        rows = _combinations(group.at(_COMBINATIONS))
        name = free_name(studio.folder, f"{slug(str(path[1]))}.csv")
        changes += (
            RenameKey((*path, _COMBINATIONS), "spreadsheet"),
            SetValue((*path, "spreadsheet"), name),
        )
    return [{"file": name, "text": _csv_text(rows)}, manifest.edit(changes)]


def _source(group: Node) -> list[str]:
    return [node.text if (node := group.get(key)) else "" for key in ("spreadsheet", "sheet")]


def _combinations(node: Node) -> list[list[str]]:
    problems: list[Problem] = []
    keys = GroupSchema(every_combination_of=node.pairs)
    group = Node({_COMBINATIONS: node}, node.place)
    rows = [row for row, _ in RowReader({}, problems).rows(group, keys, Inherited())]
    stop_on_errors(problems)
    values = (value for row in rows for value in row.fields.values())
    if any(isinstance(value, tuple | dict) for value in values) or any(
        r.front or r.back for r in rows
    ):
        message = "These combinations hold lists or designs, which a CSV cannot."
        raise GameError(Problem(message, "Change them in a text editor.", node.heading))
    copies = any(row.copies is not None for row in rows)
    return [
        [*rows[0].fields, *["copies"] * copies],
        *([*map(as_text, row.fields.values()), *[as_text(row.copies)] * copies] for row in rows),
    ]


def _csv_text(rows: Iterable[Sequence[str]]) -> str:
    """Unlike `as_csv`, it changes no cell: these are to be printed. The mark is for Excel."""
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows(rows)
    return "\ufeff" + written.getvalue()
