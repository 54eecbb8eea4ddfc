from typing import Annotated

import typer

from punchboard.cli.terminal import GameArgument, JsonOption, reporting, say, say_json


def command(
    game: GameArgument,
    deck: Annotated[str, typer.Option("--from", metavar="DECK", help="The deck to draw from.")],
    draw: Annotated[int, typer.Option(min=0, metavar="N", help="How many are drawn.")],
    where: Annotated[
        list[str],
        typer.Option(
            metavar="FIELD=VALUE",
            help="What is hoped for. Repeat it: all fields must match, each any of its values.",
        ),
    ],
    at_least: Annotated[
        int | None, typer.Option(min=0, metavar="K", help="The fewest to match. [default: 1]")
    ] = None,
    at_most: Annotated[
        int | None, typer.Option(min=0, metavar="K", help="The most to match.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out the exact chance of a draw."""
    from punchboard.checks.odds import as_percent, chance_of, describe_draw, matching, typed_where
    from punchboard.manifest import load
    from punchboard.model.claims import Draw

    if at_least is not None and at_most is not None and at_least > at_most:
        raise typer.BadParameter("It is less than --at-least.", param_hint="--at-most")
    hoped = Draw(deck, draw, typed_where(_fields(where)), at_least, at_most)
    with reporting(as_json):
        loaded = load(game)
        chance, hits = chance_of(loaded, hoped, loaded.place), matching(loaded, hoped, loaded.place)
        size = len(loaded.components[deck].pieces)
        if as_json:
            say_json({"probability": float(chance), "matching": hits, "pieces": size})
            return
        fraction = f" ({chance})" if 1 < chance.denominator < 10**12 else ""
        say(f"The chance of {describe_draw(hoped)} is {as_percent(chance)}{fraction}.")
        say(f"{hits} of its {size} pieces match.")


def _fields(pairs: list[str]) -> dict[str, tuple[str, ...]]:
    fields: dict[str, tuple[str, ...]] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals) or name.endswith(("<", ">", "!")):
            message = f'"{pair}" is not FIELD=VALUE, such as cost=1.'
            raise typer.BadParameter(message, param_hint="--where")
        fields[name] = (*fields.get(name, ()), value)
    return fields
