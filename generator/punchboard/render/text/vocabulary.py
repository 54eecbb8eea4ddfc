"""Finds a game's own symbols, keywords and items in its text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property

from punchboard.model.component import Item
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.model.value import slug
from punchboard.model.vocabulary import Keyword, Symbol
from punchboard.render.text import emoji, scripts

_SELECTOR = f"[{emoji.AS_TEXT}{emoji.AS_PICTURE}]?"
_APOSTROPHES = "'’"


class Vocabulary:
    def __init__(self, game: Game | None = None) -> None:
        self._components = game.components if game else {}
        self._is_lenient = bool(game and game.is_bare_table)
        self._symbols = game.symbols if game else {}
        signs = ((sign, symbol) for symbol in self._symbols.values() for sign in symbol.emoji)
        self._signs = {emoji.bare(_composed(sign)): symbol for sign, symbol in signs}
        self._signs.pop("", None)
        keywords = (keyword for keyword in (game.keywords if game else ()) if keyword.word.strip())
        self._keywords = sorted(keywords, key=lambda keyword: -len(keyword.word))
        self.is_empty = not (self._signs or self._keywords)

    def symbols_in(self, text: str) -> Iterator[tuple[int, int, Symbol]]:
        """Where a symbol's emoji is typed. One that is part of a longer emoji doesn't count."""
        if not self._signs:
            return
        sequences = emoji.SEQUENCE.finditer(text)
        inside = {at for one in sequences for at in range(one.start() + 1, one.end())}
        for start, end, number in _whole_words(self._sign_patterns, text):
            if start not in inside and end not in inside:
                yield start, end, self._signs[self._longest_signs[number]]

    def keywords_in(self, text: str) -> Iterator[tuple[int, int, Keyword]]:
        for start, end, number in _whole_words(self._keyword_patterns, text):
            yield start, end, self._keywords[number]

    def colour_of(self, name: str) -> str:
        """That of the symbol or keyword of this name, if it has one."""
        if (symbol := self._symbols.get(slug(name))) and symbol.colour:
            return symbol.colour
        return next((one.colour for one in self._keywords if slug(one.word) == slug(name)), "")

    def is_reference(self, typed: str, warnings: list[Problem]) -> bool:
        """In a bare spreadsheet, `[[1d6]]` that names no item is only text."""
        if not self._is_lenient or _folded(typed.partition("|")[0].strip()) in self._items:
            return True
        message = f"[[{typed}]] names no item, so it prints as typed."
        hint = f"Write an item's name in the brackets, or \\[[{typed}]] to stop this warning."
        warnings.append(Problem(message, hint, None, "warning"))
        return False

    def item_name(self, typed: str) -> str:
        """The printed name of the item that `[[typed]]` refers to, in either language."""
        if item := self._items.get(_folded(typed)):
            return item.printed_name or item.id
        names = (item.name or item.id for item in self._items.values())
        hint = did_you_mean(typed, names, "Write an item's name or id, as in [[Hut]].")
        message = f'[[{typed}]] names an item, but the game has no "{typed}".'
        raise GameError(Problem(message, f"{hint} To print the brackets, write \\[[{typed}]]."))

    @cached_property
    def _items(self) -> dict[str, Item]:
        every = [(deck, item) for deck, one in self._components.items() for item in one.items]
        # Of namesakes the last is taken, so that one with a translation wins.
        every.sort(key=lambda pair: pair[1].printed_name != pair[1].name)
        found = {_folded(item.id): item for _, item in every}
        found |= {_folded(item.printed_name): item for _, item in every if item.printed_name}
        found |= {_folded(item.name): item for _, item in every if item.name}
        for deck, item in every:
            for name in filter(None, (item.name, item.id, item.printed_name)):
                found.setdefault(_folded(f"{deck}/{name}"), item)
        return found

    @cached_property
    def _longest_signs(self) -> list[str]:
        return sorted(self._signs, key=len, reverse=True)

    @cached_property
    def _sign_patterns(self) -> list[re.Pattern[str]]:
        signs = self._longest_signs
        return [re.compile("".join(re.escape(c) + _SELECTOR for c in sign)) for sign in signs]

    @cached_property
    def _keyword_patterns(self) -> list[re.Pattern[str]]:
        def pattern(letter: str) -> str:
            if letter == " ":
                return r"\s+"
            return f"[{_APOSTROPHES}]" if letter in _APOSTROPHES else re.escape(letter)

        words = (_composed(keyword.word) for keyword in self._keywords)
        hyphen = scripts.SOFT_HYPHEN + "?"
        return [re.compile(hyphen.join(map(pattern, word)), re.IGNORECASE) for word in words]


def _whole_words(patterns: list[re.Pattern[str]], text: str) -> Iterator[tuple[int, int, int]]:
    """Each match with its pattern's number. Where two overlap, the earlier pattern wins."""
    taken: set[int] = set()
    for number, pattern in enumerate(patterns):
        for found in pattern.finditer(text):
            start, end = found.span()
            whole = not (_inside_word(text, start) or _inside_word(text, end))
            if whole and taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                yield start, end, number


def _inside_word(text: str, at: int) -> bool:
    around = text[max(0, at - 1) : at + 1]
    return len(around) == 2 and (around.isdigit() or all(map(_is_in_words, around)))


def _is_in_words(letter: str) -> bool:
    if letter in (scripts.SOFT_HYPHEN, "_"):
        return True
    if letter in (emoji.AS_TEXT, emoji.AS_PICTURE, "\u20e3") or scripts.is_unspaced(letter):
        return False
    return unicodedata.category(letter)[0] in "LM"


def _composed(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace(scripts.SOFT_HYPHEN, "").split())


def _folded(name: str) -> str:
    return _composed(name).casefold().replace("’", "'")
