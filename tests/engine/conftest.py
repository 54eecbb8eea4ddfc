import re
from pathlib import Path

import pytest


@pytest.fixture
def manual():
    """manual("engine", "python") gives that page's code blocks; with no language, the page."""

    def read(page, language=None):
        text = (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text(encoding="utf-8")
        return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL) if language else text

    return read


@pytest.fixture
def pile_up(write_game, manual):
    """The guide's game, with each (old, new) edit made and `more` added to its rules."""

    def write(*edits, more="", folder="pile-up"):
        manifest, rules = manual("engine", "yaml")[0], manual("engine", "python")[0]
        for old, new in edits:
            assert old in manifest + rules
            manifest, rules = manifest.replace(old, new), rules.replace(old, new)
        return write_game(manifest, {"rules.py": f"{rules}\n{more}\n"}, folder)

    return write
