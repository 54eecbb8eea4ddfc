"""A reading as the settings of a `front:`, such as a designer could have typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from punchboard.manifest.roles import looks, words
from punchboard.manifest.roles.by_heading import is_colour, read_headings
from punchboard.manifest.roles.by_values import read_values
from punchboard.manifest.roles.columns import LONGEST_BADGE, Column
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.roles.reading import RoleReading, leave_off_notes
from punchboard.model.column import ColumnReading, Role

_ROLES: dict[str, Role] = {
    "title": "title",
    "subtitle": "subtitle",
    "type": "type",
    "number": "rank",
    "suit": "suit",
    "icon": "icon",
    "motif": "motif",
    "picture": "picture",
    "points": "points",
    "body": "text",
    "text": "text",
    "flavour": "flavour",
    "cost": "cost",
    "costs": "cost",
    "stats": "stat",
    "tags": "tag",
    "colour": "colour",
    "others": "labelled",
}
_LISTS = ("costs", "stats", "tags")
_SHOWN = [name for name in _ROLES if name not in (*_LISTS, "text", "cost", "colour", "others")]
# A theme's card fills each of these from such a field, unless it is set to be empty.
_FILLED_BY_NAME = {
    "title": ("title", "name", "card_name", "card"),
    "subtitle": ("subtitle",),
    "type": ("type",),
    "icon": ("icon",),
    "body": ("body", "text", "description", "effect", "rules"),
    "flavour": ("flavour", "flavor", "flavour_text", "flavor_text"),
}


@dataclass(frozen=True)
class StatedSettings:
    """What the manifest says of a front: each setting, with the fields that it uses.

    `others` is whether further fields are wanted, or None if it doesn't say. A list is a no to
    those that it leaves out.
    """

    uses: Mapping[str, tuple[str, ...]]
    others: bool | None = None
    names_template: bool = False


@dataclass(frozen=True)
class CardReading:
    """`front` holds only what was not stated."""

    front: Mapping[str, Any]
    columns: tuple[ColumnReading, ...]


def read_card(table: Sequence[Column], stated: StatedSettings, deck: DeckContext) -> CardReading:
    # A field that only chooses the colour or the art can still be printed.
    used = {
        f for name, each in stated.uses.items() if name not in ("colour", "motif") for f in each
    }
    hidden = [c for c in table if c.name in stated.uses and c.name not in used | {"colour"}]
    art = [c for c in table if c.name in stated.uses.get("motif", ()) and c.says(words.ICON)]
    free = [c for c in table if c.name not in used and c not in (*hidden, *art)]
    reading = RoleReading(free, {_ROLES[name] for name in stated.uses if name in _ROLES})
    if stated.others is not True:
        leave_off_notes(reading, table)
    is_suited = not stated.names_template and not stated.uses and _read_suit(reading)
    if is_suited:
        reading.closed = ("subtitle", "type", "motif", "points", "flavour")
    read_headings(reading, deck.symbols)
    if stated.others is False and "cost" not in reading.closed:
        reading.give("cost", reading.having(lambda column: column.name == "cost"))
    elif stated.others is not False and not is_suited:
        read_values(reading, deck.symbols)
    colour = {} if is_suited else _add_looks(reading, table, stated, deck)
    if stated.others is False:
        reading.left_off |= dict.fromkeys(reading.free, 'not among "others"')
        reading.free = []
    reading.parts["labelled"] = reading.free
    front = {"template": "suited"} if is_suited else {}
    return CardReading(
        front | _settings(reading, table, stated, colour), _described(reading, table, stated)
    )


def _read_suit(reading: RoleReading) -> bool:
    """Whether these are playing cards: a rank, a suit, and no other number."""
    ranks = [c for c in reading.called(words.RANK) if c.longest <= 6 and c.filled > 0.7]
    suits = reading.called(words.SUIT) or [
        column for column in reading.called(words.COLOUR) if len(reading.free) == 2
    ]
    numbers = reading.having(lambda column: column.is_numeric and column not in ranks[:1])
    if not ranks or not suits or len(numbers) > 1 or any(c.says(words.COST) for c in numbers):
        return False
    reading.give("rank", ranks)
    reading.give("suit", suits)
    return True


def _add_looks(
    reading: RoleReading, table: Sequence[Column], stated: StatedSettings, deck: DeckContext
) -> dict[str, str]:
    """Chooses the art and the colours, and returns the table for `colour:`."""
    names = [name for setting in ("title", "type") for name in stated.uses.get(setting, ())]
    shown = [column for name in names for column in table if column.name == name]
    if not (reading.has("icon") or reading.has("picture")) and "motif" not in reading.closed:
        printed = [column for column in table if column not in reading.left_off]
        reading.parts["motif"] = looks.motifs_for(reading, shown, printed)
    if reading.has("colour"):
        return {}
    group = looks.group_of(reading, shown, one_of_several=deck.one_of_several)
    if group is None or (stated.others is False and group in reading.free):
        return {}
    reading.parts["colour"] = [group]
    return {"by": group.name, **looks.colours_for(group.distinct), "otherwise": "grey"}


def _settings(
    reading: RoleReading, table: Sequence[Column], stated: StatedSettings, colour: Mapping[str, str]
) -> dict[str, Any]:
    show = {name: [c.name for c in reading.of(_ROLES[name])] for name in _SHOWN}
    front: dict[str, Any] = {
        "show": {name: each if each[1:] else each[0] for name, each in show.items() if each}
    }
    for name, fields in _FILLED_BY_NAME.items():
        if not reading.has(_ROLES[name]) and any(c.name in fields and c.values for c in table):
            front[name] = ""
    for name in _LISTS:
        front[name] = [
            {"number": column.name, "of": reading.kinds[column].name}
            if column in reading.kinds
            else column.as_listed
            for column in reading.of(_ROLES[name])
        ]
    front["colour"] = dict(colour)
    if stated.others is None:
        # A value that is too long for its badge is printed with a label instead.
        spilt = [c for c in reading.of("cost", "stat") if c.longest > LONGEST_BADGE]
        if not colour:  # So is a Wild among the colours.
            spilt += [column for column in reading.of("colour") if column.share(is_colour) < 1]
        listed = [c.as_listed for c in table if c in (*reading.free, *spilt)]
        listed += [name for setting in _LISTS for name in stated.uses.get(setting, ())]
        front["others"] = listed or "no"
    return {name: value for name, value in front.items() if value not in ([], {})}


def _described(
    reading: RoleReading, table: Sequence[Column], stated: StatedSettings
) -> tuple[ColumnReading, ...]:
    described = []
    pairs = {kind: number for number, kind in reading.kinds.items()}
    for column in table:
        named = (column.heading, column.name)
        given = [name for name, fields in stated.uses.items() if column.name in fields]
        found = [ColumnReading(*named, _ROLES[n], stated=True) for n in given if n in _ROLES]
        found += [
            ColumnReading(*named, role)
            for role, columns in reading.parts.items()
            if pairs.get(column, column) in columns
        ]
        reason = reading.left_off.get(column, "a setting has its name")
        is_stated = stated.others is not None or column not in reading.left_off
        described += found or [ColumnReading(*named, "left off", reason, is_stated)]
    return tuple(described)
