"""The one account of what is open in a game: what each point could cost, and whether it could
change the winner. The screens, the picture, the log and the command only draw it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from models.game import Game
from models.holding import Holding
from models.messages import Message, say
from models.table import Caveat, TotalRange
from models.tiles import Animal
from scoring.account import gaps
from scoring.account.guesses import DoubtfulPlace, doubtful_places, nature_counts
from scoring.account.open_points import Kind, OpenPoint
from scoring.account.standings import Leeway, Standings
from scoring.account.tallies import likely_tallies, points_by_letter
from scoring.box_in_play import box_in_play
from scoring.checks import Finding, check_game
from scoring.packing import SearchTooLarge
from scoring.sheet import ScoreSheet

__all__ = ["Account", "Kind", "OpenPoint"]

_SAVED_KEY = "saved"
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
        return gaps.awaited(self.game)

    @property
    def is_everybody_in(self) -> bool:
        return not (self.awaited or self.has_waiting_photo)

    @cached_property
    def points(self) -> tuple[OpenPoint, ...]:
        """Those that block first, then those without a bound, then the biggest."""
        found = [*self._gaps, *self._cards()]
        for seat in range(len(self.holdings)):
            found += [*self._tiles(seat, self._turnable), *self._nature(seat, self._turnable)]
        judged = [replace(it, could_change_winner=self._could_decide(it)) for it in found]
        if self._turnable and not any(it.could_change_winner for it in judged):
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

    @cached_property
    def ranges(self) -> tuple[TotalRange, ...]:
        """By seat, over the likely readings of all that is open, majorities included."""
        unbounded = {point.seat for point in self.points if point.swing is None}
        if not self._standings or None in unbounded:
            return (None,) * len(self.holdings)
        cards = [letters.values() for letters in self._card_points or ()]
        return tuple(
            None
            if seat in unbounded
            else (
                low + sum(min(points[seat] for points in each) for each in cards),
                high + sum(max(points[seat] for points in each) for each in cards),
            )
            for seat, (low, high) in enumerate(self._standings.bounds)
        )

    @property
    def caveat(self) -> Caveat | None:
        """What stays with the game if it is finished now. None when nothing could move a total."""
        could_change_winner = any(point.could_change_winner for point in self.points)
        needs_confirming = any(point.spoils_records for point in self.points)
        is_exact = all(it and it[0] == it[1] for it in self.ranges)
        if is_exact and not (could_change_winner or needs_confirming):
            return None
        return Caveat(self.ranges, could_change_winner, needs_confirming)

    def of(self, seat: int) -> list[OpenPoint]:
        """One player's points, not judged against the winner, which would be slower."""
        if seat not in self._by_seat:
            own = (point for point in self._gaps if point.seat == seat)
            found = (*own, *self._tiles(seat, []), *self._nature(seat, []))
            self._by_seat[seat] = sorted(found, key=_urgency)
        return self._by_seat[seat]

    @cached_property
    def _by_seat(self) -> dict[int, list[OpenPoint]]:
        return {}

    @cached_property
    def findings(self) -> list[Finding]:
        """Signs of a misread that nobody has accepted. A player who is awaited is no such sign."""
        return [
            finding
            for finding in check_game(self.game)
            if finding.message.kind != "check.no_tiles"
            and not any(self._key(finding) in self.holdings[it].accepted for it in finding.seats)
        ]

    def _key(self, finding: Finding) -> str:
        return gaps.finding_key(finding, self.game.players)

    @cached_property
    def _missing_tiles(self) -> list[int]:
        fewest = min(box_in_play(self.game).tile_counts)
        return [
            0 if gaps.count_key(player) in held.accepted else fewest - len(player.landscape)
            for player, held in zip(self.game.players, self.holdings, strict=True)
        ]

    @cached_property
    def _doubts(self) -> list[tuple[DoubtfulPlace, ...]]:
        return [
            doubtful_places(holding, is_short=missing > 0)
            for holding, missing in zip(self.holdings, self._missing_tiles, strict=True)
        ]

    @cached_property
    def _covered(self) -> list[OpenPoint | None]:
        seated = zip(
            self.game.players, self.holdings, self._doubts, self._missing_tiles, strict=True
        )
        points = (gaps.covered(seat, *each) for seat, each in enumerate(seated))
        return [
            None if not point or point.key in holding.accepted else point
            for point, holding in zip(points, self.holdings, strict=True)
        ]

    @cached_property
    def _gaps(self) -> list[OpenPoint]:
        found = [point for point in self._covered if point]
        for seat, (player, held) in enumerate(zip(self.game.players, self.holdings, strict=True)):
            found += [*gaps.player_gaps(seat, player, held), *self._saved(seat)]
        if self.has_waiting_photo:
            message = say("open.photo", "A photo for this game has no player yet.")
            found.append(OpenPoint(Kind.PHOTO, message))
        for finding in self.findings:
            is_read = any(self.holdings[seat].sighting for seat in finding.seats)
            point = gaps.fault(finding, self._key(finding), is_read=is_read)
            if point and not any((it.seat, it.key) == (point.seat, point.key) for it in found):
                found.append(point)
        return found

    def _leeway(self, seat: int) -> Leeway:
        is_open = self.saved and _SAVED_KEY not in self.holdings[seat].accepted
        return self.saved[seat] if is_open else (0, 0)

    def _saved(self, seat: int) -> Iterator[OpenPoint]:
        if (leeway := self._leeway(seat)) != (0, 0):
            message = say(
                "open.saved",
                "{name}’s score was not certain when this game was saved.",
                name=self.game.players[seat].name,
            )
            swing = max(map(abs, leeway)) if leeway else None
            yield OpenPoint(Kind.SAVED, message, seat, swing, key=_SAVED_KEY)

    @cached_property
    def _standings(self) -> Standings | None:
        if not self.sheet:
            return None
        tallies = [
            likely_tallies(self.game, seat, () if self._covered[seat] else doubts)
            for seat, doubts in enumerate(self._doubts)
        ]
        nature = [nature_counts(holding) for holding in self.holdings]
        leeway = [self._leeway(seat) or (0, 0) for seat in range(len(self.holdings))]
        stretches = [
            gaps.stretches(
                player, sheet, {it.kind for it in self._gaps if it.seat == seat}, missing
            )
            for seat, (player, sheet, missing) in enumerate(
                zip(self.game.players, self.sheet, self._missing_tiles, strict=True)
            )
        ]
        return Standings(self.game, self.sheet, tallies, nature, leeway, stretches)

    @cached_property
    def _card_points(self) -> list[dict[str, list[int]]] | None:
        """For each open card, what each letter adds to each total. None if that is not known."""
        if self.has_unknown_cards or (self.open_cards and self.game.second_cards):
            return None
        found = []
        for animal, letters in self.open_cards.items():
            seats = range(len(self.holdings))
            try:
                by_seat = [points_by_letter(self.game, seat, animal, letters) for seat in seats]
            except SearchTooLarge:
                return None
            found.append({letter: [each[letter] for each in by_seat] for letter in letters})
        return found

    def _card_gain(self, winner: int, rival: int) -> int:
        """The most that other cards could bring the rival nearer. Both play the same ones."""
        cards = self._card_points or ()
        return sum(max(it[rival] - it[winner] for it in each.values()) for each in cards)

    @cached_property
    def _turnable(self) -> list[tuple[int, int]]:
        """Each winner with each rival who could catch them."""
        return self._turnable_with(0)

    def _turnable_with(self, gain: int) -> list[tuple[int, int]]:
        standings = self._standings
        if not standings:
            return []
        pairs = standings.contests
        return [it for it in pairs if standings.could_turn(*it, gain + self._card_gain(*it))]

    def _could_decide(self, point: OpenPoint) -> bool:
        if len(self.holdings) == 1:
            return False
        if point.kind is Kind.IMPOSSIBLE and point.swing:
            return point.is_miscount or bool(self._turnable_with(point.swing))
        if point.kind is Kind.SAVED and point.swing:
            return any(point.seat in pair for pair in self._turnable)
        return point.could_change_winner or point.swing is None

    def _cards(self) -> Iterator[OpenPoint]:
        if not (self.open_cards or self.has_unknown_cards):
            return
        message = say("open.cards", "The scoring cards have not been chosen.")
        if self._card_points is None:
            yield OpenPoint(Kind.CARDS, message)
            return
        swing = max(
            sum(max(abs(it[seat]) for it in each.values()) for each in self._card_points)
            for seat in range(len(self.holdings))
        )
        decides = any(self._card_gain(*pair) > 0 for pair in self._turnable)
        yield OpenPoint(Kind.CARDS, message, None, swing, decides)

    def _tiles(self, seat: int, turnable: list[tuple[int, int]]) -> Iterator[OpenPoint]:
        """In a landscape that is covered they are not scored, since a retake would end them."""
        player, standings = self.game.players[seat], self._standings
        for doubt in self._doubts[seat]:
            shifts = standings.shifts(seat, doubt.guesses) if standings else []
            swing = max((abs(each) for shift in shifts for each in shift), default=None)
            if swing == 0 and self._may_matter_on_other_cards(seat, doubt):
                swing = 1
            yield OpenPoint(
                Kind.TILE,
                _tile_question(player.name, is_there=doubt.place in player.landscape),
                seat,
                swing,
                any(it[rival] > it[winner] for it in shifts for winner, rival in turnable),
                places=(doubt.place,),
                tiles=tuple(guess.tile for guess in doubt.guesses),
            )

    def _may_matter_on_other_cards(self, seat: int, doubt: DoubtfulPlace) -> bool:
        tiles = (
            self.game.players[seat].landscape.get(doubt.place),
            *(it.tile for it in doubt.guesses),
        )
        return bool(self.open_cards) and len({tile and tile.animal for tile in tiles}) > 1

    def _nature(self, seat: int, turnable: list[tuple[int, int]]) -> Iterator[OpenPoint]:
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
                for winner, rival in turnable
            )
            swing = max(count - counts[0], counts[-1] - count)
            yield OpenPoint(Kind.NATURE, message, seat, swing, decides, counts=counts)


def _urgency(point: OpenPoint) -> tuple[bool, bool, int, int]:
    order = list(Kind).index(point.kind)
    if point.swing is None or point.spoils_records:
        return (not point.blocks, False, order, 0)
    return (True, True, -point.swing, order)


def _tile_question(name: str, *, is_there: bool) -> Message:
    if is_there:
        return say("open.tile", "Which tile does {name} have here?", name=name)
    return say("open.maybe_tile", "Does {name} have a tile here?", name=name)
