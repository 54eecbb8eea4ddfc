"""What people and files call a game's parts."""

from typing import Literal

from punchboard.model.component import Component, Item
from punchboard.model.game import Game
from punchboard.model.value import as_text, slug

Kind = Literal["board", "card", "tile", "token", "tuck box", "standee", "die"]


def kind_of(component: Component) -> Kind:
    """The manifest never says, so it is judged by shape and size."""
    if component.folding:
        return component.folding.kind
    short, long = sorted((component.size.width, component.size.height))
    if component.board or long > 180 or (long > 150 and short > 80):
        return "board"
    if component.shape == "circle" or long < 30:
        return "token"
    return "card" if component.shape == "rectangle" and long >= max(55, 1.2 * short) else "tile"


def describe(item: Item) -> str:
    """Enough to find it in a pile, such as `Salt, cost 1`."""
    values = {field: as_text(value) for field, value in item.fields.items()}
    marks = [
        f"{field.replace('_', ' ')} {value}"
        for field, value in values.items()
        if field not in ("name", "title", "id") and 0 < len(value) <= 16 and "\n" not in value
    ]
    return ", ".join(filter(None, [item.name[:60], *marks[:3]])) or item.id


def heading(name: str) -> str:
    """`round-deck` as a person would write it."""
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def release(game: Game) -> str:
    """The game and its version as part of a file's name, such as `harbour-0.3`."""
    version = ".".join(filter(None, map(slug, game.version.split("."))))[:20].strip(".-")
    return f"{game.slug}-{version}" if version else game.slug


def file_stems(game: Game) -> dict[str, str]:
    """For each component, a name that no other has and that every system takes for a file."""
    stems: dict[str, str] = {}
    for name in game.components:
        stem = wanted = slug(name)[:30].strip("-") or "pieces"
        number = 1
        while stem in stems.values():
            number += 1
            stem = f"{wanted}-{number}"
        stems[name] = stem
    return stems
