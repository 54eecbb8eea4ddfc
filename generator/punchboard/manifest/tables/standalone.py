"""A spreadsheet with no manifest: a game named for the file, with a deck for each sheet."""

from collections.abc import Collection
from contextlib import suppress

from punchboard import icons
from punchboard.manifest.implied import node_of
from punchboard.manifest.items import Inherited, with_items
from punchboard.manifest.reading import Source
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.roles.emoji import icon_like, is_emoji, symbols_among
from punchboard.manifest.roles.looks import theme_for
from punchboard.manifest.rows import GameBudget
from punchboard.manifest.tables.headings import column_name, find_headings
from punchboard.manifest.tables.item_rows import read_rows
from punchboard.model.component import Component
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem, raise_past_limit
from punchboard.model.size import PIECE_SIZES
from punchboard.model.value import slug
from punchboard.model.vocabulary import Symbol
from punchboard.source.nodes import Node
from punchboard.source.spreadsheets.grid import Worksheet


def standalone_game(source: Source, problems: list[Problem]) -> Game:
    budget, shared, place = GameBudget(), Inherited(), Place(source.path, 1, 1)
    decks: dict[str, Component] = {}
    sheets = _decks(source)
    theme, symbols = _look(sheets.values(), place)
    deck = DeckContext(symbols, one_of_several=len(sheets) > 1)
    for name, sheet in printed_decks(source).items():
        raise_past_limit(problems)
        try:
            rows = read_rows(sheet, problems, themed=True)
        except GameError as error:
            problems.extend(error.problems)
            continue
        for row in rows:
            budget.take(shared.copies_of(row), len(row.fields), row.place)
        overlays = [laid for laid in source.field_overlays if laid.component == name]
        every = [(row, shared) for row in rows]
        blank = Component(name, PIECE_SIZES["poker"], "rectangle", (), place)
        decks[name] = with_items(blank, every, overlays, budget, deck, problems)
    return Game(source.path.stem, source.path, decks, theme=theme, symbols=symbols)


def implied_manifest(source: Source) -> Node:
    """The manifest that describes the same game, for other keys to be laid over."""
    place, sheets = Place(source.path, 1, 1), _decks(source)
    theme, symbols = _look(sheets.values(), place)
    keys = {
        "name": source.path.stem,
        "theme": theme,
        "symbols": {
            name: {"icon": symbol.icon, "colour": symbol.colour, "emoji": list(symbol.emoji)}
            for name, symbol in symbols.items()
        },
        "components": {
            name: {"spreadsheet": source.path.name} | ({"sheet": sheet.name} if sheet.name else {})
            for name, sheet in printed_decks(source).items()
        },
    }
    return node_of(keys, place)


def _look(sheets: Collection[Worksheet], place: Place) -> tuple[str, dict[str, Symbol]]:
    """The theme that the words suggest, and symbols for emoji that are counted or head a column."""
    rows = [cells for sheet in sheets for cells in sheet.rows.values()]
    named = symbols_among(cell for cells in rows for cell in cells)
    for sheet in sheets:
        with suppress(GameError):  # Reading its rows reports that.
            for sign in filter(is_emoji, sheet.rows[find_headings(sheet, [])]):
                named[slug(column_name(sign))] = icon_like(sign) or sign, sign
    return theme_for(rows), {
        name: Symbol(name, icon, place, icons.usual_colour(icon), (sign,))
        for name, (icon, sign) in named.items()
    }


def printed_decks(source: Source) -> dict[str, Worksheet]:
    """Those left out still count towards the names and the look, so a deck prints the same."""
    only = source.only_sheets
    return {name: sheet for name, sheet in _decks(source).items() if not only or sheet.name in only}


def _decks(source: Source) -> dict[str, Worksheet]:
    """Each sheet, by the name of its component."""
    sheets = source.spreadsheets[source.path.name].sheets
    return {source.deck_names[sheet.name]: sheet for sheet in sheets}
