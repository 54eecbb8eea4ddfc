"""A game's composition as a table."""

from punchboard.checks.composition import composition
from punchboard.cli.tables import say_table
from punchboard.model.game import Game


def say_composition(game: Game) -> None:
    rows: list[tuple[object, ...]] = []
    for part in composition(game):
        lines = [("spaces", str(part.spaces))] if part.spaces else []
        lines += [(name, _mix(counts)) for name, counts in part.counts.items()]
        lines += [("(assumed)", reason) for reason in part.assumed]
        for index, line in enumerate(lines or [("", "")]):
            rows.append(("", "", *line) if index else (part.component, part.pieces, *line))
    say_table(("Component", "Pieces", "Field", "Mix"), rows, right=[1])


def _mix(counts: dict[str, int]) -> str:
    amounts = set(counts.values())
    if len(amounts) == 1 and len(counts) > 1:
        return f"{amounts.pop()} each of {', '.join(counts)}"
    return ", ".join(f"{value} (×{count})" for value, count in counts.items())
