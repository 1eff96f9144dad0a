"""Bonuses for the largest corridors of one habitat."""

from __future__ import annotations

from collections.abc import Sequence

from models.game import Game
from models.messages import Message, say, say_count
from scoring import restrictions
from scoring.points import Part, Score

_SOLO_SIZE = 7
_MOST_PLAYERS_IN_THE_RULEBOOK = 4


def score_bonus(game: Game, corridor: Score, rivals: Sequence[int]) -> Score:
    """One player's bonus, given the numbers in the other players' rows."""
    restriction, size = game.restriction, corridor.points
    if not game.rulings.majorities:
        return Score.of([Part(say("bonus.off", "majority bonuses are switched off"), 0)])
    if restriction == restrictions.NO_MATCHING_EDGES:
        return Score.of([Part(say("bonus.restricted", "this restriction has no bonuses"), 0)])
    if restriction == restrictions.LONG_CORRIDORS and size < restrictions.SHORTEST_LONG_CORRIDOR:
        return Score.of([Part(say("bonus.too_short", "a corridor under 5 earns no bonus"), 0)])
    points, reason = majority_bonus(size, rivals)
    return Score.of([Part(reason, points, corridor.hexes)], _doubt(game) if points else "")


def majority_bonus(size: int, rivals: Sequence[int]) -> tuple[int, Message]:
    """The bonus for a corridor of this size against the other players', and the reason."""
    if size <= 0:
        return 0, say("bonus.no_corridor", "no corridor")
    if not rivals:
        if size >= _SOLO_SIZE:
            return 2, say("bonus.solo", "solo bonus for a corridor of 7 or more")
        return 0, say("bonus.solo_missed", "the solo bonus needs a corridor of 7")
    ahead, level = sum(rival > size for rival in rivals), rivals.count(size)
    head_to_head = len(rivals) == 1
    if not ahead and not level:
        return (2 if head_to_head else 3), say("bonus.largest", "bonus for the largest corridor")
    if not ahead:
        return (2 if level == 1 and not head_to_head else 1), say_count(
            "bonus.tied",
            "bonus for the largest, shared by {count} player",
            "bonus for the largest, shared by {count} players",
            count=level + 1,
        )
    if head_to_head or ahead > 1:
        return 0, say(
            "bonus.behind",
            "the bonus goes to a larger corridor, of {largest}",
            largest=max(rivals),
        )
    if level:
        return 0, say("bonus.tied_second", "a tie for second place earns no bonus")
    return 1, say("bonus.second", "bonus for the second largest corridor")


def _doubt(game: Game) -> str:
    if game.restriction == restrictions.CORRIDORS_OF_THREE:
        return say(
            "doubt.restricted_bonus",
            "Uncertain rule: we assume that bonuses still count under this restriction. "
            "The house rule “Majority bonuses” switches them off.",
        )
    if len(game.players) > _MOST_PLAYERS_IN_THE_RULEBOOK:
        return say(
            "doubt.large_table",
            "Uncertain rule: five or six players get the bonuses for three or four. "
            "If you play otherwise, type the difference as extra points.",
        )
    return ""
