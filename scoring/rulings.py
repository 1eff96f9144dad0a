"""The house rules, in words, and the games in which each can matter."""

from __future__ import annotations

from dataclasses import dataclass, replace

from models.game import Game, Restriction, Rulings, Scenario
from models.messages import Message, say
from models.tiles import Animal
from scoring.cards import card_for
from scoring.restrictions import NO_MATCHING_EDGES, card_sets


@dataclass(frozen=True, slots=True)
class Wording:
    label: Message
    when_on: Message
    when_off: Message
    question: Message
    """Yes switches it on."""
    is_uncertain: bool = False
    """Our sources disagree on what is printed, rather than tables on how to play it."""


# By field of `models.game.Rulings`.
RULINGS = {
    "lenient_salmon": Wording(
        say("ruling.label", "Lenient salmon"),
        say("ruling.on", "the salmon at a branch are left out and the rest still score"),
        say("ruling.off", "a run that branches scores nothing"),
        say("ruling.question", "Does a salmon run that branches still score?"),
    ),
    "split_herds": Wording(
        say("ruling.label", "Split large elk herds"),
        say("ruling.on", "a herd of nine or more is cut into smaller herds"),
        say("ruling.off", "any herd of eight or more scores 28"),
        say("ruling.question", "May a herd of nine or more elk be split?"),
    ),
    "ring_gaps": Wording(
        say("ruling.label", "Gaps in elk rings"),
        say("ruling.on", "a ring may have gaps"),
        say("ruling.off", "a ring must have no gaps"),
        say("ruling.question", "May a ring of elk have gaps?"),
    ),
    "majorities": Wording(
        say("ruling.label", "Majority bonuses"),
        say("ruling.on", "the largest corridors earn bonuses"),
        say("ruling.off", "no corridor earns a bonus"),
        say("ruling.question", "Do the largest corridors earn bonuses?"),
    ),
    "elk_rhombus": Wording(
        say("ruling.label", "Diamond shape on elk F"),
        say("ruling.on", "the shape on elk F is a diamond of four"),
        say("ruling.off", "the shape on elk F is a triangle of three"),
        say("ruling.question", "Does your elk card show a diamond of four?"),
        is_uncertain=True,
    ),
    "lone_hawks": Wording(
        say("ruling.label", "Lone hawks on hawk G"),
        say("ruling.on", "neither hawk of a pair may touch another hawk"),
        say("ruling.off", "the hawks of a pair may touch other hawks"),
        say("ruling.question", "Must the hawks of a pair touch no other hawk?"),
        is_uncertain=True,
    ),
    "bonus_in_goals": Wording(
        say("ruling.label", "Bonuses count towards goals"),
        say("ruling.on", "a habitat’s points include its bonus"),
        say("ruling.off", "a habitat’s points are its corridor alone"),
        say("ruling.question", "Does a habitat’s bonus count towards the goal?"),
        is_uncertain=True,
    ),
    "shared_leads": Wording(
        say("ruling.label", "Ties count towards goals"),
        say("ruling.on", "a tie for the largest corridor counts as having it"),
        say("ruling.off", "a tie for the largest corridor does not count"),
        say("ruling.question", "Does a tie count as the largest corridor?"),
        is_uncertain=True,
    ),
}

DISPUTED = frozenset(RULINGS) - {"majorities"}
"""Those that the rulebook leaves in doubt. A table is asked about one when it decides a game."""

_SCENARIOS_WITH_HABITAT_POINTS = frozenset(map(Scenario, (9, 10, 12, 15)))


def relevant_rulings(game: Game) -> list[str]:
    """The fields of `Rulings` that can matter with this game's cards and challenge."""
    fields = {card_for(animal, cards).disputed for cards in card_sets(game) for animal in Animal}
    if game.challenge != Restriction(NO_MATCHING_EDGES):
        fields.add("majorities")
    has_normal_goals = game.challenge is None and len(game.players) > 1
    if has_normal_goals:
        fields.add("shared_leads")
    has_habitat_goals = has_normal_goals or game.challenge in _SCENARIOS_WITH_HABITAT_POINTS
    if has_habitat_goals and game.rulings.majorities:
        fields.add("bonus_in_goals")
    return [field for field in RULINGS if field in fields]


def with_ruling_flipped(game: Game, ruling: str) -> Game:
    flipped = {ruling: not getattr(game.rulings, ruling)}
    return replace(game, rulings=replace(game.rulings, **flipped))


def changed_rulings(rulings: Rulings) -> list[Message]:
    """A short label for each house rule that is off its default."""
    return [
        wording.label
        if getattr(rulings, field)
        else say("ruling.switched_off", "{rule}: off", rule=wording.label)
        for field, wording in RULINGS.items()
        if getattr(rulings, field) != getattr(Rulings(), field)
    ]
