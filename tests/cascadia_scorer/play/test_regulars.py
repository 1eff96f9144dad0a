"""Regulars, and whose each phone is."""

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import SetNature
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.commands.players import ClaimPhone, HandOver
from cascadia_scorer.play.commands.regulars import MergeRegulars, RenameRegular
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage import results
from models.errors import InputError
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of


def photograph_and_name(phone, game, name, namer=None):
    phone.send(photo_of(forest(12)), game=game)
    seat = phone.table(game).seats[-1]
    (namer or phone).do(HandOver(game=game, holding=seat.holding_id, to=Who(name=name)))


def test_a_phone_joins_a_rematch_as_its_owner_whoever_it_last_looked_at(ana, ben):
    game = ana.start()
    photograph_and_name(ana, game, "Ana")
    photograph_and_name(ben, game, "Ben")
    photograph_and_name(ben, game, "Cem")
    ben.edit(SetNature, game, "Ana", value=1)
    ana.finish(game)
    rematch = ana.do(Rematch(game=game)).game
    assert [queries.game_state(it, rematch).my_seat.name for it in (ana, ben)] == ["Ana", "Ben"]


def test_naming_anothers_photo_or_a_whole_table_says_nothing_about_a_phone(ana, ben):
    game = ana.start()
    photograph_and_name(ana, game, "Ana", namer=ben)
    ben.send(photo_of(forest(13), forest(14)), game=game)
    ben.edit(HandOver, game, "Player 2", to=Who(name="Cem"))
    ben.edit(HandOver, game, "Player 3", to=Who(name="Dee"))
    assert (ana.me, ben.me) == (None, None)


def test_a_phone_that_was_said_to_be_shared_stays_nobodys(ana):
    ana.do(ClaimPhone())
    photograph_and_name(ana, ana.start(), "Ana")
    assert ana.me is None
    ana.do(ClaimPhone(regular=ana.regular("Ana")))
    assert ana.me == ana.regular("Ana")


def test_a_new_name_shows_in_past_games_and_their_phones_hear_of_it(ana):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    regular = ana.regular("Ana")
    ana.do(RenameRegular(regular=regular, name="  Anna   Lena "))
    assert ana.totals(over.id) == {"Ben": 17, "Anna Lena": 12}
    assert ana.regular("Anna Lena") == regular
    assert ana.revision(over.id) > over.revision


@pytest.mark.parametrize(
    ("name", "cause"), [("ben", "already a player"), (" ", "Type a name"), ("PLAYER 2", "Type a")]
)
def test_a_name_that_is_taken_or_none_is_refused(ana, name, cause):
    ana.start("Ana", "Ben")
    with pytest.raises(InputError, match=cause):
        ana.do(RenameRegular(regular=ana.regular("Ana"), name=name))


def test_merged_regulars_share_their_games_and_their_phones(ana):
    first = ana.play(Annie=forest(15))
    second = ana.play(Ana=forest(12))
    ana.do(ClaimPhone(regular=ana.regular("Annie")))
    ana.do(MergeRegulars(regular=ana.regular("Annie"), into=ana.regular("Ana")))
    assert [(it.id, it.name) for it in queries.list_regulars(ana)] == [(ana.me, "Ana")]
    assert ana.totals(first.id) == {"Ana": 17}
    assert results.best_before(ana.db, ana.me, second.id) == 17


def test_two_who_have_played_each_other_cannot_be_merged(ana):
    ana.play(Ana=forest(12), Annie=forest(15))
    with pytest.raises(InputError, match="two people"):
        ana.do(MergeRegulars(regular=ana.regular("Annie"), into=ana.regular("Ana")))


def test_those_who_played_last_are_offered_first(ana):
    for name in ("Ana", "Ben", "Cem", "Ben"):
        ana.start(name)
    assert [it.name for it in queries.list_regulars(ana)] == ["Ben", "Cem", "Ana"]
