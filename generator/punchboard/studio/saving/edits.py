"""What the page may ask to have changed, as it is sent."""

from dataclasses import fields
from typing import Any, cast, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator

from punchboard.source.edits import TableChange, YamlChange
from punchboard.source.edits.changes import Plain

Change = YamlChange | TableChange

_KINDS: dict[str, Any] = {kind.__name__: kind for kind in get_args(Change)}
_READERS: dict[Any, dict[str, TypeAdapter[Any]]] = {
    kind: {
        part.name: TypeAdapter(cast(Any, part.type))
        for part in fields(kind)
        if part.name != "value"
    }
    for kind in _KINDS.values()
}


class Edit(BaseModel):
    """One file's part in a step. `base` is the revision that the page saw; "" is no file.

    It has `changes`, a whole `text`, an `upload`, or the name of a file to `copy_of`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    file: str = Field(min_length=1, max_length=500)
    base: str = ""
    changes: tuple[Any, ...] = ()
    text: str | None = None
    upload: str = ""
    copy_of: str = ""

    @field_validator("changes")
    @classmethod
    def _read_changes(cls, sent: tuple[Any, ...]) -> tuple[Change, ...]:
        return tuple(one if isinstance(one, Change) else _change(one) for one in sent)


def _change(sent: Any) -> Change:
    try:
        kind = _KINDS[sent["kind"]]
        readers = _READERS[kind]
        given = {name: readers[name].validate_python(sent[name]) for name in readers.keys() & sent}
        if len(readers) < len(fields(kind)):
            given["value"] = as_typed(sent["value"])
        change: Change = kind(**given)
    except (KeyError, TypeError):
        raise ValueError("not a change") from None
    return change


def as_typed(value: Any) -> Plain:
    if isinstance(value, list):
        return [as_typed(entry) for entry in value]
    if isinstance(value, dict):
        return {key: as_typed(entry) for key, entry in value.items()}
    if isinstance(value, bool):
        return "yes" if value else "no"
    return None if value is None else str(value)
