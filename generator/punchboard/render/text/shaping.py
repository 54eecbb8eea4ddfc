"""A text box's text, parsed and measured. This holds at any size, so it is done once."""

import re
from typing import NamedTuple

from punchboard.model.problem import Problem
from punchboard.render.drawing import Assets, font_families, font_weight
from punchboard.render.helpers import TextBox, TextSpan
from punchboard.render.text import blocks, markup, scripts
from punchboard.render.text.markup import Markup, StyledText
from punchboard.render.text.paragraph import TextStyle
from punchboard.render.text.passage import Passage, Shaping, SpanStyle

_HEADING_SIZES = {1: 1.3, 2: 1.12}
_TABLE_HEADER_SIZE = 0.88
_MOST_CACHED = 2000


class Body(NamedTuple):
    passages: list[Passage]


class ShapedHeading(NamedTuple):
    passages: list[Passage]


class ShapedItem(NamedTuple):
    marker: Passage
    passages: list[Passage]
    depth: int


class ShapedList(NamedTuple):
    items: list[ShapedItem]


class ShapedTable(NamedTuple):
    rows: list[list[Passage]]
    aligns: tuple[str, ...]
    has_header: bool


ShapedBlock = Body | ShapedHeading | ShapedList | ShapedTable | blocks.Rule | blocks.Gap


class ShapedText(NamedTuple):
    blocks: list[ShapedBlock]
    least_line_height: float
    warnings: list[Problem]


def shape_text(assets: Assets, asked: TextBox, style: TextStyle, *, keep: bool) -> ShapedText:
    """`style` is the box's own, at a size of 1. `keep` caches a text that will come again."""
    reading = asked.markup, asked.keywords, asked.symbols, asked.prefer_signs
    key = asked.text, asked.spans, asked.wrap, reading, style
    shaped: ShapedText = assets.shaped_texts.get(key) or _shape(assets, asked, style)
    if keep:
        if len(assets.shaped_texts) >= _MOST_CACHED:
            assets.shaped_texts.clear()
        assets.shaped_texts[key] = shaped
    return shaped


def _shape(assets: Assets, asked: TextBox, style: TextStyle) -> ShapedText:
    full = asked.markup == "full" and not asked.spans
    reading = Markup(asked.markup, assets.vocabulary, asked.keywords, asked.symbols)
    looks = tuple(_look(span, style) for span in asked.spans) or (SpanStyle(style),)
    shaping = Shaping(assets.fonts, looks, asked.wrap, full, asked.prefer_signs)
    typed = [span.text for span in asked.spans] or [asked.text]
    if full:  # a tab indents a list as two spaces do
        typed = [re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), asked.text)]
    texts = [markup.normalised(text, marked=bool(asked.markup)) for text in typed]
    warnings: list[Problem] = []

    def passages(*parts: str, size: float = 0) -> list[Passage]:
        """With a size, as a heading."""
        paragraphs, own = markup.paragraphs(parts, reading, warnings), shaping
        if size:
            paragraphs = [[span._replace(bold=True) for span in spans] for spans in paragraphs]
            own = shaping._replace(looks=(SpanStyle(style._replace(size=size)),))
        return [Passage(spans, own) for spans in paragraphs]

    def shaped(block: blocks.Block) -> ShapedBlock:
        match block:
            case blocks.Lines(text):
                return Body(passages(text))
            case blocks.Heading(text, level):
                return ShapedHeading(passages(text, size=_HEADING_SIZES.get(level, 1)))
            case blocks.ItemList(items):
                signs = (Passage([StyledText(item.marker)], shaping) for item in items)
                pairs = zip(signs, items, strict=True)
                return ShapedList(
                    [ShapedItem(s, passages(one.text), one.depth) for s, one in pairs]
                )
            case blocks.TextTable(rows, aligns, has_header):
                cells = [
                    [
                        passages(cell, size=_TABLE_HEADER_SIZE * (has_header and not number))[0]
                        for cell in row
                    ]
                    for number, row in enumerate(rows)
                ]
                return ShapedTable(cells, aligns, has_header)
            case _:
                return block

    found: list[ShapedBlock] = (
        list(map(shaped, blocks.read_blocks(texts[0]))) if full else [Body(passages(*texts))]
    )
    return ShapedText(found, scripts.least_line_height(asked.text), warnings)


def _look(span: TextSpan, box: TextStyle) -> SpanStyle:
    style = TextStyle(
        font_families(span.font) if span.font else box.families,
        font_weight(span.weight) if span.weight else box.weight,
        box.italic if span.italic is None else span.italic,
        span.scale,
        span.scale * (box.spacing if span.spacing is None else span.spacing),
        span.stretch,
        span.small_caps,
    )
    return SpanStyle(style, span.colour or "", span.rise, span.css)
