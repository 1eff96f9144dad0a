"""The score pad's rows, in the printed order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from wcwidth import iter_graphemes

from models.game import Cards
from models.messages import Message, say, title
from models.tiles import Animal, Habitat
from scoring.points import Score, joined, sentences
from scoring.scored_game import ScoredGame
from scoring.sheet import PlayerSheet

# The app and the picture draw a pencil for a typed number.
TYPED_MARK, RULING_MARK = "~", "*"
TYPED_LEGEND = say("pad.typed", "{mark} typed in by a player", mark=TYPED_MARK)
RULING_LEGEND = say("pad.ruling", "{mark} depends on a house rule", mark=RULING_MARK)


class RowKind(StrEnum):
    WILDLIFE = "wildlife"
    WILDLIFE_SUM = "wildlife_sum"
    HABITAT = "habitat"
    HABITAT_SUM = "habitat_sum"
    NATURE = "nature"
    LANDMARKS = "landmarks"
    EXTRA = "extra"
    TOTAL = "total"


@dataclass(frozen=True, slots=True)
class Cell:
    points: int | None
    """None for a player who has no photo or score yet."""
    score: Score | None = None
    """The reasons for the points. A sum has none."""
    bonus: Score | None = None

    @property
    def is_typed(self) -> bool:
        return self.score is not None and self.score.is_typed

    @property
    def is_disputed(self) -> bool:
        """A rule that tables play differently changes it."""
        return self.score is not None and bool(self.score.ruling_note)

    def __str__(self) -> str:
        if self.points is None:
            return "–"
        if self.bonus and self.bonus.points:
            return f"{self.points} +{self.bonus.points}"
        return str(self.points)


@dataclass(frozen=True, slots=True)
class Row:
    kind: RowKind
    label: Message
    cells: list[Cell]
    """By seat."""
    symbol: Animal | Habitat | None = None

    @property
    def is_sum(self) -> bool:
        return self.kind in (RowKind.WILDLIFE_SUM, RowKind.HABITAT_SUM, RowKind.TOTAL)

    def marks_as_typed(self, cell: Cell) -> bool:
        """Extra points are always typed, so they need no mark."""
        return cell.is_typed and self.kind is not RowKind.EXTRA


def pad_rows(scored: ScoredGame, *, with_extra: bool = False) -> list[Row]:
    """Landmarks and extra points have a row only where the game has any."""
    waiting = scored.waiting

    def cells(cell: Callable[[PlayerSheet], Cell]) -> list[Cell]:
        return [
            Cell(None) if seat in waiting else cell(player)
            for seat, player in enumerate(scored.sheet)
        ]

    def wildlife(animal: Animal) -> Row:
        label = card_label(animal, scored.sheet)
        return Row(RowKind.WILDLIFE, label, cells(lambda p: _cell(p.wildlife[animal])), animal)

    def habitat(habitat: Habitat) -> Row:
        corridors = cells(lambda p: _cell(p.corridors[habitat], p.bonuses[habitat]))
        return Row(RowKind.HABITAT, title(habitat), corridors, habitat)

    def plain(kind: RowKind, cell: Callable[[PlayerSheet], Cell]) -> Row:
        return Row(kind, ROW_LABELS[kind], cells(cell))

    rows = [
        *map(wildlife, Animal),
        plain(RowKind.WILDLIFE_SUM, lambda player: Cell(player.wildlife_total)),
        *map(habitat, Habitat),
        plain(RowKind.HABITAT_SUM, lambda player: Cell(player.habitat_total)),
        plain(RowKind.NATURE, lambda player: _cell(player.nature)),
    ]
    if _has_landmarks(scored):
        rows.append(plain(RowKind.LANDMARKS, _landmarks_cell))
    if with_extra or any(player.extra for player in scored.sheet):
        rows.append(plain(RowKind.EXTRA, _extra_cell))
    return [*rows, plain(RowKind.TOTAL, lambda player: Cell(player.total))]


def short_names(names: Sequence[str], most: int) -> list[str]:
    """Each name in `most` letters at most, cut so that no two that differ look alike."""
    spelt = [list(iter_graphemes(name)) for name in names]
    shown = [
        name if len(it) <= most else _cut(it, most) for name, it in zip(names, spelt, strict=True)
    ]
    for index, letters in enumerate(spelt):
        alike = [it for it in spelt if it != letters and it[: most - 1] == letters[: most - 1]]
        if alike and len(letters) > most:
            shown[index] = _telling_part(letters, alike, most)
    return shown


def _cut(letters: list[str], most: int) -> str:
    return "".join(letters[: most - 1]).rstrip() + "…"


def _telling_part(letters: list[str], others: list[list[str]], most: int) -> str:
    """The name's start and its end; or where the others end alike, the stretch that differs."""
    kept = (most - 1) // 2
    start = len(letters) - kept
    for other in (it for it in others if it[-kept:] == letters[-kept:]):
        same = takewhile(lambda pair: pair[0] == pair[1], zip(letters, other, strict=False))
        start = min(start, len([*same]))
    return "".join([*letters[: most - 1 - kept], "…", *letters[start : start + kept]])


def card_label(animal: Animal, players: Iterable[PlayerSheet]) -> Message:
    """Such as "Bear A", or "Bear A/C" where the players chose different sets."""
    letters = {each.cards.letter(animal) for each in players if isinstance(each.cards, Cards)}
    if not letters:
        return title(animal)
    letter = "/".join(sorted(letters))
    return say("pad.card", "{animal:title} {letter}", animal=animal, letter=letter)


ROW_LABELS = {
    RowKind.WILDLIFE_SUM: say("pad.row", "Wildlife"),
    RowKind.HABITAT_SUM: say("pad.row", "Habitats"),
    RowKind.NATURE: say("pad.row", "Nature"),
    RowKind.LANDMARKS: say("pad.row", "Landmarks"),
    RowKind.EXTRA: say("pad.row", "Extra points"),
    RowKind.TOTAL: say("pad.row", "Total"),
}


def _cell(score: Score, bonus: Score | None = None) -> Cell:
    return Cell(score.points, score, bonus)


def _has_landmarks(scored: ScoredGame) -> bool:
    tiles = (tile for player in scored.game.players for tile in player.landscape.values())
    return any(player.landmarks for player in scored.sheet) or any(tile.landmark for tile in tiles)


def _landmarks_cell(player: PlayerSheet) -> Cell:
    scores = player.landmarks.values()
    notes = [score.ruling_note for score in scores if score.ruling_note]
    together = Score(
        tuple(part for score in scores for part in score.parts),
        joined(notes, sentences) if notes else "",
        is_typed=any(score.is_typed for score in scores),
    )
    return _cell(together)


def _extra_cell(player: PlayerSheet) -> Cell:
    return _cell(Score.typed(player.extra)) if player.extra else Cell(0)
