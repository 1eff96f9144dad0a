"""The league."""

from datetime import date, datetime

import pytest

from cascadia_scorer.play import league, log, queries, records
from cascadia_scorer.play.commands.games import DeleteGame, PickAchievement, Reopen
from cascadia_scorer.play.commands.log import LeaveOut, SetDay, SetNote
from cascadia_scorer.play.commands.players import ClaimPhone, RemovePlayer, RestorePlayer
from cascadia_scorer.play.commands.regulars import MergeRegulars, RemoveRegular, RenameRegular
from cascadia_scorer.play.summaries import Figure
from cascadia_scorer.storage import groups, results
from models.errors import InputError
from models.period import Period, Span
from models.table import Caveat
from tests.builders import forest
from tests.cascadia_scorer.play.logged import file_of, log_game, opening
from tests.cascadia_scorer.play.tables import phone


def ranking_of(phone, period=""):
    return league.league(phone, Period.named(period, log.now(phone))).together


def table_of(phone, period=""):
    ranking = ranking_of(phone, period)
    return [
        (it.rank, it.regular.name, it.summary.games, it.summary.wins, it.summary.best.points)
        for it in (*ranking.ranked, *ranking.unranked)
    ]


def summaries(phone):
    ranking = ranking_of(phone)
    return {it.regular.name: it.summary for it in (*ranking.ranked, *ranking.unranked)}


def names(phone):
    return sorted(it.name for it in queries.list_regulars(phone))


def test_a_win_among_four_counts_for_more_than_a_win_between_two(ana):
    log_game(ana, {"Ana": 90, "Cy": 80, "Dee": 70, "Eve": 70})
    log_game(ana, {"Ben": 99, "Dee": 10, "Eve": 10})
    log_game(ana, {"Ana": 10, "Cy": 20})
    log_game(ana, {"Ben": 10, "Player 2": 20})
    log_game(ana, {"Ben": 120})
    found = league.league(ana, Period())
    ranked = found.together.ranked
    assert [(it.rank, it.regular.name, it.summary.share_beaten) for it in ranked] == [
        (1, "Ana", 3 / 4),
        (1, "Cy", 3 / 4),
        (3, "Ben", 2 / 3),
        (4, "Dee", 1 / 5),
        (4, "Eve", 1 / 5),
    ]
    ben = ranked[2].summary
    assert (ben.games, ben.wins, ben.average, ben.best) == (2, 1, Figure(54.5), Figure(99))
    assert [(it.regular.name, it.summary.best) for it in found.solo.ranked] == [
        ("Ben", Figure(120))
    ]


@pytest.mark.parametrize(
    ("games", "period", "needed"),
    [
        (2, "", 2),
        (5, "", 3),
        (22, "", 10),
        (22, "2026", 10),
        (22, "2026-01", 3),
        (9, "2026-01-01", 2),
    ],
)
def test_a_guest_who_won_once_stands_below_the_ranks(ana, games, period, needed):
    for _ in range(games - 1):
        log_game(ana, {"Ana": 80, "Ben": 70}, played="2026-01-01")
    log_game(ana, {"Guest": 99, "Ana": 80, "Ben": 70}, played="2026-01-01")
    assert [it[:2] for it in table_of(ana, period)] == [(1, "Ana"), (2, "Ben"), (None, "Guest")]
    assert ranking_of(ana, period).games_needed == needed


@pytest.mark.parametrize(
    ("caveat", "wins", "beaten_of"),
    [
        (Caveat(((90, 90), (85, 95), (70, 70)), True), 0, [(1, 1), (1, 1), (0, 2)]),
        (Caveat(((90, 90), (85, 90), (70, 70)), True), 0, [(1, 1), (1, 1), (0, 2)]),
        (Caveat(((90, 90), (85, 85), None), True), 0, [(1, 1), (0, 1), (0, 0)]),
        (Caveat(((90, 90), (85, 85), (70, 70)), True), 0, [(0, 0), (1, 1), (0, 1)]),
        (Caveat(((88, 92), (80, 89), (70, 82))), 1, [(2, 2), (0, 1), (0, 1)]),
        (Caveat(((88, 92), (80, 86), (70, 72))), 1, [(2, 2), (1, 2), (0, 2)]),
    ],
    ids=["overlap", "touching", "unknown", "a ruling", "second place open", "order certain"],
)
def test_nobody_wins_or_beats_anybody_unless_that_is_certain(ana, caveat, wins, beaten_of):
    table = log_game(ana, {"Ana": 90, "Ben": 85, "Cy": 70})
    results.save_caveat(ana.db, table.id, caveat)
    found = [summaries(ana)[it] for it in ("Ana", "Ben", "Cy")]
    assert [(it.beaten, len(it.outcomes)) for it in found] == beaten_of
    assert [it.wins for it in found] == [wins, 0, 0]
    assert not found[0].is_certain
    assert sum(it.is_winner for it in log.past_games(ana, 1)[0].players) == wins
    rivalries = records.profile(ana, ana.regular("Ana")).record.rivalries
    assert sum(it.ahead for it in rivalries) == beaten_of[0][0]


@pytest.mark.parametrize(
    ("total_range", "average", "best", "to_beat"),
    [
        ((70, 70), Figure(75), Figure(80), 80),
        ((65, 75), Figure(75, is_exact=False), Figure(80), 80),
        ((65, 85), Figure(75, is_exact=False), Figure(80, is_exact=False), 85),
        (None, Figure(75, is_exact=False), Figure(80), 80),
    ],
)
def test_an_average_or_a_best_is_no_surer_than_its_totals(ana, total_range, average, best, to_beat):
    log_game(ana, {"Ana": 80, "Ben": 1}, played="2026-01-01")
    table = log_game(ana, {"Ana": 70, "Ben": 1}, played="2026-01-02")
    results.save_caveat(ana.db, table.id, Caveat((total_range, (1, 1))))
    assert (summaries(ana)["Ana"].average, summaries(ana)["Ana"].best) == (average, best)
    [rivalry] = records.profile(ana, ana.regular("Ana")).record.rivalries
    assert rivalry.margin == Figure(average.points - 1, average.is_exact)
    later = log_game(ana, {"Ana": 99, "Ben": 1}, played="2026-01-03")
    assert results.best_before(ana.db, ana.regular("Ana"), later.id) == to_beat


def test_one_steps_back_through_the_months_and_years_that_have_games(ana, monkeypatch):
    monkeypatch.setattr(league, "now", lambda visit: datetime(2026, 1, 10))
    for day in ("2023-05-01", "2025-10-31", "2025-12-31"):
        log_game(ana, {"Ana": 80, "Ben": 70}, played=day)

    def around(span, key):
        return [it and it.key for it in league.periods_around(ana, Period(span, key))]

    assert around(Span.MONTH, "2026-01") == ["2025-12", None]
    assert around(Span.MONTH, "2025-12") == ["2025-10", "2026-01"]
    assert around(Span.YEAR, "2025") == ["2023", "2026"]
    assert around(Span.NIGHT, "2023-05-01") == [None, "2025-10-31"]


@pytest.mark.parametrize("name", ["2026-13", "0000", "2026-02-30", "２０２６", "26", "' OR 1"])
def test_a_period_that_is_none_means_all_time(name):
    assert Period.named(name, datetime(2026, 1, 1)) == Period()


@pytest.mark.parametrize(
    ("period", "clock", "totals"),
    [
        (Span.NIGHT, "2026-03-14T23:00", [60, 50]),
        (Span.NIGHT, "2026-03-15T01:00", [60, 50]),
        (Span.NIGHT, "2026-03-15T19:00", []),
        (Span.MONTH, "2026-03-15T19:00", [60, 50, 70]),
        (Span.YEAR, "2026-03-15T19:00", [60, 50, 70, 80]),
        ("2026-02", "2026-03-15T19:00", [80]),
        ("2025", "2026-03-15T19:00", [90]),
        ("2026-03-13", "2026-03-15T19:00", [70]),
        (Span.ALL, "2026-03-15T19:00", [60, 50, 70, 80, 90]),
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
    assert [it.key for it in log.earlier_periods(ana, Span.YEAR)] == ["2024", "2022"]


def test_a_game_that_is_not_counted_stays_in_the_log_and_out_of_every_record(ana):
    log_game(ana, {"Ana": 80, "Ben": 70}, played="2026-01-01")
    game = log_game(ana, {"Ana": 10, "Ben": 99}, played="2026-01-02").id
    later = log_game(ana, {"Ben": 75, "Cy": 1}, played="2026-01-03").id
    counted = table_of(ana)

    ana.do(LeaveOut(game=game, is_left_out=True))
    ana.do(Reopen(game=game))
    ana.finish(game)
    assert (None, "Ana", 1, 1, 80) in table_of(ana)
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

    file = opening(file_of(ana, ana.table(game)).encode())
    copy = other.table(other.do(file).game)

    assert (copy.note, copy.is_left_out, table_of(other)) == ("Ben’s birthday\n=cake", True, [])
    assert (copy.seats[0].pick, copy.seats[0].vouched) == ("normal-1", {"normal-7.1"})
    other.do(LeaveOut(game=copy.id, is_left_out=False))
    assert list(records.profile(other, other.regular("Ana")).ticked) == ["normal-1"]


def test_every_figure_follows_a_game_that_moves_to_another_day(ana):
    moved = log_game(ana, {"Ana": 90, "Ben": 70}, played="2026-01-31").id
    stays = log_game(ana, {"Ana": 60, "Ben": 70}, played="2026-02-01").id
    assert table_of(ana, "2026-01")[0] == (1, "Ana", 1, 1, 90)
    assert results.best_before(ana.db, ana.regular("Ana"), stays) == 90

    ana.do(SetDay(game=moved, day=date(2026, 2, 2)))

    assert table_of(ana, "2026-01") == []
    assert table_of(ana, "2026-02")[0] == (1, "Ana", 2, 1, 90)
    assert records.profile(ana, ana.regular("Ana")).record.totals == [60, 90]
    assert [results.best_before(ana.db, ana.regular("Ana"), it) for it in (stays, moved)] == [
        None,
        60,
    ]


def test_a_game_leaves_the_league_while_it_is_open_again_and_when_it_is_deleted(ana):
    game = log_game(ana, {"Ana": 90, "Ben": 70}).id
    ana.do(Reopen(game=game))
    assert table_of(ana) == []
    ana.finish(game)
    assert len(table_of(ana)) == 2
    ana.do(DeleteGame(game=game))
    assert table_of(ana) == []


@pytest.mark.parametrize("damage", ["results SET total = 'junk'", "games SET caveat = '{'"])
def test_a_damaged_game_is_left_out_whole(ana, db, damage):
    log_game(ana, {"Ana": 10, "Ben": 99})
    db.run(f"UPDATE {damage} WHERE rowid = 1")
    log_game(ana, {"Ana": 80, "Ben": 70})
    assert table_of(ana) == [(1, "Ana", 1, 1, 80), (2, "Ben", 1, 0, 70)]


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
    assert table_of(ana)[::2] == [(1, "D’Arcy", 2, 2, 65), (None, "D'Arcy", 1, 1, 80)]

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


def test_a_player_who_was_taken_out_of_a_game_does_not_spoil_it(ana):
    table = log_game(ana, {"Ana": 90, "Typo": 80, "Ben": 70})
    ana.do(Reopen(game=table.id))
    ana.do(RemovePlayer(game=table.id, seat=table.seats[1].id))
    ana.finish(table.id)
    assert table_of(ana) == [(1, "Ana", 1, 1, 90), (2, "Ben", 1, 0, 70)]


def test_an_achievement_from_a_game_that_does_not_count_can_be_ticked_again(ana, db):
    game = log_game(ana, {"Ana": 90, "Ben": 70}).id
    ana.do(PickAchievement(game=game, seat=ana.seat(game, "Ana").id, achievement="normal-1"))
    assert results.ticked_elsewhere(db, ana.regular("Ana"), "another") == {"normal-1"}
    assert results.ticked_elsewhere(db, ana.regular("Ana"), game) == set()
    ana.do(LeaveOut(game=game, is_left_out=True))
    assert results.ticked_elsewhere(db, ana.regular("Ana"), "another") == set()


def test_a_best_to_beat_comes_from_the_players_own_range(ana):
    table = log_game(ana, {"Ana": 90, "Ben": 70}, played="2026-01-01")
    results.save_caveat(ana.db, table.id, Caveat(((90, 90), (68, 75))))
    later = log_game(ana, {"Ana": 91, "Ben": 71}, played="2026-01-02")
    assert results.best_before(ana.db, ana.regular("Ben"), later.id) == 75


def test_of_those_with_too_few_games_the_nearest_to_a_rank_stands_first(ana):
    for guest, total in [("Once", 99), ("Twice", 1), ("Twice", 2), ("Ben", 3)]:
        log_game(ana, {"Ana": 50, guest: total})
    assert [it.regular.name for it in ranking_of(ana).unranked] == ["Twice", "Once", "Ben"]


def test_a_name_goes_with_its_last_game(ana):
    log_game(ana, {"Ana": 90, "Ben": 70})
    ana.do(DeleteGame(game=log_game(ana, {"Ana": 90, "Typo": 70}).id))
    assert names(ana) == ["Ana", "Ben"]


def test_a_phone_follows_its_owner_through_a_merge(ana):
    log_game(ana, {"Ana": 90})
    log_game(ana, {"Anna": 80})
    ana.do(ClaimPhone(regular=ana.regular("Anna")))
    ana.do(MergeRegulars(regular=ana.regular("Anna"), into=ana.regular("Ana")))
    assert ana.me == ana.regular("Ana")


@pytest.mark.parametrize("games", [4, 5])
def test_the_whole_log_is_read_however_it_falls_into_pages(ana, monkeypatch, games):
    monkeypatch.setattr(log, "_GAMES_AT_ONCE", 2)
    ids = [log_game(ana, {"Ana": 80}, played=f"2026-01-0{it + 1}").id for it in range(games)]
    assert [game.id for game, _ in log.games_with_results(ana)] == ids[::-1]


def test_a_note_counts_towards_its_groups_space(ana, db):
    game = log_game(ana, {"Ana": 90}).id
    before = groups.group_bytes(db, ana.group)
    ana.do(SetNote(game=game, note="é" * 1000))
    assert groups.group_bytes(db, ana.group) >= before + 2000
