"""Faces and sheets as PNG, at whatever size the page asks for."""

from punchboard.pdf.png import png_file
from punchboard.pdf.raster import page_pictures
from punchboard.pipeline.face_store import FaceStore
from punchboard.pipeline.printing import Printout
from punchboard.render.face import Face

_FEWEST_PIXELS, _MOST_PIXELS = 16, 3_200


def face_png(store: FaceStore, face: Face, pixels: int) -> bytes:
    """`pixels` is the length of the longer side."""
    dpi = _dpi(pixels, face.whole.width, face.whole.height)
    (picture,) = store.pictures([face], dpi)
    return png_file(picture, dpi)


def sheet_png(printout: Printout, page: int, pixels: int) -> bytes:
    size = printout.options.page
    dpi = _dpi(pixels, size.width, size.height)
    (picture,) = page_pictures(printout.pdf, dpi, [page])
    return png_file(picture, dpi)


def _dpi(pixels: int, width: float, height: float) -> float:
    return min(max(pixels, _FEWEST_PIXELS), _MOST_PIXELS) * 25.4 / max(width, height)
