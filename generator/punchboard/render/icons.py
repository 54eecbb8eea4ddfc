"""Draws an icon by name: a symbol of the game, a file in its `icons/`, or one of a set."""

import copy
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from punchboard import files, icons
from punchboard.icons.sets import LUCIDE, SetIcon
from punchboard.model.problem import GameError, Problem
from punchboard.model.value import slug
from punchboard.model.vocabulary import Symbol
from punchboard.render import svg
from punchboard.render.colours import is_colour
from punchboard.render.drawing import Assets, Drawing
from punchboard.render.helpers import Icon, TextBox
from punchboard.render.icon_art import raster_silhouette, svg_silhouette, without_backdrop
from punchboard.render.images import SvgImage, names_art
from punchboard.render.pictures import show_art
from punchboard.render.text import emoji
from punchboard.render.text.casing import recase_text
from punchboard.render.text.plain import set_plain_text

_GRID = 24
_OUTLINE = 0.06  # of the icon's side


@dataclass(frozen=True)
class MissingIcon(Problem):
    """`icons --fetch` learns from these which names a game lacks."""

    name: str = ""


def draw_icon(drawing: Drawing, group: svg.Element, icon: Icon, *, in_text: bool = False) -> None:
    symbol = symbol_named(drawing.assets, icon.name)
    if symbol is None:
        _draw(drawing, group, icon, in_text)
        return
    if symbol.colour and not is_colour(symbol.colour):
        hint = 'Write a name such as teal, or a code such as "#c0392b".'
        raise GameError(Problem(f'"{symbol.colour}" is not a colour.', hint, symbol.place))
    colour = symbol.colour if symbol.colour and icon.own_colour else icon.colour
    try:
        _draw(drawing, group, replace(icon, name=symbol.icon, colour=colour), in_text, symbol)
    except GameError as error:
        placed = (replace(one, place=one.place or symbol.place) for one in error.problems)
        raise GameError(*placed) from None


def symbol_named(assets: Assets, name: str) -> Symbol | None:
    """The game's symbol of this name, or the one that this emoji stands for."""
    symbols = assets.game.symbols if assets.game else {}
    if slug(name):
        return symbols.get(slug(name))
    typed = emoji.bare(name.strip())
    return next((one for one in symbols.values() if typed in map(emoji.bare, one.emoji)), None)


def is_icon(assets: Assets, name: object, *, solid: bool = False) -> bool:
    """Whether a value names an icon. Layouts ask with `solid`.

    A template prints a value as a word or as an icon by this answer. So with no theme only
    Lucide counts among the sets: a card that says "Wood" must go on saying so.
    """
    text = str(name)
    if names_art(text) or slug(text) in assets.images.icons or symbol_named(assets, text):
        return True
    return icons.exists(text) if solid or _has_theme(assets) else slug(text) in LUCIDE.names


def credit_files(folder: Path) -> list[Path]:
    """The text files in a game's `icons/` that have "credit" in their name."""
    texts = files.list_inside(folder, ["icons/*"], [".txt"])
    return [path for path in texts if "credit" in path.name.lower()]


def _has_theme(assets: Assets) -> bool:
    return bool(assets.game and assets.game.theme)


def _draw(
    drawing: Drawing, group: svg.Element, icon: Icon, in_text: bool, symbol: Symbol | None = None
) -> None:
    x, y, side, _ = icon.box
    assets, name = drawing.assets, slug(icon.name)
    if not name:
        in_colour = not symbol.colour if symbol else icon.solid
        _draw_sign(drawing, group, icon, in_colour)
        return
    colour = icon.colour or drawing.cascade[group].style.get("fill", "currentColor")
    colour = "currentColor" if colour == "none" else colour
    if icon.rotate:
        group.set("transform", f"rotate({icon.rotate} {x + side / 2} {y + side / 2})")
    if link := icon.name if names_art(icon.name) else assets.images.icons.get(name):
        _draw_file(drawing, group, icon, link, colour)
        for text in [] if in_text else list(group.iter(svg.SVG + "text")):
            recase_text(drawing, text)
            set_plain_text(drawing, text)
    elif found := icons.find(name, solid=icon.solid or _has_theme(assets)):
        (_draw_solid if found.set.solid else _draw_lines)(group, icon, found, colour)
    else:
        own = [*(assets.game.symbols if assets.game else ()), *assets.images.icons]
        meant = icons.suggestion(icon.name, (one for one in own if one != name))
        hint = f"Pick one in the studio, or find one with: punchboard icons {name}."
        hint += f" Or add icons/{name}.svg to the game."
        if meant:
            hint = f'Did you mean "{meant}"?'
        if "-" in name:
            hint += " If it is one of game-icons.net's, run: punchboard icons --fetch GAME"
            hint += "." if in_text and not symbol else ""
        if in_text and not symbol:
            hint += f" To print the colons, write \\:{icon.name}:"
        raise GameError(MissingIcon(f'There is no icon "{icon.name}".', hint, name=icon.name))


def _draw_sign(drawing: Drawing, group: svg.Element, icon: Icon, in_colour: bool) -> None:
    """`in_colour` lets an emoji keep its own colours."""
    from punchboard.render.text.boxes import set_text_box  # which draws icons in turn

    side = icon.box.width
    sign = TextBox(icon.name, icon.box, icon.place, side, side / 4, "centre", "middle")
    sign = replace(sign, colour=icon.colour, outline=icon.outline, rotate=icon.rotate)
    set_text_box(
        drawing,
        group,
        replace(sign, line_height=0.9, markup=False, symbols=False, prefer_signs=not in_colour),
    )


def _draw_file(drawing: Drawing, group: svg.Element, icon: Icon, link: str, colour: str) -> None:
    x, y, side, _ = icon.box
    art = drawing.assets.images.open(link, drawing.assets.folder)
    # So that `new --from` copies the credit with the icons.
    drawing.assets.images.files_read.update(credit_files(drawing.assets.folder))
    art = without_backdrop(art) if isinstance(art, SvgImage) else art
    if outline := (icon.outline or "").replace(";", ""):
        if isinstance(art, SvgImage):
            behind = svg.add(group, "image", x=x, y=y, width=side, height=side)
            show_art(drawing, behind, svg_silhouette(art, outline, _OUTLINE))
        else:
            rim = side * _OUTLINE
            grown = side + 2 * rim
            behind = svg.add(group, "image", x=x - rim, y=y - rim, width=grown, height=grown)
            show_art(drawing, behind, raster_silhouette(art, outline, _OUTLINE))
    image = svg.add(group, "image", x=x, y=y, width=side, height=side)
    paint = colour.replace(";", "")
    show_art(drawing, image, art, style=f"fill:{paint};color:{paint};stroke:none")


def _draw_lines(group: svg.Element, icon: Icon, found: SetIcon, colour: str) -> None:
    layers = [(icon.fill, colour, icon.stroke_width)]
    if icon.outline:
        layers.insert(0, ("none", icon.outline, icon.stroke_width + 2 * _OUTLINE * _GRID))
    for fill, stroke, width in layers:
        shapes = svg.add(
            group,
            "g",
            transform=_placing(icon),
            fill=fill,
            color=stroke,
            stroke=stroke,
            stroke_width=width,
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        shapes.extend(copy.deepcopy(_parsed(found)))


def _draw_solid(group: svg.Element, icon: Icon, found: SetIcon, colour: str) -> None:
    (path,) = _parsed(found)
    course, rule = path.get("d", ""), path.get("fill-rule", "nonzero")
    shapes = svg.add(group, "g", transform=_placing(icon))
    if icon.outline:
        behind = svg.add(
            shapes,
            "g",
            fill=icon.outline,
            stroke=icon.outline,
            stroke_width=2 * _OUTLINE * _GRID,
            stroke_linejoin="round",
        )
        # Each contour is filled alone, so that the holes are backed too.
        for contour in re.findall(r"[Mm][^M]+", course):
            svg.add(behind, "path", d=contour)
    svg.add(shapes, "path", d=course, fill=colour, fill_rule=rule, stroke="none")


def _placing(icon: Icon) -> str:
    x, y, side, _ = icon.box
    return f"translate({svg.number(x)} {svg.number(y)}) scale({svg.number(side / _GRID)})"


@cache
def _parsed(found: SetIcon) -> svg.Element:
    return svg.parse(found.source())
