"""The rulebook's Markdown: CommonMark with tables, `{{ … }}`, `:icons:` and `<br>`."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

_OWN = {
    "asked": re.compile(r"\{\{([^{}]{0,500})\}\}"),
    "unclosed": re.compile(r"(\{\{)"),
    "icon": re.compile(r"(?<![A-Za-z]):([A-Za-z][A-Za-z0-9_-]{0,60}):(?![A-Za-z])"),
    "br": re.compile(r"(<br ?/?>)"),
}
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class _Reader(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A refused link would print as typed. The rulebook judges each one, and says why."""
        return True


def parse(text: str) -> SyntaxTreeNode:
    reader = _Reader("commonmark", {"html": False}).enable(["table", "strikethrough"])
    for name, pattern in _OWN.items():
        reader.inline.ruler.before("emphasis", name, _rule(name, pattern))
    return SyntaxTreeNode(reader.parse(_COMMENT.sub(_without_comment, text)))


def _without_comment(comment: re.Match[str]) -> str:
    """Its lines stay, so that later ones keep their numbers."""
    return "\n" * comment[0].count("\n") if comment[0].endswith("-->") else comment[0]


def _rule(name: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    def read(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if found and not silent:
            state.push(name, "", 0).content = found[1]
        if found:
            state.pos = found.end()
        return bool(found)

    return read
