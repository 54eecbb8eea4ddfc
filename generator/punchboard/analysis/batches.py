"""Plays games in batches, here or on any executor, with the same result either way."""

import pickle
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from punchboard.engine.loading import LoadedRules, load_rules
from punchboard.engine.match import Ending, Match
from punchboard.engine.rules import Rules
from punchboard.model.component import Piece

Card = tuple[str, str]


class GameRecord(NamedTuple):
    """One game. `wins` gives each seat its share of the one win.

    `drawn` says that all won, but that a higher score would have won alone.
    """

    seed: int
    ending: Ending
    reason: str
    turns: int
    scores: tuple[float, ...]
    wins: tuple[float, ...]
    drawn: bool


@dataclass(frozen=True)
class GameBatch:
    """The games, and for each item the copies played, held, and held by winners, if finished."""

    records: list[GameRecord]
    played: Counter[Card]
    held: Counter[Card]
    won: dict[Card, float]


@dataclass(frozen=True)
class BatchWork:
    """`pickled` holds the game and its rules, so that a worker needs no files."""

    pickled: bytes
    bots: tuple[str, ...]
    seeds: Sequence[int]
    move_limit: int


def pickle_rules(loaded: LoadedRules) -> bytes:
    return pickle.dumps((loaded.game, loaded.source))


@lru_cache(maxsize=32)
def _unpickled(pickled: bytes, thread: int) -> LoadedRules:
    """Each thread has its own copy, since rules may write into their pieces."""
    return load_rules(*pickle.loads(pickled))


def play_batch(job: BatchWork) -> GameBatch:
    loaded, players = _unpickled(job.pickled, threading.get_ident()), len(job.bots)
    batch = GameBatch([], Counter(), Counter(), defaultdict(float))
    for seed in job.seeds:
        with loaded.reporting_errors(players, seed, job.bots):
            match = Match(loaded, players, seed, job.move_limit)
            _record(match, _play_out(match, loaded, job.bots), batch)
    return batch


def _play_out(match: Match, loaded: LoadedRules, bots: Sequence[str]) -> list[set[Piece]]:
    """Play to the end, and return the pieces that each seat held at any time."""
    held: list[set[Piece]] = [set() for _ in bots]
    while True:
        for zone in match.rules.table.zones:
            if zone.pieces and zone.owner is not None:
                held[zone.owner].update(zone.pieces)
        if match.ending:
            return held
        match.play(match.choice_of(loaded.bots[bots[match.rules.seat]]))


def _higher_score_wins_alone(rules: Rules, scores: Sequence[float]) -> bool:
    """Asks `winners()` about a finished game as if the first seat had a hair more."""
    vars(rules)["scores"] = lambda: [scores[0] + 1e-6, *scores[1:]]
    try:
        return list(rules.winners()) == [0]
    except Exception:
        return False  # the rules need not cope with scores that they never give
    finally:
        del vars(rules)["scores"]


def _record(match: Match, held: list[set[Piece]], batch: GameBatch) -> None:
    assert match.ending
    scores, winners = match.scores(), match.winners()
    wins = tuple(1 / len(winners) if seat in winners else 0.0 for seat in range(len(held)))
    reason = str(match.rules.why_stalled()) if match.ending == "stalled" else ""
    drawn = len(winners) == len(held) > 1 and _higher_score_wins_alone(match.rules, scores)
    batch.records.append(
        GameRecord(match.seed, match.ending, reason, match.rules.turns, scores, wins, drawn)
    )
    if match.ending != "finished":
        return
    batch.played.update((piece.component, piece.item.id) for piece in match.played)
    for pieces, share in zip(held, wins, strict=True):
        cards = [(piece.component, piece.item.id) for piece in pieces]
        batch.held.update(cards)
        for card in cards if share else ():
            batch.won[card] += share
