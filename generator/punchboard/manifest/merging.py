"""Lays one part of a manifest over another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.manifest.language_codes import split_language
from punchboard.model.problem import Problem, did_you_mean
from punchboard.model.value import field_name
from punchboard.source.nodes import NOTHING, Node
from punchboard.source.text import quoted

_LISTS = ("checks", "setup", "supply", "languages", "questions", "items", "groups", "pictures")
_BOUNDS = ("is", "at_least", "at_most")
_NAMING_DECKS = ("count", "spaces", "of", "from", "reachable")


def merged(base: Node, over: Node, languages: Sequence[str], problems: list[Problem]) -> Node:
    """Maps are merged key by key, and a key that is left empty is removed.

    A list or a text replaces what it lies over, but `{add: [...]}` lengthens a list.
    """
    result = _Merger(languages, problems).merge(base, over, ())
    if removed := _component_names(base) - _component_names(result):
        return _without_checks_of(removed, result, base)
    return result


class _Merger:
    def __init__(self, languages: Sequence[str], problems: list[Problem]) -> None:
        self._languages, self._problems = languages, problems

    def merge(self, base: Node, over: Node, path: tuple[str, ...]) -> Node:
        key = path[-1] if path else ""
        in_component = len(path) > 2 and path[0] == "components"
        is_list = isinstance(base.content, list) or (key in _LISTS and path[:-1] != ("components",))
        if is_list and over.pairs.keys() == {"add"}:
            return _lengthened(base, over.pairs["add"], key)
        if in_component and key in ("front", "back") and base.text and over.pairs:
            base = replace(base, content={"template": base})
        if not isinstance(base.content, dict) or not isinstance(over.content, dict):
            return over
        pairs = self._without_outdated(base, over)
        for name, node in over.content.items():
            names_component = path == ("components",)
            if node.content is None or (names_component and node.text.casefold() in NOTHING):
                if pairs.pop(name, None) is None and names_component:
                    message = f"There is no component {quoted(name)} to leave out."
                    self._problems.append(Problem(message, did_you_mean(name, pairs), node.heading))
            else:
                under = pairs.get(name) or Node(None, node.place, node.key_place)
                pairs[name] = self.merge(under, node, (*path, name))
        return replace(base, content=pairs)

    def _without_outdated(self, base: Node, over: Node) -> dict[str, Node]:
        """A text's translations go when the text is replaced."""
        replaced = {field_name(key) for key, node in over.pairs.items() if not node.pairs}
        return {
            key: node
            for key, node in base.pairs.items()
            if not (twin := split_language(key, self._languages)) or twin[0] not in replaced
        }


def _lengthened(base: Node, added: Node, key: str) -> Node:
    """An added check takes the place of one that measures the same thing."""
    restated = [_measure(entry) for entry in added.entries] if key == "checks" else []
    kept = [entry for entry in base.entries if not restated or _measure(entry) not in restated]
    return replace(base, content=[*kept, *added.entries])


def _measure(check: Node) -> dict[str, object]:
    return {key: node.plain() for key, node in check.pairs.items() if key not in _BOUNDS}


def _component_names(root: Node) -> set[str]:
    return set(listed.pairs) if (listed := root.get("components")) else set()


def _without_checks_of(removed: set[str], root: Node, base: Node) -> Node:
    """The base's checks of a component go with it."""
    checks, own = root.get("checks"), base.get("checks")
    if not checks or not own:
        return root
    gone = [check for check in own.entries if not removed.isdisjoint(_decks_named(check))]
    kept = replace(checks, content=[check for check in checks.entries if check not in gone])
    return replace(root, content={**root.pairs, "checks": kept})


def _decks_named(check: Node) -> Iterator[str]:
    for key, node in check.pairs.items():
        if key in _NAMING_DECKS:
            yield from (entry.text for entry in node.entries)
        if key != "where":
            yield from _decks_named(node)
