"""Whether a player's landmark pieces stand where they may, and match the cards held."""

from __future__ import annotations

from collections.abc import Iterator

from models.game import Player
from models.landmarks_box import SHORTEST_CORRIDOR_FOR_A_LANDMARK
from models.messages import say
from models.tiles import Habitat
from scoring.checks.finding import Fault
from scoring.corridors import corridors
from scoring.packing import Shape


def check_landmarks(player: Player) -> Iterator[Fault]:
    for habitat in Habitat:
        pieces = frozenset(at for at, tile in player.landscape.items() if tile.landmark is habitat)
        if pieces:
            yield from _check_pieces(player, habitat, pieces)
        elif player.landscape and habitat in player.landmark_cards:
            message = say(
                "check.card_without_landmark",
                "{name} has a {habitat} landmark card, but no {habitat} landmark on a tile.",
                name=player.name,
                habitat=habitat,
            )
            yield message, ()


def _check_pieces(player: Player, habitat: Habitat, pieces: Shape) -> Iterator[Fault]:
    who = {"name": player.name, "habitat": habitat}
    if habitat not in player.landmark_cards and habitat not in player.typed.landmarks:
        message = say(
            "check.landmark_without_card",
            "{name} has a {habitat} landmark, but its card has not been chosen.",
            **who,
        )
        yield message, pieces
    if len(pieces) > 1:
        message = say(
            "check.second_landmark", "{name} has more than one {habitat} landmark.", **who
        )
        yield message, pieces
    areas = corridors(player.landscape, habitat)
    long_enough = (area for area in areas if len(area) >= SHORTEST_CORRIDOR_FOR_A_LANDMARK)
    if outside := pieces.difference(*long_enough):
        message = say(
            "check.landmark_corridor",
            "{name} has a {habitat} landmark that is in no {habitat} corridor of 5 or more.",
            **who,
        )
        yield message, outside
    if shared := pieces.intersection(player.landscape.animals()):
        message = say(
            "check.landmark_and_animal",
            "{name} has an animal on the same tile as the {habitat} landmark.",
            **who,
        )
        yield message, shared
