import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from punchboard.kit.bundle import make_kit

MANIFEST = """\
name: Harbour
version: "0.3"
players: 2-3
time: 20 minutes
designer: The harbour club
summary: '#strong[Trade] $5 @sea <now> \\ "today"'
credit: After an old dock game.
licence: Free to print.
supply: [Two dice]
rulebook: rules.md
print: {back_offset: "2,1"}
feedback:
  link: https://example.org/harbour
  questions:
    - {ask: Which cargo won?, choices: [Salt, "Off", =Silk]}
    - Τι σας άρεσε;
components:
  goods:
    back: back
    items:
      - {name: Salt, cost: 1, copies: 7}
      - {name: Silk, cost: +2, copies: 3}
  flags: {size: 30 mm, front: flag.svg, items: [{name: Flag, copies: 2}]}
  quay:
    board: {square: 40 mm, map: "a b", legend: {a: {kind: land}, b: {kind: berth}}}
setup:
  - {shuffle: goods}
  - {deal: 2, from: goods, to: each player}
  - {place: flags, on: quay, where: {kind: berth}}
"""
RULES = """\
# Harbour

## In the box

{{ parts }}

## Setting up

1. Shuffle the {{ count("goods") }} goods, of which {{ count("goods", cost=2) }} are **dear**.
2. Pay 1 :coins: for `{{ this }}`, #set and $x$.<!-- a private note -->

{{ setup }}

| Cargo | How many |
|---|--:|
| Coarse salt | {{ count("goods", name="Salt") }} |

![The flag](piece:flags) ![A chart](art/the%20chart.png)

> See [the club](https://example.org/club), not [this](file:///secret).
"""


@dataclass(frozen=True)
class Opened:
    """A kit, with its files by their names inside its one folder."""

    game: Path
    path: Path
    files: dict[str, bytes]


def opened(game, path):
    with zipfile.ZipFile(path) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    return Opened(game, path, files)


@pytest.fixture(scope="session")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    chart = io.BytesIO()
    Image.new("RGB", (120, 60), "#00ffff").save(chart, "PNG")
    (folder / "art").mkdir()
    (folder / "art" / "the chart.png").write_bytes(chart.getvalue())
    flag = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#ff00ff"/></svg>'
    for name, text in {"game.yaml": MANIFEST, "rules.md": RULES, "flag.svg": flag}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return opened(folder, make_kit(punchboard.load(folder), tmp_path_factory.mktemp("out")).path)


@pytest.fixture
def kit_of(run, write_game, tmp_path):
    """kit_of(manifest, files) gives the opened kit and the warnings."""

    def make(manifest, files=None):
        game = write_game(manifest, files)
        result = run("kit", game, "--out", tmp_path / "out", "--json")
        assert result.exit_code == 0, result.output
        return opened(game, Path(result.json["path"])), result.json["problems"]

    return make
