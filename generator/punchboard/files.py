"""Where files may be read from, and how they are written whole or not at all."""

import errno
import os
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Literal

from punchboard.leftovers import clear_leftovers, temporary_names
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, shown_path

# A disk stores many files at once in about the time that it takes for one.
_SYNCS_AT_ONCE = 8


@cache
def bundled(kind: Literal["components", "templates"]) -> Path:
    """A folder that ships with Punchboard: inside a wheel, or beside `generator/`."""
    package = Path(__file__).resolve().parent
    packed = package / "_bundled"
    return (packed if packed.is_dir() else package.parents[1]) / kind


def bundled_games() -> dict[str, Path]:
    """Each one's manifest, by the name that commands take."""
    return {path.parent.name: path for path in sorted(bundled("components").glob("*/game.yaml"))}


def path_inside(folder: Path, name: str, place: Place | None, start: Path | None = None) -> Path:
    """Where the file that a game calls `name` is, or would be, counted from `start`.

    It is refused if it lies outside the game's folder once links are followed.
    """
    root, typed = folder.resolve(), PureWindowsPath(name)
    if not typed.anchor:
        try:
            path = _as_stored(start or root, typed.parts, root).resolve()
        except (OSError, ValueError, RuntimeError):
            raise _no_file(name, [], place) from None
        if path.is_relative_to(root):
            return path
    hint = "Copy it into the game's folder and name it from there, such as art/ship.png."
    raise GameError(Problem(f'"{name}" is outside the game\'s folder.', hint, place))


def find_inside(folder: Path, name: str, place: Place | None, start: Path | None = None) -> Path:
    """As `path_inside`, for a file that must exist."""
    root, path = folder.resolve(), path_inside(folder, name, place, start)
    try:
        if path.is_file():
            return path
        near = path.parent if path.parent.is_dir() and path != root else root
        others = [file.relative_to(root).as_posix() for file in sorted(near.iterdir())]
    except (OSError, ValueError):
        others = []
    raise _no_file(name, others, place)


def list_inside(folder: Path, patterns: Iterable[str], suffixes: Container[str]) -> list[Path]:
    """The game's files that match a glob pattern and have one of these lower-case suffixes.

    They are sorted, and keep their own names. A link that leads out of the folder is left out.
    """
    root = folder.resolve()
    found = {path for pattern in patterns for path in root.glob(pattern)}
    return [
        path
        for path in sorted(found)
        if path.suffix.lower() in suffixes
        and os.path.isfile(path)  # noqa: PTH113
        and path.resolve().is_relative_to(root)
    ]


def _as_stored(path: Path, parts: Iterable[str], root: Path) -> Path:
    """Follows `parts`, matching a name whether its accents are composed (NFC) or not (NFD)."""
    for part in parts:
        if not part.isascii() and not os.path.lexists(path / part):
            wanted = unicodedata.normalize("NFC", part)
            inside = path.is_dir() and path.resolve().is_relative_to(root)
            names = sorted(other.name for other in path.iterdir()) if inside else []
            path /= next((n for n in names if unicodedata.normalize("NFC", n) == wanted), part)
        else:
            path /= part
    return path


def _no_file(name: str, others: list[str], place: Place | None) -> GameError:
    hint = did_you_mean(name, others, "Put it in the game's folder, or correct the name.")
    return GameError(Problem(f'There is no file "{name}".', hint, place))


def read_bytes(path: Path, most: int, place: Place | None = None) -> bytes:
    try:
        if path.stat().st_size > most:
            message = f"{path.name} is larger than the limit of {most // 1_000_000} MB."
            raise GameError(Problem(message, "Make it smaller or split it.", place or Place(path)))
        return path.read_bytes()
    except OSError as error:
        message = f"{path.name} cannot be read: {error.strerror}."
        hint = "Check that it is there and that you may open it."
        raise GameError(Problem(message, hint, place or Place(path))) from None


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Writes temporary files and then renames them, so a failure leaves the old files whole."""
    drafts: dict[Path, Path] = {}
    names: dict[Path, Iterator[Path]] = {}
    path = Path()
    with ExitStack() as locks:
        try:
            for path, content in files.items():
                if path.parent not in names:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    clear_leftovers(path.parent)
                    names[path.parent] = locks.enter_context(temporary_names(path.parent))
                drafts[path] = next(names[path.parent])
                with drafts[path].open("xb") as draft:
                    draft.write(content)
            with ThreadPoolExecutor(_SYNCS_AT_ONCE) as pool:
                syncs = {path: pool.submit(_sync, draft) for path, draft in drafts.items()}
            for path in drafts:
                syncs[path].result()
            for path, written in drafts.items():
                written.replace(path)
        except OSError as error:
            message = f"{shown_path(path)} cannot be written: {error.strerror}."
            raise GameError(Problem(message, _remedy(error))) from None
        finally:
            for written in drafts.values():
                with suppress(OSError):
                    written.unlink()


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _remedy(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "Free some disk space; the earlier file is untouched."
    if isinstance(error, PermissionError):
        return "Close it if a viewer has it open, or choose another folder."
    return "Choose another folder."
