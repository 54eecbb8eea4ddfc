"""Says what makes a kit too large to send, and how to shrink it."""

from collections.abc import Mapping
from pathlib import Path

from punchboard.kit.sheet_sets import SheetSets
from punchboard.model import limits
from punchboard.model.game import Game
from punchboard.model.problem import Place, Problem, counted

_LEAST_DPI = 150


def size_warnings(
    game: Game, path: Path, size: int, files: Mapping[str, bytes], sets: SheetSets
) -> tuple[Problem, ...]:
    if size <= limits.MAILED_BYTES:
        return ()
    sheets = [len(printout.pdf) for printout in sets.files.values()]
    name, largest = max(files.items(), key=lambda file: len(file[1]))
    if len(largest) > sum(sheets):
        cause, remedies = f"{name} alone is {_mb(len(largest))}", ["Use smaller pictures in it."]
    else:
        cause = f"it holds {counted(len(sheets), 'file')} of sheets, of up to {_mb(max(sheets))}"
        remedies = _for_sheets(game, sets, size, sum(map(len, files.values())))
    message = (
        f"The kit is {_mb(size)}, and e-mail often stops at {_mb(limits.MAILED_BYTES)}: {cause}."
    )
    hint = " ".join([*remedies, "Or share it by a link."]) if remedies else "Share it by a link."
    return (Problem(message, hint, Place(path), "warning"),)


def _for_sheets(game: Game, sets: SheetSets, size: int, unzipped: int) -> list[str]:
    """As few choices as will do. Pictures are given up last."""
    sheets = {
        (one.options.ink, one.options.paper.name, one.options.sides): len(one.pdf)
        for one in sets.files.values()
    }
    pages, wanted = unzipped - sum(sheets.values()), ("full", game.papers[0].name, "long-edge")
    flags, left = [], float(size)
    for at, flag in enumerate(("--ink", "--paper", "--sides")):
        offered = list(dict.fromkeys(choices[at] for choices in sheets))
        if left > limits.MAILED_BYTES and len(offered) > 1:
            kept = wanted[at] if wanted[at] in offered else offered[0]
            sheets = {choices: one for choices, one in sheets.items() if choices[at] == kept}
            flags.append(f"{flag} {kept}")
            left = size * (pages + sum(sheets.values())) / unzipped
    remedies = [f"With {' '.join(flags)} it would be about {_mb(left)}."] if flags else []
    if left > limits.MAILED_BYTES and sets.has_pictures:
        if game.printing.lossless:
            remedies.append('Take "lossless" out of the manifest.')
        if game.printing.picture_dpi > _LEAST_DPI:
            remedies.append(
                f"If its pictures are finer than {2 * _LEAST_DPI} dpi, or are not JPEGs, "
                f"try print: {{picture_dpi: {_LEAST_DPI}}} in the manifest."
            )
    return remedies


def _mb(size: float) -> str:
    return f"{round(size / 1e6, 1):g} MB"
