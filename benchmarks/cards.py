"""The card reader on real photos, on renders that training never saw, and against the clock."""

from __future__ import annotations

import io
import json
import runpy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import typer
from PIL import Image, ImageOps

from benchmarks.measure import phone_jpeg, report_in_turns
from models.reading import CardReading
from models.tiles import Animal
from training.art.supply import Supply
from training.cards.scenes import render_scene
from vision.cards.layout import CENTER, KNOWN_CARDS, Card
from vision.cards.reader import read_cards
from vision.decoding import decode_photo
from vision.geometry import project
from vision.reader import read_photo

_SHARED = Path(__file__).parents[2] / "shared"
_SEED = 1_000_000  # Training's seeds are far below.

Condition = Callable[[Image.Image], Image.Image]


@dataclass(frozen=True)
class Labelled:
    name: str
    image: Image.Image
    cards: list[Card]


def judge(cards: Sequence[Card], read: Sequence[CardReading]) -> Counter[str]:
    """The labels give no places, so a letter is right if some card in the photo has it."""
    known = Counter(card for card in cards if card in KNOWN_CARDS)
    lettered = Counter(Card(each.species, each.letter) for each in read if each.letter)
    species, species_read = (Counter(each.species for each in side) for side in (cards, read))
    return Counter(
        cards=len(cards),
        known=known.total(),
        right=(lettered & known).total(),
        wrong=(lettered - known).total(),
        unseen=(species - species_read).total(),
        false=(species_read - species).total(),
    )


def real_photos(shared: Path) -> dict[str, list[Labelled]]:
    groups: dict[str, list[Labelled]] = {"retail": [], "prototypes": [], "no cards": []}
    labels = {
        each["photo"]: each for each in json.loads((shared / "scenes/cards.json").read_text())
    }
    for path in sorted([*shared.glob("photos/*.[jp][pn]g"), *shared.glob("scenes/*.jpg")]):
        label = labels.get(path.relative_to(shared).as_posix(), {"cards": {}, "others": {}})
        cards = [
            Card(Animal(species), letter)
            for species, letters in (*label["cards"].items(), *label["others"].items())
            for letter in letters
        ]
        group = "prototypes" if label.get("prototype") else "retail" if cards else "no cards"
        groups[group].append(Labelled(path.stem, Image.open(path).convert("RGB"), cards))
    return {**groups, "single cards": list(_single_cards(shared / "pieces/cards"))}


def _single_cards(folder: Path) -> Iterator[Labelled]:
    """Scans and cut-outs, each with a margin of plain table."""
    for path in sorted(folder.glob("*.jpg")):
        name, *rest = path.stem.split("_")
        card = Card(Animal(name), rest[0]) if rest else Card(None, name)
        image = Image.open(path).convert("RGB")
        yield Labelled(path.stem, ImageOps.expand(image, image.width // 2, "#756555"), [card])


def read_image(image: Image.Image) -> tuple[CardReading, ...]:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90)
    return read_photo(decode_photo(file.getvalue())).cards


def _report(title: str, photos: list[Labelled], conditions: dict[str, Condition]) -> None:
    total = Counter[str]()
    for photo in photos:
        for condition, change in conditions.items():
            count = judge(photo.cards, read_image(change(photo.image)))
            if count["right"] < count["known"] or count["wrong"] or count["false"]:
                print(f"    {photo.name}, {condition}: {_summary(count)}")
            total.update(count)
    print(f"{title} ({len(photos) * len(conditions)} pictures): {_summary(total)}", flush=True)


def _summary(count: Counter[str]) -> str:
    return (
        f"{count['right']} of {count['known']} letters right, {count['wrong']} wrong; "
        f"{count['unseen']} of {count['cards']} cards unseen, {count['false']} false"
    )


def _report_renders(scenes: int) -> None:
    rng = np.random.default_rng(_SEED)
    supply, known, unknown = Supply(rng), Counter[str](), Counter[str]()
    for _ in range(scenes):
        scene = render_scene(rng, supply)
        read = read_cards(decode_photo(scene.jpeg.tobytes()))
        for seen in scene.cards:
            to_card = np.linalg.inv(seen.pose)
            on_it = [
                each for each in read if np.abs(project(to_card, each.center) - CENTER).max() < 8
            ]
            if seen.showing > 0.9:
                (known if seen.card.letter else unknown).update(judge([seen.card], on_it[:1]))
    print(f"renders, known cards ({scenes} pictures): {_summary(known)}")
    print(f"renders, invented cards and prototypes: {_summary(unknown)}")


def main(shared: Path = _SHARED, scenes: int = 200, speed: bool = True) -> None:
    _report_renders(scenes)
    if speed:
        no_cards = decode_photo(phone_jpeg())
        report_in_turns("read_cards, 12 MP, no cards", partial(read_cards, no_cards), 21)
    if not shared.exists():
        print(f"No real photos: {shared} is missing.")
        return
    conditions = runpy.run_path(str(shared / "grade_photos.py"))["CONDITIONS"]
    for group, photos in real_photos(shared).items():
        _report(group, photos, {"as is": Image.Image.copy})
        _report(f"{group}, under conditions", photos, conditions)
    if speed:
        five_cards = decode_photo((shared / "scenes/cards-only.jpg").read_bytes())
        report_in_turns("read_cards, five cards", partial(read_cards, five_cards), 21)


if __name__ == "__main__":
    typer.run(main)
