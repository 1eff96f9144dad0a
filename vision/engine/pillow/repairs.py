"""Files whose pixels are sound, though Pillow stumbles on what surrounds them."""

from __future__ import annotations

import io
import re
from collections.abc import Callable

import numpy as np
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import ChunkStream

from vision.engine.photo_files import DAMAGED, PhotoError
from vision.photo import Photo

Decode = Callable[[bytes], Photo]

_JPEG_END = b"\xff\xd9"
_FILLER = bytes(32)
"""More than the decoder reads ahead, and too little to stand in for a part of the picture."""
# Any marker but those of a stuffed byte, a restart, and the next scan with its tables.
_PAST_THE_SCANS = re.compile(rb"\xff[^\x00\xc4\xd0-\xd7\xda\xdd\xff]")

_PNG_SIGNATURE_BYTES = 8
_PNG_TEXT = (b"tEXt", b"zTXt", b"iTXt")


def jpeg_with_no_end(data: bytes, decode: Decode) -> Photo:
    """Samsung's panoramas lack the end marker. A photo that is really cut short still fails."""
    file = io.BytesIO(data)
    is_progressive = JpegImageFile(file).info.get("progressive")  # Stops at the first scan.
    trailer = _PAST_THE_SCANS.search(data, file.tell())
    scans = memoryview(data)[: trailer.start() if trailer else None]
    if not is_progressive:
        return decode(b"".join([scans, _FILLER]))
    # This kind needs the marker, which would also hide a cut. Filler changes only a cut picture.
    photo = decode(b"".join([scans, _JPEG_END]))
    if not np.array_equal(photo.pixels, decode(b"".join([scans, _FILLER, _JPEG_END])).pixels):
        raise PhotoError(DAMAGED)
    return photo


def png_without_text(data: bytes, decode: Decode) -> Photo:
    """Photo editors write more XMP than Pillow will unpack."""
    file, whole = io.BytesIO(data), memoryview(data)
    kept = [whole[: file.seek(_PNG_SIGNATURE_BYTES)]]
    chunks, kind = ChunkStream(file), b""
    while kind != b"IEND":
        start = file.tell()
        kind, body, length = chunks.read()
        end = file.seek(body + length + 4)  # A checksum follows the body.
        if kind not in _PNG_TEXT:
            kept.append(whole[start:end])
    return decode(b"".join(kept))


REPAIRS: dict[str, Callable[[bytes, Decode], Photo]] = {
    "JPEG": jpeg_with_no_end,
    "PNG": png_without_text,
}
