"""Makes the playtest kit: one zip, with the same bytes for the same game."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from punchboard.files import write_whole
from punchboard.kit.pages import Data
from punchboard.kit.pages.fonts import FontCollector
from punchboard.kit.pages.form import Form
from punchboard.kit.pages.parts import about
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.kit.pages.rulebook import rulebook
from punchboard.kit.pages.start import start_page
from punchboard.kit.pages.typesetter import typeset
from punchboard.kit.record import RECORD, write_record
from punchboard.kit.sheet_sets import KitChoices, SheetSets, print_sets
from punchboard.kit.size import size_warnings
from punchboard.model.game import Game
from punchboard.model.names import release
from punchboard.model.problem import GameError, Problem, has_errors
from punchboard.model.progress import Progress, no_progress
from punchboard.pipeline.catalogue.fonts import printable_words
from punchboard.pipeline.face_store import FaceStore
from punchboard.pipeline.printing import print_game
from punchboard.source.suffixes import YAML_SUFFIXES


@dataclass(frozen=True)
class Kit:
    """`files` are the names inside the zip."""

    path: Path
    files: tuple[str, ...]
    warnings: tuple[Problem, ...]


def make_kit(
    game: Game,
    out: str | PathLike[str] = "output",
    choices: KitChoices | None = None,
    *,
    progress: Progress = no_progress,
) -> Kit:
    """Check the game and write its kit into the folder `out`. On GameError, nothing was written."""
    if not game.pieces:
        raise GameError(Problem("There is nothing to print.", "Give an item a copy.", game.place))
    with FaceStore() as store:
        files, sets, warnings = _contents(game, choices or KitChoices(), store, progress)
    inside = {f"{release(game)}/{name}": content for name, content in files.items()}
    path = Path(out, f"{release(game)}-kit.zip")
    progress("Zipping", 0, 1)
    write_whole({path: (zipped := _zipped(inside))})
    return Kit(path, tuple(inside), warnings + size_warnings(game, path, len(zipped), files, sets))


def _contents(
    game: Game, choices: KitChoices, store: FaceStore, progress: Progress
) -> tuple[dict[str, bytes], SheetSets, tuple[Problem, ...]]:
    library = PictureLibrary(game, store)
    words, wording = printable_words(game, library.assets.fonts)
    fonts, form = FontCollector(library.assets.fonts), Form.of(game, words)
    pages: dict[str, Data] = {}
    try:
        heading = about(game, words, library, choices.papers)
        pages["feedback"] = form.page()
        if game.rulebook:
            pages["rulebook"], problems = rulebook(game, game.rulebook, words, library, fonts)
        else:
            hint = "Write the rules in rules.md, and add rulebook: rules.md to the manifest."
            if game.source.suffix.lower() not in YAML_SUFFIXES:
                hint = f'"punchboard new NAME --from {game.source.name}" makes a game with one.'
            problems = (Problem("The kit has no rulebook.", hint, game.place, "warning"),)
    except GameError as error:
        problems = error.problems
    if has_errors(problems):
        raise GameError(*_with_problems_of_sheets(game, problems, store))
    sets = print_sets(game, choices, words, store, progress)
    progress("Typesetting the pages", 0, 1)
    heading["credit"] = "\n\n".join(filter(None, (heading["credit"], *sets.credits)))
    pages["start-here"] = start_page(game, words, sets, library)
    pdfs = typeset(heading, pages, library, fonts, game.place)
    pdfs["feedback"] = form.fillable(pdfs["feedback"])
    files = {f"{name}.pdf": pdf for name, pdf in reversed(pdfs.items())}
    files |= {f"sheets/{name}": printout.pdf for name, printout in sorted(sets.files.items())}
    files[RECORD] = write_record(game, files, store)
    return files, sets, tuple(dict.fromkeys((*sets.warnings, *wording, *problems)))


def _with_problems_of_sheets(
    game: Game, problems: tuple[Problem, ...], store: FaceStore
) -> tuple[Problem, ...]:
    """A face's problem is reported once, in the sheets' wording, which names the item."""
    try:
        print_game(game, game.printing, game.papers[:1], store=store)
    except GameError as error:
        reported = "\n".join(problem.message for problem in error.problems)
        return (*error.problems, *(one for one in problems if one.message not in reported))
    return problems


def _zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            # Most of a PDF is compressed already, so a higher level would only take longer.
            archive.writestr(member, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()
