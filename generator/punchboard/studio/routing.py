"""How a view's module declares its addresses. A handler is a plain function, run in a thread."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from punchboard.model import limits
from punchboard.model.problem import GameError, Problem
from punchboard.studio import describe
from punchboard.studio.live import problems_of
from punchboard.studio.saving.saver import ChangedElsewhereError, NotWrittenError
from punchboard.studio.session import NeedsYesError, OtherGameError, Studio

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Any])

IMMUTABLE = {"Cache-Control": "private, max-age=86400, immutable"}
_REASONS: dict[type[Exception], str] = {
    ChangedElsewhereError: "changed elsewhere",
    NotWrittenError: "not written",
    OtherGameError: "other game",
}


@dataclass(frozen=True)
class _Address:
    method: str
    path: str
    handler: Callable[..., Any]
    editing: bool


class Routes:
    """A handler takes the Studio, and then any of these, by name:

    the path's parts; `asked`, a pydantic model read from the JSON body or the query; `content`,
    the body's bytes. It returns JSON or a Response. A GameError is shown on the page.
    """

    def __init__(self) -> None:
        self._addresses: list[_Address] = []

    def get(self, path: str, *, editing: bool = False) -> Callable[[Handler], Handler]:
        """It must change nothing. The preview has no address that is for `editing`."""
        return self._adder("GET", path, editing)

    def post(self, path: str, *, editing: bool = False) -> Callable[[Handler], Handler]:
        """The guard has checked this launch's token and the page's origin."""
        return self._adder("POST", path, editing)

    def bound(self, studio: Studio) -> list[Route]:
        return [
            Route(one.path, _endpoint(studio, one.handler), methods=[one.method])
            for one in self._addresses
            if studio.editable or not one.editing
        ]

    def _adder(self, method: str, path: str, editing: bool) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self._addresses.append(_Address(method, path, handler, editing))
            return handler

        return add


def found(thing: T | None) -> T:
    if thing is None:
        raise HTTPException(404)
    return thing


def _endpoint(studio: Studio, handler: Callable[..., Any]) -> Callable[[Request], Any]:
    wanted = get_type_hints(handler)
    model: type[BaseModel] | None = wanted.get("asked")

    def answer(given: dict[str, Any]) -> Response:
        try:
            result = handler(studio, **given)
        except HTTPException:
            raise
        except Exception as error:
            return _failure(studio, error)
        return result if isinstance(result, Response) else _json(result)

    async def endpoint(request: Request) -> Response:
        given = dict(request.path_params)
        if studio.is_open and not request.url.path.startswith("/jobs/"):
            studio.live.expect_requests()
        try:
            if "content" in wanted:
                given["content"] = await _body(request, limits.PICTURE_BYTES)
            if model and (request.method != "POST" or "content" in wanted):
                given["asked"] = model.model_validate(dict(request.query_params))
            elif model:
                given["asked"] = model.model_validate_json(await _body(request, limits.FILE_BYTES))
        except ValidationError as error:
            wrong = "; ".join(f"{one['loc']}: {one['msg']}" for one in error.errors()[:3])
            problem = Problem(f"The page sent something unexpected: {wrong}", "Reload the page.")
            return _failure(studio, GameError(problem), 400)
        except GameError as error:
            return _failure(studio, error, 413)
        return await run_in_threadpool(answer, given)

    return endpoint


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            message = f"This is larger than the limit of {most // 1_000_000} MB."
            raise GameError(Problem(message, "Make it smaller."))
    return bytes(body)


def _failure(studio: Studio, error: Exception, status: int = 422) -> Response:
    if isinstance(error, NeedsYesError):
        return _json({"reason": "needs yes", "to": error.to, "where": str(error.where)}, 409)
    problems = describe.problems(problems_of(error), studio.folder)
    return _json({"reason": _REASONS.get(type(error), "refused"), "problems": problems}, status)


def _json(answer: Any, status: int = 200) -> Response:
    return Response(json.dumps(answer), status, media_type="application/json")
