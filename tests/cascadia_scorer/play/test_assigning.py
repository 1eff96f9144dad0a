"""Giving, moving, swapping and repairing landscapes, and the players who hold them."""

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import SetNature, TypeWildlife
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.photos import FilePhoto, Give, Repair
from cascadia_scorer.play.commands.players import (
    AddPlayer,
    HandOver,
    MoveToGame,
    RemovePlayer,
    RestorePlayer,
)
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.play.seating import Who
from models.errors import InputError
from tests.builders import forest, game_bytes
from tests.cascadia_scorer.play.logged import opening
from tests.cascadia_scorer.play.tables import for_seat, if_taken, photo_of, reading_of

TAPS = ((1, 1), (2, 1), (1, 2))


def give(phone, sent, number, name, **choice):
    return phone.do(
        Give(game=sent.game, photo=sent.photo, number=number, to=Who(name=name), **choice)
    )


def send(phone, *landscapes, **destination):
    """The receipt of a new photo, with that photo's id in it."""
    receipt = phone.send(photo_of(*landscapes), **destination)
    newest = phone.db.value("SELECT id FROM photos ORDER BY rowid DESC")
    return receipt.model_copy(update={"photo": newest})


def hand_over(phone, game, giver, name, action=None):
    choice = action and if_taken(action, phone.seat(game, name))
    return phone.edit(HandOver, game, giver, to=Who(name=name), if_taken=choice)


def names(phone):
    return sorted(regular.name for regular in queries.list_regulars(phone))


def test_a_whole_table_is_not_dealt_to_named_players_unasked(ana):
    game = ana.start("Ana", "Ben")
    sent = send(ana, forest(12), forest(15), game=game)
    assert ana.sizes(game) == {"Ana": 0, "Ben": 0, "Player 3": 12, "Player 4": 15}
    give(ana, sent, 1, "Ben")
    give(ana, sent, 2, "Ana")
    assert ana.sizes(game) == {"Ana": 15, "Ben": 12}


def test_giving_to_another_moves_the_landscape_with_its_corrections(ana):
    game = ana.start("Ana", "Ben")
    sent = send(ana, forest(12), game=game)
    give(ana, sent, 1, "Ana")
    ana.edit(SetNature, game, "Ana", value=4)
    give(ana, sent, 1, "Ben")
    assert ana.sizes(game) == {"Ana": 0, "Ben": 12}
    assert [seat.holding.nature_tokens for seat in ana.table(game).seats] == [0, 4]


def test_a_player_who_has_a_landscape_loses_it_only_by_a_decision_about_that_one(ana, ben):
    game = ana.fill(Ana=forest(12), Ben=forest(13))
    shown = ana.seat(game, "Ana")
    sent = send(ana, forest(14), game=game)
    hand_over(ben, game, "Ben", "Ana", "swap")
    for choice in (None, if_taken("swap", shown)):
        with pytest.raises(InputError, match="Ana already has a landscape"):
            give(ana, sent, 1, "ANA", if_taken=choice)
    with pytest.raises(InputError, match="not the landscape that Ana has"):
        give(ana, sent, 1, "Ana", if_taken=if_taken("join", ana.seat(game, "Ana")))
    assert ana.sizes(game) == {"Ana": 13, "Ben": 12, "Player 3": 14}


def test_swapped_landscapes_take_their_steps_and_late_corrections_along(ana, ben):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    late = SetNature(game=game, holding=ana.seat(game, "Ana").holding_id, value=4)
    assert hand_over(ben, game, "Ana", "Ben", "swap").notice is Notice.SWAPPED
    ana.do(late)
    assert ana.sizes(game) == {"Ana": 15, "Ben": 12}
    assert [seat.holding.nature_tokens for seat in ana.table(game).seats] == [0, 4]
    ana.edit(Undo, game, "Ben")
    assert ana.seat(game, "Ben").holding.nature_tokens == 0


def test_a_score_typed_under_no_name_leaves_nobody_awaited_once_it_is_named(ana):
    game = ana.start("Ana")
    ana.do(AddPlayer(game=game))
    ana.edit(TypeWildlife, game, "Player 2", animal="elk", value=9)
    hand_over(ana, game, "Player 2", "Ana")
    ana.finish(game)
    assert ana.totals(game) == {"Ana": 9}


def test_a_mistyped_name_is_corrected_and_not_offered_again(ana):
    game = ana.send(photo_of(forest(12))).game
    hand_over(ana, game, "Player 1", "Anq")
    hand_over(ana, game, "Anq", "Ana")
    assert (ana.sizes(game), names(ana)) == ({"Ana": 12}, ["Ana"])


def test_a_chip_for_a_name_that_has_since_changed_gives_to_nobody_else(ana, ben):
    game = ana.start("Ana")
    sent, chip = send(ana, forest(12), game=game), Who(seat=ana.seat(game, "Ana").id)
    hand_over(ben, game, "Ana", "Cem")
    with pytest.raises(InputError, match="no longer in this game"):
        ana.do(Give(game=game, photo=sent.photo, number=1, to=chip))
    assert ana.sizes(game) == {"Cem": 0, "Player 2": 12}


def test_an_awaited_player_is_awaited_again_when_the_landscape_was_a_newcomers(ana):
    game = ana.fill(Ana=forest(12))
    hand_over(ana, game, "Ana", "Cem")
    assert ana.sizes(game) == {"Ana": 0, "Cem": 12}


@pytest.mark.parametrize("name", ["  ", "player 9"])
def test_what_is_no_name_changes_no_player(ana, name):
    game = ana.fill(Ana=forest(12))
    hand_over(ana, game, "Ana", name)
    assert (ana.sizes(game), names(ana)) == ({"Ana": 12}, ["Ana"])


@pytest.mark.parametrize("again", ["zoë", " ZOË ", "Zoe\u0308", "Zoë\x00"])
def test_a_name_is_one_player_however_it_is_typed(ana, again):
    assert ana.sizes(ana.start("Zoë", again)) == {"Zoë": 0}


def test_a_regular_sits_once_in_a_sample_too(ana):
    ana.start("Ana")
    game = ana.do(opening(game_bytes(sample=True, players=[{"tiles": []}]))).game
    for _ in range(2):
        ana.do(AddPlayer(game=game, to=Who(regular=ana.regular("Ana"))))
    assert list(ana.sizes(game).items()) == [("Player 1", 0), ("Ana", 0)]
    assert len(ana.table(game).seats) == 2


def test_a_landscape_moves_to_another_game_with_its_photo(ana):
    wrong, right = ana.send(photo_of(forest(12))).game, ana.fill(Ben=forest(15))
    hand_over(ana, wrong, "Player 1", "Ana")
    ana.edit(MoveToGame, wrong, "Ana", to_game=right)
    assert (ana.sizes(wrong), ana.sizes(right)) == ({}, {"Ben": 15, "Ana": 12})
    ana.do(DeleteGame(game=wrong))
    assert ana.photo(ana.seat(right, "Ana").holding.sighting.photo_id).game_id == right


def test_a_moved_landscape_is_not_given_to_a_namesake_unasked(ana):
    wrong, right = ana.fill(Ana=forest(12)), ana.start("Ana")
    ana.edit(MoveToGame, wrong, "Ana", to_game=right)
    assert ana.sizes(right) == {"Ana": 0, "Player 2": 12}


def test_a_photo_that_two_games_share_stays_with_the_one_that_is_left(ana):
    sent = send(ana, forest(12), forest(15))
    other = ana.edit(MoveToGame, sent.game, "Player 2").game
    with pytest.raises(InputError, match="Another player has"):
        give(ana, sent, 2, "Ben")
    ana.do(DeleteGame(game=sent.game))
    assert ana.do(FilePhoto(photo=sent.photo)).game == other
    ana.do(DeleteGame(game=other))
    assert ana.db.run("SELECT * FROM pictures") == []


def test_redo_does_not_take_back_a_landscape_that_another_has_since_been_given(ana):
    game = ana.start("Ana", "Ben")
    sent = send(ana, forest(12), **for_seat(game, ana.seat(game, "Ana")))
    ana.edit(Undo, game, "Ana")
    give(ana, sent, 1, "Ben")
    with pytest.raises(InputError, match="Another player has"):
        ana.edit(Redo, game, "Ana")


def test_a_removed_player_comes_back_whole_if_there_is_room(ana):
    game = ana.fill(**{name: forest(12) for name in "ABCDEF"})
    before = ana.table(game).seats
    ana.do(RemovePlayer(game=game, seat=before[0].id))
    assert queries.removed_seats(ana, ana.table(game)) == [before[0]]
    newcomer = ana.do(AddPlayer(game=game)).seat
    with pytest.raises(InputError, match="already has 6"):
        ana.do(RestorePlayer(game=game, seat=before[0].id))
    ana.do(RemovePlayer(game=game, seat=newcomer))
    ana.do(RestorePlayer(game=game, seat=before[0].id))
    assert ana.table(game).seats == before


def test_a_player_whose_name_was_taken_meanwhile_comes_back_under_a_second_name(ana):
    game = ana.fill(Ana=forest(12))
    seat = ana.seat(game, "Ana")
    ana.do(RemovePlayer(game=game, seat=seat.id))
    ana.fill(game, Ana=forest(13))
    assert ana.do(RestorePlayer(game=game, seat=seat.id)).notice is Notice.NAME_TAKEN
    assert ana.sizes(game) == {"Ana (2)": 12, "Ana": 13}


def test_a_landscape_that_has_just_come_is_not_removed_unseen(ana, ben):
    game = ana.start("Ben")
    removal = RemovePlayer(game=game, seat=ana.seat(game, "Ben").id, was_waiting=True)
    ben.fill(game, Ben=forest(15))
    with pytest.raises(InputError, match="just come in"):
        ana.do(removal)


def test_finding_an_unmarked_landscape_keeps_the_others(ana):
    sent = send(ana, forest(12), forest(15))
    give(ana, sent, 1, "Ana")
    ana.reader.found_by_taps = [reading_of(forest(13), spot=2)]
    assert ana.do(Repair(photo=sent.photo, taps=TAPS)).seat == ana.seat(sent.game, "Player 3").id
    give(ana, sent, 2, "Ben")
    give(ana, sent, 3, "Cem")
    assert ana.sizes(sent.game) == {"Ana": 12, "Ben": 15, "Cem": 13}


def test_a_repair_is_one_step_of_its_own_player(ana):
    sent = send(ana, forest(12), forest(15))
    give(ana, sent, 1, "Ana")
    give(ana, sent, 2, "Ben")
    repair = Repair(photo=sent.photo, taps=TAPS, seat=ana.seat(sent.game, "Ana").id)
    ana.reader.found_by_taps = [reading_of(forest(13))]
    assert [ana.do(repair).notice for _ in range(2)] == [Notice.REPAIRED] * 2
    assert ana.sizes(sent.game) == {"Ana": 13, "Ben": 15}
    ana.edit(Undo, sent.game, "Ana")
    assert ana.sizes(sent.game) == {"Ana": 12, "Ben": 15}


def test_three_taps_rescue_a_photo_in_which_nothing_was_found(ana):
    repair = Repair(photo=ana.send(b"too dark").photo, taps=TAPS)
    with pytest.raises(InputError, match="No landscape was found"):
        ana.do(repair)
    ana.reader.found_by_taps = [reading_of(forest(12))]
    assert ana.sizes(ana.do(repair).game) == {"Player 1": 12}
    assert queries.pending_photos(ana) == []
