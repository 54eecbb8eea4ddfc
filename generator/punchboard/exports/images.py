"""A PNG or SVG file for each face, and a table of which files make which piece."""

import base64
import math
from collections.abc import Iterator, Sequence

import typst
from lxml import etree
from PIL import Image

from punchboard.csv_writer import as_csv
from punchboard.model import limits
from punchboard.model.game import Game
from punchboard.model.names import file_stems
from punchboard.model.problem import GameError, Problem
from punchboard.pdf.png import png_file
from punchboard.pipeline.face_store import FaceStore
from punchboard.render import svg
from punchboard.render.face import Face
from punchboard.render.renderer import Faces
from punchboard.scratch import scratch_folder
from punchboard.threads import in_threads

_AT_ONCE = 200
_PAGES_AS_THEY_ARE = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for number in range(int(sys.inputs.pages)) { page(image("faces.pdf", page: number + 1)) }"""


def as_png(
    game: Game, faces: Faces, dpi: int, store: FaceStore, *, on_white: bool = False
) -> dict[str, bytes]:
    _check_pixel_limit(game, faces, dpi)
    named, table = _named(game, faces, "png")
    distinct = list(dict.fromkeys(named.values()))

    def saved(drawn: tuple[Face, Image.Image]) -> bytes:
        face, picture = drawn
        return png_file(flattened(picture) if on_white else picture, dpi, [face])

    files = in_threads(saved, zip(distinct, store.pictures(distinct, dpi), strict=True))
    by_face = dict(zip(distinct, files, strict=True))
    return {name: by_face[face] for name, face in named.items()} | {"pieces.csv": table}


def as_svg(game: Game, faces: Faces, store: FaceStore) -> dict[str, bytes]:
    named, table = _named(game, faces, "svg")
    distinct = list(dict.fromkeys(named.values()))
    chunks = (distinct[start : start + _AT_ONCE] for start in range(0, len(distinct), _AT_ONCE))
    files = (file for chunk in chunks for file in _standalone_svgs(chunk, store))
    by_face = dict(zip(distinct, files, strict=True))
    return {name: by_face[face] for name, face in named.items()} | {"pieces.csv": table}


def flattened(picture: Image.Image) -> Image.Image:
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def _named(game: Game, faces: Faces, suffix: str) -> tuple[dict[str, Face], bytes]:
    """A back that a whole component shares is one file. No id or stem has an underscore."""
    named: dict[str, Face] = {}
    rows: list[Sequence[object]] = [("Component", "Item", "Name", "Copies", "Front", "Back")]
    for name, stem in file_stems(game).items():
        items = [item for item in game.components[name].items if item.copies]
        shared = len({faces.drawn.get((item, "back")) for item in items}) == 1
        for item in items:
            front, back = f"{stem}_{item.id}_front.{suffix}", ""
            named[front] = faces.drawn[item, "front"]
            if (item, "back") in faces.drawn:
                back = f"{stem}_back.{suffix}" if shared else f"{stem}_{item.id}_back.{suffix}"
                named[back] = faces.drawn[item, "back"]
            rows.append((name, item.id, item.printed_name, item.copies, front, back))
    return named, as_csv(rows)


def _check_pixel_limit(game: Game, faces: Faces, dpi: int) -> None:
    def square_inches(face: Face) -> float:
        return face.whole.width * face.whole.height / 25.4**2

    (item, _), face = max(faces.drawn.items(), key=lambda entry: square_inches(entry[1]))
    most = int(math.sqrt(limits.PICTURE_PIXELS / square_inches(face)))
    if dpi > most:
        component = next(part for part in game.components.values() if item in part.items)
        pixels = f"{limits.PICTURE_PIXELS // 1_000_000} million pixels"
        message = f"At {dpi} dpi, {component.name} ({component.size}) would be over {pixels}."
        raise GameError(Problem(message, f"Use at most {most} dpi.", component.place))


def _standalone_svgs(faces: Sequence[Face], store: FaceStore) -> Iterator[bytes]:
    """Converted back from PDF, which turns letters into shapes and embeds the pictures."""
    files = {"faces.pdf": store.pdf(faces), "faces.typ": _PAGES_AS_THEY_ARE.encode()}
    with scratch_folder(files) as folder:
        pages = typst.compile(
            folder / "faces.typ",
            root=folder,
            font_paths=typst.Fonts(False, False),
            format="svg",
            sys_inputs={"pages": str(len(faces))},
        )
    assert pages
    parser = etree.XMLParser(huge_tree=True)
    for face, page in zip(faces, [pages] if isinstance(pages, bytes) else pages, strict=True):
        (wrapper,) = etree.fromstring(page, parser).iter(svg.SVG + "image")
        inner = base64.b64decode(wrapper.attrib[svg.XLINK_HREF].partition(",")[2])
        root = etree.fromstring(inner, parser)
        root.set("width", f"{svg.number(face.whole.width)}mm")
        root.set("height", f"{svg.number(face.whole.height)}mm")
        for picture in root.iter(svg.SVG + "image"):
            picture.attrib.pop("style", "")  # it asks for nearest-neighbour scaling
        yield etree.tostring(root, xml_declaration=True, encoding="utf-8")
