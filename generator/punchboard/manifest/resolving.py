"""The last stage of loading: keys are validated, and rows become items with ids and designs."""

from punchboard.manifest.language_codes import chosen_language, languages_in
from punchboard.manifest.reading import Source
from punchboard.manifest.translation import Translation
from punchboard.model.game import Game
from punchboard.model.problem import (
    GameError,
    Place,
    Problem,
    did_you_mean,
    has_errors,
    within_limit,
)


def resolve(source: Source) -> tuple[Game | None, tuple[Problem, ...]]:
    """The game and its warnings; or no game, and every problem found. It opens no file."""
    problems = list(source.problems)
    root = source.manifest
    languages = languages_in(root, problems)
    place = root.pairs["languages"].heading if root and languages else Place(source.path)
    language = chosen_language(source.language, languages, place, problems)
    try:
        if root is None:
            from punchboard.manifest.tables.standalone import standalone_game

            game = standalone_game(source, problems)
        else:
            from punchboard.manifest.languages import game_in_language

            game = game_in_language(source, root, Translation(language, languages), problems)
    except GameError as error:
        return None, within_limit([*problems, *error.problems])
    for laid in source.field_overlays:
        if laid.component not in game.components:
            message = f'There is no component "{laid.component}".'
            hint = did_you_mean(laid.component, game.components)
            problems.append(Problem(message, hint, laid.place))
    return None if has_errors(problems) else game, within_limit(problems)
