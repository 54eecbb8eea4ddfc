import re

from importlinter.cli import lint_imports

import punchboard
from punchboard import files


def test_data_moves_one_way(request):
    settings = request.config.rootpath / "pyproject.toml"
    assert lint_imports(str(settings), no_cache=True) == 0


def test_the_generator_names_no_game(request):
    games = [
        punchboard.load(path.parent) for path in files.bundled("components").glob("*/game.yaml")
    ]
    names = re.compile(
        r"\b(" + "|".join(game.slug.replace("-", ".?") for game in games) + r")\b", re.I
    )
    sources = [
        p for p in (request.config.rootpath / "generator").rglob("*.*") if p.suffix != ".pyc"
    ]
    assert len(games) == 3 and sources
    assert not [path for path in sources if names.search(path.read_text("utf-8", "replace"))]
