"""Spreadsheets to rows: each format gives sheets of cells, and one reader finds the items."""

from punchboard.manifest.spreadsheets.opening import choose_sheet, open_sheets
from punchboard.manifest.spreadsheets.table import read_rows

__all__ = ["choose_sheet", "open_sheets", "read_rows"]
