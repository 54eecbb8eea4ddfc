"""A paragraph as runs, each of one font, script and direction, so that each shapes rightly."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from punchboard.model.problem import GameError, Problem
from punchboard.render.text import cjk, emoji, scripts
from punchboard.render.text.fonts import DEFAULT, FontResolver
from punchboard.render.text.typefaces import Font
from punchboard.render.text.wrapping import Word

ICON_WIDTH = 1.2


class TextStyle(NamedTuple):
    """How some text should look. `size` and `spacing` are in any one unit."""

    families: tuple[str, ...]
    weight: int
    italic: bool
    size: float = 1.0
    spacing: float = 0.0
    stretch: float = 1.0
    small_caps: bool = False


class TextRun(NamedTuple):
    """`font` is None for an icon. `part` is which of the paragraph's parts it came from."""

    start: int
    end: int
    font: Font | None
    level: int
    part: int


class LineSegment(NamedTuple):
    """A run's share of one line."""

    text: str
    width: float
    run: TextRun

    @property
    def directed(self) -> str:
        """Right-to-left marks keep the punctuation at its ends on the proper side."""
        return f"\u200f{self.text}\u200f" if self.run.level % 2 else self.text


def first_font(resolver: FontResolver, text_style: TextStyle) -> Font:
    for family in (*text_style.families, DEFAULT):
        if font := _named(resolver, family, text_style):
            break
    assert font
    return font


def _named(resolver: FontResolver, family: str, style: TextStyle) -> Font | None:
    return resolver.named(family, style.weight, style.italic, style.stretch, style.small_caps)


class Paragraph:
    def __init__(
        self,
        parts: Sequence[tuple[str, TextStyle]],
        resolver: FontResolver,
        right_to_left: bool | None = None,
        *,
        prefer_signs: bool = False,
    ) -> None:
        """With `prefer_signs`, an emoji that a text font has too is drawn by that font."""
        parts = [(emoji.qualified(text), style) for text, style in parts]
        self.text = "".join(text for text, _ in parts)
        self.text_styles = [text_style for _, text_style in parts]
        self._resolver = resolver
        self._prefer_signs = prefer_signs
        self._font_hints: dict[str, str] = {}
        self.emoji = emoji.find(self.text)
        european = scripts.is_european(self.text)
        self.level, self._levels = (0, []) if european else scripts.levels(self.text, right_to_left)
        self.runs: list[TextRun] = []
        start = 0
        for part, (text, text_style) in enumerate(parts):
            font, end = first_font(resolver, text_style), start + len(text)
            if european and not self.emoji and scripts.ICON not in text and font.covers(text):
                self.runs.append(TextRun(start, end, font, 0, part))
            else:
                for (chosen, level, _), letters in groupby(self._letters(text, start, text_style)):
                    after = start + len(list(letters))
                    self.runs.append(TextRun(start, after, chosen, level, part))
                    start = after
            start = end

    def words(self, breaks: list[int]) -> list[Word]:
        """What lies between the breaks, measured."""
        text, words, start = self.text, [], 0
        font, part = (self.runs[0].font, self.runs[0].part) if len(self.runs) == 1 else (None, 0)
        if font and (self.text_styles[part].size, self.text_styles[part].spacing) == (1, 0):
            # Most text is one run, whose words the font has measured before.
            widths, space = font.widths, font.width(" ")
            for after in breaks:
                end = start + len(word := text[start:after].rstrip(" "))
                width = widths.get(word) or font.width(word)
                gap = space if after - end == 1 else font.width(text[end:after])
                words.append((start, end, width, gap, 0.0))
                start = after
            return words
        ends = [run.end for run in self.runs]
        for after in breaks:
            end = start + len(text[start:after].rstrip(" "))
            run = self.runs[bisect_left(ends, after)] if ends else None
            if run and run.start <= start < end < after:
                widths_of = self._width(run, text[start:end]), self._width(run, text[end:after])
            else:
                widths_of = self.width(start, end), self.width(end, after)
            words.append((start, end, *widths_of, 0.0))
            start = after
        return words

    def width(self, start: int, end: int) -> float:
        return sum(segment.width for segment in self._segments(start, end))

    def line(self, start: int, end: int, width: float | None = None) -> list[LineSegment]:
        """What to draw for this part of the text, from left to right. A known width saves
        shaping a plain line again."""
        if width and len(self.runs) == 1 and not self._levels:
            return [LineSegment(self.text[start:end], width, self.runs[0])]
        segments = self._segments(start, end)
        if not self._levels:
            return segments
        segments = [part for segment in segments for part in self._syllables(segment)]
        order = scripts.visual_order([segment.run.level for segment in segments])
        return [segments[number] for number in order]

    def _syllables(self, segment: LineSegment) -> list[LineSegment]:
        """The converter gives a cluster only the room of its widest glyph, which would run an
        Indic vowel sign into the next letter. So what follows one is placed on its own."""
        text, _, run = segment
        if not run.font or run.level % 2:
            return [segment]
        edges = [0, *run.font.wide_cluster_ends(text), len(text)]
        return [
            LineSegment(text[a:b], self._width(run, text[a:b]), run) for a, b in pairwise(edges)
        ]

    def _segments(self, start: int, end: int) -> list[LineSegment]:
        return [
            LineSegment(text, self._width(run, text), run)
            for run in self.runs
            if (text := self.text[max(start, run.start) : min(end, run.end)])
        ]

    def _width(self, run: TextRun, text: str) -> float:
        text_style = self.text_styles[run.part]
        ems = run.font.width(text) if run.font else ICON_WIDTH * len(text)
        letters = len(emoji.SEQUENCE.sub("*", text)) if self.emoji else len(text)
        return ems * text_style.size + text_style.spacing * letters

    def _letters(
        self, text: str, start: int, text_style: TextStyle
    ) -> Iterator[tuple[Font | None, int, str]]:
        font: Font | None = None
        script, after_emoji = "", False
        for cluster, is_emoji in _clusters(text):
            own = scripts.script_of(cluster[0])
            script = own or script
            seen = "".join(letter for letter in cluster if not _is_invisible(letter))
            if cluster[0] == scripts.ICON:
                font = None
            elif is_emoji:
                font = self._emoji_font(cluster, text_style)
            elif (
                own
                or after_emoji
                or not (font and script not in ("", "Latn") and font.covers(seen))
            ):
                font = self.font_for(seen, text_style, script)
            after_emoji = is_emoji
            for _ in cluster:
                yield font, self._levels[start] if self._levels else 0, script
            start += len(cluster)

    def _emoji_font(self, sequence: str, text_style: TextStyle) -> Font:
        if self._prefer_signs and len(sign := emoji.bare(sequence)) == 1:
            with suppress(GameError):
                if not (font := self.font_for(sign, text_style, "")).typeface.is_coloured:
                    return font
        if found := self._resolver.for_emoji(sequence):
            return found
        message = f'No font has the emoji "{sequence}" ({_named_letters(sequence)}) as one picture.'
        hint = "Replace it, or give it an icon under symbols: in the manifest."
        raise GameError(Problem(message, hint))

    def font_for(self, letters: str, text_style: TextStyle, script: str) -> Font:
        for family in text_style.families:
            font = _named(self._resolver, family, text_style)
            if font and font.covers(letters):
                return font
        wide = unicodedata.east_asian_width(letters[:1] or " ") in "WF"
        prefer = self._font_hint("CJK" if wide else script)
        if font := self._resolver.having(letters, text_style.weight, text_style.italic, prefer):
            return font
        raise GameError(
            Problem(
                f'No font has the character "{letters}" ({_named_letters(letters)}).',
                "Put a .ttf or .otf font that has it in the game's fonts folder, or replace it.",
            )
        )

    def _font_hint(self, script: str) -> str:
        """A word in the name of a font made for this script."""
        if script not in self._font_hints:
            if script == "CJK":
                hint = cjk.region(self.text, self._resolver.cjk_region)
            else:
                letters = (letter for letter in self.text if scripts.script_of(letter) == script)
                hint = scripts.script_name(next(letters, " "))
            self._font_hints[script] = hint
        return self._font_hints[script]


def _named_letters(letters: str) -> str:
    return ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in letters)


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def _clusters(text: str) -> Iterator[tuple[str, bool]]:
    """What must come from one font: a letter with its marks, or an emoji, which gives true."""
    emoji_ends, start = emoji.find(text), 0
    while start < len(text):
        end = emoji_ends.get(start, start + 1)
        while end < len(text) and text[start] != scripts.ICON and _joins(text[end]):
            end += 1
        yield text[start:end], start in emoji_ends
        start = end


def _joins(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M") or _is_invisible(letter)
