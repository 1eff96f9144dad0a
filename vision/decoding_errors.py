"""Why a file is no photo that the reader can use."""

from __future__ import annotations

from contextlib import suppress

import filetype  # type: ignore[import-untyped]
from PIL import ExifTags, Image

from models.errors import InputError
from models.messages import Message, say

EMPTY = say("file.empty", "The file is empty.")
DAMAGED = say("photo.damaged", "The photo is damaged or incomplete. Copy or take it again.")
GREY = say("photo.grey", "The photo is black and white. The reader needs the tiles' colours.")
RAW = say(
    "photo.raw",
    "This is a camera's RAW file, which cannot be read. Export it as a JPEG, or turn RAW off.",
)


class PhotoError(InputError):
    """The file is no photo that the reader can use."""


def what_it_is_instead(data: bytes) -> Message:
    if filetype.guess_extension(data) == "pdf":
        return say("photo.pdf", "The file is a PDF, not a photo. Choose a still photo.")
    if filetype.is_video(data):
        return say("photo.video", "The file is a video, not a photo. Choose a still photo.")
    if filetype.is_archive(data):
        return say("photo.archive", "The file is an archive, not a photo. Choose a still photo.")
    return say(
        "photo.other",
        "The file is not a photo in a format that can be read. "
        "Choose a JPEG, HEIC, PNG, WebP or AVIF picture, not a RAW one.",
    )


def is_raw(tiff: bytes) -> bool:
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
