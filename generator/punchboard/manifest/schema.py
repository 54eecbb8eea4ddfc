"""The manifest's keys. The readers validate with these, and editors get them as JSON Schema."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, get_args

from punchboard.manifest.rows import parse_copies
from punchboard.manifest.validation import (
    TEXT,
    TEXTS,
    YES_NO,
    Json,
    Schema,
    ValueType,
    any_list,
    any_map,
    anything,
    keys_of,
    list_of,
    one_of,
    one_or_more,
    optional,
    parsed_by,
    positive_number,
    ref,
    required,
    whole_number,
    with_default,
)
from punchboard.model import limits
from punchboard.model.component import Shape
from punchboard.model.game import THEMES, theme_name
from punchboard.model.printing import BleedMode, Guides, Ink, Sides
from punchboard.model.problem import GameError, Problem
from punchboard.model.size import parse_length, parse_offset, parse_paper, parse_size
from punchboard.model.value import slug
from punchboard.source.nodes import Node
from punchboard.source.text import quoted

FORMAT = 1


def parse_players(text: str) -> tuple[int, ...]:
    found = re.fullmatch(
        r"(?i)([0-9]{1,9})(?:\s*(?:[-–—−]|to|\.\.)\s*([0-9]{1,9}))?(?:\s*players?)?", text.strip()
    )
    if not found:
        raise GameError(Problem(f"{quoted(text)} is not a number of players.", "Write 3, or 2-4."))
    fewest, most = int(found[1]), int(found[2] or found[1])
    if not 1 <= fewest <= most <= limits.PLAYERS:
        hint = f"Write the smaller number first, and stay between 1 and {limits.PLAYERS}."
        raise GameError(Problem(f"A game cannot be for {quoted(text)} players.", hint))
    return tuple(range(fewest, most + 1))


def _positive_length(text: str) -> float:
    if (length := parse_length(text)) <= 0:
        raise GameError(Problem("This length cannot be zero.", "Give one such as 20 mm."))
    return length


def _checked_size(text: str) -> str:
    """Kept as text, since one length means something else for a hexagon."""
    parse_size(text)
    return text


def _offset(node: Node, name: str) -> tuple[float, float]:
    """`[1.5, -0.5]` is as good as `1.5,-0.5`."""
    typed = ";".join(TEXTS.read(node, name))
    return parsed_by(parse_offset, "1.5,-0.5").read(Node(typed, node.place), name)


def _question(node: Node, name: str) -> "str | QuestionSchema":
    return keys_of(QuestionSchema).read(node, name) if node.pairs else TEXT.read(node, name)


def _choice(words: object) -> ValueType[Any]:
    """One of a Literal's words, in any letter case and with spaces for its hyphens."""
    return one_of(get_args(words), slug)


def _text_or(schema_name: str) -> Json:
    return {"anyOf": [TEXT.json, ref(schema_name)]}


PLAYERS = parsed_by(parse_players, "2-4")
_LENGTH, _POSITIVE_LENGTH = parsed_by(parse_length, "3 mm"), parsed_by(_positive_length, "20 mm")
_BOARDS = {"anyOf": [ref("GridSchema"), ref("HexagonsSchema"), ref("NetworkSchema")]}
_DESIGN = {
    "type": ["string", "object"],
    "properties": {
        "template": {"type": "string", "description": "A built-in's name, or a file of the game."},
        "show": {"type": "object", "description": "Which field fills which setting."},
    },
}
_ITEM = {
    "type": ["string", "number", "boolean", "object"],
    "properties": {
        "id": TEXT.json,
        "copies": {"type": ["integer", "string"]},
        "front": _DESIGN,
        "back": _DESIGN,
        "assumed": TEXT.json,
    },
}


class GroupSchema(Schema):
    example = "{items: [Salt, Silk], copies: 2}"
    instead: ClassVar[Mapping[str, str]] = {
        "count qty quantity amount": 'Did you mean "copies"?',
        "csv xlsx excel file data table": 'Did you mean "spreadsheet"?',
        "cards pieces tokens": 'Did you mean "items"?',
        "template layout": 'Did you mean "front"?',
        "name colour color icon text type": 'To give it to every item, put it under "fields:".',
    }

    items = optional(any_list(_ITEM), "One entry for each kind of piece.")
    every_combination_of = optional(
        any_map(), "For each field, a list of values or a range such as 1 to 5."
    )
    spreadsheet = optional(TEXT, "A CSV, TSV, XLSX, ODS or JSON file of items.")
    sheet = optional(TEXT, "Which sheet of that file.")
    where = optional(any_map(), "Which of its rows, such as {type: unit}.")
    link = optional(TEXT, "The web address where pull gets that file.")
    groups = optional(any_list(ref("GroupSchema")), "Sets of items that have things in common.")
    fields = optional(any_map(), "Values for items without their own.")
    copies = optional(
        parsed_by(parse_copies, "3"), "How many of each item, unless it says otherwise."
    )
    front = optional(anything(_DESIGN), "A template, or a map of a template and its settings.")
    back = optional(anything(_DESIGN), "As front. Leave it out for a one-sided piece.")
    assumed = with_default(TEXT, "", "What was chosen here that the source does not state.")


class SpaceSchema(Schema):
    is_open = True

    id = required(TEXT, "What lines and the setup call this space.")
    at = required(list_of(_LENGTH, 2, 2), "Its centre: [x, y] in mm.")


class GridSchema(Schema):
    square = required(_POSITIVE_LENGTH, "The side of one square.")
    border = with_default(_LENGTH, 0.0, "The margin round the squares.")
    map = required(TEXTS, "One line a row, and one symbol a square.")
    legend = required(any_map(), "Each symbol's fields, or none for no space at all.")


class HexagonsSchema(Schema):
    hexagon = required(_POSITIVE_LENGTH, "The width of one hexagon, between flat sides.")
    border = with_default(_LENGTH, 0.0, "The margin round the hexagons.")
    map = required(TEXTS, "One line a row, and one symbol a hexagon. Indent by turns.")
    legend = with_default(any_map(), {}, "Each symbol's fields, or none for no space at all.")


class NetworkSchema(Schema):
    circle = required(_POSITIVE_LENGTH, "The diameter of one space.")
    spaces = required(list_of(keys_of(SpaceSchema), 1), "Each with id, at and any fields.")
    lines = with_default(TEXTS, (), "Chains of joined spaces, such as a - b - c.")


class TuckBoxSchema(Schema):
    decks = required(one_or_more(TEXT, 1), "The decks that it holds.", "for")
    stock = with_default(_POSITIVE_LENGTH, 0.32, "The thickness of one card.")
    sleeves = with_default(YES_NO, False, "Whether the cards are in sleeves.")


class ComponentSchema(GroupSchema):
    instead: ClassVar[Mapping[str, str]] = {
        **GroupSchema.instead,
        "landscape orientation": "Make it part of the size, such as size: poker landscape.",
        "width height diameter": "Give the whole size, such as size: 63 x 88 mm.",
        "rounded radius corners": 'Did you mean "corner_radius"?',
        "images art": 'Did you mean "pictures"?',
        "bleed": 'Put it under "print:". For bleed that finished art holds, write art_bleed.',
        "theme": "A theme is the whole game's. Move it up, level with name.",
    }

    size = optional(
        parsed_by(_checked_size, "63 x 88 mm"),
        "A name such as poker, or a size such as 40 x 40 mm.",
    )
    shape = with_default(_choice(Shape), "rectangle", "The outline that is cut.")
    corner_radius = with_default(_LENGTH, 0.0, "Rounds a rectangle's corners, such as 3 mm.")
    pictures = optional(TEXTS, "Finished art, such as art/*.png or a PDF.")
    art_bleed = optional(_LENGTH, "How much bleed the art already holds.")
    safe_zone = optional(_LENGTH, "How far text should stay from the cut.")
    board = optional(
        ValueType(any_map().read, _BOARDS), "A map of squares or hexagons, or a network of circles."
    )
    tuck_box = optional(keys_of(TuckBoxSchema), "Makes it a box to fold.")
    standee = with_default(YES_NO, False, "Makes each item a figure that stands.")
    die = optional(TEXTS, "Makes it a die to fold: 6, or its six faces.")


class PrintSchema(Schema):
    example = "{paper: a4, bleed: 3 mm}"

    paper = optional(
        one_or_more(parsed_by(parse_paper, "a4")), "One paper or a list, such as [a4, letter]."
    )
    landscape = with_default(YES_NO, False, "Whether the page lies on its side.")
    sides = with_default(_choice(Sides), "long-edge", "How backs get behind fronts.")
    bleed = with_default(_LENGTH, 0.0, "How far the art runs past the cut.")
    bleed_mode = with_default(
        _choice(BleedMode), "each", "Bleed round each piece, or round the whole block."
    )
    margin = with_default(_LENGTH, 5, "How much of the paper's edge stays blank.")
    gap = with_default(_LENGTH, 0.0, "Blank paper between pieces.")
    guides = with_default(
        _choice(Guides), "none", "Crosses or lines on the fronts, to follow with scissors."
    )
    ink = with_default(_choice(Ink), "full", "How much ink.")
    back_offset = optional(
        ValueType(_offset, TEXTS.json), "Moves the backs right and down, such as 1.5,-0.5."
    )
    picture_dpi = with_default(whole_number(36, 2400), 300, "Finer pictures are scaled to this.")
    lossless = with_default(YES_NO, False, "Keep photo-like art from being stored as JPEG.")


class QuestionSchema(Schema):
    ask = required(TEXT, "The question.")
    choices = with_default(list_of(TEXT), (), "The answers to choose from.")


class FeedbackSchema(Schema):
    link = with_default(TEXT, "", "Where playtesters send their answers.")
    questions = with_default(
        list_of(ValueType(_question, _text_or("QuestionSchema"))), (), "Your own questions."
    )


class SymbolSchema(Schema):
    icon = with_default(TEXT, "", "An icon or a picture; by default, the icon of its name.")
    colour = with_default(TEXT, "", "Its own colour; by default, that of the text.")
    color = with_default(TEXT, "", "The same as colour.")
    emoji = with_default(TEXTS, (), "What you already type for it, such as 💰.")


class KeywordSchema(Schema):
    means = required(TEXT, "What the glossary says of it.")
    colour = with_default(TEXT, "", "The colour that it is set in.")
    color = with_default(TEXT, "", "The same as colour.")


class GameSchema(Schema):
    instead: ClassVar[Mapping[str, str]] = {
        "title game": 'Did you mean "name"?',
        "author authors": 'Did you mean "designer"?',
        "description": 'Did you mean "summary"?',
        "duration playtime": 'Did you mean "time"?',
        "cards deck decks tokens pieces": 'Put each deck under "components:".',
        "paper bleed margin sides ink": 'Put it under "print:".',
    }

    format = with_default(whole_number(1, FORMAT), FORMAT, "The version of this file's format.")
    name = with_default(TEXT, "", "The game's name.")
    version = with_default(TEXT, "", "The game's version, such as 0.3.")
    players = optional(PLAYERS, "How many can play, such as 2-4.")
    summary = with_default(TEXT, "", "The game in a sentence or two.")
    designer = with_default(TEXT, "", "Who designed it.")
    time = with_default(TEXT, "", "How long it takes.")
    seconds_per_turn = optional(
        positive_number(86_400), "How long people take over a turn, for simulate."
    )
    ages = with_default(TEXT, "", "Whom it suits.")
    credit = with_default(TEXT, "", "Whom to thank, and for what.")
    licence = with_default(TEXT, "", "What others may do with it.")
    license = with_default(TEXT, "", "The same as licence.")
    supply = with_default(TEXTS, (), "What players must bring.")
    feedback = optional(keys_of(FeedbackSchema), "The playtesters' form.")
    rulebook = with_default(TEXT, "", "The rules in Markdown, such as rules.md.")
    rules = with_default(TEXT, "", "The rules in Python, such as rules.py.")
    print = optional(keys_of(PrintSchema), "Print choices. Flags override them.")
    theme = optional(one_of(THEMES, theme_name), "The look of the built-in faces.")
    symbols = with_default(
        any_map(_text_or("SymbolSchema")), {}, "The game's own names and colours for icons."
    )
    keywords = with_default(
        any_map(_text_or("KeywordSchema")), {}, "Words that are set apart, each with its meaning."
    )
    languages = with_default(TEXTS, (), "Codes such as [en, de]. The first is the base.")
    labels = with_default(any_map(), {}, "What names of fields, components and symbols print as.")
    editions = with_default(any_map(), {}, "Variants by name, each with keys to lay over these.")
    components = with_default(
        any_map(ref("ComponentSchema")), {}, "Each deck, board or set of tokens, by name."
    )
    checks = with_default(any_list(ref("ClaimSchema")), (), "What must be true of the pieces.")
    setup = with_default(any_list(ref("StepSchema")), (), "How the table is laid, step by step.")
