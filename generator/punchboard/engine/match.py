"""Plays one game move by move, and checks what the rules return."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, repeat
from math import isfinite
from random import Random
from typing import Literal

from punchboard.engine.bots import random_bot
from punchboard.engine.loading import LoadedRules
from punchboard.engine.rules import Bot, Move, RulesError
from punchboard.engine.setup import set_up
from punchboard.model import limits
from punchboard.model.component import Piece
from punchboard.model.problem import listed

Ending = Literal["finished", "stalled", "move limit"]

_GUESSES = 8
_MOST_MOVES = 1_000_000


class IllegalMoveError(RulesError):
    """The move was refused, and nothing has changed."""


class Match:
    """`legal` holds the moves on offer until `ending` says how the game ended."""

    def __init__(
        self, loaded: LoadedRules, players: int, seed: int, limit: int = limits.MOVES
    ) -> None:
        self.seed, self.limit = seed, limit
        self.history: list[Move] = []
        self.played: list[Piece] = []
        self.legal: tuple[Move, ...] = ()
        self.ending: Ending | None = None
        # Separate from the table's generator, so that changing a bot does not change the deal.
        self._bot_chances = [Random(f"bot {seed} {seat}") for seat in range(players)]
        self._private = loaded.private
        self._private.reset()
        self.rules = loaded.rules(set_up(loaded.game, players, seed))
        self.rules.start()
        self._note_played(None)
        self._update_legal(self.rules.start)
        self._written = self._private.checkpoint()

    def choice_of(self, bot: Bot) -> Move:
        if len(self.legal) == 1:
            return self.legal[0]
        seat = self.rules.seat
        if bot is random_bot:
            return random_bot(None, self.legal, self._bot_chances[seat])
        self._written.restore()
        view = self.rules.view(seat)
        # What a bot's trial writes into pieces must reach neither its next trial nor this game.
        view.table.before_guess = self._written.restore
        move = bot(view, self.legal, self._bot_chances[seat])
        self._written.restore()
        if not isinstance(move, Move) or move not in self.legal:
            raise IllegalMoveError(f"The bot chose {move!r}, which is not a legal move.", bot)
        return move

    def play(self, move: Move) -> None:
        if move not in self.legal:
            raise IllegalMoveError(f"{move!r} is not a legal move.")
        self._written.restore()  # another Match may have used the same pieces since
        self.rules.apply(move)
        self.history.append(move)
        self._note_played(move.piece if move.action == "play" else None)
        self._update_legal(self.rules.apply)
        if self._private.written:
            self._written = self._private.checkpoint()

    def scores(self) -> tuple[float, ...]:
        scores = self.rules.scores()
        if not (
            isinstance(scores, Sequence)
            and len(scores) == self.rules.players
            and all(isinstance(score, int | float) and isfinite(score) for score in scores)
        ):
            message = f"scores() must give a list with one number a seat, but gave {scores!r}."
            raise RulesError(message, self.rules.scores)
        return tuple(map(float, scores))

    def scores_known_to(self, seat: int | None) -> tuple[float | None, ...]:
        """None for a score that depends on pieces which the seat cannot see."""
        view, chance = self.rules.view(seat), Random(0)
        guessed = [view.guess(chance).scores() for _ in range(_GUESSES)]
        return tuple(
            score if all(guess[whose] == score for guess in guessed) else None
            for whose, score in enumerate(self.scores())
        )

    def winners(self) -> tuple[int, ...]:
        """Nobody has won a game that did not finish."""
        winners = self.rules.winners() if self.ending == "finished" else ()
        seats = range(self.rules.players)
        if not isinstance(winners, Sequence) or not all(seat in seats for seat in winners):
            message = f"winners() must give a list of seats, counted from 0, but gave {winners!r}."
            raise RulesError(message, self.rules.winners)
        return tuple(sorted(set(winners)))

    def count_pieces(self) -> None:
        """No piece may appear or vanish."""
        boxed = self.rules.game.pieces
        present = [piece for zone in self.rules.table.zones for piece in zone.pieces]
        if len(present) == len(boxed) and set(present).issuperset(boxed):
            return
        lost, extra = Counter(boxed) - Counter(present), Counter(present) - Counter(boxed)
        names = listed(getattr(piece, "id", repr(piece)) for piece in lost or extra)
        raise RulesError(
            f"{names} {'vanished' if lost else 'appeared from nowhere'} by move "
            f"{len(self.history)}. Move pieces with table.move or table.deal.",
            self.rules.apply,
        )

    def _note_played(self, piece: Piece | None) -> None:
        """A piece counts once a move, even if it is both played and marked as used."""
        marked = self.rules.table.marked_used
        if piece:
            marked.append(piece)
        if marked:
            self.played += dict.fromkeys(marked)
            marked.clear()

    def _update_legal(self, last: object) -> None:
        rules = self.rules
        if rules.seat not in range(rules.players):
            message = f"seat is {rules.seat!r}, but seats run from 0 to {rules.players - 1}."
            raise RulesError(message, last)
        if rules.is_over():
            self._end("finished")
            return
        moves = rules.moves()
        self.legal = tuple(islice(moves or (), _MOST_MOVES + 1))
        if len(self.legal) > _MOST_MOVES:
            message = f"moves() gives more than {_MOST_MOVES:,} moves, so it may loop for ever."
            raise RulesError(message, rules.moves)
        if moves is None or not all(map(isinstance, self.legal, repeat(Move))):
            raise RulesError('moves() must give Moves, such as Move("play", card).', rules.moves)
        if not self.legal or len(self.history) >= self.limit:
            self._end("move limit" if self.legal else "stalled")

    def _end(self, ending: Ending) -> None:
        self.ending, self.legal = ending, ()
        self.count_pieces()
