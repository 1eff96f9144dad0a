import numpy as np
import pytest

from models.hexes import Hex
from vision.card_print import doubting_print, is_diagram
from vision.geometry import affine
from vision.lattice import Lattice
from vision.nature_check import NatureCandidates

# 140 pixels wide, where a real tile is 95.
CARD = affine(np.eye(2) * 2, (300, 100))
ON_THE_PANEL, BESIDE_IT = (370, 280), (600, 280)


@pytest.mark.parametrize(
    ("tile_width", "middle", "cards", "expected"),
    [
        (18, ON_THE_PANEL, [CARD], True),
        (95, ON_THE_PANEL, [CARD], False),
        (18, BESIDE_IT, [CARD], False),
        (18, ON_THE_PANEL, [], False),
    ],
)
def test_hexes_that_fit_on_a_card_are_its_diagram(tile_width, middle, cards, expected):
    places = [Hex(0, 0), *Hex(0, 0).neighbours()]
    hexes = Lattice({at: np.multiply(at.position, tile_width) + middle for at in places})
    assert is_diagram(hexes, cards) == expected


def test_only_a_plain_nature_token_counts_on_a_card():
    points = np.array([ON_THE_PANEL, ON_THE_PANEL, BESIDE_IT])
    seen = NatureCandidates(points, np.array([0.7, 0.999, 0.7]), np.zeros(3), np.zeros(3))
    assert doubting_print(seen, [CARD]).chances == pytest.approx([0.1, 0.98, 0.7], abs=0.01)
    assert doubting_print(seen, []).chances == pytest.approx(seen.chances)
