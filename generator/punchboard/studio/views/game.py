"""The Game view. It edits the base game, so no edition is laid over its steps and samples."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import Response

from punchboard.manifest import overlay, resolve
from punchboard.manifest.reading import Source, with_spreadsheets
from punchboard.model.game import Game
from punchboard.model.lru import LruCache
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import slug
from punchboard.model.where import fields_in, parse_where
from punchboard.model.wording import file_in_language
from punchboard.pipeline.catalogue.loading import our_languages
from punchboard.render.face import Face
from punchboard.source.decoding import decode
from punchboard.source.nodes import Node
from punchboard.source.yaml_reader import parse_yaml
from punchboard.studio import describe
from punchboard.studio.describe import Json
from punchboard.studio.game_view import dealt, proof, samples, steps
from punchboard.studio.game_view.rulebook import (
    Typeset,
    first_text,
    page_png,
    place_of,
    typeset_rulebook,
)
from punchboard.studio.png import face_png
from punchboard.studio.routing import IMMUTABLE, Routes, found
from punchboard.studio.session import Studio

routes = Routes()

_MOST_PIXELS = 2_400


class _Choice(BaseModel):
    """A `where`, among these components' pieces or `spaces`."""

    where: dict[str, Any]
    components: list[str]
    spaces: bool = False


class _Caret(BaseModel):
    lines: list[str] = Field(max_length=50)
    share: float


@routes.get("/game-view/steps", editing=True)
def _steps(studio: Studio) -> Json:
    """Each entry of `setup` and `checks`, with what it may name and the proof's answers."""
    text, root = _manifest(studio)
    game, is_current = _base_game(studio, root)
    counts = game.players or (1,)
    with studio.live.in_foreground():
        (setup, zones), checks = steps.setup_entries(game, root), steps.check_entries(game, root)
        read = [entry.read for entry in setup]
        by_count = [list(proof.setup_answers(game, read, players)) for players in counts]
        proved = proof.check_answers(game, [entry.read for entry in checks], counts)

    def entry_json(entry: steps.Entry[Any], answers: Sequence[proof.Answer]) -> Json:
        return {
            "data": entry.node.plain(),
            "typed": steps.as_typed(entry.node, text),
            "line": entry.node.place.line,
            "zones": list(entry.zones.items()),
            "problems": describe.problems(entry.problems, studio.folder),
            "answers": [
                {
                    "state": one.state,
                    "note": one.note,
                    "problems": describe.problems(one.problems, studio.folder),
                }
                for one in answers
            ],
        }

    return {
        "current": is_current,
        "counts": counts,
        "playersStated": bool(game.players),
        "components": [steps.menus(part) for part in game.components.values()],
        "zones": list(zones.items()),
        "setup": list(map(entry_json, setup, zip(*by_count, strict=True))),
        "checks": list(map(entry_json, checks, proved)),
    }


@routes.get("/game-view/dealt/{players:int}/{seed:int}", editing=True)
def _dealt(studio: Studio, players: int, seed: int) -> Json:
    _, root = _manifest(studio)
    game, _ = _base_game(studio, root)
    entries, _ = steps.setup_entries(game, root)
    return dealt.dealt_table(game, [entry.read for entry in entries], players, seed)


@routes.post("/game-view/matching", editing=True)
def _matching(studio: Studio, asked: _Choice) -> Json:
    game, _ = _base_game(studio, _manifest(studio)[1])
    where = parse_where(asked.where, fields_in(game.components))
    parts = [part for name, part in game.components.items() if name in asked.components]
    if asked.spaces:
        rows = [space.fields for part in parts if part.board for space in part.board.spaces]
    else:
        rows = [piece.fields for part in parts for piece in part.pieces]
    return {"matches": sum(map(where.matches, rows)), "total": len(rows)}


@routes.get("/game-view/decks", editing=True)
def _decks(studio: Studio) -> list[Json]:
    """Those that an edition starts from."""
    decks: list[Json] = describe.game(_base_game(studio, _manifest(studio)[1])[0])["decks"]
    return decks


@routes.get("/game-view/samples", editing=True)
def _samples(studio: Studio) -> Json:
    """Each symbol and keyword, under the name that the manifest gives it."""
    _, root = _manifest(studio)
    game, _ = _base_game(studio, root)
    uses, faces = samples.uses(game), studio.kept(_sample_faces)
    words = {keyword.place: keyword.word for keyword in game.keywords}

    def sample(kind: str, name: str, text: str, node: Node) -> Json:
        face, problems = samples.sample(game, text, node.heading)
        if face:
            faces.put(face.key, face)
        shown = describe.problems(problems, studio.folder)
        return {"key": face and face.key, "uses": uses.get((kind, name), 0), "problems": shown}

    symbols, keywords = (
        node.pairs if (node := root.get(key)) else {} for key in ("symbols", "keywords")
    )
    with studio.live.in_foreground():
        answer = {
            "symbols": [
                (name, sample("symbols", slug(name), f"2 :{slug(name)}:", node))
                for name, node in symbols.items()
                if slug(name) in game.symbols
            ],
            "keywords": [
                (name, sample("keywords", word, word, node))
                for name, node in keywords.items()
                if (word := words.get(node.heading))
            ],
        }
        drawn = (faces.get(one["key"]) for listed in answer.values() for _, one in listed)
        studio.live.store.converter.batches(filter(None, drawn))
    return answer


@routes.get("/game-view/samples/{key}/{pixels:int}.png", editing=True)
def _sample_picture(studio: Studio, key: str, pixels: int) -> Response:
    png = face_png(studio.live.store, found(studio.kept(_sample_faces).get(key)), pixels)
    return Response(png, media_type="image/png", headers=IMMUTABLE)


@routes.get("/game-view/languages", editing=True)
def _languages(studio: Studio) -> list[str]:
    """Those in which the kit's own words come translated."""
    return our_languages()


@routes.get("/game-view/rulebook", editing=True)
def _rulebook(studio: Studio) -> Json:
    """`file` is None if the game has none. `offered` is a file to start, or a translation."""
    game = studio.game(earlier=True)
    named = game.rulebook and game.rulebook.relative_to(game.folder.resolve()).as_posix()
    if not game.rulebook or not named or not game.rulebook.is_file():
        offered = named or "rules.md"
        return {"file": None, "offered": offered, "named": bool(named), "text": first_text(game)}
    _, root = _manifest(studio)
    untranslated = game.language != next(iter(game.languages), "") and (
        (game.folder / root.at("rulebook").text).resolve() == game.rulebook
    )
    return {
        "file": named,
        "offered": file_in_language(named, game.language) if untranslated else None,
    }


@routes.get("/game-view/rulebook/pages", editing=True)
def _pages(studio: Studio) -> Json:
    game = studio.game(earlier=True)
    if not game.rulebook:
        raise GameError(Problem("The game has no rulebook.", "Start one."))
    with studio.live.in_foreground():
        made = typeset_rulebook(game, game.rulebook, studio.live.store)
    key = sha256(made.pdf).hexdigest()[:20]
    studio.kept(_rulebooks).put(key, made)
    return {
        "key": key,
        "sizes": made.sizes,
        "problems": describe.problems(made.problems, studio.folder),
    }


@routes.get("/game-view/rulebook/{key}/{number:int}/{pixels:int}.png", editing=True)
def _page(studio: Studio, key: str, number: int, pixels: int) -> Response:
    made = found(studio.kept(_rulebooks).get(key))
    found(pixels or None)
    size = found(made.sizes[number] if number < len(made.sizes) else None)
    png = page_png(made.pdf, number, min(pixels, _MOST_PIXELS) * 72 / max(size))
    return Response(png, media_type="image/png", headers=IMMUTABLE)


@routes.post("/game-view/rulebook/{key}/find", editing=True)
def _find(studio: Studio, key: str, asked: _Caret) -> Json | None:
    made = studio.kept(_rulebooks).get(key)
    place = place_of(made.pdf, asked.lines, asked.share) if made and made.pdf else None
    return {"page": place[0], "down": place[1]} if place else None


def _manifest(studio: Studio) -> tuple[str, Node]:
    data = studio.read(studio.manifest) or b""
    return decode(data).text, parse_yaml(data, studio.folder / studio.manifest, [])


def _base_game(studio: Studio, root: Node) -> tuple[Game, bool]:
    """The game, whatever is wrong with its steps; or else an earlier one, and False."""
    status, live = studio.live.status, studio.live
    if status.game and status.readable and not status.game.edition:
        return status.game, True
    source = with_spreadsheets(Source(studio.folder / studio.manifest, steps.without_steps(root)))
    game, _ = resolve(overlay(source, language=live.request.language))
    return (game, True) if game else (studio.game(earlier=True), False)


def _sample_faces(studio: Studio) -> LruCache[str, Face]:
    return LruCache(1_000)


def _rulebooks(studio: Studio) -> LruCache[str, Typeset]:
    return LruCache(4)
