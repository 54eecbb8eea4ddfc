"""Lengths, sizes and papers as people type them. Everything is in millimetres."""

import re
from dataclasses import dataclass

from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.model.value import slug

POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)


@dataclass(frozen=True)
class Paper:
    name: str
    size: Size

    @property
    def title(self) -> str:
        return self.name.capitalize() if self.name in PAPERS else f"{self.size} paper"


PIECE_SIZES = {
    "poker": Size(63.5, 88.9),
    "trading": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "small-trading": Size(59, 86),
    "mini": Size(44.45, 63.5),
    "mini-poker": Size(44.45, 63.5),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
}
PAPERS = {
    paper.name: paper
    for paper in (
        Paper("a4", Size(210, 297)),
        Paper("letter", Size(215.9, 279.4)),
        Paper("a3", Size(297, 420)),
        Paper("a5", Size(148, 210)),
        Paper("legal", Size(215.9, 355.6)),
        Paper("tabloid", Size(279.4, 431.8)),
    )
}

_UNITS = (
    (r"mm|millimet(?:er|re)s?", 1.0),
    (r"cm|centimet(?:er|re)s?", 10.0),
    (r"in\.?|inch(?:es)?|[\"”“″]|''|’’", 25.4),
    (r"pt", 25.4 / 72),
)
_LENGTH = re.compile(
    r"\s*(?P<sign>[-+−])?\s*"
    r"(?:(?:(?P<whole>[0-9]{1,6})[ -])?(?P<over>[0-9]{1,3})/(?P<under>[1-9][0-9]{0,2})"
    r"|(?P<number>[0-9]{1,6}(?:[.,][0-9]{0,17})?|[.,][0-9]{1,17}))"
    r"\s*(?P<unit>[^\s0-9]*)\s*"
)
_EXAMPLES = "Write a name such as poker, or a size such as 63 x 88 mm or 2.5 x 3.5 in."


def parse_length(text: str, *, signed: bool = False) -> float:
    """`3`, `3mm`, `0,3 cm` or `1/8 in`."""
    measure = _measure(text)
    if measure is None:
        raise GameError(Problem(f'"{text}" is not a length.', "Write it as 3 mm or 0.125 in."))
    number, unit = measure
    if number < 0 and not signed:
        raise GameError(Problem(f'The length "{text}" is negative.', "Leave out the minus."))
    return round(number * (unit or 1), 6)


def parse_size(text: str) -> Size:
    """`Poker`, `poker landscape`, `63x88mm`, `2.5" x 3.5"`, or one length for a square."""
    words = slug(text).split("-")
    name = "-".join(word for word in words if word not in ("landscape", "portrait", "card", "size"))
    if named := PIECE_SIZES.get(name) or (PAPERS[name].size if name in PAPERS else None):
        return named.turned() if "landscape" in words else named
    sides = [_measure(side) for side in re.split(r"(?i)[x×*✕]|by", text)]
    measures = [side for side in sides if side]
    if len(measures) != len(sides) or len(sides) > 2:
        raise GameError(
            Problem(f'"{text}" is not a size.', did_you_mean(text, PIECE_SIZES, _EXAMPLES))
        )
    shared = measures[-1][1] or measures[0][1]
    lengths = [round(number * (unit or shared or 1), 6) for number, unit in measures]
    if min(lengths) <= 0:
        raise GameError(Problem(f'A piece cannot be "{text}".', "Give sides greater than zero."))
    if shared is None and max(lengths) < 13:
        hint = f"Add it: {text.strip()} in, {text.strip()} cm or {text.strip()} mm."
        raise GameError(Problem(f'The size "{text}" has no unit, and is tiny in mm.', hint))
    return Size(lengths[0], lengths[-1])


def is_one_length(text: str) -> bool:
    return _measure(text) is not None


def parse_paper(text: str) -> Paper:
    """`A4`, `US Letter` or `200 x 280 mm`."""
    if named := PAPERS.get(slug(text).removeprefix("us-")):
        return named
    if not re.search(r"(?i)[0-9].*(?:[x×*✕]|by).*[0-9]", text):
        choices = f"Choose {', '.join(PAPERS)}, or give a size such as 200 x 280 mm."
        raise GameError(Problem(f'"{text}" is not a paper.', did_you_mean(text, PAPERS, choices)))
    size = parse_size(text)
    if min(size.width, size.height) < 70 or max(size.width, size.height) > 2000:
        raise GameError(Problem(f"Paper cannot be {size}.", "Give sides of 70 to 2000 mm."))
    return Paper(f"{round(size.width, 1):g}x{round(size.height, 1):g}mm", size)


def parse_offset(text: str) -> tuple[float, float]:
    """`1.5,-0.5`: right, then down. With decimal commas, part the two by a semicolon."""
    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        hint = "Write how far right, a comma, and how far down, such as 1.5,-0.5."
        raise GameError(Problem(f'"{text}" is not an offset.', hint))
    return parse_length(parts[0], signed=True), parse_length(parts[1], signed=True)


def _measure(text: str) -> tuple[float, float | None] | None:
    """The number, and its unit in mm if it has one."""
    found = _LENGTH.fullmatch(" ".join(text.split()))
    if not found:
        return None
    if found["number"]:
        number = float(found["number"].replace(",", "."))
    else:
        number = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    unit = next((mm for name, mm in _UNITS if re.fullmatch(name, found["unit"].lower())), None)
    if found["unit"] and unit is None:
        return None
    return (-number if found["sign"] in ("-", "−") else number), unit
