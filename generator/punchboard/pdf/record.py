"""What a sheet's PDF says about itself, so that it can be read back against the game.

Every page holds the print choices under /Punchboard. Every face is a form whose /Punchboard
holds the face's key and a seal over what it draws. Positions are never recorded: the read-back
takes them from the drawing operations.
"""

import json
import zlib
from dataclasses import asdict
from typing import get_args

from punchboard.model.printing import BleedMode, Ink, PrintOptions, Sides
from punchboard.model.size import Paper, Size

FORMAT = 1
KEY = "/Punchboard"
GUIDE = "guide"


def write_options(options: PrintOptions) -> str:
    return json.dumps({"format": FORMAT, **asdict(options)})


def read_options(record: str) -> PrintOptions:
    """Raises ValueError, KeyError or TypeError if it is not a record of this format."""
    stored = json.loads(record)
    known = zip(("sides", "bleed_mode", "ink"), (Sides, BleedMode, Ink), strict=True)
    if stored["format"] != FORMAT or any(stored[key] not in get_args(of) for key, of in known):
        raise ValueError(record)
    right, down = stored["back_offset"]
    size = stored["paper"]["size"]
    return PrintOptions(
        paper=Paper(
            str(stored["paper"]["name"]), Size(float(size["width"]), float(size["height"]))
        ),
        landscape=bool(stored["landscape"]),
        sides=stored["sides"],
        bleed=float(stored["bleed"]),
        bleed_mode=stored["bleed_mode"],
        margin=float(stored["margin"]),
        ink=stored["ink"],
        back_offset=(float(right), float(down)),
        picture_dpi=int(stored["picture_dpi"]),
    )


def sealed(key: str, operations: bytes) -> str:
    return f"{key} {zlib.crc32(operations):08x}"
