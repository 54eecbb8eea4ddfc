"""Parses the rulebook's Markdown: CommonMark with tables, `{{ … }}`, `:icons:` and HTML tags."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from punchboard.model.problem import Place, Problem, counted
from punchboard.source.text import quoted

_OWN_TOKENS = {
    "placeholder": re.compile(r"\{\{([^{}]{0,500})\}\}"),
    "unclosed": re.compile(r"(\{\{)"),
    "icon": re.compile(r"(?<![A-Za-z]):([A-Za-z][A-Za-z0-9_-]{0,60}):(?![A-Za-z])"),
}
# As on cards. A colour's words may hold a count, or another colour.
_CARD_TOKENS = {
    "reference": re.compile(r"\[\[([^\[\]\n]{1,200})\]\](?!\()"),
    "brace_open": re.compile(r"(\{(?:(?:#|[^\W\d])[\w -]{0,30}: *)?)"),
    "brace_close": re.compile(r"(\})"),
}
_CODE_OR_HIDDEN = re.compile(
    r"(?P<code>^ *(?P<fence>```|~~~).*?(?:^ *(?P=fence)|\Z)|`[^`\n]+`|<!--(?!.*-->).*)"
    r"|<!--.*?-->|(?P<start><(?P<tag>script|style)\b[^<>]*>).*?</(?P=tag)>",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_MOST_NESTING = 20


class _Parser(MarkdownIt):
    def __init__(self, card_marks: bool) -> None:
        options = {"html": True, "store_labels": True, "maxNesting": _MOST_NESTING}
        super().__init__("commonmark", options)
        # Every tag is read as an inline one, so that Markdown works inside <center> or <div>.
        self.enable(["table", "strikethrough"]).disable("html_block")
        for name, pattern in (_OWN_TOKENS | (_CARD_TOKENS if card_marks else {})).items():
            self.inline.ruler.before("emphasis", name, _rule(name, pattern))

    def validateLink(self, url: str) -> bool:
        """Accept all: a refused link would print as typed. Links are judged later."""
        return True


def parse(
    text: str, path: Path, *, card_marks: bool = False
) -> tuple[SyntaxTreeNode, tuple[Problem, ...]]:
    """`card_marks` adds `[[Hut]]` and `{red: words}`.

    The problems are about text that Markdown's own rules would drop.
    """
    text = _CODE_OR_HIDDEN.sub(_without_hidden, text)
    found: dict[str, Any] = {}
    tokens = _Parser(card_marks).parse(text, found)
    lines = text.split("\n")
    problems = (*_dropped_blocks(tokens, lines, path), *_unused_links(tokens, found, lines, path))
    return SyntaxTreeNode(tokens), problems


def parse_line(text: str, *, card_marks: bool) -> list[Token]:
    return _Parser(card_marks).parseInline(text)[0].children or []


def _without_hidden(found: re.Match[str]) -> str:
    """Drop a comment or a script. Its lines stay, so that later ones keep their numbers."""
    return found["code"] or (found["start"] or "") + "\n" * found[0].count("\n")


def _dropped_blocks(tokens: Sequence[Token], lines: list[str], path: Path) -> Iterator[Problem]:
    columns = 0
    for token in tokens:
        if token.type == "table_open":
            columns = 0
        columns += token.type == "th_open"
        if not token.map:
            continue
        line, place = lines[token.map[0]], Place(path, token.map[0] + 1)
        if token.type == "tr_open" and columns:
            cells = escapedSplit(line.strip(" \t>").removeprefix("|"))
            if extra := " ".join(cells[columns:]).strip():
                message = (
                    f"This table has {counted(columns, 'column')}, so {quoted(extra)} is left out."
                )
                hint = "Add a heading for it, or write \\| for a bar inside a cell."
                yield Problem(message, hint, place, "warning")
        elif (
            token.type in ("list_item_open", "blockquote_open") and token.level >= _MOST_NESTING - 1
        ):
            message = "This is inside too many lists or quotations to be printed."
            yield Problem(message, "Indent it less.", place)


def _unused_links(
    tokens: Sequence[Token], found: dict[str, Any], lines: list[str], path: Path
) -> Iterator[Problem]:
    """To Markdown, a line such as `[Attack]: roll` defines a link."""
    used = {part.meta.get("label") for token in tokens for part in token.children or ()}
    for label, definition in found.get("references", {}).items():
        if label not in used and definition["href"] not in ("#", ""):  # "[//]: #" is a comment
            number = definition["map"][0]
            message = (
                f"{quoted(lines[number])} defines a link that nothing uses, and is not printed."
            )
            hint = "To print the line, put \\ before its [."
            yield Problem(message, hint, Place(path, number + 1), "warning")


def _rule(name: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    def read(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if found and not silent:
            state.push(name, "", 0).content = found[1]
        if found:
            state.pos = found.end()
        return bool(found)

    return read
