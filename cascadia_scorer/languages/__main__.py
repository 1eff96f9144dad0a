"""The command that brings the catalogues up to date, or starts a new one."""

from __future__ import annotations

from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError

from cascadia_scorer.languages.catalogues import ENGLISH_CODE, FOLDER
from cascadia_scorer.languages.proofreading import faults
from cascadia_scorer.languages.source import extract, source_files
from cascadia_scorer.languages.updating import update

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.command()
def main(
    add: Annotated[
        str | None, typer.Option(metavar="CODE", help="Start a language, such as pl or pt.")
    ] = None,
) -> None:
    """Update every catalogue from the source. Exit with 1 while any needs work."""
    codes = {path.stem for path in FOLDER.glob("*.po")}
    if add is not None:
        codes.add(_new_code(add))
    template = extract(source_files())
    is_complete = True
    for code in sorted(codes):
        found = list(faults(code, update(FOLDER / f"{code}.po", template), template))
        typer.echo(f"{code}.po: {len(found)} to do" if found else f"{code}.po: complete")
        for fault in found:
            typer.echo(f"  {fault}")
            is_complete = False
    raise typer.Exit(0 if is_complete else 1)


def _new_code(text: str) -> str:
    try:
        code = str(Locale.parse(text.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        message = f"{text!r} is not a language's code, such as pl or pt."
        raise typer.BadParameter(message, param_hint="--add") from None
    if code == ENGLISH_CODE:
        raise typer.BadParameter("English is in the source itself.", param_hint="--add")
    return code


if __name__ == "__main__":
    app(prog_name="python -m cascadia_scorer.languages")
