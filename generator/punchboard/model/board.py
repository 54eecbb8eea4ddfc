"""A board's spaces and the ways between them. Print and play read the same one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Literal

from punchboard.model.problem import Place
from punchboard.model.value import Fields


@dataclass(frozen=True)
class Space:
    """`x` and `y` are its centre, in mm from the board's top left corner.

    On a map the id is the column's letter and the row's number, from the top left: `a1`.
    """

    id: str
    x: float
    y: float
    fields: Fields
    place: Place


@dataclass(frozen=True)
class Board:
    """Links run both ways.

    `space_size` is a square's side, a circle's diameter, or a hexagon's width between its flat
    sides. Hexagons have their points up, and every other row is shifted by half a hexagon.
    """

    kind: Literal["grid", "hexagon", "network"]
    space_size: float
    spaces: tuple[Space, ...]
    links: tuple[tuple[str, str], ...]

    @property
    def space_height(self) -> float:
        """A hexagon's is from point to point."""
        return self.space_size * 2 / sqrt(3) if self.kind == "hexagon" else self.space_size

    @property
    def row_spacing(self) -> float:
        """On a map, from the middle of one row to the middle of the next."""
        return self.space_height * 3 / 4 if self.kind == "hexagon" else self.space_size

    @cached_property
    def by_id(self) -> Mapping[str, Space]:
        return {space.id: space for space in self.spaces}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        near: dict[str, list[str]] = {space.id: [] for space in self.spaces}
        for one, other in self.links:
            near[one].append(other)
            near[other].append(one)
        return {space: tuple(others) for space, others in near.items()}

    def steps_from(self, start: str) -> dict[str, int]:
        """The fewest steps to each space that can be reached."""
        return steps_from(start, self.neighbours)


def steps_from(start: str, near: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    """The fewest steps along `near` to each space that can be reached (breadth-first search)."""
    steps, queue = {start: 0}, [start]
    for space in queue:
        for other in near[space]:
            if other not in steps:
                steps[other] = steps[space] + 1
                queue.append(other)
    return steps
