"""One launch of the studio: the game that is open, and what may be done to it."""

import os
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, RLock
from typing import Any, TypeVar
from urllib.parse import quote

from punchboard import files
from punchboard.manifest.loading import find_game
from punchboard.model.game import Game
from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.model.request import GameRequest
from punchboard.studio import own_copy
from punchboard.studio.jobs import Jobs
from punchboard.studio.live import LiveGame
from punchboard.studio.saving.edits import Edit
from punchboard.studio.saving.saver import Saver
from punchboard.studio.saving.uploads import Uploads

T = TypeVar("T")

_KEPT_DOWNLOAD_BYTES = 1_000_000_000


class NeedsYesError(Exception):
    """The designer must agree first. `to` is copy, manifest or rules; `where` is a path."""

    def __init__(self, to: str, where: Path) -> None:
        self.to, self.where = to, where


class OtherGameError(GameError):
    """The page shows a game that is not the open one, as after a new launch."""


class Studio:
    """`home` is the folder that it was started in. Unless `editable`, it is the preview."""

    def __init__(self, *, editable: bool, home: Path, only: str = "") -> None:
        self.editable, self.home, self.only = editable, home, only
        self.token = secrets.token_urlsafe(24)
        self.listeners: set[Callable[[], object]] = set()
        self.closed = Event()
        self.jobs, self.uploads = Jobs(), Uploads()
        self.downloads = LruCache[str, bytes](_KEPT_DOWNLOAD_BYTES, len)
        self.allowed_rules: set[Path] = set()
        self.copied_from: Path | None = None
        self.lock = RLock()
        self._opened: tuple[LiveGame, Saver] | None = None
        self._kept: dict[Callable[..., Any], Any] = {}

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    @property
    def live(self) -> LiveGame:
        return self._required()[0]

    @property
    def saver(self) -> Saver:
        return self._required()[1]

    @property
    def folder(self) -> Path:
        return self.live.folder if self._opened else self.home

    @property
    def manifest(self) -> str:
        """Its name in the game's folder. A table alone has none yet, but may be given it."""
        return own_copy.manifest_name(self.live.source)

    def game(self, *, earlier: bool = False) -> Game:
        """As it is saved. While it has a fault, an `earlier` one may be looked at, not printed."""
        status = self.live.status
        if status.game is None or not (status.readable or earlier):
            raise GameError(*status.problems)
        return status.game

    def game_with_rules(self) -> Game:
        """Call this before running a game's Python. The page asks the designer, once."""
        game = self.game()
        if game.rules and game.rules not in self.allowed_rules:
            if not self.editable:
                hint = 'Open the game with "punchboard studio".'
                raise GameError(Problem("The preview does not run a game's Python.", hint))
            if not own_copy.is_bundled(game.rules):
                raise NeedsYesError("rules", game.rules)
        return game

    def kept(self, make: "Callable[[Studio], T]") -> T:
        """A view's own state: made on first use, and dropped when another game is opened."""
        with self.lock:
            if make not in self._kept:
                self._kept[make] = make(self)
            thing: T = self._kept[make]
            return thing

    def offer(self, name: str, content: bytes) -> str:
        """The address at which the page can download this."""
        key = secrets.token_hex(8)
        self.downloads.put(key, content)
        return f"/downloads/{key}/{quote(name, safe='')}"

    def open(self, game: str | os.PathLike[str], *, copied_from: Path | None = None) -> None:
        """A game with faults is opened and shown with them. One that is not there raises."""
        request = game if isinstance(game, GameRequest) else GameRequest(os.fspath(game))
        live = LiveGame(replace(request, game=str(find_game(request.game))), self.notify)
        with self.lock:
            live.start()
            before = self._opened
            saver = Saver(live.folder, lambda key: self.uploads.get(key).content)
            if before and copied_from and before[1].folder == saver.folder:
                saver = before[1]
            self._opened, self.copied_from = (live, saver), copied_from
            self._drop(before)
        self.notify()

    def close(self) -> None:
        with self.lock:
            self._drop(self._opened)

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    def read(self, name: str) -> bytes | None:
        """A file of the game, or None. A table alone reads as if it had its manifest already."""
        if self._lacks(name):
            return own_copy.manifest_for(self.live.request)
        return self.saver.read(self.saver.path(name))

    def save(self, label: str, edits: Sequence[Edit], **how: Any) -> dict[str, str]:
        """One step that can be undone. Returns each file's revision once the game is read again."""
        with self.lock:
            self.require_own([edit.file for edit in edits])
            with self.live.in_foreground():
                self.saver.save(label, edits, **how)
                self.live.refresh()
            self.notify()
            return {edit.file: self.saver.revision(self.read(edit.file)) for edit in edits}

    def require_own(self, names: Sequence[str] = ()) -> None:
        """Call it before changing those files by any other way than `save`."""
        if not self.editable:
            hint = 'Open the game with "punchboard studio".'
            raise GameError(Problem("The preview changes no files.", hint))
        source = self.live.source
        if own_copy.is_bundled(source):
            raise NeedsYesError("copy", own_copy.copy_folder(source, self.home))
        if any(map(self._lacks, names)):
            raise NeedsYesError("manifest", self.folder / self.manifest)

    def agree(self, to: str) -> None:
        with self.lock:
            source, request = self.live.source, self.live.request
            if to == "rules":
                self.allowed_rules.update(filter(None, [self.game().rules]))
            elif to == "copy" and own_copy.is_bundled(source):
                copy = own_copy.copy_game(source, own_copy.copy_folder(source, self.home))
                self.open(replace(request, game=str(copy)), copied_from=source)
            elif to == "manifest" and not own_copy.is_manifest(source):
                manifest = self.folder / self.manifest
                files.write_whole({manifest: own_copy.manifest_for(request)})
                self.open(GameRequest(str(manifest)), copied_from=source)

    def _lacks(self, name: str) -> bool:
        return not own_copy.is_manifest(self.live.source) and name == self.manifest

    def _required(self) -> tuple[LiveGame, Saver]:
        if self._opened is None:
            raise GameError(Problem("No game is open.", "Open one, or start a new one."))
        return self._opened

    def _drop(self, opened: tuple[LiveGame, Saver] | None) -> None:
        kept, self._kept = self._kept, {}
        if opened:
            self.jobs.stop_all()
            for thing in kept.values():
                with suppress(AttributeError):
                    thing.close()
            opened[0].close()
