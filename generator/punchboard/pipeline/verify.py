"""`verify`: reads a PDF of sheets back, and compares it with the game."""

from collections.abc import Sequence
from pathlib import Path

from punchboard import files
from punchboard.model.component import Piece
from punchboard.model.game import Game
from punchboard.model.problem import Place, Problem, stop_on_errors
from punchboard.model.progress import Progress, no_progress
from punchboard.pdf.record import NewerFormatError
from punchboard.pipeline.face_store import FaceStore

_PDF_BYTES = 2_000_000_000
_MOST_FAULTS = 20


def verify(
    game: Game,
    pieces: Sequence[Piece],
    path: Path,
    store: FaceStore,
    progress: Progress = no_progress,
) -> tuple[Problem, ...]:
    """What keeps a PDF from being exactly these pieces, printed with the choices it records."""
    from punchboard.pdf.reading import Reading
    from punchboard.pdf.verify import faults

    pdf = files.read_bytes(path, _PDF_BYTES)
    hint = "Build it again, and print it without passing it through another program."
    progress("Reading the PDF", 0, 1)
    try:
        reading = Reading(pdf)
        options, pages = reading.options(), list(reading.pages())
    except NewerFormatError:
        message = "A newer Punchboard made this PDF, so this one cannot verify it."
        return (Problem(message, "Upgrade Punchboard, or build the PDF again.", Place(path)),)
    except Exception:  # pypdf raises many kinds for a damaged file
        message = "This is not a PDF of Punchboard's sheets, or it is damaged."
        return (Problem(message, hint, Place(path)),)
    faces = store.draw_all(game, options, pieces, progress)
    stop_on_errors(faces.problems)
    return as_problems(faults(iter(pages), pieces, faces, options), hint, Place(path))


def as_problems(faults: list[str], hint: str, place: Place) -> tuple[Problem, ...]:
    distinct = list(dict.fromkeys(faults))
    if len(distinct) > _MOST_FAULTS:
        distinct[_MOST_FAULTS:] = [f"There are {len(distinct) - _MOST_FAULTS:,} more faults."]
    return tuple(Problem(fault, hint, place) for fault in distinct)
