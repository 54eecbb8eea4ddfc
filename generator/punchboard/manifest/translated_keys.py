"""Puts a manifest's keys in one language: `title_de` takes the place of `title`.

Items' fields and designs are left to `translated_rows`, since ids are made from them.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from punchboard.manifest.language_codes import in_language
from punchboard.manifest.merging import merged
from punchboard.manifest.schema import ComponentSchema, GameSchema
from punchboard.manifest.translation import Translation
from punchboard.model.problem import Problem
from punchboard.model.value import field_name
from punchboard.source.nodes import Node

_OF_GAME = (
    *("name", "summary", "designer", "time", "ages", "credit", "licence", "license", "supply"),
    *("feedback", "rulebook", "keywords", "labels", "print"),
)
_SETTINGS = ("title", "subtitle", "label", "text", "body", "flavour", "rows", "total")
_MERGED = ("front", "back", "feedback", "print")


def manifest_in_language(root: Node, into: Translation, problems: list[Problem]) -> Node:
    """Boards stay in the base language, since rules read their spaces."""
    root = _without_misplaced(root, GameSchema.keys, _OF_GAME, into, problems)
    pairs = dict(chosen(root, into, ("summary", "time", "supply"), only=_OF_GAME).pairs)
    if feedback := pairs.get("feedback"):
        pairs["feedback"] = _feedback(feedback, root, into)
    if keywords := pairs.get("keywords"):
        untranslated = keywords is root.pairs.get("keywords")
        plain = [field_name(word) for word, entry in keywords.pairs.items() if entry.text]
        pairs["keywords"] = throughout(keywords, into, ["means", *plain] if untranslated else ())
    if (components := root.get("components")) and components.pairs:
        parts = {
            name: component_keys(one, into, problems) for name, one in components.pairs.items()
        }
        pairs["components"] = replace(components, content=parts)
    return replace(root, content=pairs)


def component_keys(
    node: Node, into: Translation, problems: list[Problem], outer: Mapping[str, Node] = {}
) -> Node:
    """Of a component or a group. `outer` are the fields that it inherits."""
    if not node.pairs:
        return node
    node = _without_misplaced(node, ComponentSchema.keys, ("front", "back"), into, problems)
    pairs = dict(node.pairs)
    for side in ("front", "back"):
        # A design's translations are kept inside it, until its items have their ids.
        twins = {key: pairs.pop(key) for key in list(pairs) if (into.split(key) or "-")[0] == side}
        if twins:
            pairs[side] = with_twins(pairs.get(side), twins, into)
    if board := node.get("board"):
        pairs["board"] = throughout(board, into.in_base())
    fields = _own_fields(node, into, outer)
    if combinations := node.get("every_combination_of"):
        pairs["every_combination_of"] = _unpaired(combinations, fields, into, problems)
    if fields:
        pairs["fields"] = replace(node.get("fields") or node, content=fields)
    if (groups := node.get("groups")) and isinstance(groups.content, list):
        inner = [component_keys(one, into, problems, {**outer, **fields}) for one in groups.entries]
        pairs["groups"] = replace(groups, content=inner)
    return replace(node, content=pairs)


def with_twins(design: Node | None, twins: Mapping[str, Node], into: Translation) -> Node:
    """`front_de: {title: Waren}` as `title_de` inside `front`."""
    pairs = _as_map(design)
    for key, twin in twins.items():
        _, language = into.split(key) or ("", "")
        pairs |= {in_language(name, language): node for name, node in _as_map(twin).items()}
    return replace(design or next(iter(twins.values())), content=pairs)


def design_in_language(design: Node, into: Translation) -> Node | None:
    """None if it is only for other languages. A `by:` table's keys are left as they are."""
    typed, design = design, chosen(design, into, _SETTINGS)
    if typed.pairs and not design.pairs:
        return None
    if show := design.get("show"):
        return replace(design, content={**design.pairs, "show": chosen(show, into.in_base())})
    return design


def board_in_language(board: Node, into: Translation) -> Node:
    """A field is missed only if some space has a translation of it."""
    spaces = [*board.at("spaces").entries, *board.at("legend").pairs.values()]
    twins = (into.split(key) for space in spaces for key in space.pairs)
    return throughout(board, into, {twin[0] for twin in twins if twin})


def throughout(node: Node, into: Translation, wanted: Collection[str] = ()) -> Node:
    if isinstance(node.content, list):
        return replace(node, content=[throughout(one, into, wanted) for one in node.content])
    if not node.pairs:
        return node
    pairs = chosen(node, into, wanted).pairs
    return replace(node, content={key: throughout(one, into, wanted) for key, one in pairs.items()})


def chosen(
    node: Node, into: Translation, wanted: Collection[str] = (), only: Collection[str] | None = None
) -> Node:
    """A map with each key's translation in its place, and the other languages left out.

    A key is missed if it is `wanted`, or has a translation into some other language.
    """
    twins: dict[str, dict[str, Node]] = {}
    pairs: dict[str, Node] = {}
    for key, entry in node.pairs.items():
        if (twin := into.split(key)) and (only is None or twin[0] in only):
            twins.setdefault(twin[0], {})[twin[1]] = entry
        else:
            pairs[key] = entry
    keys = {name: name for name in twins} | {field_name(key): key for key in pairs}
    for name, key in keys.items():
        given = {code: one for code, one in twins.get(name, {}).items() if one.content}
        original, translated = given.get(into.base, pairs.get(key)), given.get(into.language)
        if translated and original:
            into.note(translated.value(), original.value())
            if name in _MERGED:
                translated = merged(original, translated, (), [])
        elif original and (name in wanted or (name in twins and original.text)):
            into.miss("", name, _printed(original).value(), original.origin)
        if found := translated or original:
            pairs[key] = found
    return replace(node, content=pairs) if twins else node


def _printed(node: Node) -> Node:
    return (
        replace(node, content={key: one for key, one in node.pairs.items() if key != "by"})
        if node.pairs
        else node
    )


def _feedback(feedback: Node, root: Node, into: Translation) -> Node:
    typed = root.at("feedback").get("questions")
    feedback = chosen(feedback, into)
    if not (questions := feedback.get("questions")):
        return feedback
    if questions is not typed:
        return throughout(feedback, into)
    for question in (one for one in questions.entries if one.text):
        into.miss("", "questions", question.text, question.origin)
    return throughout(feedback, into, ("ask", "choices"))


def _own_fields(node: Node, into: Translation, outer: Mapping[str, Node]) -> dict[str, Node]:
    """A field that a group gives a new value must not keep the outer value's translation."""
    fields = dict(typed.pairs) if (typed := node.get("fields")) else {}
    own = {field_name(key): entry for key, entry in fields.items()}
    for key, entry in outer.items():
        twin = into.split(key)
        if twin and twin[0] in own and field_name(key) not in own and not entry.pairs:
            fields[key] = Node("", own[twin[0]].place)
    return fields


def _unpaired(
    combinations: Node, fields: dict[str, Node], into: Translation, problems: list[Problem]
) -> Node:
    """Translations pair off with the values that are combined, and become tables in `fields`."""
    lists = {field_name(key): entry for key, entry in combinations.pairs.items()}
    kept = {}
    for key, entry in combinations.pairs.items():
        twin = into.split(key)
        values = twin and (lists.get(twin[0]) or lists.get(in_language(twin[0], into.base)))
        if not values or values is entry:
            kept[key] = entry
        elif len(values.entries) == len(entry.entries):
            pairs = zip(values.entries, entry.entries, strict=True)
            fields[key] = replace(entry, content={value.text: one for value, one in pairs})
        else:
            message = f'"{key}" must list as many values as it translates, {len(values.entries)}.'
            problems.append(Problem(message, "Give one for each, in order.", entry.heading))
    return replace(combinations, content=kept) if combinations.pairs else combinations


def _without_misplaced(
    node: Node,
    known: Collection[str],
    allowed: Collection[str],
    into: Translation,
    problems: list[Problem],
) -> Node:
    pairs = dict(node.pairs)
    for key, entry in node.pairs.items():
        if (twin := into.split(key)) and twin[0] in known and twin[0] not in allowed:
            message = f'"{twin[0]}" is the same in every language, so there is no "{key}".'
            labels = in_language("labels", twin[1])
            hint = f"Translate a field beside its value, or a word under {labels}."
            problems.append(Problem(message, hint, entry.heading))
            del pairs[key]
    return replace(node, content=pairs) if node.pairs else node


def _as_map(design: Node | None) -> dict[str, Node]:
    if design is None:
        return {}
    return {"template": design} if design.text else dict(design.pairs)
