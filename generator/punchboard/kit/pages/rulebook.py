"""From `rules.md` to the rulebook's blocks, with every count and picture filled in."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.files import find_inside
from punchboard.kit.pages import Data, markdown
from punchboard.kit.pages.fonts import FontCollector
from punchboard.kit.pages.inline import InlineReader, plain_text
from punchboard.kit.pages.parts import overview
from punchboard.kit.pages.pictures import PictureLibrary
from punchboard.kit.pages.references import FIGURES
from punchboard.kit.pages.rule_pictures import ROOM, ROOM_IN_A_TABLE
from punchboard.kit.pages.setup_picture import setup_picture
from punchboard.model.game import Game
from punchboard.model.problem import GameError, Place, Problem
from punchboard.model.value import slug
from punchboard.model.vocabulary import Keyword
from punchboard.pipeline.catalogue.loading import in_english
from punchboard.pipeline.catalogue.words import Words
from punchboard.pipeline.face_store import FaceStore
from punchboard.render import colours
from punchboard.render.templates import names_layout
from punchboard.source.text import read_text


def rulebook(
    game: Game, path: Path, words: Words, library: PictureLibrary, fonts: FontCollector
) -> tuple[Data, tuple[Problem, ...]]:
    find_inside(game.folder, path.relative_to(game.folder.resolve()).as_posix(), game.place)
    reading: list[Problem] = []
    text = read_text(path, reading)
    tree, parsing = markdown.parse(text, path, card_marks=_takes_card_marks(game))
    top = tree.children
    if top and top[0].type == "heading" and slug(_plain(top[0])) == slug(game.name):
        top = top[1:]  # the title is already on the page
    levels = [int(node.tag[1]) for node in top if node.type == "heading"]
    if levels[:1] == [1] and levels.count(1) == 1:
        levels = levels[1:]  # under a lone title, the sections get the largest headings
    inline = InlineReader(game, path, words, library, fonts, text)
    builder = _BlockBuilder(game, words, library, inline, min(levels, default=1))
    blocks = builder.blocks(top)
    inline.close_tags()
    for name in ("parts", "setup"):
        if name not in builder.figures and (name == "parts" or game.setup):
            title = words.text(f"rulebook.{name}")
            blocks += [{"kind": "heading", "level": 1, "body": [title]}, *builder.figure(name)]
    page = {"title": words.phrase("rulebook.title"), "blocks": blocks}
    return page, tuple(dict.fromkeys((*reading, *parsing, *inline.problems)))


def rulebook_warnings(game: Game, store: FaceStore) -> tuple[Problem, ...]:
    """What would stop a kit. It stops no sheet, so here it is only a warning."""
    if not game.rulebook:
        return ()
    library = PictureLibrary(game, store)
    fonts = FontCollector(library.assets.fonts)
    try:
        # Problems with the language's words are found with the sheets' footers.
        _, problems = rulebook(game, game.rulebook, in_english(), library, fonts)
    except GameError as error:
        problems = error.problems
    return tuple(replace(problem, severity="warning") for problem in problems)


class _BlockBuilder:
    """`figures` are those that the text has asked for so far."""

    def __init__(
        self,
        game: Game,
        words: Words,
        library: PictureLibrary,
        inline: InlineReader,
        top_level: int,
    ) -> None:
        self._game, self._library, self._inline = game, library, inline
        self._words, self._top_level = words, top_level
        self._card_marks = _takes_card_marks(game)
        self.figures: set[str] = set()

    def blocks(self, nodes: Sequence[Node]) -> list[Data]:
        found = []
        for node in nodes:
            self._go_to(node)
            backwards = _reads_right_to_left(_plain(node))
            found += [block | {"backwards": backwards} for block in self._block(node)]
        return found

    def figure(self, name: str) -> list[Data]:
        self.figures.add(name)
        game = self._game
        with self._inline.collecting_problems():
            if name == "parts":
                return [{"kind": "parts", "parts": overview(game, self._words, self._library)}]
            if name == "setup" and game.setup:
                return [setup_picture(game, self._words, self._library)]
            if name == "glossary" and game.keywords:
                keywords = sorted(game.keywords, key=lambda keyword: slug(keyword.word))
                return [{"kind": "glossary", "entries": list(map(self._entry, keywords))}]
            key, verb = ("setup", "picture") if name == "setup" else ("keywords", "list")
            hint = f"Add {key}: to the manifest, or take this line out."
            raise GameError(Problem(f"The game has no {key} to {verb}.", hint))
        return []

    def _entry(self, keyword: Keyword) -> Data:
        inline, was_at = self._inline, self._inline.place
        inline.place = keyword.place
        meaning = markdown.parse_line(keyword.meaning.strip(), card_marks=self._card_marks)
        entry = {
            "word": inline.checked(keyword.word),
            "colour": colours.deepened(keyword.colour) if colours.is_colour(keyword.colour) else "",
            "meaning": self._text(meaning),
            "backwards": _reads_right_to_left(keyword.meaning),
        }
        inline.place = was_at
        return entry

    def _block(self, node: Node) -> list[Data]:
        match node.type:
            case "heading":
                return self._text(_tokens(node), heading=int(node.tag[1]))
            case "paragraph":
                return self._paragraph(_tokens(node))
            case "bullet_list" | "ordered_list":
                start = node.attrs.get("start", 1) if node.type == "ordered_list" else None
                items = [self.blocks(item.children) for item in node.children]
                return [{"kind": "list", "start": start, "items": items}]
            case "blockquote":
                return [{"kind": "note", "blocks": self.blocks(node.children)}]
            case "table":
                return [self._table([row for part in node.children for row in part.children])]
            case "hr":
                return [{"kind": "rule"}]
            case _:
                text = self._inline.checked(node.content.expandtabs(4).rstrip())
                return [{"kind": "as typed", "text": text}]

    def _paragraph(self, tokens: Sequence[Token]) -> list[Data]:
        """A figure on a line of its own splits the paragraph round it."""
        blocks, start = [], 0
        for number, token in enumerate(tokens):
            beside = (*tokens[max(0, number - 1) : number], *tokens[number + 1 : number + 2])
            alone = all(other.type.endswith(("break", "html_inline")) for other in beside)
            if token.type == "placeholder" and token.content.strip() in FIGURES and alone:
                blocks += self._text(tokens[start:number])
                blocks += self.figure(token.content.strip())
                start = number + 1
        return blocks + self._text(tokens[start:])

    def _table(self, rows: Sequence[Node]) -> Data:
        self._inline.room, cells = ROOM_IN_A_TABLE, []
        for row in rows:
            self._go_to(row)
            cells.append([self._text(_tokens(cell)) for cell in row.children])
            _drop_repeated_captions([block for cell in cells[-1] for block in cell])
        self._inline.room = ROOM
        styles = (str(cell.attrs.get("style", "start")) for cell in rows[0].children)
        columns = zip(*(row.children for row in rows), strict=True)
        longest = [max(len(_plain(cell)) for cell in column) for column in columns]
        return {
            "kind": "table",
            "rows": cells,
            "texts": [[_words_of(cell) for cell in row] for row in cells],
            "align": [style.rpartition(":")[2] for style in styles],
            "shares": [max(12, letters) ** 0.6 for letters in longest],
        }

    def _text(self, tokens: Sequence[Token], heading: int = 0) -> list[Data]:
        blocks = self._inline.blocks(tokens)
        for block in blocks:
            if "body" in block and (level := heading or block.get("level")):
                block.update(kind="heading", level=min(3, max(1, level - self._top_level + 1)))
        return blocks

    def _go_to(self, node: Node) -> None:
        if node.map:
            self._inline.place = Place(self._inline.place.file, node.map[0] + 1)


def _takes_card_marks(game: Game) -> bool:
    """Only with a theme or a layout, so the first release's rulebooks keep their brackets."""
    items = (item for part in game.components.values() for item in part.items)
    templates = {design.template for item in items for design in (item.front, item.back) if design}
    return bool(game.theme) or any(names_layout(name, "") for name in templates)


def _drop_repeated_captions(row: Sequence[Data]) -> None:
    """A picture in a table needs no caption if its row says the same."""
    said = " ".join(plain_text(block.get("body", ())) for block in row).casefold()
    for picture in (one for block in row for one in block.get("pictures", ())):
        if plain_text(picture["caption"]).casefold() in said:
            picture["caption"] = []


def _words_of(blocks: Iterable[Data]) -> str:
    captions = (one["caption"] for block in blocks for one in block.get("pictures", ()))
    return " ".join(map(plain_text, (*(block.get("body", ()) for block in blocks), *captions)))


def _tokens(node: Node) -> list[Token]:
    token = node.children[0].token
    return (token.children or []) if token else []


def _plain(node: Node) -> str:
    return "".join(part.content for part in node.walk() if part.type in ("text", "reference"))


def _reads_right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(letter) for letter in text]
    return directions.count("R") + directions.count("AL") > directions.count("L")
