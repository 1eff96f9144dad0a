"""Every catalogue is complete and sound. docs/languages.md says how to update them."""

import io

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from cascadia_scorer.languages import __main__ as command
from cascadia_scorer.languages.catalogues import FOLDER
from cascadia_scorer.languages.proofreading import faults
from cascadia_scorer.languages.source import extract
from cascadia_scorer.languages.updating import read

SOURCE = """
say("fox.lone", "a lone {animal} on {habitat}", animal=animal, habitat=habitat)
ngettext("{count} point for {names:or}", "{count} points for {names:or}", count, names=names)
_("Back")
"""
GERMAN = r"""# A glossary.
msgid ""
msgstr ""
"Language: de\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

#, python-brace-format
msgctxt "fox.lone"
msgid "a lone {animal} on {habitat}"
msgstr "{animal:plural} allein ({habitat:title})"

#, python-brace-format
msgid "{count} point for {names:or}"
msgid_plural "{count} points for {names:or}"
msgstr[0] "ein Punkt für {names:or}"
msgstr[1] "{count} Punkte für {names:or}"

msgid "Back"
msgstr "Zurück"
"""


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_complete_and_sound(path, template):
    found = list(faults(path.stem, read(path), template))
    assert found == [], "Run `python -m cascadia_scorer.languages`, and see docs/languages.md."


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A small program with a German catalogue, for the command to work on."""
    path = tmp_path / "screen.py"
    path.write_text(SOURCE, encoding="utf-8")
    (tmp_path / "de.po").write_text(GERMAN, encoding="utf-8")
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    monkeypatch.setattr(command, "source_files", lambda: [path])
    return path


def faults_in(text, source, code="de"):
    return list(faults(code, read_po(io.StringIO(text)), extract([source])))


def run(*arguments):
    return CliRunner().invoke(command.app, arguments, catch_exceptions=False)


def test_a_translation_may_pick_a_noun_form_and_leave_out_a_count_of_one(source):
    assert faults_in(GERMAN, source) == []


@pytest.mark.parametrize(
    ("sound", "spoilt", "fault"),
    [
        ('"Zurück"', '""', "missing: Back"),
        ('msgid "Back"\nmsgstr "Zurück"', "", "missing: Back"),
        ('msgctxt "fox.lone"', 'msgctxt "fox.single"', "missing: [fox.lone]"),
        ('plural "{count} points', 'plural "{count} pts', "stale: {count} point"),
        ('msgid "Back"', '#, fuzzy\nmsgid "Back"', "fuzzy: Back"),
        ('"Zurück"', '"Zurück"\n\nmsgid "Next"\nmsgstr "Weiter"', "stale: Next"),
        ('"Zurück"', '"Zurück"\n\n#~ msgid "Next"\n#~ msgstr "Weiter"', "stale: Next"),
        (" ({habitat:title})", "", "lacks {habitat}"),
        ("{count} Punkte", "Punkte", "lacks {count}"),
        ("Zurück", "Zurück zu {name}", "unknown placeholder {name}"),
        ("Zurück", "Zurück {}", "unknown placeholder {}"),
        ("{count} Punkte", "{count} {count.real}", "unknown placeholder {count.real}"),
        ("{count} Punkte", "{count} {count!r}", "unknown placeholder {count!r}"),
        ("Zurück", "Zurück {", "unbalanced braces"),
        ("{animal:plural}", "{animal:dative}", "invalid format {animal:dative}"),
        ("{habitat:title}", "{habitat:plural}", "invalid format {habitat:plural}"),
        ("Punkte für {names:or}", "Punkte für {names}", "invalid format {names:}"),
        ('"{count} Punkte für {names:or}"', '""', "wrong number of plural forms"),
        ("(n != 1)", "(n > 1)", "the header needs Plural-Forms"),
        ("Language: de", "Language: nl", "the header needs Language"),
    ],
)
def test_each_kind_of_fault_is_found(source, sound, spoilt, fault):
    found = faults_in(GERMAN.replace(sound, spoilt), source)
    assert any(line.startswith(fault) for line in found), found


def test_a_french_singular_needs_its_count_since_it_also_serves_zero(source):
    french = GERMAN.replace("Language: de", "Language: fr").replace("n != 1", "n > 1")
    [fault] = faults_in(french, source, "fr")
    assert fault.startswith("lacks {count}")


def test_the_file_changes_only_when_a_text_does(source):
    source.write_text(f"\n\n# Moved down.\n{SOURCE}", encoding="utf-8")
    result = run()
    assert (result.exit_code, result.stdout) == (0, "de.po: complete\n")
    assert source.with_name("de.po").read_text(encoding="utf-8") == GERMAN


def test_an_update_lists_new_and_reworded_texts_and_drops_old_ones(source):
    changed = SOURCE.replace('"Back"', '"Share"').replace("a lone", "one lone")
    source.write_text(changed, encoding="utf-8")
    result = run()
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "de.po: 2 to do",
        "  fuzzy: [fox.lone] one lone {animal} on {habitat}",
        "  missing: Share",
    ]
    text = source.with_name("de.po").read_text(encoding="utf-8")
    assert ("allein" in text, "Zurück" in text) == (True, False)


def test_a_new_language_is_one_file_with_its_own_plural_forms(source):
    assert "pl.po: 3 to do" in run("--add", "pl").stdout
    assert {path.name for path in source.parent.iterdir()} == {"screen.py", "de.po", "pl.po"}
    assert 'msgstr[2] ""' in source.with_name("pl.po").read_text(encoding="utf-8")


def test_adding_a_language_again_loses_nothing(source):
    assert run("--add", "DE").exit_code == 0
    assert source.with_name("de.po").read_text(encoding="utf-8") == GERMAN


@pytest.mark.parametrize("code", ["xx", "", "German", "en"])
def test_only_another_language_can_be_added(source, code):
    assert run("--add", code).exit_code == 2
    assert [path.name for path in source.parent.glob("*.po")] == ["de.po"]
