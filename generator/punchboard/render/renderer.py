"""Draws the faces of a game's items."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from punchboard.model.component import Component, Design, Item, Piece, Side
from punchboard.model.game import Game
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Place, Problem, did_you_mean, has_errors
from punchboard.model.size import Size
from punchboard.model.value import Fields, Value
from punchboard.render import colours, helpers, svg
from punchboard.render.drawing import Assets, Drawing
from punchboard.render.face import Face
from punchboard.render.finish import canvas, finish, fit_to_piece, to_face
from punchboard.render.finished_art import fit_picture, page_face, page_named
from punchboard.render.icons import is_icon
from punchboard.render.inputs import Beyond, item_numbers
from punchboard.render.templates import (
    Templates,
    built_in_layout_names,
    built_in_names,
    names_layout,
)
from punchboard.render.this import FaceContext, FieldPicker, This

if TYPE_CHECKING:
    from punchboard.render.layouts.library import Layouts

_RESERVED = ("width", "height", "bleed", "this")
# What a template or layout gives: its SVG, and the settings that it takes if it names them.
_Output = tuple[Drawing, svg.Element, list[str] | None]


@dataclass(frozen=True)
class Faces:
    """The faces that could be drawn, and what was wrong with any of them."""

    drawn: Mapping[tuple[Item, Side], Face]
    problems: tuple[Problem, ...]

    def of(self, piece: Piece, side: Side) -> Face | None:
        return self.drawn.get((piece.item, side))


def group_by_problem(found: Iterable[tuple[Problem, str, Item, Side]]) -> tuple[Problem, ...]:
    """Report each distinct problem once, however many faces have it."""
    having: dict[Problem, list[tuple[str, Item]]] = {}
    for problem, deck, item, side in found:
        having.setdefault(problem, []).append((f"the {side} of {item_name(deck, item)}", item))
    return tuple(_naming_faces(problem, faces) for problem, faces in having.items())


def item_name(deck: str, item: Item) -> str:
    return f'"{item.name[:40]}" in {deck}' if item.name else f"{deck}/{item.id}"


def _naming_faces(problem: Problem, faces: list[tuple[str, Item]]) -> Problem:
    """The problem, with the first face that has it and a count of the rest."""
    first, item = faces[0]
    others = f", and {len(faces) - 1:,} more" if len(faces) > 1 else ""
    message = f"{problem.message} (On {first}{others}.)"
    return replace(problem, message=message, place=problem.place or item.place)


def safe_zone(component: Component, size: Size) -> float:
    """How far inside the cut text should stay: 3 mm, and less on small pieces."""
    if component.safe_zone is not None:
        return component.safe_zone
    return min(3.0, round(min(size.width, size.height) * 0.07, 1))


class Rendered(NamedTuple):
    """`face` is None if there is an error. `files` are the templates and pictures that it read."""

    face: Face | None
    problems: tuple[Problem, ...]
    files: frozenset[Path]
    beyond: frozenset[Beyond] = frozenset()


class FaceRenderer:
    """Reads each template, font and picture once, so make a new one when a file changes."""

    def __init__(self, game: Game, options: PrintOptions) -> None:
        self._game, self._options = game, options
        self._assets = Assets(game.folder, options.picture_dpi, game, lossless=options.lossless)
        self._requests = helpers.Requests()
        calls = {"text_box": self._requests.text_box, "icon": self._requests.icon}
        tests: dict[str, Callable[..., bool]] = {
            "colour": colours.is_colour,
            "color": colours.is_colour,
            "icon": partial(is_icon, self._assets),
            "picture": self._assets.images.is_picture,
        }
        self._templates = Templates(game.folder, calls, tests)
        self._declared = cache(self._templates.declared_settings)
        self._beyond: set[Beyond] = set()
        self._about: Fields = {
            "name": game.name,
            "version": game.version,
            "designer": game.about.designer,
        }

    def render(self, component: Component, item: Item, side: Side) -> Rendered:
        self._beyond.clear()
        self._templates.files_read.clear()
        self._assets.images.files_read.clear()
        face, problems = self._face(component.deck_of(item), item, side)
        read = frozenset(self._templates.files_read | self._assets.images.files_read)
        drawn = Rendered(face, tuple(problems), read, frozenset(self._beyond))
        if not face and self._game.is_bare_table:
            return self._without_theme(component, item, side, drawn)
        return drawn

    def _without_theme(
        self, component: Component, item: Item, side: Side, themed: Rendered
    ) -> Rendered:
        """A theme that nobody asked for must not stop a card that the plain face can print."""
        if item.front.template in ("card", "suited") and component.implied_front:
            item = replace(item, front=Design("card", item.front.place))
        plain = self._plain_renderer.render(component, item, side)
        if not plain.face:
            return themed
        error = next(problem for problem in themed.problems if problem.severity == "error")
        hint = f"So this card is printed plain, without the theme. {error.hint}"
        warning = replace(error, hint=hint, severity="warning")
        problems, files = (warning, *plain.problems), plain.files | themed.files
        return Rendered(plain.face, problems, files, plain.beyond | themed.beyond)

    @cached_property
    def _plain_renderer(self) -> "FaceRenderer":
        return FaceRenderer(replace(self._game, theme="", symbols={}), self._options)

    def _face(
        self, component: Component, item: Item, side: Side
    ) -> tuple[Face | None, list[Problem]]:
        bleed = self._options.bleed
        try:
            if component.folding:
                from punchboard.render.nets import draw_net

                drawing = draw_net(component, item, bleed, partial(self._paint, component, item))
            else:
                design = item.back if side == "back" and item.back else item.front
                if page := page_named(design, item):
                    return page_face(self._assets, component, design, page, side, self._options)
                drawing = self._paint(component, item, design, side, component.size, bleed)
            problems = list(dict.fromkeys(drawing.problems))
            if has_errors(problems):
                return None, problems
            face = to_face(drawing, bleed, carry_edge=not component.folding)
            face = replace(face, art_bleed=drawing.art_bleed, fill_corners=drawing.fill_corners)
            return replace(face, corner_radius=component.corner_radius), problems
        except GameError as error:
            return None, list(error.problems)

    def _paint(
        self, component: Component, item: Item, design: Design, side: str, size: Size, bleed: float
    ) -> Drawing:
        name = design.template
        is_layout = names_layout(name, self._game.theme)
        is_named = is_layout or name.casefold() in built_in_names()
        if not is_named and self._assets.images.is_raster(name):
            design = Design("picture", design.place, {"picture": name})
        face = self._context(component, item, design, side, size, bleed)
        self._requests.clear()
        run = self._run_layout if is_layout else self._run_template
        drawing, art, declared = run(face)
        if declared is not None:
            _check_settings(drawing, face, declared)
        if design.template.casefold() == "picture":
            fit_picture(drawing, art, face)
        fit_to_piece(drawing, art, is_layout=is_layout)
        finish(drawing, self._requests.asked)
        return drawing

    def _context(
        self, component: Component, item: Item, design: Design, side: str, size: Size, bleed: float
    ) -> FaceContext:
        # The item's fields come first, in their own order. Those that only others have are blank.
        own = item.printed_fields
        fields = {**own, **dict.fromkeys(component.field_names, ""), **own}
        is_named = design.template.casefold() in (*built_in_names(), *built_in_layout_names())

        def is_words(value: Value) -> bool:
            """A built-in never prints a picture's file name. A game's own template gets all."""
            return not (is_named and self._assets.images.is_picture(value))

        picker = FieldPicker(fields, design.settings, design.shown, is_words)
        this = This(
            item.id,
            component.name,
            side,
            "rectangle" if component.folding else component.shape,
            self._options.ink,
            safe_zone(component, size),
            self._about,
            fields,
            design.settings,
            component.printed_board or component.board,
            size,
            partial(self._place_in_deck, component.name, item),
            picker.pick,
            picker.others,
            self._game.language,
            {**dict.fromkeys(fields, ""), **item.fields},
            self._game.wording,
        )
        return FaceContext(component, design, size, bleed, this, picker)

    def _place_in_deck(self, deck: str, item: Item) -> tuple[int, int]:
        self._beyond.add("number")
        numbers = item_numbers(self._game.components[deck].deck_of(item))
        return numbers[item.id], len(numbers)

    def _drawing(self, face: FaceContext, place: Place) -> Drawing:
        root = canvas(face.size, face.bleed)
        drawing = Drawing(self._assets, root, face.size, face.this.shape, face.this.safe, place)
        drawing.corner_radius = face.component.corner_radius
        return drawing

    def _run_template(self, face: FaceContext) -> _Output:
        template = self._templates.find(face.design)
        art = self._templates.run(template, face.names)
        drawing = self._drawing(face, self._templates.place(template))
        declared = self._declared(template)
        for name in _RESERVED if declared is None else ():
            printed = r">[^<>]*\{\{\s*" + name + r"\s*\}\}"
            if name in face.this.fields and re.search(printed, self._templates.source(template)):
                drawing.warn(
                    f'In a template, "{name}" is the piece\'s own and not your field.',
                    f"Write {{{{ this.fields.{name} }}}} for the field.",
                    drawing.place,
                )
        return drawing, art, declared

    def _run_layout(self, face: FaceContext) -> _Output:
        layout, warnings = self._layouts.find(face.design)
        drawing = self._drawing(face, layout.root.place)
        drawing.problems += warnings
        if layout.kind:
            self._beyond.add("game")
        if layout.keeps_sizes:
            self._beyond.add("deck")
        component, side = face.component, face.this.side

        def neighbours() -> Iterator[FaceContext]:
            for item in (item for item in component.items if item.copies):
                design = item.back if side == "back" and item.back else item.front
                if design.template == face.design.template:
                    yield self._context(component, item, design, side, face.size, face.bleed)

        art = self._layouts.draw(layout, face, neighbours, drawing, self._requests)
        return drawing, art, self._layouts.settings_of(layout)

    @cached_property
    def _layouts(self) -> "Layouts":
        from punchboard.render.layouts.library import Layouts

        return Layouts(self._assets, self._templates)


def _check_settings(drawing: Drawing, face: FaceContext, declared: list[str]) -> None:
    """For a template that names its settings: report any other, and any field that it left off."""
    design, fields = face.design, face.this.fields
    for name in design.settings:
        if name not in declared and name not in fields:
            message = f'The template "{design.template}" has no setting "{name}".'
            drawing.problems.append(Problem(message, did_you_mean(name, declared), design.place))
    if face.this.side != "front" or "others" not in declared:
        return
    for name in face.picker.listed_others() or ():
        if name not in fields:
            message = f'No item here has a field "{name}", which "others" names.'
            drawing.warn(message, did_you_mean(name, fields), design.place)
    for name in face.picker.left():
        drawing.warn(
            f'The field "{name}" has no place on "{design.template}", so is not printed.',
            "Choose a larger size or another template, place it (show), or omit it (others: no).",
            design.place,
        )
