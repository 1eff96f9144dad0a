"""The main button, the questions before the result, and how sure the result says it is."""

import json
from urllib.parse import parse_qsl

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import Accept, SetNature, TypeExtra, TypeWildlife
from cascadia_scorer.play.commands.rules import SetChallenge
from cascadia_scorer.ui.location import Location, View
from models.box import accepted_animals
from models.game import Cards
from models.reading import TilePart
from models.tiles import Animal
from tests.builders import forest, wildlife
from tests.cascadia_scorer.play.tables import phone, reading_of
from tests.cascadia_scorer.ui.test_screens import COMMAND, primary, screen, tap, words
from tests.scoring.test_account import EAST, NORTH, WEST, bare, changed, read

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
    assert text(me, result, ".ranking li") == f"? Ann {total - COST}–{total}"
    assert text(me, ann(me, game), ".total b") == f"{total - COST}–{total}"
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


def test_a_hidden_token_offers_every_animal_that_the_tile_takes(me):
    hidden = changed(read(NORTH), [PLACE], unseen=frozenset([TilePart.PIECE])).sighting.reading
    page = screen(me, Location(View.QUESTIONS, game_with(me, hidden, lead=1)))
    taken = [it.title() for it in Animal if it in accepted_animals(BARE_TILE.habitats)]
    assert [words(it) for it in page.select(".answer")] == [*taken, "No animal"]


def test_questions_that_were_skipped_do_not_lead_on_by_themselves(me):
    twice = read(NORTH, {place: tile for _, place, tile in bare(NORTH)[:2]}).sighting.reading
    second = follow(me, Location(View.QUESTIONS, game_with(me, twice, lead=1)), "I can’t tell")
    me.do(COMMAND.validate_json(screen(me, second).select(".answer")[0]["data-command"]))
    assert "Some questions are open" in text(me, second)
    assert not screen(me, second).select("[data-all-answered]")


def with_branching_salmon(me, game=None):
    """Ann trails by 1, and would win if a run that branches scored."""
    ann = wildlife(salmon="0,0 1,0 2,0 3,0 2,-1")
    game = me.fill(game, Ann=ann, Dan=forest(5))
    me.set_cards(game, Cards())
    me.edit(TypeExtra, game, "Dan", value=1)
    me.edit(SetNature, game, "Ann", value=0)
    for point in state_of(me, game).account.points:
        if point.spoils_records:
            me.edit(Accept, game, ("Ann", "Dan")[point.seat], point=point.key)
    return Location(View.QUESTIONS, game)


@pytest.mark.parametrize(("answer", "headline"), [(0, "Ann wins"), (1, "Dan wins")])
def test_a_ruling_that_decides_the_winner_is_asked_once(me, answer, headline):
    asking = with_branching_salmon(me)
    page = screen(me, asking)
    assert words(page.h2) == "Does a salmon run that branches still score?"
    assert len(json.loads(page.select_one("tile-board")["data-view"])["lit"]) == 5
    me.do(COMMAND.validate_json(page.select(".answer")[answer]["data-command"]))
    assert text(me, tap(me, asking, "Show the result"), "h1") == headline
    assert text(me, tap(me, with_branching_salmon(me), "Show the result"), "h1") == headline


@pytest.mark.parametrize(
    ("extra", "first", "second"),
    [
        (0, "Try scenario 1 again", "Play scenario 2"),
        (40, "Play scenario 2", "Try scenario 1 again"),
    ],
)
def test_a_failed_scenario_is_offered_again_first(me, extra, first, second):
    game = me.fill(Ann=SURE)
    me.do(SetChallenge(game=game, scenario=1))
    me.edit(TypeExtra, game, "Ann", value=extra)
    result = Location(game=me.finish(game).id)
    assert (primary(me, result), second in text(me, result)) == (first, True)
    assert me.table(tap(me, result, first).game).setup.challenge.number == 1 + bool(extra)


def test_the_runner_ups_line_leads_to_its_place(me):
    result = Location(game=me.finish(game_with(me, SURE, lead=-1)).id)
    line = words(screen(me, result).select_one(".remarks a"))
    assert "would have won" in line
    board = screen(me, follow(me, result, line)).select_one("tile-board")
    assert len(json.loads(board["data-view"])["lit"]) == 1
