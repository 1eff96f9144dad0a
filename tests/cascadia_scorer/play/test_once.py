"""Every command counts once, survives a double tap, and scores nothing under the lock."""

import errno
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands import (
    AnyCommand,
    corrections,
    games,
    groups,
    joining,
    log,
    moving,
    photos,
    players,
    regulars,
    rules,
    sample,
    undoing,
)
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.play.steps import last_and_undone
from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.regulars import regular_named
from models.errors import InputError
from sample_photos import SAMPLE_NAMES, sample_photo
from tests.builders import FOREST, forest
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.logged import file_of, opening
from tests.cascadia_scorer.play.moving.stores import answer, saved
from tests.cascadia_scorer.play.tables import if_taken, phone, photo_of, reading_of

RIVER = ("river",) * 6
COMMANDS = {
    photos.AddPhoto: lambda t: {"content": photo_of(forest(9)), "batch": "b", "to": t.here},
    photos.FilePhoto: lambda t: {"photo": t.unfiled},
    photos.Give: lambda t: {**t.table_photo, "number": 1, "to": Who(name="Eve")},
    photos.DropLooks: lambda t: {**t.held, "sightings": [t.seat.holding.sighting_id]},
    photos.Repair: lambda t: {"photo": t.photo, "taps": [(1, 1)] * 3},
    photos.DiscardPhoto: lambda t: {"photo": t.unfiled},
    players.AddPlayer: lambda t: {"game": t.game},
    players.HandOver: lambda t: {**t.held, "to": Who(name="Ben"), "if_taken": t.swap},
    players.MoveToGame: lambda t: t.held,
    players.RemovePlayer: lambda t: {"game": t.game, "seat": t.seat.id},
    players.RestorePlayer: lambda t: {"game": t.game, "seat": t.removed},
    players.ClaimPhone: lambda t: {"regular": t.seat.regular_id},
    corrections.SetFace: lambda t: {**t.tile, "edges": RIVER},
    corrections.SetPiece: lambda t: {**t.tile, "piece": "fox"},
    corrections.PutTile: lambda t: {**t.tile, "edges": FOREST, "piece": "elk"},
    corrections.PaintEdges: lambda t: {**t.tile, "edges": [0, 1, 2], "habitat": "river"},
    corrections.TurnTile: lambda t: {**t.tile, "steps": 1},
    corrections.SetKeystone: lambda t: {**t.tile, "is_on": False},
    corrections.Accept: lambda t: {**t.held, "point": "tiles:12"},
    corrections.TypeCorridorSize: lambda t: {
        **t.held,
        "habitat": "river",
        "size": "largest",
        "value": 4,
    },
    corrections.RemoveTile: lambda t: t.tile,
    corrections.ConfirmTile: lambda t: t.tile,
    corrections.SetNature: lambda t: {**t.held, "value": 7},
    corrections.TypeWildlife: lambda t: {**t.held, "animal": "bear", "value": 4},
    corrections.TypeCorridor: lambda t: {**t.held, "habitat": "river", "value": 4},
    corrections.TypeLandmark: lambda t: {**t.held, "habitat": "river", "value": 4},
    corrections.TypeExtra: lambda t: {**t.held, "value": -2},
    corrections.ChooseLandmarkCard: lambda t: {**t.held, "habitat": "river", "letter": "A"},
    corrections.ChooseCardSet: lambda t: {**t.held, "card_set": 1},
    undoing.Undo: lambda t: {**t.held, "step": t.steps[0].id},
    undoing.Redo: lambda t: {**t.held, "step": t.steps[1].id},
    rules.ChooseCard: lambda t: {"game": t.game, "animal": "elk", "letter": "C"},
    rules.ChooseVariant: lambda t: {"game": t.game, "variant": "family"},
    rules.PlayByTheRulebook: lambda t: {"game": t.game},
    rules.DealCards: lambda t: {"game": t.game},
    rules.SetRuling: lambda t: {"game": t.game, "ruling": "majorities", "is_on": False},
    rules.SetExpansion: lambda t: {"game": t.game, "is_on": True},
    rules.SetChallenge: lambda t: {"game": t.game, "scenario": 5},
    games.Finish: lambda t: {"game": t.game, "shown": t.stamp},
    games.Reopen: lambda t: {"game": t.over.id},
    joining.Rematch: lambda t: {"game": t.over.id},
    games.DeleteGame: lambda t: {"game": t.over.id},
    games.Vouch: lambda t: {**t.winner, "goal": "normal-24.1", "is_met": True},
    games.PickAchievement: lambda t: {**t.winner, "achievement": "normal-9"},
    sample.TrySample: lambda t: {},
    rules.ChooseCards: lambda t: {"game": t.game, "cards": "BBCBC"},
    rules.SetUpGame: lambda t: {"scenario": 2},
    games.ConfirmResult: lambda t: {"game": t.unconfirmed()},
    joining.JoinGames: lambda t: {"game": t.others_game(), "other": t.game},
    joining.KeepApart: lambda t: {"game": t.others_game(), "other": t.game},
    log.SetDay: lambda t: {"game": t.over.id, "day": "2026-03-01"},
    log.SetNote: lambda t: {"game": t.over.id, "note": "In the pub"},
    log.LeaveOut: lambda t: {"game": t.over.id, "is_left_out": True},
    moving.ChooseVersion: lambda t: answer(t.choice(), "there").model_dump(),
    moving.KeepBoth: lambda t: {"version": t.choice().version_id},
    moving.ConfirmBackup: lambda t: t.backup() and {},
    groups.RenameGroup: lambda t: {"name": "Thursdays"},
    regulars.RemoveRegular: lambda t: {"regular": t.idle_regular()},
    regulars.RenameRegular: lambda t: {"regular": t.seat.regular_id, "name": "Anna"},
    regulars.MergeRegulars: lambda t: {"regular": t.seat.regular_id, "into": t.stranger},
}
MEANT_TO_REPEAT = (undoing.Undo, undoing.Redo, rules.DealCards)


def contents(db):
    return {
        **tables.contents(db),
        "groups": [tuple(it) for it in db.run("SELECT id, name FROM groups WHERE id = 'home'")],
    }


def each(kinds):
    return pytest.mark.parametrize("command", kinds, indirect=True, ids=lambda it: it.__name__)


@pytest.fixture
def command(request, ana, monkeypatch):
    """One that changes something on an evening with a finished game and an open one."""
    over = ana.play(Dee=forest(15), Eli=forest(12))
    game = ana.fill(Ana=forest(12), Ben=forest(13), Cem=forest(14))
    ana.do(rules.SetRuling(game=game, ruling="ring_gaps", is_on=True))
    seat, rival, removed = ana.table(game).seats
    ana.do(players.RemovePlayer(game=game, seat=removed.id))
    for count in (1, 2):
        ana.edit(corrections.SetNature, game, "Ana", value=count)
    ana.edit(undoing.Undo, game, "Ana")
    ana.reader.found_by_taps = [reading_of(forest(11))]
    samples = {sample_photo(name): photo_of(forest(12)) for name in SAMPLE_NAMES}
    read = ana.reader.read
    monkeypatch.setattr(ana.reader, "read", lambda data: read(samples.get(data, data)))
    held = {"game": game, "holding": seat.holding_id}
    whole_table = ana.send(photo_of(*map(forest, range(2, 7))), game=game)
    if request.param is games.Finish:  # It waits for every photo to have its players.
        ana.do(photos.DiscardPhoto(photo=whole_table.photo))
    edited_file = file_of(ana, over).replace('"bear": "A"', '"bear": "B"').encode()
    evening = SimpleNamespace(
        over=over,
        game=game,
        seat=seat,
        held=held,
        steps=last_and_undone(ana, seat),
        here=Destination(game=game),
        tile={**held, "sighting": seat.holding.sighting_id, "place": (0, 0)},
        photo=seat.holding.sighting.photo_id,
        swap=if_taken("swap", rival),
        removed=removed.id,
        unfiled=ana.send(photo_of(forest(7))).photo,
        table_photo={"game": game, "photo": whole_table.photo},
        winner={"game": over.id, "seat": over.seats[0].id},
        stranger=over.seats[0].regular_id,
        stamp=stamp(ana.table(game)),
        unconfirmed=lambda: ana.finish(ana.fill(Fay=forest(31)), confirm=False).id,
        others_game=lambda: phone(ana.db, "other").fill(Gus=forest(16)),
        choice=lambda: next(choices(ana, ana.do(opening(edited_file)).game)),
        backup=lambda: saved(ana),
        idle_regular=lambda: regular_named(ana.db, ana.group, "Idle").id,
    )
    return request.param(**COMMANDS[request.param](evening))


def test_no_command_is_left_out_of_these_tests():
    assert set(get_args(get_args(AnyCommand)[0])) <= set(COMMANDS)


@each(COMMANDS)
def test_a_command_counts_once_however_often_it_is_sent_or_tapped(ana, command):
    before = contents(ana.db)
    receipt, once = ana.do(command, "tap"), contents(ana.db)
    assert once != before
    assert (ana.do(command, "tap"), contents(ana.db)) == (receipt, once)
    if not isinstance(command, MEANT_TO_REPEAT):
        with suppress(InputError):
            ana.do(command, "second tap")
        assert contents(ana.db) == once


@each(COMMANDS)
def test_a_command_that_cannot_be_saved_leaves_nothing_and_can_be_sent_again(ana, command):
    before = contents(ana.db)
    failure = OSError(errno.EIO, "The disk has failed")
    with (
        patch("cascadia_scorer.play.commands.add_receipt", side_effect=failure),
        pytest.raises(StorageError),
    ):
        ana.do(command, "tap")
    assert contents(ana.db) == before
    ana.do(command, "tap")
    assert contents(ana.db) != before


@each(COMMANDS)
def test_nothing_is_scored_or_read_under_the_lock(ana, command):
    slow, under_lock = {"score_game", "judge", "check_game", "read", "read_again"}, []

    def watch(frame, event, argument):
        if frame.f_code.co_name in slow and ana.db._connection.in_transaction:
            under_lock.append(frame.f_code.co_name)

    scores._scored_or_refusal.cache_clear()
    sys.setprofile(watch)
    try:
        ana.do(command)
    finally:
        sys.setprofile(None)
    assert under_lock == []


@each(COMMANDS)
def test_no_command_reaches_another_groups_games(ana, command):
    stranger = replace(other_group(ana.db), phone=ana.phone, reader=ana.reader)
    before = contents(ana.db)
    with suppress(InputError):
        stranger.do(command)
    after = contents(ana.db)
    assert [row for table in before for row in before[table] if row not in after[table]] == []


def test_simultaneous_corrections_all_count(ana):
    game = ana.fill(Ana=forest(23))
    places = ana.seat(game, "Ana").holding.landscape

    def put_a_fox(place):
        ana.edit(corrections.SetPiece, game, "Ana", place=place, piece="fox")

    with ThreadPoolExecutor(4) as phones:
        list(phones.map(put_a_fox, places))
    assert list(ana.seat(game, "Ana").holding.landscape.animals().values()) == ["fox"] * 23


def test_one_command_sent_to_two_servers_at_once_counts_once(ana, tmp_path):
    with closing(Database(tmp_path)) as second, ThreadPoolExecutor(4) as threads:
        command = players.AddPlayer(to=Who(name="Ana"))
        outcomes = set(threads.map(lambda it: it.do(command, "tap"), [ana, phone(second)] * 4))
    assert [game.id for game in queries.open_games(ana)] == [it.game for it in outcomes]


def test_a_command_that_arrives_again_while_it_is_being_prepared_counts_once(ana):
    command, first = players.AddPlayer(to=Who(name="Ana")), []
    prepare = players.AddPlayer.prepare

    def overtaken_by_itself(self, visit):
        with patch.object(players.AddPlayer, "prepare", prepare):
            first.append(ana.do(command, "tap"))
        return prepare(self, visit)

    with patch.object(players.AddPlayer, "prepare", overtaken_by_itself):
        assert [ana.do(command, "tap")] == first
    assert len(queries.open_games(ana)) == 1


def other_group(db):
    db.run("INSERT INTO groups (id, created) VALUES ('others', 0)")
    return phone(db, group="others")


def test_two_groups_may_use_the_same_command_id(ana):
    command = players.AddPlayer(to=Who(name="Ana"))
    stranger = other_group(ana.db)
    theirs, ours = (it.do(command, "tap").game for it in (stranger, ana))
    assert [game.id for game in queries.open_games(ana)] == [ours] != [theirs]


def test_two_groups_may_use_the_same_batch_id(ana):
    stranger = other_group(ana.db)
    theirs, ours = (it.send(photo_of(forest(12)), batch="same").game for it in (stranger, ana))
    assert [game.id for game in queries.open_games(ana)] == [ours] != [theirs]


@pytest.mark.parametrize("is_finished_again", [False, True])
def test_old_results_are_not_renewed_over_a_game_that_changes_meanwhile(ana, is_finished_again):
    game, work_out, after = ana.play(Ana=forest(12)).id, scores.work_out_results, []
    ana.db.run("UPDATE games SET rules_version = 0")

    def corrected_meanwhile(*arguments, **options):
        with patch.object(scores, "work_out_results", work_out):
            ana.do(games.Reopen(game=game))
            ana.edit(corrections.SetNature, game, "Ana", value=3)
            if is_finished_again:
                ana.finish(game)
        after.append(contents(ana.db))
        return work_out(*arguments, **options)

    with patch.object(scores, "work_out_results", corrected_meanwhile):
        scores.renew_old_results(ana.db)
    assert [contents(ana.db)] == after


def test_a_second_server_sees_a_change_by_the_games_revision(ana, tmp_path):
    game = ana.fill(Ana=forest(12))
    with closing(Database(tmp_path)) as second:
        there = phone(second)
        before = there.revision(game)
        ana.edit(corrections.SetNature, game, "Ana", value=3)
        assert there.revision(game) > before
        assert there.seat(game, "Ana").holding.nature_tokens == 3


def test_a_correction_is_heard_at_its_own_table_alone(ana):
    game, other, heard = ana.fill(Ana=forest(12)), ana.fill(Ben=forest(12)), []
    before = ana.revision(other), ana.revision(None)
    listening = phone(ana.db, on_change=lambda group, game: heard.append(game))
    listening.edit(corrections.SetNature, game, "Ana", value=3)
    assert (heard, (ana.revision(other), ana.revision(None))) == ([game], before)
