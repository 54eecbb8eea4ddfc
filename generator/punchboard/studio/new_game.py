"""Starts a game from what was chosen or dropped on the page, or tries it in a temporary folder."""

import os
import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from punchboard import files, starter
from punchboard.manifest import load, read
from punchboard.manifest.links import is_address
from punchboard.manifest.tables.standalone import printed_decks
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.request import GameRequest
from punchboard.model.value import slug
from punchboard.render.images import names_art
from punchboard.scratch import scratch_folder
from punchboard.source.edits import edit_yaml_all
from punchboard.source.spreadsheets.opening import open_sheets
from punchboard.source.suffixes import SPREADSHEET_SUFFIXES
from punchboard.source.yaml_reader import parse_yaml
from punchboard.starter.art import is_finished_art
from punchboard.starter.folder import require_unused, write_game
from punchboard.studio import own_copy
from punchboard.studio.added_decks import added_decks, files_in
from punchboard.studio.saving.uploads import free_name


@dataclass(frozen=True)
class Start:
    """`source` is as for `new`, unless files were `dropped`: their contents, by their paths."""

    source: str
    dropped: Mapping[str, bytes]
    name: str = ""
    theme: str = ""
    sheets: tuple[str, ...] = ()
    size: str = ""
    art_bleed: str = ""


@dataclass(frozen=True)
class Draft:
    """`alone` is each spreadsheet or the art as it reads with no manifest: what was guessed.

    `sheets` has each sheet of a workbook, and whether it is printed. `unused` are the files that
    were dropped with a spreadsheet that doesn't name them.
    """

    game: Game
    alone: tuple[Game, ...] = ()
    sheets: Mapping[str, bool] = field(default_factory=dict)
    is_art: bool = False
    unused: tuple[str, ...] = ()


def games_folder(home: Path) -> Path:
    """Where new games go: never inside another game."""
    if own_copy.is_bundled(home):
        return files.bundled("components").parent.parent
    return home.parent if has_manifest(home) else home


def has_manifest(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in ("game.yaml", "game.yml"))  # noqa: PTH113


def folder_for(home: Path, name: str) -> Path:
    """One that is not there yet."""
    if not (stem := slug(name)[:60].strip("-")):
        raise GameError(Problem("A game's name needs a letter or a digit.", "Type another name."))
    parent = games_folder(home)
    return parent / free_name(parent, stem)


def create(start: Start, folder: Path, contacting: Callable[[str], None]) -> Game:
    with _sources(start) as sources:
        return _joined(start, sources, folder, contacting)


@contextmanager
def draft(start: Start, contacting: Callable[[str], None]) -> Iterator[Draft]:
    """The game that `create` would make. Its files last until the `with` ends."""
    with _sources(start) as sources, scratch_folder({}) as scratch:
        with _named_from(scratch / "game"):
            game = _joined(start, sources, scratch / "game", contacting)
        source = sources[0]
        if is_address(source):
            tables = (path for path in game.folder.iterdir() if _is_table(path.name))
            sources = [source := str(next(tables))]
        if source and is_finished_art(source):
            request = GameRequest(source, size=start.size, art_bleed=start.art_bleed)
            yield Draft(game, (load(request),), is_art=True)
        elif _is_table(source):
            kept = {path.name for path in game.folder.rglob("*")}
            unused = tuple(name for name in start.dropped if PurePosixPath(name).name not in kept)
            alone = tuple(load(one, sheet=start.sheets) for one in sources)
            sheets = {} if sources[1:] else _sheets(Path(source), start.sheets)
            yield Draft(game, alone, sheets, unused=unused)
        else:
            yield Draft(game)


def _joined(
    start: Start, sources: Sequence[str], folder: Path, contacting: Callable[[str], None]
) -> Game:
    """A game with the decks of all the sources, and the look and setup of the first."""
    if len(sources) == 1:
        return _new(start, sources[0], folder, contacting)
    require_unused(folder)
    with scratch_folder({}) as scratch:
        game, *others = (
            _new(start, source, scratch / str(number), contacting)
            for number, source in enumerate(sources)
        )
        for other in others:
            manifest = game.source.read_bytes()
            added = added_decks(other, game.folder, parse_yaml(manifest, game.source, []).plain())
            new = {game.folder / name: content for name, content in added.files.items()}
            files.write_whole(
                new | {game.source: edit_yaml_all(manifest, added.changes, game.source)}
            )
        return write_game(folder, files_in(game.folder))


def _new(start: Start, source: str, folder: Path, contacting: Callable[[str], None]) -> Game:
    return starter.new(
        folder,
        name=start.name,
        source=source or None,
        theme=start.theme or None,
        sheet=start.sheets,
        size=start.size,
        art_bleed=start.art_bleed,
        contacting=contacting,
    )


def _sheets(workbook: Path, chosen: Sequence[str]) -> dict[str, bool]:
    source, _ = read(workbook, chosen)
    every = [sheet for sheet in open_sheets(workbook, []) if sheet.rows]
    printed = {sheet.name for sheet in printed_decks(source).values()} if source else set()
    return {sheet.name: sheet.name in printed for sheet in every} if len(every) > 1 else {}


@contextmanager
def _sources(start: Start) -> Iterator[list[str]]:
    if not start.dropped:
        yield [start.source]
        return
    dropped = _without_common_folder(start.dropped)
    main = _main_files(sorted(dropped, key=lambda name: -len(dropped[name])))
    with scratch_folder({}) as scratch:
        # A folder of pictures gives its name to its deck.
        folder = scratch / "cards"
        for name, content in dropped.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        with _named_from(folder):
            yield [str(folder / name) for name in main]


def _without_common_folder(dropped: Mapping[str, bytes]) -> dict[str, bytes]:
    paths = [PurePosixPath(name) for name in dropped]
    for path in paths:
        if path.is_absolute() or any(part == ".." or {*part} & {*"\\:\0"} for part in path.parts):
            raise GameError(Problem(f'"{path}" cannot be a file of a game.', "Rename its folder."))
    shared = len(PurePosixPath(posixpath.commonpath([path.parent for path in paths])).parts)
    return {
        "/".join(path.parts[shared:]): dropped[n] for n, path in zip(dropped, paths, strict=True)
    }


def _main_files(names: Sequence[str]) -> list[str]:
    """The spreadsheets, or a lone PDF. An empty name is the whole folder."""
    tables = [name for name in names if _is_table(name)]
    if not tables and not any(names_art(name) or name.endswith(".pdf") for name in names):
        hint = "Drop a spreadsheet, pictures or a PDF."
        raise GameError(Problem("There are no cards among these files.", hint))
    is_lone_pdf = len(names) == 1 and names[0].endswith(".pdf")
    return tables or [names[0] if is_lone_pdf else ""]


def _is_table(name: str) -> bool:
    return Path(name).suffix.lower() in SPREADSHEET_SUFFIXES


@contextmanager
def _named_from(folder: Path) -> Iterator[None]:
    """Problems name their files as the designer knows them, not by the temporary folder."""

    def renamed(place: Place | None) -> Place | None:
        if place and place.file.is_relative_to(folder.resolve()):
            inside = place.file.relative_to(folder.resolve())
            return replace(place, file=inside) if inside.name else None
        return place

    try:
        yield
    except GameError as error:
        raise GameError(*(replace(p, place=renamed(p.place)) for p in error.problems)) from None
