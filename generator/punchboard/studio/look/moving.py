"""What a drag does to a layout. On the piece in view, the layer ends where it was dropped.

A box of plain numbers is rewritten. A layer that a row or column places, or whose box is worked
out for each piece, gets an `offset`, so that it still follows its neighbours on the others. One
that is dragged far, or out of its part, is lifted to the top with a box of its own.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from punchboard.model.geometry import Box, Transform
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import as_typed
from punchboard.render.layouts import values
from punchboard.render.layouts.inspection import DrawnLayer, Inspection
from punchboard.source.edits.changes import KeyPath, Plain
from punchboard.source.nodes import Node
from punchboard.studio.look import conditions
from punchboard.studio.look.layer_edits import (
    Changes,
    Edited,
    copy_to,
    has_jinja,
    keys_at,
    mm,
    offset_of,
    offset_text,
    path_after,
    removed,
    with_keys,
)

_AXES = (("left", "width", "right"), ("top", "height", "bottom"))
_PLACING = ("offset", "width", "height", "grow", "square")
_LEAST_MM = 0.5
# A layer is lifted once a clip hides this much more of it.
_HIDDEN_SHARE = 0.2
_FAR_SHARE = 0.25  # of the piece's shorter side


class Drag(NamedTuple):
    """In mm on the piece. `right` and `down` are how far the centre moves."""

    right: float = 0
    down: float = 0
    wider: float = 0
    taller: float = 0


class Held(NamedTuple):
    """A selected layer. `drawing` says which one of a layer in a loop."""

    path: KeyPath
    drag: Drag = Drag()
    drawing: int = 0


def dragged(file: Node, seen: Inspection, held: Sequence[Held], *, lift: bool = False) -> Edited:
    """If one is lifted then all are that can be, since the rest would close up behind it."""
    drawn = {_drawn(seen, path, drawing): drag for path, drag, drawing in held}
    if lift and not all(map(can_lift, drawn)):
        raise GameError(Problem("This layer cannot leave its place.", "Select what holds it."))
    lift = lift or any(
        not (drag.wider or drag.taller) and can_lift(one) and _is_lost(seen, one, drag)
        for one, drag in drawn.items()
    )
    lifted = [one for one in seen.drawn if one in drawn and lift and can_lift(one)]
    paths = {one: one.path for one in drawn}
    changes = [
        change
        for one, drag in drawn.items()
        if one not in lifted
        for change in _moved(file, one, drag)
    ]
    for index, one in enumerate(lifted, len(file.at("layers").entries)):
        paths[one] = ("layers", index)
        changes += copy_to(file, one.path, paths[one], _own_keys(file, seen, one, drawn[one]))
    gone = removed(file, [one.path for one in lifted], on_top=len(lifted))
    return changes + gone, [path_after(path, gone) for path in paths.values()]


def lined_up(seen: Inspection, held: Sequence[Held], axis: int, share: float) -> list[Held]:
    """With the drags that bring each to a line, which lies that `share` of the way across all."""
    boxes = [_drawn(seen, path, drawing).seen_box for path, _, drawing in held]
    whole = Box.around([corner for box in boxes for corner in box.corners])
    line, *edges = (box[axis] + share * box[axis + 2] for box in (whole, *boxes))
    drags = (Drag(down=line - edge) if axis else Drag(right=line - edge) for edge in edges)
    return [one._replace(drag=drag) for one, drag in zip(held, drags, strict=True)]


def can_lift(one: DrawnLayer) -> bool:
    """A layer of a loop has no one place, and needs the loop's names."""
    loops = (other.placed.layer.source.keys for other in (one, *one.holders))
    return bool(one.holder) and not any("for_each" in keys or "repeat" in keys for keys in loops)


def _moved(file: Node, one: DrawnLayer, drag: Drag) -> Changes:
    keys = keys_at(file, one.path)
    wider = max(drag.wider, min(0, _LEAST_MM - one.box.width))
    taller = max(drag.taller, min(0, _LEAST_MM - one.box.height))
    a, b, c, d, _, _ = one.outer
    # Turns and flips are undone by the transposed matrix.
    right, down = Transform(a, c, b, d).point(drag.right, drag.down)
    change = Box(right - wider / 2, down - taller / 2, wider, taller)
    if box := _changed_box(keys, one, change):
        return with_keys(file, one.path, {"box": box})
    offset = (
        old + new / one.placed.scale for old, new in zip(offset_of(keys), change, strict=True)
    )
    return with_keys(file, one.path, {"offset": offset_text(*offset)})


def _own_keys(file: Node, seen: Inspection, one: DrawnLayer, drag: Drag) -> dict[str, Plain]:
    """With these, a layer on top lies in one place on every piece, and on the same pieces."""
    around = [keys_at(file, one.path[:end]) for end in range(2, len(one.path) + 1, 2)]
    own: dict[str, Plain] = {"box": _own_box(around[-1], one, seen, drag)}
    if when := conditions.all_of([str(layer["when"]) for layer in around if "when" in layer]):
        own["when"] = when
    if turn := math.degrees(math.atan2(one.outer.b, one.outer.a)) if _is_upright(one) else 0:
        own["rotate"] = mm(turn + one.placed.layer.keys.get("rotate", 0))
    if any(layer.get("low_ink") == "hide" for layer in around):
        own["low_ink"] = "hide"
    return own | dict.fromkeys(_PLACING)


def _drawn(seen: Inspection, path: KeyPath, copy: int) -> DrawnLayer:
    copies = [one for one in seen.drawn if one.path == path]
    if not copies:
        raise GameError(Problem("This piece does not show that layer.", "Step to one that does."))
    return copies[min(copy, len(copies) - 1)]


def _is_upright(one: DrawnLayer) -> bool:
    return one.outer.a * one.outer.d > one.outer.b * one.outer.c


def _changed_box(keys: dict[str, Any], one: DrawnLayer, change: Box) -> Plain:
    """The box with its numbers changed, or None if they alone cannot make the change."""
    typed, is_resized = keys.get("box"), bool(change.width or change.height)
    if is_resized and "square" in keys:
        return None
    is_list = isinstance(typed, list) and len(typed) == 4
    sides = dict(zip(values.Anchors._fields, typed or (), strict=False)) if is_list else typed
    if not isinstance(sides, dict):
        return None
    sides = dict(sides)
    for axis, (near, extent, far) in enumerate(_AXES):
        start, growth = change[axis], change[axis + 2]
        stated = [side for side in (near, extent, far) if side in sides]
        steps = {near: start, extent: growth, far: -start - growth}
        if abs(start) < 0.005 and abs(growth) < 0.005:
            continue
        is_centred = stated == [extent] and abs(start + growth / 2) < 0.005
        if len(stated) != 2 and not is_centred:
            return None
        for side in (side for side in stated if abs(steps[side]) >= 0.005):
            if has_jinja(sides[side]) or "%" in str(sides[side]):
                return None
            length = values.length(as_typed(sides[side])).amount + steps[side] / one.placed.scale
            if side == extent and length < 0:
                return None
            sides[side] = mm(length)
    return list(sides.values()) if is_list else sides


def _is_lost(seen: Inspection, one: DrawnLayer, drag: Drag) -> bool:
    """Whether the move takes it out of its part, or far away, or would hide it."""
    old = one.seen_box
    new = old.moved(drag.right, drag.down)
    part = next((h for h in one.holders if "name" in h.placed.layer.keys), None)
    if part and _holds_centre(part.box, old) and not _holds_centre(part.box, new):
        return True
    # A picture or a ground is moved within its frame, to show another part of it.
    if one.placed.layer.kind in ("picture", "pattern") or not _is_content(one):
        return False
    # Far from its neighbours, it would only wander with them from piece to piece.
    right, down = one.placed.layer.keys.get("offset", (0, 0))[:2]
    away = math.hypot(right * one.placed.scale + drag.right, down * one.placed.scale + drag.down)
    side = min(seen.face.size.width, seen.face.size.height)
    if {"row", "column"} & {*one.path} and away > _FAR_SHARE * side:
        return True
    for frame in (holder.box for holder in one.holders if holder.placed.layer.keys.get("clip")):
        if _share_in(frame, old) - _share_in(frame, new) > _HIDDEN_SHARE:
            return True
    later = seen.drawn[seen.drawn.index(one) + 1 :]
    covers = (o.box for o in later if "fill" in o.placed.layer.keys and one not in o.holders)
    return any(_holds_centre(box, new) and not _holds_centre(box, old) for box in covers)


def _is_content(one: DrawnLayer) -> bool:
    return bool(one.placed.layers) or one.placed.layer.kind in ("text", "icon")


def _holds_centre(outer: Box, box: Box) -> bool:
    return outer.holds(Box(box.x + box.width / 2, box.y + box.height / 2, 0, 0))


def _share_in(frame: Box, box: Box) -> float:
    inside = box.within(frame)
    return inside.width * inside.height / (box.width * box.height or 1)


def _own_box(keys: dict[str, Any], one: DrawnLayer, seen: Inspection, drag: Drag) -> Plain:
    """A side that fitted what it holds still does, and grows away from the nearer edge."""
    box, size, scale = one.box.moved(drag.right, drag.down), seen.face.size, seen.root.scale
    holder = one.holder.placed.layer.holder if one.holder else ""
    fits = one.placed.layer.kind == "text" or one.placed.layer.holder in ("row", "column")
    sides: dict[str, Plain] = {}
    for axis, (near, extent, far) in enumerate(_AXES):
        start, length, whole = box[axis], box[axis + 2], (size.width, size.height)[axis]
        is_free = extent not in keys and not one.placed.layer.keys.get("grow")
        if keys.get(extent) != "fit" and not (
            fits and is_free and holder == ("row", "column")[axis]
        ):
            sides |= {near: mm(start / scale), extent: mm(length / scale)}
        elif start + length / 2 < whole / 2:
            sides[near] = mm(start / scale)
        else:
            sides[far] = mm((whole - start - length) / scale)
    return [sides[side] for side in values.Anchors._fields[:4]] if len(sides) == 4 else sides
