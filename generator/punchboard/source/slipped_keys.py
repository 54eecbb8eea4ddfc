"""Warns of a line that is indented wrongly in a way that still makes sense."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from punchboard.model.problem import Place, Problem
from punchboard.source.decoding import LINE_END
from punchboard.source.nodes import Node
from punchboard.source.text import quoted
from punchboard.source.yaml_repair import KEY_LINE, depth_of, respacing

# The keys on the way from the top of the file. A list's entry is "-".
KeyPath = tuple[str, ...]

_LARGEST_SLIP = 4
_OPENS_BLOCK = re.compile(r": *(?:[|>][-+]?)? *$")


def slipped_keys(root: Node, text: str) -> Iterator[Problem]:
    """`text` is the file's, which the nodes' spans count in."""
    maps = list(_maps(root, ()))
    yield from _slipped_out(maps)
    yield from _slipped_headings(root)
    for _, node in maps:
        for name, entry in node.pairs.items():
            if entry.style in ("|", ">") and entry.span and entry.span == entry.outer_span:
                typed = LINE_END.split(text[entry.span.start : entry.span.end])
                if typed[0].startswith(("|", ">")):
                    yield from _slipped_in_text(name, entry, typed, node)


def _slipped_out(maps: list[tuple[KeyPath, Node]]) -> Iterator[Problem]:
    """A key right below a block of keys, whose namesakes stand inside such blocks and not beside.

    `copies: 4` below a deck's last card is such a key, if other cards have their own.
    """
    by_path: Counter[tuple[KeyPath, str]] = Counter()
    by_depth: Counter[tuple[int, str]] = Counter()
    for path, node in maps:
        for (name_above, above), (name, entry) in pairwise(node.pairs.items()):
            if isinstance(above.content, str):
                continue
            inner_path, inner = _last_block(above, (*path, name_above))
            if not inner or name in inner.pairs or not (by := _slip(inner, entry)):
                continue
            if not by_path:
                by_path.update((at, key) for at, one in maps for key in one.pairs)
                by_depth.update((len(at), key) for at, key in by_path.elements())
            in_this_list = by_path[inner_path, name] and by_path[path, name] == 1
            elsewhere = by_depth[len(inner_path), name] and by_depth[len(path), name] == 1
            if in_this_list or (elsewhere and isinstance(above.content, list)):
                yield _problem(name, entry, name_above, above, by)


def _slipped_headings(root: Node) -> Iterator[Problem]:
    """A section's heading that is level with its own lines, and so joins the section above."""
    for section, node in root.pairs.items():
        pairs = [] if node.in_brackets else list(node.pairs.items())
        for (_, above), (name, entry), (_, below) in zip(pairs, pairs[1:], pairs[2:], strict=False):
            line = entry.heading.line or 0
            set_apart = (
                line > (above.heading.line or 0) + 1 and above.place.line == above.heading.line
            )
            heads = entry.content is None and below.text and below.heading.line == line + 1
            if set_apart and heads and name.casefold() not in root.pairs:
                by = (root.place.column or 1) - (entry.heading.column or 1)
                message = f"{quoted(name)} is read as an empty entry of {quoted(section)}."
                hint = (
                    f"If it heads the lines below it, {respacing(by)} at the start of the line. "
                    "If not, give it a value."
                )
                yield Problem(message, hint, entry.heading, "warning")


def _slipped_in_text(name: str, entry: Node, typed: list[str], holder: Node) -> Iterator[Problem]:
    """A key that has become the end of a block of text, or a line that breaks a folded one."""
    lines = {
        n: line for n, line in enumerate(typed[1:], (entry.place.line or 1) + 1) if line.strip()
    }
    key_depth = (entry.heading.column or 1) - 1
    keys = [(n, found[1]) for n, line in lines.items() if (found := KEY_LINE.match(line))]
    # Several lines of key: value are a text's own list, unless one of them opens a block.
    keys = [(n, key) for n, key in keys if _OPENS_BLOCK.search(lines[n])] or keys
    if len(keys) == 1 and keys[0][1] not in holder.pairs:
        (number, key), depth = keys[0], depth_of(lines[keys[0][0]])
        before = [line.rstrip() for n, line in lines.items() if n < number]
        after = [line for n, line in lines.items() if n > number]
        opens_block = before and after and _OPENS_BLOCK.search(lines[number])
        follows_text = before and (entry.style == "|" or before[-1][-1] in ".!?)/")
        if opens_block or (follows_text and not after):
            message = f"{quoted(key)} is read as part of the text of {quoted(name)}."
            hint = (
                f"If it is a key, {respacing(key_depth - depth)} at the start of the line. "
                "If it is text, begin it with a capital letter."
            )
            yield Problem(message, hint, Place(entry.place.file, number, depth + 1), "warning")
            return
    depths = Counter(map(depth_of, lines.values()))
    if entry.style == ">" and len(depths) == 2:
        usual = max(depths, key=lambda depth: (depths[depth], depth == key_depth + 2))
        (number, line), *others = [pair for pair in lines.items() if depth_of(pair[1]) != usual]
        if not others and abs(by := usual - depth_of(line)) <= 2 and line.lstrip()[0].isalnum():
            message = (
                "This line is not indented as the rest of its text is, so a line break is added."
            )
            place = Place(entry.place.file, number, depth_of(line) + 1)
            yield Problem(message, f"{respacing(by).capitalize()} at its start.", place, "warning")


def _maps(node: Node, path: KeyPath) -> Iterator[tuple[KeyPath, Node]]:
    if isinstance(node.content, list):
        for entry in node.content:
            yield from _maps(entry, (*path, "-"))
    elif node.pairs:
        yield path, node
        for name, entry in node.pairs.items():
            if not isinstance(entry.content, str):
                yield from _maps(entry, (*path, name))


def _last_block(node: Node, path: KeyPath) -> tuple[KeyPath, Node | None]:
    """The node, or a list's last entry, if that is a block of keys on lines of their own."""
    if isinstance(node.content, list) and node.content:
        node, path = node.content[-1], (*path, "-")
    return path, node if node.pairs and not node.in_brackets else None


def _slip(inner: Node, entry: Node) -> int:
    """How far left of the block's keys the entry stands, or 0 if it is set apart from them."""
    last = next(reversed(inner.pairs.values()))
    by = (last.heading.column or 0) - (entry.heading.column or 0)
    adjoins = entry.heading.line == (last.heading.line or 0) + 1
    # A key with lines of its own below it would have had to slip along with all of them.
    alone = entry.place.line == entry.heading.line
    return by if adjoins and alone and 0 < by <= _LARGEST_SLIP else 0


def _problem(name: str, entry: Node, name_above: str, above: Node, by: int) -> Problem:
    block = quoted(name_above)
    if isinstance(above.content, list):
        block = f"the last entry of {block}"
    message = f"{quoted(name)} is not part of {block}, since it stands further left."
    hint = (
        f"If it should be, {respacing(by)} at the start of the line. "
        "If not, put an empty line above it."
    )
    return Problem(message, hint, entry.heading, "warning")
