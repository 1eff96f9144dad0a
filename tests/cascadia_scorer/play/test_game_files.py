"""Opening a game file never makes a game count twice."""

from contextlib import closing
from dataclasses import replace

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands.corrections import SetNature, TypeWildlife
from cascadia_scorer.play.commands.games import DeleteGame, Reopen
from cascadia_scorer.play.commands.imports import OpenGameFile
from cascadia_scorer.play.commands.regulars import RenameRegular
from cascadia_scorer.play.commands.rules import SetChallenge
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.storage.database import Database
from models.errors import InputError
from models.game import Cards, Game, Player
from models.game_file import dump_game
from models.game_marks import Marks
from tests.builders import forest, game_bytes, sample_game
from tests.cascadia_scorer.play.tables import contents, phone


@pytest.fixture
def elsewhere(tmp_path):
    """A phone on another laptop."""
    with closing(Database(tmp_path / "elsewhere")) as db:
        yield phone(db)


def open_file(phone, text):
    return phone.do(OpenGameFile(content=text.encode()))


def finished(phone):
    return [game.id for game in queries.finished_games(phone, 99)]


def unmarked(table):
    """As the first release saved it: with no id, date or marks."""
    return dump_game(table.game)


def correct(phone, game):
    phone.do(Reopen(game=game))
    phone.edit(SetNature, game, "Ana", value=9)
    return phone.finish(game)


saved_either_way = pytest.mark.parametrize("save", [queries.game_file, unmarked])


def test_a_file_brings_a_finished_game_to_another_laptop_with_its_date(ana, elsewhere):
    game = ana.fill(ana.start("Ana", "Ben"), Ana=forest(12))
    ana.edit(TypeWildlife, game, "Ben", animal="elk", value=20)
    ana.do(SetChallenge(game=game, restriction=6))
    here = ana.finish(game)
    there = elsewhere.table(open_file(elsewhere, queries.game_file(here)).game)
    assert (there.game, there.played, there.is_finished) == (here.game, here.played, True)
    assert elsewhere.totals(there.id) == {"Ben": 20, "Ana": 14}


@saved_either_way
def test_a_game_that_is_here_is_opened(ana, save):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    assert open_file(ana, save(over)) == Receipt(game=over.id, notice=Notice.SAME_FILE)
    ana.do(RenameRegular(regular=ana.regular("Ana"), name="Anna"))
    assert open_file(ana, save(over)) == Receipt(game=over.id, notice=Notice.SAME_FILE)
    assert finished(ana) == [over.id]


@saved_either_way
def test_a_file_with_a_waiting_player_is_added_once_and_stays_open(ana, elsewhere, save):
    file = save(ana.table(ana.fill(ana.start("Ana", "Ben"), Ana=forest(12))))
    [game] = {open_file(elsewhere, file).game for _ in range(3)}
    assert (elsewhere.sizes(game), finished(elsewhere)) == ({"Ana": 12, "Ben": 0}, [])
    elsewhere.finish(elsewhere.fill(game, Ben=forest(15)))
    assert open_file(elsewhere, file) == Receipt(game=game, notice=Notice.OLDER_FILE)


def test_a_game_that_was_saved_open_has_no_winner_yet(ana, elsewhere):
    table = ana.table(ana.fill(Ana=forest(12), Ben=forest(15)))
    file = queries.game_file(table)
    assert open_file(ana, file).game == table.id
    assert queries.is_open(elsewhere, open_file(elsewhere, file).game)


@saved_either_way
def test_a_file_saved_before_a_correction_opens_the_corrected_game(ana, save):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    corrected = correct(ana, over.id)
    assert open_file(ana, save(over)) == Receipt(game=over.id, notice=Notice.OLDER_FILE)
    assert (finished(ana), ana.table(over.id)) == ([over.id], corrected)


@saved_either_way
def test_a_file_that_was_corrected_elsewhere_counts_only_when_a_player_says(ana, elsewhere, save):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    first = open_file(elsewhere, save(over)).game
    edited = save(correct(ana, over.id))
    [copy] = {open_file(elsewhere, edited).game for _ in range(2)}
    assert (elsewhere.table(copy).twin_id, finished(elsewhere)) == (first, [first])
    elsewhere.do(DeleteGame(game=first))
    elsewhere.finish(copy)
    assert (finished(elsewhere), elsewhere.totals(copy)) == ([copy], {"Ana": 21, "Ben": 17})


def test_a_saved_sample_comes_back_as_a_sample(ana):
    file = dump_game(sample_game(), Marks("sample", is_sample=True))
    table = ana.table(open_file(ana, file).game)
    assert (table.is_sample, scores.is_counted(table)) == (True, False)
    assert open_file(ana, unmarked(table)).game == table.id
    assert queries.list_regulars(ana) == []


@pytest.mark.parametrize(("is_sample", "second"), [(False, "sam (2)"), (True, "Player 2")])
def test_two_of_one_name_in_a_file_are_two_people(ana, is_sample, second):
    game = Game((Player("Sam", forest(12)), Player("sam", forest(15))))
    file = dump_game(game, Marks(is_sample=is_sample))
    added = open_file(ana, file).game
    assert ana.totals(added) == {second: 17, "Sam": 12}
    assert open_file(ana, file) == Receipt(game=added, notice=Notice.SAME_FILE)


def test_a_file_brings_back_a_game_that_is_damaged_or_deleted(ana):
    over = ana.play(Ana=forest(12))
    ana.db.run("UPDATE steps SET state = '{'")
    restored = open_file(ana, queries.game_file(over)).game
    assert ana.table(restored).game == over.game
    ana.do(DeleteGame(game=restored))
    assert ana.table(open_file(ana, queries.game_file(over)).game).game == over.game


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "cascadia-ga', "damaged"),
        (game_bytes(**{"cards\ud800": 1, "players": [{"tiles": []}]}), "unknown key"),
        (dump_game(replace(sample_game(), cards=Cards(elk="Z"))).encode(), "Z"),
    ],
    ids=["cut short", "half a character", "no such card"],
)
def test_a_file_that_cannot_be_used_says_why_and_adds_nothing(ana, content, cause):
    before = contents(ana.db)
    with pytest.raises(InputError, match=cause) as refusal:
        ana.do(OpenGameFile(content=content))
    assert refusal.value.message.encode()
    assert contents(ana.db) == before
