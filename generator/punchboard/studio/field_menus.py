"""The fields of some pieces or spaces, with the values that a menu offers for each."""

from collections import Counter
from collections.abc import Iterable

from punchboard.model.claims import each_value, sort_key
from punchboard.model.value import Fields, as_text
from punchboard.studio.describe import Json

_MOST_VALUES = 200
_LONGEST_VALUE = 60


def field_menus(rows: Iterable[Fields]) -> list[Json]:
    """A field is `full` if no row leaves it blank."""
    every, filled = list(rows), Counter[str]()
    found: dict[str, dict[tuple[float, str], str]] = {}
    for row in every:
        for name, value in row.items():
            filled[name] += bool(as_text(value))
            for one in each_value(value):
                found.setdefault(name, {}).setdefault(sort_key(one), as_text(one))
    return [
        {
            "name": name,
            "numeric": not any(words for _, words in values),
            "full": filled[name] == len(every),
            "values": [text for _, text in sorted(values.items()) if len(text) <= _LONGEST_VALUE][
                :_MOST_VALUES
            ],
        }
        for name, values in found.items()
    ]
