"""Works out the Jinja in a layout's values, in the sandbox that templates use."""

import re
from collections.abc import Callable, Mapping
from functools import cache, reduce
from types import CodeType
from typing import Any

import jinja2

from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import as_typed, field_name
from punchboard.render.sandbox import Sandbox

Names = dict[str, Any]
# The studio makes a new renderer at each edit, which would spend most of its time compiling.
_CODE = LruCache[str, CodeType](2000)
_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
_DOTTED_NAME = re.compile(r"[a-z_][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)*")


class Formulas:
    """Compiles each distinct value once."""

    def __init__(self, jinja: Sandbox) -> None:
        self._jinja = jinja
        self._compiled = cache(self._compile)

    def value(self, typed: Any, names: Names) -> Any:
        """A value that is one expression keeps its type, so it can give a number or a list."""
        if isinstance(typed, str) and ("{{" in typed or "{%" in typed):
            found = self._compiled(typed)(names)
            if isinstance(found, jinja2.Undefined):
                str(found)  # raises, unless it is an "if" with no "else"
                return ""
            return found
        if isinstance(typed, tuple):
            return tuple(self.value(part, names) for part in typed)
        if isinstance(typed, Mapping):
            return {key: self.value(part, names) for key, part in typed.items()}
        return typed

    def _compile(self, typed: str) -> Callable[[Names], Any]:
        if not (one := _ONE_EXPRESSION.fullmatch(typed)):
            text = self._template(f"{{% autoescape false %}}{typed}{{% endautoescape %}}", typed)
            return lambda names: as_typed(text.render(names))
        expression = one[1].strip()
        if _DOTTED_NAME.fullmatch(expression) and expression not in ("true", "false", "none"):
            # Most values are just a name, and looking it up is far quicker than running Jinja.
            first, *rest = expression.split(".")
            missing = self._jinja.undefined(name=first)
            return lambda names: reduce(self._jinja.getattr, rest, names.get(first, missing))
        # Jinja's own compile_expression would skip the sandbox's limits.
        template = self._template(f"{{% set result = ({expression}) %}}", typed)
        return lambda names: vars(template.make_module(names, shared=True))["result"]

    def _template(self, source: str, typed: str) -> jinja2.Template:
        try:
            if (code := _CODE.get(source)) is None:
                _CODE.put(source, code := self._jinja.compile(source))
        except jinja2.TemplateSyntaxError as error:
            hint = "Check its {{ }}."
            if heading := re.search(r"\{\{\s*(\w+(?: \w+)+)\s*\}\}", typed):
                hint = f"If that is a field, name it {field_name(heading[1])}."
            message = f"This value cannot be read: {str(error.message).rstrip('.')}."
            raise GameError(Problem(message, hint)) from None
        return self._jinja.template_class.from_code(self._jinja, code, self._jinja.globals)
