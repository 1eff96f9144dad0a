from dataclasses import replace

import pytest
from PIL import ImageEnhance

from cascadia_scorer.storage.formats.readings import dump_reading, parse_reading
from models.hexes import Hex
from tests.vision.test_reader import read, sample


@pytest.fixture(scope="module")
def seen():
    """Burnt out enough to leave doubts."""
    return read(ImageEnhance.Brightness(sample()).enhance(2.6)).landscapes[0]


def test_alternatives_are_other_tiles_and_share_out_the_doubt(seen):
    assert any(each.alternatives for each in seen.tiles)
    for each in seen.tiles:
        chances = [chance for _, chance in each.alternatives]
        assert each.tile not in dict(each.alternatives)
        assert chances == sorted(chances, reverse=True)
        assert each.confidence + sum(chances) <= each.presence_confidence + 1e-3


def test_alternatives_and_hidden_places_are_stored(seen):
    reading = replace(seen, hidden=(Hex(9, -2),))
    assert parse_reading(dump_reading(reading)) == reading
