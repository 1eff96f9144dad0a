"""What a player's screen says about a landscape and its photos."""

import json
from dataclasses import replace

import pytest

from cascadia_scorer.play.commands.corrections import PutTile
from cascadia_scorer.ui.location import Location, View
from models.advice import Advice
from tests.builders import forest
from tests.cascadia_scorer.play.looking import (
    NORTH,
    SOUTH,
    TOKENS,
    TURNED,
    WEST,
    cannot_tell,
    look,
    other_animal,
)
from tests.cascadia_scorer.play.tables import phone, photo_of
from tests.cascadia_scorer.ui.test_screens import primary, screen, tap, words


@pytest.fixture
def me(db):
    return phone(db, recognises=True)


def anns(me, game):
    return Location(View.LANDSCAPE, game, me.seat(game, "Ann").id)


def board(me, location):
    return json.loads(screen(me, location).select_one("tile-board")["data-view"])


def warned(me, location):
    return " ".join(map(words, screen(me, location).select(".first-facts .note")))


@pytest.mark.parametrize("advice", [Advice.CUT_OFF, Advice.COVERED, Advice.LOOSE_TILE])
def test_a_warning_of_missing_tiles_goes_when_the_tile_is_added(me, advice):
    place, tile = TOKENS[0], NORTH[TOKENS[0]]
    game = me.fill(Ann=look(NORTH.with_tile(place, None), advice=(advice,)))
    assert advice.message in warned(me, anns(me, game))
    me.edit(PutTile, game, "Ann", place=place, edges=tile.edges, piece=tile.animal)
    assert warned(me, anns(me, game)) == ""


def test_a_warning_of_glare_goes_with_the_last_doubt(me):
    game = me.fill(Ann=look(misread=TOKENS[:1], advice=(Advice.GLARE,)))
    assert "Glare" in warned(me, anns(me, game))
    right = NORTH[TOKENS[0]]
    me.edit(PutTile, game, "Ann", place=TOKENS[0], edges=right.edges, piece=right.animal)
    assert "Glare" not in warned(me, anns(me, game))


def test_a_table_photo_tells_of_a_landscape_that_it_cuts_off_until_another_photo_comes(me):
    sent = me.send(
        photo_of(NORTH, WEST, look(SOUTH, only=sorted(SOUTH)[:15], cut_off=True, spot=2))
    )
    first = Location(View.LANDSCAPE, sent.game, sent.seat)
    assert "only partly in this photo" in warned(me, first)
    me.send(photo_of(SOUTH), game=sent.game)
    assert warned(me, first) == ""


@pytest.mark.parametrize(("count", "label"), [(2, "Check 2 tiles"), (8, "Add a photo")])
def test_the_big_button_is_the_quicker_cure(me, count, label):
    assert primary(me, anns(me, me.fill(Ann=look(misread=TOKENS[:count])))) == label


def test_a_token_that_no_photo_shows_is_marked_and_no_guess_is_offered(me):
    [doubt] = board(me, anns(me, me.fill(Ann=look(covered=TOKENS[:1]))))["doubts"]
    assert (doubt["unseen"], doubt["instead"], doubt["answer"]) == (["piece"], None, None)


def test_where_two_photos_differ_the_close_up_shows_both(me):
    game, place = me.fill(Ann=NORTH), TOKENS[3]
    me.send(
        photo_of(look(NORTH.with_tile(place, other_animal(NORTH[place])), pose=TURNED)), game=game
    )
    view = board(me, anns(me, game))
    [shown] = [looks for *at, looks in view["close_ups"] if at == [*place]]
    assert (sorted(shown), view["doubts"][0]["place"]) == ([0, 1], [*place])
    assert "photos differ" in view["doubts"][0]["note"]


def test_a_landscape_that_no_one_photo_frames_is_shown_as_a_map(me):
    def half(places, left):
        """The frame's left edge is at `left`, in tile widths."""
        reading = look(only=places, cut_off=True)
        wide = ((100.0, 0.0, -100.0 * left), (0.0, 100.0, 500.0), (0.0, 0.0, 1.0))
        return replace(reading, homography=wide)

    across = sorted(NORTH, key=lambda at: at.position[0])
    game = me.fill(Ann=half(across[:17], across[16].position[0] - 9.9))
    me.send(photo_of(half(across[6:], across[6].position[0] - 0.1)), game=game)
    view = board(me, anns(me, game))
    assert (len(view["tiles"]), view["photo"], len(view["looks"])) == (23, None, 2)


def test_a_photo_is_removed_and_a_landscape_starts_afresh_from_its_list_of_photos(me):
    game = me.fill(Ann=look(misread=TOKENS[:1]))
    me.send(photo_of(look(misread=TOKENS[1:2])), game=game)
    tap(me, anns(me, game), "Remove", within="#photos")
    assert [it["place"] for it in board(me, anns(me, game))["doubts"]] == [[*TOKENS[1]]]
    tap(me, anns(me, game), "Start afresh Without these photos and your corrections")
    assert "Undo: fresh start" in words(screen(me, anns(me, game)))


@pytest.mark.parametrize(("answer", "players"), [("Yes, the same", 1), ("No, another player’s", 2)])
def test_where_the_app_cannot_tell_it_shows_the_two_side_by_side(me, monkeypatch, answer, players):
    game = me.fill(Ann=look(misread=TOKENS[:1]))
    cannot_tell(me, monkeypatch)
    asking = Location(View.PHOTO, game, photo=me.send(photo_of(NORTH), game=game).photo)
    pictures = {it["data-picture"] for it in screen(me, asking).select(".looks image")}
    assert len(pictures) == 2
    assert tap(me, asking, answer).view is View.LANDSCAPE
    assert len(me.table(game).seats) == players


def test_every_regular_has_a_chip(me):
    names = [f"Regular {letter}" for letter in "ABCDEFGHIJKL"]
    for six in (names[:6], names[6:]):
        me.start(*six)
    sent = me.send(photo_of(forest(3)), game=me.start())
    chips = screen(me, Location(View.LANDSCAPE, sent.game, sent.seat)).select(
        ".known-names > .chip"
    )
    assert sorted(map(words, chips)) == names
