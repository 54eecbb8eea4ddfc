"""Pictures of faces and pages, made from the PDF so that they show what will print."""

from collections.abc import Iterable, Iterator, Sequence

import pypdfium2
from PIL.Image import Image

from punchboard.pdf.face_pages import write_faces
from punchboard.pdf.pdfium import PDFIUM
from punchboard.render.face import Face


def face_pictures(faces: Sequence[Face], dpi: float) -> Iterator[Image]:
    """An RGBA picture of each face with its bleed: paper white, and clear outside its shape."""
    return page_pictures(write_faces(faces), dpi, clear=True) if faces else iter(())


def page_pictures(
    pdf: bytes, dpi: float, pages: Iterable[int] | None = None, *, clear: bool = False
) -> Iterator[Image]:
    """`pages` count from 0. A picture's size in pixels is its page's, rounded to the nearest."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        numbers = range(len(document)) if pages is None else pages
    try:
        for number in numbers:
            with PDFIUM:
                picture = _picture(document[number], dpi, clear)
            yield picture
    finally:
        with PDFIUM:
            document.close()


def _picture(page: pypdfium2.PdfPage, dpi: float, clear: bool) -> Image:
    raw = pypdfium2.raw
    width, height = (max(1, round(points * dpi / 72)) for points in page.get_size())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, height)
    flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    picture: Image = bitmap.to_pil().convert("RGBA" if clear else "RGB")
    bitmap.close()
    page.close()
    return picture
