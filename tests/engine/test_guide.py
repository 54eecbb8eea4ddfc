import shlex
import subprocess
import sys

import pytest
import typer.main

from punchboard import engine
from punchboard.checks import check_game
from punchboard.cli.app import make_app
from punchboard.manifest import load
from punchboard.manifest.claims import ClaimSchema, DrawSchema
from punchboard.manifest.setup import StepSchema


def test_the_guide_takes_its_game_from_manifest_to_report(run, pile_up, manual, monkeypatch):
    folder = pile_up().parent
    monkeypatch.chdir(folder)
    for line in manual("engine", "sh")[0].splitlines():
        assert run(*shlex.split(line)[1:]).exit_code == 0
    report = (folder / "report.html").read_text(encoding="utf-8")
    assert manual("engine", "text")[0].strip() in report
    designers_test = {}
    exec(manual("engine", "python")[-2], designers_test)
    designers_test["test_the_rules_conform"]()


def test_the_guides_deck_builder_conforms_and_its_cards_are_all_used(
    run, write_game, manual, monkeypatch
):
    manifest, rules = manual("engine", "yaml")[1], manual("engine", "python")[1]
    folder = write_game(manifest, {"rules.py": rules}, "bazaar")
    monkeypatch.chdir(folder.parent)
    assert engine.check_rules(load(folder), games=1) == ()
    said = run(
        *shlex.split(manual("engine", "sh")[1])[1:], "--workers=1", "--games=60", "--json"
    ).json
    assert [variant["value"] for variant in said["variants"]] == [2, 3, 4]
    assert said["results"][0]["finished"] == 60
    assert all(card["played"] for card in said["results"][0]["cards"])
    assert ": buy Stall with Copper, Copper" in run("play", folder, "--people=0", "--seed=1").stdout
    write_game(
        manifest, {"rules.py": rules.replace("self.table.mark_used(move.piece)", "")}, "bazaar"
    )
    assert (
        "never played" in run("simulate", folder, "--workers=1", "--games=40", "--players=2").stdout
    )


def test_the_example_of_an_executor_runs_as_a_script(manual, tmp_path):
    script = tmp_path / "example.py"
    script.write_text(manual("engine", "python")[-1], encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, check=True)
    assert 15 < float(done.stdout) < 45


def test_the_page_on_checks_shows_what_really_happens(run, write_game, manual):
    manifest = manual("checks", "yaml")[0]
    assert check_game(load(write_game(manifest))) == ()
    problems = check_game(load(write_game(manifest.replace("players: 2-4", "players: 2-5"))))
    assert manual("checks", "text")[0] in [f"{one.message}\n{one.hint}\n" for one in problems]
    assert run(*shlex.split(manual("checks", "sh")[0])[1:]).exit_code == 0
    folder = write_game(manifest + manual("checks", "yaml")[1])
    assert check_game(load(folder)) == ()
    typed, *shown, _ = manual("checks", "console")[0].splitlines()
    assert run("odds", folder, *shlex.split(typed)[4:]).stdout.splitlines()[: len(shown)] == shown


@pytest.mark.parametrize("schema", [ClaimSchema, DrawSchema, StepSchema])
def test_every_key_is_documented(manual, schema):
    page = manual("checks")
    assert [key for key in schema.keys if f"`{key}`" not in page and f"{key}:" not in page] == []


@pytest.mark.parametrize(
    ("command", "page"), [("odds", "checks"), ("simulate", "engine"), ("play", "engine")]
)
def test_every_flag_is_documented(manual, command, page):
    commands = typer.main.get_command(make_app()).commands
    params = commands[command].params
    section = manual(page).casefold().split(f"\n## {command}\n")[1].split("\n## ")[0]
    flags = [flag for param in params for flag in param.opts if flag.startswith("--")]
    shared = {flag for param in commands["list"].params for flag in param.opts} - {"--json"}
    assert [flag for flag in flags if flag not in shared and f"`{flag}" not in section] == []


def test_every_name_that_rules_may_import_is_documented(manual):
    assert [name for name in engine.__all__ if f"`{name}" not in manual("engine")] == []
