"""Goals about which edges meet, and what a finished table shows of a rule restriction."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence

from models import box
from models.hexes import border
from models.landscape import Landscape
from models.messages import Message, say, say_count
from models.tiles import Habitat
from scoring.achievements.goal import NOT_SHOWN, Evidence, Goal, Standing
from scoring.box_in_play import box_in_play
from scoring.packing import Shape
from scoring.starters import starters

_KEPT = Evidence(True, say("goal.edges_kept", "No edge breaks this."))
_WINNING_IS_ENOUGH = Evidence(
    True, say("goal.on_trust", "The scorer cannot check this, so winning is enough.")
)


def habitats_apart(habitat: Habitat, other: Habitat) -> Goal:
    """The starter's own edges are exempt, since the player did not lay them."""

    def test(standing: Standing) -> Evidence:
        if not standing.landscape:
            return NOT_SHOWN
        joints = set(_joints(standing.landscape, lambda *sides: set(sides) == {habitat, other}))
        readings = [
            {joint for joint in joints if not joint <= starter}
            for starter in starters(standing.landscape) or [frozenset()]
        ]
        if any(readings) and not all(readings):
            detail = say(
                "goal.which_starter",
                "This is met only if these tiles are part of your starter tile.",
            )
            return Evidence(None, detail, frozenset().union(*joints))
        return _forbidden(min(readings, key=len))

    text = say("goal.text", "No {habitat} edge meets a {other} edge", habitat=habitat, other=other)
    return Goal(text, test)


def on_trust(text: Message) -> Goal:
    """A restriction that leaves no trace on the table."""
    return Goal(text, lambda standing: _WINNING_IS_ENOUGH)


def in_the_scoring(text: Message) -> Goal:
    """A restriction that the pad has already applied."""
    applied = Evidence(True, say("goal.applied", "The game was scored this way."))
    return Goal(text, lambda standing: applied)


def unless_refuted(text: Message, test: Callable[[Standing], Evidence]) -> Goal:
    return Goal(text, lambda standing: test(standing) if standing.landscape else _WINNING_IS_ENOUGH)


def no_edges_match(text: Message) -> Goal:
    """Typed numbers break it too, if they give a corridor of more than one tile."""

    def test(standing: Standing) -> Evidence:
        if standing.landscape:
            return _forbidden(set(_joints(standing.landscape, operator.eq)))
        if (size := max(standing.player.typed.corridors.values(), default=0)) > 1:
            detail = say("goal.typed_corridor", "A corridor of {size} was typed in.", size=size)
            return Evidence(False, detail)
        return _WINNING_IS_ENOUGH

    return Goal(text, test)


def every_tile_matches(standing: Standing) -> Evidence:
    """A legal order of play exists just when matching edges lead everywhere from the start."""
    landscape = standing.landscape
    joints = list(_joints(landscape, operator.eq))
    unreached = min(
        (frozenset(landscape) - _reached(start, joints) for start in _openings(standing)), key=len
    )
    if not unreached:
        return Evidence(True, say("goal.all_match", "Every tile can have been laid this way."))
    detail = say_count(
        "goal.unmatched",
        "{count} tile cannot have been laid this way.",
        "{count} tiles cannot have been laid this way.",
        count=len(unreached),
    )
    return Evidence(False, detail, unreached)


def too_small_for_a_starter(standing: Standing) -> Evidence:
    most = max(box_in_play(standing.scored.game).tile_counts)
    detail = say_count(
        "goal.tile_count",
        "{count} tile; with no starter a game gives at most {most}.",
        "{count} tiles; with no starter a game gives at most {most}.",
        count=len(standing.landscape),
        most=most,
    )
    return Evidence(len(standing.landscape) <= most, detail)


def _openings(standing: Standing) -> list[Shape]:
    """The tiles that may have lain there before the first turn."""
    landscape = standing.landscape
    # With no starter in sight, any three places that touch each other may have been it.
    found = starters(landscape) or [
        frozenset((at, at.neighbour(edge), at.neighbour(edge + 1)))
        for at in landscape
        for edge in range(2)
    ]
    if max(box_in_play(standing.scored.game).tile_counts) <= box.TILES_IN_A_LANDSCAPE:
        return found
    keystones = {place for place, tile in landscape.items() if tile.is_keystone}
    return found + [starter | {added} for starter in found for added in border(starter) & keystones]


def _reached(start: Shape, joints: Sequence[Shape]) -> Shape:
    while linked := [joint for joint in joints if len(joint & start) == 1]:
        start = start.union(*linked)
    return start


def _joints(landscape: Landscape, sides: Callable[[Habitat, Habitat], bool]) -> Iterator[Shape]:
    """Each two touching places whose habitats on the shared edge pass the test."""
    for place, tile in landscape.items():
        for edge in range(3):
            beside = place.neighbour(edge)
            if beside in landscape and sides(tile.edges[edge], landscape[beside].edges[edge + 3]):
                yield frozenset((place, beside))


def _forbidden(joints: set[Shape]) -> Evidence:
    if not joints:
        return _KEPT
    detail = say_count(
        "goal.edges", "{count} edge breaks this.", "{count} edges break this.", count=len(joints)
    )
    return Evidence(False, detail, frozenset().union(*joints))
