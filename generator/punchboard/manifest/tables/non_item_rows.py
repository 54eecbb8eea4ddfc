"""What stands among a table's items without being one: totals, notes and merged cells."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import replace

from punchboard.model.problem import Problem
from punchboard.source.spreadsheets.grid import Budget, Worksheet
from punchboard.source.spreadsheets.usual_headings import usual_headings
from punchboard.source.text import quoted

_TOTAL = re.compile(
    r"(?i)(?:(?:grand|sub|deck|cards?)[ -]?)?"
    r"(?:total(?:s|e|t|es)?|sum(?:me|a|ma)?|gesamt(?:summe)?|insgesamt|totaal|somme|razem"
    r"|итого|всего|合計|合计|总计|Σ|∑)"
    r"(?: (?:of )?(?:cards|copies|pieces|count|général))?(?: ?[:=])?(?: ?[0-9]+(?: \w+)?)?"
)
_LIKE_A_TOTAL = re.compile(
    r"(?i)^(?:all|overall|together|cards|deck)(?: cards)?:?$|^total (?:number|cards|copies|of|in)\b"
    r"|\b(?:in total|in all|altogether|deck size|number of cards)\W*$"
)
_UNIT = re.compile(r"(?is)\(.*\)|\[.*\]|str(?:ing)?|text|int(?:eger)?|number|float|bool(?:ean)?")
_RULE = re.compile(r":?-{3,}:?|")
_NUMBER = re.compile(r"[x×]?([-+]?[0-9]{1,15}(?:[.,][0-9]{1,15})?) ?[x×]?")


def without_totals(sheet: Worksheet, body: list[int], problems: list[Problem]) -> list[int]:
    """The rows that are not totals. A total must both look like one and add up."""
    kept: list[int] = []
    running, everything = _Sums(sheet), _Sums(sheet)
    for row in body:
        cells, last = sheet.rows[row], row == body[-1]
        label = next(filter(None, cells))
        labelled = bool(kept) and len(label) < 40 and bool(_TOTAL.fullmatch(label))
        if not (labelled or last or row in sheet.sums):
            kept.append(row)
            continue
        words = [c for c, text in enumerate(cells) if text and _number(sheet, row, c) is None]
        adds_up = running.match(row, kept) or everything.match(row, kept)
        unnamed = not words and len(kept) > 1 and _all_have_words(sheet, kept)
        if (
            (row in sheet.sums and (labelled or last or not words))
            or (adds_up and unnamed)
            or (adds_up and labelled and len(words) == 1)
        ):
            message = "This row adds up those above it, so it is not printed."
            hint = "Remove it, or move the totals to another sheet, to stop this warning."
            problems.append(sheet.problem(row, cells.index(label), message, hint, "warning"))
            running = _Sums(sheet, counted=len(kept))
            continue
        if last and labelled and (len(words) == 1 or adds_up):
            message = f"The last row, {quoted(label)}, could be a total or an item."
            hint = "If it is a total, remove it. If it is an item, move it up the table."
            problems.append(sheet.problem(row, cells.index(label), message, hint))
        elif last and adds_up and len(kept) > 1 and any(map(_LIKE_A_TOTAL.search, cells)):
            message = "The last row has a number that adds up those above it, and may be a total."
            hint = "If it is a total, remove it. If it is an item, move it up the table."
            problems.append(sheet.problem(row, cells.index(label), message, hint))
        kept.append(row)
    return kept


class _Sums:
    """Each column's sum, from some row on."""

    def __init__(self, sheet: Worksheet, counted: int = 0) -> None:
        self.sheet, self.counted = sheet, counted
        self.sums: defaultdict[int, float] = defaultdict(float)

    def match(self, row: int, above: list[int]) -> bool:
        """Whether a number in `row` is the sum of its column."""
        for earlier in above[self.counted :]:
            for column in range(len(self.sheet.rows[earlier])):
                self.sums[column] += _number(self.sheet, earlier, column) or 0
        self.counted = len(above)
        return any(
            abs(number - self.sums[column]) < 0.005
            for column in range(len(self.sheet.rows[row]))
            if (number := _number(self.sheet, row, column))
        )


def _number(sheet: Worksheet, row: int, column: int) -> float | None:
    text = sheet.rows[row][column]
    if found := _NUMBER.fullmatch(text):
        return float(found[1].replace(",", "."))
    return sheet.numbers.get((row, column))


def _all_have_words(sheet: Worksheet, rows: list[int]) -> bool:
    return all(any(text[:1].isalpha() for text in sheet.rows[row]) for row in rows)


def units_warning(sheet: Worksheet, body: list[int], *, left_out: bool) -> Problem | None:
    """If the first row explains the columns, as `(gold)` does under Cost."""
    if len(body) < 3:
        return None
    row, *items = body
    typed = {column: text for column, text in enumerate(sheet.rows[row]) if text}
    if any(_number(sheet, row, column) is not None for column in typed):
        return None

    def holds_numbers(column: int) -> bool:
        filled = [item for item in items if sheet.text(item, column)]
        return len(filled) > 1 and all(_number(sheet, n, column) is not None for n in filled)

    over_numbers = list(filter(holds_numbers, typed))
    all_explain = all(map(_UNIT.fullmatch, typed.values()))
    is_unnamed = all(sheet.text(item, 0) for item in items) and 0 not in typed
    if not over_numbers or not (all_explain or (is_unnamed and len(over_numbers) == len(typed))):
        return None
    fate = "so it is not printed" if left_out else "but it is printed as an item"
    message = f"This row seems to give units, such as {quoted(typed[over_numbers[0]])}, {fate}."
    hint = "Remove it, or move its words into the headings. If it is an item, give it a name."
    return sheet.problem(row, over_numbers[0], message, hint, "warning")


def is_rule(cells: list[str]) -> bool:
    """The line under a Markdown table's headings."""
    return len(cells) > 1 and all(map(_RULE.fullmatch, cells))


def report_other_headings(sheet: Worksheet, body: list[int], problems: list[Problem]) -> None:
    """Headings among the items mean a table that lies on its side, or a second table."""
    first_cells = [sheet.text(row, 0) for row in body]
    if 2 * usual_headings(first_cells) > len(body) > 1:
        message = "The headings seem to run down this column, but each row is read as an item."
        hint = "Turn the table: copy it, and paste it with Paste Special and Transpose."
        problems.append(sheet.problem(body[0], 0, message, hint, "warning"))
        return
    for row in body:
        cells = sheet.rows[row]
        if usual_headings(cells[:1]) and usual_headings(cells) == len(cells) - cells.count("") > 1:
            message = "This row looks like the headings of another table, but is read as an item."
            hint = "Put each table on a sheet or in a file of its own."
            problems.append(sheet.problem(row, 0, message, hint, "warning"))


def report_notes(sheet: Worksheet, body: list[int], columns: int, problems: list[Problem]) -> None:
    """A lone cell in a table of full rows may be a footnote, or a heading over a section."""
    filled = {row: len(sheet.rows[row]) - sheet.rows[row].count("") for row in body}
    lone = [row for row in body if filled[row] == 1]
    if columns < 2 or len(lone) == len(body):
        return
    last_full = max(row for row in body if filled[row] > 1)
    set_apart = last_full + 1 not in sheet.rows
    rare = columns > 2 and sum(count > 2 for count in filled.values()) >= 2 * len(lone)
    for row in lone:
        text = next(filter(None, sheet.rows[row]))
        footnote = row > last_full and set_apart and (len(text.split()) > 3 or ":" in text)
        certain = footnote or re.match(r"#\s|//|[-=_*]{3}", text)
        if certain or rare:
            message = f"{quoted(text)} is alone in its row, and may be a note and not an item."
            hint = (
                "If it is a note, remove it. If it is an item, fill another cell, such as Copies."
            )
            column = sheet.rows[row].index(text)
            problems.append(
                sheet.problem(row, column, message, hint, "error" if certain else "warning")
            )


def spread_merged(
    sheet: Worksheet,
    heading_row: int,
    body: list[int],
    columns: dict[int, str],
    problems: list[Problem],
) -> Worksheet:
    """The sheet with a cell merged down one column copied to each row. Other merges are errors."""
    if not sheet.merges:
        return sheet
    copied = {row: list(cells) for row, cells in sheet.rows.items()}
    sheet = replace(sheet, rows=copied, numbers=dict(sheet.numbers), merged_from={})
    headed, budget = sorted(columns), Budget(sheet.file)
    for top, left, bottom, right in sheet.merges:
        text = sheet.text(top, left)
        rows = body[bisect_left(body, top) : bisect_right(body, bottom)]
        spanned = headed[bisect_left(headed, left) : bisect_right(headed, right)]
        budget.spend(top, cells=len(rows) + len(spanned))
        if not text or not rows or (len(rows) == 1 and len(spanned) < 2 and top > heading_row):
            continue
        shareable = len(spanned) == 1 and columns[spanned[0]] not in (
            "copies",
            "id",
            "name",
            "title",
        )
        if top > heading_row and shareable and len(columns) > 1:
            for row in rows:
                cells = sheet.rows[row]
                cells += [""] * (spanned[0] + 1 - len(cells))
                cells[spanned[0]] = text
                sheet.merged_from[row, spanned[0]] = top, left
                if (top, left) in sheet.numbers:
                    sheet.numbers[row, spanned[0]] = sheet.numbers[top, left]
            message = f"The merged cell {quoted(text)} is read as the value of each of its rows."
            hint = "Unmerge it and fill each row to stop this warning."
            problems.append(sheet.problem(top, left, message, hint, "warning"))
        else:
            message = f"{quoted(text)} is in merged cells, so it is not clear what it belongs to."
            hint = "Unmerge them. Keep one row of headings, and one row for each item."
            problems.append(sheet.problem(top, left, message, hint))
    return sheet
