"""The pool of processes that `simulate` plays its games in."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from typing import Any

# Long enough for an ordinary batch to finish, so that the pool usually shuts down in good order.
_GRACE_SECONDS = 1


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Spawned, not forked: that is safe beside threads, and the same on every system.

    Each worker ends when a pipe from this process closes. The system closes it even if this
    process is killed.
    """
    context, most = get_context("spawn"), 61 if sys.platform == "win32" else workers
    reader, writer = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(workers, most), context, _start_worker, (reader,))
    try:
        yield pool
    finally:
        writer.close()
        pool.shutdown(cancel_futures=True)
        reader.close()


def _start_worker(from_parent: Any) -> None:
    # Ctrl-C ends a worker without a traceback, and what the rules print stays out of any JSON.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_when_closed, args=(from_parent,), daemon=True).start()


def _exit_when_closed(pipe: Any) -> None:
    with suppress(EOFError, OSError):
        pipe.recv_bytes()
    time.sleep(_GRACE_SECONDS)
    os._exit(1)
