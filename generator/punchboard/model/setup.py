"""The steps of the manifest's `setup:`."""

from dataclasses import dataclass

from punchboard.model.problem import Place


@dataclass(frozen=True)
class Step:
    place: Place
