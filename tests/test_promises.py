"""All that programs and stored files may rely on is listed in `public.txt`, and is still there.

Each kind of line has a test here, which fails if a listed name goes or a public one is not listed.
"""

import inspect
import json
import re
import zipfile
from collections.abc import Mapping
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass
from pathlib import Path

import jinja2
import pytest
import yaml
from PIL import Image
from typer.main import get_command

import punchboard
from punchboard import engine
from punchboard.cli.app import make_app
from punchboard.model.game import THEMES
from punchboard.model.size import PAPERS, PIECE_SIZES
from punchboard.render import helpers
from punchboard.render.layouts.library import Layouts
from punchboard.render.renderer import FaceRenderer
from punchboard.render.themes.kinds import BUILT_INS
from punchboard.render.themes.theme import read_theme
from punchboard.render.this import This
from tests.paper import template
from tests.stand_in import reply, serving

TESTS = Path(__file__).parent
CORPUS = TESTS / "release/format-1"
FERRY, ORCHARD = CORPUS / "ferry", TESTS / "release/release-2/orchard"
TEMPLATES = TESTS.parent / "templates"
KINDS = ("choice", "attribute", "json", "manifest", "layout", "size", "template", "built-in")
KINDS += ("themed", "shown", "field")
LINES = [
    line
    for line in (TESTS / "public.txt").read_text("utf-8").splitlines()
    if line.strip() and not line.startswith("#")
]
FOR_RULES = ("Table", "Zone", "Rules")
INTERNAL = {"Table.guess", "Table.note_mixing", "Table.stand_in", "Table.view", "Rules.view"}
BY_NAME = ("components", "columns", "fields", "files", "counts")
SAME_AS_AT_THE_TOP = r" (against|variants\.\*)\.(results|findings)\."
# The unknown font gives every command a problem to report.
SMALL = """
name: Small
print: {paper: a4}
components:
  cards: {size: mini, front: {font: Nowhere Sans}, items: [Salt, Silk]}
"""


def promised(kind):
    """The lines of that kind, without it. Commands, flags, macros and Python names have none."""
    if kind:
        lines = [line.removeprefix(f"{kind} ") for line in LINES if line.startswith(f"{kind} ")]
    else:
        lines = [line for line in LINES if line.split()[0] not in KINDS]
    assert lines
    return lines


def assert_listed(kind, there):
    """`there` is all that the product has of that kind."""
    __tracebackhide__ = True
    there, listed = dict.fromkeys(there), promised(kind)
    faults = {
        "Promised, but gone": [line for line in listed if line not in there],
        "If these are public, add them to public.txt": [one for one in there if one not in listed],
    }
    report = [
        "\n".join([f"{fault}:", *(f"{kind} {line}".strip() for line in lines)])
        for fault, lines in faults.items()
        if lines
    ]
    if report:
        pytest.fail("\n\n".join(report), False)


def parameters(function):
    for place, one in enumerate(inspect.signature(function).parameters.values(), 1):
        yield f"{one.name} " + ("by name" if one.kind is one.KEYWORD_ONLY else f"at {place}")


def names():
    for name, command in get_command(make_app()).commands.items():
        flags = [flag for p in command.params for flag in (*p.opts, *p.secondary_opts)]
        yield f"punchboard {name}"
        yield from (f"punchboard {name} {flag}" for flag in flags if flag.startswith("--"))
    # A built-in that `new` has copied into a game goes on importing these.
    for path in sorted(TEMPLATES.glob("*.jinja")):
        for macro in re.findall(r"{% macro (.*?\))", path.read_text("utf-8")):
            yield f"punchboard/{path.name} {macro}"
    for module in (punchboard, engine):
        for name in module.__all__:
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(function := getattr(module, name)):
                yield from (f"{module.__name__}.{name} {one}" for one in parameters(function))


def reached(values, path, step):
    """All that lies at a path such as `a.*.b`, where `*` is each member of a list or a map."""
    for key in path.split("."):
        if key == "*":
            groups = (v.values() if isinstance(v, Mapping) else v or () for v in values)
            values = [member for group in groups for member in group]
        else:
            values = [found for value in values for found in step(value, key)]
    return values


def attribute(value, name):
    return [getattr(value, name)] if hasattr(value, name) else []


def errors(folder):
    return [str(problem) for problem in punchboard.check(folder) if problem.severity == "error"]


def test_commands_flags_names_and_macros_are_those_listed():
    assert_listed("", names())


def test_a_name_that_goes_or_comes_is_noticed(monkeypatch):
    kept = [name for name in punchboard.__all__ if name != "Build"]
    monkeypatch.setattr(punchboard, "__all__", [*kept, "__version__"])
    both = r"gone:\npunchboard.Build\n\n.*\npunchboard.__version__$"
    with pytest.raises(pytest.fail.Exception, match=both):
        assert_listed("", names())


def flag_choices(run):
    for name in get_command(make_app()).commands:
        for flag, choices in re.findall(r"(--[\w-]+) <(\S+\|\S+)>", run(name, "--help").stdout):
            yield from (f"{name} {flag} {choice}" for choice in choices.split("|"))


def test_flags_keep_their_choices(run):
    assert_listed("choice", flag_choices(run))


@contextmanager
def linked(write_game):
    """A game whose spreadsheet differs from its link's in each way."""
    with serving(lambda _: reply(b"Name,Cost\nSalt,2\nWool,1\n")) as address:
        manifest = f"name: A\ncomponents:\n  a: {{spreadsheet: a.csv, link: '{address}/a.csv'}}"
        yield write_game(manifest, {"a.csv": "Name,Cost\nSalt,1\nSilk,1\n"}, "linked")


def test_values_keep_their_attributes_and_methods(write_game, tmp_path, manual):
    game, small = punchboard.load(FERRY), write_game(SMALL)
    table = engine.set_up(game, 2, 0)
    with pytest.raises(punchboard.GameError) as refusal:
        punchboard.load(write_game("name: [", folder="broken"))
    unwritten = type("Unwritten", (engine.Rules,), {})
    unwritten.__abstractmethods__ = frozenset()
    built = punchboard.build(small, tmp_path)
    with linked(write_game) as folder:
        pulled = punchboard.pull(folder)
    values = {
        "Game": [game],
        "Component": list(game.components.values()),
        "Item": [game.pieces[0].item],
        "Piece": [game.pieces[0]],
        "GameError": [refusal.value],
        "Problem": refusal.value.problems,
        "Build": [built],
        "SheetFile": built.files,
        "make_kit()": [punchboard.make_kit(small, tmp_path)],
        "export()": [punchboard.export(small, "svg", tmp_path)],
        "gather_feedback()": [punchboard.gather_feedback(CORPUS / "filled-form.pdf", tmp_path)],
        "Simulation": [punchboard.simulate(game, players=2, games=2)],
        "Table": [table],
        "Zone": [table.zone("cargo")],
        "Rules": [unwritten(table)],
        "Move": [engine.Move("pass")],
        "spaces_of()": [engine.spaces_of(game, "river")],
        "odds()": [punchboard.odds(game, "cargo", 2, {"kind": "food"})],
        "pull()": [pulled],
    }

    def holds(line):
        owner, path, parameter = re.fullmatch(r"([^.]+)\.(\S+) ?(.*)", line).groups()
        found = reached(values[owner], path, attribute)
        if parameter:
            return found and all(parameter in parameters(method) for method in found)
        return found

    assert [line for line in promised("attribute") if not holds(line)] == []
    assert not any(map(holds, ["Table.gone", "Table.move source at 1", "spaces_of().*.gone"]))

    # An attribute is public if the manual's table gives it, or if it is a method that rules can call.
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", manual("commands"), re.MULTILINE))
    public = {
        f"{owner}.{name}"
        for owner, (value, *_) in values.items()
        for name in dir(value)
        if f"`{name}`" in rows.get(owner, "")
        or (owner in FOR_RULES and name[0] != "_" and inspect.ismethod(getattr(value, name)))
    }
    assert sorted(public - INTERNAL - set(promised("attribute"))) == []


def json_documents(run, write_game, out):
    """From each command, with something in every list that can be filled."""
    small = write_game(SMALL.replace("components", "theme: modern\ncomponents"))
    trial = ["--games=9", "--move-limit=26", "--workers=1", "--cards", "--against", FERRY]
    calls = [
        ("check", small),
        ("list", ORCHARD),
        ("kit", small, "--ink=low", "--paper=a4", "--out", out),
        ("verify", small, CORPUS / "sheets/ferry-a4.pdf"),
        ("calibrate", "--paper", "a4", "--out", out),
        ("export", small, "--to", "svg", "--out", out),
        ("feedback", CORPUS / "filled-form.pdf", "--out", out),
        ("icons", "kraken", "anchor", "--picture", out / "icons.png"),
        ("odds", FERRY, "--from", "cargo", "--draw", 2, "--where", "kind=food"),
        ("simulate", FERRY, *trial),
        ("simulate", ORCHARD, "--games=2", "--workers=1", "--vary=tools/ladder.cost=3,4"),
    ]
    for call in calls:
        yield call[0], run(*call, "--json").json
    with linked(write_game) as folder:
        yield "pull", run("pull", folder, "--json").json
    (kit,) = out.glob("*.zip")
    with zipfile.ZipFile(kit) as archive:
        (record,) = (name for name in archive.namelist() if name.endswith("/pieces.json"))
        yield "pieces.json", json.loads(archive.read(record))
    manifest = small / "game.yaml"
    manifest.write_bytes(manifest.read_bytes().replace(b"Silk", b"Wool"))
    yield "build", run("build", small, "--since", kit, "--out", out, "--json").json


def paths_in(value, path=()):
    """A `*` is each member of a list, or of a map whose keys are the game's own."""
    value = asdict(value) if is_dataclass(value) else value
    if isinstance(value, dict) and not (path and path[-1] in BY_NAME):
        for name, inner in value.items():
            yield ".".join((*path, name))
            yield from paths_in(inner, (*path, name))
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from paths_in(member, (*path, "*"))


def test_json_has_the_keys_listed(run, write_game, tmp_path):
    documents = json_documents(run, write_game, tmp_path)
    lines = (f"{name} {path}" for name, document in documents for path in paths_in(document))
    # These hold results and findings as the top does.
    assert_listed("json", (one for one in lines if not re.search(SAME_AS_AT_THE_TOP, one)))


def schema_keys(schema, node, path=(), within=()):
    """Each key's path in the JSON Schema, and each word that the key may be."""
    if (name := node.get("$ref", "").rpartition("/")[2]) and name not in within:
        yield from schema_keys(schema, schema["$defs"][name], path, (*within, name))
    for form in (*node.get("anyOf", ()), *node.get("oneOf", ()), *node.get("allOf", ())):
        yield from schema_keys(schema, form, path, within)
    words = (word for word in node.get("enum", ()) if isinstance(word, str) and word.islower())
    yield from (f"{'.'.join(path)} {word}" for word in words)
    for name, inner in node.get("properties", {}).items():
        yield ".".join((*path, name))
        yield from schema_keys(schema, inner, (*path, name), within)
    for members in (node.get("items"), node.get("additionalProperties")):
        if isinstance(members, dict):
            yield from schema_keys(schema, members, (*path, "*"), within)


def test_the_manifest_has_the_keys_listed(run):
    schema = json.loads(run("schema").stdout)
    assert_listed("manifest", schema_keys(schema, schema))


def test_a_layout_has_the_keys_listed(run):
    schema = json.loads(run("schema", "--layout").stdout)
    # Under low_ink stand a layer's own keys again.
    assert_listed("layout", (one for one in schema_keys(schema, schema) if "low_ink." not in one))


def test_named_sizes_keep_their_lengths(write_game):
    sizes = dict(line.split(" is ") for line in promised("size"))
    parts = {f"part {number}": {"size": name} for number, name in enumerate(sizes)}
    game = punchboard.load(write_game(json.dumps({"name": "Sizes", "components": parts})))
    read = (f"{part.size.width:g} x {part.size.height:g}" for part in game.components.values())
    assert dict(zip(sizes, read, strict=True)) == sizes
    assert {name.replace("-", " ") for name in (*PIECE_SIZES, *PAPERS)} <= sizes.keys()


def test_templates_keep_what_they_see_and_call(write_game):
    manifest = """
        name: Probe
        version: "1"
        designer: A designer
        components:
          board:
            front: {template: probe.svg, title: Probe}
            fields: {cost: 1}
            board: {square: 40 mm, map: [". ."], legend: {.: road}}
    """

    def faults(expressions):
        body = "".join(f"\n<g>{{{{ {expression} }}}}</g>" for expression in expressions)
        return errors(write_game(manifest, {"probe.svg": template(body, "0 0 80 40")}))

    assert faults(promised("template")) == []
    for gone in (
        "gone",
        "this.gone",
        "this.game.gone",
        "1|gone",
        "1 is gone",
        'icon("x", 5, 5, 9, gone=1)',
    ):
        assert faults([gone]), gone


def test_all_that_a_template_can_call_is_listed():
    game = punchboard.load(FERRY)
    ours, jinjas = FaceRenderer(game, game.printing)._templates.jinja, jinja2.Environment()
    forms = [
        *(rf"\|{name}\b" for name in ours.filters.keys() - jinjas.filters if name[0] != "_"),
        *(rf" is {name}\b" for name in ours.tests.keys() - jinjas.tests),
        *(rf"^{name}\(" for name in helpers.FUNCTIONS),
        *(rf"^this\.{name}\b" for name in (*This.__annotations__, *vars(This)) if name[0] != "_"),
        *(rf"^text_box.* {name}=" for name in helpers.CHOICE_NAMES[helpers.TextBox]),
        *(rf"^icon.* {name}=" for name in helpers.CHOICE_NAMES[helpers.Icon]),
    ]
    listed = "\n".join(promised("template"))
    assert [form for form in forms if not re.search(form, listed, re.MULTILINE)] == []


SAMPLES = {"icon": "anchor", "picture": "art.png", "colour": "teal", "font": "Vollkorn"}
SAMPLES |= {"title_font": "Cinzel", "fit": "whole", "others": False}
ART = {"art.png": (FERRY / "art/dusk.png").read_bytes()}


def test_built_ins_keep_their_settings(write_game):
    kinds = {
        "grid-board": {
            "board": {"square": 40, "border": 12, "map": [". ."], "legend": {".": "road"}}
        },
        "network-board": {
            "size": 90,
            "board": {"circle": 20, "spaces": [{"id": "a", "at": [45, 55]}]},
        },
        "hexagon-board": {"board": {"hexagon": 40, "border": 12, "map": [". ."]}},
        "box": {"tuck_box": {"for": ["card"], "stock": 12}},
        "die": {"die": 6},
    }

    def faults(lines):
        parts = {}
        for name, setting in map(str.split, lines):
            part = parts.setdefault(name, kinds.get(name, {}) | {"front": {"template": name}})
            part["front"][setting] = SAMPLES.get(setting, 3)
        return errors(write_game(json.dumps({"name": "Probe", "components": parts}), ART))

    assert faults(promised("built-in")) == []
    assert faults(["card gone"])
    declared = (
        f"{path.stem} {name}"
        for path in sorted(TEMPLATES.glob("*.svg"))
        for name in re.match(r"{#- settings: (.*) -#}", path.read_text("utf-8"))[1].split(", ")
    )
    assert_listed("built-in", declared)


def test_a_themes_built_ins_have_the_settings_listed():
    settings = (f"{kind} {name}" for kind, one in BUILT_INS.items() for name in one.settings)
    assert_listed("themed", settings)


def test_a_layout_sees_the_names_listed(write_game, monkeypatch):
    """A theme's layout that `new` or the studio has copied into a game goes on reading these."""
    manifest = """
        name: Probe
        players: 2
        symbols: {wood: log}
        components:
          card: {front: {costs: [wood], stats: [range], tags: [type]}, fields: &fields {
            wood: 1, range: 2, type: Ware}}
          tile: {front: {stats: [range]}, fields: *fields}
          token: {front: {stats: [range]}, fields: *fields}
          suited: {fields: {suit: hearts, rank: 3}}
          aid: {front: {legend: yes}}
          box: {tuck_box: {for: [card], stock: 12}}
          die: {die: 6}
          board: {size: 90, board: {circle: 20, lines: [a - b], spaces: [
            {id: a, at: [25, 55]}, {id: b, at: [65, 55]}]}}
    """
    stated = yaml.safe_load(manifest)
    for kind in BUILT_INS:
        part = stated["components"].setdefault(kind, {})
        part["front"] = part.get("front", {}) | {"template": f"{kind}.yaml"}
    layouts = {f"{kind}.yaml": f"kind: {kind}\nlayers: [{{text: A}}]" for kind in BUILT_INS}
    game = punchboard.load(write_game(json.dumps(stated), layouts))
    seen = [f"any {path}" for theme in THEMES for path in paths_in({"theme": read_theme(theme)})]
    own_names = Layouts.own_names

    def noting(self, layout, face):
        names = own_names(self, layout, face)
        for path in paths_in(names):
            for_any = path.split(".")[0] in ("theme", "landscape")
            seen.append(f"{'any' if for_any else layout.kind} {path}")
        return names

    monkeypatch.setattr(Layouts, "own_names", noting)
    renderer = FaceRenderer(game, game.printing)
    for part in game.components.values():
        assert renderer.render(part, part.items[0], "front").face
    assert_listed("shown", seen)


def test_built_ins_keep_the_other_names_of_their_fields(write_game, tmp_path):
    lines = [*promised("field"), "gone fills card title"]
    parts = {}
    for number, line in enumerate(lines):
        other, _, name, usual = line.split()
        rest = {"number": 5} if (name, usual) == ("number", "label") else {}
        items = [{"id": field, field: SAMPLES.get(usual, 3), **rest} for field in (usual, other)]
        # Drawn as backs, which do not print the id.
        parts[f"part{number}"] = {"size": 40, "front": "blank.svg", "back": name, "items": items}
    manifest = json.dumps({"name": "Probe", "components": parts})
    game = write_game(manifest, ART | {"blank.svg": template("", "0 0 40 40")})
    folder = punchboard.export(game, "png", tmp_path, dpi=50).folder
    looks = [{Image.open(p).tobytes() for p in folder.glob(f"{part}_*back.png")} for part in parts]
    assert [line for line, look in zip(lines, looks, strict=True) if len(look) != 1] == lines[-1:]
