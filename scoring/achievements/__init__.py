"""The rulebook's 50 achievements: 15 scenarios, 25 normal-game goals and 10 rule restrictions."""

from scoring.achievements.judging import Attempt, Verdict, earned, judge
from scoring.achievements.lists import (
    MILESTONES,
    NORMAL,
    RESTRICTIONS,
    SCENARIOS,
    TRACK_LENGTH,
    describe,
)

__all__ = [
    "MILESTONES",
    "NORMAL",
    "RESTRICTIONS",
    "SCENARIOS",
    "TRACK_LENGTH",
    "Attempt",
    "Verdict",
    "describe",
    "earned",
    "judge",
]
