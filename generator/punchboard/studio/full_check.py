"""Runs the whole of `check` in a child process, so that a save can stop it at once."""

import os
import pickle
import subprocess
import sys
from threading import Event

from punchboard.model.problem import GameError, Problem
from punchboard.model.request import GameRequest
from punchboard.scratch import scratch_folder

_CHILD = """
import os, pathlib, pickle, sys
getattr(os, "nice", int)(10)  # the page comes first
from punchboard.api import check
request, answer = map(pathlib.Path, sys.argv[1:])
answer.write_bytes(pickle.dumps(check(pickle.loads(request.read_bytes()))))
"""


def full_check(request: GameRequest, stop: Event) -> tuple[Problem, ...]:
    """Every problem of the game, or none if it is stopped first."""
    with scratch_folder({"request.pickle": pickle.dumps(request)}) as scratch:
        answer = scratch / "problems.pickle"
        process = subprocess.Popen(
            # -P keeps Python files in the game's folder from being imported.
            [sys.executable, "-P", "-c", _CHILD, str(scratch / "request.pickle"), str(answer)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # A killed process cannot delete its temporary files, so they go inside our folder.
            env=os.environ | {"TMPDIR": str(scratch)},
        )
        while process.poll() is None:
            if stop.wait(0.03):
                process.kill()
                process.wait()
                return ()
        if process.returncode:
            hint = 'Run "punchboard check" to see why.'
            raise GameError(Problem("The game could not be checked to the end.", hint))
        problems: tuple[Problem, ...] = pickle.loads(answer.read_bytes())
        return problems
