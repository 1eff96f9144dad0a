"""Which corrections are still made when the outbox is sent again."""

import time

import pytest

from phone.host.replays import corrects_another_reading
from tests.builders import sample_game
from tests.cascadia_scorer.play import tables


@pytest.mark.parametrize(
    ("tapped", "updated", "is_refused"),
    [(-20, -10, True), (-10, -20, False), (5, 10, False)],
    ids=["read again after an update", "read again by the same version", "saved before an update"],
)
def test_a_correction_holds_only_for_the_reader_that_it_was_made_on(
    db, tapped, updated, is_refused
):
    phone = tables.phone(db)
    game, read = phone.fill(Ana=sample_game().players[0].landscape), time.time()
    command = {"sighting": phone.seat(game, "Ana").holding.grid_id}
    envelope = {"id": f"{round(1000 * (read + tapped))}-1-2-3", "command": command}
    assert corrects_another_reading(db, envelope, read + updated) is is_refused
