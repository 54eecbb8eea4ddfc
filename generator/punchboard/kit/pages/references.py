"""What a rulebook may ask of the manifest: how many there are, and which piece."""

import re

from punchboard.model.component import Component, Piece, Side
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.model.value import field_name, slug
from punchboard.model.where import fields_in, misspelling, parse_where, unknown_field, why_none

FIGURES = ("parts", "setup", "glossary")

_WORD = r"""(?:"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^,="'“‘()\[\]]+)"""
_LIST = r"\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]"
_CONDITION = re.compile(rf",\s*+({_WORD})\s*+=\s*+({_LIST}|{_WORD})\s*+")
_COUNT = re.compile(rf"count\s*\(\s*+({_WORD})\s*+((?:{_CONDITION.pattern})*+)\)")
_HOW_TO_COUNT = 'Write it as {{ count("goods") }} or {{ count("goods", colour="red") }}.'


def count(game: Game, typed: str) -> int:
    """The answer to `count("goods", colour="red")`."""
    call = _COUNT.fullmatch(typed)
    if not call:
        word = re.split(r"\W", typed)[0]
        others = 'Write parts, setup, glossary or count("deck"), or \\{{ to print the braces.'
        hint = did_you_mean(word, (*FIGURES, "count"), others)
        message = f"{{{{ {typed[:60]} }}}} means nothing in a rulebook."
        raise GameError(Problem(message, _HOW_TO_COUNT if word == "count" else hint))
    component = _component(game, _unquoted(call[1]))
    pieces = component.pieces
    for name, value in _CONDITION.findall(call[2]):
        field, wanted = _unquoted(name), _unquoted(value)
        where = parse_where({field: wanted}, fields_in(game.components))
        if unknown := unknown_field(where, [item.fields for item in component.items]):
            raise GameError(Problem(f'{component.name} has no field "{unknown[0]}".', unknown[1]))
        rows = [piece.fields for piece in pieces]
        pieces = tuple(piece for piece in pieces if where.matches(piece.fields))
        if not pieces:
            what = f'"{wanted}" as its {field_name(field)}' if where.conditions else where.words()
            message = f"Nothing counted in {component.name} has {what}."
            raise GameError(Problem(message, why_none(where, rows)))
        if misspelt := misspelling(where, [item.fields for item in component.items]):
            raise GameError(Problem(*misspelt))
    return len(pieces)


def piece(game: Game, typed: str) -> tuple[Piece, Side]:
    """The piece and side that `goods`, `goods/salt` or `goods/salt/back` names."""
    deck, *rest = (part.strip() for part in typed.split("/"))
    component = _component(game, deck)
    by_id = {one.item.id: one for one in reversed(component.pieces)}
    if not by_id:
        raise GameError(Problem(f"{component.name} has no pieces.", "Give an item a copy."))
    if not rest or (rest in (["back"], ["front"]) and rest[0] not in by_id):
        rest = [component.pieces[0].item.id, *rest]
    by_name = {slug(one.item.printed_name): one for one in by_id.values() if one.item.printed_name}
    by_name |= {slug(one.item.name): one for one in by_id.values() if one.item.name}
    found = by_id.get(rest[0]) or by_id.get(slug(rest[0])) or by_name.get(slug(rest[0]))
    if not found:
        hint = did_you_mean(rest[0], reversed(by_id))
        raise GameError(Problem(f'{component.name} has no piece "{rest[0]}".', hint))
    side = "/".join(rest[1:]) or "front"
    if side not in ("front", "back"):
        raise GameError(Problem(f'A piece has no side "{side}".', "Write front or back."))
    if side == "back" and not found.item.back:
        message = f"{component.name}/{found.item.id} has no back."
        raise GameError(Problem(message, "Leave out /back, or give it one."))
    return found, "back" if side == "back" else "front"


def _component(game: Game, name: str) -> Component:
    by_slug = {slug(known): component for known, component in game.components.items()}
    if found := game.components.get(name) or by_slug.get(slug(name)):
        return found
    hint = did_you_mean(name, game.components)
    raise GameError(Problem(f'There is no component "{name}".', hint))


def _unquoted(word: str) -> str:
    return word[1:-1] if word[0] in "\"'“‘" else word.strip()
