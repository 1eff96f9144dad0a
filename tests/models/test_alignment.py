import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.alignment import Alignment
from models.homography import project_xy
from tests.builders import hexes
from tests.vision.looks.seeing import ASLANT, NORTH, look

alignments = st.builds(Alignment, st.integers(0, 5), hexes, st.booleans())


@given(alignments, alignments, hexes)
def test_alignments_follow_and_undo_each_other(first, second, place):
    assert first.then(second).place(place) == second.place(first.place(place))
    assert first.then(first.inverse()) == Alignment()


@given(alignments)
def test_an_aligned_reading_still_lies_on_its_photo(alignment):
    reading = alignment.reading(look(NORTH, view=ASLANT).reading)
    for read in reading.tiles[:3]:
        assert project_xy(reading.homography, *read.place.position) == pytest.approx(read.center)
