"""A field's value: it prints as it was typed, and counts as a number where it is one."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Self, TypeAlias

Value: TypeAlias = "str | int | float | tuple[Value, ...] | Mapping[str, Value]"
Fields: TypeAlias = Mapping[str, Value]

_WHOLE = re.compile(r"[-+−]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+−]?[0-9]{0,18}\.[0-9]{1,18}")
_PERCENT = re.compile(r"([-+−]?[0-9]{1,18}(?:\.[0-9]{1,18})?) ?%")
_WORD = re.compile(r"[a-z0-9]+")


class _AsTyped:
    text: str

    def __str__(self) -> str:
        return self.text

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else self.text


class Whole(_AsTyped, int):
    """A whole number that remembers its spelling, such as `+2` or `007`."""

    def __new__(cls, number: int, text: str = "") -> Self:
        self = super().__new__(cls, number)
        self.text = text or repr(int(number))
        return self


class Decimal(_AsTyped, float):
    """A fraction that remembers its spelling, such as `1.10`, `2,5` or `50%`."""

    def __new__(cls, number: float, text: str = "") -> Self:
        self = super().__new__(cls, number)
        self.text = text or repr(float(number))
        return self


class No(str):
    """`no` or `false`: it prints as typed, and `{% if flying %}` takes it as meant."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


def as_typed(text: str) -> str | int | float:
    """The value of a piece of text from a manifest, a cell or a command line."""
    if text[:1].isalpha():
        return No(text) if len(text) < 6 and text.casefold() in ("no", "false") else text
    if _WHOLE.fullmatch(text):
        return Whole(int(text.replace("−", "-")), text)
    if _DECIMAL.fullmatch(text):
        return Decimal(float(text.replace("−", "-")), text)
    if percent := _PERCENT.fullmatch(text):
        return Decimal(float(percent[1].replace("−", "-") + "e-2"), text)
    return text


def same_value(one: Value, other: Value) -> bool:
    """Whether a designer would call two values the same: `+2` is `2`, and `Red` is `red`."""
    if isinstance(one, int | float) and isinstance(other, int | float):
        return one == other
    return as_text(one).casefold() == as_text(other).casefold()


def as_text(value: object) -> str:
    if isinstance(value, str | int | float):  # the test for a Mapping is slow
        return str(value)
    if isinstance(value, tuple | list):
        return ", ".join(map(as_text, value))
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {as_text(part)}" for name, part in value.items())
    return "" if value is None else str(value)


def to_json(value: Value) -> Any:
    """A number becomes a JSON number only where that keeps its spelling."""
    if isinstance(value, tuple):
        return [to_json(part) for part in value]
    if isinstance(value, Mapping):
        return {name: to_json(part) for name, part in value.items()}
    if isinstance(value, int | float):
        plain = int(value) if isinstance(value, int) else float(value)
        return plain if repr(plain) == str(value) else str(value)
    return str(value)


def column_letters(number: int) -> str:
    """1 is a, 26 is z and 27 is aa."""
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("a") + last)


@lru_cache(maxsize=1024)
def field_name(heading: str) -> str:
    """How templates and checks name a column: `Victory Points` is `victory_points`."""
    return slug(heading).replace("-", "_")


def slug(text: str) -> str:
    """Lower-case words joined by hyphens. Latin loses its accents; other scripts stay whole."""
    if text.isascii():
        return "-".join(_WORD.findall(text.lower()))
    kept: list[str] = []
    for letter in unicodedata.normalize("NFKD", text.casefold()):
        if not unicodedata.category(letter).startswith("M"):
            kept.append(letter if letter.isalnum() else " ")
        elif kept and not kept[-1].isascii():
            kept.append(letter)
    return unicodedata.normalize("NFC", "-".join("".join(kept).split()))
