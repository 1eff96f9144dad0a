"""The read command."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from cascadia_scorer.cli.files import read_file
from cascadia_scorer.cli.overlays import Overlays
from cascadia_scorer.cli.terminal import BAD_INPUT, DONE, err, out, print_json, with_progress
from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.reports.exports import card_json, landscape_json
from models.advice import why_no_landscape
from models.errors import InputError
from models.game import Variant
from models.messages import title
from models.reading import CardReading, LandscapeReading, PhotoReading, TileReading
from scoring.cards import VARIANT_CARDS
from vision.decoding import MAX_BYTES, decode_photo
from vision.photo import Photo
from vision.reader import read_photo


def read_photo_file(name: str) -> tuple[Photo, PhotoReading]:
    """Fails unless the photo shows a landscape or a scoring card."""
    photo = decode_photo(read_file(name, MAX_BYTES))
    reading = read_photo(photo)
    if not (reading.landscapes or reading.cards):
        raise InputError(" ".join(map(word, why_no_landscape(reading.advice))))
    return photo, reading


def read_photos(names: list[str], *, as_json: bool, overlay: Path | None) -> int:
    overlays = Overlays(overlay, len(names)) if overlay else None
    status = DONE
    for name in with_progress(names):
        try:
            photo, reading = read_photo_file(name)
            if overlays:
                err.print(_("Wrote {path}", path=str(overlays.write(name, photo, reading))))
        except InputError as error:
            status = BAD_INPUT
            err.print(f"{name}: {word(error.message)}")
            if as_json:
                print_json({"photo": name, "error": word(error.message)})
            continue
        if as_json:
            print_json(_reading_json(name, reading))
        else:
            _print_reading(name, reading)
    return status


def _reading_json(name: str, reading: PhotoReading) -> dict[str, Any]:
    return {
        "photo": name,
        "landscapes": [landscape_json(landscape) for landscape in reading.landscapes],
        "cards": [card_json(card) for card in reading.cards],
        "advice": reading.advice,
        "warnings": [word(warning) for warning in reading.warnings],
    }


def _print_reading(name: str, reading: PhotoReading) -> None:
    for number, landscape in enumerate(reading.landscapes, 1):
        heading = _(
            "{photo}, landscape {number}: {counts:commas}",
            photo=name,
            number=number,
            counts=_counts(landscape),
        )
        out.print(heading, soft_wrap=True)
        headers = (_("Habitats"), _("Edges"), _("Animal"), _("Confidence"))
        table = Table("q", "r", *headers, box=box.SIMPLE_HEAD)
        for read in landscape.tiles:
            table.add_row(*_tile_cells(read))
        out.print(table)
    if reading.cards:
        cards = tuple(map(_card_text, reading.cards))
        out.print(_("{photo}, cards: {cards:commas}", photo=name, cards=cards), soft_wrap=True)
    for warning in reading.warnings:
        err.print(f"{name}: {word(warning)}")


def _counts(landscape: LandscapeReading) -> tuple[str, str]:
    return (
        ngettext("{count} tile", "{count} tiles", len(landscape.tiles)),
        ngettext("{count} Nature token", "{count} Nature tokens", landscape.nature_tokens),
    )


def _tile_cells(read: TileReading) -> list[str]:
    tile = read.tile
    habitats = [word(title(habitat)) for habitat in dict.fromkeys(tile.edges)]
    if tile.keystone is not None:
        habitats.append(_("keystone") if tile.keystone else _("no keystone"))
    on_top = word(title(tile.animal)) if tile.animal else "-"
    if tile.landmark:
        on_top = _("{habitat:title} landmark", habitat=tile.landmark)
    confidence = f"{read.confidence:.0%}"
    if read.unseen:
        confidence = _("not seen")
    elif read.doubtful:
        confidence = _("{confidence} check", confidence=confidence)
    return [
        *map(str, read.place),
        ", ".join(habitats),
        "".join(habitat[0].upper() for habitat in tile.edges),
        on_top,
        confidence,
    ]


def _card_text(card: CardReading) -> str:
    if card.species:
        return f"{word(title(card.species))} {card.letter or '?'}"
    return word(VARIANT_CARDS[Variant(card.letter)].name) if card.letter else "?"
