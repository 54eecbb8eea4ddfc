"""Parts that are cut flat and folded up, and how much paper each takes."""

from dataclasses import dataclass
from typing import Literal

from punchboard.model.size import Size
from punchboard.model.value import Value


@dataclass(frozen=True)
class Folding:
    """`panel` is the face that a template draws: a box's front, a figure, one side of a die."""

    kind: Literal["tuck box", "standee", "die"]
    panel: Size
    depth: float = 0.0
    faces: tuple[Value, ...] = ()

    @property
    def tab(self) -> float:
        """The width of a glue tab, or the depth of a standee's foot."""
        if self.kind == "standee":
            return max(8.0, self.panel.width * 0.4)
        return min(8.0, (self.depth or self.panel.width) * 0.4 + 1)

    @property
    def tongue(self) -> float:
        """The part of a box's lid that tucks in."""
        return min(14.0, self.panel.height / 5)

    @property
    def net(self) -> Size:
        width, height = self.panel.width, self.panel.height
        if self.kind == "standee":
            return Size(width, 2 * (height + self.tab))
        if self.kind == "die":
            return Size(4 * width + self.tab, 3 * width)
        return Size(2 * (width + self.depth) + self.tab, height + 2 * (self.depth + self.tongue))


def tuck_box(card: Size, count: int, stock: float = 0.32, *, sleeves: bool = False) -> Folding:
    """A box for `count` cards, each `stock` mm thick, with room to slide them out.

    A sleeve adds about 3.5 mm to a card's width and height, and two walls of 0.06 mm.
    """
    short, long = sorted((card.width, card.height))
    room = 1.5 + (3.5 if sleeves else 0)
    depth = count * (stock + (0.12 if sleeves else 0)) + 1.5
    return Folding("tuck box", Size(short + room, long + room), round(max(depth, 6.0), 1))
