import zipfile

from playwright.sync_api import expect

import punchboard
from tests import stand_in


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return download.value


def test_one_click_after_typing_downloads_what_build_writes_and_the_choices_last(
    quay, visit, tmp_path, until
):
    page = visit(quay, "print")
    expect(page.locator("#sheets-summary")).to_have_text("14 pieces on 2 sheets of paper")
    page.get_by_role("combobox", name="Paper").select_option("Letter")
    page.get_by_label("Cutting guides").select_option("corners")
    page.get_by_label("What to print").select_option("Only goods")
    page.get_by_label("Bleed", exact=True).fill("2mm")
    page.get_by_text("Page and pictures").click()
    page.get_by_label("Photos and paintings").select_option("yes")
    pdf = downloaded(page, "Download PDF")

    choices = {"paper": "letter", "guides": "corners", "bleed": 2, "lossless": True}
    built = punchboard.build(quay, tmp_path, only="goods", **choices)
    assert pdf.suggested_filename == "quay-letter-goods.pdf"
    assert pdf.path().read_bytes() == built.files[0].path.read_bytes()

    page.reload()
    expect(page.get_by_label("Bleed", exact=True)).to_have_value("2mm")
    expect(page.get_by_label("What to print")).to_have_value("goods")
    page.get_by_role("button", name="Keep with the game").click()
    until(lambda: punchboard.load(quay).printing.bleed, 2)
    (kept,) = punchboard.build(quay, tmp_path / "kept", only="goods").files
    assert kept.path.read_bytes() == pdf.path().read_bytes()

    page.get_by_text("Backs don't line up?").click()
    page.get_by_label("Move the backs").fill("1.5, -1")
    page.get_by_role("button", name="Save for this printer").click()
    page.get_by_label("The printer's name").fill("Office")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Saved printer").first).to_have_value("office")
    (moved,) = punchboard.build(quay, tmp_path / "moved", only="goods", printer="Office").files
    assert downloaded(page, "Download PDF").path().read_bytes() == moved.path.read_bytes()
    assert moved.path.read_bytes() != kept.path.read_bytes()


def test_download_is_off_and_says_why_whenever_it_cannot_work(quay, visit, edit, serve):
    page = visit(quay, "print", editable=False)
    download = page.get_by_role("button", name="Download PDF")
    problems = page.locator("#sheets-problems")
    expect(page.get_by_role("img", name="Sheet 1, front")).to_be_visible()

    page.get_by_label("Gap").fill("plenty")
    expect(problems).to_contain_text('Gap: "plenty" is not a length.')
    expect(download).to_be_disabled()
    expect(page.get_by_role("button", name="Keep with the game")).to_be_hidden()
    page.get_by_role("button", name="Reset").click()
    expect(download).to_be_enabled()

    edit(quay / "game.yaml", "players: 2-3", "players: many")
    expect(problems).to_contain_text("game.yaml:3")
    expect(download).to_be_disabled()
    expect(page.get_by_role("img", name="Sheet 1, front")).to_be_visible()

    edit(quay / "game.yaml", "players: many", "players: 2\nprint: {paper: a3}")
    expect(page.locator("#sheets-summary")).to_have_text("14 pieces on 1 sheet of paper")
    expect(page.get_by_role("combobox", name="Paper")).to_have_value("a3")

    serve.stop()
    expect(page.locator("#sheets-summary")).to_have_text("Nothing can be downloaded now")
    expect(download).to_be_disabled()


def test_a_kit_is_made_a_link_is_pulled_and_only_the_change_is_printed(quay, visit, tmp_path):
    (quay / "goods.csv").write_text("Name,Paint\nSalt,red\nSilk,blue\n")
    with stand_in.serving(lambda _: stand_in.reply(b"Name,Paint\nSalt,red\nSilk,lime\n")) as web:
        deck = f"{{spreadsheet: goods.csv, link: '{web}/goods.csv', front: goods.svg}}"
        (quay / "game.yaml").write_text(f"name: Quay\ncomponents:\n  goods: {deck}\n")
        page = visit(quay, "print?tab=kit")
        choices = page.locator(".print-fields:visible")
        choices.get_by_label("Paper").select_option("Letter only")
        choices.get_by_label("Ink").select_option("full")
        kit = downloaded(page, "Make the kit")
        names = zipfile.ZipFile(kit.path()).namelist()
        assert [name for name in names if "/sheets/" in name] == ["quay/sheets/quay-letter.pdf"]

        page.get_by_role("radio", name="Links").check()
        page.get_by_role("button", name="Pull the changes").click()
        pulled = page.locator("#print-view dl")
        expect(pulled).to_have_text(f"EditedSilk (Paint)Contacted{web}/goods.csv", ignore_case=True)

    page.get_by_role("radio", name="Playtest kit").check()
    page.get_by_role("button", name="Print what changed since").click()
    expect(page.locator("#sheets-notice")).to_contain_text("1 × Silk")
    pdf = downloaded(page, "Download PDF")
    built = punchboard.build(quay, tmp_path, paper="a4", since=kit.path())
    assert [piece.item.name for piece in built.pieces] == ["Silk"]
    assert pdf.suggested_filename == "quay-a4-changes.pdf"
    assert pdf.path().read_bytes() == built.files[0].path.read_bytes()

    page.get_by_role("radio", name="Export").check()
    page.get_by_label("Dots to the inch").fill("20")
    names = zipfile.ZipFile(downloaded(page, "Export").path()).namelist()
    assert "quay-png/goods_silk_front.png" in names
