"""The files that the last release mishandled."""

import pytest

from cascadia_scorer.play.moving.reports import Outcome
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.requests import Request
from tests.cascadia_scorer.play.moving.stores import every_game, opened
from tests.shared_files import shared

FOLDER = shared("files/backups")
ALL = {Outcome.ADDED: 3, Outcome.PHOTO_ADDED: 1}
OUTCOMES = {
    "backslashes": {Outcome.ADDED: 3},
    "backslashes-in-folder": {Outcome.ADDED: 3},
    "lzma": {Outcome.ADDED: 3},
    "damaged-directory": {Outcome.ADDED: 3, Outcome.FILE_LOST: 2},
    "junk-jpeg": ALL | {Outcome.PHOTO_DAMAGED: 1},
    "nan-in-a-reading": ALL | {Outcome.READING_DAMAGED: 1},
    "tiny-homography": ALL | {Outcome.READING_DAMAGED: 1},
    "long-lists": ALL | {Outcome.READING_DAMAGED: 1},
    "old-loose-photos": ALL | {Outcome.PHOTO_ADDED: 3},
}


def file(name):
    return (FOLDER / f"{name}.zip").read_bytes()


@pytest.mark.parametrize("name", OUTCOMES)
def test_it_says_what_it_added_and_every_screen_of_that_shows(club, name):
    assert opened(club, file(name)) == OUTCOMES[name]
    assert len(every_game(club)) == 3
    for table in every_game(club):
        places = ["view=more", "", *(f"view=landscape&seat={it.id}" for it in table.seats)]
        for place in places:
            response = answer(Request(f"screen?game={table.id}&{place}", club))
            assert response.status == 200 and b"cannot be shown" not in response.body


@pytest.mark.parametrize("name", ["same-game-other-seats", "same-game-turned"])
def test_one_game_that_two_people_photographed_counts_once(club, name):
    assert opened(club, file("same-game-mine")) == {Outcome.ADDED: 1}
    assert opened(club, file(name)) == {Outcome.KNOWN: 1}
