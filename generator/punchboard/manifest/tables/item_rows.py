"""A sheet's rows as items."""

import re
from collections import Counter
from collections.abc import Collection

from punchboard.manifest.origins import CellOrigins
from punchboard.manifest.rows import ColumnHeading, Row, parse_copies
from punchboard.manifest.tables import non_item_rows
from punchboard.manifest.tables.headings import find_headings, name_columns
from punchboard.manifest.tables.scratch_columns import without_unheaded
from punchboard.model.problem import GameError, Problem, counted, raise_past_limit
from punchboard.source.nodes import Node
from punchboard.source.spreadsheets.grid import Budget, Worksheet
from punchboard.source.spreadsheets.values import Values
from punchboard.source.text import quoted

_BUILT_IN = (
    "card",
    "number",
    "tile",
    "token",
    "back",
    "none",
    "suited",
    "counter",
    "aid",
    "score-pad",
    "track",
)
_FILE = re.compile(r"(?i).+\.(?:svg|png|jpe?g|webp|gif|ya?ml)")


def read_rows(sheet: Worksheet, problems: list[Problem], *, themed: bool = False) -> list[Row]:
    """A game with no theme keeps the rows and fields that it has always had, so less is guessed."""
    # JSON has keys for headings, and no titles, totals or notes.
    is_json = bool(sheet.lines)
    heading_row = 1 if is_json else find_headings(sheet, problems)
    sheet = without_unheaded(sheet, heading_row, problems)
    headings = sheet.rows[heading_row]
    # Tables that were pasted together repeat their headings.
    below = [row for row, cells in sheet.rows.items() if row > heading_row and cells != headings]
    if themed and below and non_item_rows.is_rule(sheet.rows[below[0]]):
        del below[0]
    if not below:
        message = "There are headings here, but no items below them."
        raise GameError(sheet.problem(heading_row, 0, message, "Add one row for each item."))
    Budget(sheet.file).spend(heading_row, cells=len(below) * len(headings))
    body = below if is_json else non_item_rows.without_totals(sheet, below, problems)
    if not is_json and (units := non_item_rows.units_warning(sheet, body, left_out=themed)):
        problems.append(units)
        body = body[1:] if themed else body
    columns = name_columns(sheet, heading_row, body, problems, themed=themed)
    sheet = non_item_rows.spread_merged(sheet, heading_row, body, columns, problems)
    if not is_json:
        non_item_rows.report_notes(sheet, body, len(columns), problems)
        non_item_rows.report_other_headings(sheet, body, problems)
    reserved = {
        column: name
        for column, name in columns.items()
        if name in ("copies", "assumed")
        or (name in ("front", "back") and _names_templates(sheet, body, column))
    }
    fields = {column: name for column, name in columns.items() if column not in reserved}
    _report_cells(sheet, heading_row, body, reserved, problems)
    for column in fields:
        if any(column in hidden for hidden in sheet.hidden_columns):
            message = f"The hidden column {quoted(headings[column])} is read, and may be printed."
            hint = "Delete it, or unhide it to stop this warning."
            problems.append(sheet.problem(heading_row, column, message, hint, "warning"))
    rows, values = [], Values(sheet)
    by_name = {name: column for column, name in fields.items()}
    formulas = Counter(column for _, column in sheet.formulas)
    typed = {
        name: ColumnHeading(" ".join(headings[column].split()), 2 * formulas[column] > len(body))
        for column, name in fields.items()
    }
    faults: dict[int, dict[str, Problem]] = {}
    for (number, column), (message, hint) in sheet.faults.items():
        if column in fields:
            fault = sheet.problem(number, column, message, hint)
            faults.setdefault(number, {})[fields[column]] = fault
    for number in body:
        own = {name: values.at(number, column) for column, name in fields.items()}
        row = Row(own, sheet.place(number), origins=CellOrigins(sheet, number, by_name))
        row.headings, row.faults = typed, faults.get(number, {})
        for column, name in reserved.items():
            if not (text := sheet.text(number, column)) or (number, column) in sheet.faults:
                continue
            if name == "copies":
                row.copies = _copies(sheet, number, column, headings[column], problems)
            elif name == "assumed":
                row.assumed = text
            else:
                setattr(row, name, Node(text, sheet.place(number, column)))
        rows.append(row)
    return rows


def _report_cells(
    sheet: Worksheet,
    heading_row: int,
    body: list[int],
    reserved: Collection[int],
    problems: list[Problem],
) -> None:
    """A fault in a field is left with its row, since it may never be printed."""
    read = {heading_row, *body}
    for (row, column), (message, hint) in sheet.faults.items():
        if row == heading_row or (row in read and column in reserved):
            problems.append(sheet.problem(row, column, message, hint))
            raise_past_limit(problems)
    first_dates = {column: row for row, column in sorted(sheet.dates, reverse=True) if row in read}
    for column, row in first_dates.items():
        message = f'This cell holds a date, and will print as "{sheet.text(row, column)}".'
        hint = (
            "If you typed something like 1/2 or 3-4, format the column as text and type it again."
        )
        problems.append(sheet.problem(row, column, message, hint, "warning"))
    if hidden := [row for row in body if row in sheet.hidden_rows]:
        message = f"{counted(len(hidden), 'hidden row')} will be printed with the rest."
        hint = "To leave an item out, set its Copies to 0."
        problems.append(sheet.problem(hidden[0], 0, message, hint, "warning"))


def _names_templates(sheet: Worksheet, body: list[int], column: int) -> bool:
    """Whether a Front or Back column names templates. On flash cards it holds text instead."""
    texts = [text for row in body if (text := sheet.text(row, column))]
    files = sum(bool(_FILE.fullmatch(text)) for text in texts)
    named = files + sum(text in _BUILT_IN for text in texts)
    return named == len(texts) or named * 2 > len(texts) or files * 2 >= len(texts)


def _copies(sheet: Worksheet, row: int, column: int, heading: str, problems: list[Problem]) -> int:
    text, number = sheet.text(row, column), sheet.numbers.get((row, column))
    if number is not None and "%" not in text:
        text = f"{number:.12g}"
    try:
        return parse_copies(text, f" in the column {heading}")
    except GameError as error:
        fault = error.problems[0]
        problems.append(sheet.problem(row, column, fault.message, fault.hint))
        raise_past_limit(problems)
        return 1
