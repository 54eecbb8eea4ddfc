"""Printers' offsets, kept by name in the user's settings folder.

Paper takes another path through a printer for each flip and orientation, so each has its own.
"""

import json
import math
import os
from pathlib import Path

import platformdirs

from punchboard import files
from punchboard.model import limits
from punchboard.model.geometry import Point
from punchboard.model.printing import PrintOptions
from punchboard.model.problem import GameError, Place, Problem, did_you_mean

FORMAT = 1

Printers = dict[str, dict[str, Point]]


class UncalibratedError(GameError):
    """No offset is saved for that printer and way of printing."""


def profiles_file() -> Path:
    folder = os.environ.get("PUNCHBOARD_SETTINGS") or platformdirs.user_config_dir("punchboard")
    return Path(folder, "printers.json")


def offset_for(printer: str, options: PrintOptions) -> Point:
    printers = _read()
    if _name(printer) not in printers:
        how = f"Run: punchboard calibrate --back-offset X,Y --printer {printer}"
        hint = did_you_mean(printer, printers, how)
        raise UncalibratedError(Problem(f'There is no printer "{printer}".', hint))
    if options.sides in ("fold", "fronts"):
        return 0.0, 0.0
    offsets = printers[_name(printer)]
    if _way(options) not in offsets:
        message = f'The printer "{printer}" was not calibrated for {_way(options)}.'
        flags = f"--sides {options.sides}" + " --landscape" * options.landscape
        raise UncalibratedError(Problem(message, f"Run: punchboard calibrate {flags}"))
    return offsets[_way(options)]


def printer_names() -> list[str]:
    return sorted(_read())


def remember(printer: str, options: PrintOptions) -> str:
    """Returns the name under which it is listed."""
    printers = _read()
    printers.setdefault(_name(printer), {})[_way(options)] = options.back_offset
    stored = json.dumps({"format": FORMAT, "printers": printers}, indent=2, sort_keys=True)
    files.write_whole({profiles_file(): stored.encode()})
    return _name(printer)


def _name(printer: str) -> str:
    return printer.strip().casefold()


def _way(options: PrintOptions) -> str:
    return f"{options.sides}, {'landscape' if options.landscape else 'portrait'}"


def _read() -> Printers:
    path = profiles_file()
    if not path.exists():
        return {}
    try:
        stored = json.loads(files.read_bytes(path, limits.FILE_BYTES))
        if stored["format"] > FORMAT:
            message = "A newer Punchboard saved these printers."
            raise GameError(Problem(message, "Upgrade Punchboard.", Place(path)))
        return {
            name: {way: (_finite(x), _finite(y)) for way, (x, y) in offsets.items()}
            for name, offsets in stored["printers"].items()
        }
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        place = Place(path, getattr(error, "lineno", None))
        hint = "Delete the file and calibrate again."
        raise GameError(Problem("The saved printers cannot be read.", hint, place)) from None


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise ValueError(number)
    return float(number)
