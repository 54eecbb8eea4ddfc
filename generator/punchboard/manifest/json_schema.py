"""The manifest's keys as a JSON Schema, for editors to complete and check as one types."""

from punchboard.manifest import claims, schema, setup
from punchboard.manifest.validation import Json, Schema

_TRANSLATED_KEY = "_[a-z]{2}([_-][A-Za-z0-9]{2,8})?$"
_PARTS = (
    claims.ClaimSchema,
    schema.ComponentSchema,
    claims.DrawSchema,
    schema.FeedbackSchema,
    schema.GridSchema,
    schema.GroupSchema,
    schema.HexagonsSchema,
    claims.HopeSchema,
    schema.KeywordSchema,
    schema.NetworkSchema,
    schema.PrintSchema,
    schema.QuestionSchema,
    schema.SpaceSchema,
    setup.StepSchema,
    schema.SymbolSchema,
    schema.TuckBoxSchema,
)


def json_schema() -> Json:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Punchboard game",
        "required": ["name", "components"],
        **_described(schema.GameSchema),
        "$defs": {part.__name__: _described(part) for part in _PARTS},
    }


def _described(part: type[Schema]) -> Json:
    keys = part.keys.items()
    described: Json = {
        "type": "object",
        "properties": {
            name: {"description": key.description, **key.holds.json} for name, key in keys
        },
    }
    if required := [name for name, key in keys if key.required]:
        described["required"] = required
    if not part.is_open:
        described |= {"additionalProperties": False, "patternProperties": {_TRANSLATED_KEY: {}}}
    return described
