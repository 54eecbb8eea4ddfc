"""The strip at a page's edge: what the page is, a ruler, and for a tile its assembly map."""

from contextlib import suppress
from functools import cache

from punchboard.model.game import Game
from punchboard.model.geometry import Box
from punchboard.model.problem import GameError
from punchboard.model.size import Size
from punchboard.render import svg
from punchboard.render.drawing import Drawing, Studio
from punchboard.render.face import Face
from punchboard.render.finish import canvas, to_face
from punchboard.render.helpers import TextBox
from punchboard.render.sandbox import printable
from punchboard.render.text.boxes import set_text_box
from punchboard.sheets.layout import Layout
from punchboard.sheets.page import FOOTER_ROOM, Page, Tile

_INK = "#333333"
_HOW = {
    "long-edge": "flip on the long edge",
    "short-edge": "flip on the short edge",
    "fold": "fold on the dashes, glue, then cut",
}
_JOINING = (
    "Trim the edges that have both a line and an arrowhead. Glue each over its neighbour, "
    "arrowheads meeting. Trim the outside last."
)


class Footers:
    """Draws each page's footer as faces of its strip's size, lying flat."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._studio = Studio(game.folder, game.printing.picture_dpi)
        self._ruler = cache(self._draw_ruler)

    def of(self, layout: Layout) -> list[tuple[Face, ...]]:
        return [self._of_page(layout, number, page) for number, page in layout.pages]

    def _of_page(self, layout: Layout, number: int, page: Page) -> tuple[Face, ...]:
        if not page.footer:
            return ()
        depth, length = sorted(page.footer[2:])
        drawing = self._blank(Size(length, depth))
        left = self._draw_map(drawing, page.tile, page.placements[0].side) if page.tile else 0.0
        room = Box(
            left, depth - FOOTER_ROOM, length - left - _ruler_length(length) - 14, FOOTER_ROOM
        )
        sides = layout.options.sides
        folded = any(mark.kind == "fold" for mark in page.marks)
        back = not folded and page.placements[0].side == "back"
        where = f"sheet {number} of {len(layout.sheets)}" + (", back" if back else "")
        if page.tile:
            where += f" · tile {page.tile.name}"
        how = f"print at 100%, {_HOW[sides] if layout.two_sided or folded else 'one-sided'}"
        if sides in ("fronts", "backs"):
            how = "print at 100%"
        title = printable(f"{self._game.name} {self._game.version}").strip()
        short = title if len(title) < 24 else title[:22] + "…"
        self._write(drawing, room, f"{title} · {where} · {how}", f"{short} · {where}", where)
        if page.tile and depth > FOOTER_ROOM and not back:
            above = Box(left, 1, length - left, depth - FOOTER_ROOM - 1)
            self._write(drawing, above, f"Tile {page.tile.name}. {_JOINING}", size=2.8)
        return to_face(drawing, 0), self._ruler(drawing.size)

    def _blank(self, size: Size) -> Drawing:
        return Drawing(self._studio, canvas(size, 0), size, "rectangle", 0, self._game.place)

    def _write(
        self, drawing: Drawing, box: Box, *wordings: str, size: float = 2.4, align: str = "left"
    ) -> None:
        """The first wording that fits, and that the fonts can draw."""
        group = svg.add(drawing.root, "g", fill=_INK)
        for words in wordings:
            asked = TextBox(words, box, drawing.place, size, 1.9, align, "middle", markup=False)
            with suppress(GameError):
                set_text_box(drawing, group, asked)
                return

    def _draw_ruler(self, size: Size) -> Face:
        """Millimetres above the line, and quarter inches below it."""
        drawing, length = self._blank(size), _ruler_length(size.width)
        start, y = size.width - length - 0.2, size.height - 1.3
        steps = [f"M{start:g} {y:g}h{length}"]
        for mm in range(length + 1):
            steps.append(f"M{start + mm:g} {y:g}v{-(0.7 if mm % 5 else 1.2 if mm % 10 else 2):g}")
        for quarter in range(int(length / 6.35) + 1):
            steps.append(f"M{start + quarter * 6.35:g} {y:g}v{0.5 if quarter % 4 else 1.2}")
        svg.add(drawing.root, "path", d="".join(steps), fill="none", stroke=_INK, stroke_width=0.12)
        label = Box(start - 13, size.height - FOOTER_ROOM, 12, FOOTER_ROOM)
        self._write(drawing, label, f"{length} mm", align="right")
        return to_face(drawing, 0)

    def _draw_map(self, drawing: Drawing, tile: Tile, side: str) -> float:
        """All the tiles, with this one filled in. Returns the room that it took."""
        if side == "back":
            return 0.0
        cell = min((drawing.size.height - 0.8) / tile.rows, 24 / tile.columns)
        for row in range(tile.rows):
            for column in range(tile.columns):
                other = Tile(column, row, tile.columns, tile.rows)
                box = Box(0.2 + column * cell, 0.6 + row * cell, cell, cell)
                fill = "#c8c8c8" if other == tile else "none"
                square = svg.add(drawing.root, "rect", fill=fill, stroke=_INK, stroke_width=0.15)
                square.attrib.update({name: svg.number(v) for name, v in box._asdict().items()})
                self._write(drawing, box, other.name, align="centre")
        return tile.columns * cell + 2.5


def _ruler_length(strip: float) -> int:
    return 100 if strip > 250 else 50 if strip > 120 else 20
