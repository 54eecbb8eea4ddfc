import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from punchboard.files import bundled
from punchboard.manifest import load
from punchboard.manifest.json_schema import json_schema

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / name).read_text("utf-8") for name in ("manifest.md", "spreadsheets.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
PUBLISHED = json.loads((DOCS / "game.schema.json").read_text("utf-8"))


class EditorsLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """To an editor every key is text, even `on` and `2`."""

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


def faults(manifest):
    validator = jsonschema.Draft202012Validator(PUBLISHED)
    return [fault.message for fault in validator.iter_errors(yaml.load(manifest, EditorsLoader))]


def test_the_published_schema_is_fresh(run):
    printed = json.loads(run("schema").stdout)
    assert printed == PUBLISHED, "Run: punchboard schema > docs/game.schema.json"
    jsonschema.Draft202012Validator.check_schema(printed)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_in_the_manual_loads_and_suits_the_schema(write_game, example):
    table = re.search(r"```csv\n(.*?)```", MANUAL, re.DOTALL)[1]
    game = load(write_game(example, {"goods.csv": table}))
    assert (bool(game.pieces), game.warnings, faults(example)) == (True, (), [])


def test_an_editor_finds_no_fault_in_a_bundled_game():
    manifests = sorted(bundled("components").glob("*/game.yaml"))
    assert manifests
    assert [fault for path in manifests for fault in faults(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "component", ["{sise: poker}", "{groups: [{itmes: []}]}", "{board: {square: 9}}"]
)
def test_an_editor_marks_a_wrong_key(component):
    assert faults(f"name: A\ncomponents: {{goods: {component}}}")


def test_every_key_is_in_the_manual():
    schema = json_schema()
    models = [schema]
    for name in (
        "Component",
        "Grid",
        "Network",
        "Space",
        "TuckBox",
        "Print",
        "Feedback",
        "Question",
    ):
        models.append(schema["$defs"][f"{name}Schema"])
    assert [
        key for model in models for key in model["properties"] if f"`{key}`" not in MANUAL
    ] == []
