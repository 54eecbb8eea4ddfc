"""Which characters of a YAML file each kind of change replaces, in block and in bracket style."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from punchboard.model.origin import Span
from punchboard.source.decoding import LINE_END
from punchboard.source.edits import yaml_text
from punchboard.source.edits.changes import Plain
from punchboard.source.edits.splicing import Splice
from punchboard.source.nodes import Node

_REST_OF_LINE = re.compile(r"[^\r\n\x1a\x00]*")
_BLANKS_AND_COMMENTS = re.compile(r"(?:\s|#[^\r\n]*)*+")
_BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")
_ANCHOR = re.compile(r"[-:,\[]\s*&[^\s]")
_SPACES = re.compile(r"[ \t]*")


@dataclass(frozen=True)
class YamlSplicer:
    """`text` is the file's own. With `one_line`, no new value takes more than a line."""

    text: str
    line_end: str
    one_line: bool

    def replace(self, holder: Node | None, node: Node, value: Plain) -> list[Splice]:
        if not node.span or not node.outer_span:
            lines = yaml_text.block(value) if value and not isinstance(value, str) else []
            lead = self.line_end if self.text and self.text[-1] not in "\r\n" else ""
            new = self._joined(lines or [yaml_text.inline(value)], "") + self.line_end
            return [Splice(len(self.text), len(self.text), lead + new)]
        is_alias = node.span.end != node.outer_span.end
        start, end = node.outer_span if is_alias else node.span
        if isinstance(node.content, list | dict) and not node.in_brackets and not is_alias:
            return [self._replace_block(node, value)]
        in_brackets = bool(holder and holder.in_brackets)
        new = yaml_text.inline(value, in_brackets, "" if is_alias else self.text[start:end][:1])
        if in_brackets and not new and not node.key_span:
            new = '""'
        below: list[str] = []
        if holder and not in_brackets and not self.one_line:
            if lines := yaml_text.literal_lines(value):
                new, below = "|-", lines
            elif node.content is None and node.key_span and value and not isinstance(value, str):
                first, *rest = yaml_text.block_entry("key", value)
                new, below = first.removeprefix("key:").strip(), [line[2:] for line in rest]
        if new and start == end and self.text[start - 1 : start].strip():
            new = " " + new
        indent = self._indent(_span(holder).start) + "  " if holder else ""
        body = self._joined(["", *below], indent)
        if not is_alias and (header := _BLOCK_HEADER.match(self.text, start, end)):
            old_body = Splice(self._line_stop(start), self._line_stop(end), body)
            return [Splice(start, header.end(), new), old_body]
        return [Splice(start, end, new), Splice(self._line_stop(end), self._line_stop(end), body)]

    def add_key(self, node: Node, key: str, value: Plain) -> list[Splice]:
        if node.in_brackets:
            return self._insert_in_brackets(node, None, yaml_text.pair(key, value, True))
        return [self._lines_after(node, _span(node).end, self._entry(key, value, node))]

    def insert(
        self, node: Node, index: int, value: Plain, model: tuple[Node, Node] | None
    ) -> list[Splice]:
        if node.in_brackets:
            new = yaml_text.inline("" if value is None else value, True)
            return self._insert_in_brackets(node, index, new)
        typed = self._as_typed(*model) if model and not self.one_line else []
        lines, spans = typed or self._entry(None, value, node), self._entry_spans(node)
        if index:
            return [self._lines_after(node, spans[index - 1].end, lines)]
        start = self._with_comments_above(spans[0].start)
        indent = self._indent(start)
        return [Splice(start, start, self._joined(lines, indent) + self.line_end + indent)]

    def remove(self, holder: Node | None, node: Node, inner: Node) -> list[Splice]:
        spans, at = self._entry_spans(node), _own(node).index(inner)
        start, end = spans[at]
        if node.in_brackets:
            return self._remove_in_brackets(start, end, spans[at - 1].end if at else None)
        if spans == [_span(node)]:
            return self.replace(holder, node, [] if isinstance(node.content, list) else {})
        if self._begins_line(start):
            return [self._without_lines(start, end)]
        # It shares its line with a dash, which the next entry takes over unless a comment is first.
        stop = self._line_stop(end)
        following = self._skip(stop)
        return [Splice(start, stop if "#" in self.text[stop:following] else following, "")]

    def reorder(self, node: Node, order: Sequence[int]) -> list[Splice]:
        """An entry of a block list takes along the comments beside it and directly above it."""
        slots = self._entry_spans(node)
        if not node.in_brackets:
            slots = [Span(self._with_comments_above(a), self._line_stop(b)) for a, b in slots]
        texts = [self.text[start:end] for start, end in slots]
        return [Splice(*slot, texts[index]) for slot, index in zip(slots, order, strict=True)]

    def rename(self, inner: Node, key: str) -> list[Splice]:
        assert inner.key_span
        start, end = inner.key_span
        return [Splice(start, end, yaml_text.inline(key, True, self.text[start]))]

    def _replace_block(self, node: Node, value: Plain) -> Splice:
        start, end = _span(node)
        same_kind = type(value) is type(node.content)
        if value and not isinstance(value, str) and same_kind and not self.one_line:
            return Splice(start, end, self._joined(yaml_text.block(value), self._indent(start)))
        new = yaml_text.inline(value)
        if not node.key_span:
            return Splice(start, end, new)
        between = self.text[node.key_span.end : start]
        if "#" in between:
            # A list's dashes may stand directly below its key, but no other value may.
            return Splice(start, end, new and "  " + new)
        return Splice(node.key_span.end + len(between.rstrip()), end, new and " " + new)

    def _insert_in_brackets(self, node: Node, index: int | None, new: str) -> list[Splice]:
        spans = self._entry_spans(node)
        if not spans:
            inside = _span(node).start + 1
            has_merge = self._skip(inside) < _span(node).end - 1
            return [Splice(inside, inside, new + ", " * has_merge)]
        last = index is None or index == len(spans)
        start, end = spans[-1 if index is None or last else index]
        gap = self.line_end + self._indent(start) if self._begins_line(start) else " "
        if not last:
            return [Splice(start, start, f"{new},{gap}")]
        stop = self._line_stop(end)
        if gap != " " and (rest := re.fullmatch(r"(\s*,)?\s+#.*", self.text[end:stop])):
            comma = rest[1] or ""
            return [Splice(end, end, "" if comma else ","), Splice(stop, stop, gap + new + comma)]
        return [Splice(end, end, f",{gap}{new}")]

    def _remove_in_brackets(self, start: int, end: int, previous_end: int | None) -> list[Splice]:
        after = self._skip(end)
        has_comma = self.text.startswith(",", after)
        if has_comma and "#" in self.text[end:after]:
            return [Splice(start, end, ""), Splice(after, after + 1, "")]
        end = _match_end(_SPACES, self.text, after + 1) if has_comma else end
        if self._begins_line(start) and self._skip(end) >= self._line_stop(end):
            return [self._without_lines(start, end)]
        if not has_comma and previous_end and self.text[previous_end:start].strip() == ",":
            start = previous_end
        elif self.text.startswith("#", end):
            end = len(self.text[:end].rstrip(" \t"))
        return [Splice(start, end, "")]

    def _entry(self, key: str | None, value: Plain, node: Node) -> list[str]:
        """A new map or list is written as a block if its neighbours are."""
        if self.one_line:
            return [f"- {yaml_text.inline(value)}" if key is None else yaml_text.pair(key, value)]
        alike = [inner for inner in _own(node) if type(inner.content) is type(value)]
        if key is not None:
            depth = yaml_text.is_nested(value)
            alike = [inner for inner in alike if yaml_text.is_nested(inner.plain()) == depth]
        return yaml_text.block_entry(key, value, bool(alike) and not alike[-1].in_brackets)

    def _as_typed(self, node: Node, inner: Node) -> list[str]:
        """An entry's lines from its dash on. None if they name an anchor, which may stand once."""
        start, end = self._entry_spans(node)[_own(node).index(inner)]
        typed = self.text[start : end if node.in_brackets else self._line_stop(end)]
        if _ANCHOR.search(typed):
            return []
        first, *rest = LINE_END.split(typed)
        if node.in_brackets:
            return [f"- {first}", *(f"   {line.lstrip()}" for line in rest)]
        return [first, *(line.removeprefix(self._indent(start)) for line in rest)]

    def _entry_spans(self, node: Node) -> list[Span]:
        """Each entry from its key or dash to the end of its value."""
        spans: list[Span] = []
        for inner in _own(node):
            assert inner.outer_span
            start = (inner.key_span or inner.outer_span).start
            if isinstance(node.content, list) and not node.in_brackets:
                start = self._skip(spans[-1].end) if spans else _span(node).start
            spans.append(Span(start, inner.outer_span.end))
        return spans

    def _lines_after(self, node: Node, position: int, lines: list[str]) -> Splice:
        stop = self._line_stop(position)
        return Splice(stop, stop, self._joined(["", *lines], self._indent(_span(node).start)))

    def _without_lines(self, start: int, end: int) -> Splice:
        first, stop = self._line_start(start), self._line_stop(end)
        if following := LINE_END.match(self.text, stop):
            return Splice(first, following.end(), "")
        return Splice(len(self.text[:first].rstrip("\r\n")), stop, "")

    def _with_comments_above(self, position: int) -> int:
        indent = self._indent(position)
        while self._begins_line(position) and (first := self._line_start(position)):
            above = self._line_start(first - (2 if self.text.endswith("\r\n", 0, first) else 1))
            if not self.text.startswith(indent + "#", above):
                break
            position = above + len(indent)
        return position

    def _joined(self, lines: list[str], indent: str) -> str:
        """The first line is not indented, since it continues one that is there."""
        return self.line_end.join([lines[0], *(line and indent + line for line in lines[1:])])

    def _line_start(self, position: int) -> int:
        start = self.text.rfind("\n", 0, position) + 1
        return max(start, self.text.rfind("\r", start, position) + 1)

    def _line_stop(self, position: int) -> int:
        return _match_end(_REST_OF_LINE, self.text, position)

    def _skip(self, position: int) -> int:
        return _match_end(_BLANKS_AND_COMMENTS, self.text, position)

    def _begins_line(self, position: int) -> bool:
        return not self.text[self._line_start(position) : position].strip()

    def _indent(self, position: int) -> str:
        return re.sub(r"\S", " ", self.text[self._line_start(position) : position])


def _own(node: Node) -> list[Node]:
    """Its entries in the file's order, without those that `<<` brought in."""
    inner = node.content if isinstance(node.content, list) else node.pairs.values()
    return sorted((each for each in inner if each.outer_span), key=lambda n: n.outer_span or ())


def _span(node: Node) -> Span:
    assert node.span
    return node.span


def _match_end(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position
