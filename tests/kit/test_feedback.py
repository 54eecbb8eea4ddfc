import csv
import io

import numpy
import pikepdf
import pypdfium2
import pytest
import segno
from pikepdf import Dictionary, Name

from punchboard.pdf.raster import page_pictures
from tests.kit.reading import links, words

CARGO, LIKED = "Which cargo won?", "Τι σας άρεσε;"


@pytest.fixture
def form(harbour):
    with pikepdf.open(io.BytesIO(harbour.files["feedback.pdf"])) as pdf:
        yield pdf


@pytest.fixture
def gather(run, tmp_path):
    """gather(pdf, …) saves each form and gives the rows of the CSV."""

    def rows(*forms):
        (tmp_path / "forms").mkdir(exist_ok=True)
        for number, form in enumerate(forms):
            form.save(str(tmp_path / "forms" / f"{number}.pdf"))
        result = run("feedback", tmp_path / "forms", "--out", tmp_path, "--json")
        assert result.json["forms"] == len(forms)
        with (tmp_path / "feedback.csv").open(encoding="utf-8-sig", newline="") as table:
            return list(csv.DictReader(table))

    return rows


def field(form, question):
    return next(one for one in form.Root.AcroForm.Fields if one.get("/TU") == question)


def test_the_form_asks_the_designers_questions_and_says_where_to_send_it(harbour):
    said = words(harbour.files["feedback.pdf"])
    assert f"{CARGO} Salt Off =Silk {LIKED}" in said and "https://example.org/harbour" in said
    assert links(harbour.files["feedback.pdf"]) == {"https://example.org/harbour"}


def test_the_qr_code_on_the_page_is_the_links(harbour):
    (page,) = page_pictures(harbour.files["feedback.pdf"], 254)
    corner = numpy.asarray(page.convert("L"))[150:460, 1620:1950] < 100
    rows, columns = (numpy.flatnonzero(corner.any(axis=axis)) for axis in (1, 0))
    wanted = numpy.array(segno.make_qr("https://example.org/harbour", error="m").matrix, bool)
    centres = ((numpy.arange(len(wanted)) + 0.5) * 250 / len(wanted)).astype(int)
    assert (corner[numpy.ix_(rows[0] + centres, columns[0] + centres)] == wanted).all()


def test_a_form_clicked_and_typed_in_chromes_pdf_engine_is_read(harbour, form, gather):
    raw = pypdfium2.raw
    with pypdfium2.PdfDocument(harbour.files["feedback.pdf"]) as viewer:
        viewer.init_forms()
        page, forms = viewer[0], viewer.formenv
        buttons = field(form, CARGO).Kids
        for widget, typed in ((buttons[0], ""), (buttons[1], ""), (field(form, LIKED), "Το αλάτι")):
            left, bottom, right, top = map(float, widget.Rect)
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(forms, page, 0, (left + right) / 2, (bottom + top) / 2)
            for letter in typed:
                raw.FORM_OnChar(forms, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(forms)
        (row,) = gather(viewer)
    assert (row["Game"], row["Version"], row["Your name"]) == ("Harbour", "0.3", "")
    assert (row[CARGO], row[LIKED]) == ("Off", "Το αλάτι")


def test_answers_held_only_by_the_fields_are_read(form, gather):
    field(form, CARGO).V = Name("/1")
    field(form, LIKED).V = "One\rtwo, “three”"
    field(form, "Anything else?").V = form.make_stream("\ufeff塩".encode("utf-16-be"))
    (row,) = gather(form)
    assert (row[CARGO], row[LIKED], row["Anything else?"]) == ("Salt", "One\ntwo, “three”", "塩")


@pytest.mark.filterwarnings("ignore:This document has")
@pytest.mark.parametrize("keeps_list", [True, False])
def test_answers_held_only_by_the_pages_boxes_are_read(form, gather, keeps_list):
    """A viewer may write the page anew, and leave the list of fields stale or drop it."""
    boxes = [form.make_indirect(Dictionary(mark)) for mark in form.pages[0].Annots]
    form.pages[0].Annots = boxes
    next(box for box in boxes if box.get("/TU") == LIKED).V = "All of it"
    next(box for box in boxes if box.get("/Parent", {}).get("/TU") == CARGO).AS = Name("/1")
    if not keeps_list:
        del form.Root.AcroForm
    (row,) = gather(form)
    assert (row[CARGO], row[LIKED]) == ("Salt", "All of it")


def test_words_typed_over_the_page_are_not_lost(form, gather):
    form.pages[0].Annots.append(Dictionary(Subtype=Name.FreeText, Contents="Too long"))
    assert gather(form)[0]["Notes on the page"] == "Too long"


@pytest.mark.parametrize("answer", ["=1+1", "+SUM(A1)", "-2+3", "@here", "\t=1"])
def test_an_answer_that_looks_like_a_formula_stays_text(form, gather, answer):
    field(form, LIKED).V, field(form, CARGO).V, field(form, "Players").V = answer, Name("/3"), "-5"
    (row,) = gather(form)
    assert (row[LIKED], row[CARGO], row["Players"]) == (f"'{answer.strip()}", "'=Silk", "-5")


def test_forms_of_two_versions_share_the_columns_that_they_both_ask(harbour, form, gather):
    with pikepdf.open(io.BytesIO(harbour.files["feedback.pdf"])) as later:
        key = later.Root.AcroForm.Fields[-1]
        key.V = key.DV = str(key.V).replace("0.3", "0.4").replace(CARGO, "Which lost?")
        for one in (form, later):
            field(one, "Players").V, field(one, CARGO).V = "3", Name("/1")
        rows = gather(form, later)
    found = [(row["Version"], row["Players"], row[CARGO], row["Which lost?"]) for row in rows]
    assert found == [("0.3", "3", "Salt", ""), ("0.4", "3", "", "Salt")]


def test_a_form_sent_back_blank_is_pointed_out(form, run, tmp_path):
    form.save(tmp_path / "blank.pdf")
    result = run("feedback", tmp_path / "blank.pdf", "--out", tmp_path / "all.csv")
    assert result.exit_code == 0 and "no answers" in result.stderr
    assert (tmp_path / "all.csv").is_file()


def test_every_file_that_is_no_form_is_named_and_nothing_is_written(harbour, form, run, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "cut.pdf").write_bytes(harbour.files["feedback.pdf"][:60])
    (tmp_path / "rules.pdf").write_bytes(harbour.files["rulebook.pdf"])
    form.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="a", owner="a"))
    key = form.Root.AcroForm.Fields[-1]
    key.V = key.DV = '{"format": 2}'
    form.save(tmp_path / "newer.pdf")
    told = {"empty": "no PDF", "cut.pdf": "damaged", "rules.pdf": "not a kit's feedback form"}
    told |= {"locked.pdf": "password", "newer.pdf": "newer", "gone.pdf": "cannot be read"}
    result = run("feedback", *(tmp_path / name for name in told), "--out", tmp_path, "--json")
    assert result.exit_code == 1 and not (tmp_path / "feedback.csv").exists()
    for problem, (name, fault) in zip(result.json["problems"], told.items(), strict=True):
        assert problem["file"].endswith(name) and fault in problem["message"]
