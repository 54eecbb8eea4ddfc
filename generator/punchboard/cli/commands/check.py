import typer

from punchboard import api
from punchboard.cli import terminal
from punchboard.model.problem import counted, has_errors


def command(game: terminal.GameArgument, as_json: terminal.JsonOption = False) -> None:
    """Prove that the decks add up, the game can be set up and every piece can be printed."""
    from punchboard.cli.composition import say_composition

    with terminal.reporting(as_json):
        loaded = api.load(game)
        problems = api.check(loaded)
    if as_json:
        terminal.say_json(terminal.problems_json(problems))
    else:
        say_composition(loaded)
        terminal.say_problems(problems)
    if has_errors(problems):
        raise typer.Exit(1)
    if not as_json:
        warnings = f", with {counted(len(problems), 'warning')}" if problems else ""
        terminal.say(f"{loaded.name} is ready to print{warnings}.")
