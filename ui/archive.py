"""A group's backup file, with a spreadsheet of each game's scores beside its game file."""

from __future__ import annotations

from collections.abc import Iterator

from play.backups.saving import backup
from play.scores import score
from reports.exports import sheet_csv
from ui.context import Context


def group_archive(context: Context) -> Iterator[bytes]:
    return backup(context.visit, lambda table: sheet_csv(score(table)))
