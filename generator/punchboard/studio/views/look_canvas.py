"""The Look view's canvas: one face's layers, and the edits that an action on one of them makes."""

from dataclasses import dataclass, replace
from threading import Lock
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from starlette.responses import Response

from punchboard.model.component import Design, Side
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import slug
from punchboard.render.layouts.inspection import Inspection, Inspector
from punchboard.render.themes.theme import SUFFIX, read_theme
from punchboard.source.edits.changes import KeyPath, Plain
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.look import conditions, layer_edits, moving
from punchboard.studio.look.controls import controls
from punchboard.studio.look.decks import DeckSide, LayoutFile, sent
from punchboard.studio.look.layer_list import describe_panel, drawings, layer_tree
from punchboard.studio.look.paperless import paperless_png
from punchboard.studio.routing import Routes
from punchboard.studio.saving.edits import Edit, as_typed
from punchboard.studio.saving.saver import ChangedElsewhereError
from punchboard.studio.saving.uploads import free_name
from punchboard.studio.session import Studio
from punchboard.studio.shown_faces import View

routes = Routes()

_MOST_PIXELS = 2_400
_Mm = Annotated[float, Field(ge=-10_000, le=10_000)]


class _Face(BaseModel):
    deck: str
    item: str
    side: Side
    panel: int = Field(0, ge=0, le=5)  # which face of a die


class _Part(_Face):
    """`layers` are paths such as `layers.2.row.0`. The picture is of those `alone`, or the rest."""

    layers: str = ""
    alone: bool = False
    pixels: int = Field(ge=16)


class _Held(BaseModel):
    path: KeyPath
    drawing: int = Field(0, ge=0)
    drag: tuple[_Mm, _Mm, _Mm, _Mm] = (0, 0, 0, 0)


class _Action(_Face):
    """`base` is the revision of the layout in which the layers were `held`."""

    base: str
    action: Literal["drag", "lift", "align", "set", "when", "add", "copy", "remove", "reorder"]
    held: list[_Held] = []
    keys: dict[str, Any] = {}
    clauses: list[dict[Literal["field", "test", "value"], str]] = []
    joiner: Literal["and", "or"] = "and"
    kind: Literal["text", "icon", "picture", "shape", "pattern"] = "text"
    content: str = ""
    to: int = 0
    axis: Literal[0, 1] = 0
    share: float = Field(0, ge=0, le=1)


@dataclass(frozen=True)
class _Canvas:
    deck: DeckSide
    design: Design
    file: LayoutFile
    inspector: Inspector
    seen: Inspection

    def references(self, *, in_condition: bool = False) -> dict[str, str]:
        """A condition tests a field as it is typed, however it is translated or tidied."""
        part, hidden = self.deck.part, self.seen.hidden
        changed = {name for item in part.items for name in item.printed_only}
        changed |= {*part.field_names} if len(self.deck.game.languages) > 1 else set()
        return {
            name: conditions.reference(name, hidden, original=in_condition and name in changed)
            for name in part.field_names
        }


class _Latest:
    """The face that was last looked at. An inspector is for one thread at a time."""

    def __init__(self, studio: Studio) -> None:
        self.lock = Lock()
        self._studio = studio
        self._inspector: tuple[Game, Inspector] | None = None
        self._canvas: tuple[object, _Canvas] | None = None

    def canvas(self, asked: _Face) -> _Canvas:
        deck = _drawing_side(self._studio, asked)
        design = deck.design(asked.item)
        item = next((item for item in deck.part.items if item.id == asked.item), None)
        file = deck.layout(design)
        if not (item and design and file):
            raise GameError(Problem("This piece is not drawn by a layout now.", "Choose another."))
        if self._inspector is None or self._inspector[0] is not deck.game:
            self._inspector = deck.game, Inspector(deck.game, View().options(deck.game))
        inspector = self._inspector[1]
        key = item, asked.side, asked.panel, file, inspector
        if self._canvas is None or self._canvas[0] != key:
            seen = inspector.inspect(deck.part, item, asked.side, file.root, asked.panel)
            self._canvas = key, _Canvas(deck, design, file, inspector, seen)
        return self._canvas[1]


def _drawing_side(studio: Studio, asked: _Face) -> DeckSide:
    """A folded part that has no back of its own has its front's design there too."""
    deck = DeckSide.named(studio, asked.deck, asked.side)
    is_shared = deck.part.folding and not deck.design(asked.item)
    return replace(deck, side="front") if is_shared else deck


@routes.get("/look/form", editing=True)
def _form(studio: Studio) -> Json:
    game = studio.game(earlier=True)
    fonts = Inspector(game, View().options(game)).font_families()
    return {"controls": controls(), "tests": list(conditions.TESTS), "fonts": fonts}


@routes.get("/look/layers", editing=True)
def _layers(studio: Studio, asked: _Face) -> Json:
    deck = _drawing_side(studio, asked)
    design = deck.design(asked.item)
    drawn_by = deck.drawn_by(design)
    if drawn_by != "layout":
        return {"drawnBy": drawn_by, "file": design and design.template}
    latest = studio.kept(_Latest)
    with studio.live.in_foreground(), latest.lock:
        canvas = latest.canvas(asked)
    seen, tests = canvas.seen, canvas.references(in_condition=True)
    theme = read_theme(deck.game.theme)
    own_colours = [("The piece's colour", "colour"), ("Its darker shade", "colour|deepened")]
    own_colours = own_colours if seen.layout.kind else []
    named = (name for name in ("ink", "paper", "metal") if name in theme)
    return {
        "drawnBy": drawn_by,
        "file": canvas.file.name,
        "base": studio.saver.revision(canvas.file.data),
        "layers": layer_tree(canvas.file.root, seen, tests, studio.folder),
        "drawn": drawings(seen),
        "bleed": seen.face.bleed,
        "panel": seen.panel and describe_panel(seen.panel, seen.face),
        "problems": describe.problems(seen.problems.get((), ()), studio.folder),
        "references": canvas.references(),
        "colours": [*own_colours, *((f"The theme's {name}", f"theme.{name}") for name in named)],
    }


@routes.get("/look/part.png", editing=True)
def _part(studio: Studio, asked: _Part) -> Response:
    """For dragging, and for a face that cannot be printed, which is shown without its faults."""

    starts = tuple(f"{path}." for path in asked.layers.split())

    def is_wanted(path: KeyPath) -> bool:
        return "".join(f"{step}." for step in path).startswith(starts) == asked.alone

    latest = studio.kept(_Latest)
    with studio.live.in_foreground():
        with latest.lock:
            canvas = latest.canvas(asked)
            face = canvas.inspector.part(canvas.seen, is_wanted)
        png = paperless_png(studio.live.store, face, min(asked.pixels, _MOST_PIXELS))
    return Response(png, media_type="image/png")


@routes.post("/look/layer", editing=True)
def _act(studio: Studio, asked: _Action) -> Json:
    """The edits to save as one step, the layout's file, and the layers to select then."""
    latest = studio.kept(_Latest)
    with studio.live.in_foreground(), latest.lock:
        canvas = latest.canvas(asked)
    file = canvas.file
    if studio.saver.revision(file.data) != asked.base:
        raise ChangedElsewhereError(file.path)
    changes, paths = _edited(canvas, asked)
    name, first = (file.name, []) if file.name or not changes else _own_copy(canvas, asked)
    edit = Edit(file=name, base=asked.base, changes=tuple(changes)) if changes else None
    return {"edits": sent(*first, *filter(None, [edit])), "file": name, "paths": paths}


def _edited(canvas: _Canvas, asked: _Action) -> layer_edits.Edited:
    file, seen, paths = canvas.file.root, canvas.seen, [one.path for one in asked.held]
    if asked.action == "add":
        return layer_edits.added(file, seen, asked.kind, asked.content)
    if not paths or not all(len(path) > 1 and isinstance(path[-1], int) for path in paths):
        raise GameError(Problem("No layer is selected.", "Click one first."))
    held = [moving.Held(one.path, moving.Drag(*one.drag), one.drawing) for one in asked.held]
    keys: dict[str, Plain]
    match asked.action:
        case "drag" | "lift":
            return moving.dragged(file, seen, held, lift=asked.action == "lift")
        case "align":
            return moving.dragged(file, seen, moving.lined_up(seen, held, asked.axis, asked.share))
        case "copy":
            return layer_edits.copied(file, paths)
        case "remove":
            return layer_edits.removed(file, paths), []
        case "reorder":
            return layer_edits.reordered(file, paths[0], asked.to)
        case "when":
            keys = {"when": _condition(canvas, asked) or None}
        case "set":
            keys = {key: as_typed(value) for key, value in asked.keys.items()}
    return layer_edits.with_keys(file, paths[0], keys), paths[:1]


def _condition(canvas: _Canvas, asked: _Action) -> str:
    references = canvas.references(in_condition=True)
    clauses = [
        conditions.Clause(one.get("field", ""), one.get("test", ""), one.get("value", ""))
        for one in asked.clauses
    ]
    return conditions.written(clauses, asked.joiner, references)


def _own_copy(canvas: _Canvas, asked: _Face) -> tuple[str, list[Edit]]:
    """Copies the theme's layout into the game, and points the deck at it with nothing changed."""
    deck = canvas.deck
    stem = slug(deck.part.name) + ("-back" if deck.side == "back" else "")
    name, number = stem + SUFFIX, 1
    while free_name(deck.studio.folder, name) != name:
        number += 1
        name = f"{stem}-{number}{SUFFIX}"
    stated = deck.stated_for(canvas.design)
    pointing = deck.edit(stated, stated.whole | {"template": name})
    item = next(item for item in deck.tried(pointing).items if item.id == asked.item)
    if getattr(item, deck.side).template != name:
        hint = f'Clear its "{deck.side}" cell to change it with the rest of the deck.'
        raise GameError(Problem("This piece names a template of its own.", hint, item.place))
    return name, [Edit(file=name, text=canvas.file.data.decode().replace("\r\n", "\n")), pointing]
