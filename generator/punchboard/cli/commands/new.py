import re
from pathlib import Path
from typing import Annotated

import typer

from punchboard.cli import terminal
from punchboard.model.problem import counted, shown_path


def command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The folder to make. The game is named after it.")
    ],
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="SOURCE", help="Start from a spreadsheet, or from a bundled game."
        ),
    ] = None,
    template: Annotated[
        str | None,
        typer.Option(metavar="BUILT-IN", help="Copy a built-in template, such as card, to edit."),
    ] = None,
) -> None:
    """Write a small working game to start from. It never overwrites."""
    from punchboard.starter import new

    with terminal.reporting():
        game = new(Path(name), source=source, template=template)
    terminal.say_problems(game.warnings)
    pieces = counted(len(game.pieces), "piece")
    terminal.say(f"{shown_path(game.source)} describes {game.name}, a game of {pieces}.")
    if game.about.licence:
        terminal.say(f"It keeps the original's licence: {game.about.licence}")
    folder = shown_path(game.folder)
    typed = folder if re.fullmatch(r"[\w./\\:-]+", folder) else f'"{folder}"'
    terminal.say(f"See it as you edit:  punchboard preview {typed}")
    terminal.say(f"Make the sheets:     punchboard build {typed}")
