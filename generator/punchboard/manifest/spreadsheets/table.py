"""Finds the items in a sheet."""

from punchboard.manifest.rows import COPIES_HEADINGS, Row, parse_copies
from punchboard.manifest.spreadsheets.grid import Sheet
from punchboard.model.problem import Place, Problem
from punchboard.model.value import Value, as_typed, field_name


def read_rows(sheet: Sheet, problems: list[Problem]) -> list[Row]:
    (_, header), *body = sheet.rows.items()
    names = [field_name(heading) for heading in header]
    rows = []
    for number, cells in body:
        fields: dict[str, Value] = {
            n: as_typed(c.strip()) for n, c in zip(names, cells, strict=False)
        }
        copies = [str(fields.pop(name)) for name in COPIES_HEADINGS if name in fields]
        count = parse_copies(copies[0]) if copies and copies[0] else None
        rows.append(Row(fields, Place(sheet.file, number, 1), copies=count))
    return rows
