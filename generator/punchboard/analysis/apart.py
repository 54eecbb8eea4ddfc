"""Runs a whole simulation in a process of its own, so that no game's code runs in this one."""

import _thread
import os
import sys
import threading
import time
from contextlib import nullcontext, suppress
from multiprocessing import get_context
from typing import Any

from punchboard.analysis.results import Simulation
from punchboard.analysis.simulation import simulate
from punchboard.analysis.workers import process_pool
from punchboard.checks import playable
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.progress import Progress
from punchboard.threads import CORES

_POLL_SECONDS = 0.1
_GRACE_SECONDS = 3
# With fewer, starting the workers takes longer than they save.
_GAMES_WORTH_A_POOL = 100


def simulate_apart(game: Game, progress: Progress, **choices: Any) -> Simulation:
    """`progress` is called ten times a second or more, and stops the games by raising."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, game, choices))
    process.start()
    theirs.close()
    latest = ("Starting", 0, 0)
    try:
        while True:
            progress(*latest)
            if not ours.poll(_POLL_SECONDS):
                continue
            latest = ours.recv()
            if isinstance(latest, Simulation):
                return latest
            if isinstance(latest, list):
                raise GameError(*latest)
    except (EOFError, OSError):
        hint = "It may have run out of memory. Run punchboard simulate in a terminal to see why."
        place = Place(game.rules or game.source)
        raise GameError(Problem("The simulation ended in mid-game.", hint, place)) from None
    finally:
        ours.close()
        process.join(_GRACE_SECONDS + 1)
        process.kill()


def _serve(parent: Any, game: Game, choices: dict[str, Any]) -> None:
    sys.stdout = sys.stderr
    threading.Thread(target=_stop_when_closed, args=(parent,), daemon=True).start()
    cores = CORES if choices["games"] >= _GAMES_WORTH_A_POOL else 1
    with suppress(KeyboardInterrupt, ConnectionError):
        try:
            with process_pool(cores) if cores > 1 else nullcontext() as executor:
                parent.send(
                    simulate(
                        playable(game),
                        executor=executor,
                        progress=lambda *news: parent.send(news),
                        **choices,
                    )
                )
        except GameError as error:
            parent.send(list(error.problems))
        # Wait for the interrupt here, where it is caught.
        while True:
            time.sleep(_POLL_SECONDS)


def _stop_when_closed(parent: Any) -> None:
    """As Ctrl-C would, so that the pool is shut down in good order; and by force if that fails."""
    with suppress(EOFError, OSError):
        parent.recv_bytes()
    _thread.interrupt_main()
    time.sleep(_GRACE_SECONDS)
    os._exit(1)
