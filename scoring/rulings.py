"""The house rules, in words."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Wording:
    label: str
    when_on: str
    when_off: str


# By field of `models.game.Rulings`.
RULINGS = {
    "lenient_salmon": Wording(
        "Lenient salmon",
        "salmon that touch three or more are dropped and the rest still score",
        "a branched run scores nothing",
    ),
    "split_herds": Wording(
        "Split large elk herds",
        "a herd of nine or more is cut into smaller herds",
        "a herd of eight or more earns a flat 28",
    ),
    "ring_gaps": Wording(
        "Gaps in elk rings", "a ring may have gaps", "a ring must be an unbroken arc"
    ),
    "majorities": Wording(
        "Majority bonuses", "the largest corridors earn bonuses", "no corridor earns a bonus"
    ),
}
