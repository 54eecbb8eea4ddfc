"""Applies the values that are laid over single items, once those items have their ids."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from punchboard.manifest.implied import node_of
from punchboard.manifest.reading import FieldOverlay
from punchboard.manifest.rows import Row, parse_copies
from punchboard.model.problem import (
    GameError,
    Problem,
    did_you_mean,
    listed,
    raise_past_limit,
)
from punchboard.model.value import as_text, field_name, slug


def overlaid(
    rows: Sequence[Row],
    ids: Sequence[str],
    overlays: Iterable[FieldOverlay],
    problems: list[Problem],
) -> list[Row]:
    """One component's rows with its overlays. A field must be one that some row has."""
    changed = list(rows)
    index = {item_id: n for n, item_id in enumerate(ids)}
    known: set[str] = set()
    for laid in overlays:
        known = known or {"copies", "front", "back", *(name for row in rows for name in row.fields)}
        try:
            if laid.item not in index:
                message = f'There is no item "{laid.item}" in {laid.component}.'
                raise GameError(Problem(message, did_you_mean(laid.item, index)))
            if field_name(laid.field) not in known:
                message = f'No item in {laid.component} has a field "{laid.field}".'
                raise GameError(Problem(message, did_you_mean(laid.field, sorted(known))))
            changed[index[laid.item]] = _with_value(changed[index[laid.item]], laid)
        except GameError as error:
            problems.append(replace(error.problems[0], place=laid.place))
            raise_past_limit(problems)
    return changed


def by_ids(
    overlays: Iterable[FieldOverlay],
    rows: Sequence[Row],
    ids: Sequence[str],
    problems: list[Problem],
) -> list[FieldOverlay]:
    """Each with its item's id, where it gave the item's name."""
    named = defaultdict(list)
    for row, item_id in zip(rows, ids, strict=True):
        named[slug(as_text(row.fields.get("name") or row.fields.get("title")))].append(item_id)
    found, known = [], set(ids)
    for laid in overlays:
        own = [one for one in (laid.item, slug(laid.item)) if one in known]
        meant = own[:1] or named.get(slug(laid.item) or laid.item) or [laid.item]
        if len(meant) > 1:
            message = f'{len(meant)} items in {laid.component} are called "{laid.item}".'
            problems.append(Problem(message, f"Give one's id: {listed(meant)}.", laid.place))
        else:
            found.append(replace(laid, item=meant[0]))
    return found


def _with_value(row: Row, laid: FieldOverlay) -> Row:
    name = field_name(laid.field)
    if name == "copies":
        return replace(row, copies=parse_copies(as_text(laid.value)))
    if name in ("front", "back") and name not in row.fields:
        design = node_of(laid.value, laid.place or row.place)
        return replace(row, front=design) if name == "front" else replace(row, back=design)
    origins = {other: origin for other, origin in row.origins.items() if other != name}
    if laid.origin:
        origins[name] = laid.origin
    if laid.printed_only:
        return replace(row, printed_only={**row.printed_only, name: laid.value}, origins=origins)
    printed_only = {other: value for other, value in row.printed_only.items() if other != name}
    fields = {**row.fields, name: laid.value}
    return replace(row, fields=fields, printed_only=printed_only, origins=origins)
