"""What the page is told, as JSON. Everything in it is shown as text, never as markup."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from punchboard.model import limits
from punchboard.model.component import Component, Item
from punchboard.model.game import Game
from punchboard.model.geometry import outline
from punchboard.model.nets import net_of
from punchboard.model.problem import Place, Problem
from punchboard.model.size import PAPERS
from punchboard.model.value import as_text
from punchboard.render.renderer import safe_zone
from punchboard.render.themes.theme import read_theme
from punchboard.studio.key_paths import key_path
from punchboard.studio.live import Status
from punchboard.studio.shown_faces import Drawn, Slot, shown_bleed

Json = dict[str, Any]

_UNSTATED_PLAYERS = (1, 2, 3, 4, 5, 6)


def status(latest: Status, folder: Path) -> Json:
    return {
        "revision": latest.revision,
        "readable": latest.readable,
        "checking": latest.checking,
        "errors": sum(problem.severity == "error" for problem in latest.problems),
        "warnings": sum(problem.severity == "warning" for problem in latest.problems),
        "problems": problems(latest.problems, folder),
    }


def problems(found: Iterable[Problem], folder: Path) -> list[Json]:
    errors_first = sorted(found, key=lambda problem: problem.severity != "error")
    return [
        {
            "severity": problem.severity,
            "place": _place(problem.place, folder),
            "file": problem.place and _file(problem.place, folder),
            "line": problem.place and problem.place.line,
            "column": problem.place and problem.place.column,
            "path": problem.place and key_path(problem.place),
            "message": problem.message,
            "hint": problem.hint,
        }
        for problem in errors_first[: limits.PROBLEMS]
    ]


def game(shown: Game) -> Json:
    own = shown.printing
    papers = {paper.name: paper.title for paper in (*PAPERS.values(), *shown.papers)}
    return {
        "name": shown.name,
        "version": shown.version,
        "players": shown.players or _UNSTATED_PLAYERS,
        "theme": shown.theme,
        "colours": list(read_theme(shown.theme)["colours"].items()) if shown.theme else [],
        "languages": shown.languages,
        "editions": shown.editions,
        "hasRules": bool(shown.rules),
        "hasRulebook": bool(shown.rulebook),
        "hasSetup": bool(shown.setup),
        "papers": list(papers.items()),
        "printing": {
            "paper": own.paper.name,
            "landscape": "yes" if own.landscape else "no",
            "sides": own.sides,
            "bleed": f"{own.bleed:g} mm",
            "bleed_mode": own.bleed_mode,
            "margin": f"{own.margin:g} mm",
            "gap": f"{own.gap:g} mm",
            "guides": own.guides,
            "ink": own.ink,
            "back_offset": "{:g}, {:g}".format(*own.back_offset),
            "picture_dpi": str(own.picture_dpi),
            "lossless": "yes" if own.lossless else "no",
        },
        "decks": [_deck(shown, part) for part in shown.components.values()],
    }


def face(drawn: Drawn, folder: Path) -> Json:
    return {
        "key": drawn.face and drawn.face.key,
        "bleed": drawn.face and drawn.face.bleed,
        "error": drawn.error and drawn.error.message,
        "problems": problems(drawn.problems, folder),
    }


def slots_by_number(part: Component, number: int) -> dict[str, str]:
    """Names for an item's faces that stay the same while its name, and so its id, is changed."""
    return {side: f"{part.name}/#{number}/{side}" for side in part.sides_of(part.items[number])}


def _deck(shown: Game, part: Component) -> Json:
    shape = "rectangle" if part.folding else part.shape
    bleed, board = shown_bleed(shown), part.board
    grown = {"paper": 0.0, "bleed": bleed}
    if not part.folding:
        grown["safe"] = -safe_zone(part, part.size)
    lines = {name: outline(shape, part.size, by, part.corner_radius) for name, by in grown.items()}
    reasons = [part.assumed, *(item.assumed for item in part.items)]
    places = {item.place.file for item in part.items}
    files = {file: _file(Place(file), shown.folder) for file in places}
    return {
        "name": part.name,
        "size": str(part.size),
        "kind": part.folding.kind if part.folding else "board" if board else shape,
        "isFolded": bool(part.folding),
        "width": part.size.width,
        "height": part.size.height,
        "bleed": bleed,
        "lines": lines | {"cut": net_of(part.folding).cut if part.folding else lines["paper"]},
        "spaceSize": board and board.space_size,
        "spaces": board and [(space.id, space.x, space.y) for space in board.spaces],
        "pieces": sum(item.copies for item in part.items),
        "sameBack": _have_same_back(part),
        "assumed": list(dict.fromkeys(filter(None, reasons))),
        "items": [
            _item(part, item, files[item.place.file]) | {"number": number}
            for number, item in enumerate(part.items)
            if item.copies
        ],
    }


def _have_same_back(part: Component) -> bool:
    """Any other template may read the item's fields, which is known only once it is drawn."""
    backs = [item.back for item in part.items if item.copies]
    if len(backs) < 2 or part.folding or not (first := backs[0]):
        return False
    look = first.template, first.settings
    is_fixed = first.template == "back" or (first.template == "picture" and "picture" in look[1])
    return is_fixed and all(back and (back.template, back.settings) == look for back in backs)


def _item(part: Component, item: Item, file: str) -> Json:
    return {
        "id": item.id,
        "name": item.printed_name or item.id,
        "copies": item.copies,
        "fields": [(name, as_text(value)) for name, value in item.fields.items() if value != ""],
        "place": f"{file}:{item.place.line}" if item.place.line else file,
        "slots": {side: Slot(part, item, side).name for side in part.sides_of(item)},
    }


def _place(place: Place | None, folder: Path) -> str:
    return _file(place, folder) + (f":{place.line}" if place.line else "") if place else ""


def _file(place: Place, folder: Path) -> str:
    """Counted from the game's folder, as its designer would name it."""
    file, start = place.file.parts, folder.parts
    return "/".join(file[len(start) :]) if file[: len(start)] == start else place.file.name
