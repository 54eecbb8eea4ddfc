import pypdf
from playwright.sync_api import expect

import punchboard
from punchboard.studio.views import start

TABLE = "Name,Text,Notes,Copies\nSalt,Draw 2 cards.,too cheap,12\nSilk,Trade it.,rare,2\n"

DROP = """(target, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def test_a_dropped_spreadsheet_is_mended_named_corrected_and_printed(
    visit, tmp_path, tmp_path_factory, monkeypatch
):
    monkeypatch.setattr(start, "THEMES", ())  # the samples' pictures take seconds to draw
    monkeypatch.setattr(start, "_sample_cards", dict)
    monkeypatch.setattr(start, "bundled_games", dict)
    monkeypatch.setattr(start, "_bundled_cards", dict)
    page = visit(None, "start")
    page.get_by_text("Drop your cards here").evaluate(DROP, ["goods.csv", TABLE.replace("12", "x")])
    expect(page.locator("#start-view .problems")).to_contain_text('goods.csv:2: "x"')
    expect(page.get_by_role("button", name="Create the game")).to_be_disabled()

    page.keyboard.type("Salt Road")
    folder = tmp_path_factory.mktemp("mended")
    (folder / "goods.csv").write_text(TABLE)
    (folder / "todo.csv").write_text("Name,Copies\nBuy glue,soon\n")
    browser = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 900, "y": 400, "data": dragged})
    page.get_by_label("todo.csv").uncheck()
    expect(page.get_by_role("img", name="Silk")).to_be_visible()
    expect(page.locator("code.path")).to_have_text(str(tmp_path / "salt-road"))
    assert not list(tmp_path.iterdir())
    page.get_by_label("Name of the game").press("Enter")

    notes = page.get_by_label("Where Notes goes")
    expect(notes).to_have_value("left off")
    with page.expect_response("**/save"):
        notes.select_option("flavour")
    page.get_by_role("button", name="Looks right").click()
    expect(notes).to_be_hidden()

    assert (tmp_path / "salt-road/goods.csv").read_text() == TABLE
    (sheets,) = punchboard.build(tmp_path / "salt-road", tmp_path / "out", paper="a4").files
    assert "too cheap" in pypdf.PdfReader(sheets.path).pages[0].extract_text()
