"""What users made with the first release still works, and gives the same values."""

import csv
import json
import runpy
import shutil
from pathlib import Path

import pytest

import punchboard
from tests import paper
from tests.release.compare import without_new_keys

CORPUS = Path(__file__).with_name("format-1")
FERRY = CORPUS / "ferry"
KIT = CORPUS / "kits/ferry-0.3-kit.zip"


def expected(name):
    return json.loads((CORPUS / "expected" / name).read_bytes())


@pytest.fixture
def edited(tmp_path):
    """A copy of Ferry in which the two Figs cards have another word."""
    folder = shutil.copytree(FERRY, tmp_path / "ferry")
    cargo = folder / "cargo.csv"
    cargo.write_bytes(cargo.read_bytes().replace(b"more.", b"less."))
    return folder


def test_a_manifest_gives_the_same_pieces(run):
    then = expected("list.json")
    now = run("list", FERRY, "--json").json
    assert without_new_keys(now, then) == then
    assert list(now["components"]) == list(then["components"])


@pytest.mark.parametrize(
    "game", [FERRY, "trevi", "trove", "vacation-fever"], ids=lambda g: Path(g).name
)
def test_an_upgrade_makes_nobody_reprint_a_kit(run, tmp_path, game):
    (kit,) = (CORPUS / "kits").glob(f"{Path(game).name}-*.zip")
    built = run("build", game, "--since", kit, "--out", tmp_path, "--json").json
    assert (built["ok"], built["take_out"], built["pieces"], built["files"]) == (True, [], 0, [])


def test_only_the_card_edited_since_a_kit_is_printed(edited, tmp_path):
    built = punchboard.build(edited, tmp_path, since=KIT)
    assert [piece.id for piece in built.pieces] == ["cargo/figs#1", "cargo/figs#2"]
    ((old, copies),) = built.take_out
    assert old.endswith("(cargo/figs)") and copies == 2
    fronts = paper.words(built.files[0].path)[0]
    assert fronts.count("less.") == fronts.count("Home port: Évora") == 2


@pytest.mark.parametrize("pdf, only", [("ferry-a4.pdf", ()), ("ferry-letter.pdf", "cargo")])
def test_old_sheets_are_verified(pdf, only):
    assert punchboard.verify(FERRY, CORPUS / "sheets" / pdf, only=only) == ()


def test_old_sheets_are_refused_for_the_card_edited_since(edited):
    problems = punchboard.verify(edited, CORPUS / "sheets/ferry-a4.pdf")
    miscounted = [problem.message for problem in problems if "should be" in problem.message]
    assert miscounted == ["cargo/figs is there 0 times, and should be 2."]


def test_a_filled_form_gives_its_answers(run, tmp_path):
    assert run("feedback", CORPUS / "filled-form.pdf", "--out", tmp_path).exit_code == 0
    with (tmp_path / "feedback.csv").open(encoding="utf-8-sig", newline="") as table:
        (row,) = csv.DictReader(table)
    answers = {
        "Game": "Ferry",
        "Version": "0.3",
        "Your name": "",
        "Players": "3",
        "Minutes played": "12",
        "How much did you enjoy it?": "Loved it",
        "How clear were the rules?": "",
        "Would you play it again?": "No",
        "Which cargo did you never want?": "Figs, from Évora",
        "How long did it feel?": "About right",
        "Anything else?": "'=1+1",
    }
    assert without_new_keys(row, answers) == answers


@pytest.mark.parametrize(
    "way, offset", [({}, (1.5, -1)), ({"sides": "short-edge", "landscape": True}, (-2, 0.5))]
)
def test_a_saved_printer_moves_the_backs_by_its_offset(monkeypatch, tmp_path, way, offset):
    settings = shutil.copytree(CORPUS / "settings", tmp_path / "settings")
    monkeypatch.setenv("PUNCHBOARD_SETTINGS", str(settings))

    def sun_on_the_back(**printer):
        built = punchboard.build(FERRY, tmp_path, only="orders/rush", **way, **printer)
        return paper.bounds(paper.coloured(paper.pages(built.files[0].path)[1], "#ffd98a"))

    plain, moved = sun_on_the_back(), sun_on_the_back(printer="Home")
    assert (moved.x - plain.x, moved.y - plain.y) == pytest.approx(offset, abs=0.15)


@pytest.mark.parametrize(
    "game, ending",
    [
        ("trevi", "Seat 2 (counter) wins, after 44 turns."),
        ("trove", "Seat 2 (curator) wins, after 141 turns."),
        ("vacation-fever", "Seat 2 (navigator) wins, after 21 turns."),
        (FERRY, "Seat 3 (pilot) wins, after 29 turns."),
    ],
    ids=["trevi", "trove", "vacation-fever", "ferry"],
)
def test_a_saved_game_replays_to_the_same_end(run, game, ending):
    replayed = run("play", game, "--replay", CORPUS / f"saved/{Path(game).name}.json")
    assert replayed.exit_code == 0 and ending in replayed.stdout


def test_an_unfinished_game_is_played_on_from_where_it_stopped(run, tmp_path):
    old, new = CORPUS / "saved/ferry-unfinished.json", tmp_path / "saved.json"
    played = run("play", FERRY, "--replay", old, "--save", new, input="1\nq\n")
    assert played.exit_code == 0 and "Tolls paid: 2" in played.stdout
    before, after = (json.loads(path.read_bytes())["moves"] for path in (old, new))
    assert after[: len(before)] == before and len(after) > len(before)


def test_rules_give_the_same_simulation(run):
    then = expected("simulate.json")
    now = run("simulate", FERRY, "--games=20", "--seed=1", "--workers=1", "--cards", "--json").json
    assert without_new_keys(now, then) == then


def test_a_program_on_the_python_api_learns_the_same(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("sys.argv", ["script.py", str(tmp_path)])
    runpy.run_path(str(CORPUS / "script.py"), run_name="__main__")
    assert json.loads(capsys.readouterr().out) == expected("script.json")
