"""The first screen: games to open, and ways to start one."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import BaseModel, Field

from punchboard import starter
from punchboard.files import bundled_games
from punchboard.manifest import load
from punchboard.manifest.links import is_address
from punchboard.model.game import THEMES, Game
from punchboard.model.problem import GameError, Problem
from punchboard.model.progress import Progress
from punchboard.model.size import PIECE_SIZES
from punchboard.scratch import scratch_folder
from punchboard.source.suffixes import SPREADSHEET_SUFFIXES
from punchboard.studio import describe, new_game
from punchboard.studio.describe import Json
from punchboard.studio.routing import Routes
from punchboard.studio.saving.uploads import DROPPED_SUFFIXES, Dropped
from punchboard.studio.session import Studio
from punchboard.studio.showcase import showcases

routes = Routes()

_MOST_LISTED = 60
_CONTROLS = {"--sheet": "Tick any that do hold cards."}


class _Named(BaseModel):
    name: str = Field("", max_length=200)


class _Start(_Named):
    """`source` is a bundled game's name, a web address, or a spreadsheet that was listed."""

    source: str = ""
    dropped: list[Dropped] = []
    theme: str = ""
    sheets: tuple[str, ...] = ()
    size: str = ""
    art_bleed: str = ""


class _Create(_Start):
    """`folder` is where the designer was told that it goes."""

    folder: str


@routes.get("/start/here", editing=True)
def _here(studio: Studio) -> Json:
    return {
        "folder": str(new_game.games_folder(studio.home)),
        "games": [{"name": path.name, "path": str(path)} for path in _games(studio.home)],
        "spreadsheets": [path.name for path in _spreadsheets(studio.home)],
        "themes": THEMES,
        "bundled": list(bundled_games()),
        "suffixes": DROPPED_SUFFIXES,
        "sizes": [(name, str(size)) for name, size in PIECE_SIZES.items()],
    }


@routes.get("/start/samples", editing=True)
def _samples(studio: Studio) -> Json:
    return _sample_cards()


@routes.get("/start/bundled", editing=True)
def _bundled(studio: Studio) -> Json:
    return _bundled_cards()


@routes.get("/start/own", editing=True)
def _own(studio: Studio, asked: _Named) -> Json:
    """A game with a fault is still listed, since the studio is where it gets mended."""
    for folder in _games(studio.home):
        if folder.name == asked.name:
            game = load(folder)
            return _about(game) | {"cards": showcases([game])[0].cards}
    raise GameError(Problem(f'There is no game "{asked.name}" here.', "Reload the page."))


@routes.get("/start/folder", editing=True)
def _folder(studio: Studio, asked: _Named) -> Json:
    return {"folder": str(new_game.folder_for(studio.home, asked.name))}


@routes.post("/start/try", editing=True)
def _try(studio: Studio, asked: _Start) -> Json:
    start = _start(studio, asked)

    def work(progress: Progress) -> Json:
        progress("Reading", 0, 0)
        with new_game.draft(start, _contacting(progress)) as draft:
            progress("Drawing cards", 0, 0)
            game, alone = draft.game, draft.alone or (draft.game,)
            (shown,) = showcases([game], 6)
            parts = (part for one in alone for part in one.components.values())
            found = (*shown.problems, *(warning for one in alone for warning in one.warnings))
            return _about(game) | {
                "cards": shown.cards,
                "unused": draft.unused,
                "decks": [(name, len(part.pieces)) for name, part in game.components.items()],
                "isArt": draft.is_art,
                "notes": [note for part in parts for note in part.notes],
                "sheets": list(draft.sheets.items()),
                "problems": describe.problems(map(_for_page, found), game.folder),
            }

    return studio.jobs.start(work)


@routes.post("/start/create", editing=True)
def _create(studio: Studio, asked: _Create) -> Json:
    folder = new_game.folder_for(studio.home, asked.name)
    if str(folder) != asked.folder:
        message = f"The game cannot go in {asked.folder}, and nothing was written."
        raise GameError(Problem(message, f"Try again, to put it in {folder}."))
    game = new_game.create(_start(studio, asked), folder, lambda address: None)
    return {
        "game": str(game.source),
        "read": [name for name, part in game.components.items() if part.columns],
    }


def _start(studio: Studio, asked: _Start) -> new_game.Start:
    source, dropped = asked.source.strip(), studio.uploads.by_path(asked.dropped)
    listed = {path.name: str(path) for path in _spreadsheets(studio.home)}
    if source and not (source in listed or source in bundled_games() or is_address(source)):
        hint = "Copy the whole address from your browser. It starts with https://."
        raise GameError(Problem(f'"{source}" is not a web address.', hint))
    rest = asked.model_dump(include={"name", "theme", "sheets", "size", "art_bleed"})
    return new_game.Start(listed.get(source, source), dropped, **rest)


def _for_page(problem: Problem) -> Problem:
    """Where the command has a flag, the page has a control."""
    hints = (hint for flag, hint in _CONTROLS.items() if flag in problem.hint)
    return replace(problem, hint=next(hints, problem.hint))


def _contacting(progress: Progress) -> Callable[[str], None]:
    return lambda address: progress(f"Contacting {address}", 0, 0)


def _games(home: Path) -> list[Path]:
    """The one that was changed last comes first."""
    folders = filter(new_game.has_manifest, _visible(new_game.games_folder(home)))
    return sorted(folders, key=lambda folder: -folder.stat().st_mtime)[:_MOST_LISTED]


def _spreadsheets(home: Path) -> list[Path]:
    # Most JSON files that lie about are some program's settings.
    suffixes = {*SPREADSHEET_SUFFIXES} - {".json"}
    found = (path for path in _visible(home) if path.suffix.lower() in suffixes and path.is_file())
    return [] if new_game.has_manifest(home) else sorted(found)[:_MOST_LISTED]


def _visible(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError:
        return []


@cache
def _sample_cards() -> Json:
    with scratch_folder({}) as scratch:
        games = [starter.new(scratch / theme, theme=theme) for theme in THEMES]
        return {
            theme: {"cards": own.cards} for theme, own in zip(THEMES, showcases(games), strict=True)
        }


@cache
def _bundled_cards() -> Json:
    games = {name: load(manifest) for name, manifest in bundled_games().items()}
    pictured = zip(games.items(), showcases(list(games.values())), strict=True)
    return {name: _about(game) | {"cards": own.cards} for (name, game), own in pictured}


def _about(game: Game) -> Json:
    return {
        "name": game.name,
        "theme": game.theme,
        "summary": game.about.summary,
        "licence": game.about.licence,
        "pieces": len(game.pieces),
    }
