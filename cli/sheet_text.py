"""The score sheet in a terminal."""

from __future__ import annotations

from rich import box
from rich.table import Column, Table

from cli.terminal import out
from models.game import Game
from reports.pad import pad_rows
from scoring.outcome import outcome
from scoring.scored_game import ScoredGame
from scoring.sheet import ScoreSheet


def print_sheet(game: Game, sheet: ScoreSheet, *, explain: bool) -> None:
    columns = [Column(player.name, justify="right", overflow="fold") for player in sheet]
    table = Table(Column("", no_wrap=True), *columns, box=box.ROUNDED)
    notes = []
    for row in pad_rows(ScoredGame(game, sheet, True)):
        texts = []
        for player, cell in zip(sheet, row.cells, strict=True):
            note = cell.score.ruling_note if cell.score else ""
            texts.append(f"{'*' * bool(note)}{cell}")
            notes += [f"* {player.name}, {row.label}. {note}"] * bool(note)
        table.add_row(
            row.label, *texts, style="bold" if row.is_sum else None, end_section=row.is_sum
        )
    out.print(table)
    out.print(*notes, outcome(sheet), sep="\n", soft_wrap=True)
    for seat, player in enumerate(sheet if explain else ()):
        lines = (f"  {label}: {text}" for label, text in explanations(game, sheet, seat).items())
        out.print("", player.name, *lines, sep="\n", soft_wrap=True)


def explanations(game: Game, sheet: ScoreSheet, seat: int) -> dict[str, str]:
    """By the label of the pad's row."""
    found = {}
    for row in pad_rows(ScoredGame(game, sheet, True)):
        cell = row.cells[seat]
        if cell.score:
            found[row.label] = cell.score.explanation
        if cell.bonus:
            found[f"{row.label} bonus"] = cell.bonus.explanation
    return found
