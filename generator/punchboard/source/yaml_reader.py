"""YAML text to located nodes.

The tree is built from the parser's events, so that no tag is ever acted on, no text is turned
into a number, and nesting and aliases are counted before they can cost anything.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from punchboard.files import read_bytes
from punchboard.model import limits
from punchboard.model.origin import Span
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, within_limit
from punchboard.source import yaml_repair
from punchboard.source.decoding import decode
from punchboard.source.nodes import Node
from punchboard.source.offsets import Offsets
from punchboard.source.slipped_keys import slipped_keys
from punchboard.source.text import clean_text, quoted

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_MENDS = 20
_CHARACTERS_REREAD = 500_000
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s|#[^\r\n]*)*+)*")
_COLON = re.compile(r"\s*:")


def read_yaml(path: Path, problems: list[Problem]) -> Node:
    data = read_bytes(path, limits.FILE_BYTES)
    root = parse_yaml(data, path, problems)
    problems.extend(islice(slipped_keys(root, decode(data).text), limits.PROBLEMS))
    return root


def typed_lines(data: bytes, path: Path, problems: list[Problem]) -> tuple[list[str], str]:
    """The lines that the parser is given, and the text as it was."""
    text, decoded = clean_text(data, path, problems)
    # The parser counts these as line ends, and editors do not.
    text = re.sub(r"[\x0b\u2028\u2029]", " ", text)
    if text.count("\n") > limits.YAML_NODES:
        message = f"The manifest is longer than the limit of {limits.YAML_NODES:,} lines."
        raise GameError(Problem(message, "Move its items to a spreadsheet.", Place(path, 1)))
    lines = text.split("\n")
    problems.extend(yaml_repair.mend_indents(lines, path))
    return lines, decoded.text


def parse_yaml(data: bytes, path: Path, problems: list[Problem]) -> Node:
    """A line that cannot be parsed is reported and mended, so that the rest is checked too."""
    try:
        root, found = _parsed_once(data, path)
    except GameError as error:
        raise GameError(*within_limit([*problems, *error.problems])) from None
    problems.extend(found)
    return root


@lru_cache(maxsize=4)
def _parsed_once(data: bytes, path: Path) -> tuple[Node, tuple[Problem, ...]]:
    """An edit is read back, then loaded, then shown: all from the same bytes."""
    problems: list[Problem] = []
    return _parse(data, path, problems), tuple(problems)


def _parse(data: bytes, path: Path, problems: list[Problem]) -> Node:
    lines, original = typed_lines(data, path, problems)
    attempts = min(_MOST_MENDS, 1 + _CHARACTERS_REREAD // (len(original) + 1))
    for attempt in range(1, attempts + 1):
        tree = _Tree(path, lines, original)
        try:
            for event in yaml.parse("\n".join(lines), yaml_repair.LOADER):
                tree.add(event)
                if len(tree.problems) > limits.PROBLEMS:
                    raise GameError(*tree.finish())
        except yaml.MarkedYAMLError as error:
            if attempt < attempts and yaml_repair.mend_block_indent(error, lines):
                continue
            problem, mended = yaml_repair.mend_syntax(error, lines, path)
            problems.append(problem)
            if not mended:
                break
        else:
            problems.extend(tree.finish())
            return tree.root
    raise GameError(*within_limit(problems))


@dataclass(slots=True)
class _Extent:
    """How much a node holds once its aliases are written out."""

    nodes: int = 1
    characters: int = 0
    depth: int = 0


@dataclass(slots=True)
class _Key:
    """One whose value comes next. It has no `text` if it was refused. `end` is a column."""

    text: str | None
    place: Place
    span: Span | None
    style: str
    end: int

    @property
    def node(self) -> Node:
        return Node(self.text, self.place)


@dataclass(slots=True)
class _Open:
    """A list or map that has begun and not yet ended."""

    content: list[Node] | dict[str, Node]
    place: Place
    anchor: str | None
    in_brackets: bool
    extent: _Extent
    outer_start: int
    start: int
    end: int
    key: _Key | None = None


class _Tree:
    def __init__(self, path: Path, lines: list[str], original: str) -> None:
        self.path, self.lines, self.original = path, lines, original
        self.offsets = Offsets(original, lines)
        self.root = Node(None, Place(path, 1, 1))
        self.problems: list[Problem] = []
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, _Extent]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.total = _Extent()

    def add(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent) and self._added_simply(event):
            return
        if isinstance(event, yaml.CollectionEndEvent):
            self._end(event)
        elif isinstance(event, yaml.NodeEvent):
            mark: Any = event.start_mark
            place = Place(self.path, mark.line + 1, mark.column + 1)
            if isinstance(event, yaml.AliasEvent):
                self._alias(event, place)
                return
            if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
                message = 'YAML takes a "!" at the start of a value for a command.'
                self.problems.append(yaml_repair.needs_quotes(message, self.lines, place))
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event, place)
            else:
                self._begin(event, place)

    def _added_simply(self, event: Any) -> bool:
        """Nearly every key and value is one line of text in a map, with nothing to warn of."""
        text, first, last = event.value, event.start_mark, event.end_mark
        line, holder, total = first.line, self.open[-1] if self.open else None, self.total
        if (
            not (holder and isinstance(holder.content, dict) and text[:1].isalnum())
            or event.anchor
            or event.tag
            or last.line != line
            or (not text.isprintable() if event.style else "#" in self.lines[line])
            or len(text) > limits.YAML_TEXT_CHARACTERS
            or total.nodes >= limits.YAML_NODES
            or total.characters + len(text) > limits.FILE_BYTES
        ):
            return False
        total.nodes += 1
        total.characters += len(text)
        holder.extent.nodes += 1
        holder.extent.characters += len(text)
        place = Place(self.path, line + 1, first.column + 1)
        span = self.offsets.span(line, first.column, last.column)
        holder.end, key = span.end, holder.key
        if key is None:
            holder.key = _Key(text, place, span, event.style or "", last.column)
        else:
            holder.key = None
            node = Node(text, place, key.place, event.style or "", span, span, key.span)
            self._pair(holder.content, key, node)
        return True

    def finish(self) -> list[Problem]:
        for name, place in self.unused_anchors.items():
            message = f'YAML takes "&{name}" for a label, and leaves it out of the text.'
            self.problems.append(yaml_repair.needs_quotes(message, self.lines, place, "warning"))
        # One typing mistake can cause several problems on its line; report the leftmost.
        by_line: dict[object, Problem] = {}
        for each in sorted(self.problems, key=lambda each: (each.place and each.place.column) or 0):
            by_line.setdefault((each.place and each.place.line, each.severity), each)
        return list(by_line.values())

    def _key(self) -> tuple[Place | None, Span | None]:
        """The position of the key that the next node belongs to, if there is one."""
        key = self.open[-1].key if self.open else None
        return (key.place, key.span) if key else (None, None)

    def _spans(self, event: Any) -> tuple[Span, Span]:
        """An event's text in the original file: without its anchor and tag, and with them."""
        first, last = event.start_mark, event.end_mark
        outer = start = self.offsets.at(first.line, first.column)
        end = self.offsets.at(last.line, last.column)
        if (event.anchor or event.tag) and (lead := _ANCHOR_AND_TAG.match(self.original, outer)):
            start = min(lead.end(), end)
        if getattr(event, "style", None) in ("|", ">"):
            # The parser includes the blank lines that follow a block of text.
            end = start + len(self.original[start:end].rstrip())
        span = Span(start, end)
        return span, span if outer == start else Span(outer, end)

    def _begin(self, event: Any, place: Place) -> None:
        self._count(_Extent(depth=1), place)
        span, outer = self._spans(event)
        self.open.append(
            _Open(
                content={} if isinstance(event, yaml.MappingStartEvent) else [],
                place=place,
                anchor=event.anchor,
                in_brackets=bool(event.flow_style),
                extent=_Extent(depth=1),
                outer_start=outer.start,
                start=span.start,
                end=span.end,
            )
        )

    def _end(self, event: Any) -> None:
        done = self.open.pop()
        if done.in_brackets:
            done.end = self.offsets.at(event.end_mark.line, event.end_mark.column)
        key_place, key_span = self._key()
        node = Node(
            self._merged(done.content) if isinstance(done.content, dict) else done.content,
            done.place,
            key_place,
            key_span=key_span,
            span=Span(done.start, done.end),
            outer_span=Span(done.outer_start, done.end),
            in_brackets=done.in_brackets,
        )
        self._attach(node, done.extent, done.anchor, event)

    def _scalar(self, event: Any, place: Place) -> None:
        text, style = event.value, event.style or ""
        holder = self.open[-1] if self.open else None
        key = holder.key if holder else None
        if len(text) > limits.YAML_TEXT_CHARACTERS:
            message = f"This text passes the limit of {limits.YAML_TEXT_CHARACTERS:,} characters."
            raise GameError(Problem(message, "Shorten it, or close its quote.", place))
        if style == '"' and _UNPRINTABLE.search(text):
            message = "A backslash in this text makes a character that cannot be printed."
            self.problems.append(Problem(message, "Write \\\\ for a backslash.", place))
        elif not style:
            if holder and holder.in_brackets and key and not text:
                self._bare_key(holder, key)
            end = (event.end_mark.line, event.end_mark.column)
            if "#" in self.lines[min(end[0], len(self.lines) - 1)]:
                self.problems.extend(yaml_repair.lost_to_comment(text, self.lines, place, end))
            if end[0] + 1 != place.line:
                self.problems.extend(yaml_repair.swallowed_entries(self.lines, place, end[0] + 1))
            text = yaml_repair.without_curly_quotes(
                text, key.text if key else None, self.lines, place, self.problems
            )
        if event.anchor and text:
            self.unused_anchors[event.anchor] = place
        extent = _Extent(characters=len(text))
        self._count(extent, place)
        if text and style != "|" and event.end_mark.line > event.start_mark.line:
            style = ">"
        span, outer = self._spans(event)
        key_place, key_span = self._key()
        node = Node(text if text or style else None, place, key_place, style, span, outer, key_span)
        self._attach(node, extent, event.anchor, event)

    def _bare_key(self, holder: _Open, key: _Key) -> None:
        line = self.lines[(key.place.line or 1) - 1]
        if not _COLON.match(line, key.end):
            so_far = Node(holder.content, holder.place)
            self.problems.append(yaml_repair.split_at_comma(key.node, so_far, self.lines))
            key.text = None

    def _alias(self, event: Any, place: Place) -> None:
        marks = (event.start_mark, event.end_mark)
        alias = Span(*(self.offsets.at(mark.line, mark.column) for mark in marks))
        key_place, key_span = self._key()
        if event.anchor in self.anchors:
            self.unused_anchors.pop(event.anchor, None)
            node, extent = self.anchors[event.anchor]
            self._count(extent, place)
            node = replace(node, key_place=key_place, key_span=key_span, outer_span=alias)
            self._attach(node, extent, None, event)
            return
        message = f'"*{event.anchor}" repeats a label, but no "&{event.anchor}" ends above it.'
        problem = yaml_repair.needs_quotes(message, self.lines, place)
        hint = did_you_mean(event.anchor, self.anchors, problem.hint)
        self.problems.append(replace(problem, hint=hint))
        self._attach(
            Node(None, place, key_place, "", alias, alias, key_span), _Extent(), None, event
        )

    def _count(self, extent: _Extent, place: Place) -> None:
        self.total.nodes += extent.nodes
        self.total.characters += extent.characters
        if len(self.open) + extent.depth > limits.NESTING:
            message = f"Lists and maps are nested more than {limits.NESTING} deep."
            raise GameError(Problem(message, "Flatten them.", place))
        if self.total.nodes > limits.YAML_NODES or self.total.characters > limits.FILE_BYTES:
            message = (
                f"With its aliases written out, the manifest passes the limit of "
                f"{limits.YAML_NODES:,} values or {limits.FILE_BYTES // 1_000_000} MB."
            )
            raise GameError(Problem(message, "Repeat less, or use a spreadsheet.", place))

    def _attach(self, node: Node, extent: _Extent, anchor: str | None, event: Any) -> None:
        if anchor:
            self.anchors[anchor] = (node, extent)
        if not self.open:
            if self.root.content is None:
                self.root = node
            elif node.content is not None:
                message = 'A line of "---" above this starts a second document.'
                self.problems.append(Problem(message, "Remove that line.", node.place))
            return
        holder = self.open[-1]
        holder.end = node.outer_span.end if node.outer_span else holder.end
        holder.extent.nodes += extent.nodes
        holder.extent.characters += extent.characters
        holder.extent.depth = max(holder.extent.depth, extent.depth + 1)
        if isinstance(holder.content, list):
            holder.content.append(node)
        elif holder.key is None:
            name = node.content if isinstance(node.content, str) else None
            holder.key = _Key(name, node.place, node.outer_span, node.style, event.end_mark.column)
            if name is None:
                message = "YAML reads a key here, but finds no name for it."
                self.problems.append(yaml_repair.needs_quotes(message, self.lines, holder.place))
        else:
            key, holder.key = holder.key, None
            self._pair(holder.content, key, node)

    def _pair(self, pairs: dict[str, Node], key: _Key, node: Node) -> None:
        if key.text is None:
            return
        if earlier := pairs.get(key.text):
            message = f"{quoted(key.text)} is given twice: first on line {earlier.heading.line}."
            hint = yaml_repair.one_of_two(key.node, earlier, self.lines, len(self.open) > 3)
            self.problems.append(Problem(message, hint, key.place))
        else:
            if key.text[:1] == "-" and not key.style and re.fullmatch(r"-[^\W\d]{2,}", key.text):
                self.problems.append(yaml_repair.tight_dash(key.node, self.lines))
            pairs[key.text] = node

    def _merged(self, pairs: dict[str, Node]) -> dict[str, Node]:
        """`<<: *label` brings in that map's keys, except those given here."""
        if merged := pairs.pop("<<", None):
            for source in merged.entries:
                if not isinstance(source.content, dict):
                    hint = 'Follow it with the alias of a map, as "<<: *card".'
                    self.problems.append(Problem('"<<" has no keys to copy.', hint, merged.heading))
                brought = source.pairs.items()
                pairs = {k: replace(v, outer_span=None, key_span=None) for k, v in brought} | pairs
        return pairs
