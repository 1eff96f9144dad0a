"""The whole server's peak memory while it reads the largest files that it accepts."""

from __future__ import annotations

import argparse
import asyncio
import io
import math
import tempfile
from pathlib import Path
from typing import Any

import pillow_heif
from PIL import Image

from benchmarks.server_phones import open_phones, watching_server
from cascadia_scorer.server.process import allow_many_connections
from cascadia_scorer.server.service import LAPTOP_DECODING, PUBLIC_DECODING
from cascadia_scorer.ui.api import MOST_PHOTO_BYTES
from sample_photos import sample_photo
from tests.browser.harness import Server
from tests.cascadia_scorer.server.servers import PublicServer
from vision.engine.pillow.limits import memory_allowed, pixel_limit

_FORMATS: dict[str, dict[str, Any]] = {
    "WEBP": {"method": 0, "quality": 30},
    "HEIF": {"quality": 30, "enc_params": {"preset": "ultrafast"}},
    "PNG": {"compress_level": 1},
    "JPEG": {"progressive": True, "subsampling": 0},
}
_ROOM_FOR_THE_FILE = 8_000_000


def _largest(file_format: str) -> tuple[bytes, float]:
    """And its megapixels."""
    image = Image.open(io.BytesIO(sample_photo("North")))

    def saved(scale: float) -> bytes:
        file, size = io.BytesIO(), (int(image.width * scale), int(image.height * scale))
        image.resize(size, Image.Resampling.NEAREST).save(
            file, file_format, **_FORMATS[file_format]
        )
        return file.getvalue()

    pixels = pixel_limit(Image.open(io.BytesIO(saved(0.1))), _ROOM_FOR_THE_FILE) * 0.98
    data = saved(math.sqrt(pixels / (image.width * image.height)))
    assert len(data) < MOST_PHOTO_BYTES
    return data, pixels / 1e6


async def _measure(address: str, key: str, pid: int, pages: int, formats: list[str]) -> None:
    async with open_phones(address, pages) as [phone, *others]:
        key = key or (await phone.create_group()).key
        phone.use_key(key)
        await phone.send(type="try_sample")  # So that the networks are loaded.
        for other in others:
            other.use_key(key)
            await other.look(**phone.location)
        for name in formats:
            data, megapixels = await asyncio.to_thread(_largest, name)
            async with watching_server(pid) as memory:
                reply = await phone.upload(data)
            print(f"  {name} of {megapixels:.0f} MP: {memory[0]:.0f} MB before,", end=" ")
            print(f"{max(memory):.0f} MB at the peak", reply.notice if reply.is_refusal else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formats", nargs="+", choices=_FORMATS, default=list(_FORMATS))
    formats = parser.parse_args().formats
    pillow_heif.register_heif_opener()
    allow_many_connections()
    with tempfile.TemporaryDirectory() as folder:
        print("A laptop with 6 pages open")
        memory_allowed.set(LAPTOP_DECODING)
        laptop = Server(Path(folder))
        try:
            key = laptop.link.partition("key=")[2]
            asyncio.run(_measure(f"{laptop.origin}/", key, laptop.process.pid, 6, formats))
        finally:
            laptop.kill()
        print("A public server with 400 pages open")
        memory_allowed.set(PUBLIC_DECODING)
        with PublicServer(Path(folder)) as server:
            asyncio.run(_measure(server.address, "", server.process.pid, 400, formats))


if __name__ == "__main__":
    main()
