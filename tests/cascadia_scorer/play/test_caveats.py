"""A game that is finished with something open says so, wherever it goes."""

import json
from dataclasses import replace

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands.corrections import Accept, TypeWildlife
from cascadia_scorer.play.commands.games import ConfirmResult, Reopen
from cascadia_scorer.play.commands.players import HandOver, MoveToGame
from cascadia_scorer.play.commands.rules import SetChallenge
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage import results
from cascadia_scorer.storage.database import Database
from models.game import Cards, Game, Player, Typed
from models.game_file import dump_game
from models.tiles import Animal
from scoring.account import Kind
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.logged import file_of, opening
from tests.cascadia_scorer.play.looking import TOKENS, look
from tests.cascadia_scorer.play.tables import if_taken, phone, photo_of, reading_of

NORTH, _, _, WEST = sample_game().players
HIDDEN = tuple(sorted(NORTH.landscape)[:2])


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "other").mkdir()
    db = Database(tmp_path / "other")
    yield phone(db)
    db.close()


def covered_game(me):
    """A hand covers two of Ann's tiles."""
    seen = NORTH.landscape.with_tile(HIDDEN[0], None).with_tile(HIDDEN[1], None)
    game = me.fill(
        Ann=reading_of(seen, nature=2, nature_sure=True, hidden=HIDDEN),
        Dan=reading_of(WEST.landscape, nature=1, nature_sure=True),
    )
    me.set_cards(game, Cards())
    return game


def is_in_statistics(me, game):
    return bool(me.db.value("SELECT is_counted FROM games WHERE id = ?", game))


def test_the_caveat_stays_with_the_result_and_the_log(ana):
    table = ana.finish(covered_game(ana), confirm=False)
    scored = scores.score(table)
    assert (scored.is_winner_open, scored.is_settled, scored.total_range(0)) == (True, False, None)
    assert queries.listed_game(ana, table.id).caveat == table.caveat


def test_an_impossible_game_sets_no_record_or_achievement_until_it_is_confirmed(ana):
    ana.play_sample("Ann")
    game = ana.fill(Ann=forest(90))
    ana.do(SetChallenge(game=game, scenario=1))

    def honours():
        table = ana.table(game)
        said = queries.closing_remarks(ana, table, scores.score(table))
        ticked = results.ticked_elsewhere(ana.db, ana.regular("Ann"), "")
        return any("personal best" in it.message for it in said), ticked

    ana.finish(game, confirm=False)
    assert honours() == (False, set())
    ana.do(ConfirmResult(game=game))
    assert honours() == (True, {"scenario-1"})


def test_a_player_with_one_typed_number_keeps_a_game_out_of_the_statistics(ana):
    game = ana.fill(ana.start("Ben"), Ann=NORTH.landscape)
    ana.edit(TypeWildlife, game, "Ben", animal="bear", value=11)
    assert ana.finish(game, confirm=False).caveat.ranges[0] is None
    assert not is_in_statistics(ana, game)


def test_an_answer_before_the_result_leaves_no_caveat(ana):
    game = covered_game(ana)
    ana.finish(game, confirm=False)
    ana.do(Reopen(game=game))
    [point] = queries.game_state(ana, game).account.questions
    ana.edit(Accept, game, "Ann", point=point.key)
    assert ana.finish(game, confirm=False).caveat is None
    assert is_in_statistics(ana, game)


def test_confirming_a_game_that_has_been_opened_again_changes_nothing(ana, ben):
    game = covered_game(ana)
    ana.finish(game, confirm=False)
    ben.do(Reopen(game=game))
    ana.do(ConfirmResult(game=game))
    assert ana.table(game).caveat.needs_confirming
    assert not is_in_statistics(ana, game)


def test_the_caveat_survives_the_game_file_and_opening_that_game_again(ana, elsewhere):
    table = ana.finish(covered_game(ana), confirm=False)
    game = elsewhere.do(opening(file_of(ana, table).encode())).game
    assert elsewhere.table(game).caveat == table.caveat
    assert not is_in_statistics(elsewhere, game)
    elsewhere.do(Reopen(game=game))
    asked = queries.game_state(elsewhere, game).account.questions
    assert (Kind.SAVED, 0) in [(point.kind, point.seat) for point in asked]
    assert elsewhere.finish(game, confirm=False).caveat.could_change_winner


def test_an_odd_game_that_counts_still_counts_after_the_game_file(ana, elsewhere):
    game = covered_game(ana)
    ana.edit(Accept, game, "Ann", point="tiles:21")
    file = file_of(ana, ana.finish(game, confirm=False))
    assert is_in_statistics(elsewhere, elsewhere.do(opening(file.encode())).game)


def test_a_certain_game_has_no_caveat_in_its_file(ana):
    assert "caveat" not in json.loads(file_of(ana, ana.play_sample()))


@pytest.mark.parametrize(
    ("rival", "counts"),
    [
        (WEST, True),
        (replace(WEST, landscape=forest(31)), False),
        (Player("Ben", typed=Typed({Animal.BEAR: 11})), False),
    ],
)
def test_a_file_with_no_caveat_gets_one_if_it_is_miscounted_or_half_typed(ana, rival, counts):
    game = ana.do(opening(dump_game(Game((NORTH, rival))).encode())).game
    assert is_in_statistics(ana, game) is counts


def test_finishing_confirms_the_cards_that_were_shown(ana):
    game = ana.fill(Ann=reading_of(NORTH.landscape, nature=2, nature_sure=True))
    assert [point.kind for point in queries.game_state(ana, game).account.points] == [Kind.CARDS]
    table = ana.finish(game, confirm=False)
    assert (table.caveat, table.setup.has_open_cards) == (None, False)


def sent_with_a_misread(ana, elsewhere):
    """Ann's landscape has a doubtful token that is wrong. Returns the game, open, elsewhere."""
    game = ana.fill(
        Ann=look(misread=TOKENS[:3], nature=2, nature_sure=True),
        Dan=reading_of(WEST.landscape, nature=1, nature_sure=True),
    )
    ana.set_cards(game, Cards())
    game = elsewhere.do(opening(file_of(ana, ana.finish(game, confirm=False)).encode())).game
    elsewhere.do(Reopen(game=game))
    return game


def saved_doubts(me, game):
    state = queries.game_state(me, game)
    return [state.table.seats[it.seat].name for it in state.account.points if it.kind is Kind.SAVED]


def test_a_saved_doubt_follows_its_landscape(ana, elsewhere):
    game = sent_with_a_misread(ana, elsewhere)
    assert saved_doubts(elsewhere, game) == ["Ann"]
    held, dan = elsewhere.seat(game, "Ann").holding_id, elsewhere.seat(game, "Dan")
    swap = if_taken("swap", dan)
    elsewhere.do(HandOver(game=game, holding=held, to=Who(seat=dan.id), if_taken=swap))
    assert saved_doubts(elsewhere, game) == ["Dan"]
    moved = elsewhere.do(MoveToGame(game=game, holding=held)).game
    assert (saved_doubts(elsewhere, game), saved_doubts(elsewhere, moved)) == ([], ["Dan"])


@pytest.mark.parametrize(("shown", "doubted"), [(23, []), (15, ["Ann"])])
def test_a_photo_puts_right_what_was_saved_in_doubt(ana, elsewhere, shown, doubted):
    elsewhere.reader.recognises = True
    game = sent_with_a_misread(ana, elsewhere)
    elsewhere.send(photo_of(look(only=sorted(NORTH.landscape)[:shown])), game=game)
    assert elsewhere.seat(game, "Ann").holding.landscape == NORTH.landscape
    assert saved_doubts(elsewhere, game) == doubted
