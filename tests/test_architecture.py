"""Imports run one way; docs/architecture.md has the same table."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
APP = "cascadia_scorer"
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


def modules_of(package):
    """Each file of a package, by the name under which it is imported."""
    folder = ROOT / package if (ROOT / package / "__init__.py").exists() else ROOT / APP / package
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in folder.rglob("*.py")
    }


def imports_of(path):
    """In full, as "models.hexes.Hex". Those inside a function count too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    paths = modules_of(package).values()
    forbidden = WATCHED - MAY_IMPORT[package] - {package}
    used = [(path, name.removeprefix(f"{APP}.")) for path in paths for name in imports_of(path)]
    assert paths
    assert [(path, name) for path, name in used if name.split(".")[0] in forbidden] == []


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_no_files_of_a_package_import_one_another_in_a_circle(package):
    modules = modules_of(package)

    def module_of(name):
        return name if name in modules else name.rpartition(".")[0]

    graph = {name: {*map(module_of, imports_of(path))} - {name} for name, path in modules.items()}
    TopologicalSorter(graph).prepare()  # It names the circle, if there is one.


def test_no_scripts_import_one_another_in_a_circle():
    scripts = [*(ROOT / APP).rglob("*.js"), *(ROOT / "phone").rglob("*.js")]
    imported = re.compile(r'^(?:import|export|\}) [^;]*?"(\.[^"]+)";', re.MULTILINE)
    graph = {
        path: {(path.parent / it).resolve() for it in imported.findall(path.read_text("utf-8"))}
        for path in scripts
    }
    assert any(graph.values())
    TopologicalSorter(graph).prepare()


def test_the_core_imports_with_no_server_in_reach():
    """As in the phone app. A module that is None in `sys.modules` cannot be imported."""
    absent = [*WEB, "anyio", "multiprocessing", "platformdirs"]
    names = ", ".join([*modules_of("play"), *modules_of("ui")])
    program = f"import sys; sys.modules.update(dict.fromkeys({absent})); import {names}"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
