"""A group's backup file, with a spreadsheet of each game's scores beside its game file."""

from __future__ import annotations

from collections.abc import Iterator

from cascadia_scorer.play.backups.saving import backup
from cascadia_scorer.play.scores import score
from cascadia_scorer.reports.exports import sheet_csv
from cascadia_scorer.ui.context import Context


def group_archive(context: Context) -> Iterator[bytes]:
    return backup(context.visit, lambda table: sheet_csv(score(table)))
