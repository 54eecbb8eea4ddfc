"""A game's faces as files for other tools. Each target's module loads when it is asked for."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from punchboard.files import write_whole
from punchboard.model.game import Game
from punchboard.model.printing import Ink, PrintOptions
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, listed, stop_on_errors
from punchboard.model.progress import Progress, no_progress
from punchboard.pipeline.build import chosen_papers

if TYPE_CHECKING:
    from punchboard.pipeline.face_store import FaceStore

Target = Literal["tts", "png", "svg", "print-shop", "cutter"]

SHOP_BLEED = 25.4 / 8
MOST_DPI = 9600
MOST_BLEED = 25.0


@dataclass(frozen=True)
class Export:
    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class ExportChoices:
    """Lengths are in mm. `base_url` is for tts alone, and the last three for cutter alone."""

    to: Target
    dpi: int = 300
    bleed: float | None = None
    ink: Ink | None = None
    base_url: str | None = None
    papers: tuple[str, ...] = ()
    gap: float | None = None
    printer: str | None = None


def export(
    game: Game, choices: ExportChoices, out: Path, progress: Progress = no_progress
) -> Export:
    """Check the game and write a folder inside `out`. On GameError, nothing was written."""
    from punchboard.pipeline.face_store import FaceStore

    check_choices(choices)
    folder = out / f"{game.slug}-{choices.to}"
    if choices.to == "cutter":
        from punchboard.exports import cutter

        options = game.printing.overridden(ink=choices.ink, bleed=choices.bleed, gap=choices.gap)
        papers = chosen_papers(game, choices.papers)
        files, warnings = cutter.files_for(game, options, papers, choices.printer, progress)
    else:
        with FaceStore(progress) as store:
            files, warnings = _files_of_faces(game, choices, folder, store, progress)
    write_whole({folder / name: content for name, content in files.items()})
    if choices.to != "tts":  # there, a saved table may still need the earlier pictures
        warnings += _left_over(folder, set(files))
    return Export(folder, tuple(folder / name for name in files), warnings)


def _files_of_faces(
    game: Game, choices: ExportChoices, folder: Path, store: "FaceStore", progress: Progress
) -> tuple[dict[str, bytes], tuple[Problem, ...]]:
    from punchboard.checks import check_game
    from punchboard.exports import images, print_shop, tts
    from punchboard.pdf.convert import FaceQueue
    from punchboard.pipeline.credits import art_credits

    to, dpi = choices.to, choices.dpi
    options = PrintOptions(ink=game.printing.ink).overridden(
        ink=choices.ink,
        bleed=SHOP_BLEED if choices.bleed is None and to == "print-shop" else choices.bleed,
        picture_dpi=max(dpi, game.printing.picture_dpi),
        lossless=to == "print-shop" or game.printing.lossless,
    )
    if to in ("print-shop", "tts"):  # a shop's die and Tabletop Simulator round corners themselves
        square = {name: replace(one, corner_radius=0.0) for name, one in game.components.items()}
        game = replace(game, components=square)
    faces = store.draw_all(game, options, None, progress, FaceQueue(store.converter))
    problems = [*game.warnings, *check_game(game), *faces.problems]
    if not game.pieces:
        problems.append(Problem("There is nothing to export.", "Give an item a copy.", game.place))
    warnings = stop_on_errors(problems)
    match to:
        case "png":
            files = images.as_png(game, faces, dpi, store)
        case "svg":
            files = images.as_svg(game, faces, store)
        case "print-shop":
            files = print_shop.files_for(game, faces, dpi, store)
        case _:
            files, more = tts.files_for(
                game, options, dpi, tts.locator(folder, choices.base_url), store
            )
            warnings += more
    if credits := art_credits(game, faces):
        files["credits.txt"] = ("\n\n".join(credits) + "\n").encode()
    return files, warnings


def check_choices(choices: ExportChoices) -> None:
    """Raises GameError for choices that no game could be exported with."""
    to, dpi, bleed, base_url = choices.to, choices.dpi, choices.bleed, choices.base_url
    if to not in get_args(Target):
        raise GameError(Problem(f'There is no export "{to}".', did_you_mean(to, get_args(Target))))
    if not 1 <= dpi <= MOST_DPI:
        raise GameError(Problem(f"The dpi cannot be {dpi}.", f"Give 1 to {MOST_DPI}."))
    if bleed and to == "tts":
        raise GameError(Problem("Tabletop Simulator takes no bleed.", "Leave it out."))
    if bleed and not 0 < bleed <= MOST_BLEED:
        raise GameError(
            Problem(f"The bleed cannot be {bleed:g} mm.", f"Give 0 to {MOST_BLEED:g} mm.")
        )
    if to != "cutter" and (choices.papers or (choices.gap, choices.printer) != (None, None)):
        message = "Only the cutter export takes a paper, a gap or a printer."
        raise GameError(Problem(message, "Leave it out."))
    if base_url is not None and to != "tts":
        raise GameError(Problem("Only the tts export takes a base URL.", "Leave it out."))
    if base_url is not None and not base_url.lower().startswith(("https://", "http://")):
        hint = "Give the address of the pictures' folder, starting with https://."
        raise GameError(Problem(f'"{base_url}" is not a web address.', hint))


def _left_over(folder: Path, written: set[str]) -> tuple[Problem, ...]:
    """Warn of older files: a card dropped from the game could be sent to a shop with the rest."""
    others = sorted({path.name for path in folder.glob("[!.]*")} - written)
    message = f"This folder also holds files that are not of this export: {listed(others)}."
    hint = "Delete them if an earlier export left them."
    return (Problem(message, hint, Place(folder), "warning"),) if others else ()
