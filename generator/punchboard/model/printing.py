"""The choices that a person makes at the printer."""

from dataclasses import dataclass
from typing import Literal

from punchboard.model.size import PAPERS, Paper, Size

Sides = Literal["long-edge", "short-edge", "fold", "fronts", "backs"]
BleedMode = Literal["each", "outer"]
Ink = Literal["full", "low"]


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in mm. `back_offset` is right and down, as the back page is read."""

    paper: Paper = PAPERS["a4"]
    landscape: bool = False
    sides: Sides = "long-edge"
    bleed: float = 0.0
    bleed_mode: BleedMode = "each"
    margin: float = 5.0
    ink: Ink = "full"
    back_offset: tuple[float, float] = (0.0, 0.0)
    picture_dpi: int = 300

    @property
    def page(self) -> Size:
        short, long = sorted((self.paper.size.width, self.paper.size.height))
        return Size(long, short) if self.landscape else Size(short, long)
