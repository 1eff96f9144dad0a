import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from phone.building.sources import NODE_MODULES, ROOT, files_in
from tests.phone.harness import App, FileServer


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The files that `python -m phone` writes. One worker builds them, unless $PHONE_SITE has."""
    if not (NODE_MODULES / "pyodide").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `npm install`")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "phone-site"
    folder = Path(os.environ.get("PHONE_SITE", folder))
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "phone", folder], cwd=ROOT, check=True)
    return {path[2:]: content for path, content in files_in(folder, ".").items()}


@pytest.fixture(scope="session")
def installed(site, playwright, tmp_path_factory):
    """A profile that has opened the app once, and the port of its file server, now stopped."""
    profile, server = tmp_path_factory.mktemp("installed"), FileServer(site)
    app = App(playwright, profile, server.link)
    try:
        app.sees("Ready to use offline")
        app.wait_for_snapshot()
    finally:
        app.close()
        server.stop()
    return profile, server.link, server.server_port


@pytest.fixture
def open_app(installed, playwright, tmp_path):
    """Opens this test's copy of that profile. No script may fail, and no request leave the site."""
    original, link, _ = installed
    profile, apps = tmp_path / "profile", []

    def open_it(place="", *, is_another_phone=False, **options):
        if apps:
            apps[-1].close()
        if is_another_phone or not apps:
            shutil.rmtree(profile, ignore_errors=True)
            shutil.copytree(original, profile, ignore=shutil.ignore_patterns("Singleton*"))
        apps.append(App(playwright, profile, link, place, **options))
        return apps[-1]

    yield open_it
    for app in apps:
        app.close()
    shutil.rmtree(profile, ignore_errors=True)
    for app in apps:
        assert app.errors == []
        assert app.foreign_requests() == []
