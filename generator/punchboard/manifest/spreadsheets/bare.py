"""A spreadsheet with no manifest: a game named for the file, with a deck for each sheet."""

from pathlib import Path

from punchboard.manifest.items import Shared, make_items
from punchboard.manifest.rows import Allowance
from punchboard.manifest.spreadsheets import open_sheets, read_rows
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.size import PIECE_SIZES
from punchboard.model.value import slug


def read_bare(path: Path, problems: list[Problem]) -> Game:
    allowance, shared, place = Allowance(), Shared(), Place(path, 1, 1)
    decks: dict[str, Component] = {}
    for sheet in open_sheets(path, problems):
        try:
            rows = read_rows(sheet, problems)
        except GameError as error:
            problems.extend(error.problems)
            continue
        for row in rows:
            allowance.take(max(1, shared.copies_of(row)), row.place)
        name = slug(sheet.name or path.stem)[:50].strip("-") or "cards"
        while name in decks:
            name += f"-{len(decks) + 1}"
        items = make_items(name, ((row, shared) for row in rows), "card", place, problems)
        decks[name] = Component(name, PIECE_SIZES["poker"], "rectangle", items, place)
    return Game(path.stem, path, decks)
