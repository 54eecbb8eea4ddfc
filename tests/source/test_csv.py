import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.manifest import load
from punchboard.model.size import PIECE_SIZES

CLEAN = 'name,text,copies\nCafé,"Draw 2, then pass",3\nSilk,Trade; or keep,1\n'
ITEMS = [
    (3, {"name": "Café", "text": "Draw 2, then pass"}),
    (1, {"name": "Silk", "text": "Trade; or keep"}),
]
SEMICOLONS = 'name;text;copies\nCafé;Draw 2, then pass;3\nSilk;"Trade; or keep";1\n'
TABS = "name\ttext\tcopies\nCafé\tDraw 2, then pass\t3\nSilk\tTrade; or keep\t1\n"
SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")},
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons": SEMICOLONS,
    "tabs": TABS.encode("utf-16"),
    "sep line": "sep=;\r\n" + SEMICOLONS,
    "title": "Harbour cards,,\nDraft,3,\n,,\n" + CLEAN,
    "title with a comma": "Harbour, second draft\n" + SEMICOLONS,
    "empty rows and columns": "\n".join(f",{line},,\n,,,,," for line in CLEAN.splitlines()),
    "stray spaces": ' Name , TEXT , Qty \n Café\xa0, "Draw 2, then pass" , 3\nSilk,Trade; or keep,',
    "repeated headings": CLEAN.replace("Silk", "name,text,copies\nSilk"),
    "row numbers": "," + CLEAN.replace("Café", "0,Café").replace("Silk", "1,Silk"),
    "total": CLEAN + "Total,,4\n",
    "total with no label": CLEAN + ",,4\n",
    "total as a formula": CLEAN + "All,,=SUM(C2:C3)\n",
    "subtotals": CLEAN.replace("Silk", "Subtotal,,3\nSilk") + "Subtotal,,1\nGrand total:,,4\n",
}


@pytest.mark.parametrize("saved", SAVED)
def test_an_ordinary_file_gives_the_same_items_as_a_clean_one(write_file, printed, saved):
    assert printed(write_file(SAVED[saved])) == ITEMS


def test_a_bare_file_is_a_deck_of_poker_cards_named_for_it(write_file):
    game = load(write_file(TABS, "My Cards.tsv"))
    part = game.components["my-cards"]
    assert (game.name, game.warnings, part.size) == ("My Cards", (), PIECE_SIZES["poker"])
    assert part.items[0].front.template == "card"


def test_headings_become_plain_field_names(write_file, printed):
    ((_, fields),) = printed(write_file("Name,Victory Points,Coût (€),#,Цена\nA,1,2,3,4\n"))
    assert list(fields) == ["name", "victory_points", "cout", "number_sign", "цена"]


def test_unusual_headings_are_found_below_a_title(write_file, printed):
    path = write_file("Hafen\n\nKarte;Wert\nSalz;1,5\nSeide;2,5\n")
    assert printed(path)[0] == (1, {"karte": "Salz", "wert": "1,5"})


def test_an_item_that_reads_like_a_heading_is_kept(write_file, printed):
    assert len(printed(write_file("English,French\ncat,chat\nname,nom\n"))) == 2


@pytest.mark.parametrize("heading", ["Copies", "COUNT", "Qty.", " quantity "])
@pytest.mark.parametrize(("cell", "copies"), [("", 1), ("0", 0), ("3.0", 3), ("3x", 3), ("×3", 3)])
def test_copies_are_read_as_people_write_them(write_file, printed, heading, cell, copies):
    assert printed(write_file(f"Name,{heading}\nSalt,{cell}\n")) == [(copies, {"name": "Salt"})]


def test_an_id_or_number_column_is_never_the_copies(write_file, printed):
    path = write_file("ID,Number,Name\n007,5,Salt\n")
    assert printed(path) == [(1, {"id": "007", "number": "5", "name": "Salt"})]
    assert load(path).pieces[0].id == "cards/007#1"


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["007", "+2", "50%", "-1.50", "$5", "3 €", "１２"], [7, 2, 0.5, -1.5, 5, 3, 12]),
        (["1,5", "1.200", "1,250", "1\xa0200", "12,5 %"], [1.5, 1200, 1.25, 1200, 0.125]),
        (["1.5", "1.200", "1,250", "1,200,000"], [1.5, 1.2, 1250, 1200000]),
        (["1.5", "1,5", "1,250", "1,2,3", "3-4"], [1.5, 1.5, "1,250", "1,2,3", "3-4"]),
    ],
)
def test_a_number_prints_as_shown_and_counts_as_its_sheet_means_it(write_file, cells, numbers):
    path = write_file("name\tvalue\n" + "".join(f"A\t{cell}\n" for cell in cells))
    values = [piece.fields["value"] for piece in load(path).pieces]
    assert (values, list(map(str, values))) == (numbers, cells)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"One.\r\nTwo."', "One.\nTwo."),
        ('"a ""good"" card"', 'a "good" card'),
        ('"Sail" he said', '"Sail" he said'),
        ('6" wide', '6" wide'),
        ('="007"', "007"),
        ("#c00", "#c00"),
        ("=)", "=)"),
    ],
)
def test_a_cell_keeps_its_line_breaks_quotes_and_signs(write_file, printed, cell, text):
    assert printed(write_file(f"name,text\nA,{cell}\nB,b\n"))[0][1]["text"] == text


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        *(
            (f"name,Copies\nA,1\nB,{cell}\n", 3, f'"{cell}" in the column Copies')
            for cell in ("three", "-1", "2.5", "3x3", "1.000")
        ),
        ('name,text,qty\nA,"a\nb",1\nB,b,x\n', 4, "Row 3 in a spreadsheet"),
        ("name,Count,Qty\nA,1,2\n", 1, '"Count" and "Qty" could each be'),
        ("name,Cost,cost\nA,1,2\n", 1, "both be the field cost"),
        ("name,Copeis\nA,2\n", 1, 'Did you mean "Copies"?'),
        ("name,Copies needed\nA,2\n", 1, 'Did you mean "Copies"?'),
        ("name,text\nA,Draw 2, then pass\n", 2, "put that text in quotes"),
        ("name,text,art\nA,a,\nB,Draw 2, then pass,\nC,c,\n", 3, "4 cells, but the others have 3"),
        ('name,text\nA,"Draw\nB,b\n', 2, "never closed"),
        ('name,text\nA,"a \\"good\\" card"\nB,b\n', 2, "double each quote"),
        ("name,cost\nA,#DIV/0!\n", 2, "shows the error"),
        ("name,cost\nA,=B1*2\n", 2, "no saved value"),
        ("Salt,1\nSilk,2\n", 1, "looks like an item"),
        (CLEAN + "Total,,7\n", 4, "could be a total or an item"),
        (CLEAN + "\nLast saved: on Monday\n", 5, "may be a note"),
        ("name,text\n", 1, "no items"),
        (" \n,,\n", 1, "is empty"),
        ("<html><table>", 1, "web page"),
        ("name\nA\x00B\n", 2, "U+0000"),
        ("name\nCaf\ufffd\n", 2, "A letter was lost"),
        ("name\nМолния\n".encode("cp1251"), 2, "older encoding"),
        ("name\nCafé\n".encode("mac-roman"), 2, "older encoding"),
        ("name\nCafé\n".encode() + "Café\n".encode("cp1252"), 3, "two encodings are mixed"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(write_file, refused, content, line, words):
    refused(write_file(content), line, words)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (SAVED["total"], 4, "not printed"),
        (SAVED["cp1252"], 2, 'Western European: "Café"'),
        ("name\nCafÃ©\n", 2, "garbled"),
        ("Apple\nPear\n", 1, "read as the column's heading"),
        ("Draft,Three\nname,text\nA,a\n", 1, "left out"),
        ("name,Amount\nA,2\n", 1, "not as how many to print"),
        (CLEAN.replace("Silk", "Cloth,,\nSilk"), 3, "may be a note"),
    ],
)
def test_what_was_guessed_is_said(write_file, content, line, words):
    (warning,) = load(write_file(content)).warnings
    assert (warning.place.line, words in warning.message) == (line, True)


def test_an_item_called_total_is_printed(write_file, printed):
    path = write_file("name,text,copies\nA,a,2\nTotal,Add up your hand,2\nB,b,1\n")
    assert [fields["name"] for _, fields in printed(path)] == ["A", "Total", "B"]


def test_front_and_back_columns_that_name_templates_choose_them(write_file):
    game = load(write_file("name,front,back\nA,a.svg,back\nB,,\n"))
    first, second = (piece.item for piece in game.pieces)
    assert (first.front.template, first.back.template) == ("a.svg", "back")
    assert (second.front.template, second.back, second.fields) == ("card", None, {"name": "B"})


def test_flash_cards_keep_the_answer_on_the_back(write_file):
    item = load(write_file("Front,Back\ncarte,card\nchat,cat\ndos,spine\n")).pieces[0].item
    assert (item.id, item.fields) == ("carte", {"front": "carte", "back": "card"})
    assert (item.front.settings["body"], item.back.settings["body"]) == ("carte", "card")
    assert not item.front.settings["others"]


@given(
    st.lists(st.text('ab ,;\t|"\né', max_size=8).map("x{}x".format), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_whatever_a_program_saves_is_read_back(write_file, printed, texts, separator, quoting):
    saved = io.StringIO()
    rows = [["name", "text"], *([text, text] for text in texts)]
    csv.writer(saved, delimiter=separator, quoting=quoting).writerows(rows)
    assert printed(write_file(saved.getvalue())) == [(1, {"name": t, "text": t}) for t in texts]
