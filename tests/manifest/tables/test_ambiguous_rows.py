"""Tables that could be read two ways must say so."""

import zipfile

import openpyxl
import pytest
from pypdf import PdfReader

import punchboard


@pytest.mark.parametrize("last", ["Total cards in deck,5,", "All,5,", ",5,cards in total"])
def test_a_last_row_that_adds_up_under_another_name_is_refused(tmp_path, last):
    (tmp_path / "a.csv").write_text(f"Name,Copies,Text\nA,2,x\nB,3,y\n{last}\n", "utf-8")
    (problem,) = punchboard.check(tmp_path / "a.csv")
    assert problem.place.line == 4 and "total" in problem.message


def test_a_last_card_whose_copies_happen_to_add_up_is_a_card(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Copies\nA,2\nB,3\nTotal War,5\n", "utf-8")
    assert len(punchboard.load(tmp_path / "a.csv").pieces) == 10


@pytest.mark.parametrize("heading", ["Number of cards", "# in deck", "Anzahl", "Quantité"])
def test_other_words_for_copies_count_under_a_theme(write_file, printed, heading):
    assert printed(write_file(f"Name,{heading}\nA,2.0\nB,\n")) == [
        (2, {"name": "A"}),
        (1, {"name": "B"}),
    ]
    both = write_file(f"Name,{heading},Copies\nA,2,5\n")
    assert [(copies, len(fields)) for copies, fields in printed(both)] == [(5, 2)]


@pytest.mark.parametrize("heading", ["Cards", "Amount", "Frequency", "#"])
def test_a_heading_that_may_not_mean_copies_is_a_warning(write_file, heading):
    game = punchboard.load(write_file(f"Name,{heading}\nA,2\nB,2\n"))
    assert len(game.pieces) == 2 and '"Copies"' in game.warnings[0].hint


def test_another_word_for_copies_over_a_cell_that_is_no_number_is_a_warning(write_file):
    game = punchboard.load(write_file("Name,Anzahl\nA,2\nB,zwei\nC,3\n"))
    assert len(game.pieces) == 3 and '"Copies"' in game.warnings[0].hint


def test_a_game_with_no_theme_keeps_its_pieces_and_is_warned(write_deck):
    table = "Name,Cost,Anzahl\n,(gold),\nA,1,2\nB,2,3\n"
    game = punchboard.load(write_deck("spreadsheet: a.csv", {"a.csv": table}))
    assert len(game.pieces) == 3 and {one.place.line for one in game.warnings} == {1, 2}


@pytest.mark.parametrize(
    ("first", "names"),
    [(",$,pcs", "AB"), ("(text),(gold),(pcs)", "AB"), ("J,X,1", "JAB"), ("J,free,", "JAB")],
)
def test_a_row_of_units_is_left_out_with_a_warning(write_file, first, names):
    game = punchboard.load(write_file(f"Name,Cost,Copies\n{first}\nA,1,1\nB,2,1\n"))
    assert "".join(piece.item.name for piece in game.pieces) == names
    assert ["units" in one.message for one in game.warnings] == [True] * (names == "AB")


@pytest.mark.parametrize(
    ("table", "line", "words"),
    [
        ("Name,Salt,Silk\nCost,1,2\nText,Eat.,Wear.\n", 2, "Transpose"),
        ("Name,Cost\nHut,1\n\nTitle,Effect\nRain,Wet.\n", 4, "another table"),
    ],
)
def test_headings_among_the_items_are_a_warning(write_file, table, line, words):
    (warning,) = punchboard.load(write_file(table)).warnings
    assert warning.place.line == line and words in str(warning)


def test_a_markdown_table_is_read(write_file, printed):
    table = write_file("| Name | Cost |\n|:---|---:|\n| Hut | 1 |\n")
    assert printed(table) == [(1, {"name": "Hut", "cost": "1"})]


def test_a_bare_spreadsheet_prints_what_its_theme_alone_would_refuse(write_file, tmp_path):
    word = "Rindfleischetikettierungsueberwachungsamt"
    table = write_file(
        f"Name,Type,Text\nFire,Spell,Deal [[1d6]] to a [[Clerk]].\nClerk,{word},Pass.\n"
    )
    result = punchboard.build(table, paper="a4", out=tmp_path)
    text = " ".join(PdfReader(next(tmp_path.glob("*.pdf"))).pages[0].extract_text().split())
    assert "[[1d6]]" in text and "[[Clerk]]" not in text and word in text
    assert [one.place.line for one in result.warnings] == [2, 3]


def test_a_hidden_column_is_a_warning(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Secret"], ["A", "x"]):
        book.active.append(row)
    book.active.column_dimensions["B"].hidden = True
    book.save(tmp_path / "a.xlsx")
    rows = "".join(
        f"<t:table-row><t:table-cell><p>{a}</p></t:table-cell><t:table-cell><p>{b}</p></t:table-cell></t:table-row>"
        for a, b in (("Name", "Secret"), ("A", "x"))
    )
    columns = '<t:table-column/><t:table-column t:visibility="collapse"/>'
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as ods:
        ods.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        ods.writestr(
            "content.xml", f'<d xmlns:t="t"><t:table t:name="A">{columns}{rows}</t:table></d>'
        )
    for name in ("a.xlsx", "a.ods"):
        (warning,) = punchboard.load(tmp_path / name).warnings
        assert 'hidden column "Secret"' in warning.message
