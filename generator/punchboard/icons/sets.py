"""The icon sets. Every icon is an SVG on a square of 24. A set is opened when first asked."""

import struct
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from punchboard import files

_Readers = Mapping[str, Callable[[], bytes]]
_ZIP_ENTRY = struct.Struct("<10xH8xI4xHHH8xI")


@dataclass(frozen=True, eq=False)
class IconSet:
    """`prefix` before an icon's name asks for this set alone."""

    prefix: str
    title: str
    solid: bool
    _open: Callable[[], _Readers]

    @cached_property
    def names(self) -> _Readers:
        return self._open()


class SetIcon(NamedTuple):
    set: IconSet
    name: str

    @property
    def full_name(self) -> str:
        return f"{self.set.prefix}-{self.name}"

    def source(self) -> bytes:
        return self.set.names[self.name]()


def _drawn_here() -> _Readers:
    paths = sorted((files.bundled("templates") / "icons").glob("*.svg"))
    return {path.stem: path.read_bytes for path in paths}


def _zipped(package: str, file: str) -> _Readers:
    """Reads the zip's central directory itself: `zipfile` takes 45 ms over the two sets'."""
    spec = find_spec(package)
    assert spec and spec.origin
    data = Path(spec.origin).with_name(file).read_bytes()
    count, _, at = struct.unpack_from("<HII", data, data.rindex(b"PK\x05\x06") + 10)
    readers = {}
    for _ in range(count):
        method, size, name, extra, comment, start = _ZIP_ENTRY.unpack_from(data, at)
        at += _ZIP_ENTRY.size
        stem = data[at : at + name].decode().removesuffix(".svg")
        readers[stem] = partial(_unzipped, data, start, size, method)
        at += name + extra + comment
    return readers


def _unzipped(data: bytes, header: int, size: int, method: int) -> bytes:
    start = header + 30 + sum(struct.unpack_from("<HH", data, header + 26))
    stored = data[start : start + size]
    return zlib.decompress(stored, -zlib.MAX_WBITS) if method else stored


TABLETOP = IconSet("tabletop", "Tabletop", True, _drawn_here)
MATERIAL = IconSet("mdi", "Material", True, partial(_zipped, "justmyresource_mdi", "icons.zip"))
LUCIDE = IconSet("lucide", "Lucide", False, partial(_zipped, "lucide", "lucide.zip"))
SETS = (TABLETOP, MATERIAL, LUCIDE)


def first_in(name: str, *sets: IconSet) -> SetIcon | None:
    return next((SetIcon(one, name) for one in sets if name in one.names), None)


def by_prefix(name: str) -> SetIcon | None:
    prefix, _, rest = name.partition("-")
    return first_in(rest, *(one for one in SETS if one.prefix == prefix))
