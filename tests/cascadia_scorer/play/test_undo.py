"""A tap is one step, which Undo names and takes back whole."""

import pytest

from cascadia_scorer.play import queries, steps
from cascadia_scorer.play.commands.corrections import (
    ConfirmTile,
    PutTile,
    RemoveTile,
    SetNature,
    SetPiece,
    TypeExtra,
    TypeWildlife,
)
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.photos import DropLooks
from cascadia_scorer.play.commands.players import HandOver, MoveToGame, RemovePlayer
from cascadia_scorer.play.commands.regulars import RenameRegular
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage.steps import MOST_HISTORY_BYTES
from models.errors import InputError
from models.game import MAX_TILES
from tests.builders import FOREST, forest
from tests.cascadia_scorer.play.tables import for_seat, if_taken, photo_of


def last_step(phone, game, name):
    return steps.last_and_undone(phone, phone.seat(game, name))[0]


def hand_over(phone, game, giver, name, action=None):
    choice = action and if_taken(action, phone.seat(game, name))
    return phone.edit(HandOver, game, giver, to=Who(name=name), if_taken=choice)


def start_afresh(phone, game, name):
    looks = phone.seat(game, name).holding.looks
    phone.edit(DropLooks, game, name, sightings=[look.sighting_id for look in looks])


def stored_bytes(db):
    return db.value("SELECT sum(length(state) + coalesce(length(reseating), 0)) FROM steps")


def test_undo_and_redo_walk_one_players_steps(ana):
    game, counts = ana.fill(Ana=forest(12)), []
    for step in (3, 4, Undo, Undo, Redo, 9, Redo, Undo):
        kind, fields = (SetNature, {"value": step}) if isinstance(step, int) else (step, {})
        ana.edit(kind, game, "Ana", **fields)
        counts.append(ana.seat(game, "Ana").holding.nature_tokens)
    assert counts == [3, 4, 3, 0, 3, 9, 9, 3]


def test_undo_takes_back_another_phones_change_only_knowingly(ana, ben):
    game = ana.fill(Ana=forest(12))
    ben.edit(SetNature, game, "Ana", value=5)
    with pytest.raises(InputError, match="Another phone"):
        ana.edit(Undo, game, "Ana")
    ana.edit(Undo, game, "Ana", is_anothers=True)
    assert ana.seat(game, "Ana").holding.nature_tokens == 0


@pytest.mark.parametrize(
    ("kind", "fields", "name"),
    [
        (SetPiece, {"place": (0, 0), "piece": "fox"}, "tile change"),
        (PutTile, {"place": (0, 1), "edges": FOREST}, "added tile"),
        (RemoveTile, {"place": (0, 0)}, "tile removal"),
        (ConfirmTile, {"place": (0, 0)}, "tile check"),
        (SetNature, {"value": 0}, "Nature count"),
        (TypeWildlife, {"animal": "elk", "value": 5}, "typed score"),
        (TypeExtra, {"value": 2}, "extra points"),
    ],
)
def test_a_step_is_named_by_what_it_changed(ana, kind, fields, name):
    game = ana.fill(Ana=forest(12))
    assert steps.name_of(last_step(ana, game, "Ana")) == "new photo"
    ana.edit(kind, game, "Ana", **fields)
    step = last_step(ana, game, "Ana")
    assert (steps.name_of(step), steps.changed_place(step)) == (name, fields.get("place"))


def test_undoing_a_refused_correction_leaves_the_new_photo(ana):
    game = ana.fill(Ana=forest(12))
    old = ana.seat(game, "Ana")
    start_afresh(ana, game, "Ana")
    ana.send(photo_of(forest(13)), **for_seat(game, old))
    shown = {"game": game, "holding": old.holding_id, "sighting": old.holding.sighting_id}
    with pytest.raises(InputError, match="just changed"):
        ana.do(RemoveTile(**shown, place=(0, 0)), "refused")
    assert ana.edit(Undo, game, "Ana", step="refused").notice is Notice.NOTHING_TO_UNDO
    assert ana.sizes(game) == {"Ana": 13}


def test_undoing_a_correction_that_changed_nothing_changes_nothing(ana):
    game = ana.fill(Ana=forest(12))
    three = SetNature(game=game, holding=ana.seat(game, "Ana").holding_id, value=3)
    for command_id in ("first", "again"):
        ana.do(three, command_id)
    ana.edit(Undo, game, "Ana", step="again")
    assert ana.seat(game, "Ana").holding.nature_tokens == 3


def test_a_step_is_undone_once_however_many_phones_ask(ana, ben):
    game = ana.fill(Ana=forest(12))
    for value in (3, 4):
        ana.edit(SetNature, game, "Ana", value=value)
    step = last_step(ana, game, "Ana").id
    for phone in (ana, ben, ana):
        phone.edit(Undo, game, "Ana", step=step, is_anothers=True)
    assert ana.seat(game, "Ana").holding.nature_tokens == 3


def test_a_step_that_another_has_followed_is_not_undone(ana, ben):
    game = ana.fill(Ana=forest(12))
    step = last_step(ana, game, "Ana").id
    ben.edit(SetNature, game, "Ana", value=5)
    with pytest.raises(InputError, match="changed again since"):
        ana.edit(Undo, game, "Ana", step=step, is_anothers=True)


def test_typing_over_another_phones_number_is_told(ana, ben):
    game = ana.start("Ana")
    taps = [(ana, "elk", 5), (ana, "elk", 6), (ben, "fox", 7), (ben, "elk", 8), (ben, "fox", 9)]
    notices = [it.edit(TypeWildlife, game, "Ana", animal=a, value=n).notice for it, a, n in taps]
    assert notices == [None, None, None, Notice.NUMBER_REPLACED, None]


@pytest.mark.parametrize("undone_at", ["Ana", "Ben"])
def test_undo_gives_both_players_back_what_they_had(ana, undone_at):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    ana.edit(SetNature, game, "Ana", value=3)
    before = ana.table(game).seats
    hand_over(ana, game, "Ben", "Ana", "swap")
    after = ana.table(game).seats
    assert steps.name_of(last_step(ana, game, undone_at)) == "swap"
    ana.edit(Undo, game, undone_at)
    assert ana.table(game).seats == before != after
    ana.edit(Redo, game, "Ana")
    assert ana.table(game).seats == after


def test_a_swap_is_not_undone_under_the_other_players_later_change(ana):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    hand_over(ana, game, "Ben", "Ana", "swap")
    ana.edit(SetNature, game, "Ben", value=2)
    with pytest.raises(InputError, match="involved another player"):
        ana.edit(Undo, game, "Ana")
    for name in ("Ben", "Ana"):
        ana.edit(Undo, game, name)
    assert ana.sizes(game) == {"Ana": 12, "Ben": 15}


def test_undo_does_not_bring_back_a_player_who_was_removed_since(ana):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    hand_over(ana, game, "Ben", "Ana", "swap")
    ana.do(RemovePlayer(game=game, seat=ana.seat(game, "Ben").id))
    with pytest.raises(InputError, match="involved another player"):
        ana.edit(Undo, game, "Ana")


def test_what_an_awaited_player_said_stays_when_their_landscape_comes(ana):
    game = ana.start("Ana")
    ana.edit(SetNature, game, "Ana", value=3)
    ana.edit(TypeExtra, game, "Ana", value=5)
    newcomer = ana.seat(ana.fill(game, Cem=forest(13)), "Cem")
    hand_over(ana, game, newcomer.name, "Ana")
    holding = ana.seat(game, "Ana").holding
    assert (len(holding.landscape), holding.nature_tokens, holding.typed.extra) == (13, 3, 5)


def test_an_undone_name_comes_back_as_its_regular_is_called_today(ana):
    game = ana.send(photo_of(forest(12))).game
    ana.start("Ana")
    hand_over(ana, game, "Player 1", "Ana")
    hand_over(ana, game, "Ana", "Ben")
    ana.do(RenameRegular(regular=ana.regular("Ana"), name="Anna"))
    ana.edit(Undo, game, "Ben")
    assert ana.seat(game, "Anna").regular_id == ana.regular("Anna")
    assert [regular.name for regular in queries.list_regulars(ana)] == ["Anna"]


def test_a_name_that_somebody_else_has_taken_is_not_undone_into_the_game_twice(ana):
    game = ana.send(photo_of(forest(12))).game
    hand_over(ana, game, "Player 1", "Ana")
    hand_over(ana, game, "Ana", "Ben")
    ana.fill(game, Ana=forest(13))
    with pytest.raises(InputError, match="involved another player"):
        ana.edit(Undo, game, "Ben")


def test_a_move_to_another_game_is_undone_with_its_photo(ana):
    first, second = ana.fill(Ana=forest(12)), ana.fill(Ben=forest(15))
    before = ana.seat(first, "Ana")
    ana.edit(MoveToGame, first, "Ana", to_game=second)
    assert ana.edit(Undo, second, "Ana").game == first
    assert ana.sizes(second) == {"Ben": 15}
    ana.do(DeleteGame(game=second))
    assert (ana.seat(first, "Ana"), ana.photo(before.holding.photo_id).game_id) == (before, first)


def test_a_games_history_stays_small_and_its_last_step_can_be_undone(ana):
    game = ana.fill(Ana=forest(MAX_TILES), Ben=forest(MAX_TILES))
    landscapes = stored_bytes(ana.db)
    for tap in range(40):
        ana.edit(SetNature, game, "Ana", value=tap)
    for _ in range(10):
        hand_over(ana, game, "Ana", "Ben", "swap")
    assert MOST_HISTORY_BYTES / 2 < stored_bytes(ana.db) - landscapes <= MOST_HISTORY_BYTES
    ana.edit(Undo, game, "Ana")
    assert [seat.holding.nature_tokens for seat in ana.table(game).seats] == [0, 39]


def test_the_oldest_photo_comes_back_after_another_players_many_corrections(ana):
    game = ana.fill(Ben=forest(15), Ana=forest(MAX_TILES))
    for tap in range(20):
        ana.edit(SetNature, game, "Ana", value=tap)
    start_afresh(ana, game, "Ben")
    ana.edit(SetNature, game, "Ana", value=50)
    ana.edit(Undo, game, "Ben")
    assert ana.sizes(game)["Ben"] == 15
