"""A sheet's cells as a person saw them, whichever format they were saved in."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Sheet:
    """`rows` holds the text of each row that has any, by its number. Columns count from 0."""

    file: Path
    name: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
