"""A file's new bytes, from an edit and the versions that the file has had since."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.model.problem import GameError, Place, Problem
from punchboard.source.decoding import LINE_END, decode
from punchboard.source.edits import (
    Remove,
    SetCell,
    SetValue,
    TableChange,
    YamlChange,
    edit_table_all,
    edit_yaml_all,
)
from punchboard.source.suffixes import DELIMITED_SUFFIXES, YAML_SUFFIXES
from punchboard.studio.saving.rebasing import (
    ConflictError,
    merged_lines,
    rebased_table,
    rebased_yaml,
)

TEXT_SUFFIXES = (*YAML_SUFFIXES, *DELIMITED_SUFFIXES, ".md", ".markdown", ".svg")


class History(NamedTuple):
    """A file as a page saw it, as another left it, and as the page's own edits have made it since.

    None is no file. `in_place` means that those edits moved no row or entry.
    """

    seen: bytes | None
    theirs: bytes | None
    now: bytes | None
    in_place: bool = True


def moves_nothing(change: YamlChange | TableChange) -> bool:
    if isinstance(change, Remove):
        return bool(change.path) and isinstance(change.path[-1], str)
    is_list = isinstance(change, SetValue) and isinstance(change.value, list)
    return isinstance(change, SetValue | SetCell) and not is_list


def with_changes(changes: Sequence[Any], path: Path, history: History, overwrite: bool) -> bytes:
    """A page's own earlier edits move things, but are never in conflict with its later ones."""
    seen, theirs, now, in_place = history
    if seen is None or theirs is None or now is None:
        raise ConflictError
    is_yaml = path.suffix.lower() in YAML_SUFFIXES
    if not all(isinstance(one, YamlChange if is_yaml else TableChange) for one in changes):
        raise GameError(Problem(f"That change does not suit {path.name}.", "", Place(path)))
    rebased = rebased_yaml if is_yaml else rebased_table
    if seen != theirs:
        changes = rebased(changes, seen, theirs, path, overwrite=overwrite)
    if theirs != now and not is_yaml:
        changes = rebased_table(changes, theirs, now, path, overwrite=True, in_place=in_place)
    elif theirs != now and not in_place:
        changes = rebased_yaml(changes, theirs, now, path, overwrite=True)
    return (edit_yaml_all if is_yaml else edit_table_all)(now, changes, path)


def with_text(text: str, old: bytes | None, path: Path) -> bytes:
    """In the file's own encoding. Each line that is still there keeps its own line end."""
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise GameError(Problem(f"{path.name} is not a text file.", "", Place(path)))
    decoded = decode(old or b"")
    if old is not None and LINE_END.sub("\n", decoded.text) == text:
        return old
    if decoded.damaged_at is not None:
        message = f"{path.name} is in an encoding that the studio cannot write."
        raise GameError(Problem(message, "Save it as UTF-8 in a text editor.", Place(path)))
    *lines, last = LINE_END.split(text)
    ends, old_ends = [decoded.line_end] * len(lines), LINE_END.findall(decoded.text)
    if len(set(old_ends)) > 1:
        same = SequenceMatcher(None, LINE_END.split(decoded.text)[:-1], lines, autojunk=False)
        for was, now, count in same.get_matching_blocks():
            ends[now : now + count] = old_ends[was : was + count]
    text = "".join(line + end for line, end in zip(lines, ends, strict=True)) + last
    try:
        return decoded.encode(text)
    except UnicodeEncodeError:
        return text.encode("utf-8-sig", "replace")


def merged(path: Path, base: bytes | None, ours: bytes | None, theirs: bytes | None) -> bytes:
    if base is None or ours is None or theirs is None or path.suffix.lower() not in TEXT_SUFFIXES:
        raise ConflictError
    texts = [LINE_END.sub("\n", decode(data).text) for data in (base, ours, theirs)]
    return with_text(merged_lines(*texts), theirs, path)
