"""Gathers the addresses: the page's own files, the stream of news, and those of `views/`."""

import asyncio
import json
import pkgutil
import re
from collections.abc import AsyncIterator
from functools import partial
from hashlib import sha256
from importlib import import_module
from importlib.resources import files as package_files
from itertools import count
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from punchboard.studio import describe, views
from punchboard.studio.routing import IMMUTABLE, Routes, found
from punchboard.studio.session import Studio

_PAGE = Path(__file__).with_name("page")
_SHARED = ("shell", "faces", "art")
_FONTS = ("Regular", "Italic", "Medium", "SemiBold")

routes = Routes()
_serials = count(1)


def make_app(studio: Studio) -> Starlette:
    async def status(request: Request) -> Response:
        return StreamingResponse(_status_events(studio), media_type="text/event-stream")

    names = (module.name for module in pkgutil.iter_modules(views.__path__))
    served = (name for name in names if not studio.only or name in (studio.only, *_SHARED))
    modules = (import_module(f"{views.__name__}.{name}") for name in served)
    every = [routes, *(module.routes for module in modules if hasattr(module, "routes"))]
    bound = (route for one in every for route in one.bound(studio))
    return Starlette(routes=[Route("/status", status), *bound])


def source_key(source: Path | None) -> str:
    return sha256(bytes(source)).hexdigest()[:12] if source else ""


def status_of(studio: Studio) -> describe.Json:
    known = {"token": studio.token, "editable": studio.editable, "serial": next(_serials)}
    if not studio.is_open:
        return known | {"opened": None, "revision": "", "problems": [], "errors": 0, "warnings": 0}
    live, saver = studio.live, studio.saver
    opened = {
        "key": source_key(live.source),
        "copiedFrom": source_key(studio.copied_from),
        "folder": str(live.folder),
        "source": live.source.name,
        "request": {"game": str(live.source), "sheets": live.request.sheets},
        "manifest": studio.manifest,
        "language": live.request.language,
        "edition": live.request.edition,
    }
    steps = {"undo": saver.done[-1:], "redo": saver.undone[-1:]}
    labels = {name: last[0].label if last else "" for name, last in steps.items()}
    return known | describe.status(live.status, live.folder) | labels | {"opened": opened}


async def _status_events(studio: Studio) -> AsyncIterator[str]:
    changed = asyncio.Event()
    wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
    studio.listeners.add(wake)
    try:
        while not studio.closed.is_set():
            answer = json.dumps(await run_in_threadpool(status_of, studio))
            yield f"retry: 1000\ndata: {answer}\n\n"
            await changed.wait()
            changed.clear()
    finally:
        studio.listeners.discard(wake)


@routes.get("/")
def _index(studio: Studio) -> Response:
    return Response((_PAGE / "index.html").read_bytes(), media_type="text/html")


@routes.get("/page/all.css")
def _styles(studio: Studio) -> Response:
    sheets = [*sorted(_PAGE.glob("ui/*.css")), *sorted(_PAGE.glob("views/**/*.css"))]
    return Response(b"\n".join(sheet.read_bytes() for sheet in sheets), media_type="text/css")


@routes.get("/page/{name:path}.js")
def _script(studio: Studio, name: str) -> Response:
    file = _PAGE / f"{name}.js"
    found(file if re.fullmatch(r"[\w-]+(?:/[\w-]+)*", name, re.ASCII) and file.is_file() else None)
    # Not from mimetypes: Windows' registry can mislabel a script, which a browser then refuses.
    return Response(file.read_bytes(), media_type="text/javascript")


@routes.get("/fonts/{style}.ttf")
def _font(studio: Studio, style: str) -> Response:
    name = f"FiraSans-{found(style if style in _FONTS else None)}.ttf"
    content = (package_files("fontpkg_fira_sans") / "files" / name).read_bytes()
    return Response(content, media_type="font/ttf", headers=IMMUTABLE)


@routes.get("/views")
def _views(studio: Studio) -> list[describe.Json]:
    every = (
        json.loads(file.read_bytes()) | {"name": file.parent.name}
        for file in _PAGE.glob("views/*/view.json")
    )
    shown = (view for view in every if studio.editable or not view.get("editing"))
    if studio.only:
        return [view for view in every if view["name"] == studio.only]
    return sorted(shown, key=lambda view: view["order"])
