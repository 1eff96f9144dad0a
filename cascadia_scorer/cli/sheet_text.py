"""A scored game in a terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich import box
from rich.table import Column, Table

from cascadia_scorer.cli.explanations import labelled_scores
from cascadia_scorer.cli.terminal import out
from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.pad import RULING_MARK, TYPED_LEGEND, TYPED_MARK, Cell, Row, pad_rows
from models.messages import Message
from scoring.achievements import Attempt, judge
from scoring.caveats import open_totals
from scoring.disputes import winner_certainty
from scoring.scored_game import ScoredGame

_TICKS = {True: "[x]", False: "[ ]", None: "[?]"}


def print_game(scored: ScoredGame, *, explain: bool) -> None:
    rows = pad_rows(scored)
    out.print(_pad(scored, rows))
    lines = list(_footnotes(scored, rows))
    if scored.rules:
        lines.append(_("Played with: {rules:commas}.", rules=scored.rules))
    lines.append(word(scored.outcome))
    if certainty := _certainty(scored):
        lines.append(" ".join(map(word, certainty)))
    if scored.game.challenge:
        for seat, player in enumerate(scored.sheet):
            for attempt in judge(scored, seat):
                lines += _challenge(player.name, attempt)
    if explain:
        for seat in range(len(scored.sheet)):
            lines += _reasons(scored, seat)
    out.print(*lines, sep="\n", soft_wrap=True)


def _certainty(scored: ScoredGame) -> list[Message]:
    """How sure the result is. For one player, or while one is awaited, the outcome said it."""
    if scored.is_solo or scored.waiting:
        return []
    verdict = winner_certainty(scored)
    return [*([verdict] if verdict else []), *open_totals(scored.caveat, scored.sheet)]


def _pad(scored: ScoredGame, rows: list[Row]) -> Table:
    columns = [
        Column(word(player.name), justify="right", overflow="fold") for player in scored.sheet
    ]
    table = Table(Column("", no_wrap=True), *columns, box=box.ROUNDED)
    for row in rows:
        texts = [_cell_text(cell, row) for cell in row.cells]
        style = "bold" if row.is_sum else None
        table.add_row(word(row.label), *texts, style=style, end_section=row.is_sum)
    return table


def _cell_text(cell: Cell, row: Row) -> str:
    if row.marks_as_typed(cell):
        return f"{TYPED_MARK}{cell}"
    return f"{RULING_MARK}{cell}" if cell.is_disputed else str(cell)


def _footnotes(scored: ScoredGame, rows: list[Row]) -> Iterator[str]:
    for row in rows:
        for player, cell in zip(scored.sheet, row.cells, strict=True):
            if cell.score and cell.score.ruling_note:
                where = f"{word(player.name)}, {word(row.label)}"
                yield f"{RULING_MARK} {where}. {word(cell.score.ruling_note)}"
    if any(row.marks_as_typed(cell) for row in rows for cell in row.cells):
        yield word(TYPED_LEGEND)


def _challenge(name: str, attempt: Attempt) -> Iterator[str]:
    yield ""
    if attempt.is_met:
        yield _("Earned by {name}: {title}", name=name, title=attempt.title)
    elif attempt.is_missed:
        yield _("Missed by {name}: {title}", name=name, title=attempt.title)
    else:
        yield _("For {name} to confirm: {title}", name=name, title=attempt.title)
    for verdict in attempt.verdicts:
        yield f"  {_TICKS[verdict.met]} {word(verdict.text)}. {word(verdict.detail)}"


def _reasons(scored: ScoredGame, seat: int) -> Iterator[str]:
    if seat in scored.waiting:
        return
    yield from ("", word(scored.sheet[seat].name))
    for label, score in labelled_scores(scored.sheet[seat]).items():
        yield f"  {word(label)}: {word(score.explanation)}"
    met = [attempt for attempt in judge(scored, seat) if attempt.is_met]
    if met and not scored.game.challenge:
        yield "  " + _("Achievements met, of which one may be ticked:")
        yield from (f"    {attempt.id}: {word(attempt.title)}" for attempt in met)
