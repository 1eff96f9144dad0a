"""True and specific things to say once a game is over."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from models.hexes import Hex
from models.messages import Message, say, say_count
from scoring.costly_tokens import costliest_token
from scoring.near_miss import near_miss
from scoring.scored_game import ScoredGame
from scoring.sheet import PlayerSheet, score_game


@dataclass(frozen=True, slots=True)
class Remark:
    message: Message
    seat: int
    hexes: frozenset[Hex] = frozenset()
    """Places to light in that seat's landscape."""


def remarks(scored: ScoredGame) -> tuple[Remark, ...]:
    """Best first. Nothing is said that rests on a total in doubt."""
    if scored.is_provisional:
        return ()
    near = _what_would_have_won(scored)
    costly = (it for it in _costly_tokens(scored) if all(it.seat != said.seat for said in near))
    return (*near, *_where_it_was_won(scored), *costly, *_best_award(scored))


def _what_would_have_won(scored: ScoredGame) -> list[Remark]:
    if not (scored.winners and scored.is_exact(*scored.order)) or scored.needs_confirming:
        return []
    miss = near_miss(scored.game)
    return [Remark(miss.message, miss.seat, miss.places)] if miss else []


def _where_it_was_won(scored: ScoredGame) -> list[Remark]:
    if len(scored.winners) != 1 or not scored.is_outcome_exact:
        return []
    [seat] = scored.winners
    rival = min((each for each in scored.sheet if not each.winner), key=lambda each: each.rank)
    remark = (
        _won_by_bonuses(scored, seat)
        or _won_by_nature(seat, scored.sheet[seat], rival)
        or _won_by_halves(seat, scored.sheet[seat], rival)
    )
    return [remark] if remark else []


def _won_by_bonuses(scored: ScoredGame, seat: int) -> Remark | None:
    game, winner = scored.game, scored.sheet[seat]
    without = score_game(replace(game, rulings=replace(game.rulings, majorities=False)))
    if without[seat].winner or not scored.is_exact(*scored.order):
        return None
    message = say(
        "remark.bonuses",
        "Majority bonuses won it for {name}: without them, {others} would have come first.",
        name=winner.name,
        others=tuple(player.name for player in without if player.winner),
    )
    return Remark(
        message, seat, frozenset().union(*(each.hexes for each in winner.bonuses.values()))
    )


def _won_by_nature(seat: int, winner: PlayerSheet, rival: PlayerSheet) -> Remark | None:
    behind = (rival.total - rival.nature.points) - (winner.total - winner.nature.points)
    if behind <= 0:
        return None
    message = say_count(
        "remark.nature",
        "Nature tokens won it: before they were counted, {name} was {count} point behind {other}.",
        "Nature tokens won it: before they were counted, {name} was {count} points behind {other}.",
        count=behind,
        name=winner.name,
        other=rival.name,
    )
    return Remark(message, seat)


def _won_by_halves(seat: int, winner: PlayerSheet, rival: PlayerSheet) -> Remark | None:
    """Wildlife against habitats: the two halves of the pad."""
    wildlife = winner.wildlife_total - rival.wildlife_total
    habitats = winner.habitat_total - rival.habitat_total
    landmarks = winner.landmark_total - rival.landmark_total
    names = {"name": winner.name, "other": rival.name}
    if max(wildlife, habitats, landmarks) <= 0:
        return None
    if landmarks > max(wildlife, habitats):
        scores = list(winner.landmarks.values())
        message = say_count(
            "remark.landmarks",
            "{name} won it on landmark cards: {count} point more than {other}.",
            "{name} won it on landmark cards: {count} points more than {other}.",
            count=landmarks,
            **names,
        )
    elif wildlife >= habitats:
        scores = [
            score
            for animal, score in winner.wildlife.items()
            if score.points > rival.wildlife[animal].points
        ]
        message = say_count(
            "remark.wildlife",
            "{name} won it on wildlife: {count} point more than {other}.",
            "{name} won it on wildlife: {count} points more than {other}.",
            count=wildlife,
            **names,
        )
    else:
        scores = [
            score
            for habitat, score in winner.corridors.items()
            if score.points > rival.corridors[habitat].points
        ]
        message = say_count(
            "remark.habitats",
            "{name} won it on habitats: {count} point more than {other}.",
            "{name} won it on habitats: {count} points more than {other}.",
            count=habitats,
            **names,
        )
    return Remark(message, seat, frozenset().union(*(score.hexes for score in scores)))


def _costly_tokens(scored: ScoredGame) -> Iterator[Remark]:
    found = [
        (seat, token)
        for seat, player in enumerate(scored.game.players)
        if scored.is_exact(seat) and (token := costliest_token(scored.game, player))
    ]
    for seat, token in sorted(found, key=lambda each: -each[1].cost):
        message = say_count(
            "remark.costly_token",
            "This {animal} spoils a pattern, and cost {name} {count} point.",
            "This {animal} spoils a pattern, and cost {name} {count} points.",
            count=token.cost,
            animal=token.animal,
            name=scored.sheet[seat].name,
        )
        yield Remark(message, seat, frozenset([token.place]))


def _best_award(scored: ScoredGame) -> list[Remark]:
    """The one award that stands alone at the top, if every score was counted and is exact."""
    scores = [
        (seat, animal, score)
        for seat, player in enumerate(scored.sheet)
        for animal, score in player.wildlife.items()
    ]
    awards = [(seat, animal, part) for seat, animal, score in scores for part in score.parts]
    most = max((part.points for _, _, part in awards), default=0)
    best = [award for award in awards if award[2].points == most]
    if not most or len(best) > 1 or any(score.is_typed for _, _, score in scores):
        return []
    [(seat, animal, part)] = best
    message = say(
        "remark.best_award",
        "The best wildlife of the game was {name}’s {animal:plural}: {award}.",
        name=scored.sheet[seat].name,
        animal=animal,
        award=part.text,
    )
    return [Remark(message, seat, part.hexes)] if scored.is_exact(*scored.order) else []
