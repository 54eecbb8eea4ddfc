"""What is wrong with a game, where, and how to mend it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path
from typing import Literal

from punchboard.model import limits


@dataclass(frozen=True)
class Place:
    """A spot in a file. Lines (rows, in a spreadsheet) and columns count from 1."""

    file: Path
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return shown_path(self.file) + (f":{self.line}" if self.line else "")


@dataclass(frozen=True)
class Problem:
    """One fault. An error stops a build; a warning does not."""

    message: str
    hint: str
    place: Place | None = None
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        where = f"{self.place}  " if self.place else ""
        return f"{where}{self.message} {self.hint}".rstrip()

    def to_json(self) -> dict[str, str | int | None]:
        place = self.place
        return {
            "severity": self.severity,
            "file": shown_path(place.file) if place else None,
            "line": place.line if place else None,
            "column": place.column if place else None,
            "message": self.message,
            "hint": self.hint,
        }


class GameError(Exception):
    """The work cannot go on. `problems` holds every reason found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems: tuple[Problem, ...] = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def stop_on_errors(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Return the warnings, or raise with everything if there is an error among them."""
    found = tuple(dict.fromkeys(problems))
    if has_errors(found):
        raise GameError(*found)
    return found


def within_limit(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """The first distinct errors and warnings, up to the limit of each, and a note if cut short."""
    kept: dict[Problem, None] = {}
    room = {"error": limits.PROBLEMS, "warning": limits.PROBLEMS}
    for problem in problems:
        if problem in kept:
            continue
        if room[problem.severity]:
            room[problem.severity] -= 1
            kept[problem] = None
        elif problem.severity == "error":
            message = f"Reading stopped here, after {limits.PROBLEMS} errors."
            return (*kept, Problem(message, "Mend those to see the rest.", problem.place))
    return tuple(kept)


def raise_past_limit(problems: Sequence[Problem]) -> None:
    """Ends a loop once it has found more errors than `within_limit` would keep.

    The GameError is empty, since the stage already has `problems`. Only the latest are counted,
    so that a call costs little however long the list is.
    """
    if len(problems) > limits.PROBLEMS:
        latest = problems[-2 * limits.PROBLEMS :]
        if len({problem for problem in latest if problem.severity == "error"}) > limits.PROBLEMS:
            raise GameError


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint naming the nearest known word; failing that `otherwise`, or the choices."""
    by_folded = {word.casefold(): word for word in known}
    wanted = typed.casefold()
    longer = sorted((word for word in by_folded if word.startswith(f"{wanted}-")), key=len)
    close = get_close_matches(wanted, by_folded, n=5, cutoff=0.65)
    # People seldom get the first letter wrong, so it decides between words equally near.
    close.sort(key=lambda w: (-SequenceMatcher(None, w, wanted).ratio(), w[:1] != wanted[:1]))
    if nearest := longer + close:
        return f'Did you mean "{by_folded[nearest[0]]}"?'
    if otherwise or not by_folded:
        return otherwise or "There are none to choose from."
    return f"Choose from: {listed(by_folded.values(), most=20)}."


def one_edit_apart(typed: str, word: str) -> bool:
    """Damerau-Levenshtein distance 1: a letter added, dropped or changed, or two swapped."""
    if typed == word or abs(len(typed) - len(word)) > 1:
        return False
    at = next((n for n, letter in enumerate(typed) if word[n : n + 1] != letter), len(typed))
    one, other = typed[at:], word[at:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]


def listed(words: Iterable[str], most: int = 5) -> str:
    every = list(words)
    return ", ".join(every[:most]) + (f" and {len(every) - most} more" if len(every) > most else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def shown_path(path: Path) -> str:
    """The path as short as it can be typed from the working folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)
