"""A layout's layers as the page is told them: the file's tree, and each drawing on one face."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from punchboard.model.geometry import Box
from punchboard.model.nets import Panel
from punchboard.model.size import POINTS_PER_MM
from punchboard.render.layouts.inspection import DrawnLayer, Inspection
from punchboard.render.layouts.keys import HOLDERS, KINDS, SPELLINGS
from punchboard.render.layouts.values import WEIGHTS, Length
from punchboard.render.this import FaceContext
from punchboard.source.edits.changes import KeyPath
from punchboard.source.nodes import Node
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.look import conditions
from punchboard.studio.look.layer_edits import has_jinja, mm
from punchboard.studio.look.moving import can_lift

_FIRST_NAME = re.compile(r"(?<![\w.'\"])(?!if\b|not\b)(?:[^\W\d]\w*\.)*([^\W\d]\w*)")
_GROUPS = {"layers": "Group", "row": "Row", "column": "Column"}


def layer_tree(file: Node, seen: Inspection, tests: Mapping[str, str], folder: Path) -> list[Json]:
    """`tests` says how a condition names each field."""
    first = {one.path: one for one in reversed(seen.drawn) if not _is_repeats(one)}

    def layers(node: Node, path: KeyPath) -> list[Json]:
        held = ((key, node.pairs[key].entries) for key in HOLDERS if key in node.pairs)
        return [layer(one, (*path, key, n)) for key, each in held for n, one in enumerate(each)]

    def layer(node: Node, path: KeyPath) -> Json:
        pairs = {SPELLINGS.get(key, key): one for key, one in node.pairs.items()}
        typed = {key: one.plain() for key, one in pairs.items() if key not in HOLDERS}
        kind = next((kind for kind in KINDS if kind in typed), "group")
        holder = next((key for key in HOLDERS if key in pairs), "")
        clauses, joiner = conditions.read(str(typed.get("when") or ""), tests)
        drawn = first.get(path)
        worked_out = drawn.placed.layer.keys if drawn else {}
        held = layers(node, path)
        return {
            "path": path,
            "kind": kind,
            "holder": holder,
            "label": _label(typed, kind, holder, held),
            "typed": typed,
            "values": {key: _as_typed(key, value) for key, value in worked_out.items()},
            "when": {"clauses": [clause._asdict() for clause in clauses], "joiner": joiner},
            "canLift": bool(drawn and can_lift(drawn)),
            "problems": describe.problems(seen.problems.get(path, ()), folder),
            "layers": held,
        }

    return layers(file, ())


def drawings(seen: Inspection) -> list[Json]:
    """In the order of painting. `shape` and `words` are placed on the piece by `matrix`."""
    numbers: dict[DrawnLayer | None, int] = {one: n for n, one in enumerate(seen.drawn)}
    return [
        {
            "path": one.path,
            "holder": numbers.get(one.holder, -1),
            "box": [round(length, 3) for length in one.seen_box],
            "matrix": [round(number, 5) for number in one.inner],
            "shape": one.shape,
            "words": one.words,
            "clips": bool(one.placed.layer.keys.get("clip")),
            "isBadges": one.is_badges,
            "paint": _paint(one),
            "points": one.text_size and round(one.text_size * POINTS_PER_MM, 1),
        }
        for one in seen.drawn
    ]


def describe_panel(panel: Panel, face: FaceContext) -> Json:
    """Where it lies on the net, and its own outline when it is upright."""
    size, insets = face.size, {"paper": 0.0, "cut": 0.0, "safe": -face.this.safe}
    return {
        "centre": (panel.box.x + panel.box.width / 2, panel.box.y + panel.box.height / 2),
        "turn": panel.turn,
        "width": size.width,
        "height": size.height,
        "lines": {name: Box.of(size).grown(by).corners for name, by in insets.items()},
    }


def _is_repeats(one: DrawnLayer) -> bool:
    return one.placed.layer.kind != one.placed.layer.source.kind


def _paint(one: DrawnLayer) -> str:
    """What a click can land on. One goes through a tint or a pattern to what lies under it."""
    kind, keys = one.placed.layer.kind, one.placed.layer.keys
    if keys.get("opacity", 1) < 0.5 and kind != "group":
        return "tint"
    if kind in ("shape", "path"):
        fills = [fill for fill in keys.get("fill", ()) if fill != "none"]
        if not fills or keys.get("shape") == "line":
            return "line" if "outline" in keys or "fill" not in keys or fills else ""
        is_tint = all(int(fill[7:] or "ff", 16) < 128 for fill in fills)
        return "tint" if is_tint else "solid"
    return {"group": "", "pattern": "tint"}.get(kind, "solid")


def _label(typed: Mapping[str, Any], kind: str, holder: str, held: list[Json]) -> str:
    content = str(typed.get(kind) or "")
    if typed.get("name"):
        words = str(typed["name"])
    elif kind == "group":
        words = _GROUPS.get(holder, "Layer")
    elif len(held) < 3 and (shown := [one for one in held if one["kind"] in ("text", "icon")]):
        words = f"{shown[0]['label']} and its ground"
    elif kind == "path" and not has_jinja(content):
        words = "Drawing"
    elif has_jinja(content):
        named = _FIRST_NAME.search(content.partition("{{")[2])
        words = named[1].replace("_", " ") if named else kind
    else:
        words = content.rpartition("/")[2] if kind == "picture" else content or kind
    return words[:1].upper() + words[1:60]


def _as_typed(key: str, value: Any) -> Any:
    """A value that has been read, as it would be typed."""
    if key in ("size", "min_size"):
        return mm(round(value * POINTS_PER_MM, 1))
    if key == "weight":
        return min(WEIGHTS, key=lambda name: abs(WEIGHTS[name] - value))
    if isinstance(value, Length):
        return f"{mm(100 * value.amount)}%" if value.is_share else mm(value.amount)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if key in ("box", "path") or not isinstance(value, tuple):
        return value if isinstance(value, str) else mm(value) if isinstance(value, float) else ""
    parts = [_as_typed("", part) for part in value]
    return parts if len({*parts}) > 1 else parts[0]
