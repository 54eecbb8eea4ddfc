"""The manual's example builds cleanly, and its page quotes it truly."""

import re
from pathlib import Path

import pytest

import punchboard

PAGE = Path(__file__).resolve().parents[1] / "docs" / "example.md"
FOLDER = PAGE.with_suffix("")
QUOTED = {"yaml": "game.yaml", "csv": "sights.csv", "svg": "mat.svg"}


@pytest.fixture(scope="module")
def game():
    return punchboard.load(FOLDER)


def test_the_pieces_have_their_counts_and_sizes(game):
    found = {
        name: (len(part.pieces), round(part.size.width, 1), round(part.size.height, 1))
        for name, part in game.components.items()
    }
    assert found == {
        "terrain": (20, 45, 52),
        "sights": (16, 88.9, 63.5),
        "mats": (4, 180, 90),
        "rovers": (4, 20, 76),  # A standee, unfolded.
        "cells": (16, 20, 20),
    }
    assert f"the {len(game.pieces)} pieces" in PAGE.read_text(encoding="utf-8")


def test_check_finds_nothing(game):
    assert punchboard.check(game) == ()


@pytest.mark.parametrize(("paper", "ink"), [("a4", "full"), ("letter", "low")])
def test_it_builds_every_piece_without_a_warning(game, tmp_path, paper, ink):
    built = punchboard.build(game, tmp_path, paper=paper, ink=ink)
    assert not built.warnings
    assert punchboard.verify(game, built.files[0].path) == ()


@pytest.mark.parametrize(("language", "name"), QUOTED.items())
def test_the_page_quotes_the_files(language, name):
    snippets = re.findall(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    assert snippets
    for snippet in snippets:
        assert snippet in (FOLDER / name).read_text(encoding="utf-8")
