"""The largest pictures that decode within 1 GB, judged from their headers."""

from __future__ import annotations

from contextvars import ContextVar

from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import TiffImageFile

from models.messages import say
from vision.engine.photo_files import PhotoError

_MAX_SIDE = 65_535
"""Pixels, as in JPEG itself. Decoders keep whole rows, and a pointer to each."""
_MAX_PIXELS = 260_000_000
_MEMORY = 800_000_000
memory_allowed = ContextVar("memory_allowed", default=_MEMORY)
"""Bytes for decoding. The command takes the rest of 1 GB; a server needs more, so it sets less."""
_FILE_COPIES = 2
"""Ours and the decoder's."""

# Bytes for a pixel, fitted to measured peaks, where the decoder holds the picture more than once.
_WEBP_BYTES = 15
_HEIF_BYTES = 12
_DEEP_HEIF_BYTES = 16
"""With more than 8 bits, and colour at more than a quarter of the size."""
_PILLOW_BYTES = 4
_ONE_COPY_PIXELS = 133_333_333
"""For the other formats but JPEG: what leaves room for a file of `MAX_BYTES`."""


def pixel_limit(image: Image.Image, file_size: int) -> float:
    memory = memory_allowed.get() - _FILE_COPIES * file_size
    return min(_most_pixels(image, memory), _MAX_PIXELS)


def check_pixels(image: Image.Image, file_size: int) -> None:
    limit = pixel_limit(image, file_size)
    if image.width * image.height > limit:
        raise PhotoError(
            say(
                "photo.too_many_pixels",
                "The photo has {megapixels} megapixels; the limit for a file like it is {most}. "
                "Use a smaller size, or an ordinary JPEG.",
                megapixels=round(image.width * image.height / 1e6),
                most=round(limit / 1e6),
            )
        )
    if max(image.size) > _MAX_SIDE:
        raise PhotoError(
            say(
                "photo.too_long",
                "The picture is {width} × {height} pixels; the limit for a side is {most}.",
                width=image.width,
                height=image.height,
                most=_MAX_SIDE,
            )
        )


def _most_pixels(image: Image.Image, memory: int) -> float:
    if isinstance(image, JpegImageFile):
        if not image.info.get("progressive"):
            return _MAX_PIXELS  # It is shrunk while it is decoded.
        blocks = [across * down for _, across, down, _ in image.layer]
        return memory * max(blocks) / (2 * sum(blocks))  # Two bytes a sample, until the last scan.
    if image.format == "WEBP":
        return memory / _WEBP_BYTES
    if image.format in ("HEIF", "AVIF"):
        is_deep = image.info.get("bit_depth", 8) > 8 and image.info.get("chroma") != 420
        channels = 4 if image.has_transparency_data else 3
        return memory / ((_DEEP_HEIF_BYTES if is_deep else _HEIF_BYTES) * channels / 3)
    if isinstance(image, TiffImageFile) and (extra := _tiff_extra_bytes(image)) > 1:
        return memory / (_PILLOW_BYTES + extra)
    return _ONE_COPY_PIXELS * memory_allowed.get() / _MEMORY


def _tiff_extra_bytes(image: TiffImageFile) -> float:
    """For each pixel: a turned copy, or the buffer of a compressed strip that may be all of it."""
    tags = image.tag_v2
    turned = _PILLOW_BYTES if tags.get(ExifTags.Base.Orientation, 1) != 1 else 0
    if image.info.get("compression") == "raw":
        return turned
    width, height = tags[ExifTags.Base.ImageWidth], tags[ExifTags.Base.ImageLength]
    rows = tags.get(ExifTags.Base.TileLength) or min(
        tags.get(ExifTags.Base.RowsPerStrip, height), height
    )
    share = rows * tags.get(ExifTags.Base.TileWidth, width) / (width * height)
    pixel = max(sum(tags.get(ExifTags.Base.BitsPerSample, ())) / 8, _PILLOW_BYTES)
    return float(max(turned, share * pixel))
