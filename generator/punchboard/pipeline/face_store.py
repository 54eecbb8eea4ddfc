"""The faces of one run: each distinct face is drawn, converted and rasterised once."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Self
from weakref import WeakValueDictionary

from punchboard.model.component import Component, Item, Piece, Side
from punchboard.model.game import Game
from punchboard.model.lru import LruCache
from punchboard.model.printing import Ink, PrintOptions
from punchboard.model.problem import Place, Problem
from punchboard.model.progress import Progress, no_progress
from punchboard.pdf.convert import Converter, FaceQueue
from punchboard.render.face import Face
from punchboard.render.inputs import face_inputs, inputs_beyond
from punchboard.render.renderer import FaceRenderer, Faces, Rendered, group_by_problem

if TYPE_CHECKING:
    from PIL.Image import Image

_KEPT_PIXELS = 16_000_000
_FACES_IN_A_PDF = 200


class _Key(NamedTuple):
    """`pictures` is their dpi and whether they are lossless, or None for a face that has none."""

    inputs: str
    version: str
    bleed: float
    ink: Ink
    pictures: tuple[int, bool] | None


class _Entry(NamedTuple):
    """`beyond` is the checksum of what the face read beyond its item.

    `places` are those of the item's designs, where its problems may point.
    """

    rendered: Rendered
    beyond: str
    places: tuple[Place, ...]


class FaceStore:
    """For one game's folder, and any version of that game. Any thread may use it.

    Use it in a `with`, which stops any conversion that is still running at the end.
    `progress` hears of each picture that is made.
    """

    def __init__(self, progress: Progress = no_progress) -> None:
        self.converter, self._progress = Converter(), progress
        self._entries = LruCache[_Key, _Entry](math.inf)
        self._faces: WeakValueDictionary[str, Face] = WeakValueDictionary()
        self._pictures = LruCache[tuple[str, float], "Image"](
            _KEPT_PIXELS, lambda picture: picture.width * picture.height
        )
        # A renderer holds every picture that it has read, so few are kept.
        self._renderer = lru_cache(maxsize=2)(_new_renderer)
        self._lock = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.converter.close()

    def draw(
        self,
        game: Game,
        options: PrintOptions,
        component: Component,
        item: Item,
        side: Side,
        *,
        keep: bool = True,
    ) -> Rendered:
        """Faces that print the same are one object. Without `keep`, a new face is not stored."""
        inputs = face_inputs(game, component, item, side)
        pictures = (options.picture_dpi, options.lossless)
        key = _Key(inputs, game.version, options.bleed, options.ink, pictures)
        at_any_dpi = key._replace(pictures=None)
        places = tuple(design.place for design in (item.front, item.back) if design)
        with self._lock:
            for entry in filter(None, map(self._entries.get, (key, at_any_dpi))):
                beyond = inputs_beyond(game, component, item, entry.rendered.beyond)
                moved = entry.rendered.problems and entry.places != places
                if entry.beyond == beyond and not moved:
                    return entry.rendered
            renderer = self._renderer(game, options.bleed, options.ink, *pictures)
            rendered = renderer.render(component, item, side)
            if face := rendered.face:
                rendered = rendered._replace(face=self._faces.setdefault(face.key, face))
            if keep:
                key = at_any_dpi if face and not face.pictures else key
                beyond = inputs_beyond(game, component, item, rendered.beyond)
                self._entries.put(key, _Entry(rendered, beyond, places))
        return rendered

    def draw_all(
        self,
        game: Game,
        options: PrintOptions,
        pieces: Iterable[Piece] | None = None,
        progress: Progress = no_progress,
        queue: FaceQueue | None = None,
    ) -> Faces:
        """Every side of these pieces, or of all. A `queue` converts some while others are drawn."""
        drawn: dict[tuple[Item, Side], Face] = {}
        found: list[tuple[Problem, str, Item, Side]] = []
        decks = {one.item: one.component for one in (game.pieces if pieces is None else pieces)}
        for done, (item, deck) in enumerate(decks.items(), 1):
            component = game.components[deck]
            for side in component.sides_of(item):
                rendered = self.draw(game, options, component, item, side)
                found += ((problem, deck, item, side) for problem in rendered.problems)
                if rendered.face:
                    drawn[item, side] = rendered.face
                    if queue:
                        queue.add(rendered.face, len(decks) - done)
            progress("Drawing faces", done, len(decks))
        return Faces(drawn, group_by_problem(found))

    def pdf(self, faces: Sequence[Face], title: str = "", flip: str | None = None) -> bytes:
        """One face a page."""
        batches = self.converter.batches(faces)
        from punchboard.pdf.face_pages import write_faces

        return write_faces(faces, title, flip, batches)

    def pictures(self, faces: Sequence[Face], dpi: float) -> Iterator["Image"]:
        """RGBA, with the bleed, and clear outside each face's shape. Copy one to change it."""
        self.converter.batches(faces)
        for start in range(0, len(faces), _FACES_IN_A_PDF):
            pictures = self._rasterised(faces[start : start + _FACES_IN_A_PDF], dpi)
            for done, picture in enumerate(pictures, start + 1):
                self._progress("Making pictures", done, len(faces))
                yield picture

    def by_key(self, key: str) -> Face | None:
        """A face that was drawn here, while it is stored or otherwise in use."""
        with self._lock:
            return self._faces.get(key)

    def forget(self, is_changed: Callable[[frozenset[Path]], bool]) -> None:
        """Call it after files change. It is asked about the files that each face has read.

        Faces that failed are forgotten too, since the file that they lacked may have come.
        """
        with self._lock:
            self._renderer.cache_clear()
            self._entries.discard(
                lambda entry: not entry.rendered.face or is_changed(entry.rendered.files)
            )

    def keep_at_most(self, faces: int) -> None:
        """For a run that goes on through many edits."""
        self._entries.most = faces
        self.converter.keep_at_most(faces)

    def _rasterised(self, faces: Sequence[Face], dpi: float) -> Iterator["Image"]:
        from punchboard.pdf.raster import page_pictures

        uses_left = Counter(face.key for face in faces)
        held = {key: picture for key in uses_left if (picture := self._pictures.get((key, dpi)))}
        new = list({face.key: face for face in faces if face.key not in held}.values())
        fresh = page_pictures(self.pdf(new), dpi, clear=True) if new else iter(())
        for face in faces:
            if face.key not in held:
                held[face.key] = next(fresh)
            self._pictures.put((face.key, dpi), held[face.key])
            uses_left[face.key] -= 1
            yield held[face.key] if uses_left[face.key] else held.pop(face.key)
        next(fresh, None)  # lets it close its document


def _new_renderer(
    game: Game, bleed: float, ink: Ink, picture_dpi: int, lossless: bool
) -> FaceRenderer:
    """It gets only the print choices that are in a face's key, so it can depend on no other."""
    return FaceRenderer(
        game, PrintOptions(bleed=bleed, ink=ink, picture_dpi=picture_dpi, lossless=lossless)
    )
