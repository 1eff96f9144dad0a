"""Running the command inside a test."""

import json

from typer.testing import CliRunner

from cascadia_scorer.cli.main import app
from tests.builders import sample_path

NORTH, EAST, GAME = (
    str(sample_path(f"render-{name}")) for name in ("north.jpg", "east.jpg", "game.json")
)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
