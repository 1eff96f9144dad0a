"""What every engine asks of a photo file, and why a file may be of no use."""

from __future__ import annotations

import filetype  # type: ignore[import-untyped]

from models.errors import InputError
from models.messages import Message, say

MAX_BYTES = 150_000_000
ENOUGH_PIXELS = 1600
"""On a photo's long side. The reader gains nothing from more."""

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


def check_file_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PhotoError(
            say(
                "path.too_large",
                "The file has {size} MB; the limit is {most} MB.",
                size=round(size / 1e6, 1),
                most=MAX_BYTES // 10**6,
            )
        )
