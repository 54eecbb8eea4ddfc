"""In a game with a theme, the columns' roles fill in what a card's `front:` leaves unsaid."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from punchboard.manifest.designs import Designs
from punchboard.manifest.implied import node_of
from punchboard.manifest.roles.card import CardReading, StatedSettings, read_card
from punchboard.manifest.roles.columns import Column, columns_of
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.roles.tidying import Respellings, respellings, tidied
from punchboard.manifest.rows import Row
from punchboard.model.column import ColumnReading
from punchboard.model.component import Component, Design
from punchboard.model.problem import Place, Problem, listed
from punchboard.model.value import Fields
from punchboard.source.nodes import Node
from punchboard.source.suffixes import YAML_SUFFIXES


class _Filled(NamedTuple):
    added: Node | None
    respelt: Respellings


class ThemedFronts:
    """For one component. `cards` holds a reading for each different way that fronts are stated."""

    def __init__(
        self, rows: Sequence[Row], designs: Designs, deck: DeckContext, place: Place
    ) -> None:
        self._rows, self._designs, self._deck, self._place = rows, designs, deck, place
        self._filled: dict[object, _Filled] = {}
        self._by_nodes: dict[tuple[Node, ...], _Filled] = {}
        self.cards: list[CardReading] = []

    def front(self, nodes: tuple[Node, ...], row: Row) -> tuple[Design, Fields]:
        """The design, and the values that print otherwise than they were typed."""
        if nodes not in self._by_nodes:
            self._by_nodes[nodes] = self._fill(nodes)
        added, respelt = self._by_nodes[nodes]
        printed = self.tidied(row, respelt)
        nodes = (*nodes, added) if added else nodes
        return self._designs.front(nodes, row.fields, {**row.fields, **printed}), printed

    def tidied(self, row: Row, respelt: Respellings | None = None) -> Fields:
        return {**row.printed_only, **tidied({**row.fields, **row.printed_only}, respelt or {})}

    @property
    def columns(self) -> tuple[ColumnReading, ...]:
        """A column is left off only if no card prints it."""
        every = {(c.field, c.role): c for card in self.cards for c in card.columns}.values()
        printed = {column.field for column in every if column.role != "left off"}
        return tuple(c for c in every if c.role != "left off" or c.field not in printed)

    @cached_property
    def _table(self) -> list[Column]:
        return columns_of(self._rows)

    def _fill(self, nodes: tuple[Node, ...]) -> _Filled:
        template, uses, others = self._designs.stated(nodes)
        name = (template or self._designs.plain.template).casefold()
        key = (name, bool(template), tuple(uses.items()), others)
        if key not in self._filled:
            added = None
            if name == "card" and self._table:
                card = read_card(
                    self._table, StatedSettings(uses, others, bool(template)), self._deck
                )
                self.cards.append(card)
                added = node_of(card.front, nodes[-1].heading if nodes else self._place)
                uses = self._designs.stated((*nodes, added))[1]
            is_themed = name in ("card", "suited") or name.endswith(YAML_SUFFIXES)
            self._filled[key] = _Filled(added, respellings(self._table, uses) if is_themed else {})
        return self._filled[key]

    @property
    def implied_front(self) -> Fields:
        """The fullest reading: that of the cards whose own `front:` says least."""
        fronts = (card.front for card in self.cards)
        fullest = max(fronts, key=lambda keys: len(keys) + len(keys.get("show", ())), default={})
        front = node_of(fullest, self._place)
        return {key: node.value() for key, node in front.pairs.items()}


def left_off_warnings(part: Component) -> list[Problem]:
    """For a manifest, which can say what it wants."""
    off = [c for c in part.columns if c.role == "left off" and not c.stated and c.field != "id"]
    names = [f'"{column.heading}" ({column.reason})' for column in off if column.reason != "empty"]
    message = f"Left off the cards of {part.name}: {listed(names, most=12)}."
    hint = 'Under "front:", set "others" to yes, to no, or to a list of the fields to print.'
    return [Problem(message, hint, part.place, "warning")] if names else []
