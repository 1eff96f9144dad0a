"""Which game and which player a photo goes to."""

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import TypeExtra, TypeWildlife
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.commands.photos import DiscardPhoto, FilePhoto, Give
from cascadia_scorer.play.commands.players import AddPlayer, HandOver, RemovePlayer
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage.errors import NotFound
from models.errors import InputError
from tests.builders import forest
from tests.cascadia_scorer.play.tables import for_seat, photo_of


def pending(phone):
    return [photo.id for photo in queries.pending_photos(phone)]


def test_with_no_game_open_a_photo_starts_one(ana):
    receipt = ana.send(photo_of(forest(12)))
    assert ana.sizes(receipt.game) == {"Player 1": 12}
    assert (receipt.seat, pending(ana)) == (ana.seat(receipt.game, "Player 1").id, [])


def test_a_photo_from_the_start_never_joins_the_game_that_just_ended(ana):
    over = ana.play_sample("Ana", "Ben", "Cem")
    receipt = ana.send(photo_of(forest(20)))
    assert ana.sizes(receipt.game) == {"Player 1": 20}
    assert ana.table(over.id) == over
    assert ana.totals(over.id) == {"Ana": 73, "Ben": 59, "Cem": 64}


@pytest.mark.parametrize("is_for_a_player", [False, True])
def test_a_photo_for_a_finished_game_is_kept_and_asked_about(ana, is_for_a_player):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    to = for_seat(over.id, over.seats[0]) if is_for_a_player else {"game": over.id}
    receipt = ana.send(photo_of(forest(20)), **to)
    assert receipt == Receipt(photo=pending(ana)[0], notice=Notice.GAME_OVER)
    assert ana.table(over.id) == over
    with pytest.raises(InputError, match="is finished"):
        ana.do(FilePhoto(photo=receipt.photo, game=over.id))
    assert ana.sizes(ana.do(FilePhoto(photo=receipt.photo)).game) == {"Player 1": 20}


def test_a_photo_for_a_deleted_game_is_kept(ana, ben):
    game = ana.start("Ana")
    ben.do(DeleteGame(game=game))
    receipt = ana.send(photo_of(forest(12)), game=game)
    assert receipt == Receipt(photo=pending(ana)[0], notice=Notice.GAME_OVER)


def test_with_a_game_open_a_photo_from_the_start_waits_to_be_told(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ana.fill(Cem=forest(13))
    photo = ben.send(photo_of(forest(15))).photo
    assert (ana.sizes(first), ana.sizes(second)) == ({"Ana": 12}, {"Cem": 13})
    assert queries.pending_photos(ben) == [queries.PendingPhoto(photo, None, True)]
    assert queries.pending_photos(ana) == [queries.PendingPhoto(photo, None, False)]
    ben.do(FilePhoto(photo=photo, game=first))
    assert (ana.sizes(first), ana.sizes(second)) == ({"Ana": 12, "Player 2": 15}, {"Cem": 13})


def test_a_photo_never_takes_an_empty_seat_unasked(ana, ben):
    game = ana.start("Ana")
    for_ana = for_seat(game, ana.seat(game, "Ana"))
    ben.send(photo_of(forest(15)), game=game)
    assert ana.sizes(game) == {"Ana": 0, "Player 2": 15}
    ana.send(photo_of(forest(12)), **for_ana)
    assert ana.sizes(game) == {"Ana": 12, "Player 2": 15}


def test_a_photo_from_the_start_is_offered_the_rematch_of_unnamed_players(ana):
    game = ana.send(photo_of(forest(12))).game
    ana.finish(game)
    rematch = ana.do(Rematch(game=game)).game
    assert [it.id for it in queries.open_games(ana)] == [rematch]
    assert ana.send(photo_of(forest(13))).game is None


def test_a_game_that_nobody_has_joined_is_not_listed(ana):
    game = ana.do(AddPlayer()).game
    assert queries.open_games(ana) == []
    ana.edit(TypeWildlife, game, "Player 1", animal="bear", value=4)
    assert [it.id for it in queries.open_games(ana)] == [game]


def fill(phone, game, seat):
    phone.send(photo_of(forest(15)), **for_seat(game, seat))


def remove(phone, game, seat):
    phone.do(RemovePlayer(game=game, seat=seat.id))


def rename(phone, game, seat):
    phone.do(HandOver(game=game, holding=seat.holding_id, to=Who(name="Cem")))


@pytest.mark.parametrize("meanwhile", [fill, remove, rename])
def test_a_photo_whose_seat_changed_while_the_camera_was_open_is_a_new_player(ana, ben, meanwhile):
    game = ana.start("Ana", "Ben")
    seat = ana.seat(game, "Ana")
    meanwhile(ben, game, seat)
    before = ana.table(game).seats
    ana.send(photo_of(forest(12)), **for_seat(game, seat))
    *others, newcomer = ana.table(game).seats
    assert (tuple(others), newcomer.given_name, len(newcomer.holding.landscape)) == (before, "", 12)


def test_a_photo_that_replaces_a_typed_score_is_the_one_that_counts(ana):
    game = ana.start("Ana")
    ana.edit(TypeWildlife, game, "Ana", animal="bear", value=27)
    ana.edit(TypeExtra, game, "Ana", value=1)
    seat = ana.seat(game, "Ana")
    receipt = ana.send(photo_of(forest(12)), **for_seat(game, seat))
    assert receipt == Receipt(game=game, seat=seat.id, notice=Notice.TYPED_REPLACED)
    ana.finish(game)
    assert ana.totals(game) == {"Ana": 12 + 2 + 1}


def test_a_photo_of_nothing_leaves_the_game_alone_and_starts_none(ana):
    assert ana.send(b"the ceiling").game is None
    assert queries.open_games(ana) == []
    game = ana.fill(Ana=forest(12))
    receipt = ana.send(b"the floor", **for_seat(game, ana.seat(game, "Ana")))
    assert receipt.photo == pending(ana)[1]
    assert ana.sizes(game) == {"Ana": 12}


def test_a_seventh_landscape_is_kept_but_not_seated(ana):
    game = ana.fill(**{name: forest(12) for name in "ABCDEF"})
    photo = ana.send(photo_of(forest(13)), game=game).photo
    with pytest.raises(InputError, match="already has 6"):
        ana.do(Give(game=game, photo=photo, number=1))
    assert pending(ana) == [photo]


def test_photos_chosen_together_start_one_game(ana):
    outcomes = [ana.send(photo_of(forest(size)), batch="b") for size in (12, 13, 14)]
    [game] = {receipt.game for receipt in outcomes}
    assert ana.sizes(game) == {"Player 1": 12, "Player 2": 13, "Player 3": 14}


def test_one_answer_files_a_whole_batch_and_its_stragglers(ana, ben):
    other = ben.fill(Ben=forest(20))
    first, _ = (ana.send(photo_of(forest(size)), batch="b").photo for size in (12, 13))
    game = ana.do(FilePhoto(photo=first)).game
    ana.send(photo_of(forest(14)), batch="b")
    assert (list(ana.sizes(game).values()), ana.sizes(other)) == ([12, 13, 14], {"Ben": 20})


def test_several_photos_for_one_seat_are_all_kept(ana):
    game = ana.start("Ana")
    to = for_seat(game, ana.seat(game, "Ana"))
    _, second = (ana.send(photo_of(forest(size)), batch="b", **to) for size in (12, 13))
    assert (ana.sizes(game), pending(ana)) == ({"Ana": 12, "Player 2": 13}, [])
    assert second.notice is Notice.NEW_LANDSCAPE


def test_the_same_photo_twice_leads_to_the_player_who_has_it(ana, ben):
    file, elsewhere = photo_of(forest(12)), ana.start("Cem")
    game = ana.start()
    first = ana.send(file, game=game)
    for to in ({}, {"game": game}, for_seat(elsewhere, ana.seat(elsewhere, "Cem"))):
        assert ben.send(file, **to) == first.model_copy(update={"notice": Notice.SAME_PHOTO})
    assert (ana.sizes(game), ana.sizes(elsewhere)) == ({"Player 1": 12}, {"Cem": 0})


def test_the_same_photo_twice_is_asked_about_once(ana):
    ana.start("Ana")
    file = photo_of(forest(12))
    assert [ana.send(file).photo] == [ana.send(file).photo] == pending(ana)


def test_a_photo_from_a_finished_game_is_recognised_and_not_seated_unasked(ana):
    file = photo_of(forest(12))
    over = ana.finish(ana.send(file).game)
    again = ana.send(file)
    assert ana.sizes(again.game) == {}
    assert queries.earlier_use(ana, ana.photo(again.photo)).id == over.id


def test_a_discarded_photo_is_gone_unless_somebody_has_been_given_it(ana, ben):
    game = ana.start("Ana", *"BCDEF")
    unwanted, given = (ana.send(photo_of(forest(it)), game=game).photo for it in (12, 13))
    ben.do(Give(game=game, photo=given, number=1, to=Who(name="Ana")))
    for photo in (unwanted, unwanted, given):
        ana.do(DiscardPhoto(photo=photo))
    assert (ana.sizes(game)["Ana"], pending(ana)) == (13, [])
    assert queries.picture(ana, given).startswith(b"photo-")
    with pytest.raises(NotFound):
        queries.picture(ana, unwanted)
