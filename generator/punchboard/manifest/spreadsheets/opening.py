"""Opens a spreadsheet."""

import csv
import io
from pathlib import Path

from punchboard.manifest.nodes import Node
from punchboard.manifest.spreadsheets.grid import Sheet
from punchboard.manifest.text import read_text
from punchboard.model.problem import Place, Problem


def open_sheets(path: Path, problems: list[Problem]) -> list[Sheet]:
    rows = csv.reader(io.StringIO(read_text(path, problems)))
    return [Sheet(path, "", {n: row for n, row in enumerate(rows, 1) if any(row)})]


def choose_sheet(sheets: list[Sheet], name: Node | None, place: Place) -> Sheet:
    return sheets[0]
