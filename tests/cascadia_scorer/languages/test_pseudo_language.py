"""In a language with no Latin letters, any word that is left has bypassed the catalogue."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest
from bs4 import BeautifulSoup

from cascadia_scorer.reports.sheet_picture import sheet_svg
from cascadia_scorer.ui.context import Context, Host
from cascadia_scorer.ui.routes.pages import draw_page, page_of
from cascadia_scorer.ui.screens import start, trouble
from models.game_file import dump_game
from scoring.scored_game import score_table
from tests.cascadia_scorer.cli.running import NORTH, run
from tests.cascadia_scorer.languages.games import every_kind_of_game

# The app's name, a file format's, and cards' letters.
IN_EVERY_LANGUAGE = re.compile(r"Cascadia( Scorer)?|CSV|\b[A-L]+\b")
READ_OUT = ("aria-label", "title", "placeholder", "alt")


def english_in(*texts):
    return {it for text in texts for it in re.findall("[A-Za-z]+", IN_EVERY_LANGUAGE.sub("", text))}


def texts_in(markup):
    page = BeautifulSoup(markup, "html.parser")
    for own_name in page.select("[data-language]"):
        own_name.decompose()
    yield from page.stripped_strings
    for element in page.find_all():
        yield from (element[name] for name in READ_OUT if element.has_attr(name))
    for board in page.select("tile-board[data-view]"):
        yield from (doubt["note"] for doubt in json.loads(board["data-view"])["doubts"])


def english_on(page):
    labels = page.labels.model_dump()
    names = labels.pop("names")
    return english_in(page.title, *texts_in(page.html), *labels.values(), *names.values())


def test_every_screen(scenes, pseudo):
    me, places = scenes
    contexts = {name: Context(me, it, Host(invitation="http://0/")) for name, it in places.items()}
    for name in ("start", "settings"):
        contexts[f"public {name}"] = replace(contexts[name], host=Host(is_public=True))
    pages = {name: draw_page(context) for name, context in contexts.items()}
    pages |= {"locked": page_of(trouble.locked()), "closed": page_of(trouble.closed_group())}
    assert {name: left for name, page in pages.items() if (left := english_on(page))} == {}


def test_a_label_that_bypasses_the_catalogue_shows(scenes, pseudo, monkeypatch):
    me, places = scenes
    monkeypatch.setattr(start, "_", lambda text, **arguments: text)
    assert "League" in english_on(draw_page(Context(me, places["start"])))


@pytest.mark.parametrize("name", READ_OUT)
def test_text_in_an_attribute_shows(name):
    assert english_in(*texts_in(f'<input {name}="Name" class="wide">')) == {"Name"}


@pytest.mark.parametrize("finished", [True, False])
def test_the_shared_picture(pseudo, finished):
    games = list(every_kind_of_game())[::3]
    pictures = [sheet_svg(score_table(it, finished=finished), date(2026, 3, 1)) for it in games]
    assert english_in(*(text for picture in pictures for text in texts_in(picture))) == set()


def test_the_score_command(pseudo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, game in enumerate(every_kind_of_game()):
        (tmp_path / str(number)).write_text(dump_game(game), encoding="utf-8")
    result = run("score", *(it.name for it in tmp_path.iterdir()), "--explain", "--lang", pseudo)
    assert result.exit_code == 0
    assert (
        english_in(re.sub(r"\[x\]|(normal|scenario|restriction)-\d+", "", result.output)) == set()
    )


def test_the_read_command_and_its_errors(pseudo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "1").symlink_to(NORTH)
    (tmp_path / "2").write_text("not a photo")
    result = run("read", "1", "2", "3", "--lang", pseudo)
    assert len(result.stdout.splitlines()) > 23
    # Coordinates, and each edge's habitat as the game file spells it.
    assert english_in(re.sub(r"\b([qr]|[MFPWR]{6})\b", "", result.output)) == set()
