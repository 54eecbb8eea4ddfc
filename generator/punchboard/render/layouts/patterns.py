"""All-over patterns as plain paths, which every PDF viewer draws alike. Each is centred."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from punchboard.model.geometry import Box, Point, Transform
from punchboard.render.layouts.shapes import ellipse, figures, polygon

_MOST_ACROSS = 60


class PatternPath(NamedTuple):
    """`path` is filled unless it has a `line`. It is drawn again at each distance `below`.

    The converter is slow on many small strokes, so some patterns are dashed lines or thin fills.
    """

    path: str
    line: float | None = None
    dashes: tuple[float, ...] = ()
    below: tuple[float, ...] = ()


@lru_cache(maxsize=256)
def drawn_pattern(name: str, area: Box, centre: Point, step: float, line: float) -> PatternPath:
    step = max(step, max(area.width, area.height) / _MOST_ACROSS, 0.1)
    return PATTERNS[name](area, centre, step, line)


def _steps(start: float, end: float, centre: float, step: float) -> range:
    return range(math.floor((start - centre) / step) - 1, math.ceil((end - centre) / step) + 2)


def _lattice(area: Box, centre: Point, across: float, down: float) -> Iterator[Point]:
    """Every other row is moved along by half a step."""
    for row in _steps(area.y, area.bottom, centre[1], down):
        for column in _steps(area.x, area.right, centre[0], across):
            yield centre[0] + (column + row % 2 / 2) * across, centre[1] + row * down


def _reach(area: Box, centre: Point) -> float:
    return max(math.dist(centre, corner) for corner in area.corners)


def _rays(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    reach, (x, y) = _reach(area, centre) * 1.1, centre
    rays = max(6, 2 * round(math.pi * min(area.width, area.height) / step / 4))

    def ray(number: int) -> str:
        edges = (2 * math.pi * (number + side) / rays for side in (-0.25, 0.25))
        return polygon(
            [centre, *((x + reach * math.sin(a), y - reach * math.cos(a)) for a in edges)]
        )

    return PatternPath("".join(map(ray, range(rays))))


def _rings(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    rings = range(1, math.ceil(_reach(area, centre) / step) + 1)
    return PatternPath("".join(ellipse(Box(*centre, 0, 0).grown(n * step)) for n in rings), line)


def _dots(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    across = _steps(area.x, area.right, centre[0], step)
    left, length = centre[0] + across[0] * step, figures((len(across) - 0.5) * step)
    rows = (
        f"M{figures(left + row % 2 / 2 * step, centre[1] + row * step * 0.866)}h{length}"
        for row in _steps(area.y, area.bottom, centre[1], step * 0.866)
    )
    return PatternPath("".join(rows), line, (step * 0.002, step * 0.998))


def _stripes(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    numbers = _steps(area.x - area.height, area.right + area.height, centre[0], step)
    starts = (centre[0] + number * step + centre[1] - area.y for number in numbers)
    slope = figures(-area.height, area.height)
    return PatternPath("".join(f"M{figures(x, area.y)}l{slope}" for x in starts), line)


def _grid(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    xs = (centre[0] + n * step for n in _steps(area.x, area.right, centre[0], step))
    ys = (centre[1] + n * step for n in _steps(area.y, area.bottom, centre[1], step))
    down = "".join(f"M{figures(x, area.y)}v{figures(area.height)}" for x in xs)
    return PatternPath(
        down + "".join(f"M{figures(area.x, y)}h{figures(area.width)}" for y in ys), line
    )


def _diamonds(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    across, down = step / 2, step * 0.7
    diamond = f"l{figures(across, down, -across, down, -across, -down)}z"
    tops = (
        (centre[0] + column * step, centre[1] + (2 * row - 1) * down)
        for column in _steps(area.x, area.right, centre[0], step)
        for row in _steps(area.y, area.bottom, centre[1], 2 * down)
    )
    return PatternPath("".join(f"M{figures(*top)}{diamond}" for top in tops))


def _hexagons(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    """Three sets of parallel lines, each dashed: one side drawn, and two sides' length not."""
    side, reach, lines = step / math.sqrt(3), _reach(area, centre), []
    half = 3 * side * math.ceil(reach / (3 * side) + 1)
    for angle in (0, 120, 240):
        turn = Transform(e=centre[0], f=centre[1]).after(Transform.turning(angle))
        for number in _steps(-reach, reach, 0, step / 2):
            x, shift = number * step / 2, side * (-0.5 if number % 2 else 1)
            ends = turn.point(x, shift - half), turn.point(x, shift + half)
            lines.append("M{}L{}".format(*(figures(*end) for end in ends)))
    return PatternPath("".join(lines), line, (side, 2 * side))


def _scales(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    """Each is a half ring. One curve is near enough to a half circle."""
    line = min(line, step)
    outer, inner = step + line, step - line
    scale = f"c{figures(0, outer * 2 / 3, outer, outer * 2 / 3, outer, 0)}h{figures(-line)}"
    scale += f"c{figures(0, inner * 2 / 3, -inner, inner * 2 / 3, -inner, 0)}z"
    rows = _steps(area.y, area.bottom, centre[1], step)
    starts = (
        (centre[0] + (column + shift) * step - outer / 2, centre[1] + (rows[0] + shift) * step)
        for shift in (0, 0.5)
        for column in _steps(area.x, area.right, centre[0], step)
    )
    path = "".join(f"M{figures(*start)}{scale}" for start in starts)
    return PatternPath(path, below=tuple(number * step for number in range(1, len(rows) - 1)))


def _waves(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    wave = f"q{figures(step / 4, -step / 4, step / 2, 0)}t{figures(step / 2, 0)}"
    starts = _lattice(area, centre, step, step * 0.6)
    return PatternPath("".join(f"M{figures(*point)}{wave}" for point in starts), line)


def _stars(area: Box, centre: Point, step: float, line: float) -> PatternPath:
    stars = []
    for x, y in _lattice(area, centre, step, step * 0.866):
        # Seeded by the star's own place, so that more bleed moves none of them.
        right, down, reach, shape = _star(
            figures((x - centre[0]) / step, (y - centre[1]) / step), step
        )
        x, y = x + right, y + down
        if area.x - reach < x < area.right + reach and area.y - reach < y < area.bottom + reach:
            stars.append(f"M{x:.2f} {y - reach:.2f}{shape}")
    return PatternPath("".join(stars))


@lru_cache(maxsize=4096)
def _star(seed: str, step: float) -> tuple[float, float, float, str]:
    """How far it lies right of its place and below it, its radius, and its outline from the top."""
    chance = Random(seed)
    right, down = ((chance.random() - 0.5) * step * 0.8 for _ in "xy")
    r = round(step * (0.035 + 0.17 * chance.random() ** 3), 2)
    return right, down, r, "q" + figures(0, r, r, r, -r, 0, -r, r, 0, -r, -r, -r, r, 0, r, -r)


PATTERNS: dict[str, Callable[[Box, Point, float, float], PatternPath]] = {
    "rays": _rays,
    "diamonds": _diamonds,
    "stars": _stars,
    "dots": _dots,
    "rings": _rings,
    "stripes": _stripes,
    "grid": _grid,
    "hexagons": _hexagons,
    "scales": _scales,
    "waves": _waves,
}
