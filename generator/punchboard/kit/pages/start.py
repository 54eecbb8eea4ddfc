"""The start page: which file to print, how, and what to count when it is cut."""

from collections.abc import Sequence

from punchboard.kit.pages import Data
from punchboard.kit.pages.names import paper_name, part_name
from punchboard.kit.pages.parts import inventory
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.kit.sheet_sets import SheetSets
from punchboard.model.game import Game
from punchboard.pipeline.catalogue.words import Phrase, Words

_LABELS = ("title", "kit", "print", "print-how", "cut", "play", "supply")
_COLUMNS = ("paper", "printing", "takes")
_INKS = {"full": "full-colour", "low": "low-ink"}
_WAYS = {"long-edge": "start.two-sided", "fold": "start.fold", "fronts": "start.one-sided"}
_CUTTING = {"none": "start.cut-marks", "corners": "start.cut-crosses", "lines": "start.cut-lines"}


def start_page(game: Game, words: Words, sets: SheetSets, library: PictureLibrary) -> Data:
    rows: dict[tuple[str, str], Data] = {}
    for name, printout in sets.files.items():
        paper, way = paper_name(words, printout.options.paper), _WAYS[printout.options.sides]
        without_backs = printout.options.sides == "fronts" and sets.has_backs
        row = {
            "paper": paper,
            "way": words.phrase(way),
            "how": words.phrase("start.no-backs-how" if without_backs else f"{way}-how"),
            "sheets": words.text("start.sheets", printout.sheets),
            "names": [],
        }
        rows.setdefault((paper, way), row)["names"].append(name)
    inks = dict.fromkeys(_INKS[printout.options.ink] for printout in sets.files.values())
    papers = list(dict.fromkeys(paper for paper, _ in rows))
    parts = [part for part in game.components.values() if part.pieces]
    straight = any(part.shape == "rectangle" and not part.folding for part in parts)
    guides = game.printing.guides if straight else "lines"
    outlined = any(part.shape != "rectangle" or part.corner_radius for part in parts)
    tools = ["knife", *["scissors"] * outlined] if guides == "none" else ["scissors-or-knife"]
    cutting = [_CUTTING[guides], *["start.cut-shapes"] * (outlined and guides != "lines")]
    assembled = {
        "start.join-tiles": sets.tiled,
        "start.fold-parts": [part.name for part in parts if part.folding],
    }
    return {
        "words": {label: words.phrase(f"start.{label}") for label in _LABELS},
        "english": words.language.partition("-")[0] == "en",
        "note": words.phrase("translation-note"),
        "columns": [words.phrase(f"start.{column}") for column in (*_COLUMNS, *inks)],
        "files": sorted(rows.values(), key=lambda row: papers.index(row["paper"])),
        "left_out": sets.left_out,
        "cutting": [
            words.joined([words.phrase(key) for key in cutting], "join.sentences"),
            *(_about_parts(game, words, key, names) for key, names in assembled.items() if names),
            words.phrase("start.count-how", len(game.pieces)),
        ],
        "playing": _playing(game, words),
        "supply": game.about.supply or [words.text(f"start.{tool}") for tool in tools],
        "count": words.phrase("start.count", len(game.pieces)),
        "parts": inventory(game, words, library),
    }


def _about_parts(game: Game, words: Words, key: str, names: Sequence[str]) -> Phrase:
    parts = words.joined([part_name(game, name) for name in names], "join.list", "join.and")
    return words.phrase(key, parts=parts)


def _playing(game: Game, words: Words) -> Phrase:
    link = game.about.feedback_link
    rules = words.phrase("start.rules" if game.rulebook else "start.no-rules")
    send = words.phrase("start.send-to" if link else "start.send-back", link=link)
    return words.joined([rules, send], "join.sentences")
