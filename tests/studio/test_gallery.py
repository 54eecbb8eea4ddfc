import pytest
from playwright.sync_api import expect

RED, BLACK = (255, 0, 0), (0, 0, 0)
TRAP = "<img src=x onerror=window.ran=1>"


@pytest.fixture
def shows(eyes, until):
    return lambda page, label, colour: until(lambda: eyes.colour(eyes.face(page, label)), colour)


def test_pieces_are_searched_overlaid_and_seen_large_and_the_choices_survive_a_reload(
    quay, visit, shows, eyes, until, edit
):
    edit(quay / "game.yaml", "  coins:", "  die: {die: 6, front: coins.svg}\n  coins:")
    page = visit(quay, editable=False)
    names = page.locator(".caption bdi")
    expect(names).to_have_text(["Salt", "Café", "Silk", "die", "Penny"])
    shows(page, "Salt, front", RED)
    assert eyes.colour(eyes.face(page, "Penny, front"), 0.05, 0.05) != (0, 255, 255)
    page.get_by_label("Colours").select_option("deuteranopia")
    red, green, blue = eyes.colour(eyes.face(page, "Salt, front"))
    assert abs(red - green) < 25 and blue < 25

    page.get_by_label("Cut", exact=True).check()
    die = eyes.screenshot(eyes.face(page, "die, front"))
    pink = [(x, y) for x in range(die.width) for y in range(die.height) if is_pink(die, x, y)]
    assert pink and not any(x < 20 and y < 20 for x, y in pink)

    page.get_by_label("Colours").select_option("")
    page.get_by_label("Sides").select_option("back")
    page.get_by_label("Search").fill("salt cost=1")
    expect(names).to_have_text(["Salt"])
    page.reload()
    expect(page.locator("#decks .face")).to_have_count(1)

    page.set_viewport_size({"width": 400, "height": 900})
    small = page.locator("#decks .face").bounding_box()["width"]
    page.locator(".piece").press("Enter")
    large = page.locator(".large .face")
    assert small < large.bounding_box()["width"] <= 400
    page.get_by_label("Bleed", exact=True).check()
    until(lambda: eyes.colour(large, 0.02)[:2], (255, 255))
    assert eyes.colour(large, 0.02)[2] < 150 and eyes.colour(large, 0.1) == BLACK
    edit(quay / "game.yaml", "players: 2-3", "players: many")
    expect(page.get_by_label("Problems", exact=True)).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(".piece")).to_be_focused()


def is_pink(picture, x, y):
    red, green, _ = picture.getpixel((x, y))
    return red > green + 60


def test_saves_faults_and_charts_are_followed_and_a_games_text_stays_text(
    quay, visit, shows, edit, eyes
):
    edit(quay / "game.yaml", "name: Quay", f"name: {TRAP}")
    edit(quay / "game.yaml", "cost: 1,", f'cost: 1, kind: "{TRAP} and a long label",')
    page = visit(quay, "gallery")
    problems, salt = page.get_by_label("Problems", exact=True), eyes.face(page, "Salt, front")
    expect(page.locator("h1 bdi")).to_have_text(TRAP)
    expect(page.locator(".face img")).to_have_count(7)
    fetched = []
    page.on("request", lambda request: request.url.endswith(".png") and fetched.append(request))
    edit(quay / "game.yaml", "paint: red", "paint: fuchsia")
    shows(page, "Salt, front", (255, 0, 255))
    assert len(fetched) == 1

    edit(quay / "goods.svg", "{{ paint", "{{ pant")
    expect(problems).to_contain_text('Did you mean "paint"?')
    expect(salt).to_have_attribute("data-state", "earlier")
    page.keyboard.press("Escape")
    expect(problems).to_be_hidden()
    edit(quay / "game.yaml", "size: 30 mm", "size: huge")
    expect(problems).to_be_visible()
    edit(quay / "goods.svg", "{{ pant", "{{ paint")
    edit(quay / "game.yaml", "size: huge", "size: 30 mm")
    expect(problems).to_be_hidden()
    expect(salt).to_have_attribute("data-state", "drawn")

    page.get_by_role("link", name="Charts").click()
    chart = page.get_by_role("table", name="By kind")
    cells = [f"{TRAP} and a long label", "6", "60%", "(blank)", "4", "40%"]
    expect(chart.locator("th, td:not(.bar)")).to_have_text(cells)
    assert chart.locator("bdi").first.evaluate("label => label.scrollWidth <= label.clientWidth")
    assert page.locator("img[src=x]").count() == 0 and page.evaluate("window.ran") is None


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("CAFE", ["cafe"]),
        ("level=2 victory points=3", ["silk"]),
        ("level = 1 to 2, kind=not fine cloth", ["salt", "cafe"]),
        ("si level=at least 2", ["silk"]),
        ("{any_of: [{level: 1}, {kind: fine cloth}]}", ["salt", "silk"]),
        ("x=2", ["salt"]),
        ("rum", []),
    ],
)
def test_search_takes_words_and_the_grammar_of_where(write_game, client, search, found):
    page = client(
        write_game("""
        name: Quay
        components:
          goods:
            items:
              - {name: Salt, level: 1, victory points: 3, text: Let x=2.}
              - {name: Café, level: 2, victory points: 1}
              - {name: Silk, level: 2, victory points: 3, kind: fine cloth}
        """)
    )
    matches = page.get("/gallery/search?text=" + search.replace(" ", "+"))
    assert [item for _, item in matches] == found


def test_warnings_that_only_the_full_check_finds_arrive_without_running_the_games_python(
    quay, client, edit, until, tmp_path
):
    trap = f"open({str(quay / 'ran')!r}, 'w').close()"
    for path in (quay / "rules.py", tmp_path / "pickle.py"):
        path.write_text(trap, encoding="utf-8")
    edit(quay / "game.yaml", "players: 2-3", "players: 2-3\nrules: rules.py")
    faint = '<text x="9" y="16" font-size="4" fill="#0ee">1</text></svg>'
    edit(quay / "coins.svg", "</svg>", faint)
    page = client(quay, slow_checks=True)
    until(lambda: page.status()["checking"], False)
    assert "contrast" in str(page.status()["problems"])
    assert not (quay / "ran").exists()


def test_a_game_that_starts_broken_appears_and_shows_its_zoom_safe_zone_and_low_ink(
    quay, visit, shows, edit, eyes, until
):
    edit(quay / "game.yaml", "players: 2-3", "players: many")
    edit(quay / "game.yaml", "items: [{", "back: back\n    items: [Pound, Crown, {")
    page = visit(quay, editable=False)
    expect(page.get_by_label("Problems", exact=True)).to_contain_text("game.yaml:3")
    edit(quay / "game.yaml", "players: many", "players: 2")
    shows(page, "Salt, front", RED)

    expect(page.locator('.deck [aria-label$=", back"]')).to_have_count(3 + 1)

    back = eyes.face(page, "Salt, back")
    small = back.bounding_box()["width"]
    page.get_by_label("Zoom").fill("6")
    assert back.bounding_box()["width"] == pytest.approx(2 * small, abs=1)
    shows(page, "Salt, back", BLACK)

    def most_blue_at(mm):
        picture = eyes.screenshot(back)
        x, y = round(picture.width * mm / 63.5), picture.height // 2
        return max(picture.getpixel((x + a, y + b))[2] for a in (-1, 0, 1) for b in range(8))

    assert most_blue_at(3) == 0
    page.get_by_label("Safe zone").check()
    until(lambda: most_blue_at(3) > 100)
    assert most_blue_at(5) == 0
    page.get_by_label("Colours").select_option("low-ink")
    shows(page, "Salt, front", (255, 255, 255))


def test_a_long_deck_is_shown_in_parts_and_keeps_its_place_through_a_fault(quay, visit, edit):
    edit(
        quay / "game.yaml",
        "items: [{name: Penny, copies: 4}]",
        "every_combination_of: {n: 1 to 1507}",
    )
    page = visit(quay, editable=False)
    pieces, problems = page.locator(".piece"), page.get_by_label("Problems", exact=True)
    expect(pieces).to_have_count(1500)
    page.get_by_role("button", name="more").click()
    expect(pieces).to_have_count(1510)
    expect(pieces.nth(1499)).to_be_in_viewport()
    edit(quay / "game.yaml", "size: 30 mm", "size: huge")
    expect(problems).to_be_visible()
    edit(quay / "game.yaml", "size: huge", "size: 30 mm")
    expect(problems).to_be_hidden()
    expect(pieces.nth(1499)).to_be_in_viewport()
