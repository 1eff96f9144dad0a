"""The cards screen shows as chosen only what somebody chose or a photo shows; and setting up."""

from dataclasses import replace

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import carry_out
from cascadia_scorer.play.commands.corrections import SetNature, TypeCorridor, TypeWildlife
from cascadia_scorer.play.commands.photos import FilePhoto
from cascadia_scorer.play.commands.players import ClaimPhone
from cascadia_scorer.play.commands.rules import SetChallenge, SetUpGame
from cascadia_scorer.ui.location import Location, View
from models.game import Cards, Restriction, Scenario, Variant, format_cards
from models.reading import CardReading
from models.tiles import Animal
from tests.builders import forest
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.tables import photo_of
from tests.cascadia_scorer.ui.forms import screen, tap, texts, words

LAST_TIME = Cards(*"BBCBC")
OFFER = "Same cards as last time: Bear B, Elk B, Salmon C, Hawk B, Fox C"


def cards_screen(me, game):
    return screen(me, Location(View.CARDS, game))


def chosen(page):
    return [it["aria-label"] for it in page.select('.letter[aria-pressed="true"]')]


def offers(page):
    return texts(page, "footer button.secondary")


def pass_scenario(me, number, name):
    """With a typed total of 95."""
    game = me.start(name)
    me.do(SetChallenge(game=game, scenario=number))
    for animal, points in zip(Animal, (19, 13, 12, 11, 15), strict=True):
        me.edit(TypeWildlife, game, name, animal=animal, value=points)
    for habitat in ("mountain", "forest", "prairie", "wetland", "river"):
        me.edit(TypeCorridor, game, name, habitat=habitat, value=5)
    me.edit(SetNature, game, name, value=0)
    return me.finish(game)


def test_last_games_letters_are_an_offer_that_names_them(ana):
    ana.play(LAST_TIME, Ana=forest(12))
    game = ana.fill(Ana=forest(13))
    page = cards_screen(ana, game)
    assert (chosen(page), offers(page)) == ([], [OFFER])
    assert '"finish"' not in str(page)
    tap(ana, page, OFFER)
    assert chosen(cards_screen(ana, game)) == ["Bear B", "Elk B", "Salmon C", "Hawk B", "Fox C"]
    assert not ana.table(game).setup.has_open_cards


def test_last_games_variant_is_an_offer_too(ana):
    ana.play(Variant.FAMILY, Ana=forest(12))
    game = ana.fill(Ana=forest(13))
    assert ana.table(game).setup.has_open_cards
    tap(ana, cards_screen(ana, game), "Same cards as last time: Family")
    assert ana.table(game).setup.cards is Variant.FAMILY


def test_a_first_game_is_offered_the_a_cards(ana):
    page = cards_screen(ana, ana.fill(Ana=forest(12)))
    assert (chosen(page), offers(page)) == ([], ["The A cards, as in a first game"])


@pytest.mark.parametrize(("hawk", "offered"), [("B", [OFFER]), ("D", [])])
def test_a_photo_that_reads_two_of_five_says_so_and_leaves_three_empty(ana, hawk, offered):
    ana.play(LAST_TIME, Ana=forest(12))
    page = cards_screen(ana, ana.send(photo_of(forest(13), cards=f"bear:B hawk:{hawk}")).game)
    assert (chosen(page), offers(page)) == (["Bear B", f"Hawk {hawk}"], offered)
    assert "The photo gave 2 of the 5 cards" in words(page.footer)
    assert len(page.select(".card-row.asking")) == 3


def test_a_card_that_is_seen_and_not_named_says_so(ana):
    game, photo = ana.fill(Ana=forest(12)), photo_of()
    unnamed = (CardReading(Animal.ELK, None, 0.5, (0.0, 0.0)),)
    tables._PHOTOS[photo] = replace(tables._PHOTOS[photo], cards=unnamed)
    ana.send(photo, game=game, is_for_cards=True)
    page = cards_screen(ana, game)
    assert chosen(page) == []
    assert "Which elk card? Unclear in the photo" in texts(page, ".card-row > p")


def test_the_second_set_of_restriction_6_starts_empty(ana):
    game = ana.fill(Ana=forest(12))
    ana.set_cards(game, LAST_TIME)
    ana.do(SetChallenge(game=game, restriction=6))
    page = cards_screen(ana, game)
    assert len(chosen(page)) == 5
    assert words(page.footer) == "Tap the letters of the second set too."


def test_a_scenario_shows_its_goals_and_no_button_that_would_change_its_cards(ana):
    game = ana.fill(Ana=forest(12))
    ana.do(SetChallenge(game=game, scenario=7))
    ana.send(photo_of(cards="bear:A"), game=game, is_for_cards=True)
    page = cards_screen(ana, game)
    assert texts(page, ".goal-list li") == ["90 points or more", "20 points or more for hawks"]
    assert not any(kind in str(page) for kind in ("choose_card", "choose_variant", "deal_cards"))
    assert texts(page, ".card-list .tag") == ["Photo shows A"]


def test_a_dealt_game_waits_on_the_first_screen_and_takes_the_photos(ana, ben):
    game = tap(ana, screen(ana, Location(View.SETUP)), "Deal the cards").game
    here, cards = Location(View.SETUP, game), ana.table(game).setup.cards
    page = screen(ana, here)
    assert "".join(name[-1] for name in texts(page, ".card-list b")) == format_cards(cards)
    assert page.select_one("footer .primary")["href"] == Location(View.SCAN, game).link
    for location in (Location(), Location(View.SETUP)):
        assert screen(ben, location).find(href=here.link)
    waiting = ben.send(photo_of(forest(12)))
    ben.do(FilePhoto(photo=waiting.photo, game=game))
    table = ana.table(game)
    assert (len(table.seats), table.setup.cards, table.setup.has_open_cards) == (1, cards, False)


def test_a_scenario_is_set_up_with_its_goals_and_cards(ana):
    game = tap(ana, screen(ana, Location(View.SETUP)), "Scenario 5").game
    page = screen(ana, Location(View.SETUP, game))
    assert ana.table(game).setup.challenge == Scenario(5)
    assert texts(page, ".goal-list li") == ["85 points or more", "3 foxes that score 7 each"]
    assert texts(page, ".card-list b") == ["Bear C", "Elk D", "Salmon B", "Hawk B", "Fox B"]


def test_the_next_scenario_on_this_players_track_comes_first(ana, ben):
    def first(me):
        section = screen(me, Location(View.SETUP)).select_one(".section")
        return words(section.h2), next(section.button.stripped_strings)

    assert first(ana) == ("Your first scenario", "Scenario 1")
    ben.play(Ben=forest(12))
    pass_scenario(ana, 1, "Ana")
    assert first(ana) == ("Next scenario for Ana", "Scenario 2")
    ben.do(ClaimPhone(regular=ben.regular("Ben")))
    assert first(ben) == ("Next scenario for Ben", "Scenario 1")


def test_restriction_6_is_dealt_two_sets_with_no_card_in_both(ana):
    for _ in range(10):
        setup = ana.table(ana.do(SetUpGame(restriction=6)).game).setup
        assert (setup.challenge, setup.has_open_cards) == (Restriction(6), False)
        assert all(setup.letters.letter(it) != setup.second_cards.letter(it) for it in Animal)


def test_a_tap_that_is_sent_twice_sets_up_one_game(ana):
    receipts = {carry_out(ana, "same id", SetUpGame()) for _ in range(2)}
    assert [it.id for it in queries.open_games(ana)] == [it.game for it in receipts]
