from models.game import Cards, Restriction, Rulings, Variant
from models.seen_cards import SeenCards
from models.setup import Setup, Source
from models.tiles import Animal

ELK, FAMILY = Animal.ELK, Variant.FAMILY
FAMILY_CARD = SeenCards({}, {}, FAMILY)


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


def test_the_next_game_has_the_cards_and_house_rules_and_lets_photos_change_them():
    rulings = Rulings(majorities=False)
    played = Setup(Cards(fox="D"), rulings=rulings, challenge=Restriction(6), second_cards=Cards())
    following = after(played, elk("C")).with_variant(FAMILY, Source.PLAYER).for_next_game()
    assert (following.cards, following.rulings) == (FAMILY, rulings)
    assert (following.challenge, following.second_cards) == (None, None)
    changed = after(following, elk("B"))
    assert (changed.cards, changed.contested) == (Cards(elk="B", fox="D"), [])
