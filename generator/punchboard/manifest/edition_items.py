"""A component's items in one edition and language. What an edition leaves alone stays as it was."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from punchboard.manifest.field_overlays import by_ids
from punchboard.manifest.ids import item_ids
from punchboard.manifest.items import Inherited, Rows, with_design, with_items
from punchboard.manifest.reading import FieldOverlay, Source
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.row_reader import RowReader
from punchboard.manifest.rows import GameBudget, Row
from punchboard.manifest.schema import ComponentSchema
from punchboard.manifest.translated_keys import component_keys
from punchboard.manifest.translated_rows import RowTranslator
from punchboard.manifest.translation import Translation
from punchboard.manifest.validation import salvage
from punchboard.model.component import Component, Item
from punchboard.model.problem import Problem, has_errors
from punchboard.model.value import Value, as_text, field_name, same_value, slug


@dataclass(frozen=True)
class ItemMaker:
    """`part` is the component with no items yet. `deck` is None in a game with no theme."""

    source: Source
    into: Translation
    deck: DeckContext | None
    part: Component

    def component(
        self,
        rows: Rows,
        overlays: Sequence[FieldOverlay],
        budget: GameBudget,
        problems: list[Problem],
    ) -> Component:
        plain, ids = self._named(rows, problems)
        base_rows = self._base_rows()
        base_plain, base_ids = self._named(base_rows, [])
        if base_rows:
            ids = _keeping_ids(plain, ids, base_plain, base_ids, slug(self.source.edition))
        overlays = by_ids(overlays, [row for row, _ in plain], ids, problems)
        whole = self._made(rows, ids, overlays, self.into, budget, problems)
        if not base_rows:
            return whole
        found: list[Problem] = []
        base = self._made(base_rows, base_ids, [], self._unheard(), GameBudget(), found)
        if has_errors(found):
            return whole
        before, after = self._printed(base_rows, base_ids), self._printed(rows, ids)
        unchanged = {one for one in after if before.get(one) == after[one]}
        unchanged -= {laid.item for laid in overlays if field_name(laid.field) != "copies"}
        return _over_base(whole, base, unchanged)

    def _unheard(self) -> Translation:
        return Translation(self.into.language, self.into.languages)

    def _named(self, rows: Rows, problems: list[Problem]) -> tuple[Rows, list[str]]:
        """The rows in the base language, and the ids that they have there."""
        plain = RowTranslator(self.part.name, rows, self.into.in_base()).rows()
        fields = [shared.completed(row).fields for row, shared in plain]
        return plain, item_ids(self.part.name, [row for row, _ in plain], fields, problems)

    def _made(
        self,
        rows: Rows,
        ids: Sequence[str],
        overlays: Sequence[FieldOverlay],
        into: Translation,
        budget: GameBudget,
        problems: list[Problem],
    ) -> Component:
        translator = RowTranslator(self.part.name, rows, into)
        problems += translator.warnings()
        laid = translator.overlays(overlays)
        made = with_items(self.part, translator.rows(), laid, budget, self.deck, problems, ids)
        if into.is_base or not any("motif" in item.front.settings for item in made.items):
            return made
        # Art is found by the words of the base language.
        plain = self._made(rows, ids, overlays, into.in_base(), GameBudget(), [])
        motifs = (item.front.settings.get("motif") for item in plain.items)
        pairs = zip(made.items, motifs, strict=True)
        items = (_with_setting(item, "motif", motif) for item, motif in pairs)
        return replace(made, items=tuple(items))

    def _base_rows(self) -> Rows:
        """Empty unless the edition changes a component that the base has."""
        name, base, manifest = self.part.name, self.source.base, self.source.manifest
        node = base and base.at("components").get(name)
        if not node or not manifest or node is manifest.at("components").get(name):
            return []
        from punchboard.manifest.pictures.expanding import with_pictures

        node = component_keys(node, self._unheard(), [])
        node, _ = with_pictures(name, node, self.source, [])
        keys = salvage(node, ComponentSchema, [])
        reader = RowReader(self.source.spreadsheets, [], themed=self.deck is not None)
        return list(reader.rows(node, keys, Inherited()))

    def _printed(self, rows: Rows, ids: Sequence[str]) -> dict[str, object]:
        """By id, all that each item's faces are made from."""
        translated = RowTranslator(self.part.name, rows, self._unheard()).rows()
        return {
            item_id: (
                _content(row, shared),
                row.printed_only,
                [node.plain() for node in with_design(shared.fronts, row.front)],
                [node.plain() for node in with_design(shared.backs, row.back)],
            )
            for item_id, (row, shared) in zip(ids, translated, strict=True)
        }


def _content(row: Row, shared: Inherited) -> str:
    """An empty field is left out, so that a new column makes no item another."""
    texts = ((name, as_text(value)) for name, value in shared.completed(row).fields.items())
    sides = [side and side.plain() for side in (row.front, row.back)]
    return repr((row.id, sorted(pair for pair in texts if pair[1]), sides))


def _keeping_ids(
    rows: Rows, ids: Sequence[str], base_rows: Rows, base_ids: Sequence[str], edition: str
) -> list[str]:
    """An item that the base has keeps its id, even where a namesake would have lengthened it."""
    spare = defaultdict(list)
    for pair, item_id in zip(base_rows, base_ids, strict=True):
        spare[_content(*pair)].append(item_id)
    kept = [same.pop(0) if (same := spare[_content(*pair)]) else "" for pair in rows]
    taken, final = set(kept), []
    for old, new in zip(kept, ids, strict=True):
        free, number = new, 1
        while not old and free in taken:
            free = f"{new}-{edition}" + (f"-{number}" if number > 1 else "")
            number += 1
        taken.add(old or free)
        final.append(old or free)
    return final


def _over_base(whole: Component, base: Component, unchanged: set[str]) -> Component:
    """More rows can change how a theme reads the columns, so the base's items keep its reading."""
    before = {item.id: item for item in base.items}
    items = (
        replace(before[item.id], copies=item.copies, place=item.place, origins=item.origins)
        if item.id in unchanged
        else _in_colour_of_base(item, base, whole)
        for item in whole.items
    )
    return replace(whole, items=tuple(items), base=base, unchanged=frozenset(unchanged))


def _in_colour_of_base(item: Item, base: Component, whole: Component) -> Item:
    """A new spell takes the colour that the theme gave the base's spells."""
    table = base.implied_front.get("colour")
    if not isinstance(table, Mapping) or "colour" not in whole.implied_front:
        return item
    value = item.fields.get(as_text(table["by"]), "")
    colour = next((one for key, one in table.items() if same_value(key, value)), None)
    return _with_setting(item, "colour", colour)


def _with_setting(item: Item, name: str, value: "Value | None") -> Item:
    if value is None or name not in item.front.settings:
        return item
    return replace(item, front=replace(item.front, settings={**item.front.settings, name: value}))
