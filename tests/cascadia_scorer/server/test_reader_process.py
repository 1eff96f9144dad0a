import io

import pytest
from PIL import Image

from cascadia_scorer.server import reader_process
from cascadia_scorer.server.reader_process import ReaderProcess
from cascadia_scorer.storage.errors import StorageError
from models.errors import InputError
from sample_photos import sample_photo


@pytest.fixture(scope="module")
def reader():
    running = ReaderProcess(decoding_bytes=50_000_000)
    yield running
    running.close()
    with pytest.raises(StorageError, match="restarting"):
        running.read(b"")


def test_a_refusal_keeps_its_kind_and_the_memory_allowed_applies(reader):
    file = io.BytesIO()
    Image.new("RGB", (2000, 2000), "green").save(file, "WEBP", method=0)
    with pytest.raises(InputError) as refusal:
        reader.read(file.getvalue())
    assert refusal.value.message.kind == "photo.too_many_pixels"


def test_a_dead_process_is_replaced(reader):
    reader.start()
    reader.process.kill()
    jpeg, reading = reader.read(sample_photo("North"))
    assert jpeg.startswith(b"\xff\xd8")
    assert len(reading.landscapes) == 1


def test_a_photo_that_hangs_it_costs_that_photo_alone(reader, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(reader_process, "_MOST_SECONDS", 0)
        with pytest.raises(RuntimeError, match="died twice"):
            reader.read(sample_photo("North"))
    with pytest.raises(InputError, match="empty"):
        reader.read(b"")
