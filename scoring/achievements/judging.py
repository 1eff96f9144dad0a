"""Which achievements a player of a finished game has met, and why."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from models.game import Cards, Restriction, Scenario, format_cards
from models.hexes import Hex
from models.messages import Message, say
from scoring.achievements.goal import Evidence, Goal, Standing
from scoring.achievements.lists import NORMAL, RESTRICTIONS, SCENARIOS, describe
from scoring.points import sentences
from scoring.scored_game import ScoredGame


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    """Stable, such as "scenario-5.2"."""
    text: Message
    met: bool | None
    """None when the table cannot show it and the player has not vouched for it, or it is open."""
    can_vouch: bool
    """The table cannot show it, so the player's word decides."""
    detail: Message
    hexes: frozenset[Hex]
    is_open: bool = False
    """A doubt about the game could turn it."""
    is_met_as_read: bool = False


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    title: Message
    verdicts: tuple[Verdict, ...]

    @property
    def is_met(self) -> bool:
        return all(verdict.met for verdict in self.verdicts)

    @property
    def is_missed(self) -> bool:
        return any(verdict.met is False for verdict in self.verdicts)

    @property
    def is_open(self) -> bool:
        """Whether it is met depends on a doubt about the game."""
        return not self.is_missed and any(verdict.is_open for verdict in self.verdicts)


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


def goals_met(scored: ScoredGame, seat: int) -> dict[str, bool | None]:
    """By verdict id, how the tiles as they lie meet each goal that is not for the total."""
    standing = Standing(scored, seat)
    return {
        f"{achievement}.{key}": goal.test(standing).met
        for achievement, goals in (() if scored.is_provisional else _open_to(standing))
        for key, goal in goals.items()
        if goal.least_total is None
    }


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
    evidence, scored, seat = goal.test(standing), standing.scored, standing.seat
    detail, hexes = evidence.detail, frozenset(evidence.hexes)
    if evidence.met is None:
        return Verdict(verdict_id, goal.text, verdict_id in vouched or None, True, detail, hexes)
    if goal.least_total is not None and not scored.is_exact(seat):
        detail = say("goal.total_range", "{total} points.", total=scored.total_text(seat))
    if not _is_in_doubt(verdict_id, goal, standing):
        return Verdict(verdict_id, goal.text, evidence.met, False, detail, hexes)
    detail = sentences(say("goal.open", "Not certain."), detail)
    return Verdict(verdict_id, goal.text, None, False, detail, hexes, True, evidence.met)


def _is_in_doubt(verdict_id: str, goal: Goal, standing: Standing) -> bool:
    caveat, total_range = standing.scored.caveat, standing.scored.total_range(standing.seat)
    if not total_range:
        return True
    if goal.least_total is not None:
        return total_range[0] < goal.least_total <= total_range[1]
    return bool(caveat and caveat.open_goals and verdict_id in caveat.open_goals[standing.seat])
