"""The PDF is rasterised and measured."""

import numpy as np
import pypdf
import pytest

import punchboard
from punchboard.model.geometry import Box
from tests.paper import PER_MM, bounds, coloured, inked, pages, part, template, words

FRONTS = ["#e00000", "#00a000", "#0000e0", "#e0a000"]
BACKS = ["#800080", "#008080", "#804000", "#ff80c0"]
FRONT_DOT, BACK_DOT = "#00ffff", "#ffff00"
PIXEL = 2.1 / PER_MM


def deck(size="poker", extra=""):
    items = [f'      - {{a: "{a}", b: "{b}"}}' for a, b in zip(FRONTS, BACKS, strict=True)]
    lines = ["name: Marks", "components:", "  cards:", f"    size: {size}", "    front: a.svg"]
    return "\n".join([*lines, "    back: b.svg", "    items:", *items, extra])


def side(field, dot):
    """One colour, with a dot near its top left corner."""
    shapes = '<rect width="100%" height="100%" fill="{{ @ }}"/>'.replace("@", field)
    shapes += f'<rect x="4" y="8" width="4" height="4" fill="{dot}"/>'
    return template(shapes, "0 0 {{ width }} {{ height }}")


ART = {"a.svg": side("a", FRONT_DOT), "b.svg": side("b", BACK_DOT)}


@pytest.fixture
def build(write_game, tmp_path):
    def built(manifest=None, files=ART, **choices):
        game = write_game(manifest or deck(), files)
        return punchboard.build(game, tmp_path / "out", **{"paper": "a4", **choices}).files[0].path

    return built


def through_the_paper(page, sideways):
    return page[:, ::-1] if sideways else page[::-1]


def assert_backs_are_behind(front, behind):
    for a, b in zip(FRONTS, BACKS, strict=True):
        cut = bounds(coloured(front, a))
        assert bounds(coloured(behind, b)) == pytest.approx(cut, abs=PIXEL)
        dot = bounds(coloured(part(front, cut), FRONT_DOT))
        other = bounds(coloured(part(behind, cut), BACK_DOT))
        # Tops together and left against right: neither upside down nor mirrored.
        if cut.width < cut.height:
            assert (cut.width - other.right, other.y) == pytest.approx(dot[:2], abs=PIXEL)
        else:
            assert (other.x, cut.height - other.bottom) == pytest.approx(dot[:2], abs=PIXEL)


@pytest.mark.parametrize(
    ("paper", "sides", "landscape", "size"),
    [
        ("a4", "long-edge", False, "poker"),
        ("letter", "short-edge", False, "poker"),
        ("legal", "long-edge", True, "tarot"),
        ("a4", "short-edge", True, "poker"),
        ("200x150mm", "long-edge", False, "40 x 130 mm"),
        ("110x300mm", "long-edge", False, "60 x 90 mm"),
        ("110x300mm", "short-edge", False, "60 x 90 mm"),
    ],
)
def test_backs_land_behind_their_fronts_in_partial_rows_and_turned(
    build, paper, sides, landscape, size
):
    every = pages(build(deck(size), paper=paper, sides=sides, landscape=landscape))
    sideways = (sides == "long-edge") != landscape
    fronts = np.vstack(every[::2])
    assert_backs_are_behind(
        fronts, np.vstack([through_the_paper(p, sideways) for p in every[1::2]])
    )


@pytest.mark.parametrize("landscape", [False, True])
def test_folded_backs_face_their_fronts_across_a_dashed_line(build, landscape):
    (page,) = pages(build(sides="fold", landscape=landscape))
    page = np.rot90(page, -1) if landscape else page
    assert_backs_are_behind(page, page[::-1])
    assert max(bounds(coloured(page, colour)).bottom for colour in FRONTS) <= 148.5 - 5 + PIXEL
    assert 0.4 < inked(part(page, Box(20, 148.2, 170, 0.6))).any(axis=0).mean() < 0.8


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("a4", (210, 297)),
        ("letter", (215.9, 279.4)),
        ("a3", (297, 420)),
        ("tabloid", (279.4, 431.8)),
    ],
)
def test_pieces_print_at_true_size_and_all_ink_is_clear_of_the_edge(build, paper, size):
    path = build(paper=paper, sides="fronts")
    box = pypdf.PdfReader(path).pages[0].mediabox
    assert [float(v) * 25.4 / 72 for v in box[2:]] == pytest.approx(size, abs=0.01)
    (page,) = pages(path)
    assert Box(0, 0, *size).grown(-5).holds(bounds(inked(page)), PIXEL / 2)
    assert bounds(coloured(page, FRONTS[0]))[2:] == pytest.approx((63.5, 88.9), abs=PIXEL)


def test_true_size_holds_to_a_tenth_of_a_millimetre_and_so_does_the_ruler(build):
    (page,) = pages(build(paper="110x200mm", sides="fronts", only="a=#e00000"), 24)
    assert bounds(page[..., 0] - page[..., 1] > 112, 24)[2:] == pytest.approx((63.5, 88.9), abs=0.1)
    ruler = bounds(inked(part(page, Box(84.2, 193.6, 22, 0.2), 24)), 24)
    assert ruler.width == pytest.approx(20.12, abs=0.1)


def test_the_footer_says_what_the_page_is(build):
    front, back = words(build())
    assert "Marks · sheet 1 of 1 · print at 100%, flip on the long edge" in front
    assert "sheet 1 of 1, back" in back


@pytest.mark.parametrize("mode", ["each", "outer"])
def test_bleed_is_carried_outward_and_never_enters_a_neighbour(build, mode):
    plain, _ = pages(build(bleed=3, bleed_mode=mode))
    dots = [bounds(coloured(part(plain, bounds(coloured(plain, c))), FRONT_DOT)) for c in FRONTS]
    for number, (colour, dot) in enumerate(zip(FRONTS, dots, strict=True)):
        whole = bounds(coloured(plain, colour))
        cut = Box(whole.x + dot.x - 4, whole.y + dot.y - 8, 63.5, 88.9)
        inside = part(plain, cut.grown(-PIXEL))
        assert (coloured(inside, colour) | coloured(inside, FRONT_DOT, 250)).all()
        if mode == "each":
            assert whole == pytest.approx(cut.grown(3), abs=PIXEL)
            assert coloured(part(plain, whole.grown(-PIXEL)), colour).mean() > 0.995
        elif number == 1:
            assert whole == pytest.approx((cut.x, cut.y - 3, 63.5, 88.9 + 6), abs=PIXEL)


def test_cut_marks_point_along_every_cut_on_both_sides(build):
    for page, colours in zip(pages(build()), (FRONTS, BACKS), strict=True):
        for colour in colours[:3]:
            cut = bounds(coloured(page, colour))
            for x in (cut.x, cut.right):
                assert inked(part(page, Box(x - 0.3, cut.y - 2.5, 0.6, 1.5))).any()
            assert not inked(part(page, Box(cut.x + 1, cut.y - 4, cut.width - 2, 3.5))).any()


def test_the_back_offset_moves_only_the_backs(build):
    before, after = pages(build()), pages(build(back_offset=(1.5, -2)))
    assert (before[0] == after[0]).all()
    moved = bounds(coloured(before[1], BACKS[0])).moved(1.5, -2)
    assert bounds(coloured(after[1], BACKS[0])) == pytest.approx(moved, abs=PIXEL)


def test_a_one_sided_piece_has_nothing_on_its_back(build):
    extra = '  plain: {front: a.svg, size: tarot, copies: 7, fields: {a: "#123456"}}'
    every = pages(build(deck(extra=extra)), 3)
    assert len(every) % 2 == 0
    plain = [coloured(page, "#123456") for page in every]
    assert sum(mask.any() for mask in plain[::2]) == 2
    for mask, back in zip(plain[::2], every[1::2], strict=True):
        assert not (mask & inked(through_the_paper(back, True)))[:, 1:-1].sum() > 0.01 * mask.sum()


def test_fronts_and_backs_alone_are_the_two_halves_of_duplex(build):
    both = pages(build(), 2)
    for page, sides in zip(both, ("fronts", "backs"), strict=True):
        (alone,) = pages(build(sides=sides), 2)
        assert (alone[:-30] == page[:-30]).all()


@pytest.mark.parametrize(
    ("sides", "hint"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
    ],
)
def test_the_viewer_is_told_not_to_scale_and_how_to_flip(build, sides, hint):
    hints = pypdf.PdfReader(build(sides=sides)).root_object["/ViewerPreferences"]
    assert (hints["/PrintScaling"], hints["/Duplex"]) == ("/None", hint)


@pytest.mark.parametrize(("shape", "share"), [("circle", np.pi / 4), ("hexagon", 0.75)])
def test_shaped_pieces_are_inked_in_their_shape_with_their_bleed(build, shape, share):
    manifest = deck("40 mm", f"    shape: {shape}")
    for bleed in (0, 2):
        mask = coloured(pages(build(manifest, bleed=bleed))[1], BACKS[0], 60)
        box = bounds(mask)
        assert box.width == pytest.approx(40 + 2 * bleed, abs=PIXEL)
        assert part(mask, box).mean() == pytest.approx(share, abs=0.025)


def test_tiles_glued_at_their_seams_make_the_whole_board(build):
    manifest = "name: Map\ncomponents:\n  board: {size: 300 x 330 mm, front: map.svg}"
    ramp = '<linearGradient id="{0}" x2="{1}" y2="{2}"><stop stop-color="#0000ff"/><stop offset="1" stop-color="{3}"/></linearGradient>'
    art = ramp.format("x", 1, 0, "#ff00ff") + ramp.format("y", 0, 1, "#00ffff")
    art += '<rect width="300" height="330" fill="url(#x)"/>'
    art += '<rect width="300" height="330" fill="url(#y)" opacity=".5"/>'
    path = build(manifest, {"map.svg": template(art, "0 0 300 330")})
    tiles = []
    for page, text in zip(pages(path, 2), words(path), strict=True):
        mask = (page[..., 2] > 250) & (page[..., 0] < 140)
        tiles.append(part(page, bounds(mask, 2), 2))
        assert f"tile {['A1', 'B1', 'A2', 'B2'][len(tiles) - 1]}" in text and "A1 B1" in text
    a1, b1, a2, b2 = tiles
    assert (a1.shape[1] + b1.shape[1]) / 2 == pytest.approx(306, abs=1.1)
    assert (b1.shape[0] + b2.shape[0]) / 2 == pytest.approx(336, abs=1.1)
    assert np.abs(a1[5:300, -11:-2] - b1[5:300, 1:10]).max() <= 2
    assert np.abs(a1[-11:-2, 5:250] - a2[1:10, 5:250]).max() <= 2


def test_the_same_input_gives_the_same_bytes_wherever_it_lies(write_game, tmp_path):
    manifest = "name: Same\ncomponents:\n  cards: {back: back, items: [{name: Ünï, icon: ship}]}"
    one = punchboard.build(write_game(manifest, folder="a"), tmp_path / "one", bleed=2)
    two = punchboard.build(
        write_game(manifest, folder="b"), tmp_path / "two", bleed=2, paper="letter"
    )
    assert one.files[1].path.read_bytes() == two.files[0].path.read_bytes()
