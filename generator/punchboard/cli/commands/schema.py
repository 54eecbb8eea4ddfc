"""`punchboard schema`"""

from punchboard.cli.terminal import say_json


def command() -> None:
    """Print the manifest's JSON Schema, with which an editor can check game.yaml as you type."""
    from punchboard.manifest.json_schema import json_schema

    say_json(json_schema())
