"""A Jinja environment in which a template can run no Python, and has a time and memory budget.

Jinja's own sandbox stops attribute tricks but not `"x" * 10**10` or endless loops, so every
step that can take time or memory draws on a budget that is renewed for each face.
"""

import functools
import re
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jinja2 import StrictUndefined, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from punchboard.model import limits
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import as_text

_CONTAINERS = (list, tuple, dict)
_PADDING = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice"}
_PADDING |= {"round", "to_bytes", "tojson"}
_WIDE_FORMAT = re.compile(r"%[^a-zA-Z%]*(?:[0-9]{5}|\*)|\{[^{}]*:[^{}]*(?:[0-9]{5}|\{)")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(value: object) -> str:
    """A value as text that XML can hold. Word and Excel write a line break as a vertical tab."""
    text = value if isinstance(value, str) else as_text(value)
    if _NOT_XML.search(text):
        return _NOT_XML.sub("", text.replace("\x0b", "\n"))
    return text


def shown(value: Any) -> Any:
    """What `{{ }}` prints for a value."""
    if type(value) is float:
        return round(value, 6)
    if isinstance(value, int | float | StrictUndefined) or hasattr(value, "__html__"):
        return value
    return printable(value)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, finalize=pass_context(lambda _, value: self._printed(value)))
        del self.globals["lipsum"]
        for name in ("random", "pprint", "urlize", "wordwrap"):
            del self.filters[name]
        for name in {*_PADDING, "replace", "join", "format"} & self.filters.keys():
            self.filters[name] = self._guarded(name, self.filters[name])
        self.filters["_counted"] = pass_context(lambda _, value: self._counted(value))
        self.filters["_spend"] = pass_context(lambda _, amount: self._spend(amount))
        self.filters["_counted_loop"] = pass_context(lambda _, values: self._counted_loop(values))
        self.renew_budget()

    def renew_budget(self) -> None:
        self._deadline: float | None = None
        self._left = 2 * limits.FACE_BYTES
        self._steps = 0

    @property
    def exhausted(self) -> bool:
        return self._left < 0 or self._is_late()

    def _is_late(self) -> bool:
        """Reading the clock is slow, so it starts only once a template has done a little."""
        now = time.thread_time()
        self._deadline = self._deadline or now + limits.TEMPLATE_SECONDS
        return now > self._deadline

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree: nodes.Template = _Metering().visit(super()._parse(source, name, filename))
        tree.set_environment(self)
        return tree

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, float) or isinstance(right, float):
            pass
        elif isinstance(left, int) and isinstance(right, int):
            grown = right if operator == "**" else 1
            if left.bit_length() * grown + right.bit_length() > 4096:
                raise _over_budget("a number that is too large")
        elif operator == "*":
            times, what = (left, right) if isinstance(left, int) else (right, left)
            if isinstance(times, int):
                self._spend(max(0, times) * _printed_length(what))
        elif operator == "%":
            self._check_result_size("format", [left, right])
        return self.binop_table[operator](left, right)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        owner = getattr(getattr(__obj, "__wrapped__", __obj), "__self__", None)
        if isinstance(owner, str | bytes | int):
            if __obj.__name__ == "join":
                args = tuple(map(list, args))
            given = [value for name, value in kwargs.items() if not name.startswith("_")]
            __self._check_result_size(__obj.__name__, [owner, *args, *given])
        return __self._counted(super().call(__context, __obj, *args, **kwargs))

    def _guarded(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            listed = [list(self._counted_loop(a)) if isinstance(a, Iterator) else a for a in args]
            self._check_result_size(name, [*listed, *kwargs.values()])
            return function(*listed, **kwargs)

        return guarded

    def _check_result_size(self, name: str, arguments: list[Any]) -> None:
        """Refuse a call whose result would be huge, before it is made."""
        texts = [a for a in arguments if isinstance(a, str)]
        if name in ("format", "format_map") and texts and _WIDE_FORMAT.search(texts[0]):
            raise _over_budget("a format that is too wide")
        if name in _PADDING:
            widest = max((abs(a) for a in arguments[1:] if isinstance(a, int)), default=0)
            if widest > 1000:
                raise _over_budget(f"a width of {widest}")
            self._spend((widest + sum(map(len, texts[1:]))) * sum(map(len, texts[:1])))
        elif name in ("replace", "join", "translate", "format", "format_map"):
            sized = [
                a for a in arguments if isinstance(a, str | bytes | range | list | tuple | dict)
            ]
            if name == "join":
                counts = sorted(map(len, sized))
            elif name == "replace" and len(texts) == 3:
                counts = [texts[0].count(texts[1]), len(texts[2])]
            else:
                counts = sorted(map(_printed_length, sized))
            self._spend(counts[-1] * counts[-2] if len(counts) > 1 else 0)

    def _printed(self, value: Any) -> Any:
        if isinstance(value := shown(value), str):
            self._spend(len(value))
        return value

    def _counted(self, value: Any) -> Any:
        if type(value) not in (float, int):
            self._spend(_printed_length(value))
        return value

    def _counted_loop(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self._spend(8)
            yield value

    def _spend(self, amount: int) -> None:
        self._left -= amount
        self._steps += 1
        if self._left < 0:
            raise _over_budget(f"more than {limits.FACE_BYTES // 1_000_000} MB for one face")
        if (self._steps % 64 == 0 or amount > 10_000) and self._is_late():
            raise _over_budget(f"more than {limits.TEMPLATE_SECONDS} seconds for one face")


class _Metering(NodeTransformer):
    """Rewrites a template so that its loops, its output and what it builds are all counted."""

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _filtered("_counted_loop", node.iter)
        return node

    def visit_Output(self, node: nodes.Output) -> list[nodes.Node]:
        self.generic_visit(node)
        typed = sum(len(part.data) for part in node.nodes if isinstance(part, nodes.TemplateData))
        amount = nodes.Const(typed, lineno=node.lineno)
        return [nodes.ExprStmt(_filtered("_spend", amount), lineno=node.lineno), node]

    def _count(self, node: nodes.Expr) -> nodes.Node:
        self.generic_visit(node)
        if getattr(node, "ctx", "load") != "load" or getattr(node, "node", True) is None:
            return node
        return _filtered("_counted", node)

    visit_Add = visit_Concat = visit_List = visit_Tuple = visit_Dict = _count

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        innermost: Any = node
        while isinstance(innermost, nodes.Filter):
            innermost = innermost.node
        # A filter block's chain has no input expression to count.
        return node if innermost is None else self._count(node)


def _filtered(name: str, value: nodes.Node) -> nodes.Filter:
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)


def _printed_length(value: Any) -> int:
    """Roughly the characters that a value would print as."""
    if isinstance(value, str | bytes):
        return len(value)
    if isinstance(value, Namespace):
        return _printed_length(value._Namespace__attrs)
    if isinstance(value, _CONTAINERS):
        return 8 + sum(map(_printed_length, value.items() if isinstance(value, dict) else value))
    return 8


def _over_budget(what: str) -> GameError:
    hint = "Look for a loop or a sum that runs away."
    return GameError(Problem(f"The template asks for {what}.", hint))
