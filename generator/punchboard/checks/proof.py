"""Tests a game's checks and its setup, for every number of players."""

from punchboard.checks.claims import TableBounds, faults
from punchboard.checks.setup import for_every_count, setup_faults
from punchboard.model.claims import Claim, Tally
from punchboard.model.game import Game
from punchboard.model.problem import Problem
from punchboard.model.setup import Check, Deal, Put, Step


def prove(game: Game) -> tuple[Problem, ...]:
    problems = []
    boxed = TableBounds.before_setup(game, 1) if game.checks else TableBounds(game, 1, {})
    for claim in game.checks:
        problems += _claim_faults(claim, boxed)
    if game.setup:
        problems += setup_faults(game)
    seated = [part for part in (*game.checks, *game.setup) if _needs_players(part)]
    if seated and not game.players:
        message = "The number of players is not stated, so this is proved for one player only."
        hint = "Add a line such as players: 2-4."
        problems.append(Problem(message, hint, seated[0].place, "warning"))
    return tuple(problems)


def _claim_faults(claim: Claim, boxed: TableBounds) -> list[Problem]:
    game = boxed.game
    if _needs_players(claim):
        return for_every_count(
            game, lambda count: faults(claim, TableBounds(game, count, boxed.zones))
        )
    return faults(claim, boxed)


def _needs_players(part: Claim | Step) -> bool:
    match part:
        case Tally():
            return any(amount == "players" for _, amount in part.bounds)
        case Deal():
            return part.seats == "each player" or part.amount == "players"
        case Put():
            return part.each_player
        case Check():
            return _needs_players(part.claim)
    return False
