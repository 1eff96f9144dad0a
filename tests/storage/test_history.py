import time

import pytest

from storage import history
from storage.games import add_game
from storage.history import Result


def played(db, *results, is_sample=False):
    game_id = add_game(db, is_sample=is_sample)
    history.save_results(db, game_id, [Result(*result) for result in results])
    return game_id


def test_records_count_finished_real_games_only(db):
    played(db, ("Zoë", 80, True), ("Ben", 70, False))
    played(db, ("zoe\u0308", 90, False), ("Ben", 95, True))
    played(db, ("Zoë", 100, False), ("Player 2", 101, True))
    played(db, ("Zoë", 1, True), ("Ben", 0, False), is_sample=True)
    played(db, ("Zoë", 2, False), ("Ben", None, False))
    zoe, ben = history.records(history.past_games(db))
    assert (zoe.name, zoe.totals, zoe.wins, zoe.trend) == ("Zoë", [80, 90, 100], 1, 10)
    assert (ben.totals, ben.wins) == ([70, 95], 1)


@pytest.mark.parametrize(
    ("minutes_ago", "total", "is_offered"),
    [(5, 80, True), (45, 80, False), (45, None, True), (600, None, False)],
)
def test_a_game_is_in_progress_while_it_is_counted_or_awaited(db, minutes_ago, total, is_offered):
    played(db, ("Ana", total, False))
    db.run("UPDATE games SET started = ?1, changed = ?1", time.time() - 60 * minutes_ago)
    assert bool(history.game_in_progress(db)) == is_offered
