"""Times the preview from a save to the new picture in Chromium: `python benchmarks/preview.py`.

A deck of 1,000 different two-sided cards is open in the browser, scrolled to its middle. One card
is edited in the manifest, then in a spreadsheet; then the template that draws them all is edited.
Saves come at uneven intervals, so that some land while the last one is still being checked.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from punchboard.files import bundled

TARGET_SECONDS = 1.0
PAUSES = (0.1, 0.5, 2.0, 4.0)
HEAD = "name: Benchmark\ncomponents:\n  cards:\n    front: card.svg\n    back: back\n"

# Notes the time at which the first frame with a new picture in this face has been drawn.
WATCH = """face => {
  window.shown = new Promise((resolve) => {
    const seen = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    new MutationObserver(seen).observe(face, {childList: true, subtree: true});
  });
}"""


def write_game(folder: Path, cards: int, *, spreadsheet: bool) -> Path:
    """Returns the file that holds the cards."""
    shutil.copyfile(bundled("templates") / "card.svg", folder / "card.svg")
    rows = [(f"Card {n}", n % 7, f"Gain {n} coins when you reach a port.") for n in range(cards)]
    if spreadsheet:
        table = "Name,Cost,Icon,Text\n" + "".join("{},{},gem,{}\n".format(*row) for row in rows)
        (folder / "cards.csv").write_text(table, encoding="utf-8")
        source = "    spreadsheet: cards.csv\n"
    else:
        line = "      - {{name: {}, cost: {}, icon: gem, text: {}}}\n"
        source = "    items:\n" + "".join(line.format(*row) for row in rows)
    (folder / "game.yaml").write_text(HEAD + source, encoding="utf-8")
    return folder / ("cards.csv" if spreadsheet else "game.yaml")


@contextmanager
def previewing(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "punchboard", "preview", str(folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def time_saves(page: Page, card: int, file: Path, old: str, new: str, saves: int) -> list[float]:
    """Each save replaces `old` with `new`, in which {} is the number of the save."""
    face = page.get_by_role("img", name=f"Card {card}, front", exact=True)
    face.scroll_into_view_if_needed()
    face.locator("img").wait_for()
    page.locator("[aria-busy]").first.wait_for(state="detached")
    text, seconds = file.read_text(encoding="utf-8"), []
    for number, pause in zip(range(saves), cycle(PAUSES)):
        time.sleep(pause)
        face.evaluate(WATCH)
        saved = time.time()
        file.write_text(text.replace(old, new.format(number)), encoding="utf-8")
        seconds.append(page.evaluate("window.shown") / 1000 - saved)
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cards", type=int, default=1000)
    parser.add_argument("--saves", type=int, default=12)
    asked = parser.parse_args()
    card, met = asked.cards // 2, True
    one_card = f"Gain {card} coins", "Lose {} coins"
    cases = {
        "One card in the manifest": (False, None, one_card),
        "One card in a spreadsheet": (True, None, one_card),
        "The template of every card": (True, "card.svg", ("</svg>", '<circle r="1{}"/></svg>')),
    }
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for title, (spreadsheet, template, change) in cases.items():
            with tempfile.TemporaryDirectory() as name:
                table = write_game(Path(name), asked.cards, spreadsheet=spreadsheet)
                file = Path(name, template) if template else table
                with previewing(Path(name)) as address, browser.new_page() as page:
                    page.goto(address)
                    seconds = time_saves(page, card, file, *change, asked.saves)
            target = "" if template else f" (target {TARGET_SECONDS:g} s)"
            print(f"{title}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s{target}")
            met &= bool(template) or max(seconds) <= TARGET_SECONDS
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
