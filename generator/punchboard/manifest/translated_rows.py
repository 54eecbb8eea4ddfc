"""Puts items in one language: `name_de` leaves their fields, and is printed in place of `name`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from punchboard.manifest.implied import node_of
from punchboard.manifest.items import Inherited, Rows
from punchboard.manifest.language_codes import in_language
from punchboard.manifest.reading import FieldOverlay
from punchboard.manifest.roles import words
from punchboard.manifest.rows import ColumnHeading, Row
from punchboard.manifest.translated_keys import design_in_language, with_twins
from punchboard.manifest.translation import Translation, has_words
from punchboard.model.origin import Origin
from punchboard.model.problem import Problem, did_you_mean
from punchboard.model.value import Fields, Value, as_text, field_name, same_value
from punchboard.source.nodes import Node

T = TypeVar("T")

_SAME_IN_ALL = ("id", "copies", "assumed")
_READ_BY_PLAYERS = words.TITLE | words.SUBTITLE | words.TEXT | words.DESCRIPTION | words.FLAVOUR


@dataclass(frozen=True, eq=False)
class _RenamedOrigins(Mapping[str, Origin]):
    """`typed` has the name that each field was typed under."""

    origins: Mapping[str, Origin]
    typed: Mapping[str, str]

    def __getitem__(self, name: str) -> Origin:
        return self.origins[self.typed[name]]

    def __iter__(self) -> Iterator[str]:
        return (name for name, typed in self.typed.items() if typed in self.origins)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class RowTranslator:
    """For one component. `translated` are the fields that have a twin in any language, and the
    titles and texts, which should have.
    """

    def __init__(self, component: str, rows: Rows, into: Translation) -> None:
        self._component, self._rows, self._into = component, rows, into
        names = {name: None for row, shared in rows for name in (*row.fields, *shared.fields)}
        self._twins = {name: twin for name in names if (twin := into.split(name))}
        # With no plain column, `Name (en)` is the name.
        self._renamed = {
            name: stem
            for name, (stem, code) in self._twins.items()
            if code == into.base and stem not in names and not _holds_designs(name, stem, rows)
        }
        self._plain = [self._renamed.get(name, name) for name in names if self._is_kept(name)]
        # Finished art is named for its file, and holds its own words.
        texts = () if "picture" in names and len(self._plain) == 2 else self._plain
        wanted = (name for name in texts if _is_for_players(name) and into.languages)
        self.translated = list(dict.fromkeys((*(s for s, _ in self._twins.values()), *wanted)))
        self._design = cache(lambda node: design_in_language(node, into))
        self._shared: dict[int, Inherited] = {}
        self._headings: dict[int, dict[str, ColumnHeading]] = {}

    def rows(self) -> Rows:
        if not self._into.languages:
            return self._rows
        return [(self._row(row, shared), self._inherited(shared)) for row, shared in self._rows]

    def overlays(self, overlays: Sequence[FieldOverlay]) -> list[FieldOverlay]:
        """A translation among them is printed only, and so must come after its field."""
        into, plain, printed = self._into, [], []
        given = {(laid.item, field_name(laid.field)) for laid in overlays}
        for laid in overlays:
            name = field_name(laid.field)
            if not (twin := into.split(name)):
                plain.append(laid)
                has_twin = (laid.item, in_language(name, into.language)) in given
                if name in self.translated and not has_twin and not laid.printed_only:
                    into.miss(self._component, name, laid.value, laid.origin)
            elif twin[1] == into.language:
                printed.append(replace(laid, field=twin[0], printed_only=True))
        return [*plain, *printed]

    def warnings(self) -> list[Problem]:
        """Of a translation that translates nothing, which is most often a misspelt heading."""
        found = []
        for name, (stem, code) in self._twins.items():
            if stem in _SAME_IN_ALL:
                message = f'"{stem}" is the same in every language, so "{name}" is not used.'
                hint = "Remove it."
            elif stem not in (*self._plain, "front", "back"):
                message = f'"{name}" is read as "{stem}" in {code}, but no item has that field.'
                hint = did_you_mean(stem, self._plain, "Add that field, or rename this one.")
            else:
                continue
            rows = (shared.completed(row) for row, shared in self._rows)
            row = next(row for row in rows if name in row.fields)
            place = row.origins[name].place if name in row.origins else row.place
            found.append(Problem(message, hint, place, "warning"))
        return found

    def _is_kept(self, name: str) -> bool:
        return name not in self._twins or name in self._renamed

    def _kept(self, by_name: Mapping[str, T]) -> dict[str, T]:
        return {self._renamed.get(n, n): value for n, value in by_name.items() if self._is_kept(n)}

    def _inherited(self, shared: Inherited) -> Inherited:
        if id(shared) not in self._shared:
            self._shared[id(shared)] = replace(
                shared,
                fields=self._kept(shared.fields),
                field_nodes=self._kept(shared.field_nodes),
                fronts=tuple(filter(None, map(self._design, shared.fronts))),
                backs=tuple(filter(None, map(self._design, shared.backs))),
            )
        return self._shared[id(shared)]

    def _row(self, row: Row, shared: Inherited) -> Row:
        into, fields = self._into, self._kept(row.fields)
        sources = {
            self._renamed.get(name, name): name for name in row.fields if self._is_kept(name)
        }
        faults, inherited = self._kept(row.faults), self._inherited(shared)
        if id(row.headings) not in self._headings:
            self._headings[id(row.headings)] = self._plain_headings(row.headings)
        plain = replace(
            row,
            fields=fields,
            origins=_RenamedOrigins(row.origins, sources),
            headings=self._headings[id(row.headings)],
            faults=faults,
        )
        whole, printed = inherited.completed(plain), dict(row.printed_only)
        for stem in self.translated:
            name, original = in_language(stem, into.language), whole.fields.get(stem, "")
            is_design = stem in ("front", "back") and stem not in fields
            if stem in _SAME_IN_ALL or is_design or name in self._renamed:
                continue
            if name in row.faults:
                faults[name] = row.faults[name]
            elif (
                value := _translation(name, row, shared, original, inherited.fields.get(stem))
            ) != "":
                printed[stem] = value
                into.note(value, original)
            elif shared.copies_of(row):
                origin = row.origins.get(name) or whole.origins.get(stem)
                into.miss(self._component, stem, original, origin)
        front, back = (self._own_design(row, side, fields) for side in ("front", "back"))
        return replace(plain, printed_only=printed, front=front, back=back)

    def _own_design(self, row: Row, side: str, fields: Fields) -> Node | None:
        design: Node | None = getattr(row, side)
        twins = {
            name: node_of(row.fields[name], row.origins[name].place)
            for name, (stem, _) in self._twins.items()
            if stem == side and side not in fields and row.fields.get(name, "") != ""
        }
        design = with_twins(design, twins, self._into) if twins else design
        return design and self._design(design)

    def _plain_headings(self, headings: Mapping[str, ColumnHeading]) -> dict[str, ColumnHeading]:
        plain = self._kept(headings)
        for stem in (stem for stem in self._renamed.values() if stem in plain):
            plain[stem] = plain[stem]._replace(text=stem.replace("_", " ").capitalize())
        return plain


def _is_for_players(name: str) -> bool:
    """Such as `name`, `rules_text` or `ability_2`."""
    parts = {part.rstrip("0123456789") for part in name.split("_")} - {""}
    return bool(parts) and parts <= _READ_BY_PLAYERS


def _holds_designs(name: str, stem: str, rows: Rows) -> bool:
    """A Front or Back column may hold a flash card's words instead."""
    typed = (row.fields.get(name, "") for row, _ in rows if row.headings)
    return stem in ("front", "back") and not any(map(has_words, typed))


def _translation(
    name: str, row: Row, shared: Inherited, original: Value, shared_original: "Value | None"
) -> Value:
    """The row's own; or its group's, which is of the group's value or is a table of values."""
    if (own := row.fields.get(name, "")) != "":
        return own
    given = shared.fields.get(name, "")
    if isinstance(given, Mapping) and not isinstance(original, Mapping):
        typed = as_text(original)
        return next((one for key, one in given.items() if same_value(key, typed)), "")
    return given if original in ("", shared_original) else ""
