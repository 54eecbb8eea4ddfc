"""Icons for free text, for a search, and for a name that is no icon."""

import re
from collections.abc import Iterable
from functools import lru_cache

from punchboard.icons.names import Meaning, meaning_of, meanings, short_name, singulars
from punchboard.icons.sets import LUCIDE, SETS, SetIcon
from punchboard.model.problem import one_edit_apart
from punchboard.model.value import slug

_LINKS = {"of", "for", "from", "with", "in", "on", "to", "at", "per"}
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z]{2})(?=[0-9])")
_LONGEST_PHRASE = 3
# Alone or in the plural these are suits, but a Rusty Spade is a tool.
_IN_A_PHRASE = {"spade": "shovel", "club": "mace", "diamond": "gem"}


def words_in(text: str) -> list[str]:
    """`woodCost2` is wood, cost and 2."""
    return slug(_CAMEL.sub(" ", text[:200])).split("-")


@lru_cache(maxsize=4096)
def nearest(words: str) -> str:
    """The name of the best solid icon for a heading or a title, or "" if none fits."""
    found = meaning_of(slug(words)) or next(iter(_meanings_in(words)), None)
    return short_name(found.icon) if found else ""


def _meanings_in(text: str) -> list[Meaning]:
    """Best first. English puts the noun that matters last, but before any `of`."""
    words = [_IN_A_PHRASE.get(word, word) for word in words_in(text)]
    ranked = []
    for start in range(len(words)):
        clause = sum(word in _LINKS for word in words[1:start])
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            if meaning := meaning_of("-".join(words[start:end])):
                ranked.append(((meaning.vague, clause, -end, start), meaning))
    return [meaning for _, meaning in sorted(ranked)]


def search(word: str) -> list[SetIcon]:
    """Every icon that means it or has its words in its name, the likeliest first."""
    wanted = slug(word)
    if not wanted:
        return []
    forms = [set(singulars(part)) for part in wanted.split("-")]

    def holds(name: str) -> bool:
        parts = {form for part in name.split("-") for form in singulars(part)}
        return all(parts & form for form in forms)

    meant = [meaning.icon for meaning in filter(None, [meaning_of(wanted)])]
    meant += [meaning.icon for name, meaning in meanings().items() if holds(name)]
    named = [SetIcon(one, name) for one in SETS for name in one.names if holds(name)]
    named.sort(key=lambda icon: icon.name.count("-"))
    found = [*meant[:1], *(i for i in named if i.name == wanted), *meant, *named]
    return list(dict.fromkeys(found or (meaning.icon for meaning in _meanings_in(word))))


def suggestion(name: str, own: Iterable[str] = ()) -> str:
    """What may have been meant by a name that is no icon. `own` are the game's own names."""
    typed, own = slug(name), list(own)
    words = words_in(name)
    if mine := [one for one in own if _is_typo(typed, one) or one in words]:
        return mine[0]
    if meant := nearest(name):
        return meant
    longer = sorted((one for one in (*own, *LUCIDE.names) if one.startswith(f"{typed}-")), key=len)
    slips = [one for one in (*meanings(), *LUCIDE.names) if _is_typo(typed, one)]
    slips.sort(key=lambda one: (one[:-1] != typed[:-1], -len(one)))
    alike = [one for one in meanings() if _as_it_sounds(one) == _as_it_sounds(typed)]
    return next(iter(longer + slips + alike), "")


def _as_it_sounds(word: str) -> str:
    """The same for `ankor` and `anchor`."""
    return re.sub("ch|ck|c", "k", word).replace("ph", "f")


def _is_typo(typed: str, name: str) -> bool:
    """Whether they start alike and are one slip apart.

    Among short words, one letter for another is more often another word: `lion` is not `link`.
    """
    if len(typed) < 3 or typed[0] != name[:1] or not one_edit_apart(typed, name):
        return False
    if len(typed) == len(name):
        return len(typed) > 4 or sorted(typed) == sorted(name)
    return len(typed) > 3 or not (name.startswith(typed) or typed.startswith(name))
