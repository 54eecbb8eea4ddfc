"""A layout's layers for one face: values worked out, repeats made, and undrawn layers left out."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from punchboard.model import limits
from punchboard.model.problem import GameError, Problem
from punchboard.render.layouts.formulas import Formulas, Names
from punchboard.render.layouts.keys import GROUP, KEYS
from punchboard.render.layouts.reading import Given, Layer, Layout
from punchboard.render.templates import Templates, is_built_in
from punchboard.render.themes.badges import Badge

_CONTROL = ("when", "repeat", "for_each", "as")
_OF_THE_WHOLE_ROW = ("box", "offset", "gap", "align", "rotate", "opacity")
_READS_FILES = frozenset(("include", "import", "extends"))
_MOST_KNOWN = 20_000


@dataclass(frozen=True, eq=False)
class FaceLayer:
    """A layer as one face has it. `source` is the layer in the file."""

    source: Layer
    kind: str
    keys: Mapping[str, Any]
    holder: str = ""
    layers: tuple["FaceLayer", ...] = ()


# By a layer and the values that it reads: what it gave, and how many layers that counted as.
Known = dict[Hashable, tuple[tuple[FaceLayer, ...], int]]


def evaluate(
    layout: Layout,
    names: Names,
    templates: Templates,
    formulas: Formulas,
    known: Known,
    *,
    low_ink: bool,
    faults: list[Problem] | None = None,
) -> FaceLayer:
    """Raises GameError at the first value that cannot be worked out, unless there is a list for
    such `faults`. Then the key is left out, or the layer is drawn as a bare box."""
    templates.jinja.renew_budget()
    if len(known) > _MOST_KNOWN:
        known.clear()
    evaluator = _Evaluator(templates, formulas, known, low_ink, faults)
    names = {**templates.jinja.globals, **names}
    for name, given in layout.let.items():
        names[name] = evaluator.value("", given, names)
    evaluator.defaults = evaluator.keys(layout.defaults, names)
    layers = evaluator.layers(layout.root, names)
    return FaceLayer(layout.root, GROUP, {}, "layers", layers)


class _Evaluator:
    def __init__(
        self,
        templates: Templates,
        formulas: Formulas,
        known: Known,
        low_ink: bool,
        faults: list[Problem] | None,
    ) -> None:
        self._templates, self._formulas, self._low_ink = templates, formulas, low_ink
        self._known, self._faults, self._count, self._steps = known, faults, 0, 0
        self._compared: dict[int, tuple[Any, tuple[type, Hashable]]] = {}
        self.defaults: Mapping[str, Any] = {}

    def value(self, key: str, given: Given, names: Names) -> Any:
        """None for a key whose value comes out empty."""
        if not given.has_jinja:
            return given.value
        try:
            found = self._formulas.value(given.value, names)
            if not key:
                return found
            return None if found is None or found == "" else KEYS[key].read(found)
        except Exception as error:  # an expression can raise anything
            own = {name: value for name, value in names.items() if name[0] != "_"}
            problems = self._templates.explained(error, own).problems
            if self._faults is not None:
                self._faults += (replace(one, place=given.place) for one in problems)
                return True if key == "when" else None
            place = None if is_built_in(given.place.file) else given.place
            raise GameError(*(replace(one, place=place) for one in problems)) from None

    def keys(self, given: Mapping[str, Given], names: Names) -> dict[str, Any]:
        return {
            key: value
            for key, one in given.items()
            if key not in _CONTROL and (value := self.value(key, one, names)) is not None
        }

    def layers(self, outer: Layer, names: Names) -> tuple[FaceLayer, ...]:
        return tuple(one for layer in outer.layers for one in self._once(layer, outer, names))

    def _once(self, layer: Layer, outer: Layer, names: Names) -> tuple[FaceLayer, ...]:
        """Most of a card's layers read the same values as another card's."""
        if self._faults is not None or not layer.words.isdisjoint(_READS_FILES):
            return tuple(self._copies(layer, outer, names))
        read = [(name, self._as_key(names[name])) for name in layer.words if name in names]
        key = layer, self._low_ink, self._as_key(self.defaults), *read
        if key in self._known:
            self._spend(layer, self._known[key][1])
        else:
            before, copies = self._count, tuple(self._copies(layer, outer, names))
            self._known[key] = copies, self._count - before
        return self._known[key][0]

    def _as_key(self, value: Any) -> Hashable:
        """Equal only for values that no formula can tell apart: `2`, `+2` and `2.0` differ."""
        if type(value) is str:
            return value
        if id(value) not in self._compared:
            key: Hashable
            if value is None or isinstance(value, str | int | float):
                key = value, str(value)
            elif isinstance(value, tuple | list):
                key = tuple(map(self._as_key, value))
            elif isinstance(value, dict):
                key = (*value, *map(self._as_key, value.values()))
            elif isinstance(value, Badge):
                key = self._as_key(vars(value))
            else:
                key = object()  # such as `this`, whose fields are handed out only once
            # The value is kept, so that its id is not given to another.
            self._compared[id(value)] = value, (type(value), key)
        return self._compared[id(value)][1]

    def _copies(self, layer: Layer, outer: Layer, names: Names) -> Iterator[FaceLayer]:
        for inner in self._each(layer, names):
            self._spend(layer)
            if "when" in layer.keys and not self.value("when", layer.keys["when"], inner):
                continue
            if "repeat" not in layer.keys:
                yield from self._drawn(layer, inner)
                continue
            times = self.value("repeat", layer.keys["repeat"], inner) or 0
            self._spend(layer, times)
            numbered = (inner | {"index": index} for index in range(1, times + 1))
            repeats = [one for each in numbered for one in self._drawn(layer, each)]
            if outer.holder != "layers":
                yield from repeats
            elif repeats:
                yield _side_by_side(repeats)

    def _each(self, layer: Layer, names: Names) -> Iterator[Names]:
        if "for_each" not in layer.keys:
            yield names
            return
        name = ("as" in layer.keys and self.value("as", layer.keys["as"], names)) or "each"
        for index, entry in enumerate(self.value("for_each", layer.keys["for_each"], names) or ()):
            yield names | {name: entry, "index": index + 1}

    def _drawn(self, layer: Layer, names: Names) -> Iterator[FaceLayer]:
        """The layer, unless it is empty or holds only layers that are."""
        given = layer.keys
        if self._low_ink and not isinstance(layer.low_ink, str):
            given = {**given, **layer.low_ink}
        if layer.kind != GROUP:
            faults = len(self._faults or ())
            content = self.value(layer.kind, given[layer.kind], names)
            if len(self._faults or ()) > faults:
                yield FaceLayer(layer, GROUP, self.keys(_placing(given), names))
            if content is None or (isinstance(content, str) and not content.strip()):
                return
        inner = self.layers(layer, names)
        if layer.layers and not inner:
            return
        keys = self.keys({key: one for key, one in given.items() if key != layer.kind}, names)
        if layer.kind != GROUP:
            keys[layer.kind] = content
        if layer.kind == "icon" and "colour" not in keys:
            keys["usual_colour"] = self.defaults.get("colour")
        elif layer.kind == "text":
            keys = {**self.defaults, **keys}
        yield FaceLayer(
            layer, layer.kind, keys, "row" if keys.get("across") else layer.holder, inner
        )

    def _spend(self, layer: Layer, count: int = 1) -> None:
        self._count += count
        self._steps += 1
        is_late = self._steps % 16 == 0 and self._templates.jinja.exhausted  # the clock is slow
        if self._count > limits.FACE_ELEMENTS or is_late:
            message = (
                f"One face has more than {limits.FACE_ELEMENTS:,} layers, or takes more than "
                f"{limits.TEMPLATE_SECONDS} seconds."
            )
            raise GameError(Problem(message, "Look for a repeat that runs away.", layer.place))


def _placing(given: Mapping[str, Given]) -> dict[str, Given]:
    return {key: given[key] for key in ("box", "offset", "width", "height") if key in given}


def _side_by_side(repeats: list[FaceLayer]) -> FaceLayer:
    """Repeats that share one box. Its shape decides whether they make a row or a column."""
    first = repeats[0]
    shared = {key: first.keys[key] for key in _OF_THE_WHOLE_ROW if key in first.keys}
    own = (
        replace(one, keys={k: v for k, v in one.keys.items() if k not in _OF_THE_WHOLE_ROW})
        for one in repeats
    )
    return FaceLayer(first.source, GROUP, shared, "repeats", tuple(own))
