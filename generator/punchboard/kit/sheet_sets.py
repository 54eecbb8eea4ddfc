"""The kit's sheets: each paper in each ink, both to print two-sided and to fold."""

from dataclasses import dataclass, replace
from typing import get_args

from punchboard.kit.pages.names import paper_name, part_name
from punchboard.model.game import Game
from punchboard.model.printing import Ink, KitSides, PrintOptions, Sides
from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.model.progress import Progress
from punchboard.model.size import PAPERS, Paper
from punchboard.pipeline.catalogue.loading import in_english
from punchboard.pipeline.catalogue.words import Words
from punchboard.pipeline.credits import art_credits
from punchboard.pipeline.face_store import FaceStore
from punchboard.pipeline.printing import Printout, print_game
from punchboard.sheets.imposition import Imposition, impose

_ENDINGS: dict[KitSides, str] = {"long-edge": "-duplex", "fold": "-fold", "fronts": ""}


@dataclass(frozen=True)
class KitChoices:
    """Each that is given leaves out the other sheets."""

    papers: tuple[Paper, ...] = ()
    sides: KitSides | None = None
    ink: Ink | None = None

    def __post_init__(self) -> None:
        for name, kind, value in (("sides", KitSides, self.sides), ("ink", Ink, self.ink)):
            if value not in (None, *get_args(kind)):
                hint = did_you_mean(str(value), get_args(kind))
                raise GameError(Problem(f'A kit\'s {name} cannot be "{value}".', hint))


@dataclass(frozen=True)
class SheetSets:
    """`files` are by name. `left_out` tells playtesters what could not be made.

    `tiled` names the components that spread over several sheets. `credits` are for the art.
    """

    files: dict[str, Printout]
    left_out: tuple[str, ...]
    tiled: tuple[str, ...]
    credits: tuple[str, ...]
    has_backs: bool
    has_pictures: bool
    warnings: tuple[Problem, ...]


def print_sets(
    game: Game, choices: KitChoices, words: Words, store: FaceStore, progress: Progress
) -> SheetSets:
    # The offset that corrects the designer's printer would be wrong on any other.
    options = replace(game.printing, back_offset=(0.0, 0.0))
    papers = list(dict.fromkeys(choices.papers or (PAPERS["a4"], PAPERS["letter"], *game.papers)))
    backed = any(len(game.components[p.component].sides_of(p.item)) > 1 for p in game.pieces)
    ways: list[KitSides] = [choices.sides] if choices.sides else ["long-edge", "fold"]
    ways = ways if backed else ["fronts"]
    inks = [choices.ink] if choices.ink else get_args(Ink)
    has_pictures = False
    files: dict[str, Printout] = {}
    left_out: list[str] = []
    tiled: list[str] = []
    credits: list[str] = []
    warnings: list[Problem] = []
    for sides in ways:
        options = replace(options, sides=sides)
        impositions, failures = _try_papers(game, options, papers)
        if not (files or impositions):
            print_game(game, options, papers, store=store)  # raises, with every problem
        papers = [imposition.options.paper for imposition in impositions]
        fronts = (sheet.front for imposition in impositions for sheet in imposition.sheets)
        tiled += (page.placements[0].piece.component for page in fronts if page.tile)
        for ink in inks if papers else ():
            result = print_game(
                game, replace(options, ink=ink), papers, None, progress, store=store
            )
            warnings += result.warnings
            has_pictures |= any(face.pictures for face in result.faces.drawn.values())
            credits += art_credits(game, result.faces, words)
            for printout in result.printouts:
                ending = _ENDINGS[sides] + ("-low-ink" if ink == "low" else "")
                files[f"{game.slug}-{printout.options.paper.name}{ending}.pdf"] = printout
        if failures:
            left_out.append(_left_out_note(game, words, failures, sides))
            note = _left_out_note(game, in_english(), failures, sides)
            hint = f"The kit's start page says: {note}"
            reason = next(iter(failures.values()))[0]
            warnings.append(replace(reason, hint=hint, severity="warning"))
    return SheetSets(
        files,
        tuple(left_out),
        tuple(dict.fromkeys(tiled)),
        tuple(dict.fromkeys(credits)),
        backed,
        has_pictures,
        tuple(dict.fromkeys(warnings)),
    )


def _try_papers(
    game: Game, options: PrintOptions, papers: list[Paper]
) -> tuple[list[Imposition], dict[Paper, tuple[Problem, ...]]]:
    impositions, failures = [], {}
    for paper in papers:
        try:
            impositions.append(impose(game, game.pieces, replace(options, paper=paper)))
        except GameError as error:
            failures[paper] = error.problems
    return impositions, failures


def _left_out_note(
    game: Game, words: Words, failures: dict[Paper, tuple[Problem, ...]], sides: Sides
) -> str:
    places = {problem.place for problems in failures.values() for problem in problems}
    parts = [part_name(game, n) for n, part in game.components.items() if part.place in places]
    key = "start.too-large-to-fold" if sides == "fold" else "start.too-large"
    papers = words.joined([paper_name(words, paper) for paper in failures], "join.or")
    if parts:
        return words.text(f"{key}-named", papers=papers, parts=words.joined(parts, "join.list"))
    return words.text(key, papers=papers)
