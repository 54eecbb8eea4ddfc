"""Punchboard: from a table of pieces to sheets that print at true size."""

__version__ = "0.1.0"
