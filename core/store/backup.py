"""Copies the database while the bot may be writing to it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from core.store.database import StoreError, explain, inspect, read_only
from core.text.language import Refusal


def copy_database(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and replaces nothing but an earlier backup."""
    if not source.is_file():
        raise Refusal("backup.no_source", path=source)
    if target.exists() and (target.samefile(source) or not _is_backup(target)):
        raise Refusal("backup.occupied", path=target)
    try:
        inspect(source)  # a damaged file mustn't replace a good backup
    except sqlite3.Error as error:
        raise explain(error, source) from None
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "backup.db"
            draft.touch(0o600)
            with read_only(source) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Refusal("backup.unwritable", path=target, reason=getattr(error, "strerror", error)) from None


def _is_backup(path: Path) -> bool:
    """Ours, and not in WAL mode, as any that a bot has opened is."""
    with suppress(sqlite3.Error, StoreError), read_only(path) as db:
        return inspect(path) > 0 and db.execute("PRAGMA journal_mode").fetchone()[0] != "wal"
    return False
