"""A YAML file's values as they were typed, each with its position."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from punchboard.model.origin import Origin, Span
from punchboard.model.problem import Place, Problem
from punchboard.model.value import Value, as_typed, field_name

# The words that leave something out, as in `back: none`.
NOTHING = ("none", "no", "false", "null", "~")


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """Text, a list, a map, or None where nothing was typed. No text is turned into a number.

    `key_place` and `key_span` are those of its key, if it has one. `style` is a quote, `|`,
    `>` for any text whose lines were joined, or "". `span` covers the value with its quotes or
    brackets. `outer_span` is what stands in its own list or map: the value with any `&anchor`, or
    the `*alias` that repeats it. A key that `<<` brought in has neither that nor a `key_span`.
    """

    content: "str | list[Node] | dict[str, Node] | None"
    place: Place
    key_place: Place | None = None
    style: str = ""
    span: Span | None = None
    outer_span: Span | None = None
    key_span: Span | None = None
    in_brackets: bool = False

    @property
    def origin(self) -> Origin:
        return Origin(self.place.file, self.place.line or 1, self.place.column or 1, self.span)

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else ""

    @property
    def entries(self) -> "list[Node]":
        """The list's entries. Anything else that was typed counts as a list of one."""
        if isinstance(self.content, list):
            return self.content
        return [] if self.content is None else [self]

    @property
    def pairs(self) -> "dict[str, Node]":
        return self.content if isinstance(self.content, dict) else {}

    @property
    def heading(self) -> Place:
        """Where to report a problem with the whole node: at its key, if it has one."""
        return self.key_place or self.place

    def get(self, key: str) -> "Node | None":
        """The node under `key`, or None if the key is missing or empty."""
        found = self.pairs.get(key)
        return None if found is None or found.content is None else found

    def at(self, *path: str | int) -> "Node":
        """The node at the end of `path`, or the nearest on the way that exists."""
        node = self
        for step in path:
            if isinstance(step, str):
                node = node.pairs.get(step, node)
            elif isinstance(node.content, list) and step < len(node.content):
                node = node.content[step]
        return node

    def walk(self) -> "Iterator[Node]":
        """Itself, and every node within it."""
        yield self
        for inner in self.content if isinstance(self.content, list) else self.pairs.values():
            yield from inner.walk()

    def weight(self) -> int:
        """Roughly how many values it holds. Long text counts as several."""
        inner = self.content if isinstance(self.content, list) else self.pairs.values()
        return 1 + len(self.text) // 200 + sum(node.weight() for node in inner)

    def plain(self) -> Any:
        """As Python's own strings, lists and dicts."""
        if isinstance(self.content, list):
            return [entry.plain() for entry in self.content]
        if isinstance(self.content, dict):
            return {key: node.plain() for key, node in self.content.items()}
        return self.content

    def value(self) -> Value:
        """As a field's value."""
        if isinstance(self.content, list):
            return tuple(entry.value() for entry in self.content)
        if isinstance(self.content, dict):
            return {key: node.value() for key, node in self.content.items()}
        return as_typed(self.text.rstrip("\n"))


def stated_format(root: Node) -> int:
    """A file's `format`, or 0 if it states no whole number."""
    stated = root.pairs["format"].value() if "format" in root.pairs else None
    return stated if isinstance(stated, int) else 0


def by_field_name(node: Node, problems: list[Problem]) -> dict[str, Node]:
    """A map's entries, under the names that templates and checks use."""
    named: dict[str, Node] = {}
    for key, entry in node.pairs.items():
        name = field_name(key)
        if not name:
            hint = "Use at least one letter or digit."
            problems.append(Problem(f'"{key}" cannot be the name of a field.', hint, entry.heading))
        elif name in named:
            message = f'"{key}" is a second field named {name}.'
            problems.append(Problem(message, "Rename or remove one of the two.", entry.heading))
        else:
            named[name] = entry
    return named


def read_fields(node: Node | None, problems: list[Problem]) -> dict[str, Value]:
    named = by_field_name(node, problems) if node else {}
    return {name: entry.value() for name, entry in named.items()}
