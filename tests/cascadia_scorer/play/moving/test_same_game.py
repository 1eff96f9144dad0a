"""The same game is one game, different games are two, and a person stays one person."""

from dataclasses import replace
from datetime import date

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands import corrections, games, log, regulars
from cascadia_scorer.play.commands.moving import KeepBoth
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.merging import Aspect
from cascadia_scorer.play.moving.opening import EVERY_GAME
from cascadia_scorer.play.moving.reports import Outcome
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.storage.errors import NotFound
from models.errors import InputError
from models.game import Cards, Game, Player
from models.game_file import dump_game
from models.game_marks import Marks
from tests.builders import forest, game_bytes, sample_game
from tests.cascadia_scorer.play.logged import file_of, opening
from tests.cascadia_scorer.play.moving.stores import (
    WRAPPINGS,
    asked,
    choose,
    dealt,
    every_game,
    link_of,
    only_game,
    opened,
    regulars_of,
    report_on,
    saved,
)
from tests.cascadia_scorer.play.tables import contents

wrapped = pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
ANA, BEN = dealt(1), dealt(2)


def typed(phone):
    game = phone.start("Ana")
    phone.edit(corrections.TypeWildlife, game, "Ana", animal="elk", value=20)
    return phone.finish(game)


def rename(phone, old, new):
    phone.do(regulars.RenameRegular(regular=phone.regular(old), name=new))


@pytest.mark.parametrize(
    "seen",
    [
        {"Ben": BEN, "Ana": ANA},
        {"Ana": ANA.turned(2).shifted(5, -1), "Ben": BEN.turned(5)},
        {"Ben": BEN.mirrored(), "Ana": ANA.turned(3)},
    ],
    ids=["other seats", "turned", "mirrored"],
)
def test_one_game_that_two_people_photographed_counts_once(ana, club, seen):
    ana.play(Ana=ANA, Ben=BEN)
    mine = club.play(**seen)
    assert opened(club, saved(ana)) == {Outcome.UPDATED: 1}
    assert only_game(club).seats == mine.seats
    assert club.db.value("SELECT count(*) FROM photos WHERE game_id = ?", mine.id) == 4
    assert opened(club, saved(ana)) == {Outcome.KNOWN: 1}


def test_a_misread_tile_makes_a_question_and_not_a_second_game(ana, club):
    table = ana.play(Ana=ANA, Ben=BEN)
    place = min(ANA)
    club.play(Ben=BEN.turned(1), Ana=ANA.with_tile(place, None).turned(4))
    assert opened(club, link_of(ana, table)) == {Outcome.DIFFERS: 1}
    assert (len(every_game(club)), asked(club)) == (1, [[Aspect.SCORES]])


def test_other_tiles_in_the_same_outline_are_another_game(ana, club):
    others = [type(ANA)(zip(ANA, dealt(seed).values(), strict=True)) for seed in (3, 4)]
    club.play(Ana=ANA, Ben=BEN)
    assert opened(club, file_of(ana, ana.play(Ana=others[0], Cem=others[1]))) == {Outcome.ADDED: 1}


@wrapped
def test_equal_typed_numbers_prove_nothing(ana, club, wrap):
    typed(club)
    sent = wrap(ana, typed(ana))
    assert [opened(club, sent) for _ in range(2)] == [{Outcome.ADDED: 1}, {Outcome.KNOWN: 1}]


def test_a_typed_file_with_no_id_is_known_by_all_that_it_says(ana):
    players = [{"name": "Ana", "typed": {"wildlife": {"elk": 20}}}]
    first, second = (game_bytes(players=players, played=f"2026-03-0{day}") for day in (1, 2))
    outcomes = [opened(ana, file) for file in (first, second, first)]
    assert outcomes == [{Outcome.ADDED: 1}, {Outcome.ADDED: 1}, {Outcome.KNOWN: 1}]


def test_a_typed_game_is_known_again_after_going_round_by_others(ana, club, store):
    third = store("third")
    opened(club, link_of(ana, typed(ana)))
    opened(third, link_of(club, only_game(club)))
    assert opened(ana, link_of(third, only_game(third))) == {Outcome.KNOWN: 1}


def test_games_of_one_backup_are_two_however_alike(ana, club):
    first = ana.play(Ana=ANA)
    opened(club, file_of(ana, ana.play(Ana=ANA)))
    ana.play(Ana=ANA)
    assert opened(club, saved(ana)) == {Outcome.ADDED: 2, Outcome.UPDATED: 1}
    assert opened(club, saved(ana)) == {Outcome.KNOWN: 3}
    assert ana.do(opening(file_of(ana, first))).game == first.id


def test_a_file_of_the_first_release_is_known_by_its_landscapes(ana):
    over = ana.play(Ana=ANA, Ben=BEN)
    file = dump_game(over.game)
    rename(ana, "Ana", "Anna")
    assert ana.do(opening(file)) == Receipt(game=over.id, notice=Notice.SAME_FILE)


def test_a_copied_file_that_keeps_its_id_can_be_another_game(ana):
    first = ana.play(Ana=ANA)
    file = dump_game(Game((Player("Ana", BEN),)), Marks(first.id, day=date(2026, 1, 1)))
    assert ana.do(opening(file)) == Receipt(game=first.id)
    second = ana.do(KeepBoth(version=next(choices(ana)).version_id)).game
    assert ana.table(first.id).game == first.game
    assert ana.do(opening(file)) == Receipt(game=second, notice=Notice.SAME_FILE)
    assert ana.do(opening(file_of(ana, first))) == Receipt(game=first.id, notice=Notice.SAME_FILE)


def test_a_deleted_game_is_named_and_comes_back_only_when_asked_for(ana):
    tables = [ana.play(Ana=dealt(seed)) for seed in range(3)]
    backup = saved(ana)
    for table in tables:
        ana.do(games.DeleteGame(game=table.id))
    report = report_on(ana, backup)
    assert (report.counts, every_game(ana)) == ({Outcome.DELETED_HERE: 3}, [])
    assert ana.db.value("SELECT count(*) FROM photos") == 0
    first = report.mentions[Outcome.DELETED_HERE][0]
    assert (first.text, first.day) == ("Ana", tables[0].day)
    assert opened(ana, backup, insist=[first.id]) == {
        Outcome.BROUGHT_BACK: 1,
        Outcome.DELETED_HERE: 2,
    }
    assert opened(ana, backup, insist=[EVERY_GAME]) == {Outcome.BROUGHT_BACK: 2, Outcome.KNOWN: 1}
    assert all(table.seats[0].holding.looks for table in every_game(ana))


def test_opening_one_deleted_game_brings_it_back_and_says_so(ana):
    table = ana.play(Ana=ANA)
    link = link_of(ana, table)
    ana.do(games.DeleteGame(game=table.id))
    assert ana.do(opening(link)).notice is Notice.GAME_BACK


def test_a_deletion_elsewhere_is_named_and_deletes_nothing(ana, club):
    table = ana.play(Ana=ANA)
    old = saved(ana)
    opened(club, old)
    ana.do(games.DeleteGame(game=table.id))
    [mention] = report_on(club, saved(ana)).mentions[Outcome.DELETED_THERE]
    assert mention.id == only_game(club).id
    opened(ana, old, insist=[EVERY_GAME])
    assert opened(club, saved(ana)) == {Outcome.KNOWN: 1}


def test_only_a_game_that_was_here_is_called_deleted(ana):
    table = ana.play(Ana=ANA)
    ana.do(games.DeleteGame(game=table.id))
    with pytest.raises(NotFound, match="has been deleted"):
        ana.table(table.id)
    with pytest.raises(NotFound, match="is not here"):
        replace(ana, group="another").table(table.id)


def test_a_file_takes_the_place_of_a_damaged_game(ana):
    over = ana.play(Ana=ANA)
    file = file_of(ana, over)
    ana.db.run("UPDATE steps SET state = '{'")
    opened(ana, file)
    assert only_game(ana).game == over.game
    assert ana.db.value("SELECT game_id FROM photos") == only_game(ana).id


@wrapped
@pytest.mark.parametrize("where", ["here", "there", "both"])
def test_a_renamed_player_stays_one_person(ana, club, wrap, where):
    opened(club, wrap(ana, ana.play(Ana=ANA, Ben=BEN)))
    if where != "here":
        rename(ana, "Ana", "Anna")
    if where != "there":
        rename(club, "Ana", "Annie")
    opened(club, wrap(ana, ana.play(**{regulars_of(ana)[0]: dealt(3)})))
    assert regulars_of(club) == ["Ana" if where == "there" else "Annie", "Ben"]
    assert (len(every_game(club)), asked(club)) == (2, [])


@wrapped
@pytest.mark.parametrize("where", ["here", "there"])
def test_phones_that_never_met_know_a_player_by_an_earlier_spelling(ana, club, wrap, where):
    club.play(Ana=ANA)
    game = ana.play(Ana=BEN).id
    rename(club if where == "here" else ana, "Ana", "Anna")
    opened(club, wrap(ana, ana.table(game)))
    assert len(regulars_of(club)) == 1


def test_a_new_name_is_offered_to_the_side_that_has_not_heard_of_it(ana, club):
    ana.play(Ana=ANA)
    opened(club, saved(ana))
    rename(ana, "Ana", "Anna")
    [offer] = report_on(club, saved(ana)).mentions[Outcome.RENAMED_THERE]
    assert (offer.id, offer.text) == (club.regular("Ana"), "Anna")
    assert opened(ana, saved(club)) == {Outcome.KNOWN: 1}


def test_two_who_were_merged_there_are_pointed_out(ana, club):
    ana.play(Rob=ANA), ana.play(Bob=BEN)
    opened(club, saved(ana))
    ana.do(regulars.MergeRegulars(regular=ana.regular("Bob"), into=ana.regular("Rob")))
    report = report_on(club, saved(ana))
    assert report.counts == {Outcome.KNOWN: 2, Outcome.MERGED_THERE: 1}
    assert report.mentions[Outcome.MERGED_THERE][0].id == club.regular("Bob")
    assert opened(ana, saved(club)) == {Outcome.KNOWN: 2}
    assert regulars_of(ana) == ["Rob"]


def test_a_newcomer_with_somebodys_old_name_is_another_person(ana, club):
    ana.play(Sam=ANA)
    opened(club, saved(ana))
    rename(ana, "Sam", "Sam K")
    ana.play(Sam=BEN)
    opened(club, saved(ana))
    assert [table.seats[0].name for table in every_game(club)] == ["Sam", "Sam (2)"]


def test_a_landscape_that_was_given_to_another_player_is_a_question(ana, club):
    ana.play(Ana=ANA, Ben=BEN)
    club.play(Ben=ANA, Ana=BEN)
    assert opened(club, saved(ana)) == {Outcome.DIFFERS: 1}
    choose(club, "there")
    assert [(it.name, it.holding.landscape) for it in only_game(club).seats] == [
        ("Ana", ANA),
        ("Ben", BEN),
    ]


@pytest.mark.parametrize(("is_sample", "second"), [(False, "sam (2)"), (True, "sam")])
def test_two_of_one_name_in_a_file_are_two_people(ana, is_sample, second):
    game = Game((Player("Sam", forest(12)), Player("sam", forest(15))))
    file = dump_game(game, Marks(is_sample=is_sample))
    added = ana.do(opening(file)).game
    assert ana.totals(added) == {second: 17, "Sam": 12}
    assert ana.do(opening(file)) == Receipt(game=added, notice=Notice.SAME_FILE)


def test_a_saved_sample_comes_back_as_a_sample(ana):
    table = ana.table(ana.do(opening(dump_game(sample_game(), Marks("s", is_sample=True)))).game)
    assert (table.is_sample, scores.is_counted(table)) == (True, False)
    assert ana.do(opening(dump_game(table.game))).game == table.id
    assert queries.list_regulars(ana) == []


def test_the_same_landscapes_on_another_day_are_asked_about(ana, club):
    table = ana.play(Ana=ANA)
    ana.do(log.SetDay(game=table.id, day=date(2026, 1, 1)))
    club.play(Ana=ANA)
    opened(club, saved(ana))
    club.do(KeepBoth(version=next(choices(club)).version_id))
    assert [len(it.seats[0].holding.looks) for it in every_game(club)] == [1, 1]
    assert opened(club, saved(ana)) == {Outcome.KNOWN: 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "cascadia-ga', "damaged"),
        (game_bytes(**{"cards\ud800": 1, "players": [{"tiles": []}]}), "unknown key"),
        (dump_game(replace(sample_game(), cards=Cards(elk="Z"))).encode(), "Z"),
        (b"", "empty"),
    ],
    ids=["cut short", "half a character", "no such card", "empty"],
)
def test_a_file_that_cannot_be_used_says_why_and_adds_nothing(ana, content, cause):
    before = contents(ana.db)
    with pytest.raises(InputError, match=cause) as refusal:
        ana.do(opening(content))
    assert refusal.value.message.encode()
    assert contents(ana.db) == before
