import re

import pytest
from babel.messages.pofile import write_po

from cascadia_scorer.languages import catalogues, speaking
from cascadia_scorer.languages.source import extract, source_files
from cascadia_scorer.languages.updating import update
from cascadia_scorer.storage.database import Database
from tests.cascadia_scorer.ui.scenes import every_place

# Cherokee, whose dates and lists have no Latin letter either.
PSEUDO_CODE = "chr"


@pytest.fixture(scope="session")
def template():
    return extract(source_files())


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    db = Database(tmp_path_factory.mktemp("scenes"))
    db.run("PRAGMA synchronous = OFF")
    yield every_place(db)
    db.close()


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory, template):
    """One more language, made as the manual says: every letter of ours becomes a dot."""

    def blotted(text):
        return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "·", text)

    path = tmp_path_factory.mktemp("pseudo") / f"{PSEUDO_CODE}.po"
    catalogue = update(path, template)
    for entry in filter(lambda entry: entry.id, catalogue):
        entry.string = tuple(map(blotted, entry.id)) if entry.pluralizable else blotted(entry.id)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path.parent


@pytest.fixture
def pseudo(pseudo_folder, monkeypatch):
    """Speaks that language, and gives its code."""
    monkeypatch.setattr(catalogues, "FOLDER", pseudo_folder)
    catalogues.language_names.cache_clear()
    with speaking(PSEUDO_CODE):
        yield PSEUDO_CODE
    catalogues.language_names.cache_clear()
