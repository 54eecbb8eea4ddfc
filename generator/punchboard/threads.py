"""Work on several cores, for libraries that let go of Python's lock while they run."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Those that this process may use, where the system can tell.
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
WORKERS = min(4, CORES)


def in_threads(work: Callable[[T], R], values: Iterable[T]) -> Iterator[R]:
    """Like `map`. It reads only a few values ahead, so that large ones are not all held at once."""
    with ThreadPoolExecutor(WORKERS) as pool:
        running: deque[Future[R]] = deque()
        for value in values:
            running.append(pool.submit(work, value))
            if len(running) > WORKERS:
                yield running.popleft().result()
        yield from (future.result() for future in running)
