"""Reads a layout file. Whatever holds no Jinja is checked here, so its faults come all at once."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from punchboard.model.problem import GameError, Place, Problem, did_you_mean, has_errors, listed
from punchboard.model.size import Size, parse_size
from punchboard.model.value import Value
from punchboard.render.layouts import values
from punchboard.render.layouts.keys import FORMAT, GROUP, HOLDERS, KEYS, KINDS, SPELLINGS
from punchboard.source.indentation import traced_to_indentation
from punchboard.source.nodes import Node, stated_format
from punchboard.source.text import quoted
from punchboard.source.yaml_reader import read_yaml

if TYPE_CHECKING:
    from punchboard.source.edits.changes import KeyPath

TOP_KEYS = {
    "format": "The version of this file's format. It is 1.",
    "kind": "The built-in whose settings it takes, such as card. They are filled in from fields.",
    "designed_for": "The size that its lengths suit. On another, they are scaled.",
    "font": "The font of every text that names none.",
    "colour": "The colour of every text and icon that names none.",
    "let": "Names for values that several layers use.",
    "layers": "What is drawn. The first lies lowest.",
}
_WORD = re.compile(r"\w+")
_JINJA = re.compile(r"\{[{%]")


class Given(NamedTuple):
    """A key's value. One that holds Jinja is still as typed; any other has been read."""

    value: Any
    place: Place
    has_jinja: bool


@dataclass(frozen=True, eq=False)
class Layer:
    """`holder` says how its own `layers` lie, if it has any: layers, row or column.

    `path` holds the keys and indexes that lead to it in the file.
    """

    kind: str
    keys: Mapping[str, Given]
    place: Place
    holder: str = ""
    layers: tuple["Layer", ...] = ()
    low_ink: Literal["auto", "hide"] | Mapping[str, Given] = "auto"
    path: "KeyPath" = ()

    @cached_property
    def words(self) -> frozenset[str]:
        """All those in its Jinja and its inner layers', so every name that it can read."""
        low_ink = () if isinstance(self.low_ink, str) else self.low_ink.values()
        return _words_in([*self.keys.values(), *low_ink]).union(*(one.words for one in self.layers))


@dataclass(frozen=True, eq=False)
class Layout:
    """`defaults` holds the font and colour of layers that name none.

    `words` are all those in its Jinja. `keeps_sizes` is whether any text has `same_size`.
    """

    root: Layer
    kind: str
    designed_for: Size | None
    defaults: Mapping[str, Given]
    let: Mapping[str, Given]
    words: frozenset[str]
    keeps_sizes: bool


def read_layout(path: Path, kinds: tuple[str, ...]) -> tuple[Layout | None, tuple[Problem, ...]]:
    """The layout, unless there is an error among the problems. `kinds` are those it may state."""
    reader = _Reader()
    try:
        layout = reader.layout(read_yaml(path, reader.problems), kinds)
    except GameError as error:
        reader.problems += error.problems
    else:
        if not has_errors(reader.problems):
            return layout, tuple(reader.problems)
    return None, traced_to_indentation(
        path, reader.problems, lambda root: salvage_layout(root, kinds)[1]
    )


def salvage_layout(root: Node, kinds: tuple[str, ...]) -> tuple[Layout, list[Problem]]:
    """As much of the layout as can be read. A value that cannot be is None."""
    reader = _Reader()
    return reader.layout(root, kinds), reader.problems


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._keeps_sizes = False

    def layout(self, root: Node, kinds: tuple[str, ...]) -> Layout:
        if not root.pairs:
            hint = 'A layout begins like this:\nformat: 1\nlayers:\n  - {text: "{{ name }}"}'
            raise GameError(Problem("This file does not describe a layout.", hint, root.place))
        if (stated := stated_format(root)) > FORMAT:
            message = f"This layout is in format {stated}, and this Punchboard reads {FORMAT}."
            raise GameError(
                Problem(message, "Install a newer Punchboard.", root.at("format").place)
            )
        top = self._spelt(root)
        for key, node in top.items():
            if key not in TOP_KEYS:
                self._unknown(key, node, did_you_mean(key, TOP_KEYS))
        if not root.get("layers"):
            self._fault(root, "This layout has no layers.", 'List them below "layers:".')
        self._read(top.get("format"), values.one_of([str(FORMAT)], "a format"))
        let = top["let"].pairs if "let" in top else {}
        if "let" in top and not let:
            self._fault(top["let"], '"let" names values.', 'Write it as let: {dark: "#223"}.')
        for name, node in let.items():
            self._read(replace(node, content=name), values.name)
        layers = self._layers(root.get("layers"), ("layers",))
        whole = Layer(GROUP, {}, Place(root.place.file), "layers", layers)
        defaults = self._keys({key: top[key] for key in ("font", "colour") if key in top})
        named = {name: Given(node.value(), node.place, True) for name, node in let.items()}
        return Layout(
            whole,
            self._read(top.get("kind"), values.one_of(kinds, "a kind of built-in")) or "",
            self._read(top.get("designed_for"), lambda size: parse_size(values.text(size))),
            defaults,
            named,
            whole.words | _words_in([*defaults.values(), *named.values()]),
            self._keeps_sizes,
        )

    def _layers(self, node: Node | None, path: "KeyPath") -> tuple[Layer, ...]:
        entries = enumerate(node.entries if node else ())
        found = (self._layer(entry, (*path, index)) for index, entry in entries)
        return tuple(layer for layer in found if layer)

    def _layer(self, node: Node, path: "KeyPath") -> Layer | None:
        given, lies_in = self._spelt(node), path[-2]
        kinds, holders = ([key for key in keys if key in given] for keys in (KINDS, HOLDERS))
        clash = [*kinds, *holders[1:]] if set(kinds) <= {"shape", "path"} else [*kinds, *holders]
        if len(clash) > 1 or len(holders) > 1:
            both = " and ".join([*kinds, *holders][-2:])
            self._fault(node, f"One layer cannot have both {both}.", "Make it two layers.")
            return None
        if not kinds and not holders:
            self._no_kind(node, given)
            return None
        kind, holder = (kinds or [GROUP])[0], "".join(holders)
        inner, low_ink = given.pop(holder, None), given.pop("low_ink", None)
        for key in ("box",) if lies_in in ("row", "column") else ("width", "height", "grow"):
            if key in given:
                hint = "Give it a width, a height or grow." if key == "box" else "Give it a box."
                where = "in" if key == "box" else "outside"
                self._fault(given[key], f'"{key}" has no use {where} a row or column.', hint)
        return Layer(
            kind,
            self._keys(self._allowed(given, kind, holder)),
            node.place,
            holder,
            self._layers(inner, (*path, holder)),
            self._low_ink(low_ink, kind, holder),
            path,
        )

    def _no_kind(self, node: Node, given: Mapping[str, Node]) -> None:
        for key, entry in given.items():
            if key not in KEYS and (hint := did_you_mean(key, (*KINDS, *HOLDERS), " ").strip()):
                self._unknown(key, entry, hint)
                return
        hint = f"Give it one of: {listed((*KINDS, *HOLDERS), most=10)}."
        self._fault(node, "This layer does not say what to draw.", hint)

    def _low_ink(self, node: Node | None, kind: str, holder: str) -> Any:
        if node and node.pairs:
            return self._keys(self._allowed(self._spelt(node), kind, holder))
        choice = self._read(node, values.one_of(("hide", "keep"), "a low-ink form"))
        return {} if choice == "keep" else choice or "auto"

    def _allowed(self, given: Mapping[str, Node], kind: str, holder: str) -> dict[str, Node]:
        known = [key for key, about in KEYS.items() if {kind, holder} & {*about.kinds}]
        for key, node in given.items():
            if key not in known:
                hint = did_you_mean(key, [*known, "low_ink"])
                if key in ("colour", "fill") and key in KEYS:
                    hint = 'A shape has a "fill", and text, icons and patterns have a "colour".'
                self._unknown(key, node, hint)
        return {key: node for key, node in given.items() if key in known}

    def _keys(self, given: Mapping[str, Node]) -> dict[str, Given]:
        keys = {}
        for key, node in given.items():
            value = node.value()
            if key == "when" and not _has_jinja(value):
                keys[key] = Given(f"{{{{ {values.text(value)} }}}}", node.place, True)
            elif _has_jinja(value):
                keys[key] = Given(value, node.place, True)
            elif node.content is None:
                self._fault(node, f'"{key}" is empty.', "Fill it in, or remove it.")
            else:
                keys[key] = Given(self._read(node, KEYS[key].read), node.place, False)
        self._keeps_sizes |= "same_size" in keys
        return keys

    def _read(self, node: Node | None, read: Any) -> Any:
        if node is None:
            return None
        try:
            return read(node.value())
        except GameError as error:
            self.problems += (replace(one, place=node.place) for one in error.problems)
            return None

    def _spelt(self, node: Node) -> dict[str, Node]:
        return {SPELLINGS.get(key, key): entry for key, entry in node.pairs.items()}

    def _unknown(self, key: str, node: Node, hint: str) -> None:
        self._fault(node, f"{quoted(key)} is not a key that can stand here.", hint)

    def _fault(self, node: Node, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, node.heading))


def _words_in(given: Iterable[Given]) -> frozenset[str]:
    return frozenset(_WORD.findall(values.text([one.value for one in given if one.has_jinja])))


def _has_jinja(value: Value) -> bool:
    if isinstance(value, tuple | Mapping):
        return any(map(_has_jinja, value.values() if isinstance(value, Mapping) else value))
    return isinstance(value, str) and bool(_JINJA.search(value))
