"""Trevi, as the rulebook beside this file tells it."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from random import Random

from punchboard.engine import Move, Piece, Rules, Zone, number

CARDS_DRAWN = 2
HAND_LIMIT = 7


# What is printed on a card never changes, so these answers are worked out once.
@cache
def value(card: Piece) -> int:
    return number(card, "number")


@cache
def follows(card: Piece, base: Piece) -> bool:
    """A card matches by colour, or by number whatever its sign."""
    return card.fields["colour"] == base.fields["colour"] or abs(value(card)) == abs(value(base))


class Trevi(Rules):
    def start(self) -> None:
        self.table.add_zone("discards")
        for seat in range(self.players):
            self.table.add_zone("winnings", seat, face_up=True)
            self.table.add_zone("combo", seat, face_up=True)
        self.pile = ""
        self.chain_length = 0
        self.chain_sum = 0
        self.longest_chain = 0
        self.passes = 0

    def moves(self) -> list[Move]:
        if self.nobody_can_act():
            return []
        if len(self.hand) > HAND_LIMIT:
            return [Move("discard", card) for card in self.hand]
        if self.pile:
            return [*self.plays_on([self.table.zone(self.pile)]), Move("end chain")]
        moves = self.plays_on(self.piles())
        if self.table.zone("fountain") or self.covered_cards():
            moves.append(Move("draw"))
        return moves or [Move("pass")]

    def apply(self, move: Move) -> None:
        self.passes = self.passes + 1 if move.action == "pass" else 0
        match move:
            case Move("play", Piece() as card, pile):
                self.play_card(card, self.table.zone(pile))
            case Move("end chain"):
                self.end_chain()
            case Move("draw"):
                self.draw_cards()
            case Move("discard", Piece() as card):
                self.table.move(card, self.hand, self.table.zone("discards"))
        if not self.pile and len(self.hand) <= HAND_LIMIT:
            self.end_turn()

    def plays_on(self, piles: list[Zone]) -> list[Move]:
        hand, bases = self.hand.pieces, [(pile.name, pile.top) for pile in piles]
        return [
            Move("play", card, pile) for pile, base in bases for card in hand if follows(card, base)
        ]

    def play_card(self, card: Piece, pile: Zone) -> None:
        if not self.pile:
            self.pile, self.chain_length, self.chain_sum = pile.name, 0, value(pile.top)
        self.table.move(card, self.hand, pile)
        self.chain_length += 1
        self.chain_sum += value(card)

    def end_chain(self) -> None:
        self.pile = ""
        if self.chain_sum == self.lucky_number():
            prize = self.table.zone("prize")
            self.table.deal(self.chain_length, prize, self.table.zone("winnings", self.seat))
            self.claim_highest_combo()
            while not prize and self.table.zone("round deck"):
                self.start_next_round()

    def claim_highest_combo(self) -> None:
        if self.chain_length > self.longest_chain:
            self.longest_chain = self.chain_length
            for holder in (None, *range(self.players)):
                zone = self.table.zone("combo", holder)
                self.table.move(zone, zone, self.table.zone("combo", self.seat))

    def start_next_round(self) -> None:
        table = self.table
        table.deal(1, table.zone("round deck"), table.zone("round"))
        reward = number(table.zone("round").top, "tokens")
        table.deal(reward, table.zone("tokens"), table.zone("prize"))

    def draw_cards(self) -> None:
        deck = self.table.zone("fountain")
        for _ in range(CARDS_DRAWN):
            if not deck:
                self.reshuffle_covered_cards()
            self.table.deal(1, deck, self.hand)

    def reshuffle_covered_cards(self) -> None:
        deck = self.table.zone("fountain")
        for card, pile in self.covered_cards():
            self.table.move(card, pile, deck)
        self.table.shuffle(deck)

    def covered_cards(self) -> list[tuple[Piece, Zone]]:
        """All but each pile's base card, and the starting card at its bottom."""
        return [(card, pile) for pile in self.piles() for card in pile.pieces[1:-1]]

    def piles(self) -> list[Zone]:
        return [zone for zone in self.table.zones if zone.name.startswith("pile")]

    def lucky_number(self) -> int:
        return number(self.table.zone("round").top, "lucky")

    def nobody_can_act(self) -> bool:
        return self.passes >= self.players

    def is_over(self) -> bool:
        return not self.table.zone("prize") and not self.table.zone("round deck")

    def scores(self) -> list[int]:
        zone, seats = self.table.zone, range(self.players)
        if not (self.is_over() or self.nobody_can_act()):
            return [len(zone("winnings", seat)) for seat in seats]
        return [max(0, len(zone("winnings", seat)) - len(zone("hand", seat))) for seat in seats]

    def winners(self) -> Sequence[int]:
        level = super().winners()
        return [seat for seat in level if self.table.zone("combo", seat)] or level

    def why_stalled(self) -> str:
        return "an empty deck and no card to play"

    def shown_as(self) -> dict[str, str]:
        in_order = ["round", "prize", *(pile.name for pile in self.piles()), "fountain", "discards"]
        return dict.fromkeys(in_order, "stack") | {"rounds": "nothing"}

    def status(self) -> str:
        chain = f" The chain on {self.pile} adds up to {self.chain_sum}." if self.pile else ""
        return f"The lucky number is {self.lucky_number()}.{chain}"


def counter(view: Trevi, moves: Sequence[Move], chance: Random) -> Move:
    """Plays the longest chain that scores. Failing that it draws, or sheds a card to make room."""
    hand = view.hand.pieces
    if moves[0].action == "discard":
        return min(moves, key=lambda move: _links(move.piece, hand))
    plays = [move for move in moves if move.action == "play"]
    if plays and (opening := _scoring_opening(view, plays)):
        return opening
    if view.pile:
        return Move("end chain")
    if moves[-1].action == "draw" and (len(hand) < HAND_LIMIT or not plays):
        return moves[-1]
    chance.shuffle(plays)
    return min(plays, key=lambda move: _links(move.piece, hand))


def _links(card: Piece | None, hand: Sequence[Piece]) -> int:
    return sum(follows(card, other) for other in hand) if card else 0


def _scoring_opening(view: Trevi, plays: list[Move]) -> Move | None:
    """The play that begins the longest chain which reaches the lucky number.

    A set of cards is a number with one bit a card. Sums are cheap, so they are tried first.
    """
    hand, lucky = view.hand.pieces, view.lucky_number()
    bits = [(1 << index, card) for index, card in enumerate(hand)]
    plays_by_need: dict[int, list[Move]] = {}
    for pile, onto_it in groupby(plays, attrgetter("target")):
        so_far = view.chain_sum if view.pile else value(view.table.zone(pile).top)
        plays_by_need.setdefault(lucky - so_far, []).extend(onto_it)
    sums = [0]
    for worth in map(value, hand):
        sums += [total + worth for total in sums]
    fitting = [cards for cards, total in enumerate(sums) if total in plays_by_need]
    for cards in sorted(fitting, key=int.bit_count, reverse=True):
        for play in plays_by_need[sums[cards]]:
            bit, card = bits[hand.index(play.piece)]
            if cards & bit and _can_follow(bits, cards - bit, card):
                return play
    return None


def _can_follow(bits: list[tuple[int, Piece]], cards: int, base: Piece) -> bool:
    """Whether the set of cards can be played on the base, in some order."""
    for bit, card in bits:
        if cards & bit and follows(card, base) and _can_follow(bits, cards - bit, card):
            return True
    return not cards


BOTS = {"counter": counter}
