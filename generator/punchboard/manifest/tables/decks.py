"""Which sheets of a bare workbook are decks, and which are notes, lists and arithmetic."""

import re
from collections.abc import Sequence
from typing import Literal

from punchboard.manifest.roles import words
from punchboard.manifest.roles.columns import Column, columns_of
from punchboard.manifest.tables.item_rows import read_rows
from punchboard.model.problem import GameError, Place, Problem, has_errors, listed
from punchboard.model.value import slug
from punchboard.source.spreadsheets.grid import Worksheet
from punchboard.source.text import quoted

_DISCARDED = words.of("""removed archived unused retired rejected deleted scrapped deprecated
    obsolete brainstorm brainstorming""")
# These may also be part of a deck's name, such as Old Gods.
_RETIRED = words.of("cut cuts old archive graveyard backup copy idea ideas maybe ideen alt idees")
_WORKINGS = words.of("""note notes read me readme about info summary total totals change log
    changelog to do todo stat stats statistics analysis balance balancing calc calcs calculations
    maths math scratch lookup lookups config settings pivot distribution playtest playtests
    feedback curve glossary keywords legend components bom pricing overview lists dropdowns icons
    rulebook notizen statistik statistiques notas""")
_FILLERS = words.of("card cards deck decks list sheet table design game and of")
_NAMING = words.TITLE | words.TEXT | words.DESCRIPTION | {"front", "word"}
_STATISTICS = words.ARITHMETIC | words.of("rate total sum percent share mean median min max")

_Verdict = Literal["counted", "deck", "unclear", "other"]


def decks_among(sheets: Sequence[Worksheet]) -> list[Worksheet]:
    """If none looks like a deck, all are taken, and reading them says what is wrong."""
    if len(sheets) == 1:
        return list(sheets)
    verdicts: dict[Worksheet, _Verdict] = {
        sheet: "other" if _is_retired(sheet, sheets) else _verdict(sheet) for sheet in sheets
    }
    # Where the decks say how many to print, a bare list of labels and numbers is not one.
    wanted = {"counted", "deck"} | (set() if "counted" in verdicts.values() else {"unclear"})
    return [sheet for sheet in sheets if verdicts[sheet] in wanted] or list(sheets)


def left_out_warning(sheets: Sequence[Worksheet]) -> Problem:
    names = listed((quoted(sheet.name) for sheet in sheets), most=40)
    if sheets[1:]:
        message = f"The sheets {names} do not look like decks, so they are not printed."
    else:
        message = f"The sheet {names} does not look like a deck, so it is not printed."
    hint = "To print one, name it with --sheet."
    return Problem(message, hint, Place(sheets[0].file, 1, 1), "warning")


def _words_in(name: str) -> set[str]:
    return {word for word in slug(name).split("-") if not re.fullmatch("v?[0-9]*", word)} - _FILLERS


def _is_retired(sheet: Worksheet, sheets: Sequence[Worksheet]) -> bool:
    """Such as Removed skills, Ideas, Events (old), or Copy of Events beside Events."""
    name = _words_in(sheet.name)
    if name & _DISCARDED or not name & _RETIRED:
        return bool(name & _DISCARDED)
    rest = name - _RETIRED - _WORKINGS
    is_suffix = slug(sheet.name).rpartition("-")[2] in ("old", "backup", "alt")
    return not rest or is_suffix or any(rest == _words_in(other.name) for other in sheets)


def _verdict(sheet: Worksheet) -> _Verdict:
    name = _words_in(sheet.name)
    if len(sheet.rows) < 2:
        return "other"
    found: list[Problem] = []
    try:
        rows = read_rows(sheet, found, themed=True)
    except GameError:
        return "other"
    columns = [column for column in columns_of(rows) if column.values]
    is_named = any(column.is_called(_NAMING) for column in columns)
    has_text = any(column.is_prose for column in columns)
    counted = any(row.copies is not None for row in rows) or any(
        "number of copies" in problem.message for problem in found
    )
    if name and name <= _WORKINGS and not (counted and is_named and has_text):
        return "other"
    if (name & _WORKINGS and not is_named) or (name & {"idea", "ideas"} and not counted):
        return "other"
    if _is_arithmetic(sheet, columns) and not (is_named and has_text):
        return "other"
    if counted or is_named:
        return "counted" if counted else "deck"
    is_faulty = has_errors(found) or any(row.faults for row in rows)
    is_page = len(columns) == 1 and (columns[0].heading.count(" ") > 1 or name == {"rules"})
    numbers = [column for column in columns if column.is_numeric]
    if is_faulty or is_page or any(column.says(_STATISTICS) for column in numbers):
        return "other"
    # A column Role in a sheet Roles names its cards.
    lists_its_own = any({f"{column.name}s", column.name} & name for column in columns[:1])
    is_bare = len(columns) - len(numbers) < 2 and numbers and not lists_its_own
    return "unclear" if is_bare else "deck"


def _is_arithmetic(sheet: Worksheet, columns: Sequence[Column]) -> bool:
    """Whether it is little more than labels beside formulas."""
    cells = sum(len(row) - row.count("") for row in sheet.rows.values())
    typed = [column for column in columns if not column.computed]
    return len(typed) < 3 and 4 * len(sheet.formulas) > cells
