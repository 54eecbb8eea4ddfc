"""The options of every command that reads a GAME. Each is a field of GameRequest."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from punchboard.cli.terminal import parsed
from punchboard.model.request import GameRequest
from punchboard.model.size import parse_length, parse_size

SheetOption = Annotated[
    list[str] | None,
    typer.Option("--sheet", metavar="NAME", help="Read only this sheet of a workbook. Repeatable."),
]
SizeOption = Annotated[
    str | None,
    typer.Option("--size", metavar="SIZE", help="With no manifest: poker, 40x40mm or the like."),
]
ArtBleedOption = Annotated[
    str | None,
    typer.Option("--art-bleed", metavar="LENGTH", help="How much bleed the art already holds."),
]
_OPTIONS = {
    "sheets": SheetOption,
    "size": SizeOption,
    "art_bleed": ArtBleedOption,
    "language": Annotated[
        str | None, typer.Option(metavar="CODE", help="One of the game's languages, such as de.")
    ],
    "edition": Annotated[
        str | None, typer.Option(metavar="NAME", help="One of the game's editions.")
    ],
}


def with_game_options(
    command: Callable[..., None], *, needs_manifest: bool = False
) -> Callable[..., None]:
    """The command with those options added, and a GameRequest given to it as its `game`."""
    signature = inspect.signature(command)
    if "game" not in signature.parameters:
        return command
    names = ("language", "edition") if needs_manifest else _OPTIONS
    options = {name: _OPTIONS[name] for name in names}

    @wraps(command)
    def run(**given: Any) -> None:
        typed = {name: value for name in options if (value := given.pop(name)) is not None}
        for name, parse in (("size", parse_size), ("art_bleed", parse_length)):
            if name in typed:
                parsed(f"--{name.replace('_', '-')}", parse, typed[name])
        chosen: dict[str, Any] = {
            name: tuple(v) if isinstance(v, list) else v for name, v in typed.items()
        }
        if chosen and given["game"] is not None:
            given["game"] = GameRequest(given["game"], **chosen)
        command(**given)

    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=option)
        for name, option in options.items()
    ]
    whole = signature.replace(parameters=[*signature.parameters.values(), *added])
    vars(run)["__signature__"] = whole
    run.__annotations__ = {**command.__annotations__, **options}
    return run
