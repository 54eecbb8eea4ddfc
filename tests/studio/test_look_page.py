"""Whole tasks in the Look view, in a real browser, checked in the files and the PDF."""

from base64 import b64encode

import pikepdf
import pypdfium2
import pytest
import yaml
from playwright.sync_api import expect

from punchboard import build, load
from punchboard.render.text.fonts import FontResolver

CARD = (63.5, 88.9)
THEMED = """\
name: Vale
theme: modern
components:
  units:
    items:
      - {name: Wolf, type: Beast, attack: 3, text: Bites.}
      - {name: Keep, type: Wall, attack: 1, text: Blocks any one attack on a card beside it.}
"""
OWN = THEMED.replace("    items", "    front: own.layout.yaml\n    items")
LAYOUT = """\
layers:
  - {shape: rectangle, box: whole, fill: yellow}  # the ground
  - {name: plate, shape: rectangle, box: [10, 10, 20, 10], fill: red}
  - {name: words, text: "{{ text }}", box: [5, 70, 50, 12]}
"""


class Canvas:
    def __init__(self, page):
        self.page = page
        page.get_by_role("treeitem").first.wait_for()

    def at(self, x, y):
        box = self.page.locator(".look-piece").bounding_box()
        return box["x"] + x / CARD[0] * box["width"], box["y"] + y / CARD[1] * box["height"]

    def pull(self, start, end):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=2)

    def drag(self, start, end):
        self.pull(start, end)
        self.page.mouse.up()


@pytest.fixture
def printed(tmp_path):
    """printed(game) gives a picture of the first sheet, and a function that finds a word on it, in mm."""

    def sheet(game):
        build(game, tmp_path / "out")
        pdf = min((tmp_path / "out").glob("*.pdf"), key=lambda path: len(path.name))
        page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
        text = page.get_textpage()

        def places(word):
            search = text.search(word, match_case=True)
            boxes = (text.get_charbox(at) for at, _ in iter(search.get_next, None))
            return [(x * 25.4 / 72, (page.get_height() - y) * 25.4 / 72) for x, y, _, _ in boxes]

        return page.render(scale=1).to_pil().convert("RGB"), places

    return sheet


def test_a_designer_picks_a_theme_moves_the_title_and_marks_some_cards(
    visit, write_game, until, printed
):
    game = write_game(THEMED)
    manifest, layout = game / "game.yaml", game / "units.layout.yaml"
    page = visit(game, "look?step=columns")
    page.get_by_label("Where Attack goes").select_option("points")
    until(lambda: "points: attack" in manifest.read_text())
    page.get_by_role("radio", name="Theme").click()
    page.get_by_role("button", name="Storybook").click()
    until(lambda: load(game).theme, "storybook")
    before = printed(game)[1]("Wolf")[0]

    page.get_by_role("radio", name="Canvas").click()
    canvas = Canvas(page)
    page.keyboard.down("Alt")
    canvas.drag((27, 9.5), (27, 29.5))
    page.keyboard.up("Alt")
    until(layout.exists)
    page.get_by_label("Add text").click()
    page.get_by_role("menuitem", name="Words that I type").click()
    page.get_by_label("Words", exact=True).fill("Rare")
    page.get_by_role("button", name="Only on some").click()
    page.get_by_label("Column 1").select_option("attack")
    page.get_by_label("Test 1").select_option("is more than")
    page.get_by_label("Value 1").fill("2")
    page.keyboard.press("Enter")
    until(lambda: "attack > 2" in layout.read_text(encoding="utf-8"))

    places = printed(game)[1]
    assert places("Wolf")[0] == pytest.approx((before[0], before[1] + 20), abs=0.3)
    assert [abs(x - before[0]) < 20 for x, _ in places("Rare")] == [True]


def test_a_drag_needs_no_server_snaps_and_prints_as_it_is_shown(
    visit, write_game, until, eyes, printed
):
    game = write_game(OWN, {"own.layout.yaml": LAYOUT})
    layout, page = game / "own.layout.yaml", visit(game, "look?step=canvas")
    canvas, piece = Canvas(page), page.locator(".look-piece")
    with page.expect_request_finished(lambda request: "alone" in request.url):
        page.mouse.click(*canvas.at(20, 15))
    page.wait_for_load_state()
    asked = []
    page.on("request", asked.append)
    canvas.pull((20, 15), (31.4, 35))
    until(lambda: eyes.colour(piece, 0.4, 33 / CARD[1]), (255, 0, 0))
    for left_behind_or_beside in ((0.2, 13 / CARD[1]), (0.8, 0.6)):
        assert eyes.colour(piece, *left_behind_or_beside) == (255, 255, 0)
    assert not [one.url for one in asked if "/look/" in one.url]
    expect(page.locator(".look-guide.across")).to_be_visible()
    page.mouse.up()
    until(layout.read_text, LAYOUT.replace("[10, 10,", "[21.75, 30,"))

    canvas.drag((41.75, 40), (46.75, 50))
    for key in ("ArrowLeft", "ArrowLeft", "Shift+ArrowDown"):
        page.keyboard.press(key)
    until(layout.read_text, LAYOUT.replace("[10, 10, 20, 10]", "[20.75, 35, 25, 20]"))
    expect(page.locator(".look-ghost:visible")).to_have_count(0)
    until(lambda: eyes.colour(piece, 0.65, 52 / CARD[1]), (255, 0, 0))
    counts = {colour: count for count, colour in printed(game)[0].getcolors(100_000)}
    assert counts[255, 0, 0] / counts[255, 255, 0] == pytest.approx(
        500 / (63.5 * 88.9 - 500), rel=0.15
    )
    page.keyboard.press("Control+z")
    until(layout.read_text, LAYOUT.replace("[10, 10, 20, 10]", "[21.75, 30, 25, 20]"))


def test_what_is_done_while_the_studio_lags_lands_on_the_right_layers(visit, write_game):
    game = write_game(OWN, {"own.layout.yaml": LAYOUT})
    page, waiting = visit(game, "look?step=canvas"), []
    canvas = Canvas(page)
    page.route("**/look/layer", lambda route: waiting.append(route), times=1)
    page.mouse.click(*canvas.at(20, 15))
    for key in ("Delete", "ArrowDown"):
        page.keyboard.press(key)
    page.get_by_role("treeitem", name="Words").click()
    for key in ("Enter", "ArrowUp", "Control+d", "Control+z"):
        page.keyboard.press(key)
    waiting[0].abort()
    expect(page.locator("#toasts")).to_have_text("Undone: Copy “Words”")
    ground, _, words = LAYOUT.splitlines(keepends=True)[1:]
    assert (game / "own.layout.yaml").read_text() == f"layers:\n{ground}{words}".replace(
        "70", "69.5"
    )


def test_a_layer_with_an_error_is_found_and_mended_by_keyboard(visit, write_game, until):
    game = write_game(OWN, {"own.layout.yaml": LAYOUT.replace("50, 12]", "12, 4]")})
    layout, page = game / "own.layout.yaml", visit(game, "look?step=canvas")
    page.get_by_role("button", name="Show that piece").press("Enter")
    words = page.get_by_role("treeitem", name="Words")
    expect(words).to_have_attribute("aria-selected", "true")
    expect(words.get_by_label("error")).to_be_visible()
    expect(page.locator(".look-faults")).to_contain_text("fit")
    page.get_by_label("Width", exact=True).fill("55")
    page.keyboard.press("Enter")
    expect(page.locator(".look-faults")).to_be_empty()

    words.focus()
    for key in ("ArrowDown", "Control+d"):
        page.keyboard.press(key)
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("Plate copy")
    page.keyboard.press("Alt+ArrowUp")
    expect(page.get_by_role("treeitem").first).to_have_text("Plate copy")
    page.get_by_role("treeitem", name="Plate", exact=True).click()
    page.keyboard.press("Delete")
    until(lambda: layout.read_text().count("plate"), 1)
    assert yaml.safe_load(layout.read_text())["layers"][-1]["box"] == [12, 12, 20, 10]

    page.get_by_role("treeitem", name="Plate copy").click()
    page.keyboard.press("Shift+ArrowDown")
    page.get_by_label("Line up their left sides").press("Enter")
    until(lambda: yaml.safe_load(layout.read_text())["layers"][-1]["box"], [5, 12, 20, 10])


def test_a_dropped_font_joins_the_game_and_is_printed(visit, write_game, until, tmp_path):
    game = write_game(OWN, {"own.layout.yaml": LAYOUT})
    font = FontResolver(game).named("Lobster", 400, False).typeface.path.read_bytes()
    for encoding in ("utf-16-be", "ascii"):
        font = font.replace("Lobster".encode(encoding), "Haddock".encode(encoding))
    page = visit(game, "look?step=canvas")
    page.get_by_role("treeitem", name="Words").click()
    page.locator(".look-piece").evaluate(
        """(piece, content) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(atob(content), (one) => one.charCodeAt(0))], "mine.ttf"));
          piece.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        b64encode(font).decode(),
    )
    page.get_by_label("Font", exact=True).select_option("Haddock")
    until(lambda: "font: Haddock" in (game / "own.layout.yaml").read_text())
    assert (game / "fonts/mine.ttf").read_bytes() == font
    build(game, tmp_path / "out")
    with pikepdf.open(tmp_path / "out/vale-a4.pdf") as pdf:
        names = [one.get("/BaseFont") for one in pdf.objects if isinstance(one, pikepdf.Dictionary)]
    assert "Haddock" in str(names)


def test_an_svg_template_is_named_as_the_file_to_edit(visit, quay):
    page = visit(quay, "look?step=canvas")
    expect(page.locator(".look-instead code")).to_contain_text("goods.svg")
