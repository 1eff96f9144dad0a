"""Past games, a game's menu, and the files that they hand out."""

import csv
import io
import re
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from cascadia_scorer.languages import speaking
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.log import SetDay
from cascadia_scorer.play.commands.photos import AddPhoto
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.scores import score
from cascadia_scorer.reports.exports import file_stem
from cascadia_scorer.reports.game_log import COLUMNS
from cascadia_scorer.storage import results
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.league_table import league_picture
from cascadia_scorer.ui.routes.log_files import every_game_csv
from cascadia_scorer.ui.routes.pages import draw_page
from models.table import Caveat
from tests.builders import forest
from tests.cascadia_scorer.play.logged import log_game
from tests.cascadia_scorer.play.tables import photo_of

HISTORY = Location(View.HISTORY)


def page(phone, location):
    return BeautifulSoup(draw_page(Context(phone, location)).html, "html.parser")


def text(element):
    return " ".join(element.get_text(" ").split())


def rows(phone, location=HISTORY):
    return [text(row) for row in page(phone, location).select(".logged")]


def test_a_past_game_shows_its_time_scenario_totals_and_note(ana):
    marks = {"cards": "CDBBB", "challenge": {"scenario": 5}, "note": "<b>rain", "counted": False}
    log_game(ana, {"Ana": 70, "Ben": 90}, played="2026-07-11T00:30+02:00", **marks)
    assert rows(ana) == ["11 July 2026, 00:30 Scenario 5 Not counted Ben 90 Ana 70 <b>rain"]
    assert "delete_game" not in str(page(ana, HISTORY))


def test_a_caveat_stays_in_the_log_and_in_the_spreadsheet(ana):
    table = log_game(ana, {"Ana": 58, "Dan": 66})
    results.save_caveat(ana.db, table.id, Caveat(((58, 68), (66, 66)), could_change_winner=True))
    assert rows(ana)[0].endswith("Winner not certain Dan 66 Ana 58–68")
    content = every_game_csv(Context(ana, HISTORY))[0].decode("utf-8-sig")
    columns = ("caveat", "rank", "winner", "lowest", "highest")
    assert [[row[it] for it in columns] for row in csv.DictReader(io.StringIO(content))] == [
        ["Winner not certain", "", "", "66", "66"],
        ["Winner not certain", "", "", "58", "68"],
    ]


def test_an_uncertain_winner_has_no_star_and_the_league_says_what_is_rough(ana):
    table = log_game(ana, {"Ana": 58, "Dan": 66})
    assert len(page(ana, HISTORY).select(".star")) == 1
    results.save_caveat(ana.db, table.id, Caveat(((58, 68), (66, 66)), could_change_winner=True))
    assert not page(ana, HISTORY).select(".star")
    league = page(ana, Location(View.PLAYERS))
    assert [text(it) for it in league.select("tbody tr")] == [
        "1 Dan 1 66.0 66",
        "1 Ana 1 ≈58.0 ≈58",
    ]
    assert "neither beats the other" in text(league)
    assert not league.select(".leader")


def test_decembers_champion_is_one_tap_back_and_a_guest_stands_below(ana):
    for day in range(1, 5):
        log_game(ana, {"Ana": 90, "Ben": 70}, played=f"2024-12-0{day}")
    log_game(ana, {"Guest": 99, "Ana": 90, "Ben": 70}, played="2024-12-09")
    back = page(ana, Location(View.PLAYERS, period="month")).select_one(".period a")
    december = Location(View.PLAYERS, period="2024-12")
    assert (back["href"], back["aria-label"]) == (december.link, "December 2024")
    assert [text(it) for it in page(ana, december).select("tbody tr")] == [
        "1 Ana 83% 5 90.0 90",
        "2 Ben 0% 5 70.0 70",
        "Guest Needs 2 more games 1 99.0 99",
    ]
    picture = league_picture(Context(ana, december))[0]
    assert "December 2024" in picture
    assert "Needs 2 more games" in picture


def test_the_filters_narrow_the_log_and_outlast_paging(ana):
    for day in range(1, 27):
        log_game(ana, {"Ana": day}, played=f"2024-01-{day:02}")
    log_game(ana, {"Ben": 99}, played="2024-01-01")
    options = {it.text: it["value"] for it in page(ana, HISTORY).select("option")}
    only_ana = replace(HISTORY, player=ana.regular("Ana"))
    assert (options["Ana"], options["2024"]) == (
        only_ana.link,
        replace(HISTORY, period="2024").link,
    )

    older = page(ana, only_ana).find("a", string="Older games")["href"]
    before = re.search(r"before=(\w+)", older)[1]
    assert older == replace(only_ana, before=before).link
    assert [it[-5:] for it in rows(ana, replace(only_ana, before=before))] == ["Ana 1"]
    assert "No games match" in text(page(ana, replace(only_ana, period="tonight")))


def test_an_older_page_whose_games_are_gone_shows_the_newest(ana):
    older, newer = (log_game(ana, {"Ana": 80}, played=it) for it in ("2026-01-01", "2026-01-02"))
    ana.do(DeleteGame(game=older.id))
    for before in (newer.id, older.id):
        assert len(rows(ana, replace(HISTORY, before=before))) == 1


def test_the_question_before_deleting_gives_the_day_and_the_scores(ana):
    table = log_game(ana, {"Ana": 70, "Ben": 90}, played="2026-06-15")
    question = page(ana, Location(View.MORE, table.id)).find(id=f"delete-{table.id}")
    assert "15 June 2026 · Ben 90, Ana 70." in text(question)


def test_a_photo_from_an_earlier_day_offers_that_day_until_one_is_chosen(ana):
    game, taken = ana.start("Ana"), date(2025, 12, 19)
    to = Destination(game=game, seat=ana.seat(game, "Ana").id)
    ana.do(AddPhoto(content=photo_of(forest(12)), to=to, batch="one", taken=taken))
    ana.finish(game)
    offer = page(ana, Location(View.MORE, game)).select_one(".note")
    assert text(offer) == "The photo was taken on 19 December 2025. Use that day"
    assert SetDay.model_validate_json(offer.button["data-command"]).day == taken

    ana.do(SetDay(game=game, day=date(2025, 12, 20)))
    assert not page(ana, Location(View.MORE, game)).select(".note")


def test_an_open_game_from_another_night_stands_out_by_its_age(ana):
    ana.start("Ana")
    assert not page(ana, Location()).select(".old")
    ana.db.run("UPDATE games SET started = started - 3 * 86400")
    assert text(page(ana, Location()).select_one(".old")) == "Started 3 days ago"


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";"), ("nl", ";")])
def test_the_spreadsheet_has_a_row_for_each_player_of_each_game(ana, language, separator):
    log_game(ana, {"Ana": 70}, played="2026-01-01", cards="family")
    log_game(ana, {"Ana": 99}, sample=True)
    marks = {"cards": "CDBBB", "challenge": {"scenario": 5}, "note": '=a;b,"c"\nd'}
    log_game(ana, {"@Ben": 60, "Zoë": 90}, played="2026-07-11T00:30+02:00", **marks)
    with speaking(language):
        content = every_game_csv(Context(ana, HISTORY))[0].decode("utf-8-sig")
    columns = (
        "day",
        "time",
        "name",
        "total",
        "bear",
        "rank",
        "winner",
        "cards",
        "scenario",
        "note",
    )
    _headings, *found = csv.DictReader(io.StringIO(content), COLUMNS, delimiter=separator)
    note = "'" + marks["note"]
    assert [[row[it] for it in columns] for row in found] == [
        ["2026-07-11", "00:30", "Zoë", "90", "90", "1", "1", "CDBBB", "5", note],
        ["2026-07-11", "00:30", "'@Ben", "60", "60", "2", "0", "CDBBB", "5", note],
        ["2026-01-01", "", "Ana", "70", "70", "1", "0", "family", "", ""],
    ]


def test_the_leagues_picture_has_the_periods_table(ana):
    log_game(ana, {"<Ana> & co": 90, "Ben": 70})
    log_game(ana, {"Old": 90, "Ben": 10}, played="2021-01-01")
    svg, name, _ = league_picture(Context(ana, Location(period="year")))
    words = "|".join(ElementTree.fromstring(svg).itertext())
    assert "|1|<Ana> & co|100%|1|90.0|90|2|Ben|0%|1|70.0|70|" in words
    assert name.endswith("-league.svg")


def test_a_file_is_named_in_the_phones_language(ana):
    table = log_game(ana, {"Ana": 90, "": 70}, played="2026-06-15")
    with speaking("de"):
        assert file_stem(score(table), table.day) == "cascadia-2026-06-15-Ana-Spieler2"


def test_the_samples_players_are_messages_but_a_regular_called_north_is_not(ana):
    table = log_game(ana, {"North": 90}, sample=True)
    assert table.seats[0].name.kind == "sample.player"
    assert results.listed_game(ana.db, ana.group, table.id).players[0].name.kind == "sample.player"
    assert type(log_game(ana, {"North": 80}).seats[0].name) is str
