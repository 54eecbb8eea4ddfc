"""Lays the gathered pages out as PDF. The same data gives the same bytes."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import typst

from punchboard.kit.pages import Data
from punchboard.kit.pages.fonts import BODY, DISPLAY, FontCollector
from punchboard.kit.pages.pictures import INK, PictureLibrary
from punchboard.model.problem import GameError, Place, Problem
from punchboard.pipeline.catalogue.fonts import han_region
from punchboard.render.text import emoji
from punchboard.render.text.scripts import least_line_height
from punchboard.scratch import scratch_folder


def typeset(
    about: Data,
    pages: Mapping[str, Data],
    library: PictureLibrary,
    fonts: FontCollector,
    place: Place,
) -> dict[str, bytes]:
    """`pages` are by the name of their `.typ` file. Problems are reported at `place`."""
    texts = list(_texts([about, *pages.values()]))
    for text in texts:
        fonts.require(text, place)
    if emoji.needs_credit(fonts.files) and about["emoji_credit"] not in about["credit"]:
        about = about | {"credit": f"{about['credit']}\n\n{about['emoji_credit']}".strip()}
    files, pictures = library.files_and_index()
    style = {
        "body": [BODY, *fonts.stand_ins],
        "display": [DISPLAY, *fonts.stand_ins],
        **_language(about["language"], fonts),
        "tall": any(map(least_line_height, texts)),
        "ink": INK,
    }
    for name, data in {"game": about | pictures | style, **pages}.items():
        files[f"{name}.json"] = json.dumps(data).encode()
    files |= {
        page_file.name: page_file.read_bytes() for page_file in Path(__file__).parent.glob("*.typ")
    }
    for number, font in enumerate(fonts.files):
        files[f"font-{number:03}{font.suffix.lower()}"] = font.read_bytes()
    try:
        with scratch_folder(files) as folder:
            offered = typst.Fonts(False, False, [str(folder)])
            return {name: _compiled(folder / f"{name}.typ", offered) for name in pages}
    except typst.TypstError as error:
        message = f"The kit's pages cannot be typeset: {error.message}."
        hint = "Look in the rulebook for lists or quotations inside many others."
        raise GameError(Problem(message, hint, place)) from None


def _language(stated: str, fonts: FontCollector) -> Data:
    """A game that states no language, or English, is judged by its script."""
    language, *rest = stated.split("-")
    region = next((tag for tag in rest if len(tag) == 2 and tag.isalpha()), None)
    if language == "en":
        return {"language": fonts.language, "region": None, "hyphenate": False}
    if language == "zh":
        region = "TW" if han_region(stated) == "TC" else "CN"
    return {"language": language, "region": region, "hyphenate": True}


def _compiled(page_file: Path, fonts: typst.Fonts) -> bytes:
    root = str(page_file.parent)
    pdf = typst.compile(str(page_file), root=root, font_paths=fonts, timestamp=0, pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)
