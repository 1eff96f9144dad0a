"""No container is built here, so this holds the files to the program as far as text can."""

import re
import shlex
import tomllib

import typer

from cascadia_scorer.cli.main import app
from cascadia_scorer.server.limits import Limits
from tests.browser.harness import ROOT


def text(name):
    return (ROOT / name).read_text("utf-8")


def test_the_image_gets_all_that_the_wheel_holds():
    wheel = tomllib.loads(text("pyproject.toml"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    copied = set(re.findall("^!(.*)", text(".dockerignore"), re.MULTILINE))
    assert copied == {*wheel["only-include"], "pyproject.toml", "README.md"}


def test_the_containers_options_exist():
    options = typer.main.get_command(app).commands["serve"].params
    words = shlex.split(text("Dockerfile").splitlines()[-1].replace(",", " ").replace("]", ""))
    assert {it for it in words if it.startswith("--")} <= {it.opts[0] for it in options}
    assert set(re.findall(r"CASCADIA_\w+", text("compose.yaml"))) == {
        it.envvar for it in options if it.envvar
    }


def test_the_manual_states_every_limit():
    for name, default in Limits().model_dump().items():
        stated = f"{default:,.0f}" if default else "Never"
        assert f"| {stated} | `CASCADIA_{name.upper()}` |" in text("docs/hosting.md")
