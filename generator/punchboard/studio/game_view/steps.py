"""Reads `setup:` and `checks:` entry by entry, so that one faulty entry hides no other."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from punchboard.manifest.claims import Scope, read_claim
from punchboard.manifest.setup import StepReader
from punchboard.model.claims import Claim
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.kind import kind_of
from punchboard.model.problem import Problem
from punchboard.model.setup import Step
from punchboard.source.nodes import Node
from punchboard.studio.describe import Json
from punchboard.studio.field_menus import field_menus

T = TypeVar("T", Step, Claim)


@dataclass(frozen=True)
class Entry(Generic[T]):
    """`read` is None if it has an error. `zones` are those it may name, with their components."""

    node: Node
    read: T | None
    problems: tuple[Problem, ...]
    zones: Mapping[str, tuple[str, ...]]


def setup_entries(
    game: Game, root: Node
) -> tuple[list[Entry[Step]], Mapping[str, tuple[str, ...]]]:
    """The steps, and the zones that a further one could name."""
    scope = Scope(game.components, [], in_setup=True)
    reader, entries = StepReader(scope), []
    for node in _listed(root, "setup"):
        zones, scope.problems = _zones(scope), []
        entries.append(Entry(node, reader.step(node), tuple(scope.problems), zones))
    return entries, _zones(scope)


def check_entries(game: Game, root: Node) -> list[Entry[Claim]]:
    scope, entries = Scope(game.components, []), []
    for node in _listed(root, "checks"):
        scope.problems = []
        entries.append(Entry(node, read_claim(node, scope), tuple(scope.problems), _zones(scope)))
    return entries


def without_steps(root: Node) -> Node:
    kept = {key: node for key, node in root.pairs.items() if key not in ("setup", "checks")}
    return replace(root, content=kept)


def as_typed(node: Node, text: str) -> str:
    """An entry's own characters, without the indent that its later lines share."""
    if not node.outer_span:
        return ""
    first, *rest = text[node.outer_span.start : node.outer_span.end].rstrip().splitlines() or [""]
    indent = " " * ((node.place.column or 1) - 1)
    return "\n".join([first, *(line.removeprefix(indent) for line in rest)])


def menus(component: Component) -> Json:
    """What a sentence may say of it. A board's spaces have fields of their own."""
    board = component.board
    return {
        "name": component.name,
        "kind": kind_of(component),
        "count": len(component.pieces),
        "fields": field_menus(item.fields for item in component.items),
        "spaces": board and field_menus(space.fields for space in board.spaces),
        "spaceCount": len(board.spaces) if board else 0,
    }


def _listed(root: Node, key: str) -> list[Node]:
    node = root.get(key)
    return node.entries if node and isinstance(node.content, list) else []


def _zones(scope: Scope) -> dict[str, tuple[str, ...]]:
    return {name: tuple(sorted(parts)) for name, parts in scope.zones.items() if name}
