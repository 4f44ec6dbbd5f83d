"""Writes and reads rows and JSON by name, so that a new column or key shifts nothing."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from sqlite3 import Connection, Row
from typing import Any, TypeVar

__all__: list[str] = []

Record = TypeVar("Record")


def insert(db: Connection, table: str, values: Mapping[str, object], conflict: str = "") -> bool:
    """Whether a row was written. The table, the names and the conflict clause are ours, never a member's."""
    names, blanks = ", ".join(values), ", ".join(f":{name}" for name in values)
    return db.execute(f"INSERT INTO {table} ({names}) VALUES ({blanks}) {conflict}", values).rowcount > 0


def upsert(db: Connection, table: str, key: Mapping[str, object], **values: object) -> None:
    """Write these columns of the row with this key, and leave its others."""
    changes = ", ".join(f"{name} = excluded.{name}" for name in values)
    action = f"UPDATE SET {changes}" if values else "NOTHING"
    insert(db, table, {**key, **values}, f"ON CONFLICT ({', '.join(key)}) DO {action}")


def record(kind: Callable[..., Record], stored: Row | Mapping[str, Any], **converted: object) -> Record:
    """A record from the values that bear its fields' names."""
    known = _fields(kind)
    return kind(**{name: stored[name] for name in stored.keys() if name in known} | converted)  # noqa: SIM118


@cache
def _fields(kind: Callable[..., object]) -> frozenset[str]:
    return frozenset(inspect.signature(kind).parameters)
