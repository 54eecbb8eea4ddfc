"""A picture of a face or a page as a PNG file."""

import io
import struct
import zlib
from collections.abc import Iterable

from PIL.Image import Image
from PIL.PngImagePlugin import putchunk

from punchboard.render.face import Face

_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}


def png_file(picture: Image, dpi: float, faces: Iterable[Face] = ()) -> bytes:
    """The picture is in RGB or RGBA, and other threads may be reading it.

    Pillow always filters the rows. That takes most of its time and shrinks only photographs, so it
    is done only if one of the `faces` shown may hold one. Leave them out where size is no matter.
    """
    saved = io.BytesIO()
    if any(face.pictures or face.page for face in faces):
        picture.copy().save(saved, "PNG", dpi=(dpi, dpi), compress_level=3)
        return saved.getvalue()
    mode, per_metre = picture.mode, round(dpi / 0.0254)
    # Each row is padded with a zero, which is then the next row's filter type: none.
    rows = picture.tobytes("raw", mode, picture.width * len(mode) + 1)
    packer = zlib.compressobj(3)
    packed = packer.compress(b"\0") + packer.compress(memoryview(rows)[:-1]) + packer.flush()
    saved.write(b"\x89PNG\r\n\x1a\n")
    putchunk(saved, b"IHDR", struct.pack(">2I5B", *picture.size, 8, _COLOUR_TYPES[mode], 0, 0, 0))
    putchunk(saved, b"pHYs", struct.pack(">2IB", per_metre, per_metre, 1))
    putchunk(saved, b"IDAT", packed)
    putchunk(saved, b"IEND")
    return saved.getvalue()
