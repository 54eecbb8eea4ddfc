"""Finds a sheet's row of headings, and what each column is for."""

import re
import unicodedata
from itertools import islice

from punchboard.manifest.rows import COPIES_HEADINGS, is_count, looks_like_copies
from punchboard.manifest.tables.scratch_columns import name_repeat
from punchboard.model.problem import GameError, Problem, raise_past_limit
from punchboard.model.value import field_name
from punchboard.source.spreadsheets.grid import Worksheet
from punchboard.source.spreadsheets.usual_headings import usual_headings
from punchboard.source.text import quoted

_PERHAPS_COPIES = {*COPIES_HEADINGS, "amount", "anzahl", "menge", "aantal", "antal", "cantidad"}
_HOW_MANY = re.compile(
    r"(?:(?:number|num|no|nr)_)?(?:of_)?cards|how_many\w*|(?:number_)?in_deck|num|nb|freq(?:uency)?"
)
_ALSO_COPIES = re.compile(
    r"(?:(?:number|num|no|nr|cards|copies|count|qty|quantity|amount|how_many)_)?in_(?:the_)?deck"
    r"|(?:(?:number|num|no|nr)_(?:of_)?|of_|how_many_)(?:cards|copies)|how_many"
    r"|(?:card|deck|print)_(?:count|qty|quantity)"
    r"|anzahl(?:_karten|_im_deck)?|kartenanzahl|exemplare|quantite|(?:nombre_d_)?exemplaires"
    r"|cantidad|copias|quantita|quantidade|aantal|antal"
)
_NUMBER = re.compile(r"[-+−]?[0-9][0-9.,]*%?")
_MOST_ROWS_ABOVE = 20


def find_headings(sheet: Worksheet, problems: list[Problem]) -> int:
    """The number of the row that heads the table. Whatever is above it is a title."""
    top = list(islice(sheet.rows, _MOST_ROWS_ABOVE))
    at = next(n for n, row in enumerate(top) if not _is_title(sheet, row, top[n + 1 :]))
    row, cells = top[at], sheet.rows[top[at]]
    first = next(filter(None, cells))
    if not usual_headings(cells):
        hint = "Put a row of headings above the items, such as Name, Text and Copies."
        if any(map(_NUMBER.fullmatch, cells)):
            message = f"The row that begins {quoted(first)} looks like an item, not like headings."
            raise GameError(sheet.problem(row, cells.index(first), message, hint))
        if _filled(cells) == 1:
            message = f"{quoted(first)} is read as the column's heading, and is not printed."
            problems.append(sheet.problem(row, cells.index(first), message, hint, "warning"))
    for above in top[:at]:
        if _filled(sheet.rows[above]) >= max(2, _filled(cells)):
            message = f"This row is left out, since the headings seem to be in row {row}."
            hint = "If it is an item, move it below them."
            problems.append(sheet.problem(above, 0, message, hint, "warning"))
    return row


def _is_title(sheet: Worksheet, row: int, later: list[int]) -> bool:
    if not later:
        return False
    filled, known = _filled(sheet.rows[row]), usual_headings(sheet.rows[row])
    for n, other in enumerate(later):
        cells = sheet.rows[other]
        # A figure may have been worked out beside the headings.
        typed = (text for at, text in enumerate(cells) if (other, at) not in sheet.formulas)
        if any(map(_NUMBER.fullmatch, typed if usual_headings(cells) > 1 else cells)):
            continue
        more_known, wider = usual_headings(cells) - known, _filled(cells) > filled
        set_apart = other - row > n + 1
        if more_known > 1 or (more_known > 0 and (wider or (filled == 1 and set_apart))):
            return True
        if not known and wider and n < 3 and (filled == 1 or set_apart):
            return True
    return False


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def name_columns(
    sheet: Worksheet, row: int, body: list[int], problems: list[Problem], *, themed: bool
) -> dict[int, str]:
    """Each column's field name. That of the number of copies is `copies`, however it is headed."""
    headings = sheet.rows[row]
    columns: dict[str, int] = {}
    for column, heading in enumerate(headings):
        if not heading:
            continue
        name = column_name(heading)
        name = "copies" if name in COPIES_HEADINGS else name
        if name not in columns:
            columns[name] = column
            continue
        name_repeat(sheet, row, body, name, column, columns, problems)
        raise_past_limit(problems)
    if themed and "copies" not in columns:
        counts = [name for name, at in columns.items() if _holds_copies(sheet, body, name, at)]
        if len(counts) == 1:
            columns["copies"] = columns.pop(counts[0])
    if "copies" not in columns:
        for name, column in columns.items():
            _report_misnamed_copies(sheet, row, body, name, column, problems)
    return dict(sorted((column, name) for name, column in columns.items()))


def column_name(heading: str) -> str:
    """A heading of signs alone is spelt out: `#` is `number_sign`."""
    spelt = (unicodedata.name(sign, "sign") for sign in heading[:3])
    return field_name(heading) or field_name(" ".join(spelt))


def _holds_copies(sheet: Worksheet, body: list[int], name: str, column: int) -> bool:
    if not _ALSO_COPIES.fullmatch(name):
        return False
    texts = [text for row in body if (text := sheet.text(row, column))]
    return bool(texts) and all(map(is_count, texts))


def _report_misnamed_copies(
    sheet: Worksheet, row: int, body: list[int], name: str, column: int, problems: list[Problem]
) -> None:
    """A number of copies under another heading would quietly print one of each."""
    misspelt = looks_like_copies(name) or "copies" in name.split("_")
    perhaps = _PERHAPS_COPIES.intersection(name.split("_")) or _HOW_MANY.fullmatch(name)
    perhaps = perhaps or _ALSO_COPIES.fullmatch(name)
    if not misspelt and not perhaps and name != "number_sign":
        return
    values = [text for number in body if (text := sheet.text(number, column))]
    if name == "number_sign" and len(set(values)) == len(values):
        return  # "#" numbers the rows
    numbers = sum(bool(_NUMBER.fullmatch(text)) for text in values)
    if 2 * numbers > len(values):
        certain = misspelt and numbers == len(values)
        heading = quoted(sheet.text(row, column))
        message = f"The column {heading} is read as a field, not as how many to print."
        hint = 'Did you mean "Copies"? If it is a field, add a column headed Copies as well.'
        problems.append(
            sheet.problem(row, column, message, hint, "error" if certain else "warning")
        )
