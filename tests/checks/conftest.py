import pytest

from punchboard.checks import check_game
from punchboard.manifest import load
from punchboard.model.problem import GameError

HARBOUR = """\
name: Harbour
players: 2-4
components:
  goods:
    items:
      - {name: Salt, colour: white, cost: 1, copies: 12}
      - {name: Wool, colour: white, cost: 2, copies: 6}
      - {name: Silk, colour: red, cost: 4, copies: 2, assumed: Silk is rare.}
  coins: {size: 20 mm, shape: circle, copies: 10}
  map:
    board:
      square: 20 mm
      map: |
        P o ~ P
        o x o x
        P o o o
      legend: {P: {kind: port}, o: {kind: land}, "~": {kind: sea}, x: {kind: wall}}
"""


@pytest.fixture
def harbour(write_game):
    """harbour(checks=[...], setup=[...]) gives the folder. The first entry is on line 19."""

    def write(**sections):
        lines = [
            f"{key}:\n" + "".join(f"  - {e}\n" for e in each) for key, each in sections.items()
        ]
        return write_game(HARBOUR + "".join(lines))

    return write


@pytest.fixture
def problems(harbour):
    def find(**sections):
        try:
            return check_game(load(harbour(**sections)))
        except GameError as error:
            return error.problems

    return find
