"""What a game's `rules.py` fills in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, Self, TypeAlias

from punchboard.engine.table import Table, Zone
from punchboard.model.component import Piece
from punchboard.model.game import Game
from punchboard.model.names import name_of


class Move(NamedTuple):
    """One small choice. A move whose action is `play` counts as playing its piece."""

    action: str
    piece: Piece | None = None
    target: Any = None


class Rules(ABC):
    """One game in progress. `seat` is whose move it is, counted from 0.

    What a subclass keeps on `self` is known to every player, and must be plain values.
    Anything secret is a piece in a zone that is face down.
    """

    # Whether all win or lose together. Left as None, `simulate` tells it from `winners`.
    cooperative: bool | None = None

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = 0
        self.turns = 0

    @abstractmethod
    def moves(self) -> Iterable[Move]:
        """Every legal move of `seat`. If there is none, the game has stalled."""

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Carry out a legal move, and call `end_turn` if that ends the turn."""

    @abstractmethod
    def is_over(self) -> bool:
        """Whether the game has reached its proper end."""

    @abstractmethod
    def scores(self) -> Sequence[float]:
        """Each seat's standing now. Higher is better."""

    def start(self) -> None:  # noqa: B027
        """Runs once, after the manifest's setup."""

    def winners(self) -> Sequence[int]:
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def why_stalled(self) -> str:
        """Completes "the game stalls with ..."."""
        return "no legal move"

    def status(self) -> str:
        """What a person needs to know that the zones do not show."""
        return ""

    def describe(self, move: Move) -> str:
        piece = name_of(move.piece, self.game) if move.piece else ""
        target = "" if move.target is None else f"→ {move.target}"
        aimed = move.target if isinstance(move.target, tuple) else (move.target,)
        if all(isinstance(one, Piece) for one in aimed):
            names = ", ".join(name_of(one, self.game) for one in aimed)
            target = names and f"{'with' if aimed is move.target else '→'} {names}"
        return " ".join(filter(None, (move.action, piece, target)))

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def hand(self) -> Zone:
        """The hand of the seat whose move it is."""
        return self.table.zone("hand", self.seat)

    def end_turn(self, next_seat: int | None = None) -> None:
        """Count the turn, and pass play to the left or to `next_seat`."""
        self.turns += 1
        self.seat = (self.seat + 1) % self.players if next_seat is None else next_seat

    def view(self, seat: int | None) -> Self:
        """The game as `seat` sees it, or as an onlooker does. It is all that a bot is given."""
        return self._on(self.table.view(seat))

    def guess(self, chance: Random) -> Self:
        """From a view, a game that can be played on, with the hidden pieces dealt at random."""
        return self._on(self.table.guess(chance))

    def _on(self, table: Table) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = state = self.__dict__.copy()
        for name, value in state.items():
            if name == "table":
                state[name] = table
            elif not isinstance(value, _FIXED):
                state[name] = _copied(value, name)
        return copy


Bot: TypeAlias = Callable[[Any, Sequence[Move], Random], Move]


class RulesError(Exception):
    """A fault that the engine notices after a `function` of the game's has returned."""

    def __init__(self, message: str, function: object = None) -> None:
        super().__init__(message)
        self.function = function


_FIXED = (int, str, float, type(None), Piece, Fraction, Enum, range)


def _copied(value: Any, name: str) -> Any:
    if isinstance(value, _FIXED):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return type(value)(*[_copied(part, name) for part in value])
    if isinstance(value, tuple | list | set | frozenset):
        return type(value)([_copied(part, name) for part in value])
    if isinstance(value, dict):
        copy = value.copy()
        for key, part in value.items():
            copy[key] = _copied(part, name)
        return copy
    raise RulesError(
        f"self.{name} holds a {type(value).__name__}, which a view cannot copy. Keep numbers, "
        "text, pieces, and lists, sets and dicts of them; look zones up when you need them."
    )
