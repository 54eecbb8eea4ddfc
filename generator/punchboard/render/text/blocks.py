"""Headings, lists, tables and rules in full markup.

The rules are stricter than Markdown's, which would make a list of "- 1 gold" and a heading of
"# of players". So lines are sorted here, and markdown-it pairs the emphasis in them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.model.problem import GameError, Problem
from punchboard.render.text import emoji

BULLET, DASH = "•", "–"
_HEADING = re.compile(r" *(?P<level>#{1,6}) +(?P<text>\S.*)")
_ITEM = re.compile(r"(?P<indent> *)(?:(?P<marker>[-*–]|[0-9]{1,3}[.)]) +|• *)(?P<text>\S.*)")
_AMOUNT = re.compile(r"[$€£]?[0-9]|X\b|:[\w-]+:")
_START = re.compile(r"^\s*(?:(?:[-*–•]|#+|[0-9]+[.)])\s+)?")
_RULE = re.compile(r" *-{3,}")
_UNDER_HEADER = re.compile(r" *(:?)-+(:?) *")
_CELL = re.compile(r"((?:\[\[[^\[\]]{1,200}\]\]|\\.|[^|])*)\|")
_NUMBER = re.compile(r"[-+−–×x*]*[0-9][0-9.,%+*]*|[-–—]?")


class Lines(NamedTuple):
    """Lines with no blank one between them. Emphasis may run from one to the next."""

    text: str


class Heading(NamedTuple):
    text: str
    level: int


class ListItem(NamedTuple):
    text: str
    marker: str
    depth: int


class ItemList(NamedTuple):
    items: tuple[ListItem, ...]


class TextTable(NamedTuple):
    """`aligns` has a text box's `align` for each column."""

    rows: tuple[tuple[str, ...], ...]
    aligns: tuple[str, ...]
    has_header: bool


class Rule:
    """A line across the box."""


class Gap:
    """One or more blank lines."""


Block = Lines | Heading | ItemList | TextTable | Rule | Gap


def read_blocks(text: str) -> list[Block]:
    lines = [_plain_spaces(line).rstrip() for line in text.strip().split("\n")]
    blocks: list[Block] = []
    at = 0
    while at < len(lines):
        block, at = _table(lines, at) or _list(lines, at) or (_line(lines, at), at + 1)
        if blocks and isinstance(blocks[-1], Lines) and isinstance(block, Lines):
            blocks[-1] = Lines(f"{blocks[-1].text}\n{block.text}")
        else:
            blocks.append(block)
    return blocks


def _plain_spaces(line: str) -> str:
    """A list pasted from a word processor has no-break spaces round its markers."""
    return _START.sub(lambda found: found[0].replace("\xa0", " "), line, count=1)


def _line(lines: list[str], at: int) -> Block:
    line = lines[at]
    if not line:
        return Gap()
    if _RULE.fullmatch(line) and 0 < at < len(lines) - 1:
        return Rule()
    found = _HEADING.fullmatch(line)
    if found and (len(found["level"]) > 1 or not _means_number(found["text"])):
        return Heading(found["text"].removesuffix(" " + found["level"]), len(found["level"]))
    return Lines(line)


def _means_number(after_sign: str) -> bool:
    """As in "# of players", "# 12", "# = 3" and "# Players: 4"."""
    return after_sign[0].islower() or bool(
        re.match(r"[0-9]+(?![0-9]|\. \w)|=|.*[:=] *[0-9]", after_sign)
    )


def _list(lines: list[str], at: int) -> tuple[Block, int] | None:
    items: list[ListItem] = []
    indents: list[int] = []
    end = at
    for number in range(at, len(lines)):
        if found := _ITEM.fullmatch(line := lines[number]):
            indent = len(found["indent"])
            indents = [*(outer for outer in indents if outer + 2 <= indent), indent]
            item = ListItem(found["text"], found["marker"] or BULLET, len(indents) - 1)
            if items and not item.depth and item.marker[-1] != items[0].marker[-1]:
                break
            items.append(item)
        elif items and number == end and line.startswith(" " * (indents[-1] + 2)):
            items[-1] = items[-1]._replace(text=f"{items[-1].text}\n{line.strip()}")
        elif line or not items:
            break
        if line:
            end = number + 1
    if len(items) < 2 and not (items and items[0].marker == BULLET):
        return None
    neighbours = lines[max(0, at - 1) : end + 1]
    if _may_be_minus(items) and any(line.lstrip(" *").startswith("+") for line in neighbours):
        return None
    return ItemList(tuple(_with_bullets(items))), end


def _may_be_minus(items: list[ListItem]) -> bool:
    """Whether the hyphens all come before a number, an X or an icon."""
    texts = [item.text.lstrip("*") for item in items if item.marker == "-"]
    return bool(texts) and all(_AMOUNT.match(text) or emoji.SEQUENCE.match(text) for text in texts)


def _with_bullets(items: list[ListItem]) -> Iterator[ListItem]:
    """What may be a minus sign stays a dash, which reads rightly either way."""
    minus = _may_be_minus(items)
    for item in items:
        if item.marker == "-" and minus:
            yield item._replace(marker=DASH)
        elif item.marker in "-*":
            yield item._replace(marker=DASH if item.depth % 2 else BULLET)
        else:
            yield item


def _table(lines: list[str], at: int) -> tuple[Block, int] | None:
    """Either the second row is of hyphens, or every row has a bar at both ends."""
    if "|" not in lines[at] or at + 1 == len(lines) or "|" not in lines[at + 1]:
        return None
    colons = [_UNDER_HEADER.fullmatch(cell) for cell in _cells(lines[at + 1])]
    has_header = all(colons) and ("--" in lines[at + 1] or _is_barred(lines[at + 1]))
    end = at
    while end < len(lines) and ("|" in lines[end] if has_header else _is_barred(lines[end])):
        end += 1
    if end - at < 2:
        return None
    rows = [_cells(lines[n]) for n in range(at, end) if not (has_header and n == at + 1)]
    columns = len(rows[0]) if has_header else max(map(len, rows))
    for row in rows:
        if any(row[columns:]):
            message = f'The row "{" | ".join(row)[:40]}" has more cells than its table\'s heading.'
            raise GameError(Problem(message, "Add a heading, or write \\| for a bar in a cell."))
    cells = tuple(tuple([*row, *[""] * columns][:columns]) for row in rows)
    stated = [(bool(one[1]), bool(one[2])) for one in colons if one and has_header]
    stated += [(False, False)] * columns
    aligns = (_align(*stated[n], [row[n] for row in cells[has_header:]]) for n in range(columns))
    return TextTable(cells, tuple(aligns), has_header), end


def _is_barred(line: str) -> bool:
    return len(line) > 2 and line.lstrip().startswith("|") and line.endswith("|")


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    closed = line.endswith("|") and not line.endswith("\\|")
    return [cell.strip() for cell in _CELL.findall(line if closed else line + " |")] or [""]


def _align(left_colon: bool, right_colon: bool, cells: list[str]) -> str:
    if right_colon:
        return "centre" if left_colon else "end"
    numbers = any(cells) and all(map(_NUMBER.fullmatch, cells))
    return "end" if numbers and not left_colon else "start"
