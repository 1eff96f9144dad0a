"""Decodes a photo file with Pillow, in whatever form a phone wrote it."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import filetype  # type: ignore[import-untyped]
import numpy as np
import pillow_heif
from PIL import ExifTags, Image
from PIL.AvifImagePlugin import AvifImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile

from models.advice import Advice
from vision.engine.photo_files import DAMAGED, ENOUGH_PIXELS, RAW, PhotoError, what_it_is_instead
from vision.engine.pillow.colours import ColourSpace, in_srgb
from vision.engine.pillow.limits import check_pixels
from vision.engine.pillow.repairs import REPAIRS
from vision.photo import Photo

# Importing these registers them, in a fraction of the time that all of Pillow's formats take.
_READERS = (
    JpegImageFile,
    PngImageFile,
    pillow_heif.HeifImageFile,
    AvifImageFile,
    WebPImageFile,
    TiffImageFile,
    BmpImageFile,
    GifImageFile,
)
_FORMATS = [str(reader.format) for reader in _READERS]
_BAND_PIXELS = 2_000_000
"""A large picture is converted this much at a time, or its memory would double."""

# By EXIF orientation. `ImageOps.exif_transpose` also rewrites the EXIF, which odd tags can defeat.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
warnings.filterwarnings("ignore", module=r"PIL\.")  # It remarks on odd metadata that it then skips.


def decode_with_pillow(data: bytes) -> Photo:
    formats = _formats_of(data)
    if not formats:
        raise PhotoError(what_it_is_instead(data))
    photo = _first_to_decode(data, formats)
    if "TIFF" in formats and (not photo or max(photo.size) < ENOUGH_PIXELS) and _is_raw(data):
        raise PhotoError(RAW)  # A preview of full size serves as well as a JPEG.
    if not photo:
        raise PhotoError(DAMAGED)
    return photo


def _formats_of(data: bytes) -> list[str]:
    """Those of Pillow's readers that know the file's first bytes."""
    tests = {name: Image.OPEN[name][1] for name in _FORMATS}
    return [name for name, accepts in tests.items() if accepts and accepts(data[:16]) is True]


def _first_to_decode(data: bytes, formats: list[str]) -> Photo | None:
    for attempt in _attempts(data, formats):
        try:
            return attempt()
        except PhotoError:
            raise
        except Exception:  # Damage makes Pillow's parsers raise errors of every kind.
            continue
    return None


def _attempts(data: bytes, formats: list[str]) -> Iterator[Callable[[], Photo]]:
    for name in formats:
        decode = partial(_decode, file_format=name)
        yield partial(decode, data)
        if name in REPAIRS:
            yield partial(REPAIRS[name], data, decode)


def _decode(data: bytes, file_format: str) -> Photo:
    # `Image.open` would refuse a phone's 200 MP JPEG. Our own limits apply instead.
    open_format = Image.OPEN[file_format][0]
    with open_format(io.BytesIO(data), "") as image:
        check_pixels(image, len(data))
        width, height = image.size
        if file_format == "JPEG":
            scale = min(ENOUGH_PIXELS / max(image.size), 1)
            image.draft(None, (max(1, int(width * scale)), max(1, int(height * scale))))
        image.load()
        if file_format == "TIFF":  # Pillow has turned it upright already.
            width, height = image.size
        orientation, space = _orientation(image), ColourSpace.of(image, data)
        small = _reduced(image)
    del image  # Its pixels may take most of our memory.
    converted = in_srgb(small, space)
    upright = converted or small.convert("RGB")
    if orientation in _TURNS:
        upright = upright.transpose(_TURNS[orientation])
    size = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
    return Photo(np.asarray(upright), size, () if converted else (Advice.COLOURS_OFF,))


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # Broken EXIF spoils no pixel, and a landscape reads any way up.
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _reduced(image: Image.Image) -> Image.Image:
    """In an 8-bit mode, less than twice the size that the reader needs."""
    factor = max(1, max(image.size) // ENOUGH_PIXELS)
    if factor == 1 and image.format in ("JPEG", "MPO"):
        return image
    small_size = (math.ceil(image.width / factor), math.ceil(image.height / factor))
    small = Image.new(image.mode if image.mode in ("CMYK", "L") else "RGB", small_size)
    rows = factor * math.ceil(_BAND_PIXELS / (image.width * factor))
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        small.paste(_opaque(band).reduce(factor), (0, top // factor))
    return small


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _is_raw(tiff: bytes) -> bool:
    """Most RAW files are TIFFs whose first picture is a preview of the sensor's data."""
    with suppress(Exception):  # Tags that cannot be read show nothing.
        tags = Image.Exif()
        tags.load(tiff)
        is_preview = tags.get(ExifTags.Base.NewSubfileType) == 1
        return (
            is_preview
            or ExifTags.Base.DNGVersion in tags
            or filetype.guess_extension(tiff) == "cr2"
        )
    return False
