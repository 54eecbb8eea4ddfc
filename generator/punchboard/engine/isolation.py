"""Lets rules write into pieces and spaces, without one game seeing what another wrote.

The rules play with a private copy of the `Game`. Its dicts note when they are written to, so
that a bot's trials can be undone, and before each game the whole copy is put back as it was.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from punchboard.model.board import Board, Space
from punchboard.model.component import Component, Design, Item, Piece
from punchboard.model.game import Game

_COPIED = (Game, Component, Item, Piece, Design, Board, Space)
_WRITING = (
    *("__setitem__", "__delitem__", "__ior__"),
    *("clear", "pop", "popitem", "setdefault", "update"),
)


class _NotingDict(dict[Any, Any]):
    __slots__ = ("original", "private")
    original: dict[Any, Any]
    private: "PrivateGame"

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _noting(method: Callable[..., Any]) -> Callable[..., Any]:
    def write(self: _NotingDict, /, *values: Any, **named: Any) -> Any:
        self.private.written[id(self)] = self
        return method(self, *values, **named)

    return write


for _name in _WRITING:
    setattr(_NotingDict, _name, _noting(getattr(dict, _name)))


@dataclass(frozen=True)
class Checkpoint:
    """What had been written at one moment. `contents` is by the id of each dict."""

    written: dict[int, _NotingDict]
    contents: dict[int, dict[Any, Any]]

    def restore(self) -> None:
        for key, live in self.written.items():
            if live != (wanted := self.contents.get(key, live.original)):
                _refill(live, _deep_copy(wanted))


class PrivateGame:
    """`game` is the copy. `written` holds every dict of it that was ever written to."""

    def __init__(self, original: Game) -> None:
        self.written: dict[int, _NotingDict] = {}
        self._live: list[dict[Any, Any]] = []
        self._originals: list[dict[Any, Any]] = []
        _fill_caches(original)
        self.game: Game = self._copied(original, {})

    def reset(self) -> None:
        """Comparing everything also finds writes that went round the dicts, as to `vars(piece)`."""
        for live in self.written.values():
            _refill(live, live.original)
        if self._live != self._originals:
            for changed, original in zip(self._live, self._originals, strict=True):
                _refill(changed, original)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.written, {key: _deep_copy(one) for key, one in self.written.items()})

    def noting(self, contents: dict[Any, Any]) -> dict[Any, Any]:
        live = _NotingDict(contents)
        live.original, live.private = contents, self
        self._live.append(live)
        self._originals.append(contents)
        return live

    def _copied(self, value: Any, copies: dict[int, Any]) -> Any:
        if isinstance(value, _COPIED):
            if id(value) not in copies:
                twin = copies[id(value)] = object.__new__(type(value))
                attributes = {key: self._copied(part, copies) for key, part in vars(value).items()}
                # Python 3.11 reads from a whole new dict faster than from one that was updated.
                object.__setattr__(twin, "__dict__", attributes)
                self._live.append(attributes)
                self._originals.append(dict(attributes))
            return copies[id(value)]
        if isinstance(value, Mapping):
            return self.noting({key: self._copied(part, copies) for key, part in value.items()})
        if type(value) is tuple:
            return tuple(self._copied(part, copies) for part in value)
        return value


def new_fields(game: Game) -> dict[str, Any]:
    """An empty dict that is put back with the others, if the game is a private one."""
    parts = game.components
    return parts.private.noting({}) if isinstance(parts, _NotingDict) else {}


def _fill_caches(game: Game) -> None:
    """A cached property that was first worked out in a game would look like a write."""
    _ = game.pieces
    for part in game.components.values():
        _ = part.field_names, part.board and (part.board.by_id, part.board.neighbours)


def _refill(live: dict[Any, Any], contents: dict[Any, Any]) -> None:
    dict.clear(live)
    dict.update(live, contents)


def _deep_copy(contents: dict[Any, Any]) -> dict[Any, Any]:
    """The lists, sets and dicts that the rules put there are copied too, but no piece is."""

    def copied(value: Any) -> Any:
        if isinstance(value, list):
            return [copied(part) for part in value]
        if isinstance(value, dict) and not isinstance(value, _NotingDict):
            twin = value.copy()
            for key, part in value.items():
                twin[key] = copied(part)
            return twin
        return value.copy() if isinstance(value, set) else value

    return {key: copied(value) for key, value in contents.items()}
