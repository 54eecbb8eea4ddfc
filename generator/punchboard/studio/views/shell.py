"""What every view uses: the game, its files, saving, jobs and downloads."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, Field
from starlette.responses import Response

from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.model.request import GameRequest
from punchboard.source.decoding import LINE_END, decode
from punchboard.source.yaml_reader import parse_yaml
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.key_paths import parsed
from punchboard.studio.routes import source_key, status_of
from punchboard.studio.routing import Routes, found
from punchboard.studio.saving.contents import TEXT_SUFFIXES
from punchboard.studio.saving.edits import Edit
from punchboard.studio.saving.uploads import free_name
from punchboard.studio.session import OtherGameError, Studio

routes = Routes()


class _Open(BaseModel):
    game: str
    sheets: tuple[str, ...] = ()


class _Choice(BaseModel):
    language: str = ""
    edition: str = ""


class _File(BaseModel):
    file: str


class _Page(BaseModel):
    """`game` is the key of the game that the page shows, which another tab may have closed."""

    page: str
    game: str


class _Save(_Page):
    id: str
    label: str = Field(max_length=300)
    edits: list[Edit]
    run: str = ""
    overwrite: bool = False


class _Yes(BaseModel):
    to: Literal["copy", "manifest", "rules"]


class _Upload(BaseModel):
    name: str
    folder: str = ""


@routes.get("/game")
def _game(studio: Studio) -> Json:
    with studio.live.in_foreground():
        game = studio.live.status.game
        return {"game": game and describe.game(game)}


@routes.post("/open", editing=True)
def _open(studio: Studio, asked: _Open) -> Json:
    beside = studio.home / asked.game
    studio.open(GameRequest(str(beside) if beside.exists() else asked.game, asked.sheets))
    return status_of(studio)


@routes.post("/choose")
def _choose(studio: Studio, asked: _Choice) -> Json:
    studio.live.reread(replace(studio.live.request, **asked.model_dump()))
    return {}


@routes.get("/text", editing=True)
def _text(studio: Studio, asked: _File) -> Json:
    data = _text_file(studio, asked.file)
    text = None if data is None else LINE_END.sub("\n", decode(data).text)
    return {"file": asked.file, "base": studio.saver.revision(data), "text": text}


@routes.get("/yaml", editing=True)
def _yaml(studio: Studio, asked: _File) -> Json:
    data = _text_file(studio, asked.file)
    tree = None if data is None else parse_yaml(data, studio.folder / asked.file, []).plain()
    return {"file": asked.file, "base": studio.saver.revision(data), "data": tree}


@routes.get("/free-name", editing=True)
def _free_name(studio: Studio, asked: _File) -> Json:
    studio.saver.path(asked.file)
    return {"file": free_name(studio.folder, asked.file)}


@routes.post("/save", editing=True)
def _save(studio: Studio, asked: _Save) -> Json:
    """A save that is sent again, because its answer was lost, is not made twice."""
    with studio.lock:
        _require_same_game(studio, asked)
        answered = studio.kept(_answers)
        if (bases := answered.get(asked.id)) is None:
            how = asked.model_dump(include={"page", "run", "overwrite"})
            bases = studio.save(asked.label, asked.edits, **how)
            answered.put(asked.id, bases)
        return {"bases": bases, "status": status_of(studio)}


@routes.post("/history/{way}", editing=True)
def _undo(studio: Studio, way: str, asked: _Page) -> Json:
    with studio.lock:
        _require_same_game(studio, asked)
        try:
            label = studio.saver.step_back(asked.page, redo=way == "redo")
        finally:
            studio.live.refresh()
            studio.notify()
        return {"label": label, "status": status_of(studio)}


@routes.post("/agree", editing=True)
def _agree(studio: Studio, asked: _Yes) -> Json:
    studio.agree(asked.to)
    return status_of(studio)


@routes.post("/upload", editing=True)
def _upload(studio: Studio, asked: _Upload, content: bytes) -> Json:
    upload = studio.uploads.add(asked.name, content)
    name, base = upload.name, ""
    if studio.is_open:
        name = f"{_holding_no_cards(studio, asked.folder)}/{name}" if asked.folder else name
        studio.saver.path(name)
        name = free_name(studio.folder, name, content)
        base = studio.saver.revision(studio.read(name))
    return {"kind": upload.kind, "edit": {"file": name, "base": base, "upload": upload.id}}


@routes.get("/jobs/{key}")
def _job(studio: Studio, key: str) -> Json:
    job = found(studio.jobs.by_id.get(key))
    job.ended.wait(0.2)
    problems = describe.problems(job.problems, studio.folder)
    return {
        "state": job.state,
        "progress": job.progress,
        "result": job.result,
        "problems": problems,
    }


@routes.post("/jobs/{key}/stop")
def _stop(studio: Studio, key: str) -> Json:
    found(studio.jobs.by_id.get(key)).stop.set()
    return {}


@routes.get("/downloads/{key}/{name}")
def _download(studio: Studio, key: str, name: str) -> Response:
    named = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    content = found(studio.downloads.get(key))
    return Response(content, media_type="application/octet-stream", headers=named)


def _answers(studio: Studio) -> LruCache[str, dict[str, str]]:
    return LruCache(100)


def _holding_no_cards(studio: Studio, folder: str) -> str:
    """A picture that is put among a deck's finished art would become one of its cards."""
    parts = parsed(studio.read(studio.manifest) or b"", studio.folder / studio.manifest)
    decks = parts.at("components").pairs.values() if parts else ()
    patterns = (
        PureWindowsPath(deck.pairs["pictures"].text) for deck in decks if "pictures" in deck.pairs
    )
    taken = {part.casefold() for pattern in patterns for part in pattern.parts[:1]}
    while folder.casefold() in taken:
        folder = f"more-{folder}"
    return folder


def _text_file(studio: Studio, name: str) -> bytes | None:
    if not name.lower().endswith(TEXT_SUFFIXES):
        raise GameError(Problem(f'"{name}" is not a text file that the studio edits.', ""))
    return studio.read(name)


def _require_same_game(studio: Studio, asked: _Page) -> None:
    sources = (studio.live.source, studio.copied_from) if studio.is_open else ()
    if asked.game not in map(source_key, filter(None, sources)):
        message = "This change is for another game than the one that is open now."
        raise OtherGameError(Problem(message, "Open that game, and make the change again."))
