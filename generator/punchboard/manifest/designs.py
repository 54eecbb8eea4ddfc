"""`front:` and `back:`: which template draws an item, and with which settings."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from punchboard import icons
from punchboard.model.component import Design
from punchboard.model.problem import Place, Problem, did_you_mean, raise_past_limit
from punchboard.model.value import Fields, Value, as_text, as_typed, field_name
from punchboard.source.nodes import NOTHING, Node, by_field_name
from punchboard.source.text import quoted

_FIELD_LISTS = ("costs", "stats", "tags", "others")


class _Setting(NamedTuple):
    """`value` works it out from an item's `fields`, or gives None to leave it unset.

    A setting that `prints` its fields gets the item's printed fields, which may be translated.
    """

    value: Callable[[Fields], "Value | None"]
    fields: tuple[str, ...] = ()
    prints: bool = False


class _Plan(NamedTuple):
    """One `front:` or `back:`. With no template, it adds to the one outside it."""

    template: str
    place: Place
    settings: dict[str, _Setting]


class Designs:
    """Works out the designs of one component's items."""

    def __init__(
        self, items: Sequence[Fields], default_front: str, place: Place, problems: list[Problem]
    ) -> None:
        self.items, self.problems = items, problems
        numbered = default_front == "card" and all(map(_is_only_numbered, items))
        self.plain = Design("number" if numbered else default_front, place)
        self.plans: dict[Node, _Plan] = {}
        self._constant: dict[tuple[tuple[Node, ...], str], Design] = {}

    def front(self, nodes: tuple[Node, ...], fields: Fields, printed: Fields) -> Design:
        if not nodes:
            return self.plain
        design = self._design(nodes, self.plain.template, fields, printed)
        if design is None:
            hint = "Name a template, or leave the key out for the built-in one."
            self.problems.append(Problem("A piece must have a front.", hint, nodes[-1].place))
        return design or self.plain

    def back(self, nodes: tuple[Node, ...], fields: Fields, printed: Fields) -> Design | None:
        return self._design(nodes, "back", fields, printed) if nodes else None

    def stated(
        self, nodes: tuple[Node, ...]
    ) -> tuple[str, dict[str, tuple[str, ...]], bool | None]:
        """The template if one is named; each setting's fields; and whether `others` is yes."""
        if not nodes:
            return "", {}, None
        plan = self._merged(nodes)
        uses, others = {}, None
        for name, setting in plan.settings.items():
            uses[name] = setting.fields
            if name in _FIELD_LISTS and not setting.fields:
                uses[name] = tuple(
                    n for n in _names_in(setting.value({})) if n in self._field_names
                )
        if "others" in uses:
            given = plan.settings["others"]
            wanted = given.value({}) if not given.fields else ()
            others = bool(wanted) and not uses["others"] and not isinstance(wanted, tuple)
        return plan.template, uses, others

    def _merged(self, nodes: tuple[Node, ...]) -> _Plan:
        template, settings = "", {}
        place = nodes[-1].heading
        for node in nodes:
            if node not in self.plans:
                self.plans[node] = self._plan(node)
            plan = self.plans[node]
            if plan.template:
                template, place, settings = plan.template, plan.place, plan.settings
            else:
                template = "" if template.casefold() in NOTHING else template
                settings = settings | plan.settings
        return _Plan(template, place, settings)

    def _design(
        self, nodes: tuple[Node, ...], default: str, fields: Fields, printed: Fields
    ) -> Design | None:
        if same_for_all := self._constant.get((nodes, default)):
            return same_for_all
        template, place, settings = self._merged(nodes)
        if template.casefold() in NOTHING:
            return None
        values = {
            name: setting.value(printed if setting.prints else fields)
            for name, setting in settings.items()
        }
        given = {name: value for name, value in values.items() if value is not None}
        shown = frozenset(name for setting in settings.values() for name in setting.fields or [""])
        design = Design(template or default, place, given, shown)
        if not any(setting.fields for setting in settings.values()):
            self._constant[nodes, default] = design
        return design

    def _plan(self, node: Node) -> _Plan:
        named = by_field_name(node, self.problems)
        template = named.pop("template", None) if isinstance(node.content, dict) else node
        if template and not template.text.strip():
            hint = "Write a built-in's name, such as card, or a file's, such as goods.svg."
            self.problems.append(Problem("This does not name a template.", hint, template.place))
        settings: dict[str, _Setting] = {}
        show = named.pop("show", None)
        if show and not show.pairs:
            hint = "Write it as show: {title: name, body: effect}."
            self.problems.append(Problem('"show" pairs settings with fields.', hint, show.heading))
        for name, entry in by_field_name(show, self.problems).items() if show else ():
            self._add(settings, name, self._shown(name, entry), entry)
        for name, entry in named.items():
            self._report_misspelt_key(name, entry)
            setting = self._looked_up(entry) if "by" in entry.pairs else _constant(entry.value())
            self._add(settings, name, setting, entry)
        return _Plan(template.text.strip() if template else "", (template or node).place, settings)

    def _add(self, settings: dict[str, _Setting], name: str, setting: _Setting, node: Node) -> None:
        name = _british(name)
        if name in settings:
            self.problems.append(Problem(f"{name} is set twice.", "Keep one.", node.heading))
        settings[name] = setting

    def _report_misspelt_key(self, name: str, node: Node) -> None:
        """Any name can be a setting, so a misspelt `template` or `show` would be taken for one."""
        meant = get_close_matches(
            name, ["template", "show"] if node.pairs else ["template"], 1, 0.75
        )
        if meant and name not in ("temple", "plate", "shadow"):
            message = f'"{name}" is not a key that can stand here.'
            self.problems.append(Problem(message, did_you_mean(name, meant), node.heading))

    @cached_property
    def _field_names(self) -> dict[str, str]:
        names = {name: name for fields in self.items for name in fields}
        return {_british(name): name for name in names} | names

    def _field(self, node: Node) -> str:
        name = field_name(node.text)
        known = self._field_names
        if found := known.get(name) or known.get(_british(name)):
            return found
        hint = did_you_mean(name, known.values(), "" if known else "These items have no fields.")
        message = f"No item here has a field {quoted(as_text(node.value()))}."
        self.problems.append(Problem(message, hint, node.place))
        raise_past_limit(self.problems)
        return ""

    def _shown(self, setting: str, node: Node) -> _Setting:
        """Several fields are joined. Of several motifs, the first that has an icon is taken."""
        if not isinstance(node.content, list) or not node.content:
            name = self._field(node)
            return _Setting(lambda fields: fields.get(name, ""), (name,), prints=True)
        names = tuple(map(self._field, node.entries))

        def joined(fields: Fields) -> Value:
            texts = [text for name in names if (text := as_text(fields.get(name)))]
            if setting == "motif":
                return next(filter(icons.nearest, texts), "".join(texts[:1]))
            return ("\n" if setting in ("body", "text", "flavour") else " · ").join(texts)

        return _Setting(joined, names, prints=True)

    def _looked_up(self, node: Node) -> _Setting:
        name = self._field(node.at("by"))
        entries = {
            key: entry for key, entry in node.pairs.items() if key not in ("by", "otherwise")
        }
        table = {_key(as_typed(key)): entry.value() for key, entry in entries.items()}
        otherwise = node.pairs["otherwise"].value() if "otherwise" in node.pairs else None
        present = {_key(fields.get(name, "")) for fields in self.items}
        spare = [key for key in entries if _key(as_typed(key)) not in present]
        told: set[object] = set()

        def look_up(fields: Fields) -> "Value | None":
            value = fields.get(name, "")
            if (key := _key(value)) in table:
                return table[key]
            if key != "" and key not in told and len(told) < 20:
                told.add(key)
                self._not_listed(name, as_text(value), spare, node)
            return otherwise

        return _Setting(look_up, (name,))

    def _not_listed(self, name: str, value: str, spare: list[str], node: Node) -> None:
        raise_past_limit(self.problems)
        message = f"An item's {name} is {quoted(value)}, which is not listed here."
        as_typed_here = {key.casefold(): key for key in spare}
        if close := get_close_matches(value.casefold(), as_typed_here, 1, 0.75):
            near = as_typed_here[close[0]]
            hint = f'Did you mean {quoted(value)} where it says "{near}"?'
            place = node.at(near).heading
            certain = "otherwise" not in node.pairs
            self.problems.append(Problem(message, hint, place, "error" if certain else "warning"))
        elif "otherwise" not in node.pairs:
            hint = did_you_mean(value, node.pairs, 'Add it, or add "otherwise:" for all the rest.')
            self.problems.append(Problem(message, hint, node.heading))


def _is_only_numbered(fields: Fields) -> bool:
    rest = fields.keys() - {"id", "colour", "color", "suit", "icon"}
    return (
        len(rest) == 1
        and rest < {"number", "value", "rank"}
        and len(as_text(fields[min(rest)])) < 5
    )


def _names_in(value: "Value | None") -> list[str]:
    """The fields that a setting such as `costs` lists."""
    if isinstance(value, tuple | Mapping):
        parts = value.values() if isinstance(value, Mapping) else value
        return [name for part in parts for name in _names_in(part)]
    return [field_name(as_text(value))] if value else []


def _constant(value: Value) -> _Setting:
    return _Setting(lambda fields: value)


def _key(value: Value) -> object:
    """Equal for values that a designer would call the same."""
    return value if isinstance(value, int | float) else as_text(value).casefold()


def _british(name: str) -> str:
    return "_".join("colour" if word == "color" else word for word in name.split("_"))
