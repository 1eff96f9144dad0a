"""The read command."""

from __future__ import annotations

import io
from itertools import count
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from rich import box
from rich.table import Table

from cli.files import read_file, write_file
from cli.terminal import BAD_INPUT, DONE, err, out, print_json, with_progress
from models.errors import InputError
from models.reading import PhotoReading
from reports.exports import landscape_json
from reports.overlay import draw_overlay
from scoring.points import counted
from vision.decoding import MAX_BYTES, decode_photo
from vision.photo import Photo
from vision.reader import NO_LANDSCAPE, read_photo

_PICTURE_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG"}
_OVERLAY_MARK = "Cascadia Scorer overlay"


def read_landscapes(name: str) -> tuple[Photo, PhotoReading]:
    photo = decode_photo(read_file(name, MAX_BYTES))
    reading = read_photo(photo)
    if not reading.landscapes:
        raise InputError(" ".join([NO_LANDSCAPE, *reading.warnings]))
    return photo, reading


def names_one_picture(overlay: Path) -> bool:
    return overlay.suffix.lower() in _PICTURE_FORMATS


def read_photos(names: list[str], *, as_json: bool, overlay: Path | None) -> int:
    status, written = DONE, set[Path]()
    for name in with_progress(names, "Reading"):
        try:
            photo, reading = read_landscapes(name)
            if overlay:
                written.add(path := _overlay_path(overlay, name, written))
                write_file(path, _overlay_bytes(photo, reading, path), _OVERLAY_MARK)
                err.print(f"Wrote {path}")
        except InputError as error:
            status = BAD_INPUT
            err.print(f"{name}: {error}")
            if as_json:
                print_json({"photo": name, "error": str(error)})
            continue
        if as_json:
            landscapes = [landscape_json(landscape) for landscape in reading.landscapes]
            print_json({"photo": name, "landscapes": landscapes, "warnings": reading.warnings})
        else:
            _print_reading(name, reading)
    return status


def _overlay_path(overlay: Path, name: str, written: set[Path]) -> Path:
    if names_one_picture(overlay):
        return overlay
    paths = (overlay / f"{Path(name).stem}-overlay{f'-{n}' * (n > 1)}.jpg" for n in count(1))
    return next(path for path in paths if path not in written)


def _overlay_bytes(photo: Photo, reading: PhotoReading, path: Path) -> bytes:
    picture = io.BytesIO()
    drawn = draw_overlay(Image.fromarray(photo.pixels), reading)
    png_text = PngInfo()
    png_text.add_text("Comment", _OVERLAY_MARK)
    file_format = _PICTURE_FORMATS[path.suffix.lower()]
    drawn.save(picture, file_format, quality=90, comment=_OVERLAY_MARK, pnginfo=png_text)
    return picture.getvalue()


def _print_reading(name: str, reading: PhotoReading) -> None:
    for number, landscape in enumerate(reading.landscapes, 1):
        tiles = counted(len(landscape.tiles), "tile")
        nature = counted(landscape.nature_tokens, "Nature token")
        out.print(f"{name}, landscape {number}: {tiles}, {nature}", soft_wrap=True)
        table = Table("q", "r", "Habitats", "Edges", "Animal", "Confidence", box=box.SIMPLE_HEAD)
        for read in landscape.tiles:
            table.add_row(
                *map(str, read.place),
                ", ".join(dict.fromkeys(read.tile.edges)),
                "".join(habitat[0].upper() for habitat in read.tile.edges),
                read.tile.animal or "-",
                f"{read.confidence:.0%}{' check' * read.doubtful}",
            )
        out.print(table)
    for warning in reading.warnings:
        err.print(f"{name}: {warning}")
