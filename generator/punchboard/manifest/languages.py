"""Reads a manifest in one language, and finds the files that are written in it."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from punchboard.files import find_inside
from punchboard.manifest.editions import editions_in
from punchboard.manifest.game import manifest_game
from punchboard.manifest.language_codes import in_language
from punchboard.manifest.reading import Source
from punchboard.manifest.translated_keys import board_in_language, chosen, manifest_in_language
from punchboard.manifest.translation import Translation
from punchboard.model.component import Component, Design
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem, listed
from punchboard.model.value import slug
from punchboard.model.wording import Wording, file_in_language
from punchboard.source.nodes import Node
from punchboard.source.text import quoted


def game_in_language(
    source: Source, root: Node, into: Translation, problems: list[Problem]
) -> Game:
    """The game, as far as it could be read. It is sound only if no error is added."""
    keys = manifest_in_language(root, into, problems) if into.languages and root.pairs else root
    game = manifest_game(source, keys, into, problems)
    labels = _labels(root, into, problems)
    if into.languages:
        components = {
            name: _with_own_templates(_with_printed_board(part, root, into), game.folder, into)
            for name, part in game.components.items()
        }
        game = replace(game, components=components, rulebook=_rulebook(game, root, into, problems))
        problems += _untranslated_keywords(game, root, labels, into)
        in_edition = root.at("editions", source.edition).walk() if source.edition else ()
        lines = {node.place.line for node in in_edition}
        problems += into.warnings(
            lambda origin: origin.file == game.source and origin.line in lines
        )
    wording = Wording(labels, into.originals)
    base = chosen(source.base or root, into.in_base(), only=("name",)).at("name").text
    asked = (slug(source.edition), into.language if source.language else "")
    return replace(
        game,
        language=into.language,
        languages=into.languages,
        edition=source.edition,
        editions=tuple(editions_in(root, problems)),
        wording=wording,
        base_name="" if (name := " ".join(base.split())) == game.name else name,
        suffixes=tuple(filter(None, asked)),
        keywords=tuple(replace(one, word=wording.label(one.word)) for one in game.keywords),
    )


def _labels(root: Node, into: Translation, problems: list[Problem]) -> dict[str, str]:
    """The base's, then this language's. One that only another language has is missed."""
    tables = {"": root.get("labels")} | {
        twin[1]: node
        for key, node in root.pairs.items()
        if (twin := into.split(key)) and twin[0] == "labels"
    }
    labels: dict[str, str] = {}
    for node in filter(None, map(tables.get, ("", into.base, into.language))):
        for name, entry in node.pairs.items():
            if entry.text.strip():
                labels[slug(name) or name] = entry.text.strip()
                into.note(entry.text, name)
            else:
                message = f"{quoted(name)} needs a word or a few to be printed as."
                problems.append(Problem(message, "Write it as attack: Angriff.", entry.heading))
    own = {slug(name) for name in (tables.get(into.language) or Node(None, root.place)).pairs}
    for node in filter(None, tables.values()):
        for name, entry in node.pairs.items():
            if slug(name) not in own:
                into.miss("", "labels", name, entry.origin)
    return labels


def _untranslated_keywords(
    game: Game, root: Node, labels: dict[str, str], into: Translation
) -> list[Problem]:
    """Those under `keywords_de` are in that language already."""
    typed = {entry.heading for entry in root.at("keywords").pairs.values()}
    bare = [k for k in game.keywords if k.place in typed and (slug(k.word) or k.word) not in labels]
    if into.is_base or not bare:
        return []
    words = listed((quoted(keyword.word) for keyword in bare), most=12)
    noun = "keywords" if bare[1:] else "keyword"
    message = f"There is no {into.language} word for the {noun} {words}."
    hint = f"Give it under {in_language('labels', into.language)}, so that it is set apart there."
    return [Problem(message, hint, bare[0].place, "warning")]


def _with_printed_board(part: Component, root: Node, into: Translation) -> Component:
    node = root.at("components", part.name).get("board")
    if into.is_base or not part.board or not node:
        return part
    from punchboard.manifest.boards import read_board

    found = read_board(board_in_language(node, into), part.size, [])
    printed = found[0].by_id if found else {}
    spaces = (replace(one, fields=printed.get(one.id, one).fields) for one in part.board.spaces)
    return replace(part, printed_board=replace(part.board, spaces=tuple(spaces)))


def _with_own_templates(part: Component, folder: Path, into: Translation) -> Component:
    """`card.de.svg` takes the place of `card.svg`."""

    @cache
    def template(name: str) -> str:
        own = file_in_language(name, into.language)
        return own if "." in name and _found(folder, own) else name

    def design(one: Design) -> Design:
        return replace(one, template=template(one.template))

    designs = (one for item in part.items for one in (item.front, item.back) if one)
    base = part.base and _with_own_templates(part.base, folder, into)
    if all(template(one.template) == one.template for one in designs):
        return replace(part, base=base)
    items = (
        replace(item, front=design(item.front), back=item.back and design(item.back))
        for item in part.items
    )
    return replace(part, items=tuple(items), base=base)


def _rulebook(game: Game, root: Node, into: Translation, problems: list[Problem]) -> Path | None:
    is_named = any(into.split(key) == ("rulebook", into.language) for key in root.pairs)
    if not game.rulebook or is_named:
        return game.rulebook
    node = root.at("rulebook")
    name = file_in_language(node.text, into.language)
    if own := _found(game.folder, name):
        return own
    if not into.is_base and os.path.isfile(game.rulebook):  # noqa: PTH113
        message = f"There is no {into.language} translation of the rulebook."
        hint = f"Until there is a {name}, it prints in {into.base}."
        problems.append(Problem(message, hint, node.place, "warning"))
    return game.rulebook


def _found(folder: Path, name: str) -> Path | None:
    try:
        return find_inside(folder, name, None)
    except GameError:
        return None
