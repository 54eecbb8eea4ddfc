"""Wires the stages: checks, faces, sheets, PDF and read-back. It writes no file."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.checks import check_game
from punchboard.model.component import Piece
from punchboard.model.game import Game
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Place, Problem, has_errors, stop_on_errors
from punchboard.model.progress import Progress, no_progress
from punchboard.model.size import Paper
from punchboard.pdf.convert import Batch, FaceError, converting
from punchboard.pdf.footer import Footer, Footers
from punchboard.render.artist import Faces, draw_faces
from punchboard.render.face import Face
from punchboard.sheets.layout import Layout, lay_out

_MOST_FAULTS = 20


@dataclass(frozen=True)
class Printout:
    """One paper's PDF, already read back."""

    options: PrintOptions
    pdf: bytes
    sheets: int
    pages: int
    two_sided: bool


@dataclass(frozen=True)
class Run:
    printouts: tuple[Printout, ...]
    faces: Faces
    warnings: tuple[Problem, ...]


def print_game(
    game: Game,
    options: PrintOptions,
    papers: Sequence[Paper],
    pieces: Sequence[Piece] | None = None,
    progress: Progress = no_progress,
) -> Run:
    """Raises GameError with every problem found, unless all the papers come out right."""
    pieces = game.pieces if pieces is None else pieces
    problems = [*game.warnings, *check_game(game)]
    layouts = list(_layouts(game, pieces, options, papers, problems))
    with converting() as converter:

        def drawn(face: Face, done: int, total: int) -> None:
            progress("Drawing faces", done, total)
            if not doomed:
                converter.add(face)

        doomed = has_errors(problems)
        faces = draw_faces(game, options, pieces, drawn)
        warnings = stop_on_errors([*problems, *faces.problems])
        converter.flush()
        printouts = []
        for layout, footers in zip(layouts, map(Footers(game).of, layouts), strict=True):
            notes = converter.apart(note.face for footer in footers for note in footer)
            batches = _watched(converter.batches(), notes, faces, layout, progress)
            printouts.append(_printout(game, pieces, layout, faces, footers, batches, progress))
    return Run(tuple(printouts), faces, warnings)


def sheets_name(game: Game, paper: Paper) -> str:
    return f"{game.slug}-{paper.name}.pdf"


def read_back(game: Game, pieces: Sequence[Piece], pdf: bytes, path: Path) -> tuple[Problem, ...]:
    """What keeps a PDF from being exactly these pieces, printed with the choices it records."""
    from punchboard.pdf.reading import Reading

    hint = "Build it again, and print it without passing it through another program."
    try:
        reading = Reading(pdf)
        options, pages = reading.options(), list(reading.pages())
    except Exception:  # pypdf raises many kinds for a damaged file
        message = "This is not a PDF of Punchboard's sheets, or it is damaged."
        return (Problem(message, hint, Place(path)),)
    from punchboard.pdf.verify import faults

    faces = draw_faces(game, options, pieces)
    stop_on_errors(faces.problems)
    return _as_problems(faults(iter(pages), pieces, faces, options), hint, Place(path))


def _layouts(
    game: Game,
    pieces: Sequence[Piece],
    options: PrintOptions,
    papers: Sequence[Paper],
    problems: list[Problem],
) -> Iterator[Layout]:
    for paper in dict.fromkeys(papers):
        try:
            layout = lay_out(game, pieces, replace(options, paper=paper))
        except GameError as error:
            found = error.problems
        else:
            found = layout.warnings
            yield layout
        problems += (replace(problem, place=problem.place or game.place) for problem in found)


def _watched(
    batches: Iterator[Batch], notes: Future[Batch], faces: Faces, layout: Layout, progress: Progress
) -> Iterator[Batch]:
    """The batches, with a face that fails laid to its item."""
    done, total = 0, len(set(faces.drawn.values()))
    try:
        for batch in batches:
            done += len(batch.faces)
            progress(f"Making the {layout.options.paper.title} sheets", done, total)
            yield batch
    except FaceError as error:
        item, side = next(key for key, face in faces.drawn.items() if face is error.face)
        problem = error.problems[0]
        message = f"{problem.message} (On the {side} of {item.id}.)"
        raise GameError(replace(problem, message=message, place=item.place)) from None
    yield notes.result()


def _printout(
    game: Game,
    pieces: Sequence[Piece],
    layout: Layout,
    faces: Faces,
    footers: Sequence[Footer],
    batches: Iterator[Batch],
    progress: Progress,
) -> Printout:
    # Imported here, these load while the converter is at work.
    from punchboard.pdf.reading import Reading
    from punchboard.pdf.verify import faults
    from punchboard.pdf.write import write_sheets

    pdf = write_sheets(f"{game.name} {game.version}".strip(), layout, faces, footers, batches)
    progress("Reading the PDF back", 0, 1)
    found = faults(Reading(pdf).pages(), pieces, faces, layout.options)
    hint = "This is a fault in Punchboard, not in the game. Please report it."
    stop_on_errors(_as_problems(found, hint, game.place))
    sheets = len({number for number, _ in layout.pages})
    return Printout(layout.options, pdf, sheets, len(layout.pages), layout.two_sided)


def _as_problems(faults: list[str], hint: str, place: Place) -> tuple[Problem, ...]:
    told = list(dict.fromkeys(faults))
    if len(told) > _MOST_FAULTS:
        told[_MOST_FAULTS:] = [f"There are {len(told) - _MOST_FAULTS:,} more faults."]
    return tuple(Problem(fault, hint, place) for fault in told)
