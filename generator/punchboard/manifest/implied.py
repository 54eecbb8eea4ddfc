"""Keys that nobody typed, in the form of those that were."""

from collections.abc import Mapping
from typing import Any

from punchboard.model.problem import Place
from punchboard.source.nodes import Node


def node_of(plain: Any, place: Place) -> Node:
    """Values, lists and maps as if they had been typed at `place`."""
    if isinstance(plain, Mapping):
        return Node({key: node_of(part, place) for key, part in plain.items()}, place)
    if isinstance(plain, list | tuple):
        return Node([node_of(part, place) for part in plain], place)
    return Node(None if plain is None else str(plain), place)
