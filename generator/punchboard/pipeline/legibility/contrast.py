"""Finds text too near in lightness to what lies behind it."""

from collections.abc import Iterator
from dataclasses import replace

from lxml import etree
from PIL import ImageStat
from PIL.Image import Image

from punchboard.model.game import Game
from punchboard.model.geometry import Box
from punchboard.model.problem import Problem
from punchboard.pipeline.face_store import FaceStore
from punchboard.render import svg
from punchboard.render.colours import contrast, read_colour
from punchboard.render.face import Face, PlacedText
from punchboard.render.renderer import Faces, item_name

LEAST_CONTRAST = 3.0
_DPI = 60


def faint_text(game: Game, faces: Faces, store: FaceStore) -> Iterator[Problem]:
    """One warning for each pair of colours in a deck."""
    decks = {item: name for name, component in game.components.items() for item in component.items}
    owners = {face: item for (item, _), face in reversed(list(faces.drawn.items())) if face.texts}
    behind: dict[str, tuple[Face, list[Face]]] = {}
    for face in reversed(owners):
        bare = _without_text(face)
        behind.setdefault(bare.key, (bare, []))[1].append(face)
    pictures = store.pictures([bare for bare, _ in behind.values()], _DPI)
    reported = set()
    for (_, with_text), picture in zip(behind.values(), pictures, strict=True):
        for face in with_text:
            item = owners[face]
            for text in face.texts:
                ratio = _contrast(text, face, picture)
                if (
                    ratio < LEAST_CONTRAST
                    and (kind := (decks[item], text.fill, round(ratio))) not in reported
                ):
                    reported.add(kind)
                    yield Problem(
                        f'The text "{text.text}" on {item_name(decks[item], item)} has too little '
                        f"contrast: {int(ratio * 10) / 10} to 1, and it needs {LEAST_CONTRAST:g}.",
                        "Darken or lighten the text or what is behind it, or give it an outline.",
                        item.place,
                        "warning",
                    )


def _without_text(face: Face) -> Face:
    root = svg.parse_face(face.svg)
    etree.strip_elements(root, svg.SVG + "text", with_tail=False)
    return replace(face, svg=svg.written(root), fonts=(), texts=(), carry_edge=False)


def _contrast(text: PlacedText, face: Face, picture: Image) -> float:
    """WCAG contrast with the median colour behind it. Text in a gradient is not judged."""
    box = text.box.within(Box.of(face.size)).moved(face.bleed, face.bleed)
    fill, outline = read_colour(text.fill), read_colour(text.outline)
    if not fill or not box.width * box.height:
        return LEAST_CONTRAST
    scale = picture.width / face.whole.width
    left, top = int(box.x * scale), int(box.y * scale)
    right, bottom = max(left + 1, int(box.right * scale)), max(top + 1, int(box.bottom * scale))
    red, green, blue, _ = ImageStat.Stat(picture.crop((left, top, right, bottom))).median
    ground = red / 255, green / 255, blue / 255
    edged = [contrast(outline, fill), contrast(outline, ground)] if outline else []
    return max([contrast(fill, ground), *edged])
