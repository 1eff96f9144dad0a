"""The day on which a photo was taken, by the camera's own clock."""

from __future__ import annotations

import io
import logging
from datetime import date, datetime

logging.getLogger("exifread").disabled = True  # It warns of every file without metadata.


def day_taken(start_of_file: bytes) -> date | None:
    """From the EXIF data, if there is any that can be read."""
    import exifread  # It stays off the start-up path.

    try:
        tags = exifread.process_file(
            io.BytesIO(start_of_file), "DateTimeOriginal", details=False, extract_thumbnail=False
        )
        return datetime.strptime(str(tags["EXIF DateTimeOriginal"])[:10], "%Y:%m:%d").date()
    except Exception:  # Damaged metadata fails in many ways, and none may cost the photo.
        return None
