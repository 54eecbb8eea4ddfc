"""Times whole processes from a table of cards to a PDF, interleaved, each run from scratch."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import pikepdf
import psutil

from benchmarks.decks import write_deck

HERE = Path(__file__).resolve().parent
PEER = "protograf==0.5.2"  # the newest that runs on Python 3.11
ROUNDS = 5


@dataclass
class Case:
    name: str
    folder: Path
    command: list[str | Path]
    times: list[float] = field(default_factory=list)
    memory: int = 0

    @property
    def seconds(self) -> float:
        return median(self.times)

    @property
    def pdf(self) -> Path:
        return next(self.folder.glob("*.pdf"))

    def run(self, *, watch_memory: bool) -> None:
        """Watching takes time from the same cores, so a watched run is not timed."""
        for old in self.folder.glob("*.pdf"):
            old.unlink()
        began = time.perf_counter()
        process = subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL)
        while watch_memory and process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                self.memory = max(self.memory, sum(one.memory_info().rss for one in family))
            time.sleep(0.01)
        if process.wait():
            sys.exit(f"{self.name} failed.")
        if not watch_memory:
            self.times.append(time.perf_counter() - began)

    def pictures(self) -> list[tuple[int, bytes]]:
        with pikepdf.open(self.pdf) as pdf:
            streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
            images = (one for one in streams if one.get("/Subtype") == "/Image")
            return [(int(image.Width), image.read_raw_bytes()) for image in images]


def peer_python() -> Path:
    python = HERE / ".peer" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", HERE / ".peer"], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
    return python


def main() -> int:
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    build = [sys.executable, "-m", "punchboard", "build", "--paper", "a4", "--out", "."]
    ours, peer = [*build, "."], [peer_python(), HERE / "peer.py", "peer.pdf"]
    plans = {
        "1,000 distinct cards": (ours, 1000),
        "1,000 in protograf": (peer, 1000),
        "1,000 in bare ReportLab": ([sys.executable, HERE / "floor.py", "floor.pdf"], 1000),
        "10,000 distinct cards": (ours, 10_000),
        "10,000 copies of 10 cards": (ours, 10, 1000),
        "200 cards, one photograph": (ours, 200, 1, 900),
        "200 cards, one oversized": (ours, 200, 1, 6000),
        "build trevi": ([*build, "trevi"], 1),
        "100 in protograf": (peer, 100),
    }
    with tempfile.TemporaryDirectory() as scratch:
        cases = [
            Case(name, write_deck(Path(scratch, str(number)), *deck), command)
            for number, (name, (command, *deck)) in enumerate(plans.items())
        ]
        for turn in range(ROUNDS + 1):
            for case in cases:
                case.run(watch_memory=turn == 0)
        print(f"| Case | Median of {ROUNDS} | Peak memory | PDF |\n|---|---|---|---|")
        for case in cases:
            memory, size = case.memory / 1e6, case.pdf.stat().st_size / 1e6
            print(f"| {case.name} | {case.seconds:.2f} s | {memory:.0f} MB | {size:.2f} MB |")
        return report(*cases)


def report(*cases: Case) -> int:
    deck, peer, floor, large, copies, photo, oversized, trevi, small_peer = cases
    jpeg = (photo.folder / "photo.jpg").read_bytes()
    dpi = oversized.pictures()[0][0] / 51.5 * 25.4
    measured = [
        ("times as fast as protograf", peer.seconds / deck.seconds, 7, None),
        ("times the floor's time", deck.seconds / floor.seconds, None, None),
        ("MB for 1,000 cards", deck.pdf.stat().st_size / 1e6, None, 2),
        ("times as long for 10,000 as for 1,000", large.seconds / deck.seconds, None, 12),
        ("MB of memory for 10,000", large.memory / 1e6, None, 500),
        ("times as long for 10,000 copies", copies.seconds / deck.seconds, None, 1),
        ("picture stored", len(photo.pictures()), 1, 1),
        ("of them the JPEG's own bytes", sum(b == jpeg for _, b in photo.pictures()), 1, 1),
        ("dpi for oversized art", round(dpi), 300, 300),
        ("times protograf's 100 cards for Trevi", trevi.seconds / small_peer.seconds, None, 1),
    ]
    missed = 0
    print()
    for what, value, least, most in measured:
        met = (least or 0) <= value <= (most or value)
        target = f"at least {least}" if least and not most else f"at most {most}" if most else ""
        print(
            f"{value:8.3g} {what}" + f" (target: {target})" * bool(target) + " MISSED" * (not met)
        )
        missed += not met
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
