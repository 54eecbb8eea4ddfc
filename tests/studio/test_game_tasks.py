"""Whole tasks in the Game view, done in a browser and judged by the files."""

import pytest

import punchboard
from punchboard.manifest.claims import ClaimSchema, DrawSchema
from punchboard.manifest.setup import StepSchema

expect = pytest.importorskip("playwright.sync_api").expect

FLAT = """
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 30"><rect width="30" height="30"/></svg>
"""
HEAD = """\
# My game
name: Quay  # for now
players: 2-3
components:
  goods:
    size: 30 mm
    front: flat.svg
    items:
      - {name: Salt, kind: food, cost: 1, copies: 6}
      - {name: Silk, kind: ware, cost: 3, copies: 4}
"""


@pytest.fixture
def begin(visit, write_game):
    """begin(part, more) opens a small game there. It gives the page and the manifest's path."""

    def start(part, more=""):
        folder = write_game(HEAD + more, {"flat.svg": FLAT})
        return visit(folder, f"game?part={part}"), folder / "game.yaml"

    return start


def press(within, name, role="button"):
    within.get_by_role(role, name=name, exact=True).click()


def go_to(page, part):
    page.locator("#game-view .tabs").get_by_role("link", name=part).click()


def enter(page, label, text):
    page.get_by_label(label, exact=True).last.fill(text)
    page.keyboard.press("Enter")


def text_of(path):
    return lambda: path.read_text(encoding="utf-8")


def test_steps_and_checks_are_changed_in_words_and_the_rest_stays_as_typed(begin, until):
    page, manifest = begin(
        "setup",
        """\
setup:
  # Hands first.
  - deal: 4  # or five?
    from: goods
    to: each player
  - {shuffle: godos}
  - {burn: [1,   2], from: goods}
""",
    )
    deal, shuffle, typed = (page.locator(".step").nth(index) for index in range(3))
    expect(deal.get_by_role("img", name="Fails with 3 players")).to_be_visible()
    expect(deal).to_contain_text("needs 12, but there are 10")
    expect(shuffle.get_by_role("button", name="Pile: godos")).to_have_attribute(
        "aria-invalid", "true"
    )
    expect(typed.locator("pre")).to_have_text("{burn: [1,   2], from: goods}")

    press(deal, "How many: 4")
    enter(page, "Number", "2")
    press(deal, "How they are dealt: Deal")
    page.get_by_role("menuitemradio", name="Pick at random").click()
    press(deal, "Add a detail to step 1")
    press(page, "Only some of the pieces", "menuitem")
    page.get_by_label("Field", exact=True).select_option("cost")
    page.get_by_label("Test", exact=True).select_option("is at most")
    expect(page.get_by_role("dialog")).to_contain_text("6 of the 10 pieces match")
    press(page, "OK")
    press(shuffle, "Pile: godos")
    page.get_by_role("menuitemradio", name="goods").click()
    expect(shuffle.get_by_role("button", name="Pile: goods")).to_be_focused()
    page.keyboard.press("Alt+ArrowUp")
    mended = """\
setup:
  - {shuffle: goods}
  # Hands first.
  - take: 2  # or five?
    from: goods
    to: each player
    where: {cost: at most 1}
"""
    until(text_of(manifest), HEAD + mended + "  - {burn: [1,   2], from: goods}\n")

    press(page, "Move, copy or delete step 3")
    press(page, "Delete", "menuitem")
    expect(page.locator(".verdict")).to_contain_text("Proved for 2–3 players")
    hand = page.get_by_role("region", name="Player 3")
    expect(hand.get_by_role("img", name="Salt")).to_have_count(2)
    assert manifest.read_text() == HEAD + mended

    go_to(page, "Checks")
    press(page, "Add a check")
    press(page, "Count pieces", "menuitem")
    press(page, "Limit: exactly")
    press(page, "at least", "menuitemradio")
    press(page, "How many: 10")
    enter(page, "Number", "12")
    until(text_of(manifest), HEAD + mended + "checks:\n  - {count: goods, at_least: 12}\n")
    go_to(page, "About")
    press(page.locator("#problems"), "Show game.yaml:19")
    expect(page.locator(".step:focus-within")).to_contain_text("must be at least 12")


EVERY_KEY = """\
  map:
    front: flat.svg
    board: {square: 10 mm, map: "A B\\nB A", legend: {A: {kind: food}, B: {kind: ware}}}
setup:
  - {stack: goods, by: cost, players: 2-3}
  - {place: goods, on: map, for: each player, where: {kind: [food, ware]}, into: pawn, face: up}
  - {deal: 1, from: goods, to: each player, same: kind, as: pawn, into: home}
  - {take: {spaces: map, where: {kind: food}}, from: goods, to: [left, right], different: name}
  - {shuffle: left}
  - {show: right}
  - {check: {sum: cost, of: home, together: yes, at_least: players, at_most: 9}}
  - {check: {count: goods, where: {cost: [1 to 9, not 5], any_of: [{kind: food}, {name: }]}, for_each: [kind, name], is: 1}}
  - {check: {reachable: map, across: {kind: ware}, avoiding: {kind: not food}}}
  - {check: {ordered: goods, by: cost}}
  - {check: {odds: {from: left, draw: 1, sum: cost, at_most: 2, also: [{where: {kind: food}}]}, at_least: 1/2}}
"""
SENTENCES = [
    "Stack goods by cost, lowest on top, only with 2 to 3 players",
    "Place one from goods for each player, on a random space of map where kind is food or ware, "
    "face up, and call them pawn",
    "Deal 1 from goods to each player, into their home, "
    "with the same kind as the space under their pawn",
    "Pick at random as many as the number of spaces on map where kind is food from goods "
    "for each of left and right, each with a different name",
    "Shuffle left",
    "Turn right face up",
    "Check that the total cost in home is at least the number of players and at most 9, "
    "counting all the players’ together",
    "Check that the number of pieces in goods where cost is from 1 to 9 and not 5 "
    "and either kind is food, or name is blank is exactly 1, for each kind and name",
    "Check that every space on map can be reached from the others, going straight across those "
    "where kind is ware, never entering those where kind is not food",
    "Check that the pile goods is in order of cost, lowest on top",
    "Check that the chance that 1 drawn from left hold at most 2 in total cost "
    "and at least 1 of the pieces where kind is food is at least 1/2",
]


def test_every_key_of_a_step_and_a_check_has_its_words(begin):
    schemas = [StepSchema, ClaimSchema, DrawSchema]
    keys = {key for schema in schemas for key in schema.keys}
    assert {key for key in keys if f"{key}: " not in EVERY_KEY} == set()
    page, _ = begin("setup", EVERY_KEY)
    expect(page.locator(".sentence")).to_have_text(SENTENCES)


def test_a_game_is_described_translated_and_given_an_edition(begin, until):
    page, manifest = begin("about", "ages: 8+\n")
    page.get_by_label("Name", exact=True).fill("Quay: the game")
    enter(page, "Most players", "5")
    page.get_by_label("Ages", exact=True).fill("")
    enter(page, "Add something, such as two dice", "2 dice, any colour")
    enter(page, "Add a question", "Too long?")
    enter(page, "Add an answer to tick", "No")
    expect(page.get_by_label("Choice", exact=True)).to_have_value("No")

    go_to(page, "Symbols and keywords")
    press(page, "Add a symbol")
    enter(page, "Name", "gold")
    enter(page, "Search icons", "coin")
    enter(page, "Emoji for gold", "💰")
    press(page, "Add a keyword")
    page.get_by_label("Word", exact=True).fill("Rare")
    enter(page, "What it means", "Worth double.")
    expect(page.get_by_role("img", name="Rare, as it prints")).to_be_visible()

    go_to(page, "Languages and editions")
    press(page, "Add an edition")
    enter(page, "Name", "solo")
    enter(page, "Fewest players", "1")
    press(page, "Add a piece")
    page.get_by_label("name", exact=True).fill("Fur")
    press(page, "OK")
    press(page, "Change a piece")
    page.get_by_label("cost", exact=True).fill("2")
    press(page, "OK")
    press(page, "Take out a piece")
    page.get_by_label("Piece", exact=True).select_option("Silk")
    press(page, "OK")
    press(page, "Add a language")
    press(page, "Add")
    press(page, "Translate into German")
    page.get_by_role("textbox", name="goods").fill("Waren")
    go_to(page, "About")
    expect(page.get_by_label("Name", exact=True)).to_have_attribute("placeholder", "Quay: the game")
    page.get_by_label("Name", exact=True).fill("Kai")
    until(lambda: "Kai" in manifest.read_text(encoding="utf-8"))

    head = HEAD.replace("Quay", '"Quay: the game"').replace("2-3", "2-5")
    assert manifest.read_text(encoding="utf-8").startswith(head)
    game = punchboard.load(manifest)
    assert (game.about.ages, game.about.supply) == ("", ("2 dice, any colour",))
    assert [(one.text, one.choices) for one in game.about.questions] == [("Too long?", ("No",))]
    assert (game.symbols["gold"].emoji, game.keywords[0].meaning) == (("💰",), "Worth double.")
    german = punchboard.load(manifest, language="de", edition="solo")
    assert (german.name, german.players, german.wording.label("goods")) == ("Kai", (1,), "Waren")
    solo = [
        (one.name, one.fields.get("cost"), one.copies) for one in german.components["goods"].items
    ]
    assert solo == [("Salt", 2, 6), ("Silk", 3, 0), ("Fur", None, 1)]
    assert len(game.pieces) == 10

    go_to(page, "Languages and editions")
    press(page, "Remove German")
    press(page, "Remove")
    until(lambda: "_de" in manifest.read_text(encoding="utf-8"), False)
    assert punchboard.load(manifest).languages == ("en",)


def test_a_rulebook_is_started_and_written_with_the_buttons(begin, until, edit):
    page, manifest = begin("rulebook")
    press(page, "Start a rulebook")
    text = page.get_by_label("The rulebook’s text")
    expect(text).to_be_focused()
    text.fill("")
    press(page, "Heading")
    page.keyboard.insert_text("Goods\n\nThere are ")
    press(page, "Count")
    press(page, "Add a condition")
    press(page.get_by_role("dialog"), "Insert")
    expect(text).to_have_value('## Goods\n\nThere are {{ count("goods", kind="food") }}\n')
    press(page, "Piece")
    press(page, "Silk")
    page.keyboard.insert_text("\n{{ prats }}\n")
    rules = manifest.with_name("rules.md")
    written = '## Goods\n\nThere are {{ count("goods", kind="food") }}\n\n![Silk](piece:goods/silk)'
    until(text_of(rules), written + "\n\n{{ prats }}\n")
    assert manifest.read_text() == HEAD + "rulebook: rules.md\n"
    expect(page.locator(".lines [data-severity=error]")).to_contain_text("{{ prats }}")
    expect(page.get_by_role("button", name="Line 7")).to_be_visible()

    edit(rules, "prats", "parts")
    expect(text).to_have_value(written + "\n\n{{ parts }}\n")
    expect(page.locator(".lines [data-severity]")).to_have_count(0)
    until(lambda: page.get_by_alt_text("Page 1").evaluate("picture => picture.naturalWidth > 0"))
