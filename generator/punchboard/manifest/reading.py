"""The first stage of loading: a game's files as they were typed. No key is validated yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.files import find_inside
from punchboard.manifest.links import not_pulled
from punchboard.manifest.pictures.opening import is_standalone, open_art, standalone_art
from punchboard.model import limits
from punchboard.model.origin import Origin
from punchboard.model.problem import GameError, Place, Problem, within_limit
from punchboard.model.value import Value
from punchboard.source.art.listing import ArtFiles
from punchboard.source.nodes import Node
from punchboard.source.suffixes import YAML_SUFFIXES

if TYPE_CHECKING:
    from punchboard.source.spreadsheets.grid import Worksheet


@dataclass(frozen=True)
class Spreadsheet:
    """One file's sheets; none if it could not be read.

    Its problems are reported when a component uses it, since an overlay may replace it first.
    """

    sheets: "tuple[Worksheet, ...]"
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class FieldOverlay:
    """A value for one field, or the `copies`, of the item with this id. The id stays the same.

    A `printed_only` value, such as a translation, is hidden from rules, checks and `by:` tables.
    """

    component: str
    item: str
    field: str
    value: Value
    origin: Origin | None = None
    printed_only: bool = False

    @property
    def place(self) -> Place | None:
        return self.origin.place if self.origin else None


@dataclass(frozen=True, eq=False)
class Source:
    """A game as typed. `spreadsheets` are by the name that the manifest gives them.

    A standalone spreadsheet has no `manifest`, and is held under its file's name with its decks
    alone. `deck_names` has each sheet's component. If `only_sheets` names any, the other decks
    are not printed.
    `language` and `edition` are those asked for, and `base` is the manifest without that edition.
    `problems` are those of overlays, which `resolve` reports.
    """

    path: Path
    manifest: Node | None
    spreadsheets: Mapping[str, Spreadsheet] = field(default_factory=dict)
    field_overlays: tuple[FieldOverlay, ...] = ()
    only_sheets: tuple[str, ...] = ()
    language: str = ""
    edition: str = ""
    base: Node | None = None
    problems: tuple[Problem, ...] = ()
    art: Mapping[str, ArtFiles] = field(default_factory=dict)
    deck_names: Mapping[str, str] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return self.path if self.path.is_dir() else self.path.parent


def read(path: Path, sheets: Sequence[str] = ()) -> tuple[Source | None, tuple[Problem, ...]]:
    """A manifest with the spreadsheets that it names, or a spreadsheet alone.

    There is no Source if too little could be read to go on.
    """
    path = path.parent.resolve() / path.name
    problems: list[Problem] = []
    try:
        if is_standalone(path):
            manifest, art = standalone_art(path, sheets, problems)
            source = Source(path, manifest, art=art)
        elif path.suffix.lower() in YAML_SUFFIXES:
            from punchboard.source.yaml_reader import read_yaml

            if sheets:
                hint = "To print one deck of a manifest, use --only."
                raise GameError(Problem("--sheet is for a workbook alone.", hint, Place(path)))
            source = with_spreadsheets(Source(path, read_yaml(path, problems)))
        else:
            source = _standalone(path, sheets, problems)
    except GameError as error:
        return None, within_limit([*problems, *error.problems])
    return source, within_limit(problems)


def _standalone(path: Path, names: Sequence[str], problems: list[Problem]) -> Source:
    from punchboard.manifest.tables.choosing import choose_sheet
    from punchboard.manifest.tables.deck_names import deck_names
    from punchboard.manifest.tables.decks import decks_among, left_out_warning
    from punchboard.source.spreadsheets.opening import on_show, open_sheets

    every, place = open_sheets(path, problems), Place(path)
    chosen = [choose_sheet(every, Node(name, place), place) for name in names]
    decks = decks_among(on_show(every))
    if not chosen and (left_out := [sheet for sheet in on_show(every) if sheet not in decks]):
        problems.append(left_out_warning(left_out))
    kept = Spreadsheet(tuple(sheet for sheet in every if sheet in (*decks, *chosen)))
    only, named = tuple(sheet.name for sheet in chosen), deck_names(path.stem, every)
    return Source(path, None, {path.name: kept}, only_sheets=only, deck_names=named)


def with_spreadsheets(source: Source) -> Source:
    """The source with every spreadsheet that its manifest names. Each file is opened once."""
    components = source.manifest and source.manifest.get("components")
    named = dict(source.spreadsheets)
    by_path: dict[Path, Spreadsheet] = {}
    cells, failures = 0, 0
    for node in _spreadsheet_names(list(components.pairs.values()) if components else []):
        if node.text in named:
            continue
        try:
            if cells > 2 * limits.CELLS or failures > limits.PROBLEMS:
                raise GameError(_not_opened(cells))
            path = find_inside(source.path.parent, node.text, None)
        except GameError as error:
            named[node.text] = Spreadsheet((), not_pulled(source.manifest, node.text, error))
        else:
            if path not in by_path:
                by_path[path] = _opened(path)
                cells += min(map(_filled_cells, by_path[path].sheets), default=0)
            named[node.text] = by_path[path]
        failures += not named[node.text].sheets
    art = open_art(source.folder, source.manifest, source.art)
    return replace(source, spreadsheets=named, art=art)


def _spreadsheet_names(groups: list[Node]) -> Iterator[Node]:
    for group in groups:
        if (name := group.get("spreadsheet")) and name.text:
            yield name
        if inner := group.get("groups"):
            yield from _spreadsheet_names(inner.entries)


def _opened(path: Path) -> Spreadsheet:
    from punchboard.source.spreadsheets.opening import open_sheets

    problems: list[Problem] = []
    try:
        return Spreadsheet(tuple(open_sheets(path, problems)), within_limit(problems))
    except GameError as error:
        return Spreadsheet((), within_limit([*problems, *error.problems]))


def _filled_cells(sheet: "Worksheet") -> int:
    return sum(len(cells) - cells.count("") for cells in sheet.rows.values())


def _not_opened(cells: int) -> Problem:
    if cells > 2 * limits.CELLS:
        message = f"The game's spreadsheets pass the limit of {limits.CELLS:,} values."
        return Problem(message, "Print fewer, or split the game in two.")
    return Problem("This was not opened, since so many others failed.", "Mend those first.")
