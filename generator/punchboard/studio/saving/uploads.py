"""Files that were dropped on the page. Each is checked, and held until a step puts it somewhere."""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pydantic import BaseModel

from punchboard.model import limits
from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.render import rasters
from punchboard.render.images import ART_SUFFIXES, names_art, read_svg_image
from punchboard.render.text.fonts import FONT_SUFFIXES
from punchboard.scratch import scratch_folder
from punchboard.source.spreadsheets.opening import open_sheets
from punchboard.source.suffixes import SPREADSHEET_SUFFIXES

DROPPED_SUFFIXES = (*SPREADSHEET_SUFFIXES, *ART_SUFFIXES, *FONT_SUFFIXES, ".pdf")
_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*#%{}]+')
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\..*)?")


class Upload(NamedTuple):
    """`name` is safe as a file's name. `kind` is picture, spreadsheet, font or pdf."""

    id: str
    name: str
    kind: str
    content: bytes


class Dropped(BaseModel):
    """`folder` is where the file lay within a folder that was dropped."""

    upload: str
    folder: str = ""


class Uploads:
    def __init__(self) -> None:
        self._held = LruCache[str, Upload](5 * limits.PICTURE_BYTES, lambda one: len(one.content))

    def add(self, name: str, content: bytes) -> Upload:
        typed = PureWindowsPath(unicodedata.normalize("NFC", name))
        stem = _UNSAFE.sub("-", typed.stem).strip(". -")[:80] or "file"
        stem = f"file-{stem}" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem
        name = stem + _UNSAFE.sub("", typed.suffix.lower())
        return self.hold(name, content, _checked_kind(name, content))

    def hold(self, name: str, content: bytes, kind: str = "") -> Upload:
        """For a file that has been checked already."""
        key = sha256(name.encode() + content).hexdigest()[:20]
        upload = Upload(key, name, kind, content)
        self._held.put(key, upload)
        return upload

    def by_path(self, dropped: Iterable[Dropped]) -> dict[str, bytes]:
        contents: dict[str, bytes] = {}
        for one in dropped:
            upload = self.get(one.upload)
            path = "/".join(filter(None, (one.folder, upload.name)))
            if contents.setdefault(path, upload.content) != upload.content:
                raise GameError(Problem(f'Two of the files are called "{path}".', "Rename one."))
        return contents

    def get(self, key: str) -> Upload:
        if upload := self._held.get(key):
            return upload
        raise GameError(Problem("The file that you dropped is no longer held.", "Drop it again."))


def free_name(folder: Path, wanted: str, content: bytes | None = None) -> str:
    """`wanted`, with a number if another file has that name. One with this content will do."""
    stem, dot, suffix = re.fullmatch(r"(?s)(.*?)(\.|$)((?:layout\.)?[^./]*)", wanted).groups()  # type: ignore[union-attr]
    name, number = wanted, 1
    while (path := folder / name).exists() or path.is_symlink():
        same_size = content and path.is_file() and path.stat().st_size == len(content)
        if same_size and path.read_bytes() == content:
            break
        number += 1
        name = f"{stem}-{number}{dot}{suffix}"
    return name


def _checked_kind(name: str, content: bytes) -> str:
    suffix = Path(name).suffix
    if suffix == ".svg":
        read_svg_image(name, content, Path(name))
        return "picture"
    if names_art(name) and suffix != ".pdf":
        rasters.read_raster(name, content)
        return "picture"
    if suffix in SPREADSHEET_SUFFIXES:
        with scratch_folder({name: content}) as folder:
            open_sheets(folder / name, [])
        return "spreadsheet"
    if suffix in FONT_SUFFIXES and content.startswith(_FONT_MARKS):
        return "font"
    if suffix == ".pdf" and b"%PDF-" in content[:1024]:
        return "pdf"
    hint = "Use a picture (PNG, JPEG or SVG), a spreadsheet, a PDF or a font."
    raise GameError(Problem(f'"{name}" is not a file that a game can use.', hint))
