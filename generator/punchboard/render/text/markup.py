"""What may be marked within a line: emphasis, icons, keywords, colours and references."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from punchboard.model.problem import Problem
from punchboard.render import colours
from punchboard.render.text import emoji, emphasis, scripts
from punchboard.render.text.vocabulary import Vocabulary

_ICON = r"(?:(?<![A-Za-z0-9])|(?<=[0-9])):(?P<icon>[A-Za-z][A-Za-z0-9_-]{0,60}):(?![A-Za-z])"
_ATOMS = re.compile(r"\\(?P<literal>[*:\\])|" + _ICON)
_FULL_ATOMS = re.compile(
    r"\\(?P<literal>[-*:\\#.|\[\]{}])|\[\[(?P<reference>[^\[\]\n]{1,200})\]\]|" + _ICON
)
_COLOURED = re.compile(r"\{(?P<name>(?:#|[^\W\d])[\w -]{0,30}): *(?P<words>[^{}]+)\}")
_BREAK = re.compile(r"\r\n?|(?<!\\)\\n|<br ?/?>|[\u2028\u2029\x85]")
_ANY_MARK = re.compile(rf"[*:\\{scripts.FIELD_BREAK}]")
_MASK = "\x01"


class StyledText(NamedTuple):
    """`text` is an icon's name if `icon`. `span` is which of the texts given it came from."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    colour: str = ""
    keyword: bool = False
    span: int = 0


class _Mark(NamedTuple):
    """What stands for the text from `start` to `end`, or changes the style from there on."""

    start: int
    end: int
    kind: str
    value: str = ""
    nesting: int = 0


class Markup(NamedTuple):
    """How a text is to be read. `level` is the `markup` choice of a text box."""

    level: bool | Literal["full"] = True
    vocabulary: Vocabulary = Vocabulary()
    keywords: bool = True
    symbols: bool = True


def normalised(text: str, *, marked: bool = True) -> str:
    """With composed accents, and every way of typing a line break as a line feed."""
    if text.isascii() and text.isprintable() and "\\" not in text and "<" not in text:
        return text
    text = emoji.qualified(unicodedata.normalize("NFC", text)).replace("\t", " ")
    return _BREAK.sub("\n", text) if marked else text.replace("\r", "")


def self_contained(text: str) -> str:
    """A field's text, made safe to join to others: its stars will not pair with theirs."""
    at = emphasis.field_break(_masked(text, _atoms(text, _ATOMS))) if "*" in text else None
    return text if at is None else text[:at] + scripts.FIELD_BREAK + text[at:]


def paragraphs(
    texts: Sequence[str], markup: Markup, warnings: list[Problem]
) -> list[list[StyledText]]:
    """The texts, which are normalised, joined and then cut at each line break."""
    text = "".join(texts)
    unmarked = markup.level != "full" and markup.vocabulary.is_empty and not _ANY_MARK.search(text)
    if unmarked and len(texts) == 1:
        return [[StyledText(line)] if line else [] for line in text.strip().split("\n")]
    indent = len(text) - len(text.lstrip())
    fields = text.strip().split(scripts.FIELD_BREAK)
    text = "".join(fields)
    lengths = (len(one) - one.count(scripts.FIELD_BREAK) for one in texts[:-1])
    starts = (max(0, end - indent) for end in accumulate(lengths))
    marks = [_Mark(at, at, "span", nesting=1) for at in starts]
    marks += _marks(text, [*accumulate(map(len, fields[:-1]))], markup, warnings)
    found: list[list[StyledText]] = [[]]
    for span in _styled(text, marks, markup):
        for number, line in enumerate(span.text.split("\n")):
            if number:
                found.append([])
            if line:
                found[-1].append(StyledText(line, *span[1:]))
    return found


def _marks(
    text: str, field_breaks: list[int], markup: Markup, warnings: list[Problem]
) -> list[_Mark]:
    """Each kind is looked for in what the kinds before it left."""
    full, vocabulary = markup.level == "full", markup.vocabulary
    marks = _atoms(text, _FULL_ATOMS if full else _ATOMS) if markup.level else []
    marks = [
        m for m in marks if m.kind != "reference" or vocabulary.is_reference(m.value, warnings)
    ]
    text = _masked(text, marks)
    signs = vocabulary.symbols_in(text) if markup.symbols else ()
    symbols = [_Mark(start, end, "icon", symbol.name) for start, end, symbol in signs]
    marks += symbols
    if not markup.level:
        return marks
    text = _masked(text, symbols)
    while full and (coloured := list(_colours(text, vocabulary, warnings))):
        marks += coloured
        text = _masked(text, coloured)
    for start, end, nesting in emphasis.paired(text, field_breaks):
        marks.append(_Mark(start, end, "bold" if end - start == 2 else "italic", "", nesting))
    for start, end, word in vocabulary.keywords_in(text) if markup.keywords else ():
        marks += _Mark(start, start, "keyword", word.colour, 1), _Mark(end, end, "keyword", "", -1)
    return marks


def _atoms(text: str, pattern: re.Pattern[str]) -> list[_Mark]:
    found = ((one, str(one.lastgroup)) for one in pattern.finditer(text))
    return [_Mark(*one.span(), kind, one[kind]) for one, kind in found]


def _colours(text: str, vocabulary: Vocabulary, warnings: list[Problem]) -> Iterator[_Mark]:
    for found in _COLOURED.finditer(text):
        if colour := colour_named(found["name"].strip(), vocabulary, warnings):
            yield _Mark(found.start(), found.start("words"), "colour", colour, 1)
            yield _Mark(found.end("words"), found.end(), "colour", "", -1)


def colour_named(name: str, vocabulary: Vocabulary, warnings: list[Problem]) -> str:
    """The colour of `{name: words}`. If there is none it is empty, and a warning is added."""
    colour = vocabulary.colour_of(name) or (name if colours.is_colour(name) else "")
    if not colour:
        message = f'"{name}" is not a colour, so {{{name}: …}} prints as typed.'
        hint = "Write a name such as teal, a code such as #c0392b, or \\{ for the brace itself."
        warnings.append(Problem(message, hint, None, "warning"))
    return colour


def _masked(text: str, marks: Iterable[_Mark]) -> str:
    """The text at the same length, with the marks blanked out."""
    parts: list[str] = []
    done = 0
    for mark in sorted(marks):
        parts += text[done : mark.start], _MASK * (mark.end - mark.start)
        done = mark.end
    return "".join(parts) + text[done:]


def _styled(text: str, marks: list[_Mark], markup: Markup) -> Iterator[StyledText]:
    opened: dict[str, list[str]] = {k: [] for k in ("bold", "italic", "colour", "keyword", "span")}
    style, done = StyledText(""), 0
    for start, end, kind, value, nesting in sorted(marks):
        yield style._replace(text=text[done:start])
        done = max(done, end)
        if kind == "reference":
            name = _reference(value, markup)
            yield from (
                style._replace(text=t, icon=icon, bold=True, italic=True) for t, icon in name
            )
        elif not nesting:
            yield style._replace(text=value, icon=kind == "icon")
        else:
            if nesting > 0:
                opened[kind].append(value)
            else:
                opened[kind].pop()
            style = StyledText(
                "",
                bold=bool(opened["bold"]),
                italic=bool(opened["italic"]),
                colour=(opened["colour"] or opened["keyword"] or [""])[-1],
                keyword=bool(opened["keyword"]),
                span=len(opened["span"]),
            )
    yield style._replace(text=text[done:])


def _reference(typed: str, markup: Markup) -> Iterator[tuple[str, bool]]:
    """The words and icons that `[[Hut]]` or `[[Hut|huts]]` prints."""
    target, _, shown = typed.partition("|")
    name = markup.vocabulary.item_name(target.strip())
    plain = Markup(True, markup.vocabulary, keywords=False)
    for spans in paragraphs([shown.strip() or name.replace("\\n", " ")], plain, []):
        yield from ((span.text, span.icon) for span in spans)
