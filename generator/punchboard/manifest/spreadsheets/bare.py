"""A spreadsheet with no manifest: a game named for the file, with a deck for each sheet."""

import re
from dataclasses import replace
from pathlib import Path

from punchboard.manifest.items import Shared, make_items
from punchboard.manifest.rows import Allowance
from punchboard.manifest.spreadsheets.opening import on_show, open_sheets
from punchboard.manifest.spreadsheets.table import read_rows
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.size import PIECE_SIZES
from punchboard.model.value import slug

_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|feuille|feuil|hoja|foglio|blad|planilha|лист) ?1?")


def read_bare(path: Path, problems: list[Problem]) -> Game:
    allowance, shared, place = Allowance(), Shared(), Place(path, 1, 1)
    sheets = on_show(open_sheets(path, problems))
    decks: dict[str, Component] = {}
    for sheet in sheets:
        try:
            rows = read_rows(sheet, problems)
        except GameError as error:
            # A line of notes on a sheet of its own must not stop the decks beside it.
            spare = len(sheet.rows) == 1 and any(len(other.rows) > 1 for other in sheets)
            problems += [replace(p, severity="warning") if spare else p for p in error.problems]
            continue
        for row in rows:
            allowance.take(max(1, shared.copies_of(row)), row.place)
        unnamed = not sheet.name or (len(sheets) == 1 and _UNNAMED.fullmatch(sheet.name))
        name = slug(path.stem if unnamed else sheet.name)[:50].strip("-") or "cards"
        while name in decks:
            name += f"-{len(decks) + 1}"
        items = make_items(name, ((row, shared) for row in rows), "card", place, problems)
        decks[name] = Component(name, PIECE_SIZES["poker"], "rectangle", items, place)
    return Game(path.stem, path, decks)
