"""What is still open in a game: what must be answered before a result, and what is worth a look."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from models.errors import InputError
from models.game import Cards, Game
from models.hexes import Hex
from models.messages import Message, say
from models.table import Seat, Table
from models.tiles import Animal, Tile
from scoring.cards import BASE_LETTERS
from scoring.scored_game import ScoredGame
from scoring.stakes import Stakes, stakes


@dataclass(frozen=True, slots=True)
class Obstacle:
    """A guess here would change a score, so the game cannot be finished yet."""

    message: Message
    seat: Seat | None = None
    photo: str | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    place: Hex
    instead: Tile | None
    stakes: Stakes


def obstacles(table: Table) -> list[Obstacle]:
    if not table.seats:
        return [Obstacle(say("open.nobody", "This game has no landscape yet."))]
    found = []
    for seat in table.seats:
        if seat.is_waiting:
            message = say("open.waiting", "{name} has no landscape yet.", name=seat.name)
            found.append(Obstacle(message, seat))
        for habitat in seat.holding.landmarks_without_cards():
            message = say(
                "open.landmark",
                "Which {habitat} landmark card did {name} take?",
                habitat=habitat,
                name=seat.name,
            )
            found.append(Obstacle(message, seat))
    if table.unplaced_photo:
        message = say("open.photo", "A photo for this game has no player yet.")
        found.append(Obstacle(message, photo=table.unplaced_photo))
    for animal in table.setup.contested:
        message = say(
            "open.contested",
            "The photos show more than one {animal} card. Tap the one that you played.",
            animal=animal,
        )
        found.append(Obstacle(message))
    return found


def stamp(table: Table) -> str:
    """Stands for what a player confirms on finishing: the rules, and who has which landscape."""
    setup = table.setup
    rules = (setup.cards, setup.second_cards, setup.rulings, setup.challenge)
    held = [(seat.id, seat.holding_id, seat.holding.sighting_id) for seat in table.seats]
    return hashlib.sha256(repr((rules, held)).encode()).hexdigest()[:16]


def doubts(seat: Seat, index: int, scored: ScoredGame | None) -> list[Doubt]:
    """Those that could change the winner first, then those that could change a total."""
    found = []
    for place, instead in seat.holding.doubts().items():
        at_stake = Stakes.A_TOTAL
        if scored:
            with suppress(InputError):  # The other reading may be too hard to score.
                at_stake = stakes(scored.game, scored.sheet, index, place, instead)
        found.append(Doubt(place, instead, at_stake))
    return sorted(found, key=lambda doubt: -doubt.stakes)


def uses_landmarks(game: Game) -> bool:
    """Whether any card, tile or piece is from the expansion."""
    card_sets = [it for it in (game.cards, game.second_cards) if isinstance(it, Cards)]
    letters = {cards.letter(animal) for cards in card_sets for animal in Animal}
    return not letters <= set(BASE_LETTERS) or any(
        player.landmark_cards
        or player.typed.landmarks
        or any(tile.is_from_landmarks for tile in player.landscape.values())
        for player in game.players
    )
