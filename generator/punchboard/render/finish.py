"""Turns a template's output into a Face: at true size, with its art linked and its text set."""

from collections.abc import Sequence

from lxml import etree

from punchboard.model import limits
from punchboard.model.geometry import Box
from punchboard.model.problem import GameError, Problem
from punchboard.model.size import Size
from punchboard.render import svg
from punchboard.render.drawing import Drawing
from punchboard.render.face import Face
from punchboard.render.features.rewrite import make_printable
from punchboard.render.helpers import MARKER, Icon, TextBox
from punchboard.render.icons import draw_icon
from punchboard.render.paints import settle_paints
from punchboard.render.pictures import link_pictures
from punchboard.render.svg import SVG, Element
from punchboard.render.text.boxes import set_text_box
from punchboard.render.text.casing import recase_box, recase_text
from punchboard.render.text.flowed import as_text_box
from punchboard.render.text.plain import set_plain_text

# Editors' metadata is removed, or it would change the checksum of a face that prints the same.
_UNPRINTED = (
    *(SVG + tag for tag in ("script", "metadata", "title", "desc")),
    "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}*",
)
_EDITORS = (
    "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}*",
    "{http://www.inkscape.org/namespaces/inkscape}*",
)


def canvas(size: Size, bleed: float) -> Element:
    """An empty face whose units are mm, with (0, 0) at the cut's top left corner."""
    whole = Box.of(size).grown(bleed)
    root = etree.Element(SVG + "svg", nsmap={None: svg.NAMESPACE})
    root.set("width", f"{svg.number(whole.width)}mm")
    root.set("height", f"{svg.number(whole.height)}mm")
    root.set("viewBox", " ".join(map(svg.number, whole)))
    return root


def fit_to_piece(drawing: Drawing, art: Element, *, is_layout: bool = False) -> None:
    """Set a template's output on the canvas, its viewBox on the cut and the rest in the bleed."""
    size = drawing.size
    view = svg.view_box(art) or Box.of(size)
    stretch = (size.width / size.height) / (view.width / view.height)
    if not 0.97 < stretch < 1.03:
        drawing.warn(
            f"The template is {view.width:g} × {view.height:g}, so it is stretched to fit {size}.",
            "Give the drawing's page the piece's proportions, or change the piece's size.",
            drawing.place,
        )
    if not is_layout:  # which draws only what can be printed
        page = Box(0, 0, *(side * svg.PIXELS_PER["mm"] for side in (size.width, size.height)))
        drawing.problems += make_printable(drawing, art, drawing.place, view, page)
    art.attrib.update(
        {
            "x": "0",
            "y": "0",
            "width": svg.number(size.width),
            "height": svg.number(size.height),
            "viewBox": " ".join(map(svg.number, view)),
            "preserveAspectRatio": "none",
        }
    )
    svg.restyle(art, "overflow:visible")
    drawing.root.append(art)


def finish(drawing: Drawing, asked: Sequence[TextBox | Icon]) -> None:
    root = drawing.root
    markers = [(group, int(group.attrib.pop(MARKER))) for group in _markers(root, len(asked))]
    for group, _ in markers:
        _lift_out_of_text(drawing, group)
    link_pictures(drawing, root, drawing.place.file.parent)
    etree.strip_elements(root, *_UNPRINTED, with_tail=False)
    etree.strip_attributes(root, *_EDITORS)
    requests = [(group, _as_asked(drawing, group, asked[number])) for group, number in markers]
    for text in list(root.iter(SVG + "text", SVG + "flowRoot")):
        try:
            recase_text(drawing, text)
            if flowed := as_text_box(drawing, text):
                requests.append(flowed)
            else:
                set_plain_text(drawing, text)
        except GameError as error:
            drawing.problems += error.problems
    for group, request in requests:
        try:
            if isinstance(request, TextBox):
                set_text_box(drawing, group, request)
            else:
                draw_icon(drawing, group, request)
        except GameError as error:
            drawing.problems += error.problems
    settle_paints(drawing)


def to_face(drawing: Drawing, bleed: float, *, carry_edge: bool = True) -> Face:
    written = svg.written(drawing.root)
    if len(written) > limits.FACE_BYTES:
        message = f"The face is larger than the limit of {limits.FACE_BYTES // 1_000_000} MB."
        raise GameError(Problem(message, "Simplify the drawing.", drawing.place))
    return Face(
        written,
        drawing.size,
        drawing.shape,
        bleed,
        carry_edge,
        tuple(sorted(drawing.pictures, key=lambda picture: picture.name)),
        tuple(sorted(drawing.fonts, key=lambda font: font.digest)),
        tuple(drawing.texts),
    )


def _as_asked(drawing: Drawing, group: Element, request: TextBox | Icon) -> TextBox | Icon:
    return recase_box(drawing, group, request) if isinstance(request, TextBox) else request


def _markers(root: Element, asked: int) -> list[Element]:
    marked = ((group, group.get(MARKER, "")) for group in root.iter(SVG + "g"))
    return [group for group, number in marked if number.isdecimal() and int(number) < asked]


def _lift_out_of_text(drawing: Drawing, group: Element) -> None:
    """In a drawing program a helper can only be typed into a text. It keeps that text's look."""
    text = next(group.iterancestors(SVG + "text"), None)
    parent = group.getparent()
    if text is None or parent is None:
        return
    context = drawing.cascade[parent]
    look = {**context.style, "font-size": f"{context.font_size}px"}
    style = ";".join(f"{name}:{value}" for name, value in look.items())
    holder = svg.add(text, "g", style=style, transform=text.get("transform", ""))
    svg.remove(group)
    holder.append(group)
    text.addprevious(holder)
