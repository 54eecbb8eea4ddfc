"""The files of a new game, each under its path in the game's folder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import jinja2

from punchboard.files import bundled, bundled_games, read_bytes
from punchboard.manifest import load, read
from punchboard.manifest.tables.standalone import printed_decks
from punchboard.model import limits
from punchboard.model.component import Component
from punchboard.model.game import THEMES, Game, theme_name
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, listed
from punchboard.model.request import GameRequest
from punchboard.model.value import Value
from punchboard.render.renderer import FaceRenderer
from punchboard.render.templates import built_in_layout_names, built_in_names, is_built_in
from punchboard.render.themes.theme import SUFFIX, built_in_layout
from punchboard.scratch import scratch_folder
from punchboard.source.suffixes import YAML_SUFFIXES
from punchboard.starter.art import art_decks
from punchboard.starter.yaml_text import in_brackets, in_yaml

Files = dict[str, bytes]

_TEXTS = Path(__file__).with_name("texts")
_FOR_ANY_DECK = ("card", "number", "suited", "tile", "token", "counter", "aid", "picture", "back")
_MOST_PLAYERS, _HAND = 4, 3


class Template(NamedTuple):
    """A built-in to copy, and the name of its copy. Both are empty if none is wanted."""

    name: str = ""
    file: str = ""

    def copy(self, theme: str) -> Files:
        layout = built_in_layout(theme, self.name) if self.file.endswith(SUFFIX) else None
        path = layout or bundled("templates") / self.file
        return {self.file: path.read_bytes()} if self.name else {}


def contents(
    name: str, source: str | None, built_in: str | None, theme: str | None, sheets: Sequence[str]
) -> Files:
    template = Template() if built_in is None else _built_in(built_in)
    theme = "" if theme is None else _theme(theme)
    if source is not None and _is_spreadsheet(Path(source)):
        return _around(Path(source), sheets, name, template, theme)
    if sheets:
        raise GameError(Problem("A sheet is named, but no workbook.", "Name one with --from."))
    if source is None:
        theme = theme or THEMES[0]
        return _written("sample", name=name, template=template, theme=theme) | template.copy(theme)
    games = bundled_games()
    if source.casefold() not in games:
        choices = f"Name a spreadsheet, pictures or a PDF, or one of: {listed(sorted(games))}."
        message = f'There is no spreadsheet or bundled game "{source}".'
        raise GameError(Problem(message, did_you_mean(source, games, choices)))
    if template.name or theme:
        hint = f"Leave out either the game or the {'template' if template.name else 'theme'}."
        raise GameError(Problem("A bundled game brings its own templates.", hint))
    return _renamed(games[source.casefold()].parent, name)


def contents_of_art(name: str, request: GameRequest, theme: str | None) -> Files:
    decks, files = art_decks(request)
    theme = THEMES[0] if theme is None else _theme(theme)
    return files | _written("art", name=name, theme=theme, decks=decks, art_bleed=request.art_bleed)


def contents_of_link(
    name: str,
    link: str,
    built_in: str | None,
    theme: str | None,
    sheets: Sequence[str],
    contacting: Callable[[str], None],
) -> Files:
    from punchboard.pipeline.pull.replies import download_unnamed

    template = Template() if built_in is None else _built_in(built_in)
    theme = "" if theme is None else _theme(theme)
    got = download_unnamed(link, contacting, every_sheet=bool(sheets))
    with scratch_folder({got.name: got.content}) as folder:
        try:
            return _around(folder / got.name, sheets, name, template, theme, link.strip())
        except GameError as error:
            # The temporary folder is gone by the time that they are read.
            lines = ((one, one.place.line if one.place else None) for one in error.problems)
            named = (replace(one, place=Place(Path(got.name), line)) for one, line in lines)
            raise GameError(*named) from None


def _built_in(typed: str) -> Template:
    """A layout, unless the SVG is asked for or there is nothing else."""
    name = typed.casefold().removesuffix(SUFFIX)
    if name in built_in_layout_names():
        return Template(name, name + SUFFIX)
    if (name := name.removesuffix(".svg")) in built_in_names():
        return Template(name, f"{name}.svg")
    hint = did_you_mean(name, [*built_in_layout_names(), *built_in_names()])
    raise GameError(Problem(f'There is no built-in template "{typed}".', hint))


def _theme(typed: str) -> str:
    if (name := theme_name(typed)) not in THEMES:
        raise GameError(Problem(f'There is no theme "{typed}".', did_you_mean(name, THEMES)))
    return name


def _is_spreadsheet(path: Path) -> bool:
    """True of any file but a manifest: loading says what is wrong if it is no spreadsheet."""
    try:
        return path.suffix.lower() not in YAML_SUFFIXES and path.is_file()
    except OSError:
        return False


def _around(
    path: Path, sheets: Sequence[str], name: str, template: Template, theme: str, link: str = ""
) -> Files:
    bare, (source, _) = load(path, sheet=sheets), read(path, sheets)
    if template.name and template.name not in _FOR_ANY_DECK:
        message = f'The template "{template.name}" does not draw the rows of a spreadsheet.'
        hint = f"Choose from: {listed(_FOR_ANY_DECK, most=10)}."
        raise GameError(Problem(message, hint, Place(bare.source)))
    named = {deck: sheet.name for deck, sheet in printed_decks(source).items()} if source else {}
    decks = [
        {"name": deck, "count": len(part.pieces), "sheet": named.get(deck)} | _sides(part, template)
        for deck, part in bare.components.items()
    ]
    first = next(iter(bare.components.values()))
    written = _written(
        "spreadsheet",
        name=name,
        theme=theme or bare.theme,
        symbols=bare.symbols.values(),
        file=bare.source.name,
        link=link,
        decks=decks,
        hand=min(_HAND, len(first.pieces) // _MOST_PLAYERS),
        most_players=_MOST_PLAYERS,
    )
    return _files_of(bare) | written | template.copy(theme or bare.theme)


def _sides(part: Component, template: Template) -> dict[str, Value]:
    """The front as its columns were read. Flash cards, which name no side, stay flash cards."""
    if not template.name and {"front", "back"} <= {*part.field_names}:
        return {"front": {}, "back": "", "left_off": ()}
    front = dict(part.implied_front) or {"template": part.items[0].front.template}
    if template.name not in ("", "back"):
        is_same = template.file == f"{front.get('template', 'card')}{SUFFIX}"
        settings = {key: part for key, part in front.items() if key != "template" and is_same}
        front = {"template": template.file, **settings}
    off = [c for c in part.columns if c.role == "left off" and "others" in front]
    return {
        "front": front,
        "back": template.file if template.name == "back" else "back",
        "left_off": tuple(f"{column.heading} ({column.reason})" for column in off),
    }


def _files_of(bare: Game) -> Files:
    """The spreadsheet, with the pictures, icons, templates and fonts that its rows use."""
    renderer, used = FaceRenderer(bare, bare.printing), {bare.source}
    for part in bare.components.values():
        for item in part.items:
            for side in part.sides_of(item):
                drawn = renderer.render(part, item, side)
                used.update(path for path in drawn.files if not is_built_in(path))
                fonts = drawn.face.fonts if drawn.face else ()
                used.update(font.path for font in fonts if _is_own(font.path, bare))
    return {
        path.relative_to(bare.folder).as_posix(): read_bytes(path, limits.PICTURE_BYTES)
        for path in sorted(used)
        if path.is_relative_to(bare.folder)
    }


def _is_own(font: Path, game: Game) -> bool:
    """Being below the game's folder is not enough: in a home folder, installed fonts are too."""
    return font.parent == game.folder or font.is_relative_to(game.folder / "fonts")


def _renamed(folder: Path, name: str) -> Files:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    files = {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part in ("__pycache__", "output") for part in path.parts)
    }
    line = f"name: {in_yaml(name)}".encode()
    files["game.yaml"] = re.sub(rb"(?m)^name:[^\r\n]*", lambda _: line, files["game.yaml"], count=1)
    return files


def _written(kind: str, **names: object) -> Files:
    # Square brackets mark the placeholders, since the rulebook itself uses {{ }}.
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEXTS),
        variable_start_string="[[",
        variable_end_string="]]",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    jinja.filters.update(yaml=in_yaml, brackets=in_brackets, markdown=_in_markdown)
    return {
        name: jinja.get_template(f"{kind}{Path(name).suffix}.jinja").render(names).encode()
        for name in ("game.yaml", "rules.md")
    }


def _in_markdown(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>#&~|:]", r"\\\g<0>", text)
