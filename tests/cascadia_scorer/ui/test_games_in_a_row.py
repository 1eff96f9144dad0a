"""Whatever changes a total was chosen in that game, or is named on its screens."""

import random

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.joining import JoinGames, Rematch
from cascadia_scorer.play.commands.photos import DiscardPhoto
from cascadia_scorer.play.commands.rules import (
    ChooseCard,
    ChooseVariant,
    SetChallenge,
    SetExpansion,
    SetRuling,
    SetUpGame,
)
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.storage.formats.setups import parse_setup
from cascadia_scorer.ui.location import Location, View
from models.errors import InputError
from models.game import Cards, Scenario, Variant
from models.setup import EXPANSION, Setup
from models.tiles import Animal
from scoring.rulings import RULINGS
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of
from tests.cascadia_scorer.ui.forms import screen, tap, texts, words

RULEBOOK = Setup().rules
LABELS = {EXPANSION: "Landmarks", **{name: it.label for name, it in RULINGS.items()}}


def set_rule(phone, game, name, is_on):
    if name == EXPANSION:
        phone.do(SetExpansion(game=game, is_on=is_on))
    else:
        phone.do(SetRuling(game=game, ruling=name, is_on=is_on))


def begin(rng, phone, last):
    """A new game, and whether its cards came with the way in which it was begun."""
    match rng.choice(["photo", "photo", "deal", "scenario", "rematch" if last else "photo"]):
        case "deal":
            return phone.do(SetUpGame()).game, True
        case "scenario":
            return phone.do(SetUpGame(scenario=rng.randint(1, 15))).game, True
        case "rematch":
            return phone.do(Rematch(game=last)).game, False
    return phone.start(), False


@pytest.mark.parametrize("seed", range(6))
def test_every_setting_was_chosen_in_this_game_or_is_named(ana, ben, seed):
    rng, last = random.Random(seed), None
    for _ in range(8):
        game, is_dealt = begin(rng, ana, last)
        ana.fill(game, Ana=forest(12))
        parts = {ana: game, ben: ben.fill(rng.choice([game, None]), Ben=forest(15))}
        rules = {name: rng.random() < 0.5 for name in rng.sample(sorted(RULEBOOK), 2)}
        for name, is_on in rules.items():
            set_rule(*rng.choice([*parts.items()]), name, is_on)
        is_scenario = isinstance(ana.table(game).setup.challenge, Scenario)
        count = 0 if is_dealt or is_scenario else rng.randint(0, 5)
        letters = {it: rng.choice("ABCD") for it in rng.sample([*Animal], count)}
        for animal, letter in letters.items():
            phone, part = rng.choice([*parts.items()])
            phone.do(ChooseCard(game=part, animal=animal, letter=letter))
        game = ben.do(JoinGames(game=parts[ben], other=game)).game

        setup = ana.table(game).setup
        assert {name: setup.rules[name] for name in rules} == rules
        assert {it: setup.letters.letter(it) for it in letters} == letters
        assert {setup.letters.letter(it) for it in setup.open_cards} <= {"A"}
        changed = [name for name in RULEBOOK if setup.rules[name] != RULEBOOK[name]]
        named = " ".join(texts(screen(ben, Location(View.CARDS, game)), ".note.rules"))
        if is_scenario:
            assert set(changed) <= set(rules)
        elif not is_dealt and {*Animal} - {*letters} - {*setup.open_cards}:
            assert (
                "last time: "
                + ", ".join(f"{it.title()} {setup.letters.letter(it)}" for it in Animal)
                in named
            )
        last = ana.finish(game).id
        result = words(screen(ben, Location(View.SCORES, game)))
        for name in changed:
            assert LABELS[name] in named
            assert LABELS[name] in result
        assert queries.open_games(ana) == []


def test_an_inherited_house_rule_goes_with_one_tap_or_with_a_scenario(ana):
    first = ana.fill(Ana=forest(12))
    set_rule(ana, first, "majorities", False)
    set_rule(ana, first, EXPANSION, True)
    ana.finish(first)
    game, other = ana.fill(Ana=forest(12)), ana.fill(Ana=forest(13))
    tap(ana, screen(ana, Location(View.CARDS, game)), "Use the rulebook")
    assert ana.table(game).setup.changed_rules == []
    set_rule(ana, other, "ring_gaps", True)
    ana.do(SetChallenge(game=other, scenario=3))
    assert ana.table(other).setup.changed_rules == ["ring_gaps"]


def test_a_total_so_far_is_on_the_a_cards_and_says_so(ana):
    ana.play(Cards(*"DDDDD"), Ana=forest(12))
    game = ana.fill(Ana=forest(12))
    here = Location(View.LANDSCAPE, game, ana.seat(game, "Ana").id)
    assert texts(screen(ana, here), ".player-line .total small") == ["on the A cards"]
    ana.do(ChooseCard(game=game, animal=Animal.ELK, letter="C"))
    assert texts(screen(ana, here), ".player-line .total small") == ["on provisional cards"]


def test_a_stored_game_drops_the_letters_that_only_stood_in_from_the_last_one():
    sources = '{"bear": "last_game", "elk": "player"}'
    setup = parse_setup(f'{{"letters": "DDAAA", "rulings": {{}}, "sources": {sources}}}')
    assert (setup.cards, Animal.BEAR in setup.open_cards) == (Cards(elk="D"), True)


def test_cards_on_which_two_joined_games_disagree_are_asked_for_again(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ben=forest(15))
    ana.set_cards(first, Cards(*"BBBBB"))
    ben.set_cards(second, Cards(*"BBCBB"))
    game = ana.do(JoinGames(game=first, other=second)).game
    assert list(ana.table(game).setup.open_cards) == [Animal.SALMON]
    third = ben.fill(Cem=forest(13))
    ben.do(ChooseVariant(game=third, variant=Variant.FAMILY))
    game = ana.do(JoinGames(game=game, other=third)).game
    assert list(ana.table(game).setup.open_cards) == list(Animal)


def test_a_dealt_game_that_is_joined_closes_and_its_phone_follows(ana, ben):
    first = ana.fill(Ana=forest(12))
    ana.set_cards(first, Cards())
    dealt = ben.do(SetUpGame()).game
    assert ana.do(JoinGames(game=first, other=dealt)).game == first
    assert [game.id for game in queries.open_games(ben)] == [first]
    assert texts(screen(ben, Location(game=dealt)), ".player-card b") == ["Ana"]


def test_games_of_two_scenarios_are_not_joined(ana, ben):
    first, second = ana.do(SetUpGame(scenario=1)).game, ben.do(SetUpGame(scenario=2)).game
    with pytest.raises(InputError, match="different scenarios"):
        ana.do(JoinGames(game=first, other=second))


def test_a_photo_of_cards_says_that_it_filled_them_in_only_if_it_did(ana):
    game = ana.start("Ana")
    shown = ("bear:A", "bear:A", "elk:B elk:C")
    notices = [ana.send(photo_of(cards=it), game=game, is_for_cards=True).notice for it in shown]
    assert notices == [Notice.CARDS_READ, Notice.NO_NEW_CARDS, Notice.CARDS_CONTESTED]


def test_forgetting_a_photo_opens_the_cards_that_only_it_gave(ana):
    game = ana.start("Ana")
    ana.do(ChooseCard(game=game, animal=Animal.FOX, letter="D"))
    for cards in ("bear:B", "bear:B elk:C fox:B"):
        ana.send(photo_of(cards=cards), game=game)
    ana.do(DiscardPhoto(photo=ana.db.value("SELECT id FROM photos ORDER BY rowid DESC")))
    setup = ana.table(game).setup
    assert (setup.cards, setup.seen) == (Cards(bear="B", fox="D"), {Animal.BEAR: "B"})
    assert Animal.ELK in setup.open_cards


def test_a_scenarios_result_says_that_the_photo_showed_other_cards(ana):
    game = ana.fill(ana.do(SetUpGame(scenario=1)).game, Ana=forest(12))
    ana.send(photo_of(cards="bear:C elk:A"), game=game)
    shown = words(screen(ana, Location(View.SCORES, ana.finish(game).id)))
    assert ("another bear card" in shown, "another elk card" in shown) == (True, False)
