"""Saves a step of edits whole or not at all, and can undo it. No change of another's is lost."""

import os
import stat
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from threading import RLock

from punchboard import files
from punchboard.model import limits
from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Place, Problem
from punchboard.studio.saving.contents import (
    TEXT_SUFFIXES,
    History,
    merged,
    moves_nothing,
    with_changes,
    with_text,
)
from punchboard.studio.saving.edits import Edit
from punchboard.studio.saving.rebasing import ConflictError
from punchboard.studio.saving.uploads import DROPPED_SUFFIXES

_WRITABLE = (*TEXT_SUFFIXES, *DROPPED_SUFFIXES)
_MOST_STEPS = 200
_KEPT_BYTES = 200_000_000

# A file's bytes before and after. None is no file.
Versions = tuple[bytes | None, bytes | None]


class ChangedElsewhereError(GameError):
    def __init__(self, path: Path) -> None:
        message = f"{path.name} was changed elsewhere, in the same place."
        super().__init__(Problem(message, "Nothing was overwritten.", Place(path)))


class NotWrittenError(GameError):
    """The disk refused. The same save may work later."""


@dataclass(frozen=True)
class Step:
    """Steps in a row with the same `run`, such as the keystrokes in one field, undo as one."""

    label: str
    run: str
    versions: Mapping[Path, Versions]


@dataclass(frozen=True)
class _OwnWrites:
    """A file's revisions since anyone but this page wrote it. None after `moved_at` moved a row."""

    page: str = ""
    revisions: tuple[str, ...] = ("",)
    moved_at: int = 0


class Saver:
    """For one game's folder. `uploaded` gives an upload's bytes."""

    def __init__(self, folder: Path, uploaded: Callable[[str], bytes]) -> None:
        self.folder = folder.resolve()
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._uploaded, self._lock = uploaded, RLock()
        self._seen = LruCache[str, bytes](_KEPT_BYTES, len)
        self._written: dict[Path, _OwnWrites] = {}

    def revision(self, data: bytes | None) -> str:
        """Also remembers the bytes, so that an edit made to them can be carried over later."""
        if data is None:
            return ""
        name = sha256(data).hexdigest()[:20]
        self._seen.put(name, data)
        return name

    def path(self, name: str) -> Path:
        """Of a file that the studio may read or write. Links are followed before it is judged."""
        path, typed = files.path_inside(self.folder, name, None), PureWindowsPath(name)
        parts = (*typed.parts, *path.relative_to(self.folder).parts)
        if any(part.startswith(".") and part != ".." for part in parts) or not all(
            one.suffix.lower() in _WRITABLE and ":" not in one.name for one in (path, typed)
        ):
            hint = "It handles tables, text, pictures and fonts. Use another editor for this."
            raise GameError(Problem(f'The studio does not open or change "{name}".', hint))
        return path

    def read(self, path: Path) -> bytes | None:
        return files.read_bytes(path, limits.PICTURE_BYTES) if os.path.lexists(path) else None

    def planned(
        self, edits: Sequence[Edit], page: str = "", *, overwrite: bool = False
    ) -> dict[Path, Versions]:
        """What the edits would make of their files. A later edit of a file follows the earlier."""
        plan: dict[Path, Versions] = {}
        for edit in edits:
            path = self.path(edit.file)
            try:
                if path in plan:
                    first, now = plan[path]
                    plan[path] = first, self._edited(edit, path, History(now, now, now), overwrite)
                else:
                    now = self.read(path)
                    history = self._history(path, edit.base, now, page)
                    plan[path] = now, self._edited(edit, path, history, overwrite)
            except ConflictError:
                raise ChangedElsewhereError(path) from None
        return {path: both for path, both in plan.items() if both[0] != both[1]}

    def save(
        self,
        label: str,
        edits: Sequence[Edit],
        *,
        page: str = "",
        run: str = "",
        overwrite: bool = False,
    ) -> dict[Path, Versions]:
        with self._lock:
            plan = self.planned(edits, page, overwrite=overwrite)
            if not plan:
                return plan
            texts = (edit for edit in edits if not edit.upload)
            in_place = all(edit.changes and all(map(moves_nothing, edit.changes)) for edit in texts)
            self._write(plan, page, in_place)
            step = Step(label, run, plan)
            if run and self.done and not self.undone and (both := _joined(self.done[-1], step)):
                self.done.pop()
                step = both
            if any(old != new for old, new in step.versions.values()):
                self.done = [*self.done[1 - _MOST_STEPS :], step]
            self.undone = []
            return plan

    def step_back(self, page: str, *, redo: bool = False) -> str:
        """Undoes or redoes the last step, and returns its label."""
        with self._lock:
            source, target = (self.undone, self.done) if redo else (self.done, self.undone)
            if not source:
                return ""
            step, plan = source.pop(), dict[Path, Versions]()
            for path, (old, new) in step.versions.items():
                now = self.read(self.path(path.relative_to(self.folder).as_posix()))
                try:
                    plan[path] = now, old if now == new else merged(path, new, old, now)
                except ConflictError:
                    # The step is dropped, or it would bar the way to those before it.
                    raise ChangedElsewhereError(path) from None
            try:
                self._write(plan, page)
            except GameError:
                source.append(step)
                raise
            target.append(Step(step.label, "", plan))
            return step.label

    def _history(self, path: Path, base: str, now: bytes | None, page: str) -> History:
        current = self.revision(now)
        if base == current:
            return History(now, now, now)
        seen = self._seen.get(base)
        if seen is None or now is None:
            raise ConflictError
        own = self._written.get(path, _OwnWrites())
        if not page or (own.page, own.revisions[-1]) != (page, current):
            return History(seen, now, now)
        if base in own.revisions:
            return History(seen, seen, now, base in own.revisions[own.moved_at :])
        return History(seen, self._seen.get(own.revisions[0]) or now, now, not own.moved_at)

    def _edited(self, edit: Edit, path: Path, history: History, overwrite: bool) -> bytes | None:
        seen, theirs, now, _ = history
        if edit.changes:
            return with_changes(edit.changes, path, history, overwrite)
        if edit.text is not None:
            ours = with_text(edit.text, seen, path)
            return ours if overwrite or seen == theirs else merged(path, seen, ours, theirs)
        if seen != theirs and not overwrite:
            raise ConflictError
        if edit.upload:
            return self._uploaded(edit.upload)
        if edit.copy_of:
            return files.read_bytes(self.path(edit.copy_of), limits.PICTURE_BYTES)
        return now

    def _write(self, plan: Mapping[Path, Versions], page: str, in_place: bool = False) -> None:
        modes = {}
        for path, (old, _) in plan.items():
            # Working out a large step takes long enough for another editor to save.
            if self.read(path) != old:
                raise ChangedElsewhereError(path)
            if old is not None:
                modes[path] = stat.S_IMODE(path.stat().st_mode)
                if not modes[path] & stat.S_IWUSR:
                    message = f"{path.name} is marked as read-only."
                    raise NotWrittenError(Problem(message, "Allow changes to it.", Place(path)))
        try:
            _put({path: new for path, (_, new) in plan.items()}, modes)
        except GameError as error:
            with suppress(GameError):
                _put({p: old for p, (old, _) in plan.items() if self.read(p) != old}, modes)
            raise NotWrittenError(*error.problems) from None
        for path, (old, new) in plan.items():
            own, before = self._written.get(path, _OwnWrites()), self.revision(old)
            if (own.page, own.revisions[-1]) != (page, before):
                own = _OwnWrites(page, (before,))
            moved_at = own.moved_at if in_place else len(own.revisions)
            self._written[path] = _OwnWrites(page, (*own.revisions, self.revision(new)), moved_at)


def _put(contents: Mapping[Path, bytes | None], modes: Mapping[Path, int]) -> None:
    files.write_whole({path: data for path, data in contents.items() if data is not None})
    for path, data in contents.items():
        if data is None:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                message = f"{path.name} cannot be removed: {error.strerror}."
                raise GameError(Problem(message, "Close it if a program has it open.")) from None
        elif path in modes:
            with suppress(OSError):
                path.chmod(modes[path])


def _joined(earlier: Step, later: Step) -> Step | None:
    if earlier.run != later.run:
        return None
    versions = dict(earlier.versions)
    for path, (old, new) in later.versions.items():
        first, between = versions.get(path, (old, old))
        if between != old:
            return None
        versions[path] = first, new
    return Step(later.label, later.run, versions)
