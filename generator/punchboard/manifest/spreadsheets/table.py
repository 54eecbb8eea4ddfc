"""A sheet's rows as items."""

import re

from punchboard.manifest.nodes import Node
from punchboard.manifest.rows import Row, parse_copies
from punchboard.manifest.spreadsheets import strays
from punchboard.manifest.spreadsheets.grid import Sheet
from punchboard.manifest.spreadsheets.headings import find_headings, name_columns
from punchboard.model.problem import GameError, Place, Problem, counted
from punchboard.model.value import Decimal, Value, Whole, as_typed

_BUILT_IN = ("card", "number", "tile", "token", "back", "none")
_FILE = re.compile(r"(?i).+\.(?:svg|png|jpe?g|webp|gif)")
# 1,250 and 1.250 are each a thousand times the other somewhere, so they stay text.
_DECIMAL_COMMA = re.compile(r"([-+−]?[0-9]{1,15}),((?![0-9]{3}\b)[0-9]{1,15})( ?%)?")
_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}\.[0-9]{3}")


def read_rows(sheet: Sheet, problems: list[Problem]) -> list[Row]:
    heading_row = find_headings(sheet, problems)
    headings = sheet.rows[heading_row]
    # Tables that were pasted together repeat their headings.
    below = [row for row, cells in sheet.rows.items() if row > heading_row and cells != headings]
    if not below:
        message = "There are headings here, but no items below them."
        raise GameError(sheet.problem(heading_row, 0, message, "Add one row for each item."))
    body = strays.without_totals(sheet, below, problems)
    columns = name_columns(sheet, heading_row, body, problems)
    strays.spread_merged(sheet, heading_row, body, columns, problems)
    strays.report_notes(sheet, body, len(columns), problems)
    _report_cells(sheet, heading_row, body, problems)
    ours = {
        column: name
        for column, name in columns.items()
        if name in ("copies", "assumed")
        or (name in ("front", "back") and _names_templates(sheet, body, column))
    }
    fields = {column: name for column, name in columns.items() if column not in ours}
    rows = []
    for number in body:
        values = {name: _value(sheet, number, column) for column, name in fields.items()}
        row = Row(values, Place(sheet.file, number, 1))
        for column, name in ours.items():
            if not (text := sheet.text(number, column)) or (number, column) in sheet.faults:
                continue
            if name == "copies":
                row.copies = _copies(sheet, number, column, headings[column], problems)
            elif name == "assumed":
                row.assumed = text
            else:
                setattr(row, name, Node(text, Place(sheet.file, number, column + 1)))
        rows.append(row)
    return rows


def _report_cells(sheet: Sheet, heading_row: int, body: list[int], problems: list[Problem]) -> None:
    read = {heading_row, *body}
    for (row, column), (message, hint) in sheet.faults.items():
        if row in read:
            problems.append(sheet.problem(row, column, message, hint))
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


def _names_templates(sheet: Sheet, body: list[int], column: int) -> bool:
    """On flash cards, Front and Back are text."""
    texts = [text for row in body if (text := sheet.text(row, column))]
    files = sum(bool(_FILE.fullmatch(text)) for text in texts)
    named = files + sum(text in _BUILT_IN for text in texts)
    return named == len(texts) or named * 2 > len(texts) or files * 2 >= len(texts)


def _value(sheet: Sheet, row: int, column: int) -> Value:
    text = sheet.text(row, column)
    if sheet.decimal_comma and _THOUSANDS.fullmatch(text):
        return text
    number = sheet.numbers.get((row, column))
    value = as_typed(text)
    # What is printed is what counts: 2.6 shown as 3 is 3. But 1.250 may be over a thousand.
    if number is not None and (isinstance(value, str) or _THOUSANDS.fullmatch(text)):
        return Whole(int(number), text) if number.is_integer() else Decimal(number, text)
    if "," in text and (found := _DECIMAL_COMMA.fullmatch(text)):
        return Decimal(float(as_typed(f"{found[1]}.{found[2]}{found[3] or ''}")), text)
    return value


def _copies(sheet: Sheet, row: int, column: int, heading: str, problems: list[Problem]) -> int:
    text, number = sheet.text(row, column), sheet.numbers.get((row, column))
    if number is not None and "%" not in text:
        text = f"{number:.12g}"
    try:
        return parse_copies(text, f" in the column {heading}")
    except GameError as error:
        fault = error.problems[0]
        problems.append(sheet.problem(row, column, fault.message, fault.hint))
        return 1
