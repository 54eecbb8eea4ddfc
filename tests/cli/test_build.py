import errno
import os
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

import punchboard
from tests.paper import words

GOOD = """
name: Harbour
components:
  goods:
    back: back
    items:
      - {name: Salt, cost: 1, copies: 3}
      - {name: "Silk, fine", cost: 2}
  coins: {size: 20 mm, shape: circle, copies: 5}
checks:
  - {count: goods, is: 4}
"""


def test_build_writes_a4_and_letter_and_nothing_else(write_game, run, tmp_path):
    result = run("build", write_game(GOOD), "--out", tmp_path / "out", "--json")
    assert sorted(p.name for p in (tmp_path / "out").iterdir()) == [
        "harbour-a4.pdf",
        "harbour-letter.pdf",
    ]
    assert result.json["ok"] and result.json["pieces"] == 9
    assert [(f["paper"], f["sheets"], f["pages"]) for f in result.json["files"]] == [
        ("a4", 1, 2),
        ("letter", 1, 2),
    ]


@pytest.mark.parametrize("command", ["check", "build"])
def test_every_problem_comes_at_once_and_earlier_output_stays(
    write_game, run, tmp_path, monkeypatch, command
):
    monkeypatch.chdir(tmp_path)
    assert "9 pieces on 1 sheet of paper" in run("build", write_game(GOOD)).stdout
    before = {path: path.read_bytes() for path in Path("output").iterdir()}
    bad = (
        GOOD.replace("is: 4", "is: 5")
        .replace("cost: 2", "icon: shpi")
        .replace("back: back", "back: bak")
    )
    result = run(command, write_game(bad), "--json")
    assert result.exit_code == 1 and not result.json["ok"]
    assert sorted(problem["line"] for problem in result.json["problems"]) == [4, 7, 10]
    assert all(p["file"].endswith("game.yaml") and p["hint"] for p in result.json["problems"])
    assert {path: path.read_bytes() for path in Path("output").iterdir()} == before


@pytest.mark.parametrize(
    "flags",
    [
        ["--paper", "a44"],
        ["--bleed", "lots"],
        ["--bleed", "-1"],
        ["--sides", "both"],
        ["--back-offset", "1"],
    ],
)
def test_a_wrong_call_exits_2(run, flags):
    result = run("build", "anything", *flags)
    assert result.exit_code == 2 and flags[0] in result.stderr


def test_check_warns_of_what_would_stop_a_kit(write_game):
    game = write_game(GOOD + "rulebook: rules.md", {"rules.md": "Hello\n\n![](piece:godos)"})
    (problem,) = punchboard.check(game)
    assert (problem.severity, problem.place.line) == ("warning", 3) and "goods" in problem.hint


def test_backs_alone_are_counted_as_what_they_are(write_game, tmp_path):
    game = write_game(GOOD.replace("copies: 5", "copies: 200"))
    built = punchboard.build(game, tmp_path, paper="a4", sides="backs")
    assert (len(built.pieces), built.files[0].sheets, built.files[0].pages) == (4, 1, 1)


def test_flags_override_the_manifests_print_choices(write_game, tmp_path):
    game = write_game(GOOD + "print: {paper: a3, landscape: yes, sides: fronts}")
    (stated,) = punchboard.build(game, tmp_path).files
    (flagged,) = punchboard.build(game, tmp_path, paper="a4", landscape=False).files
    boxes = [pypdf.PdfReader(file.path).pages[0].mediabox for file in (stated, flagged)]
    assert [(round(box.width), round(box.height)) for box in boxes] == [(1191, 842), (595, 842)]
    assert stated.pages == flagged.pages == 1


@pytest.mark.parametrize(
    ("only", "pieces"),
    [
        ("coins", 5),
        ("goods/salt", 3),
        ("goods/salt#2", 1),
        ("Silk, fine", 1),
        ("cost=1", 3),
        ("goods/Cost=2", 1),
        ("salt,coins", 8),
        (["salt", "cost=1", "coins"], 8),
    ],
)
def test_only_picks_by_deck_item_or_field(write_game, tmp_path, only, pieces):
    game = write_game(GOOD)
    built = punchboard.build(game, tmp_path, paper="a4", only=only)
    assert len(built.pieces) == pieces
    assert words(built.files[0].path)[0].count("salt") == sum("salt" in p.id for p in built.pieces)
    assert not punchboard.verify(game, built.files[0].path, only=only)
    assert punchboard.verify(game, built.files[0].path)


@pytest.mark.parametrize(
    ("only", "meant"), [("godos", "goods"), ("goods/slat", "salt"), ("cots=1", "cost")]
)
def test_only_suggests_what_was_meant(write_game, run, only, meant):
    result = run("build", write_game(GOOD), "--only", only)
    assert result.exit_code == 1 and f'Did you mean "{meant}"' in result.stderr


@pytest.mark.parametrize("name", ["../../evil", "/etc/evil", "a\\\\b:c", "..", "\U0010fffd"])
def test_a_name_cannot_steer_the_output(write_game, tmp_path, name):
    game = write_game(f"name: '{name}'\ncomponents:\n  a: {{}}")
    (file,) = punchboard.build(game, tmp_path / "out", paper="a4").files
    assert list((tmp_path / "out").iterdir()) == [file.path]


@pytest.mark.parametrize(
    ("target", "failure", "code", "said"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space left on device"), 1, "disk space"),
        ("pathlib.Path.replace", PermissionError(errno.EACCES, "Access is denied"), 1, "viewer"),
        ("os.fsync", KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_write_leaves_the_old_file_whole(
    write_game, run, tmp_path, monkeypatch, target, failure, code, said
):
    out = tmp_path / "out"
    out.mkdir()
    (out / "harbour-a4.pdf").write_bytes(b"old")

    def fail(*_):
        raise failure

    monkeypatch.setattr(target, fail)
    result = run("build", write_game(GOOD), "--out", out)
    assert result.exit_code == code and said in result.stderr
    assert {path.name: path.read_bytes() for path in out.iterdir()} == {"harbour-a4.pdf": b"old"}


@pytest.mark.parametrize("words", [["--help"], ["--version"], ["list", "trevi"]])
def test_quick_commands_load_no_pdf_or_drawing_library(words):
    call = [sys.executable, "-X", "importtime", "-m", "punchboard", *words]
    done = subprocess.run(call, capture_output=True, encoding="utf-8", errors="replace", check=True)
    loaded = {
        line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()
    }
    assert "typer" in loaded and done.stdout
    assert not loaded & {
        "pypdf",
        "pikepdf",
        "typst",
        "pypdfium2",
        "PIL",
        "uharfbuzz",
        "jinja2",
        "lxml",
        "pydantic",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("words", "last_line", "stage"),
    [
        ("build .", b"letter.pdf", b"Reading the PDF back"),
        ("check .", b"ready to print", b"Making pictures"),
        ("export . --to png --dpi 20", b" files", b"Making pictures"),
    ],
)
def test_a_terminal_gets_a_progress_bar(write_game, words, last_line, stage):
    import pty

    ours, theirs = pty.openpty()
    call, env = [sys.executable, "-m", "punchboard", *words.split()], os.environ | {"TERM": "xterm"}
    with subprocess.Popen(call, stderr=theirs, stdout=theirs, env=env, cwd=write_game(GOOD)):
        os.close(theirs)
        shown = b""
        while last_line not in shown:
            shown += os.read(ours, 65536)
    os.close(ours)
    assert stage in shown


def test_a_build_loads_nothing_that_only_other_commands_need(write_game):
    folder = write_game(GOOD + "setup: [{shuffle: goods}]")
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from punchboard.cli import main; main()"
    )
    call = [sys.executable, "-c", script, "build", ".", "--paper", "a4"]
    loaded = subprocess.check_output(call, cwd=folder, text=True).split()
    assert "punchboard.checks.setup" in loaded
    others = ["analysis", "play", "studio", "kit", "exports", "engine.loading", "cli.commands.kit"]
    assert {"rich", *(f"punchboard.{name}" for name in others)}.intersection(loaded) == set()
