"""The bots that can play any game. A bot is given its seat's view, the legal moves and luck."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random

from punchboard.engine.rules import Bot, Move, Rules

_TRIALS = 60
_MOVES_AHEAD = 20
_PATIENCE = 0.93
_WORTH_OF_A_WIN = 3


def random_bot(view: object, moves: Sequence[Move], chance: Random) -> Move:
    return chance.choice(moves)


def search_bot(view: Rules, moves: Sequence[Move], chance: Random) -> Move:
    """Monte Carlo tree search over its own turn, on a new guess at the hidden pieces each trial.

    Beyond its turn everybody plays at random for a while, and the trial is worth the lead gained.
    """
    choices, root = _distinct(moves), _Branch()
    if len(choices) == 1:
        return moves[0]
    least = most = 0.0
    for _ in range(max(_TRIALS, 3 * len(choices))):
        worth, path = _trial(view.guess(chance), choices, root, most - least, chance)
        least, most = min(least, worth), max(most, worth)
        for branch in path:
            branch.visits += 1
            branch.worth += worth
    return choices[max(root.onward, key=lambda kind: root.onward[kind].standing)]


@dataclass(slots=True)
class _Branch:
    visits: int = 0
    worth: float = 0.0
    onward: dict[Hashable, "_Branch"] = field(default_factory=dict)

    @property
    def standing(self) -> tuple[int, float]:
        return self.visits, self.worth

    def pick(self, kinds: Iterable[Hashable], spread: float, chance: Random) -> Hashable:
        """An untried move if there is one, else the best by the upper confidence bound."""
        if untried := [kind for kind in kinds if kind not in self.onward]:
            self.onward[kind := chance.choice(untried)] = _Branch()
            return kind

        def promise(kind: Hashable) -> float:
            branch = self.onward[kind]
            doubt = sqrt(log(self.visits) / branch.visits)
            return branch.worth / branch.visits + 0.4 * (spread or 1) * doubt

        return max(kinds, key=promise)


def _trial(
    game: Rules, choices: dict[Hashable, Move], root: _Branch, spread: float, chance: Random
) -> tuple[float, list[_Branch]]:
    seat, path, planning = game.seat, [root], True
    worth, weight, lead = 0.0, 1.0, _lead(game, seat)
    moves = list(choices.values())
    for _ in range(_MOVES_AHEAD):
        if planning:
            choices = _distinct(moves)
            kind = path[-1].pick(choices, spread, chance)
            path.append(path[-1].onward[kind])
            game.apply(choices[kind])
            planning = game.seat == seat and path[-1].visits > 0
        else:
            game.apply(chance.choice(moves))
        before, lead = lead, _lead(game, seat)
        worth += weight * (lead - before)
        if game.is_over():
            return worth + weight * _WORTH_OF_A_WIN * (1 if seat in game.winners() else -1), path
        weight *= _PATIENCE
        if not (moves := list(game.moves())):
            break
    return worth, path


def _lead(game: Rules, seat: int) -> float:
    """Rivals count for a little less than oneself, so that a shared score still pulls."""
    scores = game.scores()
    return scores[seat] - (sum(scores) - scores[seat]) / len(scores)


def _distinct(moves: Iterable[Move]) -> dict[Hashable, Move]:
    """Two copies of a card make one choice."""
    return {(m.action, m.piece and m.piece.item, repr(m.target)): m for m in moves}


BUILT_IN: dict[str, Bot] = {"random": random_bot, "search": search_bot}
