"""Results go to stdout; messages and progress go to stderr."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

DONE = 0
BAD_INPUT = 1

# Names and paths are text, whatever brackets or colons they hold.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)


def tolerate_any_console() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def with_progress(names: Sequence[str]) -> Iterator[str]:
    """A bar on a terminal, and a line for each name in a log."""
    from cascadia_scorer.languages import _  # Late, so that --help is instant.

    if len(names) > 1 and err.is_terminal:
        columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
        with Progress(
            *columns, console=err, transient=True, redirect_stdout=out.is_terminal
        ) as bar:
            yield from bar.track(names, description=_("Reading"))
        return
    for number, name in enumerate(names, 1):
        if len(names) > 1:
            err.print(_("Reading {number}/{of}: {name}", number=number, of=len(names), name=name))
        yield name
