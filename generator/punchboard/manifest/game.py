"""A manifest's top level."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from punchboard.files import path_inside
from punchboard.manifest.components import read_components
from punchboard.manifest.reading import Source
from punchboard.manifest.roles.context import DeckContext
from punchboard.manifest.schema import FORMAT, FeedbackSchema, GameSchema, PrintSchema
from punchboard.manifest.translation import Translation
from punchboard.manifest.validation import salvage
from punchboard.manifest.vocabulary import read_keywords, read_symbols
from punchboard.model.component import Component
from punchboard.model.game import About, Game, Question
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.source.nodes import Node, stated_format

_EXAMPLES = {"name": "name: Harbour", "components": "components: {goods: {items: [Salt, Silk]}}"}


def manifest_game(source: Source, root: Node, into: Translation, problems: list[Problem]) -> Game:
    """The game, as far as it could be read. It is sound only if no error is added."""
    path = source.path
    _check_outline(root, problems)
    keys = salvage(root, GameSchema, problems)
    listed = root.get("components") or Node(None, root.place)
    symbols = read_symbols(root.get("symbols"), problems)
    deck = DeckContext(symbols) if keys.theme else None
    components, faulty = read_components(listed, source, into, deck, problems)
    game = Game(
        name=" ".join(keys.name.split()),
        source=path,
        components=components,
        version=keys.version.strip(),
        players=keys.players or (),
        about=_about(root, keys, problems),
        rulebook=_named_file(path.parent, root.get("rulebook"), problems),
        rules=_named_file(path.parent, root.get("rules"), problems),
        theme=keys.theme or "",
        symbols=symbols,
        keywords=read_keywords(root.get("keywords"), problems),
    )
    game = _with_printing(game, keys.print) if keys.print else game
    return _with_checks_and_setup(game, root, keys, components, faulty, problems)


def _check_outline(root: Node, problems: list[Problem]) -> None:
    if not root.pairs:
        hint = "A manifest begins like this:\n" + "\n".join(_EXAMPLES.values())
        raise GameError(Problem("This file does not describe a game.", hint, root.place))
    if (stated := stated_format(root)) > FORMAT:
        message = f"This game is in format {stated}, and this Punchboard reads format {FORMAT}."
        raise GameError(Problem(message, "Install a newer Punchboard.", root.at("format").place))
    unknown = [key for key in root.pairs if key not in GameSchema.keys]
    guesses = set(map(GameSchema.hint_for, unknown))
    for key, example in _EXAMPLES.items():
        content = root.pairs[key].content if key in root.pairs else None
        empty = not content or (isinstance(content, str) and not content.strip())
        if empty and did_you_mean(key, [key]) not in guesses:
            place = root.at(key).heading
            problems.append(Problem(f"The game has no {key}.", f"Add a line like {example}", place))


def _about(root: Node, keys: GameSchema, problems: list[Problem]) -> About:
    if keys.licence and keys.license:
        message = '"licence" and "license" are the same key.'
        problems.append(Problem(message, "Keep one of the two.", root.at("license").heading))
    feedback = keys.feedback or FeedbackSchema()
    return About(
        summary=keys.summary.strip(),
        designer=keys.designer.strip(),
        time=keys.time.strip(),
        seconds_per_turn=keys.seconds_per_turn,
        ages=keys.ages.strip(),
        credit=keys.credit.strip(),
        licence=(keys.licence or keys.license).strip(),
        supply=tuple(thing.strip() for thing in keys.supply),
        questions=tuple(
            Question(asked.strip())
            if isinstance(asked, str)
            else Question(asked.ask.strip(), tuple(asked.choices))
            for asked in feedback.questions
        ),
        feedback_link=feedback.link.strip(),
    )


def _named_file(folder: Path, node: Node | None, problems: list[Problem]) -> Path | None:
    """The file need not exist yet: the commands that use it say so if it does not."""
    if not node or not node.text:
        return None
    try:
        return path_inside(folder, node.text, node.place)
    except GameError as error:
        problems.extend(error.problems)
        return None


def _with_printing(game: Game, keys: PrintSchema) -> Game:
    papers = tuple(dict.fromkeys(keys.paper or game.papers))
    given = {name: value for name, value in vars(keys).items() if name != "paper"}
    return replace(game, papers=papers, printing=PrintOptions(papers[0], **given))


def _with_checks_and_setup(
    game: Game,
    root: Node,
    keys: GameSchema,
    components: Mapping[str, Component],
    faulty: set[str],
    problems: list[Problem],
) -> Game:
    found: list[Problem] = []
    if keys.checks and components:
        from punchboard.manifest.claims import read_claims

        game = replace(game, checks=read_claims(root.at("checks"), components, found))
    if keys.setup and components:
        from punchboard.manifest.setup import read_setup

        game = replace(game, setup=read_setup(root.at("setup"), components, found))
    # Leave out problems that only follow from a component's own errors.
    follow_on = {
        inner.place.line
        for key in ("checks", "setup")
        if faulty and key in root.pairs
        for entry in root.pairs[key].entries
        if any(inner.text in faulty for inner in entry.walk())
        for inner in entry.walk()
    }
    problems.extend(fault for fault in found if not (fault.place and fault.place.line in follow_on))
    return game
