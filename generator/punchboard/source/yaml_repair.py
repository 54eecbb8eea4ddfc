"""Common typing mistakes in YAML. Each is reported with the corrected line."""

import re
from collections.abc import Iterator
from itertools import chain, takewhile
from pathlib import Path
from typing import Literal

import yaml

from punchboard.model import limits
from punchboard.model.problem import Place, Problem, counted
from punchboard.source.nodes import Node
from punchboard.source.text import quoted

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

KEY_LINE = re.compile(r" *([a-z][a-z0-9_-]*):(?: |$)")

_LEAD = r"\s*(?:-\s+)*"
_KEY = r"""(?:[^\s:#'"{\[][^:#]*|"[^"]*"|'[^']*'):\s+"""
_BLOCK_LINE = re.compile(rf"({_LEAD}(?:{_KEY})?)(.*?)(\s+#\s.*)?")
_BLOCK_HEADER = re.compile(rf"(?P<lead>{_LEAD}){_KEY}\|(?=[-+]?\s*(?:#.*)?$)")
_NEXT_KEY = re.compile(r",\s*(?=[\w-]+(?: [\w-]+)?:\s)")
_CURLY = re.compile(r"[“„”][^“„”]*[”“]|“[^“”\"]*\"|‘[^‘]*’")
_COLOUR = r"(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})\b"
_SPEECH = ("flavour", "flavor", "quote", "flavour_text", "flavor_text")
_OPENS_TEXT = ("|", "|-", "|+", ">", ">-", ">+")
_LONGEST_LINE = 2000
# The parser's reasons, in a designer's words.
_REASONS = {
    "nest": f": lists and maps are nested more than {limits.NESTING} deep",
    "expected ':'": ": a key needs a colon after it, within 1,024 characters",
    "end of stream|document indicator": ": a quote is never closed",
    r"expected ',' or": ": a comma or a closing bracket is missing",
    "expected key|expected '-'|block end": ": it does not fit with the lines above it",
    "values are not allowed|keys are not allowed": ": a colon stands where no key can",
    "entries are not allowed": ": a dash stands where no list can begin",
    "escape|hexdecimal": ": a backslash in quotes must be doubled",
    r"\btab\b": ": it holds a tab where only spaces may stand",
    "cannot start any token": ": a value begins with a sign that needs quotes",
}
_DASH = "An entry of a list begins with a plain dash and a space."


def mend_indents(lines: list[str], path: Path) -> Iterator[Problem]:
    """Turns tabs and no-break spaces that indent a line into spaces, and reports each."""
    above, text_below = "", None
    for number, line in enumerate(lines):
        words = line.lstrip()
        indent = line[: len(line) - len(words)]
        spaces = len(line) - len(line.lstrip(" "))
        if not words:
            lines[number] = ""
            continue
        if text_below is not None and spaces > text_below:
            continue
        if not words.isascii():
            # A no-break space looks like the one that must follow a colon or a dash.
            words = re.sub(r"(^-|(?<=\w):)[\xa0\u202f\u3000]", r"\1 ", words)
            lines[number] = indent + words
        if indent.strip(" "):
            lines[number] = _spaces_for(indent, above, lines[max(0, number - 50) : number]) + words
            if "\t" in indent and not words.startswith("#"):
                message = "This line is indented with a tab, and YAML allows only spaces."
                yield Problem(message, _write(lines[number]), Place(path, number + 1, spaces + 1))
        if not words.startswith("#"):
            above = line
        text_below = spaces if words.rstrip().endswith(_OPENS_TEXT) else None


def _spaces_for(indent: str, above: str, earlier: list[str]) -> str:
    """A tab is two spaces, unless it stands alone among lines that are indented by spaces."""
    spaces = " " * len(indent.replace("\t", "  "))
    if "\t" not in indent or "\t" in above or not above.startswith(" "):
        return spaces
    depth = len(above) - len(above.lstrip(" -"))
    return " " * (depth + 2 if above.rstrip().endswith(":") else depth)


def mend_block_indent(error: yaml.MarkedYAMLError, lines: list[str]) -> bool:
    """Whether the error came from a `|` block whose first line is indented more than a later one.

    A drawing in text often begins so. Its header is given YAML's indentation indicator.
    """
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    failed = min(max(marks, default=0), len(lines) - 1)
    for number in range(failed - 1, max(-1, failed - 200), -1):
        header = len(lines[number]) < _LONGEST_LINE and _BLOCK_HEADER.match(lines[number])
        if not header:
            continue
        outer = len(header["lead"])
        block = list(takewhile(lambda n: _depth(lines[n]) > outer, range(number + 1, len(lines))))  # noqa: B023
        texts = [lines[n] for n in block if lines[n].strip()]
        shallower = [text for text in texts if _depth(text) < _depth(texts[0])]
        if not shallower or any(re.search(r"\w:(?:\s|$)", text) for text in shallower):
            return False
        step = min(9, min(map(_depth, shallower)) - outer)
        lines[number] = f"{header[0]}{step}{lines[number][header.end() :]}"
        return True
    return False


def depth_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _depth(line: str) -> int:
    """A blank line belongs to any block."""
    return depth_of(line) if line.strip() else _LONGEST_LINE


def mend_syntax(error: yaml.MarkedYAMLError, lines: list[str], path: Path) -> tuple[Problem, bool]:
    """The syntax error as a problem, and whether `lines` was repaired so parsing can go on."""
    spots = [
        (min(mark.line, len(lines) - 1), mark.column)
        for mark in (error.problem_mark, error.context_mark)
        if mark
    ] or [(0, 0)]
    number, column = spots[0]
    above = next((n for n in range(number - 1, -1, -1) if lines[n].strip()), number)
    for suspect in dict.fromkeys([spots[-1][0], number, above]):
        if len(lines[suspect]) > _LONGEST_LINE:
            continue
        for message, mended in chain(_mends(lines[suspect]), _lined_up(lines, suspect, number)):
            trial = [*lines[:suspect], mended, *lines[suspect + 1 :]]
            if _parses_past(trial, max(suspect, number if suspect == above else 0)):
                pairs = enumerate(zip(lines[suspect], mended, strict=False))
                first = next((n for n, (was, now) in pairs if was != now), len(mended) - 1)
                moved = mended.lstrip(" ") == lines[suspect].lstrip(" ")
                hint = reindent(lines[suspect], _depth(mended)) if moved else _write(mended)
                lines[suspect] = mended
                return Problem(message, hint, Place(path, suspect + 1, first + 1)), True
    begun = f" It is part of what begins on line {spots[-1][0] + 1}." * (spots[-1][0] != number)
    hint = (
        "Check that the line is indented exactly as its neighbours are, that each key has a colon "
        "and a space after it, and that every bracket and quote is closed."
    )
    reasons = (ours for theirs, ours in _REASONS.items() if re.search(theirs, error.problem or ""))
    message = f"YAML cannot read this line{next(reasons, '')}.{begun}"
    return Problem(message, hint, Place(path, number + 1, column + 1)), False


def _mends(line: str) -> Iterator[tuple[str, str]]:
    """Each likely cause, with the line as it would be without it."""
    found = _BLOCK_LINE.fullmatch(line)
    assert found
    lead, value, comment = found[1], found[2].rstrip(), found[3] or ""
    if not value:
        return
    if spaced := re.fullmatch(rf"({_LEAD}[\w-]+)(?::|\s*[=：]\s*)(\S.*)", line):
        yield "A key needs a colon and then a space.", f"{spaced[1]}: {spaced[2]}"
    if dashed := re.fullmatch(r"(\s*)(?:-(?=[^\s-])|[–—•]\s*)(.+)", line):
        yield (
            _DASH,
            f"{dashed[1]}- {dashed[2]}",
        )
    if value[0] in "{[":
        coloured = re.sub(rf"""(?<!["'\w])#{_COLOUR}""", r'"\g<0>"', value)
        if coloured != value:
            yield 'YAML takes "#" for the start of a comment.', lead + coloured + comment
        closer = {"{": "}", "[": "]"}[value[0]]
        if value.count(value[0]) > value.count(closer) and value[-1] not in ",{[":
            yield f'The "{value[0]}" on this line is never closed.', lead + value + closer + comment
        if (spare := value.count(closer) - value.count(value[0])) > 0 and value.endswith(
            closer * spare
        ):
            yield f'There is a "{closer}" too many on this line.', lead + value[:-spare] + comment
        if value[0] == "{" and value[-1] == "}" and (safe := _quote_pairs(value)) != value:
            yield "A comma is missing here, or a text needs quotes.", lead + safe + comment
        if ": " in value or not lead.strip() or value[-1] in ",{[":
            return
    if value[0] in "\"'" and value.count(value[0]) == 1 and value[-1] not in "”’":
        yield "The quote on this line is never closed.", lead + value + value[0] + comment
    elif lead.strip():
        sign = ": " if ": " in value else ":" if value.endswith(":") else value[0]
        if sign == '"' and "\\" in value and value.endswith('"'):
            sign, value = "\\", value[1:-1]
        if not sign.isalnum():
            message = f"The sign {sign.strip()} has a meaning in YAML, so this text needs quotes."
            yield message, lead + _quote(_uncurled(value)) + comment
    if re.fullmatch(r"\s*[\w-]+\s*", line):
        yield "A key needs a colon after it.", line.rstrip() + ":"


def _lined_up(lines: list[str], number: int, failed_line: int) -> Iterator[tuple[str, str]]:
    """The line re-indented to match those above it, the smallest change first."""
    words = lines[number].lstrip(" ")
    if number != failed_line or not words:
        return
    above = [line for line in lines[max(0, number - 30) : number] if line.strip()]
    dashed = words.startswith("- ")
    depths = {len(line) - len(line.lstrip(" " if dashed else " -")) for line in above}
    depth = len(lines[number]) - len(words)
    for other in sorted(depths - {depth}, key=lambda other: (abs(other - depth), -other))[:2]:
        yield "This line does not line up with those above it.", " " * other + words


def _parses_past(lines: list[str], number: int) -> bool:
    depth = 0
    try:
        for event in yaml.parse("\n".join(lines), LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > 100 or (event.start_mark and event.start_mark.line > number):
                break
    except yaml.MarkedYAMLError as error:
        # A later line may have a mistake of its own.
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        return all(mark.line > number for mark in marks)
    return True


def needs_quotes(
    message: str, lines: list[str], place: Place, severity: Literal["error", "warning"] = "error"
) -> Problem:
    line, start = _line_at(lines, place)
    return Problem(
        message, "If it is text, " + _write(_quote_from(line, start), "w"), place, severity
    )


def lost_to_comment(
    text: str, lines: list[str], place: Place, end: tuple[int, int]
) -> Iterator[Problem]:
    """`colour: #c00` and `text: Win prize #1`. A comment proper has a space after its `#`."""
    line = lines[end[0]] if end[0] < len(lines) else ""
    if len(line) > _LONGEST_LINE or not (lost := re.match(r"\s+(#[^\s#].*)", line[end[1] :])):
        return
    if re.fullmatch(r"[-+]?[0-9.]+", text) or end[0] + 1 != place.line:
        return
    start = (place.column or 1) - 1 if text else end[1] + lost.start(1)
    message = f'YAML takes {quoted(lost[1])} for a comment, because of the "#".'
    hint = _write(_quote_from(line, start)) + '\nIf it is a comment, put a space after the "#".'
    certain = not text or re.match(rf"#(?:[0-9]|{_COLOUR})", lost[1])
    spot = Place(place.file, place.line, start + 1)
    yield Problem(message, hint, spot, "error" if certain else "warning")


def swallowed_entries(lines: list[str], place: Place, last_line: int) -> Iterator[Problem]:
    """An entry that is indented too far is joined to the text of the one above it."""
    first, start = _line_at(lines, place)
    if first[:start].strip() == "-":
        for number in range(place.line or 1, last_line):
            if lines[number].lstrip().startswith("- "):
                hint = reindent(lines[number], first.index("-"))
                message = "This entry is indented too far, so YAML joins it to the one above."
                yield Problem(message, hint, Place(place.file, number + 1, 1))


def tight_dash(key: Node, lines: list[str]) -> Problem:
    line, start = _line_at(lines, key.place)
    return Problem(_DASH, _write(f"{line[:start]}- {line[start + 1 :]}"), key.place)


def without_curly_quotes(
    text: str, key: str | None, lines: list[str], place: Place, problems: list[Problem]
) -> str:
    """A word processor's quotes round a whole value are read as YAML's, except round speech."""
    if not _CURLY.fullmatch(text) or (key and key.casefold() in _SPEECH):
        return text
    line, _ = _line_at(lines, place)
    inside = _uncurled(text)
    hint = _write(line.replace(text, _quote(inside), 1))
    hint += f"\nTo print them, put straight quotes round them: {_quote(text)}"
    problems.append(Problem("These curly quotes will not be printed.", hint, place, "warning"))
    return inside


def split_at_comma(key: Node, holder: Node, lines: list[str]) -> Problem:
    """In `{text: Draw 2, then pass}` YAML finds a key, `then pass`, with no colon."""
    line, start = _line_at(lines, key.place)
    if re.match(r"[^\W\d][\w-]*:\S", key.text):
        mended = line[:start] + line[start:].replace(":", ": ", 1)
        return Problem("A key needs a colon and then a space.", _write(mended), key.place)
    if not holder.pairs:
        return needs_quotes("YAML takes curly brackets for keys and values.", lines, holder.place)
    before = list(holder.pairs.values())[-1]
    message = f"The comma cuts {quoted(key.text)} off from the text before it."
    if before.place.line != key.place.line or before.style or not before.text:
        return Problem(message, "Put the whole text in quotes, or make it key: value.", key.place)
    mended = _quote_from(line, _line_at(lines, before.place)[1])
    return Problem(message, _write(mended), key.place)


def one_of_two(key: Node, earlier: Node, lines: list[str], in_item: bool) -> str:
    line, start = _line_at(lines, key.place)
    if earlier.heading.line == key.place.line:
        rest = _NEXT_KEY.split(line[start:], maxsplit=1)
        tail = ", " + rest[1] if len(rest) > 1 else "}" * line.rstrip().endswith("}")
        return "Keep one of the two. " + _write(line[:start].rstrip(", ") + tail)
    if in_item and start >= 2 and key.text.casefold() in ("name", "title", "id"):
        mended = line[: start - 2] + "- " + line[start:]
        return "Keep one of the two. If a new item begins here, " + _write(mended, "w")
    first, _ = _line_at(lines, earlier.heading)
    return f"Rename one, or keep only one of these lines:\n{first.rstrip()}\n{line.rstrip()}"


def _line_at(lines: list[str], place: Place) -> tuple[str, int]:
    line = lines[min(place.line or 1, len(lines)) - 1]
    start = (place.column or 1) - 1
    if len(line) <= _LONGEST_LINE:
        return line, start
    return line[max(0, start - 100) : start + 200], min(start, 100)


def _quote_from(line: str, start: int) -> str:
    """The line with the value that begins at `start` in quotes."""
    before, value, after = line[:start], line[start:].rstrip(), ""
    if before.count("{") > before.count("}") or before.count("[") > before.count("]"):
        end = _NEXT_KEY.search(value)
        cut = end.start() if end else _closing(value)
        value, after = value[:cut].rstrip(), value[cut:]
    elif comment := re.search(r"\s+#\s.*", value):
        value, after = value[: comment.start()], comment[0]
    return before + _quote(_uncurled(value)) + after


def _closing(text: str) -> int:
    """Where the bracket closes that was opened before `text`."""
    depth = 0
    for at, sign in enumerate(text):
        depth += (sign in "{[") - (sign in "}]")
        if depth < 0:
            return at
    return len(text)


def _quote_pairs(braced: str) -> str:
    """`{a: b: c, d: 1}` with quotes round each value that needs them."""
    pairs = []
    for pair in _NEXT_KEY.split(braced[1:-1]):
        key, colon, value = pair.partition(": ")
        whole = re.fullmatch(r"""\[[^\[\]]*\]|\{[^{}]*\}|"[^"]*"|'[^']*'""", value.strip())
        if not whole and re.search(r"""[:,#?{}\[\]]|^[-*&!|>%@`"']\D""", value):
            value = _quote(_uncurled(value.strip()))
        pairs.append(key + colon + value)
    return "{" + ", ".join(pairs) + "}"


def _uncurled(text: str) -> str:
    return text[1:-1] if _CURLY.fullmatch(text) else text


def _quote(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def reindent(line: str, depth: int) -> str:
    """The remedy for a line that should begin with `depth` spaces."""
    change = respacing(depth - _depth(line)).capitalize()
    mended = " " * depth + line.lstrip(" ")[:_LONGEST_LINE]
    return f"{change} at its start, so that it has {depth or 'none'}. {_write(mended)}"


def respacing(by: int) -> str:
    return f"{'add' if by > 0 else 'remove'} {counted(abs(by), 'space')}"


def _write(line: str, first_letter: str = "W") -> str:
    return f"{first_letter}rite the line as:\n{line.rstrip()}"
