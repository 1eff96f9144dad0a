from models.game import Cards, Restriction, Rulings, Scenario, Variant
from models.seen_cards import SeenCards
from models.setup import Setup, Source
from models.tiles import Animal

ELK, FAMILY = Animal.ELK, Variant.FAMILY
FAMILY_CARD = SeenCards({}, {}, FAMILY)
UNREAD_ELK = SeenCards({}, {}, None, frozenset([ELK]))


def elk(letter):
    return SeenCards({ELK: letter}, {}, None)


def after(setup, *photos, on_purpose=False):
    for seen in photos:
        setup = setup.with_seen(seen, on_purpose=on_purpose)
    return setup


def test_photos_that_agree_settle_a_card_and_those_that_differ_contest_it():
    assert after(Setup(), elk("C"), elk("C")).contested == []
    assert after(Setup(), elk("C"), elk("B"), elk("C")).contested == [ELK]
    assert after(Setup(), SeenCards({}, {ELK: ("B", "C")}, None)).contested == [ELK]


def test_a_photo_taken_on_purpose_ends_a_contest():
    setup = after(after(Setup(), elk("C"), elk("B")), elk("C"), on_purpose=True)
    assert (setup.cards, setup.contested) == (Cards(elk="C"), [])


def test_only_a_photo_taken_on_purpose_overrules_a_player():
    letter, variant = (Setup().with_cards(it, Source.PLAYER) for it in (Cards(elk="D"), FAMILY))
    assert after(letter, elk("B"), FAMILY_CARD).cards == Cards(elk="D")
    assert after(letter, elk("B")).seen == {ELK: "B"}
    assert after(variant, elk("B")).cards is FAMILY
    assert after(variant.with_variant(None, Source.PLAYER), FAMILY_CARD).cards == Cards()
    for setup in (letter, variant):
        assert after(setup, elk("B"), on_purpose=True).cards == Cards(elk="B")
    assert after(letter, FAMILY_CARD, on_purpose=True).cards is FAMILY


def test_a_variants_card_vouches_for_no_letter():
    assert after(Setup(), FAMILY_CARD).cards is FAMILY
    assert after(Setup(), FAMILY_CARD, elk("B")).sources == {ELK: Source.PHOTO}


def test_a_card_is_open_until_it_is_read_or_chosen():
    assert Setup().open_cards == dict.fromkeys(Animal, "ABCD")
    assert Setup(expansion=True).open_cards[ELK] == "ABCDEFG"
    assert ELK not in after(Setup(), elk("C")).open_cards
    assert after(Setup(), elk("C"), elk("B")).open_cards[ELK] == "BC"
    assert not Setup().confirmed().has_open_cards


def test_an_unread_card_takes_nothing_from_one_that_was_read_or_chosen():
    for setup in (after(Setup(), elk("C")), Setup().with_card(ELK, "C", Source.PLAYER)):
        assert after(setup, UNREAD_ELK) == setup
    assert after(Setup(), UNREAD_ELK, elk("C")).source(ELK) is Source.PHOTO


def test_the_next_game_has_the_house_rules_and_no_card_chosen():
    rulings = Rulings(majorities=False)
    played = Setup(rulings=rulings, challenge=Restriction(6), second_cards=Cards()).confirmed()
    following = played.with_variant(FAMILY, Source.PLAYER).for_next_game()
    assert (following.rulings, list(following.open_cards)) == (rulings, list(Animal))
    assert (following.variant, following.challenge, following.second_cards) == (None, None, None)


def test_a_rematch_has_the_cards_until_a_photo_shows_that_others_were_dealt():
    rematch = Setup(Cards(elk="C")).confirmed().for_rematch()
    assert not after(rematch, elk("C")).has_open_cards
    assert set(after(rematch, elk("B")).open_cards) == {*Animal} - {ELK}
    assert list(after(rematch, UNREAD_ELK).open_cards) == [ELK]


def test_a_scenarios_rematch_keeps_it_and_its_cards_against_any_photo():
    scenario = Scenario(5)
    rematch = Setup(scenario.cards, challenge=scenario).confirmed().for_rematch()
    seen = after(rematch, elk("A"), FAMILY_CARD, UNREAD_ELK, on_purpose=True)
    assert (seen.challenge, seen.cards, seen.has_open_cards) == (scenario, scenario.cards, False)
