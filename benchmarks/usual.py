"""Times usual games as whole processes, in turn with the first release: `usual [ROUNDS]`."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import Case, Target, print_cases, print_targets, run_in_turn
from benchmarks.usual_games import write_board, write_cards

HERE = Path(__file__).resolve().parent
RELEASE = "6a3a52f"
THEMES = ("fantasy", "modern", "science-fiction", "storybook")
BUILD, KIT, PNG = "build --paper a4", "kit", "export --to png"


def release_python() -> Path:
    folder = HERE / ".release"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    if subprocess.run([python, "-P", "-c", "import punchboard"], capture_output=True).returncode:
        source = f"git+{HERE.parent.as_uri()}@{RELEASE}"
        subprocess.run([python, "-m", "pip", "install", "--quiet", source], check=True)
    return python


def plan(scratch: Path) -> dict[str, Case]:
    pythons: dict[str, str | Path] = {"": sys.executable, ", release": release_python()}
    # A shared machine's speed drifts, so games that are compared run one after the other.
    games = {
        **{theme: write_cards(scratch / theme, 120, theme=theme) for theme in THEMES},
        "plain": write_cards(scratch / "plain", 120),
        "1,200 cards": write_cards(scratch / "more", 1200),
        "6 pictures": write_cards(scratch / "fewer", 6, pictured=True),
        "pictured": write_cards(scratch / "pictured", 60, pictured=True),
        "1,000 spaces": write_board(scratch / "board", 40, 25),
        "10,000 spaces": write_board(scratch / "large-board", 100, 100),
    }
    compared = {"plain": (BUILD, KIT, PNG), "pictured": (BUILD, KIT)}
    cases = {}
    for game, folder in games.items():
        for command in compared.get(game, (BUILD,)):
            for suffix in pythons if game in compared else ("",):
                name = f"{game}: {command.split()[0]}{suffix}"
                (out := scratch / f"out-{len(cases)}").mkdir()
                words = ["-m", "punchboard", *command.split(), str(folder), "--out", "."]
                cases[name] = Case(name, out, [pythons[suffix], *words])
    return cases


def targets(cases: dict[str, Case]) -> list[Target]:
    def faster(name: str, least: float) -> Target:
        times = cases[f"{name}, release"].seconds / cases[name].seconds
        return Target(f"times as fast as the release, {name}", times, least)

    def longer(game: str, than: str, most: float) -> Target:
        times = cases[f"{game}: build"].seconds / cases[f"{than}: build"].seconds
        return Target(f"times as long for {game} as for {than}", times, most=most)

    return [
        faster("plain: build", 2.5),
        faster("plain: kit", 4),
        faster("plain: export", 3),
        *(longer(theme, "plain", 1.5) for theme in THEMES),
        faster("pictured: build", 3.5),
        Target("MB for the pictured sheets", cases["pictured: build"].written / 1e6, most=10),
        faster("pictured: kit", 8),
        Target("MB for the pictured kit", cases["pictured: kit"].written / 1e6, most=40),
        Target("MB of memory for it", cases["pictured: kit"].memory / 1e6, most=1000),
        longer("1,200 cards", "plain", 12),
        longer("pictured", "6 pictures", 12),
        longer("10,000 spaces", "1,000 spaces", 12),
    ]


def main(rounds: int = 3) -> int:
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    with tempfile.TemporaryDirectory() as scratch:
        cases = plan(Path(scratch))
        run_in_turn(list(cases.values()), rounds, watched=[cases["pictured: kit"]])
        print_cases(list(cases.values()))
        return print_targets(targets(cases))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
