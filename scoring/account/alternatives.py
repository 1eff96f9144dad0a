"""For each kind of open point: its question, and what the other answers would do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from models.game import Game, Player
from models.messages import Message, say
from models.reading import TilePart
from scoring.account.choices import Choice, leeway
from scoring.account.gaps import PlayerGaps
from scoring.account.guesses import DoubtfulPlace, nature_counts
from scoring.account.open_points import Alternatives, Kind, OpenPoint
from scoring.account.rescoring import with_guesses
from scoring.account.standings import Standings
from scoring.rulings import RULINGS

_USUAL_NATURE_COUNTS = range(6)


def of_cards(cards: Sequence[Choice] | None) -> Iterator[Alternatives]:
    """One point for all the open cards. None stands for cards that cannot be worked out."""
    message = say("open.cards", "The scoring cards are not chosen yet.")
    if cards is None:
        yield Alternatives(OpenPoint(Kind.CARDS, message))
    elif cards:
        shifts = [shift for card in cards for shift in card.shifts]
        swing = max(abs(it) for seat in range(len(shifts[0])) for it in leeway(cards, seat))
        point = OpenPoint(Kind.CARDS, message, swing=swing)
        yield Alternatives(point, shifts, lambda: (game for it in cards for game in it.games))


def of_ruling(name: str, choice: Choice) -> Alternatives:
    point = OpenPoint(Kind.RULING, RULINGS[name].question, swing=_swing(choice.shifts), key=name)
    return Alternatives(point, choice.shifts, lambda: choice.games)


def of_tiles(
    gaps: PlayerGaps, standings: Standings | None, *, has_open_cards: bool
) -> Iterator[Alternatives]:
    """One for each doubtful place. In a landscape with no bound they are not scored."""
    seat, player = gaps.seat, gaps.player
    for doubt in (it for it in gaps.doubts if gaps.is_bounded or not it.is_slight):
        shifts = _tile_shifts(gaps, doubt, standings) if standings and gaps.is_bounded else []
        swing = _swing(shifts)
        if swing == 0 and has_open_cards and _is_about_the_animal(player, doubt):
            swing = 1  # On other cards it may matter.
        point = OpenPoint(
            Kind.TILE,
            _tile_question(gaps, doubt),
            seat,
            swing,
            places=(doubt.place,),
            tiles=tuple(guess.tile for guess in doubt.guesses),
            unseen=doubt.unseen,
            is_slight=doubt.is_slight,
        )
        is_partial = doubt.slack > 0 or TilePart.HABITATS in doubt.unseen
        yield Alternatives(point, shifts, partial(_tile_games, gaps, doubt, standings), is_partial)


def of_nature(gaps: PlayerGaps) -> Iterator[Alternatives]:
    seat, player, holding = gaps.seat, gaps.player, gaps.holding
    counts = nature_counts(holding)
    message = say("open.nature", "How many Nature tokens does {name} have left?", name=player.name)
    if not (holding.nature_given or holding.sighting or player.is_waiting):
        yield Alternatives(OpenPoint(Kind.NATURE, message, seat, counts=_USUAL_NATURE_COUNTS))
    elif len(counts) > 1:
        ends = (counts[0], counts[-1])
        shifts = [_own_shift(gaps, it - player.nature_tokens) for it in ends]
        point = OpenPoint(Kind.NATURE, message, seat, _swing(shifts), counts=counts)
        others = [replace(player, nature_tokens=it) for it in ends]
        yield Alternatives(point, shifts, partial(_games_with, gaps, others))


def _tile_shifts(gaps: PlayerGaps, doubt: DoubtfulPlace, standings: Standings) -> list[list[int]]:
    shifts = standings.shifts(gaps.seat, doubt.guesses)
    if TilePart.HABITATS in doubt.unseen:
        shifts += standings.stretch_shifts(gaps.seat)
    if shifts and doubt.slack:
        shifts += [_own_shift(gaps, doubt.slack), _own_shift(gaps, -doubt.slack)]
    return shifts


def _tile_games(gaps: PlayerGaps, doubt: DoubtfulPlace, standings: Standings | None) -> list[Game]:
    rescored = standings.rescored[gaps.seat] if standings else ()
    readings = (it for it in rescored if not it.isdisjoint(doubt.guesses))
    return _games_with(gaps, (with_guesses(gaps.player, it) for it in readings))


def _games_with(gaps: PlayerGaps, others: Iterable[Player]) -> list[Game]:
    game, seat = gaps.game, gaps.seat
    before, after = game.players[:seat], game.players[seat + 1 :]
    return [replace(game, players=(*before, it, *after)) for it in others]


def _own_shift(gaps: PlayerGaps, points: int) -> list[int]:
    return [points * (seat == gaps.seat) for seat in range(len(gaps.game.players))]


def _swing(shifts: Sequence[Sequence[int]]) -> int | None:
    return max((abs(each) for shift in shifts for each in shift), default=None)


def _is_about_the_animal(player: Player, doubt: DoubtfulPlace) -> bool:
    tiles = (player.landscape.get(doubt.place), *(guess.tile for guess in doubt.guesses))
    return len({tile and tile.animal for tile in tiles}) > 1


def _tile_question(gaps: PlayerGaps, doubt: DoubtfulPlace) -> Message:
    player, name, sighting = gaps.player, gaps.player.name, gaps.holding.sighting
    if sighting and doubt.place in sighting.disputed:
        return say("open.disputed", "Two photos differ. What does {name} have here?", name=name)
    if doubt.place not in player.landscape:
        return say("open.maybe_tile", "Does {name} have a tile here?", name=name)
    if doubt.unseen == {TilePart.PIECE}:
        return say("open.piece", "Which animal does {name} have here?", name=name)
    return say("open.tile", "Which tile does {name} have here?", name=name)
