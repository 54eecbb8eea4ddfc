"""What the reading of a deck's columns needs to know of the rest of the game."""

from collections.abc import Collection
from typing import NamedTuple


class DeckContext(NamedTuple):
    """`symbols` are the game's. `one_of_several` is true of a deck that shares its workbook."""

    symbols: Collection[str] = ()
    one_of_several: bool = False
