"""The two checksums by which a kit knows an item: of its drawn faces, and of their inputs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple, get_args

from punchboard.model.component import Item, Side
from punchboard.model.game import Game
from punchboard.model.printing import Ink, PrintOptions
from punchboard.model.problem import GameError, Place, Problem, has_errors
from punchboard.pipeline.face_store import FaceStore
from punchboard.render.face import Face
from punchboard.render.inputs import Beyond, face_inputs, inputs_beyond
from punchboard.render.renderer import group_by_problem
from punchboard.render.templates import is_built_in


class Checksums(NamedTuple):
    drawn: str
    inputs: str


def checksums_of(game: Game, store: FaceStore, *, lossless: bool = False) -> dict[Item, Checksums]:
    """Faces are drawn without the version and the print choices, which change no piece."""
    unstamped = replace(game, version="") if game.version else game
    folder = game.folder.resolve()
    # With a version these are not the faces that get printed, and keeping them would waste memory.
    keep = not game.version
    name_and_digest = cache(lambda path: _name_and_digest(path, folder))
    found: dict[Item, Checksums] = {}
    problems: dict[tuple[Problem, str, Item, Side], None] = {}
    for name, component in game.components.items():
        for item in (item for item in component.items if item.copies):
            sides, keys, read = component.sides_of(item), [], set[Path]()
            beyond: frozenset[Beyond] = frozenset()
            for ink in get_args(Ink):
                options = PrintOptions(ink=ink, lossless=lossless)
                for side in sides:
                    one = store.draw(unstamped, options, component, item, side, keep=keep)
                    problems |= dict.fromkeys((p, name, item, side) for p in one.problems)
                    beyond |= one.beyond
                    if one.face:
                        keys.append(one.face.key)
                        read.update(one.files, _own_fonts(one.face, folder))
            inputs = [face_inputs(unstamped, component, item, side) for side in sides]
            inputs += filter(None, [inputs_beyond(unstamped, component, item, beyond)])
            inputs += _own_files(read, name_and_digest)
            found[item] = Checksums(_checksum(keys), _checksum(inputs))
    if has_errors(grouped := group_by_problem(problems)):
        raise GameError(*grouped)
    return found


def _own_fonts(face: Face, folder: Path) -> list[Path]:
    """The bundled fonts and the computer's own may lie in the game's folder too, but deeper."""
    return [font.path for font in face.fonts if _is_own_font(font.path, folder)]


@cache
def _is_own_font(path: Path, folder: Path) -> bool:
    return path.parent == folder or folder / "fonts" in path.parents


def _own_files(read: set[Path], name_and_digest: Callable[[Path], str]) -> list[str]:
    """A built-in is left out: its name is among the inputs, and its content is Punchboard's."""
    return sorted(filter(None, map(name_and_digest, read)))


def _name_and_digest(path: Path, folder: Path) -> str:
    if is_built_in(path) or not path.is_relative_to(folder):
        return ""
    try:
        with path.open("rb") as file:
            digest = file_digest(file, "sha256").hexdigest()
    except OSError:
        message = "This file was moved or locked while it was being read."
        raise GameError(Problem(message, "Try again.", Place(path))) from None
    return f"{path.relative_to(folder).as_posix()} {digest}"


def _checksum(parts: Iterable[str]) -> str:
    return sha256(" ".join(parts).encode()).hexdigest()
