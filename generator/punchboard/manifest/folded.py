"""`tuck_box:`, `standee:` and `die:`: parts that are cut flat and folded up."""

from collections.abc import Mapping, Sequence

from punchboard.manifest.schema import ComponentSchema, TuckBoxSchema
from punchboard.model.component import Component
from punchboard.model.folding import Folding, tuck_box
from punchboard.model.problem import Problem, did_you_mean, raise_past_limit
from punchboard.model.size import Size
from punchboard.model.value import as_typed
from punchboard.source.nodes import Node
from punchboard.source.text import quoted

_STANDEE = Size(20, 30)
_DIE = Size(18, 18)


def read_folding(
    node: Node,
    keys: ComponentSchema,
    size: Size | None,
    others: Mapping[str, Component],
    problems: list[Problem],
) -> Folding | None:
    if keys.shape != "rectangle":
        message = f"A part that is folded cannot be a {keys.shape}."
        problems.append(Problem(message, "Leave the shape out.", node.at("shape").place))
    if keys.tuck_box:
        if size:
            message = "A tuck box takes its size from the decks that it holds."
            problems.append(Problem(message, "Leave the size out.", node.at("size").heading))
        return _box(node.at("tuck_box", "for"), keys.tuck_box, others, problems)
    if keys.standee:
        return Folding("standee", size or _STANDEE)
    return _die(node, keys.die or [], size or _DIE, problems)


def _box(
    node: Node, keys: TuckBoxSchema, others: Mapping[str, Component], problems: list[Problem]
) -> Folding | None:
    flat = {name: part for name, part in others.items() if not part.folding}
    for entry in node.entries:
        if entry.text not in flat:
            message = f"There is no deck {quoted(entry.text)} to put in the box."
            problems.append(Problem(message, did_you_mean(entry.text, flat), entry.place))
            raise_past_limit(problems)
    decks = [flat[name] for name in dict.fromkeys(keys.decks) if name in flat]
    if not decks:
        return None
    sides = [sorted((deck.size.width, deck.size.height)) for deck in decks]
    card = Size(max(short for short, _ in sides), max(long for _, long in sides))
    count = sum(item.copies for deck in decks for item in deck.items)
    return tuck_box(card, count, keys.stock, sleeves=keys.sleeves)


def _die(node: Node, faces: Sequence[str], size: Size, problems: list[Problem]) -> Folding:
    if list(faces) == ["6"]:
        faces = list("123456")
    if len(faces) != 6:
        hint = "Write die: 6, or list its faces, as die: [1, 1, 2, 2, 3, skull]."
        problems.append(Problem("A folded die has six faces.", hint, node.at("die").place))
    if size.width != size.height:
        hint = "Give the length of one edge, such as size: 18 mm."
        problems.append(Problem(f"A die cannot be {size}.", hint, node.at("size").place))
    return Folding("die", size, faces=tuple(map(as_typed, faces)))
