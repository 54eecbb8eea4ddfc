"""`public.txt` lists what programs may rely on. A line may be added to it, and never taken out."""

import inspect
import re
from pathlib import Path

from typer.main import get_command

import punchboard
from punchboard import engine
from punchboard.cli.app import make_app
from punchboard.files import bundled


def public_surface():
    for name, command in get_command(make_app()).commands.items():
        flags = [flag for p in command.params for flag in (*p.opts, *p.secondary_opts)]
        yield f"punchboard {name}"
        yield from (f"punchboard {name} {flag}" for flag in flags if flag.startswith("--"))
    # A built-in that `new` has copied into a game goes on importing these.
    for path in sorted(bundled("templates").glob("*.jinja")):
        for macro in re.findall(r"{% macro (.*?\))", path.read_text("utf-8")):
            yield f"punchboard/{path.name} {macro}"
    for module in (punchboard, engine):
        for name in module.__all__:
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(function := getattr(module, name)):
                for place, one in enumerate(inspect.signature(function).parameters.values(), 1):
                    how = "by name" if one.kind is one.KEYWORD_ONLY else f"at {place}"
                    yield f"{module.__name__}.{name} {one.name} {how}"


def test_nothing_public_is_taken_away_or_added_unnoticed():
    promised = Path(__file__).with_name("public.txt").read_text("utf-8").splitlines()
    assert set(public_surface()) == set(promised)
