"""The Pieces view: a component's rows for the grid, and the edits that reach beyond one table."""

from typing import Any

from pydantic import BaseModel, Field

from punchboard.model.problem import GameError, Problem
from punchboard.source.nodes import Node
from punchboard.studio import describe, new_game
from punchboard.studio.added_decks import added_decks
from punchboard.studio.describe import Json
from punchboard.studio.routing import Routes
from punchboard.studio.saving.uploads import Dropped
from punchboard.studio.session import Studio
from punchboard.studio.views.pieces import csv_copy, references
from punchboard.studio.views.pieces.tables import Manifest, tables_of

routes = Routes()


class _Deck(BaseModel):
    deck: str = ""


class _Column(_Deck):
    old: str


class _Rename(_Column):
    new: str


class _Copy(_Deck):
    path: list[str | int]


class _Files(BaseModel):
    dropped: list[Dropped] = Field(min_length=1)


@routes.get("/pieces", editing=True)
def _pieces(studio: Studio, asked: _Deck) -> Json:
    """From the files as they are typed, so that a game with an error can be mended here."""
    with studio.live.in_foreground():
        manifest = Manifest.of(studio)
        parts = manifest.decks
        name = asked.deck if asked.deck in parts else next(iter(parts), "")
        game = studio.live.status.game
        part = game.components.get(name) if game else None
        return {
            "file": manifest.name,
            "base": manifest.base,
            "decks": list(parts),
            "deck": name,
            "keys": _own_keys(parts[name]) if name else {},
            "notes": part.notes if part else [],
            "blank": describe.slots_by_number(part, 0) if part and part.items else {},
            "tables": list(tables_of(studio, manifest, name, part)) if name else [],
        }


@routes.get("/pieces/problems", editing=True)
def _problems(studio: Studio, asked: _Deck) -> list[Json]:
    """Those of each face, with its item's number. The list of problems names only the first."""
    return [
        problem | {"item": number}
        for number, found in studio.live.face_problems(asked.deck).items()
        for problem in describe.problems(found, studio.folder)
    ]


@routes.post("/pieces/rename-column", editing=True)
def _rename_column(studio: Studio, asked: _Rename) -> Json:
    manifest = _manifest_with(studio, asked.deck)
    return {"edits": references.rename_column(studio, manifest, asked.deck, asked.old, asked.new)}


@routes.post("/pieces/forget-column", editing=True)
def _forget_column(studio: Studio, asked: _Column) -> Json:
    manifest = _manifest_with(studio, asked.deck)
    changes = references.forget_column(manifest, asked.deck, asked.old)
    return {"edits": [manifest.edit(changes)] if changes else []}


@routes.post("/pieces/rename-deck", editing=True)
def _rename_deck(studio: Studio, asked: _Rename) -> Json:
    manifest = _manifest_with(studio, asked.deck)
    return {"edits": [manifest.edit(references.rename_deck(manifest.root, asked.old, asked.new))]}


@routes.post("/pieces/remove-deck", editing=True)
def _remove_deck(studio: Studio, asked: _Deck) -> Json:
    manifest = _manifest_with(studio, asked.deck)
    return {"edits": [manifest.edit(references.remove_deck(manifest.root, asked.deck))]}


@routes.post("/pieces/csv-copy", editing=True)
def _csv_copy(studio: Studio, asked: _Copy) -> Json:
    return {"edits": csv_copy.edits(studio, _manifest_with(studio, asked.deck), tuple(asked.path))}


@routes.post("/pieces/add-decks", editing=True)
def _add_decks(studio: Studio, asked: _Files) -> Json:
    manifest = Manifest.of(studio)
    start = new_game.Start("", studio.uploads.by_path(asked.dropped))
    with new_game.draft(start, lambda address: None) as draft:
        added = added_decks(draft.game, studio.folder, manifest.root.plain())
    new = [
        {"file": name, "upload": studio.uploads.hold(name, content).id}
        for name, content in added.files.items()
    ]
    left_out = [sheet for sheet, is_printed in draft.sheets.items() if not is_printed]
    return {
        "decks": added.names,
        "leftOut": left_out,
        "edits": [*new, manifest.edit(added.changes)],
    }


@routes.get("/pieces/spreadsheets", editing=True)
def _spreadsheets(studio: Studio) -> dict[str, str]:
    """The revision of each that the game names, for a newer one to take its place."""
    manifest = Manifest.of(studio)
    groups = (one for deck in manifest.decks for _, one in manifest.groups(deck))
    names = {file.text for group in groups if (file := group.get("spreadsheet"))}
    return {name: studio.saver.revision(studio.read(name)) for name in names}


def _manifest_with(studio: Studio, deck: str) -> Manifest:
    manifest = Manifest.of(studio)
    if deck not in manifest.decks:
        raise GameError(Problem(f'There is no longer a component "{deck}".', "Choose another."))
    return manifest


def _own_keys(node: Node) -> dict[str, Any]:
    return {key: one.plain() for key, one in node.pairs.items() if key not in ("items", "groups")}
