"""Edits to a YAML file: what a change should give, and whether it did."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from punchboard.model.problem import GameError, Place, Problem
from punchboard.source.decoding import decode
from punchboard.source.edits.changes import (
    InsertEntry,
    KeyPath,
    MoveEntry,
    OrderEntries,
    Plain,
    Remove,
    RenameKey,
    SetValue,
    YamlChange,
)
from punchboard.source.edits.splicing import Splice, error_count, first_that_reads_back, refusal
from punchboard.source.edits.yaml_splices import YamlSplicer
from punchboard.source.nodes import Node
from punchboard.source.yaml_reader import parse_yaml


def edit_yaml(data: bytes, change: YamlChange, path: Path) -> bytes:
    """`path` is not opened. It names the file in problems.

    A change to an `&anchor`'s value shows wherever that is repeated. A change made through an
    `*alias` or a `<<` writes out a copy there, and leaves the original alone.
    """
    return _edited(data, [change], path)


def edit_yaml_all(data: bytes, changes: Sequence[YamlChange], path: Path) -> bytes:
    """Each change is made to the result of the one before. Those that can be are made at once."""
    if len(changes) < 2:
        return _edited(data, changes, path)
    # Splices that are all worked out from one text may not fit it, or each other.
    with suppress(GameError, LookupError):
        return _edited(data, changes, path)
    half = len(changes) // 2
    return edit_yaml_all(edit_yaml_all(data, changes[:half], path), changes[half:], path)


def changed_values(old: Plain, change: YamlChange) -> Plain:
    """The change made to plain values. Raises LookupError if it does not fit them."""
    return _changed(old, change.path, change)


def _edited(data: bytes, changes: Sequence[YamlChange], path: Path) -> bytes:
    before: list[Problem] = []
    root, decoded = parse_yaml(data, path, before), decode(data)
    plain = expected = root.plain()
    effective = []
    for change in changes:
        try:
            expected, earlier = changed_values(expected, change), expected
        except LookupError:
            where = ".".join(map(str, change.path))
            raise refusal(f'This change does not fit what is at "{where}".', Place(path)) from None
        effective += [change] * (expected != earlier)
    if not effective:
        return data

    def is_right(new: bytes) -> bool:
        after: list[Problem] = []
        agrees = _agrees(parse_yaml(new, path, after), expected, "<<" in decoded.text)
        return agrees and error_count(after) <= error_count(before)

    def attempts() -> Iterator[list[Splice]]:
        # A block of text would swallow a more deeply indented comment below it. One line cannot.
        for one_line in (False, True):
            splicer = YamlSplicer(decoded.text, decoded.line_end, one_line)
            yield [
                splice
                for change in _by_first_indexes(effective)
                for splice in _splices(splicer, root, change, changed_values(plain, change))
            ]

    return first_that_reads_back(decoded, attempts(), is_right, path)


def _by_first_indexes(changes: Sequence[YamlChange]) -> Iterator[YamlChange]:
    """Entries that are inserted one after another all go where the first does."""
    first, count = None, 0
    for change in changes:
        if not isinstance(change, InsertEntry):
            yield change
            continue
        if not first or (first.path, first.index + count) != (change.path, change.index):
            first, count = change, 0
        count += 1
        yield replace(change, index=first.index)


def _changed(old: Plain, path: KeyPath, change: YamlChange) -> Plain:
    if not path:
        return _changed_here(old, change)
    step, removing = path[0], isinstance(change, Remove) and len(path) == 1
    if isinstance(change, RenameKey) and len(path) == 1:
        if not isinstance(old, dict) or step not in old or change.to in old.keys() - {step}:
            raise LookupError
        return {change.to if key == step else key: value for key, value in old.items()}
    if isinstance(step, int) and isinstance(old, list) and 0 <= step < len(old):
        new = [] if removing else [_changed(old[step], path[1:], change)]
        return [*old[:step], *new, *old[step + 1 :]]
    if isinstance(step, str) and (old is None or isinstance(old, dict)):
        pairs = dict(old or {})
        if removing:
            del pairs[step]
        else:
            pairs[step] = _changed(pairs.get(step), path[1:], change)
        return pairs
    raise LookupError


def _changed_here(old: Plain, change: YamlChange) -> Plain:
    if isinstance(change, SetValue):
        return change.value
    entries: list[Plain] = list(old) if isinstance(old, list) else [] if old is None else [old]
    indexes = range(len(entries))
    if isinstance(change, InsertEntry) and 0 <= change.index <= len(entries):
        entries.insert(change.index, change.value)
    elif isinstance(change, MoveEntry) and change.index in indexes and change.to in indexes:
        entries.insert(change.to, entries.pop(change.index))
    elif isinstance(change, OrderEntries) and sorted(change.order) == list(indexes):
        entries = [entries[index] for index in change.order]
    else:
        raise LookupError
    return entries


def _splices(splicer: YamlSplicer, root: Node, change: YamlChange, new: Plain) -> list[Splice]:
    """Follows the path as far as the file spells it out. `new` is what `node` must become."""
    holder, node = None, root
    for depth, step in enumerate(change.path, 1):
        if _is_alias(node) or node.content is None:
            return splicer.replace(holder, node, new)
        inner = node.entries[step] if isinstance(step, int) else node.pairs.get(step)
        if isinstance(change, Remove | RenameKey) and depth == len(change.path):
            assert inner
            if not inner.outer_span:
                raise refusal(f'"{step}" is copied here by "<<" from another map.', node.place)
            if isinstance(change, RenameKey):
                return splicer.rename(inner, change.to)
            return splicer.remove(holder, node, inner)
        new = new[step]  # type: ignore[index]
        if inner is None or not inner.outer_span:
            return splicer.add_key(node, str(step), new)
        holder, node = node, inner
    if isinstance(node.content, list) and not _is_alias(node):
        if isinstance(change, InsertEntry):
            return splicer.insert(node, change.index, change.value, _model(root, change))
        if isinstance(change, MoveEntry):
            order = list(range(len(node.content)))
            order.insert(change.to, order.pop(change.index))
            return splicer.reorder(node, order)
        if isinstance(change, OrderEntries):
            return splicer.reorder(node, change.order)
    return splicer.replace(holder, node, new)


def _model(root: Node, change: InsertEntry) -> tuple[Node, Node] | None:
    """The entry that the new one is `like`, after its list."""
    holder = node = root
    for step in change.like:
        inner = dict(enumerate(node.content)) if isinstance(node.content, list) else node.pairs
        if step not in inner or _is_alias(node):
            return None
        holder, node = node, inner[step]  # type: ignore[index]
    is_same = isinstance(holder.content, list) and node.plain() == change.value
    return (holder, node) if change.like and is_same and node.outer_span else None


def _is_alias(node: Node) -> bool:
    return bool(node.span and node.outer_span and node.span.end != node.outer_span.end)


def _agrees(node: Node, expected: Plain, has_merges: bool) -> bool:
    """Aliases and merged keys are not compared, since they follow their anchors."""
    if node.content == expected or _is_alias(node):
        return True
    if isinstance(expected, list):
        return (
            isinstance(node.content, list)
            and len(node.content) == len(expected)
            and all(_agrees(*both, has_merges) for both in zip(node.content, expected, strict=True))
        )
    if isinstance(expected, dict):
        own = {key: inner for key, inner in node.pairs.items() if inner.outer_span}
        wanted = {_comparable(key): value for key, value in expected.items()}
        return (
            isinstance(node.content, dict)
            and (has_merges or len(own) == len(wanted))
            and all(
                _comparable(key) in wanted and _agrees(inner, wanted[_comparable(key)], has_merges)
                for key, inner in own.items()
            )
        )
    is_text = not isinstance(node.content, list | dict)
    return is_text and _comparable(node.text) == _comparable(expected or "")


def _comparable(text: str) -> str:
    """Reading composes accents, and a value never keeps its final line ends."""
    return unicodedata.normalize("NFC", text.rstrip("\n"))
