"""What the commands do, for programs. Each function loads its own stage when it is called."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from punchboard.model import limits
from punchboard.model.game import Game
from punchboard.model.names import language_asked_for
from punchboard.model.printing import BleedMode, Guides, Ink, KitSides, Sides
from punchboard.model.problem import GameError, Problem
from punchboard.model.progress import Progress, no_progress
from punchboard.model.request import GameRequest
from punchboard.model.size import parse_paper
from punchboard.model.value import Fields, Value
from punchboard.pipeline.build import Build as Build
from punchboard.pipeline.build import Selection, chosen_options, chosen_papers
from punchboard.pipeline.build import SheetFile as SheetFile
from punchboard.pipeline.selection import select

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from punchboard.analysis.results import Simulation
    from punchboard.checks.chance import Chance
    from punchboard.exports import Export, Target
    from punchboard.kit.bundle import Kit
    from punchboard.kit.feedback import Feedback
    from punchboard.pipeline.face_store import FaceStore
    from punchboard.pipeline.pull import Pulled

AnyPath: TypeAlias = str | PathLike[str]


def load(
    game: Game | AnyPath,
    *,
    sheet: str | Iterable[str] = (),
    language: str = "",
    edition: str = "",
    size: str = "",
    art_bleed: float | None = None,
) -> Game:
    """Read a folder, a manifest, a spreadsheet, finished art or a bundled game by name.

    A Game is read again only if it is wanted in another way, and keeps what is not named.
    """
    from punchboard import manifest

    if size or art_bleed is not None:
        path = str(game.source if isinstance(game, Game) else Path(game))
        game = GameRequest(path, size=size, art_bleed="" if art_bleed is None else f"{art_bleed:f}")
    if not isinstance(game, Game):
        return manifest.load(game, sheet=sheet, language=language, edition=edition)
    had = (language_asked_for(game), game.edition)
    language, edition = language or had[0], edition or had[1]
    if not sheet and (language, edition) == had:
        return game
    return manifest.load(game.source, sheet=sheet, language=language, edition=edition)


def pull(game: Game | AnyPath) -> "tuple[Pulled, ...]":
    """Fetch each linked spreadsheet. One that fails is left as it was, and has `problems`."""
    from punchboard.pipeline import pull as stage

    return stage.pull(str(game.source if isinstance(game, Game) else Path(game)))


def check(
    game: Game | AnyPath, *, progress: Progress | None = None, language: str = "", edition: str = ""
) -> tuple[Problem, ...]:
    """Everything that would stop `build`, and every warning. Writes nothing.

    It proves every language and edition, unless one is named.
    """
    from punchboard.kit.pages.rulebook import rulebook_warnings
    from punchboard.pipeline import check as stage

    try:
        game = load(game, language=language, edition=edition)
        return stage.check(game, rulebook_warnings, progress=progress or no_progress)
    except GameError as error:
        return error.problems


def build(
    game: Game | AnyPath,
    out: AnyPath = "output",
    *,
    paper: str | Sequence[str] = (),
    landscape: bool | None = None,
    sides: Sides | None = None,
    bleed: float | None = None,
    bleed_mode: BleedMode | None = None,
    margin: float | None = None,
    gap: float | None = None,
    guides: Guides | None = None,
    ink: Ink | None = None,
    back_offset: tuple[float, float] | None = None,
    printer: str | None = None,
    picture_dpi: int | None = None,
    lossless: bool | None = None,
    only: str | Sequence[str] = (),
    since: AnyPath | None = None,
    progress: Progress | None = None,
    language: str = "",
    edition: str = "",
) -> Build:
    """Check the game, and write a verified PDF for each paper. Lengths are in mm.

    A choice left out is the manifest's. On GameError, nothing was written.
    """
    from punchboard.pipeline import build as stage
    from punchboard.pipeline.face_store import FaceStore

    game = load(game, language=language, edition=edition)
    options = chosen_options(
        game,
        printer,
        landscape=landscape,
        sides=sides,
        bleed=bleed,
        bleed_mode=bleed_mode,
        margin=margin,
        gap=gap,
        guides=guides,
        ink=ink,
        back_offset=back_offset,
        picture_dpi=picture_dpi,
        lossless=lossless,
    )
    papers = chosen_papers(game, _several(paper))
    with FaceStore() as store:
        chosen = _selection(game, only, since, store)
        return stage.build(game, chosen, options, papers, Path(out), store, progress or no_progress)


def verify(
    game: Game | AnyPath,
    pdf: AnyPath,
    *,
    only: str | Sequence[str] = (),
    since: AnyPath | None = None,
    progress: Progress | None = None,
    language: str = "",
    edition: str = "",
) -> tuple[Problem, ...]:
    """What keeps the PDF from holding exactly the game's pieces. Empty if it does."""
    from punchboard.pipeline import verify as stage
    from punchboard.pipeline.face_store import FaceStore

    try:
        game = load(game, language=language, edition=edition)
        with FaceStore() as store:
            pieces = _selection(game, only, since, store).pieces
            return stage.verify(game, pieces, Path(pdf), store, progress or no_progress)
    except GameError as error:
        return error.problems


def odds(
    game: Game | AnyPath,
    deck: str,
    draw: int | None = None,
    where: Fields | None = None,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    players: int | None = None,
    sum: str | None = None,
    also: Sequence[Mapping[str, Any]] = (),
    language: str = "",
    edition: str = "",
) -> "Chance":
    """The chance that so many of the pieces drawn match `where`, or that `sum` adds up to so much.

    With `players`, `deck` is a zone after the setup. The result is a Fraction, whose `samples` is
    None if it is exact.
    """
    from punchboard.checks.odds import odds as chance_of

    game = load(game, language=language, edition=edition)
    return chance_of(
        game, deck, draw, where, at_least, at_most, players=players, summed=sum, also=also
    )


def simulate(
    game: Game | AnyPath,
    *,
    players: int | Iterable[int] | None = None,
    games: int = 1000,
    seed: int = 0,
    bots: str | Sequence[str] = "default",
    against: Game | AnyPath | None = None,
    vary: str | Mapping[str, Iterable[Value]] | None = None,
    seconds_per_turn: float | None = None,
    move_limit: int = limits.MOVES,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    language: str = "",
    edition: str = "",
) -> "Simulation":
    """Have bots play the game at each player count. This runs its `rules.py`."""
    from punchboard.analysis import simulation
    from punchboard.checks import playable

    return simulation.simulate(
        playable(load(game, language=language, edition=edition)),
        players=players,
        games=games,
        seed=seed,
        bots=bots,
        against=None if against is None else playable(load(against)),
        vary=vary,
        seconds_per_turn=seconds_per_turn,
        move_limit=move_limit,
        executor=executor,
        progress=progress,
    )


def make_kit(
    game: Game | AnyPath,
    out: AnyPath = "output",
    *,
    paper: str | Sequence[str] = (),
    sides: KitSides | None = None,
    ink: Ink | None = None,
    progress: Progress | None = None,
    language: str = "",
    edition: str = "",
) -> "Kit":
    """Check the game, and write one zip for playtesters. A choice leaves out the other sheets."""
    from punchboard.kit import bundle
    from punchboard.kit.sheet_sets import KitChoices

    game = load(game, language=language, edition=edition)
    choices = KitChoices(tuple(map(parse_paper, _several(paper))), sides, ink)
    return bundle.make_kit(game, out, choices, progress=progress or no_progress)


def export(
    game: Game | AnyPath,
    to: "Target",
    out: AnyPath = "output",
    *,
    dpi: int = 300,
    bleed: float | None = None,
    ink: Ink | None = None,
    base_url: str | None = None,
    paper: str | Sequence[str] = (),
    gap: float | None = None,
    printer: str | None = None,
    progress: Progress | None = None,
    language: str = "",
    edition: str = "",
) -> "Export":
    """Check the game, and write its faces for another tool into a folder inside `out`."""
    from punchboard import exports

    papers = tuple(_several(paper))
    choices = exports.ExportChoices(to, dpi, bleed, ink, base_url, papers, gap, printer)
    game = load(game, language=language, edition=edition)
    return exports.export(game, choices, Path(out), progress or no_progress)


def gather_feedback(forms: AnyPath | Iterable[AnyPath], out: AnyPath = "output") -> "Feedback":
    """Gather filled forms, or folders of them, into one CSV."""
    from punchboard.kit import feedback

    return feedback.gather_feedback(forms, out)


def _several(choice: str | Sequence[str]) -> Sequence[str]:
    return [choice] if isinstance(choice, str) else choice


def _selection(
    game: Game, only: str | Sequence[str], since: AnyPath | None, store: "FaceStore"
) -> Selection:
    pieces = select(game, _several(only))
    if since is None:
        return Selection(pieces)
    from punchboard.kit.since import changes_since

    return changes_since(game, Path(since), pieces, store)
