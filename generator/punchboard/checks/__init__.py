"""Proves that a game adds up. Nothing here runs a game's own code."""

from punchboard.model.game import Game
from punchboard.model.problem import Problem, stop_on_errors


def check_game(game: Game) -> tuple[Problem, ...]:
    """Every check that fails, and every way in which the setup can go wrong."""
    if not (game.checks or game.setup):
        return ()
    # Imported late: many games have nothing to prove, and every build comes here.
    from punchboard.checks.proof import prove

    return prove(game)


def playable(game: Game) -> Game:
    """The game, if its checks hold and its setup can always be dealt."""
    stop_on_errors(check_game(game))
    return game
