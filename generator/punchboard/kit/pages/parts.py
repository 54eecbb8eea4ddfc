"""The pictured parts list, and the heading that every page of the kit opens with."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from punchboard.kit.pages import Data, arrangements
from punchboard.kit.pages.names import part_name
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.model.component import Component, Piece
from punchboard.model.game import Game
from punchboard.model.kind import kind_of
from punchboard.model.size import Paper
from punchboard.pipeline.catalogue.words import Words

T = TypeVar("T")

MOST_PICTURED = 60
_NOUNS = {"die": "dice", "tuck box": "tuck-boxes"}
_NOUNS_OF_BUILT_INS = {
    "aid": "aids",
    "track": "tracks",
    "score-pad": "score-sheets",
    "counter": "counters",
}


def about(game: Game, words: Words, library: PictureLibrary, papers: Sequence[Paper] = ()) -> Data:
    """The pages are of the size that suits the first of the `papers`, or else of the game's."""
    stated, paper = game.about, (papers or game.papers)[0]
    ages = words.text("about.ages", ages=stated.ages) if stated.ages[:1].isdigit() else stated.ages
    facts = (("users", _players(words, game.players)), ("clock", stated.time), ("cake", ages))
    return {
        "name": game.name,
        "version": game.version,
        "summary": stated.summary,
        "language": words.language,
        "backwards": words.right_to_left,
        "version_line": words.phrase("about.version", version=game.version) if game.version else (),
        "designer": words.phrase("about.designer", designer=stated.designer)
        if stated.designer
        else (),
        "colophon": (words.text("about.credit"), words.text("about.licence")),
        "credit": stated.credit,
        "emoji_credit": words.text("credit.emoji"),
        "licence": stated.licence,
        "cover": _cover(game, library),
        "facts": [(library.icon(icon, game.place), fact) for icon, fact in facts if fact],
        "paper": "us-letter" if paper.name == "letter" else "a4",
    }


def overview(game: Game, words: Words, library: PictureLibrary) -> list[Data]:
    """One picture for each component."""
    return [
        _summary(game, words, part) | {"scene": _sample(part, library)} for part in _printed(game)
    ]


def inventory(game: Game, words: Words, library: PictureLibrary) -> list[Data]:
    """One picture for each item, to count against."""
    listed = []
    for component in _printed(game):
        firsts = _first_copies(component)
        shown = firsts if len(firsts) <= MOST_PICTURED else firsts[:10]
        large = kind_of(component) == "board" or _noun(component) in ("tracks", "score-sheets")
        items = []
        for piece in shown:
            face = library.piece(piece)
            scale = arrangements.within(face, *((42, 32) if large else (17, 17)), most=0.6)
            picture = arrangements.single(face, scale)
            items.append({"scene": picture, "copies": piece.item.copies})
        hidden = len(firsts) - len(shown)
        more = words.text("parts.more-kinds", hidden, count=str(hidden)) if hidden else ""
        listed.append(_summary(game, words, component) | {"items": items, "more": more})
    return listed


def _printed(game: Game) -> list[Component]:
    return [component for component in game.components.values() if component.pieces]


def _first_copies(component: Component) -> list[Piece]:
    return [piece for piece in component.pieces if piece.id.endswith("#1")]


def _summary(game: Game, words: Words, component: Component) -> Data:
    kinds = _first_copies(component)
    copies = {piece.item.copies for piece in kinds}
    if len(kinds) == 1:
        mix = ""
    elif copies == {1}:
        mix = words.text("parts.all-different")
    elif len(copies) == 1:
        mix = words.text("parts.each-of", len(kinds), copies=str(min(copies)))
    else:
        mix = words.text("parts.kinds", len(kinds))
    named = 1 < len(kinds) <= 12 and len(copies) > 1 and all(p.item.name for p in kinds)
    counts = [
        words.phrase("parts.copies", p.item.copies, name=p.item.printed_name[:40])
        for p in (kinds if named else ())
    ]
    size = component.folding.panel if component.folding else component.size
    measure = "parts.diameter" if component.shape == "circle" else "parts.size"
    return {
        "name": part_name(game, component.name),
        "things": words.text(f"parts.{_noun(component)}", len(component.pieces)),
        "mix": mix,
        "size": words.text(measure, width=f"{size.width:.0f}", height=f"{size.height:.0f}"),
        "counts": counts,
        "comma": words.text("join.list", first="", second=""),
    }


def _noun(component: Component) -> str:
    kind, fronts = kind_of(component), {item.front.template for item in component.items}
    if len(fronts) == 1 and not component.folding and min(fronts) in _NOUNS_OF_BUILT_INS:
        return _NOUNS_OF_BUILT_INS[min(fronts)]
    # A rulebook may well call a square piece a card, so "tile" would mislead.
    if kind == "tile" and component.shape != "hexagon":
        return "pieces"
    if kind == "board" and len(component.pieces) > 1 and not component.board:
        return "mats"
    return _NOUNS.get(kind, f"{kind}s")


def _sample(component: Component, library: PictureLibrary) -> Data:
    pieces = _spread(_first_copies(component), 1 if kind_of(component) == "board" else 3)
    faces = [library.piece(piece) for piece in pieces]
    # Never picture more pieces than there are.
    spare = len(component.pieces) > len(faces[-2:])
    if spare and pieces[0].item.back and kind_of(component) in ("card", "tile", "token"):
        faces = [library.piece(pieces[0], "back"), *faces[-2:]]
    if len(faces) == 1:
        return arrangements.single(faces[0], arrangements.within(faces[0], 30, 21, most=0.65))
    scale = arrangements.within(faces[0], 14, 19, most=0.6)
    if kind_of(component) == "card":
        return arrangements.fan(faces, scale, 15)
    return arrangements.row(faces, scale, 0.6)


def _cover(game: Game, library: PictureLibrary) -> Data:
    """A fan of cards from the largest decks, or else the largest thing there is."""
    parts = sorted(_printed(game), key=lambda part: (-part.size.height, -len(part.pieces)))
    decks = [part for part in parts if kind_of(part) == "card" and len(part.pieces) > 1]
    if not decks:
        face = library.piece(parts[0].pieces[0])
        return arrangements.single(face, arrangements.within(face, 48, 42))
    alike = [deck for deck in decks if deck.size == decks[0].size]
    turns = zip_longest(*(_spread(_first_copies(deck), 3) for deck in alike[:2]))
    pieces = [piece for turn in turns for piece in turn if piece][:3]
    spare = sum(len(deck.pieces) for deck in alike[:2]) > len(pieces)
    backs = [library.piece(pieces[0], "back")] if spare and pieces[0].item.back else []
    faces = [*backs, *(library.piece(piece) for piece in reversed(pieces))]
    return arrangements.fan(faces, arrangements.within(faces[0], 27, 37), 12)


def _spread(choices: Sequence[T], most: int) -> list[T]:
    count = min(most, len(choices))
    return [choices[number * len(choices) // count] for number in range(count)]


def _players(words: Words, counts: tuple[int, ...]) -> str:
    if len(counts) < 2:
        return words.text("about.players", counts[0]) if counts else ""
    return words.text("about.player-range", max(counts), fewest=str(min(counts)))
