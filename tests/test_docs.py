"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cascadia_scorer.cli.main import app
from models.game_file import load_game

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}


def blocks(language):
    found = [
        block
        for text in PAGES.values()
        for block in re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)
    ]
    assert found
    return found


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_commands_print_what_is_shown():
    for block in blocks("console"):
        command, shown = block.removeprefix("$ cascadia-scorer ").split("\n", 1)
        assert CliRunner().invoke(app, shlex.split(command)).stdout == shown


def test_python_examples_give_what_is_shown():
    for block in blocks("pycon"):
        example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0


def test_game_files_open():
    for block in blocks("json"):
        assert load_game(block.encode()).players[0].landscape


def test_ci_runs_the_readmes_test_command():
    [command] = [block for block in blocks("sh") if block.endswith("pytest\n")]
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)#?([\w-]*)[)"]', PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", PAGES[path], re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
