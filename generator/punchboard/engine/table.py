"""The table: zones that hold the printed pieces, and what each seat can see of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from random import Random
from typing import Any

from punchboard.engine.isolation import new_fields
from punchboard.model.board import Space
from punchboard.model.component import Design, Item, Piece
from punchboard.model.game import Game
from punchboard.model.problem import did_you_mean
from punchboard.model.value import as_text

# The groups of components that have been shuffled together.
_Mixed = frozenset[frozenset[str]]
# A zone's name, and its seat or space.
_Key = tuple[str, int | str | None]


@dataclass(slots=True, eq=False)
class Zone:
    """A deck, a hand, a pile or what lies on a space. `pieces[0]` is on top.

    `owner` is a seat, counted from 0. `space` is the id of a space of the component `board`.
    Face down, it shows only to the seats in `seen_by`, and to those in `peeked` until it changes.
    """

    name: str
    owner: int | None = None
    pieces: tuple[Piece, ...] = ()
    face_up: bool = False
    board: str | None = None
    space: str | None = None
    seen_by: tuple[int, ...] = ()
    peeked: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self.pieces)

    def __iter__(self) -> Iterator[Piece]:
        return iter(self.pieces)

    @property
    def top(self) -> Piece:
        if not self.pieces:
            raise ValueError(f'The zone "{self.name}" is empty, so it has no top piece.')
        return self.pieces[0]

    def shows_to(self, seat: int | None) -> bool:
        return self.face_up or seat in self.seen_by or seat in self.peeked


class Table:
    """Every piece of a game, each in one zone. Pieces can be moved, never made or destroyed."""

    def __init__(self, game: Game, players: int, chance: Random | None) -> None:
        self.game = game
        self.players = players
        self._chance = chance
        self._zones: dict[_Key, Zone] = {}
        # In a view, what each zone is made of once it is asked for. Most bots look at few.
        self._unmade: dict[_Key, tuple[Any, ...]] = {}
        self._mixed: _Mixed = frozenset()
        # For each hidden zone, the pieces that it held at the last view, and their stand-ins.
        self._last_hidden: dict[Zone, tuple[tuple[Piece, ...], tuple[Piece, ...]]] = {}
        self.before_guess: Callable[[], None] | None = None
        self.rolls: list[tuple[str, int]] = []  # each die thrown, and what it showed
        self.marked_used: list[Piece] = []  # since the last move was recorded

    @property
    def zones(self) -> tuple[Zone, ...]:
        return tuple(self._every_zone().values())

    def zone(self, name: str, at: int | str | None = None) -> Zone:
        """A shared zone, or with `at` a seat's, or the one on the space with that id."""
        zone = self._zones.get(key := (name, at))
        if zone is not None:
            return zone
        if key in self._unmade:
            zone = self._zones[key] = Zone(*self._unmade[key])
            return zone
        names = dict.fromkeys(known for known, _ in self._every_zone())
        hint = "Check the seat or space." if name in names else did_you_mean(name, names)
        call = f'"{name}"' if at is None else f'"{name}" at {at!r}'
        raise LookupError(f"There is no zone {call}. {hint}")

    def add_zone(self, name: str, at: int | str | None = None, *, face_up: bool = False) -> Zone:
        """Return that zone, adding an empty one if need be. A seat can see its own zones."""
        if (name, at) not in self._every_zone():
            zone = self._zones[name, at] = Zone(name, face_up=face_up)
            if isinstance(at, int):
                zone.owner, zone.seen_by = at, (at,)
            elif at is not None:
                zone.board, zone.space = self._board_with(at), at
        return self._zones[name, at]

    def remove_zone(self, zone: Zone) -> None:
        """Take away an empty zone that has served its purpose."""
        if zone.pieces:
            raise ValueError(f'The zone "{zone.name}" is not empty, so it cannot be removed.')
        self._zones = {key: one for key, one in self._every_zone().items() if one is not zone}

    def move(self, pieces: Piece | Iterable[Piece], source: Zone, to: Zone) -> None:
        """Put a piece, or several in their order, on top of another zone."""
        moved = (pieces,) if isinstance(pieces, Piece) else tuple(pieces)
        left = tuple(filterfalse(set(moved).__contains__, source.pieces))
        if len(left) + len(moved) != len(source.pieces):
            missing = next((piece for piece in moved if piece not in source.pieces), None)
            fault = f"{missing!r} is not in" if missing else "A piece is moved twice from"
            raise ValueError(f'{fault} the zone "{source.name}".')
        source.pieces = left
        to.pieces = moved + to.pieces
        source.peeked = to.peeked = ()

    def deal(self, count: int, source: Zone, to: Zone) -> int:
        """Move `count` pieces off the top, or all there are. Returns how many moved."""
        if count < 0:
            raise ValueError(f"{count} pieces cannot be dealt.")
        dealt, source.pieces = source.pieces[:count], source.pieces[count:]
        to.pieces = dealt + to.pieces
        source.peeked = to.peeked = ()
        return len(dealt)

    def draw(self, count: int, deck: Zone, to: Zone, discards: Zone | None = None) -> int:
        """As `deal`, but if the deck runs out, its discards are shuffled to make a new one."""
        drawn = self.deal(count, deck, to)
        if drawn < count and discards:
            self.move(discards, discards, deck)
            self.shuffle(deck)
            drawn += self.deal(count - drawn, deck, to)
        return drawn

    def refill(self, zone: Zone, size: int, deck: Zone, discards: Zone | None = None) -> int:
        """Draw until a market or a hand holds `size` pieces. Returns how many were drawn."""
        return self.draw(max(0, size - len(zone)), deck, zone, discards)

    def pay(self, pieces: Piece | Iterable[Piece], source: Zone, to: Zone) -> None:
        """Move the pieces, and mark them as used."""
        paid = (pieces,) if isinstance(pieces, Piece) else tuple(pieces)
        self.move(paid, source, to)
        self.mark_used(paid)

    def mark_used(self, pieces: Piece | Iterable[Piece]) -> None:
        """Count the pieces as played in a simulation, whatever this move's action is."""
        for piece in (pieces,) if isinstance(pieces, Piece) else pieces:
            if not isinstance(piece, Piece):
                raise TypeError(f"{piece!r} is not a piece, so it cannot be marked as used.")
            self.marked_used.append(piece)

    def shuffle(self, zone: Zone) -> None:
        zone.pieces = tuple(self.chance.sample(zone.pieces, len(zone.pieces)))
        zone.peeked = ()
        self.note_mixing(zone)

    def note_mixing(self, zone: Zone) -> None:
        """Record that the zone's components are mixed: face down, only their backs differ."""
        names = frozenset(piece.component for piece in zone.pieces)
        if len(names) > 1:
            overlapping = {group for group in self._mixed if group & names}
            self._mixed = self._mixed - overlapping | {names.union(*overlapping)}
            self._last_hidden.clear()

    def roll(self, die: str) -> int:
        """Throw the component of that name, which must be a die with numbers on it."""
        folding = self.game.components[die].folding
        if folding is None or not folding.faces:
            raise ValueError(f'"{die}" is not a die.')
        face = self.chance.choice(folding.faces)
        if not isinstance(face, int):
            raise ValueError(f'"{die}" shows "{as_text(face)}", which is not a whole number.')
        self.rolls.append((die, int(face)))
        return int(face)

    def peek(self, zone: Zone, seat: int) -> None:
        zone.peeked += (seat,)

    @property
    def chance(self) -> Random:
        """The game's seeded random numbers, for anything that `shuffle` and `roll` do not cover."""
        if self._chance is None:
            raise ValueError("A view has no chance in it. Play on view.guess(chance) instead.")
        return self._chance

    def stand_in(self, piece: Piece) -> Piece:
        """What is seen of a piece that lies face down."""
        return _backs(self.game, self._mixed)[piece]

    def view(self, seat: int | None) -> "Table":
        """A copy in which all that is hidden from `seat` is a stand-in that shows only a back."""
        view = Table(self.game, self.players, None)
        view._mixed = self._mixed
        for key, z in self._every_zone().items():
            pieces = z.pieces
            if not z.face_up and pieces and seat not in z.seen_by and seat not in z.peeked:
                # A bot is given a view at every move, and most zones have not changed since.
                last = self._last_hidden.get(z)
                if last is None or last[0] is not pieces:
                    backs = map(_backs(self.game, self._mixed).__getitem__, pieces)
                    last = self._last_hidden[z] = pieces, tuple(backs)
                pieces = last[1]
            state = z.name, z.owner, pieces, z.face_up, z.board, z.space, z.seen_by, z.peeked
            view._unmade[key] = state
        return view

    def guess(self, chance: Random) -> "Table":
        """A copy of a view, with the unseen pieces dealt at random in place of the stand-ins."""
        if self.before_guess:
            self.before_guess()
        backs, guess = _backs(self.game, self._mixed), Table(self.game, self.players, chance)
        guess._mixed = self._mixed
        guess._zones = {
            key: Zone(z.name, z.owner, z.pieces, z.face_up, z.board, z.space, z.seen_by, z.peeked)
            for key, z in self._every_zone().items()
        }
        seen = {piece for zone in self._zones.values() for piece in zone.pieces}
        unseen: dict[Piece, list[Piece]] = defaultdict(list)
        for piece in self.game.pieces:
            if piece not in seen:
                unseen[backs[piece]].append(piece)
        for pieces in unseen.values():
            chance.shuffle(pieces)
        for zone in guess._zones.values():
            if zone.pieces and zone.pieces[0] in unseen:
                zone.pieces = tuple([unseen[back].pop() for back in zone.pieces])
        return guess

    def _every_zone(self) -> dict[_Key, Zone]:
        if self._unmade:
            self._zones, self._unmade = {key: self.zone(*key) for key in self._unmade}, {}
        return self._zones

    def _board_with(self, space: str) -> str:
        for name, component in self.game.components.items():
            if component.board and space in component.board.by_id:
                return name
        raise LookupError(f'No board has a space "{space}".')


def number(thing: Piece | Space, field: str) -> int:
    """The whole number that a piece or a space has in a field."""
    value = thing.fields.get(field)
    if isinstance(value, int):
        return value
    if value is None:
        raise ValueError(f'{thing.id} has no field "{field}".')
    raise ValueError(f'{thing.id} has "{as_text(value)}" as its {field}, not a whole number.')


@lru_cache(maxsize=32)
def _backs(game: Game, mixed: _Mixed) -> Mapping[Piece, Piece]:
    """Each piece's stand-in. Those of a component or a mix share one if their backs are alike."""
    mix_of = {name: group for group in mixed for name in group}
    stand_ins: dict[object, Piece] = {}
    backs, no_back = {}, Design("", game.place, new_fields(game))
    for piece in game.pieces:
        back = piece.item.back or no_back
        part = game.components[piece.component]
        group = mix_of.get(part.name, part.name)
        look = (group, part.size, part.shape, back.template, as_text(back.settings))
        if look not in stand_ins:
            # Not the item's own place: its line would tell which item this is.
            blank = Design(back.template, game.place, back.settings)
            item = Item("?", back.settings, 1, blank, blank, game.place)
            stand_ins[look] = Piece(f"{piece.component}/?", piece.component, item)
        backs[piece] = stand_ins[look]
    return backs
