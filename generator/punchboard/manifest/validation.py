"""Reads a node as the keys that a Schema declares, and says what is wrong in a designer's words.

pydantic would do, but loading it takes a tenth of a usual build, and it knows no value's place.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, NoReturn, TypeVar

from punchboard.model import limits
from punchboard.model.problem import GameError, Problem, did_you_mean
from punchboard.source.nodes import Node
from punchboard.source.text import quoted

T = TypeVar("T")
W = TypeVar("W", bound=str)
S = TypeVar("S", bound="Schema")
Json = dict[str, Any]


class ValueType(NamedTuple, Generic[T]):
    """`read` is given a node and the name of its key, and raises GameError if it does not suit.

    `json` is its JSON Schema.
    """

    read: Callable[[Node, str], T]
    json: Json


class SchemaKey(Generic[T]):
    """One key of a Schema. `spelt` is its name in the manifest, if Python cannot have that."""

    def __init__(
        self, holds: ValueType[Any], default: T, description: str, spelt: str = ""
    ) -> None:
        self.holds, self.default, self.description, self.spelt = holds, default, description, spelt
        self.required = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.attribute, self.spelt = name, self.spelt or name

    def __get__(self, instance: object, owner: type) -> T:
        """Reached only if the key was not given, since an instance's own attribute comes first."""
        return self.default


def with_default(
    holds: ValueType[T], default: Any, description: str, spelt: str = ""
) -> SchemaKey[T]:
    return SchemaKey(holds, default, description, spelt)


def optional(holds: ValueType[T], description: str, spelt: str = "") -> SchemaKey[T | None]:
    return SchemaKey(holds, None, description, spelt)


def required(holds: ValueType[T], description: str, spelt: str = "") -> SchemaKey[T]:
    made: SchemaKey[Any] = SchemaKey(holds, None, description, spelt)
    made.required = True
    return made


class Schema:
    """An unknown key is a fault unless the schema `is_open`. One left empty counts as absent.

    `vars()` of an instance are the values that were given. `example` shows the whole in brackets.
    `instead` has a hint for keys that people expect here, each under those keys' names.
    """

    keys: ClassVar[Mapping[str, SchemaKey[Any]]] = {}
    is_open: ClassVar[bool] = False
    example: ClassVar[str] = ""
    instead: ClassVar[Mapping[str, str]] = {}

    def __init_subclass__(cls) -> None:
        own = (one for one in vars(cls).values() if isinstance(one, SchemaKey))
        cls.keys = {**cls.keys, **{one.spelt: one for one in own}}

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    @classmethod
    def hint_for(cls, unknown: str) -> str:
        known = (hint for names, hint in cls.instead.items() if unknown.casefold() in names.split())
        return next(known, "") or did_you_mean(unknown, cls.keys)


def validate(node: Node, schema: type[S], problems: list[Problem]) -> S | None:
    """The node's keys; or None, with every fault added to `problems`."""
    before = len(problems)
    keys = salvage(node, schema, problems)
    return keys if len(problems) == before else None


def salvage(node: Node, schema: type[S], problems: list[Problem], name: str = "") -> S:
    """As `validate`, but without the keys at fault, so that the rest can still be checked."""
    if not isinstance(node.content, dict):
        problems.append(_not_a_map(node, name, schema.example))
        return schema()
    given, guesses, most = {}, set(), len(problems) + 2 * limits.PROBLEMS
    for typed, entry in node.content.items():
        if len(problems) >= most:
            break
        if known := schema.keys.get(typed):
            try:
                if entry.content is not None:
                    given[known.attribute] = known.holds.read(entry, typed)
            except GameError as error:
                problems.extend(error.problems)
        elif not schema.is_open:
            guesses.add(hint := schema.hint_for(typed))
            message = f"{quoted(typed)} is not a key that can stand here."
            problems.append(Problem(message, hint, entry.heading))
    for typed, known in schema.keys.items():
        if known.required and not node.get(typed) and did_you_mean(typed, [typed]) not in guesses:
            hint = f'Add "{typed}:" and its value.'
            problems.append(Problem(f'"{typed}" is missing here.', hint, node.at(typed).heading))
    return schema(**given)


def _found(node: Node) -> str:
    if node.text:
        return quoted(node.text)
    return (
        "keys with values" if node.pairs else "a list" if node.content == node.entries else "empty"
    )


def _subject(name: str) -> str:
    return quoted(name) if name else "This"


def _should_be(node: Node, name: str, wanted: str, hint: str) -> Problem:
    return Problem(f"{_subject(name)} should be {wanted}, but is {_found(node)}.", hint, node.place)


def _cannot_be(node: Node, name: str, hint: str) -> NoReturn:
    raise GameError(Problem(f"{_subject(name)} cannot be {_found(node)}.", hint, node.place))


def _not_a_map(node: Node, name: str, example: str = "") -> Problem:
    hint = "Write each as key: value on an indented line of its own."
    hint = f"Write it like {example}." if example else hint
    if re.match(r"\w+:\S", node.text):
        hint = f"Put a space after the colon: {node.text[:80].replace(':', ': ', 1)}"
    return _should_be(node, name, "keys with values", hint)


def _text(node: Node, name: str, hint: str = "If it is meant as text, put it in quotes.") -> str:
    if not isinstance(node.content, str):
        raise GameError(_should_be(node, name, "one word, number or line of text", hint))
    return node.content


def _yes_no(node: Node, name: str) -> bool:
    typed = node.text.lower()
    if typed in ("yes", "y", "true", "t", "on", "1"):
        return True
    if typed in ("no", "n", "false", "f", "off", "0"):
        return False
    raise GameError(_should_be(node, name, "yes or no", "Write one of the two."))


def _pairs(node: Node, name: str) -> Mapping[str, Node]:
    if not isinstance(node.content, dict):
        raise GameError(_not_a_map(node, name))
    return node.content


def _entries(node: Node, name: str) -> Sequence[Node]:
    if not isinstance(node.content, list):
        hint = "Write it in square brackets, as [one, two], or one entry a line after a dash."
        raise GameError(_should_be(node, name, "a list", hint))
    return node.content


# An editor's YAML reader sees a number or a truth value where ours keeps the text.
TEXT = ValueType(_text, {"type": ["string", "number", "boolean"]})
YES_NO = ValueType(_yes_no, {"enum": [True, False, "yes", "no", "Yes", "No"]})


def ref(schema_name: str) -> Json:
    return {"$ref": f"#/$defs/{schema_name}"}


def anything(json: Json) -> ValueType[Node]:
    """This and the next two are for parts that have a reader of their own."""
    return ValueType(lambda node, name: node, json)


def any_map(of: object = True) -> ValueType[Mapping[str, Node]]:
    return ValueType(_pairs, {"type": "object", "additionalProperties": of})


def any_list(of: object) -> ValueType[Sequence[Node]]:
    return ValueType(_entries, {"type": "array", "items": of})


def parsed_by(parse: Callable[[str], T], example: str) -> ValueType[T]:
    """Text, read with `parse`, whose GameError is then reported at that key."""

    def read(node: Node, name: str) -> T:
        text = _text(node, name, f"Write it like {example}.")
        try:
            return parse(text)
        except GameError as error:
            first = error.problems[0]
            raise GameError(Problem(first.message, first.hint, node.place)) from None

    return ValueType(read, {"type": ["string", "number"]})


def one_of(choices: Sequence[W], spelling: Callable[[str], str] = str) -> ValueType[W]:
    def read(node: Node, name: str) -> W:
        if (typed := spelling(node.text)) not in choices:
            _cannot_be(node, name, did_you_mean(node.text, choices))
        return choices[choices.index(typed)]

    return ValueType(read, {"type": "string", "enum": list(choices)})


def whole_number(least: int, most: int | None = None) -> ValueType[int]:
    def read(node: Node, name: str) -> int:
        found = re.fullmatch(r"([-+]?[0-9](?:_?[0-9]){0,99})(?:\.0+)?", node.text.strip())
        if not found:
            hint = "Write it in digits, such as 3."
            raise GameError(_should_be(node, name, "a whole number", hint))
        if (number := int(found[1])) < least:
            _cannot_be(node, name, f"Make it at least {least}.")
        if most is not None and number > most:
            _cannot_be(node, name, f"Make it at most {most}.")
        return number

    limit = {} if most is None else {"maximum": most}
    return ValueType(read, {"type": "integer", "minimum": least, **limit})


def _number(node: Node, name: str) -> float:
    try:
        if abs(number := float(node.text)) < float("inf"):
            return number
    except ValueError:
        pass
    raise GameError(_should_be(node, name, "a number", "Write it in digits, such as 2.5."))


NUMBER = ValueType(_number, {"type": "number"})


def positive_number(most: int) -> ValueType[float]:
    def read(node: Node, name: str) -> float:
        if not 0 < (number := _number(node, name)) <= most:
            _cannot_be(
                node, name, f"Make it at most {most}." if number > 0 else "Make it more than 0."
            )
        return number

    return ValueType(read, {"type": "number", "exclusiveMinimum": 0, "maximum": most})


def keys_of(schema: type[S]) -> ValueType[S]:
    def read(node: Node, name: str) -> S:
        problems: list[Problem] = []
        keys = salvage(node, schema, problems, name)
        if problems:
            raise GameError(*problems)
        return keys

    return ValueType(read, ref(schema.__name__))


def list_of(each: ValueType[T], fewest: int = 0, most: int | None = None) -> ValueType[Sequence[T]]:
    def read(node: Node, name: str) -> Sequence[T]:
        entries, values, problems = _entries(node, name), [], list[Problem]()
        if len(entries) < fewest or (most is not None and len(entries) > most):
            wanted = f"exactly {most}" if most == fewest else f"at least {fewest}"
            message = f"{_subject(name)} cannot be a list of {len(entries)}."
            raise GameError(Problem(message, f"Give it {wanted}.", node.place))
        for entry in entries:
            try:
                values.append(each.read(entry, name))
            except GameError as error:
                problems += error.problems
                if len(problems) >= 2 * limits.PROBLEMS:
                    break
        if problems:
            raise GameError(*problems)
        return values

    bounds = {key: n for key, n in (("minItems", fewest), ("maxItems", most)) if n}
    return ValueType(read, {"type": "array", "items": each.json, **bounds})


def one_or_more(each: ValueType[T], fewest: int = 0) -> ValueType[Sequence[T]]:
    several = list_of(each, fewest)

    def read(node: Node, name: str) -> Sequence[T]:
        is_list = isinstance(node.content, list)
        return several.read(node, name) if is_list else [each.read(node, name)]

    return ValueType(read, {"anyOf": [each.json, several.json]})


TEXTS = one_or_more(TEXT)
