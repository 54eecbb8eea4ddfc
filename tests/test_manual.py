"""The manual is run, so that it cannot fall behind the product."""

import inspect
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import punchboard
from punchboard import engine
from punchboard.cli.app import make_app
from punchboard.render import helpers
from punchboard.render.this import This
from tests.paper import drawn

ROOT = Path(__file__).resolve().parents[1]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
MANUAL = "\n".join(PAGES.values())
COMMANDS = get_command(make_app()).commands


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / page], re.DOTALL)


def run_commands(run, page):
    lines = [
        shlex.split(line, comments=True)
        for block in blocks(page, "sh")
        for line in block.splitlines()
    ]
    calls = [words[1:] for words in lines if words[:1] == ["punchboard"]]
    assert calls
    for words in calls:
        result = run(*words)
        assert result.exit_code == 0, (words, result.stderr)


@pytest.fixture
def harbour(write_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUNCHBOARD_SETTINGS", str(tmp_path))
    (manifest,) = blocks("README.md", "yaml")
    return write_game(manifest, folder="harbour")


def test_the_readmes_game_is_short_and_does_what_it_says(harbour, run):
    manifest = harbour / "game.yaml"
    text = manifest.read_text("utf-8")
    assert len(text.splitlines()) <= 11
    run_commands(run, "README.md")
    assert punchboard.check(harbour) == ()
    manifest.write_text(text.replace("2-4", "2-5"), "utf-8")
    assert "needs 20, but there are 18" in run("build", harbour).stderr


def test_the_printing_and_export_pages_run(harbour, run):
    run_commands(run, "docs/printing.md")
    run_commands(run, "docs/exports.md")
    assert Path("output/calibration-a4.pdf").is_file()
    assert Path("output/harbour-cutter/harbour-a4-sheet-1.svg").is_file()


def test_the_api_example_runs(harbour):
    (example,) = blocks("docs/commands.md", "python")
    exec(example, {})
    assert Path("output/trevi-a4.pdf").is_file()


def test_the_template_example_draws(write_game):
    manifest = "name: A\ncomponents:\n  a: {front: a.svg, items: [{name: Salt, text: Sell it.}]}"
    faces = drawn(write_game(manifest, {"a.svg": blocks("docs/templates.md", "svg")[0]}))
    assert len(faces.drawn) == 1 and not faces.problems


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_documented(name):
    assert re.search(rf"`{name}[ `]", PAGES[ROOT / "docs/commands.md"])
    about_it = "\n".join(
        page for page in PAGES.values() if re.search(rf"(`|punchboard ){name}\b", page)
    )
    flags = [flag for p in COMMANDS[name].params for flag in (*p.opts, *p.secondary_opts)]
    assert not [
        f for f in flags if f.startswith("--") and not re.search(rf"{f}(?![\w-])", about_it)
    ]


def test_every_public_name_is_documented_and_typed():
    for module in (punchboard, engine):
        for name in module.__all__:
            assert re.search(rf"`(\w+\.)?{name}\b", MANUAL), name
            if inspect.isfunction(public := getattr(module, name)):
                assert {*inspect.signature(public).parameters, "return"} == {
                    *public.__annotations__
                }


def test_every_template_helper_and_choice_is_documented():
    page = PAGES[ROOT / "docs/templates.md"]
    choices = [name for names in helpers.CHOICE_NAMES.values() for name in names]
    this = [f"this.{name}" for name in This.__annotations__ if name[0] != "_"]
    names = [*choices, *this, *helpers.FILTERS, *helpers.FUNCTIONS]
    assert not [name for name in names if not re.search(rf"[`|]{name}\b", page)]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_pictures_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`]*`", "", PAGES[path], flags=re.DOTALL)
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", PAGES[target], re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
