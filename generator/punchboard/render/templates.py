"""Finds a design's template, runs it, and says where it went wrong."""

import difflib
import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.exceptions import SecurityError
from lxml import etree

from punchboard import files
from punchboard.model.component import Design
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, listed
from punchboard.model.value import field_name
from punchboard.render import svg
from punchboard.render.helpers import FILTERS, FUNCTIONS
from punchboard.render.template_loading import (
    BUILT_IN,
    BuiltInEnvironment,
    Loader,
    RecordingSandbox,
    file_place,
)
from punchboard.source.xml_limits import passed_limit

_Callables = Mapping[str, Callable[..., Any]]
_SETTINGS = re.compile(r"\{#-?\s*settings:(.*?)-?#\}", re.DOTALL)


@cache
def built_in_names() -> tuple[str, ...]:
    """Those of the SVG templates."""
    return tuple(sorted(path.stem for path in files.bundled("templates").glob("*.svg")))


@cache
def built_in_layout_names() -> tuple[str, ...]:
    paths = files.bundled("templates").glob("themes/*/*.layout.yaml")
    return tuple(sorted({path.name.partition(".")[0] for path in paths}))


def names_layout(template: str, theme: str) -> bool:
    """With a theme, a layout stands in for each SVG built-in but `picture`."""
    name = template.casefold()
    if name in built_in_names():
        return bool(theme) and name != "picture"
    return name in built_in_layout_names() or name.endswith((".yaml", ".yml"))


@cache
def is_built_in(path: Path) -> bool:
    return path.is_relative_to(files.bundled("templates"))


class Templates:
    """The templates of one game, each read and compiled once.

    `files_read` gains a file at every use, so clear it to learn what one face reads.
    """

    def __init__(self, folder: Path, helpers: _Callables, tests: _Callables) -> None:
        self._loader = Loader(folder)
        self.files_read = self._loader.files_read
        self.jinja, self._built_in = (
            RecordingSandbox(self._loader),
            BuiltInEnvironment(self._loader),
        )
        callables = {f"_call_{n}": call for n, call in {**self.jinja.globals, **FUNCTIONS}.items()}
        callables |= {f"_placed_{name}": call for name, call in helpers.items()}
        for jinja in (self.jinja, self._built_in):
            jinja.globals = callables
            jinja.filters.update(FILTERS)
            jinja.tests.update(tests)
        self._found: dict[str, jinja2.Template] = {}
        self._over_budget: dict[jinja2.Template, GameError] = {}

    def find(self, design: Design) -> jinja2.Template:
        name = design.template
        if name not in self._found:
            try:
                self._found[name] = self._load(name)
            except GameError as error:
                raise placed(error, design.place) from None
            except jinja2.TemplateSyntaxError as error:
                raise GameError(_syntax_problem(error, self._loader.sources)) from None
            except (RecursionError, SyntaxError, MemoryError):
                message = f'The template "{name}" is nested too deeply.'
                raise GameError(Problem(message, "Simplify it.", design.place)) from None
            except ValueError as error:  # a number too long for Python to read
                raise placed(self.explained(error, {}), design.place) from None
        self.files_read.add(self.place(self._found[name]).file)
        return self._found[name]

    def _load(self, name: str) -> jinja2.Template:
        if name.casefold() in built_in_names():
            return self._built_in.get_template(f"{BUILT_IN}{name.casefold()}.svg")
        if Path(name).suffix or "/" in name:
            return self.jinja.get_template(name)
        folder = self._loader.folder
        own = [
            path.relative_to(folder).as_posix()
            for path in files.list_inside(folder, ["*.*"], {".svg", ".yaml"})
            if path.stem != "game"
        ]
        hint = did_you_mean(name, [*built_in_names(), *built_in_layout_names(), *sorted(own)])
        raise GameError(Problem(f'There is no template "{name}".', hint))

    def place(self, template: jinja2.Template) -> Place:
        return file_place(str(template.filename))

    def source(self, template: jinja2.Template) -> str:
        return self._loader.sources[str(template.filename)]

    def declared_settings(self, template: jinja2.Template) -> list[str] | None:
        """The names in the template's `{# settings: a, b #}`, if it has one."""
        found = _SETTINGS.search(self.source(template))
        return re.findall(r"\w+", found[1]) if found else None

    def run(self, template: jinja2.Template, names: Mapping[str, Any]) -> svg.Element:
        place = self.place(template)
        self.jinja.renew_budget()
        if template in self._over_budget:
            raise self._over_budget[template]
        try:
            drawn = template.render(names)
        except jinja2.TemplateSyntaxError as error:
            raise GameError(_syntax_problem(error, self._loader.sources)) from None
        except Exception as error:  # an expression in a template can raise anything
            failure = placed(self.explained(error, names), self._line_of(error))
            if self.jinja.exhausted:  # every other item would take as long
                self._over_budget[template] = failure
            raise failure from None
        try:
            root = svg.parse(drawn)
        except etree.XMLSyntaxError as error:
            line = _source_line(self.source(template), drawn, error.lineno or 1)
            raise GameError(xml_problem(error, replace(place, line=line))) from None
        if root.tag != svg.SVG + "svg":
            hint = 'Start it with <svg viewBox="0 0 63.5 88.9"> and end it with </svg>.'
            raise GameError(Problem("The template is not an SVG drawing.", hint, place))
        return root

    def _line_of(self, error: Exception) -> Place | None:
        """The failing line of the game's own template. A built-in only fails on bad input."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in self._loader.sources and not is_built_in(Path(frame.filename)):
                return Place(Path(frame.filename), frame.lineno)
        return None

    def explained(self, error: Exception, names: Mapping[str, Any]) -> GameError:
        if isinstance(error, GameError):
            return error
        message, hint = f"The template failed: {error}.", "Correct that line."
        if isinstance(error, SecurityError):
            message = "The template reaches for something that templates may not use."
            hint = "Use the item's fields and the helpers in the manual."
        elif isinstance(error, RecursionError):
            message, hint = "The template calls or includes itself without end.", "Break the loop."
        elif isinstance(error, OverflowError) or "int_max_str_digits" in str(error):
            is_range = "MAX_RANGE" in str(error)
            asked = "a range of over 100,000 numbers" if is_range else "a number that is too large"
            message = f"The template asks for {asked}."
            hint = "Look for a loop or a sum that runs away."
        elif isinstance(error, jinja2.UndefinedError):
            name = [str(error), *re.findall(r"'([^']*)'", str(error))][-1]
            helpers = [key.split("_", 2)[2] for key in self.jinja.globals]
            message, hint = f'There is no field "{name}".', did_you_mean(name, [*names, *helpers])
            if hint.startswith("Choose"):
                hint = did_you_mean(name, names)
        elif isinstance(error, TypeError | ValueError):
            hint = "If a sum uses a field, check that every item has a number there."
            if blank := [name for name, value in names.items() if value == ""]:
                hint += f" This item has nothing in {listed(blank)}."
        return GameError(Problem(message, hint))


def xml_problem(error: etree.XMLSyntaxError, place: Place) -> Problem:
    if limit := passed_limit(error):
        return Problem(f"This SVG {limit[0]}.", limit[1], place)
    reason = re.sub(r",? line \d+(, column \d+)?", "", error.msg).strip()
    reason = re.sub(r"^xmlParseEntityRef: no name", "an & stands alone", reason)
    reason = re.sub(r"^(?:xml\w+|StartTag) ?: ", "", reason)
    hint = "Close every tag, and write & as &amp; and < as &lt;. Entities cannot name other files."
    return Problem(f"This is not well-formed SVG: {reason}.", hint, place)


def _syntax_problem(error: jinja2.TemplateSyntaxError, sources: Mapping[str, str]) -> Problem:
    lines = sources.get(str(error.filename), "").splitlines()[error.lineno - 1 : error.lineno]
    hint = "Check its {{ }} and {% %}."
    if heading := re.search(r"\{\{\s*(\w+(?: \w+)+)\s*\}\}", "".join(lines)):
        hint = f"Name that field {{{{ {field_name(heading[1])} }}}}."
    place = Place(Path(str(error.filename)), error.lineno)
    return Problem(f"The template cannot be read: {str(error.message).rstrip('.')}.", hint, place)


def placed(error: GameError, place: Place | None) -> GameError:
    return GameError(*(replace(one, place=one.place or place) for one in error.problems))


def _source_line(source: str, drawn: str, line: int) -> int:
    """The template's line that most likely made a line of its output."""
    typed, made = source.splitlines(), drawn.lstrip().splitlines()
    if len(typed) == len(made) or not 0 < line <= len(made):
        return max(1, min(line, len(typed)))
    starts = [text[:200] for text in typed[:5000]]
    nearest = difflib.get_close_matches(made[line - 1][:200], starts, n=1, cutoff=0)
    return starts.index(nearest[0]) + 1
