import zipfile

import pypdfium2
import pytest

import punchboard
from punchboard.model import limits
from tests.kit.reading import words

GAME = "name: Ferry\ncomponents:\n  cards: {back: {icon: anchor}, items: [Oar, Sail]}\n"


def test_a_narrowed_kit_holds_and_names_only_the_chosen_sheets(write_game, run, tmp_path):
    flags = ["--paper", "letter", "--sides", "fold", "--ink", "low"]
    assert run("kit", write_game(GAME), "--out", tmp_path, *flags).exit_code == 0
    with zipfile.ZipFile(tmp_path / "ferry-kit.zip") as kit:
        sheets = [name for name in kit.namelist() if "/sheets/" in name]
        said = words(start := kit.read("ferry/start-here.pdf"))
    assert pypdfium2.PdfDocument(start).get_page_size(0) == (612, 792)
    assert sheets == ["ferry/sheets/ferry-letter-fold-low-ink.pdf"]
    assert "Low ink" in said
    assert "ferry-letter-fold-low-ink.pdf" in said
    assert not any(other in said for other in ("A4", "Two-sided", "Full colour"))


def test_a_kit_of_fronts_says_that_the_backs_are_left_out(write_game, tmp_path):
    made = punchboard.make_kit(write_game(GAME), tmp_path, paper="a4", sides="fronts", ink="low")
    with zipfile.ZipFile(made.path) as kit:
        assert "leaves out the backs" in words(kit.read("ferry/start-here.pdf"))


def test_a_choice_that_no_kit_has_is_refused(write_game, tmp_path):
    with pytest.raises(punchboard.GameError, match='sides cannot be "backs"'):
        punchboard.make_kit(write_game(GAME), tmp_path, sides="backs")


def test_a_kit_too_large_to_mail_names_as_few_choices_as_will_do(write_game, tmp_path, monkeypatch):
    def made(**choices):
        game = write_game(GAME + "print: {paper: letter}")
        kit = punchboard.make_kit(game, tmp_path, ink="full", **choices)
        return kit.path.stat().st_size, [one for one in kit.warnings if "e-mail" in one.message]

    narrowed, warnings = made(paper="letter")
    assert not warnings
    monkeypatch.setattr(limits, "MAILED_BYTES", 1.1 * narrowed)
    _, (warning,) = made()
    assert "4 files of sheets" in warning.message
    assert warning.hint.startswith(
        f"With --paper letter it would be about {narrowed / 1e6:.1f} MB."
    )
