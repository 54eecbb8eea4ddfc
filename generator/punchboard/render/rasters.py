"""Pictures made of pixels: known by their content, turned upright, and converted to sRGB."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from itertools import product
from math import prod
from pathlib import PurePath
from typing import TYPE_CHECKING

from punchboard.model import limits
from punchboard.model.problem import GameError, Problem
from punchboard.render import photos
from punchboard.source.art.measuring import allow_long_metadata

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFilter import Color3DLUT

# How each format's files start, and the endings that mean a picture and nothing else.
READABLE = {
    "PNG": (rb"\x89PNG", ".png .apng"),
    "JPEG": (rb"\xff\xd8\xff", ".jpg .jpeg .jpe .jfif .jif .pjpeg .pjp"),
    "GIF": (rb"GIF8[79]a", ".gif"),
    "WEBP": (rb"RIFF....WEBP", ".webp"),
    "BMP": (rb"BM....\0\0\0\0", ".bmp"),
    "TIFF": (rb"II[*+]\0(?!....CR)|MM\0[*+]", ".tif .tiff"),
    "AVIF": (rb"....ftyp(?:.{4}){0,6}?avi[fs]", ".avif"),
    "JPEG2000": (rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51", ".jp2 .j2k .jpf .jpx"),
}
UNREADABLE = {
    "HEIC": (rb"....ftyp(?:hei|hev|m[is]f1)", ".heic .heif .hif"),
    "Photoshop (PSD)": (rb"8BPS", ".psd .psb"),
    "GIMP (XCF)": (rb"gimp xcf", ".xcf"),
    "Krita": (rb"PK.{28,60}application/x-krita", ".kra"),
    "OpenRaster": (rb"PK.{28,60}image/openraster", ".ora"),
    "Affinity": (rb"\0\xffKA", ".afdesign .afphoto"),
    "Paint.NET": (rb"PDN3", ".pdn"),
    "Clip Studio": (rb"CSFCHUNK", ""),
    "Procreate": (rb"(?!)", ".procreate"),
    "Aseprite": (rb"....\xe0\xa5", ".aseprite"),
    "CorelDRAW": (rb"RIFF....CDR", ".cdr"),
    "JPEG XL": (rb"\xff\x0a|\0\0\0\x0cJXL ", ".jxl"),
    "JPEG XR": (rb"II\xbc", ".jxr .wdp"),
    "PDF or Illustrator": (rb"%PDF-", ""),
    "EPS": (rb"%!PS|\xc5\xd0\xd3\xc6", ".eps"),
    "Windows metafile": (rb"\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a", ".emf .wmf"),
    "icon (ICO, ICNS)": (rb"\0\0\x01\0[^\0]\0|icns\0", ".ico .icns"),
    "camera raw": (rb"II\*\0....CR|....ftypcrx|FUJIFILM|IIRO|IIU\0", ".cr2 .cr3 .nef .arw .dng"),
    "Targa (TGA)": (rb"(?!)", ".tga"),
    "PCX": (rb"\x0a[\0-\x05]\x01", ".pcx"),
    "DDS": (rb"DDS \|", ".dds"),
    "OpenEXR": (rb"v/1\x01", ".exr"),
    "QOI": (rb"qoif", ".qoi"),
    "Netpbm": (rb"P[1-6]\s+[#\d]", ".ppm .pgm .pbm .pnm"),
}
_ORIENTATION = 0x0112
# In sRGB, what each mix of full cyan, magenta and yellow gives on coated paper (SWOP).
_OVERPRINTS = {
    (0, 0, 0): (255, 255, 255),
    (1, 0, 0): (0, 174, 239),
    (0, 1, 0): (236, 0, 140),
    (0, 0, 1): (255, 242, 0),
    (1, 1, 0): (46, 49, 146),
    (1, 0, 1): (0, 166, 81),
    (0, 1, 1): (237, 28, 36),
    (1, 1, 1): (54, 54, 57),
}
_BLACK_INK = (35, 31, 32)


@dataclass(frozen=True, eq=False)
class RasterImage:
    """Art made of pixels, with its size once turned upright."""

    name: str
    content: bytes = field(repr=False)
    width: int
    height: int

    @cached_property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()


def format_of(content: bytes) -> str | None:
    """The name of the picture format that a file starts with, readable or not."""
    formats = (READABLE | UNREADABLE).items()
    return next((name for name, (start, _) in formats if re.match(start, content, re.DOTALL)), None)


def read_raster(name: str, content: bytes) -> RasterImage:
    with _opened(name, content) as image:
        width, height = image.size
        if _orientation(image) > 4:
            width, height = height, width
    return RasterImage(name, content, width, height)


def for_pdf(raster: RasterImage, width: int, photo_width: int | None = None) -> bytes:
    """A PNG or JPEG of this width. One that needs no change is not compressed again.

    With `photo_width`, a picture that is like a photograph is compressed as one, at that width.
    """
    with _opened(raster.name, raster.content) as image:
        jpeg = image.format in ("JPEG", "MPO")
        usual = image.mode in ("RGB", "L") if jpeg else image.format == "PNG"
        srgb = _is_srgb(image)
        as_it_is = usual and srgb and width == raster.width and _orientation(image) == 1
        shrink = 8 if as_it_is else raster.width / width
        image.draft(None, (int(image.width / shrink) + 1, int(image.height / shrink) + 1))
        image.load()  # a truncated file fails here, not as a blank in the PDF
        if photo_width and photos.is_photo_like(image):
            return photos.compressed(_resized(raster, image, photo_width, srgb=srgb, sharp=False))
        if as_it_is:
            return raster.content
        profile = image.info.get("icc_profile") if srgb and image.mode.startswith("RGB") else None
        saved = io.BytesIO()
        _resized(raster, image, width, srgb=srgb).save(
            saved, "JPEG" if jpeg else "PNG", quality=92, subsampling=0, icc_profile=profile
        )
        return saved.getvalue()


def is_whole_png(raster: RasterImage) -> bool:
    """By its checksums, which takes far less time than to decode it."""
    with suppress(GameError), _opened(raster.name, raster.content) as image:
        image.verify()
        return image.format == "PNG"
    return False


def _resized(
    raster: RasterImage, image: "Image", width: int, *, srgb: bool, sharp: bool = True
) -> "Image":
    """Upright, and in RGB or RGBA. A photograph can do without `sharp`, which is slow."""
    from PIL import Image, ImageOps

    ImageOps.exif_transpose(upright := image, in_place=True)
    if upright.mode.startswith("I"):
        upright = upright.point(lambda level: level / 256)
    if not srgb:
        upright = _to_srgb(upright)
    elif upright.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        upright = upright.convert(mode)
    height = max(1, round(raster.height * width / raster.width))
    method = Image.Resampling.LANCZOS if sharp else Image.Resampling.HAMMING
    return upright.resize((width, height), method)


def unreadable(name: str, content: bytes = b"") -> GameError:
    ending = PurePath(name).suffix.lower()
    by_ending = (kind for kind, (_, endings) in UNREADABLE.items() if ending in endings.split())
    kind = format_of(content) or next(by_ending, "")
    if kind in UNREADABLE:
        message = f'The picture "{name}" is in {kind} format, which cannot be read.'
        return GameError(Problem(message, "Export it as PNG, JPEG or SVG, and name that file."))
    hint = "Save it again as PNG, JPEG or SVG."
    return GameError(Problem(f'The picture "{name}" is damaged, or is not a picture.', hint))


@contextmanager
def _opened(name: str, content: bytes) -> Iterator["Image"]:
    from PIL import Image

    too_large = Problem(
        f'The picture "{name}" has more than {limits.PICTURE_PIXELS // 1_000_000} million pixels.',
        "Save it smaller: 300 dpi at its printed size is plenty.",
    )
    kind = format_of(content)
    allow_long_metadata()
    try:
        with warnings.catch_warnings(action="ignore"):
            formats = [kind] if kind in READABLE else [] if kind else ["BMP"]
            image = Image.open(io.BytesIO(content), formats=formats)
        with image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise GameError(too_large)
            yield image
    except Image.DecompressionBombError:
        raise GameError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise unreadable(name, content) from None


def _orientation(image: "Image") -> int:
    return int(image.getexif().get(_ORIENTATION) or 1) if "exif" in image.info else 1


def _is_srgb(image: "Image") -> bool:
    """Whether its numbers already mean sRGB. Profiles differ in bytes, so samples are compared."""
    from PIL import Image

    if image.mode in ("CMYK", "LAB"):
        return False
    if not image.info.keys() & {"icc_profile", "gamma"}:
        return True
    levels = bytes(level for colour in product(range(0, 256, 51), repeat=3) for level in colour)
    samples = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(_colour_mode(image))
    samples.info = {key: image.info[key] for key in image.info if key != "transparency"}
    pairs = zip(samples.convert("RGB").tobytes(), _to_srgb(samples).tobytes(), strict=True)
    return all(abs(before - after) <= 3 for before, after in pairs)


def _colour_mode(image: "Image") -> str:
    if image.mode in ("CMYK", "LAB"):
        return image.mode
    return "L" if image.mode[0] in "1LIF" else "RGB"


def _to_srgb(image: "Image") -> "Image":
    """A profile that is damaged, or is for other channels, is ignored, as browsers do."""
    from PIL import ImageCms

    mode, info = _colour_mode(image), image.info
    with_alpha = image.convert("RGBA") if image.has_transparency_data else None
    colours = image if image.mode == mode else (with_alpha or image).convert(mode)
    try:
        own = ImageCms.createProfile("LAB") if mode == "LAB" else io.BytesIO(info["icc_profile"])
        srgb = ImageCms.createProfile("sRGB")
        result = ImageCms.profileToProfile(colours, own, srgb, outputMode="RGB")
        assert result
    except (ImageCms.PyCMSError, KeyError, TypeError):
        result = _from_inks(colours) if mode == "CMYK" else colours.convert("RGB")
        if "srgb" not in info and (gamma := info.get("gamma")) and not 0.43 < gamma < 0.48:
            result = result.point(lambda level: round(255 * (level / 255) ** (1 / gamma / 2.2)))
    if with_alpha:
        result.putalpha(with_alpha.getchannel("A"))
    result.info = {}
    return result


def _from_inks(image: "Image") -> "Image":
    """CMYK with no profile, as a usual press would print it. Plain inversion would be neon."""
    from PIL import Image, ImageChops, ImageOps

    *colours, black = image.split()
    mixed = Image.merge("RGB", colours).filter(_ink_table())
    return ImageChops.multiply(mixed, ImageOps.colorize(black, "white", _BLACK_INK))


@cache
def _ink_table() -> "Color3DLUT":
    """The Neugebauer model: each overprint counts by the share of the paper that it covers."""
    from PIL.ImageFilter import Color3DLUT

    def mixed(*inks: float) -> tuple[float, ...]:
        shares = {
            colour: prod(ink if on else 1 - ink for ink, on in zip(inks, used, strict=True))
            for used, colour in _OVERPRINTS.items()
        }
        return tuple(sum(c[at] * share for c, share in shares.items()) / 255 for at in range(3))

    return Color3DLUT.generate(5, mixed)
