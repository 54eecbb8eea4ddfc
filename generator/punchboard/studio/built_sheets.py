"""The sheets as `build` would write them, for the choices made on the page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from punchboard.model.game import Game
from punchboard.model.lru import LruCache
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Problem
from punchboard.model.progress import Progress
from punchboard.model.size import parse_length, parse_offset, parse_paper
from punchboard.model.value import slug
from punchboard.pipeline.build import Selection, chosen_options
from punchboard.pipeline.calibration.profiles import UncalibratedError
from punchboard.pipeline.face_store import FaceStore
from punchboard.pipeline.printing import Printout, print_game, sheets_name


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7):
        raise GameError(Problem(f'"{text}" is not a whole number of dots.', "Write it as 300."))
    return int(text)


_READERS: dict[str, Callable[[str], object]] = {
    "paper": parse_paper,
    "landscape": lambda text: text == "yes",
    "sides": str,
    "bleed": parse_length,
    "bleed_mode": str,
    "margin": parse_length,
    "gap": parse_length,
    "guides": str,
    "ink": str,
    "back_offset": parse_offset,
    "picture_dpi": whole_number,
    "lossless": lambda text: text == "yes",
}


@dataclass(frozen=True)
class BuiltSheets:
    key: str
    pieces: int
    printout: Printout
    warnings: tuple[Problem, ...]


class SheetBuilder:
    def __init__(self, store: FaceStore) -> None:
        self.by_key = LruCache[str, BuiltSheets](6)
        self._store = store

    def make(
        self, game: Game, options: PrintOptions, chosen: Selection, progress: Progress
    ) -> BuiltSheets:
        pieces = chosen.pieces
        result = print_game(
            game,
            options,
            [options.paper],
            pieces,
            progress,
            store=self._store,
            same_bytes_as_build=True,
        )
        if options.sides == "backs":
            pieces = tuple(piece for piece in pieces if result.faces.of(piece, "back"))
        (printout,) = result.printouts
        key = sha256(printout.pdf).hexdigest()[:20]
        built = BuiltSheets(key, len(pieces), printout, chosen.warnings + result.warnings)
        self.by_key.put(key, built)
        return built


def options_from(game: Game, choices: Mapping[str, str]) -> PrintOptions:
    """A choice left empty is the manifest's."""
    given: dict[str, Any] = {}
    for name, read in _READERS.items():
        try:
            given[name] = read(text) if (text := choices.get(name, "").strip()) else None
        except GameError as error:
            about = name.replace("_", " ").capitalize()
            named = (replace(one, message=f"{about}: {one.message}") for one in error.problems)
            raise GameError(*named) from None
    try:
        return chosen_options(game, choices.get("printer") or None, **given)
    except UncalibratedError as error:
        hint = "Under Backs don't line up, choose no printer, print the test sheet and save it."
        raise GameError(*(replace(one, hint=hint) for one in error.problems)) from None


def download_name(game: Game, options: PrintOptions, only: str, *, changes: bool) -> str:
    """`build`'s, and then whatever makes these other pieces or sides than the whole game's."""
    parts = (
        sheets_name(game, options.paper).removesuffix(".pdf"),
        slug(only)[:80],
        "changes" if changes else "",
        options.sides if options.sides in ("fronts", "backs", "fold") else "",
        "low-ink" if options.ink == "low" else "",
    )
    return "-".join(filter(None, parts)) + ".pdf"
