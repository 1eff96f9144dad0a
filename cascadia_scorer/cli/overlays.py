"""The pictures that `read --overlay` writes."""

from __future__ import annotations

import io
from itertools import chain, count
from pathlib import Path

import typer
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cascadia_scorer.cli.files import write_file
from cascadia_scorer.languages import _
from cascadia_scorer.reports.overlay import draw_overlay
from models.reading import PhotoReading
from vision.photo import Photo

_PICTURE_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG"}
_MARK = "Cascadia Scorer overlay"
"""Each picture's comment, which tells it from a photo that must not be overwritten."""


class Overlays:
    """One picture, or a folder with a picture for each photo."""

    def __init__(self, target: Path, photos: int) -> None:
        self._target = target
        self._is_one_picture = target.suffix.lower() in _PICTURE_FORMATS
        self._written: set[Path] = set()
        if self._is_one_picture and photos > 1:
            raise typer.BadParameter(_("Several photos need a folder."), param_hint="--overlay")
        if target.suffix and not (self._is_one_picture or target.is_dir()):
            message = _("Name a .jpg or .png file, or a folder.")
            raise typer.BadParameter(message, param_hint="--overlay")

    def write(self, name: str, photo: Photo, reading: PhotoReading) -> Path:
        path = self._target if self._is_one_picture else self._path_in_folder(Path(name).stem)
        self._written.add(path)
        picture, png_text = io.BytesIO(), PngInfo()
        png_text.add_text("Comment", _MARK)
        file_format = _PICTURE_FORMATS[path.suffix.lower()]
        drawn = draw_overlay(Image.fromarray(photo.pixels), reading)
        drawn.save(picture, file_format, quality=90, comment=_MARK, pnginfo=png_text)
        write_file(path, picture.getvalue(), may_replace=_is_an_overlay)
        return path

    def _path_in_folder(self, stem: str) -> Path:
        endings = chain([""], (f"-{number}" for number in count(2)))
        paths = (self._target / f"{stem}-overlay{ending}.jpg" for ending in endings)
        return next(path for path in paths if path not in self._written)


def _is_an_overlay(path: Path) -> bool:
    try:
        with Image.open(path) as picture:
            return (
                picture.info.get("Comment") == _MARK
                or picture.info.get("comment") == _MARK.encode()
            )
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
