"""The pictures that Tabletop Simulator loads: RGB, and no side over 4096 pixels."""

import math
from collections.abc import Callable, Sequence
from hashlib import sha256

from PIL import Image

from punchboard.exports.images import flattened
from punchboard.model.size import Size
from punchboard.pdf.png import png_file
from punchboard.pipeline.face_store import FaceStore
from punchboard.render.face import Face

MOST_PIXELS = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
SHEET_HOLDS = MOST_COLUMNS * MOST_ROWS


def grid_for(cards: int, size: Size) -> tuple[int, int]:
    """The columns and rows, two of each at least, that leave each card the most pixels."""
    grids = ((c, max(2, math.ceil(cards / c))) for c in range(2, MOST_COLUMNS + 1))
    return min(
        (grid for grid in grids if grid[1] <= MOST_ROWS),
        key=lambda grid: (max(grid[0] * size.width, grid[1] * size.height), grid[0] * grid[1]),
    )


class TtsPictures:
    """Each method keeps what it made in `files`, and returns the address that it will have."""

    def __init__(self, store: FaceStore, dpi: int, locate: Callable[[str], str]) -> None:
        self._store, self._dpi, self._locate = store, dpi, locate
        self.files: dict[str, bytes] = {}

    def sheet(self, stem: str, faces: Sequence[Face], grid: tuple[int, int]) -> str:
        columns, rows = grid
        dpi = self._dpi_that_fits(faces[0].size, columns, rows)
        sheet = None
        for number, card in enumerate(self._store.pictures(faces, dpi)):
            sheet = sheet or Image.new("RGB", (columns * card.width, rows * card.height), "white")
            row, column = divmod(number, columns)
            sheet.paste(card, (column * card.width, row * card.height), card)
        assert sheet
        return self._keep(stem, sheet, dpi, faces)

    def singles(self, stem: str, faces: Sequence[Face]) -> dict[str, str]:
        """By each face's key. A hexagon is turned to lie on a flat side."""
        distinct = {face.key: face for face in faces}
        dpi = self._dpi_that_fits(faces[0].size, 1, 1)
        turned = faces[0].shape == "hexagon" and faces[0].size.height > faces[0].size.width
        pictures = map(flattened, self._store.pictures(list(distinct.values()), dpi))
        return {
            key: self._keep(
                stem, picture.rotate(90, expand=True) if turned else picture, dpi, faces
            )
            for key, picture in zip(distinct, pictures, strict=True)
        }

    def _dpi_that_fits(self, size: Size, columns: int, rows: int) -> float:
        across, down = MOST_PIXELS // columns / size.width, MOST_PIXELS // rows / size.height
        return min(self._dpi, 25.4 * across, 25.4 * down)

    def _keep(self, stem: str, picture: Image.Image, dpi: float, faces: Sequence[Face]) -> str:
        # Tabletop Simulator caches a picture by its address, so a changed one needs a new name.
        content = png_file(picture, dpi, faces)
        name = f"{stem}_{sha256(content).hexdigest()[:10]}.png"
        self.files[name] = content
        return self._locate(name)
