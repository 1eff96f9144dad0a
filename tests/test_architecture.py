"""Imports run one way; docs/architecture.md has the same table."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BELOW_PLAY = {"models", "scoring", "vision", "storage", "sample_photos"}
BELOW_THE_SURFACE = {*BELOW_PLAY, "languages", "play", "reports"}
WEB = {"streamlit", "starlette", "uvicorn"}
MAY_IMPORT = {
    "models": set(),
    "sample_photos": set(),
    "scoring": {"models"},
    "vision": {"models"},
    "storage": {"models"},
    "languages": {"models"},
    "reports": {"models", "scoring", "languages"},
    "play": BELOW_PLAY,
    "ui": BELOW_THE_SURFACE,
    "server": {*BELOW_THE_SURFACE, "ui", *WEB},
    "cli": {*BELOW_THE_SURFACE, "server", *WEB},
    "phone": {*BELOW_THE_SURFACE, "ui"},
    "training": {"models", "vision", "torch"},
}
WATCHED = {*MAY_IMPORT, *WEB, "app", "tests", "benchmarks", "torch"}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").split(".")[0]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    paths = list((ROOT / package).rglob("*.py"))
    forbidden = WATCHED - MAY_IMPORT[package] - {package}
    assert paths
    assert [(path, name) for path in paths for name in imports_of(path) if name in forbidden] == []


def test_the_core_imports_with_no_server_in_reach():
    """As in the phone app. A module that is None in `sys.modules` cannot be imported."""
    absent = [*WEB, "anyio", "multiprocessing", "platformdirs"]
    paths = [path for package in ("play", "ui") for path in (ROOT / package).rglob("*.py")]
    modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    names = ", ".join(name.removesuffix(".__init__") for name in modules)
    program = f"import sys; sys.modules.update(dict.fromkeys({absent})); import ui.api, {names}"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
