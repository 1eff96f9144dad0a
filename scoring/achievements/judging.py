"""Which achievements a player of a finished game has met, and why."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from models.game import Cards, Restriction, Scenario, format_cards
from models.hexes import Hex
from models.messages import Message, say
from scoring.achievements.goal import Evidence, Goal, Standing
from scoring.achievements.lists import NORMAL, RESTRICTIONS, SCENARIOS, describe
from scoring.scored_game import ScoredGame


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    """Stable, such as "scenario-5.2"."""
    text: Message
    met: bool | None
    """None when the table cannot show it and the player has not vouched for it."""
    can_vouch: bool
    """The table cannot show it, so the player's word decides."""
    detail: Message
    hexes: frozenset[Hex]


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    title: Message
    verdicts: tuple[Verdict, ...]

    @property
    def is_met(self) -> bool:
        return all(verdict.met for verdict in self.verdicts)


def judge(
    scored: ScoredGame, seat: int, vouched: frozenset[str] = frozenset()
) -> tuple[Attempt, ...]:
    """Every achievement that was open to this player. `vouched` holds the ids of verdicts."""
    if scored.is_provisional:
        return ()
    standing = Standing(scored, seat)
    return tuple(
        Attempt(
            achievement,
            describe(achievement),
            tuple(
                _verdict(f"{achievement}.{key}", goal, standing, vouched)
                for key, goal in goals.items()
            ),
        )
        for achievement, goals in _open_to(standing)
    )


def earned(scored: ScoredGame, seat: int, vouched: frozenset[str] = frozenset()) -> list[str]:
    """The ids that this player may tick, in rising order."""
    return [attempt.id for attempt in judge(scored, seat, vouched) if attempt.is_met]


def _open_to(standing: Standing) -> Iterator[tuple[str, Mapping[str, Goal]]]:
    game, is_winner = standing.scored.game, standing.seat in standing.scored.winners
    match game.challenge:
        case Scenario(number):
            scenario = SCENARIOS[number]
            goals = {str(position): goal for position, goal in enumerate(scenario.goals, 1)}
            if game.cards != scenario.cards:
                goals = {"cards": _wrong_cards(scenario.cards)}
            yield f"scenario-{number}", goals
        case Restriction(number) if is_winner:
            yield f"restriction-{number}", {"1": RESTRICTIONS[number]}
        case None if is_winner:
            yield from ((f"normal-{number}", {"1": goal}) for number, goal in NORMAL.items())


def _wrong_cards(cards: Cards) -> Goal:
    text = say("goal.cards", "Scored on the cards {cards}", cards=format_cards(cards))
    detail = say("goal.other_cards", "This game has other cards, so its goals are not judged.")
    return Goal(text, lambda standing: Evidence(False, detail))


def _verdict(verdict_id: str, goal: Goal, standing: Standing, vouched: frozenset[str]) -> Verdict:
    evidence = goal.test(standing)
    can_vouch = evidence.met is None
    met = True if can_vouch and verdict_id in vouched else evidence.met
    return Verdict(
        verdict_id, goal.text, met, can_vouch, evidence.detail, frozenset(evidence.hexes)
    )
