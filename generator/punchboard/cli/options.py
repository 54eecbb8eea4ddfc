"""Flags that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from punchboard.cli.terminal import parsed
from punchboard.model.printing import Ink

T = TypeVar("T")

OutOption = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")]
InkOption = Annotated[Ink | None, typer.Option(help="Low takes far less ink. [default: full]")]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHICH", help="Only a deck, an item or field=value, such as goods/salt. Repeatable."
    ),
]
SinceOption = Annotated[
    Path | None, typer.Option(metavar="KIT", help="Only what is new or changed since this kit.")
]


def optional(flag: str, parse: Callable[[str], T], text: str | None) -> T | None:
    return None if text is None else parsed(flag, parse, text)
