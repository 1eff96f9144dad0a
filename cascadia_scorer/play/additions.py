"""What a photo added to landscapes that were in the game already, and how to say so."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel

from models.hexes import Hex
from models.holding import Holding
from models.messages import Message, say, say_count


class Addition(BaseModel, frozen=True):
    """What one look did for one landscape."""

    name: str
    """The player's. Empty if nobody has said who it is."""
    is_kept: bool
    """False if it showed nothing new."""
    settled: int = 0
    """How many doubts it ended."""
    disputed: int = 0
    """At how many places it surely differs from an earlier look."""

    @classmethod
    def of(cls, name: str, before: Holding, after: Holding) -> Addition:
        doubts, left = _doubts(before), _doubts(after)
        now_known = (doubts | (after.landscape.keys() - before.landscape.keys())) - left
        return cls(
            name=name,
            is_kept=after != before,
            settled=len(now_known) + (_is_nature_open(before) and not _is_nature_open(after)),
            disputed=len(left - doubts & after.sighting.disputed) if after.sighting else 0,
        )


def summary(additions: Sequence[Addition]) -> Message:
    """Such as "Added to Ann's landscape: 2 doubts settled"."""
    kept = [it for it in additions if it.is_kept]
    whose = _landscapes(kept or additions)
    if not kept:
        return say("added.nothing", "This photo adds nothing to {whose}.", whose=whose)
    if count := sum(it.disputed for it in kept):
        return say_count(
            "added.disputed",
            "Added to {whose}. The photos differ at {count} tile: say which is right.",
            "Added to {whose}. The photos differ at {count} tiles: say which is right.",
            count=count,
            whose=whose,
        )
    if count := sum(it.settled for it in kept):
        return say_count(
            "added.settled",
            "Added to {whose}: {count} doubt settled.",
            "Added to {whose}: {count} doubts settled.",
            count=count,
            whose=whose,
        )
    return say("added.plain", "Added to {whose}.", whose=whose)


def _landscapes(additions: Sequence[Addition]) -> Message:
    match additions:
        case [Addition(name="")]:
            return say("added.unnamed", "this landscape")
        case [Addition(name=name)]:
            return say("added.named", "{name}’s landscape", name=name)
    return say_count(
        "added.several", "{count} landscape", "{count} landscapes", count=len(additions)
    )


def _doubts(holding: Holding) -> set[Hex]:
    if not holding.sighting:
        return set()
    reading = holding.sighting.reading
    unsure = (*(it for it in reading.tiles if it.doubtful), *reading.maybe_missing)
    return {*(it.place for it in unsure), *reading.hidden} - holding.settled


def _is_nature_open(holding: Holding) -> bool:
    is_sure = holding.sighting and holding.sighting.reading.nature_sure
    return not (holding.nature_given or is_sure)
