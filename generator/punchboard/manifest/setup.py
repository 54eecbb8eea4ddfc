"""`setup:`: how the table is laid, step by step."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Literal, get_args

from punchboard.manifest.claims import AMOUNT, Scope, read_amount, read_claim
from punchboard.manifest.schema import PLAYERS
from punchboard.manifest.validation import (
    TEXT,
    TEXTS,
    Schema,
    any_map,
    anything,
    one_of,
    optional,
    validate,
    with_default,
)
from punchboard.model.claims import Amount
from punchboard.model.component import Component
from punchboard.model.problem import Problem, did_you_mean, has_errors
from punchboard.model.setup import Check, Deal, Facing, Put, Seats, Show, Shuffle, Step
from punchboard.model.value import Fields
from punchboard.source.nodes import Node
from punchboard.source.text import quoted


class StepSchema(Schema):
    example = "{shuffle: cards} or {deal: 3, from: cards, to: each player}"

    shuffle = optional(TEXT, "Shuffles this deck.")
    stack = optional(TEXT, "Sorts this deck, and shuffles within each value.")
    deal = optional(AMOUNT, "Deals this many off the top, or all.")
    take = optional(AMOUNT, "As deal, but picks them at random.")
    place = optional(TEXT, "Puts one of these on each space of a board.")
    show = optional(TEXT, "Turns this deck face up.")
    check = optional(
        anything({"type": "object"}),
        "A check of the table at this point, proved for every shuffle.",
    )
    by = optional(TEXT, "The field to stack by; its lowest ends on top.")
    source = optional(TEXT, "The deck that is dealt from.", "from")
    to = optional(TEXTS, "each player, first player, or zones' names.")
    into = optional(TEXT, "What to call the players' zone; hand by default.")
    on = optional(TEXT, "The board to place them on.")
    seats = optional(
        one_of(["each player"]), "Places one for each player, on a space of its own.", "for"
    )
    where = optional(any_map(), "Only pieces, or spaces, with these values.")
    different = optional(TEXT, "A field in which no two dealt are alike.")
    same = optional(TEXT, "A field in which they are like a player's space.")
    pawn = optional(TEXT, "What each player has on that space.", "as")
    face = optional(one_of(get_args(Facing)), "Whether everybody sees them, or nobody.")
    players = with_default(PLAYERS, (), "Does this step only with so many players, such as 2-3.")


_DEALING = ("from", "to", "into", "where", "different", "same", "as", "face", "players")
_STEPS = {
    "shuffle": ("players",),
    "stack": ("by", "players"),
    "deal": _DEALING,
    "take": _DEALING,
    "place": ("on", "where", "for", "into", "face", "players"),
    "show": ("players",),
    "check": ("players",),
}
_SEATS: dict[str, Seats] = {"each player": "each player", "first player": "first player"}
_NEARLY_SEATS = ("player", "players", "all players", "every player", "everyone", "everybody")


def read_setup(
    node: Node, components: Mapping[str, Component], problems: list[Problem]
) -> tuple[Step, ...]:
    reader = StepReader(Scope(components, problems, in_setup=True))
    return tuple(step for entry in node.entries if (step := reader.step(entry)))


class StepReader:
    """Follows which zones there are, and whose, from step to step."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.shared = set(scope.components)
        self.personal: set[str] = set()
        self.pawns: dict[str, list[tuple[int, ...]]] = {}
        self.faces: dict[str, list[tuple[Facing | None, tuple[int, ...]]]] = {}
        self.boards: dict[str, list[tuple[str, tuple[int, ...]]]] = {}

    def step(self, node: Node) -> Step | None:
        scope, before = self.scope, len(self.scope.problems)
        keys = validate(node, StepSchema, scope.problems)
        verb = scope.verb(node, _STEPS) if keys else None
        if keys is None or verb is None:
            self._assume_zones(node)
            return None
        when: dict[str, Any] = {"place": node.place, "players": keys.players}
        subject = node.at(verb)
        step: Step | None
        if verb in ("deal", "take"):
            step = self._deal(node, verb, keys)
        elif verb == "place":
            step = self._put(node, keys)
        elif verb == "check":
            claim = read_claim(subject, scope)
            step = Check(claim, **when) if claim else None
        elif verb == "stack":
            step = Shuffle(subject.text, self._stacking_field(node), **when)
        else:
            scope.pieces(subject)
            step = Show(subject.text, **when) if verb == "show" else Shuffle(subject.text, **when)
        if has_errors(scope.problems[before:]):
            return None
        if isinstance(step, Deal):
            scope.doubt(node.get("where"), step.where, step.source)
        elif isinstance(step, Put):
            scope.doubt(node.get("where"), step.where, step.board, spaces=True)
        return step

    def _assume_zones(self, node: Node) -> None:
        """A faulty step's zones still count, so that later steps may name them."""
        for name in (*node.at("to").entries, node.at("into")):
            self.scope.zones.setdefault("hand" if name.text in _SEATS else name.text, set())

    def _stacking_field(self, node: Node) -> str:
        by = self.scope.needed(node, "by", "{stack: events, by: age}")
        rows = self.scope.pieces(node.at("stack"))
        name = self.scope.field_in(by, rows)
        blanks = sum(fields.get(name, "") == "" for fields in rows or ())
        if by and rows and 0 < blanks < len(rows):
            message = f"{blanks} of the {len(rows)} items have no {name} to be stacked by."
            self.scope.fault(by, message, f"Give every item a {name}.")
        return name

    def _deal(self, node: Node, verb: str, keys: StepSchema) -> Deal:
        scope, example = self.scope, f"{{{verb}: 3, from: goods, to: each player}}"
        rows = scope.pieces(scope.needed(node, "from", example))
        scope.needed(node, "to", example)
        source, amount = keys.source or "", self._amount(node.at(verb))
        seats, to = self._targets(node, keys)
        if source in self.personal - self.shared and not seats:
            message = f"Each player has their own {source}, so it can be dealt only to them."
            scope.fault(
                node.at("to"), message, "Write to: each player, or deal from a shared deck."
            )
        if source in to and not (seats and source in self.shared):
            scope.fault(node.at("to"), f"{source} is dealt to itself.", "Name another zone.")
        for name in to:
            scope.zones.setdefault(name, set()).update(scope.zones.get(source, ()))
        (self.personal if seats else self.shared).update(to)
        if seats:
            self._keep_one_face(node, keys, to[0])
        return Deal(
            amount,
            source,
            to,
            seats,
            where=scope.where(node.get("where"), rows),
            different=scope.field_in(node.get("different"), rows),
            at_random=verb == "take",
            face=keys.face,
            same=self._same(node, keys, seats, rows),
            pawn=keys.pawn or "",
            place=node.place,
            players=keys.players,
        )

    def _same(self, node: Node, keys: StepSchema, seats: Seats, rows: list[Fields] | None) -> str:
        """The field in which a player's pieces must be like the space that their pawn is on."""
        if not (keys.same or keys.pawn):
            return ""
        scope, example = (
            self.scope,
            "{deal: 1, from: towns, to: each player, same: name, as: pawns}",
        )
        same, pawn = (scope.needed(node, key, example) for key in ("same", "as"))
        placed = self.pawns.get(keys.pawn or "", [])
        always = () in placed or (
            keys.players and {n for one in placed for n in one} >= {*keys.players}
        )
        if pawn and not always:
            message = f"No earlier step always places {quoted(pawn.text)} for each player."
            scope.fault(pawn, message, "Add one, as {place: pawns, on: map, for: each player}.")
        if not seats or keys.different or "all" in (node.at("deal").text, node.at("take").text):
            message = "With same, a fixed number is dealt to players, and without different."
            scope.fault(node, message, f"Write it like {example}.")
        return scope.field_in(same, rows)

    def _keep_one_face(self, node: Node, keys: StepSchema, into: str) -> None:
        """A zone lies one way up, so one open card would show the whole hand."""
        earlier = self.faces.setdefault(into, [])
        faces = [face for face, players in earlier if _overlap(keys.players, players)]
        if keys.face and faces and keys.face not in faces:
            message = f"This would also turn {keys.face} what each {into} already holds."
            hint = f"Deal these to a zone of their own, as in into: face {keys.face}."
            self.scope.fault(node.at("face"), message, hint)
        earlier.append((keys.face, keys.players))

    def _amount(self, node: Node) -> Amount | Literal["all"]:
        if node.text == "all":
            return "all"
        amount = read_amount(node, self.scope)
        if isinstance(amount, Fraction) and (amount < 0 or amount.denominator != 1):
            hint = "Write a whole number such as 3, or all."
            self.scope.fault(node, f"{node.text} pieces cannot be dealt.", hint)
        return amount

    def _targets(self, node: Node, keys: StepSchema) -> tuple[Seats, tuple[str, ...]]:
        names = tuple(dict.fromkeys(keys.to or ()))
        spoken = [" ".join(name.casefold().replace("_", " ").split()) for name in names]
        if len(names) == 1 and spoken[0] in _SEATS:
            into = keys.into or "hand"
            if into in self.pawns:
                message = f"Each player's {into} is already on a board."
                self.scope.fault(node.at("into"), message, "Choose another name for this zone.")
            return _SEATS[spoken[0]], (into,)
        # Any name can be a zone's, so a misspelling would quietly deal one pile for all.
        for name, words in zip(names, spoken, strict=True):
            near = did_you_mean(words, _SEATS).startswith("Did") and "pl" in words and "y" in words
            if (near and "player " not in words) or words in _NEARLY_SEATS:
                hint = "Write to: each player, or to: first player, with nothing beside it."
                self.scope.fault(node.at("to"), f"{quoted(name)} is not whom to deal to.", hint)
            elif name in self.personal - self.shared:
                hint = f"Write to: each player, into: {name}; or choose another name."
                self.scope.fault(node.at("to"), f"Each player has their own {name}.", hint)
        if node.get("to") and not names:
            self.scope.fault(node.at("to"), "This deals to nobody.", "Name a zone, or each player.")
        if keys.into and names:
            hint = "Leave it out, or write to: each player."
            self.scope.fault(node.at("into"), '"into" names a zone that players own.', hint)
        return None, names

    def _put(self, node: Node, keys: StepSchema) -> Put:
        scope, source = self.scope, node.at("place").text
        scope.pieces(node.at("place"))
        spaces = scope.spaces(scope.needed(node, "on", "{place: tiles, on: board}"))
        into = keys.into or source
        if source in self.personal - self.shared:
            message = f"Each player has their own {source}, so it cannot be placed."
            scope.fault(node.at("place"), message, "Place them from a shared deck.")
        if keys.seats:
            earlier = self.pawns.setdefault(into, [])
            if into in self.personal or any(_overlap(keys.players, then) for then in earlier):
                hint = "Name this one with into:, such as into: scout."
                scope.fault(node, f"Each player already has a zone called {into}.", hint)
            earlier.append(keys.players)
        elif spaces:
            self._keep_boards_apart(node, keys, into)
        return Put(
            source,
            keys.on or "",
            into,
            where=scope.where(node.get("where"), spaces),
            each_player=bool(keys.seats),
            face=keys.face or "up",
            place=node.place,
            players=keys.players,
        )

    def _keep_boards_apart(self, node: Node, keys: StepSchema, into: str) -> None:
        """A placed zone goes by its name and its space's id, which two boards may share."""

        def ids(name: str) -> set[str]:
            board = self.scope.components[name].board
            return set(board.by_id if board else ())

        here, earlier = keys.on or "", self.boards.setdefault(into, [])
        for other, players in earlier:
            if other != here and _overlap(keys.players, players) and ids(other) & ids(here):
                message = f"{into} already lie on {other}, whose spaces have the same names."
                self.scope.fault(node, message, f"Name these apart, as in into: {here} {into}.")
                break
        earlier.append((here, keys.players))


def _overlap(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """Whether some number of players does both steps."""
    return not (one and other) or not set(one).isdisjoint(other)
