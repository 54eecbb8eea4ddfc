"""All of a rulebook's text is on its pages, or is reported."""

import re
from itertools import pairwise

import pypdfium2
import pytest

import punchboard
from punchboard.kit.pages.inline import plain_text
from punchboard.kit.pages.parts import overview
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.pipeline.catalogue.loading import in_english
from punchboard.pipeline.face_store import FaceStore
from tests.kit.reading import area_of, links, words
from tests.kit.test_rulebook import GAME, read_rulebook, typeset_rulebook

LONG = "Z" * 150
MARGIN = 24 / 25.4 * 72
SQUARE = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#ff00ff"/></svg>'


def table(*rows):
    lines = ["|" + "|".join(row) + "|" for row in rows]
    return "\n".join([lines[0], "|" + "-|" * len(rows[0]), *lines[1:]])


def letters(pdf):
    """Each letter with its page and its box in points, and the pages' width."""
    with pypdfium2.PdfDocument(pdf) as document:
        found = []
        for number, page in enumerate(document):
            text = page.get_textpage()
            for at in range(text.count_chars()):
                found.append((text.get_text_range(at, 1), number, text.get_charbox(at)))
        return found, document[0].get_width()


def box_of(pdf, letter):
    (box,) = (box for one, _, box in letters(pdf)[0] if one == letter)
    return box


# Every Z that is typed must be printed, and no page has any other.
TOO_LARGE = {
    "wide table": table(["ZZZZZZZZZZ"] * 8, ["ZZZZZZZZZZZ"] * 8),
    "table wider than any type allows": table(["a", *["ZZZZZZZZ"] * 30], ["b", *["ZZZZ"] * 30]),
    "long word in a cell": table(["a", "b", "c"], ["ZZZ", LONG, "ZZZ"]),
    "tall row": table(["a", "b"], ["Z<br>" * 90, "Z"]),
    "tall heading row": table(["Z<br>" * 90, "b"], ["Z", "Z"]),
    "four tall rows": table(["a"], *[["Z<br>" * 20]] * 4),
    "long words": f"## {LONG}\n\n{LONG} **{LONG}**\n\n- {LONG}\n  > {LONG}",
    "code": f"Code:\n\n```\n{LONG} <!-- Z -->\n" + "Z\n" * 70 + "```",
    "captions": f"![{LONG}](piece:goods) ![{'Z ' * 1500}](piece:goods)",
    "caption in a cell": table(["a"], ["![ZZZ](piece:goods)"]),
    "very long word": "Z" * 5000,
    "nine lists deep": "\n".join("  " * depth + "- ZZZ" for depth in range(9)),
}


@pytest.mark.parametrize("rules", TOO_LARGE.values(), ids=TOO_LARGE)
def test_every_letter_is_printed_inside_the_margins_and_none_over_another(write_game, rules):
    found, width = letters(typeset_rulebook(write_game(GAME, {"rules.md": rules})))
    boxes = [(page, *box) for letter, page, box in found if letter == "Z"]
    assert len(boxes) == rules.count("Z")
    for _, left, bottom, right, _ in boxes:
        assert left > MARGIN - 1 and right < width - MARGIN + 1 and bottom > MARGIN - 3
    by_line = sorted((page, round(bottom), left, right) for page, left, bottom, right, _ in boxes)
    for one, after in pairwise(by_line):
        assert one[:2] != after[:2] or after[2] > one[3] - 0.5


def test_a_wide_table_keeps_its_words_whole_and_a_split_one_repeats_its_first_column(write_game):
    heads = [f"Maintenance{chr(97 + number)}" for number in range(20)]
    rules = table(["Unit", *heads], ["Crossbowmen", *"1" * 20])
    said = words(typeset_rulebook(write_game(GAME, {"rules.md": rules})))
    assert re.findall(r"Maintenance\w", said) == heads
    assert said.count("Crossbowmen") == said.count("Unit") > 1


def test_simple_html_is_understood(write_game):
    rules = """
        <center>

        **Q**

        </center>

        <p>W<sub>Y</sub><SUP>Z</SUP> <b>bold <i>both</i></b> <u>under</u><br/>
        Tea &amp; salt&nbsp;&mdash; &#169; <a href="https://example.org/a">here</a></p>
        <p align="right">J</p>
        <ol><li>One<li>Two</ol>
        <img src="square.svg" width="96" alt="unseen">
        <div style="page-break-after: always"></div>
        X
    """
    pdf = typeset_rulebook(write_game(GAME, {"rules.md": rules, "square.svg": SQUARE}))
    said, (found, width) = words(pdf), letters(pdf)
    assert "bold both under Tea & salt — © here" in said and "1. One 2. Two" in said
    assert "<" not in said and "unseen" not in said
    assert links(pdf) == {"https://example.org/a"}
    assert area_of(pdf, (255, 0, 255)) == pytest.approx(25.4**2, rel=0.1)
    assert box_of(pdf, "Y")[1] < box_of(pdf, "W")[1] < box_of(pdf, "Z")[1]
    assert box_of(pdf, "Q")[0] == pytest.approx(width / 2, abs=6)
    assert box_of(pdf, "J")[2] == pytest.approx(width - MARGIN, abs=3)
    assert [page for letter, page, _ in found if letter == "X"] == [1]


def test_html_emphasis_is_the_same_as_markdowns(write_game):
    html, markdown = (
        read_rulebook(write_game(GAME, {"rules.md": rules}))[0]
        for rules in (
            "<b>a <em>b</em></b> <del>c</del> <i>d</i>\n\n<h2>E</h2>",
            "**a *b*** ~~c~~ *d*\n\nE\n=",
        )
    )
    assert html["blocks"][0] == markdown["blocks"][0]
    assert html["blocks"][1]["kind"] == "heading"


@pytest.mark.parametrize(
    ("typed", "message", "printed"),
    [
        ('<font color="red">Red</font>', "<font> means nothing", "Red"),
        ("<spoiler>Ending</spoiler>", "<spoiler> means nothing", "Ending"),
        ('<span style="color: red">Red</span>', '"color: red" means nothing', "Red"),
        ("<table><tr><td>a</td><td>b</td></tr></table>", "plain lines", "a b"),
        ("<script>alert(1)</script>Go", "<script> means nothing", "Go"),
        ("<b>Loud", "<b> is never closed", "Loud"),
        ("[Attack]: roll", "defines a link that nothing uses", ""),
        (
            "Write <your name> if a<b and c>d, <player>.",
            None,
            "Write <your name> if a<b and c>d, <player>.",
        ),
        ("\\<b> `<i>`", None, "<b> <i>"),
    ],
)
def test_other_tags_are_reported_and_their_words_kept(write_game, typed, message, printed):
    page, problems = read_rulebook(write_game(GAME, {"rules.md": f"First\n\n{typed}"}))
    said = "".join(plain_text(block["body"]) for block in page["blocks"][1:-2])
    assert " ".join(said.split()) == printed
    found = [(one.severity, one.place.line, message in one.message) for one in problems]
    assert found == ([("warning", 3, True)] if message else [])


@pytest.mark.parametrize(
    ("rules", "message", "line"),
    [
        (table(["a", "b"], ["c", "d \\| e"], ["f", "g", "lost"]), '"lost" is left out', 4),
        ("\n".join("  " * depth + "- a" for depth in range(10)), "too many lists", 10),
    ],
)
def test_text_that_markdown_drops_is_reported(write_game, rules, message, line):
    (problem,) = read_rulebook(write_game(GAME, {"rules.md": rules}))[1]
    assert message in problem.message and problem.place.line == line


def test_the_glossary_lists_the_keywords_and_symbols_keep_their_colours(write_game):
    manifest = f"""{GAME}
    symbols:
      square: {{colour: "#ff00ff", emoji: 🟪}}
    keywords:
      Flying: Only a *flier* can block it.
      Ambush: {{means: "Pay :square: or 🟪.", colour: navy}}
    """
    pdf = typeset_rulebook(
        write_game(
            manifest,
            {
                "rules.md": "{{ glossary }}",
                "icons/square.svg": SQUARE.replace(' fill="#ff00ff"', ""),
            },
        )
    )
    assert "Ambush Pay or . Flying Only a flier can block it." in words(pdf)
    assert area_of(pdf, (255, 0, 255)) == pytest.approx(2 * 3.7**2, rel=0.35)


def test_the_parts_list_counts_in_good_english_and_pictures_no_more_than_there_are(write_game):
    manifest = """
        name: A
        components:
          pair: {back: back, items: [A, B]}
          boxes: {tuck_box: {for: [pair]}, copies: 2}
          dice: {die: [1, 2, 3, 4, 5, 6], size: 16 mm, copies: 2}
          one: {back: back, items: [A]}
    """
    game = punchboard.load(write_game(manifest))
    parts = overview(game, in_english(), PictureLibrary(game, FaceStore()))
    assert [part["things"] for part in parts] == ["2 cards", "2 tuck boxes", "2 dice", "1 card"]
    assert [len(part["scene"]["laid"]) for part in parts] == [2, 1, 1, 1]


MARKED = (
    'Sell [[silk]] or [[goods/Salt|grains]] for {#ff00ff: **all** {{ count("goods") }} ████} {T}.'
)
LAYOUT = {"a.layout.yaml": "layers: [{text: A}]"}


@pytest.mark.parametrize(
    "manifest",
    [f"{GAME}    theme: modern", GAME.replace("{items", "{back: a.layout.yaml, items")],
    ids=["theme", "layout"],
)
def test_items_and_colours_are_set_as_on_the_cards(write_game, manifest):
    pdf = typeset_rulebook(write_game(manifest, {"rules.md": MARKED} | LAYOUT))
    assert "Sell Silk or grains for all 2 ████ {T}." in words(pdf)
    assert area_of(pdf, (255, 0, 255)) > 20


def test_a_rulebook_of_a_game_with_plain_faces_keeps_its_brackets(write_game):
    typed = "Roll [[1d6]] for [[Salt]], {red: now}."
    page, problems = read_rulebook(write_game(GAME, {"rules.md": typed}))
    assert (plain_text(page["blocks"][0]["body"]), problems) == (typed, ())


def test_a_colour_ends_at_its_own_brace_or_is_none(write_game):
    rules = "{red: a {T} b} c\n\n{red: d \\} e\n\nf}"
    page, problems = read_rulebook(write_game(f"{GAME}    theme: modern", {"rules.md": rules}))
    first, second, third = (block["body"] for block in page["blocks"][:3])
    assert (plain_text(first[:-1]), first[-1], problems) == ("a {T} b", " c", ())
    assert ("".join(second), "".join(third)) == ("{red: d } e", "f}")


def test_an_emoji_in_the_rules_alone_is_credited(write_game):
    assert "Emoji by OpenMoji" in words(typeset_rulebook(write_game(GAME, {"rules.md": "Pay 🍎."})))


def test_an_unknown_item_or_colour_is_reported_at_its_line(write_game):
    rules = "\\[[1d6]] \\{red: a} [[1]](https://example.org) `[[b]]` {red: {note: c} d}\n[[Slat]]"
    page, (colour, item) = read_rulebook(
        write_game(f"{GAME}    theme: modern", {"rules.md": rules})
    )
    printed = plain_text(page["blocks"][0]["body"]).strip()
    assert printed == "[[1d6]] {red: a} [1] [[b]] {note: c} d"
    assert (colour.severity, colour.place.line) == ("warning", 1) and '"note"' in colour.message
    assert (item.severity, item.place.line) == ("error", 2) and 'mean "Salt"' in item.hint
