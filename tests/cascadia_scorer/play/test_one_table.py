"""Several phones stay in one game, with one seat for each player."""

from datetime import date

import pytest

from cascadia_scorer.play import checking, joining, queries
from cascadia_scorer.play.commands.corrections import SetNature, TypeWildlife
from cascadia_scorer.play.commands.games import Reopen
from cascadia_scorer.play.commands.joining import JoinGames, KeepApart, Rematch
from cascadia_scorer.play.commands.log import LeaveOut, SetDay, SetNote
from cascadia_scorer.play.commands.photos import FilePhoto
from cascadia_scorer.play.commands.players import AddPlayer, HandOver, MoveToGame, RemovePlayer
from cascadia_scorer.play.commands.undoing import Undo
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.play.seating import Who
from models.errors import InputError
from models.game import Scenario
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of


def offered(phone, game):
    other = joining.parallel_game(phone, game)
    return other and other.id


@pytest.mark.parametrize("is_a_rematch", [False, True])
def test_two_phones_that_type_in_a_score_get_a_player_each(ana, ben, is_a_rematch):
    game = ana.send(photo_of(forest(12))).game
    if is_a_rematch:
        ana.send(photo_of(forest(13)), game=game)
        game = ana.do(Rematch(game=ana.finish(game).id)).game
    first, second, again = (it.do(AddPlayer(game=game)).seat for it in (ana, ben, ana))
    assert first == again != second
    assert len(ana.table(game).seats) == (2 if is_a_rematch else 3)


def test_two_phones_that_both_start_a_new_game_are_offered_each_others(ana, ben):
    last_week = ana.fill(Cem=forest(11))
    ana.db.run("UPDATE games SET started = started - 7 * 86400")
    waiting = [it.send(photo_of(forest(size))).photo for it, size in ((ana, 12), (ben, 15))]
    first, second = (
        it.do(FilePhoto(photo=p)).game for it, p in zip((ana, ben), waiting, strict=True)
    )
    assert [offered(ana, it) for it in (first, second, last_week)] == [second, first, None]
    joined = {
        it.do(JoinGames(game=a, other=b)).game
        for it, a, b in ((ben, second, first), (ana, first, second))
    }
    assert (joined, ana.sizes(first)) == ({first}, {"Player 1": 12, "Player 2": 15})
    assert [game.id for game in queries.open_games(ana)] == [first, last_week]
    assert joining.joined_game(ben, second).id == first


def test_two_tables_say_so_once(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ben=forest(15))
    ana.do(KeepApart(game=first, other=second))
    assert (offered(ana, first), offered(ben, second)) == (None, None)


def test_a_game_started_on_purpose_beside_another_is_not_offered(ana, ben):
    first = ana.fill(Ana=forest(12), Ben=forest(15))
    ana.fill(Cem=forest(13))
    assert offered(ana, first) is None
    assert offered(ben, ben.edit(MoveToGame, first, "Ben").game) is None


def test_a_late_rematch_joins_those_who_have_begun(ana, ben):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    begun = ben.fill(Ben=forest(16))
    rematch = ana.do(Rematch(game=over.id)).game
    assert offered(ana, rematch) == begun
    game = ana.do(JoinGames(game=rematch, other=begun)).game
    assert ana.sizes(game) == {"Ana": 0, "Ben": 16}
    assert ben.do(Rematch(game=over.id)).game == game
    assert len(ana.table(game).seats) == 2


def test_what_is_on_its_way_to_a_joined_game_follows_its_player(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ben=forest(15))
    seat = ben.seat(second, "Ben")
    ana.do(JoinGames(game=first, other=second))
    ben.do(SetNature(game=second, holding=seat.holding_id, value=2))
    ben.send(photo_of(forest(16)), game=second)
    assert ana.sizes(first) == {"Ana": 12, "Ben": 15, "Player 3": 16}
    assert ana.seat(first, "Ben").holding.nature_tokens == 2


def test_joining_keeps_two_landscapes_of_one_name_and_can_be_undone(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ana=forest(15), Ben=forest(16))
    before = ben.table(second).seats
    ana.do(JoinGames(game=first, other=second))
    assert ana.sizes(first) == {"Ana": 12, "Player 2": 15, "Ben": 16}
    ana.edit(Undo, first, "Ben")
    assert (ana.sizes(first), ben.table(second).seats) == ({"Ana": 12}, before)
    assert joining.joined_game(ben, second) is None


def test_games_with_too_many_players_between_them_stay_as_they_are(ana, ben):
    first, second = (
        it.fill(**dict.fromkeys(names, forest(12))) for it, names in ((ana, "ABCD"), (ben, "EFG"))
    )
    with pytest.raises(InputError, match="at most 6"):
        ana.do(JoinGames(game=first, other=second))
    assert list(ben.sizes(second)) == ["E", "F", "G"]


def test_a_player_added_by_a_correction_is_in_the_rematch_and_one_who_left_it_is_not(ana):
    game = ana.play(Ana=forest(12), Ben=forest(15)).id
    rematch = ana.do(Rematch(game=game)).game
    ana.do(RemovePlayer(game=rematch, seat=ana.seat(rematch, "Ben").id))
    ana.do(Reopen(game=game))
    ana.finish(ana.fill(game, Cem=forest(13)))
    assert list(ana.sizes(rematch)) == ["Ana", "Cem"]
    ana.do(Rematch(game=game))
    assert list(ana.sizes(rematch)) == ["Ana", "Cem"]


def test_a_scenario_for_a_rematch_that_exists_is_set_or_its_loss_is_told(ana, ben):
    game = ana.play(Ana=forest(12), Ben=forest(15)).id
    rematch = ana.do(Rematch(game=game)).game
    assert ben.do(Rematch(game=game, scenario=2)).notice is None
    assert ana.do(Rematch(game=game, scenario=3)).notice is Notice.REMATCH_BEGUN
    assert ana.table(rematch).setup.challenge == Scenario(2)


@pytest.fixture
def table_photo(ana):
    sent = ana.send(photo_of(*(forest(size) for size in (11, 12, 13, 14))))
    for number, name in enumerate("ABCD", 1):
        ana.edit(HandOver, sent.game, f"Player {number}", to=Who(name=name))
    return sent


def test_each_player_of_a_table_photo_is_checked_in_turn(ana, table_photo):
    game = table_photo.game
    table = ana.table(game)
    following = [checking.next_to_check(ana, table, seat) for seat in table.seats]
    assert following == [*table.seats[1:], None]


def test_a_landscape_that_another_phone_is_correcting_is_left_to_it(ana, ben, table_photo):
    ben.edit(TypeWildlife, table_photo.game, "B", animal="elk", value=2)
    table = ana.table(table_photo.game)
    assert checking.next_to_check(ana, table, table.seats[0]).name == "C"


def test_joining_keeps_the_note_the_day_and_dont_count(ana, ben):
    first, second = ana.fill(Ana=forest(12)), ben.fill(Ben=forest(13))
    ana.do(SetNote(game=first, note="Snow"))
    ben.do(SetNote(game=second, note="Pizza"))
    ben.do(SetDay(game=second, day=date(2024, 2, 3)))
    ben.do(LeaveOut(game=second, is_left_out=True))
    table = ana.table(ana.do(JoinGames(game=first, other=second)).game)
    assert (table.id, table.note, table.day) == (first, "Snow\nPizza", date(2024, 2, 3))
    assert table.is_left_out
