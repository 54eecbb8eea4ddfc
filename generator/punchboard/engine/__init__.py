"""Sets a game up and plays it. All that a game's `rules.py` needs is named here."""

from importlib import import_module
from typing import TYPE_CHECKING

from punchboard.engine.paying import payments
from punchboard.engine.rules import Move, Rules
from punchboard.engine.setup import set_up
from punchboard.engine.table import Table, Zone, number
from punchboard.engine.ways import spaces_of, ways
from punchboard.model.board import steps_from
from punchboard.model.component import Piece
from punchboard.model.game import Game

if TYPE_CHECKING:
    from punchboard.analysis.results import Simulation
    from punchboard.engine.conformance import check_rules
else:
    # Imported late: a build that proves a setup has no use for these.
    _LATE = {"Simulation": "analysis.results", "check_rules": "engine.conformance"}

    def __getattr__(name):
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"punchboard.{_LATE[name]}"), name)


__all__ = [
    "Game",
    "Move",
    "Piece",
    "Rules",
    "Simulation",
    "Table",
    "Zone",
    "check_rules",
    "number",
    "payments",
    "set_up",
    "spaces_of",
    "steps_from",
    "ways",
]
