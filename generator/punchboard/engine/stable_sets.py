"""Gives the sets in a game's `rules.py` an order that is the same in every process.

Python orders a set by hash. The hash of text is random for each process, and that of a piece
is its address, so rules that loop over a set would play one seed in different ways. Fixing
PYTHONHASHSEED would not help a caller's own process, so the rules get subclasses of `set` and
`frozenset` that iterate in sorted order. Sets of numbers already have a fixed order, and keep it.
"""

import ast
import sys
from abc import ABCMeta
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from types import CodeType
from typing import Any

from punchboard.engine.table import Zone
from punchboard.model.component import Component, Item, Piece
from punchboard.model.value import as_text

_WRAPPER = "_punchboard_stable"
_NUMBER_HASHES = (int.__hash__, float.__hash__, Fraction.__hash__)
_DEEPEST_KEY = 6
_FITS_SMALLEST_TABLE = 4  # so a copy of such a set also grows as the original would
_MAKING_SETS = (
    *("union", "intersection", "difference", "symmetric_difference", "copy"),
    *("__or__", "__and__", "__sub__", "__xor__", "__ror__", "__rand__", "__rsub__", "__rxor__"),
)


class _LikeBuiltIn(ABCMeta):
    """In the rules, `isinstance(x, set)` must hold for Python's own sets too."""

    def __instancecheck__(cls, value: object) -> bool:
        if cls is StableSet or cls is StableFrozenSet:
            return isinstance(value, cls.__bases__[-1])
        return super().__instancecheck__(value)


class StableSet(set[Any], metaclass=_LikeBuiltIn):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(_in_order(set.__iter__(self)))

    def __repr__(self) -> str:
        return _braces(self) if self else "set()"

    def pop(self) -> Any:
        if all(map(_has_fixed_hash, set.__iter__(self))):
            return set.pop(self)
        self.remove(first := next(iter(self)))
        return first


class StableFrozenSet(frozenset[Any], metaclass=_LikeBuiltIn):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(_in_order(frozenset.__iter__(self)))

    def __repr__(self) -> str:
        return f"frozenset({_braces(self) if self else ''})"


def compile_rules(source: bytes, filename: str) -> CodeType:
    """The code must run with `GLOBALS` among its own. Its line numbers are those of the source."""
    tree = _WrapSets().visit(ast.parse(source, filename))
    return compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True)


def _stable(value: Any) -> Any:
    """A built-in set as a stable one, unless it is of numbers and copying would reorder it."""
    if type(value) not in (set, frozenset):
        return value
    if len(value) > _FITS_SMALLEST_TABLE and all(map(_has_fixed_hash, value)):
        return value
    stable = StableSet(value) if type(value) is set else StableFrozenSet(value)
    reordered = list(type(value).__iter__(stable)) != list(value)
    return value if reordered and all(map(_has_fixed_hash, value)) else stable


GLOBALS = {"set": StableSet, "frozenset": StableFrozenSet, _WRAPPER: _stable}


def _returning_stable(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *sets: _stable(method(*sets))


for _name in _MAKING_SETS:
    setattr(StableSet, _name, _returning_stable(getattr(set, _name)))
    setattr(StableFrozenSet, _name, _returning_stable(getattr(frozenset, _name)))


class _WrapSets(ast.NodeTransformer):
    """Wraps what makes a set without naming `set`: braces, and operators on a dict's keys."""

    def __init__(self) -> None:
        self._views: set[str] = set()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if self._is_view(node.value):
            self._views.update(name.id for name in node.targets if isinstance(name, ast.Name))
        return self.generic_visit(node)

    def visit_Set(self, node: ast.Set | ast.SetComp) -> ast.AST:
        self.generic_visit(node)
        return _wrapped(node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        return self.visit_Set(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return _wrapped(node) if self._is_view(node.left) or self._is_view(node.right) else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        # Order cannot matter to `x in {...}`, which Python compiles to something quicker.
        if len(node.ops) == 1 and isinstance(node.comparators[0], ast.Set):
            node.left = self.visit(node.left)
            self.generic_visit(node.comparators[0])
            return node
        return self.generic_visit(node)

    def _is_view(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Name):
            return node.id in self._views
        called = node.func if isinstance(node, ast.Call) else None
        return isinstance(called, ast.Attribute) and called.attr in ("keys", "items")


def _wrapped(node: ast.expr) -> ast.AST:
    return ast.copy_location(ast.Call(ast.Name(_WRAPPER, ast.Load()), [node], []), node)


def _braces(members: Iterable[Any]) -> str:
    return "{" + ", ".join(map(repr, members)) + "}"


def _in_order(members: Iterable[Any]) -> list[Any]:
    every = list(members)
    if all(type(member) is str for member in every):
        return sorted(every)
    return every if all(map(_has_fixed_hash, every)) else sorted(every, key=_sort_key)


def _has_fixed_hash(value: Any) -> bool:
    hashed_by: Any = type(value).__hash__
    if hashed_by in _NUMBER_HASHES:
        return True
    if isinstance(value, tuple | frozenset):
        return all(map(_has_fixed_hash, value))
    if value is None:
        return sys.version_info >= (3, 12)
    return (
        hashed_by is not object.__hash__
        and is_dataclass(value)
        and all(_has_fixed_hash(getattr(value, field.name)) for field in fields(value))
    )


def _sort_key(value: Any, depth: int = 0) -> tuple[str, Any]:
    """Made of what a value holds, never of its address. Any two keys can be compared."""
    if isinstance(value, Piece):
        # Stand-ins of one component share an id, and differ in the settings of their backs.
        return "piece", (value.id, as_text(value.fields) if value.id.endswith("?") else "")
    if isinstance(value, str):
        return "text", value
    if isinstance(value, int | float | Fraction):
        return "number", value
    name = f"a {type(value).__name__}"
    if depth > _DEEPEST_KEY:
        return name, []
    keys = [_sort_key(part, depth + 1) for part in _parts(value)]
    return name, sorted(keys) if isinstance(value, set | frozenset | dict) else keys


def _parts(value: Any) -> Iterable[Any]:
    match value:
        case tuple() | list() | set() | frozenset() | range() | bytes():
            return value
        case dict():
            return value.items()
        case Item():
            return value.id, str(value.place), value.place.column, as_text(value.fields)
        case Zone():
            return value.name, value.owner, value.space
        case Component() | Enum():
            return (value.name,)
    if hasattr(value, "__qualname__"):  # a function or a class
        return (value.__qualname__,)
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return [getattr(value, name, None) for name in names]
