"""An item as a list, a combination or a spreadsheet gives it, before it has an id and designs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from punchboard.model import limits
from punchboard.model.origin import Origin
from punchboard.model.problem import GameError, Place, Problem, one_edit_apart
from punchboard.model.value import Fields, Value
from punchboard.source.nodes import Node
from punchboard.source.text import quoted

COPIES_HEADINGS = ("copies", "count", "qty", "quantity")
_COPIES = re.compile(r"(?i)(?:[x×] ?)?\+?([0-9]{1,30})(?:[.,]0{1,2}|\.0{4,})?(?: ?[x×])?")
_FEWER = "Print fewer, or split the game in two."


class ColumnHeading(NamedTuple):
    """A column's heading as typed. A `computed` column is mostly formulas."""

    text: str
    computed: bool = False


@dataclass(slots=True)
class Row:
    """Where a value is None, the row takes that of its group or component.

    `headings` and `faults` are a spreadsheet's, by field. A fault is a cell with no true value.
    """

    fields: dict[str, Value]
    place: Place
    id: str = ""
    copies: int | None = None
    front: Node | None = None
    back: Node | None = None
    assumed: str = ""
    origins: Mapping[str, Origin] = field(default_factory=dict)
    printed_only: Fields = field(default_factory=dict)
    headings: Mapping[str, ColumnHeading] = field(default_factory=dict)
    faults: Mapping[str, Problem] = field(default_factory=dict)


def parse_copies(text: str, where: str = "") -> int:
    """`3`, `3.0`, `3x` or `x3`."""
    found = _COPIES.fullmatch(text.strip())
    if not found:
        message = f"{quoted(text)}{where} is not a whole number of copies."
        raise GameError(Problem(message, "Write how many to print, such as 3, or 0 for none."))
    if (copies := int(found[1])) > limits.PIECES:
        message = f"{copies:,} copies are more than the limit of {limits.PIECES:,} pieces."
        raise GameError(Problem(message, "Write a smaller number."))
    return copies


def is_count(text: str) -> bool:
    return bool(_COPIES.fullmatch(text.strip()))


@lru_cache(maxsize=256)
def looks_like_copies(name: str) -> bool:
    """Whether a field's name is probably a misspelling of copies or quantity."""
    if name in ("copy", "cop", "qnty", "qte", "no_of_copies", "number_of_copies", "num_copies"):
        return True
    if name in ("cookies", "ponies", "copier", "copied", "copse", "quality", "cones", "posies"):
        return False
    return any(one_edit_apart(name, word) for word in ("copies", "quantity"))


class GameBudget:
    """Counts a game's pieces and values before they are made, so too many are never attempted."""

    def __init__(self) -> None:
        self.pieces, self.values = limits.PIECES, limits.CELLS

    def check(self, pieces: int, place: Place) -> None:
        if pieces > self.pieces:
            message = f"This takes the game past the limit of {limits.PIECES:,} pieces."
            raise GameError(Problem(message, _FEWER, place))

    def take(self, copies: int, values: int, place: Place) -> None:
        """Counts one item. One with no copies still counts as a piece."""
        self.check(max(1, copies), place)
        self.pieces -= max(1, copies)
        self.take_values(values, place)

    def take_values(self, values: int, place: Place) -> None:
        self.values -= values
        if self.values < 0:
            message = f"This takes the game past the limit of {limits.CELLS:,} values."
            raise GameError(Problem(message, _FEWER, place))
