"""What a template may call. `text_box` and `icon` leave a marker, filled in once the SVG is
parsed, because only then are the inherited font and the true scale known."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from jinja2 import Undefined
from markupsafe import Markup

from punchboard.model import limits
from punchboard.model.geometry import Box
from punchboard.model.problem import GameError, Place, Problem, did_you_mean
from punchboard.render import colours, svg
from punchboard.render.sandbox import printable
from punchboard.render.text.markup import self_contained

MARKER = "data-punchboard"


class TextSpan(NamedTuple):
    """Part of a text box with a look of its own. What is None is the box's.

    `scale` is its size as a multiple of the box's. `spacing` between letters and `rise` above the
    baseline are in multiples of its own size. `css` is added to its style.
    """

    text: str
    font: str | None = None
    weight: int | str | None = None
    italic: bool | None = None
    colour: str | None = None
    scale: float = 1.0
    stretch: float = 1.0
    small_caps: bool = False
    spacing: float | None = None
    rise: float = 0.0
    css: str = ""


@dataclass(frozen=True)
class TextBox:
    """`size` and `min_size` are in the viewBox's units, or a text with a unit such as `9pt`.

    Without `symbols`, a symbol's emoji stays an emoji.
    With `prefer_signs`, an emoji that a text font has too takes the text's colour.
    `spans`, if given, are `text` cut into parts. `line_ends` is for a frame that is no rectangle:
    given a line's top and bottom, it returns the left and right of the room there, if any.
    """

    text: str
    box: Box
    place: Place
    size: float | str | None = None
    min_size: float | str | None = None
    align: str = "start"
    valign: str = "top"
    font: str | None = None
    weight: int | str | None = None
    italic: bool | None = None
    colour: str | None = None
    line_height: float = 1.2
    spacing: float = 0.0
    rotate: float = 0.0
    wrap: bool = True
    outline: str | None = None
    markup: bool | Literal["full"] = True
    keywords: bool = True
    symbols: bool = True
    prefer_signs: bool = False
    spans: tuple[TextSpan, ...] = ()
    line_ends: Callable[[float, float], tuple[float, float] | None] | None = None

    @property
    def is_layer(self) -> bool:
        """Whether a layout asked for it, and not an SVG template."""
        return self.place.file.suffix.lower() in (".yaml", ".yml")


@dataclass(frozen=True)
class Icon:
    """`solid` prefers filled icons to line icons. Without `own_colour`, a symbol takes `colour`."""

    name: str
    box: Box
    place: Place
    colour: str | None = None
    fill: str = "none"
    stroke_width: float = 2.0
    rotate: float = 0.0
    outline: str | None = None
    solid: bool = False
    own_colour: bool = True


_CHOICES = {
    "align": ("start", "left", "centre", "center", "middle", "right", "end", "justify"),
    "valign": ("top", "middle", "centre", "center", "bottom"),
}
_SPELLINGS = {"color": "colour", "font_size": "size", "font_family": "font"}
_INTERNAL = ("symbols", "prefer_signs", "spans", "line_ends", "solid", "own_colour")
CHOICE_NAMES = {
    kind: [part.name for part in fields(kind)[3:] if part.name not in _INTERNAL]
    for kind in (TextBox, Icon)
}
_NUMBERS = ("line_height", "spacing", "rotate", "stroke_width")


class Requests:
    """The text boxes and icons that the face being drawn has asked for."""

    def __init__(self) -> None:
        self.asked: list[TextBox | Icon] = []
        self._characters = 0

    def clear(self) -> None:
        self.asked, self._characters = [], 0

    def text_box(self, at: str, /, *given: Any, **options: Any) -> Markup:
        text, *box = _arguments("text_box", ("text", "x", "y", "width", "height"), given, options)
        words = printable(text)
        if len(words) > limits.TEXT_CHARACTERS:
            message = f"A text is longer than the limit of {limits.TEXT_CHARACTERS:,} characters."
            raise GameError(Problem(message, "Shorten it."))
        if "fill" in options:
            options["colour"] = options.pop("fill")
        checked = _options(TextBox, options)
        return self.add(TextBox(words, Box(*map(_number, box)), _place(at), **checked))

    def icon(self, at: str, /, *given: Any, **options: Any) -> Markup:
        name, *where = _arguments("icon", ("name", "x", "y", "size"), given, options)
        x, y, size = map(_number, where)
        checked = _options(Icon, options)
        return self.add(Icon(printable(name), Box(x, y, size, size), _place(at), **checked))

    def add(self, request: TextBox | Icon) -> Markup:
        """Returns the marker that stands for it in the SVG."""
        if not (request.text if isinstance(request, TextBox) else request.name).strip():
            return Markup()
        self._characters += len(request.text) + 5 if isinstance(request, TextBox) else 5
        if self._characters > limits.FACE_CHARACTERS:
            message = f"One face has more than {limits.FACE_CHARACTERS:,} characters and icons."
            raise GameError(Problem(message, "Look for a loop that runs away."))
        self.asked.append(request)
        return Markup(f'<g {MARKER}="{len(self.asked) - 1}"/>')


FILTERS: Mapping[str, Callable[..., Any]] = {
    "text": lambda value: str(printable(value)),
    "self_contained": lambda value: self_contained(str(printable(value))),
    "mix": colours.mix,
    "readable_on": colours.readable_on,
    "deepened": colours.deepened,
    "brightened": colours.brightened,
}
FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
}


@cache
def _place(at: str) -> Place:
    line, _, file = at.partition(":")
    return Place(Path(file), int(line))


def _arguments(
    helper: str, names: tuple[str, ...], given: tuple[Any, ...], options: dict[str, Any]
) -> list[Any]:
    values = [*given, *(options.pop(name) for name in names[len(given) :] if name in options)]
    if len(values) != len(names):
        hint = f"Write {helper}({', '.join(names)}), then any further choices by name."
        raise GameError(Problem(f"{helper} takes {len(names)} values, not {len(values)}.", hint))
    return values


def _options(kind: type[TextBox | Icon], options: Mapping[str, Any]) -> dict[str, Any]:
    checked: dict[str, Any] = {}
    for typed, value in options.items():
        name = _SPELLINGS.get(typed, typed)
        if name not in CHOICE_NAMES[kind]:
            hint = did_you_mean(typed, CHOICE_NAMES[kind])
            raise GameError(Problem(f'There is no choice "{typed}" here.', hint))
        if value is None or value == "":
            continue
        if name in _CHOICES and value not in _CHOICES[name]:
            hint = did_you_mean(str(value), _CHOICES[name])
            raise GameError(Problem(f'{name} cannot be "{value}".', hint))
        if name == "markup" and isinstance(value, str) and value:
            if value.casefold() not in ("full", "yes", "true"):
                raise GameError(
                    Problem(f'markup cannot be "{value}".', 'Write true, false or "full".')
                )
            value = "full" if value.casefold() == "full" else True
        elif name in ("markup", "keywords", "wrap"):
            value = bool(value)
        elif name in _NUMBERS:
            value = _number(value)
        elif name in ("size", "min_size"):
            value = value if isinstance(value, str) else _number(value)
            if (svg.length(value) if isinstance(value, str) else value) <= 0:
                hint = 'Give a number above zero, or a size such as "9pt".'
                raise GameError(Problem(f'{name} cannot be "{value}".', hint))
        elif name in ("colour", "fill", "outline", "font", "weight"):
            value = printable(value)
        checked[name] = value
    return checked


def _number(value: Any) -> float:
    if isinstance(value, int | float | Undefined) and abs(float(value)) < 1e9:
        return float(value)
    raise GameError(Problem(f'"{value}" is not a number.', "Give a number in the viewBox's units."))
