"""The league, and the running tallies behind it."""

import random
from datetime import date, datetime, timedelta

import pytest

from cascadia_scorer.play import league, log, queries, records
from cascadia_scorer.play.commands.games import DeleteGame, Reopen
from cascadia_scorer.play.commands.imports import OpenGameFile
from cascadia_scorer.play.commands.log import LeaveOut, SetDay, SetNote
from cascadia_scorer.play.commands.players import RemovePlayer, RestorePlayer
from cascadia_scorer.play.commands.regulars import MergeRegulars, RemoveRegular, RenameRegular
from cascadia_scorer.storage import results, tallies
from models.errors import InputError
from models.period import Period
from tests.builders import forest
from tests.cascadia_scorer.play.logged import log_game
from tests.cascadia_scorer.play.tables import phone


def table_of(phone, period=Period.ALL):
    return [
        (it.rank, it.regular.name, it.summary.games, it.summary.wins, it.summary.best)
        for it in league.league(phone, period).table
    ]


def names(phone):
    return sorted(it.name for it in queries.list_regulars(phone))


def tallied(db):
    return [sorted(map(tuple, db.run(f"SELECT * FROM {it}"))) for it in ("tallies", "placings")]


def test_a_win_among_four_counts_for_more_than_a_win_between_two(ana):
    log_game(ana, {"Ana": 90, "Cy": 80, "Dee": 70, "Eve": 70})
    log_game(ana, {"Ben": 99, "Cy": 10})
    log_game(ana, {"Ana": 10, "Cy": 20})
    log_game(ana, {"Ben": 10, "Cy": 20})
    log_game(ana, {"Ben": 120})
    found = league.league(ana)
    assert [(it.rank, it.regular.name, it.summary.share_beaten) for it in found.table] == [
        (1, "Ana", 3 / 4),
        (2, "Cy", 4 / 6),
        (3, "Ben", 1 / 2),
        (4, "Dee", 1 / 6),
        (4, "Eve", 1 / 6),
    ]
    ben = found.table[2].summary
    assert (ben.games, ben.win_rate, ben.average, ben.best) == (2, 0.5, 54.5, 99)
    assert [(it.regular.name, it.summary.best) for it in found.solo] == [("Ben", 120)]


@pytest.mark.parametrize(
    ("period", "clock", "totals"),
    [
        (Period.TONIGHT, "2026-03-14T23:00", [60, 50]),
        (Period.TONIGHT, "2026-03-15T01:00", [60, 50]),
        (Period.TONIGHT, "2026-03-15T19:00", []),
        (Period.MONTH, "2026-03-15T19:00", [60, 50, 70]),
        (Period.YEAR, "2026-03-15T19:00", [60, 50, 70, 80]),
        (Period.ALL, "2026-03-15T19:00", [60, 50, 70, 80, 90]),
    ],
)
def test_the_league_and_the_log_keep_to_a_period(ana, monkeypatch, period, clock, totals):
    for module in (league, log):
        monkeypatch.setattr(module, "now", lambda visit: datetime.fromisoformat(clock))
    played = {
        "2025-12-31T23:59+01:00": 90,
        "2026-02-28": 80,
        "2026-03-14T00:30+01:00": 70,
        "2026-03-14T21:00+01:00": 50,
        "2026-03-15T00:30+01:00": 60,
    }
    for moment, total in played.items():
        log_game(ana, {"Ana": total, "Ben": 1}, played=moment)
    assert [it.players[0].total for it in log.past_games(ana, 9, period=period)] == totals
    expected = [(1, "Ana", len(totals), len(totals), max(totals))] if totals else []
    assert table_of(ana, period)[:1] == expected


def test_the_log_narrows_to_a_player_and_an_earlier_year(ana):
    wanted = log_game(ana, {"Ana": 80, "Ben": 70}, played="2024-05-01")
    log_game(ana, {"Ana": 80, "Cy": 70}, played="2024-06-01")
    log_game(ana, {"Ana": 80, "Ben": 70}, played="2022-01-01")
    found = log.past_games(ana, 9, regular=ana.regular("Ben"), period="2024")
    assert [it.id for it in found] == [wanted.id]
    assert log.earlier_years(ana) == [2024, 2022]


def test_a_game_that_is_not_counted_stays_in_the_log_and_out_of_every_record(ana):
    log_game(ana, {"Ana": 80, "Ben": 70}, played="2026-01-01")
    game = log_game(ana, {"Ana": 10, "Ben": 99}, played="2026-01-02").id
    later = log_game(ana, {"Ben": 75, "Cy": 1}, played="2026-01-03").id
    counted = table_of(ana)

    ana.do(LeaveOut(game=game, is_left_out=True))
    ana.do(Reopen(game=game))
    ana.finish(game)
    assert table_of(ana)[0] == (1, "Ana", 1, 1, 80)
    assert results.best_before(ana.db, ana.regular("Ben"), later) == 70
    assert len(log.past_games(ana, 9)) == 3

    ana.do(LeaveOut(game=game, is_left_out=False))
    assert table_of(ana) == counted


def test_a_solo_total_is_no_record_for_a_game_with_others(ana):
    log_game(ana, {"Ana": 110}, played="2026-01-01")
    log_game(ana, {"Ana": 80, "Ben": 1}, played="2026-01-02")
    game = log_game(ana, {"Ana": 90, "Ben": 1}, played="2026-01-03").id
    assert results.best_before(ana.db, ana.regular("Ana"), game) == 80


def test_a_file_keeps_the_note_the_switch_and_what_was_ticked(ana, db):
    game = log_game(ana, {"Ana": 90, "Ben": 10}).id
    db.run("UPDATE seats SET pick = 'normal-1', vouched = 'normal-7.1' WHERE name = 'Ana'")
    ana.do(SetNote(game=game, note=" Ben’s birthday\r\n=cake\x00 "))
    ana.do(LeaveOut(game=game, is_left_out=True))
    db.run("INSERT INTO groups (id, created) VALUES ('other', 0)")
    other = phone(db, group="other")

    file = OpenGameFile(content=queries.game_file(ana.table(game)).encode())
    copy = other.table(other.do(file).game)

    assert (copy.note, copy.is_left_out, table_of(other)) == ("Ben’s birthday\n=cake", True, [])
    assert (copy.seats[0].pick, copy.seats[0].vouched) == ("normal-1", {"normal-7.1"})
    other.do(LeaveOut(game=copy.id, is_left_out=False))
    assert list(records.profile(other, other.regular("Ana")).ticked) == ["normal-1"]


def test_the_tallies_follow_any_run_of_changes(ana, db):
    rng, games = random.Random(4), []

    def check():
        running = tallied(db)
        tallies.tally_afresh(db, ana.group)
        assert running == tallied(db)

    for _ in range(60):
        check()
        game = rng.choice(games) if games else None
        match rng.randrange(7) if game else 0:
            case 0 | 1:
                players = rng.sample(["Ana", "Ben", "Cy", "Dee", "Player 2"], rng.randint(1, 4))
                games.append(log_game(ana, {it: rng.randint(78, 82) for it in players}).id)
            case 2:
                ana.do(SetDay(game=game, day=date(2025, 1, 1) + timedelta(rng.randrange(400))))
            case 3:
                ana.do(LeaveOut(game=game, is_left_out=rng.random() < 0.5))
            case 4:
                ana.do(Reopen(game=game))
            case 5:
                ana.finish(game)
            case 6:
                ana.do(DeleteGame(game=game))
                games.remove(game)
    log_game(ana, {"Anna": 90, "Ben": 80})
    ana.do(MergeRegulars(regular=ana.regular("Anna"), into=ana.regular("Ana")))
    check()


@pytest.mark.parametrize("damage", ["total = 'junk'", "total = 5", "breakdown = '{'"])
def test_deleting_a_damaged_game_takes_out_all_that_it_added(ana, db, damage):
    log_game(ana, {"Ana": 80, "Ben": 70})
    before = tallied(db)
    table = log_game(ana, {"Ana": 10, "Ben": 99})
    db.run(f"UPDATE results SET {damage} WHERE seat_id = ?", table.seats[0].id)
    ana.do(DeleteGame(game=table.id))
    assert tallied(db) == before


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("D'Arcy", "D’Arcy"),
        ("D'Arcy", "d´arcy"),
        ("D'Arcy", "DʼArcy"),
        ("Anne-Marie", "Anne‑Marie"),
        ("Anne-Marie", "Anne–Marie"),
        ("Jo Ann", "Jo\u00a0Ann\u200b"),
        ('Bo "Fox"', "Bo „Fox“"),
        ("Zoë ❤", "Zoe\u0308 ❤\ufe0f"),
    ],
)
def test_names_that_look_alike_are_one_regular(ana, first, second):
    for name in (first, second):
        log_game(ana, {name: 80})
    assert names(ana) == [first]


def test_names_that_differ_by_an_accent_are_two_people(ana):
    log_game(ana, {"Rene": 80, "René": 70})
    assert names(ana) == ["Rene", "René"]


def test_look_alikes_from_an_older_database_stay_whole_and_are_offered_a_merge(ana, db):
    log_game(ana, {"D'Arcy": 80, "Ben": 1})
    log_game(ana, {"Other": 60, "Ben": 1})
    db.run("UPDATE regulars SET name = 'D’Arcy', folded = 'd’arcy' WHERE name = 'Other'")
    log_game(ana, {"D’Arcy": 65, "Ben": 1})
    assert table_of(ana)[:2] == [(1, "D’Arcy", 2, 2, 65), (1, "D'Arcy", 1, 1, 80)]

    staying, leaving = league.look_alikes(ana)
    ana.do(RenameRegular(regular=leaving.id, name="d'Arcy"))
    ana.do(MergeRegulars(regular=leaving.id, into=staying.id))

    assert (table_of(ana)[0], league.look_alikes(ana)) == ((1, "D’Arcy", 3, 3, 80), None)


def test_a_name_that_grows_when_it_is_folded_can_finish_a_game(ana):
    assert ana.play(**{"ß" * 101: forest(12), "ﷺ" * 200: forest(13)}).is_finished


def test_only_a_regular_with_no_games_can_be_removed(ana):
    game = ana.fill(Ana=forest(12), Typo=forest(13))
    remove, seat = RemoveRegular(regular=ana.regular("Typo")), ana.seat(game, "Typo")
    with pytest.raises(InputError, match="Typo is in a game"):
        ana.do(remove)
    ana.do(RemovePlayer(game=game, seat=seat.id))
    ana.do(remove)
    assert names(ana) == ["Ana"]
    ana.do(RestorePlayer(game=game, seat=seat.id))
    assert ana.sizes(game) == {"Ana": 12, "Typo": 13}


@pytest.mark.parametrize(("leaving", "staying"), [("Ann", "Anne"), ("Anne", "Ann")])
def test_a_player_who_is_brought_back_after_a_merge_has_a_name(ana, leaving, staying):
    game = ana.fill(Ann=forest(12), Anne=forest(13))
    seat = ana.seat(game, "Ann")
    ana.do(RemovePlayer(game=game, seat=seat.id))
    ana.do(MergeRegulars(regular=ana.regular(leaving), into=ana.regular(staying)))
    ana.do(RestorePlayer(game=game, seat=seat.id))
    assert ana.sizes(game) == {staying: 13, f"{staying} (2)": 12}
