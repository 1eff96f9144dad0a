import re
from dataclasses import replace
from html import unescape

import pytest

from cascadia_scorer.languages import speaking
from cascadia_scorer.play import records
from cascadia_scorer.play.commands.regulars import MergeRegulars, RenameRegular
from cascadia_scorer.storage import results
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts import numbers
from cascadia_scorer.ui.routes.pages import draw_page
from cascadia_scorer.ui.screens.regular.totals import totals_over_time
from cascadia_scorer.ui.screens.regular.track import achievement_track
from models.table import Caveat
from scoring.achievements import NORMAL, RESTRICTIONS, SCENARIOS
from tests.builders import forest
from tests.cascadia_scorer.play.tables import phone

ACHIEVEMENTS = [
    f"{kind}-{number}"
    for kind, listed in {
        "scenario": SCENARIOS,
        "normal": NORMAL,
        "restriction": RESTRICTIONS,
    }.items()
    for number in listed
]


@pytest.fixture
def ana(db):
    return phone(db, "ana")


def html_of(ana, regular_id=""):
    return draw_page(Context(ana, Location(View.PLAYERS, topic=regular_id))).html


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", str(html))).split())


@pytest.fixture
def profile(ana):
    return records.profile(ana, ana.play(Ana=forest(23), Ben=forest(20)).seats[0].regular_id)


def test_an_empty_list_says_how_to_fill_it(ana):
    assert "No players yet Name the players" in text_of(html_of(ana))


def test_the_league_shows_each_record_and_links_to_its_page(ana):
    ana.play(Ana=forest(23), Ben=forest(20))
    table = ana.play(Ana=forest(20), Ben=forest(21))
    ana.play(Ana=forest(22))
    html = html_of(ana)
    assert "Opponents beaten Games Average Best 1 Ana 50% 2 22.5 25 1 Ben" in text_of(html)
    assert "Solo games Player Games Average Best 1 Ana 1 24.0 24" in text_of(html)
    assert Location(View.PLAYERS, topic=table.seats[1].regular_id).link in unescape(html)


def test_a_solo_game_against_a_game_of_two_gives_no_trend(ana):
    ana.play(Ana=forest(20))
    [seat, _] = ana.play(Ana=forest(23), Ben=forest(20)).seats
    text = text_of(html_of(ana, seat.regular_id))
    assert "With others Solo games Games 1 Wins 1 Average 25.0" in text
    assert "Trend" not in text


def test_one_game_fills_every_part_of_the_page(ana, profile):
    html = html_of(ana, profile.regular.id)
    text, [finish] = text_of(html), profile.record.latest
    assert "Best landscapes 25 points" in text
    assert "Head to head Ben +5.0 points on average 1 0" in text
    assert "Forest 25.0 +2.5 Group average: 22.5" in text
    assert "A Mating Pairs 1 game 0.0 ±0.0" in text
    assert "0 of 50 steps 8 steps to the next milestone: River" in text
    assert f'class="player-card" href="{Location(game=finish.game_id).link}"' in html


def test_every_figure_from_a_doubtful_total_says_so(ana, profile):
    doubts = Caveat(((18, 25), (20, 20)), could_change_winner=True)
    results.save_caveat(ana.db, profile.record.latest[0].game_id, doubts)
    text = text_of(html_of(ana, profile.regular.id))
    assert "Wins 0 Average ≈25.0 Best ≈25" in text
    assert "Best landscapes ≈25 points" in text
    assert "Forest ≈25.0 ≈+2.5 Group average: ≈22.5" in text
    assert "Head to head" not in text


def test_a_player_alone_is_not_compared_with_a_group(ana):
    [seat] = ana.play(Ana=forest(23)).seats
    text = text_of(html_of(ana, seat.regular_id))
    assert "Habitats" in text
    assert "Group average" not in text
    assert "Head to head" not in text


def test_a_page_with_no_breakdown_keeps_its_totals(ana, db, profile):
    db.run("UPDATE results SET breakdown = NULL")
    text = text_of(html_of(ana, profile.regular.id))
    assert "Best 25" in text
    assert "Wildlife" not in text


def test_a_regular_with_no_game_can_be_renamed_and_merged_with_a_stranger(ana):
    met = ana.table(ana.start("Anna", "Ben")).seats
    [stranger] = ana.table(ana.start("Ana")).seats
    own = met[0].regular_id
    html = unescape(html_of(ana, own))
    assert "No records yet" in html
    assert RenameRegular(regular=own).model_dump_json() in html
    assert MergeRegulars(regular=own, into=stranger.regular_id).model_dump_json() in html
    assert met[1].regular_id not in html


def test_a_regular_who_is_gone_is_said_to_be(ana):
    assert "not in this group" in html_of(ana, "gone")


def test_names_stay_text(ana):
    table = ana.play(**{"<b>{x}": forest(23), "Ben": forest(20)})
    for topic in ("", *(seat.regular_id for seat in table.seats)):
        html = html_of(ana, topic)
        assert "&lt;b&gt;{x}" in html
        assert "<b>{x}" not in html


@pytest.mark.parametrize(
    "totals", [[0], [80] * 3, [-30, 4000], list(range(60, 84)), [50, 120, 85, 90] * 25]
)
def test_every_total_is_drawn_inside_the_chart(ana, profile, totals):
    latest = [replace(profile.record.latest[0], total=total) for total in totals]

    html = str(totals_over_time(profile.regular, replace(profile.record, latest=latest)))

    dots = re.findall(r"M([-\d.]+),([-\d.]+)h0", html)
    marks = dots or re.findall(r'<svg x="([-\d.]+)%" y="([-\d.]+)%"', html)
    assert len(marks) == len(totals)
    assert all(0 <= float(share) <= 100 for mark in marks for share in mark)
    heights = [-float(y) for _x, y in marks]
    assert heights.index(max(heights)) == totals.index(max(totals))


@pytest.mark.parametrize(
    ("steps", "outlook"),
    [
        (7, "1 step to the next milestone: River"),
        (8, "8 steps to the next milestone: Wetland"),
        (50, "The track is complete: Biologist!"),
    ],
)
def test_the_track_shows_its_steps_and_what_comes_next(ana, profile, steps, outlook):
    ticked = dict.fromkeys(ACHIEVEMENTS[:steps], profile.record.latest[0])
    html = str(achievement_track(ticked))
    assert f"{steps} of 50 steps {outlook}" in text_of(html)
    assert html.count('<g class="reached') == html.count('aria-label="Ticked"') == steps
    assert html.count('aria-label="Not ticked yet"') == 50 - steps


def test_numbers_follow_the_language():
    with speaking("de"):
        assert (numbers.tenths(82.25), numbers.whole(1200)) == ("82,2", "1.200")
        assert [numbers.signed(it) for it in (1.5, -1.5, -0.01)] == ["+1,5", "−1,5", "±0,0"]
        assert numbers.percent(0.125) == "12.5%"
