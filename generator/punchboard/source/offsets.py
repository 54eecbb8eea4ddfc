"""Maps a position in the text that was parsed back to the file as it is on disk.

Before parsing, line ends are unified, accents composed and indents repaired. None of that adds
or removes a line, so each line is aligned with its original separately.
"""

import os
import unicodedata
from collections.abc import Sequence

from punchboard.model.origin import Span
from punchboard.source.decoding import LINE_END


def line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in LINE_END.finditer(text))]


class Offsets:
    def __init__(self, original: str, parsed_lines: Sequence[str]) -> None:
        self._original, self._parsed = original, parsed_lines
        self._starts = line_starts(original)
        self._unchanged = LINE_END.split(original) == parsed_lines
        self._line_count = min(len(self._starts), len(parsed_lines))
        self._columns: dict[int, Sequence[int]] = {}

    def at(self, line: int, column: int) -> int:
        """The offset in the original of a parsed line and column, both counted from 0."""
        if line >= self._line_count:
            return len(self._original)
        if self._unchanged:
            return self._starts[line] + column
        if line not in self._columns:
            end = self._starts[line + 1] if line + 1 < len(self._starts) else None
            original = self._original[self._starts[line] : end].rstrip("\r\n")
            self._columns[line] = _aligned(original, self._parsed[line])
        columns = self._columns[line]
        return self._starts[line] + columns[min(column, len(columns) - 1)]

    def span(self, line: int, first_column: int, end_column: int) -> Span:
        if self._unchanged:
            start = self._starts[line]
            return Span(start + first_column, start + end_column)
        return Span(self.at(line, first_column), self.at(line, end_column))


def _aligned(original: str, parsed: str) -> Sequence[int]:
    """For each column of `parsed`, and for its end, the column of `original`."""
    if original == parsed:
        return range(len(parsed) + 1)
    composed, columns = _composed(original.rstrip("\x1a\x00"))
    if len(composed) == len(parsed):
        return columns
    if len(composed.lstrip()) == len(parsed.lstrip()):
        shift = len(composed) - len(parsed)
        return [columns[max(0, n + shift)] for n in range(len(parsed) + 1)]
    # A syntax error was repaired here. Columns within the repaired part are approximate.
    head = len(os.path.commonprefix([composed, parsed]))  # noqa: RUF071
    shift = len(composed) - len(parsed)
    return [columns[n if n <= head else max(head, n + shift)] for n in range(len(parsed) + 1)]


def _composed(line: str) -> tuple[str, list[int]]:
    """The line in NFC without byte-order marks, and the column that each character came from."""
    clusters: list[tuple[int, list[str]]] = []
    for column, letter in enumerate(line):
        if letter == "\ufeff":
            continue
        if clusters and not letter.isascii() and _joins(clusters[-1][1], letter):
            clusters[-1][1].append(letter)
        else:
            clusters.append((column, [letter]))
    parts, columns = [], []
    for column, letters in clusters:
        parts.append(_nfc("".join(letters)))
        columns += [column + min(n, len(letters) - 1) for n in range(len(parts[-1]))]
    return "".join(parts), [*columns, len(line)]


def _joins(cluster: list[str], letter: str) -> bool:
    if unicodedata.combining(letter):
        return True
    # Hangul and some Indic vowels compose although they are not combining marks.
    before = "".join(cluster)
    return _nfc(before + letter) != _nfc(before) + _nfc(letter)


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)
