import sys
from contextlib import nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from punchboard import api
from punchboard.cli.playable import BotsOption, bot_names
from punchboard.cli.terminal import (
    GameArgument,
    JsonOption,
    parsed,
    progress_bar,
    reporting,
    say,
    say_json,
)
from punchboard.model import limits
from punchboard.threads import CORES


def command(
    game: GameArgument,
    players: Annotated[
        list[int] | None,
        typer.Option(min=1, metavar="N", help="Repeat it for several. [default: every count]"),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=1_000_000, metavar="N", help="Games at each player count. [default: 1000]"
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The first game's seed.")] = 0,
    bots: BotsOption = "default",
    against: Annotated[
        str | None, typer.Option(metavar="GAME", help="Another version, played on the same seeds.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COMPONENT/ITEM.FIELD=VALUES",
            help="Try each value on the same seeds: cards/salt.cost=1,2,3. FIELD may be copies.",
        ),
    ] = None,
    seconds_per_turn: Annotated[
        float | None,
        typer.Option(metavar="S", help="How long people take over a turn, for the playing time."),
    ] = None,
    cards: Annotated[bool, typer.Option("--cards", help="Show how each card fares.")] = False,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Write a report with charts."),
    ] = None,
    move_limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Give a game up after so many moves.")
    ] = limits.MOVES,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="[default: one a core]")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Have bots play many games, and say what looks wrong. This runs the game's rules.py."""
    from punchboard.analysis.simulation import MOST_SECONDS_PER_TURN
    from punchboard.analysis.trial import USUAL_GAMES, run_after_trial
    from punchboard.analysis.varying import parse_variation
    from punchboard.analysis.workers import process_pool
    from punchboard.cli.simulation import say_simulation
    from punchboard.files import write_whole

    if vary and len(vary) > 1:
        raise typer.BadParameter("One field can be varied at a time.", param_hint="--vary")
    if vary:
        parsed("--vary", parse_variation, vary[0])
    if seconds_per_turn is not None and not 0 < seconds_per_turn <= MOST_SECONDS_PER_TURN:
        raise typer.BadParameter("Give a number above 0.", param_hint="--seconds-per-turn")
    with reporting(as_json):
        loaded, other = api.load(game), api.load(against) if against else None
        names = bot_names(bots, max(players or loaded.players or [limits.PLAYERS]))
        workers = min(workers or CORES, games or USUAL_GAMES)
        pool = process_pool(workers) if workers > 1 else nullcontext()
        # What the rules print must not land in the JSON.
        with pool as executor, progress_bar() as progress, redirect_stdout(sys.stderr):
            play = partial(
                api.simulate,
                loaded,
                players=players or None,
                seed=seed,
                bots=names,
                against=other,
                vary=vary[0] if vary else None,
                seconds_per_turn=seconds_per_turn,
                move_limit=move_limit,
                executor=executor,
                progress=progress,
            )
            simulation, cut_short = (play(games=games), False) if games else run_after_trial(play)
        if html:
            write_whole({html: simulation.to_html().encode()})
        if as_json:
            say_json(simulation.to_json())
            return
        say_simulation(simulation, game, cards=cards)
        if cut_short:
            more = f"For more, add --games {USUAL_GAMES}."
            say(f"\nToo many games never end, so the run stopped. {more}")
        if html:
            say(f"\nWrote {html}")
