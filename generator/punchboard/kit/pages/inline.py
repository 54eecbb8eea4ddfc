"""From the words, emphasis, icons and HTML tags of a paragraph to runs for the typesetter."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from markdown_it.token import Token

from punchboard.kit.pages import Data, html_tags, references
from punchboard.kit.pages.fonts import FontCollector
from punchboard.kit.pages.html_tags import Tag
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.kit.pages.rule_pictures import ROOM, picture_scene
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.pipeline.catalogue.words import Words
from punchboard.render import colours
from punchboard.render.text import markup

TextRun: TypeAlias = Data | str

_BREAK: Data = {"kind": "break"}
_CLICKABLE = re.compile(r"(?i)https?://|mailto:")
_UNREAD_PICTURE = re.compile(r"!\[[^\]]*\]\(|\]\(piece:")
_TALLEST_IN_A_LINE = 8.5


@dataclass
class _Open:
    """An HTML tag or a Markdown mark that has not been closed yet."""

    name: str
    place: Place
    style: Data = field(default_factory=dict)
    align: str = ""
    items: int = 0


class InlineReader:
    """Reads a rulebook's paragraphs in order, since a tag may stay open over several.

    `place` is where it is reading, and `room` the most that a picture may take.
    """

    def __init__(
        self,
        game: Game,
        path: Path,
        words: Words,
        library: PictureLibrary,
        fonts: FontCollector,
        text: str,
    ) -> None:
        self._game, self._library, self._fonts = game, library, fonts
        self._number = words.number
        self._closed_names = html_tags.closed_in(text)
        self._open: list[_Open] = []
        self._runs: list[TextRun] = []
        self._pictures: list[Data] = []
        self._starts_with_img = False  # then the words after it go under it, as in a browser
        self._blocks: list[Data] = []
        self.place, self.room = Place(path, 1), ROOM
        self.problems: list[Problem] = []

    def blocks(self, tokens: Sequence[Token]) -> list[Data]:
        """Paragraphs, each followed by a row of the pictures that stood among its words."""
        self._read(tokens)
        self._end_paragraph()
        blocks, self._blocks = self._blocks, []
        return blocks

    def close_tags(self) -> None:
        """Warn of emphasis that is still open, and end it."""
        for one in self._open:
            if one.style or one.align:
                message = f"This <{one.name}> is never closed."
                hint = f"Put </{one.name}> where it should end."
                self.problems.append(Problem(message, hint, one.place, "warning"))
        self._open = []

    def checked(self, text: str) -> str:
        """The text, once it is sure to have a font."""
        with self.collecting_problems():
            self._fonts.require(text, self.place)
        return text

    @contextmanager
    def collecting_problems(self) -> Iterator[None]:
        try:
            yield
        except GameError as error:
            self.problems += (replace(p, place=p.place or self.place) for p in error.problems)

    def _read(self, tokens: Sequence[Token]) -> None:
        plain = _plain_braces(tokens)
        for number, token in enumerate(tokens):
            with self.collecting_problems():
                if number in plain:
                    self._words(token.content)
                elif token.type != "softbreak":
                    self._token(token)
                elif not _is_between_wide_letters(tokens, number):
                    self._add(" ")
            lines = token.type.endswith("break") + token.content.count("\n")
            if lines and self.place.line:
                self.place = Place(self.place.file, self.place.line + lines)

    def _token(self, token: Token) -> None:
        match token.type:
            case "hardbreak":
                self._add(_BREAK)
            case "strong_open" | "em_open" | "s_open":
                self._open.append(_Open(token.markup, self.place, {"kind": token.tag}))
            case "link_open":
                self._open_link("[", str(token.attrs["href"]))
            case "strong_close" | "em_close" | "s_close" | "link_close":
                self._close("[" if token.type == "link_close" else token.markup)
            case "code_inline":
                self._add({"kind": "code", "body": [self.checked(token.content)]})
            case "image":
                self._picture(str(token.attrs["src"]), token.children or (), {})
            case "icon":
                self._icon(token.content)
            case "reference":
                self._reference(token.content)
            case "brace_open":
                self._open_colour(token.content)
            case "brace_close":
                if not ((closed := self._close("{")) and closed.style):
                    self._add("}")
            case "unclosed":
                hint = "Close it with }}, or write \\{{ to print the braces."
                raise GameError(Problem("This {{ is never closed.", hint))
            case "placeholder":
                self._add(self._count(" ".join(token.content.split())))
            case "html_inline" if tag := html_tags.read_tag(token.content, self._closed_names):
                self._tag(tag)
            case _ if _UNREAD_PICTURE.search(token.content):
                hint = "Write ![caption](art/map.png), with %20 for any space between the ( )."
                message = "This picture is not written so that it can be read."
                raise GameError(Problem(message, hint))
            case _:
                self._words(token.content)

    def _tag(self, tag: Tag) -> None:
        name = tag.name
        if name in html_tags.BLOCKS or name == "hr":
            self._end_paragraph()
        if name in html_tags.LISTS | html_tags.ENDS_A_LINE and self._runs[-1:] != [_BREAK]:
            self._runs += [_BREAK] if self._runs else []
        elif name in html_tags.ENDS_A_WORD:
            self._add(" ")
        if name == "br":
            self._add(_BREAK)
        elif tag.closes:
            self._close(name)
        elif name in html_tags.KNOWN:
            self._open_tag(tag)
        elif name == "table":
            hint = "Write it in Markdown: | a | b |, with |---|---| under the headings."
            self._warn("A <table> is printed as plain lines, without its columns.", hint)
        elif name not in html_tags.TABLE_PARTS:
            hint = "Take it out, or use Markdown. To print it as typed, put \\ before the <."
            self._warn(f"The tag <{name}> means nothing in a rulebook, so it is left out.", hint)

    def _open_tag(self, tag: Tag) -> None:
        name = tag.name
        if tag.unused_style:
            message = f'The style "{tag.unused_style[:60]}" means nothing in a rulebook.'
            self._warn(message, "Take it out. Only text-align and page breaks are understood.")
        if tag.breaks_page:
            self._end_paragraph()
            self._blocks.append({"kind": "page break"})
        if name == "hr":
            self._blocks.append({"kind": "rule"})
        elif name == "img":
            if not tag.attributes.get("src"):
                hint = 'Write <img src="art/map.png">.'
                raise GameError(Problem("This <img> names no picture.", hint))
            self._picture(tag.attributes["src"], (), tag.attributes)
        elif name == "a":
            self._open_link(name, tag.attributes.get("href", ""))
        elif name == "li":
            self._list_marker()
        else:
            if name == "p":  # as in a browser, it needs no closing tag before the next
                self._close(name)
            kind = html_tags.STYLES.get(name)
            self._open.append(_Open(name, self.place, {"kind": kind} if kind else {}, tag.align))

    def _list_marker(self) -> None:
        lists = [one for one in self._open if one.name in html_tags.LISTS]
        if lists and lists[-1].name == "ol":
            lists[-1].items += 1
            self._add(f"{lists[-1].items}. ")
        else:
            self._add("• ")

    def _open_link(self, name: str, address: str) -> None:
        if address.startswith("piece:"):
            raise GameError(Problem("This links to a piece.", "To picture it, put ! before the [."))
        style = {"kind": "link", "to": address} if _CLICKABLE.match(address) else {}
        self._open.append(_Open(name, self.place, style))

    def _open_colour(self, typed: str) -> None:
        warnings: list[Problem] = []
        colour = markup.colour_named(typed.strip("{: "), self._library.assets.vocabulary, warnings)
        self.problems += (replace(warning, place=self.place) for warning in warnings)
        if colours.is_colour(colour):
            # As on cards, a code is meant exactly and a name is darkened until it reads.
            code = colours.mix(colour, colour) if colour[0] == "#" else colours.deepened(colour)
            self._open.append(_Open("{", self.place, {"kind": "colour", "colour": code}))
        else:
            self._open.append(_Open("{", self.place))
            self._words(typed)

    def _reference(self, typed: str) -> None:
        as_on_cards = markup.Markup("full", self._library.assets.vocabulary)
        (spans,) = markup.paragraphs([f"[[{typed}]]"], as_on_cards, [])
        self._open += (_Open("[[", self.place, {"kind": kind}) for kind in ("strong", "em"))
        try:
            for span in spans:
                (self._icon if span.icon else self._words)(span.text)
        finally:
            del self._open[-2:]

    def _close(self, name: str) -> _Open | None:
        for number in reversed(range(len(self._open))):
            if self._open[number].name == name:
                return self._open.pop(number)
        return None

    def _count(self, typed: str) -> str:
        if typed in references.FIGURES:
            message = f"{{{{ {typed} }}}} cannot stand among other text."
            raise GameError(Problem(message, "Put it on a line of its own."))
        return self._number(references.count(self._game, typed))

    def _words(self, text: str) -> None:
        done = 0
        for start, end, symbol in sorted(self._library.assets.vocabulary.symbols_in(text)):
            self._add(self.checked(text[done:start]))
            self._icon(symbol.name)
            done = end
        self._add(self.checked(text[done:]))

    def _icon(self, name: str) -> None:
        self._add({"kind": "icon", "key": self._library.icon(name, self.place)})

    def _picture(self, link: str, caption: Sequence[Token], asked: Mapping[str, str]) -> None:
        runs, self._runs = self._runs, []
        self._read(caption)
        words, self._runs = self._runs, runs
        scene = picture_scene(self._game, self._library, link, self.place, self.room, asked)
        if asked and scene["height"] <= _TALLEST_IN_A_LINE:
            self._add({"kind": "picture", "scene": scene})
        else:
            self._starts_with_img = bool(asked) and not self._runs
            self._pictures.append({"scene": scene, "caption": words})

    def _add(self, run: TextRun) -> None:
        if isinstance(run, str) and self._runs[-1:] in ([], [_BREAK]):
            run = run.lstrip(" ")
        if not run:
            return
        if run != _BREAK and not self._runs and self._pictures and self._starts_with_img:
            self._end_paragraph()
        elif run == _BREAK and not self._runs and self._pictures:
            return
        styles = {one.style["kind"]: one.style for one in self._open if one.style}
        for style in reversed(styles.values()) if run != _BREAK else ():
            run = style | {"body": [run]}
        self._runs.append(run)

    def _end_paragraph(self) -> None:
        aligned = [{"align": one.align} for one in self._open if one.align]
        levels = [html_tags.HEADINGS[o.name] for o in self._open if o.name in html_tags.HEADINGS]
        block: Data = {"kind": "heading", "level": levels[-1]} if levels else {"kind": "paragraph"}
        if any(not isinstance(run, str) or run.strip() for run in self._runs):
            self._blocks.append(block | {"body": self._runs} | (aligned or [{}])[-1])
        if self._pictures:
            self._blocks.append({"kind": "pictures", "pictures": self._pictures})
        self._runs, self._pictures = [], []

    def _warn(self, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, self.place, "warning"))


def plain_text(runs: Sequence[TextRun]) -> str:
    return "".join(
        run if isinstance(run, str) else plain_text(run.get("body", " ")) for run in runs
    )


def _plain_braces(tokens: Sequence[Token]) -> set[int]:
    """Where the braces stand that name no colour, or have no partner."""
    plain, opened = set(), []
    for number, token in enumerate(tokens):
        if token.type == "brace_open":
            opened.append(number)
        elif token.type == "brace_close" and not opened:
            plain.add(number)
        elif token.type == "brace_close" and tokens[start := opened.pop()].content == "{":
            plain |= {start, number}
    return plain.union(opened)


def _is_between_wide_letters(tokens: Sequence[Token], number: int) -> bool:
    """Chinese and Japanese take no space where a line was broken. Korean does."""
    before, after = tokens[number - 1 : number], tokens[number + 1 : number + 2]
    letters = "".join([*(t.content[-1:] for t in before), *(t.content[:1] for t in after)])
    return len(letters) == 2 and all(
        unicodedata.east_asian_width(letter) in "WF" and not "가" <= letter <= "힯"
        for letter in letters
    )
