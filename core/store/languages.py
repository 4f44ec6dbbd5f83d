"""The programming language in which to show a member code."""

from sqlite3 import Connection

from core.store.rows import upsert

__all__: list[str] = []


def note(db: Connection, user_id: int, language: str) -> None:
    upsert(db, "languages", {"user_id": user_id}, language=language)


def preferred(db: Connection, guild_id: int, user_id: int) -> str:
    """The one that they last sent code in, or else chose for a lesson, or else the commonest in the server.

    Empty if nothing is known.
    """
    (language,) = db.execute(
        "SELECT coalesce("
        " (SELECT language FROM languages WHERE user_id = :user),"
        " (SELECT language FROM lessons WHERE user_id = :user ORDER BY step DESC),"
        " (SELECT language FROM members JOIN languages USING (user_id) WHERE guild_id = :guild AND guild_id"
        "  GROUP BY language ORDER BY count(*) DESC, language),"
        " '')",
        {"user": user_id, "guild": guild_id},
    ).fetchone()
    return str(language)
