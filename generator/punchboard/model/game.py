"""A whole game, as its manifest describes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from punchboard.model.component import Component, Piece
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import Place, Problem
from punchboard.model.size import PAPERS, Paper
from punchboard.model.value import slug
from punchboard.model.vocabulary import Keyword, Symbol
from punchboard.model.wording import Wording

if TYPE_CHECKING:
    from punchboard.model.claims import Claim
    from punchboard.model.setup import Step

Theme = Literal["modern", "fantasy", "science-fiction", "storybook"]
THEMES: tuple[str, ...] = get_args(Theme)


def theme_name(typed: str) -> str:
    """As it is spelt in THEMES, if it is one."""
    return "science-fiction" if slug(typed) in ("sci-fi", "scifi") else slug(typed)


@dataclass(frozen=True)
class Question:
    """On the feedback form. It is answered in words unless it has `choices`."""

    text: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class About:
    """What a stranger is told before they print. `supply` is what they must bring."""

    summary: str = ""
    designer: str = ""
    time: str = ""
    ages: str = ""
    credit: str = ""
    licence: str = ""
    supply: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    feedback_link: str = ""
    seconds_per_turn: float | None = None


@dataclass(frozen=True, eq=False)
class Game:
    """`source` is the manifest, or the bare spreadsheet or art. `players` is empty if not stated.

    `warnings` are those found in reading it. `printing.paper` is the first of `papers`.
    `symbols` are by the slug of their name. `language` and `edition` are those that it was read
    in, of its `languages` and `editions`; each is empty if there is none. `base_name` is its name
    where neither has changed it, and `suffixes` are those of the two that were asked for.
    """

    name: str
    source: Path
    components: Mapping[str, Component]
    version: str = ""
    players: tuple[int, ...] = ()
    about: About = field(default_factory=About)
    rulebook: Path | None = None
    rules: Path | None = None
    checks: "tuple[Claim, ...]" = ()
    setup: "tuple[Step, ...]" = ()
    papers: tuple[Paper, ...] = (PAPERS["a4"], PAPERS["letter"])
    printing: PrintOptions = field(default_factory=PrintOptions)
    warnings: tuple[Problem, ...] = ()
    theme: str = ""
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    keywords: tuple[Keyword, ...] = ()
    language: str = ""
    languages: tuple[str, ...] = ()
    edition: str = ""
    editions: tuple[str, ...] = ()
    wording: Wording = field(default_factory=Wording)
    base_name: str = ""
    suffixes: tuple[str, ...] = ()

    @property
    def identity(self) -> str:
        """What kits and saved games know it by, in every language and edition."""
        return self.base_name or self.name

    @property
    def is_bare_table(self) -> bool:
        """Whether it is a spreadsheet with no manifest, whose theme nobody asked for."""
        return bool(self.theme) and self.source.suffix.lower() not in (".yaml", ".yml")

    @property
    def folder(self) -> Path:
        return self.source if self.source.is_dir() else self.source.parent

    @property
    def place(self) -> Place:
        return Place(self.source)

    @property
    def slug(self) -> str:
        """How its files' names begin."""
        return "-".join((slug(self.identity)[:60].strip("-") or "game", *self.suffixes))

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(piece for part in self.components.values() for piece in part.pieces)
