"""Files to a Game, in three stages: read, overlay and resolve. `load` runs them in turn.

What only some games need, such as spreadsheets, art, boards and themes, is imported when it is met.
"""

from punchboard.manifest.loading import load
from punchboard.manifest.overlays import overlay
from punchboard.manifest.reading import FieldOverlay, Source, read
from punchboard.manifest.resolving import resolve

__all__ = ["FieldOverlay", "Source", "load", "overlay", "read", "resolve"]
