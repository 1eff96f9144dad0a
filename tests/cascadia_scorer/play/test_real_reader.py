"""Photos through `play` with the real reader."""

import io

import pytest
from PIL import ExifTags, Image

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.sample import TrySample
from cascadia_scorer.play.reading import Reader
from cascadia_scorer.storage import games
from cascadia_scorer.storage.database import HOME_GROUP
from models.errors import InputError
from tests import shared_files
from tests.builders import sample_path
from tests.cascadia_scorer.play.tables import Phone, contents


@pytest.fixture
def real(db):
    return Phone(db, HOME_GROUP, "phone", Reader())


def test_the_sample_is_in_nobodys_way_and_nobodys_statistics(real):
    receipt = real.do(TrySample())
    assert real.do(TrySample()) == receipt
    assert real.sizes(receipt.game) == {"North": 23, "East": 23, "South": 23, "West": 23}
    assert queries.open_games(real) == queries.list_regulars(real) == []
    real.finish(receipt.game)
    assert games.last_setup(real.db, real.group, None) is None


def test_a_file_that_is_no_photo_says_so_and_leaves_nothing(real):
    before = contents(real.db)
    with pytest.raises(InputError, match="PDF"):
        real.send(b"%PDF-1.7 and so on")
    assert contents(real.db) == before


def test_a_stored_photo_is_shrunk_and_has_no_location(real):
    exif, file = Image.Exif(), io.BytesIO()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (47.0, 36.0, 0.0)
    large = Image.open(sample_path("render-north.jpg")).resize((3000, 3000))
    large.save(file, "JPEG", exif=exif, comment="Seattle")
    assert Image.open(file).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    [seat] = real.table(real.send(file.getvalue()).game).seats
    jpeg = queries.picture(real, seat.holding.sighting.photo_id)
    assert Image.open(io.BytesIO(jpeg)).size == (1600, 1600)
    assert b"Exif" not in jpeg
    assert b"Seattle" not in jpeg


@pytest.mark.parametrize("copy", ["forwarded", "twice-in-a-chat", "mirrored"])
def test_a_copy_of_a_photo_is_the_same_player(real, copy):
    file = shared_files.shared(f"files/pictures/north-{copy}.jpg").read_bytes()
    game = real.send(sample_path("render-north.jpg").read_bytes()).game
    before = real.seat(game, "Player 1").holding
    assert real.send(file, game=game).photo is None
    [after] = (seat.holding for seat in real.table(game).seats)
    assert (after.landscape, after.nature_tokens) == (before.landscape, before.nature_tokens)
