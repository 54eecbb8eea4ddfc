"""`checks:`: what the designer says must be true of the pieces."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeVar

from punchboard.manifest.validation import (
    NUMBER,
    TEXT,
    TEXTS,
    YES_NO,
    Schema,
    any_map,
    anything,
    keys_of,
    one_or_more,
    optional,
    required,
    validate,
    whole_number,
    with_default,
)
from punchboard.model.claims import (
    Amount,
    Claim,
    Draw,
    Hope,
    Measure,
    Odds,
    Ordered,
    Reachable,
    Relation,
    Tally,
    exact,
)
from punchboard.model.component import Component
from punchboard.model.problem import Problem, did_you_mean, has_errors, listed, raise_past_limit
from punchboard.model.value import Fields, Value, as_text, field_name
from punchboard.model.where import (
    ANY_OF,
    HOW_TO_WRITE_ANY_OF,
    Where,
    doubt,
    fields_in,
    misspelling,
    parse_where,
    unknown_field,
)
from punchboard.source.nodes import Node, by_field_name
from punchboard.source.text import quoted

K = TypeVar("K", bound=str)

AMOUNT = anything({"type": ["number", "string", "object"]})


class MeasureSchema(Schema):
    count = optional(TEXT, "Counts the pieces of this component.")
    spaces = optional(TEXT, "Counts the spaces of this board.")
    sum = optional(TEXT, "Adds up this field.")
    different = optional(TEXT, "Counts the different values of this field.")
    of = optional(TEXT, "The component that sum or different looks at.")
    where = optional(any_map(), "Only those with these field values.")


class HopeSchema(Schema):
    where = optional(any_map(), "The field values that are hoped for.")
    sum = optional(TEXT, "Adds up this field, and does not count.")
    at_least = optional(NUMBER, "The lowest count or sum.")
    at_most = optional(NUMBER, "The highest count or sum.")


class DrawSchema(HopeSchema):
    deck = required(TEXT, "The deck, or in setup the zone, to draw from.", "from")
    draw = optional(whole_number(0), "How many are drawn; by default all.")
    also = with_default(one_or_more(keys_of(HopeSchema)), (), "What must hold too.")


class ClaimSchema(MeasureSchema):
    example = "{count: cards, is: 52}"

    odds = optional(keys_of(DrawSchema), "The chance of a draw.")
    reachable = optional(TEXT, "A board whose spaces must all be joined.")
    ordered = optional(TEXT, "A pile that must run from low to high.")
    for_each = optional(TEXTS, "Checks each value of these fields apart.")
    exactly = optional(AMOUNT, "A number, players or a count.", "is")
    at_least = optional(AMOUNT, "As is; for odds, a chance such as 80%.")
    at_most = optional(AMOUNT, "As is; for odds, a chance such as 5%.")
    together = with_default(YES_NO, False, "Counts all the players' zones as one.")
    across = optional(any_map(), "Spaces crossed in a straight line.")
    avoiding = optional(any_map(), "Spaces that cannot be entered.")
    by = optional(TEXT, "The field that the pile is ordered by.")


_RELATIONS: tuple[Relation, ...] = ("is", "at_least", "at_most")
_MEASURES: dict[Literal["count", "spaces", "sum", "different"], tuple[str, ...]] = {
    "count": ("where",),
    "spaces": ("where",),
    "sum": ("of", "where"),
    "different": ("of", "where"),
}
_CLAIMS: dict[str, tuple[str, ...]] = {
    **{kind: (*keys, "for_each", "together", *_RELATIONS) for kind, keys in _MEASURES.items()},
    "odds": ("at_least", "at_most"),
    "reachable": ("where", "across", "avoiding"),
    "ordered": ("by",),
}


@dataclass
class Scope:
    """What a check or a step may name. `zones` gives the components that each might hold."""

    components: Mapping[str, Component]
    problems: list[Problem]
    in_setup: bool = False
    zones: dict[str, set[str]] = field(init=False)

    def __post_init__(self) -> None:
        self.zones = {name: {name} for name in self.components}

    def fault(self, node: Node, message: str, hint: str) -> None:
        self.problems.append(Problem(message, hint, node.heading))
        raise_past_limit(self.problems)

    def verb(self, node: Node, verbs: Mapping[K, Sequence[str]]) -> K | None:
        """Which of `verbs` the entry is, having seen that its other keys go with that one."""
        given = [key for key in node.pairs if node.get(key)]
        found = [verb for verb in verbs if verb in given]
        if len(found) != 1:
            said = f"both {' and '.join(found[:2])}" if found else "nothing to do"
            self.fault(node, f"This entry says {said}.", f"Give it one of: {', '.join(verbs)}.")
            return None
        verb = found[0]
        for key in given:
            if key != verb and key not in verbs[verb]:
                hint = f"With {verb} you may give: {', '.join(verbs[verb]) or 'nothing more'}."
                self.fault(node.at(key), f"{quoted(key)} does not go with {verb}.", hint)
        return verb

    def needed(self, node: Node, key: str, example: str) -> Node | None:
        found = node.get(key)
        if found is None:
            self.fault(node, f'"{key}" is missing here.', f"Add it, as in {example}.")
        return found

    def pieces(self, node: Node | None) -> list[Fields] | None:
        """The fields of each item that the named component or zone might hold."""
        if node is None:
            return None
        if node.text not in self.zones:
            kind = "component" if len(self.zones) == len(self.components) else "component or zone"
            hint = did_you_mean(node.text, self.zones)
            self.fault(node, f"There is no {kind} {quoted(node.text)}.", hint)
            return None
        parts = (self.components[name] for name in sorted(self.zones[node.text]))
        return [item.fields for part in parts for item in part.items]

    def spaces(self, node: Node | None) -> list[Fields] | None:
        if node is None:
            return None
        boards = {name: part.board for name, part in self.components.items() if part.board}
        if node.text not in boards:
            hint = did_you_mean(node.text, boards, "" if boards else "Give a component a board:.")
            self.fault(node, f"There is no board {quoted(node.text)}.", hint)
            return None
        return [space.fields for space in boards[node.text].spaces]

    def field_in(self, node: Node | None, rows: list[Fields] | None, typed: str = "") -> str:
        if node is None:
            return ""
        typed = typed or node.text
        name = field_name(typed)
        if rows and not any(name in fields for fields in rows):
            known = dict.fromkeys(known for fields in rows for known in fields)
            self.fault(
                node, f"Nothing here has a field {quoted(typed)}.", did_you_mean(name, known)
            )
        return name

    def where(self, node: Node | None, rows: list[Fields] | None) -> Where:
        typed = self._typed_where(node, rows) if node else {}
        return parse_where(typed, fields_in(self.components))

    def doubt(
        self,
        node: Node | None,
        where: Where,
        of: str,
        *,
        spaces: bool = False,
        says_none: bool = False,
    ) -> None:
        """Warn if `where`, typed at `node`, chooses nothing from the zone or the board `of`.

        For a check that `says_none`, only if it looks mistyped, since the check could never fail.
        """
        if node is None:
            return
        if spaces:
            board = self.components[of].board if of in self.components else None
            rows = [space.fields for space in board.spaces] if board else []
        else:
            parts = (self.components[name] for name in sorted(self.zones.get(of, ())))
            rows = [item.fields for part in parts for item in part.items if item.copies]
        found = misspelling(where, rows) if says_none else doubt(where, rows, of)
        if found and rows and not unknown_field(where, rows):
            self.problems.append(Problem(*found, node.heading, "warning"))

    def _typed_where(self, node: Node, rows: list[Fields] | None) -> dict[str, Value]:
        typed: dict[str, Value] = {}
        for name, entry in by_field_name(node, self.problems).items():
            options = entry.entries
            if name == ANY_OF and not any(name in fields for fields in rows or ()):
                if entry.pairs or not options or not all(option.pairs for option in options):
                    self.fault(entry, "any_of needs a list of choices.", HOW_TO_WRITE_ANY_OF)
                else:
                    typed[name] = tuple(self._typed_where(option, rows) for option in options)
                continue
            self.field_in(entry, rows, name)
            if not entry.pairs:
                typed[name] = entry.value()
            else:
                hint = f"Give one value, a list such as [1, 2], or a range, as {name}: 5 to 9."
                self.fault(entry, f"{name} cannot be matched against keys with values.", hint)
        return typed


def read_claims(
    node: Node, components: Mapping[str, Component], problems: list[Problem]
) -> tuple[Claim, ...]:
    scope = Scope(components, problems)
    return tuple(claim for entry in node.entries if (claim := read_claim(entry, scope)))


def read_claim(node: Node, scope: Scope) -> Claim | None:
    before = len(scope.problems)
    keys = validate(node, ClaimSchema, scope.problems)
    verb = scope.verb(node, _CLAIMS) if keys else None
    if keys is None or verb is None:
        return None
    claim: Claim | None
    if keys.odds:
        claim = _odds(node, keys.odds, scope)
    elif verb == "reachable":
        rows = scope.spaces(node.at(verb))
        where, across, avoiding = (scope.where(node.get(key), rows) for key in _CLAIMS[verb])
        claim = Reachable(node.place, node.at(verb).text, where, across, avoiding)
    elif verb == "ordered":
        by = scope.needed(node, "by", "{ordered: events, by: age}")
        name = scope.field_in(by, scope.pieces(node.at(verb)))
        claim = Ordered(node.place, node.at(verb).text, name)
    else:
        claim = _tally(node, keys, scope)
    return None if has_errors(scope.problems[before:]) else claim


def read_amount(node: Node, scope: Scope) -> Amount:
    """A number, the word `players`, or a measure such as `{count: tokens}`."""
    value = node.value()
    if isinstance(value, int | float):
        return exact(value)
    if node.text == "players":
        return "players"
    if not node.pairs:
        hint = "Write a number, the word players, or a count such as {count: tokens}."
        scope.fault(node, f"{quoted(as_text(value))} is not an amount.", hint)
    elif validate(node, MeasureSchema, scope.problems) and scope.verb(node, _MEASURES):
        measure = _measure(node, scope)[0]
        scope.doubt(node.get("where"), measure.where, measure.of, spaces=measure.kind == "spaces")
        return measure
    return Fraction(0)


def _measure(node: Node, scope: Scope) -> tuple[Measure, list[Fields] | None]:
    kind = next(kind for kind in _MEASURES if node.get(kind))
    by_field = "of" in _MEASURES[kind]
    of = scope.needed(node, "of", f"{{{kind}: cost, of: goods}}") if by_field else node.at(kind)
    rows = scope.spaces(of) if kind == "spaces" else scope.pieces(of)
    name = scope.field_in(node.at(kind), rows) if by_field else ""
    measure = Measure(kind, of.text if of else "", name, scope.where(node.get("where"), rows))
    if kind == "sum":
        values = (fields.get(name, "") for fields in rows or () if measure.where.matches(fields))
        if words := {as_text(v): 0 for v in values if v != "" and not isinstance(v, int | float)}:
            message = f"{name} cannot be added up, since it holds {listed(map(quoted, words), 3)}."
            scope.fault(node.at(kind), message, "Make each a number, or leave them out with where.")
    return measure, rows


def _tally(node: Node, keys: ClaimSchema, scope: Scope) -> Tally:
    measure, rows = _measure(node, scope)
    bounds = tuple((key, read_amount(node.at(key), scope)) for key in _RELATIONS if node.get(key))
    if not bounds:
        hint = "Add is, at_least or at_most, and a number."
        scope.fault(node, "This check does not say what the number should be.", hint)
    says_none = any(relation != "at_least" and amount == 0 for relation, amount in bounds)
    spaces, says_none = measure.kind == "spaces", says_none and measure.kind != "sum"
    scope.doubt(node.get("where"), measure.where, measure.of, spaces=spaces, says_none=says_none)
    each = node.get("for_each")
    for_each = tuple(scope.field_in(entry, rows) for entry in each.entries) if each else ()
    return Tally(node.place, measure, bounds, for_each, keys.together)


def _odds(node: Node, keys: DrawSchema, scope: Scope) -> Odds:
    asked = node.at("odds")
    if not scope.in_setup and keys.deck not in scope.zones:
        hint = did_you_mean(keys.deck, scope.zones, "For a zone, make this a check: step of setup.")
        scope.fault(asked.at("from"), f"There is no component {quoted(keys.deck)}.", hint)
    rows = scope.pieces(asked.at("from")) if scope.in_setup or keys.deck in scope.zones else None
    if not scope.in_setup:
        scope.needed(asked, "draw", "{from: goods, draw: 5, where: {cost: 1}}")
    bounds = {key: _chance(node.at(key), scope) for key in _CLAIMS["odds"] if node.get(key)}
    if not bounds:
        hint = "After the draw's closing bracket add a chance, such as at_least: 80%."
        scope.fault(node, "This check does not say what the chance should be.", hint)
    more = asked.at("also")
    parts = list(zip([more] if more.pairs else more.entries, keys.also, strict=False))
    if not parts or any(asked.get(key) for key in HopeSchema.keys):
        parts.insert(0, (asked, keys))
    hopes = tuple(_hope(part, part_keys, rows, scope) for part, part_keys in parts)
    for (part, _), hope in zip(parts, hopes, strict=True):
        never = bounds.get("at_most") == 0 and not hope.is_met(Fraction(0))
        says_none = never or (bounds.get("at_least") == 1 and hope.at_most == 0)
        scope.doubt(part.get("where"), hope.where, keys.deck, says_none=says_none)
    return Odds(node.place, Draw(keys.deck, keys.draw, hopes), **bounds)


def _hope(node: Node, keys: HopeSchema, rows: list[Fields] | None, scope: Scope) -> Hope:
    if keys.where is None and not keys.sum:
        hint = "Add where: {cost: 1} to count pieces, or sum: coins to add a field up."
        scope.fault(node, "This does not say what is hoped for.", hint)
    ends = {key: getattr(keys, key) for key in _CLAIMS["odds"]}
    for key, end in ends.items():
        if end is not None and not keys.sum and (end < 0 or end % 1):
            hint = "Write a whole number. A chance goes after the draw's closing bracket."
            scope.fault(node.at(key), f"{node.at(key).text} is not a number of pieces.", hint)
    low, high = (None if end is None else exact(end) for end in ends.values())
    return Hope(
        scope.where(node.get("where"), rows), scope.field_in(node.get("sum"), rows), low, high
    )


def _chance(node: Node, scope: Scope) -> Fraction:
    typed = node.text.strip()
    number = typed.removesuffix("%").strip()
    if re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,18}|[0-9]{1,9}/[1-9][0-9]{0,9}", number):
        chance = Fraction(number) / (100 if typed.endswith("%") else 1)
        if chance <= 1:
            return chance
    message = f"{quoted(as_text(node.value()))} is not a chance."
    scope.fault(node, message, "Write it as 80%, 0.8 or 4/5.")
    return Fraction(0)
