from pathlib import Path
from typing import Annotated

import typer

from punchboard.cli import terminal
from punchboard.model.problem import counted, shown_path


def command(
    forms: Annotated[
        list[Path], typer.Argument(metavar="FORMS...", help="Filled forms, or folders of them.")
    ],
    out: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="The folder to write to, or a .csv file.")
    ] = Path("output"),
    as_json: terminal.JsonOption = False,
) -> None:
    """Gather playtesters' filled forms into one CSV."""
    from punchboard.kit.feedback import gather_feedback

    with terminal.reporting(as_json):
        gathered = gather_feedback(forms, out)
    if as_json:
        written = {"path": str(gathered.path), "forms": gathered.forms}
        terminal.say_json(terminal.problems_json(gathered.warnings) | written)
    else:
        terminal.say_problems(gathered.warnings)
        terminal.say(f"{shown_path(gathered.path)}  {counted(gathered.forms, 'form')}")
