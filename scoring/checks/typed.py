"""Whether typed numbers are complete, and are ones that the game can give."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from models.corridor_sizes import EXTENDING_CARD, EXTENSION
from models.game import Game, Player
from models.messages import Message, say
from models.tiles import Animal, Habitat
from scoring import restrictions
from scoring.box_in_play import BoxInPlay
from scoring.cards import CARDS, card_for
from scoring.checks.finding import Fault
from scoring.landmarks import can_pay_landmark, needs_a_landscape


def check_typed(
    game: Game, player: Player, in_play: BoxInPlay, open_cards: Mapping[Animal, str]
) -> Iterator[Fault]:
    if not player.is_waiting and (rows := missing_rows(game, player)):
        message = say(
            "check.typed_missing",
            "{name} has no number for {rows:or}. A missing number counts as 0.",
            name=player.name,
            rows=rows,
        )
        yield message, ()
    if impossible := impossible_numbers(game, player, in_play, open_cards):
        yield impossible, ()


def impossible_numbers(
    game: Game, player: Player, in_play: BoxInPlay, open_cards: Mapping[Animal, str]
) -> Message | None:
    """Says which typed numbers the game's cards and rules cannot give, if any.

    `open_cards` has the letters that each unchosen card could be.
    """
    numbers = tuple(
        say("fault.typed", "{points} for {row}", points=points, row=row)
        for row, points in _impossible(game, player, in_play, open_cards)
    )
    if not numbers:
        return None
    return say(
        "check.typed_impossible",
        "{name} has typed {numbers}, which this game’s rules cannot give.",
        name=player.name,
        numbers=numbers,
    )


def missing_rows(game: Game, player: Player) -> tuple[str, ...]:
    """The rows of the pad that a player with no landscape has yet to type."""
    if player.landscape:
        return ()
    typed = player.typed
    rows: list[str] = [animal for animal in Animal if animal not in typed.wildlife]
    if game.restriction != restrictions.NO_MATCHING_EDGES:
        rows += [habitat for habitat in Habitat if habitat not in typed.corridors]
    rows += [
        _landmark_row(habitat)
        for habitat, letter in player.landmark_cards.items()
        if needs_a_landscape(letter) and habitat not in typed.landmarks
    ]
    return tuple(rows)


def _impossible(
    game: Game, player: Player, in_play: BoxInPlay, open_cards: Mapping[Animal, str]
) -> Iterator[tuple[str, int]]:
    typed = player.typed
    for animal, points in typed.wildlife.items():
        cards = [card_for(animal, each) for each in restrictions.card_sets(game)]
        cards += [CARDS[animal][letter] for letter in open_cards.get(animal, "")]
        if not any(card.can_pay(points) for card in cards):
            yield animal, points
    for habitat, size in typed.corridors.items():
        most = max(in_play.tile_counts)
        if player.landmark_cards.get(habitat) == EXTENDING_CARD:
            most += EXTENSION
        if size not in _corridor_numbers(game.restriction, most):
            yield habitat, size
    for habitat, points in typed.landmarks.items():
        if not can_pay_landmark(player.landmark_cards.get(habitat), points):
            yield _landmark_row(habitat), points


def _corridor_numbers(restriction: int | None, most: int) -> list[int]:
    match restriction:
        case restrictions.NO_MATCHING_EDGES:
            return [0, 1]  # A corridor of two tiles would break the restriction.
        case restrictions.CORRIDORS_OF_THREE:
            return [*range(0, most + 1, restrictions.EXACT_CORRIDOR)]
        case restrictions.LONG_CORRIDORS | restrictions.NO_STARTER:
            return [*range(most + 1)]
    return [*range(1, most + 1)]  # Every starter shows all five habitats.


def _landmark_row(habitat: Habitat) -> str:
    return say("fault.landmark_row", "the {habitat} landmark card", habitat=habitat)
