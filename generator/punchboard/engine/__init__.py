"""Sets a game up and plays it. A game's `rules.py` imports from here."""

from punchboard.engine.setup import set_up
from punchboard.engine.table import Table, Zone

__all__ = ["Table", "Zone", "set_up"]
