"""The playtest kit and the exports, each as a download."""

import io
import zipfile
from collections.abc import Callable, Mapping
from typing import TypeVar

from pydantic import BaseModel

from punchboard.exports import ExportChoices, Target, check_choices, export
from punchboard.kit.bundle import make_kit
from punchboard.kit.sheet_sets import KitChoices
from punchboard.model.printing import Ink, KitSides
from punchboard.model.problem import GameError, Problem
from punchboard.model.progress import Progress
from punchboard.model.size import parse_length, parse_paper
from punchboard.scratch import scratch_folder
from punchboard.studio import describe
from punchboard.studio.built_sheets import whole_number
from punchboard.studio.describe import Json
from punchboard.studio.kits import Kits, output_folder
from punchboard.studio.routing import Routes
from punchboard.studio.session import Studio

T = TypeVar("T")

routes = Routes()


class _Named(BaseModel):
    name: str


class _Kit(BaseModel):
    """Each that is given leaves out the other sheets."""

    paper: str = ""
    sides: KitSides | None = None
    ink: Ink | None = None


class _Export(BaseModel):
    """As typed. What is left empty is as the command has it."""

    to: Target
    dpi: str = ""
    bleed: str = ""
    ink: Ink | None = None
    base_url: str = ""
    paper: str = ""
    gap: str = ""
    printer: str = ""


@routes.get("/kits")
def _kits(studio: Studio) -> Json:
    kits = [
        {"key": key, "name": path.name, "made": path.stat().st_mtime if path.is_absolute() else 0}
        for key, path in studio.kept(Kits).listed().items()
    ]
    return {"kits": kits}


@routes.post("/kits/dropped")
def _dropped(studio: Studio, asked: _Named, content: bytes) -> Json:
    return {"key": studio.kept(Kits).add_dropped(asked.name, content)}


@routes.post("/kit")
def _kit(studio: Studio, asked: _Kit) -> Json:
    game, kits = studio.game(), studio.kept(Kits)
    choices = KitChoices((parse_paper(asked.paper),) if asked.paper else (), asked.sides, asked.ink)

    def make(progress: Progress) -> Json:
        with scratch_folder({}) as scratch:
            kit = make_kit(game, scratch, choices, progress=progress)
            content = kit.path.read_bytes()
        progress("Saving", 0, 0)
        kept = kits.keep(kit.path.name, content)
        return _offered(studio, (kept or kit.path).name, content) | {
            "files": [name.partition("/")[2] for name in kit.files],
            "kept": kept and str(kept),
            "problems": describe.problems(kit.warnings, game.folder),
        }

    return studio.jobs.start(make)


@routes.post("/export")
def _export(studio: Studio, asked: _Export) -> Json:
    game, choices = studio.game(), _choices(asked)
    # Without a web folder, the saved object names its pictures by their paths on this computer.
    must_stay = choices.to == "tts" and not choices.base_url
    lasting = output_folder(studio) if must_stay else None
    if must_stay and not lasting:
        message = "The pictures cannot be kept beside this game, so they need a web folder."
        raise GameError(Problem(message, "Give the address that you will upload them to."))

    def make(progress: Progress) -> Json:
        with scratch_folder({}) as scratch:
            done = export(game, choices, lasting or scratch, progress)
            made = {f"{done.folder.name}/{file.name}": file.read_bytes() for file in done.files}
        progress("Packing the files", 0, 0)
        return _offered(studio, f"{done.folder.name}.zip", _zipped(made)) | {
            "files": [file.name for file in done.files],
            "kept": lasting and str(done.folder),
            "problems": describe.problems(done.warnings, game.folder),
        }

    return studio.jobs.start(make)


def _choices(asked: _Export) -> ExportChoices:
    dpi = _given(asked.dpi, whole_number)
    choices = ExportChoices(
        asked.to,
        ExportChoices.dpi if dpi is None else dpi,
        _given(asked.bleed, parse_length),
        asked.ink,
        _given(asked.base_url, str),
        (asked.paper,) if asked.paper else (),
        _given(asked.gap, parse_length),
        _given(asked.printer, str),
    )
    check_choices(choices)
    return choices


def _given(text: str, read: Callable[[str], T]) -> T | None:
    return read(text.strip()) if text.strip() else None


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Lightly, since most are compressed already."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _offered(studio: Studio, name: str, content: bytes) -> Json:
    return {"name": name, "bytes": len(content), "download": studio.offer(name, content)}
