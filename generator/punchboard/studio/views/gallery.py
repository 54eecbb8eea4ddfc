"""The gallery's search, and the charts of what each deck is made of."""

import re
import unicodedata
from collections import Counter

from pydantic import BaseModel

from punchboard.model.claims import each_value, sort_key
from punchboard.model.component import Component
from punchboard.model.value import Fields, as_text, field_name
from punchboard.model.where import fields_in, parse_where, typed_pairs
from punchboard.studio.describe import Json
from punchboard.studio.routing import Routes
from punchboard.studio.session import Studio

routes = Routes()

_MOST_BARS = 16
_LONGEST_LABEL = 80
_PROSE_AND_ART = ("text", "flavour", "flavor", "picture", "image", "art")


class _Search(BaseModel):
    text: str


@routes.get("/gallery/search")
def _search(studio: Studio, asked: _Search) -> list[tuple[str, str]]:
    """Each component's name and item's id that has all the words and meets all the conditions."""
    parts = studio.game(earlier=True).components
    words, pairs = _read_search(asked.text, {n for p in parts.values() for n in p.field_names})
    where = parse_where(pairs, fields_in(parts))
    found = []
    for part in parts.values():
        for item in part.items:
            values = (item.id, *item.fields.values(), *item.printed_only.values())
            text = _folded("\n".join(map(as_text, values)))
            all_words = all(_folded(word) in text for word in words)
            has_literally = _folded(asked.text.strip()) in text
            if has_literally or (
                all_words and where.matches({"copies": item.copies, **item.fields})
            ):
                found.append((part.name, item.id))
    return found


@routes.get("/gallery/charts")
def _charts(studio: Studio) -> list[Json]:
    """In pairs, since JavaScript would put keys that look like numbers first."""
    return [_charts_of(part) for part in studio.game(earlier=True).components.values()]


def _read_search(text: str, fields: set[str]) -> tuple[list[str], Json]:
    """`red victory points=2 to 4 type=not spell`: a value runs on until the next field's name."""
    if text.lstrip().startswith("{") and (whole := typed_pairs(text)):
        return [], whole
    first, *rest = re.split(r"\s*=\s*", text.strip())
    before, words, pairs = first.split(), list[str](), dict[str, str]()
    name = ""
    for part in rest:
        starts = (
            n for n in range(bool(name), len(before)) if field_name(" ".join(before[n:])) in fields
        )
        start = next(starts, max(len(before) - 1, 0))
        if name:
            pairs[name] = " ".join(before[:start]).rstrip(",")
        else:
            words = before[:start]
        name, before = " ".join(before[start:]), part.split()
    return (words, pairs | {name: " ".join(before)}) if name else (words + before, pairs)


def _folded(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))


def _charts_of(part: Component) -> Json:
    rows = [(space.fields, 1) for space in (part.board.spaces if part.board else ())]
    rows = rows or [(item.fields, item.copies) for item in part.items if item.copies]
    names = dict.fromkeys(n for fields, _ in rows for n in fields if n not in _PROSE_AND_ART)
    headings = {column.field: column.heading for column in part.columns}
    return {
        "name": part.name,
        "total": sum(copies for _, copies in rows),
        "charts": [
            (headings.get(name, name), bars) for name in names if (bars := _bars(rows, name))
        ],
    }


def _bars(rows: list[tuple[Fields, int]], name: str) -> list[tuple[str, int]]:
    """None for a field with one value, too many, or none that two pieces share. Blank is last."""
    counts: Counter[tuple[float, str]] = Counter()
    labels: dict[tuple[float, str], str] = {}
    blank = 0
    for fields, copies in rows:
        values = [value for value in each_value(fields.get(name, "")) if as_text(value)]
        blank += 0 if values else copies
        for value in values:
            counts[sort_key(value)] += copies
            labels.setdefault(sort_key(value), as_text(value))
    bars = [(labels[key], counts[key]) for key in sorted(counts, key=lambda key: key[0])]
    fits = len(bars) <= _MOST_BARS and all(len(label) <= _LONGEST_LABEL for label, _ in bars)
    telling = len(bars) + bool(blank) > 1 and any(count > 1 for _, count in bars)
    return bars + [("", blank)] * bool(blank) if fits and telling else []
