"""Files to a Game: a manifest with its spreadsheets, or a spreadsheet alone."""

from punchboard.manifest.loading import load

__all__ = ["load"]
