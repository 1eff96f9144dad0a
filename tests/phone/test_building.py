"""`python -m phone`, and the site that it writes."""

import re
import shutil

import pytest

from phone.building import runtime
from phone.building.archives import pack, zipped
from phone.building.site import check_folder, download_bytes, write_site
from phone.building.sources import PHONE, BuildError
from phone.host.screens import words


def test_the_site_is_small_enough_and_carries_its_licences(site):
    assert sum(download_bytes(*file) for file in site.items()) <= 18e6
    assert max(map(len, site.values())) <= 25 * 2**20
    named = re.findall(r"^======== (\S+)", site["licences.txt"].decode(), re.MULTILINE)
    wheels = re.findall(r"^([\w-]+)==", (PHONE / "wheels.txt").read_text(), re.MULTILINE)
    parts = {"pyodide", "python", "tensorflow.js", "xnnpack", *wheels}
    assert {name.lower().replace("-", "_") for name in named} == {
        name.replace("-", "_") for name in parts
    }


def test_the_page_has_a_text_for_each_word_that_it_uses():
    scripts = "".join(path.read_text("utf-8") for path in (PHONE / "page").glob("*.js"))
    used = set(re.findall(r"\bwords\.(?!js\b)(\w+)", scripts))
    assert len(used) > 10
    assert used <= words().keys()


@pytest.mark.parametrize("archive", [pack, zipped])
def test_an_archive_depends_only_on_its_content(archive, monkeypatch):
    first = archive({"a": b"1", "b/c": b"2"})
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert archive({"b/c": b"2", "a": b"1"}) == first


def test_a_folder_of_other_files_is_refused_and_an_earlier_build_is_replaced(tmp_path):
    first = {"service_worker.js": b"", "python/app.pack": b"1", "python/old.pack": b""}
    write_site(first, tmp_path / "site")
    (tmp_path / "site" / "CNAME").write_text("example.org")
    write_site({"service_worker.js": b"", "python/app.pack": b"2"}, tmp_path / "site")
    left = {path.name for path in (tmp_path / "site").rglob("*") if path.is_file()}
    assert left == {"service_worker.js", "app.pack", "CNAME"}
    with pytest.raises(BuildError, match="holds other files"):
        check_folder(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        check_folder(tmp_path / "site" / "CNAME")


def test_a_missing_or_altered_runtime_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "NODE_MODULES", tmp_path)
    with pytest.raises(BuildError, match="Run `npm install` first"):
        runtime.runtime_files()
    (tmp_path / "pyodide").mkdir()
    shutil.copy(__file__, tmp_path / "pyodide" / "pyodide.mjs")
    with pytest.raises(BuildError, match="is not the file that"):
        runtime.runtime_files()
