"""Carries changes that were made to one version of a file over to a later version."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from punchboard.manifest.tables.headings import find_headings
from punchboard.source.edits import (
    InsertEntry,
    InsertRow,
    MoveEntry,
    OrderEntries,
    OrderRows,
    RemoveColumn,
    RemoveRow,
    RenameKey,
    SetCell,
    SetValue,
    TableChange,
    YamlChange,
)
from punchboard.source.edits.table_edits import table_width
from punchboard.source.edits.yaml_edits import changed_values
from punchboard.source.spreadsheets.delimited import parse_delimited
from punchboard.source.yaml_reader import parse_yaml


class ConflictError(Exception):
    """What a change is about has itself been changed."""


def merged_lines(base: str, ours: str, theirs: str) -> str:
    """A three-way merge, line by line."""
    old = base.splitlines(keepends=True)
    hunks = set()
    for text in (ours, theirs):
        new = text.splitlines(keepends=True)
        steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        hunks |= {(a, b, "".join(new[c:d])) for step, a, b, c, d in steps if step != "equal"}
    parts, done, previous = [], 0, None
    for start, end, text in sorted(hunks):
        if start < done or (start, end) == previous:
            raise ConflictError
        parts += [*old[done:start], text]
        done, previous = end, (start, end)
    return "".join([*parts, *old[done:]])


def rebased_yaml(
    changes: Sequence[YamlChange], old: bytes, new: bytes, path: Path, *, overwrite: bool
) -> list[YamlChange]:
    """With `overwrite`, a value that is no longer what it was in `old` is replaced all the same."""
    before, after = (parse_yaml(data, path, []).plain() for data in (old, new))
    rebased = []
    try:
        for change in changes:
            rebased.append(_carried_over(change, before, after, overwrite))
            before, after = changed_values(before, change), changed_values(after, rebased[-1])
    except LookupError:
        raise ConflictError from None
    return rebased


def _carried_over(change: YamlChange, was: Any, now: Any, overwrite: bool) -> YamlChange:
    steps = list[str | int]()
    for step in change.path:
        if isinstance(step, int):
            steps.append(index := _matcher(was, now, overwrite)(step))
            was, now = was[step], now[index]
        elif isinstance(was, dict) and not isinstance(now, dict):
            raise ConflictError
        else:
            steps.append(step)
            was, now = (one.get(step) if isinstance(one, dict) else None for one in (was, now))
    change = replace(change, path=tuple(steps))
    if was == now or isinstance(change, RenameKey):
        return change
    if isinstance(change, InsertEntry):
        if not isinstance(was, list) or change.index >= len(was):
            return replace(change, index=len(now) if isinstance(now, list) else int(bool(now)))
        above = _matcher(was, now, overwrite)(change.index - 1) if change.index else -1
        return replace(change, index=above + 1)
    if isinstance(change, MoveEntry):
        moved = _matcher(was, now, overwrite)
        return replace(change, index=moved(change.index), to=moved(change.to))
    if isinstance(change, OrderEntries):
        order = dict.fromkeys([*map(_matcher(was, now, overwrite), change.order), *range(len(now))])
        return replace(change, order=tuple(order))
    if overwrite or (isinstance(change, SetValue) and now == change.value):
        return change
    raise ConflictError


def rebased_table(
    changes: Sequence[TableChange],
    old: bytes,
    new: bytes,
    path: Path,
    *,
    overwrite: bool,
    in_place: bool = False,
) -> list[TableChange]:
    """Rows are followed by what they hold, and columns by their headings.

    With `in_place`, only cells were changed, so a row is followed by its position.
    """
    before, after = (parse_delimited(data, path, []) for data in (old, new))
    if not before.rows or not after.rows:
        raise ConflictError
    tops = find_headings(before, []), find_headings(after, [])
    headings = before.rows[tops[0]], after.rows[tops[1]]
    widths = table_width(before, tops[0]), table_width(after, tops[1])
    columns = [(names + [""] * n)[:n] for names, n in zip(headings, widths, strict=True)]
    match_column = _matcher(columns[0], columns[1], overwrite)
    rows = [
        [{name: text for name, text in zip(names, cells, strict=False) if text} for cells in own]
        for names, own in zip(headings, (before.rows.values(), after.rows.values()), strict=True)
    ]
    by_position = in_place and len(rows[0]) == len(rows[1])
    match_row = _matcher(rows[0], rows[0 if by_position else 1], overwrite)
    index_of, lines = {line: n for n, line in enumerate(before.rows)}, list(after.rows)

    def line(was: int) -> int:
        if was not in index_of:
            raise ConflictError
        return tops[1] if was == tops[0] else lines[match_row(index_of[was])]

    def column(was: int) -> int:
        if was <= widths[0]:
            return match_column(was - 1) + 1
        return was + widths[1] - widths[0]

    def rebased(change: TableChange) -> TableChange:
        if isinstance(change, SetCell):
            now = SetCell(line(change.line), column(change.column), change.text)
            expected = before.text(change.line, change.column - 1), change.text
            if overwrite or after.text(now.line, now.column - 1) in expected:
                return now
        elif isinstance(change, InsertRow):
            placed = {column(n): text for n, text in enumerate(change.cells, 1) if text}
            cells = tuple(placed.get(n + 1, "") for n in range(max(placed, default=0)))
            return InsertRow(line(change.after_line), cells)
        elif isinstance(change, RemoveRow):
            if overwrite or after.rows[line(change.line)] == before.rows[change.line]:
                return RemoveRow(line(change.line))
        elif isinstance(change, OrderRows):
            return OrderRows(tuple(map(line, change.lines)))
        elif isinstance(change, RemoveColumn):
            at = column(change.column)
            texts = {before.text(row, change.column - 1) for row in before.rows} | {""}
            if overwrite or {after.text(row, at - 1) for row in after.rows} <= texts:
                return RemoveColumn(line(change.heading_line), at)
        else:
            return replace(change, heading_line=line(change.heading_line))
        raise ConflictError

    return [rebased(change) for change in changes]


def _matcher(old: Any, new: Any, by_position: bool) -> Callable[[int], int]:
    """Says where an entry of `old` is in `new`: unchanged, moved, or still mostly the same."""
    if not isinstance(old, list) or not isinstance(new, list):
        raise ConflictError
    if old == new:
        return lambda index: index
    keys = [[json.dumps(entry) for entry in entries] for entries in (old, new)]
    same: dict[int, int] = {}
    in_place: dict[int, int] = {}
    for step, a, b, c, d in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes():
        if b - a == d - c:
            (same if step == "equal" else in_place).update(
                zip(range(a, b), range(c, d), strict=True)
            )
    free = sorted(set(range(len(new))) - set(same.values()))
    changed = [n for n in range(len(old)) if n not in same]

    def match(index: int) -> int:
        if index in same:
            return same[index]
        scores = {n: _likeness(old[index], new[n]) for n in free}
        best = max(scores.values(), default=0)
        # An entry that is more like another of the old ones is that one's.
        likeliest = [
            n
            for n, score in scores.items()
            if score == best >= 0.5 and all(_likeness(old[k], new[n]) <= best for k in changed)
        ]
        if in_place.get(index) in likeliest:
            return in_place[index]
        if len(likeliest) == 1:
            return likeliest[0]
        if by_position and index in in_place:
            return in_place[index]
        raise ConflictError

    return match


def _likeness(one: Any, other: Any) -> float:
    """From 0 to 1. Two maps with the same name are alike whatever else differs."""
    if one == other or not (isinstance(one, dict) and isinstance(other, dict)):
        return float(one == other)
    shared = sum(other.get(key) == value for key, value in one.items())
    names = [key for key in one if key.casefold() in ("id", "name", "title")]
    share = shared / (max(len(one), len(other)) + 0.01)
    return (1 + share) / 2 if any(one[key] == other.get(key) for key in names) else share * 0.9
