"""Goals that the score pad alone decides."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from models.messages import Message, say, say_count
from models.tiles import Animal, Habitat
from scoring.achievements.goal import Evidence, Goal, Standing, points_against
from scoring.packing import Shape
from scoring.points import sentences
from scoring.rulings import RULINGS

_Rows = Mapping[Animal | Habitat, tuple[int, Shape]]
"""Rows of the pad: their points, and the places that earn them."""


def total(least: int) -> Goal:
    text = say("goal.text", "{least} points or more", least=least)
    return Goal(text, lambda standing: points_against(standing.sheet.total, least), least)


def wildlife_total(least: int) -> Goal:
    text = say("goal.text", "{least} points or more for wildlife", least=least)
    return Goal(text, lambda standing: points_against(standing.sheet.wildlife_total, least))


def habitat_total(least: int) -> Goal:
    text = say("goal.text", "{least} points or more for habitats, with their bonuses", least=least)
    return Goal(text, lambda standing: points_against(standing.sheet.habitat_total, least))


def points_for(animal: Animal, least: int) -> Goal:
    def test(standing: Standing) -> Evidence:
        score = standing.sheet.wildlife[animal]
        return points_against(score.points, least, score.hexes)

    text = say(
        "goal.text", "{least} points or more for {animal:plural}", least=least, animal=animal
    )
    return Goal(text, test)


def species_worth(least: int, count: int = len(Animal)) -> Goal:
    def test(standing: Standing) -> Evidence:
        scores = standing.sheet.wildlife
        return _best_rows(
            {each: (scores[each].points, scores[each].hexes) for each in Animal}, least, count
        )

    if count == len(Animal):
        return Goal(say("goal.text", "{least} points or more for every species", least=least), test)
    text = say_count(
        "goal.text",
        "{least} points or more for {count} species",
        "{least} points or more for each of {count} species",
        count=count,
        least=least,
    )
    return Goal(text, test)


def habitats_worth(least: int, count: int = len(Habitat)) -> Goal:
    def test(standing: Standing, with_bonus: bool) -> Evidence:
        sheet = standing.sheet
        rows: _Rows = {
            each: (score.points + (sheet.bonuses[each].points if with_bonus else 0), score.hexes)
            for each, score in sheet.corridors.items()
        }
        return _best_rows(rows, least, count)

    if count == len(Habitat):
        text = say("goal.text", "{least} points or more for every habitat", least=least)
    else:
        text = say_count(
            "goal.text",
            "{least} points or more for {count} habitat",
            "{least} points or more for each of {count} habitats",
            count=count,
            least=least,
        )
    return Goal(text, _under_ruling("bonus_in_goals", test))


def largest_corridors(count: int) -> Goal:
    def test(standing: Standing, ties_count: bool) -> Evidence:
        def is_led(habitat: Habitat, size: int) -> bool:
            best_rival = max(
                (each.corridors[habitat].points for each in standing.rivals), default=0
            )
            return size > best_rival or (ties_count and size == best_rival and size > 0)

        scores = standing.sheet.corridors
        led = tuple(habitat for habitat in Habitat if is_led(habitat, scores[habitat].points))
        if not led:
            return Evidence(False, say("goal.no_leads", "Largest in no habitat."))
        detail = say("goal.leads", "Largest in {habitats}.", habitats=led)
        hexes = frozenset().union(*(scores[habitat].hexes for habitat in led))
        return Evidence(len(led) >= count, detail, hexes)

    text = say_count(
        "goal.text",
        "The largest corridor in {count} habitat",
        "The largest corridor in {count} habitats",
        count=count,
    )
    return Goal(text, _under_ruling("shared_leads", test))


def nature_kept(least: int) -> Goal:
    text = say("goal.text", "{least} or more Nature tokens left at the end", least=least)
    return Goal(text, lambda standing: _nature(standing, lambda kept: kept >= least))


def no_nature_kept() -> Goal:
    text = say("goal.text", "No Nature token left at the end")
    return Goal(text, lambda standing: _nature(standing, lambda kept: kept == 0))


def _nature(standing: Standing, is_enough: Callable[[int], bool]) -> Evidence:
    kept = standing.player.nature_tokens
    detail = say_count(
        "goal.nature", "{count} Nature token left.", "{count} Nature tokens left.", count=kept
    )
    return Evidence(is_enough(kept), detail)


def _best_rows(rows: _Rows, least: int, count: int) -> Evidence:
    """A miss names only those of the best rows that fall short."""
    best = sorted(rows, key=lambda kind: -rows[kind][0])[:count]
    short = [kind for kind in best if rows[kind][0] < least]

    def entry(kind: Animal | Habitat) -> Message:
        points = rows[kind][0]
        if points >= least:
            return say("goal.row", "{kind:title} {points}", kind=kind, points=points)
        return say(
            "goal.row_short",
            "{kind:title} {points} ({short} short)",
            kind=kind,
            points=points,
            short=least - points,
        )

    detail = say("goal.rows", "{rows:commas}.", rows=tuple(map(entry, short or best)))
    hexes = frozenset().union(*(rows[kind][1] for kind in short or best))
    return Evidence(not short, detail, hexes)


def _under_ruling(
    field: str, test: Callable[[Standing, bool], Evidence]
) -> Callable[[Standing], Evidence]:
    """The test as this table plays it, which says so when the house rule decided it."""

    def tested(standing: Standing) -> Evidence:
        is_on, wording = getattr(standing.rulings, field), RULINGS[field]
        evidence = test(standing, is_on)
        if test(standing, not is_on).met == evidence.met:
            return evidence
        note = say(
            "goal.ruling",
            "An uncertain rule decided this: {rule}. To change it, see “{label}” in House rules.",
            rule=wording.when_on if is_on else wording.when_off,
            label=wording.label,
        )
        return replace(evidence, detail=sentences(evidence.detail, note))

    return tested
