"""The main button, the questions before the result, and how sure the result says it is."""

from urllib.parse import parse_qsl

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import TypeExtra, TypeWildlife
from cascadia_scorer.ui.location import Location, View
from models.game import Cards
from tests.cascadia_scorer.play.tables import phone, reading_of
from tests.cascadia_scorer.ui.test_screens import COMMAND, primary, screen, tap, words
from tests.scoring.test_account import EAST, NORTH, WEST, bare, read

COST, PLACE, BARE_TILE = bare(NORTH)[0]
HIDDEN = tuple(sorted(NORTH.landscape)[:2])
SURE = read(NORTH).sighting.reading
DOUBTFUL = read(NORTH, {PLACE: BARE_TILE}).sighting.reading
COVERED = read(NORTH, without=HIDDEN, hidden=HIDDEN).sighting.reading


@pytest.fixture
def me(db):
    return phone(db)


def game_with(me, reading, *, lead):
    """Ann has this reading, and leads Dan by so many points."""
    game = me.fill(Ann=reading, Dan=read(WEST).sighting.reading)
    me.set_cards(game, Cards())
    ann, dan = (it.total for it in state_of(me, game).scored.sheet)
    me.edit(TypeExtra, game, "Dan", value=ann - dan - lead)
    return game


def state_of(me, game):
    return queries.game_state(me, game)


def follow(me, location, label):
    [link] = [it for it in screen(me, location).select("a") if words(it) == label]
    return Location.in_query(dict(parse_qsl(link["href"][1:])))


def text(me, location, part="main"):
    return words(screen(me, location).select_one(part))


def ann(me, game):
    return Location(View.LANDSCAPE, game, me.seat(game, "Ann").id)


@pytest.mark.parametrize(
    ("reading", "label"), [(DOUBTFUL, "Check 1 tile"), (COVERED, "Add a photo")]
)
def test_the_main_button_says_what_the_landscape_needs(me, reading, label):
    assert primary(me, ann(me, game_with(me, reading, lead=30))) == label


def test_an_open_nature_count_is_answered_beside_the_main_button(me):
    game = game_with(me, read(EAST).sighting.reading, lead=30)
    assert "Nature tokens left?" in text(me, ann(me, game), "footer")
    tap(me, ann(me, game), "3", within="footer")
    assert me.seat(game, "Ann").holding.nature_tokens == 3
    assert "Nature tokens" not in text(me, ann(me, game), "footer")


def test_a_doubt_that_cannot_change_the_winner_is_offered_only_after_the_result(me):
    cards = Location(View.CARDS, game_with(me, DOUBTFUL, lead=COST + 1))
    result = tap(me, cards, "Cards are right: show the result")
    assert text(me, result, "h1") == "Ann wins"
    assert "Nothing in doubt could change the winner." in text(me, result)
    assert "At least 1 point ahead" in text(me, result, ".finale")
    assert "but not the winner" in text(me, tap(me, result, "Get the exact score"))


@pytest.mark.parametrize(("answer", "headline"), [(0, "Ann wins"), (1, "Dan wins")])
def test_one_tap_on_the_close_up_settles_the_winner(me, answer, headline):
    cards = Location(View.CARDS, game_with(me, DOUBTFUL, lead=1))
    asking = follow(me, cards, "Cards are right: show the result")
    page = screen(me, asking)
    assert page.select_one(".close-up image")["data-picture"].startswith("photos/")
    me.do(COMMAND.validate_json(page.select(".answer")[answer]["data-command"]))
    assert screen(me, asking).select("[data-all-answered]")
    result = tap(me, asking, "Show the result")
    assert text(me, result, "h1") == headline
    assert not screen(me, result).select(".caveat, .range")


def test_finishing_anyway_keeps_the_caveat_and_it_leads_back_to_the_question(me):
    game = game_with(me, DOUBTFUL, lead=1)
    total = state_of(me, game).scored.sheet[0].total
    result = tap(me, Location(View.QUESTIONS, game), "I can’t tell: show the result")
    assert "No winner yet Ann seems to be ahead" in text(me, result, ".finale")
    assert text(me, result, ".standings li") == f"? Ann {total - COST}–{total}"
    assert not screen(me, result).select(".star")
    assert "Which tile does Ann have here?" in text(me, tap(me, result, "Check it"))


def test_covered_tiles_are_asked_about_whatever_the_lead_and_hold_the_records_back(me):
    asking = Location(View.QUESTIONS, game_with(me, COVERED, lead=40))
    me.edit(TypeExtra, asking.game, "Ann", value=30)  # Enough for an achievement.
    assert "The photo shows only 21 of Ann’s 23 tiles." in text(me, asking)
    result = Location(game=me.finish(asking.game, confirm=False).id)
    assert "points ahead" not in text(me, result)
    tap(me, result, "Count this game")
    assert "achievement" not in text(me, result)
    assert "The winner is not certain." in text(me, result, ".caveat")


def test_numbers_not_dictated_are_asked_for(me):
    game = me.fill(me.start("Ben"), Ann=SURE)
    me.set_cards(game, Cards())
    me.edit(TypeWildlife, game, "Ben", animal="bear", value=11)
    asking = Location(View.QUESTIONS, game)
    assert follow(me, asking, "Type them in").view is View.TYPED
    tap(me, asking, "They are all 0")
    assert "How many Nature tokens does Ben have left?" in text(me, asking)


def test_open_cards_cannot_be_skipped(me):
    asking = Location(View.QUESTIONS, me.fill(Ann=DOUBTFUL))
    assert follow(me, asking, "Choose the cards").view is View.CARDS
    assert not screen(me, asking).select("footer")


def test_the_pad_tells_like_names_apart_and_explains_its_marks(me):
    names = [f"Alexander the very Great, King of {land}" for land in ("Macedon", "Epirus")]
    game = me.fill(**dict(zip(names, (SURE, reading_of(WEST.landscape)), strict=True)))
    me.edit(TypeWildlife, game, names[0], animal="bear", value=11)
    page = screen(me, Location(game=me.finish(game).id))
    first, second = map(words, page.select(".pad thead bdi"))
    assert (first.endswith("Macedon"), second.endswith("Epirus")) == (True, True)
    assert "Typed in by a player" in words(page.select_one(".pad-frame"))
