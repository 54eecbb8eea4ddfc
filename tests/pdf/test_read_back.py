"""A PDF is damaged, and `verify` must say how."""

import json

import pikepdf
import pypdf
import pytest

import punchboard
from punchboard.model.printing import PrintOptions
from punchboard.model.size import PAPERS
from punchboard.pdf import record, write

MANIFEST = """
name: Harbour
components:
  goods:
    back: {show: {label: name}}
    items: [{name: Salt, copies: 9}, {name: Silk}, {name: Tea}]
  map: {size: 300 x 200 mm}
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    (folder / "game.yaml").write_text(MANIFEST, encoding="utf-8")
    return folder, punchboard.build(folder, folder, paper="a4").files[0].path


def rewrite(page, old, new):
    page.contents_coalesce()
    content = page.Contents.read_bytes()
    assert old in content
    page.Contents.write(content.replace(old, new, 1))


def forms(page, role):
    return sorted(name for name in page.Resources.XObject if name.startswith(role))


def drop_a_sheet(pdf):
    del pdf.pages[0:2]


def drop_a_page(pdf):
    del pdf.pages[1]


def drop_a_tile(pdf):
    del pdf.pages[-2:]


def repeat_a_sheet(pdf):
    pdf.pages.extend(pdf.pages[2:4])


def swap_two_backs(pdf):
    held, (one, other) = pdf.pages[3].Resources.XObject, forms(pdf.pages[3], "/Back")
    held[one], held[other] = held[other], held[one]


def scale_a_page(pdf):
    rewrite(pdf.pages[0], b"q ", b"q 0.97 0 0 0.97 9 12 cm ")


def scale_the_paper(pdf):
    pdf.pages[0].UserUnit = 1.05


def nudge_the_backs(pdf):
    rewrite(pdf.pages[1], b"q ", b"q 1 0 0 1 1 0 cm ")


def turn_the_backs(pdf):
    pdf.pages[1].Rotate = 180


def mirror_a_page(pdf):
    rewrite(pdf.pages[0], b"q ", b"q -1 0 0 1 595.2756 0 cm ")


def push_off_the_page(pdf):
    rewrite(pdf.pages[0], b"q ", b"q 1 0 0 1 25 0 cm ")


def print_twice_in_one_place(pdf):
    rewrite(pdf.pages[2], b"/Front0 Do", b"/Front0 Do /Front0 Do")


def rule_a_line_across(pdf):
    pdf.pages[0].contents_add(b"100 100 m 400 600 l S")


def write_on_it(pdf):
    pdf.pages[0].contents_add(b"BT 100 100 Td (DRAFT) Tj ET")


def blank_a_face(pdf):
    pdf.pages[0].Resources.XObject["/Front0"].write(b"")


def clip_a_face(pdf):
    rewrite(pdf.pages[2], b"/Front0 Do", b"0 0 90 252 re W n /Front0 Do")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (drop_a_sheet, "goods/salt is there 0 times, and should be 9"),
        (drop_a_page, "do not take turns"),
        (drop_a_tile, "Part of map/map is missing"),
        (repeat_a_sheet, "goods/silk is there 2 times, and should be 1"),
        (swap_two_backs, "the front of goods/silk has the back of goods/tea behind it"),
        (scale_a_page, "measures 61.6 × 86.2 mm"),
        (scale_the_paper, "not 210 × 297 mm"),
        (nudge_the_backs, "has nothing behind it"),
        (turn_the_backs, "wrong way up"),
        (mirror_a_page, "is mirrored"),
        (push_off_the_page, "off the printable page"),
        (print_twice_in_one_place, "overlaps the front of goods/silk"),
        (rule_a_line_across, "overlaps the front of goods/salt"),
        (write_on_it, "something was added"),
        (blank_a_face, "not among the game's"),
        (clip_a_face, "Part of goods/silk is missing"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_damage_is_found(built, tmp_path, damage, said):
    folder, path = built
    with pikepdf.open(path) as pdf:
        damage(pdf)
        pdf.save(tmp_path / "damaged.pdf")
    problems = punchboard.verify(folder, tmp_path / "damaged.pdf")
    assert any(said in problem.message for problem in problems), problems


def test_a_pdf_copied_page_by_page_still_passes(built, tmp_path, run):
    folder, path = built
    writer = pypdf.PdfWriter()
    for page in pypdf.PdfReader(path).pages:
        writer.add_page(page)
    writer.write(tmp_path / "copy.pdf")
    result = run("verify", folder, tmp_path / "copy.pdf", "--json")
    assert (result.exit_code, result.json) == (0, {"ok": True, "problems": []})


def test_a_pdf_of_an_earlier_version_fails(built, write_game, run):
    result = run("verify", write_game(MANIFEST.replace("Tea", "Rum")), built[1])
    assert result.exit_code == 1
    assert "goods/rum is there 0 times" in result.stderr


def test_only_the_card_that_changed_is_named_when_all_share_a_back(write_game, tmp_path):
    manifest = "name: A\ncomponents:\n  goods: {back: {icon: gem}, items: [Salt, Tea]}"
    path = punchboard.build(write_game(manifest), tmp_path, paper="a4").files[0].path
    said = " ".join(
        p.message for p in punchboard.verify(write_game(manifest.replace("Tea", "Rum")), path)
    )
    assert "goods/rum" in said and "salt" not in said


@pytest.mark.parametrize("keep", [0, 40, 5000])
def test_a_file_that_is_no_whole_pdf_is_a_problem(built, tmp_path, keep):
    (tmp_path / "cut.pdf").write_bytes(built[1].read_bytes()[:keep])
    (problem,) = punchboard.verify(built[0], tmp_path / "cut.pdf")
    assert "damaged" in problem.message


def test_build_writes_nothing_that_fails_its_own_read_back(built, tmp_path, monkeypatch):
    placing = write.placing
    monkeypatch.setattr(
        write, "placing", lambda face, cut, turn: placing(face, cut.moved(1, 0), turn)
    )
    with pytest.raises(punchboard.GameError, match=r"overlaps|nothing behind|missing"):
        punchboard.build(built[0], tmp_path / "out", paper="a4")
    assert not (tmp_path / "out").exists()


def with_record(path, to, change):
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            page.obj["/Punchboard"] = json.dumps(change(json.loads(str(page.obj["/Punchboard"]))))
        pdf.save(to)
    return to


def test_a_record_of_format_1_is_read_with_no_gap_guides_or_cutter():
    paper = {"name": "a5", "size": {"width": 148, "height": 210}}
    stored = {"format": 1, "paper": paper, "landscape": True, "sides": "fold", "bleed": 2.0}
    stored |= {"bleed_mode": "outer", "margin": 7.0, "ink": "low", "back_offset": [1, -2]}
    assert record.read_options(json.dumps(stored | {"picture_dpi": 150})) == PrintOptions(
        PAPERS["a5"], True, "fold", 2, "outer", 7, "low", (1, -2), 150, 0, "none", False, True
    )


@pytest.mark.parametrize(
    ("number", "said"),
    [(record.FORMAT + 1, "newer Punchboard"), (0, "damaged"), ("2", "damaged"), (None, "damaged")],
)
def test_a_pdf_from_a_newer_punchboard_is_not_called_damaged(built, tmp_path, number, said):
    path = with_record(built[1], tmp_path / "other.pdf", lambda old: old | {"format": number})
    (problem,) = punchboard.verify(built[0], path)
    assert said in problem.message
