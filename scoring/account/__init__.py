"""The one account of what is open in a game: what each point could cost, and whether it could
change the winner. The screens, the picture, the log and the command only draw it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from models.game import Game, Player
from models.holding import Holding
from models.messages import Message, say
from models.table import Caveat, TotalRange
from models.tiles import Animal
from scoring.account.cards import OpenCards
from scoring.account.faults import fault, finding_key
from scoring.account.gaps import PlayerGaps, awaited
from scoring.account.guesses import DoubtfulPlace, nature_counts
from scoring.account.open_points import Kind, OpenPoint
from scoring.account.rescoring import likely_points
from scoring.account.standings import Contest, Leeway, Standings
from scoring.box_in_play import box_in_play
from scoring.checks import Finding, check_game
from scoring.sheet import ScoreSheet

__all__ = ["Account", "Kind", "OpenPoint"]

_USUAL_NATURE_COUNTS = range(6)


@dataclass(frozen=True)
class Account:
    """Each part is worked out when it is first asked for. A seat is an index into the players."""

    game: Game
    sheet: ScoreSheet | None
    """None when the game is too hard to score."""
    holdings: Sequence[Holding]
    """By seat: what was read, and what a player has settled."""
    open_cards: Mapping[Animal, str] = field(default_factory=dict)
    """Each species whose card nobody has confirmed, with the letters that it could be."""
    has_unknown_cards: bool = False
    """They are open in a way that `open_cards` cannot say, such as a second set."""
    has_waiting_photo: bool = False
    saved: Sequence[Leeway] = ()
    """By seat, if it is not empty: what was open when the game was saved without its photos."""

    @property
    def awaited(self) -> tuple[int, ...]:
        return awaited(self.game)

    @cached_property
    def points(self) -> tuple[OpenPoint, ...]:
        """Those that block first, then those without a bound, then the biggest."""
        found = [*self._gaps, *self._card_points()]
        for seat in range(len(self.holdings)):
            found += [*self._tiles(seat, self._close), *self._nature(seat, self._close)]
        judged = [replace(it, could_change_winner=self._could_decide(it)) for it in found]
        if self._close and not any(it.could_change_winner for it in judged):
            # No one of them threatens a winner, but several together do.
            judged = [replace(it, could_change_winner=bool(it.swing)) for it in judged]
        return tuple(sorted(judged, key=_urgency))

    @property
    def questions(self) -> list[OpenPoint]:
        """What to ask before the result."""
        return [point for point in self.points if point.is_asked]

    @property
    def small_doubts(self) -> list[OpenPoint]:
        """What could change a total, but not the winner."""
        return [point for point in self.points if point.swing and not point.is_asked]

    def of(self, seat: int) -> list[OpenPoint]:
        """What to point out on one player's screen. It is not judged against the winner."""
        own = (point for point in self._gaps if point.seat == seat)
        tiles = (point for point in self._tiles(seat, []) if not point.is_slight)
        return sorted((*own, *tiles, *self._nature(seat, [])), key=_urgency)

    @cached_property
    def ranges(self) -> tuple[TotalRange, ...]:
        """By seat, over the likely readings of all that is open, majorities included."""
        unbounded = {point.seat for point in self.points if point.swing is None}
        if not (self._standings and self._cards) or None in unbounded:
            return (None,) * len(self.holdings)
        leeways = map(self._cards.leeway, range(len(self.holdings)))
        return tuple(
            None if seat in unbounded else (low + fall, high + rise)
            for seat, ((low, high), (fall, rise)) in enumerate(
                zip(self._standings.bounds, leeways, strict=True)
            )
        )

    @property
    def caveat(self) -> Caveat | None:
        """What stays with the game if it is finished now. None when all is certain."""
        could_change_winner = any(point.could_change_winner for point in self.points)
        needs_confirming = any(point.spoils_records for point in self.points)
        is_exact = all(it and it[0] == it[1] for it in self.ranges)
        if is_exact and not (could_change_winner or needs_confirming):
            return None
        return Caveat(self.ranges, could_change_winner, needs_confirming)

    @cached_property
    def findings(self) -> list[Finding]:
        """Signs of a misread that nobody has accepted. A player who is awaited is no such sign."""
        return [
            finding
            for finding in check_game(self.game)
            if finding.message.kind != "check.no_tiles"
            and not any(
                finding_key(finding, self.game.players) in self.holdings[seat].accepted
                for seat in finding.seats
            )
        ]

    @cached_property
    def _players(self) -> list[PlayerGaps]:
        counts = box_in_play(self.game).tile_counts
        return [
            PlayerGaps(seat, player, held, counts, self.saved[seat] if self.saved else (0, 0))
            for seat, (player, held) in enumerate(
                zip(self.game.players, self.holdings, strict=True)
            )
        ]

    @cached_property
    def _gaps(self) -> list[OpenPoint]:
        """The points that need no scoring."""
        found = [point for player in self._players for point in player.points]
        if self.has_waiting_photo:
            message = say("open.photo", "A photo for this game has no player yet.")
            found.append(OpenPoint(Kind.PHOTO, message))
        for finding in self.findings:
            is_read = any(self.holdings[seat].sighting for seat in finding.seats)
            point = fault(finding, finding_key(finding, self.game.players), is_read=is_read)
            if point and not any((it.seat, it.key) == (point.seat, point.key) for it in found):
                found.append(point)
        return found

    @cached_property
    def _standings(self) -> Standings | None:
        if not self.sheet:
            return None
        players, game = self._players, self.game
        lacking = {point.seat for point in self._gaps if point.kind is Kind.NUMBERS}
        return Standings(
            game,
            self.sheet,
            [likely_points(game, it.seat, it.doubts if it.is_bounded else ()) for it in players],
            [nature_counts(it.holding) for it in players],
            [it.leeway for it in players],
            [it.stretches(self.sheet[it.seat], lacks_numbers=it.seat in lacking) for it in players],
        )

    @cached_property
    def _cards(self) -> OpenCards | None:
        return None if self.has_unknown_cards else OpenCards.of(self.game, self.open_cards)

    @cached_property
    def _close(self) -> list[Contest]:
        """Those in which the rival could catch the winner."""
        return self._close_within(0)

    def _close_within(self, points: int) -> list[Contest]:
        standings, cards = self._standings, self._cards or OpenCards(())
        if not standings:
            return []
        contests = standings.contests
        return [it for it in contests if standings.could_turn(*it, points + cards.gain(*it))]

    def _could_decide(self, point: OpenPoint) -> bool:
        if len(self.holdings) == 1:
            return False
        if point.kind is Kind.IMPOSSIBLE and point.swing:
            return point.is_miscount or bool(self._close_within(point.swing))
        if point.kind is Kind.SAVED and point.swing:
            return any(point.seat in contest for contest in self._close)
        return point.could_change_winner or point.swing is None

    def _card_points(self) -> Iterator[OpenPoint]:
        message, cards = say("open.cards", "The scoring cards are not chosen yet."), self._cards
        if not cards:
            yield OpenPoint(Kind.CARDS, message)
        elif self.open_cards:
            swing = max(abs(it) for seat in range(len(self.holdings)) for it in cards.leeway(seat))
            decides = any(cards.gain(*contest) for contest in self._close)
            yield OpenPoint(Kind.CARDS, message, None, swing, decides)

    def _tiles(self, seat: int, close: list[Contest]) -> Iterator[OpenPoint]:
        """Where a landscape has no bound they are not scored, since a retake would end them."""
        player, standings = self.game.players[seat], self._standings
        gaps = self._players[seat]
        for doubt in (it for it in gaps.doubts if gaps.is_bounded or not it.is_slight):
            shifts = standings.shifts(seat, doubt.guesses) if standings else []
            if shifts and doubt.slack:
                own = [doubt.slack * (at == seat) for at in range(len(self.holdings))]
                shifts += [own, [-points for points in own]]
            swing = max((abs(each) for shift in shifts for each in shift), default=None)
            if swing == 0 and self.open_cards and _is_about_the_animal(player, doubt):
                swing = 1  # On other cards it may matter.
            yield OpenPoint(
                Kind.TILE,
                _tile_question(player.name, is_there=doubt.place in player.landscape),
                seat,
                swing,
                any(it[rival] > it[winner] for it in shifts for winner, rival in close),
                places=(doubt.place,),
                tiles=tuple(guess.tile for guess in doubt.guesses),
                is_slight=doubt.is_slight,
            )

    def _nature(self, seat: int, close: list[Contest]) -> Iterator[OpenPoint]:
        player, holding = self.game.players[seat], self.holdings[seat]
        counts, count = nature_counts(holding), player.nature_tokens
        message = say(
            "open.nature", "How many Nature tokens does {name} have left?", name=player.name
        )
        if not (holding.nature_given or holding.sighting or player.is_waiting):
            yield OpenPoint(Kind.NATURE, message, seat, counts=_USUAL_NATURE_COUNTS)
        elif len(counts) > 1:
            decides = any(
                (seat == winner and counts[0] < count) or (seat == rival and counts[-1] > count)
                for winner, rival in close
            )
            swing = max(count - counts[0], counts[-1] - count)
            yield OpenPoint(Kind.NATURE, message, seat, swing, decides, counts=counts)


def _is_about_the_animal(player: Player, doubt: DoubtfulPlace) -> bool:
    tiles = (player.landscape.get(doubt.place), *(guess.tile for guess in doubt.guesses))
    return len({tile and tile.animal for tile in tiles}) > 1


def _urgency(point: OpenPoint) -> tuple[int, int, int]:
    order = list(Kind).index(point.kind)
    if point.swing is None or point.is_miscount:
        return (0 if point.blocks else 1, 0, order)
    # A lesser fault comes last, since an answer about a tile often ends it.
    return (3 if point.spoils_records else 2, -point.swing, order)


def _tile_question(name: str, *, is_there: bool) -> Message:
    if is_there:
        return say("open.tile", "Which tile does {name} have here?", name=name)
    return say("open.maybe_tile", "Does {name} have a tile here?", name=name)
