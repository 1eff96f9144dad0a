"""One damaged row costs one game at most."""

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.photos import DiscardPhoto
from cascadia_scorer.storage.errors import DamagedGame
from models.game import Cards
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of

ITS_STEPS = "holding_id IN (SELECT id FROM holdings WHERE game_id = ?)"
ITS_SIGHTINGS = "photo_id IN (SELECT id FROM photos WHERE game_id = ?)"
DAMAGE = {
    "cut step": f"UPDATE steps SET state = substr(state, 1, 9) WHERE {ITS_STEPS}",
    "lost step": f"DELETE FROM steps WHERE {ITS_STEPS}",
    "half a character": f"UPDATE steps SET state = CAST(x'7bc3' AS TEXT) WHERE {ITS_STEPS}",
    "cut reading": f"UPDATE sightings SET reading = substr(reading, 1, 9) WHERE {ITS_SIGHTINGS}",
    "cut setup": "UPDATE games SET setup = substr(setup, 1, 9) WHERE id = ?",
    "odd setup": "UPDATE games SET setup = json_set(setup, '$.scenario', 99) WHERE id = ?",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_beside_a_damaged_game_others_are_listed_started_and_played(ana, damage):
    sound = ana.play(Cards(elk="C"), Ana=forest(12))
    damaged = ana.play(Ana=forest(15)).id
    ana.db.run(DAMAGE[damage], damaged)
    with pytest.raises(DamagedGame):
        ana.table(damaged)
    assert [game.id for game in queries.finished_games(ana, 9)] == [damaged, sound.id]
    assert ana.table(sound.id) == sound
    assert ana.play(Ana=forest(13)).is_finished
    ana.db.run("UPDATE games SET rules_version = 1")
    scores.renew_old_results(ana.db)
    ana.do(DeleteGame(game=damaged))
    assert [ana.totals(it.id) for it in queries.finished_games(ana, 9)] == [
        {"Ana": 15},
        {"Ana": 14},
    ]
    assert ana.db.value("SELECT count(*) FROM pictures") == 2


def test_a_name_cut_in_mid_character_spoils_no_list(ana):
    game = ana.play(Zoë=forest(12)).id
    ana.db.run("UPDATE seats SET name = CAST(substr(CAST(name AS BLOB), 1, 3) AS TEXT)")
    assert ana.totals(game) == {"Zo\ufffd": 14}


def test_a_damaged_photo_can_be_discarded(ana):
    photo = ana.send(photo_of()).photo
    ana.db.run("UPDATE photos SET notes = '{'")
    ana.do(DiscardPhoto(photo=photo))
    assert queries.pending_photos(ana) == []
