"""`symbols:` and `keywords:`."""

from punchboard.manifest.schema import KeywordSchema, SymbolSchema
from punchboard.manifest.validation import (
    validate,
)
from punchboard.model.problem import Problem, raise_past_limit
from punchboard.model.value import slug
from punchboard.model.vocabulary import Keyword, Symbol
from punchboard.source.nodes import Node
from punchboard.source.text import quoted


def read_symbols(node: Node | None, problems: list[Problem]) -> dict[str, Symbol]:
    symbols: dict[str, Symbol] = {}
    for typed, entry in node.pairs.items() if node else ():
        raise_past_limit(problems)
        name = slug(typed)
        if not name:
            hint = "Name it with a word, and give the sign as its emoji: wood: {emoji: 🪵}."
            problems.append(Problem(f"{quoted(typed)} cannot name a symbol.", hint, entry.heading))
        elif name in symbols:
            message = f"{quoted(typed)} is a second symbol named {name}."
            problems.append(Problem(message, "Rename or remove one of the two.", entry.heading))
        elif not isinstance(entry.content, dict | list):
            symbols[name] = Symbol(name, entry.text.strip() or name, entry.heading)
        elif keys := validate(entry, SymbolSchema, problems):
            icon, colour = keys.icon.strip() or name, keys.colour or keys.color
            symbols[name] = Symbol(name, icon, entry.heading, colour, tuple(keys.emoji))
    return symbols


def read_keywords(node: Node | None, problems: list[Problem]) -> tuple[Keyword, ...]:
    keywords = []
    for word, entry in node.pairs.items() if node else ():
        raise_past_limit(problems)
        if entry.content is None:
            hint = f"Say what it means, as {word}: Only a flier can block it."
            problems.append(Problem(f"The keyword {quoted(word)} is empty.", hint, entry.heading))
        elif entry.text:
            keywords.append(Keyword(word, entry.text.strip(), entry.heading))
        elif keys := validate(entry, KeywordSchema, problems):
            colour = keys.colour or keys.color
            keywords.append(Keyword(word, keys.means.strip(), entry.heading, colour))
    return tuple(keywords)
