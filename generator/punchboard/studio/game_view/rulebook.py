"""The rulebook typeset alone, exactly as the kit sets it."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pypdfium2

from punchboard.kit.pages.fonts import FontCollector
from punchboard.kit.pages.parts import about
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.kit.pages.rulebook import rulebook
from punchboard.kit.pages.typesetter import typeset
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem
from punchboard.pdf.pdfium import PDFIUM
from punchboard.pdf.png import png_file
from punchboard.pdf.raster import page_pictures
from punchboard.pipeline.catalogue.fonts import printable_words
from punchboard.pipeline.face_store import FaceStore

_MARKUP = re.compile(r"\{\{.*?\}\}|\]\(.*?\)|:[\w-]+:|<.*?>|^\s*\d+[.)]|[-*_#>|`!\[\]'\"\\]")
_WORDS_SEARCHED = 4


@dataclass(frozen=True)
class Typeset:
    """`pdf` is empty if nothing could be set. `sizes` are its pages', in points."""

    pdf: bytes
    sizes: tuple[tuple[float, float], ...]
    problems: tuple[Problem, ...]


def typeset_rulebook(game: Game, path: Path, store: FaceStore) -> Typeset:
    """A faulty count or picture is left out and reported, so the rest can still be seen."""
    library = PictureLibrary(game, store)
    fonts, problems = FontCollector(library.assets.fonts), tuple[Problem, ...]()
    try:
        words, _ = printable_words(game, library.assets.fonts)
        heading = about(game, words, library)
        page, problems = rulebook(game, path, words, library, fonts)
        pdf = typeset(heading, {"rulebook": page}, library, fonts, game.place)["rulebook"]
    except GameError as error:
        return Typeset(b"", (), tuple(dict.fromkeys((*problems, *error.problems))))
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = tuple(map(document.get_page_size, range(len(document))))
    return Typeset(pdf, sizes, problems)


def place_of(pdf: bytes, lines: Sequence[str], share: float) -> tuple[int, float] | None:
    """The page with the first of these lines that can be found, and how far down it that is.

    Words that are printed twice are taken where they are nearest to that `share` of the pages.
    """
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [(page.get_textpage(), page.get_height()) for page in document]
        for line in lines:
            phrase = max(_MARKUP.split(line), key=len).split()[-_WORDS_SEARCHED:]
            found = []
            for number, (text, height) in enumerate(pages if phrase else ()):
                search = text.search(" ".join(phrase), match_case=True)
                while hit := search.get_next():
                    found.append((number, 1 - text.get_charbox(hit[0])[3] / height))
            if found:
                return min(found, key=lambda place: abs(sum(place) - share * len(pages)))
    return None


def page_png(pdf: bytes, number: int, dpi: float) -> bytes:
    (picture,) = page_pictures(pdf, dpi, [number])
    return png_file(picture, dpi)


def first_text(game: Game) -> str:
    """An outline for a game with no rulebook. It asks only for figures that the game has."""
    sections = {
        "": "Say here, in a sentence or two, what the players are trying to do.",
        "In the box": "{{ parts }}",
        "Setting up": "{{ setup }}" if game.setup else "Say how the table is laid.",
        "Your turn": "List what a player does, in order.",
        "The end": "Say when the game ends, and who wins.",
        **({"Keywords": "{{ glossary }}"} if game.keywords else {}),
    }
    return "\n".join(
        f"## {title}\n\n{text}\n" if title else f"{text}\n" for title, text in sections.items()
    )
