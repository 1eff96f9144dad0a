"""The notes above a screen, and the question of which game a photo is for."""

import pytest
from bs4 import BeautifulSoup

from cascadia_scorer.play.commands.joining import JoinGames
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.pages import draw_page
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of


def page(phone, *place, **more):
    return BeautifulSoup(draw_page(Context(phone, Location(*place, **more))).html, "html.parser")


def test_a_picture_with_no_landscape_is_not_brought_up_in_other_games(ana):
    own, other = ana.fill(Ana=forest(12)), ana.fill(Ben=forest(15))
    ana.send(b"the ceiling", game=own)
    ana.send(b"the floor")
    notes = [page(ana, game=game).select(".note.first") for game in ("", own, other)]
    assert [len(it) for it in notes] == [1, 1, 0]
    assert "No landscape was found" in notes[1][0].text


@pytest.mark.parametrize("view", [View.HOME, View.LANDSCAPE, View.CARDS])
def test_an_open_game_from_another_night_shows_its_age_once(ana, view):
    game = ana.fill(Ana=forest(12))
    place = (view, game, ana.seat(game, "Ana").id if view is View.LANDSCAPE else "")
    assert "was started" not in page(ana, *place).text
    ana.db.run("UPDATE games SET started = started - 7 * 86400")
    assert page(ana, *place).text.count("This game was started 1 week ago.") == 1


def test_both_halves_of_a_split_table_are_told_and_a_phone_left_behind_follows(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ben=forest(15))
    assert "is open too: Ben." in page(ana, game=first).text
    assert "is open too: Ana." in page(ben, game=second).text
    ana.do(JoinGames(game=first, other=second))
    assert [it.b.text for it in page(ben, game=second).select(".player-card")] == ["Ana", "Ben"]


def test_a_game_that_starts_meanwhile_moves_no_row_of_the_question(ana, ben):
    def rows():
        return [row.bdi.text for row in page(ana, View.PHOTO, photo=photo).select("main .row")]

    ben.fill(Old=forest(11))
    ben.fill(Recent=forest(12))
    photo = ana.send(photo_of(forest(13))).photo
    assert rows() == ["Recent", "Old"]
    ben.fill(New=forest(14))
    ben.fill(Newer=forest(15))
    assert rows() == ["Recent", "Old", "New", "Newer"]
