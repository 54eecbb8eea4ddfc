"""What a game needs in order to take in the decks of another, which was made from dropped files."""

from collections.abc import Container
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem
from punchboard.source.edits import SetValue
from punchboard.source.yaml_reader import parse_yaml
from punchboard.studio.saving.uploads import free_name


class AddedDecks(NamedTuple):
    """`files` are new to the game's folder. `changes` are to its manifest."""

    names: list[str]
    files: dict[str, bytes]
    changes: list[SetValue]


def added_decks(other: Game, folder: Path, manifest: Any) -> AddedDecks:
    """`manifest` is the plain keys of the game in `folder`, none of whose files is replaced."""
    theirs: Any = parse_yaml(other.source.read_bytes(), other.source, []).plain()
    files = files_in(other.folder)
    del files["game.yaml"], files["rules.md"]
    parts, moved = theirs["components"], dict[str, str]()
    for name, keys in parts.items():
        key = "pictures" if "pictures" in keys else "spreadsheet"
        top, slash, rest = keys[key].partition("/")
        # Every picture in a deck's folder is a card, so `art/` cannot be shared.
        wanted = name if key == "pictures" else top
        keys[key] = moved.setdefault(top, free_name(folder, wanted)) + slash + rest
        if not manifest.get("theme") and isinstance(keys.get("front"), dict):
            keys["front"] = keys["front"].get("template", "card")
    taken = list(manifest.get("components") or ())
    changes = [
        SetValue(("symbols", name), symbol)
        for name, symbol in theirs.get("symbols", {}).items()
        if name not in (manifest.get("symbols") or ())
    ]
    for name, keys in parts.items():
        taken.append(_unused(name, {one.casefold() for one in taken}))
        changes.append(SetValue(("components", taken[-1]), keys))
    return AddedDecks(taken[-len(parts) :], _placed(files, moved, folder), changes)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _unused(name: str, taken: Container[str]) -> str:
    numbered = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(one for one in numbered if one.casefold() not in taken)


def _placed(files: dict[str, bytes], moved: dict[str, str], folder: Path) -> dict[str, bytes]:
    placed = {}
    for name, content in files.items():
        top, slash, rest = name.partition("/")
        name = moved.get(top, top) + slash + rest
        if free_name(folder, name, content) != name:
            hint = "Rename the new one, also where the spreadsheet names it, and drop both again."
            raise GameError(Problem(f'The game already has another "{name}".', hint))
        if not (folder / name).exists():
            placed[name] = content
    return placed
