"""Gathers the commands. Each module of `commands` holds one, as a function named `command`."""

import atexit
import gc
import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from punchboard import __version__
from punchboard.cli import commands
from punchboard.cli.game_options import with_game_options
from punchboard.cli.output import checked_output


def _show_version(asked: bool) -> None:
    if asked:
        print(f"punchboard {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn a table of pieces into print-and-play sheets, and prove that the game adds up."""


def make_app(asked: str = "") -> typer.Typer:
    """If `asked` names a command, the others are left out, and so are their imports."""
    app = typer.Typer(
        callback=_top,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [asked] if asked in names else names:
        command = import_module(f"{commands.__name__}.{name}").command
        app.command(name)(with_game_options(command, needs_manifest=name == "simulate"))
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A legacy console must not turn a card's name into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # A run makes many objects and few cycles, so collect seldom, and not on the way out.
    gc.set_threshold(300_000)
    atexit.register(gc.freeze)
    # Pillow then uses its memory again for the next picture, which saves a tenth of the time.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "12")
    with checked_output():
        make_app(*sys.argv[1:2])(prog_name="punchboard")
