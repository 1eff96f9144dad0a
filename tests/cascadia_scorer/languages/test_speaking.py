"""Each phone and each command reads in its own language, and no file changes with it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from bs4 import BeautifulSoup

from cascadia_scorer.languages import (
    best_language,
    language_names,
    long_date,
    ngettext,
    speaking,
    time_ago,
    word,
)
from cascadia_scorer.play.commands.log import SetDay
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.routes.pages import draw_page
from models.game_file import dump_game
from models.messages import say
from models.tiles import Animal
from tests.builders import game_bytes
from tests.cascadia_scorer.cli.running import lines, run
from tests.cascadia_scorer.languages.games import every_kind_of_game
from tests.cascadia_scorer.play.tables import phone
from tests.cascadia_scorer.server.calling import serving

TRANSLATED = [code for code in language_names() if code != "en"]


def test_the_five_languages_name_themselves():
    names = {"English", "Deutsch", "Français", "Español", "Italiano", "Nederlands"}
    assert names <= set(language_names().values())


@pytest.mark.parametrize(
    ("wanted", "code"),
    [(["de-CH"], "de"), (["tlh", "FR-ca", "de"], "fr"), (["en-US", "de"], "en"), ([""], "en")],
)
def test_a_phone_gets_the_first_of_its_languages_that_we_have(wanted, code):
    assert best_language(wanted) == code


@pytest.mark.parametrize(
    ("code", "day", "ago"),
    [
        ("en", "2 March 2026", "3 hours ago"),
        ("de", "2. März 2026", "vor 3 Stunden"),
        ("fr", "2 mars 2026", "il y a 3 heures"),
        ("es", "2 de marzo de 2026", "hace 3 horas"),
        ("it", "2 marzo 2026", "3 ore fa"),
        ("nl", "2 maart 2026", "3 uur geleden"),
    ],
)
def test_dates_follow_the_language(code, day, ago):
    with speaking(code):
        assert (long_date(date(2026, 3, 2)), time_ago(timedelta(hours=3))) == (day, ago)


@pytest.mark.parametrize(
    ("code", "forms"),
    [("de", ["0 Punkte", "1 Punkt", "2 Punkte"]), ("fr", ["0 point", "1 point", "2 points"])],
)
def test_plurals_follow_the_language(code, forms):
    with speaking(code):
        assert [ngettext("{count} point", "{count} points", n) for n in range(3)] == forms


def test_nouns_and_lists_are_translated_and_names_are_not():
    text = "{name} has no number for {rows:or}. A missing number counts as 0."
    message = say("check.typed_missing", text, name="Back {0}", rows=(Animal.BEAR, Animal.FOX))
    with speaking("de"):
        assert word(message).startswith("Back {0} hat keine Zahl für Bär oder Fuchs.")
        assert word("Back") == "Back"


@pytest.fixture
def table(tmp_path):
    """Asks for a route of one finished game, as a phone in some language."""
    with serving(tmp_path) as site:
        with speaking("it"):
            game = phone(site.service.db).play_sample("Ana", "Ben").id
        phone(site.service.db).do(SetDay(game=game, day=date(2026, 3, 2)))
        key = access_key(tmp_path)

        def get(route, language):
            caller, headers = site.phone(key), {"X-Language": language}
            response = caller.call("GET", route.format(game=game), headers=headers, game=game)
            return response.raise_for_status()

        yield get


def test_phones_in_one_game_read_it_in_their_own_languages_at_once(table):
    def read(language):
        page = BeautifulSoup(table("screen", language).json()["html"], "html.parser")
        return " ".join(page.get_text(" ").split())

    expected = {
        "de-AT,en": ("gewinnt", "2. März 2026", "Zapfen"),
        "fr": ("gagne", "2 mars 2026", "Faune"),
        "en-GB": ("wins", "2 March 2026", "Wildlife"),
    }
    everything = [text for texts in expected.values() for text in texts]
    languages = [*expected] * 3
    with ThreadPoolExecutor(3) as phones:
        for language, page in zip(languages, phones.map(read, languages), strict=True):
            assert tuple(text for text in everything if text in page) == expected[language]


def test_the_picture_and_the_csv_follow_the_phone_and_the_game_file_does_not(table):
    assert "2 maart 2026" in table("games/{game}/picture", "nl").text
    assert '"zalm";' in table("games/{game}/csv", "nl").text
    assert len({table("games/{game}/file", code).content for code in language_names()}) == 1


def without_sentences(game):
    """The rows of `explanations` are keys too."""
    blanked = ("explanations", "ruling_notes")
    players = [it | {key: list(it[key]) for key in blanked} for it in game["players"]]
    return game | {"players": players, "warnings": len(game["warnings"])}


@pytest.fixture(scope="module")
def game_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for number, game in enumerate(every_kind_of_game()):
        (folder / f"{number}.json").write_text(dump_game(game), encoding="utf-8")
    return sorted(folder.iterdir())


def test_the_commands_json_changes_only_in_its_sentences(game_files):
    files = game_files[::4]
    english, german = (
        lines(run("score", *files, "--json", "--explain", "--lang", code)) for code in ("en", "de")
    )
    assert german != english
    assert list(map(without_sentences, german)) == list(map(without_sentences, english))


def test_the_command_saves_the_same_game_file_in_any_language(tmp_path):
    unnamed = tmp_path / "unnamed"
    unnamed.write_bytes(game_bytes(players=[{"tiles": []}]))
    for code in ("en", "de"):
        run("score", unnamed, "--save", tmp_path / code, "--lang", code)
    assert (tmp_path / "de").read_bytes() == (tmp_path / "en").read_bytes()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_screen_and_explanation_can_be_worded(code, scenes, game_files):
    me, places = scenes
    with speaking(code):
        pages = [draw_page(Context(me, place)) for place in places.values()]
    texts = [BeautifulSoup(page.html, "html.parser").get_text() for page in pages]
    result = run("score", *game_files, "--explain", "--lang", code)
    assert result.exit_code == 0
    assert [text for text in [*texts, result.output] if "{" in text] == []
