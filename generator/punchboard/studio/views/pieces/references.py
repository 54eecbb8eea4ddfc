"""Renames a column or a component, together with whatever in the manifest names it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from punchboard.manifest.language_codes import languages_in, split_language
from punchboard.manifest.roles import words
from punchboard.manifest.rows import COPIES_HEADINGS
from punchboard.manifest.tables.headings import column_name
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import field_name
from punchboard.source.decoding import decode
from punchboard.source.edits import Remove, RenameColumn, RenameKey, SetValue, YamlChange
from punchboard.source.edits.changes import KeyPath
from punchboard.source.nodes import Node
from punchboard.studio.describe import Json
from punchboard.studio.session import Studio
from punchboard.studio.views.pieces.tables import (
    Manifest,
    edit_json,
    file_name,
    item_lines,
    open_sheet,
)

_NOT_FIELDS = ("id", "front", "back", "assumed")
_KEYED_BY_FIELD = words.of("where across avoiding any_of fields every_combination_of items")
_NAMING_FIELDS = words.of("""by costs stats tags others number of sum different same for_each""")
_NAMING_DECKS = words.of("count spaces of from reachable ordered shuffle stack show place on for")
# The setting that a built-in card fills from a column with one of these names.
_SETTINGS = {
    "title": words.TITLE,
    "subtitle": words.SUBTITLE,
    "type": words.TYPE,
    "body": words.TEXT | words.DESCRIPTION,
    "flavour": words.FLAVOUR,
    "cost": words.COST,
    "points": words.POINTS,
    "icon": words.ICON,
    "picture": words.PICTURE,
    "colour": words.COLOUR,
}
_ON_SMALL_PIECES = ("title", "icon", "picture", "colour")


def rename_column(studio: Studio, manifest: Manifest, deck: str, old: str, new: str) -> list[Json]:
    """Decks that share a spreadsheet are changed together, and so are a column's translations."""
    was, now = column_name(old), column_name(new)
    if (was in _NOT_FIELDS and now != was) or (
        was in COPIES_HEADINGS and now not in COPIES_HEADINGS
    ):
        message = f'The column "{old}" is known by its name, and would stop working.'
        raise GameError(Problem(message, "Add a new column instead."))
    languages = languages_in(manifest.root, [])

    def renamed(heading: str) -> str | None:
        twin = split_language(heading, languages)
        if twin and twin[0] == was:
            return f"{new}_{twin[1]}" if "_" in heading else f"{new} ({twin[1]})"
        return new if heading and column_name(heading) == was else None

    decks = _sharing_files(manifest, deck)
    edits = {}
    for _, group in (group for name in decks for group in manifest.groups(name)):
        if group.get("spreadsheet"):
            sheet, base = open_sheet(studio, group)
            top, _ = item_lines(sheet)
            headings = [
                RenameColumn(top, one, to) for one in sheet.rows[top] if (to := renamed(one))
            ]
            if headings and not base:
                message = f"{sheet.file.name} has this column too, and cannot be changed from here."
                raise GameError(Problem(message, "Go on in a CSV copy of it first."))
            edits[sheet.file] = edit_json(file_name(studio, sheet.file), base, headings)
    values: list[YamlChange] = []
    keys: list[YamlChange] = []
    for start, top_node in _concerning(manifest.root, decks):
        for path, node in _walk(start, top_node):
            names = [step for step in path[len(start) - 1 :] if isinstance(step, str)]
            is_key = isinstance(path[-1], str) and len(names) > 1 and names[-2] in _KEYED_BY_FIELD
            if is_key and node.key_span and (to := renamed(names[-1])):
                keys.append(RenameKey(path, to))
            elif not is_key and node.text and field_name(node.text) == was != now:
                values += [SetValue(path, now)] * _names_field(names)
            if names[-1] == "items" and isinstance(path[-1], int) and node.text and was == "name":
                values.append(SetValue(path, {new: node.text}))
    if was != now:
        values += (
            pin for name in decks for pin in _kept_on_faces(studio, manifest, name, was, now)
        )
    changes = [*values, *reversed(keys)]
    return [edit for edit in (*edits.values(), manifest.edit(changes)) if edit["changes"]]


def forget_column(manifest: Manifest, deck: str, heading: str) -> list[YamlChange]:
    """Takes it off the faces. A check that names it is left to fail, since that means something."""
    gone: dict[KeyPath, None] = {}
    for start, side in _sides(manifest.root, _sharing_files(manifest, deck)):
        named = [
            path
            for path, node in _walk(start, side)
            if node.text
            and field_name(node.text) == column_name(heading)
            and path != start
            and _names_field([step for step in path[len(start) - 1 :] if isinstance(step, str)])
        ]
        for path in named:
            is_alone = len(manifest.root.at(*path[:-1]).entries) == 1 and isinstance(path[-1], int)
            gone[path[:-1] if is_alone or path[-1] == "by" else path] = None
    # Without `others`, every column that has no place would be printed.
    return [
        SetValue(path, "no") if path[-1] == "others" else Remove(path) for path in reversed(gone)
    ]


def _sides(root: Node, decks: list[str]) -> Iterator[tuple[KeyPath, Node]]:
    for start, part in (one for deck in decks for one in _definitions(root, deck)):
        for path, node in _walk(start, part):
            if len(path) > len(start) and path[-1] in ("front", "back") and node.pairs:
                yield path, node


def rename_deck(root: Node, old: str, new: str) -> list[YamlChange]:
    changes: list[YamlChange] = [SetValue(path, new) for path in _naming(root, old)]
    return changes + [RenameKey(path, new) for path, _ in _definitions(root, old)]


def remove_deck(root: Node, name: str) -> list[YamlChange]:
    """The checks and steps of it and its zones go too. A list loses just this name."""
    gone = [path for path, _ in _definitions(root, name)]
    own, others = {name}, set(root.at("components").pairs) - {name}
    for step in setup.entries if (setup := root.get("setup")) else ():
        (own if step.at("from").text in own - others else others).update(_zones_filled_by(step))
    for path in (path for zone in own - others for path in _naming(root, zone)):
        if isinstance(path[-1], int) and len(root.at(*path[:-1]).entries) > 1:
            gone.append(path)
        elif "tuck_box" in path:
            gone.append(path[: path.index("tuck_box")])
        else:
            gone.append(path[: next(n for n, step in enumerate(path, 1) if isinstance(step, int))])
    outermost = {path for path in gone if not any(path[:n] in gone for n in range(len(path)))}
    last_first = sorted(outermost, key=lambda path: root.at(*path).outer_span or (0, 0))[::-1]
    return [Remove(path) for path in last_first]


def _walk(path: KeyPath, node: Node) -> Iterator[tuple[KeyPath, Node]]:
    yield path, node
    inner = enumerate(node.content) if isinstance(node.content, list) else node.pairs.items()
    for step, one in inner:
        yield from _walk((*path, step), one)


def _versions(root: Node) -> Iterator[tuple[KeyPath, Node]]:
    """The manifest itself, and each edition's keys."""
    yield (), root
    for name, node in editions.pairs.items() if (editions := root.get("editions")) else ():
        yield ("editions", name), node


def _definitions(root: Node, deck: str) -> Iterator[tuple[KeyPath, Node]]:
    for path, node in _versions(root):
        if (parts := node.get("components")) and deck in parts.pairs:
            yield (*path, "components", deck), parts.pairs[deck]


def _naming(root: Node, deck: str) -> Iterator[KeyPath]:
    """Each place where a check, a step or a box names the component."""
    for start, version in _versions(root):
        tops = [((*start, key), node) for key in ("checks", "setup") if (node := version.get(key))]
        for name, part in parts.pairs.items() if (parts := version.get("components")) else ():
            if box := part.get("tuck_box"):
                tops.append(((*start, "components", name, "tuck_box"), box))
        for top in tops:
            for path, node in _walk(*top):
                key = next(step for step in reversed(path) if isinstance(step, str))
                if node.text == deck and key in _NAMING_DECKS and "where" not in path:
                    yield path


def _concerning(root: Node, decks: list[str]) -> Iterator[tuple[KeyPath, Node]]:
    """The decks' own keys, and the checks and steps that name them or a zone dealt from them."""
    entries, names = dict[KeyPath, None](), list(decks)
    for deck in decks:
        yield from _definitions(root, deck)
    for name in names:
        for path in (path for path in _naming(root, name) if "tuck_box" not in path):
            ends = (n for n, step in enumerate(path, 1) if isinstance(step, int))
            entries[start := path[: next(ends, len(path))]] = None
            if "from" in (step := root.at(*start)).pairs:
                names += {*_zones_filled_by(step)} - {*names}
    for path in entries:
        yield from (((*path, key), node) for key, node in root.at(*path).pairs.items())


def _zones_filled_by(step: Node) -> Iterator[str]:
    for target in step.pairs["to"].entries if "to" in step.pairs else ():
        own = step.pairs["into"].text if "into" in step.pairs else "hand"
        yield own if target.text.endswith(" player") else target.text


def _names_field(keys: list[str]) -> bool:
    """`of` names a deck in a check, and an item's own `number` is just a value."""
    if "front" in keys or "back" in keys:
        return keys[-1] in _NAMING_FIELDS or keys[-2] == "show"
    return keys[-1] in _NAMING_FIELDS - {"of"} and _KEYED_BY_FIELD.isdisjoint(keys)


def _sharing_files(manifest: Manifest, deck: str) -> list[str]:
    def files(name: str) -> set[str]:
        groups = manifest.groups(name)
        return {file.text for _, group in groups if (file := group.get("spreadsheet"))}

    return [name for name in manifest.decks if name == deck or files(name) & files(deck)]


def _kept_on_faces(
    studio: Studio, manifest: Manifest, deck: str, was: str, now: str
) -> Iterator[YamlChange]:
    """A face that found the column by its name is told, with `show`, where to find it now."""
    for path, group in manifest.groups(deck):
        for side in ("front", "back"):
            node = group.get(side)
            keys = node.pairs if node else {}
            template = keys["template"].text if "template" in keys else node.text if node else ""
            source = _text_of(studio, template) if "." in template else ""
            if re.search(rf"(?:\{{[{{%][^}}]*?|when:.*?)(?<![\w.]){re.escape(was)}\b", source):
                setting = was
            elif side == "front" and (template or len(path) == 2):
                kind = re.search(r"(?m)^kind: *(\w+)", source)
                setting = _setting(
                    kind[1] if kind else template or _built_in(studio, deck), was, now
                )
            else:
                continue
            if not setting or setting in keys or ("show" in keys and setting in keys["show"].pairs):
                continue
            if node and node.text:
                yield SetValue((*path, side), {"template": template, "show": {setting: now}})
            else:
                yield SetValue((*path, side, "show", setting), now)


def _setting(built_in: str, was: str, now: str) -> str:
    setting = next((key for key, names in _SETTINGS.items() if was in names and now != key), "")
    if (built_in, setting) == ("token", "title"):
        return "label"
    has_it = built_in == "card" or (built_in in ("tile", "token") and setting in _ON_SMALL_PIECES)
    return setting if has_it else ""


def _built_in(studio: Studio, deck: str) -> str:
    game = studio.live.status.game
    part = game.components.get(deck) if game else None
    return part.items[0].front.template if part and part.items else ""


def _text_of(studio: Studio, name: str) -> str:
    with suppress(GameError):
        return decode(studio.read(name) or b"").text
    return ""
