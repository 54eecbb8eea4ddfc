"""What a person would call each piece."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from punchboard.model.component import Component, Item, Piece
from punchboard.model.game import Game
from punchboard.model.value import as_text

_LONGEST = 24


def name_of(piece: Piece, game: Game) -> str:
    """A stand-in for a hidden piece goes by its component."""
    names = names_in(game.components[piece.component])
    return names.get(piece.item) or f"one of the {piece.component}"


@lru_cache(maxsize=64)
def names_in(component: Component) -> Mapping[Item, str]:
    """Its name if that is its own; else its numbers, and as few words as tell it from the rest."""
    names: dict[Item, str] = {}
    unsettled = list(component.items)
    for words in range(6):
        tried = {item: _name(item, words) for item in unsettled}
        uses = Counter(tried.values())
        names |= {item: name or component.name for item, name in tried.items()}
        unsettled = [item for item, name in tried.items() if uses[name] > 1 or not name]
    if len(component.items) > 1:
        names |= {item: item.id for item in unsettled}
    return names


def _name(item: Item, words: int) -> str:
    title, fields = item.name, item.fields
    if title and not words:
        return title
    short = {
        name: value
        for name, value in fields.items()
        if name not in ("name", "title") and 0 < len(as_text(value)) <= _LONGEST
    }
    numbers = [name for name, value in short.items() if isinstance(value, int | float)]
    kept = [name for name in short if name not in numbers][: words - 1 if title else words + 1]
    parts = [title] if title else []
    for name, value in short.items():
        if name in numbers or name in kept:
            labelled = name in numbers and len(numbers) > 1
            parts.append(f"{name} {value}" if labelled else as_text(value))
    return " ".join(parts)
