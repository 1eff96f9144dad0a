"""How a game comes by its cards."""

from importlib.resources import files

import pytest
from pydantic import TypeAdapter

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import AnyCommand
from cascadia_scorer.play.commands.photos import DiscardPhoto, FilePhoto
from cascadia_scorer.play.commands.players import ClaimPhone
from cascadia_scorer.play.commands.rules import (
    ChooseCard,
    ChooseCards,
    ChooseVariant,
    DealCards,
    SetChallenge,
    SetRuling,
)
from cascadia_scorer.play.receipt import Notice, Receipt
from models.errors import InputError
from models.game import Cards, Game, Player, Rulings, Scenario, Variant
from models.game_file import dump_game
from models.setup import Setup, Source
from models.tiles import Animal
from tests.builders import forest
from tests.cascadia_scorer.play.logged import opening
from tests.cascadia_scorer.play.tables import photo_of

MIXED = Cards(*"BCDAB")


def test_cards_beside_a_landscape_are_filled_in_and_marked(ana):
    setup = ana.table(ana.send(photo_of(forest(12), cards="elk:C")).game).setup
    assert setup.cards == Cards(elk="C")
    assert (setup.source(Animal.ELK), setup.source(Animal.FOX)) == (Source.PHOTO, Source.USUAL)


def test_photos_that_disagree_hold_up_the_result_until_a_player_chooses(ana):
    game = ana.send(photo_of(forest(12), cards="elk:C")).game
    ana.send(photo_of(forest(13), cards="elk:B"), game=game)
    for variant in (Variant.FAMILY, None):
        ana.do(ChooseVariant(game=game, variant=variant))
    with pytest.raises(InputError, match="more than one elk card"):
        ana.finish(game)
    ana.do(ChooseCard(game=game, animal="elk", letter="C"))
    assert ana.finish(game).game.cards == Cards(elk="C")


def test_a_photo_taken_for_its_cards_seats_nobody(ana):
    game = ana.fill(Ana=forest(12))
    notices = [
        ana.send(photo_of(forest(13), cards=cards), game=game, is_for_cards=True).notice
        for cards in ("fox:D", "")
    ]
    assert notices == [Notice.CARDS_READ, Notice.NO_CARDS]
    assert (ana.sizes(game), ana.table(game).setup.cards) == ({"Ana": 12}, Cards(fox="D"))
    assert queries.pending_photos(ana) == []


def test_a_second_tap_on_the_game_for_a_photo_of_cards_asks_nothing_more(ana):
    game = ana.start("Ana")
    filing = FilePhoto(photo=ana.send(photo_of(cards="fox:D")).photo, game=game)
    assert ana.do(filing) == Receipt(game=game, notice=Notice.CARDS_READ)
    assert ana.do(filing) == Receipt(game=game)


def test_letters_outlast_a_look_at_a_variant(ana):
    game = ana.start()
    for cards in (MIXED, Variant.FAMILY, None):
        ana.set_cards(game, cards)
    assert ana.table(game).setup.cards == MIXED


def test_a_new_game_has_the_rules_of_this_phones_last_table(ana, ben):
    game = ana.fill(Ana=forest(12))
    ana.set_cards(game, MIXED)
    ana.do(SetRuling(game=game, ruling="majorities", is_on=False))
    ana.finish(game)
    ben.do(ClaimPhone(regular=None))
    ben.play(Cards(*"DDDDD"), Ben=forest(12))
    ana.do(ClaimPhone(regular=ana.regular("Ana")))
    setup = ana.table(ana.start()).setup
    assert (setup.cards, list(setup.open_cards)) == (Cards(), list(Animal))
    assert not setup.rulings.majorities
    assert ben.table(ben.start()).setup.changed_rules == ["majorities"]  # The group's last.


def test_a_base_game_is_dealt_base_cards(ana):
    game, dealt = ana.start(), set()
    for _ in range(30):
        ana.do(DealCards(game=game))
        dealt |= set(map(ana.table(game).setup.cards.letter, Animal))
    assert dealt == set("ABCD")


def test_a_card_that_does_not_exist_is_refused(ana):
    with pytest.raises(InputError, match="H"):
        ana.do(ChooseCard(game=ana.start(), animal="bear", letter="H"))


def test_a_scenario_keeps_its_cards_against_photos(ana):
    game = ana.start()
    ana.do(SetChallenge(game=game, scenario=5))
    assert ana.send(photo_of(cards="bear:A"), game=game).notice is Notice.SCENARIO_CARDS
    setup = ana.table(game).setup
    assert (setup.cards, setup.challenge) == (Cards(*"CDBBB"), Scenario(5))


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        (ChooseCard, {"animal": "bear", "letter": "A"}),
        (ChooseCards, {"cards": "AAAAA"}),
        (ChooseVariant, {"variant": "family"}),
        (DealCards, {}),
    ],
)
def test_no_change_of_cards_drops_a_scenario(ana, command, fields):
    ana.play(MIXED, Ana=forest(12))
    game = ana.start()
    ana.do(SetChallenge(game=game, scenario=5))
    before = ana.table(game).setup
    with pytest.raises(InputError, match="Scenario 5 has its own cards"):
        ana.do(command(game=game, **fields))
    assert ana.table(game).setup == before
    ana.do(SetChallenge(game=game))
    ana.do(command(game=game, **fields))


def test_a_rematch_keeps_the_scenario_and_its_cards(ana):
    game = ana.fill(Ana=forest(12))
    ana.do(SetChallenge(game=game, scenario=5))
    ana.finish(game)
    rematch = TypeAdapter(AnyCommand).validate_python({"type": "rematch", "game": game})
    setup = ana.table(ana.do(rematch).game).setup
    assert (setup.challenge, setup.cards) == (Scenario(5), Cards(*"CDBBB"))
    assert not setup.has_open_cards


def test_the_cards_of_a_game_that_an_older_version_finished_count_as_chosen(ana, db):
    finished, still_open = ana.play(Ana=forest(12)).id, ana.fill(Ana=forest(12))
    db.run("UPDATE games SET setup = ?", '{"letters":"BCDAB","rulings":{}}')
    db.run((files("cascadia_scorer.storage.migrations") / "schema_3/cards.sql").read_text("utf-8"))
    setups = [ana.table(game).setup for game in (finished, still_open)]
    assert [(it.cards, it.has_open_cards) for it in setups] == [(MIXED, False), (MIXED, True)]


def test_the_second_set_of_cards_comes_and_goes_with_its_restriction(ana):
    game = ana.start()
    ana.do(SetChallenge(game=game, restriction=6))
    ana.do(ChooseCard(game=game, animal="fox", letter="B", in_second_set=True))
    setup = ana.table(game).setup
    assert (setup.cards, setup.second_cards) == (Cards(), Cards(fox="B"))
    ana.do(SetChallenge(game=game))
    assert ana.table(game).setup.second_cards is None


@pytest.mark.parametrize("is_discarded", [False, True])
def test_a_waiting_photo_takes_its_cards_along_when_it_leaves(ana, is_discarded):
    game = ana.fill(**dict.fromkeys("ABCDEF", forest(12)))
    photo = ana.send(photo_of(forest(13), cards="bear:C"), game=game).photo
    assert Animal.BEAR not in ana.table(game).setup.open_cards
    ana.do(DiscardPhoto(photo=photo) if is_discarded else FilePhoto(photo=photo, game=ana.start()))
    assert Animal.BEAR in ana.table(game).setup.open_cards


def test_a_game_from_a_friend_sets_no_rules_here(ana):
    theirs = Game((Player("Zed", forest(23)),), rulings=Rulings(majorities=False))
    assert ana.table(ana.do(opening(dump_game(theirs).encode())).game).is_finished
    assert ana.table(ana.start()).setup == Setup()


def test_a_bare_starter_beside_the_cards_is_no_player(ana):
    game = ana.start()
    ana.send(photo_of(forest(3), cards="bear:D"), game=game)
    assert (ana.sizes(game), ana.table(game).setup.letters.bear) == ({}, "D")
