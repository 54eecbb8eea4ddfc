"""CSS values that the converter cannot read: variables, `calc()`, newer units and colours."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import tinycss2

from punchboard.model.geometry import Box
from punchboard.render import css, svg
from punchboard.render.cascade import Context
from punchboard.render.css import Token
from punchboard.render.features import table
from punchboard.render.features.colour_spaces import hex_code, read_css_colour
from punchboard.render.svg import Element

_UNITS = svg.PIXELS_PER | {"q": 96 / 101.6, "rem": 16.0}
_UNITS |= {"deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}
_EMS = {"em": 1.0, "ex": 0.5, "ch": 0.5}
_ACROSS = ("x", "x1", "x2", "dx", "cx", "rx", "width")
_DOWN = ("y", "y1", "y2", "dy", "cy", "ry", "height")
_SIDES = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
_RELATIVE_SIZES = {"larger": "1.2em", "smaller": "0.8333em"}
_LONGEST = 100_000


@lru_cache(maxsize=65536)
def accepted(rule: table.Support, name: str, value: str) -> bool:
    """Whether it prints rightly as it stands. `paints` later spells each colour as a code."""
    if rule.takes(value):
        return True
    colour = value.partition("icc-color")[0].strip()
    if name not in table.COLOURS or "color(" in colour:
        return False
    return colour == "currentcolor" or read_css_colour(colour) is not None


def rewritten(rule: table.Support, name: str, value: str, context: Context) -> str | None:
    """The same value in a form that the rule accepts, if there is one."""
    words = {"currentcolor": "currentColor", "srgb": "sRGB", "linearrgb": "linearRGB"}
    words |= {"clip": "hidden"} if name == "overflow" else {}
    if name == "font-size":
        words |= {word: f"{size}px" for word, size in css.FONT_SIZES.items()} | _RELATIVE_SIZES
    across, down = context.view.width, context.view.height
    whole = across if name in _ACROSS else down if name in _DOWN else diagonal(context.view)
    whole = context.font_size if name == "font-size" else 1 if "opacity" in name else whole

    def spelled(part: Token) -> str:
        typed = css.written([part])
        if part.type == "ident":
            return words.get(typed.lower(), typed.lower())
        if part.type == "function" and (paint := read_css_colour(typed)):
            return hex_code(*paint)
        if part.type == "function" and part.lower_name == "drop-shadow":
            return f"drop-shadow({' '.join(map(spelled, css.significant(part.arguments)))})"
        if part.type in ("dimension", "function"):
            try:
                return svg.number(measure(part, whole, context))
            except ValueError:
                pass
        return typed

    if accepted(rule, name, value):
        return value
    if sum(map(value.count, "([{")) > css.DEEPEST:
        return None
    parts = css.tokens(value)
    if name == "font-style" and value.startswith("oblique"):
        parts = parts[:1]
    elif name == "text-decoration":
        parts = [part for part in parts if css.written([part]) not in ("solid", "currentColor")]
    value = " ".join(map(spelled, parts))
    return value if accepted(rule, name, value) else None


def with_variables(value: str, element: Element, depth: int = 0) -> str | None:
    """With each `var()` filled in. None if one has neither a value nor a fallback."""

    def filled(parts: Sequence[Token]) -> str | None:
        each = [one(part) for part in parts]
        return None if None in each else "".join(map(str, each))

    def one(part: Token) -> str | None:
        if part.type not in ("function", "() block"):
            return str(tinycss2.serialize([part]))
        name = part.lower_name if part.type == "function" else ""
        inside = part.arguments if name else part.content
        if name != "var":
            return None if (text := filled(inside)) is None else f"{name}({text})"
        variable, *fallback = css.split(inside, ",")
        if own := css.inherited(element, css.written(variable)):
            return with_variables(own, element, depth + 1)
        return filled(inside[len(variable) + 1 :]) if fallback else None

    if not re.search(r"(?i)var\(", value):
        return value
    if depth > 4 or sum(map(value.count, "([{")) > css.DEEPEST:
        return None
    result = filled(tinycss2.parse_component_value_list(value))
    return result.strip() if result is not None and len(result) < _LONGEST else None


def measure(part: Token, whole: float, context: Context) -> float:
    """A length in user units, or an angle in degrees. Raises ValueError for anything else."""
    if part.type == "number":
        value = part.value
    elif part.type == "percentage":
        value = part.value * whole / 100
    elif part.type == "dimension":
        across, down = context.view.width / 100, context.view.height / 100
        units = _UNITS | {unit: share * context.font_size for unit, share in _EMS.items()}
        units |= {"vw": across, "vh": down, "vmin": min(across, down), "vmax": max(across, down)}
        value = part.value * units.get(part.lower_unit, math.nan)
    elif part.type == "() block":
        value = _sum(part.content, whole, context)
    elif part.type == "function" and part.lower_name in ("calc", "min", "max", "clamp"):
        each = sorted(_sum(group, whole, context) for group in css.split(part.arguments, ","))
        value = each[{"max": -1, "clamp": len(each) // 2}.get(part.lower_name, 0)]
    else:
        value = math.nan
    if not abs(value) < 1e9:
        raise ValueError(part)
    return float(value)


def _sum(parts: Sequence[Token], whole: float, context: Context) -> float:
    first, *rest = css.significant(parts)
    terms = [measure(first, whole, context)]
    for sign, part in zip(rest[::2], rest[1::2], strict=True):
        value = measure(part, whole, context)
        if sign in ("+", "-"):
            terms.append(value if sign == "+" else -value)
        elif sign == "*" or (sign == "/" and value):
            terms[-1] *= value if sign == "*" else 1 / value
        else:
            raise ValueError(sign)
    return sum(terms)


def position(parts: Sequence[Token], box: Box, context: Context) -> tuple[float, float]:
    """A point of the box, such as `top left` or `30% 5px`."""
    words = [css.written([part]).lower() for part in parts[:2]]
    pairs = [*zip(words, parts, strict=False), ("center", None), ("center", None)][:2]
    if pairs[0][0] in ("top", "bottom") or pairs[1][0] in ("left", "right"):
        pairs.reverse()
    x, y = (
        _SIDES[word] * whole if word in _SIDES else measure(part, whole, context)
        for (word, part), whole in zip(pairs, box[2:], strict=True)
    )
    return box.x + x, box.y + y


def diagonal(box: Box) -> float:
    """What a percentage is of, when it is neither across nor down."""
    return math.hypot(box.width, box.height) / math.sqrt(2)
