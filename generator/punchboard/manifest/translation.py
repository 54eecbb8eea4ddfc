"""One reading of a game in one language: what was translated, and what was not."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from punchboard.manifest.language_codes import in_language, split_language
from punchboard.model.origin import Origin
from punchboard.model.problem import Problem, listed
from punchboard.model.value import Value

_MARKS = re.compile(r":[\w-]+:|\[\[.*?\]\]|\{\{.*?\}\}|\{\w{1,2}\}|\b[0-9]*[xXdD×][0-9]*\b")
_NO_WORDS = re.compile(
    r"(?i)yes|no|true|false|none|#[0-9a-f]{3,8}|https?://\S+|[^\n]+\.(?:svg|png|jpe?g|webp|gif|pdf|ya?ml)"
)
_MOST_NAMED = 6
_IN_WORDS = {"means": "a keyword's meaning", "ask": "a question", "labels": "a label"}


@dataclass
class Translation:
    """The first of `languages` is the base. The readers fill in the rest as they go.

    `missing` holds where each untranslated text stands, by its component and its field or key.
    The manifest's own texts have no component.
    """

    language: str = ""
    languages: tuple[str, ...] = ()
    originals: dict[str, str] = field(default_factory=dict)
    missing: dict[tuple[str, str], dict[Origin, None]] = field(default_factory=dict)

    @property
    def base(self) -> str:
        return self.languages[0] if self.languages else ""

    @property
    def is_base(self) -> bool:
        return self.language == self.base

    def in_base(self) -> "Translation":
        """A reading in the base language, whose findings are not wanted."""
        return Translation(self.base, self.languages)

    def split(self, key: str) -> tuple[str, str] | None:
        return split_language(key, self.languages)

    def note(self, printed: Value, original: Value) -> None:
        """Remembers a translation, and those of its parts where they pair off."""
        if isinstance(printed, tuple) and isinstance(original, tuple):
            for pair in (
                zip(printed, original, strict=True) if len(printed) == len(original) else ()
            ):
                self.note(*pair)
        elif isinstance(printed, Mapping) and isinstance(original, Mapping):
            for key in (key for key in printed if key in original):
                self.note(printed[key], original[key])
        elif isinstance(printed, str) and isinstance(original, str) and not self.is_base:
            self.originals.setdefault(printed.strip(), original.strip())
            if len(parts := re.split("[,;\n]", printed)) > 1:
                self.note(tuple(parts), tuple(re.split("[,;\n]", original)))

    def miss(self, component: str, name: str, value: Value, origin: Origin | None) -> None:
        if origin and not self.is_base and name != "icon" and has_words(value):
            self.missing.setdefault((component, name), {})[origin] = None

    def warnings(self, in_edition: Callable[[Origin], bool]) -> list[Problem]:
        """One for each field of a table, and for each key of the manifest.

        An edition's are apart from the base's, so that those read the same in every edition.
        """
        groups: dict[tuple[object, ...], list[tuple[str, str, Origin]]] = {}
        for (part, name), origins in self.missing.items():
            for origin in origins:
                key = (part, name, origin.file, origin.sheet, in_edition(origin))
                groups.setdefault(key, []).append((part, name, origin))
        return [self._warning(group) for group in groups.values()]

    def _warning(self, group: list[tuple[str, str, Origin]]) -> Problem:
        group = sorted(group, key=lambda one: (one[2].line, one[2].column))
        part, name, first = group[0]
        what = _IN_WORDS.get(name, f'"{name}"') if not part else f'"{name}" in {part}'
        spots = list(dict.fromkeys(origin.cell or str(origin.line) for *_, origin in group))
        where = ("cell" if first.cell else "line") + ("s " if spots[1:] else " ")
        where += listed(spots, most=_MOST_NAMED)
        where += f' of the sheet "{first.sheet}"' if first.sheet else ""
        message = f"There is no {self.language} translation of {what}: {where}."
        hint = f"Until it is given as {in_language(name, self.language)}, it prints in {self.base}."
        return Problem(message, hint, first.place, "warning")


def has_words(value: Value) -> bool:
    """Numbers, dice, icons, colours, addresses and files' names need no translation."""
    if isinstance(value, tuple | Mapping):
        return any(map(has_words, value.values() if isinstance(value, Mapping) else value))
    if not isinstance(value, str) or _NO_WORDS.fullmatch(value.strip()):
        return False
    from tinycss2.color3 import parse_color  # late: few games need it

    return any(map(str.isalpha, _MARKS.sub("", value))) and not (
        value.isascii() and parse_color(value.replace(" ", ""))
    )
