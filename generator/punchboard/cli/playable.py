"""What the commands that play a game share."""

from typing import Annotated

import typer

BotsOption = Annotated[
    str,
    typer.Option(
        metavar="NAME[,NAME…]",
        help="default, random, search or one of the game's own; or one for each seat.",
    ),
]


def bot_names(typed: str, seats: int) -> list[str]:
    names = [name.strip() for name in typed.split(",")]
    if len(names) > max(1, seats):
        message = f"It names {len(names)} bots, and there are seats for {seats}."
        raise typer.BadParameter(message, param_hint="--bots")
    return names
