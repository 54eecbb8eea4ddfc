"""A face as a PNG with no paper behind it, so that a dragged layer hides only what it covers."""

from punchboard.model.geometry import Box
from punchboard.model.size import Size
from punchboard.pdf.forms import FormDocument, placing
from punchboard.pdf.png import png_file
from punchboard.pdf.raster import page_pictures
from punchboard.pipeline.face_store import FaceStore
from punchboard.render.face import Face


def paperless_png(store: FaceStore, face: Face, pixels: int) -> bytes:
    """`pixels` is the length of the longer side."""
    whole, cut = face.whole, Box.of(face.size).moved(face.bleed, face.bleed)
    document = FormDocument(store.converter.batches([face]))
    drawn = f"{placing(whole, cut, 0)} /Face Do"
    document.add_page(Size(whole.width, whole.height), [drawn], {"/Face": face.key})
    dpi = pixels * 25.4 / max(whole.width, whole.height)
    (picture,) = page_pictures(document.save(), dpi, clear=True)
    return png_file(picture, dpi)
