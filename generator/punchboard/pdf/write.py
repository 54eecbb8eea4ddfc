"""Writes sheets, or one face a page, as a PDF. The same input gives the same bytes."""

from collections.abc import Iterable, Sequence

import pikepdf

from punchboard.model.geometry import Box, outline
from punchboard.model.size import POINTS_PER_MM, Size
from punchboard.pdf import record
from punchboard.pdf.convert import Batch, convert
from punchboard.pdf.forms import Document, path, placing
from punchboard.render.artist import Faces
from punchboard.render.face import Face
from punchboard.sheets.layout import Layout
from punchboard.sheets.page import Mark, Page

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def write_sheets(
    title: str,
    layout: Layout,
    faces: Faces,
    footers: Sequence[tuple[Face, ...]],
    batches: Iterable[Batch],
) -> bytes:
    document = Document(batches)
    options = layout.options
    choices = document.pdf.make_indirect(pikepdf.String(record.write_options(options)))
    for (_, page), footer in zip(layout.pages, footers, strict=True):
        operations, forms = _draw_page(document, page, faces, footer)
        document.add_page(options.page, operations, forms).obj[record.KEY] = choices
    _set_viewer_hints(document.pdf, title, options.sides if layout.two_sided else None)
    return document.save()


def write_faces(faces: Sequence[Face], title: str = "", flip: str | None = None) -> bytes:
    """One face a page, on white in its own shape, with its cut as the TrimBox."""
    document = Document(convert(faces))
    for face in faces:
        whole, bleed = face.whole, face.bleed
        paper = path((x + bleed, y + bleed) for x, y in outline(face.shape, face.size, bleed))
        cut = Box.of(face.size).moved(bleed, bleed)
        operations = f"q 1 g {paper} f Q {placing(face, cut)} /Face Do"
        page = document.add_page(Size(whole.width, whole.height), operations, {"/Face": face.key})
        page.obj.BleedBox = list(page.mediabox)
        corners = bleed, bleed, whole.right, whole.bottom
        page.obj.TrimBox = [round(mm * POINTS_PER_MM, 4) for mm in corners]
    _set_viewer_hints(document.pdf, title, flip)
    return document.save()


def _set_viewer_hints(pdf: pikepdf.Pdf, title: str, flip: str | None) -> None:
    duplex = _DUPLEX[flip] if flip else "/Simplex"
    pdf.docinfo["/Title"] = title
    pdf.docinfo["/Creator"] = "Punchboard"
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name(duplex), PickTrayByPDFSize=True
    )


def _draw_page(
    document: Document, page: Page, faces: Faces, footer: tuple[Face, ...]
) -> tuple[str, dict[str, str]]:
    steps = []
    forms: dict[str, str] = {}

    def shown(role: str, key: str) -> str:
        """The read-back tells a front from a back by the start of its name."""
        forms[name := f"/{role}{len(forms)}"] = key
        return f"{name} Do"

    for one in page.placements:
        face = faces.drawn[one.piece.item, one.side]
        drawn = shown(one.side.title(), face.key)
        if face.shape != "rectangle" and one.side == "front":
            drawn += " " + shown("Outline", document.outline_of(face))
        clip = " ".join(f"{part:.4f}" for part in one.clip)
        steps.append(f"q {clip} re W n {placing(face, one.cut, one.turn)} {drawn} Q")
    for face in footer:
        assert page.footer
        turn = 270 if page.footer.height > page.footer.width else 0
        steps.append(f"q {placing(face, page.footer, turn)} {shown('Footer', face.key)} Q")
    return "\n".join([*steps, _draw_marks(page)]), forms


def _draw_marks(page: Page) -> str:
    def lines(kind: str) -> str:
        ends = ((*mark.start, *mark.end) for mark in page.marks if mark.kind == kind)
        return " ".join("{:.3f} {:.3f} m {:.3f} {:.3f} l".format(*both) for both in ends)

    steps = [f"0.35 g {_arrowhead(mark)} f" for mark in page.marks if mark.kind == "align"]
    if cuts := lines("cut"):
        if not page.tile:  # white under a mark keeps it visible on a dark bleed
            steps.append(f"1 G 0.5 w {cuts} S")
        steps.append(f"0 G 0.18 w {cuts} S")
    if folds := lines("fold"):
        steps.append(f"0 G 0.2 w [2 1.5] 0 d {folds} S")
    return "\n".join(steps)


def _arrowhead(mark: Mark) -> str:
    (x, _), (to_x, to_y) = mark.start, mark.end
    right, down = (0.9, 0.0) if x == to_x else (0.0, 0.9)
    return path([mark.start, (to_x + right, to_y + down), (to_x - right, to_y - down)])
