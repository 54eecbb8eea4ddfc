"""What a face is drawn from. Whatever a face comes to depend on must be added here.

The store of faces redraws a face when these change. Kits keep their checksum, so it must not
change for a game that has not: a value at its default is left out, and a new key is added only
for the games that use it.
"""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any, Literal

from punchboard.model.component import Component, Item, Side
from punchboard.model.game import Game
from punchboard.model.value import as_text
from punchboard.render.themes.tags import tag_words

# These say where something was typed, or matter only to the other faces.
_NOT_DRAWN = {"place", "origins", "assumed", "items", "copies", "front", "back"}

# What a few faces read beyond their own item: its number in the deck, all of the deck's items,
# or the rest of the game's facts. Which of these a face reads is known only once it is drawn.
Beyond = Literal["number", "deck", "game"]


def face_inputs(game: Game, component: Component, item: Item, side: Side) -> str:
    """A checksum of all that the manifest gives this face, but the version and print choices.

    The files that a face reads are known only once it is drawn: see `Rendered.files`.
    """
    known = _known_inputs(game)
    if (component, item, side) not in known:
        known[component, item, side] = _face_inputs(game, component, item, side)
    return known[component, item, side]


@lru_cache(maxsize=2)
def _known_inputs(game: Game) -> dict[tuple[Component, Item, Side], str]:
    """A kit asks about each face six times."""
    return {}


def _face_inputs(game: Game, component: Component, item: Item, side: Side) -> str:
    # A folded part has its front and its back on one net.
    designs = (item.front, item.back) if component.folding else (getattr(item, side),)
    # The built-in back reads only its settings, so a deck's items share one drawing of it.
    is_shared = side == "back" and all(one and one.template == "back" for one in designs)
    own = json.dumps(_as_spelt((side, None if is_shared else item, designs)))
    printed = {} if is_shared else item.printed_fields
    typed = as_text((printed, *(design.settings for design in designs if design)))
    referable = _item_names(game) if "[[" in typed else ""
    return _checksum(_of_game(game), _of_component(component.deck_of(item)), own, referable)


def inputs_beyond(game: Game, component: Component, item: Item, read: frozenset[Beyond]) -> str:
    """A checksum of what `Rendered.beyond` names. Empty if that is nothing."""
    deck = game.components[component.name].deck_of(item)
    parts = [f"{item_numbers(deck)[item.id]}/{len(deck.items)}"] if "number" in read else []
    parts += [_of_deck(deck)] if "deck" in read else []
    parts += [_of_rest(game)] if "game" in read else []
    return _checksum(*parts) if parts else ""


@lru_cache(maxsize=16)
def item_numbers(component: Component) -> Mapping[str, int]:
    """Each item's place in its component, from 1, by its id."""
    return {item.id: number for number, item in enumerate(component.items, 1)}


@lru_cache(maxsize=16)
def _of_deck(component: Component) -> str:
    printed = sorted((item for item in component.items if item.copies), key=lambda item: item.id)
    return _checksum(json.dumps(_as_spelt([(item, item.front, item.back) for item in printed])))


@lru_cache(maxsize=4)
def _of_rest(game: Game) -> str:
    about = game.about
    facts = (
        about.summary,
        about.time,
        about.ages,
        game.players,
        tuple(game.components),
        tag_words(game),
    )
    return _checksum(json.dumps(facts))


@lru_cache(maxsize=4)
def _of_game(game: Game) -> str:
    facts = {
        "name": game.name,
        "designer": game.about.designer,
        "theme": game.theme,
        "symbols": game.symbols,
        "keywords": game.keywords,
        "labels": game.wording.labels,
        "language": game.language if game.language in game.languages[1:] else "",
    }
    return _checksum(json.dumps(_as_spelt({name: fact for name, fact in facts.items() if fact})))


@lru_cache(maxsize=16)
def _of_component(component: Component) -> str:
    return _checksum(json.dumps(_as_spelt((component, component.field_names))))


@lru_cache(maxsize=4)
def _item_names(game: Game) -> str:
    """What `[[Hut]]` may refer to."""
    parts = game.components.values()
    names = sorted((part.name, item.id, item.printed_name) for part in parts for item in part.items)
    return _checksum(json.dumps(names))


def _as_spelt(value: Any) -> object:
    """As JSON. `2`, `+2` and `2.0` are equal but print differently, and fields print in order."""
    if isinstance(value, str):
        return value if value or not str(value) else {"no": str(value)}
    if isinstance(value, int | float):
        return {"number": [str(value), float(value)]}
    if isinstance(value, Mapping):
        return {"map": [[name, _as_spelt(part)] for name, part in value.items()]}
    if isinstance(value, frozenset | set):
        return sorted(map(str, value))
    if isinstance(value, tuple | list):
        return [_as_spelt(part) for part in value]
    kind: Any = type(value)
    if is_dataclass(value):
        return {
            name: _as_spelt(part)
            for name, default in _drawn_fields(kind)
            if (part := getattr(value, name)) != default and part not in ({}, (), frozenset())
        }
    return None if value is None else str(value)


@cache
def _drawn_fields(kind: Any) -> list[tuple[str, object]]:
    """Each one's name and default."""
    return sorted(
        (f.name, f.default) for f in fields(kind) if f.compare and f.name not in _NOT_DRAWN
    )


def _checksum(*parts: str) -> str:
    return sha256("\0".join(parts).encode()).hexdigest()
