"""Adding, copying, removing and reordering layers, and setting their keys."""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from punchboard.model.geometry import Box
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.value import as_typed
from punchboard.render.layouts.inspection import Inspection
from punchboard.render.layouts.keys import HOLDERS, KEYS, SPELLINGS
from punchboard.source.edits import InsertEntry, MoveEntry, Remove, SetValue, YamlChange
from punchboard.source.edits.changes import KeyPath, Plain
from punchboard.source.edits.yaml_edits import changed_values
from punchboard.source.nodes import Node

Changes = list[YamlChange]
# The changes, and the paths of the layers that are selected after them.
Edited = tuple[Changes, list[KeyPath]]

_COPY_STEP_MM = 2
_ONE_NAME = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")
# A new layer's width and height, in shares of the piece's shorter side, and its keys.
_NEW: dict[str, tuple[float, float, dict[str, Plain]]] = {
    "text": (0.6, 0.14, {"size": "12pt", "align": "centre", "valign": "middle"}),
    "icon": (0.2, 0.2, {}),
    "picture": (0.5, 0.4, {}),
    "shape": (0.25, 0.25, {}),
    "pattern": (0.5, 0.4, {}),
}


def keys_at(file: Node, path: KeyPath) -> dict[str, Any]:
    """A layer's keys as they are typed."""
    keys = file.plain()
    try:
        for step in path:
            keys = keys[step]
    except (LookupError, TypeError):
        keys = None
    if not isinstance(keys, dict):
        hint = "Select it again. If that fails, write its list of layers with dashes or brackets."
        raise GameError(Problem("That layer is not in the layout.", hint, Place(file.place.file)))
    return keys


def mm(length: float) -> str:
    return f"{round(length, 2) + 0.0:g}"


def added(file: Node, seen: Inspection, kind: str, content: str) -> Edited:
    """On top, in the middle of the piece, or beside it if another new layer lies there."""
    wide, tall, keys = _NEW[kind]
    size, scale = seen.face.size, seen.root.scale
    side = min(size.width, size.height)
    wide, tall = (0.6, 0.04) if (kind, content) == ("shape", "line") else (wide, tall)
    box = Box((size.width - wide * side) / 2, (size.height - tall * side) / 2, 0, 0)
    while any(abs(one.box.x - box.x) + abs(one.box.y - box.y) < 1 for one in seen.root.layers):
        box = box.moved(_COPY_STEP_MM, _COPY_STEP_MM)
    lengths = (box.x, box.y, wide * side, tall * side)
    layer: dict[str, Plain] = {kind: content, "box": [mm(round(n / scale, 1)) for n in lengths]}
    if kind == "picture" and not has_jinja(content):
        layer["fit"] = "whole"
    if kind == "shape":
        layer |= {"line": "0.5"} if content == "line" else {"fill": "white"}
        layer["outline"] = "black"
    if seen.layout.kind == "box":  # one layout draws its front and its back
        layer["when"] = f'this.side == "{seen.face.this.side}"'
    _check(kind, content)
    count = len(file.at("layers").entries)
    return [InsertEntry(("layers",), count, layer | keys)], [("layers", count)]


def copied(file: Node, paths: Sequence[KeyPath]) -> Edited:
    """In a row or column a copy takes the next place. Elsewhere it lies a little to one side."""
    changes: Changes = []
    copies: list[KeyPath] = []
    for path in _last_first(paths):
        keys, copy = keys_at(file, path), (*path[:-1], int(path[-1]) + 1)
        new: dict[str, Plain] = {"name": f"{keys['name']} copy"} if "name" in keys else {}
        box = _as_read(keys.get("box"))
        if isinstance(box, tuple) and all(
            isinstance(n, int | float) and "%" not in str(n) for n in box
        ):
            new["box"] = [*(mm(start + _COPY_STEP_MM) for start in box[:2]), *keys["box"][2:]]
        elif path[-2] == "layers":
            right, down, *rest = offset_of(keys)
            new["offset"] = offset_text(right + _COPY_STEP_MM, down + _COPY_STEP_MM, *rest)
        changes += copy_to(file, path, copy, new)
        copies = [copy, *(_shifted(later, copy, 1) for later in copies)]
    return changes, copies


def copy_to(file: Node, path: KeyPath, to: KeyPath, new: Mapping[str, Plain]) -> Changes:
    """The copy is typed as the layer is, comments and all, but for the `new` keys."""
    keys = keys_at(file, path)
    return [InsertEntry(to[:-1], int(to[-1]), keys, like=path), *_set(keys, to, new)]


def removed(file: Node, paths: Sequence[KeyPath], on_top: int = 0) -> Changes:
    """`on_top` layers have been added by then."""
    changes: Changes = []
    left: Any = file.plain()
    left = left | {"layers": [*left["layers"], *[{}] * on_top]} if on_top else left
    for path in _last_first(paths):
        keys_at(file, path)
        changes += (more := _removed(left, path))
        left = reduce(changed_values, more, left)
    return changes


def _removed(layout: Any, path: KeyPath) -> Changes:
    """A group goes with its last layer. A shape stays, on the same pieces as before."""
    layer, outer = reduce(getitem, path, layout), path[:-2]
    holder = reduce(getitem, outer, layout)
    if len(holder[path[-2]]) > 1:
        return [Remove(path)]
    if not outer:
        raise GameError(Problem("A layout needs at least one layer.", "Add another first."))
    if not {"shape", "path"} & {*holder}:
        return _removed(layout, outer)
    gone = [key for key in holder if key in HOLDERS or _is_for_holding(key)]
    changes: Changes = [Remove((*outer, key)) for key in gone]
    named = _ONE_NAME.fullmatch(str(layer.get("text") or layer.get("icon")))
    if named and "when" not in holder:
        changes.append(SetValue((*outer, "when"), f'{named[1]} != ""'))
    return changes


def path_after(path: KeyPath, changes: Changes) -> KeyPath:
    """Where a layer is once others have been removed."""
    for change in changes:
        if isinstance(change, Remove) and isinstance(change.path[-1], int):
            path = _shifted(path, change.path, -1)
    return path


def _shifted(path: KeyPath, entry: KeyPath, by: int) -> KeyPath:
    """The path, after an entry has come or gone."""
    at = len(entry) - 1
    if path[:at] != entry[:at] or len(path) <= at or int(path[at]) < int(entry[at]):
        return path
    return (*path[:at], int(path[at]) + by, *path[at + 1 :])


def _last_first(paths: Sequence[KeyPath]) -> list[KeyPath]:
    """In this order, a change to one moves none of those that are still to come."""
    return sorted(paths, key=lambda path: path[1::2], reverse=True)


def reordered(file: Node, path: KeyPath, to: int) -> Edited:
    keys_at(file, path)
    to = max(0, min(to, len(file.at(*path[:-1]).entries) - 1))
    return [MoveEntry(path[:-1], int(path[-1]), to)], [(*path[:-1], to)]


def with_keys(file: Node, path: KeyPath, new: Mapping[str, Plain]) -> Changes:
    """None removes a key. A value that the layout would refuse raises GameError."""
    return _set(keys_at(file, path), path, new)


def _set(old: Mapping[str, Any], path: KeyPath, new: Mapping[str, Plain]) -> Changes:
    spelt = {SPELLINGS.get(key, key): key for key in old}
    changes: Changes = []
    for key, value in new.items():
        if value is not None:
            _check(key, value)
            changes.append(SetValue((*path, spelt.get(key, key)), value))
        elif key in spelt:
            changes.append(Remove((*path, spelt[key])))
    return changes


def offset_of(keys: Mapping[str, Any]) -> tuple[float, ...]:
    if has_jinja(typed := keys.get("offset", ["0", "0"])):
        hint = "Change its offset in the layout's file."
        raise GameError(Problem("This layer's offset is worked out for each piece.", hint))
    offset: tuple[float, ...] = KEYS["offset"].read(_as_read(typed))
    return offset


def offset_text(*lengths: float) -> Plain:
    """As short as it can be written: None if it moves nothing."""
    typed: list[Plain] = [mm(length) for length in lengths]
    return None if {*map(str, typed)} == {"0"} else typed[:2] if typed[2:] == ["0", "0"] else typed


def has_jinja(typed: Plain) -> bool:
    return bool(re.search(r"\{[{%]", str(typed)))


def _is_for_holding(key: str) -> bool:
    return key in KEYS and not {"shape", "path"} & {*KEYS[key].kinds}


def _check(key: str, value: Plain) -> None:
    if key in KEYS and key != "when" and not has_jinja(value):
        KEYS[key].read(_as_read(value))


def _as_read(typed: Plain) -> Any:
    if isinstance(typed, dict):
        return {key: _as_read(part) for key, part in typed.items()}
    return tuple(map(_as_read, typed)) if isinstance(typed, list) else as_typed(typed or "")
