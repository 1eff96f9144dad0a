"""Signs that a game was misread or miscounted. They warn and never block."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from models import box
from models.game import Game, Player
from models.hexes import Hex, groups
from models.landscape import Landscape
from models.tiles import FACES, Habitat
from scoring.points import counted

Spot = tuple[int, Hex]
"""A seat, and a place in that player's landscape."""


@dataclass(frozen=True, slots=True)
class Finding:
    message: str
    seats: frozenset[int]
    spots: frozenset[Spot]

    def places(self, seat: int) -> list[Hex]:
        return sorted(place for owner, place in self.spots if owner == seat)


def check_game(game: Game) -> list[Finding]:
    seated = list(enumerate(game.players))
    counts = {len(player.landscape) for player in game.players if player.landscape}
    findings = []
    for seat, player in seated:
        for message, places in _check_player(player, uneven=len(counts) > 1):
            spots = frozenset((seat, place) for place in places)
            findings.append(Finding(f"{player.name} {message}", frozenset([seat]), spots))
    return [*findings, *_check_against_the_box(seated)]


def _check_player(player: Player, *, uneven: bool) -> Iterator[tuple[str, Iterable[Hex]]]:
    landscape = player.landscape
    if not landscape:
        yield "has no tiles.", ()
        return
    faults = _faults_of_layout(landscape)
    if len(landscape) != box.TILES_IN_A_LANDSCAPE:
        yield _wrong_count(landscape, faults, uneven=uneven)
    else:
        yield from ((f"has {fault}.", places) for fault, places in faults)
    misplaced = {
        place: f"{tile.animal} on {_kind(tile.habitats)}"
        for place, tile in sorted(landscape.items())
        if tile.animal
        and tile.edges in FACES
        and tile.animal not in box.accepted_animals(tile.habitats)
    }
    if misplaced:
        listed = ", ".join(dict.fromkeys(misplaced.values()))
        yield f"has {listed}, which no tile in the box allows.", misplaced
    keystones = {place: tile for place, tile in landscape.items() if tile.is_keystone}
    earned = sum(tile.animal is not None for tile in keystones.values())
    if player.nature_tokens > earned:
        held = counted(player.nature_tokens, "Nature token")
        yield f"has {held} but only {counted(earned, 'keystone')} with an animal.", keystones


def _faults_of_layout(landscape: Landscape) -> list[tuple[str, Iterable[Hex]]]:
    faults: list[tuple[str, Iterable[Hex]]] = []
    animals = landscape.animals()
    if len(animals) > box.ANIMALS_IN_A_LANDSCAPE:
        most = box.ANIMALS_IN_A_LANDSCAPE
        faults.append((f"{len(animals)} animals, where a game gives at most {most}", animals))
    if stray := frozenset().union(*sorted(groups(landscape), key=len)[:-1]):
        faults.append((f"{counted(len(stray), 'tile')} not joined to the rest", stray))
    shown = {habitat for tile in landscape.values() for habitat in tile.edges}
    if missing := [habitat for habitat in Habitat if habitat not in shown]:
        faults.append(
            (f"no {' or '.join(missing)}, though every starter shows all five habitats", ())
        )
    elif (misfits := _misfits_of_nearest_starter(landscape)) != set():
        faults.append(("no starter among its tiles (check habitats and turns)", misfits or ()))
    return faults


def _wrong_count(
    landscape: Landscape, faults: list[tuple[str, Iterable[Hex]]], *, uneven: bool
) -> tuple[str, Iterable[Hex]]:
    """A missing or extra tile explains the other faults of layout, so they read as one."""
    message = f"has {counted(len(landscape), 'tile')}, where a finished landscape has "
    message += f"{box.TILES_IN_A_LANDSCAPE}.{' The players’ counts differ.' * uneven}"
    if faults:
        message += f" It also has {'; and '.join(fault for fault, _ in faults)}."
    return message, {place for _, places in faults for place in places}


def _misfits_of_nearest_starter(landscape: Landscape) -> set[Hex] | None:
    """Empty if a starter is there; its third tile if two match; otherwise None."""
    by_edges = defaultdict(list)
    for place, tile in landscape.items():
        by_edges[tile.edges].append(place)
    nearly = []
    for layout in box.STARTER_LAYOUTS:
        votes = Counter(
            (found.q - place.q, found.r - place.r)
            for place, tile in layout.items()
            for found in by_edges[tile.edges]
        )
        if 3 in votes.values():
            return set()
        nearly += [layout.shifted(*shift) for shift, count in votes.items() if count == 2]
    misfits = {
        place
        for layout in nearly
        for place, tile in layout.items()
        if place not in by_edges[tile.edges]
    }
    return misfits or None


def _check_against_the_box(seated: list[tuple[int, Player]]) -> Iterator[Finding]:
    used: dict[tuple[str, int], set[Spot]] = defaultdict(set)
    for seat, player in seated:
        for place, tile in player.landscape.items():
            if tile.edges in FACES:
                used[f"{_kind(tile.habitats)} tiles", box.copies(tile.habitats)].add((seat, place))
            else:
                used["tiles not split in halves", 0].add((seat, place))
            if tile.animal:
                used[f"{tile.animal} tokens", box.TOKENS_OF_EACH_SPECIES].add((seat, place))
    excess = {kind: spots for kind, spots in sorted(used.items()) if len(spots) > kind[1]}
    lines = [f"{len(spots)} {name} (the box has {held})" for (name, held), spots in excess.items()]
    spots = frozenset().union(*excess.values())
    seats = {seat for seat, _ in spots}
    if (nature := sum(player.nature_tokens for _, player in seated)) > box.NATURE_TOKENS:
        lines.append(f"{nature} Nature tokens (the box has {box.NATURE_TOKENS})")
        seats |= {seat for seat, player in seated if player.nature_tokens}
    if lines:
        message = f"The table holds more than the box: {', '.join(lines)}."
        yield Finding(message, frozenset(seats), spots)


def _kind(habitats: frozenset[Habitat]) -> str:
    return "–".join(habitat for habitat in Habitat if habitat in habitats)
