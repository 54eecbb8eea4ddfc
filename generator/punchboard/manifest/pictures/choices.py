"""`--size` and `--art-bleed`, for a game that has no manifest to state them in."""

from punchboard.manifest.implied import node_of
from punchboard.manifest.overlays import overlay
from punchboard.manifest.reading import Source
from punchboard.model.problem import GameError, Place, Problem
from punchboard.source.suffixes import YAML_SUFFIXES


def with_art_choices(source: Source, size: str, art_bleed: str) -> Source:
    """Every component gets them. An empty one is not given."""
    keys = {key: text for key, text in (("size", size), ("art_bleed", art_bleed)) if text}
    if not keys:
        return source
    place = Place(source.path)
    if source.path.suffix.lower() in YAML_SUFFIXES:
        key, text = next(iter(keys.items()))
        message = f"--{key.replace('_', '-')} is for a game with no manifest."
        raise GameError(Problem(message, f'Add "{key}: {text}" to the component instead.', place))
    from punchboard.manifest.tables.standalone import implied_manifest

    names = (source.manifest or implied_manifest(source)).at("components").pairs
    return overlay(source, node_of({"components": dict.fromkeys(names, keys)}, place))
