"""What the converter (typst, through usvg) draws as a browser does. It drops all else in silence.

tests/render/svg_cases.py compares each entry with Chromium.
"""

import re
from typing import NamedTuple

from punchboard.render.css import STRETCHES


class Support(NamedTuple):
    """`values` is a pattern for those that print rightly or change nothing.

    Another is rewritten if it can be, or reported.
    """

    values: str
    remedy: str
    text_only: bool

    def takes(self, value: str) -> bool:
        return bool(re.fullmatch(self.values, value))


_CORRECT = "Correct it, or get the same look with SVG's own shapes and attributes."


def _rules(
    names: str, values: str, remedy: str = _CORRECT, *, text_only: bool = False
) -> dict[str, Support]:
    # Some editors write null for a value that is not set.
    pattern = rf"(?s)\s*(?:{values}|inherit|null|undefined|)\s*"
    return dict.fromkeys(names.split(), Support(pattern, remedy, text_only))


def _text(names: str, values: str, remedy: str = _CORRECT) -> dict[str, Support]:
    return _rules(names, values, remedy, text_only=True)


NUMBER = r"[-+]?(?:[0-9]++(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"
LENGTH = rf"{NUMBER}(?:px|pt|pc|mm|cm|in|em|ex|%)?"
_LENGTHS = rf"(?:{LENGTH}[\s,]*+)++"
_LINK = r"""url\(\s*["']?#[^()]*\)"""
_NEXT = rf"[\s,]*+{NUMBER}"
_TRANSFORMS = (
    rf"(?:(?:matrix\s*\((?:{_NEXT}){{6}}|(?:translate|scale)\s*\((?:{_NEXT}){{1,2}}"
    rf"|rotate\s*\({_NEXT}(?:{_NEXT}{_NEXT})?|skew[XY]\s*\({_NEXT})\s*\)[\s,]*+)++"
)
_FILTER_FUNCTIONS = "blur|brightness|contrast|grayscale|hue-rotate|invert|opacity|saturate|sepia"
_BASELINES = "auto|middle|central|alphabetic|hanging|mathematical|ideographic"
_BASELINES += "|text-(?:before|after)-edge"
_BLENDS = "normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light"
_BLENDS += "|soft-light|difference|exclusion|hue|saturation|color|luminosity"
_AS_PATHS = "Remove it, or turn the text into paths in your drawing program."
_AS_PICTURE = "Remove it, or export that part as a PNG and link to it with <image>."

SHAPES = frozenset(("rect", "circle", "ellipse", "line", "polyline", "polygon", "path"))
TEXTS = frozenset(("text", "tspan", "textPath", "flowRoot", "flowPara", "flowSpan", "flowDiv"))
# Drawn only where something links to them.
LINKED = frozenset(
    {"defs", "symbol", "marker", "clipPath", "mask", "pattern", "filter", "flowRegion"}
    | {"linearGradient", "radialGradient", "meshgradient", "meshGradient", "hatch", "solidColor"}
    | {"metadata", "title", "desc", "script", "font", "font-face", "view", "cursor", "solidcolor"}
    | {"color-profile"}
)
ELEMENTS = frozenset(
    {*SHAPES, *TEXTS, "svg", "g", "a", "switch", "use", "image", "flowRegion", "flowLine"}
    | {"defs", "symbol", "marker", "clipPath", "mask", "pattern", "title", "desc", "metadata"}
    | {"linearGradient", "radialGradient", "stop", "filter", "feBlend", "feColorMatrix"}
    | {"feComponentTransfer", "feFuncR", "feFuncG", "feFuncB", "feFuncA", "feComposite"}
    | {"feConvolveMatrix", "feDropShadow", "feFlood", "feGaussianBlur", "feImage", "feMerge"}
    | {"feMergeNode", "feMorphology", "feOffset", "feTurbulence", "feDisplacementMap"}
    | {"feDiffuseLighting", "feSpecularLighting", "feDistantLight", "fePointLight", "feSpotLight"}
)
_BITMAP = "In Inkscape, choose Edit > Make a Bitmap Copy and delete the original, or use"
_MESH = "A mesh gradient", f"{_BITMAP} a linear or radial gradient."
# What these paint would be missing from the page, so each is an error.
BLANK_ELEMENTS = {
    "meshgradient": _MESH,
    "meshGradient": _MESH,
    "hatch": ("A hatch fill", f"{_BITMAP} a pattern."),
    "solidColor": ("A <solidColor>", "Write the colour itself where it is used."),
    "solidcolor": ("A <solidcolor>", "Write the colour itself where it is used."),
    "foreignObject": ("HTML inside <foreignObject>", "Use text_box instead."),
    "tref": ("A <tref>", "Write the words themselves in a <tspan>."),
    "flowRegionExclude": ("A hole in a text frame", "Give the frame the shape that you want."),
}
# These print, but not as a browser shows them.
INEXACT_ELEMENTS = {"feTile": "Use a <pattern> to repeat a part."} | dict.fromkeys(
    ("animate", "animateTransform", "animateMotion", "animateColor", "set"),
    "Paper shows the drawing as it is before anything moves. Remove the animation.",
)

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
# The converter reads these in a style as well as in an attribute.
DRAWN = (
    _rules(" ".join(COLOURS), rf"none|currentColor|context-(?:fill|stroke)|{_LINK}[^()]*")
    | _rules("opacity fill-opacity stroke-opacity stop-opacity flood-opacity", f"{NUMBER}%?")
    | _rules("fill-rule clip-rule", "nonzero|evenodd")
    | _rules("stroke-width stroke-dashoffset", LENGTH)
    | _rules("stroke-dasharray", f"none|{_LENGTHS}")
    | _rules("stroke-linecap", "butt|round|square")
    | _rules("stroke-linejoin", "miter|round|bevel", "Choose miter, round or bevel.")
    | _rules("stroke-miterlimit", NUMBER)
    | _rules("paint-order", r"normal|(?:(?:fill|stroke|markers)\s*)+")
    | _rules("marker marker-start marker-mid marker-end clip-path", f"none|{_LINK}")
    | _rules("mask", f"none|{_LINK}", 'Draw a <mask>, and link to it with mask="url(#name)".')
    | _rules("mask-type", "luminance|alpha")
    | _rules("filter", rf"none|(?:(?:{_LINK}|(?:{_FILTER_FUNCTIONS}|drop-shadow)\([^()]*\))\s*)+")
    | _rules("color-interpolation-filters", "auto|sRGB|linearRGB")
    | _rules("mix-blend-mode", _BLENDS, "Choose another blend mode, such as screen or multiply.")
    | _rules("isolation", "auto|isolate")
    | _rules("display", r"(?!\s*contents)[a-z -]++", "Remove it.")
    | _rules("visibility", "visible|hidden|collapse")
    | _rules("overflow", "visible|hidden|scroll|auto")
    | _rules("image-rendering", r"[\w-]+")
    | _rules("transform", _TRANSFORMS)
    | _rules("transform-origin", rf"(?:(?:{LENGTH}|left|right|top|bottom|center)\s*){{1,3}}")
    | _text("font-family", r"(?!initial|unset|revert)(?!.*var\().*")
    | _text("font-size", LENGTH)
    | _text("font-weight", "normal|bold|bolder|lighter|[0-9]{1,4}")
    | _text("font-style", "normal|italic|oblique")
    | _text("font-stretch", "|".join([*STRETCHES, f"{NUMBER}%"]))
    | _text("font-variant font-variant-caps", "normal|(?:all-)?small-caps", _AS_PATHS)
    | _text("font-kerning", "auto|normal|none")
    | _text("letter-spacing word-spacing", f"normal|{LENGTH}")
    | _text("text-anchor", "start|middle|end")
    | _text("text-decoration", r"none.*|(?:(?:underline|overline|line-through)\s*)+", _AS_PATHS)
    | _text("dominant-baseline", f"{_BASELINES}|no-change|use-script|reset-size")
    | _text("alignment-baseline", f"{_BASELINES}|baseline|(?:before|after)-edge")
    | _text("baseline-shift", f"baseline|sub|super|{LENGTH}")
    | _text("writing-mode", "lr|lr-tb|rl|rl-tb|tb|tb-rl|horizontal-tb|vertical-(?:rl|lr)")
    | _text("direction", "ltr|rtl")
)
# The converter reads these only in an attribute.
GEOMETRY = {
    **dict.fromkeys(("x", "y", "width", "height"), ("rect", "image", "use", "svg")),
    **dict.fromkeys(("cx", "cy"), ("circle", "ellipse")),
    **dict.fromkeys(("rx", "ry"), ("rect", "ellipse")),
    "r": ("circle",),
    "d": ("path",),
}
PROPERTIES = (
    DRAWN
    # Applied by `render/text`.
    | _text("text-transform", "none|uppercase|lowercase|capitalize")
    | _text("text-align line-height inline-size shape-padding shape-margin", r"[^()]*")
    | _text("shape-inside", rf"none|auto|(?:{_LINK}\s*)+", "Draw the frame, and link to it.")
    | _text("white-space white-space-collapse text-wrap text-wrap-mode", r"[a-z -]+")
    # Harmless only at these values.
    | _rules("vector-effect", "none")
    | _rules("transform-box", "view-box")
    | _rules("translate rotate scale", "none")
    | _rules("color-interpolation", "auto|sRGB|linearRGB")
    | _rules("mask-image background-image backdrop-filter box-shadow", "none", _AS_PICTURE)
    | _rules("animation animation-name", "none", INEXACT_ELEMENTS["animate"])
    | _rules("outline", "none|0(?:px)?", "Draw a <rect> around it instead.")
    | _rules("clip", "auto", "Use clip-path instead.")
    | _rules("mask-mode", "match-source", "Set mask-type on the <mask> instead.")
    | _rules("offset-path perspective", "none")
    | _rules("zoom", "1|normal|100%", "Use a transform instead.")
    | _rules("stroke-alignment stroke-align", "center", "Clip the shape by its own outline.")
    | _text("text-shadow", "none", "Use filter: drop-shadow(), or draw the text twice.")
    | _text("-webkit-text-stroke", "0(?:px)?", "Use stroke and stroke-width instead.")
    | _text("text-indent", r"0(?:\.0*)?[a-z%]*", "Remove the indent, or type spaces.")
    | _text("shape-subtract", "none", "Give the frame the shape that you want.")
    | _text("text-align-last", "auto|start")
    | _text("text-decoration-line text-emphasis font-size-adjust", "none", _AS_PATHS)
    | _text("text-decoration-style", "solid", _AS_PATHS)
    | _text("text-orientation", "mixed", _AS_PATHS)
    | _text("glyph-orientation-vertical glyph-orientation-horizontal", "auto|0(?:deg)?", _AS_PATHS)
    | _text("unicode-bidi", "normal|embed|isolate|plaintext", "Type the letters in that order.")
    | _text("kerning", "auto|0")
    | _text("font-variant-ligatures", "normal|common-ligatures|contextual", _AS_PATHS)
    | _text("font-feature-settings font-variation-settings font-palette", "normal", _AS_PATHS)
    | _text("font-variant-numeric font-variant-position", "normal", _AS_PATHS)
    | _text("font-variant-alternates font-variant-east-asian", "normal", _AS_PATHS)
)
# What only matters on a screen or in HTML, and editors' own properties.
NO_EFFECT = re.compile(
    r"-(?!webkit-(?:text-stroke|transform|clip-path|mask|filter)).*|(?:color|shape|text)-rendering"
    r"|enable-background|solid-(?:color|opacity)|block-progression|color-(?:profile|scheme)"
    r"|cursor|pointer-events|user-select|touch-action|will-change|contain|z-index|content"
    r"|(?:transition|margin|padding|border|outline-.+|flex|grid|align|justify|inset|place|max|min"
    r"|background|object|list|overflow|word|font-synthesis|inkscape|sodipodi)(?:-.+)?|animation-.+"
    r"|position|top|left|right|bottom|float|clear|box-sizing|vertical-align|aspect-ratio|gap|order"
    r"|text-(?:overflow|decoration-.+|underline-.+|size-adjust)|font-(?:optical-sizing|smooth.*)"
    r"|hyphens|tab-size|line-(?:break|spacing)|backface-visibility|transform-style|marker-offset"
    r"|(?:print|forced)-color-adjust|buffered-rendering|caret-color|orphans|widows|speak"
)

ATTRIBUTES = (
    _rules("x y dx dy", _LENGTHS)
    | _rules("width height rx ry", f"auto|{LENGTH}")
    | _rules("x1 y1 x2 y2 cx cy r fx fy offset startOffset textLength", LENGTH)
    | _rules("refX refY markerWidth markerHeight", LENGTH)
    | _rules("viewBox", f"(?:{_NEXT}){{4}}", "Give it four numbers: left, top, width and height.")
    | _rules("preserveAspectRatio", r"(?:defer\s+)?(?:none|xM..YM..)(?:\s+(?:meet|slice))?")
    | _rules("gradientTransform patternTransform", _TRANSFORMS)
    | _rules("gradientUnits patternUnits patternContentUnits", "userSpaceOnUse|objectBoundingBox")
    | _rules("clipPathUnits maskUnits maskContentUnits", "userSpaceOnUse|objectBoundingBox")
    | _rules("filterUnits primitiveUnits", "userSpaceOnUse|objectBoundingBox")
    | _rules("spreadMethod", "pad|reflect|repeat")
    | _rules("fr", r"0(?:\.0*)?%?")
    | _rules("pathLength path", "(?!)")
    | _rules("side", "left", "Reverse the path instead.")
    | _rules("method", "align", _AS_PATHS)
    | _rules("in in2", "(?!(?i:Background(?:Image|Alpha)|(?:Fill|Stroke)Paint)$).*", _AS_PICTURE)
    | _rules("mode", _BLENDS)
    | _rules("operator", "over|in|out|atop|xor|arithmetic|erode|dilate", _AS_PICTURE)
)
# Any value of these prints as it does in a browser. Any attribute that is listed nowhere is no
# part of SVG, so it changes nothing, and is reported only if it looks like a typing mistake.
OTHER_ATTRIBUTES = frozenset(
    {"id", "class", "d", "points", "href", "rotate", "lengthAdjust", "orient", "markerUnits"}
    | {"result", "type", "values", "stdDeviation", "radius", "scale", "translate", "font"}
)
# What `initial` means, where that differs from stating nothing.
INITIAL = {"fill": "black", "color": "black", "stroke": "none", "stroke-width": "1"}
INITIAL |= {"fill-opacity": "1", "stroke-opacity": "1", "fill-rule": "nonzero"}
INITIAL |= {"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dashoffset": "0"}
INITIAL |= {"stroke-dasharray": "none", "visibility": "visible", "paint-order": "normal"}
INITIAL |= {"font-size": "16px", "text-anchor": "start", "text-transform": "none"}
INITIAL |= dict.fromkeys(("font-weight", "font-style", "font-variant", "letter-spacing"), "normal")
