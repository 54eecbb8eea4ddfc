"""Rows become items: each takes what its group shares, and gets its id and its designs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from punchboard.manifest.designs import Designs
from punchboard.manifest.field_overlays import overlaid
from punchboard.manifest.ids import item_ids
from punchboard.manifest.origins import NodeOrigins
from punchboard.manifest.reading import FieldOverlay
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.rows import GameBudget, Row
from punchboard.model.component import Component, Design, Item
from punchboard.model.kind import default_front
from punchboard.model.problem import Place, Problem, raise_past_limit
from punchboard.model.value import Fields, No, as_text
from punchboard.source.nodes import Node


@dataclass(frozen=True)
class Inherited:
    """What a component and its groups give to their items. Designs run from outer to inner.

    `weight` is how many values that adds to each item.
    """

    fields: Fields = field(default_factory=dict)
    field_nodes: Mapping[str, Node] = field(default_factory=dict)
    copies: int = 1
    fronts: tuple[Node, ...] = ()
    backs: tuple[Node, ...] = ()
    assumed: str = ""
    weight: int = 0

    def copies_of(self, row: Row) -> int:
        return self.copies if row.copies is None else row.copies

    def completed(self, row: Row) -> Row:
        """The row with the shared value of each field that it lacks or leaves empty."""
        if not self.fields:
            return row
        taken = {k: node for k, node in self.field_nodes.items() if row.fields.get(k, "") == ""}
        fields = row.fields | {name: self.fields[name] for name in taken}
        return replace(row, fields=fields, origins=NodeOrigins(taken, row.origins))


Rows = Sequence[tuple[Row, Inherited]]


def with_items(
    part: Component,
    rows: Iterable[tuple[Row, Inherited]],
    overlays: Iterable[FieldOverlay],
    budget: GameBudget,
    deck: DeckContext | None,
    problems: list[Problem],
    ids: Sequence[str] = (),
) -> Component:
    """`deck` is None in a game with no theme. `ids` are made here unless they are given."""
    every, place = list(rows), part.place
    base = [shared.completed(row) for row, shared in every]
    ids = ids or item_ids(
        part.name, [row for row, _ in every], [row.fields for row in base], problems
    )
    final = overlaid(base, ids, overlays, problems)
    designs = Designs([row.fields for row in final], default_front(part), place, problems)
    themed = None
    if deck:
        from punchboard.manifest.themed_fronts import ThemedFronts

        themed = ThemedFronts(final, designs, deck, place)
    items = []
    for (typed, shared), row, item_id in zip(every, final, ids, strict=True):
        copies = shared.copies_of(row)
        if (added := copies - shared.copies_of(typed)) > 0:
            budget.take(added, 0, row.place)
        fronts, backs = with_design(shared.fronts, row.front), with_design(shared.backs, row.back)
        own, printed_only = row.fields, row.printed_only
        printed = {**own, **printed_only} if printed_only else own
        if "front" in own and "back" in own and not fronts and not backs:
            printed_only = themed.tidied(row) if themed else printed_only
            front, back = _flash_card({**own, **printed_only}, place)
        elif themed:
            front, printed_only = themed.front(fronts, row)
            back = designs.back(backs, own, {**own, **printed_only})
        else:
            front, back = designs.front(fronts, own, printed), designs.back(backs, own, printed)
        assumed = row.assumed or shared.assumed
        items.append(
            Item(item_id, own, copies, front, back, row.place, assumed, row.origins, printed_only)
        )
    part = replace(part, items=tuple(items))
    if themed:
        part = replace(part, columns=themed.columns, implied_front=themed.implied_front)
    _report_faults(final, part, problems)
    return part


def _report_faults(rows: Iterable[Row], part: Component, problems: list[Problem]) -> None:
    """A cell that shows an error stops the build, unless its column or its row isn't printed."""
    left_off = {c.field for c in part.columns if c.role == "left off" and c.reason != "empty"}
    warned = set()
    for row, item in zip(rows, part.items, strict=True):
        for name, fault in row.faults.items():
            if name not in left_off and item.copies:
                problems.append(fault)
                raise_past_limit(problems)
            elif name not in warned:
                warned.add(name)
                problems.append(replace(fault, severity="warning"))


def _flash_card(fields: Fields, place: Place) -> tuple[Design, Design | None]:
    """Text in Front and Back columns goes on those sides, and the answer on the back alone.

    Other columns could give the answer away, so they go with it.
    """
    asked = ("front", "text", "body", "description")
    texts = (as_text(fields.get(name)) for name in asked)
    question: Fields = {"body": "\n".join(filter(None, texts)), "others": No("no")}
    blank = dict.fromkeys(("title", "cost", "icon", "picture", "type", "flavour", "points"), "")
    answer: Fields = {**blank, "body": fields["back"]}
    return Design("card", place, question), Design(
        "card", place, answer, frozenset({*asked, "back"})
    )


def with_design(outer: tuple[Node, ...], inner: Node | None) -> tuple[Node, ...]:
    return outer if inner is None else (*outer, inner)
