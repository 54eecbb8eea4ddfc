"""How long work reports on itself: its stage, how much is done, and how much there is."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass
