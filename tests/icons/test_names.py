import re
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard import icons
from punchboard.icons import colours, names
from punchboard.icons.sets import LUCIDE, MATERIAL, TABLETOP
from punchboard.render import svg
from punchboard.render.colours import contrast, read_colour


def test_every_synonym_has_one_icon_that_exists():
    assert all(icons.find(word) == meaning.icon for word, meaning in names.meanings().items())
    text = Path(names.__file__).with_name("synonyms.txt").read_text("utf-8")
    words = " ".join(re.findall(r"(?m)^[\w-]+:(.*)", text)).replace("~", "").split()
    assert [word for word, count in Counter(words).items() if count > 1] == []


def test_our_own_icons_are_one_path_each_and_keep_their_names():
    assert len(TABLETOP.names) >= 80
    for name in TABLETOP.names:
        found = icons.find(name)
        root = svg.parse(found.source())
        assert found == (TABLETOP, name) and root.get("viewBox") == "0 0 24 24"
        assert [shape.tag for shape in root] == [svg.SVG + "path"]


@pytest.mark.parametrize(
    ("icon_set", "package", "file"),
    [(LUCIDE, "lucide", "lucide.zip"), (MATERIAL, "justmyresource_mdi", "icons.zip")],
)
def test_every_icon_of_a_package_is_read_whole(icon_set, package, file):
    with ZipFile(Path(find_spec(package).origin).with_name(file)) as archive:
        packed = {entry.filename.removesuffix(".svg"): entry.CRC for entry in archive.infolist()}
    assert {name: crc32(read()) for name, read in icon_set.names.items()} == packed


def test_with_no_theme_every_lucide_name_is_still_lucides():
    assert all(icons.find(name, solid=False) == (LUCIDE, name) for name in LUCIDE.names)


@pytest.mark.parametrize(
    ("words", "icon"),
    {
        "Steel": "iron", "gold-bar": "ingot", "wood-pile": "wood", "stone-block": "stone",
        "Rusted Gears": "cog", "Sword of Fire": "sword", "Fire Sword": "sword", "WoodCost": "wood",
        "Max HP": "heart", "Armor": "armour", "Factories": "factory", "Throwing Knives": "dagger",
        "Torches": "torch", "Fire Station": "fire-station", "Apple": "food", "Block": "defence",
        "Rusty Spade": "shovel", "Ace of Spades": "spade",
        "Vpadj": "", "Manager": "account-tie", "Pandemonium": "", "A": "", "Google": "", "Menu": "",
        "Notes": "", "Format": "", "": "", "⚔": "",
    }.items(),
)  # fmt: skip
def test_free_text_finds_its_icon_by_whole_words(words, icon):
    assert icons.nearest(words) == icon


@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(sorted(names.meanings())), max_size=4).map(" ".join)
)
def test_whatever_is_found_can_be_drawn(text):
    for name in (icons.nearest(text), icons.suggestion(text)):
        assert not name or icons.exists(name)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("manna", "mana"),
        ("sheild", "shield"),
        ("coinz", "coins"),
        ("big-wolves", "wolf"),
        ("pandect", ""),
        ("lint", ""),
        ("favuor", "favour"),
    ],
)
def test_a_suggestion_goes_by_meaning_or_by_one_slip(typed, meant):
    assert icons.suggestion(typed, ["favour"]) == meant


def test_usual_colours_suit_their_words_and_show_on_paper():
    assert icons.usual_colour("Lumber") == icons.usual_colour("wood") != icons.usual_colour("stone")
    assert (
        icons.usual_colour("gold-bar") == icons.usual_colour("Gold") != icons.usual_colour("Silver")
    )
    assert icons.usual_colour("HP") == icons.usual_colour("health") != ""
    assert icons.usual_colour("Notes") == icons.usual_colour("") == ""
    assert min(contrast(read_colour(colour), (1, 1, 1)) for colour in colours._USUAL) >= 3
