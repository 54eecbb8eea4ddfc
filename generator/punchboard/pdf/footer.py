"""The strip at a page's edge: what the page is, a ruler, and for a tile its assembly map."""

from functools import cache

from punchboard.model.game import Game
from punchboard.model.geometry import Box
from punchboard.model.size import Size
from punchboard.render.drawing import Studio
from punchboard.render.face import Face
from punchboard.render.sandbox import printable
from punchboard.render.slate import Slate
from punchboard.sheets.layout import Layout
from punchboard.sheets.page import FOOTER_ROOM, Page, Tile

_HOW = {
    "long-edge": ", flip on the long edge",
    "short-edge": ", flip on the short edge",
    "fold": ", fold on the dashes, glue, then cut",
}
_JOINING = (
    "Trim the edges that have both a line and an arrowhead. Glue each over its neighbour, "
    "arrowheads meeting. Trim the outside last."
)


class Footers:
    """Draws each page's footer as faces of its strip's size, lying flat."""

    def __init__(self, game: Game) -> None:
        self._title = printable(f"{game.name} {game.version}").strip()
        self._studio = Studio(game.folder, game.printing.picture_dpi)
        self._ruler = cache(self._draw_ruler)

    def of(self, layout: Layout) -> list[tuple[Face, ...]]:
        return [self._of_page(layout, number, page) for number, page in layout.pages]

    def _of_page(self, layout: Layout, number: int, page: Page) -> tuple[Face, ...]:
        if not page.footer:
            return ()
        depth, length = sorted(page.footer[2:])
        slate, left = Slate(self._studio, Size(length, depth)), 0.0
        back = page.placements[0].side == "back"
        where = f"sheet {number} of {len(layout.sheets)}" + (", back" if back else "")
        if page.tile and not back:
            where += f" · tile {page.tile.name}"
            left = _draw_map(slate, page.tile)
            above = Box(left, 1, length - left, depth - FOOTER_ROOM - 1)
            slate.write(above, f"Tile {page.tile.name}. {_JOINING}", size=2.8)
        folded = any(mark.kind == "fold" for mark in page.marks)
        how = "print at 100%" + (_HOW[layout.options.sides] if layout.two_sided or folded else "")
        title = self._title
        short = title if len(title) < 24 else title[:22] + "…"
        right = length - _ruler_length(length) - 14
        room = Box.between(left, depth - FOOTER_ROOM, right, depth)
        slate.write(room, f"{title} · {where} · {how}", f"{short} · {where}", where)
        return slate.face(), self._ruler(slate.size)

    def _draw_ruler(self, size: Size) -> Face:
        """Millimetres above the line, and quarter inches below it."""
        slate, length = Slate(self._studio, size), _ruler_length(size.width)
        start, y = size.width - length - 0.2, size.height - 1.3
        steps = [f"M{start:g} {y:g}h{length}"]
        for mm in range(length + 1):
            steps.append(f"M{start + mm:g} {y:g}v{-(0.7 if mm % 5 else 1.2 if mm % 10 else 2):g}")
        for quarter in range(int(length / 6.35) + 1):
            steps.append(f"M{start + quarter * 6.35:g} {y:g}v{0.5 if quarter % 4 else 1.2}")
        slate.draw("".join(steps), 0.12)
        label = Box(start - 13, size.height - FOOTER_ROOM, 12, FOOTER_ROOM)
        slate.write(label, f"{length} mm", align="right")
        return slate.face()


def _draw_map(slate: Slate, tile: Tile) -> float:
    """All the tiles, with this one filled in. Returns the room that it took."""
    cell = min((slate.size.height - 0.8) / tile.rows, 24 / tile.columns)
    for row in range(tile.rows):
        for column in range(tile.columns):
            other = Tile(column, row, tile.columns, tile.rows)
            box = Box(0.2 + column * cell, 0.6 + row * cell, cell, cell)
            square = f"M{box.x:g} {box.y:g}h{cell:g}v{cell:g}h{-cell:g}z"
            slate.draw(square, 0.15, "#c8c8c8" if other == tile else "none")
            slate.write(box, other.name, align="centre")
    return tile.columns * cell + 2.5


def _ruler_length(strip: float) -> int:
    return 100 if strip > 250 else 50 if strip > 120 else 20
