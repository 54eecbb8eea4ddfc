"""The files of words, and the footers that are made from them."""

import re

import pytest

import punchboard
from punchboard.model.problem import GameError
from punchboard.pipeline.catalogue.fonts import han_region
from punchboard.pipeline.catalogue.loading import in_english, load_words, our_entries, our_languages
from punchboard.pipeline.catalogue.words import PLACEHOLDER
from punchboard.pipeline.footers import Footers
from punchboard.render.text import fonts
from punchboard.sheets.imposition import impose
from tests.kit.reading import words as printed

TRANSLATED = ["de", "es", "fr", "ja"]


@pytest.fixture
def game_in(write_game):
    def write(language, files=None, more=""):
        parts = "components: {cards: {back: back, items: [A]}" + more + "}"
        return write_game(f"name: Hafen\nlanguages: [{language}]\n{parts}", files)

    return write


@pytest.fixture
def words_in(game_in):
    return lambda language, files=None: load_words(punchboard.load(game_in(language, files)))


@pytest.fixture
def sheet_of(run, tmp_path):
    def build(game):
        result = run("build", game, "--paper", "a4", "--out", tmp_path / "out", "--json")
        assert result.exit_code == 0, result.output
        (pdf,) = (tmp_path / "out").glob("*.pdf")
        return printed(pdf.read_bytes()), result.json["problems"]

    return build


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_language_has_the_same_keys_and_placeholders(language):
    def placeholders(entries):
        return {key: set(PLACEHOLDER.findall(lines[-1].text)) for key, lines in entries.items()}

    assert our_languages() == sorted(["en", *TRANSLATED])
    assert placeholders(our_entries(language)) == placeholders(our_entries("en"))
    assert our_entries(language)["translation-note"][0].text


def test_a_language_with_many_plural_forms_gets_the_right_one(words_in):
    typed = """
        parts.cards (ends in 2, 3, 4) = {count} karty
        parts.cards = {count} kart
        parts.cards (1) = jedna karta
        parts.cards (ends in 12-14) = {count} kart
        thousand = 1 000
    """
    words, _ = words_in("pl", {"kit-words.pl.txt": typed})
    said = [words.text("parts.cards", count) for count in (1, 2, 5, 12, 21, 22, 113, 1004)]
    assert said == [
        *("jedna karta", "2 karty", "5 kart", "12 kart"),
        *("21 kart", "22 karty", "113 kart", "1 004 karty"),
    ]


def test_a_regions_words_lie_over_its_languages_and_those_over_ours(words_in):
    own = {
        "kit-words.de.txt": "start.title = Los\nstart.kit = Probe",
        "kit-Words.de_ch.txt.txt": "start.kit = Müsterli".encode("utf-16"),
    }
    words, warnings = words_in("de-CH", own)
    said = [words.text(f"start.{key}") for key in ("title", "kit", "paper")]
    assert (said, warnings) == (["Los", "Müsterli", "Papier"], ())
    assert "maschinell" in words.text("translation-note")


def test_phrases_left_out_of_a_new_language_are_english_with_a_warning(words_in):
    words, (warning,) = words_in("pt-BR", {"kit-words.pt.txt": "start.title = Comece aqui"})
    assert (words.text("start.title"), words.text("start.paper")) == ("Comece aqui", "Paper")
    assert warning.place.file.name == "kit-words.pt.txt" and "thousand" in warning.hint


def test_stars_and_braces_in_a_value_stay_text():
    (_, link) = in_english().phrase("form.send-to", link="**{link}** {count}")
    assert link == ("**{link}** {count}", True, "link")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("start.titel = Los", 'Did you mean "start.title"?'),
        ("parts.cards = {cuont} Karten", 'Did you mean "count"?'),
        ("parts.cards = {Anzahl} Karten", "Placeholders are not translated"),
        ("parts.cards = Karten", "needs {count}"),
        ("parts.cards = {count Karten", "has no partner"),
        ("parts.cards (1) = eine Karte", "no form for other counts"),
        ("parts.cards (few) = {count} Karten", "does not say which counts"),
        ("start.title (1) = Los", "counts nothing"),
        ("footer.front = {number} {number} {total}", "twice"),
        ("start.kit = Noch eins", "first on line 1"),
        ("start.title = **Los", "never closed"),
        ("start.title =", "has no words"),
        ("start.title: Los", "is not a key, an = and a phrase"),
        ("thousand = tausend", "is not a thousand"),
        ("format = 2", "newer Punchboard"),
    ],
)
def test_a_mistake_in_a_games_words_is_reported_at_its_line(words_in, line, said):
    with pytest.raises(GameError) as caught:
        words_in("de", {"kit-words.de.txt": f"start.kit = Probe\n# a note\n{line}"})
    (problem,) = caught.value.problems
    assert said in str(problem)
    assert (problem.place.file.name, problem.place.line) == ("kit-words.de.txt", 3)


@pytest.mark.parametrize(("code", "source"), [("pt-BR", "en"), ("ja", "ja"), ("fr-CA", "fr")])
def test_the_file_to_start_from_is_whole_and_is_never_overwritten(run, game_in, code, source):
    game = game_in(code)
    assert run("words", code.lower(), "--out", game).exit_code == 0
    words, warnings = load_words(punchboard.load(game))
    assert warnings == ()
    for key, lines in our_entries(source).items():
        assert [line.text for line in words.entries[key]] == [line.text for line in lines]
        assert words.line(key).place.file.name == f"kit-words.{code}.txt"
    (game / f"kit-words.{code}.txt").write_text("mine", encoding="utf-8")
    assert run("words", code, "--out", game).exit_code == 1
    assert (game / f"kit-words.{code}.txt").read_text(encoding="utf-8") == "mine"
    assert run("words", "Italian", "--out", game).exit_code == 2


def test_the_manuals_example_is_read(manual, words_in):
    (typed,) = (block for block in manual("kit-words", "text") if block.startswith("format"))
    assert words_in("it", {"kit-words.it.txt": typed})[0].text("parts.cards", 1) == "1 carta"


def test_a_language_with_no_words_gets_english_and_one_warning(game_in, sheet_of):
    said, (warning,) = sheet_of(game_in("it"))
    assert "sheet 1 of 1" in said and "punchboard words it" in warning["hint"]


def test_japanese_with_no_font_gets_english_and_a_warning(game_in, sheet_of, monkeypatch):
    monkeypatch.setattr(fonts, "_installed", list)
    said, (warning,) = sheet_of(game_in("ja"))
    assert "sheet 1 of 1 · print at 100%" in said and "No font" in warning["message"]


def test_a_games_own_words_with_no_font_are_an_error(game_in, run, tmp_path):
    game = game_in("de", {"kit-words.de.txt": "\n\n# a note\nfooter.tile = \U0010fffd {tile}"})
    (problem,) = run("check", game, "--json").json["problems"]
    assert (problem["severity"], problem["line"]) == ("error", 2)
    assert "U+10FFFD" in problem["message"] and problem["file"].endswith("kit-words.de.txt")


def test_a_footer_may_start_with_its_number_and_one_too_long_is_english(game_in, sheet_of):
    typed = f"footer.front = {{number}}/{{total}} <&>\nfooter.long-edge = {'sehr lang ' * 30}"
    said, (warning,) = sheet_of(game_in("de", {"kit-words.de.txt": typed}))
    assert "Hafen · 1/1 <&> · print at 100%, flip on the long edge" in said
    assert warning["line"] == 2 and "too long" in warning["message"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_our_footers_fit_with_a_long_title_and_tiles(game_in, language):
    folder = game_in(language, more=", map: {size: 300 x 330 mm, back: back, items: [A]}")
    manifest = folder / "game.yaml"
    title = "name: Die Hafenmeister von Altona\nversion: 0.12 beta"
    manifest.write_text(manifest.read_text("utf-8").replace("name: Hafen", title), "utf-8")
    game = punchboard.load(folder)
    footers = Footers(game)
    if language == "ja" and footers.warnings:
        pytest.skip("This computer has no font for Japanese.")
    cards = game.components["cards"].pieces
    for sides, pieces in (("long-edge", game.pieces), ("short-edge", game.pieces), ("fold", cards)):
        for paper in game.papers:
            footers.of(impose(game, pieces, game.printing.overridden(sides=sides, paper=paper)))
    assert footers.warnings == ()


def test_a_footer_that_reads_from_the_right_is_set_as_one_line(game_in):
    english = {key: lines[-1].text for key, lines in our_entries("en").items() if key != "thousand"}
    typed = "\n".join(
        f"{key} = דף {' '.join(re.findall('{.*?}', text))}" for key, text in english.items()
    )
    game = punchboard.load(game_in("he", {"kit-words.he.txt": typed}))
    try:
        footers = Footers(game)
    except GameError:
        pytest.skip("This computer has no font for Hebrew.")
    words_and_ruler = footers.of(impose(game, game.pieces, game.printing))[0]
    assert len(words_and_ruler) == 2


def test_han_forms_follow_the_language():
    codes = ("ja", "ko", "zh", "zh-TW", "zh-Hant", "zh-Hans-HK", "de")
    assert list(map(han_region, codes)) == ["JP", "KR", "SC", "TC", "TC", "SC", ""]
