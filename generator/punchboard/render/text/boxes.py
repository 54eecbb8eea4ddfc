"""`text_box`: wrap, shrink until it fits, and draw. Layouts measure their text here too."""

import math

from punchboard.model.problem import GameError, Problem, counted
from punchboard.model.size import POINTS_PER_MM, Size
from punchboard.render import svg
from punchboard.render.drawing import Assets, Drawing, font_families, font_weight
from punchboard.render.helpers import TextBox
from punchboard.render.templates import is_built_in
from punchboard.render.text import scripts
from punchboard.render.text.arranging import Arrangement
from punchboard.render.text.fonts import DEFAULT
from punchboard.render.text.painting import TextPainter
from punchboard.render.text.paragraph import TextStyle, first_font
from punchboard.render.text.shaping import ShapedText, shape_text

USUAL_SIZE = "10pt"
LEAST_SIZE = "6pt"


def measure_text(assets: Assets, asked: TextBox, size: float, *, final: bool = True) -> Size:
    """The widest line and the height of the text at this size, wrapped to the box. All in mm.

    Without `final` the lines are not evened out, which changes only the width.
    """
    arranged = Arrangement(_shape_stated(assets, asked), asked, size, final=final)
    return Size(arranged.width, arranged.height)


def fitted_size(assets: Assets, asked: TextBox) -> float | None:
    """The size in mm at which the text would be set, or None if it cannot fit."""
    arranged = _shrunk(_shape_stated(assets, asked), asked, USUAL_SIZE, 1)
    return arranged.size if arranged.fits else None


def set_text_box(drawing: Drawing, group: svg.Element, asked: TextBox) -> None:
    context = drawing.cascade[group]
    scale = context.to_mm.scale
    if context.hidden or not 1e-9 < scale < 1e9:
        return
    style = drawing.text_style(context, asked.font, asked.weight, asked.italic)
    style = style._replace(size=1.0, spacing=asked.spacing)
    for span in asked.spans:
        if span.font:
            drawing.check_font(span.font)
    shaped = shape_text(drawing.assets, asked, style, keep=len(asked.text) < 5)  # such as a cost
    drawing.problems += shaped.warnings
    usual = context.font_size if "font-size" in context.style else USUAL_SIZE
    arranged = _shrunk(shaped, asked, usual, scale)
    size = arranged.size
    if not arranged.fits:
        raise GameError(_too_long(asked, arranged, scale))
    if asked.min_size is None and (points := size * scale * POINTS_PER_MM) < 4:
        message = f"A text_box has a size of {size:g}, which prints at only {points:.1f} pt."
        hint = 'A number is in the viewBox\'s units. Write size="10pt" for a size on paper.'
        drawing.warn(message, hint, asked.place)
    if asked.markup == "full" or asked.align == "justify":
        arranged = Arrangement(shaped, asked, size, final=True)
    cap_height = first_font(drawing.assets.fonts, style).cap_height
    TextPainter(drawing, group, asked, size, cap_height).paint(arranged)


def _shape_stated(assets: Assets, asked: TextBox) -> ShapedText:
    """For a box that inherits nothing."""
    families, weight = font_families(asked.font or DEFAULT), font_weight(asked.weight)
    style = TextStyle(families, weight, bool(asked.italic), 1.0, asked.spacing)
    return shape_text(assets, asked, style, keep=True)


def _shrunk(shaped: ShapedText, asked: TextBox, usual: float | str, scale: float) -> Arrangement:
    """At the largest size that fits or, if none does, at the smallest allowed."""
    size = _units(asked.size or usual, scale)
    least = min(size, _units(asked.min_size or LEAST_SIZE, scale))
    while True:
        arranged = Arrangement(shaped, asked, size, final=False)
        if arranged.fits or size <= least:
            return arranged
        size = max(least, size * 0.97)


def _units(size: float | str, scale: float) -> float:
    """A size with a unit is a true size on paper, whatever the viewBox."""
    if not isinstance(size, str):
        return max(size, 1e-6)
    if size.strip()[-2:] in ("pt", "mm", "cm", "in"):
        return svg.length(size.replace(" ", "")) / svg.PIXELS_PER["mm"] / scale
    return svg.length(size)


def _too_long(asked: TextBox, arranged: Arrangement, scale: float) -> Problem:
    smallest = f"{arranged.size * scale * POINTS_PER_MM:.1f} pt".replace(".0 ", " ")
    start = " ".join(asked.text.replace(scripts.FIELD_BREAK, "").split())
    start = start if len(start) < 40 else start[:36] + "…"
    file = asked.place.file
    at = f"{file.name}:{asked.place.line}"
    if is_built_in(file):
        hint = "Shorten it, choose a larger size, or print fewer columns (others: no)."
    elif asked.place.line is None:
        hint = f"Shorten it, or give its frame in {file.name} more room."
    else:
        what = "text" if asked.is_layer else "text_box"
        hint = f"Shorten it, or give the {what} at {at} more room or a lower min_size."
    why = _why_too_long(asked, arranged)
    message = f'The text "{start}" does not fit: at {smallest}, the smallest allowed, {why}.'
    return Problem(message, hint)


def _why_too_long(asked: TextBox, arranged: Arrangement) -> str:
    if asked.line_ends:
        return "it runs out of its frame"
    if arranged.width <= asked.box.width + 1e-6:
        held = int(asked.box.height / (arranged.units(1) or 1))
        return f"it needs {counted(math.ceil(arranged.rows), 'line')}, and the box holds {held}"
    passage, line, *_ = max(arranged.lines, key=lambda placed: placed.line.width)
    if arranged.rules and line.width * arranged.size <= asked.box.width:
        return "its table is wider than the box"
    return f'"{passage.paragraph.text[line.start : line.end][:40]}" is wider than the box'
