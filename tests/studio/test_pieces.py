"""Whole tasks in the Pieces view. Each ends by reading the files, and the PDF where it matters."""

import io

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import punchboard

CARD = """
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
  <rect width="{{ width }}" height="{{ height }}" fill="{{ colour or 'white' }}"/>
  <text x="9" y="60" font-size="4">{{ name }} costs {{ cost }}</text>
</svg>
"""
LISTED = """\
name: Quay  # a working title
components:
  goods:
    front: card.svg
    items:
      # The cheapest.
      - {name: Salt, cost: 1, colour: red}
      - name: 'Silk'
        cost: 3  # or 4?
        colour: blue
checks:
  - {count: goods, where: {cost: 1}, at_least: 1}
"""
FROM_TABLE = "name: Quay\ncomponents:\n  goods: {front: card.svg, spreadsheet: %s}\n"


def cell(page, row, column):
    return page.locator(f'.grid-row[aria-rowindex="{row + 1}"] [role=gridcell]').nth(column - 1)


def keys(page, *presses):
    """A word in angle brackets is a key. Anything else is typed."""
    for press in presses:
        if press.startswith("<"):
            page.keyboard.press(press[1:-1])
        else:
            page.keyboard.type(press)


def paste(page, text):
    page.evaluate(
        """text => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        text,
    )


def printed(folder):
    built = punchboard.build(folder, folder.parent / "out", paper="a4")
    return " ".join(page.extract_text() for page in PdfReader(built.files[0].path).pages)


@pytest.fixture
def holds(until):
    """holds(page, path, text) waits for that file, and for the page to have settled."""

    def wait(page, path, expected):
        until(
            lambda: page.evaluate("0") or (path.exists() and path.read_bytes()), expected.encode()
        )
        expect(page.locator("#saved")).to_have_text("Saved")

    return wait


def test_a_listed_deck_is_edited_by_keyboard_and_keeps_its_comments(
    write_game, visit, holds, eyes, until
):
    folder = write_game(LISTED, {"card.svg": CARD})
    page, manifest = visit(folder, "pieces"), folder / "game.yaml"
    cell(page, 1, 3).click()
    keys(page, "lime")
    until(lambda: eyes.colour(eyes.face(page, "Salt, front")), (0, 255, 0))
    assert manifest.read_text("utf-8") == LISTED
    keys(page, "<Enter>", "<Home>", "<F2>", "s: fine", "<Tab>", "5", "<Enter>")
    keys(page, "Rum", "<Tab>", "2", "<Tab>", "teal", "<Enter>")
    edited = (
        LISTED.replace("red", "lime")
        .replace("'Silk'", "'Silks: fine'")
        .replace("3  #", "5  #")
        .replace("blue\n", "blue\n      - name: Rum\n        cost: 2\n        colour: teal\n")
    )
    holds(page, manifest, edited)

    page.get_by_role("button", name="cost", exact=True).click()
    page.get_by_role("menuitem", name="Rename").click()
    keys(page, "price", "<Enter>")
    pinned = "front: {template: card.svg, show: {cost: price}}"
    holds(page, manifest, edited.replace("cost", "price").replace("front: card.svg", pinned))
    assert "Rum costs 2" in printed(folder)
    keys(page, "<Control+z>")
    holds(page, manifest, edited)

    cell(page, 2, 3).click()
    keys(page, "<Alt+ArrowDown>")
    page.get_by_role("button", name="gold", exact=True).click()
    holds(page, manifest, edited := edited.replace("blue", "gold"))
    cell(page, 3, 1).click()
    keys(page, "<F2>", "<Alt+ArrowDown>", "coin", "<Enter>")
    expect(page.get_by_label("name, row 3")).to_have_value("Rum :coin:")
    keys(page, "<Escape>")
    page.reload()
    until(lambda: eyes.colour(eyes.face(page, "Rum, front")), (0, 128, 128))


def test_columns_stay_in_place_when_a_list_is_sorted_and_a_cell_with_parts_has_fields(
    write_game, visit, holds
):
    start = "name: Quay\ncomponents:\n  goods:\n    items:\n"
    salt, rum = "      - {name: Salt, cost: 1}\n", "      - {name: Rum, back: {colour: red}}\n"
    folder = write_game(start + salt + rum)
    page = visit(folder, "pieces")
    cell(page, 1, 1).click()
    keys(page, "<Alt+ArrowUp>", "<Enter>", "<ArrowRight>", "5", "<Tab>", "<F2>", "teal", "<Enter>")
    holds(page, folder / "game.yaml", start + rum.replace("red}", "teal}, cost: 5") + salt)
    expect(page.get_by_role("columnheader")).to_have_text(["", "name", "cost", "back"])


def test_a_csv_takes_a_pasted_block_a_picture_and_a_sort_and_shows_a_fault_at_its_cell(
    write_game, visit, holds, tmp_path
):
    table = '\ufeffName;Cost;Copies\r\n"Salt";1;2\r\nSilk;3;1\r\n'
    manifest = "name: Quay\ncomponents:\n  goods: {spreadsheet: goods.csv}\n"
    folder = write_game(manifest, {"goods.csv": table.encode()})
    page, file = visit(folder, "pieces"), folder / "goods.csv"
    cell(page, 3, 1).click()
    paste(page, 'Cost\tName\tText\r\n10\tRum\t"Two\nlines; here"\r\n2\tTea\t\r\n')
    rows = ['"Salt";1;2;', "Silk;3;1;", 'Rum;10;;"Two\r\nlines; here"', "Tea;2;;"]

    def saved(*order, heading="Name;Cost;Copies;Text"):
        return "\ufeff" + "".join(f"{row}\r\n" for row in (heading, *(rows[n] for n in order)))

    holds(page, file, saved(0, 1, 2, 3))
    page.get_by_role("button", name="Cost", exact=True).click()
    page.get_by_role("menuitem", name="Sort down").click()
    holds(page, file, saved(2, 1, 3, 0))
    cell(page, 2, 1).click()
    page.get_by_role("button", name="Copy the selected rows").click()
    cell(page, 2, 1).click()
    page.get_by_role("button", name="Delete the selected rows").click()
    keys(page, "<Control+Enter>", "<Enter>", "<ArrowUp>", "<Delete>")
    rows[1] = "Silk copy;3;1;"
    holds(page, file, saved(2, 1, 3, 0))

    cell(page, 3, 3).click()
    keys(page, "many", "<Enter>")
    expect(cell(page, 3, 3)).to_have_attribute("data-severity", "error")
    page.get_by_role("button", name="goods.csv:5").click()
    expect(cell(page, 3, 3)).to_have_attribute("aria-selected", "true")
    keys(page, "<Delete>")
    expect(page.locator(".grid [data-severity=error]")).to_have_count(0)

    picture = io.BytesIO()
    Image.new("RGB", (700, 700), "red").save(picture, "PNG")
    page.locator(".stage .fit").evaluate(
        """(stage, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "My tea.png"));
          stage.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        list(picture.getvalue()),
    )
    rows = [f"{row};" for row in rows]
    rows[3] += "art/My tea.png"
    holds(page, file, saved(2, 1, 3, 0, heading="Name;Cost;Copies;Text;Picture"))
    assert (folder / "art/My tea.png").read_bytes() == picture.getvalue()
    assert "Silk copy" in printed(folder)
    assert b"/Image" in next((tmp_path / "out").glob("*.pdf")).read_bytes()


def test_a_bare_workbook_goes_on_in_a_csv_and_gets_every_kind_of_component(tmp_path, visit, until):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], ["Salt", 1], ["Silk", 3]):
        book.active.append(row)
    book.save(tmp_path / "goods.xlsx")
    before = (tmp_path / "goods.xlsx").read_bytes()
    page = visit(tmp_path / "goods.xlsx", "pieces")
    cell(page, 1, 1).click()
    keys(page, "x")
    page.locator(".notice").get_by_role("button", name="Go on in a CSV copy").click()
    expect(page.get_by_role("dialog")).to_contain_text(str(tmp_path / "game.yaml"))
    page.get_by_role("button", name="Create the file").click()
    expect(page.locator(".source")).to_have_text("2 rows in goods.csv")
    cell(page, 1, 2).click()
    page.get_by_label("Where Cost goes").select_option("left off")
    expect(page.get_by_title("Cost is not printed")).to_be_visible()
    page.get_by_label("Size").fill("tarot")
    keys(page, "<Enter>")
    page.get_by_role("radio", name="Pattern").check()
    kinds = {"Tokens": "tokens", "Board": "board", "Die": "die", "Box for a deck": "box"}
    for kind, name in kinds.items():
        page.get_by_role("button", name="Add", exact=True).click()
        page.get_by_role("menuitem", name=kind).click()
        keys(page, "<Enter>")
        expect(page.locator(".sidebar h2")).to_have_text(name)
    game = punchboard.load(tmp_path)
    assert list(game.components) == ["goods", *kinds.values()]
    goods = game.components["goods"]
    assert [item.name for item in goods.items] == ["Salt", "Silk"]
    assert goods.size.width == 69.85 and goods.items[0].back
    assert (tmp_path / "goods.xlsx").read_bytes() == before


def test_what_is_typed_outlives_a_change_elsewhere_and_a_stopped_studio(
    write_game, visit, serve, holds, edit
):
    folder = write_game(LISTED, {"card.svg": CARD})
    page, manifest = visit(folder, "pieces"), folder / "game.yaml"
    cell(page, 2, 2).click()
    keys(page, "7")
    theirs = LISTED.replace("      - name:", "      - {name: Tea, cost: 9}\n      - name:")
    theirs = theirs.replace("Quay", "Pier").replace("3  #", "4  #")
    edit(manifest, LISTED, theirs)
    expect(page.locator("h1 bdi")).to_have_text("Pier")
    keys(page, "<Enter>")
    expect(page.get_by_label("What you typed")).to_have_value("7")
    assert manifest.read_text("utf-8") == theirs
    page.get_by_role("button", name="Use mine").click()
    holds(page, manifest, theirs := theirs.replace("4  #", "7  #"))

    expect(cell(page, 2, 1)).to_have_text("Tea")
    serve.stop()
    ore = "      - name: Ore\n        cost: 2\n"
    cell(page, 2, 1).click()
    keys(page, "Mint", "<Enter>", "<Control+Enter>", "Ore", "<Tab>", "2")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    expect(page.locator("#saved")).to_have_text("Not saved")
    serve(None, port=int(page.url.split(":")[2].partition("/")[0]))
    holds(page, manifest, theirs.replace("Tea", "Mint").replace("blue\n", f"blue\n{ore}"))
    expect(page.get_by_role("alert")).to_be_hidden()
