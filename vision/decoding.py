"""From a file's bytes, in whatever form a phone wrote them, to an upright sRGB photo."""

from __future__ import annotations

import io
import math
import warnings

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from models.errors import InputError
from vision.photo import Photo

MAX_BYTES = 150_000_000
MAX_PIXELS = 260_000_000
"""For a baseline JPEG, which is shrunk while it is decoded."""
MAX_DECODING_BYTES = 800_000_000

_LONG_SIDE = 1600
_FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "TIFF", "BMP", "GIF")
# Peak memory for each pixel of a format that must be decoded whole.
_BYTES_A_PIXEL = {"HEIF": 12, "AVIF": 12, "WEBP": 15}
_OTHER_FILES = {
    "a PDF": (b"%PDF",),
    "a video": (
        b"ftypisom",
        b"ftypmp4",
        b"ftypqt",
        b"ftyp3g",
        b"ftypM4V",
        b"\x1aE\xdf\xa3",
        b"AVI ",
    ),
    "an archive": (b"PK\x03\x04",),
}

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # Our own limits apply, and Pillow's would refuse a 200 MP photo.


class PhotoError(InputError):
    """The file is no photo that the reader can use."""


def _check_file_size(size: int) -> None:
    if size == 0:
        raise PhotoError("The file is empty.")
    if size > MAX_BYTES:
        raise PhotoError(
            f"The file has {size / 1e6:.0f} MB; the limit is {MAX_BYTES / 1e6:.0f} MB."
        )


def decode_photo(data: bytes) -> Photo:
    _check_file_size(len(data))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow remarks on odd metadata that it then skips.
            photo = _decode(data)
    except PhotoError:
        raise
    except UnidentifiedImageError:
        raise PhotoError(_what_it_is_instead(data)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise PhotoError("The photo is damaged or incomplete. Copy or take it again.") from error
    step = 1 + max(photo.pixels.shape) // 256
    sample = photo.pixels[::step, ::step]
    if np.percentile(np.ptp(sample, axis=2), 99.9) < 4 and np.ptp(sample) > 40:
        raise PhotoError("The photo is black and white. The reader needs the tiles' colours.")
    return photo


def _decode(data: bytes) -> Photo:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
        _check_pixels(image)
        width, height = image.size
        scale = min(_LONG_SIDE / max(image.size), 1)
        if image.format in ("JPEG", "MPO"):
            image.draft(None, (max(1, int(width * scale)), max(1, int(height * scale))))
        image.load()
        if image.format == "TIFF":  # Pillow has turned it upright already.
            width, height = image.size
        orientation = image.getexif().get(ExifTags.Base.Orientation)
        small = _in_srgb(_reduced(image), image.info.get("icc_profile"))
    small.info.clear()  # Or Pillow would rewrite the EXIF block, which odd tags can defeat.
    small.getexif()[ExifTags.Base.Orientation] = orientation or 1
    ImageOps.exif_transpose(small, in_place=True)
    size = (height, width) if orientation in (5, 6, 7, 8) else (width, height)
    return Photo(np.asarray(small), size)


def _check_pixels(image: Image.Image) -> None:
    if image.format not in ("JPEG", "MPO"):
        limit = MAX_DECODING_BYTES // _BYTES_A_PIXEL.get(image.format or "", 6)
    elif image.info.get("progressive"):  # Holds two bytes for every sample until its last scan.
        blocks = [across * down for _, across, down, _ in getattr(image, "layer", ())]
        limit = int(MAX_DECODING_BYTES * max(blocks) / (2 * sum(blocks)))
    else:
        limit = MAX_PIXELS
    limit = min(limit, MAX_PIXELS)
    if image.width * image.height > limit:
        raise PhotoError(
            f"The photo has {image.width * image.height / 1e6:.0f} megapixels; the limit for its "
            f"format is {limit / 1e6:.0f}. Use a smaller size, or an ordinary JPEG."
        )


def _reduced(image: Image.Image) -> Image.Image:
    """In an 8-bit mode, less than twice the size that the reader needs."""
    factor = max(1, max(image.size) // _LONG_SIDE)
    if factor == 1 and image.format == "JPEG":
        return image
    small_size = (math.ceil(image.width / factor), math.ceil(image.height / factor))
    small = Image.new(image.mode if image.mode in ("CMYK", "L") else "RGB", small_size)
    # Band by band, since converting a huge picture whole would double its memory.
    for top in range(0, image.height, 256 * factor):
        band = image.crop((0, top, image.width, min(top + 256 * factor, image.height)))
        small.paste(_opaque(band).reduce(factor), (0, top // factor))
    return small


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if "sRGB" not in ImageCms.getProfileDescription(source):
                srgb = ImageCms.createProfile("sRGB")
                return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
        except (ImageCms.PyCMSError, OSError):
            pass  # A broken profile costs a shade of colour, which the reader can bear.
    return image if image.mode == "RGB" else image.convert("RGB")


def _what_it_is_instead(data: bytes) -> str:
    start = data[:16]
    for kind, marks in _OTHER_FILES.items():
        if any(mark in start for mark in marks):
            return f"The file is {kind}, not a photo. Choose a still photo of the landscape."
    if start.startswith((b"\xff\xd8", b"\x89PNG")) or b"ftyp" in start or b"WEBP" in start:
        return "The photo is damaged or incomplete. Copy or take it again."
    return "The file is not a photo. Choose a JPEG, HEIC, PNG, WebP or AVIF picture."
