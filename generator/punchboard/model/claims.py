"""What the manifest's `checks:` say must hold."""

from dataclasses import dataclass

from punchboard.model.problem import Place


@dataclass(frozen=True)
class Claim:
    place: Place
