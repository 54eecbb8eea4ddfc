"""Times the studio's canvas in Chromium: `python -m benchmarks.canvas`.

A deck of 1,000 different cards in a theme is open on the canvas, at its middle card. The title is
nudged with an arrow key, which changes every card. The time runs from the key to the first frame
with the picture that is drawn from the saved layout, and not to the stand-in that moves at once.
"""

import argparse
import shutil
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.preview import (
    EDIT_SECONDS,
    PAUSES,
    WATCH,
    Server,
    Timing,
    report,
    serving,
    write_game,
)

NUDGE = """canvas => {
  const began = Date.now();
  canvas.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown"}));
  return began;
}"""


def write_themed_game(folder: Path, cards: int, theme: str, *, spreadsheet: bool) -> None:
    write_game(folder, cards, spreadsheet=spreadsheet)
    manifest = folder / "game.yaml"
    text = manifest.read_text(encoding="utf-8").replace("    front: card.svg\n", "")
    manifest.write_text(f"theme: {theme}\n{text}", encoding="utf-8")


def time_nudges(page: Page, server: Server, card: int, nudges: int) -> list[Timing]:
    """The first also copies the theme's layout into the game."""
    page.goto(f"{server.address}#look?step=canvas&deck=cards&item=card-{card}")
    face = page.locator(".look-piece").get_by_role("img", name=f"Card {card}", exact=True)
    face.locator("img").wait_for()
    page.get_by_role("treeitem", name="Title", exact=True).click()
    timings = []
    for _, pause in zip(range(nudges + 1), cycle(PAUSES)):
        page.locator(".look-piece [aria-busy]").wait_for(state="detached")
        time.sleep(pause)
        face.evaluate(WATCH)
        cpu = server.cpu_seconds()
        began = page.get_by_role("application", name="Canvas").evaluate(NUDGE)
        timings.append(Timing((page.evaluate("shown") - began) / 1000, server.cpu_seconds() - cpu))
    return timings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cards", type=int, default=1000)
    parser.add_argument("--nudges", type=int, default=12)
    parser.add_argument("--theme", default="modern")
    asked, met = parser.parse_args(), True
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for where in ("the manifest", "a spreadsheet"):
            with tempfile.TemporaryDirectory() as name:
                is_table = where == "a spreadsheet"
                write_themed_game(Path(name), asked.cards, asked.theme, spreadsheet=is_table)
                with serving("studio", Path(name)) as server, browser.new_page() as page:
                    first, *later = time_nudges(page, server, asked.cards // 2, asked.nudges)
            report(f"Cards in {where}, the nudge that copies the layout", [first], None)
            met &= report(f"Cards in {where}, each later nudge", later, EDIT_SECONDS)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
