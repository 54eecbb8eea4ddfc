"""The sheets, as they will print: all of them, or only what changed since a kit."""

from pydantic import BaseModel, Field
from starlette.responses import Response

from punchboard.checks import check_game
from punchboard.kit.since import changes_since
from punchboard.model.game import Game
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, stop_on_errors
from punchboard.model.progress import Progress
from punchboard.pipeline.build import Selection
from punchboard.pipeline.calibration.profiles import printer_names, remember
from punchboard.pipeline.calibration.sheet import calibration_sheet
from punchboard.pipeline.selection import select
from punchboard.sheets.imposition import impose, require_room
from punchboard.studio import describe
from punchboard.studio.built_sheets import SheetBuilder, download_name, options_from
from punchboard.studio.describe import Json
from punchboard.studio.kits import Kits
from punchboard.studio.png import sheet_png
from punchboard.studio.routing import IMMUTABLE, Routes, found
from punchboard.studio.session import Studio

routes = Routes()


class _Choices(BaseModel):
    """`choices` are `build`'s flags as typed. `since` is a kit's key."""

    choices: dict[str, str] = {}
    since: str = ""


class _Printer(_Choices):
    name: str = Field(pattern=r"\S", max_length=100)


@routes.get("/printers")
def _printers(studio: Studio) -> Json:
    try:
        names, problems = printer_names(), []
    except GameError as error:
        names, problems = [], describe.problems(error.problems, studio.folder)
    return {"printers": names, "problems": problems}


@routes.post("/printers", editing=True)
def _save_printer(studio: Studio, asked: _Printer) -> Json:
    return {"name": remember(asked.name, _for_calibration(studio, asked))}


@routes.post("/sheets")
def _sheets(studio: Studio, asked: _Choices) -> Json:
    game, builder = studio.game(), studio.kept(_builder)
    options, only = options_from(game, asked.choices), asked.choices.get("only", "")

    def make(progress: Progress) -> Json:
        chosen = _selection(studio, game, only, asked.since, progress)
        answer: Json = {"takeOut": chosen.take_out or (), "pieces": 0, "pages": 0, "problems": []}
        if asked.since and not chosen.pieces:
            stop_on_errors(check_game(game))
            return answer
        built = builder.make(game, options, chosen, progress)
        printout, name = (
            built.printout,
            download_name(game, options, only, changes=bool(asked.since)),
        )
        return answer | {
            "key": built.key,
            "name": name,
            "download": studio.offer(name, printout.pdf),
            "pieces": built.pieces,
            "sheets": printout.sheets,
            "pages": printout.pages,
            "twoSided": printout.two_sided,
            "width": printout.options.page.width,
            "height": printout.options.page.height,
            "problems": describe.problems(built.warnings, game.folder),
        }

    return studio.jobs.start(make)


@routes.get("/sheets/{key}/{number:int}/{pixels:int}.png")
def _picture(studio: Studio, key: str, number: int, pixels: int) -> Response:
    printout = found(studio.kept(_builder).by_key.get(key)).printout
    found(number if number < printout.pages else None)
    with studio.live.in_foreground():
        png = sheet_png(printout, number, pixels)
    return Response(png, media_type="image/png", headers=IMMUTABLE)


@routes.post("/print-choices", editing=True)
def _as_written(studio: Studio, asked: _Choices) -> Json:
    """The choices as the manifest takes them. Those that no sheet could have are refused."""
    game = studio.game()
    options = options_from(game, asked.choices)
    impose(game, game.pieces, options)
    lists = {"back_offset": [f"{mm:g}" for mm in options.back_offset]}
    return {"written": {name: lists.get(name, text) for name, text in asked.choices.items()}}


@routes.post("/calibration")
def _calibration(studio: Studio, asked: _Choices) -> Json:
    options = _for_calibration(studio, asked)
    name = f"calibration-{options.paper.name}.pdf"
    return {"download": studio.offer(name, calibration_sheet(options))}


def _for_calibration(studio: Studio, asked: _Choices) -> PrintOptions:
    chosen = options_from(studio.game(earlier=True), asked.choices)
    options = PrintOptions(
        paper=chosen.paper,
        landscape=chosen.landscape,
        sides="backs" if chosen.sides in ("fold", "fronts") else chosen.sides,
        back_offset=chosen.back_offset,
    )
    require_room(options)
    return options


def _selection(studio: Studio, game: Game, only: str, since: str, progress: Progress) -> Selection:
    pieces = select(game, [only] if only else [])
    if not since:
        return Selection(pieces)
    progress("Comparing with the kit", 0, 0)
    with studio.kept(Kits).opened(since) as kit:
        return changes_since(game, kit, pieces, studio.live.store)


def _builder(studio: Studio) -> SheetBuilder:
    return SheetBuilder(studio.live.store)
