"""The outline of each shape that a layer can be, as SVG path data in mm."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.model.geometry import Box, Point
from punchboard.model.problem import GameError, Problem
from punchboard.render import svg

CORNER_STYLES = ("round", "cut", "scoop")
_STEP = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
# What each number of a path command is: along x, along y, or neither.
_AXES = {"m": "xy", "l": "xy", "h": "x", "v": "y", "c": "xyxyxy", "s": "xyxy", "q": "xyxy"}
_AXES |= {"t": "xy", "a": "wh---xy", "z": ""}


class PathStep(NamedTuple):
    """One command of a path."""

    command: str
    numbers: tuple[float, ...]


def read_path(data: object) -> tuple[PathStep, ...]:
    return _steps(str(data).strip())


@lru_cache(maxsize=256)
def _steps(typed: str) -> tuple[PathStep, ...]:
    steps = tuple(
        PathStep(letter, tuple(svg.numbers(rest))) for letter, rest in _STEP.findall(typed)
    )
    whole = all(
        numbers and len(numbers) % len(axes) == 0
        if (axes := _AXES[letter.lower()])
        else not numbers
        for letter, numbers in steps
    )
    if (
        typed[:1] not in ("M", "m")
        or not whole
        or re.search(r"[^-+.,\s0-9eE]", _STEP.sub(r"\2", typed))
    ):
        hint = "Write SVG path data on a grid of 100 × 100, such as M0 100 L50 0 L100 100 Z."
        raise GameError(Problem("This path cannot be read.", hint))
    return steps


@lru_cache(maxsize=256)
def stretched(steps: tuple[PathStep, ...], box: Box) -> str:
    """A path on a grid of 100 × 100, fitted to the box. Its line keeps an even width."""
    across, down = box.width / 100, box.height / 100
    scales = {"x": across, "w": across, "y": down, "h": down, "-": 1}
    written = []
    for at, (command, numbers) in enumerate(steps):
        axes, parts = _AXES[command.lower()], []
        for index, value in enumerate(numbers):
            axis = axes[index % len(axes)]
            absolute = command.isupper() or (at == 0 and index < 2)
            start = {"x": box.x, "y": box.y}.get(axis, 0) if absolute else 0
            parts.append(start + value * scales[axis])
        written.append(command + figures(*parts))
    return "".join(written)


def figures(*numbers: float) -> str:
    return " ".join(map(_figure, numbers))


@lru_cache(maxsize=4096)
def _figure(number: float) -> str:
    return f"{round(number, 3) + 0:g}"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(figures(*point) for point in points) + "Z"


def rectangle(box: Box, corners: Sequence[float] = (0, 0, 0, 0), style: str = "round") -> str:
    """`corners` run clockwise from the top left."""
    steps = []
    ways = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    for number, (x, y) in enumerate(box.corners):
        pair = corners[number] + max(corners[number - 1], corners[(number + 1) % 4])
        reach = corners[number] * min(1, min(box.width, box.height) / (pair or 1))
        (in_x, in_y), (out_x, out_y) = ways[number], ways[number + 1]
        steps.append(("L" if number else "M") + figures(x - in_x * reach, y - in_y * reach))
        end = figures(x + out_x * reach, y + out_y * reach)
        if reach and style == "cut":
            steps.append(f"L{end}")
        elif reach:
            steps.append(f"A{figures(reach, reach)} 0 0 {int(style == 'round')} {end}")
    return "".join(steps) + "Z"


def ellipse(box: Box) -> str:
    radii, middle = figures(box.width / 2, box.height / 2), box.y + box.height / 2
    left, right = figures(box.x, middle), figures(box.right, middle)
    return f"M{left}A{radii} 0 0 1 {right}A{radii} 0 0 1 {left}Z"


def _hexagon(box: Box) -> str:
    """Points up, unless it is wider than tall."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    tip = min(box.width, box.height) / 2 / math.sqrt(3)
    if box.width > box.height * 1.01:
        middle = y + box.height / 2
        top = (x, middle), (x + tip, y), (right - tip, y)
        return polygon([*top, (right, middle), (right - tip, bottom), (x + tip, bottom)])
    middle = x + box.width / 2
    side = (middle, y), (right, y + tip), (right, bottom - tip)
    return polygon([*side, (middle, bottom), (x, bottom - tip), (x, y + tip)])


def _round_the_centre(box: Box, turns: int, reach: Callable[[int], float]) -> list[Point]:
    return [
        (
            box.x + box.width / 2 * (1 + reach(turn) * math.sin(2 * math.pi * turn / turns)),
            box.y + box.height / 2 * (1 - reach(turn) * math.cos(2 * math.pi * turn / turns)),
        )
        for turn in range(turns)
    ]


def _star(box: Box) -> str:
    # A star stands on two points, so it is moved down to look centred.
    points = _round_the_centre(box, 10, lambda turn: 0.6 if turn % 2 else 1.05)
    return polygon((x, y + box.height * 0.04) for x, y in points)


def _seal(box: Box) -> str:
    """A circle with a scalloped edge."""
    points = _round_the_centre(box, 28, lambda turn: 1.11 if turn % 2 else 0.9)
    curves = zip(points[1::2], [*points[2::2], points[0]], strict=True)
    return f"M{figures(*points[0])}" + "".join(f"Q{figures(*a, *b)}" for a, b in curves) + "Z"


def _banner(box: Box) -> str:
    """Notched at both ends."""
    notch, middle = min(box.height * 0.35, box.width / 4), box.y + box.height / 2
    a, b, c, d = box.corners
    return polygon([a, b, (box.right - notch, middle), c, d, (box.x + notch, middle)])


def _pennant(box: Box) -> str:
    """Notched at the foot."""
    a, b, c, d = box.corners
    notch = box.x + box.width / 2, box.bottom - min(box.width * 0.3, box.height / 3)
    return polygon([a, b, c, notch, d])


def _arch(box: Box) -> str:
    rise = min(box.width / 2, box.height * 0.6)
    top = f"A{figures(box.width / 2, rise)} 0 0 1 {figures(box.right, box.y + rise)}"
    return f"M{figures(box.x, box.bottom)}V{figures(box.y + rise)}{top}V{figures(box.bottom)}Z"


def _line(box: Box) -> str:
    """Through the middle, the long way."""
    if box.width >= box.height:
        return f"M{figures(box.x, box.y + box.height / 2)}h{figures(box.width)}"
    return f"M{figures(box.x + box.width / 2, box.y)}v{figures(box.height)}"


def _on_the_grid(data: str) -> Callable[[Box], str]:
    steps = read_path(data)
    return lambda box: stretched(steps, box)


# `piece` follows the cut, and `rectangle` takes corners, so the painter draws those two itself.
SHAPES: dict[str, Callable[[Box], str]] = {
    "rectangle": rectangle,
    "piece": rectangle,
    "circle": ellipse,
    "hexagon": _hexagon,
    "diamond": _on_the_grid("M50 0L100 50L50 100L0 50Z"),
    "triangle": _on_the_grid("M50 0L100 100H0Z"),
    "star": _star,
    "seal": _seal,
    "shield": _on_the_grid(
        "M50 0Q72 11 96 10V48C96 74 74 92 50 100C26 92 4 74 4 48V10Q28 11 50 0Z"
    ),
    "banner": _banner,
    "pennant": _pennant,
    "arch": _arch,
    "line": _line,
}
