"""The one account of what is open in a game: what each point could cost, and whether it could
change the result. The screens, the picture, the log and the command only draw it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from models.game import Game
from models.holding import Holding
from models.messages import say
from models.table import Caveat, TotalRange
from models.tiles import Animal
from scoring.account.alternatives import of_cards, of_nature, of_ruling, of_tiles
from scoring.account.choices import Choice, card_choices, gain, leeway, ruling_choice
from scoring.account.faults import fault, finding_key
from scoring.account.gaps import PlayerGaps, far_landscape
from scoring.account.goals import Goals, SeatGoal
from scoring.account.guesses import nature_counts
from scoring.account.open_points import Alternatives, Kind, OpenPoint
from scoring.account.rescoring import likely_points
from scoring.account.standings import Contest, Standings
from scoring.box_in_play import box_in_play
from scoring.checks import Finding, check_game
from scoring.rulings import relevant_rulings
from scoring.scored_game import ScoredGame, awaited
from scoring.sheet import ScoreSheet, is_rating_open

__all__ = ["Account", "Kind", "OpenPoint"]


@dataclass(frozen=True)
class Account:
    """All that is open in a game, worked out on demand. A seat is an index into the players."""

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
    open_rulings: Collection[str] = ()
    """The disputed rulings on which the table has not spoken. They count only where they decide."""

    @property
    def awaited(self) -> tuple[int, ...]:
        return awaited(self.game)

    @cached_property
    def points(self) -> tuple[OpenPoint, ...]:
        """The open points: those that block first, then those without a bound, then the biggest."""
        return tuple(sorted((it.point for it in self._open), key=_urgency))

    @property
    def questions(self) -> list[OpenPoint]:
        """What to ask before the result."""
        return [point for point in self.points if point.is_asked]

    @property
    def small_doubts(self) -> list[OpenPoint]:
        """What could change a total or an achievement, but not the result."""
        small = (it for it in self._open if not it.point.is_asked)
        return sorted(
            (it.point for it in small if it.point.swing or self._turned(it)), key=_urgency
        )

    def of(self, seat: int) -> list[OpenPoint]:
        """What to point out on one player's screen. It is not judged against the winner."""
        own = (it.point for it in self._of_players[seat] if not it.point.is_slight)
        return sorted((*(it for it in self._gaps if it.seat == seat), *own), key=_urgency)

    @cached_property
    def ranges(self) -> tuple[TotalRange, ...]:
        """Each seat's range, over the likely readings of all that is open, majorities included."""
        asked = {point.key for point in self.points if point.kind is Kind.RULING}
        return self._ranges_with([it for name, it in self._rulings.items() if name in asked])

    @cached_property
    def caveat(self) -> Caveat | None:
        """What stays with the game if it is finished now. None when all is certain."""
        could_change_winner = any(point.could_change_winner for point in self.points)
        needs_confirming = any(point.spoils_records for point in self.points)
        is_exact = all(it and it[0] == it[1] for it in self.ranges)
        goals = self._goals.open_by_seat(self._open) if self._goals else ()
        if is_exact and not (could_change_winner or needs_confirming or goals):
            return None
        return Caveat(self.ranges, could_change_winner, needs_confirming, goals)

    @cached_property
    def findings(self) -> list[Finding]:
        """Signs of a misread that nobody has accepted. A player who is awaited is no such sign."""
        return [
            finding
            for finding in check_game(self.game, self.open_cards)
            if finding.message.kind != "check.no_tiles"
            and not any(
                finding_key(finding, self.game.players) in self.holdings[seat].accepted
                for seat in finding.seats
            )
        ]

    @cached_property
    def _players(self) -> list[PlayerGaps]:
        in_play = box_in_play(self.game)
        return [PlayerGaps(self.game, in_play, *each) for each in enumerate(self.holdings)]

    @cached_property
    def _gaps(self) -> list[OpenPoint]:
        """The points that need no scoring."""
        found = [point for player in self._players for point in player.points]
        if self.has_waiting_photo:
            message = say("open.photo", "A photo for this game has no player yet.")
            found.append(OpenPoint(Kind.PHOTO, message))
        found += far_landscape(self.holdings)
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
            [it.stretch(lacks_numbers=it.seat in lacking) for it in players],
        )

    @cached_property
    def _cards(self) -> list[Choice] | None:
        return None if self.has_unknown_cards else card_choices(self.game, self.open_cards)

    @cached_property
    def _rulings(self) -> dict[str, Choice]:
        game, sheet = self.game, self.sheet
        names = [it for it in relevant_rulings(game) if it in self.open_rulings]
        return {it: choice for it in names if sheet and (choice := ruling_choice(game, sheet, it))}

    @cached_property
    def _of_players(self) -> list[list[Alternatives]]:
        return [
            [*of_tiles(it, self._standings, has_open_cards=bool(self.open_cards)), *of_nature(it)]
            for it in self._players
        ]

    @cached_property
    def _alternatives(self) -> list[Alternatives]:
        """For every point, before it is judged against the result."""
        return [
            *(Alternatives(it, is_partial=it.kind is Kind.SAVED) for it in self._gaps),
            *of_cards(self._cards),
            *(of_ruling(name, choice) for name, choice in self._rulings.items()),
            *(each for own in self._of_players for each in own),
        ]

    @cached_property
    def _open(self) -> list[Alternatives]:
        """The same, judged. A ruling that decides nothing stands as it is."""
        judged = [replace(it, point=self._judged(it)) for it in self._alternatives]
        judged = [
            it for it in judged if it.point.kind is not Kind.RULING or it.point.could_change_result
        ]
        if self._close and not any(it.point.could_change_winner for it in judged):
            # No one of them threatens a winner, but several together do.
            return [
                replace(it, point=replace(it.point, could_change_winner=bool(it.point.swing)))
                for it in judged
            ]
        return judged

    def _ranges_with(self, rulings: Sequence[Choice]) -> tuple[TotalRange, ...]:
        unbounded = {it.point.seat for it in self._alternatives if it.point.swing is None}
        if not self._standings or None in unbounded:
            return (None,) * len(self.holdings)
        choices = [*(self._cards or ()), *rulings]
        return tuple(
            None if seat in unbounded else (low + fall, high + rise)
            for seat, (low, high) in enumerate(self._standings.bounds)
            for fall, rise in [leeway(choices, seat)]
        )

    def _judged(self, other: Alternatives) -> OpenPoint:
        def moves(seat: int) -> bool:
            is_own = other.point.kind is Kind.SAVED and other.point.seat == seat
            return is_own or any(shift[seat] for shift in other.shifts)

        return replace(
            other.point,
            could_change_winner=self._could_change_winner(other),
            could_change_rating=self._is_rating_open and moves(0),
            could_change_scenario=any(
                (is_total_open and moves(seat)) or any(it[0] == seat for it in self._turned(other))
                for seat, is_total_open in self._undecided_scenarios.items()
            ),
        )

    def _could_change_winner(self, other: Alternatives) -> bool:
        point = other.point
        if len(self.holdings) == 1:
            return False
        if point.kind is Kind.FAR:
            return True
        if point.kind is Kind.IMPOSSIBLE and point.swing:
            return point.is_miscount or bool(self._close_within(point.swing))
        if point.kind is Kind.SAVED and point.swing:
            return any(point.seat in contest for contest in self._close)
        return point.swing is None or any(
            shift[rival] > shift[winner] for shift in other.shifts for winner, rival in self._close
        )

    @cached_property
    def _close(self) -> list[Contest]:
        """Those in which the rival could catch the winner."""
        return self._close_within(0)

    def _close_within(self, points: int) -> list[Contest]:
        standings, choices = self._standings, [*(self._cards or ()), *self._rulings.values()]
        if not standings:
            return []
        contests = standings.contests
        return [it for it in contests if standings.could_turn(*it, points + gain(choices, *it))]

    @cached_property
    def _widest_ranges(self) -> tuple[TotalRange, ...]:
        return self._ranges_with([*self._rulings.values()])

    @property
    def _is_rating_open(self) -> bool:
        return len(self.holdings) == 1 and is_rating_open(self._widest_ranges[0])

    @cached_property
    def _undecided_scenarios(self) -> dict[int, bool]:
        goals = self._goals
        return goals.undecided_scenarios(self._widest_ranges, self._alternatives) if goals else {}

    def _turned(self, other: Alternatives) -> set[SeatGoal]:
        return self._goals.turned_by(other) if self._goals else set()

    @cached_property
    def _goals(self) -> Goals | None:
        return Goals(ScoredGame(self.game, self.sheet, is_finished=True)) if self.sheet else None


def _urgency(point: OpenPoint) -> tuple[int, int, int]:
    order = list(Kind).index(point.kind)
    if point.swing is None or point.is_miscount or point.kind is Kind.FAR:
        return (0 if point.blocks else 1, 0, order)
    # A lesser fault comes last, since an answer about a tile often ends it.
    return (3 if point.spoils_records else 2, -point.swing, order)
