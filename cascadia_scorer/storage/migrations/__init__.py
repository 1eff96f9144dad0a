"""Brings a database of any earlier schema, or an empty one, up to today's.

The folder `schema_N` leads from schema N - 1 to N. Its files run in the order of their names: a
`.sql` file statement by statement, and a `.py` file through its `upgrade(connection)`. A step
writes its own SQL and imports nothing that reads the database, so later changes cannot break it.
"""

from __future__ import annotations

import sqlite3
from importlib import import_module
from importlib.resources import files

from cascadia_scorer.storage.migrations import from_schema_1

SCHEMA_VERSION = 4


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Upgrades from `version`, inside the caller's transaction and with foreign keys off."""
    if version == 1:
        from_schema_1.set_aside(connection)
        _run_steps(connection, 2)
        from_schema_1.bring_over(connection)
        version = 2
    for schema in range(max(version + 1, 2), SCHEMA_VERSION + 1):
        _run_steps(connection, schema)
    connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def _run_steps(connection: sqlite3.Connection, schema: int) -> None:
    folder = f"schema_{schema}"
    for step in sorted((files(__name__) / folder).iterdir(), key=lambda it: it.name):
        name, _, suffix = step.name.partition(".")
        if suffix == "sql":
            _run_script(connection, step.read_text("utf-8"))
        elif suffix in ("py", "pyc"):
            import_module(f"{__name__}.{folder}.{name}").upgrade(connection)


def _run_script(connection: sqlite3.Connection, script: str) -> None:
    """Runs it statement by statement, since `executescript` would commit the upgrade half done."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            connection.execute(statement)
            statement = ""
    connection.execute(statement)
