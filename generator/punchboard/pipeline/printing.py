"""From a game to its sheets as PDF, in memory: checks, faces, imposition, PDF and read-back."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import chain

from punchboard.checks import check_game
from punchboard.model.component import Piece
from punchboard.model.game import Game
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Problem, has_errors, stop_on_errors
from punchboard.model.progress import Progress, no_progress
from punchboard.model.size import Paper
from punchboard.pdf.convert import FaceBatch, FaceError, FaceQueue
from punchboard.pipeline.face_store import FaceStore
from punchboard.pipeline.footers import Footers
from punchboard.pipeline.verify import as_problems
from punchboard.render.renderer import Faces
from punchboard.sheets.imposition import Imposition, impose


@dataclass(frozen=True)
class Printout:
    """One paper's PDF, already read back."""

    options: PrintOptions
    pdf: bytes
    sheets: int
    pages: int
    two_sided: bool


@dataclass(frozen=True)
class PrintResult:
    printouts: tuple[Printout, ...]
    faces: Faces
    warnings: tuple[Problem, ...]


def print_game(
    game: Game,
    options: PrintOptions,
    papers: Sequence[Paper],
    pieces: Sequence[Piece] | None = None,
    progress: Progress = no_progress,
    *,
    store: FaceStore | None = None,
    same_bytes_as_build: bool = False,
) -> PrintResult:
    """Raises GameError with every problem found, unless all the papers come out right.

    Faces that the `store` has converted in other batches give the same pages, but other bytes.
    `same_bytes_as_build` converts those again.
    """
    pieces = game.pieces if pieces is None else pieces
    impositions, imposing = _impositions(game, pieces, options, papers)
    problems = (*game.warnings, *check_game(game), *imposing)
    with nullcontext(store) if store else FaceStore() as store:
        queue = FaceQueue(store.converter, reuse=not same_bytes_as_build)
        worth_converting = None if has_errors(problems) else queue
        faces = store.draw_all(game, options, pieces, progress, worth_converting)
        warnings = stop_on_errors([*problems, *faces.problems])
        queue.flush()
        footers = Footers(game)
        printouts = (
            _printout(game, pieces, imposition, faces, footers, queue, store, progress)
            for imposition in impositions
        )
        printed = tuple(printouts)  # the footers may add warnings as these are made
        return PrintResult(printed, faces, (*warnings, *footers.warnings))


def sheets_name(game: Game, paper: Paper) -> str:
    return f"{game.slug}-{paper.name}.pdf"


def _impositions(
    game: Game, pieces: Sequence[Piece], options: PrintOptions, papers: Sequence[Paper]
) -> tuple[list[Imposition], list[Problem]]:
    impositions: list[Imposition] = []
    problems: list[Problem] = []
    for paper in dict.fromkeys(papers):
        try:
            impositions.append(impose(game, pieces, replace(options, paper=paper)))
            problems += impositions[-1].warnings
        except GameError as error:
            problems += error.problems
    return impositions, [replace(one, place=one.place or game.place) for one in problems]


def _printout(
    game: Game,
    pieces: Sequence[Piece],
    imposition: Imposition,
    faces: Faces,
    all_footers: Footers,
    queue: FaceQueue,
    store: FaceStore,
    progress: Progress,
) -> Printout:
    footers = all_footers.of(imposition)
    # In a batch of their own, so that one paper's PDF is the same whichever others are made.
    labels = store.converter.batches((one.face for row in footers for one in row), reuse=False)
    batches = chain(_reporting(queue.batches(), faces, imposition, progress), labels)
    # Imported here, these load while the converter is at work.
    from punchboard.pdf.reading import Reading
    from punchboard.pdf.verify import faults
    from punchboard.pdf.write import write_sheets

    pdf = write_sheets(f"{game.name} {game.version}".strip(), imposition, faces, footers, batches)
    progress("Reading the PDF back", 0, 1)
    found = faults(Reading(pdf).pages(), pieces, faces, imposition.options)
    hint = "This is a fault in Punchboard, not in the game. Please report it."
    stop_on_errors(as_problems(found, hint, game.place))
    sheets = len({number for number, _ in imposition.pages})
    return Printout(imposition.options, pdf, sheets, len(imposition.pages), imposition.two_sided)


def _reporting(
    batches: Iterator[FaceBatch], faces: Faces, imposition: Imposition, progress: Progress
) -> Iterator[FaceBatch]:
    """Yield each batch. If a face fails to convert, report it at its item's line."""
    done, total = 0, len(set(faces.drawn.values()))
    try:
        for batch in batches:
            done += len(batch.faces)
            progress(f"Making the {imposition.options.paper.title} sheets", done, total)
            yield batch
    except FaceError as error:
        item, side = next(at for at, face in faces.drawn.items() if face.key == error.face.key)
        problem = error.problems[0]
        message = f"{problem.message} (On the {side} of {item.id}.)"
        raise GameError(replace(problem, message=message, place=item.place)) from None
