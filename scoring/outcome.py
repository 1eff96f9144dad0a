"""A ranked sheet in a sentence: who won, and what decided it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from models.messages import Message, say, say_count
from scoring.points import sentences
from scoring.sheet import PlayerSheet, ScoreSheet, solo_rating


def outcome(sheet: ScoreSheet) -> Message:
    """Who won and by what, or the solo rating. It takes the sheet as final and exact."""
    first, *others = sorted(sheet, key=lambda player: player.rank)
    if not others:
        return _solo(first)
    runners_up = [player for player in others if player.total == others[0].total]
    if others[0].winner:
        return _shared([first, *runners_up])
    if first.total == others[0].total:
        return say(
            "outcome.tie_break",
            "{name} ties {others} at {total} and wins on Nature, {tokens} to {theirs}.",
            name=first.name,
            others=_names(runners_up),
            total=first.total,
            tokens=first.nature.points,
            theirs=tuple(player.nature.points for player in runners_up),
        )
    win = say_count(
        "outcome.win",
        "{name} wins with {total}, {count} point ahead of {others}.",
        "{name} wins with {total}, {count} points ahead of {others}.",
        count=first.total - others[0].total,
        name=first.name,
        total=first.total,
        others=_names(runners_up),
    )
    return sentences(win, _biggest_lead(first, runners_up))


def is_ahead(names: tuple[str, ...]) -> Message:
    """Says who leads, in place of a win that is not certain."""
    return say_count(
        "outcome.ahead",
        "{names} seems to be ahead.",
        "{names} seem to be ahead.",
        count=len(names),
        names=names,
    )


def win_in_doubt(names: tuple[str, ...], total: str, least_margin: int | None) -> Message:
    """Words a win that is certain, though its size is not."""
    win = say_count(
        "outcome.win_with",
        "{names} wins with {total}.",
        "{names} win with {total}.",
        count=len(names),
        names=names,
        total=total,
    )
    if not least_margin:
        return win
    lead = say_count(
        "outcome.least_lead",
        "The lead is at least {count} point.",
        "The lead is at least {count} points.",
        count=least_margin,
    )
    return sentences(win, lead)


def solo_outcome(name: str, total: int | str, rating: Message | None) -> Message:
    if not rating:
        return say("outcome.scores", "{name} scores {total}.", name=name, total=total)
    return say(
        "outcome.solo",
        "{name} scores {total}. Solo rating: {rating}.",
        name=name,
        total=total,
        rating=rating,
    )


def _solo(player: PlayerSheet) -> Message:
    if rating := solo_rating(player.total):
        return solo_outcome(player.name, player.total, rating)
    return say(
        "outcome.solo_unrated",
        "{name} scores {total}. Solo ratings start at 60.",
        name=player.name,
        total=player.total,
    )


def _shared(level: Sequence[PlayerSheet]) -> Message:
    win = say(
        "outcome.shared",
        "{names} share the win with {total}, level on Nature tokens too.",
        names=_names(player for player in level if player.winner),
        total=level[0].total,
    )
    if not (beaten := _names(player for player in level if not player.winner)):
        return win
    also = say_count(
        "outcome.also_level",
        "{names} has the same total but fewer Nature tokens.",
        "{names} have the same total but fewer Nature tokens.",
        count=len(beaten),
        names=beaten,
    )
    return sentences(win, also)


def _biggest_lead(winner: PlayerSheet, runners_up: Sequence[PlayerSheet]) -> Message:
    rival = runners_up[0]
    source, lead = max(
        (
            (source, ours - theirs)
            for (source, ours), (_, theirs) in zip(_sources(winner), _sources(rival), strict=True)
        ),
        key=lambda each: each[1],
    )
    if len(runners_up) == 1:
        return say(
            "outcome.lead", "The biggest lead was on {source}: +{lead}.", source=source, lead=lead
        )
    return say(
        "outcome.lead_over",
        "The biggest lead over {name} was on {source}: +{lead}.",
        name=rival.name,
        source=source,
        lead=lead,
    )


def _sources(player: PlayerSheet) -> list[tuple[Message, int]]:
    return [
        *(
            (say("outcome.source", "{animal} points", animal=animal), score.points)
            for animal, score in player.wildlife.items()
        ),
        *(
            (
                say("outcome.source", "the {habitat} corridor", habitat=habitat),
                score.points + player.bonuses[habitat].points,
            )
            for habitat, score in player.corridors.items()
        ),
        (say("outcome.source", "Nature tokens"), player.nature.points),
        (say("outcome.source", "landmark cards"), player.landmark_total),
        (say("outcome.source", "extra points"), player.extra),
    ]


def _names(players: Iterable[PlayerSheet]) -> tuple[str, ...]:
    return tuple(player.name for player in players)
