"""A folder for typst to work in. It can read nothing outside it."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from punchboard.model.problem import GameError, Problem


@contextmanager
def scratch_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            yield Path(folder)
    except OSError as error:
        message = f"The temporary folder cannot be used: {error.strerror}."
        raise GameError(Problem(message, "Free some disk space.")) from None
