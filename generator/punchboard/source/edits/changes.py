"""The changes that can be made to a file.

In YAML, a path is the keys and list indexes (from 0) that lead to a value. In a CSV or TSV, a row
is named by the line that it begins on and columns count from 1, as in an `Origin`.
"""

from dataclasses import dataclass
from typing import TypeAlias

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"
KeyPath: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class SetValue:
    """Keys that are missing on the way are added, at the end of their map."""

    path: KeyPath
    value: Plain


@dataclass(frozen=True)
class Remove:
    """Removes a key or a list's entry."""

    path: KeyPath


@dataclass(frozen=True)
class InsertEntry:
    """A missing or empty list is started, and a lone value counts as a list of one.

    If the entry at `like` has the same value, the new one is typed as it is, with its comments.
    """

    path: KeyPath
    index: int
    value: Plain
    like: KeyPath = ()


@dataclass(frozen=True)
class MoveEntry:
    """`to` is the entry's index afterwards."""

    path: KeyPath
    index: int
    to: int


@dataclass(frozen=True)
class OrderEntries:
    """`order` has each of the list's indexes once: first that of the entry that is to be first."""

    path: KeyPath
    order: tuple[int, ...]


@dataclass(frozen=True)
class RenameKey:
    """The path ends with the key, which keeps its place."""

    path: KeyPath
    to: str


@dataclass(frozen=True)
class SetCell:
    line: int
    column: int
    text: str


@dataclass(frozen=True)
class InsertRow:
    after_line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class RemoveRow:
    line: int


@dataclass(frozen=True)
class AddColumn:
    """Adds it on the right, with an empty cell in each row below the headings."""

    heading_line: int
    heading: str


@dataclass(frozen=True)
class RenameColumn:
    heading_line: int
    heading: str
    to: str


@dataclass(frozen=True)
class RemoveColumn:
    """It can be made only by itself."""

    heading_line: int
    column: int


@dataclass(frozen=True)
class OrderRows:
    """These rows change places, to stand in this order. It can be made only by itself."""

    lines: tuple[int, ...]


YamlChange: TypeAlias = SetValue | Remove | InsertEntry | MoveEntry | OrderEntries | RenameKey
TableChange: TypeAlias = (
    SetCell | InsertRow | RemoveRow | OrderRows | AddColumn | RenameColumn | RemoveColumn
)
