"""Picks the pieces that `--only` names."""

from collections.abc import Sequence

from punchboard.model.component import Piece
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Problem, did_you_mean, stop_on_errors
from punchboard.model.value import as_text, as_typed, field_name, matches, slug


def select(game: Game, choices: Sequence[str]) -> tuple[Piece, ...]:
    """A choice is `deck`, `item`, `field=value`, either of those after `deck/`, or a piece's id."""
    chosen: set[Piece] = set()
    problems: list[Problem] = []
    for choice in choices:
        try:
            chosen.update(_chosen(game, choice.strip()))
        except GameError as error:
            try:
                chosen.update(p for part in choice.split(",") for p in _chosen(game, part.strip()))
            except GameError as part_error:
                problems += (part_error if "," in choice else error).problems
    stop_on_errors(problems)
    return tuple(piece for piece in game.pieces if piece in chosen or not choices)


def _chosen(game: Game, choice: str) -> Sequence[Piece]:
    decks = {slug(name): component.pieces for name, component in game.components.items()}
    deck, _, rest = choice.partition("/")
    if slug(deck) in decks and "=" not in deck:
        return _among(game, decks[slug(deck)], rest) if rest else decks[slug(deck)]
    return _among(game, game.pieces, choice)


def _among(game: Game, pieces: Sequence[Piece], choice: str) -> list[Piece]:
    typed, equals, value = choice.partition("=")
    if equals:
        field = field_name(typed)
        found = [p for p in pieces if matches(p.fields, {field: as_typed(value.strip())})]
        values = {as_text(p.fields[field]): None for p in pieces if field in p.fields}
        fields = {name: None for piece in pieces for name in piece.fields}
        hint = did_you_mean(value, values) if values else did_you_mean(typed, fields)
    else:
        found = [piece for piece in pieces if choice.casefold() in _names(piece)]
        hint = (
            "" if found else did_you_mean(choice, [*game.components, *(p.item.id for p in pieces)])
        )
    if not found:
        raise GameError(Problem(f'No piece matches "{choice}".', hint, game.place))
    return found


def _names(piece: Piece) -> set[str]:
    copy = piece.id.rpartition("#")[2]
    names = filter(None, (piece.item.id, piece.item.name))
    return {f"{name}{end}".casefold() for name in names for end in ("", f"#{copy}")}
