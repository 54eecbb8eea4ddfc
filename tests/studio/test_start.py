import io
from urllib.parse import quote

import openpyxl
import pytest
from PIL import Image

import punchboard
from punchboard.files import bundled_games
from punchboard.model.game import THEMES
from tests import stand_in


def picture(colour, kind="PNG"):
    saved = io.BytesIO()
    Image.new("RGB", (250, 350), colour).save(saved, kind, resolution=100)
    return saved.getvalue()


def drop(studio, files):
    paths = {path: path.rpartition("/") for path in files}
    return [
        {
            "folder": folder,
            "upload": studio.post(f"/upload?name={name}", files[path])["edit"]["upload"],
        }
        for path, (folder, _, name) in paths.items()
    ]


def create(studio, name, **asked):
    folder = studio.get(f"/start/folder?name={quote(name)}")["folder"]
    return studio.post("/start/create", {"name": name, "folder": folder, **asked})


def test_each_theme_has_a_sample_of_its_own_shown_by_its_cards(client):
    samples = client(None).get("/start/samples")
    assert list(samples) == list(THEMES)
    names = [card["name"] for sample in samples.values() for card in sample["cards"]]
    assert len(set(names)) == 3 * len(THEMES)


def test_a_game_has_the_name_as_typed_and_never_takes_a_used_folder(client, tmp_path):
    (tmp_path / "salt-sea-2").write_text("mine")
    (tmp_path / "salt-sea").mkdir()
    studio = client(None)
    made = create(studio, 'Salt: "Sea" #?', theme="storybook")
    assert made["game"] == str(tmp_path / "salt-sea-3/game.yaml")
    game = punchboard.load(made["game"])
    assert (game.name, game.theme) == ('Salt: "Sea" #?', "storybook")

    late = studio.post("/start/create", {"name": "Salt sea", "folder": str(game.folder)})
    assert "nothing was written" in late["problems"][0]["message"]
    assert "needs a letter" in studio.get("/start/folder?name=../")["problems"][0]["message"]
    assert len(list(tmp_path.iterdir())) == 3


def test_games_and_spreadsheets_here_are_listed_and_a_bundled_game_is_copied(client, quay):
    (quay.parent / "goods.csv").write_text("Name\nSalt\n")
    studio = client(None)
    here = studio.get("/start/here")
    assert (here["games"], here["spreadsheets"]) == (
        [{"name": "game", "path": str(quay)}],
        ["goods.csv"],
    )
    own = studio.get("/start/own?name=game")
    assert [card["name"] for card in own["cards"]] == ["Salt", "Café", "Silk"]
    assert create(studio, "Goods", source="goods.csv")["read"] == ["goods"]

    name = next(iter(bundled_games()))
    copy = punchboard.load(create(studio, "Mine", source=name)["game"])
    assert (copy.name, len(copy.pieces)) == ("Mine", len(punchboard.load(name).pieces))
    assert create(studio, "Other", source=str(quay / "goods.svg"))["reason"] == "refused"


def test_a_dropped_folder_of_pictures_says_what_was_read_before_anything_is_written(
    client, tmp_path
):
    studio = client(None)
    files = {"Deck/Goblin%20x3.png": picture("green"), "Deck/backs/all.png": picture("black")}
    asked = {"dropped": drop(studio, files), "size": "mini"}
    tried = studio.job("/start/try", asked)["result"]
    assert (tried["pieces"], tried["isArt"], len(tried["cards"])) == (3, True, 1)
    assert any("3 of Goblin x3.png" in note for note in tried["notes"])
    assert not list(tmp_path.iterdir())

    (deck,) = punchboard.load(create(studio, "Horde", **asked)["game"]).components.values()
    assert (len(deck.pieces), deck.size.width < 50, bool(deck.items[0].back)) == (3, True, True)


def test_a_dropped_pdf_becomes_a_deck(client):
    studio = client(None)
    made = create(studio, "Promo", dropped=drop(studio, {"promo.pdf": picture("red", "PDF")}))
    (deck,) = punchboard.load(made["game"]).components.values()
    assert (deck.name, round(deck.size.width, 1)) == ("promo", 63.5)


def test_a_spreadsheet_takes_its_pictures_and_names_those_missing_or_unused(client, tmp_path):
    studio = client(None)
    table = b"Name,Art\nSalt,art/salt.png\nSilk,art/silk.png\n"
    files = {"g/cards.csv": table, "g/art/salt.png": picture("red"), "g/spare.png": picture("blue")}
    dropped = drop(studio, files)
    tried = studio.job("/start/try", {"dropped": dropped})["result"]
    assert tried["unused"] == ["g/spare.png"]
    assert [(p["place"], "silk.png" in p["message"]) for p in tried["problems"]] == [
        ("cards.csv:3", True)
    ]
    create(studio, "Goods", dropped=dropped)
    assert (tmp_path / "goods/art/salt.png").read_bytes() == picture("red")


def test_each_spreadsheet_gives_a_deck_at_the_start_or_later_and_no_file_is_replaced(client):
    studio = client(None)
    files = {"g/goods.csv": b"Name,Cost\nSalt,1\nSilk,2\n", "g/old/goods.csv": b"Name\nRum\n"}
    made = create(studio, "Quay", dropped=drop(studio, files))["game"]
    studio.post("/open", {"game": made})
    later = {"goods.csv": b"Name,Art\nTea,tea.png\n", "tea.png": picture("red")}
    for files in (later, {"Map.png": picture("blue")}):
        studio.save(*studio.post("/pieces/add-decks", {"dropped": drop(studio, files)})["edits"])
    # A picture for another piece must not become a card of the finished art.
    studio.save(studio.post("/upload?name=coin.png&folder=cards", picture("gold"))["edit"])
    decks = punchboard.load(made).components.items()
    assert {name: [item.name for item in deck.items] for name, deck in decks} == {
        "goods": ["Salt", "Silk"],
        "goods-2": ["Rum"],
        "goods-3": ["Tea"],
        "cards": ["Map"],
    }
    other = drop(studio, later | {"tea.png": picture("green")})
    refused = studio.post("/pieces/add-decks", {"dropped": other})
    assert 'another "tea.png"' in refused["problems"][0]["message"]


def test_the_sheets_of_a_workbook_can_be_chosen(client):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Ships"
    for sheet in (book.active, book.create_sheet("Removed cards")):
        for row in (["Name", "Copies"], [sheet.title, 12]):
            sheet.append(row)
    book.save(saved)
    studio = client(None)
    dropped = drop(studio, {"fleet.xlsx": saved.getvalue()})
    tried = studio.job("/start/try", {"dropped": dropped})["result"]
    assert tried["sheets"] == [["Ships", True], ["Removed cards", False]]
    assert "--" not in tried["problems"][0]["hint"]
    made = create(studio, "Fleet", dropped=dropped, sheets=["Ships", "Removed cards"])
    assert made["read"] == ["ships", "removed-cards"]


def test_a_web_address_gives_a_game_that_can_be_pulled(client, tmp_path):
    with stand_in.serving(lambda _: stand_in.reply(b"Name,Cost\nSalt,1\n")) as web:
        studio = client(None)
        assert studio.job("/start/try", {"source": f"{web}/goods.csv"})["result"]["pieces"] == 1
        made = create(studio, "Goods", source=f"{web}/goods.csv")
        assert [one.status for one in punchboard.pull(made["game"])] == ["unchanged"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.csv": b"Name,Copies\nSalt,three\n"}, "a.csv:2"),
        ({"a.csv": b"Name\nSalt\nRum\nTea\n", "b.csv": b"Name,Qty\nA,b\n"}, "b.csv:2"),
        ({"../../a.csv": b"Name\nSalt\n"}, "cannot be a file of a game"),
        ({"a.pdf": b"%PDF-1.7 and no more"}, "a.pdf"),
    ],
)
def test_a_start_that_fails_says_why_and_leaves_nothing(client, tmp_path, files, said):
    studio = client(None)
    problem = create(studio, "Goods", dropped=drop(studio, files))["problems"][0]
    assert said in f"{problem['place']} {problem['message']}"
    assert not list(tmp_path.iterdir())
