"""Follows a game's files: reloads after each save, and keeps the last version that loaded."""

import gc
import secrets
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Condition, Event, RLock, Thread

from punchboard.checks import check_game
from punchboard.manifest import Source, load, read
from punchboard.manifest.pictures.choices import with_art_choices
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem, has_errors
from punchboard.model.request import GameRequest
from punchboard.pdf.convert import FaceError
from punchboard.pipeline.face_store import FaceStore
from punchboard.render.face import Face
from punchboard.studio.full_check import full_check
from punchboard.studio.shown_faces import Drawn, ShownFaces, Slot, View, find_slot
from punchboard.studio.watch import FileChanges, Watcher

# How long the files must rest before every face is drawn, and then before the slow checks.
_PAUSE_SECONDS = 0.25
REST_SECONDS = 1.0
# One request is seldom the last, so the background drawing waits this long after each.
_LULL_SECONDS = 0.15
_IDLE_SECONDS = 5.0


@dataclass(frozen=True)
class Status:
    """`revision` changes with every save. While not `readable`, the game is an earlier one."""

    revision: str = ""
    game: Game | None = None
    readable: bool = True
    checking: bool = True
    problems: tuple[Problem, ...] = ()


class LiveGame:
    """What is in view is drawn first. A thread for each revision then finds every problem."""

    def __init__(self, request: GameRequest, on_change: Callable[[], None]) -> None:
        """The request's `game` is the path of a file."""
        self.request, self._on_change = request, on_change
        self.source = source = Path(request.game)
        self.folder = source if source.is_dir() else source.parent
        self.status = Status()
        self.closed = Event()
        self.store = FaceStore()
        self._shown, self._lock = ShownFaces(self.store), RLock()
        self._foreground, self._foreground_jobs = Condition(), 0
        self._busy_until = 0.0
        self._outdated = Event()
        self._threads: list[Thread] = []
        self._spreadsheets = frozenset({source})
        self._found: dict[str, tuple[Problem, ...]] = {"reading": (), "checks": (), "slow": ()}
        self._watcher = Watcher(self.folder, lambda: self._spreadsheets | self._shown.files)
        self._polling = RLock()

    def start(self) -> None:
        self._reload(FileChanges())
        self._run(self._follow)

    def refresh(self) -> None:
        """Returns once whatever has been saved is read."""
        with self._polling:
            changes = self._watcher.poll()
            if changes and not all(map(self._is_saved_play, changes.paths)):
                self._reload(changes)

    def reread(self, request: GameRequest) -> None:
        """The same files, in another language or edition."""
        with self._polling:
            self.request = request
            self._reload(FileChanges())

    def close(self) -> None:
        with self._lock:
            self.closed.set()
            self._outdated.set()
        for thread in self._threads:
            thread.join()
        self.store.converter.close()

    @contextmanager
    def in_foreground(self) -> Iterator[None]:
        """Pauses the background drawing, which would compete for the interpreter lock."""
        with self._foreground:
            self._foreground_jobs += 1
        try:
            yield
        finally:
            with self._foreground:
                self._foreground_jobs -= 1
                self.expect_requests()
                self._foreground.notify_all()

    def expect_requests(self) -> None:
        self._busy_until = time.monotonic() + _LULL_SECONDS

    def draw(self, names: Sequence[str], view: View, trial: Game | None = None) -> dict[str, Drawn]:
        """The faces of those slots that still exist, each already converted to PDF."""
        with self.in_foreground():
            with self._lock:
                if trial:
                    drawn = {n: self._shown.draw_trial(trial, n, view) for n in names}
                else:
                    slots = {name: self._slot(name) for name in names}
                    drawn = {n: self._shown.draw(slot, view) for n, slot in slots.items() if slot}
                self._publish()
            failed = self._convert([one.face for one in drawn.values() if one.face])
        return {
            name: Drawn(None, failed[one.face.key]) if one.face and one.face.key in failed else one
            for name, one in drawn.items()
        }

    def face_problems(self, deck: str) -> dict[int, tuple[Problem, ...]]:
        """By the number of the item in its component."""
        with self.in_foreground(), self._lock:
            return self._shown.problems_by_item(deck)

    def _is_saved_play(self, path: Path) -> bool:
        """`play --save` writes a JSON file after each move."""
        return path.suffix == ".json" and self.status.readable and path not in self._spreadsheets

    def _slot(self, name: str) -> Slot | None:
        game = self._shown.game
        return self._shown.slots.get(name) or (find_slot(game, name) if game else None)

    def _convert(self, faces: list[Face]) -> dict[str, Problem]:
        """Returns the problem of each face that cannot be converted, by its key."""
        failed: dict[str, Problem] = {}
        while True:
            try:
                list(self.store.converter.batches(f for f in faces if f.key not in failed))
            except FaceError as error:
                failed[error.face.key] = error.problems[0]
            else:
                return failed

    def _run(self, work: Callable[[], None]) -> None:
        thread = Thread(target=work, daemon=True)
        thread.start()
        self._threads = [*filter(Thread.is_alive, self._threads), thread]

    def _follow(self) -> None:
        for _ in self._watcher.wake_ups(self.closed):
            self.refresh()

    def _reload(self, changes: FileChanges) -> None:
        self._outdated.set()
        with self.in_foreground(), self._lock:
            if self.closed.is_set():
                return
            self._outdated = outdated = Event()
            self.store.converter.start_ahead()
            self._shown.forget(changes)
            try:
                game = load(self.request)
            except Exception as error:
                self._found["reading"] = problems_of(error)
                self._publish(revision=secrets.token_hex(6), readable=False, checking=False)
                return
            self._shown.set_game(game)
            parts = game.components.values()
            self._spreadsheets |= {item.place.file for part in parts for item in part.items}
            self._found["reading"] = game.warnings
            self._publish(revision=secrets.token_hex(6), game=game, readable=True, checking=True)
            self._run(lambda: self._check(game, outdated))

    def _check(self, game: Game, outdated: Event) -> None:
        def report(kind: str, problems: tuple[Problem, ...], *, checking: bool = True) -> None:
            with self._lock:
                if not outdated.is_set():
                    self._found[kind] = problems
                    self._publish(checking=checking)

        try:
            outdated.wait(_PAUSE_SECONDS)
            self._wait_for_lull(outdated)
            if outdated.is_set():
                return
            self._prepare_for_next_save()
            report("checks", check_game(game))
            self._draw_all(outdated)
            with self._lock:
                quick = {*self._quick_problems()}
            if has_errors(quick):
                report("slow", (), checking=False)
            elif not outdated.wait(REST_SECONDS):
                slow = (found for found in full_check(self.request, outdated) if found not in quick)
                report("slow", tuple(slow), checking=False)
        except Exception as error:
            report("slow", problems_of(error), checking=False)
        # Earlier renderers hold their pictures in cycles, which only a full collection frees.
        if not outdated.wait(_IDLE_SECONDS):
            gc.collect()

    def _prepare_for_next_save(self) -> None:
        """Does in a pause what would otherwise hold up a later save."""
        with self._lock:
            if not self.closed.is_set():
                self.store.converter.start_ahead()
        gc.collect(0)

    def _draw_all(self, outdated: Event) -> None:
        published = time.monotonic()
        for slot in [slot for slot in self._shown.slots.values() if slot.item.copies]:
            self._wait_for_lull(outdated)
            with self._lock:
                if outdated.is_set():
                    return
                self._shown.draw(slot, View())
                if time.monotonic() > published + _PAUSE_SECONDS:
                    self._publish()
                    published = time.monotonic()
        with self._lock:
            self._publish()

    def _wait_for_lull(self, outdated: Event) -> None:
        while not outdated.is_set():
            with self._foreground:
                self._foreground.wait_for(lambda: not self._foreground_jobs)
            if (left := self._busy_until - time.monotonic()) <= 0:
                return
            outdated.wait(left)

    def _quick_problems(self) -> tuple[Problem, ...]:
        return (*self._found["reading"], *self._found["checks"], *self._shown.problems())

    def _publish(self, **changed: object) -> None:
        status = replace(self.status, **changed)  # type: ignore[arg-type]
        problems = self._found["reading"]
        if status.readable:
            problems = tuple(dict.fromkeys((*self._quick_problems(), *self._found["slow"])))
        status = replace(status, problems=problems)
        if status != self.status:
            self.status = status
            self._on_change()


def source_of(request: GameRequest) -> Source:
    """The game's files as they are typed, before any language or edition is chosen."""
    source, problems = read(Path(request.game), request.sheets)
    if source is None:
        raise GameError(*problems)
    return with_art_choices(source, request.size, request.art_bleed)


def problems_of(error: Exception) -> tuple[Problem, ...]:
    """Any exception is shown as a problem, since the next save could mend it."""
    if isinstance(error, GameError):
        return error.problems
    reason = traceback.format_exception_only(error)[-1].strip()
    hint = 'Run "punchboard check" to see more, and please report it.'
    return (Problem(f"Punchboard failed on this game: {reason}", hint),)
