"""What users made with the second release still works, and gives the same values."""

import csv
import json
import shutil
import zipfile
from dataclasses import asdict
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from punchboard import icons
from punchboard.engine.loading import load_rules
from punchboard.pdf.raster import face_pictures
from punchboard.play.in_progress import GameInProgress
from punchboard.play.kept_table import KeptTable
from tests import paper
from tests.golden.compare import DPI, changed_pixels, on_table
from tests.release.compare import without_new_keys

CORPUS = Path(__file__).with_name("release-2")
ORCHARD = CORPUS / "orchard"
KIT = CORPUS / "orchard-winter-de-0.2-kit.zip"
WINTER_IN_GERMAN = ("--edition=winter", "--language=de")


def expected(name):
    return json.loads((CORPUS / "expected" / name).read_bytes())


@pytest.mark.parametrize(
    "name, flags", [("list.json", ()), ("list-winter-de.json", WINTER_IN_GERMAN)]
)
def test_a_manifest_gives_the_same_pieces(run, name, flags):
    then, now = expected(name), run("list", ORCHARD, "--json", *flags).json
    assert without_new_keys(now, then) == then
    assert list(now["components"]) == list(then["components"])


def test_every_face_and_page_has_its_words(tmp_path):
    made = punchboard.make_kit(
        ORCHARD, tmp_path, ink="full", sides="fronts", paper="a4", language="de"
    )
    with zipfile.ZipFile(made.path) as kit:
        pdfs = (kit.read(name) for name in made.files if name.endswith(".pdf"))
        said = " ".join(page for pdf in pdfs for page in paper.words(pdf)).casefold()
    phrases = (
        *("Birne", "Braucht eine Leiter", "Last: 2", "2/2", "Korb", "Hagel", "2: wind"),
        *("Round 1/1 de", "Buy a Leiter", "South", "Pears", "Anyone may use it"),
        *("Kauft eine Leiter mit reifem Obst", "Welches Obst verdarb?", "Erntebericht"),
    )
    assert [one for one in phrases if one.casefold() not in " ".join(said.split())] == []


def test_a_layout_puts_each_layer_where_it_did():
    game = punchboard.load(ORCHARD)
    faces = paper.draw_faces(game, game.printing, game.components["weather"].pieces)
    (now,) = face_pictures(list(faces.drawn.values()), DPI)
    assert not changed_pixels(on_table(now), Image.open(CORPUS / "expected/hail.png")).any()


def test_every_word_that_gave_an_icon_still_does():
    words = (CORPUS / "icon-words.txt").read_text("utf-8").split()
    assert len(words) > 500 and [word for word in words if not icons.find(word)] == []


def test_a_release_that_draws_better_reprints_only_what_was_edited(run, tmp_path):
    with zipfile.ZipFile(KIT) as old, zipfile.ZipFile(tmp_path / "kit.zip", "w") as drawn_otherwise:
        (name,) = old.namelist()
        record = json.loads(old.read(name))
        record["pieces"] = [piece | {"checksum": "other"} for piece in record["pieces"]]
        drawn_otherwise.writestr(name, json.dumps(record))
    cards = shutil.copytree(ORCHARD, tmp_path / "orchard") / "cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"Braucht", b"Will"))
    flags = ("--since", tmp_path / "kit.zip", "--out", tmp_path, "--json", *WINTER_IN_GERMAN)
    built = run("build", cards.parent, *flags).json
    ((old_card, copies),) = (one.values() for one in built["take_out"])
    assert old_card.endswith("(fruit/pear)") and copies == built["pieces"] == 4


@pytest.mark.parametrize("pdf", ["guides.pdf", "cutter.pdf"])
def test_old_sheets_are_verified(pdf):
    assert punchboard.verify(CORPUS / "tickets", CORPUS / "sheets" / pdf) == ()


def test_a_form_of_an_edition_in_german_gives_its_answers(tmp_path):
    path = punchboard.gather_feedback(CORPUS / "filled-form.pdf", tmp_path).path
    with path.open(encoding="utf-8-sig", newline="") as table:
        (row,) = csv.DictReader(table)
    answers = {
        "Game": "Orchard",
        "Game edition": "winter",
        "Form language": "de",
        "Players": "2",
        "How much did you enjoy it?": "Loved it",
        "Which fruit rotted?": "Birnen",
    }
    assert without_new_keys(row, answers) == answers


def test_a_saved_game_of_an_edition_replays_in_another_language(run):
    replayed = run("play", ORCHARD, "--edition=winter", "--replay", CORPUS / "saved/game.json")
    assert replayed.exit_code == 0 and "after 6 turns." in replayed.stdout


def test_a_kept_table_lies_as_it_was_left(tmp_path):
    path = Path(shutil.copy(CORPUS / "saved/table.json", tmp_path))
    kept, then = KeptTable(punchboard.load(ORCHARD), path), json.loads(path.read_bytes())["table"]
    now = json.loads(json.dumps(asdict(kept.table)))
    assert kept.problems == () and without_new_keys(now, then) == then


def test_rules_give_the_same_simulation(run):
    flags = ("--players=2", "--games=20", "--seed=1", "--workers=1", "--vary=tools/ladder.cost=3,5")
    then, now = expected("simulate.json"), run("simulate", ORCHARD, *flags, "--json").json
    assert without_new_keys(now, then) == then


def test_the_rules_hints_reach_the_table():
    playing = GameInProgress(load_rules(punchboard.load(ORCHARD)), 1, ["random"] * 2, 0)
    assert (playing.zone_styles()["shed"], playing.space_marks()) == ("row", {"a1": (0,)})
