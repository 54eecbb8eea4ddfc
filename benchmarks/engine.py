"""Measures the engine on the bundled games: `python -m benchmarks.engine [PART ...]`.

speed   four-player Trevi on one core, against the first release
cores   Trevi at every player count, on two workers against one
finish  how many games finish, how long they take and who wins, at every player count
bots    how often each bot beats `random`, with the seats swapped half way
"""

import argparse
import compileall
import json
import subprocess
import sys
import time
from concurrent.futures import Executor
from pathlib import Path
from statistics import median

from benchmarks.timing import Target, print_targets
from benchmarks.usual import HERE, release_python
from punchboard import simulate
from punchboard.analysis.figures import show_share
from punchboard.analysis.statistics import share
from punchboard.analysis.workers import process_pool
from punchboard.manifest import load
from punchboard.threads import CORES

GAMES = ("trevi", "vacation-fever", "trove")


def in_turn(calls: list[list[str | Path]], rounds: int) -> tuple[list[float], bool]:
    """Each call's median time as a whole process, and whether all gave the same results."""
    times: list[list[float]] = [[] for _ in calls]
    results = []
    for _ in range(rounds):
        for call, taken in zip(calls, times, strict=True):
            began = time.perf_counter()
            said = subprocess.run(call, check=True, capture_output=True).stdout
            taken.append(time.perf_counter() - began)
            results.append(json.loads(said)["results"])
    same = all(one == results[0] for one in results)
    print("The results are identical." if same else "THE RESULTS DIFFER.")
    return list(map(median, times)), same


def trevi(python: str | Path, games: int, flags: str) -> list[str | Path]:
    return [python, *f"-m punchboard simulate trevi --json --games {games} {flags}".split()]


def speed(games: int, pool: Executor) -> bool:
    pythons: list[str | Path] = [sys.executable, release_python()]
    calls = [trevi(python, games, "--players 4 --workers 1") for python in pythons]
    (ours, release), same = in_turn(calls, 5)
    print(f"{games / ours:.0f} games a second, and the release {games / release:.0f}")
    return not print_targets([Target("times the release's games", release / ours, 1.5)]) and same


def cores(games: int, pool: Executor) -> bool:
    (one, two), same = in_turn([trevi(sys.executable, games, f"--workers {n}") for n in (1, 2)], 3)
    print(f"One worker takes {one:.1f} s, and two {two:.1f} s")
    return not print_targets([Target("times as fast on two", one / two, 1.7)]) and same


def finish(games: int, pool: Executor) -> bool:
    print("| Game | Players | Finished | Turns: median, 95th percentile | Wins by seat, % |")
    print("|---|---|---|---|---|")
    findings, met = [], True
    for name in GAMES:
        simulation = simulate(load(name), games=games, executor=pool)
        for result in simulation.results:
            wins = " ".join(f"{100 * w / max(1, result.finished):.0f}" for w in result.wins_by_seat)
            turns = f"{result.turns.median or 0:.0f}, {result.turns.p95}"
            cells = (simulation.game, result.players, f"{result.finished:,}", turns, wins)
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            met &= result.finished >= 0.99 * games
        findings += [f"{simulation.game}: {finding.message}" for finding in simulation.findings]
    print("", *findings, sep="\n")
    return met


def bots(games: int, pool: Executor) -> bool:
    print("| Game | Bot | Finished | Wins against `random` (95% interval) |")
    print("|---|---|---|---|")
    met = True
    for name in GAMES:
        game = load(name)
        # The search bot thinks for seconds a game.
        for bot, each in (("default", max(1, games // 2)), ("search", max(1, games // 20))):
            wins = finished = 0.0
            for seat, seated in enumerate(([bot, "random"], ["random", bot])):
                played = simulate(game, players=2, games=each, bots=seated, executor=pool)
                wins += played.results[0].wins_by_seat[seat]
                finished += played.results[0].finished
            rate, called = share(wins, finished), played.results[0].seats[1].bot
            of = f"{finished:,.0f} of {2 * each:,}"
            print(f"| {game.name} | `{called}` | {of} | {show_share(rate)} |", flush=True)
            met &= rate is not None and rate.low > 0.5
    return met


def main() -> int:
    parts = {part.__name__: part for part in (speed, cores, finish, bots)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="all of them by default")
    parser.add_argument("--games", type=int, default=1000)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - parts.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    missed = []
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    with process_pool(CORES) as pool:
        for name in asked.parts or parts:
            print(f"\n{name}", flush=True)
            if not parts[name](asked.games, pool):
                missed.append(name)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
